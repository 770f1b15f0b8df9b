//! Whole games of the modes that hide generals.

use std::sync::Arc;

use taoyuan_game::{Bot, Chance, Ending, Events, Game, Scrutiny, Seat, Viewer, WaitKind, play_out};
use taoyuan_sanguosha::{
    Answer, Content, Event, HouseRules, Life, Mode, Pick, Question, Sanguosha, Setup, Sight,
};

use crate::table::content;

const MODES: [Mode; 3] = [Mode::Hegemony, Mode::OneVsOne, Mode::ThreeVsThree];

struct AtRandom(Chance);

impl Bot<Sanguosha> for AtRandom {
    fn observes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &Event) {}

    fn answer(&mut self, sight: Sight<'_>) -> Answer {
        sight.random_answer(&mut self.0)
    }
}

fn deal(content: &Arc<Content>, mode: Mode, number: u64) -> Sanguosha {
    let house = HouseRules { commanded: number % 2 == 1, ..HouseRules::default() };
    let setup = Setup::new(mode, mode.nearest_size(2 + number as usize % 9), house).unwrap();
    Sanguosha::new(content.clone(), &setup, number.into()).unwrap()
}

fn games(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("TAOYUAN_GAMES").map_or(usual, |games| games.parse().unwrap())
}

#[test]
fn games_of_every_size_conform() {
    let content = content();
    for (mode, number) in MODES.into_iter().flat_map(|mode| games(18).map(move |number| (mode, number))) {
        let (mut game, mut chance) = (deal(&content, mode, number), Chance::new(number.into()));
        let mut bots: Vec<_> =
            game.seats().iter().map(|_| Box::new(AtRandom(Chance::new(chance.seed()))) as _).collect();
        let playout = play_out(&mut game, &mut bots, Scrutiny::Conformance(chance.seed()), |_| {});
        assert_eq!(playout.ending, Ending::Finished, "{mode:?} {number}\n{}", game.dump());
    }
}

#[test]
fn the_position_at_every_turn_gives_back_the_same_table() {
    let content = content();
    for (mode, number) in MODES.into_iter().flat_map(|mode| games(9).map(move |number| (mode, number))) {
        let (mut game, mut chance) = (deal(&content, mode, number), Chance::new(number.into()));
        game.keep_bookmarks();
        while let (Some(wait), Some(seat)) = (game.wait(), game.unanswered().iter().next()) {
            let (answer, last) = (game.sight(seat).random_answer(&mut chance), game.bookmark().cloned());
            game.answer(seat, wait.prompt, &answer, &mut Events::for_bots()).unwrap();
            let Some(position) = game.bookmark().filter(|&it| Some(it) != last.as_ref()) else { continue };
            let resumed =
                position.start(&content).unwrap_or_else(|error| panic!("{mode:?} {number}: {error}"));
            let seats = |game: &Sanguosha| {
                let mut seats = game.view(Viewer::Omniscient).seats;
                seats.iter_mut().for_each(|seat| _ = (seat.skills.sort(), seat.effects.sort()));
                seats.retain(|seat| seat.life != Life::Dead);
                seats
            };
            assert_eq!(seats(&resumed), seats(&game), "{mode:?} {number}");
            assert_eq!(resumed.unanswered(), game.unanswered(), "{mode:?} {number}");
        }
    }
}

/// All that reaches a spectator until the second seat dies, if that seat picks this pair and never uses it.
/// The batches are those that a room would send.
fn watch(content: &Arc<Content>, number: u64, pair: [Pick; 2]) -> (Vec<String>, usize) {
    let (mut game, mut chance) = (deal(content, Mode::Hegemony, number), Chance::new(number.into()));
    let (quiet, mut told, mut secrets) = (Seat::new(1).unwrap(), Vec::new(), 0);
    let mut events = Events::for_views();
    while let (Some(wait), Some(seat)) = (game.wait(), game.unanswered().iter().next()) {
        let prompt = game.prompt(seat).unwrap();
        let answer = match prompt.question {
            _ if seat != quiet => game.sight(seat).random_answer(&mut chance),
            Question::Pair => Answer::of(&pair),
            _ if prompt.may_pass => Answer::Pass,
            _ => game.sight(seat).random_answer(&mut chance),
        };
        secrets += usize::from(seat == quiet && wait.kind == WaitKind::Secret);
        game.answer(seat, wait.prompt, &answer, &mut events).unwrap();
        let is_shown = |event: &Event| matches!(*event, Event::GeneralRevealed { seat, .. } | Event::GeneralSeen { seat, .. } if seat == quiet);
        if events.list.iter().any(is_shown) {
            break;
        }
        if let Some(wait) = game.wait().filter(|wait| wait.kind != WaitKind::Secret) {
            let shares: Vec<_> =
                events.list.iter().filter_map(|it| Sanguosha::share(it, Viewer::Spectator)).collect();
            told.push(format!("{shares:?} {wait:?}"));
            events.list.clear();
        }
    }
    (told, secrets)
}

#[test]
fn nothing_that_others_are_told_hangs_on_which_generals_a_seat_hides() {
    let (content, mut secrets) = (content(), 0);
    for number in games(60) {
        let game = deal(&content, Mode::Hegemony, number);
        let sight = game.sight(Seat::new(1).unwrap());
        let after = |picks: &[Pick]| Vec::from_iter(sight.options(picks).unwrap().open());
        let pairs = after(&[])
            .into_iter()
            .flat_map(|main| after(&[main]).into_iter().map(move |deputy| [main, deputy]));
        let hp = |pair: [Pick; 2]| {
            content.pair_hp(pair.map(|pick| if let Pick::General(it) = pick { it } else { panic!() }))
        };
        let pairs: Vec<_> = pairs.collect();
        let (one, (told, asked)) = (pairs[0], watch(&content, number, pairs[0]));
        let other = *pairs.iter().rfind(|&&pair| hp(pair) == hp(one)).unwrap();
        let (otherwise, _) = watch(&content, number, other);
        // Their kingdom may decide whether a death ends the game.
        for (told, otherwise) in told.iter().zip(&otherwise) {
            assert_eq!(told, otherwise, "game {number}");
        }
        secrets += asked;
    }
    assert!(secrets > 100, "{secrets}");
}
