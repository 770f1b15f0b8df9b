//! Damage (伤害), with its spread along chains.

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use super::{Dying, Flag, Flipping, HpChange, Next, Played, Resolve, Returned};
use crate::skill::{OnDamage, Value};
use crate::state::{Deed, Serial};
use crate::terms::{EffectId, Event, Nature};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Damage {
    /// A dead source counts as none.
    pub(crate) source: Option<Seat>,
    pub(crate) victim: Seat,
    pub(crate) amount: i16,
    pub(crate) nature: Nature,
    pub(crate) card: Option<Played>,
    /// The card's user is dealing it to the card's target.
    pub(crate) direct: bool,
    /// It has spread along a chain.
    pub(crate) chained: bool,
    /// It was meant for somebody else, so the source's side has had its say already.
    pub(crate) transferred: bool,
    /// From the source to the victim, just before HP dropped.
    pub(crate) distance: Option<u8>,
    /// Its card has been strengthened, as by Wine.
    pub(crate) strengthened: bool,
    /// The victim was face down as HP dropped.
    pub(crate) face_down: bool,
    /// As HP dropped, the victim had received no other damage in this turn.
    pub(crate) first: bool,
}

impl Damage {
    pub(crate) fn new(source: Option<Seat>, victim: Seat, amount: i16, nature: Nature) -> Self {
        Self {
            source,
            victim,
            amount,
            nature,
            card: None,
            direct: false,
            chained: false,
            transferred: false,
            distance: None,
            strengthened: false,
            face_down: false,
            first: false,
        }
    }

    pub(crate) fn is_from(&self, effect: EffectId) -> bool {
        self.card.as_ref().is_some_and(|card| card.is(effect))
    }

    /// Whether a card of this effect is dealing it to its own target.
    pub(crate) fn is_direct(&self, effect: EffectId) -> bool {
        self.direct && self.is_from(effect)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Damaging {
    pub(super) damage: Damage,
    step: Step,
    /// Those it has yet to spread to.
    spreads_to: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Begin,
    Dealing,
    Receiving,
    Final,
    Unchain,
    Drop,
    Dying,
    Dealt,
    Received,
    Done,
    Spread,
}

impl Damaging {
    pub(crate) fn new(damage: Damage) -> Self {
        Self { damage, step: Step::Begin, spreads_to: SeatSet::EMPTY }
    }
}

impl Resolve for Damaging {
    #[inline(always)]
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        self.damage.source = game.if_living(self.damage.source);
        let Damage { source, victim, amount, nature, .. } = self.damage;
        let (step, next) = match self.step {
            Step::Begin if !game.lives(victim) => return Next::Done,
            Step::Begin => (Step::Dealing, game.fire(OnDamage::Begins, victim)),
            Step::Dealing | Step::Receiving | Step::Final | Step::Unchain | Step::Drop
                if amount <= 0 || !game.lives(victim) =>
            {
                (Step::Done, Next::Continue)
            }
            Step::Dealing if self.damage.transferred => (Step::Receiving, Next::Continue),
            Step::Dealing => (Step::Receiving, game.fire(OnDamage::Dealing, source)),
            Step::Receiving => (Step::Final, game.fire(OnDamage::Receiving, victim)),
            Step::Final => {
                if self.damage.direct {
                    game.end_piercing();
                }
                (Step::Unchain, game.fire(OnDamage::BeforeHpDrops, victim))
            }
            Step::Unchain if nature != Nature::Normal && game.player(victim).chained => {
                if !self.damage.chained {
                    self.spreads_to = game
                        .living
                        .without(victim)
                        .iter()
                        .filter(|&seat| game.player(seat).chained)
                        .collect();
                }
                (Step::Drop, Flipping::new(victim, Flag::Chained).into())
            }
            Step::Unchain | Step::Drop => {
                self.damage.distance = source.map(|source| game.query(source).distance(source, victim));
                let hp = game.player(victim).hp.saturating_sub(amount);
                game.player_mut(victim).hp = hp;
                game.emit(Event::Damaged { source, victim, amount, nature, hp });
                self.damage.face_down = game.player(victim).face_down;
                let is_earlier = |deed| matches!(deed, Deed::Damaged { victim: it, .. } if it == victim);
                self.damage.first = !game.log.deeds().any(is_earlier);
                let serial = self.damage.card.as_ref().map_or(Serial::NONE, |card| card.serial);
                game.note(Deed::Damaged { source, victim, amount, serial });
                game.settle_grants(victim);
                (Step::Dying, HpChange::notice(game, victim))
            }
            Step::Dying => (Step::Dealt, Dying::if_need_be(game, victim, source)),
            Step::Dealt => (Step::Received, game.fire(OnDamage::Dealt, source)),
            Step::Received => (Step::Done, game.fire(OnDamage::Received, victim)),
            Step::Done => (Step::Spread, game.fire(OnDamage::Done, victim)),
            Step::Spread => {
                let Some(next) = game.in_action_order(self.spreads_to).next() else { return Next::Done };
                self.spreads_to = self.spreads_to.without(next);
                let spread = Damage {
                    victim: next,
                    direct: false,
                    chained: true,
                    transferred: false,
                    ..self.damage.clone()
                };
                (
                    Step::Spread,
                    if game.player(next).chained { Self::new(spread).into() } else { Next::Continue },
                )
            }
        };
        self.step = step;
        next
    }

    fn occasion(&self, game: &Sanguosha) -> Value {
        Value::Damage(Damage { source: game.if_living(self.damage.source), ..self.damage.clone() })
    }

    fn is_stopped(&self) -> bool {
        self.damage.amount <= 0 && self.step != Step::Spread
    }
}
