//! The hand zone, and dragging in it: to reorder, to sweep across several cards, or to use one.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Rect, pos2, vec2};
use taoyuan_sanguosha::{CardId, Face, Pick};
use taoyuan_words::tr;

use super::choosing::{Choosing, Standing, on_choice};
use super::layout::{self, LIFT};
use super::spots::{self, Spot};
use super::surroundings::{AT_TABLE, Board, Surroundings, per_game};
use crate::app::look::palette::{self, GOLD, LACQUER};
use crate::app::{HandOrder, Settings};
use crate::scene::{Act, Art, CARD, Canvas, Hovered, Layer, Pose, Touches};
use crate::table::effects::arrow;

/// With this much of a card showing, its name is whole.
const NAMED: f32 = 101.0;
/// Cards shrink this far to keep their names whole. After that they overlap, with their names down their edges.
const SMALLEST: f32 = 0.72;

/// What the player has done to the hand by dragging.
#[derive(Resource, Default)]
pub(super) struct Arranging {
    /// It comes before the setting's order. Cards that are not in it go last.
    pub(super) order: Vec<CardId>,
    dragged: Option<(CardId, Pos2)>,
}

impl Arranging {
    /// The hand, and after it any cards of the player's piles that can be picked now.
    pub(super) fn in_order(&self, board: &Board, choosing: &Choosing, order: HandOrder) -> Vec<Face> {
        let mut hand = board.mine().hand.clone();
        let shown = |&face: &Face| board.mine().counts_as(face);
        match order {
            HandOrder::Drawn => {}
            HandOrder::Type => hand.sort_by_key(|face| {
                (board.content.kind(shown(face).kind).category, shown(face).kind, face.id)
            }),
            HandOrder::Suit => hand.sort_by_key(|face| (shown(face).suit, face.rank)),
            HandOrder::Rank => hand.sort_by_key(|face| (face.rank, shown(face).suit)),
        }
        hand.sort_by_key(|face| self.order.iter().position(|&id| id == face.id).unwrap_or(usize::MAX));
        if choosing.table_prompt().is_some() {
            let piled = board.mine().piles.iter().flat_map(|pile| &pile.cards);
            hand.extend(piled.filter(|face| choosing.standing(Pick::Card(face.id)).is_usable()));
        }
        hand
    }
}

/// How a hand of some size is spread.
#[derive(Clone, Copy)]
struct Spread {
    area: Rect,
    scale: f32,
    pitch: f32,
}

impl Spread {
    fn new(area: Rect, count: usize) -> Self {
        let scale = (area.width() / (NAMED * count.saturating_sub(1) as f32 + CARD.x)).clamp(SMALLEST, 1.0);
        Self { area, scale, pitch: layout::pitch(count, CARD.x * scale, 6.0, area.width()) }
    }

    fn hides_names(self) -> bool {
        self.pitch < (NAMED - 1.0) * self.scale
    }

    fn rect(self, index: usize) -> Rect {
        let size = CARD * self.scale;
        Rect::from_min_size(
            pos2(self.area.left() + self.pitch * index as f32, self.area.bottom() - size.y),
            size,
        )
    }

    fn index_at(self, at: Pos2) -> usize {
        ((at.x - self.area.left()) / self.pitch) as usize
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Arranging>);
    AT_TABLE.handler(app, drag);
    AT_TABLE.zone(
        app,
        draw.run_if(on_choice.or_eager(resource_changed::<Arranging>).or_eager(resource_changed::<Settings>)),
    );
}

fn draw(
    mut canvas: Canvas,
    (scene, choosing, hovered): (Surroundings, Res<Choosing>, Res<Hovered>),
    (arranging, settings): (Res<Arranging>, Res<Settings>),
) {
    canvas.blank();
    let (narrator, mine) = (scene.narrator(), scene.board.mine());
    let hand = arranging.in_order(&scene.board, &choosing, settings.hand_order);
    let spread = Spread::new(scene.layout.hand, hand.len());
    let mut aims_from = None;

    for (index, &held) in hand.iter().enumerate() {
        let (face, rest) = (mine.counts_as(held), spread.rect(index));
        let standing = choosing.standing(Pick::Card(face.id));
        let is_picked = standing == Standing::Picked;
        let is_hovered = hovered.get() == Some(Spot::Own(held)) && standing == Standing::Open;
        let lift = if is_picked { LIFT } else { 6.0 * f32::from(is_hovered) };
        spots::mark_own(&mut canvas, &scene.board, held, standing, {
            let right = if index + 1 == hand.len() {
                rest.right()
            } else {
                rest.right().min(rest.left() + spread.pitch)
            };
            rest.with_min_y(rest.top() - lift).with_max_x(right)
        });

        let dragged_to = arranging.dragged.filter(|&(card, _)| card == face.id).map(|(_, at)| at);
        let at = dragged_to.unwrap_or(rest.center() - vec2(0.0, lift));
        aims_from = aims_from.or(is_picked.then_some(at));
        let layer = if dragged_to.is_some() { Layer::Flying } else { Layer::Hand };
        let tint = if choosing.table_prompt().is_some() && !standing.is_usable() {
            palette::DIMMED
        } else {
            Color32::WHITE
        };
        let card = canvas.piece(face.id, layer, Pose::at(at).scaled(spread.scale));
        if is_picked {
            card.glow(CARD, GOLD);
        }
        card.wear(Art::card(narrator, face), CARD).tint(tint);
        if spread.hides_names() && index + 1 < hand.len() {
            let edge = Rect::from_min_size(card.rect(CARD).min + vec2(2.0, 46.0), vec2(23.0, 98.0));
            card.draw(Art::Spine(narrator.kind(face.kind), None), edge).tint(tint);
        }
        if let Some(kind) =
            choosing.options().and_then(|it| it.becomes).filter(|&kind| is_picked && kind != face.kind)
        {
            card.ribbon(tr!(narrator.text, "counts-as", card = narrator.kind(kind)), LACQUER);
        } else if let Some(pile) = mine.piles.iter().find(|pile| pile.cards.contains(&held)) {
            card.ribbon(narrator.pile(pile.id), palette::PLUM);
        }
    }

    let from = aims_from.unwrap_or(scene.layout.seat(scene.board.acting()).left_top());
    for (index, seat) in
        choosing.targets().into_iter().enumerate().filter(|&(_, seat)| seat != scene.board.acting())
    {
        let line = canvas.piece(("aim", index, seat), Layer::Lines, Pose::at(from));
        arrow(
            line.entering(Pose::at(from).scaled(0.0)),
            from,
            scene.layout.seat(seat).center() + vec2(0.0, 30.0),
        );
    }
}

fn drag(
    mut touches: Touches,
    (scene, settings): (Surroundings, Res<Settings>),
    mut arranging: ResMut<Arranging>,
    mut choosing: ResMut<Choosing>,
) {
    for (spot, act) in touches.of::<Spot>() {
        let (Spot::Own(face), Act::Drag(at) | Act::Drop(at)) = (spot, act) else { continue };
        let in_order = arranging.in_order(&scene.board, &choosing, settings.hand_order);
        let mut hand: Vec<CardId> = in_order.iter().map(|face| face.id).collect();
        let under = Spread::new(scene.layout.hand, hand.len()).index_at(at).min(hand.len().saturating_sub(1));
        let pick = spots::pick_for(face, &scene.board, &choosing);
        arranging.dragged = matches!(act, Act::Drag(_)).then_some((face.id, at));

        match hand.iter().position(|&id| id == face.id).filter(|_| scene.layout.dashboard.contains(at)) {
            Some(from) if choosing.takes_several_cards() => {
                arranging.dragged = None;
                choosing.add_cards(&hand[from.min(under)..=from.max(under)]);
            }
            Some(from) if from != under => {
                hand.remove(from);
                hand.insert(under, face.id);
                arranging.order = hand;
            }
            Some(_) => {}
            None if matches!(act, Act::Drop(_)) => drop_on_table(&scene, &mut choosing, pick, at),
            None if choosing.standing(pick) == Standing::Open => choosing.toggle(pick),
            None => {}
        }
    }
}

/// Dropping a card on a seat uses it there. Dropping it elsewhere on the table uses it if it needs no target.
fn drop_on_table(scene: &Surroundings, choosing: &mut Choosing, pick: Pick, at: Pos2) {
    let under = scene.board.seats().map(|(seat, _)| seat).find(|&seat| scene.layout.seat(seat).contains(at));
    match under.map(Pick::Target).filter(|&target| choosing.standing(target) != Standing::Idle) {
        _ if choosing.standing(pick) != Standing::Picked => {}
        Some(target) => choosing.commit(&[target]),
        None if scene.layout.table.contains(at) => choosing.commit(&[pick]),
        None => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::sanguosha::layout::Layout;

    #[test]
    fn names_are_whole_up_to_eleven_cards_and_any_hand_fits() {
        let area = Layout::new(vec2(1360.0, 800.0), 8, taoyuan_game::Seat::FIRST, Default::default()).hand;
        for count in 1..60 {
            let spread = Spread::new(area, count);
            assert_eq!(spread.hides_names(), count > 11, "{count}");
            assert!(area.expand(0.1).contains_rect(spread.rect(count - 1)), "{count}");
        }
    }
}
