//! How often a general wins when bots play it.

use std::sync::Arc;

use taoyuan_game::{Chance, Ending, Game, Scrutiny, Seed, Viewer, play_out};
use taoyuan_records::Rate;
use taoyuan_sanguosha::modding::{Mod, ModFault};
use taoyuan_sanguosha::{Content, Event, GeneralId, Offer, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;

use crate::Error;

const PLAYERS: usize = 5;
const PACKS: [&str; 2] = ["standard", "maneuvering"];

/// Identity games in which the general sits with standard ones. All are dealt at random, and so are their roles.
pub struct Series {
    rivals: Vec<GeneralId>,
    strength: Strength,
}

#[derive(Clone)]
pub struct Strength {
    pub content: Arc<Content>,
    pub general: GeneralId,
    /// By the generals' indices.
    rates: Vec<Rate>,
}

impl Strength {
    pub fn own(&self) -> Rate {
        self.rates[self.general.index()]
    }

    /// Every general who has played, the strongest first.
    pub fn ranking(&self) -> Vec<(GeneralId, Rate)> {
        let rated = self.content.generals().map(|general| (general, self.rates[general.index()]));
        let mut ranking: Vec<_> = rated.filter(|(_, rate)| rate.games > 0).collect();
        ranking.sort_by(|one, other| other.1.share().total_cmp(&one.1.share()));
        ranking
    }
}

impl Series {
    /// Enough for an interval of about two points either way.
    pub const GAMES: u32 = 2_000;

    pub fn new(edition: &Arc<Mod>, general: &str) -> Result<Self, Error> {
        let content =
            Content::with_mods(PACKS.into_iter().chain([edition.id()]), std::slice::from_ref(edition));
        let content = content.map_err(|_| Error::Unplayable)?;
        let general = content.find_general(general).ok_or_else(|| Error::Overtaken(general.to_owned()))?;
        let is_rival = |&it: &GeneralId| {
            content.general(it).pack != edition.id() && !content.is_same_person(it, general)
        };
        let (rivals, rates) = (
            content.generals().filter(is_rival).collect(),
            content.generals().map(|_| Rate::default()).collect(),
        );
        Ok(Self { rivals, strength: Strength { content, general, rates } })
    }

    pub fn strength(&self) -> &Strength {
        &self.strength
    }

    /// Plays one more game. The same mod gives the same games.
    pub fn play(&mut self) -> Result<(), Error> {
        let seed = Seed::from(u64::from(self.strength.own().games));
        let (mut chance, mut rivals) = (Chance::new(seed.derive(PLAYERS as u64)), self.rivals.clone());
        chance.shuffle(&mut rivals);
        let (mut setup, mut seated) = (Setup::identity(PLAYERS).map_err(|_| Error::Unplayable)?, Vec::new());
        for general in [self.strength.general].into_iter().chain(rivals).take(PLAYERS) {
            let seat = setup.reserve(None, Some(Offer::Only(general)), &mut chance);
            seated.push((seat.map_err(|_| Error::Unplayable)?, general));
        }
        let mut game =
            Sanguosha::new(self.strength.content.clone(), &setup, seed).map_err(|_| Error::Unplayable)?;
        let mut bots: Vec<_> = game.seats().iter().map(|seat| Level::Normal.bot(&game, seat, seed)).collect();
        let mut failure = None;
        let playout = play_out(&mut game, &mut bots, Scrutiny::None, |event| {
            if let Event::SwitchedOff { fault, .. } = event {
                failure.get_or_insert(ModFault::clone(fault));
            }
        });
        // With a skill switched off, the figure would be of another general.
        if let Some(fault) = failure {
            return Err(fault.into());
        }
        let outcome = game.view(Viewer::Spectator).outcome.filter(|_| playout.ending == Ending::Finished);
        let winners = outcome.ok_or(Error::Unplayable)?.winners;
        for (seat, general) in seated {
            self.strength.rates[general.index()].add(winners.contains(seat));
        }
        Ok(())
    }
}
