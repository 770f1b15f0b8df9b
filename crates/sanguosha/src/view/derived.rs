//! What views are told although the game never stores it.

use taoyuan_game::Seat;

use crate::flow::Sanguosha;
use crate::state::{Card, Told};
use crate::terms::{Event, MAX_PLAYERS, Readings, Zone};

impl Sanguosha {
    pub(crate) fn told(&self, seat: Seat) -> Told {
        self.told.get(seat.index()).cloned().unwrap_or_else(|| Told::of(self, seat))
    }
}

impl Told {
    fn of(game: &Sanguosha, seat: Seat) -> Self {
        let q = game.query(seat);
        let mut distances = [0; MAX_PLAYERS];
        for (distance, other) in distances.iter_mut().zip(game.everyone().iter()) {
            *distance = q.distance(seat, other);
        }
        let changed = |card: Card| Some(q.face(card)).filter(|&face| face != game.printed(card));
        Self {
            readings: Readings { range: q.range(seat), hand_limit: q.hand_limit(seat), distances },
            hand: q.hand(seat).iter().copied().filter_map(changed).collect(),
            equipment: game.player(seat).equipped().filter_map(changed).collect(),
        }
    }

    /// Reports how the seat's values now differ from these.
    pub(crate) fn report_changes(self, game: &Sanguosha, seat: Seat, events: &mut Vec<Event>) {
        let now = Self::of(game, seat);
        if now.readings != self.readings {
            events.push(Event::ReadingsChanged { seat, readings: now.readings });
        }
        for (zone, before, faces) in
            [(Zone::Hand(seat), self.hand, now.hand), (Zone::Equipment(seat), self.equipment, now.equipment)]
        {
            if faces != before {
                events.push(Event::FacesChanged { zone, faces, seen_by: game.onlookers(zone) });
            }
        }
    }
}
