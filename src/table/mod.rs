//! What the tables of every game share: playing events back, the side panel, the menu and the viewer.
//! A table holds no rules: it shows a view, and turns clicks into picks that the room has offered.

mod board;
mod effects;
mod exit;
mod glides;
mod keeping;
mod keyboard;
mod log;
mod pause;
mod playback;
pub(crate) mod prompt;
mod replay;
pub(crate) mod result;
mod side_panel;
mod sitting;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Ui};
use taoyuan_game::{Advice, PromptId, Refusal, Seat};
use taoyuan_games::{GameName, Playable};
use taoyuan_room::Offer;
use taoyuan_words::Text;

pub(crate) use board::{Board, Ending};
pub(crate) use effects::{Brush, Effects, Kind, VERDICT, prepare as prepare_effects};
pub(crate) use exit::Exit;
pub(crate) use glides::Glides;
pub(crate) use keyboard::Keyboard;
pub(crate) use playback::{Shown, Tempo};
pub(crate) use replay::{Landmark, ReviewWanted, Watching};
pub(crate) use sitting::Sitting;

use crate::screen::{Step, UiStep};

/// A game that has a table in the window.
pub(crate) trait Staged: Playable {
    /// The answer that is being made.
    type Choosing: Answering<Self>;

    /// The keys of the words for its tally, and for its chart.
    const TABS: [&'static str; 2];
    /// Whether it can review a record, and export a turn.
    const IS_ANALYSED: bool;

    /// In seconds at normal speed. `view` has had the event applied.
    fn pause_after(view: &Self::View, event: &Self::Event) -> f32;

    /// Whether an event's line goes across the screen as well as into the log.
    fn is_announced(_event: &Self::Event) -> bool {
        false
    }

    /// The key of what to tell a player who can only watch for now.
    fn sits_out(board: &Board<Self>) -> Option<&'static str>;

    /// 记牌器
    fn show_tally(ui: &mut Ui, text: &Text, board: &Board<Self>);

    /// What the viewer's chart follows, and its colour there.
    fn gauge(view: &Self::View, seat: Seat) -> (i32, Color32);

    fn landmark(event: &Self::Event) -> Option<Landmark>;
}

/// Takes what a room says about the open prompt.
pub(crate) trait Answering<G: Playable>: Resource + Component<Mutability = Mutable> + Default {
    fn open(&mut self, offer: Option<Offer<G>>);

    fn learn(&mut self, prompt: PromptId, picked: Vec<G::Pick>, options: G::Options);

    fn take_hint(&mut self, _advice: Advice<G::Answer>) {}

    /// With no refusal, the server turned the request away before it reached the game.
    fn refused(&mut self, refusal: Option<Refusal<G::Reason>>);

    /// Whether the player has something to decide.
    fn is_asked(&self) -> bool;
}

/// Systems that need this game on the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct At(pub(crate) GameName);

/// Where a game's layout has left room for what is shared.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Furniture {
    pub(crate) panel: egui::Rect,
    /// The prompt sits on the bottom of this.
    pub(crate) prompt: egui::Rect,
    /// A row of buttons starts at the top of this, and the viewer's controls sit on its bottom.
    pub(crate) buttons: egui::Rect,
}

pub(crate) fn plugin(app: &mut App) {
    let nowhere = egui::Rect::ZERO;
    app.insert_resource(Furniture { panel: nowhere, prompt: nowhere, buttons: nowhere });
    app.add_plugins((exit::plugin, sitting::plugin));
}

/// Sets up all that is shared, for one game.
pub(crate) fn stage<G: Staged>(app: &mut App) {
    app.configure_sets(Update, At(G::GAME).after(Step::Playback).run_if(resource_exists::<Board<G>>));
    app.configure_sets(
        EguiPrimaryContextPass,
        At(G::GAME).after(UiStep::Theme).run_if(resource_exists::<Board<G>>),
    );
    app.add_plugins((
        per_game::<G, G::Choosing>,
        crate::link::plugin::<G>,
        crate::records::saving::<G>,
        crate::autoplay::playing::<G>,
        board::plugin::<G>,
        playback::plugin::<G>,
        effects::plugin::<G>,
        prompt::plugin::<G>,
        side_panel::plugin::<G>,
        pause::plugin::<G>,
        replay::plugin::<G>,
    ));
}

/// Registers a resource that starts afresh whenever this game's table is set.
pub(crate) fn per_game<G: Staged, R: Resource + Default>(app: &mut App) {
    app.init_resource::<R>().add_observer(|_: On<Insert, Board<G>>, mut commands: Commands| {
        commands.insert_resource(R::default())
    });
}
