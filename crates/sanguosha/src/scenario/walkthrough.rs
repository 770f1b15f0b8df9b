//! A scenario as a lesson: every answer that it gives, with what is said about some of them.

use std::collections::BTreeMap;

use taoyuan_game::{PromptId, Seat};

use crate::terms::Answer;

/// The same words in each language, by its code.
pub type Speech = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub prompt: PromptId,
    pub seat: Seat,
    pub answer: Answer,
    pub speech: Option<Speech>,
}

#[derive(Clone, Debug, Default)]
pub struct Walkthrough {
    pub cues: Vec<Cue>,
    /// What is said after the last answer.
    pub closing: Option<Speech>,
}

impl Walkthrough {
    pub fn cue(&self, prompt: PromptId, seat: Seat) -> Option<&Cue> {
        self.cues.iter().find(|cue| (cue.prompt, cue.seat) == (prompt, seat))
    }

    /// What has been said since the step before belongs to the answer just given.
    pub(super) fn explain_last(&mut self) {
        if let Some(cue) = self.cues.last_mut() {
            cue.speech = self.closing.take();
        }
    }
}
