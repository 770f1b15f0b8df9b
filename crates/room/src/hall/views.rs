//! A room as those in it and the lobby are shown it.

use super::hosted::HostedRoom;
use super::store::Member;
use crate::protocol::hash;
use crate::{Deal, Listing, MemberId, MemberView, RoomState, RoomView};

impl HostedRoom {
    pub(super) fn view(&self, you: Option<MemberId>) -> Box<RoomView> {
        let record = &self.record;
        let member = |member: &Member| MemberView {
            id: member.id,
            name: member.name.clone(),
            stats: member.stats,
            owner: !member.gone && self.is_owner(&member.player),
            ready: member.ready,
            connected: !member.gone && self.line_of(&member.player).is_some(),
            seat: member.seat,
        };
        Box::new(RoomView {
            code: record.code,
            state: record.state,
            options: record.options.clone(),
            locked: record.password.is_some(),
            members: record.members.iter().map(member).collect(),
            you,
            spectators: self.spectators.len(),
            deal: self.seed().map(|seed| Deal {
                round: record.round,
                hash: hash(&[&seed]),
                seed: (record.state == RoomState::Settling).then_some(seed),
            }),
        })
    }

    pub(super) fn listing(&self) -> Listing {
        let record = &self.record;
        let owner = self.members().next().map(|owner| owner.name.clone()).unwrap_or_default();
        Listing {
            code: record.code,
            owner,
            mode: record.options.mode.clone(),
            state: record.state,
            people: self.members().count(),
            seats: record.options.seats,
            locked: record.password.is_some(),
        }
    }
}
