//! A RON file that is edited in place. `ron` says where each value is, and all that lies around the one that is
//! changed stays as it was written: comments, layout, punctuation and fields that the workshop knows nothing of.

use std::fmt;
use std::ops::Range;

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};
use taoyuan_game::plain_punctuation;

const INDENT: &str = "    ";

/// A way into a value: a struct's field or a map's key, or a place in a list or a tuple.
#[derive(Clone, Copy)]
pub(crate) enum Step<'a> {
    Field(&'a str),
    Item(usize),
}

/// Its methods give `None` where the path leads nowhere.
pub(crate) struct Document {
    text: String,
    /// The same, character for character, with the punctuation that `ron` reads. Offsets are in this.
    plain: String,
}

struct Entry {
    key: Option<String>,
    value: Range<usize>,
    /// With the spaces and comments around it. A comma or a closing bracket comes next.
    padded: Range<usize>,
}

struct Entries<'a>(Vec<(Option<String>, &'a RawValue)>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("something in brackets")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.push((None, item));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = fields.next_entry()? {
            self.0.push((Some(key), value));
        }
        Ok(self)
    }
}

pub(crate) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// A string as RON.
pub(crate) fn quoted(text: &str) -> String {
    ron::to_string(text).unwrap_or_default()
}

/// `ron` finds no end to a comment on a last line that has none.
fn plain(text: &str) -> String {
    plain_punctuation(text) + "\n"
}

impl Document {
    pub(crate) fn new(text: String) -> Self {
        Self { plain: plain(&text), text }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn read<T: DeserializeOwned>(&self, path: &[Step]) -> Option<T> {
        options().from_str(self.raw(path)?).ok()
    }

    pub(crate) fn raw(&self, path: &[Step]) -> Option<&str> {
        self.plain.get(self.find(path)?)
    }

    pub(crate) fn keys(&self, path: &[Step]) -> Vec<String> {
        let entries = self.find(path).and_then(|span| self.entries(span)).unwrap_or_default();
        entries.into_iter().filter_map(|entry| entry.key).collect()
    }

    /// Sets a field, or with no value takes it out.
    pub(crate) fn set(&mut self, path: &[Step], field: &str, value: Option<&str>) -> Option<()> {
        let span = self.find(path)?;
        let entries = self.entries(span.clone())?;
        let name = if self.plain[span.clone()].starts_with('{') { quoted(field) } else { field.to_owned() };
        match (entries.iter().find(|entry| entry.key.as_deref() == Some(field)), value) {
            (Some(entry), Some(value)) => self.replace(entry.value.clone(), value),
            (Some(entry), None) => self.take_out(self.plain[..entry.padded.start].rfind(&name)?, entry),
            (None, Some(value)) => self.append(span, entries.last(), &format!("{name}: {value}"))?,
            (None, None) => {}
        }
        Some(())
    }

    /// Gives a field this value if it has none.
    pub(crate) fn ensure(&mut self, path: &[Step], field: &str, value: &str) -> Option<()> {
        let is_there = self.keys(path).iter().any(|key| key == field);
        if is_there { Some(()) } else { self.set(path, field, Some(value)) }
    }

    pub(crate) fn push(&mut self, path: &[Step], value: &str) -> Option<()> {
        let span = self.find(path)?;
        let entries = self.entries(span.clone())?;
        self.append(span, entries.last(), value)
    }

    pub(crate) fn remove(&mut self, path: &[Step], place: usize) -> Option<()> {
        let entry = self.entries(self.find(path)?)?.into_iter().nth(place)?;
        self.take_out(entry.value.start, &entry);
        Some(())
    }

    /// Where a part of `plain` lies in it.
    fn span(&self, part: &RawValue) -> Range<usize> {
        let start = part.get_ron().as_ptr().addr() - self.plain.as_ptr().addr();
        start..start + part.get_ron().len()
    }

    fn entries(&self, span: Range<usize>) -> Option<Vec<Entry>> {
        let Entries(entries) = ron::from_str(&self.plain[span]).ok()?;
        let entry =
            |(key, raw): (_, &RawValue)| Entry { key, value: self.span(raw.trim()), padded: self.span(raw) };
        Some(entries.into_iter().map(entry).collect())
    }

    fn find(&self, path: &[Step]) -> Option<Range<usize>> {
        let whole = self.span(ron::from_str::<&RawValue>(&self.plain).ok()?.trim());
        path.iter().try_fold(whole, |span, step| {
            let mut entries = self.entries(span)?.into_iter();
            let entry = match *step {
                Step::Field(name) => entries.find(|entry| entry.key.as_deref() == Some(name)),
                Step::Item(place) => entries.nth(place),
            };
            Some(entry?.value)
        })
    }

    fn line_around(&self, at: usize) -> Range<usize> {
        let start = self.plain[..at].rfind('\n').map_or(0, |it| it + 1);
        start..self.plain[at..].find('\n').map_or(self.plain.len(), |it| at + it)
    }

    /// Further lines of `new` are indented as the one in which it begins.
    fn replace(&mut self, span: Range<usize>, new: &str) {
        let line = &self.plain[self.line_around(span.start)];
        let new = new.replace('\n', &format!("\n{}", &line[..line.len() - line.trim_start().len()]));
        let [start, end] = [span.start, span.end].map(|at| {
            let characters = self.plain[..at].chars().count();
            self.text.char_indices().nth(characters).map_or(self.text.len(), |(at, _)| at)
        });
        self.text.replace_range(start..end, &new);
        self.plain = plain(&self.text);
    }

    fn append(&mut self, within: Range<usize>, last: Option<&Entry>, new: &str) -> Option<()> {
        let on_a_line = |new: &str| format!("\n{INDENT}{},", new.replace('\n', &format!("\n{INDENT}")));
        let Some(last) = last else {
            let at = within.start + self.plain[within].find(['(', '[', '{'])? + 1;
            let is_short = !new.contains(['(', '\n']);
            self.replace(at..at, &if is_short { new.to_owned() } else { on_a_line(new) + "\n" });
            return Some(());
        };
        if !self.plain[last.padded.end..].starts_with(',') {
            self.replace(last.value.end..last.value.end, &format!(", {new}"));
            return Some(());
        }
        let (comma, line_end) = (last.padded.end + 1, self.line_around(last.padded.end).end);
        let rest = self.plain[comma..line_end].trim();
        if rest.is_empty() || rest.starts_with("//") {
            self.replace(line_end..line_end, &format!("\n{new},"));
        } else {
            self.replace(comma..comma, &format!(" {new},"));
        }
        Some(())
    }

    /// The comments around it stay.
    fn take_out(&mut self, start: usize, entry: &Entry) {
        let (comma, mut end) = (entry.padded.end, entry.value.end);
        if self.plain[comma..].starts_with(',') {
            self.replace(comma..comma + 1, "");
        }
        end += self.plain[end..].len() - self.plain[end..].trim_start_matches(' ').len();
        let (line_start, is_last) = (self.line_around(start).start, self.plain[end..].starts_with('\n'));
        let is_alone = is_last && self.plain[line_start..start].trim().is_empty();
        self.replace(if is_alone { line_start..end + 1 } else { start..end }, "");
    }
}
