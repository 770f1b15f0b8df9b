//! The game's values as Rhai's, and back.

use rhai::{Array, Dynamic, FnPtr, Map};
use taoyuan_game::Seat;
use taoyuan_sanguosha::modding::{Datum, Handle, Why};

/// Far more than anything that the game takes.
const MAX_NESTING: usize = 16;

pub(crate) fn to_rhai(datum: Datum) -> Dynamic {
    match datum {
        Datum::Nothing => Dynamic::UNIT,
        Datum::Flag(flag) => flag.into(),
        Datum::Number(number) => number.into(),
        Datum::Text(text) => text.as_ref().into(),
        Datum::Seat(seat) => Dynamic::from(seat),
        Datum::Card(card) => Dynamic::from(card),
        Datum::List(items) => Dynamic::from_array(items.into_iter().map(to_rhai).collect()),
        Datum::Record(fields) => Dynamic::from_map(
            fields.into_iter().map(|(name, value)| (name.as_ref().into(), to_rhai(value))).collect(),
        ),
        Datum::Function(name) => name.into(),
    }
}

pub(crate) fn from_rhai(value: &Dynamic) -> Result<Datum, Why> {
    within(value, MAX_NESTING)
}

fn within(value: &Dynamic, levels: usize) -> Result<Datum, Why> {
    let levels = levels.checked_sub(1).ok_or(Why::Memory)?;
    Ok(if value.is_unit() {
        Datum::Nothing
    } else if let Ok(flag) = value.as_bool() {
        Datum::Flag(flag)
    } else if let Ok(number) = value.as_int() {
        Datum::Number(number)
    } else if let Some(seat) = value.read_lock::<Seat>() {
        Datum::Seat(*seat)
    } else if let Some(card) = value.read_lock::<Handle>() {
        Datum::Card(*card)
    } else if let Some(items) = value.read_lock::<Array>() {
        Datum::List(items.iter().map(|item| within(item, levels)).collect::<Result<_, _>>()?)
    } else if let Some(fields) = value.read_lock::<Map>() {
        let field =
            |(name, value): (&rhai::Identifier, _)| Ok((name.to_string().into(), within(value, levels)?));
        Datum::Record(fields.iter().map(field).collect::<Result<_, Why>>()?)
    } else if let Some(function) = value.read_lock::<FnPtr>() {
        Datum::Function(function.fn_name().to_owned())
    } else {
        value.to_string().into()
    })
}

/// Takes a value's items and characters off an allowance. `None` once that has run out.
pub(crate) fn weigh(value: &Dynamic, allowance: usize) -> Option<usize> {
    fn weigh_within(value: &Dynamic, allowance: usize, levels: usize) -> Option<usize> {
        let (allowance, levels) = (allowance.checked_sub(1)?, levels.checked_sub(1)?);
        if let Some(items) = value.read_lock::<Array>() {
            items.iter().try_fold(allowance, |left, item| weigh_within(item, left, levels))
        } else if let Some(fields) = value.read_lock::<Map>() {
            fields.iter().try_fold(allowance, |left, (name, item)| {
                weigh_within(item, left.checked_sub(name.len() / 16)?, levels)
            })
        } else {
            allowance.checked_sub(value.as_immutable_string_ref().map_or(0, |text| text.len() / 4))
        }
    }
    weigh_within(value, allowance, MAX_NESTING)
}
