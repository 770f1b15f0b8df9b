//! The decisions of a game that cost a player most.

use taoyuan_game::{Events, Game, Hosted, Seat, Viewer};
use taoyuan_records::Record;
use taoyuan_sanguosha::{Answer, Question, Sanguosha};
use taoyuan_sanguosha_bots::{Regret, Reviewer};

const MOST_MISSTEPS: usize = 3;
/// A smaller fall in the chance of winning is not worth a player's time.
const LEAST_FALL: f32 = 0.015;

#[derive(Clone, Debug, PartialEq)]
pub struct Misstep {
    /// How many events came before it.
    pub moment: usize,
    pub question: Question,
    pub given: Answer,
    pub regret: Regret,
}

impl Misstep {
    fn fall(&self) -> f32 {
        self.regret.before - self.regret.after
    }
}

/// A seat's worst few answers, in the order given. It takes seconds. `None` if the record does not verify.
pub fn review(record: &Record<Sanguosha>, seat: Seat) -> Option<Vec<Misstep>> {
    let (mut game, _) =
        record.replay(record.steps().len()).ok().filter(|(game, _)| game.seats().contains(seat))?;
    let (mut reviewer, mut missteps, mut moment) = (Reviewer::new(game.sight(seat)), Vec::new(), 0);
    for step in record.steps() {
        let had_a_choice = step.seat == seat && game.forced_answer(seat).is_none();
        if let Some((given, prompt)) =
            game.answer_from_words(&step.answer).zip(game.prompt(seat)).filter(|_| had_a_choice)
        {
            let regret = reviewer.regret(game.sight(seat), given.clone());
            missteps.extend(regret.map(|regret| Misstep {
                moment,
                question: prompt.question,
                given,
                regret,
            }));
        }
        step.entry().apply(&mut game, &mut Events::for_bots());
        step.events
            .iter()
            .filter_map(|event| Sanguosha::share(event, Viewer::Seat(seat)))
            .for_each(|it| reviewer.observe(&it));
        moment += step.events.len();
    }
    missteps.retain(|misstep| misstep.fall() >= LEAST_FALL);
    // A chance that is passed up again and again is one mistake.
    missteps.dedup_by(|later, earlier| later.regret.better == earlier.regret.better);
    missteps.sort_by(|one, other| other.fall().total_cmp(&one.fall()));
    missteps.truncate(MOST_MISSTEPS);
    missteps.sort_by_key(|misstep| misstep.moment);
    Some(missteps)
}
