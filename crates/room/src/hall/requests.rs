//! What each request does.

use std::time::Duration;

use super::hosted::HostedRoom;
use super::limits::{CHAT, ROOMS_LISTED};
use super::{Hall, Line};
use crate::{Ask, Denial, Departure, Farewell, MAX_CHAT, Notice, PlayerId, RoomState, plain_text};

/// A room remembers this many of those kicked from it.
const KICKS_KEPT: usize = 64;

pub(super) struct Caller {
    pub(super) line: Line,
    pub(super) player: PlayerId,
    pub(super) name: String,
}

pub(super) fn require(holds: bool, otherwise: Denial) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Hall {
    pub(super) fn carry_out(&mut self, caller: &Caller, ask: Ask, now: Duration) -> Result<(), Denial> {
        match ask {
            Ask::List => {
                let mut listings: Vec<_> = self
                    .rooms
                    .values()
                    .filter(|room| room.kept.options.public)
                    .map(HostedRoom::listing)
                    .collect();
                listings.sort_by_key(|listing| (listing.state.is_in_play(), listing.people >= listing.seats));
                listings.truncate(ROOMS_LISTED);
                self.post.tell(caller.line, Notice::Lobby(listings));
            }
            Ask::Resync => self.welcome(caller.line, &caller.player, false, now),
            Ask::Create { options, password } => self.create(caller, options, &password, now)?,
            Ask::Join { code, password, watch } => self.join(caller, code, &password, watch, now)?,
            Ask::QuickMatch => self.quick_match(caller, now)?,
            ask => {
                let code = *self.whereabouts.get(&caller.player).ok_or(Denial::NotInRoom)?;
                let understood = self
                    .in_room(code, now, |room, hall| hall.carry_out_in(room, caller, ask, now))
                    .ok_or(Denial::NotInRoom)??;
                if !understood {
                    self.hang_up(caller.line, Farewell::Malformed, now);
                }
            }
        }
        Ok(())
    }

    /// Says whether the request made sense at all.
    fn carry_out_in(
        &mut self,
        room: &mut HostedRoom,
        caller: &Caller,
        ask: Ask,
        now: Duration,
    ) -> Result<bool, Denial> {
        let (player, state) = (&caller.player, room.kept.state);
        if matches!(ask, Ask::SetOptions(_) | Ask::SetPassword(_) | Ask::Kick(_) | Ask::Start | Ask::Dissolve)
        {
            require(room.is_owner(player), Denial::NotOwner)?;
        }
        if matches!(ask, Ask::SetOptions(_) | Ask::Ready(_)) {
            require(state.is_gathering(), Denial::NotNow)?;
        }
        match ask {
            Ask::Leave => self.show_out(room, player, Departure::Asked, now),
            Ask::Say(text) => self.say(room, caller, &text, now)?,
            Ask::Ready(ready) => room.member(player).ok_or(Denial::NotSeated)?.ready = ready,
            Ask::Start => room.start(&mut *self.dealer, (self.entropy)(), &mut self.post, now)?,
            Ask::Dissolve => room.change_to(RoomState::Dismissed)?,
            Ask::SetPassword(password) => room.kept.password = self.hash_password(&password)?,
            Ask::SetOptions(options) => {
                self.check_options(&options, now)?;
                require(options.seats >= room.kept.members.len(), Denial::BadOptions)?;
                // Nobody is ready for a game that they have not seen.
                room.kept.members.iter_mut().for_each(|member| member.ready = false);
                room.kept.options = options;
            }
            Ask::Kick(id) => {
                require(!state.is_in_play(), Denial::NotNow)?;
                let kicked = room
                    .members()
                    .skip(1)
                    .find(|member| member.id == id)
                    .ok_or(Denial::NoSuchMember)?
                    .player
                    .clone();
                self.show_out(room, &kicked, Departure::Kicked, now);
                room.kept.kicked.insert(0, kicked);
                room.kept.kicked.truncate(KICKS_KEPT);
            }
            Ask::Rematch => {
                room.member(player).ok_or(Denial::NotSeated)?;
                if !state.is_gathering() {
                    room.reopen(&mut self.post)?;
                }
                room.member(player).into_iter().for_each(|member| member.ready = true);
            }
            Ask::Surrender => {
                let member = room.member(player).ok_or(Denial::NotSeated)?;
                let seat = member
                    .seat
                    .filter(|_| state == RoomState::Playing && !member.conceded)
                    .ok_or(Denial::NotNow)?;
                member.conceded = true;
                room.game.iter_mut().for_each(|game| game.concede(seat, now));
            }
            Ask::Table(request) => {
                let seat = room.member(player).and_then(|member| member.seat).ok_or(Denial::NotSeated)?;
                return Ok(room.game.as_mut().ok_or(Denial::NotNow)?.handle(seat, &request, now));
            }
            Ask::List | Ask::Resync | Ask::Create { .. } | Ask::Join { .. } | Ask::QuickMatch => {
                return Err(Denial::NotNow);
            }
        }
        Ok(true)
    }

    fn say(
        &mut self,
        room: &mut HostedRoom,
        caller: &Caller,
        text: &str,
        now: Duration,
    ) -> Result<(), Denial> {
        require(text.chars().count() <= MAX_CHAT, Denial::TooLong)?;
        require(
            self.connections
                .get_mut(&caller.line)
                .is_some_and(|connection| connection.chat.spend(CHAT, 1, now)),
            Denial::TooFast,
        )?;
        let (name, seat) = room
            .member(&caller.player)
            .map_or((caller.name.clone(), None), |member| (member.name.clone(), member.seat));
        let text = plain_text(text, MAX_CHAT);
        if !text.is_empty() {
            room.audience().for_each(|(line, _)| {
                self.post.tell(line, Notice::Said { name: name.clone(), seat, text: text.clone() })
            });
        }
        Ok(())
    }
}
