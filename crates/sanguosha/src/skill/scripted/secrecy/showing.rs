//! Verbs that go by a veiled card's face, and so let everyone see it before anybody is next asked anything.

use taoyuan_game::{Seat, SeatSet};

use super::described::Described;
use super::{Readers, Veiled};
use crate::flow::{Claim, Next, Played, Response, Using};
use crate::skill::scripted::arguments::Argument;
use crate::skill::{Cx, Flow, Handling, OnMove, Query, When};
use crate::state::{Card, placed};
use crate::terms::{CardKind, Category, EffectId, MoveReason, Placing, Seats, SkillId, Suit, Why, Zone};

fn is_public(q: &Query, card: Card) -> bool {
    Readers::everyone(q.game).have_seen(card)
}

/// A hidden hand card is shown, and any other hidden card is revealed.
fn turn_up(cx: &mut Cx, card: Card) -> Flow {
    if cx.read(|q| is_public(q, card))? {
        return Ok(());
    }
    match cx.read(|q| if let Zone::Hand(holder) = q.zone_of(card) { Some(holder) } else { None })? {
        Some(holder) => cx.show(holder, &[card], SeatSet::ALL),
        None => cx.reveal(&[card]),
    }
}

impl Veiled {
    /// For a caller who reads the face and then at once moves the card in sight of everyone. Where a skill could
    /// come between the two, it is turned up first. Gives `None` if even that was forestalled.
    fn about_to_be_seen(self, cx: &mut Cx) -> Flow<Option<Card>> {
        let card = self.0;
        let can_be_forestalled = |q: &Query| {
            let listens = |seat| q.listening(seat, OnMove::Before.timing()).next().is_some();
            q.game.everyone().iter().any(|seat| q.has_hidden_general(seat) || listens(seat))
        };
        if cx.read(|q| is_public(q, card) || !can_be_forestalled(q))? {
            return Ok(Some(card));
        }
        turn_up(cx, card)?;
        cx.read(|q| is_public(q, card).then_some(card))
    }

    pub(crate) fn take_openly(self, cx: &mut Cx, seat: Seat) -> Flow<Option<Suit>> {
        // The dead take nothing, so nobody would see it.
        if !cx.read(|q| q.lives(seat) || is_public(q, self.0))? {
            return Ok(None);
        }
        self.about_to_be_seen(cx)?.map(|card| cx.take_openly(seat, card)).transpose()
    }

    pub(crate) fn place_on(self, cx: &mut Cx, seat: Seat) -> Flow {
        if cx.living(seat)?.is_none() {
            return Ok(());
        }
        let Some(card) = self.about_to_be_seen(cx)? else { return Ok(()) };
        let in_use = cx.card_in_use().ok().filter(|it| it.cards[..] == [card]);
        let trick = cx.read(|q| {
            let trick = q.delayed_trick(card).or(in_use).unwrap_or_else(|| Played::itself(q.game, card));
            (trick.category == Category::DelayedTrick).then_some(trick.kind.index())
        })?;
        let trick = trick.map(CardKind::at);
        let has_a_place = cx.read(|q| match trick {
            Some(kind) => q.game.player(seat).judgement.iter().all(|&(_, held)| held != kind),
            None => q.category_of(q.game.printed(card)).slot().is_some(),
        })?;
        if !has_a_place {
            // Its staying where it is would tell what it is not.
            turn_up(cx, card)?;
        }
        let Some(kind) = trick else { return cx.place_on(seat, card) };
        let owner = cx.owner();
        cx.call(|game| {
            let moves = game.moves(&[card], Zone::Judgement(seat), MoveReason::Place, Some(owner));
            game.carry(placed(Placing::As(kind), moves))
        })
    }

    pub(crate) fn replace_judgement(self, cx: &mut Cx) -> Flow {
        cx.replace_judgement(self.0)
    }

    pub(crate) fn exchange_judgement(self, cx: &mut Cx) -> Flow {
        cx.exchange_judgement(self.0)
    }
}

pub(crate) struct VeiledClaim(Claim);

impl VeiledClaim {
    pub(crate) fn read(claim: Argument) -> Result<Self, Why> {
        let (Veiled(card), kind) = (claim.field("card").card()?, claim.field("name").kind()?);
        Ok(Self(Claim { card, kind, targets: claim.field("targets").seats()? }))
    }

    pub(crate) fn invite_challenges(&self, cx: &mut Cx, doubters: &[Seat]) -> Flow<Vec<Seat>> {
        cx.invite_challenges(&self.0, doubters)
    }

    /// Gives what it would count as and whether it was true, unless the card could not be turned up.
    pub(crate) fn expose(&self, cx: &mut Cx) -> Flow<Option<(Played, bool)>> {
        Veiled(self.0.card).about_to_be_seen(cx)?.map(|_| cx.expose(&self.0)).transpose()
    }

    pub(crate) fn void(&self, cx: &mut Cx) -> Flow {
        cx.void(&self.0)
    }
}

/// What can keep the user from using the card.
#[derive(Clone, Copy)]
pub(crate) enum Heeding {
    /// API 1 lets `use_card` pass over `Forbids`.
    Bans,
    All,
}

/// How a script has a card used.
pub(crate) struct Order {
    pub(crate) user: Seat,
    pub(crate) targets: Seats,
    /// Whom the targets are told to attack.
    pub(crate) victim: Option<Seat>,
    pub(crate) heeding: Heeding,
    pub(crate) unstoppable: bool,
    pub(crate) counts: bool,
    /// The skill that converts the card, if it is not used as itself.
    pub(crate) skill: Option<SkillId>,
}

impl Order {
    /// None if the card cannot be used at all.
    fn open_targets(&self, q: &Query, card: &Played) -> Seats {
        let (user, q) = (self.user, q.on_behalf_of(self.user));
        let allowed = match self.heeding {
            Heeding::Bans => q.may_handle(user, Handling::Used, card),
            Heeding::All => q.may_use(user, card),
        };
        let may_attack =
            |target, victim| q.may_target(target, victim, &q.virtual_card(EffectId::SLASH)).is_ok();
        let is_open = |&target: &Seat| {
            q.may_aim(user, target, card).is_ok() && self.victim.is_none_or(|it| may_attack(target, it))
        };
        self.targets.iter().copied().filter(|_| q.lives(user) && allowed.is_ok()).filter(is_open).collect()
    }
}

impl Described {
    pub(crate) fn kind(&self) -> CardKind {
        self.kind
    }

    /// Gives the card as it was used, if it was.
    pub(crate) fn have_used(&self, cx: &mut Cx, order: &Order) -> Flow<Option<Played>> {
        let cards = &self.cards.0;
        let is_usable =
            |q: &Query, cards: &[Card]| !order.open_targets(q, &self.made_of(q.game, cards)).is_empty();
        let is_hidden = |q: &Query| cards.iter().any(|&card| !is_public(q, card));
        // Such a refusal would tell what the cards are.
        if cx.read(|q| is_hidden(q) && is_usable(q, &[]) && !is_usable(q, cards))? {
            cards.iter().try_for_each(|&card| turn_up(cx, card))?;
            return Ok(None);
        }
        let response: Option<Response> = cx.call(|game| {
            let (q, mut card) = (game.query(order.user), self.made_of(game, cards));
            let targets = order.open_targets(&q, &card);
            if targets.is_empty() {
                return Next::Continue;
            }
            if cards.len() > 1 || cards.iter().any(|&each| q.face(each).kind != card.kind) {
                card.via = card.via.or(order.skill);
            }
            if order.counts {
                game.count_use(card.effect);
            }
            let mut using = Using::new(game, order.user, card, &targets);
            using.set_terms(order.victim, order.counts);
            if order.unstoppable { using.unstoppable() } else { using }.into()
        })?;
        Ok(response.map(|response| response.card))
    }
}
