//! A connection's life: letting it in, its hello, its numbered requests and its end.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::time::Duration;

use super::limits::{self, REQUESTS_WAITING};
use super::membership::Contact;
use super::requests::Caller;
use super::{Hall, Line, Output, Report, Source};
use crate::protocol::{Numbered, VERSION, decode};
use crate::rate::{Bucket, Rate};
use crate::{Code, Denial, Departure, Farewell, Hello, Notice, Petition, Ping, Place, Stir};

/// The host hears of guests with another version at most this often.
const BETWEEN_VERSION_REPORTS: Duration = Duration::from_secs(10);
/// Households with nothing left to count are forgotten as one connection in this many ends.
const LINES_BETWEEN_SWEEPS: u64 = 64;

#[derive(Default)]
pub(super) struct Connection {
    pub(super) household: Option<Source>,
    /// Known once they have said hello.
    pub(super) caller: Option<Caller>,
    /// The number of the last request, and how it was denied if it was.
    last: (u64, Option<Denial>),
    /// The requests that have come while the hall was paused.
    backlog: Vec<Numbered>,
    requests: Bucket,
    pub(super) chat: Bucket,
    tries: Bucket,
}

/// Those who are counted together.
#[derive(Default)]
pub(super) struct Household {
    connections: usize,
    /// One for each [`Allowance`].
    buckets: [Bucket; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Allowance {
    /// Wrong codes and passwords.
    Tries,
    Starts,
}

impl Hall {
    pub fn connect(&mut self, line: Line, source: Source) {
        let (household, is_relayed) = (self.limits.household(source), matches!(source, Source::Key(_)));
        let from_there = household.and_then(|it| self.households.get(&it)).map_or(0, |it| it.connections);
        if self.connections.len() >= self.limits.connections
            || from_there >= self.limits.connections_per_address
            || is_relayed && self.relayed.connections >= self.limits.relayed
        {
            return self.post.ready.push(Output::Close(line, Farewell::Full));
        }
        household.into_iter().for_each(|it| self.households.entry(it).or_default().connections += 1);
        self.relayed.connections += usize::from(is_relayed);
        self.post.open(line);
        self.connections.insert(line, Connection { household, ..Connection::default() });
    }

    pub fn disconnect(&mut self, line: Line, now: Duration) {
        let Some(connection) = self.connections.remove(&line) else { return };
        if let Some(household) = connection.household {
            self.relayed.connections -= usize::from(matches!(household, Source::Key(_)));
            self.households.entry(household).and_modify(|household| household.connections -= 1);
        }
        if line.0.is_multiple_of(LINES_BETWEEN_SWEEPS) {
            self.households
                .retain(|_, it| it.connections > 0 || it.buckets.iter().any(|it| !it.is_empty(now)));
        }
        if let Some(Caller { player, .. }) = connection.caller {
            self.lines.remove(&player);
            match self.whereabouts.get(&player).and_then(|code| self.rooms.get(code)) {
                Some(room) if room.spectators.contains_key(&player) => {
                    self.leave(&player, Departure::Asked, now)
                }
                Some(room) => {
                    self.in_room(room.kept.code, now, |room, hall| {
                        room.announce(&player, Stir::Dropped, &mut hall.post);
                        room.set_contact(&player, Contact::LostAt(now));
                    });
                }
                None => {}
            }
        }
        self.post.forget(line);
    }

    /// Takes the transport's word for how a connection is doing.
    pub fn measure(&mut self, line: Line, ping: Ping, now: Duration) {
        let Some(caller) = self.connections.get_mut(&line).and_then(|it| it.caller.as_mut()) else { return };
        caller.ping = Some(ping);
        if let Some((player, &code)) = self.whereabouts.get_key_value(&caller.player) {
            let player = player.clone();
            self.in_room(code, now, |room, hall| room.set_ping(&player, ping, &mut hall.post));
        }
    }

    /// Whether a line and all who are counted with it have any of an allowance left. With `spends`, it takes one.
    pub(super) fn allow(&mut self, line: Line, allowance: Allowance, spends: bool, now: Duration) -> bool {
        let Some(connection) = self.connections.get_mut(&line) else { return false };
        let (at, rate) =
            (allowance as usize, [self.limits.tries(), self.limits.starts()][allowance as usize]);
        let is_relayed = matches!(connection.household, Some(Source::Key(_)));
        let mut buckets: [Option<(&mut Bucket, Rate)>; 3] = [
            connection
                .household
                .and_then(|it| self.households.get_mut(&it))
                .map(|it| (&mut it.buckets[at], rate)),
            is_relayed.then_some((&mut self.relayed.buckets[at], rate.for_all_relayed())),
            (allowance == Allowance::Tries).then_some((&mut connection.tries, rate)),
        ];
        let has_room = buckets.iter().flatten().all(|(bucket, rate)| bucket.has_room(*rate, 1, now));
        if has_room && spends {
            buckets.iter_mut().flatten().for_each(|(bucket, rate)| _ = bucket.spend(*rate, 1, now));
        }
        has_room
    }

    /// Takes one whole message from a connection.
    pub fn receive(&mut self, line: Line, bytes: &[u8], now: Duration) {
        let Some(connection) = self.connections.get(&line) else { return };
        let take = if connection.caller.is_none() { Self::greet } else { Self::admit };
        if let Err(farewell) = take(self, line, bytes, now) {
            self.hang_up(line, farewell, now);
        }
    }

    fn check_version(&mut self, hello: &[u8], now: Duration) -> Result<(), Farewell> {
        let (version, _) = postcard::take_from_bytes::<u32>(hello).map_err(|_| Farewell::Malformed)?;
        let (farewell, report) = match version.cmp(&VERSION) {
            Ordering::Equal => return Ok(()),
            Ordering::Less => (Farewell::GuestOutdated, Report::GuestOutdated),
            Ordering::Greater => (Farewell::HostOutdated, Report::HostOutdated),
        };
        let quiet_until = &mut self.quiet_about_versions[usize::from(version > VERSION)];
        if now >= *quiet_until {
            *quiet_until = now + BETWEEN_VERSION_REPORTS;
            self.post.report(report);
        }
        Err(farewell)
    }

    fn greet(&mut self, line: Line, bytes: &[u8], now: Duration) -> Result<(), Farewell> {
        self.check_version(bytes, now)?;
        let hello: Hello = decode(bytes).ok_or(Farewell::Malformed)?;
        let persona = hello.persona.made_plain().ok_or(Farewell::Malformed)?;
        let caller = Caller { line, player: hello.secret.player(), persona, ping: None };
        if let Some(&old) = self.lines.get(&caller.player) {
            self.hang_up(old, Farewell::Replaced, now);
        }
        self.lines.insert(caller.player.clone(), line);
        self.connections.entry(line).and_modify(|connection| connection.caller = Some(caller.clone()));
        if self.paused.is_some() {
            self.post.tell_now(line, vec![Notice::Paused(true)]);
        }
        self.welcome(&caller, hello.room, now);
        let owed = self.store.owed(&caller.player).unwrap_or_default();
        owed.into_iter().for_each(|record| self.post.tell(line, Notice::Owed(Box::new(record))));
        Ok(())
    }

    /// `expected` is the room that they believe they are in.
    pub(super) fn welcome(&mut self, caller: &Caller, expected: Option<Code>, now: Duration) {
        let Caller { line, ref player, .. } = *caller;
        let code = self.whereabouts.get(player).copied();
        let vacated = || {
            self.deserted
                .iter()
                .filter_map(|code| self.rooms.get(code))
                .find(|room| room.vacated_by(player).is_some())
        };
        let place = match (code, expected) {
            (Some(_), _) => Place::Room,
            (None, Some(code)) if self.set_aside.contains(&code) => Place::Lost(Departure::SetAside),
            (None, Some(_)) => Place::Lost(Departure::Abandoned),
            (None, None) => vacated().map_or(Place::Lobby, |room| Place::Vacated(room.kept.code)),
        };
        self.post.tell(line, Notice::Welcome { stats: self.store.stats(player).unwrap_or_default(), place });
        self.post.deliver(line, &self.dealer.parcels(None));
        let Some(code) = code else { return };
        self.in_room(code, now, |room, hall| {
            if room.line_of(player).is_none() {
                room.set_contact(player, Contact::On(line, caller.ping));
                room.announce(player, Stir::Returned, &mut hall.post);
            }
            room.welcome(player, &mut hall.post);
        });
    }

    /// A request that comes while the hall is paused waits, so that no answer is lost to a full disk.
    fn admit(&mut self, line: Line, bytes: &[u8], now: Duration) -> Result<(), Farewell> {
        let request: Numbered = decode(bytes).ok_or(Farewell::Malformed)?;
        let connection = self.connections.get_mut(&line).ok_or(Farewell::Closing)?;
        let is_heavy = matches!(
            request.ask,
            Petition::Resync | Petition::Join { .. } | Petition::Create { .. } | Petition::List
        );
        if !connection.requests.spend(self.limits.requests(), if is_heavy { limits::HEAVY } else { 1 }, now) {
            return Err(Farewell::Flooding);
        }
        match self.paused {
            None => self.serve(line, request, now),
            Some(_) if connection.backlog.len() < REQUESTS_WAITING => connection.backlog.push(request),
            // On connecting again they are sent whatever still needs doing.
            Some(_) => return Err(Farewell::Closing),
        }
        Ok(())
    }

    pub(super) fn serve_backlogs(&mut self, now: Duration) {
        let backlogs = self.connections.iter_mut().map(|(&line, it)| (line, std::mem::take(&mut it.backlog)));
        for (line, backlog) in BTreeMap::from_iter(backlogs) {
            backlog.into_iter().for_each(|request| self.serve(line, request, now));
        }
    }

    fn serve(&mut self, line: Line, Numbered { number, ask }: Numbered, now: Duration) {
        let Some(Connection { caller: Some(caller), last, .. }) = self.connections.get(&line) else { return };
        let (is_for_game, denial) = match number.cmp(&last.0) {
            Ordering::Less => return,
            Ordering::Equal => (false, last.1),
            Ordering::Greater => {
                (matches!(ask, Petition::Play(_)), self.carry_out(&caller.clone(), number, ask, now).err())
            }
        };
        let Some(connection) = self.connections.get_mut(&line) else { return };
        connection.last = (number, denial);
        if !is_for_game || denial.is_some() {
            self.post.tell(line, Notice::Done { number, result: denial.map_or(Ok(()), Err) });
        }
    }

    pub(super) fn hang_up(&mut self, line: Line, farewell: Farewell, now: Duration) {
        self.disconnect(line, now);
        self.post.ready.push(Output::Close(line, farewell));
    }
}
