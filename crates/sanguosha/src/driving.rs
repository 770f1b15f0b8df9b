//! Sanguosha as a [`Game`].

use std::borrow::Cow;

use taoyuan_game::{Events, Game, PromptId, Refusal, Seat, SeatSet, Seed, Status, Viewer, Wait, WaitKind};

use crate::flow::{Asker, Sanguosha};
use crate::sight::Sight;
use crate::state::Told;
use crate::terms::{Answer, Event, Options, Pick, Prompt, Question, Reason};
use crate::view::View;

impl Sanguosha {
    #[inline(always)]
    fn asker_at(&self, seat: Seat, prompt: PromptId) -> Result<Asker<'_>, Refusal<Reason>> {
        if self.is_stopped() {
            return Err(Refusal::Over);
        }
        let asker = self.asker(seat).ok_or(Refusal::NotAsked)?;
        if prompt == self.prompt_id { Ok(asker) } else { Err(Refusal::Stale) }
    }

    #[inline(always)]
    pub(crate) fn resolve(&mut self, events: &mut Events<Event>) {
        if events.feeds_views() { self.resolve_for_views(events) } else { self.run_into(events) }
    }

    #[inline(always)]
    fn run_into(&mut self, events: &mut Events<Event>) {
        self.told.clear();
        std::mem::swap(&mut self.events, &mut events.list);
        self.skips_forced = events.skips_forced() && !self.has_mods();
        self.run();
        self.skips_forced = false;
        self.mind_luck();
        std::mem::swap(&mut self.events, &mut events.list);
    }

    #[inline(never)]
    fn resolve_for_views(&mut self, events: &mut Events<Event>) {
        let before: Vec<Told> = self.everyone().iter().map(|seat| self.told(seat)).collect();
        self.run_into(events);
        if self.has_secret_question() {
            self.told = before;
            return;
        }
        for (seat, before) in self.everyone().iter().zip(before) {
            before.report_changes(self, seat, &mut events.list);
        }
    }
}

impl Game for Sanguosha {
    type Event = Event;
    type View = View;
    type Sight<'a> = Sight<'a>;
    type Prompt = Prompt;
    type Pick = Pick;
    type Options = Options;
    type Answer = Answer;
    type Reason = Reason;

    #[inline]
    fn seats(&self) -> SeatSet {
        self.everyone()
    }

    #[inline]
    fn status(&self) -> Status {
        match (self.fault, self.outcome) {
            (Some(why), _) => Status::Failed(why),
            (None, Some(_)) => Status::Over,
            (None, None) => Status::Running,
        }
    }

    #[inline]
    fn wait(&self) -> Option<Wait> {
        let open = self.open.as_ref()?;
        let kind = match open.ask.question {
            _ if open.ask.secret => WaitKind::Secret,
            Question::Lull => WaitKind::Lull,
            _ if self.round == 0 => WaitKind::Setup,
            Question::Play => WaitKind::Move,
            Question::Counter { .. } => WaitKind::Interrupt,
            Question::Card { .. } if open.ask.cause.is_none() => WaitKind::Rescue,
            Question::General
            | Question::Card { .. }
            | Question::Invoke
            | Question::Select { .. }
            | Question::Take
            | Question::Choose
            | Question::Suit
            | Question::Arrange { .. }
            | Question::Conjure
            | Question::Share
            | Question::Retrial { .. }
            | Question::Pindian
            | Question::ChooseSome { .. }
            | Question::Swap
            | Question::Option
            | Question::Kingdom
            | Question::Avatar
            | Question::Challenge { .. }
            | Question::Show
            | Question::Pair
            | Question::Reveal
            | Question::Draft { .. }
            | Question::LineUp
            | Question::NextToAct
            | Question::Redraw => WaitKind::Reply,
        };
        Some(Wait { prompt: self.prompt_id, seats: open.asked, kind })
    }

    #[inline]
    fn unanswered(&self) -> SeatSet {
        self.open.as_ref().map_or(SeatSet::EMPTY, |open| open.unanswered)
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        Some(self.asker(seat)?.prompt())
    }

    fn options(&self, seat: Seat, prompt: PromptId, picked: &[Pick]) -> Result<Options, Refusal<Reason>> {
        self.asker_at(seat, prompt)?.options(picked).map_err(Refusal::Illegal)
    }

    fn open_picks(options: &Options) -> impl Iterator<Item = Pick> {
        options.open()
    }

    fn forced_answer(&self, seat: Seat) -> Option<Answer> {
        self.asker(seat)?.must_pass().then_some(Answer::Pass)
    }

    #[inline]
    fn skip_forced(&mut self) -> usize {
        if self.unanswered().iter().nth(1).is_some() { self.pass_for_the_idle() } else { 0 }
    }

    fn declining(&self) -> Option<Answer> {
        self.has_secret_question().then_some(Answer::Pass)
    }

    fn answer(
        &mut self,
        seat: Seat,
        prompt: PromptId,
        answer: &Answer,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal<Reason>> {
        let asker = self.asker_at(seat, prompt)?;
        match answer {
            Answer::Pass => Reason::MustAnswer.unless(asker.may_pass()).map_err(Refusal::Illegal)?,
            Answer::Confirm(picks) => {
                let reply = (seat, asker.accept(picks).map_err(Refusal::Illegal)?);
                // In seat order, so that the state does not depend on who answered first.
                match self.replies.iter().position(|&(later, _)| later > seat) {
                    Some(at) => self.replies.insert(at, reply),
                    None => self.replies.push(reply),
                }
            }
        }
        if let Some(open) = &mut self.open {
            open.unanswered = open.unanswered.without(seat);
            if open.unanswered.is_empty() {
                self.open = None;
                self.resolve(events);
            }
        }
        Ok(())
    }

    #[inline]
    fn share(event: &Event, viewer: Viewer) -> Option<Cow<'_, Event>> {
        event.share(viewer)
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn apply(view: &mut View, event: &Event) {
        view.apply(event);
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight<'_> {
        Sight::new(self, seat)
    }

    fn redeal(&self, seat: Seat, seed: Seed) -> Self {
        self.redealt(seat, seed)
    }

    fn dump(&self) -> String {
        crate::dump::Dump(self).to_string()
    }
}
