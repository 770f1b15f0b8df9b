//! Makes room for a mod's id that the game has too.

use crate::catalogue::qualified_id;
use crate::skill::{Content, Modifier};
use crate::terms::Noun;

impl Content {
    /// Renames any built-in thing that has this id. Says whether the id is then free.
    /// That of a card which is older than any mod never is, nor that of its skill.
    pub(super) fn free_id(&mut self, what: Noun, id: &str) -> bool {
        let classic = self.kinds().filter(|kind| !self.hegemony_kinds.contains(kind));
        let is_a_cards = classic.map(|kind| self.kind(kind)).any(|it| match what {
            Noun::Card => it.id == id,
            Noun::Skill => it.skill.is_some_and(|skill| self.skill(skill).id == id),
            _ => false,
        });
        if is_a_cards || !self.catalogue.put_aside(what, id) {
            return !is_a_cards;
        }
        for effect in self.effects.iter_mut().filter(|effect| what == Noun::Card && effect.name == id) {
            effect.name = qualified_id(id).into();
        }
        for skill in self.rules.iter_mut().filter(|skill| !skill.scripted) {
            let mentions: Vec<&mut String> = match what {
                Noun::Skill => {
                    let granted = skill
                        .modifiers
                        .iter_mut()
                        .filter_map(|it| if let Modifier::Grants(id, _) = it { Some(id) } else { None });
                    skill.companions.iter_mut().chain(granted).chain([&mut skill.info.id]).collect()
                }
                Noun::Pile => skill.conversions.iter_mut().filter_map(|it| it.pile.as_mut()).collect(),
                _ => Vec::new(),
            };
            mentions.into_iter().filter(|each| *each == id).for_each(|each| *each = qualified_id(id));
        }
        true
    }
}
