//! Generals that a character holds as avatars (化身), and the one whose shape they have taken.

use taoyuan_game::Seat;

use super::Sanguosha;
use crate::state::Avatars;
use crate::terms::{Event, Gender, GeneralId, Kingdom, Shape, SkillId};

impl Sanguosha {
    pub(crate) fn set_kingdom(&mut self, seat: Seat, kingdom: Kingdom) {
        self.set_identity(seat, Some(kingdom), self.player(seat).gender);
    }

    /// Who a seat with a pair is follows from that alone.
    fn set_identity(&mut self, seat: Seat, kingdom: Option<Kingdom>, gender: Option<Gender>) {
        let player = self.player_mut(seat);
        if let (Some(kingdom), Some(gender), None) = (kingdom, gender, &player.pair)
            && (player.kingdom, player.gender) != (Some(kingdom), Some(gender))
        {
            (player.kingdom, player.gender) = (Some(kingdom), Some(gender));
            self.emit(Event::IdentityChanged { seat, kingdom, gender });
        }
    }

    /// Takes a general out of those that are not in the game.
    pub(crate) fn add_avatar(&mut self, seat: Seat, general: GeneralId) {
        self.spare_generals.retain(|&spare| spare != general);
        self.player_mut(seat).avatars.held.push(general);
        self.emit(Event::AvatarGained { seat, general: Some(general) });
    }

    /// The skills of an avatar that its holder may borrow.
    pub(crate) fn borrowable(&self, seat: Seat, general: GeneralId) -> impl Iterator<Item = SkillId> {
        let player = self.player(seat);
        let borrowed = player.avatars.shape.and_then(|shape| shape.skill);
        self.content.general(general).skills.iter().copied().filter(move |&skill| {
            let info = self.content.skill(skill);
            let own = player.skills.owns(skill) && Some(skill) != borrowed;
            !(info.lord || info.limited || info.awakening || own || player.skills.spent.contains(&skill))
        })
    }

    /// Takes an avatar's gender, kingdom and skill in place of the last one's.
    pub(crate) fn take_shape(&mut self, seat: Seat, shape: Shape) {
        let player = self.player_mut(seat);
        player.avatars.native.get_or_insert((player.kingdom, player.gender));
        let dropped = player.avatars.shape.replace(shape).and_then(|old| old.skill);
        self.emit(Event::ShapeChanged { seat, shape: Some(shape) });
        if dropped != shape.skill {
            dropped.into_iter().for_each(|skill| self.lose_skill(seat, skill));
            shape.skill.into_iter().for_each(|skill| self.gain_skill(seat, skill));
        }
        let info = self.content.general(shape.general);
        self.set_identity(seat, Some(info.kingdom), Some(info.gender));
    }

    pub(super) fn lose_avatars(&mut self, seat: Seat) {
        let Avatars { held, shape, native } = std::mem::take(&mut self.player_mut(seat).avatars);
        self.spare_generals.extend(held);
        self.emit(Event::ShapeChanged { seat, shape: None });
        shape.and_then(|shape| shape.skill).into_iter().for_each(|skill| self.lose_skill(seat, skill));
        native.into_iter().for_each(|(kingdom, gender)| self.set_identity(seat, kingdom, gender));
    }
}
