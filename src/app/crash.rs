//! What a crash leaves behind, and finding it at the next start.

use std::backtrace::Backtrace;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, OnceLock, PoisonError};

use taoyuan_files::{read_text_file, write_file};
use taoyuan_games::AnyRecord;
use taoyuan_mods::Mods;
use taoyuan_records::Archive;

use crate::app::obstacle::Obstacle;

/// It holds the name of a report that the player has not been told of.
const UNSEEN: &str = "unseen.txt";

/// Some panics are contained, so each is only noted until one gets out.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
static OBSTACLE: OnceLock<Obstacle> = OnceLock::new();

pub(crate) fn reports_folder(data_folder: &Path) -> PathBuf {
    data_folder.join("reports")
}

/// A name for a report that is made now.
pub(crate) fn stamp() -> String {
    chrono::Local::now().format("%Y%m%d-%H%M%S").to_string()
}

/// A panic that only says that the window cannot open is no crash.
pub(crate) fn guard(
    data_folder: &Path,
    run: impl FnOnce() -> Result<ExitCode, Obstacle>,
) -> Result<ExitCode, Obstacle> {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match Obstacle::behind(&panic.to_string()) {
        Some(obstacle) => _ = OBSTACLE.set(obstacle),
        None if OBSTACLE.get().is_some() => {}
        None => {
            *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) =
                format!("{panic}\n\n{}", Backtrace::force_capture());
            usual(panic);
        }
    }));
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|raised| {
        raised.downcast_ref().or(OBSTACLE.get()).map_or(Ok(()), |&obstacle| Err(obstacle))?;
        if let Err(error) = leave_report(data_folder) {
            eprintln!("error: no crash report could be written: {error}");
        }
        Ok(ExitCode::from(101))
    })
}

fn leave_report(data_folder: &Path) -> std::io::Result<()> {
    let (reports, name) = (reports_folder(data_folder), format!("crash-{}", stamp()));
    let panic = LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let log = format!("Taoyuan {} on {}\n\n{panic}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    write_file(&reports.join(&name).join("log.txt"), log)?;
    write_file(&reports.join(UNSEEN), &name)?;
    let turn = Archive::new(data_folder)
        .latest_save()
        .and_then(|path| AnyRecord::last_turn(&path, &Mods::open(data_folder)));
    turn.map_or(Ok(()), |turn| write_file(&reports.join(name).join("turn.ron"), turn))
}

/// The report of a crash since the last start. It is given once.
pub(crate) fn take_unseen(data_folder: &Path) -> Option<PathBuf> {
    let reports = reports_folder(data_folder);
    let name = read_text_file(&reports.join(UNSEEN)).ok()?;
    _ = std::fs::remove_file(reports.join(UNSEEN));
    Some(reports.join(name))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use taoyuan_games::{LocalGame, Wishes};
    use taoyuan_room::Request;
    use taoyuan_sanguosha::Scenario;

    use super::*;

    #[test]
    fn a_crash_leaves_a_log_and_the_turn_and_is_told_of_once() {
        let folder = tempfile::tempdir().unwrap();
        let wishes = Wishes { seed: Some(1), ..Wishes::default() };
        let mut game = LocalGame::deal(&wishes, &Mods::default(), Duration::ZERO).unwrap();
        game.room.handle(game.seat, Request::Delegate(true), Duration::ZERO);
        (0..60).for_each(|_| _ = game.room.tick(Duration::ZERO));
        game.snapshot(&Archive::new(folder.path())).unwrap().write().unwrap();

        assert_eq!(guard(folder.path(), || panic!("out of peaches")), Ok(ExitCode::from(101)));
        let report = take_unseen(folder.path()).unwrap();
        assert!(read_text_file(&report.join("log.txt")).unwrap().contains("out of peaches"));
        Scenario::parse(&read_text_file(&report.join("turn.ron")).unwrap())
            .unwrap()
            .check(&|_| Vec::new())
            .unwrap();
        assert_eq!(take_unseen(folder.path()), None);
    }
}
