//! Reading what a script hands to the game. Whether a value is refused never hangs on the game's state,
//! so a rerun reads it the same way.

use std::ops::RangeInclusive;

use taoyuan_game::{Seat, SeatSet};

use super::hook::Hook;
use super::occasions::{COLOURS, NATURES};
use crate::catalogue::chinese;
use crate::mods::{Datum, topic_called};
use crate::skill::Naming;
use crate::skill::content::Content;
use crate::state::{Serial, Until, Zones};
use crate::terms::{
    CardKind, MarkId, Nature, Noun, OptionId, Phase, PileId, Seats, SkillId, Slot, Suit, Topic, Why,
};

/// The most of anything that a script can name at once: cards, points of damage, marks.
pub(super) const MOST: i64 = 99;

const ZONES: [(&str, Zones); 8] = [
    ("hand", Zones::HAND),
    ("equipment", Zones::EQUIPMENT),
    ("judgement", Zones::JUDGEMENT),
    ("owned", Zones::OWNED),
    ("all", Zones::ALL),
    ("weapon", Zones::slot(Slot::Weapon)),
    ("armor", Zones::ARMOR),
    ("horses", Zones::HORSES),
];

/// One value, with the name that it goes by in an error.
#[derive(Clone, Copy)]
pub(super) struct Argument<'a> {
    pub(super) content: &'a Content,
    /// The id of the mod that it comes from.
    pub(super) speaker: &'a str,
    pub(super) name: &'a str,
    pub(super) value: &'a Datum,
}

/// All that one word was given.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    pub(super) content: &'a Content,
    pub(super) hook: &'a Hook,
    pub(super) names: &'a [&'static str],
    pub(super) values: &'a [Datum],
}

impl<'a> Arguments<'a> {
    pub(super) fn at(&self, index: usize) -> Argument<'a> {
        let (name, value) = (self.names.get(index).unwrap_or(&""), self.values.get(index));
        Argument {
            content: self.content,
            speaker: &self.hook.speaker,
            name,
            value: value.unwrap_or(&Datum::Nothing),
        }
    }
}

impl<'a> Argument<'a> {
    pub(super) fn wrong(self) -> Why {
        Why::WrongValue { what: self.name.into(), found: self.value.to_string().into() }
    }

    /// `None` for `()`.
    pub(super) fn maybe<T>(self, read: impl FnOnce(Self) -> Result<T, Why>) -> Result<Option<T>, Why> {
        (*self.value != Datum::Nothing).then(|| read(self)).transpose()
    }

    /// A list's items. `()` has none, and anything else is its own only item.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let values = match self.value {
            Datum::List(values) => values,
            Datum::Nothing => &[][..],
            value => std::slice::from_ref(value),
        };
        values.iter().map(move |value| Self { value, ..self })
    }

    /// Checks that it is a record, or nothing, with no other fields than these.
    pub(super) fn with_fields(self, known: &[&str]) -> Result<Self, Why> {
        match self.value {
            Datum::Nothing => Ok(self),
            Datum::Record(fields) => match fields.iter().find(|(name, _)| !known.contains(&&**name)) {
                Some((name, _)) => Err(Why::unknown(Noun::Field, name, known)),
                None => Ok(self),
            },
            _ => Err(self.wrong()),
        }
    }

    pub(super) fn field(self, name: &'a str) -> Self {
        Self { name, value: self.value.field(name).unwrap_or(&Datum::Nothing), ..self }
    }

    /// `()` is false.
    pub(super) fn flag(self) -> Result<bool, Why> {
        match *self.value {
            Datum::Flag(flag) => Ok(flag),
            Datum::Nothing => Ok(false),
            _ => Err(self.wrong()),
        }
    }

    pub(super) fn within(self, bounds: RangeInclusive<i64>) -> Result<i16, Why> {
        let &Datum::Number(number) = self.value else { return Err(self.wrong()) };
        Why::unless_within(self.name, number, *bounds.start(), *bounds.end())?;
        i16::try_from(number).map_err(|_| self.wrong())
    }

    pub(super) fn amount(self) -> Result<i16, Why> {
        self.within(0..=MOST)
    }

    pub(super) fn change(self) -> Result<i16, Why> {
        self.within(-MOST..=MOST)
    }

    pub(super) fn count(self) -> Result<usize, Why> {
        Ok(self.amount()?.unsigned_abs().into())
    }

    pub(super) fn text(self) -> Result<&'a str, Why> {
        if let Datum::Text(text) = self.value { Ok(text) } else { Err(self.wrong()) }
    }

    pub(super) fn one_of<T: Copy>(self, known: &[(&str, T)]) -> Result<T, Why> {
        let name = self.text()?;
        let find = |name: &str| known.iter().find(|&&(each, _)| each == name).map(|&(_, value)| value);
        let found = find(name).or_else(|| find(chinese::value_named(name)?));
        found.ok_or_else(|| Why::unknown(Noun::Value, name, known.iter().map(|&(each, _)| each)))
    }

    pub(super) fn seat(self) -> Result<Seat, Why> {
        if let &Datum::Seat(seat) = self.value { Ok(seat) } else { Err(self.wrong()) }
    }

    /// In the order given, each once.
    pub(super) fn seats(self) -> Result<Seats, Why> {
        let mut seen = SeatSet::EMPTY;
        let mut seats: Seats = self.items().map(Self::seat).collect::<Result<_, _>>()?;
        seats.retain(|&mut seat| {
            let with_it = seen.with(seat);
            std::mem::replace(&mut seen, with_it) != with_it
        });
        Ok(seats)
    }

    pub(super) fn zones(self) -> Result<Zones, Why> {
        self.items().try_fold(Zones::NONE, |zones, item| Ok(zones | item.one_of(&ZONES)?))
    }

    pub(super) fn phase(self) -> Result<Phase, Why> {
        self.one_of(&Phase::ALL.map(|phase| (phase.id(), phase)))
    }

    pub(super) fn slot(self) -> Result<Slot, Why> {
        self.one_of(&Slot::ALL.map(|slot| (slot.id(), slot)))
    }

    pub(super) fn suit(self) -> Result<Suit, Why> {
        self.one_of(&Suit::ALL.map(|suit| (suit.id(), suit)))
    }

    pub(super) fn nature(self) -> Result<Nature, Why> {
        self.one_of(&NATURES)
    }

    pub(super) fn until(self) -> Result<Until, Why> {
        match *self.value {
            Datum::Seat(seat) => Ok(Until::TurnOf(seat)),
            _ => self.one_of(&[
                ("phase_end", Until::PhaseEnd),
                ("turn_end", Until::TurnEnd),
                ("game_end", Until::GameEnd),
            ]),
        }
    }

    pub(super) fn topic(self) -> Result<Topic, Why> {
        topic_called(self.text()?)
    }

    fn naming(self) -> Naming<'a> {
        Naming { content: self.content, speaker: self.speaker }
    }

    pub(super) fn skill(self) -> Result<SkillId, Why> {
        self.naming().skill(self.text()?)
    }

    pub(super) fn kind(self) -> Result<CardKind, Why> {
        self.naming().kind(self.text()?)
    }

    pub(super) fn mark(self) -> Result<MarkId, Why> {
        self.naming().mark(self.text()?)
    }

    pub(super) fn pile(self) -> Result<PileId, Why> {
        self.naming().pile(self.text()?)
    }

    pub(super) fn option(self) -> Result<OptionId, Why> {
        self.naming().option(self.text()?)
    }

    pub(super) fn serial(self) -> Result<Serial, Why> {
        let &Datum::Number(number) = self.value else { return Err(self.wrong()) };
        number.try_into().map(Serial).map_err(|_| self.wrong())
    }

    /// Suits and colours.
    pub(super) fn suits(self) -> Result<Vec<Suit>, Why> {
        let mut suits = Vec::new();
        for name in self.items() {
            match name.one_of(&COLOURS) {
                Ok(colour) => suits.extend(Suit::ALL.into_iter().filter(|suit| suit.colour() == colour)),
                Err(_) => suits.push(name.suit()?),
            }
        }
        Ok(suits)
    }
}
