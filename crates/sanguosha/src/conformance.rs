//! Sanguosha's part in the conformance test.

use taoyuan_game::{Chance, Game, Seat, SeatSet, Testable};

use crate::flow::Sanguosha;
use crate::state::{Card, Zones};
use crate::terms::{Answer, Event, Life, Pick, Zone};

impl Sanguosha {
    fn check_zones(&self) -> Result<(), String> {
        let mut found = vec![0_u8; self.cards.len()];
        let mut ids = vec![0_u8; self.content.cards().len()];
        let mut misplaced = None;
        let mut count = |card: Card, zone| {
            found[card.index()] += 1;
            ids[self.printed(card).id.index()] += 1;
            if self.zone_of(card) != zone {
                misplaced = Some((card, zone));
            }
        };
        for (list, zone) in
            [(&self.deck, Zone::Deck), (&self.discard, Zone::Discard), (&self.processing, Zone::Processing)]
        {
            list.iter().for_each(|&card| count(card, zone));
        }
        for (seat, player) in self.everyone().iter().zip(&self.players) {
            player.hand.iter().for_each(|&card| count(card, Zone::Hand(seat)));
            player.equipped().for_each(|card| count(card, Zone::Equipment(seat)));
            player.judgement.iter().for_each(|&(card, _)| count(card, Zone::Judgement(seat)));
            player.piles.iter().for_each(|&(pile, card)| count(card, Zone::Pile(seat, pile)));
        }
        if let Some((card, zone)) = misplaced {
            return Err(format!("{card:?} lies in {zone:?} but is recorded as in {:?}", self.zone_of(card)));
        }
        if let Some(card) = found.iter().position(|&times| times != 1) {
            return Err(format!("{:?} is in {} zones", self.cards[card].face.id, found[card]));
        }
        if self.cards.iter().any(|it| (it.face, it.effect) != self.content.prints[it.face.id.index()]) {
            return Err("a card's face is out of date".to_owned());
        }
        if ids.iter().any(|&times| times > 1) {
            Err("a printed card is in the game twice".to_owned())
        } else {
            Ok(())
        }
    }

    fn check_seat(&self, seat: Seat, at_rest: bool) -> Result<(), &'static str> {
        let player = self.player(seat);
        let held = &player.judgement;
        let broken = [
            (player.hp > player.max_hp, "has more HP than its maximum"),
            (self.lives(seat) == (player.life == Life::Dead), "is both dead and alive"),
            (
                held.iter()
                    .enumerate()
                    .any(|(at, (_, kind))| held[..at].iter().any(|(_, other)| other == kind)),
                "holds a delayed trick twice",
            ),
            (at_rest && player.life == Life::Dying, "was left dying"),
            (
                at_rest && !self.lives(seat) && self.cards_in(seat, Zones::ALL).next().is_some(),
                "is dead and holds cards",
            ),
        ];
        broken.into_iter().find(|&(broken, _)| broken).map_or(Ok(()), |(_, what)| Err(what))
    }
}

impl Testable for Sanguosha {
    fn check(&self) -> Result<(), String> {
        self.check_zones()?;
        let mut refreshed = self.clone();
        self.everyone().iter().for_each(|seat| refreshed.refresh_skills(seat));
        if (&refreshed.players, refreshed.heard, refreshed.overheard)
            != (&self.players, self.heard, self.overheard)
        {
            return Err("a seat's skills are out of date".to_owned());
        }
        let at_rest = self.is_at_rest();
        if at_rest && !self.processing.is_empty() {
            return Err("cards were left in the processing zone".to_owned());
        }
        self.everyone()
            .iter()
            .try_for_each(|seat| self.check_seat(seat, at_rest).map_err(|what| format!("{seat} {what}")))
    }

    fn random_answer(&self, seat: Seat, chance: &mut Chance) -> Answer {
        self.sight(seat).random_answer(chance)
    }

    fn clouds(event: &Event) -> bool {
        matches!(event, Event::Moved(moved) if moved.seen_by != SeatSet::ALL && moved.from != Zone::Deck)
    }

    fn borrow_luck(&mut self, original: &Self) {
        self.chance = original.chance.clone();
    }

    fn illegal_answers(&self, seat: Seat, chance: &mut Chance) -> Vec<Answer> {
        let sight = self.sight(seat);
        let Some(asker) = self.asker(seat) else { return Vec::new() };
        let (prompt, mut answers) = (asker.prompt(), Vec::new());
        answers.extend((!prompt.may_pass).then_some(Answer::Pass));

        let shown = |card: &Card| prompt.shown.contains(&self.printed(*card));
        let others_hands = self.everyone().without(seat).iter().flat_map(|other| &self.player(other).hand);
        let not_held: Vec<Card> =
            self.deck.iter().chain(others_hands).copied().filter(|card| !shown(card)).collect();
        let not_held = chance.choose(&not_held).map(|&card| Pick::Card(self.printed(card).id));
        answers.extend(not_held.map(|pick| Answer::of(&[pick])));

        // Spoils a legal answer at each of its picks: with what the options bar, with a card
        // that is not held, and with a seat that is not at the table.
        let Answer::Confirm(legal) = sight.random_answer(chance) else { return answers };
        for (at, &pick) in legal.iter().enumerate().take(3) {
            let Some(options) = sight.options(&legal[..at]) else { continue };
            let barred: Vec<Pick> = options
                .choices
                .iter()
                .filter(|choice| choice.barred.is_some())
                .map(|choice| choice.pick)
                .collect();
            let foreign = if matches!(pick, Pick::Target(_)) {
                Seat::new(self.players.len()).map(Pick::Target)
            } else {
                not_held
            };
            for wrong in chance.choose(&barred).copied().into_iter().chain(foreign) {
                let mut spoilt = legal.clone();
                spoilt[at] = wrong;
                if !asker.might_overlook(&spoilt[..=at]) {
                    answers.push(Answer::Confirm(spoilt));
                }
            }
            answers.extend(options.unfinished.map(|_| Answer::of(&legal[..at])));
        }
        answers
    }
}
