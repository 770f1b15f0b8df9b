//! A room between games: its members, options, invite and chat.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_games::ByGame;
use taoyuan_room::{Petition, Presence, RoomOptions, RoomState, RoomView};
use taoyuan_words::{Text, tr};

use super::invite::Inviting;
use super::members::Members;
use super::options::{VariantRows, edit_variant, options_form, password_row};
use super::persona::{Faces, PersonaForm};
use crate::app::look::Stage;
use crate::app::look::widgets::{self, Press, column};
use crate::app::{Screen, UiStep, Words};
use crate::finder::Tools;
use crate::link::{Chat, Connection, Network, stop_button};
use crate::screens::menu::{HouseForm, MahjongForm};
use crate::table::Exit;

const LEFT: egui::Vec2 = vec2(580.0, 630.0);
const RIGHT: egui::Vec2 = vec2(690.0, LEFT.y);
const BUTTON: egui::Vec2 = vec2(200.0, 42.0);

#[derive(Default)]
struct Form {
    /// The options, while a number in them is being dragged.
    draft: Option<RoomOptions>,
    password: String,
    in_house_rules: bool,
}

#[derive(SystemParam)]
struct Page<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    form: Local<'s, Form>,
    words: Res<'w, Words>,
    house: ResMut<'w, HouseForm>,
    mahjong: MahjongForm<'w>,
    inviting: Inviting<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Panels).run_if(in_state(Screen::Room)).run_if(resource_exists::<Connection>),
    );
}

fn show(
    mut page: Page,
    (connection, network, stage): (Res<Connection>, Res<Network>, Res<Stage>),
    (mut chat, mut persona): (ResMut<Chat>, ResMut<PersonaForm>),
    mut exit: MessageWriter<Exit>,
) -> Result {
    let (Some(room), ctx) = (&connection.room, page.contexts.ctx_mut()?.clone()) else { return Ok(()) };
    page.form.in_house_rules &= room.state.is_gathering();
    if page.form.in_house_rules {
        page.house_rules(&ctx, &stage, &connection, room);
        return Ok(());
    }
    widgets::dialog(&ctx, "room", stage.rect().center(), LEFT.x + RIGHT.x + 30.0, |ui| {
        let locked = room.locked.then(|| format!(" · {}", tr!(page.words, "lobby-locked")));
        widgets::heading(
            ui,
            tr!(page.words, "room-title", code = room.code.to_string()) + &*locked.unwrap_or_default(),
        );
        ui.horizontal_top(|ui| {
            column(ui, LEFT, |ui| {
                ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
                let mut faces = Faces { pictures: &mut page.mahjong.pictures, contexts: &mut page.contexts };
                Members { text: &page.words, room, connection: &connection }.show(ui, &mut faces, &mut chat);
                ui.horizontal(|ui| persona.show(&mut faces, ui, &page.words, &network));
                ui.separator();
                chat.show(ui, &page.words);
            });
            ui.add_space(10.0);
            column(ui, RIGHT, |ui| {
                page.options(ui, &connection, room);
                ui.separator();
                page.inviting.show(ui, &page.words, &connection, &mut page.mahjong.toast);
            });
        });
        match page.buttons(ui, room) {
            Some(Petition::Leave) => _ = exit.write(Exit::Leave),
            ask => ask.into_iter().for_each(|ask| connection.ask(ask)),
        }
    });
    Ok(())
}

fn is_owner(room: &RoomView) -> bool {
    room.me().is_some_and(|me| me.owner)
}

impl Page<'_, '_> {
    fn house_rules(&mut self, ctx: &egui::Context, stage: &Stage, connection: &Connection, room: &RoomView) {
        let (mut options, editable) = (room.options.clone(), is_owner(room));
        edit_variant(&mut options, |variant| {
            self.form.in_house_rules = match variant {
                ByGame::Sanguosha(it) => {
                    let (pictures, contexts) = (&mut self.mahjong.pictures, &mut self.contexts);
                    let mut tools = Tools {
                        text: &self.words,
                        pictures,
                        contexts,
                        settings: self.inviting.settings.reborrow(),
                    };
                    self.house.show((ctx, stage), &mut tools, it, &connection.mods, editable)
                }
                ByGame::Mahjong(rules) => {
                    self.mahjong.dialog(&mut self.contexts, rules, editable).unwrap_or(false)
                }
            }
        });
        if options != room.options {
            connection.ask(Petition::SetOptions(options));
        }
    }

    fn options(&mut self, ui: &mut egui::Ui, connection: &Connection, room: &RoomView) {
        let (text, editable, people) =
            (&**self.words, is_owner(room) && room.state.is_gathering(), room.members.len());
        let mut options = self.form.draft.take().unwrap_or_else(|| room.options.clone());
        crate::app::look::probe::fact(ui.ctx(), "options", || format!("{options:?}"));
        let rows = VariantRows {
            text,
            mahjong: &self.mahjong,
            settings: &self.inviting.settings,
            mods: &connection.mods,
        };
        if !editable {
            // A guest cannot change the options, but has to read them.
            ui.visuals_mut().disabled_alpha = 0.8;
        }
        edit_variant(&mut options, |variant| {
            self.form.in_house_rules = rows.show(ui, variant, people, editable)
        });
        ui.add_enabled_ui(editable, |ui| options_form(ui, text, &mut options, &connection.mods, people));
        if is_owner(room) {
            password_row(ui, text, &mut self.form.password, room.locked)
                .into_iter()
                .for_each(|ask| connection.ask(ask));
        }
        // A number that is being dragged is sent once it is let go.
        if ui.ctx().dragged_id().is_some() && editable {
            self.form.draft = Some(options);
        } else if options != room.options {
            connection.ask(Petition::SetOptions(options));
        }
    }

    fn buttons(&mut self, ui: &mut egui::Ui, room: &RoomView) -> Option<Petition> {
        let (text, is_host) = (&**self.words, self.inviting.hosting.is_some());
        let count = 2 + usize::from(is_owner(room)) + usize::from(is_host);
        widgets::centred_row(ui, widgets::row_width(count, BUTTON.x), |ui| {
            let go = next_step(ui, text, room);
            let leave = Press::new(text, "room-leave").size(BUTTON).clicked(ui).then_some(Petition::Leave);
            let dissolves =
                is_owner(room) && Press::new(text, "room-dissolve").size(BUTTON).clicked_twice(ui, text);
            if is_host {
                stop_button(ui, text, BUTTON, &mut self.inviting.commands);
            }
            go.or(leave).or(dissolves.then_some(Petition::Dissolve))
        })
    }
}

/// The button that brings the next game nearer.
fn next_step(ui: &mut egui::Ui, text: &Text, room: &RoomView) -> Option<Petition> {
    let press = |key| Press::new(text, key).size(BUTTON).primary(true);
    match (room.state, room.me()) {
        (state, None) => {
            let seated = room.members.iter().filter(|member| member.presence != Presence::Gone).count();
            let has_space = !state.is_in_play() && seated < room.options.seats;
            press("room-sit-down").enabled(has_space).clicked(ui).then_some(Petition::SitDown)
        }
        (RoomState::Settling, Some(_)) => press("room-ready").clicked(ui).then_some(Petition::Rematch),
        (state, Some(me)) if me.owner => {
            let start = press("room-start").enabled(state == RoomState::Ready).show(ui);
            start.on_disabled_hover_text(tr!(text, "room-start-help")).clicked().then_some(Petition::Start)
        }
        (_, Some(me)) => {
            let toggle = press(if me.ready { "room-unready" } else { "room-ready" }).primary(!me.ready);
            toggle.clicked(ui).then_some(Petition::Ready(!me.ready))
        }
    }
}
