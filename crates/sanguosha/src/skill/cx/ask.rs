//! Verbs that put a question to a player.

use taoyuan_game::{Seat, SeatSet};

use super::{Awaiting, Cx, Flow, Halt};
use crate::flow::{Among, Ask, Demand, Draft, Need, Next, Played, Response, Rule, Sanguosha, Selection};
use crate::skill::Handling;
use crate::state::{Card, Cards, Zones};
use crate::terms::{Cause, Change, EffectId, Event, Noun, Purpose, Question, Suit, Topic, Way, Whom};

const UNANSWERED: Halt = Halt::Broken("a prompt that must be answered was not");

impl Cx<'_> {
    /// A prompt from this routine, with its skill's or card's purpose.
    pub(crate) fn asking(&self, question: Question, rule: Rule) -> Ask {
        let content = &self.game.content;
        let purpose = match self.cause {
            Cause::Skill(skill) => content.skill(skill).purpose,
            Cause::Card(kind) => content.kind(kind).purpose,
        };
        Ask { cause: Some(self.cause), from: Some(self.owner), purpose, ..Ask::new(question, rule) }
    }

    /// Gives `None` for a pass, for a seat that could not answer, and for the dead, unless it is
    /// their own skill that fires at their death.
    pub(crate) fn ask(&mut self, seat: Seat, ask: Ask) -> Flow<Option<Draft>> {
        let (owner, subject, skill) = (self.owner, self.subject, self.cause.skill());
        self.wait(Awaiting::Reply(seat), |game| {
            let present = game.lives(seat) || seat == owner && game.is_death_of(subject, seat);
            let secret = skill.is_some_and(|skill| game.player(owner).skills.dormant_slot(skill).is_some());
            let ask = Ask { secret: secret && seat == owner && ask.may_pass, ..ask };
            if present && (ask.hangs_on_secrets(game, seat) || game.is_answerable(seat, &ask)) {
                Next::ask(SeatSet::only(seat), ask)
            } else {
                Next::Continue
            }
        })
    }

    pub(super) fn offering(&mut self, ask: Ask) -> Flow<Option<Draft>> {
        let picked = self.ask(self.owner, ask.optional())?;
        if let Some(picked) = &picked {
            self.announce(&picked.targets)?;
        }
        Ok(picked)
    }

    /// Asks the owner for the skill's cost and targets, and announces the skill if they are given.
    /// `about` is the other character concerned.
    pub(crate) fn offer(&mut self, selection: Selection, about: Option<Seat>) -> Flow<Option<Draft>> {
        self.offering(Ask { to: about, ..self.selecting(selection) })
    }

    /// As [`offer`](Self::offer), with nothing to pick.
    pub(crate) fn offer_plainly(&mut self) -> Flow<bool> {
        Ok(self.offering(self.asking(Question::Invoke, Rule::Confirm))?.is_some())
    }

    pub(super) fn selecting(&self, selection: Selection) -> Ask {
        let (purpose, topic) = (selection.purpose, selection.topic);
        let ask = self.asking(selection.question(), Rule::Select(selection.into()));
        Ask { purpose: purpose.unwrap_or(ask.purpose), topic, ..ask }
    }

    /// Has `seat` pick, with no way to decline. Gives `None` if nothing can be picked.
    pub(crate) fn select(
        &mut self,
        seat: Seat,
        selection: Selection,
        about: Option<Seat>,
    ) -> Flow<Option<Draft>> {
        self.ask(seat, Ask { to: about, ..self.selecting(selection) })
    }

    /// As [`select`](Self::select), but they may decline.
    pub(crate) fn may_select(
        &mut self,
        seat: Seat,
        selection: Selection,
        about: Option<Seat>,
    ) -> Flow<Option<Draft>> {
        self.ask(seat, Ask { to: about, ..self.selecting(selection) }.optional())
    }

    /// Has `seat` pick a hand card that is to be shown. `about` is the other character concerned.
    pub(crate) fn pick_to_show(
        &mut self,
        seat: Seat,
        card: Selection,
        about: Option<Seat>,
    ) -> Flow<Option<Card>> {
        let selecting = self.selecting(card);
        let picked = self.ask(seat, Ask { question: Question::Show, to: about, ..selecting })?;
        Ok(picked.and_then(|picked| picked.cards.first().copied()))
    }

    /// Has `seat` pick a hand card and show it to everyone. Gives the suit that it has for them.
    pub(crate) fn select_to_show(&mut self, seat: Seat) -> Flow<Option<Suit>> {
        let Some(card) = self.pick_to_show(seat, Selection::cards(1..=1, Zones::HAND), None)? else {
            return Ok(None);
        };
        self.show(seat, &[card], SeatSet::ALL)?;
        self.read(|q| Some(q.face(card).suit))
    }

    /// Has `seat` pick one character, with no way to decline.
    pub(crate) fn select_target(
        &mut self,
        seat: Seat,
        selection: Selection,
        about: Option<Seat>,
    ) -> Flow<Option<Seat>> {
        Ok(self.select(seat, selection, about)?.and_then(|picked| picked.targets.first().copied()))
    }

    /// As [`offer`](Self::offer), for one character and no cards.
    pub(crate) fn offer_target(&mut self, selection: Selection, about: Option<Seat>) -> Flow<Option<Seat>> {
        Ok(self.offer(selection, about)?.and_then(|picked| picked.targets.first().copied()))
    }

    /// As [`offer`](Self::offer), and the owner discards the cards picked.
    pub(crate) fn offer_for(&mut self, cost: Selection, about: Option<Seat>) -> Flow<Option<Draft>> {
        let picked = self.offer(cost.for_being(Handling::Discarded), about)?;
        picked.iter().try_for_each(|picked| self.discard(self.owner, &picked.cards))?;
        Ok(picked)
    }

    /// Asks `seat` yes or no about a further step, which would do this. `about` is the other character concerned.
    pub(crate) fn agrees(
        &mut self,
        seat: Seat,
        topic: Topic,
        purpose: Purpose,
        about: Option<Seat>,
    ) -> Flow<bool> {
        let ask =
            Ask { to: about, topic: Some(topic), purpose, ..self.asking(Question::Invoke, Rule::Confirm) };
        Ok(self.ask(seat, ask.optional())?.is_some())
    }

    /// Has `seat` discard `count` cards of their choice, or as many as they have.
    pub(crate) fn must_discard(&mut self, seat: Seat, count: usize, zones: Zones) -> Flow {
        if count == 0 {
            return Ok(());
        }
        let mut cards = self.read(|q| q.cards(seat, zones))?;
        if cards.len() > count {
            let selection = Selection::discarding(count..=count, zones)
                .or_as_many_as_can_be()
                .purpose(Purpose::user(Change::LosesCards).costing_cards());
            cards = self.select(seat, selection, None)?.unwrap_or_default().cards;
        }
        self.discard(seat, &cards)
    }

    /// Asks `seat` yes or no. `about` is the other character concerned.
    pub(crate) fn confirm(&mut self, seat: Seat, topic: Topic, about: Option<Seat>) -> Flow<bool> {
        let purpose = if topic == Topic::Accept {
            Purpose::of(Whom::Asker, Change::Helped)
        } else {
            Purpose::user(Change::Helped)
        };
        self.agrees(seat, topic, purpose, about)
    }

    /// Asks `seat` whether to use the owner's skill for them, and announces it if so.
    pub(crate) fn offer_to(&mut self, seat: Seat) -> Flow<bool> {
        let agreed = self.confirm(seat, Topic::Accept, Some(self.owner))?;
        if let (true, Cause::Skill(skill)) = (agreed, self.cause) {
            let owner = self.owner;
            self.now(|game| game.announce(seat, skill, &[owner]))?;
        }
        Ok(agreed)
    }

    /// Has the owner choose among options that some skill declares. A lone one is taken without asking.
    pub(crate) fn choose_option<'o>(
        &mut self,
        ids: &[&'o str],
        about: Option<Seat>,
    ) -> Flow<Option<&'o str>> {
        self.choose_option_for(self.owner, ids, about)
    }

    pub(crate) fn choose_option_for<'o>(
        &mut self,
        seat: Seat,
        ids: &[&'o str],
        about: Option<Seat>,
    ) -> Flow<Option<&'o str>> {
        match ids {
            &[only] => Ok(Some(only)),
            _ => self.pick_option(seat, ids, about, |cx, ask| cx.ask(seat, ask)),
        }
    }

    /// Has `seat` choose among those of the options that can be carried out.
    pub(crate) fn choose_possible<'o>(
        &mut self,
        seat: Seat,
        options: &[(&'o str, bool)],
        about: Option<Seat>,
    ) -> Flow<Option<&'o str>> {
        let ids: Vec<&str> = options.iter().filter_map(|&(id, possible)| possible.then_some(id)).collect();
        self.choose_option_for(seat, &ids, about)
    }

    /// Lets the owner take one of some options or none, and announces the skill if they do.
    pub(crate) fn offer_options<'o>(&mut self, ids: &[&'o str]) -> Flow<Option<&'o str>> {
        self.pick_option(self.owner, ids, None, Self::offering)
    }

    fn pick_option<'o>(
        &mut self,
        seat: Seat,
        ids: &[&'o str],
        about: Option<Seat>,
        put: impl FnOnce(&mut Self, Ask) -> Flow<Option<Draft>>,
    ) -> Flow<Option<&'o str>> {
        let options: Option<Vec<_>> =
            ids.iter().map(|id| self.game.content.find_option(self.own_id(Noun::Option, id))).collect();
        let options = options.ok_or(Halt::Broken("no skill declares that option"))?;
        let ask = Ask { to: about, ..self.asking(Question::Option, Rule::Option(options.clone())) };
        let Some(option) = put(self, ask)?.and_then(|picked| picked.option) else { return Ok(None) };
        self.emit(Event::OptionChosen { seat, option })?;
        Ok(options.iter().position(|&each| each == option).map(|at| ids[at]))
    }

    /// Offers the owner to swap hand cards for as many of `cards`. Gives those of the hand, and the others.
    pub(crate) fn offer_swap(&mut self, cards: Cards) -> Flow<Option<(Cards, Cards)>> {
        let picked = self.offering(self.asking(Question::Swap, Rule::Swap(cards.clone())))?;
        Ok(picked.map(|picked| picked.cards.into_iter().partition(|card| !cards.contains(card))))
    }

    /// Offers the owner to replace the card of the judgement under way with the one that they pick.
    pub(crate) fn offer_retrial(&mut self, selection: Selection) -> Flow<Option<Card>> {
        let judgement = self.judgement()?;
        let question =
            Question::Retrial { judged_for: judgement.cause, card: judgement.face, test: judgement.test };
        let ask = Ask {
            purpose: Purpose::of(Whom::Anyone, Change::Helped).by(Way::ByJudgement).costing_cards(),
            ..self.asking(question, Rule::Select(selection.for_being(Handling::Played).into()))
        };
        Ok(self
            .offering(Ask { to: Some(judgement.seat), ..ask })?
            .and_then(|picked| picked.cards.first().copied()))
    }

    /// Has `seat` pick which of these cards of the owner's, which it can see, is to replace the judgement card.
    pub(crate) fn choose_retrial(&mut self, seat: Seat, cards: Cards) -> Flow<Option<Card>> {
        let (owner, judgement) = (self.owner, self.judgement()?);
        let question =
            Question::Retrial { judged_for: judgement.cause, card: judgement.face, test: judgement.test };
        let playable = Among::one(cards)
            .which(move |q, _, card| q.on_behalf_of(owner).may_handle_card(Handling::Played, card).is_ok())
            .or_as_many_as_can_be();
        let ask = Ask { to: Some(judgement.seat), ..self.asking(question, Rule::Among(playable.into())) };
        Ok(self.ask(seat, ask)?.and_then(|picked| picked.cards.first().copied()))
    }

    /// Lets `seat` discard exactly `count` cards to avoid something, and says whether they did.
    pub(crate) fn may_discard(&mut self, seat: Seat, count: usize, zones: Zones) -> Flow<bool> {
        self.may_pay(
            seat,
            Selection::cards(count..=count, zones).purpose(Purpose::user(Change::LosesCards).costing_cards()),
            None,
        )
    }

    /// Lets `seat` discard the cards of a selection, and says whether they did.
    pub(crate) fn may_pay(&mut self, seat: Seat, selection: Selection, about: Option<Seat>) -> Flow<bool> {
        let Some(picked) = self.may_select(seat, selection.for_being(Handling::Discarded), about)? else {
            return Ok(false);
        };
        self.discard(seat, &picked.cards)?;
        Ok(true)
    }

    /// Has `seat` pick one of some cards that it can see.
    pub(crate) fn choose_card(&mut self, seat: Seat, among: Cards) -> Flow<Option<Card>> {
        Ok(self.choose_cards(seat, Among::one(among), Purpose::user(Change::Helped), None)?.first().copied())
    }

    /// Has `seat` pick among some cards that it can see.
    pub(crate) fn choose_cards(
        &mut self,
        seat: Seat,
        among: Among,
        purpose: Purpose,
        about: Option<Seat>,
    ) -> Flow<Cards> {
        let ask = Ask { to: about, purpose, ..self.asking(among.question(), Rule::Among(among.into())) };
        Ok(self.ask(seat, ask)?.unwrap_or_default().cards)
    }

    /// Has the owner pick one or more of these cards, which they can see. A lone one is taken without asking.
    pub(crate) fn choose_any(&mut self, cards: Cards, purpose: Purpose) -> Flow<Cards> {
        match cards.len() {
            0 | 1 => Ok(cards),
            count => self.choose_cards(self.owner, Among::some(1..=count, cards), purpose, None),
        }
    }

    /// Has `seat` name a suit aloud.
    pub(crate) fn name_suit(&mut self, seat: Seat) -> Flow<Suit> {
        let picked = self.ask(seat, self.asking(Question::Suit, Rule::Suit))?;
        let suit = picked.and_then(|picked| picked.suit).ok_or(UNANSWERED)?;
        self.emit(Event::SuitNamed { seat, suit })?;
        Ok(suit)
    }

    /// Has the owner order cards of the deck. Gives those for the top and those for the bottom, each from the top down.
    pub(crate) fn ask_arrangement(&mut self, cards: Cards) -> Flow<(Cards, Cards)> {
        self.ask_order(cards, None)
    }

    /// The same, where so many must go on top unless that is `None`. The dead leave them as they are.
    pub(crate) fn ask_order(&mut self, cards: Cards, on_top: Option<usize>) -> Flow<(Cards, Cards)> {
        let on_top = on_top.map(|count| u8::try_from(count.min(cards.len())).unwrap_or(u8::MAX));
        if on_top.is_some_and(|count| cards.len() <= count.min(1).into()) {
            return Ok((cards, Cards::new()));
        }
        let ask = self.asking(Question::Arrange { on_top }, Rule::Arrange(cards.clone(), on_top));
        let Some(picked) = self.ask(self.owner, ask)? else { return Ok((cards, Cards::new())) };
        let (top, bottom) = picked.cards.split_at(picked.on_top.map_or(picked.cards.len(), usize::from));
        Ok((top.into(), bottom.into()))
    }

    /// Has the owner name a receiver for each card.
    pub(crate) fn ask_shares(&mut self, cards: Cards) -> Flow<Vec<(Card, Seat)>> {
        let ask = Ask {
            purpose: Purpose::target(Change::Draws),
            ..self.asking(Question::Share, Rule::Share(cards))
        };
        let picked = self.ask(self.owner, ask)?.ok_or(UNANSWERED)?;
        Ok(picked.cards.into_iter().zip(picked.targets).collect())
    }

    /// Asks `seat` to use or play a card, and gives it if they did.
    pub(crate) fn request(&mut self, seat: Seat, need: Need) -> Flow<Option<Response>> {
        let (cause, from) = (self.cause, self.owner);
        self.call(|game: &mut Sanguosha| Demand::of(game, seat, need, Some(cause), Some(from)))
    }

    /// Asks `seat` for `count` cards one after the other, and says whether all came.
    pub(crate) fn request_all(&mut self, seat: Seat, need: Need, count: u8) -> Flow<bool> {
        for more in (0..count).rev() {
            if self.request(seat, Need { more, ..need })?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Asks each of `helpers` in action order to play a card for the owner, until one does.
    pub(crate) fn call_for(&mut self, effect: EffectId, helpers: SeatSet) -> Flow<Option<Played>> {
        for helper in self.in_action_order(|_| helpers)? {
            if let Some(response) = self.request(helper, Need::supply(effect, self.owner))? {
                return Ok(Some(response.card));
            }
        }
        if let Cause::Skill(skill) = self.cause {
            self.emit(Event::Unsupplied { seat: self.owner, skill })?;
        }
        Ok(None)
    }
}
