//! A card as it is used or played: a name, backed by any number of physical cards.

use taoyuan_game::Seat;
use taoyuan_game::SeatSet;

use super::Next;
use super::game::Sanguosha;
use crate::state::{Card, Cards, Deed, Move, Moves, Serial, copied, placed};
use crate::terms::{
    CardKind, CardType, Category, Colour, EffectId, Face, Faces, Manner, MoveReason, Nature, Placing, Rank,
    SkillId, Suit, Zone,
};

#[derive(Debug, PartialEq)]
pub(crate) struct Played {
    pub(crate) kind: CardKind,
    pub(crate) effect: EffectId,
    pub(crate) category: Category,
    /// None with no physical card, or with both colours among them.
    pub(crate) colour: Option<Colour>,
    /// None unless there is just one physical card.
    pub(crate) suit: Option<Suit>,
    /// The same.
    pub(crate) rank: Option<Rank>,
    pub(crate) nature: Nature,
    /// The skill that converted or supplied it.
    pub(crate) via: Option<SkillId>,
    /// Once it has been presented: some of it came from its player's hand.
    pub(crate) from_hand: bool,
    pub(crate) serial: Serial,
    /// Who is using or playing it, once somebody is.
    pub(crate) by: Option<Seat>,
    pub(crate) cards: Cards,
}

impl Clone for Played {
    #[inline]
    fn clone(&self) -> Self {
        Self { cards: copied(&self.cards), ..*self }
    }
}

impl Played {
    #[inline]
    pub(crate) fn new(game: &Sanguosha, kind: CardKind, cards: &[Card]) -> Self {
        let unbacked = Self::unbacked(game, kind);
        if cards.is_empty() { unbacked } else { unbacked.backed_by(game, cards) }
    }

    #[inline(always)]
    fn unbacked(game: &Sanguosha, kind: CardKind) -> Self {
        let info = game.content.kind(kind);
        Self {
            kind,
            effect: info.effect,
            category: info.category,
            colour: None,
            suit: None,
            rank: None,
            via: None,
            from_hand: false,
            serial: Serial::NONE,
            nature: info.nature,
            by: None,
            cards: Cards::new(),
        }
    }

    /// Only a single card has a suit, and with it a rank.
    fn backed_by(self, game: &Sanguosha, cards: &[Card]) -> Self {
        let mut suits = cards.iter().map(|&card| game.query(Seat::FIRST).face(card).suit);
        let first = suits.next();
        let colour = first.map(Suit::colour).filter(|&colour| suits.all(|other| other.colour() == colour));
        let suit = first.filter(|_| cards.len() == 1);
        Self { colour, suit, rank: suit.map(|_| game.printed(cards[0]).rank), cards: copied(cards), ..self }
    }

    /// A card as what it counts as where it lies.
    #[inline]
    pub(crate) fn itself(game: &Sanguosha, card: Card) -> Self {
        Self::with_face(game, card, game.query(Seat::FIRST).face(card))
    }

    /// The same, where it is known what that is.
    #[inline(always)]
    pub(super) fn with_face(game: &Sanguosha, card: Card, face: Face) -> Self {
        Self {
            colour: Some(face.suit.colour()),
            suit: Some(face.suit),
            rank: Some(game.printed(card).rank),
            cards: copied(&[card]),
            ..Self::unbacked(game, face.kind)
        }
    }

    pub(crate) fn is_plain_slash(&self) -> bool {
        self.is(EffectId::SLASH) && self.nature == Nature::Normal
    }

    pub(crate) fn is(&self, effect: EffectId) -> bool {
        self.effect == effect
    }

    pub(crate) fn card_type(&self) -> CardType {
        self.category.card_type()
    }

    pub(crate) fn is_slash_of(&self, colour: Colour) -> bool {
        self.is(EffectId::SLASH) && self.colour == Some(colour)
    }

    pub(crate) fn is_slash_or_instant_trick(&self) -> bool {
        self.is(EffectId::SLASH) || self.category == Category::Trick
    }

    /// Neither converted nor virtual.
    pub(crate) fn is_itself(&self) -> bool {
        self.via.is_none() && self.cards.len() == 1
    }
}

impl Sanguosha {
    #[inline]
    pub(super) fn faces(&self, card: &Played) -> Faces {
        match card.cards[..] {
            [only] => copied(&[self.printed(only)]),
            _ => card.cards.iter().map(|&card| self.printed(card)).collect(),
        }
    }

    /// Notes that `seat` used or played the card, and puts it on the table.
    #[inline]
    pub(super) fn present(
        &mut self,
        seat: Seat,
        card: &mut Played,
        manner: Manner,
        targets: SeatSet,
    ) -> Next {
        card.from_hand =
            card.cards.iter().any(|&each| matches!(self.zone_of(each), Zone::Hand(it) if it == seat));
        let Played { kind, suit, rank, serial, .. } = *card;
        self.note(Deed::Presented { seat, manner, kind, targets, suit, rank, serial });
        let reason = if manner == Manner::Use { MoveReason::Use } else { MoveReason::Play };
        if let ([only], true) = (&card.cards[..], card.from_hand) {
            return self.carry_one(Move::new(*only, Zone::Hand(seat), Zone::Processing, reason, Some(seat)));
        }
        let is_elsewhere = |zone| !matches!(zone, Zone::Processing);
        self.carry(self.moves_from(is_elsewhere, &card.cards, Zone::Processing, reason, Some(seat)))
    }

    /// Describes putting what is left of the card into an equipment zone or a judgement zone.
    pub(crate) fn placing(&self, card: &Played, zone: Zone, by: Option<Seat>) -> Moves {
        placed(
            Placing::As(card.kind),
            self.moves(&self.still_processing(&card.cards), zone, MoveReason::Place, by),
        )
    }
}
