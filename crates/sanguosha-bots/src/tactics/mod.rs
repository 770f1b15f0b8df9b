//! From a prompt to an answer. Every answer is built from the game's own options, so it is legal.

mod aiming;
mod alternatives;
mod blows;
mod bluffing;
mod choosing;
mod commanding;
mod drafting;
mod equipping;
mod generals;
mod offers;
mod parts;
mod planning;
mod playing;
mod responding;
mod revealing;
mod skills;
mod weighing;

use taoyuan_game::{Chance, Seat};
use taoyuan_sanguosha::{Answer, CardId, Face, Options, Pick, Picks, Prompt, Question, Role, Sight};

use crate::belief::Belief;
use crate::evaluation::covers;
use crate::gists::*;
use crate::stance::Stance;
use crate::worth;

/// A bot facing one prompt.
pub(crate) struct Mind<'a> {
    sight: Sight<'a>,
    prompt: &'a Prompt,
    stance: Stance,
    belief: Option<&'a Belief>,
    /// Whether it goes beyond the list of priorities and makes use of its skills, as it does if it has a belief.
    skilful: bool,
}

/// What `normal` answers, or with no belief `easy`.
pub(crate) fn answer(sight: Sight, belief: Option<&Belief>, chance: &mut Chance) -> Answer {
    let Some(prompt) = sight.prompt() else { return Answer::Pass };
    match Mind::new(sight, &prompt, belief).decide(chance) {
        Some(picks) => Answer::Confirm(picks),
        None if prompt.may_pass => Answer::Pass,
        None => sight.random_answer(chance),
    }
}

impl<'a> Mind<'a> {
    pub(crate) fn new(sight: Sight<'a>, prompt: &'a Prompt, belief: Option<&'a Belief>) -> Self {
        let stance = belief.map_or_else(|| Stance::naive(sight), |belief| Stance::informed(sight, belief));
        Self { sight, prompt, stance, belief, skilful: belief.is_some() }
    }

    /// `None` is a pass.
    fn decide(&self, chance: &mut Chance) -> Option<Picks> {
        // The commonest two seldom need every option worked out.
        let options = match self.prompt.question {
            Question::Play => return self.play(),
            Question::Counter { depth, .. } => return self.counter(depth),
            _ if self.keeps_its_secret() => return None,
            _ => self.sight.options(&[])?,
        };
        match self.prompt.question {
            _ if self.is_foreseen(&options) => self.best_plan(&[], 0),
            Question::Card { more, .. } => self.respond(&options, more),
            Question::Invoke => self.invoke(&options),
            Question::Select { .. } => self.select(options),
            Question::Retrial { card, test, .. } => self.retrial(&options, card, test),
            Question::General => self.general(&options, chance),
            Question::Take => self.take(&options),
            Question::Choose | Question::ChooseSome { .. } => self.choose(options),
            Question::Swap => self.swap(),
            Question::Option => self.camp_option(&options).or_else(|| self.option(&options)),
            Question::Pair => self.pair(&options, chance),
            Question::Reveal => self.reveal(&options),
            Question::Draft { .. } => self.draft(&options, chance),
            Question::LineUp => self.line_up(&options),
            Question::NextToAct => self.next_to_act(&options),
            Question::Avatar => self.avatar(&options),
            Question::Kingdom => self.kingdom(&options),
            Question::Challenge { .. } => self.doubts(chance).then(Picks::new),
            Question::Redraw => self.has_a_poor_hand().then(Picks::new),
            Question::Arrange { on_top } => Some(self.arrange(on_top)),
            Question::Share => Some(self.share()),
            Question::Pindian => self.pindian(&options),
            Question::Play
            | Question::Counter { .. }
            | Question::Suit
            | Question::Show
            | Question::Lull
            | Question::Conjure => None,
        }
    }

    /// Whether the whole prompt is answered by forecasts.
    fn is_foreseen(&self, options: &Options) -> bool {
        match self.prompt.question {
            Question::Conjure => true,
            Question::Option => options.open().any(|option| self.foresees(Some(option))),
            Question::Invoke | Question::Select { .. } | Question::Show | Question::Choose => {
                self.foresees(None)
            }
            _ => false,
        }
    }

    fn me(&self) -> Seat {
        self.sight.me()
    }

    /// Whether it may depart from the play that the evaluation was fitted on, since this mode does not use that.
    fn is_unbound(&self) -> bool {
        self.skilful && !covers(self.sight.mode())
    }

    /// Whether the game ends with this seat's death.
    fn is_leader(&self, seat: Seat) -> bool {
        self.sight.role(seat) == Some(Role::Lord) || self.sight.mode().commander_of(seat) == Some(seat)
    }

    /// What a card counts as, which in one's own hand may not be its print.
    fn face(&self, card: CardId) -> Face {
        self.sight.hand().find(|face| face.id == card).unwrap_or_else(|| self.sight.content().card(card))
    }

    fn has_a_friend(&self) -> bool {
        self.sight.living().without(self.me()).iter().any(|seat| self.stance.likes(seat))
    }

    /// How many cards the discard phase would take.
    fn excess(&self) -> usize {
        self.sight.excess()
    }

    fn gist_of(&self, face: Face) -> Gist {
        self.sight.content().kind(face.kind).purpose.gist()
    }

    fn worth(&self, card: CardId) -> i32 {
        let face = self.face(card);
        let is_damaging_trick =
            matches!(self.gist_of(face), DUEL | (Others, Hurt, _) | (Target, Hurt, BySuit));
        if is_damaging_trick && self.cannot_hurt_with(face.kind) {
            return worth::USELESS;
        }
        worth::to_owner(self.sight, face) + if self.skilful { worth::for_now(self.sight, face) } else { 0 }
    }

    fn holding(&self, gist: Gist) -> usize {
        self.sight.hand().filter(|&face| self.gist_of(face) == gist).count()
    }

    fn wounds(&self, seat: Seat) -> i32 {
        i32::from(self.sight.max_hp(seat) - self.sight.hp(seat))
    }

    fn cheapest(&self, options: &Options) -> Option<CardId> {
        cards(options).min_by_key(|&card| self.worth(card))
    }

    /// Adds the cheapest cards for as long as nothing but a card can come next. Gives their total worth too.
    fn pay(&self, mut picks: Picks, mut options: Options) -> Option<(Picks, Options, i32)> {
        let mut cost = 0;
        while options.unfinished.is_some() && targets(&options).next().is_none() {
            let card = self.cheapest(&options)?;
            cost += self.worth(card);
            picks.push(Pick::Card(card));
            options = self.sight.options(&picks)?;
        }
        Some((picks, options, cost))
    }

    /// Picks `first`, and pays for it.
    fn start(&self, first: Pick) -> Option<(Picks, Options, i32)> {
        self.pay(one(first), self.sight.options(&[first])?)
    }
}

fn one(pick: Pick) -> Picks {
    let mut picks = Picks::new();
    picks.push(pick);
    picks
}

fn cards(options: &Options) -> impl Iterator<Item = CardId> {
    options.open().filter_map(|pick| if let Pick::Card(card) = pick { Some(card) } else { None })
}

fn cards_picked(picks: &[Pick]) -> impl Iterator<Item = CardId> {
    picks.iter().filter_map(|&pick| if let Pick::Card(card) = pick { Some(card) } else { None })
}

fn targets(options: &Options) -> impl Iterator<Item = Seat> {
    options.open().filter_map(|pick| if let Pick::Target(seat) = pick { Some(seat) } else { None })
}
