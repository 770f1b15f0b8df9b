//! What the player asks to have done to files. It is done off the frame, and a toast says how it went.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use taoyuan_art::{ArtPackId, Edit, Editor, Installing, Key, Problem};
use taoyuan_files::name_of;
use taoyuan_words::tr;

use super::Folder;
use crate::app::chooser::{self, Choice};
use crate::app::mailbox::Mailbox;
use crate::app::screen::Step;
use crate::app::settings::Settings;
use crate::app::toast::Toast;
use crate::app::words::Words;

#[derive(Message, Clone)]
pub(crate) enum Errand {
    Install(PathBuf),
    Edit(Edit),
    Export,
    ChooseZip,
    ChoosePicture(Key),
    /// A folder, in the system's file manager. It is made if need be.
    Open(PathBuf),
}

enum Outcome {
    Installed(ArtPackId),
    Edited { key: Option<Key>, replaced: bool, can_undo: bool },
    Exported(PathBuf),
    Chose(Errand),
    NoChooser,
    Opened(PathBuf),
    NotOpened(PathBuf),
    Nothing,
}

#[derive(Resource)]
pub(crate) struct Errands {
    editor: Arc<Mutex<Editor>>,
    pub(crate) can_undo: bool,
    /// The folder of the latest export.
    pub(crate) exports: Option<PathBuf>,
}

pub(super) fn plugin(app: &mut App) {
    let editor = Arc::new(Mutex::new(Editor::new(&app.world().resource::<Folder>().library)));
    app.insert_resource(Errands { editor, can_undo: false, exports: None });
    app.add_message::<Errand>().init_resource::<Mailbox<Result<Outcome, Problem>>>();
    app.add_systems(Update, (show_progress, hear_back, send_out).chain().in_set(Step::Files));
}

fn send_out(
    mut wishes: MessageReader<Errand>,
    errands: Res<Errands>,
    folder: Res<Folder>,
    mailbox: Res<Mailbox<Result<Outcome, Problem>>>,
) {
    for errand in wishes.read().cloned() {
        let (library, editor) = (folder.library.clone(), errands.editor.clone());
        mailbox.order(move || {
            let editor = || editor.lock().unwrap_or_else(PoisonError::into_inner);
            match errand {
                Errand::Install(path) => library.install(&path).map(Outcome::Installed),
                Errand::Edit(edit) => {
                    let (mut editor, replaced) = (editor(), matches!(edit, Edit::Replace(..)));
                    let key = editor.apply(edit)?;
                    Ok(Outcome::Edited { key, replaced, can_undo: editor.can_undo() })
                }
                Errand::Export => editor().export().map(Outcome::Exported),
                Errand::ChooseZip => Ok(choose(&["zip"], Errand::Install)),
                Errand::ChoosePicture(key) => {
                    let endings = ["png", "jpg", "jpeg", "jfif", "webp", "svg"];
                    Ok(choose(&endings, |path| Errand::Edit(Edit::Replace(key, path))))
                }
                Errand::Open(path) => {
                    _ = std::fs::create_dir_all(&path);
                    Ok(if opener::open(&path).is_ok() {
                        Outcome::Opened(path)
                    } else {
                        Outcome::NotOpened(path)
                    })
                }
            }
        });
    }
}

/// The toast is renewed each frame, which also keeps the window awake.
fn show_progress(
    mut wishes: MessageReader<Errand>,
    (words, folder): (Res<Words>, Res<Folder>),
    mut toast: ResMut<Toast>,
) {
    for errand in wishes.read() {
        if let Errand::Install(path) = errand {
            toast.show(tr!(words, "pack-installing", name = name_of(path)));
        }
    }
    if let Some(Installing { name, percent }) = folder.library.installing() {
        toast.show(tr!(words, "pack-copying", name = name, percent = percent));
    }
}

fn choose(endings: &[&str], then: impl FnOnce(PathBuf) -> Errand) -> Outcome {
    match chooser::existing(endings) {
        Choice::File(path) => Outcome::Chose(then(path)),
        Choice::NoChooser => Outcome::NoChooser,
        Choice::Cancelled => Outcome::Nothing,
    }
}

fn hear_back(
    mailbox: Res<Mailbox<Result<Outcome, Problem>>>,
    (words, folder): (Res<Words>, Res<Folder>),
    mut errands: ResMut<Errands>,
    mut settings: ResMut<Settings>,
    mut toast: ResMut<Toast>,
    mut next: MessageWriter<Errand>,
) {
    let shown = |path: &Path| path.display().to_string();
    for outcome in mailbox.take() {
        match outcome {
            Ok(Outcome::Installed(pack)) => {
                toast.show(tr!(words, "pack-installed", name = pack.name(&words)));
                settings.raise_pack(pack);
            }
            Ok(Outcome::Edited { key, replaced, can_undo }) => {
                // Whatever would hide the change gives way to it.
                settings.raise_pack(ArtPackId::mine());
                folder.watch.note(ArtPackId::mine());
                if let Some(Key::General(id)) = &key {
                    settings.skins.remove(id);
                }
                if let Some(key) = key.filter(|_| replaced) {
                    toast.show(tr!(words, "gallery-replaced", name = key.name(&words)));
                }
                errands.can_undo = can_undo;
            }
            Ok(Outcome::Exported(path)) => {
                toast.show(tr!(words, "gallery-exported", path = shown(&path)));
                errands.exports = path.parent().map(Path::to_owned);
            }
            Ok(Outcome::Chose(errand)) => _ = next.write(errand),
            Ok(Outcome::NoChooser) => toast.show(tr!(words, "pack-no-chooser")),
            // xdg-open is only started, and nobody hears whether it has found a file manager.
            Ok(Outcome::Opened(path)) => toast.show(tr!(words, "pack-folder-is", path = shown(&path))),
            Ok(Outcome::NotOpened(path)) => {
                toast.show_until_dismissed(tr!(words, "pack-cannot-open", path = shown(&path)))
            }
            Ok(Outcome::Nothing) => {}
            Err(problem) => toast.show(problem.describe(&words)),
        }
    }
}
