//! A connection's life: letting it in, its hello, its numbered requests and its end.

use std::net::IpAddr;
use std::time::Duration;

use super::hosted::Contact;
use super::limits::{self, Bucket};
use super::{Hall, Line, Output, requests};
use crate::protocol::{Numbered, VERSION, decode};
use crate::{Ask, Denial, Departure, Farewell, Hello, MAX_NAME, Notice, PlayerId, plain_text};

pub(super) struct Connection {
    pub(super) household: Option<IpAddr>,
    /// Known once they have said hello.
    player: Option<(PlayerId, String)>,
    /// The number of the last request, and how it ended.
    last: (u64, Result<(), Denial>),
    requests: Bucket,
    pub(super) chat: Bucket,
    pub(super) tries: Bucket,
}

#[derive(Default)]
pub(super) struct Household {
    connections: usize,
    pub(super) tries: Bucket,
}

impl Hall {
    pub fn connect(&mut self, line: Line, address: IpAddr) {
        let household = self.limits.household(address);
        let from_there = household
            .and_then(|household| self.households.get(&household))
            .map_or(0, |household| household.connections);
        if self.connections.len() >= self.limits.connections
            || from_there >= self.limits.connections_per_address
        {
            return self.post.ready.push(Output::Close(line, Farewell::Full));
        }
        household
            .into_iter()
            .for_each(|household| self.households.entry(household).or_default().connections += 1);
        let (requests, chat, tries) = Default::default();
        self.connections
            .insert(line, Connection { household, player: None, last: (0, Ok(())), requests, chat, tries });
    }

    pub fn disconnect(&mut self, line: Line, now: Duration) {
        let Some(connection) = self.connections.remove(&line) else { return };
        if let Some(household) = connection.household {
            self.households.entry(household).and_modify(|household| household.connections -= 1);
            self.households
                .retain(|_, household| household.connections > 0 || !household.tries.is_empty(now));
        }
        if let Some((player, _)) = connection.player {
            self.lines.remove(&player);
            match self.whereabouts.get(&player).and_then(|code| self.rooms.get(code)) {
                Some(room) if room.spectators.contains_key(&player) => {
                    self.leave(&player, Departure::Asked, now)
                }
                Some(room) => {
                    _ = self.in_room(room.kept.code, now, |room, _| {
                        room.set_contact(&player, Contact::LostAt(now), now)
                    })
                }
                None => {}
            }
        }
        self.post.forget(line);
    }

    /// Takes one whole message from a connection.
    pub fn receive(&mut self, line: Line, bytes: &[u8], now: Duration) {
        let Some(connection) = self.connections.get(&line) else { return };
        let outcome = match connection.player.clone() {
            None => self.greet(line, bytes, now),
            Some((player, name)) => self.serve(line, player, name, bytes, now),
        };
        if let Err(farewell) = outcome {
            self.hang_up(line, farewell, now);
        }
    }

    fn greet(&mut self, line: Line, bytes: &[u8], now: Duration) -> Result<(), Farewell> {
        match postcard::take_from_bytes::<u32>(bytes) {
            Ok((VERSION, _)) => {}
            Ok(_) => return Err(Farewell::OtherVersion),
            Err(_) => return Err(Farewell::Malformed),
        }
        let hello: Hello = decode(bytes).ok_or(Farewell::Malformed)?;
        let name = Some(plain_text(&hello.nickname, MAX_NAME))
            .filter(|name| !name.is_empty())
            .ok_or(Farewell::Malformed)?;
        let player = hello.secret.player();
        if let Some(&old) = self.lines.get(&player) {
            self.hang_up(old, Farewell::Replaced, now);
        }
        self.lines.insert(player.clone(), line);
        self.connections
            .entry(line)
            .and_modify(|connection| connection.player = Some((player.clone(), name)));
        if self.paused.is_some() {
            self.post.tell_now(line, vec![Notice::Paused(true)]);
        }
        self.welcome(line, &player, true, now);
        Ok(())
    }

    pub(super) fn welcome(&mut self, line: Line, player: &PlayerId, returning: bool, now: Duration) {
        let (stats, code) =
            (self.store.stats(player).unwrap_or_default(), self.whereabouts.get(player).copied());
        self.post.tell(line, Notice::Welcome { stats, in_room: code.is_some() });
        self.post.deliver(line, &self.dealer.parcels(None));
        let Some(code) = code else { return };
        self.in_room(code, now, |room, hall| {
            if returning {
                room.set_contact(player, Contact::On(line), now);
            }
            room.welcome(player, &mut hall.post, now);
        });
    }

    fn serve(
        &mut self,
        line: Line,
        player: PlayerId,
        name: String,
        bytes: &[u8],
        now: Duration,
    ) -> Result<(), Farewell> {
        let Numbered { number, ask } = decode(bytes).ok_or(Farewell::Malformed)?;
        let connection = self.connections.get_mut(&line).ok_or(Farewell::Closing)?;
        let cost = if matches!(ask, Ask::Resync | Ask::Join { .. } | Ask::Create { .. } | Ask::List) {
            limits::HEAVY
        } else {
            1
        };
        if !connection.requests.spend(self.limits.requests(), cost, now) {
            return Err(Farewell::Flooding);
        }
        let result = match connection.last {
            (last, result) if number == last => result,
            (last, _) if number < last => return Ok(()),
            _ if self.paused.is_some() => Err(Denial::Paused),
            _ => self.carry_out(&requests::Caller { line, player, name }, ask, now),
        };
        self.connections.entry(line).and_modify(|connection| connection.last = (number, result));
        match result {
            Err(Denial::Paused) => self.post.tell_now(line, vec![Notice::Done { number, result }]),
            _ if self.connections.contains_key(&line) => {
                self.post.tell(line, Notice::Done { number, result })
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn hang_up(&mut self, line: Line, farewell: Farewell, now: Duration) {
        self.disconnect(line, now);
        self.post.ready.push(Output::Close(line, farewell));
    }
}
