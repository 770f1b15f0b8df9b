//! Who is in a room, whether they are connected, and how long their places are kept.

use std::time::Duration;

use taoyuan_table::Seat;

use super::Line;
use super::hosted::{Contact, HostedRoom};
use super::store::Member;
use crate::{MemberId, PlayerId, Presence, Stats};

/// How long a place is kept between games for somebody whose connection has dropped.
const PLACE_KEPT: Duration = Duration::from_secs(120);
/// How long a game is kept with none of its players there.
const GAME_KEPT: Duration = Duration::from_hours(1);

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
            Some(&Contact::On(line)) => Some(line),
            _ => self.spectators.get(player).copied(),
        }
    }

    /// Everybody who is connected, with the member that they are.
    pub(super) fn audience(&self) -> impl Iterator<Item = (Line, Option<&Member>)> {
        let members = self.members().filter_map(|member| Some((self.line_of(&member.player)?, Some(member))));
        members.chain(self.spectators.values().map(|&line| (line, None)))
    }

    pub(super) fn add_member(&mut self, player: PlayerId, name: &str, stats: Stats, line: Line) {
        let names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} {number}")));
        let name = names
            .take(Seat::LIMIT + 1)
            .find(|name| self.kept.members.iter().all(|member| member.name != *name))
            .unwrap_or_default();
        self.kept.last_member = MemberId(self.kept.last_member.0.wrapping_add(1));
        self.contacts.insert(player.clone(), Contact::On(line));
        self.kept.members.push(Member {
            id: self.kept.last_member,
            player,
            name,
            stats,
            ready: false,
            seat: None,
            gone: false,
            conceded: false,
        });
    }

    /// Takes a member or a spectator out. In mid-game a bot plays on in a member's seat.
    pub(super) fn remove(&mut self, player: &PlayerId, now: Duration) {
        self.changed |= self.spectators.remove(player).is_some();
        self.contacts.remove(player);
        self.set_presence(player, Presence::Gone, now);
        self.member(player).into_iter().for_each(|member| member.gone = true);
        self.kept.members.retain(|member| !member.gone || member.seat.is_some());
    }

    pub(super) fn set_contact(&mut self, player: &PlayerId, contact: Contact, now: Duration) {
        let Some(known) = self.contacts.get_mut(player) else { return };
        (*known, self.changed) = (contact, true);
        self.set_presence(
            player,
            if matches!(contact, Contact::On(_)) { Presence::Here } else { Presence::Away },
            now,
        );
        if std::mem::take(&mut self.asleep) {
            self.game.iter_mut().for_each(|game| game.restart_clocks(now));
        }
    }

    fn set_presence(&mut self, player: &PlayerId, presence: Presence, now: Duration) {
        if let (Some(seat), Some(game)) = (self.member(player).and_then(|member| member.seat), &mut self.game)
        {
            game.set_presence(seat, presence, now);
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
            && self.members().skip(1).all(|member| member.ready)
            && self.members().all(|member| self.line_of(&member.player).is_some())
    }
}
