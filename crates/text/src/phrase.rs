//! Text that knows which of its parts name a player or a card.

use std::ops::Range;

use taoyuan_game::Seat;
use taoyuan_sanguosha::Suit;
use taoyuan_words::{Arg, Text, tr};

/// The first of the private-use characters that stand for a message's arguments while it is formatted.
const FIRST_MARK: u32 = 0xe000;

/// What a part of a line names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Seat(Seat),
    /// One card, with its suit sign and rank. It has no suit if only its name is given.
    Card(Option<Suit>),
}

#[derive(Default)]
pub(crate) struct Phrase {
    pub(crate) text: String,
    pub(crate) spans: Vec<(Range<usize>, Span)>,
}

/// An argument of a message. Numbers stay numbers, so that a message can choose a plural by one.
pub(crate) enum Filling {
    Phrase(Phrase),
    Number(i32),
}

/// As `tr!`, but it gives a [`Phrase`], and takes them as arguments.
macro_rules! phrase {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::phrase::Phrase::of_message(
            $text,
            $key,
            &[$((stringify!($name), $crate::phrase::Filling::from($value))),*],
        )
    };
}
pub(crate) use phrase;

impl Phrase {
    pub(crate) fn naming(span: Span, text: String) -> Self {
        Self { spans: vec![(0..text.len(), span)], text }
    }

    pub(crate) fn list(text: &Text, items: impl IntoIterator<Item = Self>) -> Self {
        let (mut list, separator) = (Self::default(), tr!(text, "list-separator"));
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                list.text += &separator;
            }
            list.push(&item);
        }
        list
    }

    /// Only the message itself is read for marks, so nothing that a mod or a player wrote can pass for one.
    pub(crate) fn of_message(text: &Text, key: &str, fillings: &[(&str, Filling)]) -> Self {
        let marks = (FIRST_MARK..).filter_map(char::from_u32);
        let args = fillings.iter().zip(marks).map(|((name, filling), mark)| match *filling {
            Filling::Phrase(_) => (*name, Arg::from(mark.to_string())),
            Filling::Number(number) => (*name, Arg::from(number)),
        });
        let mut whole = Self::default();
        for character in text.format(key, &Vec::from_iter(args)).chars() {
            match u32::from(character).checked_sub(FIRST_MARK).and_then(|at| fillings.get(at as usize)) {
                Some((_, Filling::Phrase(phrase))) => whole.push(phrase),
                _ => whole.text.push(character),
            }
        }
        whole
    }

    fn push(&mut self, other: &Self) {
        let start = self.text.len();
        self.spans.extend(other.spans.iter().map(|(at, span)| (start + at.start..start + at.end, *span)));
        self.text += &other.text;
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self { text, spans: Vec::new() }
    }
}

impl From<Phrase> for Filling {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<String> for Filling {
    fn from(text: String) -> Self {
        Self::Phrase(text.into())
    }
}

impl From<i16> for Filling {
    fn from(number: i16) -> Self {
        Self::Number(number.into())
    }
}

impl From<u16> for Filling {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

#[cfg(test)]
mod tests {
    use taoyuan_words::Language;

    use super::*;

    #[test]
    fn a_name_that_holds_marks_is_only_a_name() {
        let (seat, name) = (Span::Seat(Seat::FIRST), "\u{e001}关\u{e000}");
        let line = phrase!(
            &Text::new(Language::English),
            "log-used",
            who = Phrase::naming(seat, name.to_owned()),
            card = Phrase::naming(Span::Card(None), "Slash".to_owned())
        );
        assert_eq!(line.text, format!("{name} uses Slash"));
        assert_eq!(line.spans, [(0..9, seat), (15..20, Span::Card(None))]);
    }
}
