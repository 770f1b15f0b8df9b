//! Choosing among things laid out: generals, another's cards, the top of the deck.

use std::cmp::Reverse;

use taoyuan_sanguosha::{Face, Options, Pick, Picks, Purpose, Role};
use taoyuan_table::Chance;

use super::{Mind, one};
use crate::worth;

impl Mind<'_> {
    pub(super) fn general(&self, options: &Options, chance: &mut Chance) -> Option<Picks> {
        let content = self.sight.content();
        let is_lord = self.sight.role(self.me()) == Some(Role::Lord);
        let appeal = |pick: &Pick| {
            let &Pick::General(general) = pick else { return 0 };
            let leads = content.general(general).skills.iter().any(|&skill| content.skill(skill).lord);
            chance.below(10) + if leads == is_lord { 4 } else { 0 }
        };
        options.open().max_by_key(appeal).map(one)
    }

    pub(super) fn take(&self, options: &Options) -> Option<Picks> {
        let holder = self.prompt.to?;
        let loss = |pick: &Pick| match *pick {
            Pick::Card(card) => match self.sight.judgement(holder).find(|(face, _)| face.id == card) {
                Some((_, kind)) if self.sight.content().kind(kind).purpose == Purpose::Hinder => -100,
                Some(_) => -10,
                None => worth::in_general(self.sight, self.face(card)),
            },
            _ if self.sight.hand_size(holder) == 1 => 59,
            _ => 45,
        };
        let choices = options.open();
        if self.stance.likes(holder) { choices.min_by_key(loss) } else { choices.max_by_key(loss) }.map(one)
    }

    /// Puts on top what its own judgements need, then the two best cards to draw. The rest goes under.
    pub(super) fn arrange(&self) -> Picks {
        let mut left: Vec<Face> = self.prompt.shown.clone();
        left.sort_by_key(|&face| worth::to_owner(self.sight, face));
        let mut picks = Picks::new();
        for (_, kind) in self.sight.judgement(self.me()).rev() {
            let test = self.sight.content().kind(kind).test;
            if !left.is_empty() {
                let safe = left.iter().position(|&face| test.is_some_and(|test| test.favours(face)));
                picks.push(Pick::Card(left.remove(safe.unwrap_or(0)).id));
            }
        }
        let good = |face: &mut Face| worth::to_owner(self.sight, *face) >= worth::SPARE;
        picks.extend(std::iter::from_fn(|| left.pop_if(good)).take(2).map(|face| Pick::Card(face.id)));
        picks.push(Pick::Bottom);
        picks.extend(left.iter().map(|face| Pick::Card(face.id)));
        picks
    }

    /// Keeps what it needs, and gives the rest to the friend who has least.
    pub(super) fn share(&self) -> Picks {
        let (sight, me) = (self.sight, self.me());
        let friends = sight.living().without(me).iter().filter(|&seat| self.stance.to(seat) > 50);
        let friend = friends
            .max_by_key(|&seat| (Reverse(sight.hand_size(seat)), self.stance.to(seat)))
            .filter(|_| self.skilful);
        let receiver = |face: Face| match self.purpose_of(face) {
            Purpose::Heal | Purpose::Cancel => me,
            Purpose::Dodge if self.holding(Purpose::Dodge) == 0 => me,
            _ => friend.unwrap_or(me),
        };
        self.prompt
            .shown
            .iter()
            .flat_map(|&face| [Pick::Card(face.id), Pick::Target(receiver(face))])
            .collect()
    }
}
