//! A draft: two sides take turns to pick generals from one row, and then each lines up three.

use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Draft, Rule};
use super::game::Sanguosha;
use super::{Muster, Next};
use crate::skill::{Cx, Flow};
use crate::state::Drafted;
use crate::terms::{Event, GeneralId, Question};

/// How many generals a side fields.
pub(super) const LINE_UP: usize = 3;

impl Sanguosha {
    /// Lays out the row, unless a position has. A general who has been promised to somebody is among the open ones,
    /// even if banned.
    pub(crate) fn lay_draft(&mut self, muster: &Muster, open: usize, hidden: usize) {
        if !self.draft.is_empty() {
            return;
        }
        self.chance.shuffle(&mut self.spare_generals);
        let generals =
            muster.promises().map(|(_, general)| general).chain(self.spare_generals.iter().copied());
        let mut persons = self.content.persons([]);
        let row = generals.filter(|&it| persons.admit(it)).take(open + hidden);
        let drafted = |(place, general)| Drafted { general, open: place < open, taker: None, entered: false };
        self.draft = row.enumerate().map(drafted).collect();
        self.spare_generals.retain(|&spare| self.draft.iter().all(|it| it.general != spare));
        self.spare_generals.sort();
    }

    fn take_from_draft(&mut self, seat: Seat, picked: &Draft) {
        let is_it =
            |it: &Drafted| it.taker.is_none() && Some(it.general).filter(|_| it.open) == picked.general();
        let Some(place) = self.draft.iter().position(is_it) else { return };
        self.draft[place].taker = Some(seat);
        let Drafted { general, open, .. } = self.draft[place];
        self.emit(Event::Drafted { seat, place: place as u8, open, general: Some(general) });
    }

    pub(crate) fn drafted_by(&self, seat: Seat) -> impl Iterator<Item = GeneralId> {
        self.draft.iter().filter(move |it| it.taker == Some(seat)).map(|it| it.general)
    }
}

impl Cx<'_> {
    /// The first seat takes one general, and then they take two each in turn until the row is gone.
    pub(crate) fn hold_draft(&mut self, seats: [Seat; 2]) -> Flow {
        let count = self.read(|q| q.game.draft.len())?;
        for pick in 0..count {
            let (seat, more) = (seats[pick.div_ceil(2) % 2], u8::from(pick % 2 == 1 && pick + 1 < count));
            let ask = Ask::new(Question::Draft { more }, Rule::Draft);
            self.call::<()>(|_| Next::ask(SeatSet::only(seat), ask))?;
            self.now(|game| {
                game.take_reply(seat).iter().for_each(|picked| game.take_from_draft(seat, picked))
            })?;
        }
        Ok(())
    }

    /// Both choose at once and in secret. `field` is then given each seat's three.
    pub(crate) fn ask_line_ups(
        &mut self,
        seats: [Seat; 2],
        field: fn(&mut Sanguosha, Seat, Vec<GeneralId>),
    ) -> Flow {
        self.call::<()>(|_| {
            Next::ask(seats.into_iter().collect(), Ask::new(Question::LineUp, Rule::LineUp))
        })?;
        self.now(|game| {
            for (seat, picked) in std::mem::take(&mut game.replies) {
                field(game, seat, picked.generals().collect());
            }
        })
    }
}
