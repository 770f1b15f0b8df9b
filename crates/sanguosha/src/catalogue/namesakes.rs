//! Ids that both a mod and the game define. The mod may be the older of the two, so it keeps the id, and its
//! scripts and stored games go on meaning what they did. The built-in thing goes by `taoyuan:ID` beside it.

use super::Catalogue;
use crate::terms::Noun;

const PREFIX: &str = "taoyuan:";

/// What a built-in thing is called where a mod has its id.
pub fn qualified_id(id: &str) -> String {
    [PREFIX, id].concat()
}

/// What a thing is called where it has no namesake.
pub fn plain_id(id: &str) -> &str {
    id.strip_prefix(PREFIX).unwrap_or(id)
}

impl Catalogue {
    /// The id under which to find the built-in thing that the game's own code calls so.
    #[inline]
    pub(crate) fn built_in_id<'a>(&'a self, what: Noun, id: &'a str) -> &'a str {
        let namesake = self.set_aside.iter().find(|(each, aside)| *each == what && plain_id(aside) == id);
        namesake.map_or(id, |(_, aside)| aside)
    }

    pub fn is_of_a_mod(&self, what: Noun, id: &str) -> bool {
        !self.owners.is_empty() && self.owners.contains_key(&(what, id.to_owned()))
    }

    /// Frees an id for a mod, and says whether a built-in thing had it.
    pub(crate) fn put_aside(&mut self, what: Noun, id: &str) -> bool {
        let mut ids: Vec<&mut String> = match what {
            Noun::General => self.generals.iter_mut().map(|it| &mut it.id).collect(),
            Noun::Card => self.kinds.iter_mut().map(|it| &mut it.id).collect(),
            Noun::Skill => self.skills.iter_mut().map(|it| &mut it.id).collect(),
            Noun::Mark => self.marks.iter_mut().collect(),
            Noun::Pile => self.piles.iter_mut().map(|it| &mut it.id).collect(),
            Noun::Option => self.options.iter_mut().map(|it| &mut it.id).collect(),
            _ => Vec::new(),
        };
        ids.retain(|each| *each == id);
        ids.iter_mut().for_each(|each| **each = qualified_id(id));
        self.set_aside.extend((!ids.is_empty()).then(|| (what, qualified_id(id))));
        !ids.is_empty()
    }
}
