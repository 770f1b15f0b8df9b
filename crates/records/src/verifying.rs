//! Running a record's answers again under today's rules.

use std::fmt;

use taoyuan_game::Viewer;

use super::{Record, Recorder, notation};
use crate::Recorded;

/// Where a record and the rules first disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// Counted from 1. It is 0 if they disagree before any answer.
    pub answer: usize,
    /// The first event that differs, counted from 1.
    pub event: usize,
    pub recorded: String,
    pub replayed: String,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { answer, event, recorded, replayed } = self;
        write!(f, "event {event} differs, at answer {answer}\n  recorded: {recorded}\n  replayed: {replayed}")
    }
}

impl<G: Recorded> Record<G> {
    /// A record with mods must have been [admitted](Self::admit).
    pub fn verify(&self) -> Result<(), Divergence> {
        self.replay(self.file.steps.len()).map(drop)
    }

    /// The game as it began, and a recorder that has followed its first `answers`.
    pub fn replay(&self, answers: usize) -> Result<(G, Recorder<G>), Divergence> {
        let at_the_start =
            |replayed| Divergence { answer: 0, event: 1, recorded: "the opening table".to_owned(), replayed };
        let rules = self
            .rules
            .as_ref()
            .ok_or_else(|| at_the_start("nothing, since its mods have not been admitted".to_owned()))?;
        let (start, _) =
            G::start(&self.file.origin, rules).map_err(|error| at_the_start(error.to_string()))?;
        if start.view(Viewer::Omniscient) != self.file.opening {
            return Err(at_the_start("another table".to_owned()));
        }
        let mut recorder = Recorder::new(&self.file.origin, self.file.summary.packs.clone(), start.clone());
        let mut before = 0;
        for (index, step) in self.file.steps.iter().take(answers).enumerate() {
            let differ = |at: usize, replayed| Divergence {
                answer: index + 1,
                event: before + at + 1,
                recorded: self.describe(step.events.get(at)),
                replayed,
            };
            let refused = || differ(0, format!("the rules refuse {}'s answer {:?}", step.seat, step.answer));
            let events = recorder.note(&step.entry()).ok_or_else(refused)?;
            if events != step.events {
                let at = events.iter().zip(&step.events).take_while(|(now, then)| now == then).count();
                return Err(differ(at, self.describe(events.get(at))));
            }
            before += events.len();
        }
        if answers >= self.file.steps.len() && self.file.summary.outcome != recorder.summary().outcome {
            let [recorded, replayed] = ["its result", "another result, or none"].map(str::to_owned);
            return Err(Divergence { answer: answers, event: before + 1, recorded, replayed });
        }
        Ok((start, recorder))
    }

    fn describe(&self, event: Option<&G::Event>) -> String {
        let written = event.and_then(|event| G::by_name(&self.names, || notation().to_string(event)).ok());
        written.unwrap_or_else(|| "nothing more".to_owned())
    }

    /// A scenario that plays again the turn in which this many events had happened.
    pub fn bug_report(&self, events: usize) -> Option<String> {
        self.replay(self.answers_for(events)).ok()?.1.bug_report()
    }

    /// The fewest answers that bring about this many events.
    pub fn answers_for(&self, events: usize) -> usize {
        let ends = self
            .file
            .steps
            .iter()
            .scan(0, |sum, step| Some(std::mem::replace(sum, *sum + step.events.len())));
        ends.take_while(|&before| before < events).count()
    }
}
