//! Verbs that put a question to a player.

use taoyuan_table::{Seat, SeatSet};

use super::{Awaiting, Cx, Flow, Halt};
use crate::asking::{Ask, Draft, Rule, Selection};
use crate::flow::{Need, Next, Request, Response};
use crate::state::{Card, Cards, Sanguosha, Zones};
use crate::{Cause, Event, Hint, Purpose, Question, Suit};

const UNANSWERED: Halt = Halt::Broken("a prompt that must be answered was not");

impl Cx<'_> {
    /// A prompt from this routine, with its skill's or card's hint.
    fn asking(&self, question: Question, rule: Rule) -> Ask {
        let content = &self.game.content;
        let hint = match self.cause {
            Cause::Skill(skill) => content.skill(skill).hint,
            Cause::Card(kind) => content.kind(kind).purpose.into(),
        };
        Ask { cause: Some(self.cause), from: Some(self.owner), hint, ..Ask::new(question, rule) }
    }

    /// Gives `None` for a pass, and for a seat that is dead or could not answer.
    fn ask(&mut self, seat: Seat, ask: Ask) -> Flow<Option<Draft>> {
        self.wait(Awaiting::Reply(seat), |game| {
            if game.lives(seat) && game.is_answerable(seat, &ask) {
                Next::Ask(SeatSet::only(seat), ask)
            } else {
                Next::Continue
            }
        })
    }

    fn offering(&mut self, ask: Ask) -> Flow<Option<Draft>> {
        let picked = self.ask(self.owner, ask.optional())?;
        if let Some(picked) = &picked {
            self.announce(&picked.targets)?;
        }
        Ok(picked)
    }

    /// Asks the owner for the skill's cost and targets, and announces the skill if they are given.
    /// `about` is the other character concerned.
    pub(crate) fn offer(&mut self, selection: Selection, about: Option<Seat>) -> Flow<Option<Draft>> {
        self.offering(Ask { to: about, ..self.asking(selection.question(), Rule::Select(selection)) })
    }

    /// Offers the owner to replace the card of the judgement under way with one from `zones`.
    pub(crate) fn offer_retrial(&mut self, zones: Zones) -> Flow<Option<Card>> {
        let judgement = self.judgement()?;
        let question =
            Question::Retrial { judged_for: judgement.cause, card: judgement.face, test: judgement.test };
        let ask = self.asking(question, Rule::Select(Selection::cards(1..=1, zones)));
        Ok(self
            .offering(Ask { to: Some(judgement.seat), ..ask })?
            .and_then(|picked| picked.cards.first().copied()))
    }

    /// Lets `seat` discard exactly `count` cards to avoid something, and says whether they did.
    pub(crate) fn may_discard(&mut self, seat: Seat, count: usize, zones: Zones) -> Flow<bool> {
        let selection = Selection::cards(count..=count, zones);
        let ask = self.asking(selection.question(), Rule::Select(selection)).optional();
        let hint = Hint { purpose: Purpose::Toll, costs_cards: true };
        let Some(picked) = self.ask(seat, Ask { hint, ..ask })? else { return Ok(false) };
        self.discard(seat, &picked.cards)?;
        Ok(true)
    }

    /// Has the owner pick one of `holder`'s cards, blind if it is in the hand.
    pub(crate) fn pick_from(&mut self, holder: Seat, zones: Zones) -> Flow<Option<Card>> {
        let ask = Ask { to: Some(holder), ..self.asking(Question::Take, Rule::Take { holder, zones }) };
        match self.ask(self.owner, ask)? {
            Some(picked) if picked.hidden => self.random_hand_card(holder),
            picked => Ok(picked.and_then(|picked| picked.cards.first().copied())),
        }
    }

    /// Has `seat` pick one of some cards that it can see.
    pub(crate) fn choose_card(&mut self, seat: Seat, among: Cards) -> Flow<Option<Card>> {
        let picked = self.ask(seat, self.asking(Question::Choose, Rule::Choose(among)))?;
        Ok(picked.and_then(|picked| picked.cards.first().copied()))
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
        let picked =
            self.ask(self.owner, self.asking(Question::Arrange, Rule::Arrange(cards)))?.ok_or(UNANSWERED)?;
        let (top, bottom) = picked.cards.split_at(picked.on_top.map_or(picked.cards.len(), usize::from));
        Ok((top.into(), bottom.into()))
    }

    /// Has the owner name a receiver for each card.
    pub(crate) fn ask_shares(&mut self, cards: Cards) -> Flow<Vec<(Card, Seat)>> {
        let ask = Ask { hint: Purpose::Give.into(), ..self.asking(Question::Share, Rule::Share(cards)) };
        let picked = self.ask(self.owner, ask)?.ok_or(UNANSWERED)?;
        Ok(picked.cards.into_iter().zip(picked.targets).collect())
    }

    /// Asks `seat` to use or play a card, and gives it if they did.
    pub(crate) fn request(&mut self, seat: Seat, need: Need) -> Flow<Option<Response>> {
        let (cause, from) = (self.cause, self.owner);
        self.call(|game: &mut Sanguosha| Request::of(game, seat, need, Some(cause), Some(from)).into())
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
    pub(crate) fn call_for(
        &mut self,
        effect: crate::content::EffectId,
        helpers: SeatSet,
    ) -> Flow<Option<crate::flow::Played>> {
        let first = self.now(|game| game.turn.unwrap_or(Seat::FIRST))?;
        for helper in helpers.starting_at(first) {
            if let Some(response) = self.request(helper, Need::supply(effect, self.owner))? {
                return Ok(Some(response.card));
            }
        }
        Ok(None)
    }
}
