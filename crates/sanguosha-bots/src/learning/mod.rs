//! What has been learnt by self-play, and the arithmetic that it shares, which is the same on every platform.

mod rows;
mod standings;
mod temper;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use taoyuan_sanguosha::Content;

pub(crate) use rows::{Packed, Row, Rows, UNIT, WholeRows};
pub use standings::Mean;
pub(crate) use standings::{Company, Standings, Tally, Trial};
pub(crate) use temper::{ByTemper, Temper};
pub(crate) use vocabulary::{Family, Feature, Span, features};

use crate::belief::{HandModel, RoleModel};
use crate::evaluation::Evaluation;
use crate::policy::Policy;

/// All the weights.
#[derive(Clone)]
pub(crate) struct Wits {
    pub(crate) roles: RoleModel,
    pub(crate) hands: HandModel,
    pub(crate) policy: ByTemper<Policy>,
    pub(crate) evaluation: ByTemper<Evaluation>,
    /// For each [`Company`].
    pub(crate) standings: [Standings; Company::ALL.len()],
}

/// `data/weights.bin`. Rows are kept by name, so they outlast the adding of a card or a skill.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    tables: BTreeMap<String, Packed>,
    standings: [Standings; Company::ALL.len()],
}

static TRAINED: LazyLock<Arc<Wits>> =
    LazyLock::new(|| Arc::new(Wits::read(include_bytes!("../../data/weights.bin"))));

/// Every content has all the built-in kinds and skills, in one order and before any mod's.
fn names() -> Option<Arc<Content>> {
    Content::load(["standard"]).ok()
}

impl Wits {
    pub(crate) fn trained() -> &'static Arc<Self> {
        &TRAINED
    }

    /// Whatever the bytes lack has learnt nothing.
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let Stored { mut tables, standings } = postcard::from_bytes(bytes).unwrap_or_default();
        let content = names();
        let (content, mut table) = (content.as_deref(), |name: &str| tables.remove(name).unwrap_or_default());
        Self {
            roles: RoleModel(Rows::unpack(&table("roles"), content)),
            hands: HandModel(Rows::unpack(&table("hands"), content)),
            policy: ByTemper::new(|it| {
                Policy(WholeRows::of(&Rows::unpack(&table(&it.name("policy")), content)))
            }),
            evaluation: ByTemper::new(|it| Evaluation {
                seats: Rows::unpack(&table(&it.name("seats")), content),
                table: Rows::unpack(&table(&it.name("table")), content),
            }),
            standings,
        }
    }

    pub(crate) fn write(&self) -> postcard::Result<Vec<u8>> {
        let content = names();
        let content = content.as_deref();
        let mut tables = BTreeMap::from([
            ("roles".to_owned(), self.roles.0.pack(content)),
            ("hands".to_owned(), self.hands.0.pack(content)),
        ]);
        for temper in Temper::ALL {
            tables.extend([
                (temper.name("policy"), self.policy[temper].0.to_rows().pack(content)),
                (temper.name("seats"), self.evaluation[temper].seats.pack(content)),
                (temper.name("table"), self.evaluation[temper].table.pack(content)),
            ]);
        }
        postcard::to_allocvec(&Stored { tables, standings: self.standings.clone() })
    }
}

/// Of a number that is not above 0.
pub(crate) fn exp(power: f32) -> f32 {
    (0..8).fold(1.0 + power.max(-30.0) / 256.0, |root, _| root * root)
}

/// Turns scores into chances that add up to 1.
pub(crate) fn share_out(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = exp(*score - highest));
    let share = 1.0 / scores.iter().sum::<f32>();
    scores.iter_mut().for_each(|score| *score *= share);
}

/// How many of these rising steps the value has reached.
pub(crate) fn level<T: PartialOrd, const N: usize>(value: T, steps: [T; N]) -> usize {
    steps.iter().filter(|&step| value >= *step).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_have_a_place_for_all_that_is_stored() {
        let stored = include_bytes!("../../data/weights.bin");
        assert!(Wits::trained().write().unwrap() == stored, "train them again: see docs/bots.md");
    }

    #[test]
    fn every_content_has_the_same_built_in_names_in_the_same_order() {
        let (few, all) = (names().unwrap(), Content::load(["all", "hegemony"]).unwrap());
        for span in [Span::Kinds(1), Span::Skills] {
            assert_eq!(span.names(Some(&few)), span.names(Some(&all)));
            assert!(span.names(Some(&all)).len() < span.len(), "the last row is for mods");
        }
    }
}
