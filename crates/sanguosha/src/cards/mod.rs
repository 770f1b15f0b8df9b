//! What cards do. A card in a pack's data names one of these effects.

mod armor;
mod basic;
mod delayed;
mod tricks;
mod weapons;

pub(crate) use armor::eight_trigrams;
use std::borrow::Cow;

use serde::Deserialize;
use taoyuan_game::Seat;

use crate::content::EffectId;
use crate::flow::Aim;
use crate::skill::{Cx, Flow, Modifier, Routine, Skill, routine};
use crate::state::Query;
use crate::{Purpose, Reason, Test, Zone};

macro_rules! effects {
    ($($id:ident = $make:path,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($id,)* }

        impl EffectId {
            $(pub(crate) const $id: Self = Self::at(Order::$id as usize);)*
        }

        pub(crate) const BUILT_IN_EFFECTS: usize = [$(Order::$id),*].len();

        /// Every effect, each at the index of its id.
        pub(crate) fn effects() -> Vec<Effect> {
            vec![$(Effect { id: EffectId::$id, ..$make() },)*]
        }
    };
}

effects! {
    SLASH = basic::slash,
    JINK = basic::jink,
    PEACH = basic::peach,
    DISMANTLE = tricks::dismantle,
    SNATCH = tricks::snatch,
    EX_NIHILO = tricks::ex_nihilo,
    DUEL = tricks::duel,
    COLLATERAL = tricks::collateral,
    BARBARIAN_INVASION = tricks::barbarian_invasion,
    ARROW_BARRAGE = tricks::arrow_barrage,
    PEACH_GARDEN = tricks::peach_garden,
    HARVEST = tricks::harvest,
    NULLIFY = tricks::nullify,
    INDULGENCE = delayed::indulgence,
    LIGHTNING = delayed::lightning,
    EQUIP = equip,
    WINE = basic::wine,
    FIRE_ATTACK = tricks::fire_attack,
    IRON_CHAIN = tricks::iron_chain,
    SUPPLY_SHORTAGE = delayed::supply_shortage,
}

type Suitability = Box<dyn Fn(&Query, Seat) -> Result<(), Reason> + Send + Sync>;

pub(crate) struct Effect {
    pub(crate) id: EffectId,
    pub(crate) name: Cow<'static, str>,
    pub(crate) purpose: Purpose,
    pub(crate) targeting: Targeting,
    pub(crate) reach: Reach,
    /// Free uses in one play phase, if limited.
    pub(crate) limit: Option<u16>,
    pub(crate) once_a_turn: bool,
    /// It may be recast (重铸) in place of being used.
    pub(crate) recasts: bool,
    /// It also answers a request for this effect on its own user.
    pub(crate) stands_in_for: Option<EffectId>,
    pub(crate) defence: Defence,
    /// What a delayed trick is judged by.
    pub(crate) test: Option<Test>,
    /// What a character must be like to be chosen as its target.
    pub(crate) suitable: Suitability,
    /// Whether it does anything to a target whose go has come.
    pub(crate) affects: fn(&Query, Seat) -> bool,
    /// Runs once, before the first target.
    pub(crate) prepare: Option<Routine>,
    pub(crate) resolve: Option<Routine>,
    pub(crate) when_offset: Option<Routine>,
}

/// Whom a card is used on in the play phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Targeting {
    /// It is only ever used against another card.
    Response,
    User,
    Other,
    /// Up to this many characters, the user allowed.
    Any(usize),
    /// One other character, and somebody for them to use a Slash on.
    OtherAndVictim,
    Others,
    Everyone,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) enum Reach {
    Anywhere,
    AttackRange,
    Distance(u8),
}

/// What can offset a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Defence {
    Nothing,
    Jink,
    Nullify,
}

impl Effect {
    pub(crate) fn new(name: &'static str, purpose: Purpose, targeting: Targeting) -> Self {
        Self {
            id: EffectId::at(0),
            name: name.into(),
            purpose,
            targeting,
            reach: Reach::Anywhere,
            limit: None,
            once_a_turn: false,
            recasts: false,
            stands_in_for: None,
            defence: Defence::Nothing,
            test: None,
            suitable: Box::new(|_, _| Ok(())),
            affects: |_, _| true,
            prepare: None,
            resolve: None,
            when_offset: None,
        }
    }

    fn trick(name: &'static str, purpose: Purpose, targeting: Targeting) -> Self {
        Self { defence: Defence::Nullify, ..Self::new(name, purpose, targeting) }
    }

    fn does(self, resolve: impl Fn(&mut Cx, Aim) -> Flow + Send + Sync + 'static) -> Self {
        Self { resolve: Some(routine(resolve)), ..self }
    }
}

fn equip() -> Effect {
    Effect::new("equip", Purpose::Equip, Targeting::User)
        .does(|cx, aim| cx.place(&aim.card, Zone::Equipment(aim.target)))
}

/// The skills of equipment, and the effects that cards leave.
pub(crate) fn skills() -> impl Iterator<Item = Skill> {
    let horses = [
        Skill::new("offensive_horse").locked().modifier(Modifier::nearer_to_others()),
        Skill::new("defensive_horse").locked().modifier(Modifier::further_from_others()),
    ];
    weapons::skills().into_iter().chain(armor::skills()).chain(horses).chain([basic::drunk()])
}
