//! Finds what is wrong with a mod's scripts, without running them.

mod entries;
mod places;
mod shapes;

use super::arguments::Argument;
use super::words::history;
use crate::catalogue::chinese;
use crate::mods::{Datum, Entry, Guide, MOST_FAULTS, Mod, Places, Program, Shape, Vocabulary, Word};
use crate::skill::Naming;
use crate::skill::content::Content;
use crate::terms::{Kingdom, ModFault, Noun, Slip, Why, nearest};

/// One mod, in a content that has it.
pub(crate) struct Linter<'a> {
    pub(crate) edition: &'a Mod,
    pub(crate) content: &'a Content,
}

impl Linter<'_> {
    fn naming(&self) -> Naming<'_> {
        Naming { content: self.content, speaker: self.edition.id() }
    }

    /// A parameter's name says what it takes.
    fn check_id(&self, name: &str, text: &str) -> Result<(), Why> {
        let value = &Datum::from(text.to_owned());
        let argument = Argument { content: self.content, speaker: self.edition.id(), name, value };
        let checked = match name {
            "skill" | "skills" => argument.skill().map(drop),
            "name" | "played" => argument.kind().map(drop),
            "mark" => argument.mark().map(drop),
            "pile" => argument.pile().map(drop),
            "options" => argument.option().map(drop),
            "zones" => argument.zones().map(drop),
            "phase" => argument.phase().map(drop),
            "slot" => argument.slot().map(drop),
            "nature" => argument.nature().map(drop),
            "what" => history::sorts(argument).map(drop),
            "until" => argument.until().map(drop),
            _ => Ok(()),
        };
        checked.map_err(|why| self.naming().with_guess(why))
    }

    /// The unknown ids that stand straight in a call. They keep a mod from being loaded.
    pub(crate) fn misspelt(&self, program: &dyn Program) -> Vec<ModFault> {
        let faults = program.calls().iter().flat_map(|call| {
            call.word.parameters.iter().zip(&call.literals).filter_map(|(name, literal)| {
                Some(self.check_id(name, literal.as_ref()?).err()?.in_file(&call.file, call.line))
            })
        });
        let mut faults = Vec::from_iter(faults.take(MOST_FAULTS));
        faults.dedup_by_key(|fault| fault.to_string());
        faults
    }

    /// The id that somebody who wrote this name had in mind.
    fn meant(&self, vocabulary: Vocabulary, text: &str) -> Option<&str> {
        let (naming, content) = (self.naming(), self.content);
        match vocabulary {
            Vocabulary::Any => None,
            Vocabulary::Card => naming.id_named(Noun::Card, text),
            Vocabulary::Effect => Some(&content.effect(content.kind(naming.kind(text).ok()?).effect).name),
            Vocabulary::Skill => naming.id_named(Noun::Skill, text),
            Vocabulary::Cause => naming.id_named(Noun::Card, text).or(naming.id_named(Noun::Skill, text)),
            Vocabulary::Option => naming.id_named(Noun::Option, text),
            Vocabulary::Fixed(_, known) => chinese::value_named(text).filter(|it| known.contains(it)),
        }
    }
}

impl Guide for Linter<'_> {
    fn entries(&self) -> Vec<Entry<'_>> {
        entries::of(&self.edition.manifest)
    }

    fn rule(&self, key: &str) -> Option<&'static [Shape]> {
        entries::rule(key)
    }

    fn result(&self, word: &Word) -> Shape {
        shapes::result(word.name)
    }

    fn parameter(&self, name: &str) -> Shape {
        shapes::parameter(name)
    }

    fn any_field(&self, name: &str) -> Shape {
        shapes::any_field(name)
    }

    fn field(&self, of: Shape, name: &str) -> Result<Shape, Why> {
        Ok(shapes::field(of, name)?)
    }

    fn check_text(&self, vocabulary: Vocabulary, text: &str) -> Result<(), Why> {
        let content = self.content;
        let effect = |kind| &*content.effect(content.kind(kind).effect).name;
        let (noun, known) = match vocabulary {
            Vocabulary::Any => return Ok(()),
            Vocabulary::Card => ("card", content.ids_of(Noun::Card)),
            Vocabulary::Effect => ("effect", content.kinds().map(effect).collect()),
            Vocabulary::Skill => ("skill", content.ids_of(Noun::Skill)),
            Vocabulary::Cause => ("skill", [Noun::Skill, Noun::Card].map(|it| content.ids_of(it)).concat()),
            Vocabulary::Option => ("option", content.ids_of(Noun::Option)),
            Vocabulary::Fixed(noun, known) => (noun, known.to_vec()),
        };
        if known.contains(&text) {
            return Ok(());
        }
        let (noun, written) = (noun.to_owned(), text.to_owned());
        Err(match self.meant(vocabulary, text).or_else(|| nearest(text, &known).copied()) {
            Some(meant) => Slip::NeverWritten { written, meant: meant.to_owned() },
            None if matches!(vocabulary, Vocabulary::Fixed(..)) => {
                Slip::NeverAmong { noun, written, known: known.join(", ") }
            }
            None => Slip::NeverKnown { noun, written },
        }
        .into())
    }

    fn check_argument(&self, name: &str, text: &str) -> Result<(), Why> {
        let value = &Datum::from(text.to_owned());
        let argument = Argument { content: self.content, speaker: self.edition.id(), name, value };
        let among = |known: &[&str]| argument.one_of(&Vec::from_iter(known.iter().map(|&it| (it, ()))));
        match name {
            "kingdom" => among(&Kingdom::MORTAL.map(Kingdom::id)),
            "general" => among(&["main", "deputy"]),
            "category" => among(&["basic", "trick"]),
            _ => self.check_id(name, text),
        }
    }

    fn check_place(&self, word: &Word, first: Option<&str>, places: Places) -> Result<(), Why> {
        places::check(word, first, places)
    }
}

/// Why this property of a seat or a card cannot be assigned to, with the verbs that change it.
pub fn read_only(name: &str) -> Why {
    let verbs = match name {
        "hp" | "lost_hp" | "wounded" => {
            "lose_hp(seat, amount), recover(seat, amount), damage(victim, amount)"
        }
        "max_hp" => "change_max_hp(seat, change)",
        "hand" => "draw(seat, count), discard(by, cards), take(seat, cards)",
        "equipment" | "judgement" => "place_on(seat, card), discard(by, cards)",
        "alive" => "kill(seat)",
        "face_down" => "turn_over(seat)",
        "chained" => "toggle_chain(seat)",
        "kingdom" => "set_kingdom(seat, kingdom)",
        "attack_range" => "modifiers: [Range(\"…\")]",
        "hand_limit" => "modifiers: [HandLimit(\"…\")]",
        "suit" | "colour" | "name" => "modifiers: [Face(\"…\")]",
        _ => return Slip::ReadOnly { name: name.to_owned() }.into(),
    };
    Slip::NeedsVerb { name: name.to_owned(), verbs: verbs.to_owned() }.into()
}
