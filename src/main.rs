//! Taoyuan's window. Each file is at most one Bevy plugin.

// No console opens beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

// Each folder uses only those above it.
mod app;

mod scene;

mod finder;

mod link;

mod table;

mod screens;

use std::process::ExitCode;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy_egui::EguiPlugin;
use taoyuan_files::Luggage;
use taoyuan_mods::Mods;
use taoyuan_words::{Language, Text};

use app::obstacle::Obstacle;
use app::{Args, OwnMods, Screen, Settings, crash, graphics, obstacle, placement, settings};
use screens::moving;
use screens::opening::{self, Turn};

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

    app.insert_resource(args).insert_resource(OwnMods::new(mods)).add_plugins(settings::plugin);
    add_engine(&mut app);
    app.insert_state(if first.is_some() { Screen::Table } else { Screen::Menu });
    app.add_plugins((app::plugin, scene::plugin, link::plugin, table::plugin, screens::plugin));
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
