//! Choosing among things laid out: avatars, cards to keep or share, the top of the deck.

use std::cmp::Reverse;

use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardId, Face, Options, Phase, Pick, Picks, Question, SkillId};

use super::weighing::CARD;
use super::{Mind, cards, cards_picked, one};
use crate::gists::*;
use crate::stance::living_lord;
use crate::worth;

/// Of so few cards every combination is tried.
const MOST_COMBINED: usize = 4;

impl Mind<'_> {
    /// Takes the best of the cards shown, or gives up the worst.
    pub(super) fn choose(&self, mut options: Options) -> Option<Picks> {
        let gladly = match self.prompt.purpose.gist() {
            (Second, Draws, Surely) => return self.take(&options),
            GIVE => self.prompt.to.is_none_or(|seat| self.stance.likes(seat)),
            // They go on the deck, where all but the first are for the next player.
            (Anyone, Draws, Surely) if !self.likes_the_next_player() => {
                return cards(&options)
                    .max_by_key(|&card| self.worth(card))
                    .map(|card| one(Pick::Card(card)));
            }
            _ => !self.prompt.purpose.costs_cards,
        };
        let takes_several = matches!(self.prompt.question, Question::ChooseSome { .. });
        if gladly && takes_several && self.skilful && (2..=MOST_COMBINED).contains(&cards(&options).count()) {
            return self.richest_haul(Picks::new(), &options).map(|(_, picks)| picks);
        }
        let mut picks = Picks::new();
        loop {
            // A rank that repeats is the first to go, since some piles must have none.
            let left =
                self.prompt.shown.iter().filter(|face| cards_picked(&picks).all(|card| card != face.id));
            let repeats =
                |card: CardId| left.clone().filter(|face| face.rank == self.face(card).rank).count();
            let next = match (gladly, options.unfinished) {
                (true, _) => cards(&options).max_by_key(|&card| self.worth(card)),
                (false, Some(_)) => {
                    cards(&options).min_by_key(|&card| (Reverse(repeats(card)), self.worth(card)))
                }
                (false, None) => None,
            };
            let Some(card) = next else { return Some(picks) };
            picks.push(Pick::Card(card));
            options = self.options(&picks)?;
        }
    }

    /// The best card may rule out two that are worth more together.
    fn richest_haul(&self, picks: Picks, options: &Options) -> Option<(i32, Picks)> {
        let haul = cards_picked(&picks).map(|card| self.worth(card)).sum::<i32>();
        let further = cards(options).filter(|&card| cards_picked(&picks).all(|earlier| earlier < card));
        let longer = further.filter_map(|card| {
            let picks: Picks = picks.iter().copied().chain([Pick::Card(card)]).collect();
            let options = self.options(&picks)?;
            self.richest_haul(picks, &options)
        });
        let as_it_is = options.unfinished.is_none().then(|| (haul, picks.clone()));
        as_it_is.into_iter().chain(longer).max_by_key(|&(haul, _)| haul)
    }

    /// Trades the worst hand cards for the best of those shown, for as long as that gains.
    pub(super) fn swap(&self) -> Option<Picks> {
        let ranked = |mut faces: Vec<Face>| {
            faces.sort_by_key(|face| self.worth(face.id));
            faces.into_iter().map(|face| face.id)
        };
        let pairs = ranked(self.hand().collect()).zip(ranked(self.prompt.shown.clone()).rev());
        let gains = pairs.take_while(|&(given, taken)| self.worth(taken) > self.worth(given));
        Some(gains.flat_map(|(given, taken)| [given, taken].map(Pick::Card)).collect::<Picks>())
            .filter(|picks| !picks.is_empty())
    }

    pub(super) fn has_a_poor_hand(&self) -> bool {
        self.hand().map(|face| self.worth(face.id) - worth::SPARE - 5).sum::<i32>() < 0
    }

    /// Borrows a skill for acting as its own turn starts, and one for surviving otherwise.
    pub(super) fn avatar(&self, options: &Options) -> Option<Picks> {
        let acting = self.sight.turn() == Some(self.me());
        let appeal = |skill: SkillId| match self.sight.content().skill(skill).purpose.gist() {
            BENEFIT => 3,
            DODGE
            | (Target, Hurt, Instead)
            | (Target, TurnedOver, Surely)
            | (Anyone, Helped, ByJudgement)
            | CANCEL => {
                if acting {
                    1
                } else {
                    4
                }
            }
            ATTACK
            | DUEL
            | (Target, LosesCards, ToUser)
            | (Target, LosesCards, Surely)
            | HINDER
            | TRADE
            | (Second, Hurt, InDuel)
            | HEAL
            | (Target, Harmed, Surely)
            | (Target, Hurt, Surely) => {
                if acting {
                    4
                } else {
                    1
                }
            }
            (_, Unknown, _) => 0,
            _ => 2,
        };
        let ways = options.open().flat_map(|general| {
            let skills: Vec<Pick> = self.options(&[general]).iter().flat_map(Options::open).collect();
            skills.into_iter().filter_map(move |pick| {
                if let Pick::Skill(skill) = pick { Some((general, skill)) } else { None }
            })
        });
        let (general, skill) = ways.max_by_key(|&(_, skill)| appeal(skill))?;
        let present = self.sight.shape(self.me()).and_then(|shape| shape.skill);
        (present.map(appeal) < Some(appeal(skill))).then(|| Picks::from_slice(&[general, Pick::Skill(skill)]))
    }

    /// The lord's kingdom for those who would serve the lord's skills, and another for the rest.
    pub(super) fn kingdom(&self, options: &Options) -> Option<Picks> {
        let lord = living_lord(self.sight)?;
        let serves = self.stance.likes(lord);
        options
            .open()
            .find(|&pick| (Some(pick) == self.sight.kingdom(lord).map(Pick::Kingdom)) == serves)
            .map(one)
    }

    /// Puts on top what the next to draw needs for their judgements, then the two best cards: or for an enemy the
    /// opposite. The rest goes under.
    pub(super) fn arrange(&self, on_top: Option<u8>) -> Picks {
        let mut left: Vec<Face> = self.prompt.shown.clone();
        left.sort_by_key(|&face| worth::to_owner(self.sight, self.hand(), face));
        if let Some(count) = on_top {
            // Once its own draws are over, the top is for the next player.
            if self.sight.phase() == Some(Phase::Play) && !self.likes_the_next_player() {
                left.reverse();
            }
            let mut picks: Picks = left.iter().rev().map(|face| Pick::Card(face.id)).collect();
            picks.insert(picks.len().min(count.into()), Pick::Bottom);
            return picks;
        }
        let has_drawn = self.skilful && self.sight.phase() == Some(Phase::Finish);
        let drawer = self.next_player().filter(|_| has_drawn).unwrap_or(self.me());
        let helps = self.stance.likes(drawer);
        if !helps {
            left.reverse();
        }
        let mut picks = Picks::new();
        for (_, kind) in self.sight.judgement(drawer).rev() {
            let test = self.sight.content().kind(kind).test;
            if !left.is_empty() {
                let apt = left.iter().position(|&face| test.is_some_and(|test| test.favours(face) == helps));
                picks.push(Pick::Card(left.remove(apt.unwrap_or(0)).id));
            }
        }
        let serves = |face: &mut Face| match helps {
            true => worth::to_owner(self.sight, self.hand(), *face) >= worth::SPARE,
            false => worth::in_general(self.sight, *face) < CARD,
        };
        picks.extend(std::iter::from_fn(|| left.pop_if(serves)).take(2).map(|face| Pick::Card(face.id)));
        picks.push(Pick::Bottom);
        picks.extend(left.iter().map(|face| Pick::Card(face.id)));
        picks
    }

    fn likes_the_next_player(&self) -> bool {
        self.next_player().is_some_and(|seat| self.stance.likes(seat))
    }

    fn next_player(&self) -> Option<Seat> {
        let (sight, current) = (self.sight, self.sight.turn().unwrap_or(self.me()));
        let plays = |&seat: &_| seat != current && sight.living().contains(seat) && !sight.is_face_down(seat);
        sight.seats().after(current).find(plays)
    }

    /// Keeps what it needs, and gives the rest to the friend who has least.
    pub(super) fn share(&self) -> Picks {
        let (sight, me) = (self.sight, self.me());
        let friends = sight.living().without(me).iter().filter(|&seat| self.stance.to(seat) > 50);
        let friend = friends
            .max_by_key(|&seat| (Reverse(sight.hand_size(seat)), self.stance.to(seat)))
            .filter(|_| self.skilful);
        let receiver = |face: Face| match self.gist_of(face) {
            HEAL | CANCEL => me,
            DODGE if self.holding(DODGE) == 0 => me,
            _ => friend.unwrap_or(me),
        };
        self.prompt
            .shown
            .iter()
            .flat_map(|&face| [Pick::Card(face.id), Pick::Target(receiver(face))])
            .collect()
    }
}
