//! `mod.ron`: all that a mod is, but for its scripts' functions.

use std::collections::{BTreeMap, BTreeSet};

use ron::extensions::Extensions;
use serde::Deserialize;
use taoyuan_game::{Flaw, plain_punctuation, read_ron};

use super::locating::{Thing, locate, locate_within};
use super::purposes::WrittenPurpose;
use super::source::{API, MANIFEST, MAX_BYTES, ModSource};
use super::topics::topic_called;
use crate::catalogue::{CLASSIC, chinese, plain_id};
use crate::state::Span;
use crate::terms::{
    Category, Consent, Defence, Gender, Kingdom, ModFault, Nature, Noun, Purpose, Rank, Reach, Slip, Suit,
    Targeting, Why, Wording,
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

/// Says more where a manifest's terms allow it. A value's Chinese name, such as 蜀, is answered with the value.
fn explain(flaw: Flaw) -> Why {
    let meant = |name: &str, known: &str| {
        let value = chinese::value_named(name)?.replace('_', "");
        known.split(", ").find(|it| it.eq_ignore_ascii_case(&value)).map(str::to_owned)
    };
    match flaw {
        Flaw::NotAmong { noun, name, known } if let Some(meant) = meant(&name, &known) => {
            Flaw::Misspelt { noun, name, meant }.into()
        }
        Flaw::Count { field } if field == "purpose" => {
            Why::OutOfBounds { what: "clauses".into(), least: 1, most: Purpose::MOST_CLAUSES as i64 }
        }
        flaw => flaw.into(),
    }
}

impl Manifest {
    pub(crate) fn parse(source: &ModSource) -> Result<Self, ModFault> {
        let whole = |why: Why| why.in_file(MANIFEST, None);
        Why::unless_within("KiB", source.size().div_ceil(1 << 10) as i64, 0, MAX_BYTES as i64 >> 10)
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
        let mut manifest: Self = read_ron(&source.manifest, &options)
            .map_err(|error| explain(error.flaw).in_file(MANIFEST, Some(error.line)))?;
        for skill in manifest.skills.iter_mut().filter(|skill| skill.adds_up) {
            skill.marks.push(Mark { id: skill.id.clone(), name: skill.name.clone() });
        }
        match manifest.api {
            Some(API) => manifest.check(source).map(|()| manifest),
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

    /// Holds it to the limits.
    fn check(&self, source: &ModSource) -> Result<(), ModFault> {
        let within = |thing: Option<Thing>, field, value: i64, least, most| {
            Why::unless_within(field, value, least, most)
                .map_err(|why| locate_within(source, thing, field, why))
        };
        let deck = self.deck.iter().map(|(.., ranks)| ranks.len() as i64).sum();
        within(None, "deck", deck, 0, MAX_DECK)?;
        within(None, "ids", self.things().count() as i64, 0, MAX_THINGS)?;
        within(None, "name", self.name.length(), 0, MAX_NAME)?;
        within(None, "text", self.text.length(), 0, MAX_TEXT)?;

        let mut seen = BTreeSet::new();
        for (what, id, name) in self.things() {
            let plain = id.chars().all(|c| c == '_' || c.is_alphanumeric() && !c.is_uppercase());
            if !plain || !(1..=MAX_ID).contains(&id.chars().count()) {
                return Err(locate(source, (what, id), Why::BadId(id.into())));
            }
            if !seen.insert((what, id)) {
                let why = Why::Clash { what, id: id.to_owned(), with: MANIFEST.to_owned() };
                return Err(locate(source, (what, id), why));
            }
            within(Some((what, id)), "name", name.length(), 0, MAX_NAME)?;
        }
        for General { id, title, hp, skills, .. } in &self.generals {
            let id = Some((Noun::General, &**id));
            within(id, "title", title.length(), 0, MAX_NAME)?;
            within(id, "hp", (*hp).into(), 1, 20)?;
            within(id, "skills", skills.len() as i64, 0, MAX_PARTS)?;
        }
        for skill in &self.skills {
            let thing = Some((Noun::Skill, &*skill.id));
            for (key, ask) in &skill.asks {
                let checked = check_ask(key).and(Why::unless_within("text", ask.length(), 0, MAX_TEXT));
                checked.map_err(|why| locate_within(source, thing, key, why))?;
            }
            if let Some((field, why)) = skill.misshapen() {
                return Err(locate_within(source, thing, field, why));
            }
            within(thing, "text", skill.text.length(), 0, MAX_TEXT)?;
            within(thing, "guide", skill.guide.length(), 0, MAX_TEXT)?;
            within(thing, "triggers", skill.triggers.len() as i64, 0, MAX_PARTS)?;
            within(thing, "conversions", skill.conversions.len() as i64, 0, MAX_PARTS)?;
            within(thing, "modifiers", skill.modifiers.len() as i64, 0, MAX_PARTS)?;
            within(thing, "asks", skill.asks.len() as i64, 0, MAX_PARTS)?;
        }
        let mut cards = self.cards.iter();
        cards.try_for_each(|card| {
            within(Some((Noun::Card, &card.id)), "text", card.text.length(), 0, MAX_TEXT)
        })
    }
}

impl Skill {
    /// The first of its fields that cannot work as it is written.
    fn misshapen(&self) -> Option<(&'static str, Why)> {
        let either =
            || Slip::Either { one: "(makes: \"…\")".to_owned(), other: "(names: \"…\")".to_owned() };
        let any_conversion = |is_so: fn(&Conversion) -> bool| self.conversions.iter().any(is_so);
        let takes_too_much = |it: &Conversion| {
            it.whole_hand
                && (it.cards.is_some() || [&it.from, &it.pile, &it.how_many].into_iter().any(Option::is_some))
        };
        Some(if self.action.iter().any(|it| it.run.is_empty()) {
            ("action", Why::Usage("action: (run: \"…\")".into()))
        } else if any_conversion(|it| it.makes.is_empty() == it.names.is_none()) {
            ("conversions", either().into())
        } else if self.conversions.len() > 1 && any_conversion(|it| it.whole_hand || it.names.is_some()) {
            ("conversions", Slip::LoneConversion.into())
        } else if any_conversion(takes_too_much) {
            ("whole_hand", Slip::WholeHand.into())
        } else if self.supply.iter().any(|it| it.makes.is_empty() == it.names.is_none()) {
            ("supply", either().into())
        } else if self.action.is_some() && self.supply.iter().any(|it| it.for_others) {
            ("supply", Slip::SupplyAndAction.into())
        } else {
            return None;
        })
    }
}
