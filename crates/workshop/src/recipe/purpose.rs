//! What a routine does, as bots are told it.

use taoyuan_sanguosha::{Change, Way, Whom};

use super::Routine;
use super::card::{Aim, CardRecipe, Defence, Kind};
use super::effects::{Cost, Effect, Trial};
use super::scope::Scope;
use super::terms::{Amount, Card, Timing, Who};

/// A purpose has no more.
const MOST_CLAUSES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Clause {
    whom: Whom,
    change: Change,
    amount: u8,
    way: Way,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Purpose {
    clauses: Vec<Clause>,
    pub(super) costs_cards: bool,
}

impl Clause {
    fn new(whom: Whom, change: Change) -> Self {
        Self { whom, change, amount: 1, way: Way::Surely }
    }

    fn by(self, way: Way) -> Self {
        Self { way, ..self }
    }

    fn times(self, amount: Amount) -> Self {
        if let Amount::Exactly(amount) = amount { Self { amount, ..self } } else { self }
    }

    fn is_harm(self) -> bool {
        use Change::*;
        matches!(
            self.change,
            LosesCards | Hurt | Withered | Hindered | TurnedOver | Chained | Exposed | Harmed
        )
    }
}

fn whom(who: Who) -> Whom {
    match who {
        Who::Me => Whom::User,
        Who::Others => Whom::Others,
        Who::Everyone => Whom::Everyone,
        _ => Whom::Target,
    }
}

pub(super) fn harms(scope: Scope, effect: &Effect, who: Who) -> bool {
    effect.who() == Some(who) && clauses(scope, effect).first().is_some_and(|clause| clause.is_harm())
}

fn clauses(scope: Scope, effect: &Effect) -> Vec<Clause> {
    use Change::*;
    let to = |change| Clause::new(whom(effect.who().unwrap_or(Who::Me)), change);
    let subject = |change| Clause::new(if scope.is_own_event() { Whom::User } else { Whom::Target }, change);
    let victim = |change| match scope.timing() {
        Some(Timing::Dealing) => Clause::new(Whom::Target, change),
        _ => subject(change),
    };
    let is_draw = scope.timing() == Some(Timing::DrawCount);
    vec![match *effect {
        Effect::Draw(_, by) | Effect::Share(by) => to(Draws).times(by),
        Effect::FillHand(..) | Effect::TakeCard => to(Draws),
        Effect::Recover(_, by) => to(Healed).times(by),
        Effect::RecoverTo(..) => to(Healed),
        Effect::Damage(_, by, _) | Effect::LoseHp(_, by) => to(Hurt).times(by),
        Effect::Discard(_, by, _) => to(LosesCards).times(by),
        Effect::Take(..) => to(LosesCards).by(Way::ToUser),
        Effect::Strip(..) => to(LosesCards),
        Effect::Use(Card(ref id), _) => match &**id {
            "duel" => to(Hurt).by(Way::InDuel),
            "dismantle" => to(LosesCards),
            "snatch" => to(LosesCards).by(Way::ToUser),
            "fire_attack" => to(Hurt).by(Way::BySuit),
            _ => to(Hurt).by(Way::UnlessJink),
        },
        Effect::TurnOver(_) => to(TurnedOver),
        Effect::Chain(_) => to(Chained),
        Effect::LoseMaxHp(_, points) => to(Withered).times(Amount::Exactly(points)),
        Effect::Lend(..) | Effect::Teach(..) => to(Empowered),
        Effect::GainMaxHp(..) | Effect::ExtraTurn(_) | Effect::Scry(_) | Effect::Again => to(Helped),
        Effect::More(by) if is_draw => subject(Draws).times(by),
        Effect::Less(by) if is_draw => subject(LosesCards).times(by),
        Effect::More(by) => victim(Hurt).times(by),
        Effect::Less(_) | Effect::Prevent | Effect::Void => victim(Shielded),
        Effect::Responses(_) => Clause::new(Whom::Target, Harmed),
        Effect::Retrial(..) => Clause::new(Whom::Anyone, Helped).by(Way::ByJudgement),
        Effect::SkipThis | Effect::Skip(_) => {
            use taoyuan_sanguosha::Phase::{Discard, Judgement};
            let is_relief = matches!(
                (effect, scope.timing()),
                (Effect::Skip(Judgement | Discard), _)
                    | (
                        Effect::SkipThis,
                        Some(Timing::Before(Judgement | Discard) | Timing::Start(Judgement | Discard))
                    )
            );
            subject(if is_relief { Helped } else { Hindered })
        }
        Effect::ExtraPhase(_) => subject(Helped),
        Effect::Try(ref trial, ref branches) => {
            // What a lost pindian or a failed judgement does is only the risk of it.
            let hoped = if branches.then.is_empty() { &branches.otherwise } else { &branches.then };
            let within = hoped.iter().flat_map(|effect| clauses(scope, effect));
            return match *trial {
                Trial::Judge { keep, .. } => {
                    let kept = keep.then_some(to(Draws));
                    kept.into_iter().chain(within).map(|clause| clause.by(Way::ByJudgement)).collect()
                }
                Trial::Pindian(_) => vec![to(Harmed).by(Way::ByPindian)],
                Trial::Demand(Who::Me, ..) | Trial::Check(_) => within.collect(),
                Trial::Demand(..) => vec![to(Harmed)],
                Trial::Request(_, Card(ref id)) => {
                    let way = if id == "jink" { Way::UnlessJink } else { Way::UnlessSlash };
                    let threats = branches.otherwise.iter().flat_map(|effect| clauses(scope, effect));
                    threats
                        .map(|clause| clause.by(way))
                        .chain(branches.otherwise.is_empty().then(|| to(Harmed)))
                        .collect()
                }
            };
        }
    }]
}

impl Purpose {
    pub(super) fn of(routine: &Routine, scope: Scope) -> Self {
        let gift = matches!(routine.cost, Cost::Give(_)).then(|| Clause::new(Whom::Target, Change::Draws));
        let (cost, is_discard) = (routine.cost.as_effect(), matches!(routine.cost, Cost::Discard(_)));
        let effects = routine.effects.iter().flat_map(|effect| clauses(scope, effect));
        let mut all: Vec<Clause> = gift.into_iter().chain(effects).collect();
        if is_discard && routine.effects == [Effect::Draw(Who::Me, Amount::Paid)] {
            all = [Change::Draws, Change::LosesCards]
                .map(|it| Clause::new(Whom::User, it).by(Way::AsChosen))
                .into();
        }
        // Bots choose targets by the first clause, and must not overlook the cost.
        all.sort_by_key(|clause| clause.whom != Whom::Target);
        all.truncate(MOST_CLAUSES - usize::from(cost.is_some()));
        all.extend(cost.iter().flat_map(|cost| clauses(scope, cost)));
        let is_retrial = matches!(routine.effects[..], [Effect::Retrial(..), ..]);
        Self { clauses: all, costs_cards: is_discard || is_retrial }
    }

    pub(super) fn of_card(recipe: &CardRecipe) -> Self {
        let mut purpose = Self::of(&recipe.routine(), recipe.scope());
        for clause in &mut purpose.clauses {
            if clause.whom == Whom::User && recipe.kind == Kind::Delayed && recipe.on != Aim::User {
                clause.whom = Whom::Target;
            }
            if clause.whom == Whom::Target && clause.way == Way::Surely && recipe.defence == Defence::Jink {
                clause.way = Way::UnlessJink;
            }
            match (clause.whom, recipe.on) {
                (Whom::Target, Aim::Others) => clause.whom = Whom::Others,
                (Whom::Target, Aim::Everyone) => clause.whom = Whom::Everyone,
                _ => {}
            }
        }
        purpose
    }

    fn written(&self, clause: impl Fn(String) -> String, word: impl Fn(String) -> String) -> String {
        let fields = |&Clause { whom, change, amount, way }: &Clause| {
            let mut fields =
                format!("whom: {}, change: {}", word(format!("{whom:?}")), word(format!("{change:?}")));
            fields.extend((amount != 1).then(|| format!(", amount: {amount}")));
            fields.extend((way != Way::Surely).then(|| format!(", way: {}", word(format!("{way:?}")))));
            clause(fields)
        };
        format!("[{}]", Vec::from_iter(self.clauses.iter().map(fields)).join(", "))
    }

    pub(super) fn in_manifest(&self) -> Option<String> {
        let clauses = self.written(|fields| format!("({fields})"), |word| word);
        (!self.clauses.is_empty()).then(|| format!("Does({clauses})"))
    }

    pub(super) fn in_script(&self) -> String {
        self.written(|fields| format!("#{{ {fields} }}"), |word| format!("{word:?}"))
    }
}
