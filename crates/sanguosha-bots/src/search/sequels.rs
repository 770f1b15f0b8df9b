//! What befalls each seat in imagined games, and what of that an answer is chosen for.

use taoyuan_game::{Expectation, Seat, SeatSet, Sequel, percent};
use taoyuan_sanguosha::{Event, Zone};

/// Each with its absence, where that is worth telling, and how much it matters.
const KINDS: [(Sequel, Option<Sequel>, f32); 5] = [
    (Sequel::Dies, Some(Sequel::Survives), 3.0),
    (Sequel::LosesHp, Some(Sequel::KeepsHp), 1.5),
    (Sequel::Heals, None, 1.4),
    (Sequel::LosesCards, None, 1.0),
    (Sequel::GainsCards, None, 0.9),
];
/// An answer must make something this much likelier than the next best does, for that to be its point.
const TELLING: f32 = 0.15;
const MOST_TOLD: usize = 2;

/// Of one game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sequels([SeatSet; KINDS.len()]);

impl Sequels {
    #[inline]
    pub(super) fn note(&mut self, event: &Event) {
        let mut add = |sequel: Sequel, seat| self.0[sequel as usize] = self.0[sequel as usize].with(seat);
        match *event {
            Event::Died { seat, .. } => add(Sequel::Dies, seat),
            Event::Damaged { victim: seat, .. } | Event::HpLost { seat, .. } => add(Sequel::LosesHp, seat),
            Event::Recovered { seat, .. } => add(Sequel::Heals, seat),
            Event::Moved(ref moved) => {
                if let (Zone::Hand(seat) | Zone::Equipment(seat), Some(by)) = (moved.from, moved.by)
                    && by != seat
                {
                    add(Sequel::LosesCards, seat);
                }
                if let Zone::Hand(seat) = moved.to {
                    add(Sequel::GainsCards, seat);
                }
            }
            _ => {}
        }
    }
}

/// What most sets the first games apart from the second, for two seats at most.
pub(super) fn expectations(own: &[Sequels], others: &[Sequels], seats: SeatSet) -> Vec<Expectation> {
    let often = |games: &[Sequels], sequel: Sequel, seat: Seat| {
        games.iter().filter(|game| game.0[sequel as usize].contains(seat)).count() as f32
            / games.len().max(1) as f32
    };
    let most_telling = |seat| {
        let told = KINDS.into_iter().filter_map(|(sequel, absence, weight)| {
            let (chance, rise) =
                (often(own, sequel, seat), often(own, sequel, seat) - often(others, sequel, seat));
            let (sequel, chance) = if rise > 0.0 { (sequel, chance) } else { (absence?, 1.0 - chance) };
            let expectation = Expectation { sequel, seat, chance: percent(chance) };
            (rise.abs() >= TELLING)
                .then_some((rise * weight * if rise > 0.0 { 1.0 } else { -0.8 }, expectation))
        });
        told.max_by(|one, other| one.0.total_cmp(&other.0))
    };
    let mut told: Vec<_> = seats.iter().filter_map(most_telling).collect();
    told.sort_by(|one, other| other.0.total_cmp(&one.0));
    told.into_iter().take(MOST_TOLD).map(|(_, expectation)| expectation).collect()
}
