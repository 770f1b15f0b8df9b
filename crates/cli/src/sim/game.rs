//! One simulated game.

use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use taoyuan_bots::Level;
use taoyuan_sanguosha::modding::ModFault;
use taoyuan_sanguosha::{Content, Event, GeneralId, Role, Sanguosha, Setup, SetupError, Side};
use taoyuan_table::{Ending, Fault, Game, Playout, STUCK_AFTER, Scrutiny, Seat, Seed, Viewer, play_out};
use taoyuan_text::{Narrator, Text};

use super::digest::Digest;
use super::harm::Harm;

/// What all games of a run have in common.
pub(crate) struct Table<'a> {
    pub(crate) content: &'a Arc<Content>,
    pub(crate) setup: &'a Setup,
    pub(crate) level: Level,
    pub(crate) check: bool,
    pub(crate) log: Option<&'a Text>,
}

pub(crate) struct Summary {
    pub(crate) playout: Playout,
    pub(crate) rounds: u16,
    pub(crate) winner: Option<Side>,
    /// How often each skill was applied, by its index.
    pub(crate) skills: Vec<u32>,
    pub(crate) digest: u64,
    pub(crate) harm: Harm,
    /// Each general, and whether its player won.
    pub(crate) generals: Vec<(GeneralId, bool)>,
    pub(crate) log: String,
    /// Of mods' scripts.
    pub(crate) faults: Vec<ModFault>,
    /// The seed and the state, for a game that did not finish.
    pub(crate) trouble: Option<String>,
}

impl Table<'_> {
    pub(crate) fn play(&self, number: u64) -> Result<Summary, SetupError> {
        let seed = Seed::from(number);
        let mut game = Sanguosha::new(self.content.clone(), self.setup, seed)?;
        let mut bots: Vec<_> = game.seats().iter().map(|seat| self.level.bot(&game, seat, seed)).collect();
        let scrutiny =
            if self.check { Scrutiny::Conformance(seed.derive(bots.len() as u64)) } else { Scrutiny::None };

        let (mut digest, mut skills) = (Digest::default(), vec![0; self.content.skills().count()]);
        let mut narration =
            self.log.map(|text| (Narrator { text, content: self.content }, game.view(Viewer::Omniscient)));
        let mut log = if self.log.is_some() { format!("=== {number} ===\n") } else { String::new() };
        let roles: Vec<Role> = game.seats().iter().filter_map(|seat| game.sight(seat).role(seat)).collect();
        let (mut faults, mut harm) = (Vec::new(), Harm::default());
        let witness = |event: &Event| {
            harm.note(event, &roles, self.content);
            if let Event::SwitchedOff { fault, .. } = event {
                faults.push((**fault).clone());
            }
            if !event.is_derived() {
                event.hash(&mut digest);
            }
            if let Event::Invoked { skill, .. } | Event::Applied { skill, .. } = event {
                skills[skill.index()] += 1;
            }
            if let Some((narrator, view)) = &mut narration {
                Sanguosha::apply(view, event);
                log.extend(narrator.event(view, event).map(|line| line.text + "\n"));
            }
        };
        let panicked = |_| Playout { ending: Ending::Failed(Fault::Failed("it panicked")), decisions: 0 };
        let playout = catch_unwind(AssertUnwindSafe(|| play_out(&mut game, &mut bots, scrutiny, witness)))
            .unwrap_or_else(panicked);

        let why = match &playout.ending {
            Ending::Finished => None,
            Ending::Stuck => Some(format!("is stuck after {STUCK_AFTER} answers")),
            Ending::Failed(fault) => Some(format!("failed: {fault}")),
        };
        let trouble = why.map(|why| format!("The game with --seed {number} {why}\n{}\n", game.dump()));
        let view = game.view(Viewer::Spectator);
        let played = |seat: Seat| Some((view.seat(seat)?.general?, view.outcome?.winners.contains(seat)));
        Ok(Summary {
            playout,
            rounds: view.round,
            winner: view.outcome.and_then(|outcome| outcome.side),
            skills,
            digest: digest.finish(),
            log,
            faults,
            harm,
            generals: game.seats().iter().filter_map(played).collect(),
            trouble,
        })
    }
}
