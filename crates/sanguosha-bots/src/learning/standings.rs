//! How much each general adds to the chance of winning, in each role.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use taoyuan_sanguosha::{Content, Role};

/// Loyalist, rebel, renegade and lord.
const GROUPS: usize = 4;

fn group_of(role: Role) -> usize {
    if role == Role::Lord { GROUPS - 1 } else { role.side().place().min(GROUPS - 2) }
}

/// A general's figure in one role counts for as much as its figure in all of them once it rests on this many games.
const TRUSTED_AFTER: f32 = 400.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Standings {
    /// By the general's id: as a loyalist, a rebel, a renegade and the lord.
    thousandths: BTreeMap<String, Vec<i16>>,
}

/// The generals at a table. What one is worth hangs on whom it meets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Company {
    Wide,
    Standard,
}

impl Company {
    pub(crate) const ALL: [Self; 2] = [Self::Wide, Self::Standard];

    pub(crate) fn of(content: &Content) -> Self {
        let is_standard = |general| content.general(general).pack == "standard";
        if content.generals().all(is_standard) { Self::Standard } else { Self::Wide }
    }
}

impl Standings {
    /// How many thousandths the general with this id adds to the role's chance, if that has been learnt.
    pub(crate) fn of(&self, general: &str, role: Role) -> Option<i32> {
        self.thousandths.get(general).and_then(|roles| roles.get(group_of(role))).map(|&it| it.into())
    }
}

#[derive(Clone, Copy, Default)]
pub struct Mean {
    sum: f32,
    count: f32,
}

impl Mean {
    pub(crate) fn add(&mut self, value: f32) {
        (self.sum, self.count) = (self.sum + value, self.count + 1.0);
    }

    pub fn value(self) -> f32 {
        self.sum / self.count.max(1.0)
    }
}

/// How one general did in one game.
pub(crate) struct Trial {
    pub(crate) players: usize,
    /// The others were `easy`.
    pub(crate) is_naive: bool,
    pub(crate) role: Role,
    pub(crate) general: String,
    pub(crate) won: bool,
}

/// Wins beyond what is usual for the role at such a table.
#[derive(Default)]
pub(crate) struct Tally {
    usual: BTreeMap<(usize, bool, &'static str), Mean>,
    generals: BTreeMap<String, [Mean; GROUPS]>,
}

impl Tally {
    pub(crate) fn add(&mut self, Trial { players, is_naive, role, general, won }: Trial) {
        let (usual, won) = (self.usual.entry((players, is_naive, role.id())).or_default(), f32::from(won));
        usual.add(won);
        self.generals.entry(general).or_default()[group_of(role)].add(won - usual.value());
    }

    pub(crate) fn standings(&self) -> Standings {
        let blend = |roles: [Mean; GROUPS]| {
            let overall =
                roles.iter().map(|it| it.sum).sum::<f32>() / roles.iter().map(|it| it.count).sum::<f32>();
            let thousandths =
                |it: Mean| 1000.0 * (it.sum + overall * TRUSTED_AFTER) / (it.count + TRUSTED_AFTER);
            roles.map(|it| thousandths(it).round() as i16).into()
        };
        Standings {
            thousandths: self
                .generals
                .iter()
                .map(|(general, &roles)| (general.clone(), blend(roles)))
                .collect(),
        }
    }
}
