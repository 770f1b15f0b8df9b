//! A table as the evaluation sees it: for each seat that is still in play, a list of things that are true of it.

use smallvec::SmallVec;
use taoyuan_game::{Game, Seat, SeatSet};
use taoyuan_sanguosha::{Role, Sanguosha, Sight, Slot};

use super::sides::{Sides, sides};
use crate::belief::{Belief, SORTS, Sort};
use crate::gists::*;
use crate::kingdoms::reward_for_the_pair;
use crate::learning::{Family, Feature, Temper, features, level};
use crate::stance::is_leader;

features! {
    /// A gauge that stands at three is also at two and at one, so that neighbouring levels learn from each other.
    enum Trait {
        Role: Roles,
        Hp: Levels(7),
        Wounds: Levels(4),
        Hand: Levels(10),
        Wait: Levels(7),
        FoesInReach: Levels(3),
        ReachedByFoes: Levels(4),
        ReachesLeader: Levels(2),
        Suspicion: Levels(5),
        Trust: Levels(5),
        Hoard: Levels(7),
        FaceDown: Levels(2),
        Chained: Levels(2),
        LeadersKingdom: Levels(2),
        Reserves: Levels(3),
        Unknown: Levels(2),
        Hidden: Levels(3),
        Stripped: Levels(3),
        Reward: Levels(4),
        /// It is played by `easy`.
        Naive: Levels(2),
        HeldSort: Levels(SORTS * 3),
        Held: Kinds(1),
        Laid: Kinds(1),
        /// What a skill is for, which is all that is known of a mod's.
        SkillFor: Levels(CHANGES),
        Skill: Skills,
    }
}

#[derive(Clone)]
pub(crate) struct Features {
    active: Vec<Feature<Trait>>,
    /// Each seat, and where its features end.
    seats: SmallVec<[(Seat, u16); 10]>,
    /// Those that have somebody in play. Where roles are hidden, all three.
    pub(crate) sides: Sides,
    pub(super) leaders: SeatSet,
    pub(super) hides_roles: bool,
    /// As it truly is.
    pub(crate) temper: Temper,
}

/// Who can attack whom, among foes.
#[derive(Default)]
struct Reach {
    foes: [usize; Seat::LIMIT],
    by_foes: [usize; Seat::LIMIT],
    leader: SeatSet,
}

impl Reach {
    fn at(table: Sight, sides: &Sides, leaders: SeatSet) -> Self {
        let mut reach = Self::default();
        for side in sides {
            for from in side.intersection(table.living()).iter() {
                let (range, foes) =
                    (table.range(from), table.living().iter().filter(|&to| !side.contains(to)));
                for to in foes.filter(|&to| table.distance(from, to) <= range) {
                    reach.foes[from.index()] += 1;
                    reach.by_foes[to.index()] += 1;
                    reach.leader = if leaders.contains(to) { reach.leader.with(from) } else { reach.leader };
                }
            }
        }
        reach
    }
}

impl Features {
    pub(crate) fn of(game: &Sanguosha, belief: &Belief, naive: SeatSet) -> Self {
        let table = game.sight(Seat::FIRST);
        let (content, hides_roles) =
            (table.content(), table.mode().hides_roles() && !table.mode().has_pairs());
        let in_play =
            table.seats().iter().filter(|&it| table.living().contains(it) || table.reserves(it) > 0);
        let (in_play, mut sides): (SeatSet, _) = (in_play.collect(), sides(game));
        sides.retain(|side| hides_roles || !side.intersection(in_play).is_empty());
        let leaders: SeatSet = in_play.iter().filter(|&seat| is_leader(table, seat)).collect();
        let reach = Reach::at(table, &sides, leaders);
        let (mut active, mut seats) = (Vec::with_capacity(40 * in_play.len()), SmallVec::new());
        for (wait, seat) in in_play.starting_at(table.turn().unwrap_or(Seat::FIRST)).enumerate() {
            let (sight, count) = (game.sight(seat), |number: i16| usize::try_from(number).unwrap_or(0));
            let mut gauge = |gauge: Trait, level: usize| {
                let top = Trait::ALL[gauge as usize].1.len() - 1;
                active.extend((1..=level.min(top)).map(|level| gauge.at(level)));
            };
            let [loyalist, rebel, _] = belief.public().of(seat);
            gauge(Trait::Hp, count(sight.hp(seat)));
            gauge(Trait::Wounds, count(sight.max_hp(seat) - sight.hp(seat)));
            gauge(Trait::Hand, sight.hand_size(seat));
            gauge(Trait::Wait, wait);
            gauge(Trait::FoesInReach, reach.foes[seat.index()]);
            gauge(Trait::ReachedByFoes, reach.by_foes[seat.index()]);
            gauge(Trait::ReachesLeader, reach.leader.contains(seat).into());
            gauge(Trait::Suspicion, level(rebel, [0.15, 0.4, 0.65, 0.88]));
            gauge(Trait::Trust, level(loyalist, [0.1, 0.33, 0.55, 0.8]));
            gauge(Trait::Hoard, sight.hoard(seat));
            gauge(Trait::FaceDown, sight.is_face_down(seat).into());
            gauge(Trait::Chained, sight.is_chained(seat).into());
            gauge(
                Trait::LeadersKingdom,
                leaders.iter().any(|it| sight.kingdom(it) == sight.kingdom(seat)).into(),
            );
            gauge(Trait::Reserves, sight.reserves(seat));
            gauge(Trait::Naive, naive.contains(seat).into());
            if let Some(pair) = sight.pair(seat) {
                gauge(Trait::Unknown, sight.role(seat).is_none().into());
                gauge(Trait::Hidden, pair.iter().filter(|it| it.hidden).count());
                gauge(Trait::Stripped, pair.iter().filter(|it| it.stripped).count());
                gauge(Trait::Reward, reward_for_the_pair(sight) as usize);
            }
            // No kingdom is better than another but by its generals.
            let role = sight.role(seat).filter(|_| !sight.mode().has_pairs()).unwrap_or(Role::Wei);
            active.push(Trait::Role.at(role as usize));
            let mut held = [0; SORTS];
            for face in sight.hand() {
                let sort = Sort::of(content, face.kind) as usize;
                active.extend([
                    Trait::HeldSort.at(sort * 3 + held[sort].min(2)),
                    Trait::Held.kind(face.kind, 0),
                ]);
                held[sort] += 1;
            }
            let worn =
                Slot::ALL.into_iter().filter_map(|slot| sight.equipped(seat, slot)).map(|face| face.kind);
            active.extend(
                worn.chain(sight.judgement(seat).map(|it| it.1)).map(|kind| Trait::Laid.kind(kind, 0)),
            );
            for skill in sight.skills(seat).filter(|&skill| !sight.has_spent(seat, skill)) {
                let change = content.skill(skill).purpose.chief().change;
                active.extend([Trait::SkillFor.at(change as usize), Trait::Skill.skill(skill)]);
            }
            active.extend(sight.effects(seat).map(|effect| Trait::Skill.skill(effect)));
            seats.push((seat, u16::try_from(active.len()).unwrap_or(u16::MAX)));
        }
        let temper = if hides_roles && !naive.is_empty() { Temper::Rough } else { Temper::Careful };
        Self { active, seats, sides, leaders, hides_roles, temper }
    }

    pub(crate) fn in_play(&self) -> SeatSet {
        self.seats.iter().map(|&(seat, _)| seat).collect()
    }

    pub(super) fn by_seat(&self) -> impl Iterator<Item = (Seat, &[Feature<Trait>])> {
        let mut start = 0;
        self.seats.iter().map(move |&(seat, end)| {
            (seat, &self.active[std::mem::replace(&mut start, end.into())..end.into()])
        })
    }
}
