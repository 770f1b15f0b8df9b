//! A room between games: its members, options, invite and chat.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_bots::Level;
use taoyuan_launch::{AnyVariant, ByGame, GameName, ModListing, Variant};
use taoyuan_room::{Ask, MAX_PASSWORD, MemberView, RoomOptions, RoomState, RoomView, Timers};
use taoyuan_sanguosha::{Content, Mode, PLAYERS};
use taoyuan_text::{Announcer, Text, tr};

use crate::chat::Chat;
use crate::look::widgets::{self, Press, cell, column, form_option, form_row};
use crate::look::{Stage, palette};
use crate::menu::{MahjongForm, variant};
use crate::online::{Connection, Hosting, Network};
use crate::screen::{Screen, UiStep};
use crate::settings::Settings;
use crate::table::Exit;
use crate::words::Words;

const LEFT: egui::Vec2 = vec2(470.0, 630.0);
const RIGHT: egui::Vec2 = vec2(690.0, LEFT.y);
const BUTTON: egui::Vec2 = vec2(200.0, 42.0);
const ROW: f32 = 28.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiStep::Panels).run_if(in_state(Screen::Room)).run_if(resource_exists::<Connection>),
    );
}

fn show(
    mut contexts: EguiContexts,
    connection: Res<Connection>,
    mut hosting: Option<ResMut<Hosting>>,
    (network, words, stage, settings): (Res<Network>, Res<Words>, Res<Stage>, Res<Settings>),
    (mut chat, mut mahjong): (ResMut<Chat>, MahjongForm),
    mut exit: MessageWriter<Exit>,
    (mut draft, mut password, mut in_house_rules): (Local<Option<RoomOptions>>, Local<String>, Local<bool>),
) -> Result {
    let Some(room) = &connection.room else { return Ok(()) };
    let is_owner = room.me().is_some_and(|me| me.owner);
    let (ctx, editable) = (&contexts.ctx_mut()?.clone(), is_owner && room.state.is_gathering());
    *in_house_rules &= room.state.is_gathering();
    if *in_house_rules {
        let mut options = room.options.clone();
        edit_variant(&mut options, |variant| {
            *in_house_rules = match variant {
                ByGame::Sanguosha(variant) => {
                    variant::dialog(ctx, &stage, &words, variant, &connection.mods, editable)
                }
                ByGame::Mahjong(rules) => mahjong.dialog(&mut contexts, rules, editable).unwrap_or(false),
            }
        });
        if options != room.options {
            connection.ask(Ask::SetOptions(options));
        }
        return Ok(());
    }
    widgets::dialog(ctx, "room", stage.rect().center(), LEFT.x + RIGHT.x + 30.0, |ui| {
        let locked = room.locked.then(|| tr!(words, "lobby-locked"));
        let watching = (room.spectators > 0).then(|| tr!(words, "room-spectators", count = room.spectators));
        widgets::heading(
            ui,
            [tr!(words, "room-title", code = room.code.to_string())]
                .into_iter()
                .chain(locked)
                .chain(watching)
                .collect::<Vec<_>>()
                .join(" · "),
        );
        ui.horizontal_top(|ui| {
            column(ui, LEFT, |ui| {
                ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
                seats(ui, &words, room, &connection);
                ui.separator();
                chat.show(ui, &words);
            });
            ui.add_space(10.0);
            column(ui, RIGHT, |ui| {
                let mut options = draft.take().unwrap_or_else(|| room.options.clone());
                edit_variant(&mut options, |variant| {
                    let form = VariantRows {
                        text: &words,
                        mahjong: &mahjong,
                        settings: &settings,
                        mods: &connection.mods,
                    };
                    *in_house_rules = form.show(ui, variant, room.members.len(), editable);
                });
                ui.add_enabled_ui(editable, |ui| options_form(ui, &words, &mut options, room.members.len()));
                if is_owner {
                    password_row(ui, &words, &mut password, room.locked)
                        .into_iter()
                        .for_each(|ask| connection.ask(ask));
                }
                // A number that is being dragged is sent once it is let go.
                if ui.ctx().dragged_id().is_some() && is_owner {
                    *draft = Some(options);
                } else if options != room.options {
                    connection.ask(Ask::SetOptions(options));
                }
                ui.separator();
                super::invite::show(
                    ui,
                    &words,
                    &connection,
                    hosting.as_deref_mut(),
                    network.profile.nickname(),
                    &mut mahjong.toast,
                );
            });
        });
        match buttons(ui, &words, room) {
            Some(Ask::Leave) => _ = exit.write(Exit::Leave),
            ask => ask.into_iter().for_each(|ask| connection.ask(ask)),
        }
    });
    Ok(())
}

/// The rows for what is played.
struct VariantRows<'a, 'w> {
    text: &'a Text,
    mahjong: &'a MahjongForm<'w>,
    settings: &'a Settings,
    mods: &'a [ModListing],
}

impl VariantRows<'_, '_> {
    /// Says whether the player wants to see the rest of the rules.
    fn show(&self, ui: &mut egui::Ui, chosen: &mut AnyVariant, people: usize, editable: bool) -> bool {
        let (text, before) = (self.text, chosen.game());
        let (mut game, mut wants_rules) = (before, false);
        ui.spacing_mut().item_spacing.y = 8.0;
        form_row(ui, tr!(text, "option-game"), |ui| {
            _ = ui.add_enabled_ui(editable, |ui| variant::games(ui, text, &mut game, people))
        });
        form_row(ui, tr!(text, "option-mode"), |ui| {
            ui.add_enabled_ui(editable, |ui| match chosen {
                ByGame::Sanguosha(variant) => variant::modes(ui, text, variant, people),
                ByGame::Mahjong(rules) => self.mahjong.presets(ui, rules),
            });
            ui.add_space(14.0);
            let key = if before == GameName::Mahjong { "mahjong-options" } else { "house-title" };
            wants_rules = Press::new(text, key).size(vec2(46.0, 36.0)).clicked(ui);
        });
        let summary = match chosen {
            ByGame::Sanguosha(variant) => variant::summary(text, variant, self.mods),
            ByGame::Mahjong(rules) => Announcer(text).options(rules),
        };
        crate::probe::fact(ui.ctx(), "variant", || summary.clone());
        ui.horizontal(|ui| {
            ui.add_space(180.0);
            ui.add(egui::Label::new(egui::RichText::new(summary).small().color(palette::FADED)).truncate());
        });
        match game {
            _ if game == before => {}
            GameName::Sanguosha => *chosen = ByGame::Sanguosha(Variant::default()),
            GameName::Mahjong => *chosen = ByGame::Mahjong(self.mahjong.rules(&self.settings.mahjong)),
        }
        wants_rules
    }
}

/// The options change only if the variant does, so that merely looking sends nothing.
fn edit_variant(options: &mut RoomOptions, edit: impl FnOnce(&mut AnyVariant)) {
    let Some(before) = AnyVariant::of_room(options) else { return };
    let mut variant = before.clone();
    edit(&mut variant);
    if variant != before {
        variant.set_room(options);
    }
}

fn seats(ui: &mut egui::Ui, text: &Text, room: &RoomView, connection: &Connection) {
    crate::probe::fact(ui.ctx(), "members", || {
        room.members.iter().map(|member| format!("{} {}\n", member.name, member.ready)).collect()
    });
    for index in 0..room.options.seats.min(*PLAYERS.end()) {
        ui.horizontal(|ui| {
            ui.set_min_height(ROW);
            match room.members.get(index) {
                Some(member) => {
                    member_row(ui, text, member, room).into_iter().for_each(|ask| connection.ask(ask))
                }
                None => cell(
                    ui,
                    tr!(text, if room.options.bots.is_some() { "room-bot-seat" } else { "room-empty-seat" }),
                    300.0,
                    palette::BRONZE,
                ),
            }
        });
    }
}

fn member_row(ui: &mut egui::Ui, text: &Text, member: &MemberView, room: &RoomView) -> Option<Ask> {
    let (mark, colour) = match member {
        MemberView { connected: false, .. } => (tr!(text, "member-offline"), palette::ROSE),
        MemberView { owner: true, .. } => (tr!(text, "member-owner"), palette::GOLD),
        MemberView { ready: true, .. } => (tr!(text, "member-ready"), palette::JADE),
        _ => (String::new(), palette::FADED),
    };
    cell(
        ui,
        member.name.clone(),
        130.0,
        if Some(member.id) == room.you { palette::SKY } else { palette::PAPER },
    );
    cell(ui, mark, 60.0, colour);
    cell(
        ui,
        tr!(
            text,
            "member-stats",
            games = member.stats.games,
            wins = member.stats.wins,
            points = member.stats.points
        ),
        186.0,
        palette::FADED,
    );
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    let may_kick = room.me().is_some_and(|me| me.owner) && !member.owner;
    (may_kick && Press::new(text, "room-kick").size(vec2(56.0, ROW)).clicked(ui))
        .then_some(Ask::Kick(member.id))
}

fn options_form(ui: &mut egui::Ui, text: &Text, options: &mut RoomOptions, people: usize) {
    ui.spacing_mut().item_spacing.y = 8.0;
    let is_mahjong = options.game == GameName::Mahjong.id();
    let sizes = if is_mahjong {
        options.seats..=options.seats
    } else {
        options.mode.parse().map_or(PLAYERS, Mode::players)
    };
    form_row(ui, tr!(text, "option-seats"), |ui| {
        for seats in sizes {
            ui.add_enabled_ui(seats >= people, |ui| {
                form_option(ui, &format!("players-{seats}"), seats.to_string(), seats, &mut options.seats)
            });
        }
    });
    if options.packs.iter().any(|id| Content::packs().all(|built_in| built_in != id)) {
        form_row(ui, tr!(text, "option-reload"), |ui| {
            for (key, reloads) in [("option-reload-off", false), ("option-reload-on", true)] {
                form_option(ui, key, tr!(text, key), reloads, &mut options.reloads);
            }
        });
    }
    form_row(ui, tr!(text, "option-bots"), |ui| {
        form_option(ui, "option-no-bots", tr!(text, "option-no-bots"), None, &mut options.bots);
        for level in Level::ALL {
            let key = format!("level-{}", level.id());
            form_option(ui, &key, tr!(text, &key), Some(level.id().to_owned()), &mut options.bots);
        }
    });
    form_row(ui, tr!(text, "option-listing"), |ui| {
        for (key, public) in [("option-public", true), ("option-private", false)] {
            form_option(ui, key, tr!(text, key), public, &mut options.public);
        }
    });
    form_row(ui, tr!(text, "option-timers"), |ui| {
        let Timers { play, response, rescue, nullify } = &mut options.timers;
        ui.spacing_mut().button_padding.x = 8.0;
        for (key, seconds) in [
            ("timer-play", play),
            ("timer-response", response),
            ("timer-rescue", rescue),
            ("timer-nullify", nullify),
        ]
        .into_iter()
        .take(if is_mahjong { 2 } else { 4 })
        {
            ui.label(tr!(text, key));
            ui.add(
                egui::DragValue::new(seconds)
                    .range(Timers::RANGE)
                    .clamp_existing_to_range(false)
                    .update_while_editing(false),
            );
        }
    });
}

fn password_row(ui: &mut egui::Ui, text: &Text, password: &mut String, locked: bool) -> Option<Ask> {
    let mut ask = None;
    form_row(ui, tr!(text, "option-password"), |ui| {
        widgets::field(ui, text, "lobby-password", password, MAX_PASSWORD, 260.0);
        let key = if locked && password.is_empty() { "option-unlock" } else { "option-lock" };
        let press = Press::new(text, key).size(vec2(100.0, 34.0)).enabled(locked || !password.is_empty());
        ask = press.clicked(ui).then(|| Ask::SetPassword(std::mem::take(password)));
    });
    ask
}

fn buttons(ui: &mut egui::Ui, text: &Text, room: &RoomView) -> Option<Ask> {
    let me = room.me();
    let is_owner = me.is_some_and(|me| me.owner);
    let press = |key| Press::new(text, key).size(BUTTON);
    widgets::centred_row(
        ui,
        widgets::row_width(1 + usize::from(me.is_some()) + usize::from(is_owner), BUTTON.x),
        |ui| {
            let go = me.and_then(|me| match (room.state, me.owner, me.ready) {
                (RoomState::Settling, ..) => {
                    press("room-ready").primary(true).clicked(ui).then_some(Ask::Rematch)
                }
                (state, true, _) => {
                    let start = press("room-start").primary(true).enabled(state == RoomState::Ready).show(ui);
                    start.on_disabled_hover_text(tr!(text, "room-start-help")).clicked().then_some(Ask::Start)
                }
                (_, false, ready) => press(if ready { "room-unready" } else { "room-ready" })
                    .primary(!ready)
                    .clicked(ui)
                    .then_some(Ask::Ready(!ready)),
            });
            let leave = press("room-leave").clicked(ui).then_some(Ask::Leave);
            go.or(leave)
                .or((is_owner && press("room-dissolve").clicked_twice(ui, text)).then_some(Ask::Dissolve))
        },
    )
}
