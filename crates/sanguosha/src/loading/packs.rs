//! Reads packs, which are RON, and joins their ids to the code that they name.

use serde::Deserialize;
use std::sync::Arc;

use crate::catalogue::{CLASSIC, GeneralInfo, HEGEMONY, KindInfo, PACKS, PileInfo, plain_id};
use crate::skill::{Content, Effect, Skill};
use crate::terms::{
    CardId, CardKind, Category, EffectId, Face, Gender, Kingdom, ModFault, Mode, Nature, Rank, SkillId, Suit,
};
use crate::{cards, generals, modes};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ContentError {
    #[error("there is no pack or mod called {id:?}; there are: {}", known.join(", "))]
    UnknownPack { id: String, known: Vec<String> },
    #[error("the mod {id}: {fault}")]
    Mod { id: String, fault: Box<ModFault> },
    #[error("pack {pack}: {message}")]
    Syntax { pack: String, message: String },
    #[error("pack {pack} names the {what} {id:?}, which does not exist")]
    Missing { pack: String, what: &'static str, id: String },
    #[error("the {what} {id:?} is defined twice")]
    Duplicate { what: &'static str, id: String },
    #[error("no card in these packs has the effect {0:?}; add the standard pack")]
    UnusedEffect(String),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Pack {
    id: String,
    kinds: Vec<Kind>,
    deck: Vec<(String, Suit, Vec<Rank>)>,
    generals: Vec<General>,
    lords: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Kind {
    id: String,
    category: Category,
    effect: String,
    skill: Option<String>,
    range: Option<u8>,
    #[serde(default)]
    nature: Nature,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct General {
    id: String,
    /// The general of whom it is a version. Left out, it is its own person.
    #[serde(default)]
    person: String,
    kingdom: Kingdom,
    gender: Gender,
    hp: i16,
    skills: Vec<String>,
    #[serde(default)]
    companions: Vec<String>,
}

impl General {
    fn person(&self) -> String {
        if self.person.is_empty() { &self.id } else { &self.person }.clone()
    }
}

pub(super) fn load<'a>(
    packs: impl IntoIterator<Item = &'a str>,
    extra_skills: Vec<Skill>,
) -> Result<Content, ContentError> {
    let wanted: Vec<&str> = packs.into_iter().map(plain_id).collect();
    if let Some(unknown) = wanted.iter().find(|&&id| id != "all" && !Content::is_pack(id)) {
        let known = Content::every_pack().map(str::to_owned).collect();
        return Err(ContentError::UnknownPack { id: (*unknown).to_owned(), known });
    }

    let mut content = Content { effects: cards::effects(), ..Content::default() };
    // In the built-in order, so that the order in which packs are asked for changes nothing.
    let packs = PACKS.iter().map(|&(id, source)| {
        ron::from_str(source)
            .map_err(|error| ContentError::Syntax { pack: id.to_owned(), message: error.to_string() })
    });
    let packs: Vec<Pack> = packs.collect::<Result<_, _>>()?;
    let skills_of = |packs: &[Pack]| {
        Vec::from_iter(
            packs.iter().flat_map(|pack| &pack.generals).flat_map(|it| generals::skills_of(&it.id)),
        )
    };
    // A further pack's skills come last, so that it changes no digest of a table without it.
    let (classic, later) = packs.split_at(CLASSIC.len());
    let first = skills_of(classic).into_iter().chain(cards::skills()).chain(modes::skills());
    for skill in first.chain(skills_of(later)).chain(extra_skills) {
        content.add_skill(skill)?;
    }
    let hegemony = packs.iter().filter(|pack| pack.id == HEGEMONY);
    let own_skills =
        hegemony.clone().flat_map(|pack| &pack.generals).flat_map(|it| generals::skills_of(&it.id));
    let own_skills = own_skills.chain(Mode::Hegemony.rules().skills());
    content.catalogue.hegemony_skills = own_skills.filter_map(|it| content.find_skill(&it.info.id)).collect();
    let own_kinds: Vec<String> = hegemony.flat_map(|pack| &pack.kinds).map(|it| it.id.clone()).collect();
    content.catalogue.built_in_persons =
        packs.iter().flat_map(|pack| &pack.generals).map(|it| (it.id.clone(), it.person())).collect();
    for mut pack in packs {
        if !wanted.contains(&&*pack.id) && (pack.id == HEGEMONY || !wanted.contains(&"all")) {
            (pack.deck, pack.generals) = Default::default();
        }
        content.add_pack(pack)?;
    }
    content.catalogue.hegemony_kinds = own_kinds.iter().filter_map(|id| content.find_kind(id)).collect();
    content.catalogue.built_in = (content.cards.len(), content.generals.len());
    content.index()?;
    Ok(content)
}

impl Content {
    /// Builds the content of these built-in packs. `all` stands for [those that a table can switch on](Self::packs).
    pub fn load<'a>(packs: impl IntoIterator<Item = &'a str>) -> Result<Arc<Self>, ContentError> {
        Self::with_mods(packs, &[])
    }

    /// Whether an id among a game's packs can mean a built-in one.
    pub fn is_pack(id: &str) -> bool {
        Self::every_pack().any(|pack| pack == plain_id(id))
    }

    /// These packs with further skills.
    #[cfg(test)]
    pub(crate) fn with_skills<'a>(packs: impl IntoIterator<Item = &'a str>, skills: Vec<Skill>) -> Arc<Self> {
        Arc::new(load(packs, skills).unwrap())
    }

    /// Every pack, with each general given this many skills at random in place of their own.
    #[cfg(test)]
    pub(crate) fn with_random_skills(count: usize, chance: &mut taoyuan_game::Chance) -> Arc<Self> {
        let mut content = load(Self::every_pack(), Vec::new()).unwrap();
        let mut pool: Vec<SkillId> =
            content.generals.iter().flat_map(|general| general.skills.clone()).collect();
        pool.extend(["jixi", "jilve", "jianyan", "paiyi"].map(|id| content.find_skill(id).unwrap()));
        pool.sort();
        pool.dedup();
        for general in &mut content.catalogue.generals {
            chance.shuffle(&mut pool);
            general.skills = pool[..count].to_vec();
        }
        Arc::new(content)
    }

    /// Gives a skill its rules, in the next place if it has none yet.
    pub(super) fn set_skill(&mut self, id: SkillId, skill: Skill) {
        if id.index() == self.rules.len() {
            self.catalogue.skills.push(skill.info.clone());
            self.rules.push(skill);
        } else {
            self.catalogue.skills[id.index()] = skill.info.clone();
            self.rules[id.index()] = skill;
        }
    }

    /// Works out the tables that follow from the rest.
    pub(super) fn index(&mut self) -> Result<(), ContentError> {
        let plain = |effect: &Effect| {
            let shared = self.kinds().find(|&kind| self.kind(kind).effect == effect.id);
            // A reload may have given a mod's card another effect.
            shared.or(self.find_kind(&effect.name)).ok_or(ContentError::UnusedEffect(effect.name.to_string()))
        };
        self.catalogue.plain_kinds = self.effects.iter().map(plain).collect::<Result<_, _>>()?;
        let instant =
            |&kind: &CardKind| matches!(self.kind(kind).category, Category::Basic | Category::Trick);
        self.catalogue.declarable = self.kinds_in_deck().filter(instant).collect();
        self.catalogue.prints = self.cards.iter().map(|&face| (face, self.kind(face.kind).effect)).collect();
        self.priorities =
            self.rules.iter().flat_map(|skill| &skill.triggers).map(|trigger| trigger.priority).collect();
        self.priorities.sort_by(|a, b| b.cmp(a));
        self.priorities.dedup();
        for trigger in self.rules.iter().flat_map(|skill| &skill.triggers).filter(|it| it.priority != 0) {
            self.ranked.insert(trigger.timing);
        }
        self.catalogue.index_persons();
        Ok(())
    }

    fn add_skill(&mut self, skill: Skill) -> Result<(), ContentError> {
        if self.find_skill(&skill.info.id).is_some() {
            return Err(ContentError::Duplicate { what: "skill", id: skill.info.id });
        }
        let id = SkillId::at(self.skills.len());
        self.catalogue.marks.extend(skill.marks.iter().cloned());
        self.catalogue.options.extend(skill.options.iter().cloned());
        self.catalogue.piles.extend(skill.piles.iter().map(|(pile, face_up)| PileInfo {
            id: pile.clone(),
            face_up: *face_up,
            skill: id,
        }));
        self.set_skill(id, skill);
        Ok(())
    }

    fn add_pack(&mut self, pack: Pack) -> Result<(), ContentError> {
        let missing =
            |what, id: &str| ContentError::Missing { pack: pack.id.clone(), what, id: id.to_owned() };
        let skill = |content: &Self, id: &String| content.find_skill(id).ok_or_else(|| missing("skill", id));

        for kind in pack.kinds {
            if self.find_kind(&kind.id).is_some() {
                return Err(ContentError::Duplicate { what: "card", id: kind.id });
            }
            let effect = self.effects.iter().position(|effect| effect.name == kind.effect);
            let effect = EffectId::at(effect.ok_or_else(|| missing("effect", &kind.effect))?);
            self.catalogue.kinds.push(KindInfo {
                skill: kind.skill.as_ref().map(|id| skill(self, id)).transpose()?,
                purpose: self.effect(effect).purpose,
                test: self.effect(effect).test,
                id: kind.id,
                category: kind.category,
                range: kind.range,
                nature: kind.nature,
                effect,
            });
        }

        for (id, suit, ranks) in pack.deck {
            let kind: CardKind = self.find_kind(&id).ok_or_else(|| missing("card", &id))?;
            for rank in ranks {
                self.catalogue.cards.push(Face { id: CardId::at(self.cards.len()), kind, suit, rank });
            }
        }
        if self.pack_ends.last().map_or(0, |&(_, end)| end) < self.cards.len() {
            self.catalogue.pack_ends.push((pack.id.clone(), self.cards.len()));
        }

        for general in pack.generals {
            if self.find_general(&general.id).is_some() {
                return Err(ContentError::Duplicate { what: "general", id: general.id });
            }
            let person = general.person();
            if self.built_in_persons.get(&person) != Some(&person) {
                return Err(missing("person", &person));
            }
            self.catalogue.generals.push(GeneralInfo {
                person,
                skills: general.skills.iter().map(|id| skill(self, id)).collect::<Result<_, _>>()?,
                leads: pack.lords.contains(&general.id),
                id: general.id,
                pack: pack.id.clone(),
                kingdom: general.kingdom,
                gender: general.gender,
                hp: general.hp,
                companions: general.companions,
            });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_pack_is_two_full_decks_and_four_extra_cards() {
        let content = Content::load(["standard"]).unwrap();
        assert_eq!(content.cards().len(), 108);
        assert_eq!(content.generals().count(), 25);
        for suit in Suit::ALL {
            for rank in 1..=13 {
                let copies =
                    content.cards().iter().filter(|card| card.suit == suit && card.rank.number() == rank);
                let extra = rank == if suit.colour() == crate::Colour::Black { 2 } else { 12 };
                assert_eq!(copies.count(), 2 + usize::from(extra), "{suit:?} {rank}");
            }
        }
    }

    #[test]
    fn all_packs_together_have_160_cards_and_155_generals() {
        let content = Content::load(["all"]).unwrap();
        assert_eq!((content.cards().len(), content.generals().count()), (160, 155));
        assert!(
            Suit::ALL
                .iter()
                .all(|&suit| content.cards().iter().filter(|card| card.suit == suit).count() == 40)
        );
    }

    #[test]
    fn an_unknown_pack_is_named_with_those_that_exist() {
        let error = Content::load(["standrad"]).unwrap_err().to_string();
        assert!(error.contains("standrad") && error.contains("standard"), "{error}");
    }

    #[test]
    fn a_skill_id_cannot_be_used_twice() {
        let error = load(["standard"], vec![Skill::new("ganglie")]).unwrap_err();
        assert_eq!(error, ContentError::Duplicate { what: "skill", id: "ganglie".into() });
    }
}
