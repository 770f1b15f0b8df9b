//! Finds the generals' standings, from who wins when they are taken at random.

use std::sync::Arc;

use taoyuan_game::{Chance, Game, Hosted, Seat, SeatSet, Seed};
use taoyuan_sanguosha::{Content, Question, Sanguosha, Setup};

use super::playing::{ALL, STANDARD, WITH_ARMS};
use super::{FIRST_SEED, School, both};
use crate::learning::{Company, Tally, Trial};
use crate::search::Cast;

const SIZES: [usize; 3] = [5, 8, 8];
/// At all but one table in so many, only one seat is not `easy`'s. It tells of one general, and the others of all theirs.
const SKILLED_TABLES: u64 = 7;

impl School {
    /// Plays so many games with each company of generals.
    pub fn rank_generals(&mut self, games: u64) -> Result<(), Box<dyn std::error::Error>> {
        for (company, packs) in Company::ALL.into_iter().zip([&[ALL][..], &[STANDARD, STANDARD, WITH_ARMS]]) {
            let contents: Vec<_> =
                packs.iter().map(|packs| Content::load(packs.iter().copied())).collect::<Result<_, _>>()?;
            let half = |odd| {
                let seeds = (odd..games).step_by(2).map(|number| FIRST_SEED - 1 - number);
                Vec::from_iter(seeds.filter_map(|seed| self.try_generals(&contents, seed)).flatten())
            };
            let (halves, mut tally) = (both(|| half(0), || half(1)), Tally::default());
            halves.0.into_iter().chain(halves.1).for_each(|trial| tally.add(trial));
            Arc::make_mut(&mut self.wits).standings[company as usize] = tally.standings();
        }
        Ok(())
    }

    fn try_generals(&self, contents: &[Arc<Content>], seed: u64) -> Option<Vec<Trial>> {
        let mut chance = Chance::new(Seed::from(seed).derive(0));
        let (content, &players) = (chance.choose(contents)?, chance.choose(&SIZES)?);
        let deal = Sanguosha::new(content.clone(), &Setup::identity(players).ok()?, seed.into()).ok()?;
        let is_naive = !seed.is_multiple_of(SKILLED_TABLES);
        let tried = if is_naive { SeatSet::only(Seat::new(chance.below(players))?) } else { deal.seats() };
        let cast = Cast {
            naive: deal.seats().iter().filter(|&it| !tried.contains(it)).collect(),
            is_untaught: false,
        };
        let game = self.play_out(deal, |game, seat, belief| {
            let sight = game.sight(seat);
            match sight.turn().is_none() && sight.prompt().is_some_and(|it| it.question == Question::General)
            {
                true => sight.random_answer(&mut chance),
                false => cast.answer(game, seat, belief, &mut chance),
            }
        });
        let trial = |seat| {
            let (role, general) = (game.sight(seat).role(seat)?, game.sight(seat).general(seat)?);
            let (general, won) = (content.general(general).id.clone(), game.winners().contains(seat));
            Some(Trial { players, is_naive, role, general, won })
        };
        tried.iter().map(trial).collect()
    }
}
