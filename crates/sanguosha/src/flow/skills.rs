//! Gaining and losing skills, effects and marks, and the one place that settles how each skill stands.

use taoyuan_game::{Seat, SeatSet};

use super::game::Sanguosha;
use crate::skill::{Content, Modifier, Skill};
use crate::state::{Index, Instance, Instances, Origin, Sorts, Standing, Until};
use crate::terms::{Cause, Event, GeneralId, GeneralSlot, MarkId, Role, Shape, SkillId, Slot};

impl Sanguosha {
    /// Gives a seat its general, with that general's HP plus `bonus` and the skills that the role allows.
    pub(crate) fn seat_general(&mut self, seat: Seat, general: GeneralId, bonus: i16) {
        let content = self.content.clone();
        let info = content.general(general);
        let (kingdom, gender, hp) = (info.kingdom, info.gender, info.hp + bonus);
        self.spare_generals.retain(|&spare| spare != general);
        let player = self.player_mut(seat);
        (player.general, player.kingdom, player.gender, player.hp, player.max_hp) =
            (Some(general), Some(kingdom), Some(gender), hp, hp);
        self.emit(Event::GeneralShown { seat, general, kingdom, gender, hp });
        for &skill in &info.skills {
            self.gain_skill(seat, skill);
        }
    }

    pub(crate) fn gain_skill(&mut self, seat: Seat, skill: SkillId) {
        self.gain_skill_in(seat, GeneralSlot::Main, skill);
    }

    /// One general has a skill only once, but each of a seat's generals may have it.
    pub(crate) fn gain_skill_in(&mut self, seat: Seat, slot: GeneralSlot, skill: SkillId) {
        let (player, instance) = (self.player(seat), Instance::new(skill, Origin::General(slot)));
        let allowed = !self.content.skill(skill).lord || player.role == Some(Role::Lord);
        if let Some(held) = player.skills.held.iter().position(|each| each.skill == skill && each.granted) {
            self.player_mut(seat).skills.held[held].granted = false;
        } else if allowed
            && !player
                .skills
                .own()
                .any(|each| (each.skill, each.origin, each.hidden) == (skill, instance.origin, false))
        {
            if self.player_mut(seat).skills.add_shown(instance) {
                self.emit(Event::SkillChanged { seat, skill, held: true });
            }
            self.refresh_skills(seat);
            self.companions(skill)
                .into_iter()
                .for_each(|companion| self.gain_skill_in(seat, slot, companion));
            self.settle_grants(seat);
        }
    }

    fn companions(&self, skill: SkillId) -> Vec<SkillId> {
        self.content.rules(skill).companions.iter().filter_map(|id| self.content.find_skill(id)).collect()
    }

    /// A hidden general keeps theirs, since nobody may learn whether they had it.
    pub(crate) fn lose_skill(&mut self, seat: Seat, skill: SkillId) {
        let is_paired = self.player(seat).pair.is_some();
        let is_it =
            |each: &Instance| each.skill == skill && each.slot().is_some() && !(is_paired && each.hidden);
        while let Some(lost) = self.player_mut(seat).skills.take(is_it) {
            if !lost.hidden {
                self.emit(Event::SkillChanged { seat, skill, held: false });
            }
            self.refresh_skills(seat);
            self.companions(skill).into_iter().for_each(|companion| self.lose_skill(seat, companion));
            if self.content.rules(skill).holds_avatars {
                self.lose_avatars(seat);
            }
            // One that was granted has granted nothing, and would only come straight back.
            if !lost.granted && self.content.rules(skill).modifies.includes(Sorts::GRANTS) {
                self.regrant(seat);
            }
        }
    }

    /// A skill that is forfeited cannot be had again, not even from an avatar.
    pub(crate) fn forfeit_skill(&mut self, seat: Seat, skill: SkillId) {
        if let Some(shape) = self.player(seat).avatars.shape.filter(|shape| shape.skill == Some(skill)) {
            let shape = Some(Shape { skill: None, ..shape });
            self.player_mut(seat).avatars.shape = shape;
            self.emit(Event::ShapeChanged { seat, shape });
        }
        self.lose_skill(seat, skill);
        if !self.player(seat).skills.spent.contains(&skill) {
            self.player_mut(seat).skills.spent.push(skill);
            self.emit(Event::LimitedSpent { seat, skill });
        }
    }

    pub(crate) fn lose_all_skills(&mut self, seat: Seat) {
        if self.player(seat).pair.is_some() {
            GeneralSlot::ALL.into_iter().for_each(|slot| self.strip(seat, slot));
        }
        let first = |game: &Self| game.player(seat).skills.own().next().map(|each| each.skill);
        while let Some(skill) = first(self) {
            self.lose_skill(seat, skill);
        }
    }

    /// Using a dormant skill reveals its general.
    pub(super) fn wake(&mut self, seat: Seat, used: SkillId) {
        let Some(slot) = self.player(seat).skills.dormant_slot(used) else { return };
        self.revealing = self.reveal(seat, |each, _| each == slot);
        // A position can make skills dormant where there is no pair.
        self.wake_skills(seat, slot);
    }

    /// An effect that the seat has already only gets the new duration.
    pub(crate) fn add_effect(&mut self, seat: Seat, effect: SkillId, until: Until) {
        let skills = &mut self.player_mut(seat).skills;
        if let Some(held) = skills.held.iter_mut().find(|each| each.skill == effect && each.until().is_some())
        {
            held.origin = Origin::Lasting(until);
        } else {
            skills.add(Instance::new(effect, Origin::Lasting(until)));
            self.emit(Event::EffectChanged { seat, effect, held: true });
            self.refresh_skills(seat);
        }
    }

    /// Ends the effects, on anybody, that last until this moment.
    #[inline]
    pub(crate) fn expire(&mut self, moment: Until) {
        for seat in self.lasting.intersection(self.living).iter() {
            self.end_effects(seat, |effect| effect.until() == Some(moment));
        }
    }

    pub(crate) fn end_effects(&mut self, seat: Seat, ends: impl Fn(&Instance) -> bool) {
        while let Some(ended) = self.player_mut(seat).skills.take(|each| each.until().is_some() && ends(each))
        {
            self.emit(Event::EffectChanged { seat, effect: ended.skill, held: false });
            if let Some(mark) = self.content.counter_of(ended.skill) {
                self.set_mark(seat, mark, 0);
            }
            self.refresh_skills(seat);
        }
    }

    pub(crate) fn set_mark(&mut self, seat: Seat, mark: MarkId, count: u16) {
        let marks = &mut self.player_mut(seat).marks;
        marks.retain(|&(each, _)| each != mark);
        if count > 0 {
            marks.push((mark, count));
            marks.sort();
        }
        self.emit(Event::MarkChanged { seat, mark, count });
    }

    /// Brings a seat's skills up to date with what it wears, settles how each stands, and indexes them.
    pub(crate) fn refresh_skills(&mut self, seat: Seat) {
        let worn = self.player(seat).equipment.map(|card| self.content.kind(self.printed(card?).kind).skill);
        let (content, safeguards) = (&*self.content, &self.safeguards);
        let skills = &mut self.players[seat.index()].skills;
        wear(skills, worn);
        settle(skills, content, |skill| safeguards.is_off(Cause::Skill(skill)));
        skills.index = index(skills, content);

        let among = |seats: SeatSet, is| if is { seats.with(seat) } else { seats.without(seat) };
        self.overseers = among(self.overseers, skills.index.modifies.includes(Sorts::OVERSEES));
        self.lenders = among(self.lenders, skills.index.lends);
        self.lasting = among(self.lasting, skills.lasting().next().is_some());
        self.overheard = self.lull_timings();
        self.heard = self.overheard;
        for player in &self.players {
            self.overheard = self.overheard.union(player.skills.index.overhears);
            self.heard = self.heard.union(player.skills.index.listens);
        }
    }
}

fn index(skills: &Instances, content: &Content) -> Index {
    let mut index = Index::default();
    for instance in &skills.held {
        let rules = content.rules(instance.skill);
        if instance.standing != Standing::Silenced || rules.outlasts_silence {
            index.listens = index.listens.union(rules.listens);
            index.overhears = index.overhears.union(rules.overhears);
        }
        if rules.modifies.includes(Sorts::DISTANCE_TO.union(Sorts::DISTANCE_FROM)) {
            count_distance(&mut index, instance, rules);
        }
        match instance.standing {
            Standing::Silenced => continue,
            Standing::Dormant => {
                index.has_dormant = true;
                index.modifies = index.modifies.union(rules.modifies.supposable());
            }
            Standing::Active => {
                index.modifies = index.modifies.union(rules.modifies);
                index.lends |= rules.is_for_others();
                index.foresees_blows |= rules.blow_forecast.is_some();
                index.foresees_windfalls |= rules.windfall_forecast.is_some();
                if !rules.modifiers.is_empty() {
                    index.has_enablers |= !instance.is_horse();
                    index.has_continuous |= instance.slot().is_some();
                }
            }
        }
        if rules.is_picked() {
            index.has_picked = true;
            index.makes = index.makes.union(rules.makes());
        }
    }
    index
}

fn count_distance(index: &mut Index, instance: &Instance, rules: &Skill) {
    let is_steady = instance.standing == Standing::Active
        && (instance.is_horse() || !matches!(instance.origin, Origin::Equipment(_)));
    match rules.modifiers[..] {
        [Modifier::NearerToOthers] if is_steady => index.nearer = index.nearer.saturating_add(1),
        [Modifier::FurtherFromOthers] if is_steady => index.further = index.further.saturating_add(1),
        _ => index.has_varying_distance = true,
    }
}

/// `worn` is the skill of what is in each equipment slot.
fn wear(skills: &mut Instances, mut worn: [Option<SkillId>; 4]) {
    skills.held.retain(|each| match each.origin {
        Origin::Equipment(slot) => worn[slot as usize].take_if(|skill| *skill == each.skill).is_some(),
        Origin::General(_) | Origin::Lasting(_) => true,
    });
    for (slot, skill) in Slot::ALL.into_iter().zip(worn) {
        skill.into_iter().for_each(|skill| skills.add(Instance::new(skill, Origin::Equipment(slot))));
    }
}

/// `has_failed` is true of a skill whose script has been switched off.
fn settle(skills: &mut Instances, content: &Content, has_failed: impl Fn(SkillId) -> bool) {
    let silences = |each: &Instance| {
        content.rules(each.skill).modifies.includes(Sorts::SILENCED)
            && !each.hidden
            && !has_failed(each.skill)
    };
    let held = &mut skills.held[..];
    let is_silenced = held.iter().any(silences);
    for at in 0..held.len() {
        let Instance { skill, origin, hidden, .. } = held[at];
        let is_off = has_failed(skill)
            || match origin {
                Origin::General(_) => {
                    is_silenced && !content.skill(skill).locked && !content.skill(skill).awakening
                }
                // A skill that is lent to one who has it adds nothing.
                Origin::Lasting(_) => held
                    .iter()
                    .any(|it| it.slot().is_some() && (it.skill, it.standing) == (skill, Standing::Active)),
                Origin::Equipment(_) => false,
            };
        held[at].standing = match (is_off, hidden) {
            (true, _) => Standing::Silenced,
            (false, true) => Standing::Dormant,
            (false, false) => Standing::Active,
        };
        let rules = content.rules(skill);
        held[at].is_offered = !is_off && rules.is_picked() && !rules.is_for_others();
    }
}
