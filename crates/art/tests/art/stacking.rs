//! Packs on top of one another, in a folder that changes.

use std::collections::BTreeMap;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use taoyuan_art::{ArtPack, ArtPackId, Asset, Fault, Key, Library, Shelf, Skin, Tune, Watch};
use taoyuan_sanguosha::Gender;

use crate::files::*;

fn files<'a>(assets: impl IntoIterator<Item = &'a Asset>) -> Vec<&'a str> {
    assets.into_iter().map(Asset::file).collect()
}

#[test]
fn what_a_pack_lacks_falls_through_to_the_next() {
    let ((_a, top), (_b, next)) = (pack_named(&["slash.png"]), pack_named(&["杀.png", "闪.png"]));
    let shelf = Shelf::new([&top, &next, &ArtPack::built_in()], &BTreeMap::new());
    let first = |id: &str| shelf.choices(&Key::Card(id.to_owned())).next().unwrap();
    assert_eq!(files(["slash", "jink"].map(first)), ["slash.png", "闪.png"]);
    assert_eq!(*first("peach").pack(), ArtPackId::BuiltIn);
}

#[test]
fn a_chosen_skin_comes_first_for_as_long_as_it_is_there() {
    let ((_a, top), (_b, next)) = (pack_named(&["曹操.png"]), pack_named(&["caocao.png", "caocao2.png"]));
    let (skins, key) =
        ([("caocao".to_owned(), Skin::of(&next.assets()[1]))].into(), Key::General("caocao".to_owned()));
    assert_eq!(Shelf::new([&top, &next], &skins).choices(&key).next().unwrap().file(), "caocao2.png");
    assert_eq!(Shelf::new([&top], &skins).choices(&key).next().unwrap().file(), "曹操.png");
}

#[test]
fn a_sound_takes_turns_with_its_own_kind_only() {
    let (_folder, pack) = pack_named(&["male/杀1.mp3", "male/杀2.mp3", "杀.mp3", "music.mp3"]);
    let shelf = Shelf::new([&pack, &ArtPack::built_in()], &BTreeMap::new());
    let voice = |gender| files(shelf.takes(&Key::CardVoice("slash".to_owned(), Some(gender))));
    assert_eq!(voice(Gender::Male), ["male/杀1.mp3", "male/杀2.mp3"]);
    assert_eq!(voice(Gender::Female), ["杀.mp3"]);
    assert_eq!(files(shelf.takes(&Tune::Table.into())), ["music.mp3"]);
}

#[test]
fn the_folder_holds_folders_zips_and_loose_files() {
    let data = tempfile::tempdir().unwrap();
    let library = Library::new(data.path());
    write(library.folder(), "a/杀.png", png(RED));
    write(library.folder(), "b.zip", zip(&[("闪.png", png(RED))]));
    write(library.folder(), "桃.png", png(RED));
    write(library.folder(), "c.rar", b"Rar!\x1a\x07\x01\0");
    let packs = library.scan(&[]);
    assert_eq!(
        packs.iter().map(|pack| keys(pack).concat()).collect::<Vec<_>>(),
        ["card/slash", "card/jink", "card/peach"]
    );
    assert_eq!(faults(&packs[2]), [("c.rar".to_owned(), Fault::NotAPack)]);
}

#[test]
fn installing_copies_a_pack_in_and_never_writes_over_one() {
    let (data, (source, _)) =
        (tempfile::tempdir().unwrap(), pack_named(&["水墨/卡牌/杀.png", "junk/cat.png"]));
    let (library, archive) =
        (Library::new(data.path()), write(source.path(), "闪.zip", zip(&[("闪.png", png(RED))])));
    let named = |name: &str| Ok(ArtPackId::Named(name.to_owned()));
    assert_eq!(library.install(&source.path().join("水墨")), named("水墨"));
    assert_eq!(
        [library.install(&archive), library.install(&archive)],
        [named("闪.zip"), named("闪 (2).zip")]
    );
    assert_eq!(library.install(&library.folder().join("水墨")), named("水墨"));
    assert_eq!(library.install(&source.path().join("junk")).unwrap_err().fault, Fault::NothingMatched);
    drop(source);

    assert_eq!(library.folder().read_dir().unwrap().count(), 3);
    assert!(library.scan(&[]).iter().all(|pack| middle(&pack.assets()[0]) == RED));
}

#[test]
fn the_watch_reports_a_new_a_changed_and_a_removed_file() {
    let (data, (sender, reports)) = (tempfile::tempdir().unwrap(), mpsc::channel());
    let library = Library::new(data.path());
    let _watch = Watch::start(library.clone(), move |packs| _ = sender.send(packs));
    let wait_for = |colour: Option<[u8; 3]>| loop {
        let packs: Vec<Arc<ArtPack>> = reports.recv_timeout(Duration::from_secs(60)).unwrap();
        let asset = packs.iter().flat_map(|pack| pack.assets()).find(|asset| asset.check().is_ok());
        if asset.map(middle) == colour {
            break;
        }
    };
    wait_for(None);
    for colour in [RED, BLUE] {
        write(library.folder(), "新/深/杀.png", png(colour));
        wait_for(Some(colour));
    }
    std::fs::remove_dir_all(library.folder()).unwrap();
    wait_for(None);
    write(library.folder(), "又/杀.png", png(GREEN));
    wait_for(Some(GREEN));
}
