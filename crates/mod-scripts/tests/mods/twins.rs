//! Scripted twins of built-in skills give the same games as the skills themselves.

use std::collections::BTreeSet;
use std::sync::Arc;

use taoyuan_game::{Ending, Game, Scrutiny, play_out};
use taoyuan_sanguosha::modding::{ModSource, Noun};
use taoyuan_sanguosha::{Content, Event, HouseRules, Mode, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;

use crate::table::{compile, in_repository};

fn content(source: ModSource) -> Arc<Content> {
    Content::with_mods(["standard", "maneuvering", "twins"], &[compile(source)]).unwrap()
}

/// Every event by its names, and how many decisions there were.
fn play(content: &Arc<Content>, seed: u64, applied: &mut BTreeSet<String>) -> (Vec<String>, u32) {
    let banned = content
        .generals()
        .map(|it| content.general(it))
        .filter(|it| it.pack != "twins")
        .map(|it| it.id.clone())
        .collect();
    let house = HouseRules { banned, ..HouseRules::default() };
    let setup = Setup::new(Mode::Identity, 3 + seed as usize % 3, house).unwrap();
    let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
    let level = if seed.is_multiple_of(2) { Level::Normal } else { Level::Random };
    let mut bots: Vec<_> = game.seats().iter().map(|seat| level.bot(&game, seat, seed.into())).collect();
    let mut events = Vec::new();
    let playout = content.by_name(|| {
        play_out(&mut game, &mut bots, Scrutiny::None, |event| {
            if let Event::Invoked { skill, .. } | Event::Applied { skill, .. } = event {
                applied.insert(content.skill(*skill).id.clone());
            }
            events.push(ron::to_string(event).unwrap().replace("twin_", ""));
        })
    });
    assert_eq!(playout.ending, Ending::Finished);
    (events, playout.decisions)
}

#[test]
fn a_thousand_games_are_the_same_with_either() {
    let scripted = in_repository("tests/mods/twins");
    let natively = |line: &str| {
        if line.trim_start().starts_with("(id: \"general_") {
            line.replace("\"twin_", "\"")
        } else {
            line.to_owned()
        }
    };
    let native = ModSource {
        manifest: scripted.manifest.lines().map(natively).collect::<Vec<_>>().join("\n"),
        ..scripted.clone()
    };
    let (scripted, native) = (content(scripted), content(native));
    let (mut twins_applied, mut natives_applied) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..1_000 {
        let (twins, natives) =
            (play(&scripted, seed, &mut twins_applied), play(&native, seed, &mut natives_applied));
        assert_eq!(twins.0.iter().zip(&natives.0).find(|(twin, native)| twin != native), None, "seed {seed}");
        assert_eq!((twins.0.len(), twins.1), (natives.0.len(), natives.1), "seed {seed}");
    }
    let twins: Vec<&str> =
        scripted.mods()[0].things().filter(|&(what, ..)| what == Noun::Skill).map(|(_, id, _)| id).collect();
    assert!(twins.len() >= 20 && natives_applied.iter().all(|id| !id.starts_with("twin_")));
    assert_eq!(twins.into_iter().filter(|&id| !twins_applied.contains(id)).collect::<Vec<_>>(), [""; 0]);
}
