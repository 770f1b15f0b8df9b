//! A room as those in it and the lobby are shown it.

use super::hosted::HostedRoom;
use super::store::Member;
use crate::protocol::hash;
use crate::{Deal, Listing, MemberId, MemberView, RoomState, RoomView};

impl HostedRoom {
    pub(super) fn view(&self, you: Option<MemberId>) -> Box<RoomView> {
        let kept = &self.kept;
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
            code: kept.code,
            state: kept.state,
            options: kept.options.clone(),
            locked: kept.password.is_some(),
            members: kept.members.iter().map(member).collect(),
            you,
            spectators: self.spectators.len(),
            deal: self.seed().map(|seed| Deal {
                round: kept.round,
                hash: hash(&[&seed]),
                seed: (kept.state == RoomState::Settling).then_some(seed),
            }),
        })
    }

    pub(super) fn listing(&self) -> Listing {
        let kept = &self.kept;
        let owner = self.members().next().map(|owner| owner.name.clone()).unwrap_or_default();
        Listing {
            code: kept.code,
            owner,
            mode: kept.options.mode.clone(),
            state: kept.state,
            people: self.members().count(),
            seats: kept.options.seats,
            locked: kept.password.is_some(),
        }
    }
}
