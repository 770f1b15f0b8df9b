//! A card to be used or played, as a script describes it.

use taoyuan_game::Seat;

use super::{Readers, VeiledCards};
use crate::flow::{Played, Sanguosha};
use crate::mods::Datum;
use crate::skill::scripted::arguments::{Argument, MOST};
use crate::skill::scripted::hook::Ended;
use crate::skill::scripted::occasions::COLOURS;
use crate::state::{Card, Serial};
use crate::terms::{CardKind, Category, Colour, Nature, Rank, SkillId, Suit, Why};

pub(crate) struct Described {
    pub(super) kind: CardKind,
    pub(super) cards: VeiledCards,
    /// What the script says of its face, which stands in place of that of its cards.
    stated: Option<(Option<Colour>, Option<Suit>, Option<Rank>)>,
    nature: Option<Nature>,
    via: Option<SkillId>,
    serial: Serial,
    by: Option<Seat>,
}

impl Argument<'_> {
    /// A card's name, or a record such as the game hands out.
    pub(crate) fn played(self) -> Result<Described, Why> {
        let named = if let Datum::Record(_) = self.value { self.field("name") } else { self };
        let (kind, cards) = (named.kind()?, self.field("cards").cards()?);
        // Such a card is put somewhere, and a place holds one.
        let placed = !matches!(self.content.kind(kind).category, Category::Basic | Category::Trick);
        Why::unless_within("cards", cards.0.len() as i64, 0, if placed { 1 } else { MOST })?;
        let stated = match self.value.field("colour") {
            Some(_) => Some((
                self.field("colour").maybe(|colour| colour.one_of(&COLOURS))?,
                self.field("suit").maybe(Self::suit)?,
                self.field("rank").within(1..=13).ok().and_then(|rank| Rank::try_from(rank as u8).ok()),
            )),
            None => None,
        };
        Ok(Described {
            kind,
            cards,
            stated,
            nature: self.field("nature").maybe(Self::nature)?,
            via: self.field("via").maybe(Self::skill)?,
            serial: self.field("serial").maybe(Self::serial)?.unwrap_or(Serial::NONE),
            by: self.field("user").maybe(Self::seat)?,
        })
    }
}

impl Described {
    /// Fails if any of its cards is hidden.
    pub(crate) fn seen_by(&self, readers: Readers) -> Result<Played, Why> {
        Ok(self.made_of(readers.game, self.cards.seen_by(readers)?))
    }

    /// With a hidden card in it, it has no colour, suit or rank but what the script has stated.
    pub(crate) fn as_known_to(&self, readers: Readers) -> Played {
        self.seen_by(readers).unwrap_or_else(|_| Played {
            cards: self.cards.0.clone(),
            rank: self.stated.and_then(|(.., rank)| rank),
            ..self.made_of(readers.game, &[])
        })
    }

    /// As a routine's result, which no script sees again before it has been put down face up.
    pub(crate) fn supplied(&self, ended: Ended) -> Played {
        self.made_of(ended.game(), &self.cards.0)
    }

    pub(super) fn made_of(&self, game: &Sanguosha, cards: &[Card]) -> Played {
        let card = Played::new(game, self.kind, cards);
        let (colour, suit) = self.stated.map_or((card.colour, card.suit), |(colour, suit, _)| (colour, suit));
        let nature = self.nature.unwrap_or(card.nature);
        Played { colour, suit, nature, via: self.via, serial: self.serial, by: self.by, ..card }
    }
}
