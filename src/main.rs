//! Taoyuan's window. Each module is one Bevy plugin.

// No console opens beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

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
mod obstacle;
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
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{Backends, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy_egui::EguiPlugin;
use taoyuan_launch::Mods;
use taoyuan_text::{Language, Text};

use args::Args;
use screen::Screen;
use table::Sitting;

fn main() -> ExitCode {
    let args = Args::read();
    let data_folder = args.data_folder();
    let mods = Mods::open(&data_folder);
    let first = match args.first_game(&mods) {
        Ok(first) => first,
        Err((status, message)) => {
            eprintln!("error: {message}");
            if cfg!(windows) {
                obstacle::show_box(&message);
            }
            return status;
        }
    };

    let (language, attended) =
        (args.lang.unwrap_or_else(Language::of_system), !args.autoplay && args.probe.is_none());
    crash::guard(&data_folder, || run(args, mods, first)).unwrap_or_else(|obstacle| {
        obstacle.explain(&Text::new(language), attended);
        ExitCode::FAILURE
    })
}

fn run(args: Args, mods: Mods, first: Option<Sitting>) -> ExitCode {
    let window = Window {
        title: "桃园 Taoyuan".to_owned(),
        // It ties the window to its desktop entry and icon.
        name: Some("taoyuan".to_owned()),
        resolution: args.size.unwrap_or(args::USUAL_SIZE).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: args::SMALLEST.0 as f32,
            min_height: args::SMALLEST.1 as f32,
            ..default()
        },
        ..default()
    };
    // Left to itself, wgpu may prefer an OpenGL adapter that cannot draw to the window.
    let graphics =
        WgpuSettings { backends: Some(Backends::from_env().unwrap_or(Backends::PRIMARY)), ..default() };
    sound::hush_driver();
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            // A route that fails is no error of the game's, and the player is told in their own words.
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "iroh=off,noq=off,netwatch=off".to_owned(),
                ..default()
            })
            .set(RenderPlugin { render_creation: graphics.into(), ..default() })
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
