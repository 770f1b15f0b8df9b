//! Seats, cards, generals and skills, as people write them in files.

use std::cmp::Reverse;

use taoyuan_game::Seat;

use crate::catalogue::{HEGEMONY, chinese};
use crate::skill::Content;
use crate::terms::{
    CardId, CardKind, Face, GeneralId, MarkId, Misfit, Mode, Noun, OptionId, PileId, Rank, SkillId, Suit,
};

/// Gives the ids that a name in some language may stand for.
pub(crate) type Aliases<'a> = &'a dyn Fn(&str) -> Vec<String>;

#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) content: &'a Content,
    pub(crate) aliases: Aliases<'a>,
    pub(crate) mode: Mode,
    pub(crate) seats: usize,
}

/// A card named by any of its kind, suit and rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    kind: Option<CardKind>,
    suit: Option<Suit>,
    rank: Option<Rank>,
    /// Which of several identical cards.
    copy: Option<CardId>,
}

impl Pattern {
    pub(crate) fn matches(self, face: Face) -> bool {
        self.kind.is_none_or(|kind| kind == face.kind)
            && self.suit.is_none_or(|suit| suit == face.suit)
            && self.rank.is_none_or(|rank| rank == face.rank)
            && self.copy.is_none_or(|id| id == face.id)
    }
}

/// Gives each pattern a different one of `faces` that it matches, by index, if that can be done.
/// Otherwise gives the index of a pattern that is left without.
pub(crate) fn assign(patterns: &[Pattern], faces: &[Face]) -> Result<Vec<usize>, usize> {
    /// Finds `pattern` a face, moving others along if need be: an augmenting path.
    fn place(
        pattern: usize,
        patterns: &[Pattern],
        faces: &[Face],
        holders: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        let fitting = || (0..faces.len()).filter(|&face| patterns[pattern].matches(faces[face]));
        let free = fitting().find(|&face| holders[face].is_none());
        let face = free.or_else(|| {
            fitting().find(|&face| {
                !std::mem::replace(&mut tried[face], true)
                    && holders[face].is_some_and(|other| place(other, patterns, faces, holders, tried))
            })
        });
        face.map(|face| holders[face] = Some(pattern)).is_some()
    }

    let mut holders = vec![None; faces.len()];
    for pattern in 0..patterns.len() {
        if !place(pattern, patterns, faces, &mut holders, &mut vec![false; faces.len()]) {
            return Err(pattern);
        }
    }
    Ok((0..patterns.len())
        .filter_map(|pattern| holders.iter().position(|&holder| holder == Some(pattern)))
        .collect())
}

const SUITS: [(Suit, [&str; 4]); 4] = [
    (Suit::Spade, ["♠", "♤", "spades", "spade"]),
    (Suit::Heart, ["♥", "♡", "hearts", "heart"]),
    (Suit::Club, ["♣", "♧", "clubs", "club"]),
    (Suit::Diamond, ["♦", "♢", "diamonds", "diamond"]),
];

impl Words<'_> {
    /// Of several things with one name, it gives the first that `fit` ranks highest. An id means only one.
    fn find<T, Rank: Ord>(
        &self,
        what: &str,
        name: &str,
        by_id: impl Fn(&str) -> Option<T>,
        fit: impl Fn(&T) -> Rank,
    ) -> Result<T, Misfit> {
        let found = by_id(&name.trim().to_lowercase()).or_else(|| {
            let aliases = (self.aliases)(name.trim());
            let ids = aliases.iter().map(String::as_str).chain(self.content.ids_named(name.trim()));
            ids.filter_map(&by_id).min_by_key(|it| Reverse(fit(it)))
        });
        found.ok_or_else(|| Misfit::Unknown { noun: what.to_owned(), name: name.to_owned() })
    }

    pub(crate) fn seat(&self, name: &str) -> Result<Seat, Misfit> {
        let number = name.trim().strip_prefix(['P', 'p']).and_then(|number| number.parse::<usize>().ok());
        let seat = number
            .filter(|number| (1..=self.seats).contains(number))
            .and_then(|number| Seat::new(number - 1));
        seat.ok_or_else(|| Misfit::Seat { name: name.to_owned(), seats: self.seats.to_string() })
    }

    pub(crate) fn seats(&self, names: &[String]) -> Result<Vec<Seat>, Misfit> {
        names.iter().map(|name| self.seat(name)).collect()
    }

    pub(crate) fn general(&self, name: &str) -> Result<GeneralId, Misfit> {
        let is_of_hegemony = |general| self.content.built_in_pack_with(general) == Some(HEGEMONY);
        self.find(
            "general",
            name,
            |id| self.content.find_general(id),
            |&it| is_of_hegemony(it) == self.mode.has_pairs(),
        )
    }

    pub(crate) fn skill(&self, name: &str) -> Result<SkillId, Misfit> {
        self.skill_among(name, |_| false)
    }

    /// In Kingdom Wars a name means a skill that is `held`, or else one of that mode's generals'.
    pub(crate) fn skill_among(&self, name: &str, held: impl Fn(SkillId) -> bool) -> Result<SkillId, Misfit> {
        let content = self.content;
        let fit = |&skill: &SkillId| {
            let has_it = |general| content.general(general).skills.contains(&skill);
            let is_dealt =
                || content.generals().any(|it| has_it(it) && self.mode.rules().has_general(content, it));
            if self.mode.has_pairs() {
                (held(skill), is_dealt())
            } else {
                (false, !content.hegemony_skills.contains(&skill))
            }
        };
        self.find("skill", name, |id| content.find_skill(id), fit)
    }

    pub(crate) fn kind(&self, name: &str) -> Result<CardKind, Misfit> {
        let fit = |kind: &CardKind| self.mode.has_pairs() || !self.content.hegemony_kinds.contains(kind);
        self.find("card", name, |id| self.content.find_kind(id), fit)
    }

    /// A mark, a pile or an option, by its id or by its Chinese name.
    fn find_either<T>(&self, what: Noun, name: &str, by_id: impl Fn(&str) -> Option<T>) -> Result<T, Misfit> {
        self.find(what.id(), name, &by_id, |_| ()).or_else(|unknown| {
            chinese::id_named(what, name)
                .and_then(|id| by_id(self.content.built_in_id(what, id)))
                .ok_or(unknown)
        })
    }

    pub(crate) fn mark(&self, id: &str) -> Result<MarkId, Misfit> {
        self.find_either(Noun::Mark, id, |id| self.content.find_mark(id))
    }

    pub(crate) fn pile(&self, id: &str) -> Result<PileId, Misfit> {
        self.find_either(Noun::Pile, id, |id| self.content.find_pile(id))
    }

    pub(crate) fn option(&self, id: &str) -> Result<OptionId, Misfit> {
        self.find_either(Noun::Option, id, |id| self.content.find_option(id))
    }

    /// Reads `slash ♠7`, `slash spade 7`, `slash`, `♠7`, `♠`, `any` or `slash/spade/7/0`.
    pub(crate) fn card(&self, text: &str) -> Result<Pattern, Misfit> {
        if let Some(face) = self.content.card_from_words(text) {
            return Ok(Pattern { kind: None, suit: None, rank: None, copy: Some(face.id) });
        }
        // Phones and chat programs put a variation selector after a suit's symbol.
        let plain = text.replace(['\u{fe0e}', '\u{fe0f}'], "").to_lowercase();
        let before_rank = plain.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
        let splits = [before_rank, plain.trim_end().trim_end_matches(['a', 'j', 'q', 'k'])];
        let with_suit = splits.into_iter().find_map(|head| {
            let (suit, name) = self.strip_suit(head.trim_end())?;
            Some((name, Some(suit), plain[head.len()..].trim()))
        });
        let (name, suit, rank) = with_suit.unwrap_or((&plain, None, ""));
        let number = match rank {
            "" => None,
            "a" => Some(1),
            "j" => Some(11),
            "q" => Some(12),
            "k" => Some(13),
            digits => Some(digits.parse().unwrap_or(0)),
        };
        let rank =
            number.map(Rank::try_from).transpose().map_err(|_| Misfit::Rank { name: text.to_owned() })?;
        let kind = match name.trim() {
            "any" => None,
            "" if suit.is_some() => None,
            name => Some(self.kind(name)?),
        };
        Ok(Pattern { kind, suit, rank, copy: None })
    }

    fn strip_suit<'t>(&self, text: &'t str) -> Option<(Suit, &'t str)> {
        let spelt = SUITS
            .iter()
            .find_map(|(suit, names)| Some((*suit, names.iter().find_map(|name| text.strip_suffix(name))?)));
        spelt.or_else(|| {
            text.char_indices().find_map(|(at, _)| {
                let ids = (self.aliases)(&text[at..]);
                Some((Suit::ALL.into_iter().find(|suit| ids.iter().any(|id| id == suit.id()))?, &text[..at]))
            })
        })
    }

    pub(crate) fn cards(&self, texts: &[String]) -> Result<Vec<Pattern>, Misfit> {
        texts.iter().map(|text| self.card(text)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_words(test: impl FnOnce(Words)) {
        let content = Content::load(["standard"]).unwrap();
        let aliases = |name: &str| {
            [("杀", "slash"), ("黑桃", "spade"), ("桃", "peach")]
                .iter()
                .filter(|each| each.0 == name)
                .map(|each| each.1.to_owned())
                .collect()
        };
        test(Words { content: &content, aliases: &aliases, mode: Mode::Identity, seats: 5 });
    }

    #[test]
    fn a_card_can_be_spelt_in_many_ways() {
        with_words(|words| {
            let expected = Pattern {
                kind: words.content.find_kind("slash"),
                suit: Some(Suit::Spade),
                rank: 7.try_into().ok(),
                copy: None,
            };
            for text in ["slash ♠7", "Slash Spade 7", " slash ♠\u{fe0f}7 ", "杀♠7", "杀 黑桃7"] {
                assert_eq!(words.card(text), Ok(expected), "{text}");
            }
            assert_eq!(words.card("jink").unwrap().rank, None);
            assert_eq!(words.card("♥K").unwrap().rank, 13.try_into().ok());
            assert_eq!(words.card("桃").unwrap().kind, words.content.find_kind("peach"));
            assert!(
                words.card("slash ♠14").is_err() && words.card("slosh").is_err() && words.card("").is_err()
            );
        });
    }

    #[test]
    fn a_name_means_the_general_or_skill_of_the_mode() {
        let content = Content::load(Content::every_pack()).unwrap();
        let named = |ids: &[&str]| Vec::from_iter(ids.iter().map(|&id| id.to_owned()));
        let aliases = |name: &str| match name {
            "曹操" => named(&["caocao", "gzcaocao"]),
            "孙权" => named(&["gzsunquan", "sunquan"]),
            "制衡" => named(&["gzzhiheng", "zhiheng", "jiezhiheng"]),
            "武圣" => named(&["jiewusheng", "wusheng"]),
            _ => Vec::new(),
        };
        let meanings = |mode| {
            let words = Words { content: &content, aliases: &aliases, mode, seats: 2 };
            let generals = ["曹操", "孙权"].map(|it| &*content.general(words.general(it).unwrap()).id);
            [generals, ["制衡", "武圣"].map(|it| &*content.skill(words.skill(it).unwrap()).id)].concat()
        };
        assert_eq!(meanings(Mode::Hegemony), ["gzcaocao", "gzsunquan", "gzzhiheng", "wusheng"]);
        assert_eq!(meanings(Mode::Identity), ["caocao", "sunquan", "zhiheng", "jiewusheng"]);

        let words = Words { content: &content, aliases: &aliases, mode: Mode::Hegemony, seats: 2 };
        let plain = words.skill("zhiheng").unwrap();
        assert_eq!(words.skill_among("制衡", |it| it == plain), Ok(plain));
    }

    #[test]
    fn a_vague_name_does_not_use_up_the_card_that_a_precise_one_needs() {
        with_words(|words| {
            let patterns = words.cards(&["slash".into(), "slash ♠7".into()]).unwrap();
            let faces = words.content.cards();
            let assigned = assign(&patterns, faces).unwrap();
            assert_eq!(words.content.describe(faces[assigned[1]]), "slash ♠7");
            assert_ne!(assigned[0], assigned[1]);
            assert_eq!(assign(&[patterns[1]; 2], faces), Err(1));
        });
    }
}
