//! Changing a mod under a game in play.

use taoyuan_game::{Game, Hosted, Seat};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Pick};

use crate::table::{Table, trial};

const SEATS: &str = r#"(general: "tester"), (), ()"#;

fn drawing(count: usize) -> ModSource {
    trial(r#"action: (run: "act")"#, &format!("fn act() {{ confirm(me); draw(me, {count}); }}"))
}

impl Table {
    fn reload(&mut self, source: &ModSource) -> bool {
        self.game.amend(&source.reloading(), &mut self.events)
    }

    fn use_the_skill(&mut self) {
        self.answer(1, "confirm skill:trial");
        self.answer(1, "confirm");
    }
}

#[test]
fn a_skill_under_way_finishes_on_the_old_code() {
    let mut table = Table::new(drawing(1), SEATS);
    table.answer(1, "confirm skill:trial");
    let prompt = table.game.wait();
    assert!(table.reload(&drawing(5)));
    assert_eq!((table.game.wait(), table.story().len()), (prompt, 1));
    table.answer(1, "confirm");
    assert_eq!((table.hand_size(1), table.story()), (1, ["P1 trial", "reloaded"].map(str::to_owned).into()));
    table.use_the_skill();
    assert_eq!(table.hand_size(1), 6);
}

#[test]
fn a_game_at_rest_switches_at_once_and_a_clone_keeps_its_own_code() {
    let mut table = Table::new(drawing(1), SEATS);
    let mut clone = Table { game: table.game.clone(), events: table.events.clone() };
    assert!(table.reload(&drawing(3)));
    assert_eq!(table.story(), ["reloaded"]);
    [&mut table, &mut clone].into_iter().for_each(Table::use_the_skill);
    assert_eq!((table.hand_size(1), clone.hand_size(1)), (3, 1));
}

#[test]
fn what_does_not_compile_or_is_no_change_is_not_taken() {
    let mut table = Table::new(drawing(1), SEATS);
    let (before, stranger) = (table.game.clone(), ModSource { id: "other".to_owned(), ..drawing(2) });
    for source in [trial(r#"action: (run: "act")"#, "fn act( {"), trial("oops", ""), drawing(1), stranger] {
        assert!(!table.reload(&source));
    }
    assert!(!table.game.amend("reload (", &mut table.events) && table.game == before);
}

#[test]
fn a_mended_skill_is_switched_on_again() {
    let mut table = Table::new(drawing(100), SEATS);
    table.use_the_skill();
    assert_eq!(table.faults().len(), 1);
    assert!(table.reload(&drawing(2)));
    table.use_the_skill();
    assert_eq!(table.hand_size(1), 2);
}

#[test]
fn a_general_gains_a_new_skill_and_every_old_id_keeps_its_meaning() {
    let mut table = Table::new(drawing(1), SEATS);
    let old = table.game.content().clone();
    let mut source = trial(
        r#"marks: [(id: "fresh")], action: (run: "act")"#,
        r#"fn act() { add_marks(me, "fresh", 1); }"#,
    );
    source.manifest = source.manifest.replace("\"trial\"", "\"renamed\"");
    assert!(table.reload(&source));
    let open: Vec<Pick> = table.game.sight(Seat::FIRST).options(&[]).unwrap().open().collect();
    assert_eq!(open, [Pick::Skill(table.game.content().find_skill("renamed").unwrap())]);
    table.answer(1, "confirm skill:renamed");

    let guests = Content::of_additions(&table.game.additions().unwrap()).unwrap();
    assert!(!table.game.additions().unwrap().contains("add_marks"));
    for content in [table.game.content(), &guests] {
        assert!(old.skills().all(|skill| old.skill(skill).id == content.skill(skill).id));
        assert_eq!(content.skills().last().map(|skill| &*content.skill(skill).id), Some("renamed"));
    }
}
