//! A table as the evaluation sees it: for each living seat, a list of things that are true of it.

use taoyuan_game::{Game, Seat};
use taoyuan_sanguosha::{Content, Role, Sanguosha, Slot};

use crate::belief::Belief;
use crate::stance::living_lord;

/// The sides that can win. In a mode of two teams, the first seat's is the lord's.
pub(super) const SIDES: usize = 3;
pub(super) const RENEGADE: usize = 2;
/// Seats are added up by side, with the lord apart.
pub(super) const GROUPS: usize = SIDES + 1;

pub(super) fn side_of(role: Role) -> usize {
    role.side().place().min(RENEGADE)
}

pub(super) fn group_of(role: Role) -> usize {
    if role == Role::Lord { SIDES } else { side_of(role) }
}

/// Counts, each with a feature for every level from 0.
#[derive(Clone, Copy)]
enum Gauge {
    Role,
    Hp,
    Wounds,
    Hand,
    Wait,
    FoesInReach,
    ReachedByFoes,
    ReachesLord,
    Suspicion,
    Hoard,
    FaceDown,
    Chained,
    LordsKingdom,
}

const GAUGES: [(&str, usize); 13] = [
    ("role", 8),
    ("hp", 7),
    ("wounds", 4),
    ("hand", 10),
    ("wait", 6),
    ("foes_in_reach", 3),
    ("reached_by_foes", 4),
    ("reaches_lord", 2),
    ("suspicion", 5),
    ("hoard", 5),
    ("face_down", 2),
    ("chained", 2),
    ("lords_kingdom", 2),
];
/// Where each gauge's features start, and last of all where they end.
const STARTS: [usize; GAUGES.len() + 1] = {
    let (mut starts, mut at) = ([0; GAUGES.len() + 1], 0);
    while at < GAUGES.len() {
        starts[at + 1] = starts[at] + GAUGES[at].1;
        at += 1;
    }
    starts
};
/// The first copy of a card in a hand, the second, and any further one.
const COPIES: usize = 3;
/// Stands for the cards and skills of mods.
const OTHER: &str = "other";

/// The name of every feature. A weight is stored under it.
pub(super) fn names(content: &Content) -> Vec<String> {
    let gauges =
        GAUGES.iter().flat_map(|&(name, levels)| (0..levels).map(move |level| format!("{name}:{level}")));
    let kinds = content.kinds().map(|kind| &*content.kind(kind).id).chain([OTHER]);
    let cards = kinds.flat_map(|id| {
        (0..COPIES).map(move |copy| format!("held:{id}:{copy}")).chain([format!("laid:{id}")])
    });
    let skills = content.skills().map(|skill| &*content.skill(skill).id).chain([OTHER]);
    gauges.chain(cards).chain(skills.map(|id| format!("skill:{id}"))).collect()
}

/// Where a content's cards and skills are among the features.
pub(super) struct Index {
    kinds: Vec<u16>,
    skills: Vec<u16>,
    pub(super) other_skill: u16,
    pub(super) first_skill: u16,
}

impl Index {
    pub(super) fn new(names: &[String], content: &Content) -> Self {
        let first_skill = names.iter().position(|name| name.starts_with("skill:")).unwrap_or(0);
        // Built-in things are in the same order in every content.
        let find = |likely: usize, is_it: &dyn Fn(&str) -> bool| {
            names
                .get(likely)
                .filter(|name| is_it(name))
                .map(|_| likely)
                .or_else(|| names.iter().position(|name| is_it(name)))
        };
        let kind = |at: usize, id: &str| {
            let is_it =
                |name: &str| name.strip_prefix("held:").and_then(|it| it.strip_suffix(":0")) == Some(id);
            find(STARTS[GAUGES.len()] + at * (COPIES + 1), &is_it)
        };
        let skill =
            |at: usize, id: &str| find(first_skill + at, &|name| name.strip_prefix("skill:") == Some(id));
        let (other_kind, other_skill) = (kind(0, OTHER).unwrap_or(0), skill(0, OTHER).unwrap_or(0));
        Self {
            kinds: content
                .kinds()
                .map(|it| kind(it.index(), &content.kind(it).id).unwrap_or(other_kind) as u16)
                .collect(),
            skills: content
                .skills()
                .map(|it| skill(it.index(), &content.skill(it).id).unwrap_or(other_skill) as u16)
                .collect(),
            other_skill: other_skill as u16,
            first_skill: first_skill as u16,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Features {
    pub(super) active: Vec<u16>,
    /// For each seat, its group and where its features end.
    pub(super) seats: Vec<(u8, u16)>,
}

impl Features {
    pub(super) fn of(game: &Sanguosha, belief: &Belief, index: &Index) -> Self {
        let (table, mut features) =
            (game.sight(Seat::FIRST), Self { active: Vec::with_capacity(200), seats: Vec::with_capacity(8) });
        let role = |seat| game.sight(seat).role(seat).unwrap_or(Role::Rebel);
        let lord = living_lord(table);
        let (mut in_reach, mut reached_by, mut reaches_lord) =
            ([0; Seat::LIMIT], [0; Seat::LIMIT], [false; Seat::LIMIT]);
        for from in table.living().iter() {
            let (range, side) = (table.range(from), side_of(role(from)));
            for to in table
                .living()
                .iter()
                .filter(|&to| side_of(role(to)) != side && table.distance(from, to) <= range)
            {
                in_reach[from.index()] += 1;
                reached_by[to.index()] += 1;
                reaches_lord[from.index()] |= Some(to) == lord;
            }
        }
        for (wait, seat) in table.living().starting_at(table.turn().unwrap_or(Seat::FIRST)).enumerate() {
            let (sight, active) = (game.sight(seat), &mut features.active);
            let count = |number: i16| usize::try_from(number).unwrap_or(0);
            let levels = [
                (Gauge::Role, role(seat) as usize),
                (Gauge::Hp, count(sight.hp(seat))),
                (Gauge::Wounds, count(sight.max_hp(seat) - sight.hp(seat))),
                (Gauge::Hand, sight.hand_size(seat)),
                (Gauge::Wait, wait),
                (Gauge::FoesInReach, in_reach[seat.index()]),
                (Gauge::ReachedByFoes, reached_by[seat.index()]),
                (Gauge::ReachesLord, reaches_lord[seat.index()].into()),
                (Gauge::Suspicion, (belief.public().of(seat)[1] * 5.0) as usize),
                (Gauge::Hoard, sight.hoard(seat)),
                (Gauge::FaceDown, sight.is_face_down(seat).into()),
                (Gauge::Chained, sight.is_chained(seat).into()),
                (
                    Gauge::LordsKingdom,
                    lord.is_some_and(|lord| sight.kingdom(lord) == sight.kingdom(seat)).into(),
                ),
            ];
            // A count of three is also one of two and of one, so that neighbouring levels learn from each other.
            for (gauge, level) in levels {
                let (start, level) = (STARTS[gauge as usize], level.min(GAUGES[gauge as usize].1 - 1));
                let first = if let Gauge::Role = gauge { level } else { 1 };
                active.extend((first..=level).map(|level| (start + level) as u16));
            }
            let own = active.len();
            for face in sight.hand() {
                let first = index.kinds[face.kind.index()];
                let copies =
                    (0..COPIES as u16 - 1).take_while(|copy| active[own..].contains(&(first + copy))).count();
                active.push(first + copies as u16);
            }
            let worn =
                Slot::ALL.into_iter().filter_map(|slot| sight.equipped(seat, slot)).map(|face| face.kind);
            let laid = worn.chain(sight.judgement(seat).map(|(_, kind)| kind));
            active.extend(laid.map(|kind| index.kinds[kind.index()] + COPIES as u16));
            let skills = sight.skills(seat).filter(|&skill| !sight.has_spent(seat, skill));
            active.extend(skills.chain(sight.effects(seat)).map(|skill| index.skills[skill.index()]));
            features.seats.push((group_of(role(seat)) as u8, active.len() as u16));
        }
        features
    }

    /// Each seat's group and features.
    pub(super) fn by_seat(&self) -> impl Iterator<Item = (usize, &[u16])> {
        let mut start = 0;
        self.seats.iter().map(move |&(group, end)| {
            (group.into(), &self.active[std::mem::replace(&mut start, end.into())..end.into()])
        })
    }
}
