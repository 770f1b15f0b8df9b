//! Making, finding, entering and leaving rooms.

use std::time::Duration;

use taoyuan_table::{Seat, SeatSet};

use super::hosted::HostedRoom;
use super::limits::SPECTATORS_PER_ROOM;
use super::requests::{Caller, require};
use super::{Change, Hall, StoredRoom};
use crate::protocol::hash;
use crate::{Code, Denial, Departure, MAX_PASSWORD, MemberId, Notice, PlayerId, RoomOptions, RoomState};

fn salted(salt: &str, password: &str) -> String {
    hex::encode(hash(&[salt.as_bytes(), password.as_bytes()]))
}

impl Hall {
    /// Options are good if a game can be dealt with them.
    pub(super) fn check_options(&mut self, options: &RoomOptions, now: Duration) -> Result<(), Denial> {
        let sensible = options.timers.are_sensible() && options.seats <= Seat::LIMIT;
        let pinned = self.dealer.pin(options);
        require(
            sensible && self.dealer.deal(options, pinned.as_deref(), 0.into(), SeatSet::EMPTY, now).is_some(),
            Denial::BadOptions,
        )
    }

    /// A password as it is kept, with its salt. An empty one is none.
    pub(super) fn hash_password(&mut self, password: &str) -> Result<Option<(String, String)>, Denial> {
        require(password.chars().count() <= MAX_PASSWORD, Denial::TooLong)?;
        let salt = hex::encode(&(self.entropy)()[..16]);
        Ok((!password.is_empty()).then(|| (salt.clone(), salted(&salt, password))))
    }

    pub(super) fn create(
        &mut self,
        caller: &Caller,
        options: RoomOptions,
        password: &str,
        now: Duration,
    ) -> Result<(), Denial> {
        let password = self.hash_password(password)?;
        self.check_options(&options, now)?;
        let founder = self.connections.get(&caller.line).and_then(|connection| connection.household);
        let founded = self.rooms.values().filter(|room| founder.is_some() && room.founder == founder).count();
        require(
            self.rooms.len() < self.limits.rooms && founded < self.limits.rooms_per_address,
            Denial::TooManyRooms,
        )?;
        let code = (0..100)
            .map(|_| Code::random(&mut self.chance))
            .find(|code| !self.rooms.contains_key(code))
            .ok_or(Denial::TooManyRooms)?;
        self.step_out(&caller.player, now)?;

        let (members, kicked) = Default::default();
        let kept = StoredRoom {
            code,
            state: RoomState::Waiting,
            options,
            password,
            members,
            kicked,
            last_member: MemberId::default(),
            round: 0,
            pinned: None,
            seed: None,
        };
        // The store may hold a room of this code that could not be resumed.
        self.post.changes.push(Change::ClearAnswers(code));
        self.rooms.insert(code, HostedRoom::new(kept, founder));
        self.enter(caller, code, false, now)
    }

    pub(super) fn join(
        &mut self,
        caller: &Caller,
        code: Code,
        password: &str,
        watch: bool,
        now: Duration,
    ) -> Result<(), Denial> {
        let is_member = self.rooms.get(&code).is_some_and(|room| room.contacts.contains_key(&caller.player));
        if is_member {
            return Ok(());
        }
        self.try_door(caller, code, password, now)?;
        let room = self.rooms.get(&code).ok_or(Denial::NoSuchRoom)?;
        require(!room.kept.kicked.contains(&caller.player), Denial::Kicked)?;
        if watch {
            require(room.spectators.len() < SPECTATORS_PER_ROOM, Denial::Full)?;
        } else {
            require(!room.kept.state.is_in_play(), Denial::Started)?;
            require(room.members().count() < room.kept.options.seats, Denial::Full)?;
        }
        self.step_out(&caller.player, now)?;
        self.enter(caller, code, watch, now)
    }

    /// Checks a code and a password. Wrong ones count against the connection and its address.
    fn try_door(&mut self, caller: &Caller, code: Code, password: &str, now: Duration) -> Result<(), Denial> {
        let rate = self.limits.tries();
        let connection = self.connections.get_mut(&caller.line).ok_or(Denial::NotNow)?;
        let household = connection.household.and_then(|household| self.households.get_mut(&household));
        let mut buckets: Vec<_> = household
            .map(|household| &mut household.tries)
            .into_iter()
            .chain([&mut connection.tries])
            .collect();
        require(buckets.iter().all(|bucket| bucket.has_room(rate, 1, now)), Denial::TooManyTries)?;
        let denial = match self.rooms.get(&code).map(|room| &room.kept.password) {
            None => Denial::NoSuchRoom,
            Some(Some((salt, hashed))) if salted(salt, password) != *hashed => Denial::WrongPassword,
            Some(_) => return Ok(()),
        };
        buckets.iter_mut().for_each(|bucket| _ = bucket.spend(rate, 1, now));
        Err(denial)
    }

    /// Joins the fullest open room that has its owner in it, or opens one.
    pub(super) fn quick_match(&mut self, caller: &Caller, now: Duration) -> Result<(), Denial> {
        let open = |room: &&HostedRoom| {
            let kept = &room.kept;
            let attended = room.members().next().is_some_and(|owner| room.line_of(&owner.player).is_some());
            let has_space = kept.state.is_gathering() && kept.members.len() < kept.options.seats;
            attended
                && has_space
                && kept.options.public
                && kept.password.is_none()
                && !kept.kicked.contains(&caller.player)
        };
        match self
            .rooms
            .values()
            .filter(open)
            .max_by_key(|room| room.kept.members.len())
            .map(|room| room.kept.code)
        {
            Some(code) => self.join(caller, code, "", false, now),
            None => self.create(caller, RoomOptions::default(), "", now),
        }
    }

    fn enter(&mut self, caller: &Caller, code: Code, watch: bool, now: Duration) -> Result<(), Denial> {
        let stats = self.store.stats(&caller.player).unwrap_or_default();
        let entered = self.in_room(code, now, |room, hall| {
            hall.whereabouts.insert(caller.player.clone(), code);
            if watch {
                room.spectators.insert(caller.player.clone(), caller.line);
                room.changed = true;
            } else {
                room.add_member(caller.player.clone(), &caller.name, stats, caller.line);
            }
            room.welcome(&caller.player, &mut hall.post, now);
        });
        entered.ok_or(Denial::NoSuchRoom)
    }

    /// Leaves the present room for another, unless that would walk out on a game.
    fn step_out(&mut self, player: &PlayerId, now: Duration) -> Result<(), Denial> {
        let room = self.whereabouts.get(player).and_then(|code| self.rooms.get(code));
        require(
            !room.is_some_and(|room| room.kept.state.is_in_play() && room.contacts.contains_key(player)),
            Denial::InAGame,
        )?;
        self.leave(player, Departure::Asked, now);
        Ok(())
    }

    pub(super) fn leave(&mut self, player: &PlayerId, why: Departure, now: Duration) {
        if let Some(&code) = self.whereabouts.get(player) {
            self.in_room(code, now, |room, hall| hall.show_out(room, player, why, now));
        }
    }

    pub(super) fn show_out(
        &mut self,
        room: &mut HostedRoom,
        player: &PlayerId,
        why: Departure,
        now: Duration,
    ) {
        room.line_of(player).into_iter().for_each(|line| self.post.tell(line, Notice::Left(why)));
        self.whereabouts.remove(player);
        room.remove(player, now);
    }
}
