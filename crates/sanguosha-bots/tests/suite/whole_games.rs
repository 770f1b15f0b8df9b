//! Seeded games between bots: the conformance test, and what stays secret.

use std::collections::BTreeSet;

use taoyuan_game::{
    Bot, Chance, Ending, Events, Game, PromptId, Scrutiny, Seat, Seed, Testable, Viewer, play_out,
};
use taoyuan_sanguosha::{
    Answer, Content, Event, HouseRules, Mode, PLAYERS, Pick, Question, Sanguosha, Setup,
};
use taoyuan_sanguosha_bots::Level;

/// `hard` takes a thousand times as long, and tries these levels' answers in the same engine.
const QUICK: [Level; 3] = [Level::Random, Level::Easy, Level::Normal];

fn deal(players: usize, seed: u64) -> Sanguosha {
    Sanguosha::new(
        Content::load([if seed.is_multiple_of(2) { "all" } else { "standard" }]).unwrap(),
        &Setup::identity(players).unwrap(),
        seed.into(),
    )
    .unwrap()
}

fn bots(level: Level, game: &Sanguosha, seed: u64) -> Vec<Box<dyn Bot<Sanguosha>>> {
    game.seats().iter().map(|seat| level.bot(game, seat, seed.into())).collect()
}

fn next(game: &Sanguosha) -> Option<(Seat, PromptId)> {
    game.unanswered().iter().next().zip(game.wait().map(|wait| wait.prompt))
}

/// Shows `look` a random game before each answer.
fn at_every_prompt(seed: u64, mut look: impl FnMut(&Sanguosha, &mut Chance)) {
    let (mut game, mut chance) = (deal(6, seed), Chance::new(Seed::from(seed).derive(0)));
    while let Some((seat, prompt)) = next(&game) {
        look(&game, &mut chance);
        game.answer(seat, prompt, &game.random_answer(seat, &mut chance), &mut Events::for_bots()).unwrap();
    }
}

fn deal_freely(mode: Mode, seed: u64) -> Sanguosha {
    let house = HouseRules { free_choice: true, ..HouseRules::default() };
    let packs = if seed.is_multiple_of(2) { "all" } else { "standard" };
    let setup = Setup::new(mode, mode.nearest_size(8), house).unwrap();
    Sanguosha::new(Content::load([packs].into_iter().chain(mode.own_pack())).unwrap(), &setup, seed.into())
        .unwrap()
}

#[test]
fn games_with_a_free_choice_conform_in_every_mode() {
    for (seed, &mode) in (0..12).zip(Mode::ALL.iter().cycle()) {
        let mut game = deal_freely(mode, seed);
        let mut bots = bots(QUICK[seed as usize / 4], &game, seed);
        let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(seed.into()), |_| {});
        assert_eq!(playout.ending, Ending::Finished, "{mode:?}, seed {seed}\n{}", game.dump());
    }
}

#[test]
fn with_a_free_choice_a_bot_varies_its_general_and_as_lord_often_takes_a_lord() {
    let (game, mut chosen) = (deal_freely(Mode::Identity, 0), Vec::new());
    for (seed, level) in (0..60).map(|seed| (seed, if seed < 3 { Level::Hard } else { Level::Normal })) {
        let answer = level.bot(&game, Seat::FIRST, seed.into()).answer(game.sight(Seat::FIRST));
        let Answer::Confirm(picks) = answer else { panic!("it passed") };
        chosen
            .extend(picks.iter().filter_map(|&it| if let Pick::General(it) = it { Some(it) } else { None }));
    }
    let lords = chosen.iter().filter(|&&general| game.content().is_lord(general)).count();
    assert!(lords > 15 && BTreeSet::from_iter(&chosen).len() > 12, "{lords} lords among {chosen:?}");
}

#[test]
fn games_conform_at_every_table_size_and_level() {
    for (players, &level) in PLAYERS.flat_map(|players| QUICK.iter().map(move |level| (players, level))) {
        for seed in 0..if level == Level::Random { 12 } else { 4 } {
            let mut game = deal(players, seed);
            let mut bots = bots(level, &game, seed);
            let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(seed.into()), |_| {});
            assert_eq!(
                playout.ending,
                Ending::Finished,
                "{players} {level:?} bots, seed {seed}\n{}",
                game.dump()
            );
        }
    }
}

#[test]
fn games_conform_in_every_mode_under_house_rules() {
    let mut house = HouseRules::default();
    (house.two_renegades, house.redraw, house.offered, house.lord_bonus) = (true, true, Some(5), Some(false));
    for (&mode, &level) in Mode::ALL.iter().flat_map(|mode| QUICK.iter().map(move |level| (mode, level))) {
        let content = Content::load(["all"].into_iter().chain(mode.own_pack())).unwrap();
        let setup = Setup::new(mode, mode.nearest_size(6), house.clone()).unwrap();
        for seed in 0..20 {
            let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
            let mut bots = bots(level, &game, seed);
            let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(seed.into()), |_| {});
            assert_eq!(playout.ending, Ending::Finished, "{mode:?}, {level:?}, seed {seed}\n{}", game.dump());
        }
    }
}

#[test]
fn a_hard_bot_plays_legally_in_every_mode() {
    for (seed, &mode) in (0..).zip(Mode::ALL) {
        let mut game = deal_in(mode, 5, seed);
        let mut bots = bots(Level::Normal, &game, seed);
        bots[0] = Level::Hard.bot(&game, Seat::FIRST, seed.into());
        assert_eq!(
            play_out(&mut game, &mut bots, Scrutiny::None, |_| {}).ending,
            Ending::Finished,
            "{mode:?}"
        );
    }
}

#[test]
fn normal_bots_use_every_skill_and_every_card() {
    let (content, setup) = (Content::load(["all"]).unwrap(), Setup::identity(8).unwrap());
    let printed = content.generals().flat_map(|general| content.general(general).skills.clone());
    let mut skills: BTreeSet<_> =
        printed.chain(content.kinds_in_deck().filter_map(|kind| content.kind(kind).skill)).collect();
    // Horses only change distances, and are never announced.
    skills.retain(|&skill| !content.skill(skill).id.ends_with("_horse"));
    let mut kinds: BTreeSet<_> = content.kinds_in_deck().collect();
    // Some lord skills come up once in a few hundred games.
    for seed in 0..5000 {
        if skills.is_empty() && kinds.is_empty() {
            return;
        }
        let mut game = Sanguosha::new(content.clone(), &setup, seed.into()).unwrap();
        // Left to themselves they would seldom pick a weak lord.
        let (lord, prompt) = next(&game).unwrap();
        let general = game.random_answer(lord, &mut Chance::new(seed.into()));
        game.answer(lord, prompt, &general, &mut Events::for_bots()).unwrap();
        let mut bots = bots(Level::Normal, &game, seed);
        play_out(&mut game, &mut bots, Scrutiny::None, |event| match event {
            Event::Invoked { skill, .. } | Event::Applied { skill, .. } => _ = skills.remove(skill),
            Event::Used { kind, .. } => _ = kinds.remove(kind),
            _ => {}
        });
    }
    let skills = skills.iter().map(|&skill| &content.skill(skill).id);
    let unused: Vec<_> = skills.chain(kinds.iter().map(|&kind| &content.kind(kind).id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

fn deal_in(mode: Mode, players: usize, seed: u64) -> Sanguosha {
    let content = Content::load(["all"].into_iter().chain(mode.own_pack())).unwrap();
    let setup = Setup::new(mode, mode.nearest_size(players), HouseRules::default()).unwrap();
    Sanguosha::new(content, &setup, seed.into()).unwrap()
}

#[test]
fn normal_bots_use_every_skill_and_every_card_of_kingdom_wars() {
    let content = deal_in(Mode::Hegemony, 8, 0).content().clone();
    let pool = Mode::Hegemony.pool(&content, &HouseRules::default());
    let mut skills: BTreeSet<_> =
        pool.into_iter().flat_map(|general| content.general(general).skills.clone()).collect();
    skills.extend(["last_stand", "sanjianliangrendao"].map(|id| content.find_skill(id).unwrap()));
    let mut kinds: BTreeSet<_> = Mode::Hegemony.deck(&content).map(|face| face.kind).collect();
    for seed in 0..2000 {
        if skills.is_empty() && kinds.is_empty() {
            return;
        }
        let mut game = deal_in(Mode::Hegemony, 8, seed);
        let mut bots = bots(Level::Normal, &game, seed);
        let playout = play_out(&mut game, &mut bots, Scrutiny::None, |event| match event {
            Event::Invoked { skill, .. } | Event::Applied { skill, .. } => _ = skills.remove(skill),
            Event::Used { kind, .. } => _ = kinds.remove(kind),
            _ => {}
        });
        assert_eq!(playout.ending, Ending::Finished, "seed {seed}");
    }
    let skills = skills.iter().map(|&skill| &content.skill(skill).id);
    let unused: Vec<_> = skills.chain(kinds.iter().map(|&kind| &content.kind(kind).id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn no_bot_answers_differently_when_only_secrets_differ() {
    let quick = QUICK.into_iter().flat_map(|level| (0..6).map(move |seed| (level, 7, seed)));
    let identity =
        quick.chain([(Level::Hard, 4, 0)]).map(|(level, players, seed)| (level, deal(players, seed), seed));
    let others = [Mode::Hegemony, Mode::OneVsOne, Mode::ThreeVsThree].into_iter();
    let others = others.flat_map(|mode| {
        (0..6).map(move |seed| (QUICK[1 + seed as usize % 2], deal_in(mode, 7, seed), seed))
    });
    for (level, mut game, seed) in
        identity.chain(others).chain([(Level::Hard, deal_in(Mode::Hegemony, 3, 0), 0)])
    {
        let (mut bots, mut twins) = (bots(level, &game, seed), bots(level, &game, seed));
        while let Some((seat, prompt)) = next(&game) {
            let answer = bots[seat.index()].answer(game.sight(seat));
            assert_eq!(
                twins[seat.index()].answer(game.redeal(seat, 99.into()).sight(seat)),
                answer,
                "{level:?}, seed {seed}"
            );
            let mut events = Events::for_bots();
            game.answer(seat, prompt, &answer, &mut events).unwrap();
            for (seat, (bot, twin)) in game.seats().iter().zip(bots.iter_mut().zip(&mut twins)) {
                bot.catch_up(seat, &events.list);
                twin.catch_up(seat, &events.list);
            }
        }
    }
}

#[test]
fn bots_that_share_their_belief_play_as_separate_ones_do() {
    for (seed, &mode) in (0..12).zip(Mode::ALL.iter().cycle()) {
        let play = |bots: &mut [_]| {
            let mut game = deal_in(mode, 8, seed);
            play_out(&mut game, bots, Scrutiny::None, |_| {});
            game
        };
        let deal = deal_in(mode, 8, seed);
        let (together, apart) =
            (&mut Level::Normal.bots(&deal, seed.into()), &mut bots(Level::Normal, &deal, seed));
        assert_eq!(play(together).dump(), play(apart).dump(), "{mode:?}, seed {seed}");
    }
}

#[test]
fn a_redeal_keeps_nothing_of_the_real_secrets() {
    let (mut redeals, mut changed) = (0, 0);
    for seed in 0..4 {
        at_every_prompt(seed, |game, chance| {
            let seat = Seat::new(chance.below(6)).unwrap();
            let other_world = game.redeal(seat, chance.seed());
            assert!(game.redeal(seat, 5.into()) == other_world.redeal(seat, 5.into()), "{}", game.dump());
            redeals += 1;
            changed += usize::from(other_world.view(Viewer::Omniscient) != game.view(Viewer::Omniscient));
        });
    }
    assert!(changed * 10 > redeals * 9, "only {changed} of {redeals} redeals changed anything");
}

#[test]
fn the_order_of_simultaneous_answers_changes_nothing() {
    let mut contested = 0;
    for seed in 0..10 {
        at_every_prompt(seed, |game, chance| {
            let Some(wait) =
                game.wait().filter(|wait| wait.seats.len() > 1 && wait.seats == game.unanswered())
            else {
                return;
            };
            let mut answers: Vec<_> =
                wait.seats.iter().map(|seat| (seat, game.random_answer(seat, chance))).collect();
            let counter = game
                .prompt(answers[0].0)
                .is_some_and(|prompt| matches!(prompt.question, Question::Counter { .. }));
            contested += usize::from(
                counter
                    && answers
                        .iter()
                        .filter(|(_, answer)| *answer != taoyuan_sanguosha::Answer::Pass)
                        .count()
                        > 1,
            );
            let mut outcome = || {
                let (mut game, mut events) = (game.clone(), Events::for_views());
                chance.shuffle(&mut answers);
                for (seat, answer) in &answers {
                    assert!(
                        events.list.is_empty() && game.wait() == Some(wait),
                        "an answer showed before all were in"
                    );
                    game.answer(*seat, wait.prompt, answer, &mut events).unwrap();
                }
                (game, events)
            };
            assert!(outcome() == outcome(), "{}", game.dump());
        });
    }
    assert!(contested > 0, "no window had two offers");
}
