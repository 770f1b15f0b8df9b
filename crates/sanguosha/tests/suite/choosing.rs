//! Who is offered which generals: versions of one person, the lord's lords, and a free choice.

use std::collections::BTreeSet;
use std::sync::Arc;

use taoyuan_game::{Chance, Events, Game, Seat, Testable, Viewer};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{
    Answer, Content, GeneralId, HouseRules, Lords, Mode, Offer, PackPreset, Pick, Question, Sanguosha, Setup,
    SetupError, Topic, Variant,
};

const TABLES: [(Mode, usize); 4] =
    [(Mode::Identity, 4), (Mode::Identity, 10), (Mode::TwoVsTwo, 4), (Mode::Landlord, 3)];

/// The standard pack, with `new_ID` as another version of each of its generals, and somebody with 化身.
fn with_versions() -> Arc<Content> {
    let standard = Content::load(["standard"]).unwrap();
    let version = |general| {
        let info = standard.general(general);
        let skills: Vec<&str> = info.skills.iter().map(|&skill| &*standard.skill(skill).id).collect();
        format!(
            r#"(id: "new_{0}", person: "{0}", kingdom: Wei, gender: Male, hp: 4, skills: {skills:?}),"#,
            info.id
        )
    };
    let shifter = r#"(id: "shifter", kingdom: Qun, gender: Male, hp: 20, skills: ["huashen", "xinsheng"])"#;
    let manifest =
        format!("Mod(api: 1, generals: [{} {shifter}])", String::from_iter(standard.generals().map(version)));
    Content::described(
        ["standard", "new"],
        vec![ModSource { id: "new".to_owned(), manifest, ..ModSource::default() }],
    )
    .unwrap()
}

fn deal(content: &Arc<Content>, (mode, players): (Mode, usize), house: &HouseRules, seed: u64) -> Sanguosha {
    Sanguosha::new(content.clone(), &Setup::new(mode, players, house.clone()).unwrap(), seed.into()).unwrap()
}

fn free_choice() -> HouseRules {
    HouseRules { free_choice: true, ..HouseRules::default() }
}

fn seat(number: usize) -> Seat {
    Seat::new(number - 1).unwrap()
}

fn offer(game: &Sanguosha, seat: Seat) -> Vec<GeneralId> {
    let is_choosing = game.prompt(seat).is_some_and(|prompt| prompt.question == Question::General);
    let options = game.sight(seat).options(&[]).filter(|_| is_choosing);
    let picks: Vec<Pick> = options.iter().flat_map(|options| options.open()).collect();
    picks.into_iter().filter_map(|pick| if let Pick::General(it) = pick { Some(it) } else { None }).collect()
}

fn offered_ids(game: &Sanguosha, seat: Seat) -> Vec<String> {
    offer(game, seat).into_iter().map(|general| game.content().general(general).id.clone()).collect()
}

fn give(game: &mut Sanguosha, seat: Seat, answer: &Answer) {
    game.answer(seat, game.wait().unwrap().prompt, answer, &mut Events::for_bots()).unwrap();
}

fn choose(game: &mut Sanguosha, number: usize, id: &str) {
    let general = game.content().find_general(id).unwrap();
    give(game, seat(number), &Answer::of(&[Pick::General(general)]));
}

/// Says whether there was a prompt to answer.
fn answer_at_random(game: &mut Sanguosha, chance: &mut Chance) -> bool {
    game.unanswered().iter().next().map(|seat| give(game, seat, &game.random_answer(seat, chance))).is_some()
}

fn shown(game: &Sanguosha) -> Vec<Option<String>> {
    let seats = game.view(Viewer::Spectator).seats;
    seats.iter().map(|seat| seat.general.map(|it| game.content().general(it).id.clone())).collect()
}

/// Those who are seated, held as avatars or, if `with_offers`, on offer.
#[track_caller]
fn assert_nobody_twice(game: &Sanguosha, with_offers: bool) {
    let seats = game.view(Viewer::Omniscient).seats;
    let offers = game.seats().iter().filter(|_| with_offers).flat_map(|seat| offer(game, seat));
    let generals =
        seats.iter().flat_map(|seat| seat.general.into_iter().chain(seat.avatars.clone())).chain(offers);
    let persons: Vec<&str> = generals.map(|general| &*game.content().general(general).person).collect();
    assert_eq!(BTreeSet::from_iter(&persons).len(), persons.len(), "{persons:?}");
}

#[test]
fn no_two_versions_of_a_person_are_on_offer_or_seated_together_in_any_mode() {
    let many = HouseRules { offered: Some(12), ..HouseRules::default() };
    for content in [with_versions(), Content::load(["all"]).unwrap()] {
        for (seed, table) in (0..40).zip(TABLES.into_iter().cycle()) {
            for house in [&HouseRules::default(), &many, &free_choice()] {
                let (mut game, mut chance) = (deal(&content, table, house, seed), Chance::new(seed.into()));
                while shown(&game).contains(&None) {
                    assert_nobody_twice(&game, !house.free_choice);
                    assert_nobody_twice(&game.redeal(seat(2), seed.into()), !house.free_choice);
                    assert!(answer_at_random(&mut game, &mut chance));
                }
                assert_nobody_twice(&game, false);
            }
        }
    }
}

#[test]
fn nobody_becomes_an_avatar_while_another_version_is_seated_or_held() {
    let (content, mut most) = (with_versions(), 0);
    for seed in 0..10 {
        let (mut setup, mut chance) = (Setup::identity(8).unwrap(), Chance::new(seed.into()));
        let shifter =
            setup.reserve(None, content.find_general("shifter").map(Offer::Only), &mut chance).unwrap();
        let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
        for _ in 0..1500 {
            if !answer_at_random(&mut game, &mut chance) {
                break;
            }
            assert_nobody_twice(&game, true);
            most = most.max(game.view(Viewer::Spectator).seats[shifter.index()].avatar_count);
        }
        game.seats().iter().for_each(|seat| assert_nobody_twice(&game.redeal(seat, seed.into()), true));
    }
    assert!(most > 4, "{most}");
}

#[test]
fn versions_count_once_towards_a_table_and_cannot_both_be_promised() {
    let (content, mut chance) = (with_versions(), Chance::new(1.into()));
    let others = content
        .generals()
        .map(|it| content.general(it))
        .filter(|it| !["caocao", "liubei"].contains(&&*it.person));
    let house = HouseRules { banned: others.map(|it| it.id.clone()).collect(), ..HouseRules::default() };
    let refusal = Setup::new(Mode::Identity, 3, house).unwrap().check(&content);
    assert_eq!(refusal, Err(SetupError::TooFewGenerals { generals: 2, players: 3 }));

    let mut setup = Setup::identity(3).unwrap();
    for id in ["guanyu", "new_guanyu"] {
        setup.reserve(None, content.find_general(id).map(Offer::Only), &mut chance).unwrap();
    }
    assert_eq!(setup.check(&content), Err(SetupError::GeneralTaken));
}

#[test]
fn the_lord_is_offered_one_version_of_each_lord_at_random() {
    let (content, mut seen) = (with_versions(), BTreeSet::new());
    for seed in 0..20 {
        let offer = offered_ids(&deal(&content, TABLES[0], &HouseRules::default(), seed), Seat::FIRST);
        let persons: Vec<&str> = offer.iter().map(|id| id.trim_start_matches("new_")).collect();
        assert_eq!((&persons[..3], persons.len()), (&["caocao", "liubei", "sunquan"][..], 5));
        seen.extend(offer.into_iter().take(3));
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn the_lord_is_offered_the_lords_of_every_pack_unless_the_game_was_stored_without_them() {
    let content = Content::load(PackPreset::Classic.packs()).unwrap();
    let offer = |house: &HouseRules| offered_ids(&deal(&content, TABLES[0], house, 1), Seat::FIRST);
    let lords =
        ["caocao", "liubei", "sunquan", "zhangjiao", "yuanshao", "caopi", "dongzhuo", "liushan", "sunce"];
    let today = offer(&HouseRules::default());
    assert_eq!((&today[..9], today.len()), (&lords.map(str::to_owned)[..], 11));

    let stored: HouseRules = ron::from_str("(redraw: false)").unwrap();
    assert_eq!((stored.lords, offer(&stored).len()), (Lords::Listed, 5));
}

#[test]
fn with_the_standard_generals_alone_both_rules_for_lords_deal_alike() {
    let content = Content::load(["standard", "maneuvering"]).unwrap();
    for seed in 0..10 {
        let [all, listed] = [Lords::All, Lords::Listed].map(|lords| {
            let mut game = deal(&content, TABLES[1], &HouseRules { lords, ..HouseRules::default() }, seed);
            let chance = &mut Chance::new(seed.into());
            (0..20).for_each(|_| _ = answer_at_random(&mut game, chance));
            game.view(Viewer::Omniscient)
        });
        assert_eq!(all, listed);
    }
}

#[test]
fn a_revised_table_has_no_standard_general_of_whom_there_is_another_version() {
    let house = HouseRules { revised: true, ..free_choice() };
    let offer = offered_ids(&deal(&with_versions(), TABLES[0], &house, 1), Seat::FIRST);
    assert!(
        offer.len() == 26 && offer.iter().all(|id| id.starts_with("new_") || id == "shifter"),
        "{offer:?}"
    );
    let alone = deal(&Content::load(["standard"]).unwrap(), TABLES[0], &house, 1);
    assert_eq!(offered_ids(&alone, Seat::FIRST).len(), 25);
}

#[test]
fn with_a_free_choice_the_lord_goes_first_and_the_rest_choose_together_among_all_who_are_left() {
    let house = HouseRules { banned: ["lvbu".to_owned()].into(), ..free_choice() };
    let mut game = deal(&with_versions(), TABLES[0], &house, 1);
    assert_eq!(game.seats().iter().map(|seat| offer(&game, seat).len()).collect::<Vec<_>>(), [50, 0, 0, 0]);
    choose(&mut game, 1, "new_caocao");
    for number in 2..=4 {
        let offer = offered_ids(&game, seat(number));
        assert!(offer.len() == 48 && !offer.iter().any(|id| id == "lvbu" || id.ends_with("caocao")));
    }
    choose(&mut game, 2, "guanyu");
    choose(&mut game, 3, "zhangfei");
    assert_eq!(shown(&game).iter().flatten().count(), 1);
    choose(&mut game, 4, "new_lvbu");
    assert_eq!(
        Vec::from_iter(shown(&game).into_iter().flatten()),
        ["new_caocao", "guanyu", "zhangfei", "new_lvbu"]
    );
}

#[test]
fn those_who_choose_one_person_draw_lots_whoever_answered_first_and_the_losers_choose_again() {
    let (content, mut wins) = (with_versions(), [0; 4]);
    let wishes = [(1, "guanyu"), (2, "zhaoyun"), (3, "new_guanyu"), (4, "guanyu")];
    for seed in 0..90 {
        let mut game = deal(&content, (Mode::TwoVsTwo, 4), &free_choice(), seed);
        assert_eq!(game.prompt(seat(1)).unwrap().mates_offer, []);
        let mut backwards = game.clone();
        wishes.iter().for_each(|&(number, id)| choose(&mut game, number, id));
        wishes.iter().rev().for_each(|&(number, id)| choose(&mut backwards, number, id));
        assert!(game == backwards);

        for ((number, id), general) in wishes.into_iter().zip(shown(&game)) {
            if general.is_some() {
                assert_eq!(general.as_deref(), Some(id));
                wins[number - 1] += 1;
            } else {
                assert_eq!(game.prompt(seat(number)).unwrap().topic, Some(Topic::Again));
                assert_eq!(offer(&game, seat(number)).len(), 47);
            }
        }
    }
    assert!(wins[1] == 90 && wins.iter().sum::<i32>() == 180 && wins.iter().all(|&it| it > 15), "{wins:?}");
}

#[test]
fn a_preset_sets_the_packs_and_leaves_mods_and_bans() {
    let is_mod = |id: &str| id == "mine";
    let mut variant = Variant::default();
    variant.packs.insert("mine".to_owned());
    variant.house.banned.insert("yuji".to_owned());
    assert_eq!(variant.preset(is_mod), None);

    variant.choose(PackPreset::Revised, is_mod);
    assert!(variant.house.revised && Content::packs().all(|pack| variant.packs.contains(pack)));
    assert_eq!(variant.preset(is_mod), Some(PackPreset::Revised));

    variant.choose(PackPreset::Classic, is_mod);
    let packs = ["fire", "forest", "god", "maneuvering", "mine", "mountain", "standard", "wind"];
    assert_eq!(Vec::from_iter(&variant.packs), packs);
    assert_eq!((variant.preset(is_mod), variant.house.banned.len()), (Some(PackPreset::Classic), 1));
}
