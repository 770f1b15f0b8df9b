//! What a game must have for a table in the window.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Ui};
use taoyuan_game::{Advice, PromptId, Refusal, Seat};
use taoyuan_games::{GameName, Playable, Reviewed};
use taoyuan_room::Offer;
use taoyuan_words::Text;

use super::board::Board;
use crate::link::TableCleared;

/// A game that has a table in the window.
pub(crate) trait Staged: Reviewed {
    /// The answer that is being made.
    type Choosing: Answering<Self>;
    /// Where everything on its table goes.
    type Layout: Resource;

    /// The keys of the words for its tally, and for its chart.
    const TABS: [&'static str; 2];
    /// Whether a turn of it can be exported as a scenario.
    const EXPORTS_TURNS: bool;
    /// Whether its side panel has a button for signals.
    const HAS_SIGNALS: bool;

    /// In seconds at normal speed. `view` has had the event applied.
    fn pause_after(view: &Self::View, event: &Self::Event) -> f32;

    /// Whether an event's line goes across the screen as well as into the log.
    fn is_announced(_event: &Self::Event) -> bool {
        false
    }

    /// The key of what to tell a player who can only watch for now.
    fn sits_out(board: &Board<Self>) -> Option<&'static str>;

    /// What the side panel says of a hint, a sentence to a paragraph.
    fn hint_notes(text: &Text, board: &Board<Self>, choosing: &Self::Choosing) -> Vec<String>;

    /// 记牌器
    fn show_tally(ui: &mut Ui, text: &Text, board: &Board<Self>);

    /// What the viewer's chart follows, and its colour there.
    fn gauge(view: &Self::View, seat: Seat) -> (i32, Color32);

    /// Where effects on a seat are shown.
    fn place(layout: &Self::Layout, seat: Seat) -> egui::Rect;

    fn landmark(event: &Self::Event) -> Option<Landmark>;
}

/// Takes what a room says about the open prompt.
pub(crate) trait Answering<G: Playable>: Resource + Component<Mutability = Mutable> + Default {
    fn open(&mut self, offer: Option<Offer<G>>);

    fn learn(&mut self, prompt: PromptId, picked: Vec<G::Pick>, options: G::Options);

    fn take_hint(&mut self, advice: Advice<G::Answer>);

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
    /// The buttons of somebody who is not being asked are centred along the top of this.
    pub(crate) standby: egui::Rect,
    /// The viewer's controls sit on this.
    pub(crate) viewer: egui::Pos2,
}

/// What the timeline marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Landmark {
    /// Of a turn or a round.
    Start,
    /// A death or a win.
    Climax,
}

/// Registers a resource that starts afresh whenever this game's table is set.
pub(crate) fn per_game<G: Staged, R: Resource + Default>(app: &mut App) {
    app.init_resource::<R>().add_observer(|_: On<Insert, Board<G>>, mut commands: Commands| {
        commands.insert_resource(R::default())
    });
}

/// Has a resource go when the table is cleared.
pub(crate) fn per_sitting<R: Resource>(app: &mut App) {
    app.add_observer(|_: On<TableCleared>, mut commands: Commands| commands.remove_resource::<R>());
}
