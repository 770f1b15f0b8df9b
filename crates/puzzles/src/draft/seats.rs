//! What the editor can do to one seat.

use taoyuan_game::Seat;
use taoyuan_sanguosha::{
    Content, GeneralId, GeneralName, GeneralSlot, HouseRules, MarkId, Position, Role, SeatPosition, SkillId,
};

use super::{Draft, Lasting, effects};

/// Which of a seat's generals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Berth {
    /// Or the only one.
    Main,
    Deputy,
    /// In 1v1, the last of those who are yet to enter.
    Reserve,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeatChange {
    /// A new main or deputy comes at full HP, and with nothing that the old one had gained.
    General(Berth, GeneralId),
    /// Drops the reserve at this place of the line-up.
    Dismiss(usize),
    Hidden(GeneralSlot, bool),
    /// A new lord changes roles with the old one.
    Role(Role),
    Hp(i16),
    MaxHp(i16),
    Chained(bool),
    FaceDown(bool),
    Dead(bool),
    Skill(SkillId, bool),
    Spent(SkillId, bool),
    Mark(MarkId, u16),
    /// Adds it, or changes the one that the seat has.
    Effect(Lasting),
    EndEffect(SkillId),
}

fn set(list: &mut Vec<String>, id: &str, is_in: bool) {
    list.retain(|each| each != id);
    list.extend(is_in.then(|| id.to_owned()));
}

impl Draft {
    pub(super) fn change_seat(&self, position: &mut Position, at: Seat, change: SeatChange) {
        let Some(now) = self.table.seats.get(at.index()) else { return };
        if change == SeatChange::Role(Role::Lord) {
            position
                .seats
                .iter_mut()
                .filter(|it| it.role == Some(Role::Lord))
                .for_each(|it| it.role = now.role);
        }
        let (seat, content) = (&mut position.seats[at.index()], &*self.content);
        let id_of = |skill| &*content.skill(skill).id;
        match change {
            SeatChange::General(Berth::Reserve, general) => {
                seat.line_up.push(content.general(general).id.clone())
            }
            SeatChange::General(berth, general) => self.enter(seat, at, berth, general),
            SeatChange::Dismiss(place) => {
                _ = (place < seat.line_up.len()).then(|| seat.line_up.remove(place))
            }
            SeatChange::Hidden(slot, is_hidden) => {
                let general = seat.generals.get_mut(slot as usize);
                general.into_iter().for_each(|it| *it = GeneralName::new(it.name(), is_hidden));
                (seat.role, seat.hidden_again, seat.lost) = Default::default();
            }
            SeatChange::Role(role) => seat.role = Some(role),
            SeatChange::Hp(hp) => seat.hp = Some(hp),
            SeatChange::MaxHp(most) => (seat.max_hp, seat.hp) = (Some(most), seat.hp.map(|hp| hp.min(most))),
            SeatChange::Chained(is_so) => seat.chained = is_so,
            SeatChange::FaceDown(is_so) => seat.face_down = is_so,
            SeatChange::Dead(dead) => {
                let SeatPosition { general, generals, role, .. } = std::mem::take(seat);
                *seat = SeatPosition { general, generals, role, dead, ..SeatPosition::default() };
            }
            SeatChange::Skill(skill, is_held) => {
                set(
                    seat.skills.get_or_insert_with(|| now.skills.clone().unwrap_or_default()),
                    id_of(skill),
                    is_held,
                );
                seat.memories.remove(id_of(skill));
            }
            SeatChange::Spent(skill, is_spent) => set(&mut seat.spent, id_of(skill), is_spent),
            SeatChange::Mark(mark, 0) => _ = seat.marks.remove(content.mark_id(mark)),
            SeatChange::Mark(mark, count) => _ = seat.marks.insert(content.mark_id(mark).to_owned(), count),
            SeatChange::Effect(lasting) => lasting.lay_on(seat, content),
            SeatChange::EndEffect(effect) => effects::end(effect, seat, content),
        }
    }

    fn enter(&self, seat: &mut SeatPosition, at: Seat, berth: Berth, general: GeneralId) {
        let (content, before) = (&*self.content, std::mem::take(seat));
        let SeatPosition { role, line_up, hand, equipment, judgement, chained, face_down, dead, .. } = before;
        *seat = SeatPosition {
            line_up,
            hand,
            equipment,
            judgement,
            chained,
            face_down,
            dead,
            ..SeatPosition::default()
        };
        if !self.mode().has_pairs() {
            (seat.general, seat.role) = (Some(content.general(general).id.clone()), role);
            return;
        }
        let [main, deputy] = [Berth::Main, Berth::Deputy].map(|it| self.general(at, it));
        let pair = if berth == Berth::Deputy {
            main.map(|main| [main, general])
        } else {
            let partners = deputy.into_iter().chain(self.generals_for(at, Berth::Main));
            partners.map(|deputy| [general, deputy]).find(|&pair| content.can_pair(pair))
        };
        let named = pair.into_iter().flatten().zip(&before.generals);
        seat.generals =
            named.map(|(it, was)| GeneralName::new(&content.general(it).id, was.is_hidden())).collect();
    }
}

pub(super) fn general_in(seat: &SeatPosition, berth: Berth, content: &Content) -> Option<GeneralId> {
    let paired = |slot: GeneralSlot| seat.generals.get(slot as usize).map(GeneralName::name);
    content.find_general(match berth {
        Berth::Main => seat.general.as_deref().or(paired(GeneralSlot::Main))?,
        Berth::Deputy => paired(GeneralSlot::Deputy)?,
        Berth::Reserve => seat.line_up.last()?,
    })
}

/// A seat for the first general, or pair, that the table lacks. Each pair is of another kingdom than the last.
pub(super) fn newcomer(position: &Position, content: &Content) -> SeatPosition {
    let berths = position.seats.iter().flat_map(|seat| [(seat, Berth::Main), (seat, Berth::Deputy)]);
    let seated = Vec::from_iter(berths.filter_map(|(seat, berth)| general_in(seat, berth, content)));
    let mut free = position.mode.pool(content, &HouseRules::default());
    free.retain(|general| !seated.contains(general));
    let id_of = |general: GeneralId| content.general(general).id.clone();
    if !position.mode.has_pairs() {
        return SeatPosition { general: free.first().copied().map(id_of), ..SeatPosition::default() };
    }
    let kingdom_of = |general: GeneralId| content.general(general).kingdom;
    free.sort_by_key(|&general| seated.iter().filter(|&&it| kingdom_of(it) == kingdom_of(general)).count());
    let mut pairs = free.iter().flat_map(|&main| free.iter().map(move |&deputy| [main, deputy]));
    let pair = pairs.find(|&pair| content.can_pair(pair)).into_iter().flatten();
    SeatPosition {
        generals: pair.map(|it| GeneralName::new(&id_of(it), false)).collect(),
        ..SeatPosition::default()
    }
}

/// Without what a mode has given it.
pub(super) fn in_no_mode(seat: &SeatPosition) -> SeatPosition {
    let (effects, memories, line_up) = Default::default();
    let hp = seat.hp.filter(|_| !seat.dead);
    SeatPosition { role: None, dead: false, hp, effects, memories, line_up, ..seat.clone() }
}

/// Takes out what is only its general's, so that lord skills follow the role. A puzzle keeps no skill secret.
pub(super) fn leave_to_follow(seat: &mut SeatPosition, content: &Content) {
    (seat.dormant, seat.offer, seat.seen) = Default::default();
    let Some(info) =
        seat.general.as_ref().and_then(|id| content.find_general(id)).map(|it| content.general(it))
    else {
        return;
    };
    let skills = info.skills.iter().map(|&skill| content.skill(skill));
    let printed = skills.filter(|skill| !skill.lord || seat.role == Some(Role::Lord)).map(|skill| &skill.id);
    seat.skills.take_if(|skills| skills.iter().eq(printed));
    seat.kingdom.take_if(|kingdom| *kingdom == info.kingdom);
    seat.gender.take_if(|gender| *gender == info.gender);
}
