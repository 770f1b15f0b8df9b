//! Kingdom Wars from outside: its offers, its house rules, and what a seat can learn of another's pair.

use std::collections::BTreeSet;
use std::sync::Arc;

use taoyuan_game::{Chance, Game, Hosted, Seat, Testable, Viewer, WaitKind};
use taoyuan_sanguosha::modding::ModSource;
use taoyuan_sanguosha::{Content, Event, GeneralId, HouseRules, Mode, Offer, Sanguosha, Setup, SetupError};

use crate::table::{come_to_rest, content, give, ids, listed, say, seat, start};

fn setup(players: usize, house: HouseRules) -> Setup {
    Setup::new(Mode::Hegemony, players, house).unwrap()
}

fn deal(content: &Arc<Content>, setup: &Setup, seed: u64) -> Sanguosha {
    Sanguosha::new(content.clone(), setup, seed.into()).unwrap()
}

fn offers(game: &Sanguosha) -> Vec<Vec<GeneralId>> {
    game.unanswered().iter().map(|seat| listed(game, seat)).collect()
}

fn choose_at_random(game: &mut Sanguosha, seed: u64) {
    let mut chance = Chance::new(seed.into());
    for seat in game.unanswered().iter() {
        let answer = game.random_answer(seat, &mut chance);
        give(game, seat, &answer);
    }
}

fn pair_of(game: &Sanguosha, seat: Seat) -> [GeneralId; 2] {
    game.sight(seat).pair(seat).unwrap().map(|it| it.general.unwrap())
}

#[test]
fn each_seat_is_offered_its_own_few_of_the_modes_generals() {
    let content = content();
    for (players, offered, count) in
        [(8, None, 7), (9, None, 5), (6, Some(1), 5), (4, Some(12), 12), (10, Some(12), 6)]
    {
        let game = deal(&content, &setup(players, HouseRules { offered, ..HouseRules::default() }), 1);
        let all = BTreeSet::from_iter(ids(&game, offers(&game).concat()));
        assert!(offers(&game).iter().all(|offer| offer.len() == count), "{players} {offered:?}");
        assert!(all.len() == players * count && all.iter().all(|id| id.starts_with("gz")));
    }
}

#[test]
fn no_other_mode_has_its_generals_or_its_cards() {
    let content = content();
    for &mode in Mode::ALL {
        let pool = mode.pool(&content, &HouseRules::default());
        let own = pool.iter().filter(|&&it| content.general(it).pack == "hegemony").count();
        let own_cards = mode.deck(&content).filter(|card| content.pack_of(card.id) == "hegemony").count();
        let whole = (pool.len(), mode.deck(&content).count());
        if mode == Mode::Hegemony {
            assert_eq!([(own, own_cards), whole], [(60, 108); 2]);
        } else {
            assert_eq!((own, own_cards), (0, 0), "{mode:?}");
        }
    }
}

#[test]
fn bans_hold_in_offers_and_redeals_and_must_leave_five_a_seat() {
    let content = content();
    let banning = |count| {
        let pool = Mode::Hegemony.pool(&content, &HouseRules::default()).into_iter().step_by(2).take(count);
        HouseRules {
            banned: pool.map(|it| content.general(it).id.clone()).collect(),
            ..HouseRules::default()
        }
    };
    let refusal = SetupError::TooFewGenerals { generals: 49, players: 10 };
    assert_eq!(setup(10, banning(11)).check(&content), Err(refusal));

    let mut game = deal(&content, &setup(6, banning(30)), 1);
    let mut met = offers(&game).concat();
    choose_at_random(&mut game, 1);
    met.extend((0..20).flat_map(|seed| pair_of(&game.redeal(seat(1), seed.into()), seat(2))));
    assert!(met.iter().all(|&general| !banning(30).bans(&content, general)));
}

#[test]
fn everybody_starts_unknown_with_four_cards_and_a_public_max_hp() {
    let mut game = deal(&content(), &setup(6, HouseRules::default()), 1);
    choose_at_random(&mut game, 1);
    assert_eq!(game.unanswered(), taoyuan_game::SeatSet::only(seat(1)));
    for (each, shown) in game.seats().iter().zip(game.view(Viewer::Spectator).seats) {
        assert_eq!((shown.role, shown.kingdom, shown.gender, shown.general), (None, None, None, None));
        assert_eq!((shown.hand_size, shown.max_hp), (4, game.content().pair_hp(pair_of(&game, each))));
        assert!(shown.skills.is_empty() && shown.pair.unwrap().iter().all(|it| it.general.is_none()));
    }
}

#[test]
fn the_first_reveal_and_the_last_stand_can_each_be_switched_off() {
    let content = content();
    for (no_first_reveal, no_last_stand) in [(false, false), (true, false), (false, true)] {
        let house = HouseRules { no_first_reveal, no_last_stand, ..HouseRules::default() };
        let mut game = deal(&content, &setup(3, house), 1);
        choose_at_random(&mut game, 1);
        let has = |id| game.sight(seat(2)).effects(seat(2)).any(|it| content.skill(it).id == id);
        assert_eq!((has("first_reveal"), has("last_stand")), (!no_first_reveal, !no_last_stand));
    }
}

#[test]
fn a_promise_holds_against_a_ban_a_free_choice_and_other_promises() {
    let content = content();
    let promised = ["gzcaocao", "gzsimayi", "gzxiahoudun"].map(|id| content.find_general(id).unwrap());
    for seed in 0..8 {
        let house = HouseRules { banned: ["gzcaocao".to_owned()].into(), ..HouseRules::default() };
        let (mut setup, chance) = (setup(6, house), &mut Chance::new(seed.into()));
        let free = setup.reserve(None, Some(Offer::Free), chance).unwrap();
        let seats = promised.map(|it| setup.reserve(None, Some(Offer::Only(it)), chance).unwrap());
        let mut game = deal(&content, &setup, seed);
        assert_eq!(game.unanswered().len(), 1);
        assert!(
            listed(&game, free).len() > 50 && promised.iter().all(|it| !listed(&game, free).contains(it))
        );
        choose_at_random(&mut game, seed);
        for (seat, general) in seats.into_iter().zip(promised) {
            let offer = listed(&game, seat);
            assert!(offer.len() == 7 && offer.contains(&general), "{seed}");
            assert!(offer.iter().any(|&it| content.can_pair([general, it])), "{seed}");
        }
        let all = [offers(&game).concat(), pair_of(&game, free).to_vec()].concat();
        assert_eq!(BTreeSet::from_iter(&all).len(), all.len());
    }
}

#[test]
fn a_free_choice_for_all_shares_out_the_pool() {
    let game = deal(&content(), &setup(4, HouseRules { free_choice: true, ..HouseRules::default() }), 1);
    assert_eq!(Vec::from_iter(offers(&game).iter().map(Vec::len)), [15; 4]);
}

#[test]
fn a_redeal_hides_the_pair_of_a_seat_that_chose_before_the_rest() {
    let mut setup = setup(8, HouseRules { offered: Some(12), ..HouseRules::default() });
    let free = setup.reserve(None, Some(Offer::Free), &mut Chance::new(1.into())).unwrap();
    let mut game = deal(&content(), &setup, 1);
    choose_at_random(&mut game, 1);
    let viewer = game.unanswered().iter().next().unwrap();
    let pairs = (0..20).map(|seed| {
        let redealt = game.redeal(viewer, seed.into());
        let all = [offers(&redealt).concat(), pair_of(&redealt, free).to_vec()].concat();
        assert_eq!((BTreeSet::from_iter(all).len(), listed(&redealt, viewer)), (58, listed(&game, viewer)));
        pair_of(&redealt, free)
    });
    assert!(BTreeSet::from_iter(pairs).len() > 15);
}

#[test]
fn a_mods_general_joins_in_half_points_but_never_beside_the_same_person() {
    let manifest = r#"Mod(api: 1, generals: [
        (id: "elder", person: "caocao", kingdom: Wei, gender: Male, hp: 7, skills: ["jianxiong", "hujia"]),
        (id: "deity", kingdom: God, gender: Male, hp: 4),
    ])"#;
    let source = ModSource { id: "more".to_owned(), manifest: manifest.to_owned(), ..ModSource::default() };
    let content = Content::described(["hegemony", "more"], vec![source]).unwrap();
    let [elder, caocao, xuchu] = ["elder", "gzcaocao", "gzxuchu"].map(|id| content.find_general(id).unwrap());
    assert_eq!((content.pair_hp([elder, xuchu]), content.can_pair([elder, caocao])), (5, false));
    assert_eq!(content.skills_in_pair(elder).count(), 1);

    let setup = setup(2, HouseRules { free_choice: true, ..HouseRules::default() });
    let versions = (0..12).map(|seed| {
        let mut offered = offers(&deal(&content, &setup, seed)).concat();
        assert_eq!(offered.len(), 60);
        offered.retain(|&it| it == elder || it == caocao);
        offered
    });
    assert_eq!(BTreeSet::from_iter(versions), [vec![caocao], vec![elder]].into());
}

#[test]
fn a_redeal_keeps_what_was_seen_and_draws_the_rest_from_what_could_be_so() {
    let game = start(
        r#"mode: Hegemony, seats: [
            (generals: ["[gzcaocao]", "[gzxuchu]"], offer: ["gzsimayi", "gzguojia", "gzganning"]),
            (generals: ["[gzdianwei]", "[gzxunyu]"], seen: [(Main, ["P1"])]),
            (generals: ["[gzguanyu]", "gzzhaoyun"]),
            (generals: ["[gzluxun]", "[gzdaqiao]"], seen: [(Main, ["P2"])]),
        ]"#,
    );
    let (content, mut met) = (game.content(), BTreeSet::new());
    for seed in 0..40 {
        let redealt = game.redeal(seat(1), seed.into());
        let pairs = [1, 2, 3, 4].map(|number| pair_of(&redealt, seat(number)));
        assert_eq!(
            ids(&game, [pairs[0][0], pairs[1][0], pairs[2][1]]),
            ["gzcaocao", "gzdianwei", "gzzhaoyun"]
        );
        assert_eq!(
            pairs.map(|pair| content.can_pair(pair).then(|| content.pair_hp(pair))),
            [4, 3, 4, 3].map(Some)
        );
        assert_eq!(BTreeSet::from_iter(pairs.concat()).len(), 8);
        let dormant = Vec::from_iter(pairs[3].into_iter().flat_map(|it| content.skills_in_pair(it)));
        assert_eq!(Vec::from_iter(redealt.sight(seat(4)).skills(seat(4))), dormant);
        met.extend(ids(&game, pairs.concat()));
    }
    assert!(met.len() > 35 && ["gzsimayi", "gzguojia", "gzganning"].iter().all(|&id| !met.contains(id)));
}

#[test]
fn a_redeal_is_never_a_game_that_would_have_ended() {
    let game = start("mode: Hegemony, seats: [(role: Wei), (kingdom: Shu), (dead: true), (dead: true)]");
    let kingdom =
        |seed: u64| game.content().general(pair_of(&game.redeal(seat(1), seed.into()), seat(2))[0]).kingdom;
    assert_eq!(BTreeSet::from_iter((0..60).map(|seed| kingdom(seed).id())), ["qun", "shu", "wu"].into());
}

/// K06, as every other seat and a spectator are told of it.
#[test]
fn declining_a_hidden_skill_looks_like_having_none() {
    let told = |main: &str| {
        let mut game = start(&format!(
            r#"mode: Hegemony, seats: [(hand: ["slash ♠7"]), (generals: ["[{main}]", "[gzzhaoyun]"]), (), ()]"#
        ));
        let (mut events, mut waits, mut secrets) = (Vec::new(), Vec::new(), 0);
        events.extend(say(&mut game, 1, "confirm card:slash/spade/7/0 seat:2"));
        while let Some(wait) = game.wait().filter(|it| it.kind != WaitKind::Move) {
            if wait.kind == WaitKind::Secret {
                secrets += 1;
            } else {
                waits.push(wait);
            }
            events.extend(say(&mut game, 2, "pass"));
        }
        let share = |viewer| {
            let events = events.iter().filter_map(|it| Sanguosha::share(it, viewer));
            (Vec::<Event>::from_iter(events.map(|it| it.into_owned())), game.view(viewer))
        };
        (secrets, (waits, game.wait(), [Viewer::Seat(seat(1)), Viewer::Spectator].map(share)))
    };
    let (asked, unasked) = (told("gzzhugeliang"), told("gzpangtong"));
    assert_eq!((asked.0, unasked.0), (1, 0));
    assert_eq!(asked.1, unasked.1);
}

#[test]
fn only_triggers_have_switches_and_last_chances_start_armed() {
    let game = start(
        r#"mode: Hegemony, seats: [
            (generals: ["[gzpangtong]", "[gzwolong]"]),
            (generals: ["[gzxiaoqiao]", "[gzzhoutai]"]),
            (generals: ["[gzcaiwenji]", "gzlvbu"]),
        ]"#,
    );
    let switches = |named: &[(&str, bool)]| {
        Vec::from_iter(
            named.iter().map(|&(id, armed)| (game.content().find_skill(id).unwrap().into(), armed)),
        )
    };
    assert_eq!(game.switches(seat(1)), switches(&[("niepan", true)]));
    assert_eq!(game.switches(seat(2)), switches(&[("tianxiang", false), ("hongyan", false), ("buqu", true)]));
    assert_eq!(game.switches(seat(3)), switches(&[("beige", false)]));
}

#[test]
fn a_resumed_position_tells_a_general_who_was_looked_at_from_one_hidden_again() {
    let mut game = start(
        r#"mode: Hegemony, seats: [
            (generals: ["[gzlvbu]", "gzdiaochan"], hidden_again: [Main], lost: ["biyue"]),
            (generals: ["[gzcaocao]", "gzxuchu"], seen: [(Main, ["P1"])]),
        ]"#,
    );
    game.keep_bookmarks();
    say(&mut game, 1, "pass");
    come_to_rest(&mut game);
    let mut resumed = game.bookmark().unwrap().start(game.content()).unwrap();
    let seats = resumed.view(Viewer::Spectator).seats;
    assert_eq!(ids(&game, seats.iter().filter_map(|it| it.pair?[0].general)), ["gzlvbu"]);
    assert_eq!(seats[0].skills[..], [game.content().find_skill("gzlijian").unwrap()]);
    say(&mut resumed, 2, "confirm general:gzcaocao");
    say(&mut resumed, 2, "confirm option:companions_draw");
    assert!(resumed.sight(seat(2)).hand_size(seat(2)) >= 2);
}
