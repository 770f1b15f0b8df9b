//! Changing a mod under a game in play.

use std::sync::Arc;

use taoyuan_game::Events;

use super::{Mod, ModSource};
use crate::flow::Frame;
use crate::{Content, Event, Sanguosha};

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

    fn no_skill_is_resolving(&self) -> bool {
        !self
            .stack
            .iter()
            .any(|frame| matches!(frame, Frame::Script(_) | Frame::Dispatch(_) | Frame::Moving(_)))
    }

    /// An answer that was checked by the old rules is carried out by them first.
    pub(super) fn take_up_revision(&mut self) {
        let due = self.revision.is_some()
            && self.open.is_none()
            && self.replies.is_empty()
            && self.round > 0
            && !self.is_stopped()
            && self.no_skill_is_resolving();
        let Some(new) = self.revision.take_if(|_| due) else { return };
        let old = std::mem::replace(&mut self.content, new.clone());
        for edition in &new.mods()[old.mods().len()..] {
            self.emit(Event::Reloaded { id: edition.id().to_owned() });
            // The new code may be the cure.
            self.safeguards.switched_off.retain(|&cause| new.mod_of(cause) != Some(edition.id()));
        }
        for seat in self.table().iter() {
            self.index_abilities(seat);
            let Some(general) = self.player(seat).general.filter(|_| self.lives(seat)) else { continue };
            let (had, has) = (&old.general(general).skills, &new.general(general).skills);
            had.iter().filter(|skill| !has.contains(skill)).for_each(|&skill| self.lose_skill(seat, skill));
            has.iter().filter(|skill| !had.contains(skill)).for_each(|&skill| self.gain_skill(seat, skill));
        }
    }
}
