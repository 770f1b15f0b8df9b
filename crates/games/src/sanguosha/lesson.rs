//! Guided games for somebody who has never played. Each is a scenario, in which the learner has the first seat.

use std::sync::Arc;
use std::time::Duration;

use taoyuan_game::{Bot, Seat};
use taoyuan_mods::Mods;
use taoyuan_room::{Chair, Pace, Room};
use taoyuan_sanguosha::{Answer, Event, Sanguosha, Scenario, Sight, Walkthrough};

use crate::{LaunchError, LocalGame, Wishes};

macro_rules! lessons {
    ($($number:literal $id:literal),*) => {
        &[$(Lesson { id: $id, text: include_str!(concat!("../../../../assets/lessons/", $number, "-", $id, ".ron")) }),*]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    text: &'static str,
}

/// Gives the walkthrough's answers for a seat.
struct Actor(Arc<Walkthrough>);

impl Bot<Sanguosha> for Actor {
    fn observes(&self) -> bool {
        false
    }

    fn observe(&mut self, _: &Event) {}

    fn answer(&mut self, sight: Sight<'_>) -> Answer {
        let cue = sight.prompt().and_then(|prompt| self.0.cue(prompt.id, sight.me()));
        cue.map_or(Answer::Pass, |cue| cue.answer.clone())
    }
}

impl Lesson {
    pub const ALL: &[Self] =
        lessons!(1 "basics", 2 "distance", 3 "tricks", 4 "judgement", 5 "skills", 6 "roles", 7 "hegemony");

    pub fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// The game, in which all but the learner keep to the walkthrough.
    pub fn start(self, think: Duration) -> Result<(LocalGame<Sanguosha>, Arc<Walkthrough>), LaunchError> {
        let walkthrough = Arc::new(Scenario::parse(self.text)?.walkthrough(&|_| Vec::new())?);
        let mut game =
            LocalGame::from_text(self.text.to_owned(), &Wishes::default(), &Mods::default(), think)?;
        let chair = |seat| if seat == Seat::FIRST { Chair::person } else { Chair::bot }(Box::new(Actor(walkthrough.clone())));
        game.room = Room::new(
            game.recorder.game.clone(),
            chair,
            Pace { think, timers: None },
            0.into(),
            Duration::ZERO,
        );
        (game.seat, game.people) = (Seat::FIRST, vec![Seat::FIRST]);
        Ok((game, walkthrough))
    }
}
