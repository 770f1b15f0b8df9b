//! Everything on its way out of a hall. Notices wait here until the changes before them are stored.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Change, Job, Parcel};
use crate::protocol::{Update, encode};
use crate::{Code, Farewell, Notice};

/// Names one connection. The transport hands these out, and never the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(pub u64);

pub enum Output {
    Send(Line, Vec<u8>),
    Close(Line, Farewell),
    /// Run it on a thread that holds nothing else up, and hand the result to [`Hall::finish`](super::Hall::finish).
    Work(Job),
    Report(Report),
}

/// Something that the host should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// The store cannot be written, so every room is paused.
    Paused(String),
    Resumed,
    SetAside(Code, String),
    /// The rules have been corrected, so the room's game goes on from the start of its turn.
    Rewound(Code),
    /// The store has refused a change that belongs to no room.
    NotStored(String),
    /// Somebody with an older protocol has been turned away.
    GuestOutdated,
    /// Somebody with a newer one has.
    HostOutdated,
}

#[derive(Default)]
pub(super) struct Post {
    pub(super) changes: Vec<Change>,
    held: BTreeMap<Line, Vec<Notice>>,
    /// For each line, the number of its last update.
    numbers: HashMap<Line, u64>,
    /// For each line, the stamps of the parcels that it has been sent.
    stamps: BTreeMap<Line, BTreeSet<u64>>,
    pub(super) ready: Vec<Output>,
}

impl Post {
    pub(super) fn open(&mut self, line: Line) {
        self.numbers.insert(line, 0);
    }

    /// A game that was away may have words for a line that has closed since.
    pub(super) fn tell(&mut self, line: Line, notice: Notice) {
        if self.numbers.contains_key(&line) {
            self.held.entry(line).or_default().push(notice);
        }
    }

    pub(super) fn report(&mut self, report: Report) {
        self.ready.push(Output::Report(report));
    }

    /// Takes back what has not gone out to a line yet. Its requests still get their ends.
    pub(super) fn retract(&mut self, line: Line) {
        let is_untouched = |notice: &Notice| !matches!(notice, Notice::Play(_) | Notice::Room(_));
        self.held.entry(line).or_default().retain(is_untouched);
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
