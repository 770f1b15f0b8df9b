//! What each seat did in a game, and who played it best. The points are explained in `docs/playing.md`.

use taoyuan_game::{Game, Seat, SeatSet};
use taoyuan_sanguosha::{Event, Face, Life, Sanguosha, View};

use super::healers::Healers;
use crate::Record;

const WIN: i32 = 10;
const SURVIVAL: i32 = 3;
const DAMAGE: i32 = 2;
const KILL: i32 = 4;
const HEALING_AN_ALLY: i32 = 2;
const HEALING_ONESELF: i32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reckoning {
    pub seats: Vec<SeatReckoning>,
    /// The winner with the most points, and of several the first.
    pub best: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatReckoning {
    /// At the end, or for the dead at their death.
    pub last_hand: Vec<Face>,
    pub dealt: u32,
    pub taken: u32,
    /// The HP that their cards and skills restored, to anybody.
    pub healed: u32,
    pub kills: u32,
    pub points: i32,
}

impl Reckoning {
    pub fn of(record: &Record<Sanguosha>) -> Self {
        let mut view = record.file.opening.clone();
        let mut reckoning = Self { seats: vec![SeatReckoning::default(); view.seats.len()], best: None };
        let mut healers = Healers::new(record.names());
        for event in record.events() {
            Sanguosha::apply(&mut view, event);
            healers.follow(event);
            reckoning.note(&view, &healers, event);
        }
        reckoning.close(&view, record.summary().quitters());
        reckoning
    }

    fn note(&mut self, view: &View, healers: &Healers, event: &Event) {
        let harm = |by: Seat, to: Seat| if by == to || view.are_allies(by, to) { -1 } else { 1 };
        let size = |amount: i16| amount.max(0).unsigned_abs();
        match *event {
            Event::Damaged { source, victim, amount, .. } => {
                let amount = size(amount);
                self.change(victim, |it| it.taken = it.taken.saturating_add(amount.into()));
                let Some(source) = source else { return };
                self.change(source, |it| it.dealt = it.dealt.saturating_add(amount.into()));
                self.award(source, harm(source, victim) * DAMAGE * i32::from(amount));
            }
            Event::Recovered { seat, amount, .. } => {
                let (healer, amount) = (healers.of(seat), size(amount));
                self.change(healer, |it| it.healed = it.healed.saturating_add(amount.into()));
                if healer == seat {
                    self.award(healer, HEALING_ONESELF * i32::from(amount));
                } else if view.are_allies(healer, seat) {
                    self.award(healer, HEALING_AN_ALLY * i32::from(amount));
                }
            }
            Event::LifeChanged { seat, life: Life::Dead } => {
                let hand = view.seat(seat).map(|it| it.hand.clone()).unwrap_or_default();
                self.change(seat, |it| it.last_hand = hand);
            }
            Event::Died { seat, killer: Some(killer), .. } => {
                self.change(killer, |it| it.kills = it.kills.saturating_add(1));
                self.award(killer, harm(killer, seat) * KILL);
            }
            _ => {}
        }
    }

    fn close(&mut self, view: &View, quitters: SeatSet) {
        for (seat, each) in SeatSet::ALL.iter().zip(&view.seats).filter(|(_, it)| it.life != Life::Dead) {
            self.change(seat, |it| it.last_hand.clone_from(&each.hand));
            self.award(seat, SURVIVAL);
        }
        let winners = view.outcome.map_or(SeatSet::EMPTY, |outcome| outcome.winners);
        let winners = quitters.iter().fold(winners, SeatSet::without);
        winners.iter().for_each(|seat| self.award(seat, WIN));
        let points = winners.iter().filter_map(|seat| Some((seat, self.seats.get(seat.index())?.points)));
        self.best = points.min_by_key(|&(_, points)| std::cmp::Reverse(points)).map(|(seat, _)| seat);
    }

    fn award(&mut self, seat: Seat, points: i32) {
        self.change(seat, |it| it.points = it.points.saturating_add(points));
    }

    /// An edited record may name a seat that its table lacks.
    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut SeatReckoning)) {
        if let Some(seat) = self.seats.get_mut(seat.index()) {
            change(seat);
        }
    }
}
