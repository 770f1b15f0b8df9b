//! Taoyuan's window. Each module is one Bevy plugin.

// No console opens beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod args;
mod autoplay;
mod canvas;
mod chat;
mod chooser;
mod crash;
mod gallery;
mod graphics;
mod link;
mod look;
mod mahjong;
mod mailbox;
mod menu;
mod meter;
mod mods;
mod moving;
mod obstacle;
mod online;
mod opening;
mod packs;
mod placement;
mod probe;
mod records;
mod rest;
mod sanguosha;
mod screen;
mod settings;
mod sound;
mod table;
mod toast;
mod typing;
mod words;

use std::process::ExitCode;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy_egui::EguiPlugin;
use taoyuan_files::Luggage;
use taoyuan_mods::Mods;
use taoyuan_words::{Language, Text};

use args::Args;
use obstacle::Obstacle;
use opening::Turn;
use screen::Screen;
use settings::Settings;

fn main() -> ExitCode {
    let args = Args::read();
    let (language, attended) =
        (args.lang.unwrap_or_else(Language::of_system), !args.autoplay && args.probe.is_none());
    crash::guard(&args.data_folder(), || start(args)).unwrap_or_else(|obstacle| {
        obstacle.explain(&Text::new(language), attended);
        ExitCode::FAILURE
    })
}

fn start(args: Args) -> Result<ExitCode, Obstacle> {
    let (mut app, data_folder, mut again) = (App::new(), args.data_folder(), args.again());
    // It outlives the app, so that no other window starts before the last save is written.
    let inbox = match opening::take_turn(&args)? {
        Turn::HandedOver => return Ok(ExitCode::SUCCESS),
        Turn::First(inbox) => Some(inbox),
        Turn::Beside => None,
    };
    if let Some(inbox) = &inbox {
        app.insert_resource(opening::Notes(inbox.clone()));
        app.insert_resource(moving::Arrival(Luggage(&data_folder).settle()));
    }
    let mods = Mods::open(&data_folder);
    let first = match args.first_game(&mods) {
        Ok(first) => first,
        Err((status, message)) => {
            eprintln!("error: {message}");
            if cfg!(windows) {
                obstacle::show_box(&message);
            }
            return Ok(status);
        }
    };

    app.insert_resource(args).insert_resource(mods::OwnMods::new(mods)).add_plugins(settings::plugin);
    add_engine(&mut app);
    app.insert_state(if first.is_some() { Screen::Table } else { Screen::Menu });
    add_game(&mut app);
    if let Some(sitting) = first {
        app.insert_resource(sitting);
    }
    let exit = app.run();
    drop(inbox);
    match exit {
        AppExit::Success => Ok(ExitCode::SUCCESS),
        _ if exit == Obstacle::NoGraphics.exit() => Err(Obstacle::NoGraphics),
        _ if exit == moving::RESTART => Ok(again.as_mut().map_or(ExitCode::FAILURE, moving::restart)),
        AppExit::Error(_) => Ok(ExitCode::FAILURE),
    }
}

fn add_engine(app: &mut App) {
    let window = placement::first_window(app.world().resource::<Args>(), app.world().resource::<Settings>());
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            // A route that fails is no error of the game's, and the player is told in their own words.
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "iroh=off,noq=off,netwatch=off".to_owned(),
                ..default()
            })
            .add_before::<RenderPlugin>(graphics::Renderer)
            .disable::<RenderPlugin>()
            // Drawing a frame behind would delay every click, and a table is quick to draw.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_plugins(EguiPlugin::default());
}

fn add_game(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        graphics::plugin,
        placement::plugin,
        typing::plugin,
        look::plugin,
        words::plugin,
        packs::plugin,
        canvas::plugin,
        sound::plugin,
        probe::plugin,
        rest::plugin,
    ))
    .add_plugins((
        toast::plugin,
        chat::plugin,
        mods::plugin,
        records::plugin,
        online::plugin,
        opening::plugin,
        moving::plugin,
        menu::plugin,
        gallery::plugin,
        table::plugin,
        sanguosha::plugin,
        mahjong::plugin,
        autoplay::plugin,
    ));
}
