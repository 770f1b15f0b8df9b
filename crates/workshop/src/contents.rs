//! The part of a manifest that the workshop's forms show.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use serde::Deserialize;
use taoyuan_art::Key;
use taoyuan_sanguosha::{Category, Gender, KindInfo, Kingdom, Nature, Rank, Slot, Suit, qualified_id};
use taoyuan_words::{Language, Text, tr};

use crate::stock::{self, StockSkill, TEXTS};
use crate::{CardRecipe, Recipe};

static UNNAMED: LazyLock<Bilingual> = LazyLock::new(|| Bilingual::of(|text| tr!(text, "workshop-unnamed")));

/// A name or a text.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Bilingual {
    pub zh: String,
    pub en: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename = "Mod")]
pub struct Contents {
    pub name: Bilingual,
    pub generals: Vec<General>,
    pub skills: Vec<Skill>,
    pub cards: Vec<Card>,
    pub(crate) deck: Vec<(String, Suit, Vec<Rank>)>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct General {
    pub id: String,
    #[serde(default)]
    pub name: Bilingual,
    #[serde(default)]
    pub title: Bilingual,
    pub kingdom: Kingdom,
    pub gender: Gender,
    pub hp: i16,
    #[serde(default)]
    pub skills: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub id: String,
    pub name: Bilingual,
    text: Bilingual,
    lord: bool,
    locked: bool,
    limited: bool,
    awakening: bool,
    pub unlisted: bool,
    /// `None` if its rules have been written or changed by hand.
    #[serde(skip)]
    pub recipe: Option<Recipe>,
    /// Its text has been changed by hand, and so no longer follows its recipe.
    #[serde(skip)]
    pub has_own_text: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Card {
    pub id: String,
    #[serde(default)]
    pub name: Bilingual,
    #[serde(default)]
    pub text: Bilingual,
    pub category: Category,
    /// The card that it works as.
    pub effect: Option<String>,
    pub skill: Option<String>,
    pub range: Option<u8>,
    #[serde(default)]
    pub nature: Nature,
    /// `None` unless its effect is its own, and is as the workshop made it.
    #[serde(skip)]
    pub(crate) recipe: Option<CardRecipe>,
}

/// One that no friend's mod has. It ends in a letter, since art takes a last digit for the number of a take.
pub(crate) fn fresh_id(prefix: &str) -> String {
    let bytes = RandomState::new().hash_one(prefix).to_le_bytes();
    prefix.chars().chain(bytes[..6].iter().map(|byte| char::from(b'a' + byte % 26))).collect()
}

impl Bilingual {
    /// In characters, as a manifest allows.
    pub const LONGEST_NAME: usize = 40;

    pub(crate) fn of(say: impl Fn(&Text) -> String) -> Self {
        let mut both = Self::default();
        TEXTS.iter().for_each(|text| *both.of_mut(text.language()) = say(text));
        both
    }

    pub fn of_mut(&mut self, language: Language) -> &mut String {
        if language == Language::Chinese { &mut self.zh } else { &mut self.en }
    }

    /// Either language stands in for the other.
    pub fn get(&self, text: &Text) -> Option<String> {
        let order =
            if text.language() == Language::Chinese { [&self.zh, &self.en] } else { [&self.en, &self.zh] };
        let found = order.into_iter().map(|it| it.trim()).find(|it| !it.is_empty())?;
        Some(found.replace(char::is_control, " "))
    }

    /// A name as it is written. The game would show a blank one as its id, which the workshop has made up.
    pub(crate) fn or_stand_in(&self) -> &Self {
        if self.zh.trim().is_empty() && self.en.trim().is_empty() { &UNNAMED } else { self }
    }

    pub fn or_unnamed(&self, text: &Text) -> String {
        self.get(text).unwrap_or_else(|| tr!(text, "workshop-unnamed"))
    }
}

impl Contents {
    /// Of a mod that is yet to be written.
    pub fn starting() -> Self {
        let name = Bilingual::of(|text| tr!(text, "workshop-first-name"));
        Self { name, generals: vec![General::blank()], ..Self::default() }
    }

    /// Blanks the names that only stand in, so that a name in one language serves for both.
    pub(crate) fn forget_stand_ins(&mut self) {
        let (generals, skills) = (self.generals.iter_mut(), self.skills.iter_mut());
        let names = generals.map(|it| &mut it.name).chain(skills.map(|it| &mut it.name));
        let names = names.chain(self.cards.iter_mut().map(|it| &mut it.name)).chain([&mut self.name]);
        names.filter(|name| **name == *UNNAMED).for_each(|name| *name = Bilingual::default());
    }

    pub fn skill(&self, id: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.id == id)
    }

    pub fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// Adds it, or puts it in the place of the one with its id.
    pub fn put_skill(&mut self, skill: Skill) {
        match self.skills.iter_mut().find(|it| it.id == skill.id) {
            Some(old) => *old = skill,
            None => self.skills.push(skill),
        }
    }

    /// How this mod names a built-in skill.
    pub fn id_of_built_in(&self, skill: &str) -> String {
        if self.skill(skill).is_some() { qualified_id(skill) } else { skill.to_owned() }
    }

    /// The name and the text of one of its own skills, or a built-in one.
    pub fn describe_skill(&self, id: &str, text: &Text) -> (String, String) {
        match (self.skill(id), stock::find_skill(id)) {
            (Some(own), _) => (own.name.or_unnamed(text), own.text(text)),
            (None, Some(built_in)) => (built_in.name(text), built_in.text(text)),
            (None, None) => (id.to_owned(), String::new()),
        }
    }

    /// Each voice that a general can be given, with what it is called.
    pub fn voices(&self, general: &General, text: &Text) -> Vec<(String, Key)> {
        let of_skill = |id: &String| match self.skill(id) {
            Some(own) => Some((own.name.or_unnamed(text), Key::SkillVoice(id.clone(), None))),
            None => stock::find_skill(id).map(|it| (it.name(text), general.borrowed_voice(it))),
        };
        let death = (tr!(text, "workshop-death"), Key::DeathVoice(general.id.clone()));
        general.skills.iter().filter_map(of_skill).chain([death]).collect()
    }

    pub fn card_name(&self, id: &str, text: &Text) -> String {
        let own = self.card(id).map(|card| card.name.or_unnamed(text));
        own.or_else(|| text.find(&format!("card-{id}"), &[])).unwrap_or_else(|| id.to_owned())
    }

    /// One that works as a Slash, with one copy in the deck. Gives its id.
    pub fn add_card(&mut self) -> String {
        let (id, name, text, nature) =
            (fresh_id("card_"), Bilingual::default(), Bilingual::default(), Nature::Normal);
        let (category, effect) = (Category::Basic, Some("slash".to_owned()));
        let card = Card {
            id: id.clone(),
            name,
            text,
            category,
            effect,
            skill: None,
            range: None,
            nature,
            recipe: None,
        };
        self.cards.push(Card { text: self.usual_text(&card), ..card });
        self.deck.push((id.clone(), Suit::Spade, Vec::from_iter(Rank::try_from(1))));
        id
    }

    pub fn remove_card(&mut self, id: &str) {
        self.cards.retain(|card| card.id != id);
        self.deck.retain(|(card, ..)| card != id);
    }

    /// Of the card that it works as, of its skill, or of its recipe.
    fn usual_text(&self, card: &Card) -> Bilingual {
        Bilingual::of(|text| match (&card.effect, &card.skill) {
            (Some(effect), _) => text.find(&format!("card-{effect}.text"), &[]).unwrap_or_default(),
            (None, Some(skill)) => self.describe_skill(skill, text).1,
            (None, None) => card.recipe.as_ref().map(|recipe| recipe.text(text)).unwrap_or_default(),
        })
    }

    /// Rewrites the cards' texts for how they work now, but for any that somebody had written.
    pub fn follow_texts(&mut self, before: &Self) {
        for old in &before.cards {
            let Some(at) = self.cards.iter().position(|card| card.id == old.id && card.text == old.text)
            else {
                continue;
            };
            let (was, is) = (before.usual_text(old), self.usual_text(&self.cards[at]));
            let Bilingual { zh, en } = &mut self.cards[at].text;
            for (text, was, is) in [(zh, was.zh, is.zh), (en, was.en, is.en)] {
                if *text == was {
                    *text = is;
                }
            }
        }
    }

    /// Each card that the mod adds to the deck.
    pub fn copies(&self) -> impl Iterator<Item = (&str, Suit, Rank)> {
        self.deck.iter().flat_map(|(card, suit, ranks)| ranks.iter().map(move |&rank| (&**card, *suit, rank)))
    }

    /// Takes one such card out of the deck, or adds one if there is none.
    pub fn toggle_copy(&mut self, card: &str, suit: Suit, rank: Rank) {
        let mut rows = self.deck.iter_mut().filter(|row| row.0 == card && row.1 == suit);
        match rows.find_map(|(.., ranks)| Some((ranks.iter().position(|&it| it == rank)?, ranks))) {
            Some((at, ranks)) => _ = ranks.remove(at),
            None => self.deck.push((card.to_owned(), suit, vec![rank])),
        }
    }
}

impl General {
    fn borrowed_voice(&self, skill: &StockSkill) -> Key {
        Key::BorrowedVoice { general: self.id.clone(), skill: skill.id.clone() }
    }

    /// The pictures and voices that go when it does.
    pub(crate) fn media(&self) -> impl Iterator<Item = Key> {
        let borrowed = self.skills.iter().filter_map(|id| Some(self.borrowed_voice(stock::find_skill(id)?)));
        borrowed.chain([Key::General, Key::DeathVoice].map(|key| key(self.id.clone())))
    }

    pub fn blank() -> Self {
        let (name, title, skills) = Default::default();
        Self {
            id: fresh_id("general_"),
            name,
            title,
            kingdom: Kingdom::Shu,
            gender: Gender::Male,
            hp: 4,
            skills,
        }
    }
}

impl Skill {
    pub fn blank() -> Self {
        Self { id: fresh_id("skill_"), recipe: Some(Recipe::default()), ..Self::default() }
    }

    /// With 锁定技 and the like before it.
    pub fn text(&self, text: &Text) -> String {
        let written = [self.lord, self.locked, self.limited, self.awakening];
        let flags = self.recipe.as_ref().map_or(written, Recipe::flags);
        let tags = ["tag-lord", "tag-locked", "tag-limited", "tag-awakening"].into_iter().zip(flags);
        let told = self.recipe.as_ref().filter(|_| !self.has_own_text).map(|recipe| recipe.text(text));
        tags.filter(|&(_, is_on)| is_on)
            .map(|(key, _)| tr!(text, key))
            .chain(told.or(self.text.get(text)))
            .collect()
    }

    pub(crate) fn written_text(&self) -> &Bilingual {
        &self.text
    }
}

impl Card {
    /// Its effect is a script's that was written or changed by hand.
    pub fn is_scripted(&self) -> bool {
        self.effect.is_none() && self.recipe.is_none() && !matches!(self.category, Category::Equipment(_))
    }

    pub fn work_as(&mut self, model: &KindInfo) {
        (self.category, self.nature, self.effect) = (model.category, model.nature, Some(model.id.clone()));
        (self.skill, self.range, self.recipe) = (None, None, None);
    }

    pub fn recipe(&self) -> Option<&CardRecipe> {
        self.recipe.as_ref()
    }

    /// Gives it an effect of its own.
    pub fn follow(&mut self, recipe: CardRecipe) {
        (self.category, self.nature, self.effect) = (recipe.category(), Nature::Normal, None);
        (self.skill, self.range, self.recipe) = (None, None, Some(recipe));
    }

    /// A horse starts with the usual skill of one.
    pub fn become_equipment(&mut self, slot: Slot) {
        let horses = [Slot::DefensiveHorse, Slot::OffensiveHorse];
        let own = self.skill.take().filter(|skill| horses.iter().all(|horse| horse.id() != skill));
        self.skill = own.or(horses.contains(&slot).then(|| slot.id().to_owned()));
        (self.category, self.nature, self.effect) = (Category::Equipment(slot), Nature::Normal, None);
        (self.range, self.recipe) = ((slot == Slot::Weapon).then_some(2), None);
    }
}
