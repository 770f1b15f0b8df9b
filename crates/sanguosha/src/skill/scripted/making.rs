//! A manifest's conversions and supplies: the ways in which a skill comes up with a card.

use super::arguments::{Argument, MOST};
use super::assembling::{Assembler, condition, stands};
use super::secrecy::Sees;
use super::{occasions, selecting};
use crate::flow::{Draft, Played, Selection};
use crate::mods::{Datum, manifest};
use crate::skill::{Conversion, Makes, Supply, Value};
use crate::state::Zones;
use crate::terms::{CardKind, Category, ModFault, Why};

impl Assembler<'_> {
    /// Gives the very kind too, unless the player names it.
    fn makes(self, makes: &str, names: &Option<String>) -> Result<(Makes, Option<CardKind>), ModFault> {
        let Some(names) = self.maybe(names)? else {
            let kind = self.read(makes, |name| name.kind())?;
            return Ok((self.content.kind(kind).effect.into(), Some(kind)));
        };
        let rule = Makes::Named(Box::new(move |q, kind| {
            names.holds(q, Sees::Public, vec![Datum::record(occasions::kind(&q.game.content, kind))])
        }));
        Ok((rule, None))
    }

    pub(super) fn conversion(self, it: &manifest::Conversion) -> Result<Conversion, ModFault> {
        let (makes, named) = self.makes(&it.makes, &it.names)?;
        let category = named.map_or(Category::Trick, |kind| self.content.kind(kind).category);
        let most = if matches!(category, Category::Basic | Category::Trick) { MOST } else { 1 };
        let count = it.cards.unwrap_or(1);
        let wrong = || Err(Why::WrongValue { what: "makes".into(), found: category.id().into() });
        self.read(it.names.as_ref().unwrap_or(&it.makes), |_| match category {
            Category::Equipment(_) => wrong(),
            Category::DelayedTrick if it.whole_hand => wrong(),
            _ => Why::unless_within("cards", count.into(), 1, most),
        })?;
        let (which, how_many) = (self.maybe(&it.which)?, self.maybe(&it.how_many)?);
        let from = it.from.as_ref().map(|zones| self.read(zones, |it| it.zones())).transpose()?;
        let pile = it.pile.as_ref().map(|pile| self.read(pile, |it| it.pile())).transpose()?;
        Ok(Conversion {
            makes,
            whole_hand: it.whole_hand,
            named,
            count: Box::new(move |q| {
                let asked = how_many
                    .as_ref()
                    .and_then(|it| it.ask(q, Sees::Public, Vec::new(), |it| it.within(1..=most)));
                asked.map_or(count.into(), |count| count.unsigned_abs().into())
            }),
            from: from.unwrap_or(Zones::HAND),
            pile: pile.map(|pile| self.content.pile_id(pile).to_owned()),
            accepts: Box::new(move |q, face| {
                which.as_ref().is_none_or(|it| {
                    it.holds(q, Sees::OwnCards, vec![occasions::face(&q.game.content, face)])
                })
            }),
            one_suit: it.one_suit,
            when: self.maybe(&it.when)?.map(condition),
            nature: None,
        })
    }

    pub(super) fn supply(self, it: &manifest::Supply) -> Result<Supply, ModFault> {
        let (makes, fixed) = self.makes(&it.makes, &it.names)?;
        let routine = self.hook(&it.run)?.giving(Box::new(move |ended, asked, result| {
            let game = ended.game();
            let named = if let Value::Draft(Draft { kind, .. }) = *asked { kind } else { None };
            let (Some(kind), Some(result)) = (fixed.or(named), stands(result)?) else {
                return Ok(Value::Nothing);
            };
            if *result.value == Datum::Flag(true) {
                return Ok(Value::Played(Played::new(game, kind, &[])));
            }
            let card = result.played()?.supplied(ended);
            if card.is(game.content.kind(kind).effect) {
                Ok(Value::Played(card))
            } else {
                Err(result.wrong())
            }
        }));
        let mut supply = Supply {
            cost: it.cost.as_ref().map(|cost| self.cost(cost, &it.run)).transpose()?,
            only_used: it.only_used || it.who.is_some(),
            for_others: it.for_others,
            ..Supply::running(makes, routine)
        };
        if let Some(who) = self.maybe(&it.who)? {
            supply.on = Some(Box::new(move |q, seat| who.holds(q, Sees::Public, vec![seat.into()])));
        }
        Ok(match self.maybe(&it.when)? {
            Some(when) => supply.when(condition(when)),
            None => supply,
        })
    }

    fn cost(self, it: &manifest::Cost, run: &str) -> Result<Selection, ModFault> {
        let payer = self.hook(run)?;
        self.maybe(&it.which)?;
        let wish = Datum::record([
            ("cards", it.cards.into()),
            ("from", it.from.clone().into()),
            ("which", it.which.clone().into()),
            ("to_be", it.to_be.clone().into()),
        ]);
        self.read(run, |it| selecting::selection(Argument { value: &wish, ..it }, &payer, true))
    }
}
