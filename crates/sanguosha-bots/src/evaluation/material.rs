//! HP and cards, counted as a player would count them. Where a game is as good as won or lost, the chance of winning hardly
//! tells a wasted card from a kept one, and this still does.

use taoyuan_game::{Game, Seat, SeatSet};
use taoyuan_sanguosha::{Role, Sanguosha, Sight, Slot};

use crate::stance::is_leader;
use crate::worth;

/// In cards: the first points of HP, and each further one.
const POINTS: [f32; 5] = [0.0, 4.0, 6.8, 9.0, 11.0];
const FURTHER_POINT: f32 = 1.8;
/// The worth of an average card.
const CARD: f32 = 58.0;
/// A larger hand is not all kept.
const MOST_HELD: usize = 6;
/// A turn that is lost, in cards.
const TURN: f32 = 3.0;
/// How much a renegade's losses count for the other sides, and theirs for it.
const BYSTANDER: f32 = 0.3;

fn of_seat(sight: Sight) -> f32 {
    let me = sight.me();
    let hp = usize::try_from(sight.hp(me)).unwrap_or(0);
    let life = POINTS[hp.min(4)] + FURTHER_POINT * hp.saturating_sub(4) as f32;
    let worth = |face| worth::in_general(sight, face) as f32 / CARD;
    let held =
        sight.hand().map(worth).sum::<f32>() * MOST_HELD as f32 / sight.hand_size(me).max(MOST_HELD) as f32;
    let worn: f32 = Slot::ALL.into_iter().filter_map(|slot| sight.equipped(me, slot)).map(worth).sum();
    let delayed: f32 = sight.judgement(me).map(|(face, _)| 1.5 * worth(face)).sum();
    let life = if is_leader(sight, me) { 1.4 * life } else { life };
    life + held + worn - delayed - if sight.is_face_down(me) { TURN } else { 0.0 }
}

/// How many cards' worth a seat's side has more than the others.
pub(crate) fn material(seat: Seat, own_side: SeatSet, game: &Sanguosha) -> f32 {
    let is_a_renegade = |it| game.sight(it).role(it) == Some(Role::Renegade);
    let weight = |it| match it == seat || own_side.contains(it) && !is_a_renegade(it) {
        true => 1.0,
        false if is_a_renegade(it) || is_a_renegade(seat) => -BYSTANDER,
        false => -1.0,
    };
    game.sight(seat).living().iter().map(|it| weight(it) * of_seat(game.sight(it))).sum()
}
