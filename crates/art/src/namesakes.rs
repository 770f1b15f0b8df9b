//! Keeps the art of a mod's general, card or skill apart from that of a built-in one with the same id.

use taoyuan_sanguosha::modding::Noun;
use taoyuan_sanguosha::{Content, plain_id};

use crate::Key;
use crate::naming::is_built_in;

impl Key {
    fn with_id(&self, id: String) -> Option<(Noun, Self)> {
        match *self {
            Self::General(_) => Some((Noun::General, Self::General(id))),
            Self::DeathVoice(_) => Some((Noun::General, Self::DeathVoice(id))),
            Self::Card(_) => Some((Noun::Card, Self::Card(id))),
            Self::CardVoice(_, gender) => Some((Noun::Card, Self::CardVoice(id, gender))),
            Self::SkillVoice(_, gender) => Some((Noun::Skill, Self::SkillVoice(id, gender))),
            _ => None,
        }
    }

    /// What the shelf has a mod's thing under, if this key is a built-in one's too.
    pub(crate) fn of_namesake(&self) -> Option<Self> {
        let (_, key) = self.with_id(format!("mod:{}", self.id()?))?;
        is_built_in(self).then_some(key)
    }

    /// What to ask the shelf for first, if the general is a mod's and the skill is not.
    pub fn borrowed_voice(content: &Content, general: &str, skill: &str) -> Option<Self> {
        (content.is_of_a_mod(Noun::General, general) && !content.is_of_a_mod(Noun::Skill, skill))
            .then(|| Self::BorrowedVoice { general: general.to_owned(), skill: plain_id(skill).to_owned() })
    }

    /// What to ask the shelf for, given a key with the id that a thing has in this content.
    pub fn among(self, content: &Content) -> Self {
        let Some(id) = self.id() else { return self };
        match self.with_id(plain_id(id).to_owned()) {
            Some((what, key)) if content.is_of_a_mod(what, id) => key.of_namesake().unwrap_or(key),
            Some((_, key)) => key,
            None => self,
        }
    }
}
