//! What a forecast is worth. Unlike a fixed purpose it is exact, so its clauses are simply added up.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardId, Change, Clause, Purpose, Slot};

use super::Mind;
use crate::gists::*;
use crate::worth::PRECIOUS;

/// A card that is not known yet.
pub(super) const CARD: i32 = 55;
/// More cards at once would only be discarded.
const MOST: u8 = 5;
const TURN: i32 = 190;
/// A card that the discard phase is about to take.
const DOOMED: i32 = 10;

/// Who the clauses are about, where that has been picked.
#[derive(Clone, Copy, Default)]
pub(super) struct Parties {
    pub(super) target: Option<Seat>,
    pub(super) second: Option<Seat>,
}

impl Parties {
    pub(super) fn target(seat: Seat) -> Self {
        Self { target: Some(seat), second: None }
    }
}

impl Mind<'_> {
    /// How glad the bot would be of all that it says, less its price.
    pub(super) fn weigh(&self, purpose: Purpose, parties: Parties) -> i32 {
        let clauses = [purpose.chief()].into_iter().chain(purpose.further());
        clauses.map(|clause| self.weigh_clause(clause, parties)).sum::<i32>()
            - CARD * i32::from(purpose.price)
    }

    fn weigh_clause(&self, clause: Clause, parties: Parties) -> i32 {
        let (me, living) = (self.me(), self.sight.living());
        let on = |seat| self.weigh_on(clause, seat);
        let gain = match clause.whom {
            User => on(me),
            Target if (clause.change, clause.way) == (Hurt, Surely) && self.sight.turn() == Some(me) => {
                parties.target.map_or(0, |seat| on(seat) + self.joy_of_what_follows(seat))
            }
            Target => parties.target.map_or(0, on),
            Second => parties.second.map_or_else(|| self.best_uses(clause).get(1).copied().unwrap_or(0), on),
            Asker => self.prompt.from.map_or(0, on),
            Others => living.without(me).iter().map(on).sum(),
            Everyone => living.iter().map(on).sum(),
            // The amount is of characters.
            Anyone => self.best_uses(clause).iter().take(clause.amount.into()).sum(),
        };
        if clause.way == Otherwise { -gain } else { gain }
    }

    /// What it would gain on each of those whom the bot would pick, the best first. Damage needs range, unless it is as chosen.
    fn best_uses(&self, clause: Clause) -> Vec<i32> {
        let (sight, me) = (self.sight, self.me());
        let is_open =
            |&seat: &Seat| clause.change != Hurt || clause.way == AsChosen || sight.reaches(me, seat);
        let others = sight.living().without(me).iter().filter(is_open);
        let mut gains: Vec<i32> = others
            .map(|seat| self.weigh_on(Clause { amount: 1, ..clause }, seat))
            .filter(|&gain| gain > 0)
            .collect();
        gains.sort_by_key(|&gain| -gain);
        gains
    }

    fn weigh_on(&self, Clause { change, amount, way, .. }: Clause, seat: Seat) -> i32 {
        let amount = i32::from(amount.min(MOST));
        let sure = self.joy_of_change(change, amount, seat);
        match way {
            // Whoever keeps it off spends a card.
            UnlessJink | UnlessSlash | InDuel => {
                let hits = self.chance_of_hitting(seat, way);
                (sure * hits + change.sign() * CARD * self.stance.to(seat) * (100 - hits) / 100) / 100
            }
            ByJudgement | BySuit | ByBluff => sure / 2,
            ByPindian => sure * (i32::from(self.best_rank()) - 1).max(0) / 13,
            ToUser => sure + CARD * amount.min(self.cards_of(seat)),
            AsChosen if change == Draws => sure.max(self.joy_of_change(LosesCards, amount, seat)),
            Surely | Instead | AsChosen | Otherwise | InPassing => sure,
        }
    }

    fn joy_of_change(&self, change: Change, amount: i32, seat: Seat) -> i32 {
        let (sight, feeling) = (self.sight, self.stance.to(seat));
        let hp = i32::from(sight.hp(seat));
        let points =
            |lowest: i32, highest: i32| (lowest..=highest).map(|hp| self.worth_of_hp(seat, hp)).sum::<i32>();
        let at_stake = || points((hp - amount + 1).max(1), hp);
        let good = match change {
            Hurt if amount >= hp && self.dares_not_kill(seat) => {
                return -2 * CARD - feeling.max(0) * at_stake() / 100;
            }
            Hurt if amount >= hp && self.penalty_for_killing(seat) > 0 => {
                return -at_stake() * feeling / 100 - self.penalty_for_killing(seat);
            }
            Hurt | Withered => -at_stake(),
            Shielded => at_stake(),
            Healed => points(hp + 1, hp + amount.min(self.wounds(seat))),
            // A card is worth more to whoever has few.
            Draws => amount * CARD * (112 - 4 * sight.hand_size(seat).min(6) as i32) / 100,
            LosesCards => -CARD * amount.min(self.cards_of(seat)),
            TurnedOver if sight.is_face_down(seat) => TURN,
            TurnedOver => -TURN,
            Chained if sight.is_chained(seat) => CARD / 2,
            Chained => -CARD / 2,
            _ => change.sign() * amount * CARD,
        };
        good * feeling / 100
    }

    /// What the point that makes `hp` is worth to `seat`.
    pub(super) fn worth_of_hp(&self, seat: Seat, hp: i32) -> i32 {
        let points = if self.is_leader(seat) { [800, 260, 160, 130] } else { [320, 170, 115, 100] };
        points[hp.clamp(1, 4) as usize - 1]
    }

    pub(super) fn cards_of(&self, seat: Seat) -> i32 {
        let worn = Slot::ALL.into_iter().filter(|&slot| self.sight.equipped(seat, slot).is_some());
        (self.sight.hand_size(seat) + worn.count()) as i32
    }

    /// Whichever copy goes, the hand is left with one fewer.
    fn worth_of_the_last_copy(&self, card: CardId) -> i32 {
        let kind = self.face(card).kind;
        let last = self.hand().filter(|face| face.kind == kind).map(|face| face.id).max();
        self.worth(last.unwrap_or(card))
    }

    /// What parting with these cards costs, if so many hand cards would be lost anyway.
    pub(super) fn cost_of(&self, cards: &[CardId], doomed: usize) -> i32 {
        let is_held = |card| self.hand().any(|face| face.id == card);
        let dodges = cards.iter().filter(|&&card| self.gist_of(self.face(card)) == DODGE).count();
        let leaves_no_defence = dodges > 0 && dodges >= self.holding(DODGE);
        let mut costs: Vec<(bool, i32)> = match *cards {
            [card] if is_held(card) => vec![(false, self.worth_of_the_last_copy(card))],
            _ => cards.iter().map(|&card| (!is_held(card), self.worth(card))).collect(),
        };
        costs.sort_unstable();
        // The discard phase would take the worst cards, so a better one still costs the difference.
        let mut worst: Vec<i32> = self.hand().map(|face| self.worth(face.id)).collect();
        worst.sort_unstable();
        worst.truncate(doomed);
        let each = costs.iter().enumerate().map(|(at, &(is_worn, worth))| {
            let saved = worst.get(at).filter(|_| !is_worn).map_or(0, |&saved| (saved - DOOMED).max(0));
            worth - saved + if worth >= PRECIOUS { CARD / 2 } else { 0 }
        });
        let plays_lost = cards.iter().filter(|&&card| is_held(card) && self.would_play(card)).count() as i32;
        each.sum::<i32>() + plays_lost * CARD / 2 + if leaves_no_defence { CARD / 3 } else { 0 }
    }
}
