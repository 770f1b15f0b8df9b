//! What frames return to each other, and what a skill's journal holds.

use taoyuan_game::{Seat, SeatSet};

use crate::flow::{Aim, Claim, Damage, Draft, Judgement, Played, Recovery, Response, Showdown};
use crate::mods::Datum;
use crate::state::{Card, Cards, Moves};
use crate::terms::{CardType, Suit};

pub(crate) trait Journalled: Sized + 'static {
    fn into_value(self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;

    /// Looks at what [`from_value`](Self::from_value) would give, with no copy where it can.
    fn peek<T>(value: &Value, look: impl FnOnce(&Self) -> T) -> Option<T> {
        Self::from_value(value).as_ref().map(look)
    }
}

macro_rules! values {
    ($($variant:ident($type:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        #[repr(u8)]
        pub(crate) enum Value {
            Nothing,
            $($variant($type),)*
        }

        $(impl Journalled for $type {
            fn into_value(self) -> Value {
                Value::$variant(self)
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(Clone::clone(inner)) } else { None }
            }

            fn peek<T>(value: &Value, look: impl FnOnce(&Self) -> T) -> Option<T> {
                if let Value::$variant(inner) = value { Some(look(inner)) } else { None }
            }
        })*
    };
}

values! {
    Flag(bool),
    Count(usize),
    Seat(Seat),
    Seats(SeatSet),
    Number(i16),
    Suit(Suit),
    Type(CardType),
    Card(Card),
    Cards(Cards),
    Moves(Moves),
    Draft(Draft),
    Played(Played),
    Response(Response),
    Claim(Claim),
    Showdown(Showdown),
    Aim(Aim),
    Damage(Damage),
    Recovery(Recovery),
    Judgement(Judgement),
    Datum(Datum),
}

/// Whatever came back is of no interest.
impl Journalled for () {
    fn into_value(self) -> Value {
        Value::Nothing
    }

    fn from_value(_: &Value) -> Option<Self> {
        Some(())
    }
}

impl<T: Journalled> Journalled for Option<T> {
    fn into_value(self) -> Value {
        self.map_or(Value::Nothing, T::into_value)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if matches!(value, Value::Nothing) { Some(None) } else { T::from_value(value).map(Some) }
    }
}
