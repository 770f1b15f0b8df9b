//! `mod.ron`: all that a mod is, but for its scripts' functions.

use std::collections::{BTreeMap, BTreeSet};

use ron::extensions::Extensions;
use serde::Deserialize;

use super::{API, MANIFEST, MAX_BYTES, ModFault, ModSource, Noun, Why, Wording, locate};
use crate::cards::{Defence, Reach, Targeting};
use crate::skill::Consent;
use crate::{Category, Content, Gender, Kingdom, Nature, Purpose, Rank, Suit};

const MAX_NESTING: usize = 32;
const MAX_THINGS: i64 = 1_000;
const MAX_DECK: i64 = 300;
/// Of one skill's triggers, and of a general's skills.
const MAX_PARTS: i64 = 32;
/// In characters.
const MAX_ID: usize = 40;
const MAX_NAME: i64 = 40;
const MAX_TEXT: i64 = 1_000;

/// Those that a skill can have its own sentence for.
const QUESTIONS: &[&str] = &[
    "invoke",
    "select",
    "forfeit",
    "choose",
    "option",
    "take",
    "show",
    "suit",
    "swap",
    "arrange",
    "share",
    "retrial",
    "pindian",
    "use",
    "present",
    "supply",
    "challenge",
    "challenge-on",
    "avatar",
    "kingdom",
];

#[derive(Default, Deserialize)]
#[serde(rename = "Mod", default, deny_unknown_fields)]
pub(crate) struct Manifest {
    api: Option<u32>,
    pub(crate) name: Wording,
    pub(crate) text: Wording,
    pub(crate) generals: Vec<General>,
    pub(crate) skills: Vec<Skill>,
    pub(crate) cards: Vec<Card>,
    pub(crate) deck: Vec<(String, Suit, Vec<Rank>)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct General {
    pub(crate) id: String,
    #[serde(default)]
    pub(crate) name: Wording,
    pub(crate) kingdom: Kingdom,
    pub(crate) gender: Gender,
    pub(crate) hp: i16,
    #[serde(default)]
    pub(crate) skills: Vec<String>,
    /// The lord is always offered it.
    #[serde(default)]
    pub(crate) lord: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Skill {
    pub(crate) id: String,
    pub(crate) name: Wording,
    pub(crate) text: Wording,
    pub(crate) guide: Wording,
    /// Sentences in place of the usual ones, by the question.
    pub(crate) asks: BTreeMap<String, Wording>,
    pub(super) locked: bool,
    pub(super) limited: bool,
    pub(super) awakening: bool,
    pub(super) lord: bool,
    pub(super) unlisted: bool,
    pub(super) purpose: Purpose,
    pub(super) costs_cards: bool,
    pub(super) price: u8,
    pub(super) triggers: Vec<Trigger>,
    pub(super) action: Option<Action>,
    pub(super) conversions: Vec<Conversion>,
    pub(super) supply: Option<Supply>,
    pub(super) claim: Option<String>,
    pub(super) modifiers: Vec<Modifier>,
    pub(super) when_lost: Option<String>,
    pub(super) companions: Vec<String>,
    pub(super) avatars: bool,
    pub(crate) marks: Vec<Mark>,
    pub(crate) piles: Vec<Pile>,
    pub(crate) options: Vec<Alternative>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Trigger {
    pub(super) on: String,
    pub(super) run: String,
    pub(super) when: Option<String>,
    pub(super) consent: Option<Consent>,
    #[serde(default)]
    pub(super) anyone: bool,
    #[serde(default)]
    pub(super) priority: i8,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Action {
    pub(super) run: String,
    pub(super) when: Option<String>,
    pub(super) once_per_phase: bool,
    pub(super) for_others: Option<Kingdom>,
    pub(super) cards: Option<u8>,
    pub(super) most_cards: Option<u8>,
    pub(super) from: Option<String>,
    pub(super) which: Option<String>,
    pub(super) targets: Option<u8>,
    pub(super) most_targets: Option<u8>,
    pub(super) allow_self: bool,
    pub(super) who: Option<String>,
    pub(super) whole: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Conversion {
    pub(super) makes: String,
    pub(super) from: Option<String>,
    pub(super) pile: Option<String>,
    pub(super) which: Option<String>,
    pub(super) when: Option<String>,
    pub(super) cards: Option<u8>,
    pub(super) how_many: Option<String>,
    pub(super) one_suit: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Supply {
    pub(super) makes: String,
    pub(super) run: String,
    pub(super) when: Option<String>,
}

#[derive(Deserialize)]
pub(super) enum Modifier {
    DistanceToOthers(String),
    DistanceFromOthers(String),
    HandLimit(String),
    ExtraUses(String),
    ExtraTargets(String),
    ExtraReach(String),
    Untargetable(String),
    Forbids(String),
    Face(String),
    Unarmored,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Mark {
    pub(crate) id: String,
    name: Wording,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Pile {
    pub(crate) id: String,
    name: Wording,
    pub(crate) face_down: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Alternative {
    pub(crate) id: String,
    name: Wording,
    pub(crate) purpose: Purpose,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub(crate) id: String,
    #[serde(default)]
    pub(crate) name: Wording,
    #[serde(default)]
    pub(crate) text: Wording,
    pub(crate) category: Category,
    /// A card whose effect it shares.
    pub(crate) effect: Option<String>,
    pub(crate) rules: Option<CardRules>,
    pub(crate) skill: Option<String>,
    pub(crate) range: Option<u8>,
    #[serde(default)]
    pub(crate) nature: Nature,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CardRules {
    pub(super) run: String,
    pub(super) targets: Targeting,
    #[serde(default)]
    pub(super) purpose: Purpose,
    pub(super) reach: Option<Reach>,
    pub(super) limit: Option<u8>,
    pub(super) defence: Option<Defence>,
    #[serde(default)]
    pub(super) recasts: bool,
    #[serde(default)]
    pub(super) once_a_turn: bool,
    pub(super) who: Option<String>,
    pub(super) prepare: Option<String>,
    pub(super) when_offset: Option<String>,
}

/// What is wrong, in the terms of a mod.
pub(super) fn explain(error: ron::Error) -> Why {
    match error {
        ron::Error::NoSuchEnumVariant { expected, found, .. } => Why::unknown(Noun::Value, &found, expected),
        ron::Error::NoSuchStructField { expected, found, .. } => Why::unknown(Noun::Field, &found, expected),
        ron::Error::ExpectedNamedStructLike("Wording") => Why::Usage("(zh: \"…\", en: \"…\")".into()),
        ron::Error::ExceededRecursionLimit => {
            Why::Other(format!("it is nested deeper than {MAX_NESTING}").into())
        }
        error => Why::Other(error.to_string().into()),
    }
}

impl Manifest {
    pub(super) fn parse(source: &ModSource) -> Result<Self, ModFault> {
        let whole = |why: Why| why.in_file(MANIFEST, None);
        Why::unless_within("KiB", source.size().div_ceil(1 << 10) as i64, 1, MAX_BYTES as i64 >> 10)
            .map_err(whole)?;
        let id = &source.id;
        if id.is_empty() || id.len() > 255 || id.contains(char::is_control) {
            return Err(whole(Why::BadId(id.into())));
        }
        if id == "all" || Content::packs().any(|pack| pack == id) {
            return Err(whole(Why::Clash { what: Noun::Pack, id: id.clone(), with: "Taoyuan".to_owned() }));
        }
        // A newer mod is likely not to parse, and should be refused for the right reason.
        let text = &source.manifest.replace(['\u{a0}', '\u{3000}'], " ");
        let stated = text.lines().enumerate().find_map(|(at, line)| {
            let digits = line.split("//").next()?.split_once("api:")?.1.split([',', ')']).next()?;
            Some((at + 1, digits.trim().parse::<u32>().ok()?))
        });
        if let Some((line, api)) = stated.filter(|&(_, api)| api != API) {
            return Err(Why::Api(api).in_file(MANIFEST, Some(line)));
        }
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .with_recursion_limit(MAX_NESTING);
        let manifest: Self = options.from_str(text).map_err(|error| {
            let line = error.span.end.line;
            let why =
                explain(error.code).or_punctuation(text.lines().nth(line.saturating_sub(1)).unwrap_or(""));
            why.in_file(MANIFEST, Some(line))
        })?;
        match manifest.api {
            Some(API) => manifest.check().map(|()| manifest).map_err(|(id, why)| locate(source, &id, why)),
            Some(api) => Err(whole(Why::Api(api))),
            None => Err(whole(Why::Usage(format!("Mod(api: {API}, …)").into()))),
        }
    }

    pub(crate) fn things(&self) -> impl Iterator<Item = (Noun, &str, &Wording)> {
        let skills = self.skills.iter().flat_map(|skill| {
            let marks = skill.marks.iter().map(|it| (Noun::Mark, &*it.id, &it.name));
            let piles = skill.piles.iter().map(|it| (Noun::Pile, &*it.id, &it.name));
            let options = skill.options.iter().map(|it| (Noun::Option, &*it.id, &it.name));
            [(Noun::Skill, &*skill.id, &skill.name)].into_iter().chain(marks).chain(piles).chain(options)
        });
        let generals = self.generals.iter().map(|it| (Noun::General, &*it.id, &it.name));
        generals.chain(self.cards.iter().map(|it| (Noun::Card, &*it.id, &it.name))).chain(skills)
    }

    /// Holds it to the limits. An error comes with the id that it is about.
    fn check(&self) -> Result<(), (String, Why)> {
        let within = |id: &str, what, value: i64, least, most| {
            Why::unless_within(what, value, least, most).map_err(|why| (id.to_owned(), why))
        };
        let deck = self.deck.iter().map(|(.., ranks)| ranks.len() as i64).sum();
        within("", "deck", deck, 0, MAX_DECK)?;
        within("", "ids", self.things().count() as i64, 0, MAX_THINGS)?;
        within("", "name", self.name.length(), 0, MAX_NAME)?;
        within("", "text", self.text.length(), 0, MAX_TEXT)?;

        let mut seen = BTreeSet::new();
        for (what, id, name) in self.things() {
            let plain = id.chars().all(|c| c == '_' || c.is_alphanumeric() && !c.is_uppercase());
            if !plain || !(1..=MAX_ID).contains(&id.chars().count()) {
                return Err((id.to_owned(), Why::BadId(id.into())));
            }
            if !seen.insert((what, id)) {
                return Err((
                    id.to_owned(),
                    Why::Clash { what, id: id.to_owned(), with: MANIFEST.to_owned() },
                ));
            }
            within(id, "name", name.length(), 0, MAX_NAME)?;
        }
        for General { id, hp, skills, .. } in &self.generals {
            within(id, "hp", (*hp).into(), 1, 20)?;
            within(id, "skills", skills.len() as i64, 0, MAX_PARTS)?;
        }
        for skill in &self.skills {
            if let Some(question) = skill.asks.keys().find(|question| !QUESTIONS.contains(&question.as_str()))
            {
                return Err((question.clone(), Why::unknown(Noun::Value, question, QUESTIONS)));
            }
            let unnamed = [
                (skill.action.iter().any(|it| it.run.is_empty()), "action: (run: \"…\")"),
                (skill.conversions.iter().any(|it| it.makes.is_empty()), "conversions: [(makes: \"…\")]"),
            ];
            if let Some((_, usage)) = unnamed.into_iter().find(|&(lacking, _)| lacking) {
                return Err((skill.id.clone(), Why::Usage(usage.into())));
            }
            let texts = skill.asks.values().chain([&skill.text, &skill.guide]);
            within(&skill.id, "text", texts.map(Wording::length).max().unwrap_or(0), 0, MAX_TEXT)?;
            let parts =
                [skill.triggers.len(), skill.conversions.len(), skill.modifiers.len(), skill.asks.len()];
            within(&skill.id, "triggers", parts.into_iter().max().unwrap_or(0) as i64, 0, MAX_PARTS)?;
        }
        self.cards.iter().try_for_each(|card| within(&card.id, "text", card.text.length(), 0, MAX_TEXT))
    }
}
