//! Bots play a mod's generals, to find the faults that take a game.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use indicatif::ProgressBar;
use rayon::prelude::*;
use taoyuan_game::{Chance, Ending};
use taoyuan_mod_scripts::{Expense, Meter};
use taoyuan_sanguosha::modding::{Mod, ModFault, Noun};
use taoyuan_sanguosha::{Content, GeneralId, Offer, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;

use crate::sim::{Run, Summary};

/// The packs that a mod's games are played with, besides itself.
const PACKS: [&str; 2] = ["standard", "maneuvering"];
const PLAYERS: usize = 5;
/// What scripts may take in one game: so many operations, and more for each answer. The conformance test asks each
/// rule many times over, so a slow one would take hours.
const OPERATIONS: u64 = 4_000_000;
const OPERATIONS_AN_ANSWER: u64 = 20_000;
/// If all of these are cut short, no more are played.
const FIRST_GAMES: u16 = 4;

pub(super) struct Trial {
    pub(super) games: usize,
    pub(super) faults: Vec<ModFault>,
    /// The seed of the first game that went wrong, and how it ended.
    pub(super) trouble: Option<(usize, Ending)>,
    /// The dearest function in the games that were cut short, and how many those were.
    pub(super) slow: Option<(Expense, usize)>,
    /// The ids of the generals' skills that were never used.
    pub(super) unused: BTreeSet<String>,
}

struct Played {
    summary: Summary<Sanguosha>,
    cut_short_by: Option<Expense>,
}

impl Trial {
    pub(super) fn hold(edition: &Arc<Mod>, games: u16, progress: &ProgressBar) -> anyhow::Result<Self> {
        let content =
            &Content::with_mods(PACKS.into_iter().chain([edition.id()]), std::slice::from_ref(edition))?;
        let own = edition.things().filter(|&(what, ..)| what == Noun::General);
        let generals: Vec<GeneralId> = own.filter_map(|(_, id, _)| content.find_general(id)).collect();
        let each = |number| play(content, &generals, number).inspect(|_| progress.inc(1));
        let batch = |numbers: Range<u16>| numbers.into_par_iter().map(each).collect::<Result<Vec<_>, _>>();
        let mut played = batch(0..games.min(FIRST_GAMES))?;
        if played.iter().any(|it| it.cut_short_by.is_none()) {
            played.extend(batch(FIRST_GAMES..games)?);
        }
        let has_whole_game = played.iter().any(|it| it.cut_short_by.is_none());

        let is_troubled = |it: &Played| it.cut_short_by.is_none() && it.summary.trouble.is_some();
        let expenses = || played.iter().filter_map(|it| it.cut_short_by.as_ref());
        let skills = generals.iter().flat_map(|&general| &content.general(general).skills);
        let unused = skills.filter(|skill| {
            has_whole_game && played.iter().all(|it| it.summary.tally.skills[skill.index()] == 0)
        });
        Ok(Self {
            games: played.len(),
            faults: played.iter().flat_map(|it| it.summary.tally.faults.iter().cloned()).collect(),
            trouble: played
                .iter()
                .position(is_troubled)
                .map(|at| (at, played[at].summary.playout.ending.clone())),
            slow: expenses().max_by_key(|it| it.operations).map(|it| (it.clone(), expenses().count())),
            unused: unused.map(|&skill| content.skill(skill).id.clone()).collect(),
        })
    }
}

/// The generals take turns to be seated. Half of the games are by bots that try everything.
fn play(content: &Arc<Content>, generals: &[GeneralId], number: u16) -> anyhow::Result<Played> {
    let (mut setup, mut chance) = (Setup::identity(PLAYERS)?, Chance::new(u64::from(number).into()));
    let (due, mut seated) = (generals.iter().cycle().skip(usize::from(number / 2) * PLAYERS), Vec::new());
    for &general in due.take(PLAYERS.min(generals.len())) {
        if !seated.iter().any(|&other| content.is_same_person(other, general)) {
            setup.reserve(None, Some(Offer::Only(general)), &mut chance)?;
            seated.push(general);
        }
    }
    let level = if number.is_multiple_of(2) { Level::Normal } else { Level::Random };
    let (game, meter) = (Sanguosha::new(content.clone(), &setup, u64::from(number).into())?, Meter::start());
    let allowance = Cell::new(OPERATIONS);
    let goes_on = || meter.operations() < allowance.replace(allowance.get() + OPERATIONS_AN_ANSWER);
    let summary = Run { level, check: true, log: None }.play_while(game, number.into(), goes_on);
    let is_spent = meter.operations() + OPERATIONS_AN_ANSWER >= allowance.get();
    let cut_short_by = meter.dearest().filter(|_| summary.playout.ending == Ending::Stuck && is_spent);
    Ok(Played { summary, cut_short_by })
}
