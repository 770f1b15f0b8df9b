//! Picking from cards that are laid out: another player's, those turned up, those to swap (七星), or what to name (蛊惑, 奇策).

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use taoyuan_sanguosha::{CardId, Face, Pick, Prompt, Question};
use taoyuan_words::tr;

use super::tray::{Tray, panel};
use crate::app::look::palette::{self, GOLD, PAPER, SKY};
use crate::scene::{Art, CARD, Canvas, Hovered, Layer, Plaque};
use crate::table::sanguosha::choosing::{Choosing, Standing, on_choice};
use crate::table::sanguosha::middle::Middle;
use crate::table::sanguosha::spots::Spot;
use crate::table::sanguosha::surroundings::{AT_TABLE, Surroundings};

const FOOT: f32 = 24.0;

/// With the words that go beneath it.
type Item = (Pick, String);

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_choice));
}

fn draw(
    mut canvas: Canvas,
    scene: Surroundings,
    choosing: Res<Choosing>,
    hovered: Res<Hovered>,
    middle: Res<Middle>,
) {
    canvas.blank();
    let Some(prompt) = choosing.prompt() else { return };
    let (laid, kinds) = (choosing.laid_out(), choosing.kinds_to_claim());
    let is_offered =
        |&pick: &Pick| middle.offer().any(|(face, taker)| Pick::Card(face.id) == pick && taker.is_none());
    let items: Vec<Item> = match prompt.question {
        _ if kinds.len() > 1 => kinds.into_iter().map(|kind| (Pick::Kind(kind), String::new())).collect(),
        Question::Choose if laid.iter().all(is_offered) => middle
            .offer()
            .map(|(face, taker)| (Pick::Card(face.id), taker.unwrap_or_default().to_owned()))
            .collect(),
        Question::Take => laid.into_iter().map(|pick| (pick, whereabouts(&scene, prompt, pick))).collect(),
        Question::Choose | Question::ChooseSome { .. } | Question::Retrial { .. } if !laid.is_empty() => {
            laid.into_iter().map(|pick| (pick, String::new())).collect()
        }
        // Those to give for them are picked in the hand.
        Question::Swap => prompt.shown.iter().map(|face| (Pick::Card(face.id), String::new())).collect(),
        _ => return,
    };
    let area = panel(&mut canvas, Layer::Tray, Tray::fit(scene.layout.tray(), items.len(), CARD));
    if prompt.question == Question::Swap {
        let count = |cards: &[Face]| {
            cards.iter().filter(|face| choosing.picks().contains(&Pick::Card(face.id))).count()
        };
        let tally = tr!(
            scene.words,
            "swap-tally",
            take = count(&prompt.shown),
            give = count(&scene.board.mine().hand)
        );
        canvas.draw(Layer::Tray, Plaque::text(tally, 17, PAPER), area.with_min_y(area.bottom() - FOOT));
    }
    let tray = Tray::new(area, items.len(), CARD, FOOT);
    for (index, item) in items.into_iter().enumerate() {
        let (standing, is_hovered) = (choosing.standing(item.0), hovered.get() == Some(Spot::Laid(item.0)));
        draw_item(&mut canvas, &scene, (&tray, index), item, standing, is_hovered);
    }
}

fn draw_item(
    canvas: &mut Canvas,
    scene: &Surroundings,
    (tray, index): (&Tray, usize),
    (pick, words): Item,
    standing: Standing,
    is_hovered: bool,
) {
    let (narrator, content) = (scene.narrator(), &scene.board.content);
    let (art, name) = match pick {
        Pick::Card(card) => (Art::card(narrator, content.card(card)), format!("card/{}", card.index())),
        Pick::Kind(kind) => (Art::card_of(narrator, kind, None), format!("kind/{}", content.kind(kind).id)),
        _ => (Art::CardBack, "card/hidden".to_owned()),
    };
    let pose = tray.pose(index).moved([0.0, if standing == Standing::Picked { -8.0 } else { 0.0 }]);
    let card = match pick {
        // One that is held, worn or taken stays where it is, and this is only its likeness.
        Pick::Card(card) if words.is_empty() && !is_held(scene, card) => {
            canvas.piece(card, Layer::Tray, pose)
        }
        _ => canvas.piece(Spot::Laid(pick), Layer::Tray, pose),
    };
    let halo = [(standing == Standing::Picked, GOLD), (standing == Standing::Open && is_hovered, SKY)]
        .into_iter()
        .find(|it| it.0);
    card.glow(CARD, halo.map_or(GOLD, |it| it.1)).opacity(halo.is_some().into());
    card.wear(art, CARD).tint(if standing.is_usable() { Color32::WHITE } else { palette::DIMMED });
    match tray.caption(index, 0) {
        _ if words.is_empty() => {}
        Some(rect) => _ = canvas.draw(Layer::Tray, Plaque::text(words, 16, PAPER), rect),
        None => _ = card.ribbon(words, palette::SLATE),
    }
    let spot = canvas.spot(Spot::Laid(pick), Layer::Tray, tray.rect(index));
    spot.named(format!("{}/{name}", if standing.is_usable() { "dialog" } else { "greyed" }));
}

fn is_held(scene: &Surroundings, card: CardId) -> bool {
    let mut held =
        scene.board.seats().flat_map(|(_, seat)| seat.hand.iter().chain(seat.equipment.iter().flatten()));
    held.any(|face| face.id == card)
}

/// Which of the other player's zones a card is in.
fn whereabouts(scene: &Surroundings, prompt: &Prompt, pick: Pick) -> String {
    let Some(holder) = prompt.to.and_then(|seat| scene.board.view.seat(seat)) else { return String::new() };
    let is_it = |face: &Face| Pick::Card(face.id) == pick;
    match holder.judgement.iter().find(|(face, _)| is_it(face)) {
        Some(&(_, kind)) => scene.narrator().kind(kind),
        None if holder.equipment.iter().flatten().any(is_it) => tr!(scene.words, "zone-equipment"),
        None if pick != Pick::Hidden => tr!(scene.words, "puzzle-hand-card"),
        None => tr!(scene.words, "zone-hand", count = holder.hand_size),
    }
}
