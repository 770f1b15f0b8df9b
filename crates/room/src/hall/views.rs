//! A room as those in it and the lobby are shown it.

use super::hosted::HostedRoom;
use super::membership::Contact;
use super::post::Post;
use super::store::Member;
use crate::protocol::hash;
use crate::{Deal, Listing, MemberId, MemberView, Notice, Presence, RoomState, RoomView};

impl HostedRoom {
    pub(super) fn view(&self, you: Option<MemberId>) -> Box<RoomView> {
        let kept = &self.kept;
        let member = |member: &Member| MemberView {
            id: member.id,
            name: member.name.clone(),
            avatar: member.avatar.clone(),
            stats: member.stats,
            owner: !member.gone && self.is_owner(&member.player),
            ready: member.ready,
            presence: match self.line_of(&member.player) {
                _ if member.gone => Presence::Gone,
                Some(_) => Presence::Here,
                None => Presence::Away,
            },
            surrendered: member.conceded,
            choice: member.choice,
            seat: member.seat,
        };
        Box::new(RoomView {
            code: kept.code,
            state: kept.state,
            options: kept.options.clone(),
            locked: kept.password.is_some(),
            members: kept.members.iter().map(member).collect(),
            you,
            spectators: self.spectators.values().map(|spectator| spectator.name.clone()).collect(),
            deal: kept.seed().map(|seed| Deal {
                round: kept.round,
                hash: hash(&[&seed]),
                seed: (kept.state == RoomState::Settling).then_some(seed),
            }),
        })
    }

    /// The view that the record is made from, with the seed.
    pub(super) fn final_view(&self) -> Box<RoomView> {
        let mut view = self.view(None);
        view.deal.iter_mut().for_each(|deal| deal.seed = self.kept.seed());
        view
    }

    pub(super) fn pings(&self) -> Notice {
        let ping = |member: &Member| match self.contacts.get(&member.player)? {
            &Contact::On(_, ping) => Some((member.id, ping?)),
            Contact::LostAt(_) => None,
        };
        Notice::Pings(self.members().filter_map(ping).collect())
    }

    pub(super) fn post_pings(&mut self, post: &mut Post) {
        if std::mem::take(&mut self.pings_changed) {
            let pings = self.pings();
            self.audience().for_each(|(line, _)| post.tell(line, pings.clone()));
        }
    }

    /// `None` if it is not for the lobby.
    pub(super) fn listing(&self) -> Option<Listing> {
        let kept = &self.kept;
        Some(Listing {
            code: kept.code,
            owner: self.members().next().filter(|_| kept.options.public)?.name.clone(),
            mode: kept.options.mode.clone(),
            state: kept.state,
            people: self.members().count(),
            seats: kept.options.seats,
            locked: kept.password.is_some(),
        })
    }
}
