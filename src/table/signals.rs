//! Giving a signal: the list above the side panel's button, and its keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, RichText, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_game::Signal;
use taoyuan_room::Request;
use taoyuan_words::{Text, tr};

use super::board::Board;
use super::side_panel;
use super::staged::{At, Furniture, Staged, per_game};
use crate::app::look::{palette, probe, widgets};
use crate::app::{Step, UiStep, Words};
use crate::link::Link;

/// By the seats' numbers.
const SEAT_KEYS: [Key; 10] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num0,
];
const LIST_KEY: Key = Key::S;
const ROW: f32 = 30.0;
/// One of more letters than this is set smaller, to fit the list.
const LONG_CALL: usize = 19;
const PADDING: i8 = 6;

#[derive(Resource, Default)]
pub(crate) struct Signals {
    /// Those that the player can give now.
    offered: Vec<Signal>,
    is_listed: bool,
    outbox: Vec<Signal>,
}

fn key_of(signal: Signal) -> Option<Key> {
    match signal {
        Signal::Attack(seat) => SEAT_KEYS.get(seat.index()).copied(),
        Signal::SaveMe => Some(Key::H),
        Signal::CanHeal => Some(Key::P),
    }
}

impl Signals {
    pub(super) fn offered(&self) -> &[Signal] {
        &self.offered
    }

    pub(super) fn is_listed(&self) -> bool {
        self.is_listed
    }

    pub(super) fn toggle_list(&mut self) {
        self.is_listed = !self.is_listed && !self.offered.is_empty();
    }

    /// Says whether the key was for it. The open list has the digits, so that none of them picks a card.
    pub(super) fn take_key(&mut self, key: Key) -> bool {
        let chosen =
            self.offered.iter().copied().find(|&signal| self.is_listed && key_of(signal) == Some(key));
        match (key, chosen) {
            (_, Some(signal)) => self.give(signal),
            (LIST_KEY, _) if !self.offered.is_empty() => self.toggle_list(),
            (Key::Escape, _) if self.is_listed => self.is_listed = false,
            _ => return self.is_listed && SEAT_KEYS.contains(&key),
        }
        true
    }

    fn give(&mut self, signal: Signal) {
        self.outbox.push(signal);
        self.is_listed = false;
    }

    /// One that gives a signal. In the list it is as wide as that, and shows its key.
    pub(super) fn button<G: Staged>(
        &mut self,
        ui: &mut Ui,
        text: &Text,
        board: &Board<G>,
        signal: Signal,
        in_list: bool,
    ) {
        let Some(call) = G::signal(text, &board.content, &board.view, signal) else { return };
        let lettering = if in_list && call.chars().count() > LONG_CALL { 14.0 } else { 16.0 };
        let mut button = egui::Button::new(RichText::new(call).size(lettering)).min_size(vec2(0.0, ROW));
        if in_list {
            let key =
                RichText::new(key_of(signal).map_or("", Key::symbol_or_name)).size(16.0).color(palette::GOLD);
            button = button.right_text(key).truncate().min_size(vec2(ui.available_width(), ROW));
        }
        let name = match signal {
            Signal::Attack(seat) => format!("signal/attack/{seat}"),
            Signal::SaveMe => "signal/save-me".to_owned(),
            Signal::CanHeal => "signal/can-heal".to_owned(),
        };
        let response = ui.add(button);
        probe::control(&response, name);
        if response.clicked() {
            self.give(signal);
        }
    }
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    let is_listed = |signals: Res<Signals>| signals.is_listed;
    app.add_plugins(per_game::<G, Signals>);
    app.add_systems(Update, correspond::<G>.in_set(Step::React).in_set(At(G::GAME)));
    app.add_systems(
        EguiPrimaryContextPass,
        list::<G>.in_set(UiStep::Panels).in_set(At(G::GAME)).run_if(is_listed),
    );
}

fn correspond<G: Staged>(board: Res<Board<G>>, mut link: ResMut<Link<G>>, mut signals: ResMut<Signals>) {
    if board.is_changed() {
        let may_signal = board.i_am_seated() && !link.is_replay() && !link.is_exercise();
        signals.offered = if may_signal { G::signals(&board.view, board.me) } else { Vec::new() };
        signals.is_listed &= !signals.offered.is_empty();
    }
    signals.outbox.drain(..).for_each(|signal| link.send(Request::Signal(signal)));
}

fn list<G: Staged>(
    mut contexts: EguiContexts,
    (board, furniture, words): (Res<Board<G>>, Res<Furniture>, Res<Words>),
    mut signals: ResMut<Signals>,
) -> Result {
    let (ctx, body) = (contexts.ctx_mut()?, side_panel::body(furniture.panel));
    let area = egui::Area::new("signals".into()).order(egui::Order::Foreground).fade_in(false);
    area.pivot(Align2::LEFT_BOTTOM).fixed_pos(body.left_bottom()).show(ctx, |ui| {
        widgets::panel().inner_margin(PADDING).show(ui, |ui| {
            ui.set_width(body.width() - 2.0 * f32::from(PADDING + 1));
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (4.0, vec2(8.0, 2.0));
            widgets::note(ui, tr!(words, "signals-public"), palette::FADED);
            for signal in signals.offered.clone() {
                signals.button(ui, &words, &board, signal, true);
            }
        });
    });
    // A press on the table puts it away. One on the panel may be on its own button.
    let press = ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_pressed()));
    signals.is_listed &= press.is_none_or(|at| furniture.panel.contains(at));
    Ok(())
}

#[cfg(test)]
mod tests {
    use taoyuan_game::Seat;

    use super::*;

    #[test]
    fn the_digits_name_seats_only_while_the_list_is_open() {
        let attack = Signal::Attack(Seat::new(2).unwrap());
        let mut signals = Signals { offered: vec![Signal::SaveMe, attack], ..default() };
        let taken =
            [Key::Num3, Key::S, Key::Num2, Key::Enter, Key::Num3, Key::H, Key::S, Key::Escape, Key::Escape]
                .map(|key| signals.take_key(key));
        assert_eq!(taken, [false, true, true, false, true, false, true, true, false]);
        assert_eq!(signals.outbox, [attack]);
        assert!(!Signals::default().take_key(Key::S));
    }
}
