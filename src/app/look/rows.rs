//! Where a line of text is broken into rows. egui would break Chinese anywhere, and knows nothing of names.

use std::ops::Range;

use taoyuan_art::is_chinese;
use taoyuan_text::{Line, Span};

/// No row starts with one of these.
const CLOSING: &str = "，。、：；！？）】》」』”’…·,.:;!?)]%";
/// No row ends with one of these.
const OPENING: &str = "（【《「『“‘([";

/// How freely text may be broken. Each is tried only on what the one before leaves too wide for a row.
#[derive(Clone, Copy)]
enum Freedom {
    AroundNames,
    BetweenWords,
    BetweenLetters,
    Anywhere,
}

impl Freedom {
    fn greater(self) -> Option<Self> {
        match self {
            Self::AroundNames => Some(Self::BetweenWords),
            Self::BetweenWords => Some(Self::BetweenLetters),
            Self::BetweenLetters => Some(Self::Anywhere),
            Self::Anywhere => None,
        }
    }

    /// Whether a row may start at this byte.
    fn allows(self, line: &Line, at: usize) -> bool {
        let (before, after) = line.text.split_at(at);
        let Some((last, next)) = before.chars().next_back().zip(after.chars().next()) else { return false };
        let name = line.spans.iter().find(|(range, _)| range.start < at && at < range.end);
        let parts_pips = name.is_some_and(|(range, span)| {
            pips(line, range, *span).is_some_and(|pips| at >= line.text[..pips].trim_end().len())
        });
        let strands = next.is_whitespace()
            || CLOSING.contains(next)
            || before.trim_end().ends_with(|last| OPENING.contains(last));
        let is_gap = last.is_whitespace() || is_chinese(&String::from_iter([last, next]));
        match self {
            Self::AroundNames => is_gap && !strands && name.is_none(),
            Self::BetweenWords => is_gap && !strands && !parts_pips,
            Self::BetweenLetters => !strands && !parts_pips,
            Self::Anywhere => true,
        }
    }
}

/// The byte at which a card's suit and rank start.
fn pips(line: &Line, range: &Range<usize>, span: Span) -> Option<usize> {
    let Span::Card(Some(suit)) = span else { return None };
    Some(range.start + line.text.get(range.clone())?.rfind(suit.symbol())?)
}

/// The bytes of each row, without the spaces at its end. `measure` gives the width of some bytes.
pub(super) fn rows(line: &Line, width: f32, measure: impl Fn(Range<usize>) -> f32) -> Vec<Range<usize>> {
    let trimmed = |range: Range<usize>| range.start..range.start + line.text[range].trim_end().len();
    let mut waiting = vec![(0..line.text.len(), Some(Freedom::AroundNames))];
    let (mut rows, mut filled) = (Vec::<Range<usize>>::new(), 0.0);
    while let Some((piece, freedom)) = waiting.pop() {
        let needed = measure(trimmed(piece.clone()));
        if let Some(freedom) = freedom.filter(|_| needed > width) {
            let mut end = piece.end;
            for at in line.text[piece.clone()].char_indices().rev().map(|(at, _)| piece.start + at) {
                if at == piece.start || freedom.allows(line, at) {
                    waiting.push((at..std::mem::replace(&mut end, at), freedom.greater()));
                }
            }
            continue;
        }
        match rows.last_mut().filter(|_| filled + needed <= width) {
            Some(row) => row.end = piece.end,
            None => {
                rows.push(piece.clone());
                filled = 0.0;
            }
        }
        filled += measure(piece);
    }
    rows.into_iter().map(trimmed).collect()
}
