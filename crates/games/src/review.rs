//! The decisions of a game that cost a player most.

use taoyuan_game::{Advice, Events, Regret, Reviewer, Seat, Viewer};
use taoyuan_records::Record;
use taoyuan_room::Offer;
use taoyuan_words::Text;

use crate::Playable;

const MOST_MISSTEPS: usize = 3;

/// A game whose records can be reviewed.
pub trait Reviewed: Playable {
    /// A smaller fall, in the reviewer's measure, is not worth a player's time.
    const LEAST_FALL: f32 = 0.0;

    /// For a seat of a game that is at its start.
    fn reviewer(&self, seat: Seat) -> Box<dyn Reviewer<Self>>;

    /// Whether two missteps in a row pass up the same chance, and so are one mistake.
    fn repeats(earlier: &Misstep<Self>, later: &Misstep<Self>) -> bool;

    /// Those of an answer's picks that a table needs the options for, in order to show it.
    fn picks(_answer: &Self::Answer) -> &[Self::Pick] {
        &[]
    }

    /// The chance of winning in a hundred, if the reviewer's measure tells it.
    fn chance(_worth: f32) -> Option<u8> {
        None
    }

    /// What was chosen, what was better, and by how much.
    fn misstep(text: &Text, names: &Self::Names, view: &Self::View, misstep: &Misstep<Self>) -> String;
}

pub struct Misstep<G: Playable> {
    /// How many events came before it.
    pub moment: usize,
    pub round: u16,
    /// What the player was asked, with the options all the way to the better answer.
    pub offer: Offer<G>,
    pub given: G::Answer,
    pub regret: Regret<G::Answer>,
}

impl<G: Reviewed> Misstep<G> {
    /// The better answer, as a hint would have given it.
    pub fn advice(&self) -> Advice<G::Answer> {
        Advice {
            answer: self.regret.better.clone(),
            reason: "best".to_owned(),
            seat: None,
            certainty: 100,
            chance: G::chance(self.regret.before).unwrap_or(0),
            runner_up: None,
            expects: Vec::new(),
        }
    }

    fn fall(&self) -> f32 {
        self.regret.before - self.regret.after
    }
}

/// A seat's worst few answers, in the order given. It takes seconds. `None` if the record does not verify.
pub fn review<G: Reviewed>(record: &Record<G>, seat: Seat) -> Option<Vec<Misstep<G>>> {
    let (mut game, _) =
        record.replay(record.steps().len()).ok().filter(|(game, _)| game.seats().contains(seat))?;
    let (mut reviewer, mut missteps, mut moment) = (game.reviewer(seat), Vec::new(), 0);
    for step in record.steps() {
        let had_a_choice = step.seat == seat && game.forced_answer(seat).is_none();
        if let Some(given) = game.answer_from_words(&step.answer).filter(|_| had_a_choice)
            && let Some(regret) = reviewer.regret(game.sight(seat), given.clone())
            && let Some(offer) = Offer::leading_to(&game, seat, G::picks(&regret.better))
        {
            let round = G::round(&game.view(Viewer::Spectator));
            missteps.push(Misstep { moment, round, offer, given, regret });
        }
        step.entry().apply(&mut game, &mut Events::for_bots());
        step.events
            .iter()
            .filter_map(|event| G::share(event, Viewer::Seat(seat)))
            .for_each(|it| reviewer.observe(&it));
        moment += step.events.len();
    }
    missteps.retain(|misstep| misstep.fall() >= G::LEAST_FALL);
    missteps.dedup_by(|later, earlier| G::repeats(earlier, later));
    missteps.sort_by(|one, other| other.fall().total_cmp(&one.fall()));
    missteps.truncate(MOST_MISSTEPS);
    missteps.sort_by_key(|misstep| misstep.moment);
    Some(missteps)
}
