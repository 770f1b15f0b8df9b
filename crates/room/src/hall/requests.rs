//! What each request does.

use std::time::Duration;

use taoyuan_game::{Seat, SeatSet};

use super::connections::Allowance;
use super::game::Order;
use super::hosted::HostedRoom;
use super::limits::ROOMS_LISTED;
use super::{Change, Hall, Line, StoredRoom};
use crate::rate::CHAT;
use crate::{
    Denial, Departure, Farewell, Gesture, MAX_CHAT, MemberId, Notice, Persona, Petition, Ping, PlayerId,
    RoomOptions, RoomState, Stir, plain_text,
};

/// A room remembers this many of those kicked from it.
const KICKS_KEPT: usize = 64;

#[derive(Clone)]
pub(super) struct Caller {
    pub(super) line: Line,
    pub(super) player: PlayerId,
    pub(super) persona: Persona,
    pub(super) ping: Option<Ping>,
}

pub(super) fn require(holds: bool, otherwise: Denial) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Hall {
    /// A request to the game that is not denied here gets its end from the game.
    pub(super) fn carry_out(
        &mut self,
        caller: &Caller,
        number: u64,
        ask: Petition,
        now: Duration,
    ) -> Result<(), Denial> {
        let code = self.whereabouts.get(&caller.player).copied().ok_or(Denial::NotInRoom);
        match ask {
            Petition::List => {
                let mut listings: Vec<_> = self.rooms.values().filter_map(|room| room.listing()).collect();
                listings.sort_by_key(|listing| (listing.state.is_in_play(), listing.people >= listing.seats));
                listings.truncate(ROOMS_LISTED);
                self.post.tell(caller.line, Notice::Lobby(listings));
            }
            Petition::Resync => self.welcome(caller, None, now),
            Petition::Create { options, password } => self.create(caller, options, &password, now)?,
            Petition::Join { code, password, watch } => self.join(caller, code, &password, watch, now)?,
            Petition::QuickMatch => self.quick_match(caller, now)?,
            Petition::Received(hash) => {
                self.post.changes.push(Change::ClearDebt(caller.player.clone(), hash))
            }
            Petition::Appear(persona) => self.appear(caller, persona, now)?,
            Petition::SitDown => {
                let room = self.rooms.get(&code?).ok_or(Denial::NotInRoom)?;
                require(room.spectators.contains_key(&caller.player), Denial::NotNow)?;
                require(!room.kept.kicked.contains(&caller.player), Denial::Kicked)?;
                room.vacated_by(&caller.player).map_or_else(|| room.check_space(), |_| Ok(()))?;
                self.enter(caller, code?, false, now)?;
            }
            Petition::Play(_) if self.is_swamping(caller) => {
                self.hang_up(caller.line, Farewell::Closing, now)
            }
            ask => self
                .in_room(code?, now, |room, hall| hall.carry_out_in(room, caller, number, ask, now))
                .ok_or(Denial::NotInRoom)??,
        }
        Ok(())
    }

    fn is_swamping(&self, caller: &Caller) -> bool {
        let room = self.whereabouts.get(&caller.player).and_then(|code| self.rooms.get(code));
        room.and_then(|room| room.game.as_ref()).is_some_and(|game| game.is_swamped_by(caller.line))
    }

    fn carry_out_in(
        &mut self,
        room: &mut HostedRoom,
        caller: &Caller,
        number: u64,
        ask: Petition,
        now: Duration,
    ) -> Result<(), Denial> {
        let (player, state) = (&caller.player, room.kept.state);
        if matches!(
            ask,
            Petition::SetOptions(_)
                | Petition::SetPassword(_)
                | Petition::Kick(_)
                | Petition::Start
                | Petition::Dissolve
        ) {
            require(room.is_owner(player), Denial::NotOwner)?;
        }
        if matches!(ask, Petition::SetOptions(_) | Petition::Ready(_) | Petition::ChooseSeat(_)) {
            require(state.is_gathering(), Denial::NotNow)?;
        }
        match ask {
            Petition::Leave => self.show_out(room, player, Departure::Asked),
            Petition::Say(text) => self.say(room, caller, &text, now)?,
            Petition::Gesture(gesture) => self.gesture(room, caller, gesture, now)?,
            Petition::Ready(ready) => room.member(player).ok_or(Denial::NotSeated)?.ready = ready,
            Petition::ChooseSeat(choice) => choose_seat(room, player, choice)?,
            Petition::Start => {
                require(state == RoomState::Ready, Denial::NotNow)?;
                self.check_options(&room.kept.options)?;
                require(self.allow(caller.line, Allowance::Starts, true, now), Denial::TooManyGames)?;
                room.start(&*self.dealer, (self.entropy)())?;
            }
            Petition::Dissolve => room.change_to(RoomState::Dismissed)?,
            Petition::SetPassword(password) => room.kept.password = self.hash_password(&password)?,
            Petition::SetOptions(options) => self.set_options(room, options)?,
            Petition::Kick(id) => self.kick(room, id)?,
            Petition::Rematch => {
                room.member(player).ok_or(Denial::NotSeated)?;
                if !state.is_gathering() {
                    room.reopen(&mut self.post)?;
                }
                room.member(player).into_iter().for_each(|member| member.ready = true);
            }
            Petition::Surrender => {
                let member = room.member(player).ok_or(Denial::NotSeated)?;
                let seat = member
                    .seat
                    .filter(|_| state == RoomState::Playing && !member.conceded)
                    .ok_or(Denial::NotNow)?;
                member.conceded = true;
                room.announce(player, Stir::Surrendered, &mut self.post);
                room.order(Order::Concede(seat));
            }
            Petition::Play(bytes) => {
                let seat = room.members().find(|it| it.player == *player).and_then(|it| it.seat);
                let seat = seat.ok_or(Denial::NotSeated)?;
                room.order(Order::Request { line: caller.line, number, seat, bytes });
            }
            Petition::List
            | Petition::Resync
            | Petition::Create { .. }
            | Petition::Join { .. }
            | Petition::QuickMatch
            | Petition::Received(_)
            | Petition::Appear(_)
            | Petition::SitDown => return Err(Denial::NotNow),
        }
        Ok(())
    }

    fn set_options(&mut self, room: &mut HostedRoom, options: RoomOptions) -> Result<(), Denial> {
        self.check_options(&options)?;
        require(options.seats >= room.kept.members.len(), Denial::BadOptions)?;
        let before = std::mem::replace(&mut room.kept.options, options);
        if before == room.kept.options {
            return Ok(());
        }
        // Nobody is ready for a game that they have not seen.
        let unreadied = room.members().skip(1).filter(|member| member.ready);
        unreadied
            .filter_map(|it| room.line_of(&it.player))
            .for_each(|line| self.post.tell(line, Notice::Unreadied));
        let StoredRoom { options, members, .. } = &mut *room.kept;
        let seats_mean_the_same = (&before.game, &before.mode) == (&options.game, &options.mode);
        for member in members {
            member.ready = false;
            member.choice.take_if(|seat| !seats_mean_the_same || seat.index() >= options.seats);
        }
        Ok(())
    }

    fn kick(&mut self, room: &mut HostedRoom, id: MemberId) -> Result<(), Denial> {
        require(!room.kept.state.is_in_play(), Denial::NotNow)?;
        let kicked = room.members().skip(1).find(|member| member.id == id).ok_or(Denial::NoSuchMember)?;
        let kicked = kicked.player.clone();
        self.show_out(room, &kicked, Departure::Kicked);
        room.kept.kicked.insert(0, kicked);
        room.kept.kicked.truncate(KICKS_KEPT);
        Ok(())
    }

    fn appear(&mut self, caller: &Caller, persona: Persona, now: Duration) -> Result<(), Denial> {
        let persona = persona.made_plain().ok_or(Denial::NotNow)?;
        self.spend_chat(caller.line, now)?;
        if let Some(&code) = self.whereabouts.get(&caller.player) {
            self.in_room(code, now, |room, _| room.set_persona(&caller.player, &persona));
        }
        let known = self.connections.get_mut(&caller.line).and_then(|connection| connection.caller.as_mut());
        known.ok_or(Denial::NotNow)?.persona = persona;
        Ok(())
    }

    fn spend_chat(&mut self, line: Line, now: Duration) -> Result<(), Denial> {
        let connection = self.connections.get_mut(&line);
        require(connection.is_some_and(|connection| connection.chat.spend(CHAT, 1, now)), Denial::TooFast)
    }

    fn say(&mut self, room: &HostedRoom, caller: &Caller, text: &str, now: Duration) -> Result<(), Denial> {
        require(text.chars().count() <= MAX_CHAT, Denial::TooLong)?;
        self.spend_chat(caller.line, now)?;
        let (name, seat) = room.identify(&caller.player).ok_or(Denial::NotInRoom)?;
        let (watching, text) = (room.spectators.contains_key(&caller.player), plain_text(text, MAX_CHAT));
        if !text.is_empty() {
            let member = room.members().find(|it| it.player == caller.player).map(|it| it.id);
            let said = Notice::Said { member, name, seat, watching, text };
            room.audience().for_each(|(line, _)| self.post.tell(line, said.clone()));
        }
        Ok(())
    }

    fn gesture(
        &mut self,
        room: &HostedRoom,
        caller: &Caller,
        gesture: Gesture,
        now: Duration,
    ) -> Result<(), Denial> {
        let member = room.members().find(|it| it.player == caller.player).ok_or(Denial::NotSeated)?;
        let seat = member.seat.filter(|&seat| gesture.is_possible(seat, room.kept.options.seats));
        let made = Notice::Gestured { member: member.id, seat: seat.ok_or(Denial::NotNow)?, gesture };
        self.spend_chat(caller.line, now)?;
        room.audience().for_each(|(line, _)| self.post.tell(line, made.clone()));
        Ok(())
    }
}

fn choose_seat(room: &mut HostedRoom, player: &PlayerId, choice: Option<Seat>) -> Result<(), Denial> {
    if let Some(seat) = choice {
        require(SeatSet::table(room.kept.options.seats).contains(seat), Denial::BadOptions)?;
        require(room.members().all(|it| it.choice != choice || it.player == *player), Denial::SeatTaken)?;
    }
    room.member(player).ok_or(Denial::NotSeated)?.choice = choice;
    Ok(())
}
