//! The editor's drafts.

use taoyuan_game::{Chance, Events, Game, Seat, Viewer};
use taoyuan_mods::Mods;
use taoyuan_puzzles::{Berth, Bound, Change, Draft, Lasting, Listed, Place, Proof, Puzzle, SeatChange};
use taoyuan_sanguosha::{Expiry, GeneralSlot, Mode, Role, Sanguosha, Variant, View};

fn second() -> Seat {
    Seat::new(1).unwrap()
}

fn table(puzzle: &Puzzle) -> View {
    puzzle.start(&Mods::default()).unwrap().view(Viewer::Omniscient)
}

fn exported(draft: &Draft) -> Puzzle {
    let mut draft = draft.clone();
    draft.words_mut()[0].en = "Test".to_owned();
    Puzzle::parse(&draft.puzzle().written().unwrap()).unwrap()
}

fn add(draft: &mut Draft, place: Place, kind: &str) {
    let kind = draft.content().find_kind(kind).unwrap();
    let face = draft.cards_for(place).into_iter().find(|face| face.kind == kind).unwrap();
    draft.change(Change::Add(place, face), &Mods::default()).unwrap();
}

#[test]
fn a_puzzle_is_set_up_from_nothing() {
    let mods = &Mods::default();
    let mut draft = Draft::new(mods).unwrap();
    let guanyu = draft.content().find_general("guanyu").unwrap();
    draft.change(Change::Seat(Seat::FIRST, SeatChange::General(Berth::Main, guanyu)), mods).unwrap();
    draft.change(Change::Seat(second(), SeatChange::MaxHp(2)), mods).unwrap();
    add(&mut draft, Place::Hand(Seat::FIRST), "peach");
    let is_won = |draft: &Draft| Proof::of(exported(draft).start(mods).unwrap(), Bound::THOUGHT).is_ok();
    ["crossbow", "guding_blade"].into_iter().zip([false, true]).for_each(|(weapon, wins)| {
        add(&mut draft, Place::Equipment(Seat::FIRST), weapon);
        add(&mut draft, Place::Deck, "jink");
        assert_eq!((draft.cards(Place::Equipment(Seat::FIRST)).len(), is_won(&draft)), (1, wins));
    });
}

#[test]
fn a_lasting_effect_decides_a_puzzle() {
    let mods = &Mods::default();
    let mut draft = Draft::new(mods).unwrap();
    draft.change(Change::Seats(4), mods).unwrap();
    let (far, content) = (Seat::new(2).unwrap(), draft.content().clone());
    for change in [SeatChange::Role(Role::Lord), SeatChange::Hp(2)] {
        draft.change(Change::Seat(far, change), mods).unwrap();
    }
    add(&mut draft, Place::Hand(Seat::FIRST), "slash");
    let fresh = |id| Lasting::fresh(content.find_skill(id).unwrap(), &content);
    let near = Lasting { named: Some([far].into_iter().collect()), ..fresh("fenxun_effect") };
    for (lasting, wins) in [(fresh("drunk"), false), (fresh("fenxun_effect"), false), (near, true)] {
        draft.change(Change::Seat(Seat::FIRST, SeatChange::Effect(lasting)), mods).unwrap();
        assert_eq!(Proof::of(exported(&draft).start(mods).unwrap(), Bound::THOUGHT).is_ok(), wins);
    }
    draft.change(Change::Seats(2), mods).unwrap();
}

#[test]
fn each_effect_on_offer_is_kept_in_the_file_and_ends_without_a_trace() {
    let mods = &Mods::default();
    let bare = Draft::new(mods).unwrap();
    let (content, offered) = (bare.content(), bare.effects_for(second()));
    let ids = Vec::from_iter(offered.iter().map(|&it| &*content.skill(it).id));
    assert!(
        ["drunk", "fog", "luoyi_effect", "jiepaoxiao_effect", "yijue_bonus"]
            .iter()
            .all(|id| ids.contains(id))
    );
    assert!(["jianxiong", "eight_trigrams", "buqu_effect", "first_move"].iter().all(|id| !ids.contains(id)));
    for effect in offered {
        let (mut draft, fresh) = (bare.clone(), Lasting::fresh(effect, content));
        let (total, named) =
            (fresh.total.map(|_| 3), fresh.named.map(|_| [Seat::FIRST].into_iter().collect()));
        let lasting = Lasting { effect, until: Expiry::TurnOf("P2".to_owned()), total, named };
        draft.change(Change::Seat(second(), SeatChange::Effect(lasting.clone())), mods).unwrap();
        assert_eq!(Draft::of(exported(&draft), mods).unwrap().effects(second()), [lasting]);
        assert_eq!(table(draft.puzzle()).seats[1].effects, [effect]);
        draft.change(Change::Seat(second(), SeatChange::EndEffect(effect)), mods).unwrap();
        assert_eq!(draft.puzzle(), bare.puzzle());
    }
}

#[test]
fn lord_skills_go_with_the_role_and_a_table_that_is_over_is_refused() {
    let mods = &Mods::default();
    let mut draft = Draft::of(exported(&Draft::new(mods).unwrap()), mods).unwrap();
    let skills = |draft: &Draft| table(draft.puzzle()).seats[0].skills.len();
    let as_lord = skills(&draft);
    draft.change(Change::Seat(second(), SeatChange::Role(Role::Lord)), mods).unwrap();
    assert_eq!((table(draft.puzzle()).seats[0].role, skills(&draft)), (Some(Role::Rebel), as_lord - 1));

    let before = draft.puzzle().clone();
    assert!(draft.change(Change::Seat(second(), SeatChange::Dead(true)), mods).is_err());
    assert_eq!(*draft.puzzle(), before);
}

#[test]
fn opening_a_puzzle_in_the_editor_leaves_its_table_as_it_was() {
    for Listed { id, puzzle, .. } in Listed::shipped() {
        let opened = exported(&Draft::of(puzzle.clone(), &Mods::default()).unwrap());
        assert_eq!(table(&opened), table(&puzzle), "{id}");
    }
}

#[test]
fn a_turn_of_a_real_game_in_any_mode_becomes_a_draft() {
    let mods = &Mods::default();
    for &mode in Mode::ALL {
        let mut variant = Variant { mode, ..Variant::default() };
        variant.packs.insert("all".to_owned());
        variant.spell_out(|_| false);
        let (setup, chance) = (variant.setup(None).unwrap(), &mut Chance::new(3.into()));
        let mut game = Sanguosha::new(mods.content_of(&variant).unwrap(), &setup, 3.into()).unwrap();
        game.keep_bookmarks();
        while let Some(wait) = game.wait().filter(|_| game.sight(Seat::FIRST).round() < 3) {
            let seat = game.unanswered().iter().next().unwrap();
            game.answer(seat, wait.prompt, &game.sight(seat).random_answer(chance), &mut Events::for_bots())
                .unwrap();
        }
        let position = game.bookmark().unwrap().as_ref().clone();
        let draft = Draft::from_game(position.clone(), &Vec::from_iter(variant.packs), mods).unwrap();
        assert_eq!((Some(draft.player().to_string()), draft.phase()), (position.turn, None));
        for ((_, taken), real) in draft.seats().zip(&position.seats).filter(|(_, real)| !real.dead) {
            assert_eq!(
                (&taken.hand, taken.hp, &taken.skills),
                (&real.hand, real.hp, &real.skills),
                "{mode:?}"
            );
        }
    }
}

#[test]
fn any_run_of_changes_leaves_a_puzzle_that_can_be_saved_and_opened_again() {
    let (mods, chance) = (&Mods::default(), &mut Chance::new(11.into()));
    let (mut draft, mut taken) = (Draft::new(mods).unwrap(), 0);
    for _ in 0..400 {
        let seat = Seat::new(chance.below(draft.seats().count())).unwrap();
        let places = [Place::Deck, Place::Hand(seat), Place::Equipment(seat), Place::Judgement(seat)];
        let (place, is_so) = (*chance.choose(&places).unwrap(), chance.below(2) == 0);
        let berth = if draft.mode().has_pairs() && is_so { Berth::Deputy } else { Berth::Main };
        let skills = Vec::from_iter(draft.content().skills());
        let of_seat = [
            SeatChange::General(berth, *chance.choose(&draft.generals_for(seat, berth)).unwrap()),
            SeatChange::Hidden(GeneralSlot::Main, is_so),
            SeatChange::Role(*chance.choose(Role::ALL).unwrap()),
            SeatChange::Hp(chance.below(5) as i16),
            SeatChange::Dead(is_so),
            SeatChange::Effect(Lasting {
                until: Expiry::TurnOf(format!("P{}", draft.seats().count())),
                ..Lasting::fresh(*chance.choose(&draft.effects_for(seat)).unwrap(), draft.content())
            }),
            SeatChange::Skill(*chance.choose(&skills).unwrap(), is_so),
        ];
        let mut changes = Vec::from(of_seat.map(|it| Change::Seat(seat, it)));
        changes.extend([Change::Seats(chance.below(12)), Change::Player(seat)]);
        changes.extend(chance.choose(&draft.cards_for(place)).map(|&face| Change::Add(place, face)));
        changes.extend(draft.cards(place).first().map(|&face| Change::Remove(face)));
        let mode = Change::Mode(*chance.choose(Mode::ALL).unwrap());
        let change = if chance.below(15) == 0 { mode } else { chance.choose(&changes).unwrap().clone() };
        match draft.change(change.clone(), mods) {
            Ok(()) => taken += 1,
            Err(fault) => {
                assert!(!matches!(change, Change::Mode(_) | Change::Remove(_)), "{change:?}: {fault:?}")
            }
        }
        let again = Draft::of(exported(&draft), mods).unwrap();
        assert!(again.seats().map(|it| &it.1.hand).eq(draft.seats().map(|it| &it.1.hand)), "{change:?}");
    }
    assert!(taken > 200, "{taken}");
}
