//! Keeps records and saves on the disk, and opens them. One thread does all of it, in order and off the frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use bevy::prelude::*;
use taoyuan_files::{FileError, check_writable, name_of, write_file};
use taoyuan_games::{AnyLocalGame, AnyRecord, LaunchError, Playable, Receipt, Resumed, either};
use taoyuan_mods::Mods;
use taoyuan_records::{Archive, DealError, Filed, Section, Snapshot};
use taoyuan_room::{Notice, OwedRecord, Petition, RoomView};
use taoyuan_words::tr;

use super::connection::Connection;
use super::examining::Finding;
use super::room::{AnyLink, Driving, Finished, Link, THINK};
use super::sitting::Sitting;
use crate::app::toast::Toast;
use crate::app::{Args, Consent, Courier, Mailbox, OwnMods, Screen, Step, Words, crash, worker};

pub(crate) enum Job {
    Write(Snapshot),
    /// A named save, and its name.
    Save(Snapshot, String),
    /// Writes a local game that has just ended, and reads it back.
    Record(Snapshot, Finished),
    RecordOnline(Box<RoomView>, Notice, Finished),
    /// The record of an online game that has ended without the player.
    KeepOwed(Box<OwedRecord>),
    /// A scenario that reports a bug.
    Report(String),
    FindLatest,
    List(Section),
    Watch(PathBuf),
    /// Files records that have come from elsewhere.
    Receive(Vec<PathBuf>),
    /// Files one, and watches it.
    ReceiveAndWatch(PathBuf),
    Resume(PathBuf),
    Delete(PathBuf),
    Verify(PathBuf),
    CountJudgements(Vec<PathBuf>),
}

/// The files of a section, as [`Job::List`] has found them.
#[derive(Message)]
pub(crate) struct Listed(pub(crate) Section, pub(crate) Vec<Filed>);

enum Done {
    Nothing,
    NotWritten(PathBuf, std::io::Error),
    Saved(String),
    /// It only wakes the window.
    ReadBack,
    Recorded {
        report: Option<String>,
    },
    /// With the hash of its deal.
    OwedKept([u8; 32]),
    Reported(PathBuf),
    Latest(Option<PathBuf>),
    Listed(Section, Vec<Filed>),
    Found(Finding),
    /// With the file to watch now, if any.
    Received(Receipt, Option<PathBuf>),
    Opened(Sitting, Resumed),
    NotOpened(PathBuf, LaunchError),
}

#[derive(Resource)]
pub(crate) struct Keeper {
    pub(crate) archive: Archive,
    /// What Continue would go on with.
    pub(crate) latest: Option<PathBuf>,
    /// The report of a crash since the last start.
    pub(crate) crash: Option<PathBuf>,
    /// Why nothing can be saved, if the data folder could not be written at the start.
    pub(crate) unwritable: Option<(PathBuf, std::io::Error)>,
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Keeper {
    pub(crate) fn order(&self, job: Job) {
        if let Some((jobs, _)) = &self.worker {
            _ = jobs.send(job);
        }
    }
}

/// The program does not end before the last answer is saved.
impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Args>().data_folder();
    let courier = app.init_resource::<Mailbox<Done>>().world().resource::<Mailbox<Done>>().courier();
    let ((jobs, orders), archive, crash) = (channel(), Archive::new(&folder), crash::take_unseen(&folder));
    let unwritable = check_writable(&folder).err().map(|error| (folder.clone(), error));
    let mods = Mods::clone(app.world().resource::<OwnMods>());
    let thread = worker::spawn(move || work(&folder, &mods, &orders, &courier));
    app.insert_resource(Keeper { archive, latest: None, crash, unwritable, worker: Some((jobs, thread)) });
    app.add_message::<Listed>().add_message::<Finding>();
    app.add_systems(OnEnter(Screen::Menu), |keeper: Res<Keeper>| keeper.order(Job::FindLatest));
    app.add_systems(Update, collect.in_set(Step::Files));
}

pub(crate) fn saving<G: Playable>(app: &mut App) {
    let is_kept = |link: Option<Res<Link<G>>>| link.is_some_and(|link| !link.is_exercise());
    app.add_systems(Update, save::<G>.in_set(Step::Room).after(Driving).run_if(is_kept));
}

fn save<G: Playable>(mut link: ResMut<Link<G>>, keeper: Res<Keeper>) {
    let Some(snapshot) = link.local_game_mut().and_then(|game| game.snapshot(&keeper.archive)) else {
        return;
    };
    let is_over = link.local_game().is_some_and(|game| game.recorder.is_over());
    link.saved_at = (!is_over).then(|| snapshot.path().to_owned());
    keeper.order(if is_over { Job::Record(snapshot, link.finished.clone()) } else { Job::Write(snapshot) });
}

fn read_back(text: &str, finished: &Finished) {
    if let Ok(record) = AnyRecord::parse(text) {
        _ = finished.set(record);
    }
}

fn work(data_folder: &Path, mods: &Mods, orders: &Receiver<Job>, courier: &Courier<Done>) {
    let mut next = None;
    while let Some(job) = next.take().or_else(|| orders.recv().ok()) {
        next = orders.try_recv().ok();
        // Answers can come faster than the disk takes them.
        if matches!((&job, &next), (Job::Write(old), Some(Job::Write(new))) if old.path() == new.path()) {
            continue;
        }
        match job.carry_out(data_folder, mods) {
            Done::Nothing => {}
            done => courier.deliver(done),
        }
    }
}

impl Job {
    fn carry_out(self, data_folder: &Path, mods: &Mods) -> Done {
        let archive = Archive::new(data_folder);
        let write = |snapshot: &Snapshot, then: &dyn Fn() -> Done| {
            snapshot
                .write()
                .map_or_else(|error| Done::NotWritten(snapshot.path().to_owned(), error), |()| then())
        };
        match self {
            Self::Write(snapshot) => write(&snapshot, &|| Done::Nothing),
            Self::Save(snapshot, title) => write(&snapshot, &|| Done::Saved(title.clone())),
            Self::Record(snapshot, finished) => {
                let done = write(&snapshot, &|| Done::ReadBack);
                read_back(snapshot.text(), &finished);
                done
            }
            Self::RecordOnline(room, keepsake, finished) => {
                let Some(snapshot) = taoyuan_games::online_record(&archive, &room, &keepsake) else {
                    return Done::Nothing;
                };
                read_back(snapshot.text(), &finished);
                let report = || AnyRecord::last_turn(snapshot.path(), mods);
                write(&snapshot, &|| Done::Recorded { report: report() })
            }
            Self::KeepOwed(owed) => taoyuan_games::owed_record(&archive, &owed)
                .map_or(Done::Nothing, |it| write(&it, &|| Done::OwedKept(owed.hash))),
            Self::Report(scenario) => {
                let path = crash::reports_folder(data_folder).join(format!("turn-{}.ron", crash::stamp()));
                match write_file(&path, scenario) {
                    Ok(()) => Done::Reported(path),
                    Err(error) => Done::NotWritten(path, error),
                }
            }
            Self::FindLatest => Done::Latest(archive.latest_save()),
            Self::List(section) => Done::Listed(section, archive.list(section)),
            Self::Watch(path) => match AnyRecord::read(&path) {
                Ok(record) => Done::Opened(Sitting::watch(record, mods), Resumed::Exactly),
                Err(error) => Done::NotOpened(path, error.into()),
            },
            Self::Receive(files) => Done::Received(Receipt::of(files, &archive), None),
            Self::ReceiveAndWatch(file) => {
                Done::Received(Receipt::of(vec![file.clone()], &archive), Some(file))
            }
            Self::Resume(path) => match AnyLocalGame::open(&path, mods, THINK) {
                Ok((game, how)) => Done::Opened(Sitting::play_any(game), how),
                Err(error) => Done::NotOpened(path, error),
            },
            Self::Verify(path) => Done::Found(Finding::verify(path, mods)),
            Self::CountJudgements(paths) => Done::Found(Finding::count_judgements(paths)),
            Self::Delete(path) => std::fs::remove_file(&path)
                .map_or_else(|error| Done::NotWritten(path, error), |()| Done::Nothing),
        }
    }
}

fn collect(
    mailbox: Res<Mailbox<Done>>,
    (words, connection): (Res<Words>, Option<Res<Connection>>),
    (mut keeper, mut toast): (ResMut<Keeper>, ResMut<Toast>),
    mut link: AnyLink,
    mut commands: Commands,
    mut failed: Local<PathBuf>,
) {
    let shown = |path: &Path| path.display().to_string();
    for done in mailbox.take() {
        match done {
            Done::Nothing | Done::ReadBack => {}
            // A game is saved after every answer, and once is enough to hear that it cannot be.
            Done::NotWritten(path, _) if std::mem::replace(&mut *failed, path.clone()) == path => {}
            Done::NotWritten(path, why) => {
                toast.show(tr!(words, "saves-failed", path = shown(&path), why = why.to_string()))
            }
            Done::Saved(title) => toast.show(tr!(words, "saves-saved", title = title)),
            Done::Recorded { report } => {
                link.get().into_iter().for_each(|link| either!(link, it => it.report.clone_from(&report)))
            }
            Done::OwedKept(hash) => {
                connection.iter().for_each(|connection| connection.ask(Petition::Received(hash)));
                toast.show(tr!(words, "online-record-received"));
            }
            Done::Reported(path) => {
                toast.show_until_dismissed(tr!(words, "report-saved", path = shown(&path)))
            }
            Done::Latest(path) => keeper.latest = path,
            Done::Listed(section, files) => _ = commands.write_message(Listed(section, files)),
            Done::Found(finding) => _ = commands.write_message(finding),
            Done::Received(receipt, watched) => {
                let is_watched = watched.is_some() && receipt.unreadable.is_empty();
                tell_of(&receipt, is_watched, &words, &mut toast);
                [Section::Records, Section::Saves].into_iter().for_each(|it| keeper.order(Job::List(it)));
                watched.filter(|_| is_watched).into_iter().for_each(|file| keeper.order(Job::Watch(file)));
            }
            Done::Opened(..) if connection.is_some() => toast.show(tr!(words, "history-not-online")),
            Done::Opened(sitting, how) => {
                commands.insert_resource(sitting);
                if how == Resumed::AtTurnStart {
                    toast.show_until_dismissed(tr!(words, "saves-rules-changed"));
                }
            }
            Done::NotOpened(path, LaunchError::Deal(DealError::Untrusted(sources))) => commands
                .insert_resource(Consent::new(sources, |world| {
                    world.resource::<Keeper>().order(Job::Resume(path))
                })),
            Done::NotOpened(path, why) => {
                toast.show_until_dismissed(unreadable(&words, &path, &why.describe(&words)))
            }
        }
    }
}

/// One that is about to be watched needs no word unless it is new.
fn tell_of(receipt: &Receipt, is_watched: bool, words: &Words, toast: &mut Toast) {
    let Receipt { filed, known, unreadable: faulty, unwritten } = receipt;
    if *filed > 0 {
        toast.add(tr!(words, "history-received", count = *filed));
    }
    if *known > 0 && !is_watched {
        toast.add(tr!(words, "history-known", count = *known));
    }
    if let [(file, why), others @ ..] = &faulty[..] {
        toast.add_until_dismissed(unreadable(words, file, &why.describe(words)));
        if !others.is_empty() {
            toast.add(tr!(words, "history-more-unreadable", count = others.len()));
        }
    }
    if let Some(FileError { path, why }) = unwritten {
        let (path, why) = (path.display().to_string(), why.to_string());
        toast.add_until_dismissed(tr!(words, "history-not-filed", path = path, why = why));
    }
}

pub(crate) fn unreadable(words: &Words, path: &Path, why: &str) -> String {
    tr!(words, "history-unreadable", file = name_of(path), why = why)
}
