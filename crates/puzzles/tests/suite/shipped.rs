//! The puzzles that come with the game.

use std::collections::BTreeSet;

use taoyuan_game::{Bot, Chance, Events, Game, Hosted, Viewer};
use taoyuan_mods::Mods;
use taoyuan_puzzles::{Bound, Listed, Perfect, Proof};
use taoyuan_sanguosha::{Content, Mode};
use taoyuan_sanguosha_bots::Level;

use crate::english;

/// Within the bound of a hint, so that hints and the defence are exact from the first move.
fn proof_of(listed: &Listed) -> Proof {
    let proof = listed.puzzle.start(&Mods::default()).and_then(|game| Proof::of(game, Bound::THOUGHT));
    proof.unwrap_or_else(|fault| panic!("{}: {}", listed.id, fault.describe(&english())))
}

#[test]
fn every_file_is_listed_under_an_id_of_its_own_and_in_both_languages() {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/puzzles")).unwrap().count();
    let shipped = Listed::shipped();
    assert!(files >= 40);
    assert_eq!(BTreeSet::from_iter(shipped.iter().map(|it| &it.id)).len(), files);
    for Listed { id, puzzle, .. } in &shipped {
        assert_eq!(puzzle.title.all().chain(puzzle.hint.all()).count(), 4, "{id}");
    }
}

#[test]
fn every_mode_has_one_and_so_has_every_pack_of_generals() {
    let (shipped, content) = (Listed::shipped(), Mods::default().everything().unwrap());
    for &mode in Mode::ALL {
        assert!(shipped.iter().any(|it| it.puzzle.position.mode == mode), "{mode:?}");
    }
    let pack_of = |general| taoyuan_sanguosha::plain_id(&content.general(general).pack);
    let played =
        BTreeSet::from_iter(shipped.iter().map(|it| pack_of(it.puzzle.protagonist(&content).unwrap())));
    assert_eq!(Vec::from_iter(Content::every_pack().filter(|pack| !played.contains(pack))), ["maneuvering"]);
}

#[test]
fn each_can_be_won_and_normal_fails_at_least_half() {
    let shipped = Listed::shipped();
    let is_found =
        |listed: &&Listed| proof_of(listed).is_found_by(|game, seat| Level::Normal.bot(game, seat, 0.into()));
    let found = Vec::from_iter(shipped.iter().filter(is_found).map(|listed| &listed.id));
    assert!(2 * found.len() <= shipped.len(), "normal wins {found:?}");
}

#[test]
fn the_hints_win_each_against_defenders_who_answer_at_random() {
    for listed in Listed::shipped() {
        let (start, solver) = (listed.puzzle.start(&Mods::default()).unwrap(), proof_of(&listed).solver);
        let player = start.puzzle_player().unwrap();
        for seed in 0..4 {
            let (mut game, chance) = (start.clone(), &mut Chance::new(seed.into()));
            while let Some((wait, seat)) = game.wait().zip(game.unanswered().iter().next()) {
                let instinct = Level::Random.bot(&game, seat, chance.seed());
                let answer = match game.view(Viewer::Omniscient).are_allies(seat, player) {
                    _ if seat == player => solver.hint(&game, seat, Bound::THOUGHT).expect(&listed.id),
                    true => Perfect::new(solver.clone(), instinct).answer(game.sight(seat)),
                    false => game.sight(seat).random_answer(chance),
                };
                game.answer(seat, wait.prompt, &answer, &mut Events::for_bots()).unwrap();
            }
            assert!(game.winners().contains(player), "{} with the seed {seed}", listed.id);
        }
    }
}
