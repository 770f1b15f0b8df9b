//! From a prompt to an answer. Every answer is built from the game's own options, so it is legal.

mod aiming;
mod blows;
mod bluffing;
mod choosing;
mod commanding;
mod drafting;
mod equipping;
mod generals;
mod moves;
mod offers;
mod parts;
mod planning;
mod playing;
mod plays;
mod replies;
mod responding;
mod revealing;
mod skills;
mod weighing;

use std::cell::{OnceCell, RefCell};

use smallvec::SmallVec;
use taoyuan_game::{Chance, Seat};
use taoyuan_sanguosha::{Answer, CardId, Face, Options, Pick, Picks, Prompt, Question, Role, Sight};

use crate::belief::{Belief, Shares};
use crate::gists::*;
use crate::stance::{Stance, is_leader};
use crate::worth;

pub(crate) use aiming::Missile;
pub(crate) use moves::{Move, Moves};

/// A card of the bot's own hand.
#[derive(Clone)]
struct Held {
    face: Face,
    gist: Gist,
    worth: OnceCell<i32>,
}

/// A bot facing one prompt.
pub(crate) struct Mind<'a> {
    pub(crate) sight: Sight<'a>,
    pub(crate) prompt: &'a Prompt,
    pub(crate) stance: Stance,
    belief: Option<&'a Belief>,
    /// What each hand is believed to hold, once that has been wanted.
    shares: [OnceCell<Shares>; Seat::LIMIT],
    hand: OnceCell<SmallVec<[Held; 12]>>,
    /// The options that were slow to work out, which several tactics may want.
    asked: RefCell<Vec<(Picks, Option<Options>)>>,
    /// Whether it goes beyond the list of priorities and makes use of its skills, as it does if it has a belief.
    skilful: bool,
}

/// What the tactics alone answer. With no belief, that is `easy`.
pub(crate) fn answer(sight: Sight, belief: Option<&Belief>, chance: &mut Chance) -> Answer {
    let Some(prompt) = sight.prompt() else { return Answer::Pass };
    Mind::new(sight, &prompt, belief).answer(chance)
}

impl<'a> Mind<'a> {
    pub(crate) fn new(sight: Sight<'a>, prompt: &'a Prompt, belief: Option<&'a Belief>) -> Self {
        let stance = belief.map_or_else(|| Stance::naive(sight), |belief| Stance::informed(sight, belief));
        Self {
            sight,
            prompt,
            stance,
            belief,
            shares: Default::default(),
            hand: OnceCell::new(),
            asked: RefCell::default(),
            skilful: belief.is_some(),
        }
    }

    pub(crate) fn answer(&self, chance: &mut Chance) -> Answer {
        match self.decide(chance) {
            Some(picks) => Answer::Confirm(picks),
            None if self.prompt.may_pass => Answer::Pass,
            None => self.sight.random_answer(chance),
        }
    }

    /// `None` is a pass.
    fn decide(&self, chance: &mut Chance) -> Option<Picks> {
        // The commonest two seldom need every option worked out.
        match self.prompt.question {
            Question::Play => self.play(),
            Question::Counter { depth, .. } => self.counter(depth),
            _ if self.keeps_its_secret() => None,
            _ => self.decide_among(self.options(&[])?, chance),
        }
    }

    fn decide_among(&self, options: Options, chance: &mut Chance) -> Option<Picks> {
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

    fn options(&self, picks: &[Pick]) -> Option<Options> {
        if !matches!(picks.first(), Some(Pick::Skill(_))) || picks.len() > 3 {
            return self.sight.options(picks);
        }
        let mut asked = self.asked.borrow_mut();
        let at = asked.iter().position(|(each, _)| each[..] == *picks).unwrap_or_else(|| {
            asked.push((picks.into(), self.sight.options(picks)));
            asked.len() - 1
        });
        asked[at].1.clone()
    }

    fn me(&self) -> Seat {
        self.sight.me()
    }

    fn is_leader(&self, seat: Seat) -> bool {
        is_leader(self.sight, seat)
    }

    /// How many thousandths the general with this id adds to the role's chance of winning, if that is known.
    fn standing(&self, general: &str, role: Role) -> Option<i32> {
        self.belief?.wits().standings.of(general, role)
    }

    /// What a card counts as, which in one's own hand may not be its print.
    pub(crate) fn face(&self, card: CardId) -> Face {
        self.sight.face(card)
    }

    fn held(&self) -> &[Held] {
        let held = |face| Held { face, gist: self.gist_of(face), worth: OnceCell::new() };
        self.hand.get_or_init(|| self.sight.hand().map(held).collect())
    }

    pub(crate) fn hand(&self) -> impl Iterator<Item = Face> + Clone {
        self.held().iter().map(|held| held.face)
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

    pub(crate) fn worth(&self, card: CardId) -> i32 {
        match self.held().iter().find(|held| held.face.id == card) {
            Some(held) => *held.worth.get_or_init(|| self.worth_of(held.face, true)),
            None => self.worth_of(self.sight.content().card(card), false),
        }
    }

    fn worth_of(&self, face: Face, is_held: bool) -> i32 {
        let is_damaging_trick =
            self.skilful && matches!(self.gist_of(face), DUEL | (Others, Hurt, _) | (Target, Hurt, BySuit));
        if is_damaging_trick && self.cannot_hurt_with(face.kind) {
            return worth::USELESS;
        }
        worth::to_owner(self.sight, self.hand(), face)
            + if self.skilful { worth::for_now(self.sight, face, is_held) } else { 0 }
    }

    fn holding(&self, gist: Gist) -> usize {
        self.held().iter().filter(|held| held.gist == gist).count()
    }

    pub(crate) fn wounds(&self, seat: Seat) -> i32 {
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
            options = self.options(&picks)?;
        }
        Some((picks, options, cost))
    }

    /// Picks `first`, and pays for it.
    fn start(&self, first: Pick) -> Option<(Picks, Options, i32)> {
        self.pay(one(first), self.options(&[first])?)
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

pub(crate) fn cards_picked(picks: &[Pick]) -> impl Iterator<Item = CardId> {
    picks.iter().filter_map(|&pick| if let Pick::Card(card) = pick { Some(card) } else { None })
}

fn targets(options: &Options) -> impl Iterator<Item = Seat> {
    options.open().filter_map(|pick| if let Pick::Target(seat) = pick { Some(seat) } else { None })
}
