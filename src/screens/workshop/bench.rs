//! The mod that is being worked on. It is saved as it changes, and all work on its files is done in turn, off the frame.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use taoyuan_art::{Asset, Crop, Key, Medium};
use taoyuan_files::name_of;
use taoyuan_mods::Mods;
use taoyuan_printing::Subject;
use taoyuan_words::{Text, tr};
use taoyuan_workshop::{Contents, Error, Project, Series};

use super::strength::Weighing;
use crate::app::chooser::{self, Choice};
use crate::app::{Args, Mailbox, OwnMods, Print, Screen, Step, Toast, Wakeful, Words};
use crate::screens::trying::try_out;

/// So that a name is saved once, and not letter by letter.
pub(super) const PAUSE: Duration = Duration::from_millis(400);

#[derive(Clone, PartialEq)]
pub(super) enum Page {
    About,
    General(String),
    Card(String),
    Deck,
}

pub(super) enum Task {
    Open(Project),
    Read,
    /// From what was last saved, to what is to be.
    Save(Box<[Contents; 2]>),
    Put(Key, PathBuf),
    Remove(Key),
    Crop(Asset, Crop),
    /// As this general, if any.
    Try(Option<String>),
    Weigh(String),
    /// Under this name.
    Export(String),
    /// The page's general or card, or else all of them.
    Print(Page),
}

enum Done {
    Opened(Project),
    Saved(Box<[Contents; 2]>, Result<(), Error>),
    Tried(String, Option<String>),
    Weighed(Series),
    Exported(PathBuf),
    Printable(Print),
    Nothing,
}

/// With the mod as it then is, unless it has no folder.
struct Report(Result<Done, Error>, Option<Result<Contents, Error>>);

/// What the player has chosen in the system's dialog, which must not hold up the saving.
pub(super) struct Chosen(Key, Choice);

#[derive(Resource)]
pub(super) struct Bench {
    pub(super) project: Project,
    pub(super) contents: Contents,
    pub(super) page: Page,
    pub(super) tasks: VecDeque<Task>,
    pub(super) is_written: bool,
    /// Why its files cannot be read.
    pub(super) fault: Option<Error>,
    /// Why the latest changes have not been saved.
    pub(super) refusal: Option<Error>,
    /// The file that it was last exported as.
    pub(super) export: Option<PathBuf>,
    saved: Contents,
    /// When it was last changed, unless saving that has been tried.
    edited: Option<Instant>,
    is_busy: bool,
}

impl Bench {
    /// Nothing is written until the player has changed something.
    fn fresh(project: Project) -> Self {
        let contents = Contents::starting();
        Self {
            project,
            page: first_page(&contents),
            contents,
            tasks: VecDeque::new(),
            is_written: false,
            fault: None,
            refusal: None,
            export: None,
            saved: Contents::default(),
            edited: None,
            is_busy: false,
        }
    }

    pub(super) fn name(&self, text: &Text) -> String {
        self.contents.name.get(text).unwrap_or_else(|| name_of(self.project.folder()))
    }

    pub(super) fn note_edit(&mut self, before: &Contents) {
        self.contents.follow_texts(before);
        self.edited = Some(Instant::now());
    }

    pub(super) fn is_settled(&self) -> bool {
        !self.is_busy && self.edited.is_none() && self.tasks.is_empty()
    }

    fn next_task(&mut self) -> Option<Task> {
        let needs_files = self.tasks.front().is_some_and(|task| !matches!(task, Task::Open(_) | Task::Read));
        let is_due = self.edited.is_some_and(|at| at.elapsed() >= PAUSE || !self.tasks.is_empty());
        if is_due || needs_files && !self.is_written && self.refusal.is_none() {
            self.edited = None;
            return Some(Task::Save(Box::new([self.saved.clone(), self.contents.clone()])));
        }
        self.tasks.pop_front()
    }

    /// What has been changed by hand shows in the forms, once they hold nothing that is unsaved.
    fn take_up(&mut self, read: Option<Result<Contents, Error>>) {
        let had_files = std::mem::replace(&mut self.is_written, read.is_some());
        match read {
            Some(Ok(contents)) => {
                if self.contents == self.saved {
                    (self.saved, self.contents) = (contents.clone(), contents);
                } else if self.fault.is_some() {
                    self.edited = Some(Instant::now());
                }
                self.fault = None;
            }
            Some(Err(fault)) => self.fault = Some(fault),
            None if had_files => {
                let mods_folder = self.project.folder().parent().unwrap_or(self.project.folder());
                *self = Self::fresh(Project::fresh(mods_folder));
            }
            None => {}
        }
        let is_there = match &self.page {
            Page::General(id) => self.contents.generals.iter().any(|it| it.id == *id),
            Page::Card(id) => self.contents.cards.iter().any(|it| it.id == *id),
            Page::About | Page::Deck => true,
        };
        if !is_there {
            self.page = first_page(&self.contents);
        }
    }
}

impl FromWorld for Bench {
    fn from_world(world: &mut World) -> Self {
        Self::fresh(Project::fresh(world.resource::<OwnMods>().folder().unwrap_or(Path::new("mods"))))
    }
}

fn first_page(contents: &Contents) -> Page {
    let general = contents.generals.first().map(|it| Page::General(it.id.clone()));
    general.or(contents.cards.first().map(|it| Page::Card(it.id.clone()))).unwrap_or(Page::About)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Report>>().init_resource::<Mailbox<Chosen>>();
    // The bench is not made at the start, since it loads both languages.
    app.add_systems(
        OnEnter(Screen::Workshop),
        (|world: &mut World| _ = world.init_resource::<Bench>(), enter).chain(),
    );
    let follow = follow_files.run_if(resource_changed::<OwnMods>).run_if(in_state(Screen::Workshop));
    app.add_systems(
        Update,
        (follow, hear_choices, hear_back, send_out)
            .chain()
            .in_set(Step::Files)
            .run_if(resource_exists::<Bench>),
    );
}

/// The player goes on with the mod of their own making that they last changed.
fn enter(mut bench: ResMut<Bench>, mods: Res<OwnMods>) {
    let installed = mods.installed();
    let made_here =
        installed.iter().filter_map(|it| it.folder.as_deref()).map(Project::at).filter(Project::began_here);
    let latest = made_here.max_by_key(|it| it.folder().metadata().and_then(|it| it.modified()).ok());
    let task = latest.filter(|_| !bench.is_written && bench.refusal.is_none()).map_or(Task::Read, Task::Open);
    bench.tasks.push_back(task);
}

fn follow_files(mut bench: ResMut<Bench>) {
    if bench.tasks.is_empty() {
        bench.tasks.push_back(Task::Read);
    }
}

/// Asks for a picture or a voice.
pub(super) fn choose_file(In(key): In<Key>, mailbox: Res<Mailbox<Chosen>>) {
    let endings: &[&str] = match key.medium() {
        Medium::Picture => &["png", "jpg", "jpeg", "jfif", "webp", "svg"],
        _ => &["mp3", "ogg", "wav"],
    };
    mailbox.order(move || Chosen(key, chooser::existing(endings)));
}

fn hear_choices(
    mailbox: Res<Mailbox<Chosen>>,
    words: Res<Words>,
    mut bench: ResMut<Bench>,
    mut toast: ResMut<Toast>,
) {
    for Chosen(key, choice) in mailbox.take() {
        match choice {
            Choice::File(file) => bench.tasks.push_back(Task::Put(key, file)),
            Choice::NoChooser => toast.show(tr!(words, "pack-no-chooser")),
            Choice::Cancelled => {}
        }
    }
}

fn send_out(
    mut bench: ResMut<Bench>,
    (mods, args, mailbox): (Res<OwnMods>, Res<Args>, Res<Mailbox<Report>>),
    mut wakeful: MessageWriter<Wakeful>,
) {
    if bench.edited.is_some() {
        wakeful.write(Wakeful);
    }
    let Some(task) = (!bench.is_busy).then(|| bench.next_task()).flatten() else { return };
    bench.is_busy = true;
    let project = if let Task::Open(project) = &task { project.clone() } else { bench.project.clone() };
    let (mods, exports) = (Mods::clone(&mods), args.data_folder().join("exports"));
    mailbox.order(move || {
        let done = work(task, &project, &mods, &exports);
        Report(done, project.folder().exists().then(|| project.read()))
    });
}

fn work(task: Task, project: &Project, mods: &Mods, exports: &Path) -> Result<Done, Error> {
    match task {
        Task::Open(project) => Ok(Done::Opened(project)),
        Task::Read => Ok(Done::Nothing),
        Task::Save(change) => {
            let outcome = project.save(&change[0], &change[1]);
            Ok(Done::Saved(change, outcome))
        }
        Task::Put(key, file) => project.put_media(&key, &file).map(|()| Done::Nothing),
        Task::Remove(key) => project.remove_media(&key).map(|()| Done::Nothing),
        Task::Crop(picture, crop) => project.set_crop(&picture, crop).map(|()| Done::Nothing),
        Task::Try(general) => {
            // The watcher may not yet have seen the last change.
            mods.rescan();
            Ok(Done::Tried(project.edition()?.id().to_owned(), general))
        }
        Task::Weigh(general) => Series::new(&project.edition()?, &general).map(Done::Weighed),
        Task::Export(name) => project.export(exports, &name).map(Done::Exported),
        Task::Print(page) => {
            mods.rescan();
            let id = project.edition()?.id().to_owned();
            let content = mods.content([id.as_str()]).map_err(|_| Error::NotAMod)?;
            let subject = match &page {
                Page::General(id) => content.find_general(id).map(Subject::General),
                Page::Card(id) => content.find_kind(id).map(|kind| Subject::card(&content, kind)),
                Page::About | Page::Deck => None,
            };
            Ok(Done::Printable(subject.map_or(Print::Sheets(id), |it| Print::Picture(content, it))))
        }
    }
}

fn hear_back(
    (mailbox, words): (Res<Mailbox<Report>>, Res<Words>),
    mut bench: ResMut<Bench>,
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    for Report(done, read) in mailbox.take() {
        bench.is_busy = false;
        match done {
            Ok(Done::Opened(project)) => {
                *bench = Bench::fresh(project);
                if read.is_some() {
                    bench.contents = Contents::default();
                }
            }
            Ok(Done::Saved(change, outcome)) => {
                let [before, after] = *change;
                bench.saved = if outcome.is_ok() { after } else { before };
                bench.refusal = outcome.err();
            }
            Ok(Done::Tried(id, general)) => commands.run_system_cached_with(try_out, (id, general)),
            Ok(Done::Weighed(series)) => commands.insert_resource(Weighing::start(series, mailbox.alarm())),
            Ok(Done::Exported(file)) => {
                bench.export = Some(file);
            }
            Ok(Done::Printable(order)) => _ = commands.write_message(order),
            Ok(Done::Nothing) => {}
            Err(error) => toast.show(error.describe(&words)),
        }
        bench.take_up(read);
    }
}
