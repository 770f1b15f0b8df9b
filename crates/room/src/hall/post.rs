//! Everything on its way out of a hall. Notices wait here until the changes before them are stored.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Parcel};
use crate::protocol::{Update, encode};
use crate::{Farewell, Notice};

/// Names one connection. The transport hands these out, and never the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(Line, Vec<u8>),
    Close(Line, Farewell),
    /// Something that the host should know of.
    Report(String),
}

#[derive(Default)]
pub(super) struct Post {
    pub(super) changes: Vec<Change>,
    held: BTreeMap<Line, Vec<Notice>>,
    /// For each line, the number of its last update.
    numbers: BTreeMap<Line, u64>,
    /// For each line, the stamps of the parcels that it has been sent.
    stamps: BTreeMap<Line, BTreeSet<u64>>,
    pub(super) ready: Vec<Output>,
}

impl Post {
    pub(super) fn tell(&mut self, line: Line, notice: Notice) {
        self.held.entry(line).or_default().push(notice);
    }

    pub(super) fn deliver(&mut self, line: Line, parcels: &[Parcel]) {
        for parcel in parcels {
            if self.stamps.entry(line).or_default().insert(parcel.stamp) {
                self.tell(line, Notice::Parcel(parcel.bytes.to_vec()));
            }
        }
    }

    /// Sends notices that do not hang on anything being stored.
    pub(super) fn tell_now(&mut self, line: Line, notices: Vec<Notice>) {
        let number = self.numbers.entry(line).or_default();
        *number += 1;
        self.ready.push(Output::Send(line, encode(&Update { number: *number, notices })));
    }

    pub(super) fn release(&mut self) {
        self.changes.clear();
        for (line, notices) in std::mem::take(&mut self.held) {
            self.tell_now(line, notices);
        }
    }

    pub(super) fn forget(&mut self, line: Line) {
        self.held.remove(&line);
        self.numbers.remove(&line);
        self.stamps.remove(&line);
    }
}
