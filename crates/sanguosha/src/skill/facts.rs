//! The plain facts that a skill can read.

use taoyuan_game::{Seat, SeatSet};

use super::Query;
use crate::flow::Played;
use crate::state::{Card, Cards, Memory, Zones};
use crate::terms::{
    CardKind, CardType, Category, Colour, EffectId, Face, Kingdom, Life, Noun, Phase, Reason, Role, Slot,
    Zone,
};

impl<'a> Query<'a> {
    pub(crate) fn living(&self) -> SeatSet {
        self.game.living
    }

    pub(crate) fn lives(&self, seat: Seat) -> bool {
        self.game.lives(seat)
    }

    /// The other living characters of a kingdom.
    pub(crate) fn others_of(&self, kingdom: Kingdom) -> SeatSet {
        self.living().without(self.owner).iter().filter(|&seat| self.kingdom(seat) == Some(kingdom)).collect()
    }

    pub(crate) fn is_dying(&self, seat: Seat) -> bool {
        self.game.player(seat).life == Life::Dying
    }

    pub(crate) fn is_wounded(&self, seat: Seat) -> bool {
        let player = self.game.player(seat);
        player.hp < player.max_hp
    }

    pub(crate) fn is_own_turn(&self) -> bool {
        self.game.turn == Some(self.owner)
    }

    #[inline]
    pub(crate) fn hand(&self, seat: Seat) -> &'a [Card] {
        &self.game.player(seat).hand
    }

    pub(crate) fn has_cards(&self, seat: Seat, zones: Zones) -> bool {
        self.keeps_a_hand_card(seat, zones) || self.count_cards(seat, zones) > 0
    }

    /// Whether `zones` has the hand, and that has a card which is not being spent.
    #[inline]
    pub(super) fn keeps_a_hand_card(&self, seat: Seat, zones: Zones) -> bool {
        let spent = |card| self.paying.contains(card);
        zones.includes(Zones::HAND) && !self.hand(seat).iter().all(spent)
    }

    pub(crate) fn count_cards(&self, seat: Seat, zones: Zones) -> usize {
        self.game.cards_in(seat, zones).filter(|card| !self.paying.contains(card)).count()
    }

    #[inline]
    pub(crate) fn equipped(&self, seat: Seat, slot: Slot) -> Option<Card> {
        self.game.player(seat).equipment[slot as usize].filter(|card| !self.paying.contains(card))
    }

    pub(crate) fn still_processing(&self, cards: &[Card]) -> Cards {
        self.game.still_processing(cards)
    }

    #[inline]
    pub(crate) fn effect_of(&self, face: Face) -> EffectId {
        self.game.content.kind(face.kind).effect
    }

    /// A card of this effect with no physical card behind it.
    #[inline]
    pub(crate) fn virtual_card(&self, effect: EffectId) -> Played {
        self.virtual_kind(self.plain_kind(effect))
    }

    #[inline]
    pub(crate) fn virtual_kind(&self, kind: CardKind) -> Played {
        Played::new(self.game, kind, &[])
    }

    pub(crate) fn others(&self) -> SeatSet {
        self.living().without(self.owner)
    }

    pub(crate) fn hp(&self, seat: Seat) -> i16 {
        self.game.player(seat).hp
    }

    pub(crate) fn max_hp(&self, seat: Seat) -> i16 {
        self.game.player(seat).max_hp
    }

    /// HP below 0 counts as 0.
    pub(crate) fn lost_hp(&self, seat: Seat) -> usize {
        usize::try_from(self.max_hp(seat) - self.hp(seat).max(0)).unwrap_or(0)
    }

    /// Whether nobody has less HP than the owner.
    pub(crate) fn has_least_hp(&self) -> bool {
        self.others().iter().all(|other| self.hp(other) >= self.hp(self.owner))
    }

    /// For a target who must have a hand card.
    pub(crate) fn holds_a_card(&self, seat: Seat) -> Result<(), Reason> {
        Reason::HasNoCards.unless(self.has_cards(seat, Zones::HAND))
    }

    /// Both sides of a pindian need a hand card.
    pub(crate) fn may_pindian(&self, opponent: Seat) -> Result<(), Reason> {
        Reason::NeedsCards.unless(self.has_cards(self.owner, Zones::HAND))?;
        self.holds_a_card(opponent)
    }

    /// The cards that are paying for the action in question.
    pub(crate) fn paying(&self) -> &'a [Card] {
        self.paying
    }

    /// Whether `seat` has an empty slot for this card.
    pub(crate) fn has_room_for(&self, seat: Seat, card: Card) -> bool {
        self.lives(seat) && self.category(card).slot().is_some_and(|slot| self.equipped(seat, slot).is_none())
    }

    pub(crate) fn is_new_suit(&self, earlier: &[Card], card: Card) -> bool {
        earlier.iter().all(|&each| self.face(each).suit != self.face(card).suit)
    }

    pub(crate) fn is_face_down(&self, seat: Seat) -> bool {
        self.game.player(seat).face_down
    }

    pub(crate) fn is_chained(&self, seat: Seat) -> bool {
        self.game.player(seat).chained
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.game.round > 0
    }

    pub(crate) fn is_own_phase(&self, phase: Phase) -> bool {
        self.is_own_turn() && self.game.phase == Some(phase)
    }

    pub(crate) fn is_skipped(&self, phase: Phase) -> bool {
        self.game.is_skipped(phase)
    }

    /// As a general's skill or as a lasting effect.
    pub(crate) fn has_skill(&self, seat: Seat, id: &str) -> bool {
        let id = self.game.content.built_in_id(Noun::Skill, id);
        self.game.player(seat).skills.active().any(|it| self.game.content.skill(it.skill).id == id)
    }

    pub(crate) fn has_spent(&self, seat: Seat, id: &str) -> bool {
        let id = self.game.content.built_in_id(Noun::Skill, id);
        self.game.player(seat).skills.spent.iter().any(|&skill| self.game.content.skill(skill).id == id)
    }

    pub(crate) fn marks(&self, seat: Seat, id: &str) -> usize {
        self.game
            .content
            .find_mark(self.game.content.built_in_id(Noun::Mark, id))
            .map_or(0, |mark| self.game.player(seat).mark(mark).into())
    }

    /// The owner's pile of this id.
    pub(crate) fn pile(&self, id: &str) -> Cards {
        self.pile_called(self.game.content.built_in_id(Noun::Pile, id))
    }

    /// By the id that it has in this game, which for a built-in pile may not be the plain one.
    pub(crate) fn pile_called(&self, id: &str) -> Cards {
        self.game.pile(self.owner, id).filter(|card| !self.paying.contains(card)).collect()
    }

    pub(crate) fn cards(&self, seat: Seat, zones: Zones) -> Cards {
        self.game.cards_in(seat, zones).collect()
    }

    pub(crate) fn zone_of(&self, card: Card) -> Zone {
        self.game.zone_of(card)
    }

    /// Of a card as it counts where it lies.
    pub(crate) fn category(&self, card: Card) -> Category {
        self.category_of(self.face(card))
    }

    pub(crate) fn category_of(&self, face: Face) -> Category {
        self.game.content.kind(face.kind).category
    }

    pub(crate) fn plain_kind(&self, effect: EffectId) -> CardKind {
        self.game.content.plain_kind(effect)
    }

    /// A card as it counts where it lies, claimed to be of this kind.
    pub(crate) fn card_as(&self, kind: CardKind, card: Card) -> Played {
        Played::new(self.game, kind, &[card])
    }

    /// The delayed trick that a card in a judgement zone counts as.
    pub(crate) fn delayed_trick(&self, card: Card) -> Option<Played> {
        let held = &self.game.player(self.zone_of(card).seat()?).judgement;
        held.iter().find(|&&(each, _)| each == card).map(|&(_, kind)| self.card_as(kind, card))
    }

    pub(crate) fn type_of(&self, card: Card) -> CardType {
        self.category(card).card_type()
    }

    pub(crate) fn is_equipment(&self, card: Card) -> bool {
        self.type_of(card) == CardType::Equipment
    }

    /// Whether a card counts as one of this effect where it lies.
    pub(crate) fn is(&self, card: Card, effect: EffectId) -> bool {
        self.effect_of(self.face(card)) == effect
    }

    pub(crate) fn colour(&self, card: Card) -> Colour {
        self.face(card).suit.colour()
    }

    pub(crate) fn is_one_colour(&self, cards: &[Card]) -> bool {
        cards.windows(2).all(|pair| self.colour(pair[0]) == self.colour(pair[1]))
    }

    /// Those of these cards that lie in this zone.
    pub(crate) fn lying_in(&self, zone: Zone, cards: impl IntoIterator<Item = Card>) -> Cards {
        cards.into_iter().filter(|&card| self.zone_of(card) == zone).collect()
    }

    /// The living characters of whom this holds.
    pub(crate) fn those(&self, holds: impl Fn(Seat) -> bool) -> SeatSet {
        self.living().iter().filter(|&seat| holds(seat)).collect()
    }

    /// The current character, unless they are dead.
    pub(crate) fn current(&self) -> Option<Seat> {
        self.game.if_living(self.game.turn)
    }

    pub(crate) fn is_phase_of(&self, seat: Seat, phase: Phase) -> bool {
        self.on_behalf_of(seat).is_own_phase(phase)
    }

    pub(crate) fn is_lord(&self, seat: Seat) -> bool {
        self.game.player(seat).role == Some(Role::Lord)
    }

    /// How many the game began with.
    pub(crate) fn players(&self) -> usize {
        self.game.players.len()
    }

    /// How many different kingdoms there are among the living.
    pub(crate) fn kingdom_count(&self) -> i16 {
        let is_present =
            |&&kingdom: &&Kingdom| self.living().iter().any(|seat| self.kingdom(seat) == Some(kingdom));
        Kingdom::MORTAL.iter().filter(is_present).count() as i16
    }

    /// What the owner's lasting effect of this id has added up to.
    pub(crate) fn total(&self, effect: &str) -> i16 {
        self.marks(self.owner, effect).try_into().unwrap_or(i16::MAX)
    }

    /// Whom the owner's lasting effect of this id names.
    pub(crate) fn named(&self, effect: &str) -> SeatSet {
        let held = &self.game.player(self.owner).skills.held;
        match held.iter().find(|it| self.is_called(it.skill, effect)).map(|it| it.memory) {
            Some(Memory::Seats(seats)) => seats,
            _ => SeatSet::EMPTY,
        }
    }

    /// Whether the skill of this id converted or supplied the card.
    pub(crate) fn is_via(&self, card: &Played, id: &str) -> bool {
        card.via.is_some_and(|skill| self.is_called(skill, id))
    }

    /// Whether it is among the skills of `seat`'s general, silenced or not. A hidden general does not count.
    pub(crate) fn owns_skill(&self, seat: Seat, id: &str) -> bool {
        self.owned(seat).any(|skill| self.is_called(skill, id))
    }

    pub(crate) fn has_spare_generals(&self) -> bool {
        !self.game.available_generals().is_empty()
    }
}
