//! Each quick way to an answer agrees with the long one.

use taoyuan_game::{Chance, Events, Game, Seat, Seed};

use crate::flow::asking::Plan;
use crate::flow::game::Sanguosha;
use crate::setup::Setup;
use crate::skill::Content;
use crate::terms::{Answer, CardId, Pick, Picks};

/// Looks at every prompt of some games in which the real skills are dealt at random, with the answer that it gets.
fn at_every_prompt(mut look: impl FnMut(&Sanguosha, Seat, &Answer)) {
    for number in 0..30 {
        let mut chance = Chance::new(Seed::from(number).derive(0));
        let (content, setup) =
            (Content::with_random_skills(4, &mut chance), Setup::identity(3 + chance.below(6)));
        let mut game = Sanguosha::new(content, &setup.unwrap(), number.into()).unwrap();
        while let Some(seat) = game.unanswered().iter().next().filter(|_| game.round < 5) {
            let answer = game.sight(seat).random_answer(&mut chance);
            look(&game, seat, &answer);
            game.answer(seat, game.prompt_id, &answer, &mut Events::for_bots()).unwrap();
        }
    }
}

#[test]
fn options_are_those_that_a_draft_gives_and_complete_just_what_is_accepted() {
    at_every_prompt(|game, seat, answer| {
        let (asker, sight) = (game.asker(seat).unwrap(), game.sight(seat));
        let picks: &[Pick] = if let Answer::Confirm(picks) = answer { picks } else { &[] };
        for picked in (0..=picks.len()).map(|count| &picks[..count]) {
            let options = asker.options(picked).unwrap();
            assert_eq!(asker.options_by_draft(picked).as_ref(), Ok(&options));
            assert_eq!(
                sight.is_full(picked),
                options.unfinished.is_none() && options.open().next().is_none()
            );
            for choice in &options.choices {
                let longer: Picks = picked.iter().copied().chain([choice.pick]).collect();
                assert_eq!(asker.options(&longer), asker.options_by_draft(&longer));
                assert_eq!(sight.accepts(&longer), choice.completes, "{longer:?}");
            }
        }
    });
}

#[test]
fn a_pass_is_forced_just_where_the_options_leave_nothing_else() {
    at_every_prompt(|game, seat, _| {
        let asker = game.asker(seat).unwrap();
        let options = asker.options_by_draft(&[]).unwrap();
        let is_idle = options.unfinished.is_some() && options.open().next().is_none();
        assert_eq!(game.forced_answer(seat).is_some(), asker.may_pass() && is_idle);
        assert!(game.sight(seat).first_picks().into_iter().eq(options.choices.iter().map(|it| it.pick)));
    });
}

#[test]
fn skipping_forced_answers_is_giving_them_and_leaves_the_prompt_open() {
    let mut skipped = 0;
    at_every_prompt(|game, _, _| {
        let (mut quick, mut slow) = (game.clone(), game.clone());
        let count = quick.skip_forced();
        for seat in game.unanswered().iter().filter(|&seat| !quick.unanswered().contains(seat)) {
            let answer = slow.forced_answer(seat).unwrap();
            slow.answer(seat, game.prompt_id, &answer, &mut Events::for_bots()).unwrap();
        }
        assert!(quick == slow && quick.wait() == game.wait());
        assert_eq!(count, game.unanswered().len() - quick.unanswered().len());
        skipped += count;
    });
    assert!(skipped > 100);
}

#[test]
fn self_play_leaves_out_only_forced_passes() {
    let mut skipped = 0;
    at_every_prompt(|game, seat, answer| {
        let (mut quick, mut slow) = (game.clone(), game.clone());
        let (mut few, mut all) = (Events::for_self_play(), Events::for_bots());
        quick.answer(seat, game.prompt_id, answer, &mut few).unwrap();
        slow.answer(seat, game.prompt_id, answer, &mut all).unwrap();
        let waiting = |slow: &Sanguosha| match slow.prompt_id == quick.prompt_id {
            true => slow.unanswered().except(quick.unanswered()),
            false => slow.unanswered(),
        };
        while let Some(idle) = waiting(&slow).iter().next() {
            slow.answer(idle, slow.prompt_id, &slow.forced_answer(idle).unwrap(), &mut all).unwrap();
            skipped += 1;
        }
        assert!(quick == slow && few.list == all.list);
    });
    assert!(skipped > 100);
}

#[test]
fn a_simple_plan_is_the_whole_plan() {
    let mut simple = 0;
    at_every_prompt(|game, seat, answer| {
        let (asker, Answer::Confirm(picks)) = (game.asker(seat).unwrap(), answer) else { return };
        let draft = asker.accept(picks).unwrap();
        let Some((simple_card, implied)) = asker.simple_plan(&draft) else { return };
        let Some(Plan::Card { card, targets, victim: None, supply: None }) = asker.plan(&draft) else {
            panic!("{picks:?} is not a card alone");
        };
        assert_eq!(simple_card, card);
        assert!(targets.into_iter().eq(implied.into_iter().chain(draft.targets.clone())));
        assert!(asker.relies_on(&draft).is_empty());
        simple += 1;
    });
    assert!(simple > 100);
}

#[test]
fn a_card_has_the_face_that_it_shows_in_the_hand() {
    at_every_prompt(|game, seat, _| {
        let (sight, q) = (game.sight(seat), game.query(seat));
        assert!(sight.hand().eq(q.hand(seat).iter().map(|&card| q.face(card))));
        assert!(sight.hand().all(|face| sight.face(face.id) == face));
    });
}

#[test]
fn paying_is_taking_the_cheapest_of_the_options_until_they_offer_more_than_cards() {
    let (worth, mut paid) = (|card: CardId| (card.index() % 5) as i32, 0);
    at_every_prompt(|game, seat, answer| {
        let sight = game.sight(seat);
        let first: Picks = if let Answer::Confirm(picks) = answer {
            picks.iter().copied().take(1).collect()
        } else {
            Picks::new()
        };
        let slowly = |mut picks: Picks| loop {
            let options = sight.options(&picks)?;
            if options.unfinished.is_none() || options.open().any(|it| matches!(it, Pick::Target(_))) {
                return Some(picks);
            }
            let cards =
                options.open().filter_map(|it| if let Pick::Card(card) = it { Some(card) } else { None });
            picks.push(Pick::Card(cards.min_by_key(|&card| worth(card))?));
        };
        let quickly = sight.pay(first.clone(), worth);
        paid += usize::from(quickly.as_ref().is_some_and(|it| it.len() > first.len()));
        assert_eq!(quickly, slowly(first));
    });
    assert!(paid > 100);
}
