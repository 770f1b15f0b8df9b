//! The buttons for throwing things, for emoji, for signals and for muting.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Sense, Ui};
use taoyuan_art::Part;
use taoyuan_game::{Seat, Signal};
use taoyuan_games::Playable;
use taoyuan_room::{Emoji, Gesture, Thing};
use taoyuan_words::tr;

use super::board::Board;
use super::signals::Signals;
use super::staged::Staged;
use crate::app::Words;
use crate::app::look::{probe, widgets};
use crate::link::Chat;
use crate::scene::Pictures;

const PICTURE: f32 = 40.0;
const GAP: f32 = 4.0;

pub(crate) fn part_of_thing(thing: Thing) -> Part {
    match thing {
        Thing::Flower => Part::Flower,
        Thing::Egg => Part::Egg,
        Thing::Shoe => Part::Shoe,
    }
}

pub(crate) fn part_of_emoji(emoji: Emoji) -> Part {
    match emoji {
        Emoji::Smile => Part::Smile,
        Emoji::Laugh => Part::Laugh,
        Emoji::Cry => Part::Cry,
        Emoji::Angry => Part::Angry,
        Emoji::Think => Part::Think,
        Emoji::Sweat => Part::Sweat,
        Emoji::Praise => Part::Praise,
        Emoji::Sleep => Part::Sleep,
    }
}

#[derive(SystemParam)]
pub(crate) struct Gestures<'w> {
    pub(super) chat: ResMut<'w, Chat>,
    signals: ResMut<'w, Signals>,
    pictures: Pictures<'w>,
    words: Res<'w, Words>,
}

pub(crate) fn may_gesture<G: Playable>(board: &Board<G>) -> bool {
    board.i_am_seated() && !board.cast.is_replay
}

impl Gestures<'_> {
    /// What the player can do to a seat, and signal about it. Somebody who only watches can do nothing.
    pub(crate) fn seat_menu<G: Staged>(
        &mut self,
        contexts: &mut EguiContexts,
        ui: &mut Ui,
        board: &Board<G>,
        seat: Seat,
    ) {
        if seat == board.me {
            self.emoji_picker(contexts, ui, board);
        } else if may_gesture(board) {
            ui.horizontal(|ui| {
                for &thing in Thing::ALL {
                    self.button(contexts, ui, Gesture::Throw { thing, at: seat }, PICTURE);
                }
                if let Some(person) = board.person(seat) {
                    self.chat.mute_button(ui, &self.words, person.id);
                }
            });
        }
        let subject = |signal| if let Signal::Attack(target) = signal { target } else { board.me };
        let signals =
            Vec::from_iter(self.signals.offered().iter().copied().filter(|&it| subject(it) == seat));
        if !signals.is_empty() {
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding.y = 2.0;
                signals
                    .into_iter()
                    .for_each(|signal| self.signals.button(ui, &self.words, board, signal, false));
            });
        }
    }

    /// One row, made smaller where there is little room.
    pub(super) fn emoji_picker<G: Playable>(
        &mut self,
        contexts: &mut EguiContexts,
        ui: &mut Ui,
        board: &Board<G>,
    ) {
        if !may_gesture(board) {
            return;
        }
        let share = (ui.available_width() + GAP) / Emoji::ALL.len() as f32 - GAP;
        let side = share.floor().clamp(PICTURE / 2.0, PICTURE);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            Emoji::ALL.iter().for_each(|&emoji| self.button(contexts, ui, Gesture::Emoji(emoji), side));
        });
    }

    fn button(&mut self, contexts: &mut EguiContexts, ui: &mut Ui, gesture: Gesture, side: f32) {
        let (part, name, key) = match gesture {
            Gesture::Throw { thing, .. } => {
                (part_of_thing(thing), format!("throw/{}", thing.id()), format!("thing-{}", thing.id()))
            }
            Gesture::Emoji(emoji) => {
                (part_of_emoji(emoji), format!("emoji/{}", emoji.id()), format!("emoji-{}", emoji.id()))
            }
        };
        let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::CLICK);
        self.pictures.paint(contexts, ui, part.into(), rect);
        widgets::outline(ui, &response, false);
        probe::control(&response, name);
        if response.on_hover_text(tr!(self.words, &key)).clicked() {
            self.chat.make(gesture);
        }
    }
}

#[cfg(test)]
mod tests {
    use taoyuan_words::{Language, Text};

    use super::*;

    #[test]
    fn every_thing_and_emoji_has_a_name_in_both_languages() {
        let things = Thing::ALL.iter().map(|it| format!("thing-{}", it.id()));
        let texts = Language::ALL.map(Text::new);
        for key in things.chain(Emoji::ALL.iter().map(|it| format!("emoji-{}", it.id()))) {
            assert!(texts.iter().all(|text| text.find(&key, &[]).is_some()), "{key}");
        }
    }
}
