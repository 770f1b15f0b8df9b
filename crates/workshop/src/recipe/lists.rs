//! What each list offers where it stands, and what its entries are called.

use std::fmt::Debug;

use taoyuan_sanguosha::{Kingdom, Nature, Phase, Suit};
use taoyuan_words::{Text, tr};

use super::card::{Aim, Defence, Kind, Reach};
use super::effects::{Branches, Cost, Count, Effect, Payment, Standing, Trial};
use super::scope::{Scope, Told};
use super::terms::{
    Amount, Card, Cards, Condition, Measure, Relation, Skill, Sort, State, Suits, Timing, Who, Whose, Zones,
};
use super::{Conversion, Often, Routine, Rule, Tag};
use crate::stock;

/// Of trials within trials.
const MAX_DEPTH: u8 = 2;

pub(super) trait Part: Clone + Debug {
    const GROUP: &str;

    /// Tells its entry in a list from the others. What it holds is chosen from further lists.
    fn id(&self) -> String {
        variant(self)
    }

    fn key(&self) -> String {
        format!("recipe-{}-{}", Self::GROUP, self.id())
    }

    fn label(&self, text: &Text) -> String {
        tr!(text, &self.key())
    }
}

/// `lost-cards` for `LostCards(…)`.
pub(super) fn variant(value: &impl Debug) -> String {
    let mut id = String::new();
    for letter in format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric) {
        id.extend((letter.is_ascii_uppercase() && !id.is_empty()).then_some('-'));
        id.push(letter.to_ascii_lowercase());
    }
    id
}

macro_rules! parts {
    ($($part:ty = $group:literal),*) => {$(
        impl Part for $part {
            const GROUP: &str = $group;
        }
    )*};
}
parts!(Tag = "tag", Rule = "rule", Timing = "timing", Whose = "whose", Often = "often", Who = "who");
parts!(Measure = "measure", Condition = "condition", State = "state", Relation = "relation", Zones = "zones");
parts!(Sort = "sort", Cost = "cost", Standing = "standing", Nature = "nature", Suit = "suit");
parts!(Kind = "kind", Aim = "aim", Reach = "reach", Defence = "defence");

/// The game has its own words for these.
macro_rules! terms {
    ($($part:ty = $group:literal),*) => {$(
        impl Part for $part {
            const GROUP: &str = $group;

            fn key(&self) -> String {
                format!("{}-{}", Self::GROUP, variant(self))
            }
        }
    )*};
}
terms!(Phase = "phase", Kingdom = "kingdom");

impl Part for u8 {
    const GROUP: &str = "number";

    fn label(&self, _: &Text) -> String {
        self.to_string()
    }
}

impl Part for Amount {
    const GROUP: &str = "amount";

    fn id(&self) -> String {
        if let Self::Exactly(number) = self { number.to_string() } else { variant(self) }
    }

    fn label(&self, text: &Text) -> String {
        if let Self::Exactly(number) = self { number.to_string() } else { tr!(text, &self.key()) }
    }
}

impl Part for Count {
    const GROUP: &str = "count";

    fn id(&self) -> String {
        if let Self::Exactly(number) = self { number.to_string() } else { variant(self) }
    }

    fn label(&self, text: &Text) -> String {
        if let Self::Exactly(number) = *self {
            tr!(text, "recipe-count-exactly", n = number)
        } else {
            tr!(text, &self.key())
        }
    }
}

impl Part for Suits {
    const GROUP: &str = "suits";

    fn id(&self) -> String {
        match self {
            Self::Only(suit) | Self::But(suit) => format!("{}-{}", variant(self), variant(suit)),
            _ => variant(self),
        }
    }

    fn label(&self, text: &Text) -> String {
        match self {
            Self::Only(suit) | Self::But(suit) => {
                tr!(text, &format!("recipe-suits-{}", variant(self)), suit = suit.label(text))
            }
            _ => tr!(text, &self.key()),
        }
    }
}

impl Part for Effect {
    const GROUP: &str = "effect";

    fn id(&self) -> String {
        if let Self::Try(trial, _) = self { variant(trial) } else { variant(self) }
    }
}

impl Part for Card {
    const GROUP: &str = "card";

    fn id(&self) -> String {
        self.0.clone()
    }

    fn key(&self) -> String {
        format!("card-{}", self.0)
    }
}

impl Part for Skill {
    const GROUP: &str = "skill";

    fn id(&self) -> String {
        self.0.clone()
    }

    fn label(&self, text: &Text) -> String {
        stock::find_skill(&self.0).map_or_else(|| self.0.clone(), |skill| skill.name(text))
    }
}

pub(super) const TAGS: [Tag; 4] = [Tag::Plain, Tag::Locked, Tag::Limited, Tag::Awakening];
pub(super) const NATURES: [Nature; 3] = [Nature::Normal, Nature::Fire, Nature::Thunder];
pub(super) const KINGDOMS: [Kingdom; 4] = [Kingdom::Wei, Kingdom::Shu, Kingdom::Wu, Kingdom::Qun];
pub(super) const OWN_ZONES: [Zones; 3] = [Zones::Hand, Zones::Owned, Zones::Equipment];
pub(super) const ZONES: [Zones; 4] = [Zones::Hand, Zones::Owned, Zones::Equipment, Zones::All];
pub(super) const RELATIONS: [Relation; 5] =
    [Relation::Above, Relation::AtLeast, Relation::Equal, Relation::AtMost, Relation::Below];
pub(super) const TIMINGS: [Timing; 26] = {
    use Timing::*;
    [
        Received,
        Dealt,
        Receiving,
        Dealing,
        Start(Phase::Preparation),
        End(Phase::Play),
        Before(Phase::Discard),
        DrawCount,
        TurnStart,
        TurnEnd,
        Used,
        Played,
        Targeted,
        BecameTarget,
        TakingEffect,
        Offset,
        LostCards(Zones::Equipment),
        LostLastCard,
        Recovered,
        HpLost,
        Dying,
        Died,
        BeforeResult,
        AfterResult,
        TurnedOver,
        GameStart,
    ]
};

/// Those of the entries that apply.
fn offered<T>(entries: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    entries.into_iter().filter_map(|(applies, entry)| applies.then_some(entry)).collect()
}

/// A skill has one action at most.
pub(super) fn rules(may_act: bool) -> Vec<Rule> {
    let (from, cards, makes) = (Zones::Hand, Cards(Suits::Red, Sort::Any), Card::slash());
    let conversion = Conversion { conditions: Vec::new(), count: 1, one_suit: false, from, cards, makes };
    offered([
        (true, Rule::usual_trigger()),
        (may_act, Rule::Action(Often::OnceAPhase, Routine::usual())),
        (true, Rule::Conversion(conversion)),
        (true, Rule::Standing(Vec::new(), Standing::Nearer(Amount::ONE))),
    ])
}

pub(super) fn whose(timing: Timing) -> Vec<Whose> {
    let is_shared = timing != Timing::GameStart && timing.told() != Told::Moves;
    offered([(true, Whose::Mine), (is_shared, Whose::Others), (is_shared, Whose::Anyones)])
}

pub(super) fn often(timing: Timing) -> Vec<Often> {
    offered([
        (true, Often::Freely),
        (timing != Timing::GameStart, Often::OnceATurn),
        (matches!(timing, Timing::Received | Timing::Dealt), Often::PerPoint),
        (matches!(timing, Timing::LostCards(_)), Often::PerCard),
    ])
}

pub(super) fn aims(kind: Kind) -> Vec<Aim> {
    let several = [Aim::Several(2), Aim::Others, Aim::Everyone].into_iter().filter(|_| kind != Kind::Delayed);
    [Aim::Other, Aim::User, Aim::Anyone].into_iter().chain(several).collect()
}

pub(super) fn reaches(aim: Aim) -> Vec<Reach> {
    offered([
        (true, Reach::Anywhere),
        (aim == Aim::Other, Reach::AttackRange),
        (aim == Aim::Other, Reach::Distance(1)),
    ])
}

pub(super) fn defences(kind: Kind, aim: Aim) -> Vec<Defence> {
    offered([
        (kind != Kind::Basic, Defence::Nullify),
        (true, Defence::Nothing),
        (kind != Kind::Delayed && matches!(aim, Aim::Other | Aim::Others), Defence::Jink),
    ])
}

/// Those that can still be skipped. A delayed trick comes in the judgement phase.
pub(super) fn skippable(scope: Scope) -> Vec<Phase> {
    Phase::ALL.into_iter().skip_while(|&phase| scope.card.is_some() && phase != Phase::Draw).collect()
}

/// Whom an effect can be done to.
pub(super) fn characters(scope: Scope) -> Vec<Who> {
    [Who::Me].into_iter().chain(scope.parties()).chain([Who::Current, Who::Others, Who::Everyone]).collect()
}

pub(super) fn opponents(scope: Scope) -> Vec<Who> {
    scope.parties().chain([Who::Current, Who::Others]).collect()
}

pub(super) fn single(characters: Vec<Who>) -> Vec<Who> {
    characters.into_iter().filter(|who| !who.is_several()).collect()
}

/// The one that a new condition is about.
fn subject(scope: Scope) -> Who {
    scope.chosen.filter(|_| scope.is_choosing).unwrap_or(Who::Me)
}

/// From `least` up, and then those that are worked out.
pub(super) fn amounts(scope: Scope, least: u8) -> Vec<Amount> {
    let worked_out = offered([
        (true, Amount::Of(subject(scope), Measure::LostHp)),
        (scope.told() == Some(Told::Damage), Amount::Damage),
        (scope.has_paid, Amount::Paid),
        (true, Amount::Living),
        (true, Amount::Kingdoms),
        (true, Amount::CardsUsed),
    ]);
    (least..=5).map(Amount::Exactly).chain(worked_out).collect()
}

pub(super) fn measures(scope: Scope) -> Vec<Measure> {
    use Measure::*;
    let readings = [HandLimit, Range].into_iter().filter(|_| !scope.is_standing);
    [LostHp, Hp, MaxHp, Hand, Equipment].into_iter().chain(readings).collect()
}

pub(super) fn states(scope: Scope, who: Who) -> Vec<State> {
    use State::*;
    let mut states = vec![Wounded, Holding, Equipped, Armored, TakingTurn];
    states.extend((!scope.is_standing && who != Who::Me).then_some(InRange));
    states.extend([Male, Female, Kingdom(KINGDOMS[0]), Lord, FaceDown, Chained]);
    states
}

pub(super) fn conditions(scope: Scope) -> Vec<Condition> {
    let (who, is_damage) = (subject(scope), scope.told() == Some(Told::Damage));
    let has_card = matches!(scope.told(), Some(Told::Damage | Told::Card | Told::Aim | Told::Judgement));
    let (hand, hp) = (Amount::Of(who, Measure::Hand), Amount::Of(Who::Me, Measure::Hp));
    offered([
        (true, Condition::Is(who, State::Wounded)),
        (true, Condition::IsNot(who, State::Wounded)),
        (true, Condition::Compare(hand, Relation::Above, hp)),
        (has_card, Condition::Card(Cards::slashes())),
        (has_card, Condition::NotCard(Cards::slashes())),
        (is_damage, Condition::Nature(Nature::Fire)),
        (is_damage, Condition::Direct),
        (!scope.is_choosing, Condition::During(Phase::Play)),
        (!scope.is_choosing, Condition::Unused(Card::slash())),
    ])
}

pub(super) fn suits() -> Vec<Suits> {
    let (only, but) = (Suit::ALL.map(Suits::Only), Suit::ALL.map(Suits::But));
    [Suits::Any, Suits::Red, Suits::Black].into_iter().chain(only).chain(but).collect()
}

pub(super) fn sorts() -> Vec<Sort> {
    let named = [Sort::Named(Card::slash()), Sort::Either(Card::slash(), Card("duel".to_owned()))];
    [Sort::Any, Sort::Basic, Sort::Trick, Sort::InstantTrick, Sort::Equipment]
        .into_iter()
        .chain(named)
        .collect()
}

/// The cards that a conversion can make. A delayed trick takes just one.
pub(super) fn products(count: u8) -> Vec<Card> {
    let possible = stock::usable_cards().filter(|kind| count == 1 || kind.category.id() != "delayed_trick");
    possible.map(|kind| Card(kind.id.clone())).collect()
}

/// Those that a card is told by: every sort of Slash is a Slash.
pub(super) fn names() -> Vec<Card> {
    let plain = stock::usable_cards().filter(|kind| !kind.id.ends_with("_slash"));
    plain.map(|kind| Card(kind.id.clone())).collect()
}

/// Those that bots know a threat by.
pub(super) fn responses() -> [Card; 2] {
    [Card::slash(), Card("jink".to_owned())]
}

/// Those that are used on one other character.
pub(super) fn attacks() -> Vec<Card> {
    let ids = ["slash", "fire_slash", "thunder_slash", "duel", "dismantle", "snatch", "fire_attack"];
    ids.map(|id| Card(id.to_owned())).into()
}

pub(super) fn skills() -> Vec<Skill> {
    stock::skills().iter().filter(|it| !it.is_of_equipment).map(|it| Skill(it.id.clone())).collect()
}

pub(super) fn counts() -> Vec<Count> {
    (1..=4).map(Count::Exactly).chain([Count::Any]).collect()
}

pub(super) fn costs(routine: &Routine) -> Vec<Cost> {
    let payment = Payment(Count::Exactly(1), Zones::Hand, Cards::ANY);
    offered([
        (true, Cost::Free),
        (true, Cost::Discard(payment.clone())),
        (routine.targets.most == 1 && !routine.targets.allow_self, Cost::Give(payment)),
        (true, Cost::LoseHp(1)),
        (true, Cost::LoseMaxHp(1)),
        (true, Cost::TurnOver),
    ])
}

pub(super) fn effects(scope: Scope) -> Vec<Effect> {
    use Effect::*;
    use Timing::*;
    let (one, me, timing) = (Amount::ONE, Who::Me, scope.timing());
    let usual_foe = if scope.card == Some(Kind::Delayed) { me } else { Who::Others };
    let (friend, foe) = (scope.chosen.unwrap_or(me), scope.parties().next().unwrap_or(usual_foe));
    let rival = single(opponents(scope))[0];
    let (skill, may_branch) = (Skill("mashu".to_owned()), scope.depth < MAX_DEPTH);
    let has_amount = matches!(timing, Some(DrawCount | Dealing | Receiving));
    let branching = |trial, then, otherwise| (may_branch, Try(trial, Branches { then, otherwise }));
    let judge = Trial::Judge { who: me, passes: Suits::Red, keep: false };
    offered([
        (matches!(timing, Some(Received | Dealt | AfterResult)), TakeCard),
        (has_amount, More(one)),
        (has_amount, Less(one)),
        (matches!(timing, Some(Dealing | Receiving)), Prevent),
        (timing == Some(Targeted), Responses(0)),
        (timing == Some(TakingEffect), Void),
        (timing == Some(BeforeResult), Retrial(Zones::Hand, Cards::ANY)),
        (matches!(timing, Some(Before(_) | Start(_))), SkipThis),
        (matches!(timing, Some(TurnStart | Before(_) | Start(_) | End(_) | DrawCount)), Skip(Phase::Discard)),
        (scope.card == Some(Kind::Delayed), Skip(Phase::Play)),
        (matches!(timing, Some(TurnStart | TurnEnd)), ExtraPhase(Phase::Play)),
        (true, Draw(friend, one)),
        (true, Recover(friend, one)),
        (true, Damage(foe, one, Nature::Normal)),
        (true, LoseHp(foe, one)),
        (true, Take(foe, Zones::Owned)),
        (true, Strip(foe, Zones::Owned)),
        (true, Discard(foe, one, Zones::Hand)),
        (true, Use(Card::slash(), foe)),
        branching(judge, vec![Draw(me, one)], Vec::new()),
        branching(Trial::Pindian(rival), vec![Draw(me, one)], Vec::new()),
        branching(Trial::Demand(rival, 1, Zones::Hand), Vec::new(), vec![Damage(rival, one, Nature::Normal)]),
        branching(Trial::Request(rival, Card::slash()), Vec::new(), vec![Damage(rival, one, Nature::Normal)]),
        branching(Trial::Check(Condition::Is(me, State::Wounded)), vec![Draw(me, one)], Vec::new()),
        (true, FillHand(friend, Amount::Of(me, Measure::MaxHp))),
        (true, RecoverTo(friend, Amount::Exactly(3))),
        (true, TurnOver(foe)),
        (true, Chain(foe)),
        (true, GainMaxHp(friend, 1)),
        (true, LoseMaxHp(me, 1)),
        (true, Lend(me, skill.clone())),
        (true, Teach(me, skill)),
        (true, Scry(Amount::Exactly(3))),
        (true, Share(Amount::Exactly(2))),
        (true, ExtraTurn(friend)),
        (scope.has_judged && timing.is_some(), Again),
    ])
}

pub(super) fn standings() -> Vec<Standing> {
    use Standing::*;
    let one = Amount::ONE;
    vec![
        Nearer(one),
        Farther(one),
        Range(one),
        HigherLimit(one),
        LowerLimit(one),
        MoreSlashes(one),
        AnySlashes,
        MoreTargets(Cards::slashes(), one),
        AnyDistance(Cards::slashes()),
        Untargetable(Cards::slashes()),
        SuitAs(Suit::Spade, Suit::Heart),
        Has(Skill("mashu".to_owned())),
    ]
}
