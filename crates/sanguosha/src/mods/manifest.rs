//! `mod.ron`: all that a mod is, but for its scripts' functions.

use std::collections::{BTreeMap, BTreeSet};

use ron::extensions::Extensions;
use serde::Deserialize;
use taoyuan_game::plain_punctuation;

use super::locating::locate;
use super::purposes::WrittenPurpose;
use super::source::{API, MANIFEST, MAX_BYTES, ModSource};
use super::topics::topic_called;
use crate::catalogue::{CLASSIC, plain_id};
use crate::state::Span;
use crate::terms::{
    Category, Consent, Defence, Gender, Kingdom, ModFault, Nature, Noun, Rank, Reach, Suit, Targeting, Why,
    Wording,
};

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
/// Those of them that a script can give a topic.
const WITH_TOPICS: &[&str] = &["invoke", "select", "forfeit"];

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
    /// 称号, which only the general's card shows.
    #[serde(default)]
    pub(crate) title: Wording,
    /// The general of whom it is a version.
    pub(crate) person: Option<String>,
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
    /// Sentences in place of the usual ones, by the question, or by that and a topic: `select.give`.
    pub(crate) asks: BTreeMap<String, Wording>,
    pub(crate) locked: bool,
    pub(crate) limited: bool,
    pub(crate) awakening: bool,
    pub(crate) lord: bool,
    pub(crate) unlisted: bool,
    pub(crate) adds_up: bool,
    pub(crate) purpose: WrittenPurpose,
    pub(crate) costs_cards: bool,
    pub(crate) price: u8,
    pub(crate) forecast: Option<String>,
    pub(crate) triggers: Vec<Trigger>,
    pub(crate) action: Option<Action>,
    pub(crate) conversions: Vec<Conversion>,
    pub(crate) supply: Option<Supply>,
    pub(crate) claim: Option<String>,
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) when_lost: Option<String>,
    pub(crate) companions: Vec<String>,
    pub(crate) avatars: bool,
    pub(crate) marks: Vec<Mark>,
    pub(crate) piles: Vec<Pile>,
    pub(crate) options: Vec<Alternative>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trigger {
    pub(crate) on: String,
    pub(crate) run: String,
    pub(crate) when: Option<String>,
    pub(crate) consent: Option<Consent>,
    #[serde(default)]
    pub(crate) anyone: bool,
    #[serde(default)]
    pub(crate) priority: i8,
    pub(crate) once_per: Option<Span>,
    #[serde(default)]
    pub(crate) even_if_silenced: bool,
    pub(crate) purpose: Option<WrittenPurpose>,
    pub(crate) topic: Option<String>,
    pub(crate) price: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Action {
    pub(crate) run: String,
    pub(crate) when: Option<String>,
    pub(crate) once_per_phase: bool,
    pub(crate) for_others: Option<Kingdom>,
    pub(crate) cards: Option<u8>,
    pub(crate) most_cards: Option<u8>,
    pub(crate) from: Option<String>,
    pub(crate) which: Option<String>,
    pub(crate) targets: Option<u8>,
    pub(crate) most_targets: Option<u8>,
    pub(crate) allow_self: bool,
    pub(crate) who: Option<String>,
    pub(crate) whole: Option<String>,
    pub(crate) repeats_with: Option<u8>,
    pub(crate) bearing: Option<String>,
    pub(crate) to_be: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Conversion {
    pub(crate) makes: String,
    pub(crate) names: Option<String>,
    pub(crate) whole_hand: bool,
    pub(crate) from: Option<String>,
    pub(crate) pile: Option<String>,
    pub(crate) which: Option<String>,
    pub(crate) when: Option<String>,
    pub(crate) cards: Option<u8>,
    pub(crate) how_many: Option<String>,
    pub(crate) one_suit: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Supply {
    #[serde(default)]
    pub(crate) makes: String,
    pub(crate) names: Option<String>,
    pub(crate) run: String,
    pub(crate) when: Option<String>,
    pub(crate) cost: Option<Cost>,
    #[serde(default)]
    pub(crate) only_used: bool,
    #[serde(default)]
    pub(crate) for_others: bool,
    pub(crate) who: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cost {
    pub(crate) cards: u8,
    pub(crate) from: Option<String>,
    pub(crate) which: Option<String>,
    pub(crate) to_be: Option<String>,
}

#[derive(Deserialize)]
pub(crate) enum Modifier {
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
    Silenced,
    Range(String),
    InRange(String),
    HandBase(String),
    Uncounted(String),
    UnlimitedOn(String),
    Restrains(String),
    Bans(String),
    Guards(String),
    Disarms(String),
    Grants(String, String),
    RangeOf(String),
    Veils(String),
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
    pub(crate) purpose: WrittenPurpose,
    pub(crate) forecast: Option<String>,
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
    pub(crate) run: String,
    pub(crate) targets: Targeting,
    #[serde(default)]
    pub(crate) purpose: WrittenPurpose,
    pub(crate) reach: Option<Reach>,
    pub(crate) limit: Option<u8>,
    pub(crate) defence: Option<Defence>,
    #[serde(default)]
    pub(crate) recasts: bool,
    #[serde(default)]
    pub(crate) once_a_turn: bool,
    pub(crate) who: Option<String>,
    pub(crate) prepare: Option<String>,
    pub(crate) when_offset: Option<String>,
}

fn check_ask(key: &str) -> Result<(), Why> {
    match key.split_once('.') {
        None if QUESTIONS.contains(&key) => Ok(()),
        None => Err(Why::unknown(Noun::Value, key, QUESTIONS)),
        Some((question, topic)) if WITH_TOPICS.contains(&question) => topic_called(topic).map(drop),
        Some((question, _)) => Err(Why::unknown(Noun::Value, question, WITH_TOPICS)),
    }
}

/// What is wrong, in the terms of a mod.
pub(crate) fn explain(error: ron::Error) -> Why {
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
    pub(crate) fn parse(source: &ModSource) -> Result<Self, ModFault> {
        let whole = |why: Why| why.in_file(MANIFEST, None);
        Why::unless_within("KiB", source.size().div_ceil(1 << 10) as i64, 1, MAX_BYTES as i64 >> 10)
            .map_err(whole)?;
        let id = &source.id;
        if id.is_empty() || id.len() > 255 || id.contains(char::is_control) {
            return Err(whole(Why::BadId(id.into())));
        }
        // A mod may be older than any other pack.
        if id == "all" || CLASSIC.contains(&id.as_str()) || plain_id(id) != id {
            return Err(whole(Why::Clash { what: Noun::Pack, id: id.clone(), with: "Taoyuan".to_owned() }));
        }
        // A newer mod is likely not to parse, and should be refused for the right reason.
        let text = &plain_punctuation(&source.manifest);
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
        let mut manifest: Self = options
            .from_str(text)
            .map_err(|error| explain(error.code).in_file(MANIFEST, Some(error.span.end.line)))?;
        for skill in manifest.skills.iter_mut().filter(|skill| skill.adds_up) {
            skill.marks.push(Mark { id: skill.id.clone(), name: skill.name.clone() });
        }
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
        for General { id, title, hp, skills, .. } in &self.generals {
            within(id, "title", title.length(), 0, MAX_NAME)?;
            within(id, "hp", (*hp).into(), 1, 20)?;
            within(id, "skills", skills.len() as i64, 0, MAX_PARTS)?;
        }
        for skill in &self.skills {
            skill.asks.keys().try_for_each(|key| check_ask(key).map_err(|why| (key.clone(), why)))?;
            let is_special = |it: &Conversion| it.whole_hand || it.names.is_some();
            let misshapen = [
                (skill.action.iter().any(|it| it.run.is_empty()), "action: (run: \"…\")"),
                (
                    skill.conversions.iter().any(|it| it.makes.is_empty() == it.names.is_none()),
                    "conversions: [(makes: \"…\")] or [(names: \"…\")]",
                ),
                (
                    skill.conversions.len() > 1 && skill.conversions.iter().any(is_special),
                    "conversions: [(…)], with no second one beside names or whole_hand",
                ),
                (
                    skill.conversions.iter().any(|it| {
                        it.whole_hand
                            && (it.cards.is_some()
                                || [&it.from, &it.pile, &it.how_many].into_iter().any(Option::is_some))
                    }),
                    "(whole_hand: true), without from, pile, cards or how_many",
                ),
                (
                    skill.supply.iter().any(|it| it.makes.is_empty() == it.names.is_none()),
                    "supply: (makes: \"…\") or (names: \"…\")",
                ),
                (
                    skill.action.is_some() && skill.supply.iter().any(|it| it.for_others),
                    "supply: (for_others: true), in a skill with no action",
                ),
            ];
            if let Some((_, usage)) = misshapen.into_iter().find(|&(is_so, _)| is_so) {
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
