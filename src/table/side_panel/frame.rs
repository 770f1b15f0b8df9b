//! The side panel's plate and buttons, which are part of the scene.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_room::Request;
use taoyuan_words::tr;

use super::{SidePanel, Tab};
use crate::app::look::palette::{BRONZE, EBONY};
use crate::app::look::widgets;
use crate::app::{Step, UiStep, Words};
use crate::link::{Chat, Link};
use crate::scene::{Backstage, Canvas, Hovered, Layer, Plaque, Touches};
use crate::table::board::Board;
use crate::table::buttons::Button;
use crate::table::signals::Signals;
use crate::table::staged::{At, Furniture, Staged};
use crate::table::tempo::Tempo;

const MARGIN: f32 = 11.0;
const BUTTON_HEIGHT: f32 = 32.0;
const GAP: f32 = 5.0;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Control {
    Tab(Tab),
    Delegate,
    Signals,
    Menu,
}

/// All that the buttons' looks depend on.
#[derive(Resource, Default, PartialEq)]
struct Lamps {
    tab: Tab,
    is_replay: bool,
    has_unread: bool,
    may_delegate: bool,
    is_delegated: bool,
    may_signal: bool,
    lists_signals: bool,
}

pub(super) fn plugin<G: Staged>(app: &mut App) {
    let is_stale = |backstage: Backstage, lamps: Res<Lamps>, hovered: Res<Hovered>| {
        backstage.has_changed() || lamps.is_changed() || hovered.is_changed()
    };
    let at = At(G::GAME);
    app.init_resource::<Lamps>().add_systems(Update, consider::<G>.in_set(Step::React).in_set(at));
    app.add_systems(EguiPrimaryContextPass, explain.in_set(UiStep::Panels).in_set(at));
    at.handler(app, press::<G>);
    at.zone(app, draw::<G>.run_if(is_stale));
}

/// The room between the two rows of buttons.
pub(crate) fn body(panel: Rect) -> Rect {
    panel.shrink2(vec2(MARGIN, MARGIN + BUTTON_HEIGHT + GAP + 1.0))
}

fn consider<G: Staged>(
    (board, link): (Res<Board<G>>, Res<Link<G>>),
    (panel, chat, signals): (Res<SidePanel>, Res<Chat>, Res<Signals>),
    mut lamps: ResMut<Lamps>,
) {
    let is_alone = !link.is_replay()
        && !link.is_exercise()
        && link.local_game().is_none_or(|game| game.people.len() == 1);
    lamps.set_if_neq(Lamps {
        tab: panel.tab,
        is_replay: link.is_replay(),
        has_unread: chat.unread && panel.tab != Tab::Chat,
        may_delegate: is_alone && board.i_am_playing(),
        is_delegated: board.i_am_delegated(),
        may_signal: !signals.offered().is_empty(),
        lists_signals: signals.is_listed(),
    });
}

fn draw<G: Staged>(
    mut canvas: Canvas,
    (lamps, furniture): (Res<Lamps>, Res<Furniture>),
    (words, hovered): (Res<Words>, Res<Hovered>),
) {
    canvas.blank();
    canvas.draw(Layer::Panel, Plaque::plate(EBONY, BRONZE, 10), furniture.panel);
    let (inner, [tally, chart]) = (furniture.panel.shrink(MARGIN), G::TABS);
    let mut row = |top: f32, buttons: Vec<(Control, &str, Button)>| {
        let labels = Vec::from_iter(buttons.iter().map(|(_, key, _)| tr!(words, key)));
        let widths = widgets::shares(labels.iter().map(String::as_str), inner.width(), GAP);
        let mut corner = inner.min + vec2(0.0, top);
        for ((control, _, button), width) in buttons.into_iter().zip(widths) {
            let rect = Rect::from_min_size(corner, vec2(width, BUTTON_HEIGHT));
            corner.x += width + GAP;
            button.on(Layer::Panel).put(&mut canvas, &hovered, control, rect);
        }
    };
    let second = if lamps.is_replay { (Tab::Chart, chart) } else { (Tab::Chat, "tab-chat") };
    let tabs = [(Tab::Log, "tab-log"), second, (Tab::Tally, tally)].map(|(tab, key)| {
        let label = tr!(words, key) + if tab == Tab::Chat && lamps.has_unread { " •" } else { "" };
        (Control::Tab(tab), key, Button::labelled(key, label).primary(lamps.tab == tab))
    });
    row(0.0, tabs.into());
    let delegate = Button::new(&words, "delegate").primary(lamps.is_delegated).enabled(lamps.may_delegate);
    let menu = Button::new(&words, "open-menu");
    let signals = Button::new(&words, "signals").primary(lamps.lists_signals).enabled(lamps.may_signal);
    let mut buttons = vec![
        (Control::Delegate, "delegate", delegate),
        (Control::Signals, "signals", signals),
        (Control::Menu, "open-menu", menu),
    ];
    buttons.retain(|&(control, ..)| G::HAS_SIGNALS || control != Control::Signals);
    row(inner.height() - BUTTON_HEIGHT, buttons);
}

fn press<G: Staged>(
    mut touches: Touches,
    lamps: Res<Lamps>,
    (mut panel, mut tempo, mut signals): (ResMut<SidePanel>, ResMut<Tempo>, ResMut<Signals>),
    mut link: ResMut<Link<G>>,
) {
    for control in touches.clicked() {
        match control {
            Control::Tab(tab) => panel.tab = tab,
            Control::Delegate if lamps.may_delegate => link.send(Request::Delegate(!lamps.is_delegated)),
            Control::Delegate => {}
            Control::Signals => signals.toggle_list(),
            Control::Menu => tempo.paused = true,
        }
    }
}

fn explain(
    mut contexts: EguiContexts,
    hovered: Res<Hovered>,
    words: Res<Words>,
    lamps: Res<Lamps>,
) -> Result {
    let key = match hovered.get() {
        Some(Control::Delegate) => "delegate-help",
        Some(Control::Signals) if !lamps.lists_signals => "signals-help",
        _ => return Ok(()),
    };
    hovered.tip(contexts.ctx_mut()?, |ui, _: Control| _ = ui.label(tr!(words, key)));
    Ok(())
}
