//! Who is in a room, whether they are connected, and how long their places are kept.

use std::time::Duration;

use taoyuan_game::Seat;

use super::Line;
use super::game::Order;
use super::hosted::HostedRoom;
use super::post::Post;
use super::requests::{Caller, require};
use super::store::Member;
use crate::{Denial, MemberId, Notice, Persona, Ping, PlayerId, Presence, Stats, Stir};

/// How long a place is kept between games for somebody whose connection has dropped.
const PLACE_KEPT: Duration = Duration::from_secs(120);
/// How long a game is kept with none of its players there.
const GAME_KEPT: Duration = Duration::from_hours(1);

#[derive(Clone, Copy)]
pub(super) enum Contact {
    On(Line, Option<Ping>),
    LostAt(Duration),
}

pub(super) struct Spectator {
    line: Line,
    pub(super) name: String,
}

impl HostedRoom {
    pub(super) fn members(&self) -> impl Iterator<Item = &Member> {
        self.kept.members.iter().filter(|member| !member.gone)
    }

    pub(super) fn member(&mut self, player: &PlayerId) -> Option<&mut Member> {
        self.kept.members.iter_mut().find(|member| !member.gone && member.player == *player)
    }

    pub(super) fn is_owner(&self, player: &PlayerId) -> bool {
        self.members().next().is_some_and(|owner| owner.player == *player)
    }

    pub(super) fn line_of(&self, player: &PlayerId) -> Option<Line> {
        match self.contacts.get(player) {
            Some(&Contact::On(line, _)) => Some(line),
            _ => self.spectators.get(player).map(|spectator| spectator.line),
        }
    }

    /// Everybody who is connected, with the member that they are.
    pub(super) fn audience(&self) -> impl Iterator<Item = (Line, Option<&Member>)> {
        let members = self.members().filter_map(|member| Some((self.line_of(&member.player)?, Some(member))));
        members.chain(self.spectators.values().map(|spectator| (spectator.line, None)))
    }

    /// The seat that a player has left in the game that is still being played.
    pub(super) fn vacated_by(&self, player: &PlayerId) -> Option<usize> {
        let is_theirs = |member: &Member| member.gone && member.player == *player;
        self.kept.members.iter().position(is_theirs).filter(|_| self.kept.state.is_in_play())
    }

    pub(super) fn check_space(&self) -> Result<(), Denial> {
        require(!self.kept.state.is_in_play(), Denial::Started)?;
        require(self.members().count() < self.kept.options.seats, Denial::Full)
    }

    /// The name, with a number after it if somebody else here has it.
    fn unique_name(&self, player: &PlayerId, name: &str) -> String {
        let members = self.kept.members.iter().map(|member| (&member.player, &member.name));
        let spectators = self.spectators.iter().map(|(player, spectator)| (player, &spectator.name));
        let taken: Vec<&String> =
            members.chain(spectators).filter(|it| it.0 != player).map(|it| it.1).collect();
        let numbered = (2..=taken.len() + 1).map(|number| format!("{name} {number}"));
        std::iter::once(name.to_owned())
            .chain(numbered)
            .find(|name| !taken.contains(&name))
            .unwrap_or_default()
    }

    /// The name and seat of a member or a spectator.
    pub(super) fn identify(&self, player: &PlayerId) -> Option<(String, Option<Seat>)> {
        let member = self.members().find(|member| member.player == *player);
        let spectator = || self.spectators.get(player).map(|spectator| (spectator.name.clone(), None));
        member.map(|member| (member.name.clone(), member.seat)).or_else(spectator)
    }

    /// Tells everybody else.
    pub(super) fn announce(&self, player: &PlayerId, how: Stir, post: &mut Post) {
        let (Some((name, seat)), own) = (self.identify(player), self.line_of(player)) else { return };
        let others = self.audience().filter(|&(line, _)| Some(line) != own);
        others.for_each(|(line, _)| post.tell(line, Notice::Stirred { name: name.clone(), seat, how }));
    }

    pub(super) fn add_spectator(&mut self, caller: &Caller) {
        let name = self.unique_name(&caller.player, &caller.persona.name);
        self.spectators.insert(caller.player.clone(), Spectator { line: caller.line, name });
        self.changed = true;
    }

    pub(super) fn add_member(&mut self, caller: &Caller, stats: Stats) {
        self.spectators.remove(&caller.player);
        self.kept.last_member = MemberId(self.kept.last_member.0.wrapping_add(1));
        self.contacts.insert(caller.player.clone(), Contact::On(caller.line, caller.ping));
        self.pings_changed = true;
        let member = Member {
            id: self.kept.last_member,
            player: caller.player.clone(),
            name: self.unique_name(&caller.player, &caller.persona.name),
            stats,
            ready: false,
            seat: None,
            gone: false,
            conceded: false,
            delegated: false,
            avatar: caller.persona.avatar.clone(),
            choice: None,
        };
        self.kept.members.push(member);
    }

    /// Gives a player back the seat that they left. The room stays with its present owner.
    pub(super) fn readmit(&mut self, at: usize, caller: &Caller, now: Duration) {
        let member = Member { gone: false, ..self.kept.members.remove(at) };
        self.kept.members.push(member);
        self.contacts.insert(caller.player.clone(), Contact::LostAt(now));
        self.set_contact(&caller.player, Contact::On(caller.line, caller.ping));
    }

    pub(super) fn set_persona(&mut self, player: &PlayerId, persona: &Persona) {
        let name = self.unique_name(player, &persona.name);
        if let Some(spectator) = self.spectators.get_mut(player) {
            (spectator.name, self.changed) = (name, true);
        } else if let Some(member) = self.member(player) {
            (member.name, member.avatar) = (name, persona.avatar.clone());
        }
    }

    /// Takes a member or a spectator out. In mid-game a bot plays on in a member's seat.
    pub(super) fn remove(&mut self, player: &PlayerId) {
        self.line_of(player).into_iter().for_each(|line| self.order(Order::Forget(line)));
        self.changed |= self.spectators.remove(player).is_some();
        self.contacts.remove(player);
        self.set_presence(player, Presence::Gone);
        // Whoever leaves once the game is over has not walked out on it.
        match self.kept.state.is_in_play() {
            true => self.member(player).into_iter().for_each(|member| member.gone = true),
            false => self.kept.members.retain(|member| member.gone || member.player != *player),
        }
        self.asleep = self.asleep || self.audience().count() == 0;
    }

    pub(super) fn set_contact(&mut self, player: &PlayerId, contact: Contact) {
        let Some(known) = self.contacts.get_mut(player) else { return };
        if let Contact::On(line, _) = std::mem::replace(known, contact) {
            self.order(Order::Forget(line));
        }
        (self.changed, self.pings_changed) = (true, true);
        let is_here = matches!(contact, Contact::On(..));
        self.set_presence(player, if is_here { Presence::Here } else { Presence::Away });
        if is_here && std::mem::take(&mut self.asleep) {
            self.order(Order::RestartClocks);
        }
        self.asleep = self.asleep || self.audience().count() == 0;
    }

    /// In mid-game a new round trip goes out with the next events, to spare everybody a message.
    pub(super) fn set_ping(&mut self, player: &PlayerId, ping: Ping, post: &mut Post) {
        let Some(Contact::On(_, known)) = self.contacts.get_mut(player) else { return };
        self.pings_changed = true;
        if known.replace(ping).is_none_or(|before| before.relayed != ping.relayed) {
            self.post_pings(post);
        }
    }

    fn set_presence(&mut self, player: &PlayerId, presence: Presence) {
        if let Some(seat) = self.member(player).and_then(|member| member.seat) {
            self.order(Order::Presence(seat, presence));
        }
    }

    /// Members whose place has been kept for as long as it can be.
    pub(super) fn expiries(&self) -> impl Iterator<Item = (Duration, &PlayerId)> {
        let lost = self.contacts.iter().filter_map(|(player, contact)| {
            if let Contact::LostAt(at) = contact { Some((*at, player)) } else { None }
        });
        // In mid-game nobody loses their place, unless everybody has been away for long.
        let last =
            lost.clone().map(|(at, _)| at).max().filter(|_| lost.clone().count() == self.contacts.len());
        let in_play = self.kept.state.is_in_play();
        lost.filter_map(move |(at, player)| {
            Some((if in_play { last? + GAME_KEPT } else { at + PLACE_KEPT }, player))
        })
    }

    /// The owner's readiness is their pressing Start.
    pub(super) fn can_start(&self) -> bool {
        let enough = self.kept.options.bots.is_some() || self.kept.members.len() == self.kept.options.seats;
        enough
            && !self.contacts.is_empty()
            && self.members().skip(1).all(|member| member.ready)
            && self.members().all(|member| self.line_of(&member.player).is_some())
    }
}
