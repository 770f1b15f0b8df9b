//! What a mod means by an id or a name.

use super::content::Content;
use crate::catalogue::chinese;
use crate::terms::{CardKind, MarkId, Noun, OptionId, PileId, SkillId, Why, nearest};

/// A game's content, as one of its mods speaks of it.
#[derive(Clone, Copy)]
pub(crate) struct Naming<'a> {
    pub(crate) content: &'a Content,
    /// The mod's id.
    pub(crate) speaker: &'a str,
}

impl<'a> Naming<'a> {
    /// The mod's own things of this sort, as ids and names.
    fn own(self, what: Noun) -> impl Iterator<Item = (&'a str, &'a str)> {
        let edition = self.content.mods().iter().rfind(|it| it.id() == self.speaker);
        let things = edition.into_iter().flat_map(|it| it.things()).filter(move |it| it.0 == what);
        things.flat_map(|(_, id, names)| names.all().map(move |name| (id, name)))
    }

    /// The id of the mod's own thing with this name, or else of the game's.
    pub(crate) fn id_named(self, what: Noun, name: &str) -> Option<&'a str> {
        let content = self.content;
        let own = self.own(what).find(|&(_, each)| each == name).map(|(id, _)| id);
        own.or_else(|| Some(content.built_in_id(what, chinese::id_named(what, name)?))).or_else(|| {
            // A piece of equipment lends its name to its skill.
            let card = (what == Noun::Skill).then(|| self.id_named(Noun::Card, name))??;
            Some(&content.skill(content.kind(content.find_kind(card)?).skill?).id)
        })
    }

    /// An id comes before a name, unless it is another mod's.
    fn find<T>(self, what: Noun, word: &str, by_id: impl Fn(&str) -> Option<T>) -> Result<T, Why> {
        let by_name = || by_id(self.id_named(what, word)?);
        let owner = || self.content.owners.get(&(what, word.to_owned()));
        let found = match by_id(word) {
            Some(it) if word.is_ascii() || owner().is_none_or(|owner| owner == self.speaker) => Some(it),
            others => by_name().or(others),
        };
        found.ok_or_else(|| Why::unknown(what, word, self.content.ids_of(what)))
    }

    /// The name that a misspelt one is most like.
    pub(crate) fn nearest_name(self, what: Noun, name: &str) -> Option<&'a str> {
        nearest(
            name,
            self.own(what).map(|(_, name)| name).chain(chinese::names_of(what).map(|it| it as &str)),
        )
    }

    /// Adds a guess at a name. A fault in play is left as it is, since records hold it.
    pub(crate) fn with_guess(self, why: Why) -> Why {
        let Why::Unknown { what, name, nearest: None } = why else { return why };
        Why::Unknown { what, nearest: self.nearest_name(what, &name.to_string()).map(Into::into), name }
    }

    pub(crate) fn skill(self, word: &str) -> Result<SkillId, Why> {
        self.find(Noun::Skill, word, |id| self.content.find_skill(id))
    }

    pub(crate) fn kind(self, word: &str) -> Result<CardKind, Why> {
        self.find(Noun::Card, word, |id| self.content.find_kind(id))
    }

    pub(crate) fn mark(self, word: &str) -> Result<MarkId, Why> {
        self.find(Noun::Mark, word, |id| self.content.find_mark(id))
    }

    pub(crate) fn pile(self, word: &str) -> Result<PileId, Why> {
        self.find(Noun::Pile, word, |id| self.content.find_pile(id))
    }

    pub(crate) fn option(self, word: &str) -> Result<OptionId, Why> {
        self.find(Noun::Option, word, |id| self.content.find_option(id))
    }
}
