//! How often bots harm their own side.

use serde::Serialize;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Change, Content, Event, Intent, MoveReason, Purpose, Role, Side, Way, Whom, Zone};

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Share {
    pub(super) all: u64,
    pub(super) own_side: u64,
    pub(super) rate: f64,
}

/// Renegades and careerists have no side, so nothing that they do is counted. Nor is what passes while either party has
/// yet to take one.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Harm {
    /// Harmful cards and skills aimed at a chosen player, and cards taken from one.
    pub(super) aimed: Share,
    /// Points dealt to another player, by area tricks too.
    pub(super) damage: Share,
    pub(super) kills: Share,
}

impl Share {
    fn add(&mut self, all: u64, own_side: u64) {
        (self.all, self.own_side) = (self.all + all, self.own_side + own_side);
        self.rate = self.own_side as f64 / self.all.max(1) as f64;
    }
}

impl Harm {
    pub(super) fn add(&mut self, other: &Self) {
        for (own, others) in
            [(&mut self.aimed, other.aimed), (&mut self.damage, other.damage), (&mut self.kills, other.kills)]
        {
            own.add(others.all, others.own_side);
        }
    }

    pub(super) fn note(&mut self, event: &Event, roles: &[Option<Role>], content: &Content) {
        let side = |seat: Seat| roles.get(seat.index()).copied().flatten().map(Role::side);
        let count = |share: &mut Share, from: Seat, to: Seat, amount: u64| {
            if from != to
                && side(to).is_some()
                && !matches!(side(from), None | Some(Side::Renegade | Side::Careerist))
            {
                share.add(amount, amount * u64::from(side(from) == side(to)));
            }
        };
        // Stripping is counted by the card that goes, since lifting a delayed trick is a favour.
        let is_aimed = |purpose: Purpose| {
            purpose.intent() == Intent::Harms
                && !matches!(
                    purpose.gist(),
                    (Whom::Others, ..) | (_, Change::LosesCards, Way::Surely | Way::ToUser)
                )
        };
        match *event {
            Event::Used { seat, kind, ref targets, victim, .. } if is_aimed(content.kind(kind).purpose) => {
                victim
                    .as_ref()
                    .map_or(&targets[..], std::slice::from_ref)
                    .iter()
                    .for_each(|&to| count(&mut self.aimed, seat, to, 1))
            }
            Event::Invoked { seat, skill, ref targets } if is_aimed(content.skill(skill).purpose) => {
                targets.iter().for_each(|&to| count(&mut self.aimed, seat, to, 1))
            }
            Event::Moved(ref moved) => {
                if let (
                    Some(by),
                    Zone::Hand(from) | Zone::Equipment(from),
                    MoveReason::Take | MoveReason::Discard,
                ) = (moved.by, moved.from, moved.reason)
                {
                    count(&mut self.aimed, by, from, 1);
                }
            }
            Event::Damaged { source: Some(source), victim, amount, .. } => {
                count(&mut self.damage, source, victim, amount.unsigned_abs().into())
            }
            Event::Died { seat, killer: Some(killer), .. } => count(&mut self.kills, killer, seat, 1),
            _ => {}
        }
    }
}
