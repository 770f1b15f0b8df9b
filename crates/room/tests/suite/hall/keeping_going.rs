//! Timers, drops, repeats, crashes and a full disk.

use std::time::Duration;

use taoyuan_games::Playable;
use taoyuan_records::{Record, Timeline};
use taoyuan_room::{GRACE, Notice, Petition, Report, Request, RoomState};
use taoyuan_sanguosha::{Answer, Content, Question, Sanguosha, Variant};

use crate::hall::world::{Client, SECOND, World, options};

const MOMENT: Duration = Duration::from_millis(300);

/// A game between two people, and the one who has just been asked for a play.
fn at_a_play(seed: u64) -> (World, taoyuan_room::Code, usize) {
    let mut world = World::new(seed);
    let (code, _) = world.deal(2, 2);
    let who = world.play_until(|client| client.question() == Some(Question::Play));
    (world, code, who)
}

#[test]
fn a_bot_answers_a_timeout_and_a_late_answer_counts_for_nothing() {
    let (mut world, code, who) = at_a_play(1);
    let (late, stored) =
        (world.clients[who].some_answer(&mut world.chance).unwrap(), world.answers_stored(code));
    world.wait(SECOND * 60 - MOMENT);
    assert_eq!(world.answers_stored(code), stored);
    world.wait(MOMENT);
    assert_eq!(world.answers_stored(code), stored + 1);
    world.ask(who, late).unwrap();
    assert_eq!((world.answers_stored(code), world.clients[who].refusals), (stored + 1, 1));
}

#[test]
fn two_timeouts_in_a_row_hand_the_seat_to_a_bot_until_the_player_acts() {
    let (mut world, _, who) = at_a_play(2);
    world.wait(SECOND * 61);
    assert!(!world.clients[who].delegated);
    while !world.clients[who].delegated && world.now < SECOND * 300 {
        world.wait(SECOND);
    }
    assert!(world.clients[who].delegated && world.clients[who].question().is_none());
    world.ask(who, Request::<Sanguosha>::Delegate(false)).unwrap();
    assert!(!world.clients[who].delegated);
}

#[test]
fn nothing_is_played_for_fifteen_seconds_after_a_drop_and_a_return_gets_everything() {
    let (mut world, code, who) = at_a_play(3);
    let stored = world.answers_stored(code);
    world.drop_line(who);
    world.wait(GRACE - MOMENT);
    world.clients[who] = Client::default();
    world.connect(who);
    assert_eq!((world.answers_stored(code), world.clients[who].question()), (stored, Some(Question::Play)));

    world.drop_line(who);
    world.wait(GRACE + SECOND * 5);
    assert!(world.answers_stored(code) > stored);
    world.connect(who);
    assert_eq!(
        (world.clients[who].events.len(), world.clients[who].table.desyncs),
        (world.clients[1 - who].events.len(), 0)
    );
}

#[test]
fn a_prompt_in_the_middle_of_a_skill_survives_a_new_connection_and_a_crash() {
    let playing = ["yuji", "zuoci", "shenzhugeliang", "taishici", "zhanghe", "dongzhuo"];
    let (content, mut variant, mut options) =
        (Content::load(["all"]).unwrap(), Variant::default(), options(5));
    variant.packs = Content::packs().map(str::to_owned).collect();
    let generals = content.generals().map(|general| content.general(general).id.clone());
    variant.house.banned = generals.filter(|id| !playing.contains(&id.as_str())).collect();
    variant.house.redraw = true;
    Sanguosha::set_room(&variant, &mut options);

    let mut untried =
        vec!["Challenge", "Avatar", "Swap", "Pindian", "ChooseSome", "Option", "Kingdom", "Show", "Redraw"];
    for seed in 0..60 {
        let mut world = World::new(seed);
        world.deal_with(3, options.clone());
        while world.clients[0].state() != Some(RoomState::Settling) && !untried.is_empty() {
            for who in 0..world.clients.len() {
                let asked = format!("{:?}", world.clients[who].question());
                let Some(at) = untried.iter().position(|name| asked.contains(name)) else { continue };
                let seen = |client: &Client| {
                    (
                        client.table.view.clone(),
                        client.table.offer.as_ref().map(|it| (it.prompt.clone(), it.options.clone())),
                    )
                };
                let before = seen(&world.clients[who]);
                world.crash();
                world.clients[who] = Client::default();
                (0..world.clients.len()).for_each(|each| world.connect(each));
                assert!(seen(&world.clients[who]) == before, "at {asked}, seed {seed}");
                untried.remove(at);
            }
            world.everybody_answers();
        }
        assert!(world.clients.iter().all(|client| client.table.desyncs == 0));
    }
    assert!(untried.is_empty(), "{untried:?} never came");
}

#[test]
fn the_answers_are_handed_out_only_at_the_end_and_make_the_record_that_the_server_keeps() {
    let mut world = World::new(9);
    world.deal(2, 3);
    let answers = |client: &Client| {
        client
            .notices
            .iter()
            .find_map(|it| if let Notice::Answers(all) = it { Some(all.clone()) } else { None })
    };
    world.play_until(|client| {
        assert_eq!(answers(client).is_some(), client.state() == Some(RoomState::Settling));
        answers(client).is_some()
    });
    let (guest, kept) =
        (&world.clients[1], Record::<Sanguosha>::parse(&world.disk.lock().unwrap().records[0]).unwrap());
    let answers = answers(guest).unwrap();
    assert!(answers.is_sorted_by_key(|entry| entry.at) && answers[answers.len() - 1].at > SECOND * 10);
    let own =
        taoyuan_games::record_of_room::<Sanguosha>(guest.room.as_ref().unwrap(), kept.names(), &answers)
            .unwrap();
    let own = Record::<Sanguosha>::parse(&own.text(None)).unwrap();
    assert!(kept.verify().is_ok() && Timeline::of(&own).events() == Timeline::of(&kept).events());
    assert_eq!(own.summary().own_seat().unwrap().1.name.as_deref(), Some("玩家1"));
}

#[test]
fn everybody_is_asked_for_nullify_and_nobody_learns_who_has_answered() {
    let mut world = World::new(4);
    world.deal(3, 3);
    let has_choice =
        |client: &Client| client.table.offer.as_ref().is_some_and(|offer| offer.options.len() > 1);
    let mut delays = std::collections::BTreeSet::new();
    while delays.len() < 3 {
        world.play_until(|client| matches!(client.question(), Some(Question::Counter { .. })));
        let (prompt, opened) =
            (world.clients.iter().find_map(|client| client.table.offer.as_ref()).unwrap().id, world.now);
        if world.clients.iter().all(|client| client.question().is_some() && !has_choice(client)) {
            let heard = world.clients[1].notices.len();
            world.ask(0, Request::<Sanguosha>::Answer { prompt, answer: Answer::Pass }).unwrap();
            assert_eq!(world.clients[1].notices.len(), heard);
            while world.clients[1].table.offer.as_ref().is_some_and(|offer| offer.id == prompt) {
                world.wait(SECOND / 100);
            }
            assert!(world.now - opened < SECOND * 2);
            delays.insert(world.now - opened);
        }
        world.everybody_answers();
    }
}

#[test]
fn a_repeated_request_has_no_second_effect() {
    let mut world = World::new(5);
    world.deal(2, 2);
    world.clients[0].session.ask(Petition::Say("once".into()));
    let (line, message) = (world.clients[0].line.unwrap(), world.clients[0].session.outgoing().remove(0));
    (0..3).for_each(|_| world.hall.receive(line, &message, world.now));
    world.wait(SECOND);
    assert_eq!(
        world.clients[1].notices.iter().filter(|notice| matches!(notice, Notice::Said { .. })).count(),
        1
    );
}

#[test]
fn a_crash_loses_no_confirmed_answer_and_the_timers_start_afresh() {
    let (mut world, code, who) = at_a_play(6);
    world.wait(SECOND * 50);
    let before = (
        world.clients[who].table.view.clone(),
        world.clients[who].events.clone(),
        world.answers_stored(code),
    );
    world.crash();
    world.wait(SECOND * 600);
    (0..2).for_each(|each| world.connect(each));
    world.wait(SECOND * 59);
    assert_eq!(
        (
            world.clients[who].table.view.clone(),
            world.clients[who].events.clone(),
            world.answers_stored(code)
        ),
        before
    );
    assert_eq!(world.clients[who].question(), Some(Question::Play));
}

#[test]
fn nobody_is_told_of_an_answer_that_cannot_be_stored() {
    let (mut world, code, who) = at_a_play(7);
    let prompt = world.clients[who].table.offer.as_ref().unwrap().id;
    let (events, stored) = (world.clients[1 - who].events.len(), world.answers_stored(code));
    world.disk.lock().unwrap().full = true;
    world.clients[who].session.ask(Request::<Sanguosha>::Answer { prompt, answer: Answer::Pass }.into());
    world.wait(SECOND * 300);
    assert!(
        world
            .clients
            .iter()
            .all(|client| client.notices.last() == Some(&Notice::Paused(true))
                && client.events.len() == events)
    );
    assert_eq!(world.reports, [Report::Paused("the disk is full".to_owned())]);

    world.disk.lock().unwrap().full = false;
    world.wait(SECOND * 2);
    assert!(
        world
            .clients
            .iter()
            .all(|client| client.notices.contains(&Notice::Paused(false)) && client.events.len() > events)
    );
    assert_eq!(world.answers_stored(code), stored + 1);
}

#[test]
fn an_answer_that_is_given_while_the_disk_is_full_counts_once_it_is_not() {
    let (mut world, code, who) = at_a_play(7);
    let (prompt, stored) = (world.clients[who].table.offer.as_ref().unwrap().id, world.answers_stored(code));
    world.disk.lock().unwrap().full = true;
    let stranger = world.arrive();
    world.clients[stranger].session.ask(Petition::QuickMatch);
    world.wait(SECOND);
    assert_eq!(world.clients[who].notices.last(), Some(&Notice::Paused(true)));

    world.clients[who].session.ask(Request::<Sanguosha>::Answer { prompt, answer: Answer::Pass }.into());
    world.wait(SECOND * 300);
    world.disk.lock().unwrap().full = false;
    world.wait(SECOND);
    assert_eq!(world.disk.lock().unwrap().game(code).answers[stored].words, "pass");
    assert_eq!(world.clients[who].refusals, 0);
    world.play_until(|client| client.state() == Some(RoomState::Settling));
}

#[test]
fn games_finish_in_step_through_drops_repeats_late_answers_and_crashes() {
    let (mut refusals, mut crashes) = (0, 0);
    for seed in 0..12 {
        let mut world = World::new(seed);
        let (code, everyone) = world.deal(3, 4);
        world.trouble = 4;
        let mut stale = Vec::new();
        while world.clients.iter().all(|client| client.state() != Some(RoomState::Settling)) {
            assert!(world.now < SECOND * 20_000, "seed {seed} has stalled");
            let who = everyone[world.chance.below(3)];
            match world.chance.below(200) {
                0 => {
                    crashes += 1;
                    world.crash();
                }
                1..4 => world.drop_line(who),
                4..7 => world.wait(SECOND * 25),
                7..20 => {
                    stale.extend(world.clients[who].some_answer(&mut world.chance).map(|ask| (who, ask)))
                }
                20..30 => {
                    stale.pop().into_iter().for_each(|(who, ask)| _ = world.clients[who].session.ask(ask))
                }
                30..70 if world.clients[who].line.is_none() => world.connect(who),
                70..80 => _ = world.clients[who].session.ask(Request::<Sanguosha>::Delegate(false).into()),
                _ => world.everybody_answers(),
            }
        }
        world.trouble = 0;
        for &who in &everyone {
            world.connect(who);
            let client = &world.clients[who];
            assert!(
                client.table.view.as_ref().unwrap().outcome.is_some() && client.fair == Some(true),
                "seed {seed}"
            );
            assert_eq!(
                (client.table.desyncs, client.room.as_ref().unwrap().me().unwrap().stats.games),
                (0, 1),
                "seed {seed}"
            );
            refusals += client.refusals;
        }
        assert!(world.reports.is_empty() && world.answers_stored(code) > 0, "{:?}", world.reports);
    }
    assert!(refusals > 10 && crashes > 10, "{refusals} late answers and {crashes} crashes test too little");
}

#[test]
fn a_newcomer_can_play_in_a_restored_room_whose_members_never_came_back() {
    let mut world = World::new(1);
    let founder = world.arrive();
    let code = world.open_room(founder, options(2), "");
    world.crash();
    let newcomer = world.arrive();
    world.join(newcomer, code, "", false).unwrap();
    world.wait(SECOND * 130);
    world.ask(newcomer, Petition::Start).unwrap();
    world.wait(SECOND * 70);
    assert!(world.answers_stored(code) > 0);
}

#[test]
fn those_who_look_into_a_finished_room_and_leave_are_not_kept() {
    let mut world = World::new(1);
    let (code, everyone) = world.deal(1, 2);
    world.play_until(|client| client.state() == Some(RoomState::Settling));
    let visitor = world.arrive();
    world.join(visitor, code, "", false).and_then(|()| world.ask(visitor, Petition::Leave)).unwrap();
    assert_eq!(world.clients[everyone[0]].room.as_ref().unwrap().members.len(), 1);
}
