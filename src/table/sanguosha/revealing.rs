//! 明置: the buttons at the start of a turn, and what the player is told before a general is revealed.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2, vec2};
use taoyuan_sanguosha::{Answer, GeneralId, GeneralSlot, Pick, Prompt, Question};
use taoyuan_words::tr;

use super::choosing::{Choosing, on_choice};
use super::muster;
use super::surroundings::{AT_TABLE, Board, Link, Surroundings};
use crate::scene::{Canvas, Hovered, Touches};
use crate::table::buttons::Button;

const BUTTON: bevy_egui::egui::Vec2 = vec2(176.0, 40.0);
const GAP: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Way {
    One(GeneralSlot),
    Both,
    Neither,
}

impl Way {
    /// In the order of their keys.
    pub(super) const ALL: [Self; 4] =
        [Self::One(GeneralSlot::Main), Self::One(GeneralSlot::Deputy), Self::Both, Self::Neither];

    /// `None` if one of its generals is not on offer.
    fn picks(self, board: &Board, choosing: &Choosing) -> Option<Vec<Pick>> {
        let pick = |slot: GeneralSlot| {
            let pick = Pick::General(board.mine().pair?[slot as usize].general?);
            choosing.first_options()?.open().find(|&open| open == pick)
        };
        match self {
            Self::One(slot) => Some(vec![pick(slot)?]),
            Self::Both => GeneralSlot::ALL.into_iter().map(pick).collect(),
            Self::Neither => Some(Vec::new()),
        }
    }

    pub(super) fn take(self, board: &Board, choosing: &mut Choosing) {
        match self.picks(board, choosing) {
            _ if self == Self::Neither => choosing.pass(),
            Some(picks) if choosing.may_answer(&picks) => choosing.answer(Answer::of(&picks)),
            _ => {}
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.handler(app, press);
    AT_TABLE.zone(app, draw.run_if(on_choice));
}

fn is_asked(choosing: &Choosing) -> bool {
    choosing.prompt().is_some_and(|prompt| prompt.question == Question::Reveal)
}

fn draw(
    mut canvas: Canvas,
    scene: Surroundings,
    choosing: Res<Choosing>,
    hovered: Res<Hovered>,
    link: Res<Link>,
) {
    canvas.blank();
    if !is_asked(&choosing) || link.is_replay() {
        return;
    }
    let (narrator, area) = (scene.narrator(), scene.layout.buttons);
    let ways = Vec::from_iter(
        Way::ALL.into_iter().filter_map(|way| Some((way, way.picks(&scene.board, &choosing)?))),
    );
    // Clear of the Hint button.
    let (first, last) = (area.left() + 84.0, area.right());
    let pitch = ((last - first + GAP) / Way::ALL.len() as f32).min(BUTTON.x + GAP).floor();
    let left = (scene.layout.prompt.center().x - (pitch * ways.len() as f32 - GAP) / 2.0).max(first);
    for (index, (way, picks)) in ways.into_iter().enumerate() {
        let button = match (way, &picks[..]) {
            (Way::One(slot), &[Pick::General(general)]) => {
                let label = tr!(narrator.text, "pick-reveal", general = narrator.general(general));
                Button::labelled(format!("reveal/{}", slot.id()), label)
            }
            (Way::Both, _) => Button::labelled("reveal/both", tr!(narrator.text, "reveal-both")),
            _ => Button::labelled("reveal/neither", tr!(narrator.text, "reveal-neither")),
        };
        let is_picked = !picks.is_empty()
            && picks.len() == choosing.picks().len()
            && picks.iter().all(|pick| choosing.picks().contains(pick));
        let is_allowed = if way == Way::Neither { choosing.may_pass() } else { choosing.may_answer(&picks) };
        let rect =
            Rect::from_min_size(pos2(left + pitch * index as f32, area.top()), vec2(pitch - GAP, BUTTON.y));
        button.primary(is_picked).enabled(is_allowed).put(&mut canvas, &hovered, way, rect);
    }
}

fn press(mut touches: Touches, board: Res<Board>, mut choosing: ResMut<Choosing>) {
    for way in touches.clicked::<Way>() {
        if is_asked(&choosing) {
            way.take(&board, &mut choosing);
        }
    }
}

/// The general whom a skill among the picks would reveal.
fn woken(board: &Board, choosing: &Choosing) -> Option<GeneralId> {
    choosing
        .picks()
        .iter()
        .find_map(|&pick| if let Pick::Skill(skill) = pick { board.sleeper(skill) } else { None })
}

/// Whether confirming would reveal a general.
pub(super) fn would_reveal(board: &Board, prompt: &Prompt, choosing: &Choosing) -> bool {
    let is_outright = prompt.question == Question::Play && !choosing.generals().is_empty();
    prompt.secret || is_outright || woken(board, choosing).is_some()
}

/// What revealing would bring, where the answer may do that.
pub(super) fn warning(scene: &Surroundings, prompt: &Prompt, choosing: &Choosing) -> Option<String> {
    let (board, narrator) = (&*scene.board, scene.narrator());
    if prompt.question != Question::Reveal && !would_reveal(board, prompt, choosing) {
        return None;
    }
    let manner = match woken(board, choosing) {
        _ if prompt.secret => Some(tr!(narrator.text, "reveal-secret")),
        general => general.map(|it| tr!(narrator.text, "reveal-by-skill", general = narrator.general(it))),
    };
    let is_full = |&side: &_| board.mine().role.is_none() && muster::is_full(board, side);
    let outcome = match muster::likely_side(board, board.mine()).filter(is_full) {
        Some(side) => Some(tr!(narrator.text, "reveal-full", side = narrator.role(side))),
        None => board.rule(muster::FIRST_REVEAL).map(|_| tr!(narrator.text, "reveal-first")),
    };
    manner.into_iter().chain(outcome).reduce(|one, other| format!("{one} {other}"))
}
