//! Backups.

use std::fs;
use std::io::Write;

use super::*;
use crate::{BackupError, Contents, back_up, restore};

#[test]
fn a_backup_made_in_mid_game_puts_everybody_back_at_the_table() {
    let (folder, dialer, [a, b, c, d]) = (tempfile::tempdir().unwrap(), Dialer::new().unwrap(), profiles());
    let [old, new, file] = ["old", "新的 服务器", "备份.zip"].map(|name| folder.path().join(name));
    let server = serve(&old);
    let (_, mut finished) = deal(&dialer, &server.invite(), [&a, &b]);
    finished.iter().for_each(Guest::hand_to_bot);
    finished.iter_mut().for_each(Guest::see_the_end);
    let (_, mut playing) = deal(&dialer, &server.invite(), [&c, &d]);
    fs::create_dir_all(old.join("mods/反噬"))
        .and_then(|()| fs::write(old.join("mods/反噬/mod.ron"), "Mod()"))
        .unwrap();

    let contents = Contents { players: 2, rooms: 2, records: 1 };
    assert_eq!([(); 2].map(|()| back_up(&old, &file).unwrap()), [contents; 2]);
    assert!(matches!(
        restore(&file, &old, || true),
        Err(BackupError::Server(ServerError::AlreadyRunning(_)))
    ));
    let (invite, address) = (server.invite(), server.address());
    drop(server);

    let restored = restore(&file, &new, || panic!("there is nothing to replace")).unwrap();
    assert_eq!((restored.contents, restored.replaced), (contents, None));
    assert_eq!(fs::read_to_string(new.join("mods/反噬/mod.ron")).unwrap(), "Mod()");
    let server = serve_at(&new, address, Limits::default());
    assert_eq!(server.invite(), invite);
    for guest in &mut playing {
        guest.wait_for(&Notice::Welcome { stats: Default::default(), place: taoyuan_room::Place::Room });
        guest.hand_to_bot();
    }
    playing.iter_mut().for_each(Guest::see_the_end);
}

fn fixture() -> std::path::PathBuf {
    Path::new(FIXTURES).join("backup-1.zip")
}

#[test]
fn data_is_replaced_only_by_agreement_and_is_then_moved_aside() {
    let folder = tempfile::tempdir().unwrap();
    let own = serve(folder.path()).fingerprint();
    assert!(matches!(restore(&fixture(), folder.path(), || false), Err(BackupError::HoldsData(_))));
    assert_eq!(serve(folder.path()).fingerprint(), own);

    let restored = restore(&fixture(), folder.path(), || true).unwrap();
    assert_eq!(restored.contents, Contents { players: 1, rooms: 1, records: 1 });
    assert_ne!(serve(folder.path()).fingerprint(), own);
    assert_eq!(serve(&restored.replaced.unwrap()).fingerprint(), own);
}

#[test]
fn a_file_that_is_no_whole_backup_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (data, file, good) =
        (folder.path().join("data"), folder.path().join("file"), fs::read(fixture()).unwrap());
    assert!(matches!(back_up(&data, &file), Err(BackupError::NoServer(_))));
    let own = serve(&data).fingerprint();
    let zip = |files: &[(&str, &str)]| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    let mut altered = good.clone();
    altered[good.len() / 2] ^= 1;
    let manifest = ("backup.ron", "(format: 1)");
    let others = [
        zip(&[manifest]),
        zip(&[("backup.ron", "(format: 2)")]),
        zip(&[manifest, ("mods/../../../escaped", "")]),
    ];
    for bytes in [b"notes".to_vec(), good[..good.len() - 30].to_vec(), altered].into_iter().chain(others) {
        fs::write(&file, bytes).unwrap();
        assert!(restore(&file, &data, || true).is_err());
        assert_eq!((serve(&data).fingerprint(), data.read_dir().unwrap().count()), (own, 1));
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
    assert!(matches!(back_up(&data, &data.join("server/rooms.sqlite")), Err(BackupError::InTheWay(_))));
}

/// Only root can give a folder away, and only root's files need it.
#[cfg(unix)]
#[test]
fn what_is_restored_belongs_to_the_owner_of_the_data_folder() {
    use std::os::unix::fs::MetadataExt;
    let folder = tempfile::tempdir().unwrap();
    _ = std::os::unix::fs::chown(folder.path(), Some(4242), Some(4242));
    restore(&fixture(), folder.path(), || false).unwrap();
    back_up(folder.path(), &folder.path().join("again.zip")).unwrap();
    let owner = folder.path().metadata().unwrap().uid();
    for entry in walkdir::WalkDir::new(folder.path()).into_iter().map(Result::unwrap) {
        assert_eq!(entry.metadata().unwrap().uid(), owner, "{entry:?}");
    }
    assert_eq!(folder.path().join("again.zip").metadata().unwrap().mode() & 0o077, 0);
}
