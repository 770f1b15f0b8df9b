//! Changing a mod under a game in play.

use std::sync::Arc;

use taoyuan_game::Events;

use crate::flow::Sanguosha;
use crate::mods::{Mod, ModSource};
use crate::skill::Content;
use crate::terms::Event;

const RELOAD: &str = "reload ";

impl ModSource {
    /// The amendment that offers this edition to a game.
    pub fn reloading(&self) -> String {
        RELOAD.to_owned() + &ron::to_string(self).unwrap_or_default()
    }

    pub fn reloaded_by(amendment: &str) -> Option<Self> {
        ron::from_str(amendment.strip_prefix(RELOAD)?).ok()
    }
}

impl Sanguosha {
    /// The content that names all that this game has, or is about to have.
    pub fn latest_content(&self) -> &Arc<Content> {
        self.revision.as_ref().unwrap_or(&self.content)
    }

    fn revised(&self, amendment: &str) -> Option<Arc<Content>> {
        let (source, content) = (ModSource::reloaded_by(amendment)?, self.latest_content());
        let present = content.mods().iter().rfind(|edition| edition.id() == source.id)?;
        if present.source == source || self.is_stopped() {
            return None;
        }
        let edition = match present.compiled {
            Some((compile, _)) => Mod::compile(source, compile).ok()?,
            None => Mod::describe(source).ok().filter(|edition| edition.is_playable())?,
        };
        content.revised(edition).ok()
    }

    /// Says whether the amendment is a new edition that fits this game.
    pub(crate) fn reload(&mut self, amendment: &str, events: &mut Events<Event>) -> bool {
        let Some(revised) = self.revised(amendment) else { return false };
        self.revision = Some(revised);
        if self.no_skill_is_resolving() && self.withdraw_play_prompt() {
            self.resolve(events);
        }
        true
    }
}
