//! Draws the middle of the table: the cards being resolved.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, pos2, vec2};
use taoyuan_art::Effect;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardKind, Event, Face, MoveReason, Moved, Placing, Zone};
use taoyuan_words::tr;

use super::flights::Glides;
use super::layout;
use super::pointer::{Spot, Spots};
use super::surroundings::{AT_TABLE, Shown, Surroundings, per_game};
use crate::app::Step;
use crate::app::look::palette::{self, GOLD};
use crate::scene::{Art, CARD, Canvas, Layer, Plaque};
use crate::table::effects::VERDICT;
use crate::table::tempo::Tempo;

/// How long cards stay after the last of them has been put away, and how long they then take to fade.
const LINGER: f32 = 2.2;
const FADE: f32 = 0.3;
/// How long a judgement card takes to turn over, and its verdict to come down on it.
const FLIP: f32 = 0.45;
const STAMP: f32 = 0.2;
const MOST_LAID: usize = 12;

struct Laid {
    /// A virtual card has none.
    face: Option<Face>,
    /// What it counts as.
    kind: CardKind,
    caption: String,
    /// A word across the card, and whether it is good news for whoever it concerns.
    verdict: Option<(String, bool)>,
    resolving: bool,
    manner: Manner,
    /// Seconds since it was laid, or since its verdict.
    age: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Plain,
    TurnedUp,
    /// It lies askew.
    Discarded,
    /// It is still in a hand.
    Shown,
    /// Only its back and the claim about it are known.
    Claimed,
}

#[derive(Resource, Default)]
struct Middle {
    laid: Vec<Laid>,
    /// Seconds since anything here was being resolved.
    idle: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Middle>);
    app.add_systems(Update, (follow.in_set(Step::React), draw.in_set(Step::Draw)).in_set(AT_TABLE));
}

impl Middle {
    fn is_resolving(&self) -> bool {
        self.laid.iter().any(|laid| laid.resolving)
    }

    fn lay(&mut self, face: Option<Face>, kind: CardKind, caption: String, manner: Manner) {
        let resolving = manner == Manner::Claimed
            || face.is_some() && !matches!(manner, Manner::Discarded | Manner::Shown);
        self.laid.retain(|laid| face.is_none() || laid.face != face);
        if let Some(oldest) =
            self.laid.iter().position(|laid| !laid.resolving).filter(|_| self.laid.len() >= MOST_LAID)
        {
            self.laid.remove(oldest);
        }
        self.laid.push(Laid { face, kind, caption, verdict: None, resolving, manner, age: 0.0 });
        self.idle = 0.0;
    }

    fn present(&mut self, kind: CardKind, cards: &[Face], caption: String) {
        // A new play clears away the last one.
        if !self.is_resolving() && self.idle > 0.3 {
            self.laid.clear();
        }
        if cards.is_empty() {
            self.lay(None, kind, caption.clone(), Manner::Plain);
        }
        cards.iter().for_each(|&face| self.lay(Some(face), kind, caption.clone(), Manner::Plain));
    }

    fn laid_mut(&mut self, card: Face) -> Option<&mut Laid> {
        self.laid.iter_mut().find(|laid| laid.face.is_some_and(|face| face.id == card.id))
    }

    fn moved(&mut self, moved: &Moved, scene: &Surroundings) {
        let narrator = scene.narrator();
        let caption =
            |key, seat: Option<Seat>| tr!(narrator.text, key, who = narrator.seats(&scene.board.view, seat));
        self.laid.retain(|laid| laid.manner != Manner::Claimed);
        for &face in &moved.cards {
            let here = self.laid.iter().position(|laid| laid.face.is_some_and(|laid| laid.id == face.id));
            match (moved.reason, moved.to, here) {
                (MoveReason::Use | MoveReason::Play, ..) => {}
                (MoveReason::Judge, ..) => {
                    self.lay(Some(face), face.kind, caption("caption-judging", moved.by), Manner::TurnedUp)
                }
                (_, Zone::Processing, _) => {
                    let kind = if let Placing::As(kind) = moved.placing { kind } else { face.kind };
                    self.lay(Some(face), kind, caption("caption-plain", moved.from.seat()), Manner::Plain)
                }
                (MoveReason::Discard | MoveReason::Recast, ..) => self.lay(
                    Some(face),
                    face.kind,
                    caption(
                        if moved.reason == MoveReason::Recast {
                            "caption-recast"
                        } else {
                            "caption-discarded"
                        },
                        moved.from.seat(),
                    ),
                    Manner::Discarded,
                ),
                (_, Zone::Discard, Some(at)) => self.laid[at].resolving = false,
                (_, _, Some(at)) => _ = self.laid.remove(at),
                (_, _, None) => {}
            }
        }
    }
}

fn follow(
    mut shown: MessageReader<Shown>,
    mut middle: ResMut<Middle>,
    scene: Surroundings,
    tempo: Res<Tempo>,
) {
    let (narrator, view) = (scene.narrator(), &scene.board.view);
    middle.idle = if middle.is_resolving() { 0.0 } else { middle.idle + tempo.delta };
    middle.laid.iter_mut().for_each(|laid| laid.age += tempo.delta);
    if middle.idle > LINGER + FADE {
        middle.laid.clear();
    }
    for event in shown.read().map(|it| &it.0) {
        match *event {
            Event::Used { seat, kind, ref cards, ref targets, .. } => {
                let caption = match targets[..] {
                    [target] if target != seat => {
                        format!("{} → {}", narrator.seat(view, seat), narrator.seat(view, target))
                    }
                    _ => narrator.seat(view, seat),
                };
                middle.present(kind, cards, caption);
            }
            Event::Played { seat, kind, ref cards } => middle.present(kind, cards, narrator.seat(view, seat)),
            Event::Moved(ref moved) => middle.moved(moved, &scene),
            Event::Judged { cause, card, test, .. } => {
                if let Some(laid) = middle.laid_mut(card) {
                    let word = narrator.verdict(test.passes(card));
                    (laid.face, laid.caption, laid.verdict) =
                        (Some(card), narrator.cause(cause), Some((word, test.favours(card))));
                    (laid.manner, laid.age) = (Manner::Plain, 0.0);
                }
            }
            Event::Shown { seat, ref cards, seen_by } if seen_by.len() > 1 => {
                let caption = tr!(narrator.text, "caption-shown", who = narrator.seat(view, seat));
                cards
                    .iter()
                    .for_each(|&face| middle.lay(Some(face), face.kind, caption.clone(), Manner::Shown));
            }
            Event::Declared { seat, kind, .. } => {
                middle.lay(None, kind, narrator.seat(view, seat), Manner::Claimed)
            }
            Event::PindianSettled { seats, cards, winner } => {
                for (seat, card) in seats.into_iter().zip(cards) {
                    let won = winner == Some(seat);
                    if let Some(laid) = middle.laid_mut(card) {
                        let word = tr!(narrator.text, if won { "caption-won" } else { "caption-not-won" });
                        (laid.verdict, laid.age) = (Some((word, won)), 0.0);
                    }
                }
            }
            Event::TurnBegan { .. } => middle.idle = middle.idle.max(LINGER - 0.6),
            _ => {}
        }
    }
}

fn draw(
    mut canvas: ResMut<Canvas>,
    mut spots: ResMut<Spots>,
    mut glides: ResMut<Glides>,
    middle: Res<Middle>,
    scene: Surroundings,
    tempo: Res<Tempo>,
) {
    let (area, narrator) = (scene.layout.middle, scene.narrator());
    let pitch = layout::pitch(middle.laid.len(), CARD.x, 22.0, area.width());
    let opacity = 1.0 - (middle.idle - LINGER) / FADE;
    for (index, laid) in middle.laid.iter().enumerate() {
        let goal = pos2(
            area.center().x + pitch * (index as f32 - (middle.laid.len() - 1) as f32 / 2.0),
            area.top() + CARD.y / 2.0 + 4.0,
        );
        let moving = laid.face.filter(|_| laid.manner != Manner::Shown);
        let rect =
            egui::Rect::from_center_size(moving.map_or(goal, |face| glides.towards(face.id, goal)), CARD);
        let art = laid
            .face
            .map_or_else(|| Art::card_of(narrator, laid.kind, None), |face| Art::card(narrator, face));
        let done = |seconds: f32| if tempo.calm { 1.0 } else { (laid.age / seconds).min(1.0) };
        let facing = match laid.manner {
            Manner::TurnedUp => -(PI * done(FLIP)).cos(),
            Manner::Claimed => -1.0,
            _ => 1.0,
        };
        let askew = if laid.manner == Manner::Discarded { [0.07, -0.05, 0.04][index % 3] } else { 0.0 };
        // Drawn unseen while the back shows, so that the face is ready when it comes round.
        canvas.draw(Layer::Middle, Art::CardBack, rect).stretch(-facing, 1.0).opacity(-facing.signum());
        canvas
            .draw(Layer::Middle, art, rect)
            .stretch(facing.max(0.0), 1.0 + 0.12 * (1.0 - facing.abs()))
            .turn(askew * done(FLIP))
            .tint(Color32::from_gray(if laid.resolving { 255 } else { 215 }))
            .opacity(opacity);
        spots.mark(Spot::Shown(laid.kind, None), rect);

        let converted = laid.face.is_some_and(|face| face.kind != laid.kind);
        let conversion =
            converted.then(|| (tr!(narrator.text, "counts-as", card = narrator.kind(laid.kind)), false));
        let claim = (laid.manner == Manner::Claimed).then(|| (narrator.kind(laid.kind) + "?", false));
        if let Some((word, welcome)) = laid.verdict.clone().or(conversion).or(claim) {
            let fill = if welcome { palette::PINE } else { palette::LACQUER };
            canvas.ribbon(Layer::Middle, rect, word, fill).opacity(opacity);
        }
        if let Some((_, welcome)) = laid.verdict {
            let mark = egui::Rect::from_center_size(rect.center() + vec2(16.0, 12.0), VERDICT);
            canvas
                .draw(Layer::Middle, if welcome { Effect::Good } else { Effect::Bad }, mark)
                .scale(2.2 - 1.2 * done(STAMP))
                .opacity(opacity.min(laid.age / STAMP));
        }
        let caption = egui::Rect::from_center_size(
            pos2(goal.x, area.bottom() - 12.0),
            vec2((pitch / 16.0).floor() * 16.0, 22.0),
        );
        canvas.draw(Layer::Middle, Plaque::text(&laid.caption, 16, GOLD), caption).opacity(opacity);
    }
}
