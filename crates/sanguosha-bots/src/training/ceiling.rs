//! How much a bot gains over a field, with weights that are not built in yet, or if it is told secrets.

use std::error::Error;

use taoyuan_game::{Chance, Game, Hosted, Seat, SeatSet, Seed};
use taoyuan_sanguosha::{Content, Sanguosha, Setup};

use super::{Mean, School, both};
use crate::Level;
use crate::belief::Belief;
use crate::search::Search;
use crate::{policy, tactics};

#[derive(Clone, Copy)]
pub struct Challenger {
    pub level: Level,
    pub knows_roles: bool,
    pub knows_hands: bool,
}

/// The challenger takes each seat of each deal in turn, as in `taoyuan-cli arena`.
pub struct Match<'a> {
    pub challenger: Challenger,
    pub field: Level,
    pub packs: &'a [&'a str],
    pub setup: Setup,
    pub seeds: std::ops::Range<u64>,
}

/// In points of win rate.
pub struct Gain {
    pub points: f32,
    pub ci95: f32,
}

impl School {
    pub fn gain(&self, it: &Match) -> Result<Gain, Box<dyn Error>> {
        let content = Content::load(it.packs.iter().copied())?;
        let lead = |seed: u64| {
            let deal = Sanguosha::new(content.clone(), &it.setup, seed.into()).ok()?;
            let winners = |seat| self.winners(deal.clone(), seed.into(), it, seat);
            let alone = winners(None);
            let lead = |seat| f32::from(winners(Some(seat)).contains(seat)) - f32::from(alone.contains(seat));
            Some(deal.seats().iter().map(lead).sum::<f32>() * 100.0 / deal.seats().len() as f32)
        };
        let half = |odd| Vec::from_iter(it.seeds.clone().skip(odd).step_by(2).filter_map(lead));
        let (leads, mut mean, mut square) = (both(|| half(0), || half(1)), Mean::default(), Mean::default());
        for lead in leads.0.into_iter().chain(leads.1) {
            mean.add(lead);
            square.add(lead * lead);
        }
        let variance =
            (square.value() - mean.value() * mean.value()) / it.seeds.clone().count().max(1) as f32;
        Ok(Gain { points: mean.value(), ci95: 1.96 * variance.sqrt() })
    }

    fn winners(&self, deal: Sanguosha, seed: Seed, it: &Match, challenger: Option<Seat>) -> SeatSet {
        let mut chances: Vec<_> =
            deal.seats().iter().map(|seat| Chance::new(seed.derive(seat.index() as u64))).collect();
        let answer = |game: &Sanguosha, seat: Seat, belief: &Belief| {
            let (sight, chance, bot) = (game.sight(seat), &mut chances[seat.index()], it.challenger);
            let told =
                (Some(seat) == challenger).then(|| belief.told(game, bot.knows_roles, bot.knows_hands));
            let (level, belief) = told.as_ref().map_or((it.field, belief), |told| (bot.level, told));
            match level {
                Level::Random => sight.random_answer(chance),
                Level::Easy => tactics::answer(sight, None, chance),
                Level::Normal => policy::answer(sight, belief, chance),
                Level::Hard => Search::new(sight, belief.clone(), chance.seed()).answer(),
            }
        };
        self.play_out(deal, answer).winners()
    }
}
