//! Games with a mod that only the host has.

use taoyuan_art::{ArtPack, Cue, Key, Library};
use taoyuan_games::{Games, Playable};
use taoyuan_mods::{Delivery, Mods, write_starter_mod};
use taoyuan_records::{Archive, Named, Record};
use taoyuan_room::{Denial, Limits, Message, Notice, Petition, RoomOptions, RoomState};
use taoyuan_sanguosha::{Content, Event, Sanguosha, Variant};
use tempfile::TempDir;

use crate::hall::world::{Client, SECOND, World, options};

struct Host {
    home: TempDir,
    mods: Mods,
}

impl Host {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        write_starter_mod(&home.path().join("mods/my")).unwrap();
        let portrait = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 4"><rect width="3" height="4" fill="red"/></svg>"#;
        std::fs::write(home.path().join("mods/my/无名勇士.svg"), portrait).unwrap();
        let mods = Mods::open(home.path());
        mods.prepare_pictures();
        Self { home, mods }
    }

    fn games(&self) -> Games {
        Games::new(SECOND, self.mods.clone())
    }

    fn change_the_script(&self) {
        let script = "fn has_source(hit) { true }\nfn fanshi(hit) { draw(me, 2); }";
        std::fs::write(self.home.path().join("mods/my/skills.rhai"), script).unwrap();
        self.mods.rescan();
    }
}

/// Somebody is bound to play the mod's general.
fn modded(reloads: bool) -> RoomOptions {
    let (content, mut variant, mut options) =
        (Content::load(["standard"]).unwrap(), Variant::default(), options(3));
    variant.house.banned = content.generals().skip(2).map(|it| content.general(it).id.clone()).collect();
    variant.packs.insert("my".to_owned());
    Sanguosha::set_room(&variant, &mut options);
    options.reloads = reloads;
    options
}

fn reloads(client: &Client) -> usize {
    client.events.iter().filter(|event| matches!(event, Event::Reloaded { .. })).count()
}

fn play_to_the_end(world: &mut World) -> Record<Sanguosha> {
    world.play_until(|client| client.state() == Some(RoomState::Settling));
    assert!(world.clients.iter().all(|client| client.table.desyncs == 0));
    Record::<Sanguosha>::parse(&world.disk.lock().unwrap().records[0]).unwrap()
}

#[test]
fn a_guest_gets_names_texts_and_pictures_and_no_script_until_the_record() {
    let host = Host::new();
    let mut world = World::with(1, Limits::default(), host.games());
    world.deal_with(2, modded(false));
    let (mut listed, mut pictures, mut content) = (Vec::new(), 0, Content::load(["standard"]).unwrap());
    for notice in &world.clients[1].notices {
        match notice {
            Notice::Parcel(bytes) => match Delivery::unpack(bytes).unwrap() {
                Delivery::Catalogue(mods) => listed = mods.into_iter().map(|it| it.id).collect(),
                Delivery::Pictures(id, sent) => {
                    pictures +=
                        ArtPack::sent(&id, sent).assets().iter().filter(|it| it.check().is_ok()).count()
                }
            },
            Notice::Play(bytes) => {
                assert!(!String::from_utf8_lossy(bytes).contains("fn fanshi"));
                assert!(Sanguosha::follow_additions(
                    &mut content,
                    &Message::<Sanguosha>::unpack(bytes).unwrap()
                ));
            }
            _ => {}
        }
    }
    assert_eq!((listed, pictures), (vec!["example".to_owned(), "my".to_owned()], 1));
    assert_eq!(content.wording("skill-my_fanshi").unwrap().get("zh").unwrap(), "反噬");

    play_to_the_end(&mut world);
    let (guest, folder) = (&world.clients[1], tempfile::tempdir().unwrap());
    let kept = guest
        .notices
        .iter()
        .find_map(|it| taoyuan_games::online_record(&Archive::new(folder.path()), guest.room.as_ref()?, it))
        .unwrap();
    kept.write().unwrap();
    let mut record = Record::<Sanguosha>::read(kept.path()).unwrap();
    assert_eq!(record.summary().own_seat().unwrap().1.name.as_deref(), Some("玩家1"));
    assert!(record.admit(&Mods::default()).is_err());
    record.admit(&host.mods).unwrap();
    assert_eq!(record.verify(), Ok(()));
}

#[test]
fn a_guest_gets_the_portrait_and_voices_that_the_host_has_set_in_an_art_pack() {
    let host = Host::new();
    let (library, cue) = (Library::new(host.home.path()), Key::Cue(Cue::ALL[0]));
    let sound = ArtPack::built_in().assets().iter().find(|it| *it.key() == cue).unwrap().load().unwrap();
    let portrait =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>"#;
    let own = library.folder().join("own");
    std::fs::create_dir_all(&own).unwrap();
    let files =
        [("无名勇士.svg", portrait.as_bytes()), ("曹操.svg", portrait.as_bytes()), ("反噬.wav", &sound)];
    files.iter().for_each(|(name, bytes)| std::fs::write(own.join(name), bytes).unwrap());
    library.learn(host.mods.names());

    let sent_to_a_guest = || {
        host.mods.prepare_pictures();
        let mut world = World::with(1, Limits::default(), host.games());
        world.deal_with(2, modded(false));
        let sent = world.clients[1].notices.iter().find_map(|notice| match notice {
            Notice::Parcel(bytes) if let Some(Delivery::Pictures(id, sent)) = Delivery::unpack(bytes) => {
                Some(ArtPack::sent(&id, sent))
            }
            _ => None,
        });
        Vec::from_iter(sent.unwrap().assets().iter().map(|it| (it.key().to_string(), it.load().unwrap())))
    };
    let from_the_folder = sent_to_a_guest();
    let packs = library.scan(&[]);
    assert!(host.mods.show_with(packs.clone(), &[].into()) && !host.mods.show_with(packs, &[].into()));
    let sent = sent_to_a_guest();
    assert_eq!(Vec::from_iter(sent.iter().map(|(key, _)| key)), ["general/my_hero", "voice/skill/my_fanshi"]);
    assert!(from_the_folder.len() == 1 && sent[0].1 != from_the_folder[0].1 && sent[1].1 == sound);

    // A server goes by the settings of its data folder.
    for (on, due) in [(false, &from_the_folder), (true, &sent)] {
        let settings = format!(r#"Settings(packs: [(pack: Named("own"), on: {on})])"#);
        std::fs::write(host.home.path().join("settings.ron"), settings).unwrap();
        host.mods.show_as_set_in(host.home.path());
        assert!(sent_to_a_guest() == *due, "{on}");
    }
}

#[test]
fn only_a_room_that_allows_it_takes_up_a_change_and_both_survive_a_crash() {
    for allowed in [false, true] {
        let host = Host::new();
        let mut world = World::with(2, Limits::default(), host.games());
        world.deal_with(2, modded(allowed));
        world.play_until(|client| client.state() == Some(RoomState::Playing));
        host.change_the_script();
        (0..8).for_each(|_| world.everybody_answers());
        let seen = world.clients[1].table.view.clone();

        // The server comes back without the mod.
        world.crash();
        (0..2).for_each(|who| world.connect(who));
        assert_eq!(world.clients[1].table.view, seen);
        let mut record = play_to_the_end(&mut world);
        record.admit(&host.mods).unwrap();
        assert_eq!((reloads(&world.clients[1]), record.verify()), (usize::from(allowed), Ok(())));
    }
}

#[test]
fn a_room_whose_scripts_never_finish_holds_up_no_other_room_and_no_start() {
    let host = Host::new();
    let mut world = World::with(4, Limits::default(), host.games());
    let (slow, players) = world.deal_with(2, modded(false));
    world.play_until(|client| client.state() == Some(RoomState::Playing));
    world.stalled.0 = Some(slow);
    let (_, neighbours) = world.deal(2, 2);
    while world.stalled.1.is_empty() {
        world.everybody_answers();
    }
    world.ask(players[0], Petition::Say("still here".into())).unwrap();

    world.crash();
    neighbours.iter().chain(&players).for_each(|&who| world.connect(who));
    players.iter().for_each(|&who| world.clients[who].table = Default::default());
    let stored = world.answers_stored(slow);
    world.play_until(|client| client.state() == Some(RoomState::Settling));
    assert_eq!((world.answers_stored(slow), world.stalled.1.len()), (stored, 2));

    let job = std::mem::take(&mut world.stalled).1.pop().unwrap();
    world.hall.finish(job.run(), world.now);
    while world.clients[players[0]].state() != Some(RoomState::Settling) {
        assert!(world.now < SECOND * 20_000, "it has not gone on");
        world.everybody_answers();
    }
}

#[test]
fn a_room_cannot_name_a_mod_that_its_server_lacks() {
    let mut world = World::new(3);
    let owner = world.arrive();
    assert_eq!(
        world.ask(owner, Petition::Create { options: modded(false), password: String::new() }),
        Err(Denial::BadOptions)
    );
}
