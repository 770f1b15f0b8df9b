//! Installing a mod that has been dropped on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_files::name_of;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::{Text, tr};
use taoyuan_workshop::{Arrival, Error};

use crate::app::look::widgets;
use crate::app::{Mailbox, OwnMods, Step, Toast, UiStep, Words};

#[derive(Message)]
pub(in crate::screens) struct Arrived(pub(in crate::screens) PathBuf);

/// The command that offers a mod which has come some other way, or says why it cannot be had.
pub(in crate::screens) struct Unpacked(pub(in crate::screens) Result<Arrival, (String, Error)>);

impl Command for Unpacked {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource::<Post>().courier().deliver(self.0.map(News::Unpacked));
    }
}

enum News {
    Unpacked(Arrival),
    /// With its name, and where the mod that it replaces has gone.
    Installed(String, Option<PathBuf>),
}

/// The file's name goes with a failure.
type Post = Mailbox<Result<News, (String, Error)>>;

/// Those that need the player's word first.
#[derive(Resource, Default)]
struct Waiting(Vec<Arrival>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Arrived>().init_resource::<Post>().init_resource::<Waiting>();
    app.add_systems(Update, (unpack, hear_back).in_set(Step::Files));
    app.add_systems(
        EguiPrimaryContextPass,
        ask.after(UiStep::Dialogs).run_if(|waiting: Res<Waiting>| !waiting.0.is_empty()),
    );
}

fn name(arrival: &Arrival, text: &Text) -> String {
    text.wording(arrival.edition.name(), arrival.edition.id())
}

fn unpack(mut arrived: MessageReader<Arrived>, mods: Res<OwnMods>, post: Res<Post>) {
    for Arrived(file) in arrived.read() {
        let (file, Some(folder)) = (file.clone(), mods.folder().map(PathBuf::from)) else { return };
        let name = name_of(&file);
        post.order(move || {
            Arrival::unpack(&file, &folder).map(News::Unpacked).map_err(|error| (name, error))
        });
    }
}

fn install(arrival: Arrival, post: &Post, text: &Text) {
    let name = name(&arrival, text);
    post.order(move || match arrival.install() {
        Ok(aside) => Ok(News::Installed(name, aside)),
        Err(error) => Err((name, error)),
    });
}

/// What the player should know before it is installed.
fn warnings(arrival: &Arrival, mods: &OwnMods) -> Vec<&'static str> {
    let is_namesake = mods.installed().iter().any(|it| it.id == arrival.edition.id() && it.folder.is_some());
    let warnings = [
        (!mods.trusts(arrival.edition.source()), "workshop-has-scripts"),
        (is_namesake, "workshop-replaces"),
    ];
    warnings.into_iter().filter_map(|(applies, key)| applies.then_some(key)).collect()
}

fn hear_back(
    post: Res<Post>,
    (mods, words): (Res<OwnMods>, Res<Words>),
    mut waiting: ResMut<Waiting>,
    mut toast: ResMut<Toast>,
) {
    for news in post.take() {
        match news {
            Ok(News::Unpacked(arrival)) if warnings(&arrival, &mods).is_empty() => {
                install(arrival, &post, &words)
            }
            Ok(News::Unpacked(arrival)) => waiting.0.push(arrival),
            Ok(News::Installed(name, None)) => toast.add(tr!(words, "workshop-installed", name = name)),
            Ok(News::Installed(name, Some(aside))) => toast.add_until_dismissed(tr!(
                words,
                "workshop-replaced",
                name = name,
                path = aside.display().to_string()
            )),
            Err((name, error)) => toast.add_until_dismissed(tr!(
                words,
                "workshop-not-installed",
                name = name,
                why = error.describe(&words)
            )),
        }
    }
}

fn ask(
    mut contexts: EguiContexts,
    (mods, words, post): (Res<OwnMods>, Res<Words>, Res<Post>),
    mut waiting: ResMut<Waiting>,
) -> Result {
    let Some(arrival) = waiting.0.first() else { return Ok(()) };
    let lines = warnings(arrival, &mods).into_iter().map(|key| tr!(words, key, name = name(arrival, &words)));
    let (line, answers) = (Vec::from_iter(lines).join("\n"), ["cancel", "workshop-install-go"]);
    if let Some(agreed) = widgets::confirm(contexts.ctx_mut()?, &words, "workshop-install", line, answers) {
        let arrival = waiting.0.remove(0);
        if agreed {
            install(arrival, &post, &words);
        }
    }
    Ok(())
}
