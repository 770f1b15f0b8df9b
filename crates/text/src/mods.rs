//! A mod's own words, and what is wrong with one.

use std::collections::BTreeSet;

use taoyuan_sanguosha::modding::{API, ModFault, ModSource, Noun, Remark, Why, Wording};
use taoyuan_sanguosha::{Mode, plain_id, qualified_id};
use taoyuan_words::{Arg, Text, tr};

use crate::{MistakeWords, Narrator};

impl Narrator<'_> {
    /// As [`Text::find`], with what the game's mods say first. Their sentences have `{name}` for an argument.
    pub(crate) fn find(&self, key: &str, args: &[(&str, Arg)]) -> Option<String> {
        let Some(sentence) = self.content.wording(key).and_then(|it| it.get(self.text.language().code()))
        else {
            return self.find_built_in(key, args);
        };
        let mut pieces = sentence.split('{');
        let first = pieces.next().unwrap_or_default().to_owned();
        Some(pieces.fold(first, |done, piece| {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                Some(args.iter().find(|(each, _)| *each == name.trim())?.1.text().into_owned() + rest)
            });
            done + &filled.unwrap_or_else(|| format!("{{{piece}"))
        }))
    }

    /// What the game says of its own things is never said of a mod's that has the same id.
    fn find_built_in(&self, key: &str, args: &[(&str, Arg)]) -> Option<String> {
        let message = key.split('.').next().unwrap_or(key);
        let what = match message.split('-').next() {
            Some("skill" | "ask" | "guide") => Noun::Skill,
            Some("card") => Noun::Card,
            Some("mark") => Noun::Mark,
            Some("pile") => Noun::Pile,
            Some("choice") => Noun::Option,
            _ => Noun::Value,
        };
        let is_a_mods = message.rsplit('-').next().is_some_and(|id| self.content.is_of_a_mod(what, id));
        if is_a_mods { None } else { self.text.find(&key.replace(&qualified_id(""), ""), args) }
    }
}

/// What can be said of Sanguosha with no game at hand.
pub trait SanguoshaWords {
    fn mode(&self, mode: Mode) -> String;

    /// A pack of cards or generals.
    fn pack(&self, id: &str) -> String;

    /// What a mod calls something, or else its id.
    fn wording(&self, wording: &Wording, id: &str) -> String;

    /// Each once.
    fn mod_ids(&self, sources: &[ModSource]) -> String;

    fn mod_fault(&self, fault: &ModFault) -> String;

    fn mod_cause(&self, why: &Why) -> String;
}

impl SanguoshaWords for Text {
    fn mode(&self, mode: Mode) -> String {
        tr!(self, &format!("mode-{}", mode.id()))
    }

    fn pack(&self, id: &str) -> String {
        self.find(&format!("set-{}", plain_id(id)), &[]).unwrap_or_else(|| id.to_owned())
    }

    fn wording(&self, wording: &Wording, id: &str) -> String {
        wording.get(self.language().code()).unwrap_or_else(|| Remark::from(id).to_string())
    }

    fn mod_ids(&self, sources: &[ModSource]) -> String {
        let ids = BTreeSet::from_iter(sources.iter().map(|source| Remark::from(&source.id).to_string()));
        self.list(ids)
    }

    fn mod_fault(&self, fault: &ModFault) -> String {
        let (file, why) = (fault.file.to_string(), self.mod_cause(&fault.why));
        match fault.line {
            Some(line) => tr!(self, "mod-fault-at", file = file, line = line.to_string(), why = why),
            None => tr!(self, "mod-fault-in", file = file, why = why),
        }
    }

    fn mod_cause(&self, why: &Why) -> String {
        let noun = |what: &Noun| tr!(self, &format!("noun-{}", what.id()));
        let plain = |text: &str| Remark::from(text).to_string();
        match why {
            Why::Unknown { what, name, nearest: Some(nearest) } => {
                tr!(
                    self,
                    "mod-misspelt",
                    what = noun(what),
                    name = name.to_string(),
                    nearest = nearest.to_string()
                )
            }
            Why::Unknown { what, name, .. } => {
                tr!(self, "mod-unknown", what = noun(what), name = name.to_string())
            }
            Why::NotAmong { name, known } => {
                tr!(self, "mod-not-among", name = name.to_string(), known = known.to_string())
            }
            Why::Clash { what, id, with } => {
                tr!(self, "mod-clash", what = noun(what), id = plain(id), with = plain(with))
            }
            Why::Api(api) => tr!(self, "mod-api", api = api.to_string(), known = API),
            Why::BadId(id) => tr!(self, "mod-bad-id", id = id.to_string()),
            Why::OutOfBounds { what, least, most } => {
                let bounds = [
                    ("what", value_name(self, what)),
                    ("least", least.to_string()),
                    ("most", grouped(*most)),
                ];
                let bounds = bounds.map(|(name, value)| (name, Arg::from(value)));
                let limit = self.find(&format!("mod-limit-{}", what.to_string().replace(' ', "-")), &bounds);
                limit.unwrap_or_else(|| self.format("mod-out-of-bounds", &bounds))
            }
            Why::Usage(usage) => tr!(self, "mod-usage", usage = usage.to_string()),
            Why::WrongValue { what, found } => {
                tr!(self, "mod-wrong-value", what = value_name(self, what), found = found.to_string())
            }
            Why::NotHere(verb) => tr!(self, "mod-not-here", verb = verb.to_string()),
            Why::WrongEvent(verb) => tr!(self, "mod-wrong-event", verb = verb.to_string()),
            Why::Capture(name) => tr!(self, "mod-capture", name = name.to_string()),
            Why::Hidden => tr!(self, "mod-hidden"),
            Why::Stray => tr!(self, "mod-stray"),
            Why::Operations => tr!(self, "mod-operations"),
            Why::Memory => tr!(self, "mod-memory"),
            Why::Depth => tr!(self, "mod-depth"),
            Why::Endless => tr!(self, "mod-endless"),
            Why::Other(words) => words.message().map_or_else(|| words.to_string(), |it| self.message(&it)),
        }
    }
}

/// A field or a parameter is called what a script calls it.
fn value_name(text: &Text, what: &Remark) -> String {
    let what = what.to_string();
    if what == "the result" { tr!(text, "mod-result") } else { what }
}

/// As the guide writes a limit: 1,000.
fn grouped(number: i64) -> String {
    if number < 1_000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1_000), number % 1_000)
    }
}
