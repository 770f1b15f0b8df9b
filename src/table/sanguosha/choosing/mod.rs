//! The answer being made. The room says what can be picked; this only remembers what it said.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;
use taoyuan_game::{Advice, PromptId, Refusal, Seat};
use taoyuan_room::Offer;
use taoyuan_sanguosha::{
    Answer, CardKind, Change, GeneralId, Options, Pick, Prompt, Question, Reason, Sanguosha, Way, Whom,
};

use super::puzzling::Puzzling;
use super::surroundings::{AT_TABLE, Board, Link, Request};
use super::tuition::Tuition;
use crate::app::{Settings, Step};
use crate::scene::Hovered;
use crate::table::hint::Hinting;
use crate::table::staged::Answering;
use crate::table::zones::{Restaged, on_board};

/// How something stands with the answer being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// It has no part in it.
    Idle,
    Open,
    Picked,
    Barred(Reason),
}

impl Standing {
    pub(super) fn is_usable(self) -> bool {
        matches!(self, Self::Open | Self::Picked)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Choosing {
    prompt: Option<Prompt>,
    picks: Vec<Pick>,
    /// The options after each sequence of picks that the room has told of. `None` once asked for.
    known: HashMap<Vec<Pick>, Option<Options>>,
    /// Picks to make as soon as the options allow them.
    queued: VecDeque<Pick>,
    /// Confirm once the queue has run out, if that makes a whole answer.
    then_confirm: bool,
    /// The player has just undone a pick, so nothing is picked for them.
    undone: bool,
    /// All the picks so far were made for the player, who may as well decline.
    put_forward: bool,
    /// An answer that is put together whole, where cards are arranged or shared out.
    draft: Vec<Pick>,
    /// In a replay, a prompt is only shown.
    is_read_only: bool,
    /// Whose answer it is.
    me: Option<Seat>,
    fresh: bool,
    sent: bool,
    /// The trick for the rest of which the player is not to be asked for Nullify.
    waived: Option<u16>,
    /// In a lesson, the only answer that may be given.
    guide: Option<Answer>,
    pub(super) refusal: Option<Refusal<Reason>>,
    pub(super) hint: Hinting<Answer>,
    outbox: Vec<Request>,
}

impl Answering<Sanguosha> for Choosing {
    fn open(&mut self, offer: Option<Offer<Sanguosha>>) {
        *self = Self { waived: self.waived, fresh: true, ..Self::default() };
        if let Some(offer) = offer {
            self.prompt = Some(offer.prompt);
            self.known = offer.options.into_iter().map(|(picked, options)| (picked, Some(options))).collect();
        }
    }

    fn learn(&mut self, prompt: PromptId, picked: Vec<Pick>, options: Options) {
        if self.prompt.as_ref().is_some_and(|open| open.id == prompt) {
            self.known.insert(picked, Some(options));
        }
    }

    /// Makes its picks too, which leaves the player only to confirm them.
    fn take_hint(&mut self, advice: Advice<Answer>) {
        self.clear();
        match &advice.answer {
            Answer::Confirm(picks) if self.draft().is_some() => self.draft = picks.to_vec(),
            Answer::Confirm(picks) => self.queued = picks.iter().copied().collect(),
            Answer::Pass => {}
        }
        self.hint = Hinting::Given(advice);
    }

    /// The last request came to nothing, so the buttons work again.
    fn refused(&mut self, refusal: Option<Refusal<Reason>>) {
        self.known.retain(|_, options| options.is_some());
        self.sent = false;
        self.clear();
        self.refusal = refusal;
    }

    fn is_asked(&self) -> bool {
        self.prompt().is_some()
    }
}

impl Choosing {
    pub(super) fn ask_for_hint(&mut self) {
        if self.hint == Hinting::Unasked && self.prompt().is_some() {
            self.hint = Hinting::Asked;
            self.outbox.push(Request::Hint);
        }
    }

    pub(super) fn allow_only(&mut self, answer: Answer) {
        self.guide = Some(answer);
    }

    fn is_off_the_lesson(&self, pick: Pick) -> bool {
        self.guide
            .as_ref()
            .is_some_and(|guide| !matches!(guide, Answer::Confirm(picks) if picks.contains(&pick)))
    }

    pub(super) fn may_pass(&self) -> bool {
        self.prompt().is_some_and(|prompt| prompt.may_pass)
            && self.guide.as_ref().is_none_or(|guide| *guide == Answer::Pass)
    }

    /// The prompt, while it can be answered.
    pub(super) fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref().filter(|_| !self.sent)
    }

    /// The prompt, if it is answered from the hand and the seats alone, with nothing laid out.
    pub(super) fn table_prompt(&self) -> Option<&Prompt> {
        self.prompt().filter(|prompt| !lays_out(prompt))
    }

    /// The things of which a prompt has laid out some to be picked, in the order shown.
    pub(super) fn laid_out(&self) -> Vec<Pick> {
        let options =
            self.first_options().filter(|_| self.table_prompt().is_none() && self.draft().is_none());
        options.into_iter().flat_map(|options| &options.choices).map(|choice| choice.pick).collect()
    }

    /// What a card may be named or passed off as, while the answer waits for that.
    pub(super) fn kinds_to_claim(&self) -> Vec<CardKind> {
        let choices = self.after(self.picks.len()).into_iter().flat_map(|options| &options.choices);
        choices
            .filter_map(|choice| if let Pick::Kind(kind) = choice.pick { Some(kind) } else { None })
            .collect()
    }

    /// Whether this is picked, and the prompt could not be answered without it.
    pub(super) fn is_the_only_way(&self, pick: Pick) -> bool {
        self.picks() == [pick]
            && self.first_options().is_some_and(|it| it.choices.len() == 1 && it.unfinished.is_some())
    }

    /// Whether the player has picked anything, beyond what was put forward for them.
    pub(super) fn has_picked(&self) -> bool {
        !self.picks().is_empty() && !self.put_forward
    }

    /// The seats picked so far, in order.
    pub(super) fn targets(&self) -> Vec<Seat> {
        let seat_of = |pick: &Pick| if let Pick::Target(seat) = *pick { Some(seat) } else { None };
        self.picks().iter().filter_map(seat_of).collect()
    }

    pub(super) fn picks(&self) -> &[Pick] {
        if self.sent { &[] } else { &self.picks }
    }

    fn after(&self, picked: usize) -> Option<&Options> {
        self.prompt().and(self.known.get(&self.picks[..picked])?.as_ref())
    }

    /// The options now, or the latest that are known.
    pub(super) fn options(&self) -> Option<&Options> {
        (0..=self.picks.len()).rev().find_map(|picked| self.after(picked))
    }

    /// The options before anything is picked.
    pub(super) fn first_options(&self) -> Option<&Options> {
        self.after(0)
    }

    /// Whether this has been picked and can be picked once more, as for a further point of damage.
    pub(super) fn repeats(&self, pick: Pick) -> bool {
        self.picks().contains(&pick) && self.fit(pick) == Ok(self.picks.len())
    }

    /// How many picks stay if `pick` is made now, as it may take the place of later ones; or why it cannot be made.
    fn fit(&self, pick: Pick) -> Result<usize, Option<Reason>> {
        // A card is for the skill that has been picked, and does not take its place.
        let least = usize::from(matches!((self.picks.first(), pick), (Some(Pick::Skill(_)), Pick::Card(_))));
        let mut why = None;
        for kept in (least..=self.picks.len()).rev() {
            match self.after(kept).and_then(|options| options.choice(pick)).map(|choice| choice.barred) {
                Some(None) if self.is_off_the_lesson(pick) => return Err(Some(Reason::NotOffered)),
                Some(None) => return Ok(kept),
                // Only a full count gives way. Any other reason is about this pick itself.
                Some(Some(reason)) if reason != Reason::TooMany && matches!(pick, Pick::Target(_)) => {
                    return Err(Some(reason));
                }
                Some(reason) => why = why.or(reason),
                None => {}
            }
        }
        Err(why)
    }

    pub(super) fn standing(&self, pick: Pick) -> Standing {
        match self.fit(pick) {
            _ if self.picks().contains(&pick) => Standing::Picked,
            Ok(_) => Standing::Open,
            Err(why) => why.map_or(Standing::Idle, Standing::Barred),
        }
    }

    /// Makes a pick, or undoes it. Picks after it are kept where they still fit.
    pub(super) fn toggle(&mut self, pick: Pick) {
        let undoing = self.picks().iter().position(|&each| each == pick).filter(|_| !self.repeats(pick));
        let Some(kept) = undoing.or(self.fit(pick).ok()) else { return };
        self.put_forward = false;
        let mut later: VecDeque<Pick> = self.picks.split_off(kept).into();
        if undoing.is_none() {
            self.picks.push(pick);
            let replaced = later.front().copied();
            later.retain(|&each| match (each, pick) {
                (Pick::Card(_), Pick::Card(_)) => !self.is_card_prompt() && Some(each) != replaced,
                pair => matches!(pair, (Pick::Target(_), Pick::Card(_))),
            });
        } else if !matches!(later.pop_front(), Some(Pick::Card(_) | Pick::Target(_) | Pick::General(_)))
            || kept == 0 && self.is_card_prompt()
        {
            later.clear();
        }
        later.retain(|&each| each != pick);
        (self.queued, self.undone, self.then_confirm, self.refusal) = (later, undoing.is_some(), false, None);
        self.settle();
    }

    fn is_card_prompt(&self) -> bool {
        self.prompt().is_some_and(|prompt| {
            matches!(
                prompt.question,
                Question::Play | Question::Conjure | Question::Card { .. } | Question::Counter { .. }
            )
        })
    }

    /// Makes these picks, unless they are made already, and confirms if the answer is then whole.
    pub(super) fn commit(&mut self, picks: &[Pick]) {
        let Some((&first, rest)) = picks.split_first() else { return };
        match self.standing(first) {
            Standing::Open => self.toggle(first),
            Standing::Picked => {}
            Standing::Idle | Standing::Barred(_) => return,
        }
        self.queued.extend(rest);
        (self.then_confirm, self.undone) = (true, false);
        self.settle();
    }

    pub(super) fn can_confirm(&self) -> bool {
        if self.draft().is_some() {
            return true;
        }
        if self
            .guide
            .as_ref()
            .is_some_and(|guide| !matches!(guide, Answer::Confirm(picks) if picks.len() == self.picks.len()))
        {
            return false;
        }
        let foreseen = || {
            self.after(self.picks.len().checked_sub(1)?)?
                .choice(*self.picks.last()?)
                .map(|choice| choice.completes)
        };
        self.after(self.picks.len())
            .map(|options| options.unfinished.is_none())
            .or_else(foreseen)
            .unwrap_or(false)
    }

    pub(super) fn confirm(&mut self) {
        if self.can_confirm() {
            self.answer(Answer::of(&self.draft().unwrap_or_else(|| self.picks.clone())));
        }
    }

    pub(super) fn clear(&mut self) {
        self.picks.clear();
        self.queued.clear();
        (self.then_confirm, self.undone, self.put_forward) = (false, true, false);
    }

    /// Makes these picks in place of all that have been made.
    pub(super) fn pick_afresh(&mut self, picks: impl IntoIterator<Item = Pick>) {
        self.clear();
        self.queued.extend(picks);
        self.settle();
    }

    /// The generals picked so far, in order.
    pub(super) fn generals(&self) -> Vec<GeneralId> {
        let general_of = |pick: &Pick| if let Pick::General(general) = *pick { Some(general) } else { None };
        self.picks().iter().filter_map(general_of).collect()
    }

    /// Whether a lesson, if there is one, lets the player answer with just these.
    pub(super) fn may_answer(&self, picks: &[Pick]) -> bool {
        self.guide.as_ref().is_none_or(|guide| {
            matches!(guide, Answer::Confirm(wanted) if wanted.len() == picks.len() && picks.iter().all(|it| wanted.contains(it)))
        })
    }

    pub(super) fn pass(&mut self) {
        if self.may_pass() {
            self.answer(Answer::Pass);
        }
    }

    pub(super) fn is_guided(&self) -> bool {
        self.guide.is_some()
    }

    /// Passes this Nullify window, and the others of the same trick.
    pub(super) fn waive(&mut self) {
        if let Some(&Prompt { question: Question::Counter { serial, .. }, .. }) = self.prompt() {
            self.waived = Some(serial);
            self.pass();
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        // A lesson goes on by its own answer, whatever the order in which that was picked.
        let answer = self.guide.clone().unwrap_or(answer);
        if let Some(prompt) = self.prompt().map(|prompt| prompt.id).filter(|_| !self.is_read_only) {
            self.outbox.push(Request::Answer { prompt, answer });
            self.sent = true;
        }
    }

    /// Goes as far as the known options allow, and asks for those that are missing.
    fn settle(&mut self) {
        while let Some(prompt) = self.prompt().map(|prompt| prompt.id) {
            let Some(options) = self.after(self.picks.len()) else {
                if self.known.insert(self.picks.clone(), None).is_none() {
                    self.outbox.push(Request::Options { prompt, picked: self.picks.clone() });
                }
                return;
            };
            let open: Vec<Pick> = options.open().collect();
            let needs_more = options.unfinished.is_some();
            match (self.queued.pop_front(), &open[..]) {
                (Some(pick), _) if open.contains(&pick) => self.picks.push(pick),
                (Some(pick), _) => self.then_confirm &= self.picks.contains(&pick),
                (None, &[sole @ Pick::Target(_)]) if needs_more && !self.undone => self.picks.push(sole),
                (None, &[sole @ Pick::Card(_)])
                    if needs_more && !self.undone && self.may_pick_for_player() =>
                {
                    self.put_forward |= self.picks.is_empty();
                    self.picks.push(sole);
                }
                (None, &[sole @ Pick::Kind(_)]) => {
                    self.put_forward |= self.picks.is_empty();
                    self.picks.push(sole);
                }
                (None, _) if std::mem::take(&mut self.then_confirm) => return self.confirm(),
                (None, _) => return,
            }
        }
    }

    /// Not where they have yet to choose what to do at all, nor in a lesson, which teaches the click.
    fn may_pick_for_player(&self) -> bool {
        let is_free =
            self.picks.is_empty() && self.prompt().is_some_and(|prompt| prompt.question == Question::Play);
        // Somebody who is clicking one card after another would take back the last.
        let has_begun = self.picks.iter().any(|pick| matches!(pick, Pick::Card(_)));
        !is_free && !has_begun && !self.is_guided() && self.draft().is_none()
    }

    /// What is done for the player as a prompt arrives.
    fn greet(&mut self, board: &Board, nullifies_own_tricks: bool) {
        let Some(prompt) = self.prompt() else { return };
        if let Question::Counter { depth, serial, sole_target, .. } = prompt.question {
            let own = depth == 0
                && sole_target
                && prompt.from.is_some_and(|from| {
                    from == board.acting() || board.i_command() && board.view.are_allies(from, board.acting())
                });
            if self.waived == Some(serial) || own && !nullifies_own_tricks {
                self.pass();
            }
        } else if let (Question::Take | Question::Choose, &[only]) = (prompt.question, &self.laid_out()[..]) {
            self.picks.extend((self.standing(only) == Standing::Open).then_some(only));
        } else if matches!(prompt.question, Question::Card { .. }) {
            // Something that costs nothing to try, such as Eight Trigrams, is put forward, unless it reveals a general.
            let is_free = |pick: &Pick| matches!(*pick, Pick::Skill(skill) if board.sleeper(skill).is_none() && board.content.skill(skill).purpose.gist() == (Whom::User, Change::Helped, Way::Surely));
            self.picks.extend(self.options().and_then(|options| {
                options.open().filter(|&pick| !self.is_off_the_lesson(pick)).find(is_free)
            }));
        }
        self.put_forward = !self.picks.is_empty();
    }
}

/// Whether this prompt is answered from things that are laid out for it, in a tray or a dialog.
fn lays_out(prompt: &Prompt) -> bool {
    use Question::*;
    !prompt.shown.is_empty()
        || matches!(
            prompt.question,
            General
                | Take
                | Choose
                | ChooseSome { .. }
                | Swap
                | Option
                | Kingdom
                | Avatar
                | Suit
                | Arrange { .. }
                | Share
                | Pair
                | Reveal
                | Draft { .. }
                | LineUp
        )
}

/// Whether the surroundings, the answer or what the pointer is on have changed.
pub(super) fn on_choice(restaged: Res<Restaged>, choosing: Res<Choosing>, hovered: Res<Hovered>) -> bool {
    on_board(restaged) || choosing.is_changed() || hovered.is_changed()
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, correspond.in_set(Step::React).in_set(AT_TABLE));
}

fn correspond(
    mut choosing: ResMut<Choosing>,
    mut link: ResMut<Link>,
    board: Res<Board>,
    settings: Res<Settings>,
    (tuition, puzzling): (Option<ResMut<Tuition>>, Option<Res<Puzzling>>),
) {
    if !choosing.is_changed() {
        return;
    }
    if std::mem::take(&mut choosing.fresh) {
        (choosing.me, choosing.is_read_only) = (Some(board.acting()), link.is_replay());
        tuition.into_iter().for_each(|mut tuition| tuition.lead(&mut choosing, &board));
        if choosing.hint == Hinting::Unasked {
            choosing.greet(&board, settings.nullify_own_tricks || puzzling.is_some());
        }
    }
    choosing.settle();
    choosing.outbox.drain(..).for_each(|request| link.send(request));
}

mod bulk;
#[cfg(test)]
mod tests;
