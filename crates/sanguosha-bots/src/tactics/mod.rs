//! From a prompt to an answer. Every answer is built from the game's own options, so it is legal.

mod aiming;
mod blows;
mod bluffing;
mod choosing;
mod commanding;
mod drafting;
mod duties;
mod equipping;
mod generals;
mod keeping;
mod memo;
mod moves;
mod narrowing;
mod offers;
mod ordering;
mod pairing;
mod parts;
mod planning;
mod playing;
mod plays;
mod reflexes;
mod replies;
mod responding;
mod revealing;
mod scruples;
mod skills;
mod taking;
mod thrift;
mod weighing;

use std::cell::OnceCell;

use smallvec::SmallVec;
use taoyuan_game::{Chance, Seat, SeatSet};
use taoyuan_sanguosha::{
    Answer, CardId, CardKind, Face, Options, Pick, Picks, Prompt, Question, Role, Sight,
};

use crate::belief::{Belief, SORTS, Turn};
use crate::gists::*;
use crate::learning::Company;
use crate::stance::{Stance, is_leader};
use crate::worth;

pub(crate) use aiming::Missile;
use memo::Memo;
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
    /// Each hand's chance of lacking each sort of card, once that has been wanted.
    lacks: [OnceCell<[u8; SORTS]>; Seat::LIMIT],
    /// The joy of a point of damage to each seat, likewise.
    joys: [OnceCell<i32>; Seat::LIMIT],
    is_threatened: OnceCell<bool>,
    gleaners: OnceCell<SeatSet>,
    hand: OnceCell<SmallVec<[Held; 12]>>,
    excess: OnceCell<usize>,
    company: OnceCell<Company>,
    asked: Memo<Options>,
    payments: Memo<Picks>,
    pairs: Memo<Vec<(i32, Seat, Seat)>>,
    /// Whether it goes beyond the list of priorities and makes use of its skills, as it does if it has a belief.
    skilful: bool,
    /// Whether [`moves`](Self::moves) leaves out what goes against a veteran's habits.
    keeps_habits: bool,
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
            lacks: Default::default(),
            joys: Default::default(),
            is_threatened: OnceCell::new(),
            gleaners: OnceCell::new(),
            hand: OnceCell::new(),
            excess: OnceCell::new(),
            company: OnceCell::new(),
            asked: Memo::new(),
            payments: Memo::new(),
            pairs: Memo::new(),
            skilful: belief.is_some(),
            keeps_habits: true,
        }
    }

    /// One that also lists what is seldom right: a lesser target, another order of plays, a duty left undone, a blow that is
    /// not dodged. It is still neither wasteful nor reckless.
    pub(crate) fn without_habits(self) -> Self {
        Self { keeps_habits: false, ..self }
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
        if !matches!(picks.first(), Some(Pick::Skill(_))) {
            return self.sight.options(picks);
        }
        self.asked.get(picks, || self.sight.options(picks))
    }

    fn me(&self) -> Seat {
        self.sight.me()
    }

    pub(crate) fn turn(&self) -> Turn {
        self.belief.map(|belief| *belief.turn()).unwrap_or_default()
    }

    fn is_leader(&self, seat: Seat) -> bool {
        is_leader(self.sight, seat)
    }

    /// How many thousandths the general with this id adds to the role's chance of winning, if that is known.
    fn standing(&self, general: &str, role: Role) -> Option<i32> {
        let company = *self.company.get_or_init(|| Company::of(self.sight.content()));
        self.belief?.wits().standings[company as usize].of(general, role)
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

    fn has_a_sure_friend(&self) -> bool {
        self.sight.living().without(self.me()).iter().any(|seat| self.stance.to(seat) >= 50)
    }

    /// How many cards the discard phase would take.
    pub(crate) fn excess(&self) -> usize {
        *self.excess.get_or_init(|| self.sight.excess())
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
        if self.skilful {
            self.worth_here(face, is_held)
        } else {
            worth::to_owner(self.sight, self.hand(), face)
        }
    }

    /// The first that is for this.
    fn kind_of(&self, gist: Gist) -> Option<CardKind> {
        let content = self.sight.content();
        content.kinds().find(|&kind| content.kind(kind).purpose.gist() == gist)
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

    fn worth_of_all(&self, picks: &[Pick]) -> i32 {
        cards_picked(picks).map(|card| self.worth(card)).sum()
    }

    /// Adds the cheapest cards for as long as nothing but a card can come next. Gives their total worth too.
    fn pay(&self, picks: Picks, options: Options) -> Option<(Picks, Options, i32)> {
        if options.unfinished.is_none() || targets(&options).next().is_some() {
            return Some((picks, options, 0));
        }
        let paid = self.sight.pay(picks.clone(), |card| self.worth(card))?;
        let (options, cost) = (self.options(&paid)?, self.worth_of_all(&paid[picks.len()..]));
        Some((paid, options, cost))
    }

    /// Picks `first`, and pays for it.
    fn paid(&self, first: Pick) -> Option<(Picks, i32)> {
        let picks = self.payments.get(&[first], || self.sight.pay(one(first), |card| self.worth(card)))?;
        let cost = self.worth_of_all(&picks[1..]);
        Some((picks, cost))
    }

    /// The same, with what may follow.
    fn start(&self, first: Pick) -> Option<(Picks, Options, i32)> {
        let (picks, cost) = self.paid(first)?;
        let options = self.options(&picks)?;
        Some((picks, options, cost))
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
