//! Taoyuan's window. Each module is one Bevy plugin.

mod args;
mod autoplay;
mod canvas;
mod chat;
mod crash;
mod gallery;
mod link;
mod look;
mod mahjong;
mod mailbox;
mod menu;
mod meter;
mod mods;
mod online;
mod packs;
mod probe;
mod records;
mod rest;
mod sanguosha;
mod screen;
mod settings;
mod sound;
mod table;
mod toast;
mod words;

use std::process::ExitCode;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiPlugin;
use clap::Parser;
use taoyuan_launch::Mods;

use args::Args;
use screen::Screen;
use table::Sitting;

fn main() -> ExitCode {
    let args = Args::parse();
    let data_folder = args.data_folder();
    let mods = Mods::open(&data_folder);
    let first = match args.first_game(&mods) {
        Ok(first) => first,
        Err((status, message)) => {
            eprintln!("error: {message}");
            return status;
        }
    };

    crash::guard(&data_folder, || run(args, mods, first))
}

fn run(args: Args, mods: Mods, first: Option<Sitting>) -> ExitCode {
    let window = Window {
        title: "桃园 Taoyuan".to_owned(),
        resolution: args.size.unwrap_or(args::USUAL_SIZE).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: args::SMALLEST.0 as f32,
            min_height: args::SMALLEST.1 as f32,
            ..default()
        },
        ..default()
    };
    sound::hush_driver();
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() })
            // Drawing a frame behind would delay every click, and a table is quick to draw.
            .disable::<PipelinedRenderingPlugin>(),
    )
    .add_plugins(EguiPlugin::default())
    .insert_state(if first.is_some() { Screen::Table } else { Screen::Menu })
    .insert_resource(args)
    .insert_resource(mods::OwnMods::new(mods))
    .add_plugins((
        screen::plugin,
        settings::plugin,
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
        menu::plugin,
        gallery::plugin,
        table::plugin,
        sanguosha::plugin,
        mahjong::plugin,
        autoplay::plugin,
    ));
    if let Some(sitting) = first {
        app.insert_resource(sitting);
    }
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
