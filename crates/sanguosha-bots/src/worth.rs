//! How much a card is worth keeping.

use taoyuan_sanguosha::{Category, Face, Purpose, Sight, Slot};

use crate::gists::*;

/// A card that is good only for paying with.
pub(crate) const USELESS: i32 = 15;
/// Below this a card is spare.
pub(crate) const SPARE: i32 = 45;
/// What one card of a purpose's price comes to.
pub(crate) const PRICE: i32 = 45;
/// A card that its owner could hardly fight without.
pub(crate) const NEEDED: i32 = 80;
/// From this up a card is kept for saving a life.
pub(crate) const PRECIOUS: i32 = 85;

/// Whether a rule has turned the cards that heal into others.
pub(crate) fn heals_no_more(sight: Sight) -> bool {
    sight.effects(sight.me()).any(|rule| sight.content().skill(rule).purpose.gist() == NO_HEALING)
}

/// Whether the user draws, and its target does only in passing.
pub(crate) fn is_shared_draw(purpose: Purpose) -> bool {
    purpose.gist() == (User, Draws, Surely)
        && purpose.further().any(|it| (it.whom, it.change, it.way) == (Target, Draws, InPassing))
}

/// The worth of a card in anybody's hand, from 0 to 100.
pub(crate) fn in_general(sight: Sight, face: Face) -> i32 {
    let kind = sight.content().kind(face.kind);
    match (kind.purpose.gist(), kind.category) {
        (HEAL, _) if heals_no_more(sight) => 72,
        (HEAL, _) => 95,
        (GIVE, _) => 80,
        _ if is_shared_draw(kind.purpose) => 80,
        (DODGE, _) => 70,
        ((Target, LosesCards, ToUser), _) => 68,
        (CANCEL | HINDER, _) => 65,
        ((Target, LosesCards, Surely), _) => 58,
        (_, Category::Equipment(Slot::Armor | Slot::DefensiveHorse)) => 60,
        ((Others, Hurt, _) | DUEL, _) => 52,
        (ATTACK | EQUIP, _) => 48,
        (PRIME, _) => 56,
        ((Target, Hurt, BySuit), _) => 42,
        ((Anyone, Hurt, ByJudgement), _) => 10,
        _ => 30,
    }
}

/// What it is worth to take it from an enemy.
pub(crate) fn to_an_enemy(sight: Sight, face: Face) -> i32 {
    match sight.content().kind(face.kind).category.slot() {
        Some(Slot::DefensiveHorse) => 62,
        Some(Slot::OffensiveHorse) => 30,
        _ => in_general(sight, face),
    }
}

/// The worth of one of the seat's own cards, given what else it has.
pub(crate) fn to_owner(sight: Sight, hand: impl Iterator<Item = Face>, face: Face) -> i32 {
    let (me, worth) = (sight.me(), in_general(sight, face));
    if let Some(slot) = sight.content().kind(face.kind).category.slot() {
        return match sight.equipped(me, slot) {
            Some(worn) if worn.id == face.id => worth + 8,
            Some(_) => 20,
            None => worth,
        };
    }
    // Each further copy is worth less than the one before.
    let earlier_copies = hand.filter(|other| other.kind == face.kind && other.id < face.id).count() as i32;
    if worth >= PRECIOUS { worth } else { (worth - 14 * earlier_copies).max(5) }
}

/// What is added to that by how its owner stands.
pub(crate) fn for_now(sight: Sight, face: Face, is_held: bool) -> i32 {
    let is_frail = sight.hp(sight.me()) <= 2;
    match sight.content().kind(face.kind).purpose.gist() {
        DODGE if !is_frail => -18,
        PRIME if is_frail => 20,
        ATTACK => 6,
        CANCEL => 6,
        EQUIP if is_held => -14,
        // A card that could not be used this turn will wait a whole round.
        (Target, Hurt, BySuit)
        | (Target, LosesCards, UnlessSlash)
        | (Everyone, Draws, Surely)
        | (Everyone, Healed, Surely) => -6,
        _ => 0,
    }
}
