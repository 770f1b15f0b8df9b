//! The middle of the table: the cards being resolved. They go on to the discard pile when they have been seen.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, pos2, vec2};
use taoyuan_art::Effect;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardKind, Event, Face, MoveReason, Moved, Placing, Zone};
use taoyuan_words::tr;

use super::layout;
use super::spots::Spot;
use super::surroundings::{AT_TABLE, Shown, Surroundings, per_game};
use crate::app::Step;
use crate::app::look::palette::{self, GOLD};
use crate::scene::{Art, CARD, Canvas, Layer, Plaque, Pose, Timeline};
use crate::table::effects::VERDICT;
use crate::table::zones::on_board;

/// How long cards stay after the last of them has been put away.
const LINGER: f32 = 2.2;
const MOST_LAID: usize = 14;

struct Laid {
    /// Tells it from all others, for what has no card to go by.
    serial: u32,
    /// A virtual card has none.
    face: Option<Face>,
    /// What it counts as.
    kind: CardKind,
    caption: String,
    /// A word across the card, and whether it is good news for whoever it concerns.
    verdict: Option<(String, bool)>,
    resolving: bool,
    manner: Manner,
}

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Plain,
    /// It has been turned up for somebody to take.
    Offered,
    /// Only its likeness is left, with its taker's name.
    Taken,
    /// It lies askew.
    Discarded,
    /// It is still in this seat's hand.
    Shown(Seat),
    /// Only its back and this seat's claim about it are known.
    Claimed(Seat),
}

#[derive(Resource, Default)]
pub(super) struct Middle {
    laid: Vec<Laid>,
    serial: u32,
}

/// Seconds since anything in the middle was being resolved.
#[derive(Resource, Default)]
struct Idle(f32);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((per_game::<Middle>, per_game::<Idle>));
    app.add_systems(Update, follow.in_set(Step::React).in_set(AT_TABLE));
    AT_TABLE.zone(app, draw.run_if(on_board.or_eager(resource_changed::<Middle>)));
}

impl Middle {
    pub(super) fn holds(&self, card: Face) -> bool {
        self.position(card).is_some()
    }

    /// The cards turned up to be taken, each with its taker's name if it has gone.
    pub(super) fn offer(&self) -> impl Iterator<Item = (Face, Option<&str>)> {
        let offered = self.laid.iter().filter(|laid| matches!(laid.manner, Manner::Offered | Manner::Taken));
        offered
            .filter_map(|laid| Some((laid.face?, (laid.manner == Manner::Taken).then_some(&*laid.caption))))
    }

    fn position(&self, card: Face) -> Option<usize> {
        self.laid
            .iter()
            .position(|laid| laid.manner != Manner::Taken && laid.face.is_some_and(|face| face.id == card.id))
    }

    fn is_resolving(&self) -> bool {
        self.laid.iter().any(|laid| laid.resolving)
    }

    fn lay(&mut self, face: Option<Face>, kind: CardKind, caption: String, manner: Manner) {
        let resolving = match manner {
            Manner::Claimed(_) => true,
            Manner::Plain | Manner::Offered => face.is_some(),
            Manner::Taken | Manner::Discarded | Manner::Shown(_) => false,
        };
        face.and_then(|face| self.position(face)).into_iter().for_each(|at| _ = self.laid.remove(at));
        if let Some(oldest) =
            self.laid.iter().position(|laid| !laid.resolving).filter(|_| self.laid.len() >= MOST_LAID)
        {
            self.laid.remove(oldest);
        }
        self.serial += 1;
        self.laid.push(Laid { serial: self.serial, face, kind, caption, verdict: None, resolving, manner });
    }

    fn present(&mut self, kind: CardKind, cards: &[Face], caption: String) {
        if cards.is_empty() {
            self.lay(None, kind, caption.clone(), Manner::Plain);
        }
        cards.iter().for_each(|&face| self.lay(Some(face), kind, caption.clone(), Manner::Plain));
    }

    fn moved(&mut self, moved: &Moved, scene: &Surroundings) {
        let narrator = scene.narrator();
        let caption =
            |key, seat: Option<Seat>| tr!(narrator.text, key, who = narrator.seats(&scene.board.view, seat));
        self.laid.retain(|laid| !matches!(laid.manner, Manner::Claimed(_)));
        for &face in &moved.cards {
            let mut lay = |key, seat, manner| {
                let kind = if let Placing::As(kind) = moved.placing { kind } else { face.kind };
                self.lay(Some(face), kind, caption(key, seat), manner);
            };
            match (moved.reason, moved.to) {
                (MoveReason::Use | MoveReason::Play, _) => {}
                (MoveReason::Judge, _) => lay("caption-judging", moved.by, Manner::Plain),
                (MoveReason::Reveal, Zone::Processing) => {
                    lay("caption-plain", moved.from.seat(), Manner::Offered)
                }
                (_, Zone::Processing) => lay("caption-plain", moved.from.seat(), Manner::Plain),
                (MoveReason::Discard, _) => lay("caption-discarded", moved.from.seat(), Manner::Discarded),
                (MoveReason::Recast, _) => lay("caption-recast", moved.from.seat(), Manner::Discarded),
                (_, to) => match self.position(face).map(|at| (at, &mut self.laid[at])) {
                    Some((_, laid)) if to == Zone::Discard => laid.resolving = false,
                    Some((_, laid)) if laid.manner == Manner::Offered && to.seat().is_some() => {
                        (laid.manner, laid.caption, laid.resolving) =
                            (Manner::Taken, caption("caption-plain", to.seat()), false);
                    }
                    Some((at, _)) => _ = self.laid.remove(at),
                    None => {}
                },
            }
        }
    }

    fn see(&mut self, event: &Event, scene: &Surroundings) {
        let (narrator, view) = (scene.narrator(), &scene.board.view);
        match *event {
            Event::Used { seat, kind, ref cards, ref targets, .. } => {
                let caption = match targets[..] {
                    [target] if target != seat => {
                        format!("{} → {}", narrator.seat(view, seat), narrator.seat(view, target))
                    }
                    _ => narrator.seat(view, seat),
                };
                self.present(kind, cards, caption);
            }
            Event::Played { seat, kind, ref cards } => self.present(kind, cards, narrator.seat(view, seat)),
            Event::Moved(ref moved) => self.moved(moved, scene),
            Event::Judged { cause, card, test, .. } => {
                if let Some(laid) = self.position(card).map(|at| &mut self.laid[at]) {
                    let verdict = (narrator.verdict_for(cause, test.passes(card)), test.favours(card));
                    (laid.face, laid.caption, laid.verdict) =
                        (Some(card), narrator.cause(cause), Some(verdict));
                }
            }
            Event::Shown { seat, ref cards, seen_by } if seen_by.len() > 1 => {
                let caption = tr!(narrator.text, "caption-shown", who = narrator.seat(view, seat));
                cards
                    .iter()
                    .for_each(|&face| self.lay(Some(face), face.kind, caption.clone(), Manner::Shown(seat)));
            }
            Event::Declared { seat, kind, .. } => {
                self.lay(None, kind, narrator.seat(view, seat), Manner::Claimed(seat))
            }
            Event::PindianSettled { seats, cards, winner } => {
                for (seat, card) in seats.into_iter().zip(cards) {
                    let won = winner == Some(seat);
                    if let Some(at) = self.position(card) {
                        self.laid[at].verdict = Some((
                            tr!(narrator.text, if won { "caption-won" } else { "caption-not-won" }),
                            won,
                        ));
                    }
                }
            }
            _ => {}
        }
    }
}

fn follow(
    mut shown: MessageReader<Shown>,
    mut middle: ResMut<Middle>,
    mut idle: ResMut<Idle>,
    scene: Surroundings,
    timeline: Res<Timeline>,
) {
    idle.0 = if middle.is_resolving() { 0.0 } else { idle.0 + timeline.delta };
    if idle.0 > LINGER && !middle.laid.is_empty() {
        middle.laid.clear();
    }
    for event in shown.read().map(|it| &it.0) {
        match event {
            // A new play clears away the last one.
            Event::Used { .. } | Event::Played { .. } if !middle.is_resolving() && idle.0 > 0.3 => {
                middle.laid.clear()
            }
            Event::TurnBegan { .. } => idle.0 = idle.0.max(LINGER - 0.6),
            _ => {}
        }
        let before = middle.serial;
        middle.see(event, &scene);
        idle.0 = if middle.serial == before { idle.0 } else { 0.0 };
    }
}

fn draw(mut canvas: Canvas, middle: Res<Middle>, scene: Surroundings) {
    canvas.blank();
    let (area, count) = (scene.layout.middle, middle.laid.len());
    let scale = (area.width() / (CARD.x * count as f32)).clamp(0.72, 1.0);
    let pitch = layout::pitch(count, CARD.x * scale, 40.0, area.width());
    let place = |index: f32| {
        pos2(area.center().x + pitch * (index - (count as f32 - 1.0) / 2.0), area.top() + CARD.y / 2.0 + 4.0)
    };
    let mut index = 0;
    // Neighbours share a caption that is the same.
    for run in middle.laid.chunk_by(|one, next| one.caption == next.caption) {
        let under = Pose::at(place(index as f32 + (run.len() - 1) as f32 / 2.0))
            .moved([0.0, CARD.y * scale / 2.0 + 14.0]);
        let room = if count == run.len() { 320.0 } else { (pitch * run.len() as f32 / 16.0).floor() * 16.0 };
        let caption =
            canvas.piece(("caption", run[0].serial), Layer::Middle, under).entering(under.faded(0.0));
        caption.wear(Plaque::text(&run[0].caption, 17, GOLD), vec2(room, 24.0));
        for laid in run {
            draw_card(&mut canvas, &scene, laid, Pose::at(place(index as f32)).scaled(scale));
            index += 1;
        }
    }
}

fn draw_card(canvas: &mut Canvas, scene: &Surroundings, laid: &Laid, pose: Pose) {
    let (narrator, layout) = (scene.narrator(), &scene.layout);
    let askew =
        if laid.manner == Manner::Discarded { [0.07, -0.05, 0.04][laid.serial as usize % 3] } else { 0.0 };
    let card = match (laid.face, laid.manner) {
        (_, Manner::Shown(seat) | Manner::Claimed(seat)) => {
            let hand = layout.anchor(Zone::Hand(seat));
            canvas.piece(("laid", laid.serial), Layer::Middle, pose).entering(hand).leaving(pose)
        }
        (None, _) | (_, Manner::Taken) => {
            canvas.piece(("laid", laid.serial), Layer::Middle, pose).leaving(pose)
        }
        (Some(face), _) => {
            canvas.piece(face.id, Layer::Middle, pose.turned(askew)).leaving(layout.anchor(Zone::Discard))
        }
    };
    let is_claimed = matches!(laid.manner, Manner::Claimed(_));
    let art = match laid.face {
        Some(face) => Art::card(narrator, face),
        None if is_claimed => Art::CardBack,
        None => Art::card_of(narrator, laid.kind, None),
    };
    let light = if laid.manner == Manner::Taken {
        110
    } else if laid.resolving {
        255
    } else {
        215
    };
    card.wear(art, CARD).tint(Color32::from_gray(light));

    let converted = laid.face.is_some_and(|face| face.kind != laid.kind);
    let conversion =
        converted.then(|| (tr!(narrator.text, "counts-as", card = narrator.kind(laid.kind)), false));
    let claim = is_claimed.then(|| (narrator.kind(laid.kind) + "?", false));
    if let Some((word, welcome)) = laid.verdict.clone().or(conversion).or(claim) {
        card.ribbon(word, if welcome { palette::PINE } else { palette::LACQUER });
    }
    let rect = card.rect(CARD * pose.scale);
    canvas.spot(Spot::Shown(laid.kind, None), Layer::Middle, rect);
    if let Some((_, welcome)) = laid.verdict {
        let pose = pose.moved([16.0, 6.0]);
        let stamp =
            canvas.piece(("verdict", laid.serial), Layer::Middle, pose).entering(pose.scaled(2.6).faded(0.0));
        stamp.wear(if welcome { Effect::Good } else { Effect::Bad }, VERDICT);
    }
}
