//! Making, finding, entering and leaving rooms.

use std::time::Duration;

use taoyuan_game::Seat;

use super::connections::Allowance;
use super::hosted::HostedRoom;
use super::limits::SPECTATORS_PER_ROOM;
use super::requests::{Caller, require};
use super::{Change, Hall, StoredRoom};
use crate::protocol::hash;
use crate::{Code, Denial, Departure, MAX_PASSWORD, Notice, PlayerId, RoomOptions, Stir};

fn salted(salt: &str, password: &str) -> String {
    hex::encode(hash(&[salt.as_bytes(), password.as_bytes()]))
}

impl Hall {
    pub(super) fn check_options(&self, options: &RoomOptions) -> Result<(), Denial> {
        let sensible = options.timers.are_sensible() && options.seats <= Seat::LIMIT;
        require(sensible && self.dealer.allows(options), Denial::BadOptions)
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
        self.check_options(&options)?;
        let founder = self.connections.get(&caller.line).and_then(|connection| connection.household);
        let founded = self.rooms.values().filter(|room| founder.is_some() && room.founder == founder).count();
        require(
            self.rooms.len() < self.limits.rooms && founded < self.limits.rooms_per_address,
            Denial::TooManyRooms,
        )?;
        let code = (0..100)
            .map(|_| Code::random(&mut self.chance))
            .find(|code| !self.rooms.contains_key(code) && !self.set_aside.contains(code))
            .ok_or(Denial::TooManyRooms)?;
        self.step_out(&caller.player, now)?;

        // The store may hold stray answers under this code.
        self.post.changes.push(Change::ClearAnswers(code));
        self.rooms.insert(code, HostedRoom::new(StoredRoom::new(code, options, password), founder));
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
        let room = self.rooms.get(&code);
        if room.is_some_and(|room| room.contacts.contains_key(&caller.player)) {
            return Ok(());
        }
        let is_returning = !watch && room.is_some_and(|room| room.vacated_by(&caller.player).is_some());
        if !is_returning {
            self.try_door(caller, code, password, now)?;
            let room = self.rooms.get(&code).ok_or(Denial::NoSuchRoom)?;
            require(!room.kept.kicked.contains(&caller.player), Denial::Kicked)?;
            match watch {
                true => require(room.spectators.len() < SPECTATORS_PER_ROOM, Denial::Full)?,
                false => room.check_space()?,
            }
        }
        if self.whereabouts.get(&caller.player) != Some(&code) {
            self.step_out(&caller.player, now)?;
        }
        self.enter(caller, code, watch, now)
    }

    /// Checks a code and a password. Wrong ones count against the connection and its address.
    fn try_door(&mut self, caller: &Caller, code: Code, password: &str, now: Duration) -> Result<(), Denial> {
        let denial = match self.rooms.get(&code).map(|room| &room.kept.password) {
            None if self.set_aside.contains(&code) => Some(Denial::SetAside),
            None => Some(Denial::NoSuchRoom),
            Some(Some((salt, hashed))) if salted(salt, password) != *hashed => Some(Denial::WrongPassword),
            Some(_) => None,
        };
        require(self.allow(caller.line, Allowance::Tries, denial.is_some(), now), Denial::TooManyTries)?;
        denial.map_or(Ok(()), Err)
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
            .map(Box::as_ref)
            .filter(open)
            .max_by_key(|room| room.kept.members.len())
            .map(|room| room.kept.code)
        {
            Some(code) => self.join(caller, code, "", false, now),
            None => self.create(caller, RoomOptions::default(), "", now),
        }
    }

    pub(super) fn enter(
        &mut self,
        caller: &Caller,
        code: Code,
        watch: bool,
        now: Duration,
    ) -> Result<(), Denial> {
        let stats = self.store.stats(&caller.player).unwrap_or_default();
        let entered = self.in_room(code, now, |room, hall| {
            hall.whereabouts.insert(caller.player.clone(), code);
            let how = match (room.vacated_by(&caller.player), room.spectators.contains_key(&caller.player)) {
                _ if watch => {
                    room.add_spectator(caller);
                    Stir::Watches
                }
                (Some(at), _) => {
                    room.spectators.remove(&caller.player);
                    room.readmit(at, caller, now);
                    Stir::Returned
                }
                (None, was_watching) => {
                    room.add_member(caller, stats);
                    if was_watching { Stir::SatDown } else { Stir::Joined }
                }
            };
            room.announce(&caller.player, how, &mut hall.post);
            room.welcome(&caller.player, &mut hall.post);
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
            self.in_room(code, now, |room, hall| hall.show_out(room, player, why));
        }
    }

    pub(super) fn show_out(&mut self, room: &mut HostedRoom, player: &PlayerId, why: Departure) {
        let deserts = room.kept.state.is_in_play() && room.contacts.contains_key(player);
        room.announce(player, if deserts { Stir::Deserted } else { Stir::Left }, &mut self.post);
        room.line_of(player).into_iter().for_each(|line| self.post.tell(line, Notice::Left(why)));
        self.whereabouts.remove(player);
        room.remove(player);
    }
}
