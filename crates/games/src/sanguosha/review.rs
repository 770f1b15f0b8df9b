//! The decisions of a game that cost a player most.

use taoyuan_game::{Advice, Events, Game, Hosted, PromptId, Regret, Reviewer as _, Seat, Viewer};
use taoyuan_records::Record;
use taoyuan_room::Offer;
use taoyuan_sanguosha::{Answer, Options, Pick, Prompt, Sanguosha};
use taoyuan_sanguosha_bots::Reviewer;

const MOST_MISSTEPS: usize = 3;
/// A smaller fall in the chance of winning is not worth a player's time.
const LEAST_FALL: f32 = 0.015;

#[derive(Clone, Debug, PartialEq)]
pub struct Misstep {
    /// How many events came before it.
    pub moment: usize,
    seat: Seat,
    pub prompt: Prompt,
    options: Vec<(Vec<Pick>, Options)>,
    pub given: Answer,
    pub regret: Regret<Answer>,
}

impl Misstep {
    /// What the player was asked, with the options all the way to the better answer.
    pub fn offer(&self) -> Offer<Sanguosha> {
        Offer {
            id: self.prompt.id,
            seat: self.seat,
            prompt: self.prompt.clone(),
            options: self.options.clone(),
        }
    }

    /// The better answer, as a hint would have given it.
    pub fn advice(&self) -> Advice<Answer> {
        Advice {
            answer: self.regret.better.clone(),
            reason: "best".to_owned(),
            seat: None,
            certainty: 100,
            chance: (self.regret.before * 100.0).round().clamp(0.0, 100.0) as u8,
            runner_up: None,
            expects: Vec::new(),
        }
    }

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
        if let Some(given) = game.answer_from_words(&step.answer).filter(|_| had_a_choice)
            && let Some(prompt) = game.prompt(seat)
            && let Some(regret) = reviewer.regret(game.sight(seat), given.clone())
        {
            let options = options(&game, seat, prompt.id, &regret.better);
            missteps.push(Misstep { seat, moment, prompt, options, given, regret });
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

/// Those that a room would send with the prompt, and those that it would be asked for on the way to this answer.
fn options(game: &Sanguosha, seat: Seat, prompt: PromptId, answer: &Answer) -> Vec<(Vec<Pick>, Options)> {
    let picks = match answer {
        Answer::Confirm(picks) => &picks[..],
        Answer::Pass => &[],
    };
    let after = |picked: Vec<Pick>| game.options(seat, prompt, &picked).ok().map(|options| (picked, options));
    let Some(first) = after(Vec::new()) else { return Vec::new() };
    let deeper = (2..=picks.len()).map(|count| picks[..count].to_vec());
    let mut options: Vec<_> = first.1.open().map(|pick| vec![pick]).chain(deeper).filter_map(after).collect();
    options.insert(0, first);
    options
}
