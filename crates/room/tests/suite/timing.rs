//! What the table can learn from how long a player takes to pass.

use std::time::Duration;

use taoyuan_game::{Chance, Seat, Viewer};
use taoyuan_room::{AnyRoom, Chair, Habit, Message, Pace, Request, Room, Timers};
use taoyuan_sanguosha::{Answer, Sanguosha, Scenario};
use taoyuan_sanguosha_bots::Level;

/// One player over an evening, who is attacked again and again, and never dodges.
struct Victim {
    /// An attack with no Jink in their hand, and one with.
    games: [Sanguosha; 2],
    habit: Habit,
    chance: Chance,
}

impl Victim {
    fn new(seed: u64) -> Self {
        let games = ["[]", r#"["jink"]"#].map(|hand| {
            let position =
                format!(r#"(format: 1, position: (seats: [(role: Lord, hand: ["slash"]), (hand: {hand})]))"#);
            Scenario::parse(&position).unwrap().start(&|_| Vec::new()).unwrap()
        });
        Self { games, habit: Habit::default(), chance: Chance::new(seed.into()) }
    }

    /// How long the attacker waits. The victim takes `reaction` if they have a choice, and otherwise does nothing.
    fn wait(&mut self, holds_jink: bool, reaction: Duration) -> Duration {
        let (game, attacker, victim) =
            (&self.games[usize::from(holds_jink)], Seat::FIRST, Seat::new(1).unwrap());
        let chair = |seat| Chair::person(Level::Easy.bot(game, seat, 0.into()));
        let pace = Pace { think: Duration::ZERO, timers: Some(Timers::default()) };
        let mut room = Room::new(game.clone(), chair, pace, self.chance.seed(), Duration::ZERO);
        room.habit(victim).unwrap().clone_from(&self.habit);
        let offer = |room: &mut Room<Sanguosha>, seat| {
            let messages = room.collect(Viewer::Seat(seat));
            messages
                .into_iter()
                .find_map(|it| if let Message::Prompt(offer) = it { offer } else { None })
                .unwrap()
        };
        let play = offer(&mut room, attacker);
        let slash = taoyuan_sanguosha::Pick::Target(victim);
        let answer = Answer::of(&[play.options[1].0[0], slash]);
        room.handle(attacker, Request::Answer { prompt: play.id, answer }, Duration::ZERO);

        let prompt = offer(&mut room, victim).id;
        if !holds_jink {
            return room.deadline().unwrap();
        }
        room.handle(victim, Request::Answer { prompt, answer: Answer::Pass }, reaction);
        self.habit.clone_from(room.habit(victim).unwrap());
        reaction
    }
}

/// How often the best rule of the form "a wait between these two times means a Jink", or its opposite, is right.
/// The observer picks the rule knowing all the answers.
fn best_guess(mut waits: Vec<(Duration, bool)>) -> f64 {
    waits.sort();
    let (mut lead, mut most, mut least) = (0_i32, 0, 0);
    for &(_, held) in &waits {
        lead += if held { 1 } else { -1 };
        (most, least) = (most.max(lead), least.min(lead));
    }
    0.5 + f64::from(most - least) / waits.len() as f64
}

#[test]
fn an_observer_cannot_tell_automatic_passes_from_a_players_own_and_they_take_no_longer() {
    // In milliseconds: a quick player, a slow one, and one who now and then looks away.
    let players: [fn(&mut Chance) -> usize; 3] = [
        |chance| 400 + chance.below(600),
        |chance| 2500 + chance.below(2000) + chance.below(2000),
        |chance| 900 + chance.below(1000) + if chance.below(5) == 0 { chance.below(9000) } else { 0 },
    ];
    for (kind, react) in players.into_iter().enumerate() {
        let (mut chance, mut waits, mut fixed) = (Chance::new(9.into()), Vec::new(), Vec::new());
        for evening in 0..40 {
            let mut victim = Victim::new(evening);
            for attack in 0..60 {
                let (held, reaction) = (attack % 2 == 0, Duration::from_millis(react(&mut chance) as u64));
                waits.push((victim.wait(held, reaction), held));
                fixed.push((
                    if held { reaction } else { Duration::from_millis(500 + chance.below(1300) as u64) },
                    held,
                ));
            }
        }
        let total = |held| waits.iter().filter(|it| it.1 == held).map(|it| it.0).sum::<Duration>();
        assert!(
            total(false) < total(true).mul_f64(1.2),
            "player {kind} waits {:?} for {:?}",
            total(false),
            total(true)
        );
        let (right, right_if_fixed) = (best_guess(waits), best_guess(fixed));
        assert!(right < 0.58, "player {kind} is guessed right {right} of the time");
        assert!(right_if_fixed > 0.65, "the observer misses even a fixed range: {right_if_fixed}");
    }
}
