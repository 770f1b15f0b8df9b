//! What a script tells bots: purposes, and the forecasts, bearings and prices that it works out as things stand.

use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;
use taoyuan_game::Seat;

use super::arguments::Argument;
use super::hook::Hook;
use super::secrecy::{Readers, Sees};
use crate::mods::{Datum, PURPOSES};
use crate::skill::{Forecast, Forecaster, Query};
use crate::terms::{Clause, Noun, Purpose, Why};

/// The fields of a map that wraps a purpose. Any other map is a clause.
const WRAPPER: [&str; 3] = ["does", "price", "spends"];

impl Argument<'_> {
    /// A variant, spelt as in the manifest.
    fn variant<T: DeserializeOwned>(self) -> Result<T, Why> {
        T::deserialize(StrDeserializer::new(self.text()?)).map_err(|error| match error {
            ron::Error::NoSuchEnumVariant { expected, found, .. } => {
                Why::unknown(Noun::Value, &found, expected)
            }
            _ => self.wrong(),
        })
    }

    fn byte(self) -> Result<u8, Why> {
        self.within(0..=u8::MAX.into()).map(|number| number as u8)
    }

    fn clause(self) -> Result<Clause, Why> {
        let (it, usual) = (self.with_fields(&["whom", "change", "amount", "way"])?, Clause::default());
        Ok(Clause {
            whom: it.field("whom").maybe(Self::variant)?.unwrap_or(usual.whom),
            change: it.field("change").maybe(Self::variant)?.unwrap_or(usual.change),
            amount: it.field("amount").maybe(Self::byte)?.unwrap_or(usual.amount),
            way: it.field("way").maybe(Self::variant)?.unwrap_or(usual.way),
        })
    }

    /// A purpose's word, or its clauses.
    fn doing(self) -> Result<Purpose, Why> {
        if let Datum::Text(_) = self.value {
            return self.one_of(PURPOSES);
        }
        // A clause that is `()` is one that does not apply as things stand.
        let clauses: Vec<Clause> =
            self.items().filter_map(|it| it.maybe(Self::clause).transpose()).collect::<Result<_, _>>()?;
        Why::unless_within("clauses", clauses.len() as i64, 0, Purpose::MOST_CLAUSES as i64)?;
        Ok(Purpose::of_clauses(clauses))
    }

    fn wrapped(self, fields: &[&str]) -> Result<Purpose, Why> {
        if WRAPPER.iter().all(|field| self.value.field(field).is_none()) {
            return self.doing();
        }
        let price = self.with_fields(fields)?.field("price").maybe(Self::byte)?;
        Ok(self.field("does").doing()?.priced(price.unwrap_or(0).into()))
    }

    pub(super) fn purpose(self) -> Result<Purpose, Why> {
        self.wrapped(&["does", "price"])
    }
}

impl Hook {
    /// It is for whoever is choosing, who may go by their own cards.
    pub(super) fn forecast(&self, q: &Query, told: Datum) -> Forecast {
        let forecast = self.ask(q, Sees::OwnCards, vec![told], |result| {
            let (purpose, spent) = (result.wrapped(&WRAPPER)?, result.field("spends").cards()?);
            Ok(q.at_the_cost_of(spent.seen_by(Readers::of(q, Sees::OwnCards))?, purpose))
        });
        forecast.unwrap_or_else(|| Purpose::UNKNOWN.into())
    }

    pub(super) fn forecaster(self) -> Forecaster {
        Forecaster::from_fn(move |q, about| self.forecast(q, about.into()))
    }

    pub(super) fn bearing(&self, q: &Query, earlier: &[Seat], seat: Seat, given: Datum) -> Purpose {
        let told = vec![seat.into(), Datum::list(earlier.iter().copied()), given];
        self.ask(q, Sees::OwnCards, told, |result| result.purpose()).unwrap_or(Purpose::UNKNOWN)
    }

    /// It stays in the prompt, where a redeal would not change it, so it reads no hidden card.
    pub(super) fn price(&self, q: &Query) -> u8 {
        self.ask(q, Sees::Public, Vec::new(), |result| result.maybe(Argument::byte)).flatten().unwrap_or(0)
    }
}
