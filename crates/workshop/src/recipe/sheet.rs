//! A recipe as lines of lists and switches. One walk through it lays them out, takes a player's answer, and
//! replaces whatever that answer has made meaningless.

use std::ops::RangeInclusive;

use taoyuan_sanguosha::{Phase, Suit};
use taoyuan_words::{Text, tr};

use super::card::{Aim, CardRecipe, Kind, Reach};
use super::effects::{Branches, Cost, Effect, Payment, Standing, Trial};
use super::lists::{self, NATURES, OWN_ZONES, Part, ZONES};
use super::scope::Scope;
use super::terms::{Amount, Cards, Condition, Sort, State, Timing, Who};
use super::{Conversion, Often, Recipe, Routine, Rule, Targets};

const MOST_RULES: usize = 4;
/// Of the conditions, or the effects, in one list.
const MOST_PARTS: usize = 4;

pub struct Line {
    pub depth: u8,
    pub heading: String,
    /// It is the first of a rule.
    pub opens_rule: bool,
    pub controls: Vec<Control>,
}

pub struct Control {
    /// What it chooses, such as `timing`. It is for no player to read.
    pub name: &'static str,
    /// For [`Recipe::answer`].
    pub number: usize,
    pub input: Input,
}

pub enum Input {
    /// With the place of the one that is chosen.
    Choose(Vec<Choice>, usize),
    /// With its label.
    Add(Vec<Choice>, String),
    Switch(bool, String),
    Remove,
}

pub struct Choice {
    pub id: String,
    pub label: String,
}

struct Walk<'a> {
    text: &'a Text,
    lines: Vec<Line>,
    controls: usize,
    /// A control's number, and the place of an entry in its list.
    answer: Option<(usize, usize)>,
}

/// What is filled in through a sheet.
pub trait Sheet {
    /// Works the control of this number, and gives the new sheet. `place` is of an entry in its list, if it has one.
    fn answer(&mut self, control: usize, place: usize, text: &Text) -> Vec<Line>;

    fn sheet(&self, text: &Text) -> Vec<Line>;
}

impl Sheet for Recipe {
    fn answer(&mut self, control: usize, place: usize, text: &Text) -> Vec<Line> {
        Walk::through(text, Some((control, place)), |walk| walk.recipe(self));
        Walk::through(text, None, |walk| walk.recipe(self))
    }

    fn sheet(&self, text: &Text) -> Vec<Line> {
        Walk::through(text, None, |walk| walk.recipe(&mut self.clone()))
    }
}

impl Sheet for CardRecipe {
    fn answer(&mut self, control: usize, place: usize, text: &Text) -> Vec<Line> {
        Walk::through(text, Some((control, place)), |walk| walk.card(self));
        Walk::through(text, None, |walk| walk.card(self))
    }

    fn sheet(&self, text: &Text) -> Vec<Line> {
        Walk::through(text, None, |walk| walk.card(&mut self.clone()))
    }
}

impl<'a> Walk<'a> {
    fn through(text: &'a Text, answer: Option<(usize, usize)>, way: impl FnOnce(&mut Self)) -> Vec<Line> {
        let mut walk = Self { text, lines: Vec::new(), controls: 0, answer };
        way(&mut walk);
        walk.lines
    }

    fn line(&mut self, depth: u8, heading: &str) {
        let heading = if heading.is_empty() { String::new() } else { tr!(self.text, heading) };
        self.lines.push(Line { depth, heading, opens_rule: false, controls: Vec::new() });
    }

    /// Gives the answer, if it is for this control.
    fn control(&mut self, name: &'static str, input: Input) -> Option<usize> {
        let number = self.controls;
        self.controls += 1;
        self.lines.last_mut()?.controls.push(Control { name, number, input });
        self.answer.filter(|&(control, _)| control == number).map(|(_, place)| place)
    }

    fn choices<T: Part>(&self, entries: &[T]) -> Vec<Choice> {
        entries.iter().map(|entry| Choice { id: entry.id(), label: entry.label(self.text) }).collect()
    }

    fn choose<T: Part>(&mut self, part: &mut T, entries: &[T]) {
        let id = part.id();
        let current = entries.iter().position(|entry| entry.id() == id);
        let input = Input::Choose(self.choices(entries), current.unwrap_or(0));
        let answer = if entries.len() > 1 { self.control(T::GROUP, input) } else { None };
        let wanted = answer.filter(|&place| place < entries.len()).or(current).unwrap_or(0);
        if let Some(entry) = entries.get(wanted).filter(|_| Some(wanted) != current) {
            *part = entry.clone();
        }
    }

    fn number(&mut self, number: &mut u8, range: RangeInclusive<u8>) {
        self.choose(number, &Vec::from_iter(range));
    }

    fn switch(&mut self, key: &'static str, is_on: &mut bool) {
        *is_on ^= self.control(key, Input::Switch(*is_on, tr!(self.text, key))).is_some();
    }

    fn add<T: Part>(&mut self, key: &'static str, entries: &[T]) -> Option<T> {
        let place = self.control(key, Input::Add(self.choices(entries), tr!(self.text, key)))?;
        entries.get(place).cloned()
    }

    fn removes(&mut self) -> bool {
        self.control("remove", Input::Remove).is_some()
    }

    fn recipe(&mut self, Recipe { tag, lord, rules }: &mut Recipe) {
        self.line(0, "recipe-line-tag");
        self.choose(tag, &lists::TAGS);
        self.switch("recipe-lord", lord);
        let is_action = |rule: &Rule| matches!(rule, Rule::Action(..));
        let (action, has_several, mut at) = (rules.iter().position(is_action), rules.len() > 1, 0);
        rules.retain_mut(|rule| {
            self.line(0, "recipe-line-rule");
            self.lines.last_mut().into_iter().for_each(|line| line.opens_rule = true);
            self.choose(rule, &lists::rules(action.is_none_or(|action| action == at)));
            let stays = !(has_several && self.removes());
            self.rule(rule);
            at += 1;
            stays
        });
        if rules.len() < MOST_RULES {
            self.line(0, "");
            rules.extend(self.add("recipe-add-rule", &lists::rules(action.is_none())));
        }
    }

    fn card(&mut self, card: &mut CardRecipe) {
        self.line(0, "recipe-line-rule");
        self.choose(&mut card.kind, &[Kind::Trick, Kind::Basic, Kind::Delayed]);
        self.switch("recipe-once", &mut card.once);
        self.line(0, "recipe-line-targets");
        self.choose(&mut card.on, &lists::aims(card.kind));
        if let Aim::Several(most) = &mut card.on {
            self.number(most, 2..=4);
        }
        self.choose(&mut card.reach, &lists::reaches(card.on));
        if let Reach::Distance(most) = &mut card.reach {
            self.number(most, 1..=3);
        }
        let (choosing, scope) = (card.choosing(), card.scope());
        self.conditions(&mut card.conditions, choosing, 1, "recipe-line-who");
        self.line(0, "recipe-line-defence");
        self.choose(&mut card.defence, &lists::defences(card.kind, card.on));
        self.effects(&mut card.effects, scope, "recipe-line-effects", 1);
    }

    fn rule(&mut self, rule: &mut Rule) {
        match rule {
            Rule::Trigger(trigger, routine) => {
                self.line(0, "recipe-line-timing");
                self.choose(&mut trigger.on, &lists::TIMINGS);
                match &mut trigger.on {
                    Timing::Start(phase) | Timing::End(phase) | Timing::Before(phase) => {
                        self.choose(phase, &Phase::ALL)
                    }
                    Timing::LostCards(zones) => self.choose(zones, &OWN_ZONES),
                    _ => {}
                }
                self.choose(&mut trigger.whose, &lists::whose(trigger.on));
                self.choose(&mut trigger.often, &lists::often(trigger.on));
                self.routine(routine, Scope::of(Some(*trigger)));
            }
            Rule::Action(often, routine) => {
                self.line(0, "recipe-line-often");
                self.choose(often, &[Often::OnceAPhase, Often::Freely]);
                self.routine(routine, Scope::NONE);
            }
            Rule::Conversion(conversion) => self.conversion(conversion),
            Rule::Standing(conditions, standing) => {
                self.conditions(conditions, Scope::STANDING, 0, "recipe-line-conditions");
                self.line(0, "recipe-line-effects");
                self.standing(standing);
            }
        }
    }

    fn conversion(
        &mut self,
        Conversion { conditions, count, one_suit, from, cards, makes }: &mut Conversion,
    ) {
        self.conditions(conditions, Scope::NONE, 0, "recipe-line-conditions");
        self.line(0, "recipe-line-material");
        self.number(count, 1..=3);
        self.cards(cards);
        self.choose(from, &OWN_ZONES);
        *one_suit &= *count > 1;
        if *count > 1 {
            self.switch("recipe-one-suit", one_suit);
        }
        self.line(0, "recipe-line-makes");
        self.choose(makes, &lists::products(*count));
    }

    fn standing(&mut self, standing: &mut Standing) {
        use Standing::*;
        self.choose(standing, &lists::standings());
        match standing {
            Nearer(by) | Farther(by) | Range(by) | HigherLimit(by) | LowerLimit(by) | MoreSlashes(by) => {
                self.amount(by, Scope::STANDING, 1)
            }
            AnySlashes => {}
            MoreTargets(cards, by) => {
                self.cards(cards);
                self.amount(by, Scope::STANDING, 1);
            }
            AnyDistance(cards) | Untargetable(cards) => self.cards(cards),
            SuitAs(printed, counted) => {
                self.choose(printed, &Suit::ALL);
                self.choose(counted, &Vec::from_iter(Suit::ALL.into_iter().filter(|suit| suit != printed)));
            }
            Has(skill) => self.choose(skill, &lists::skills()),
        }
    }

    fn routine(&mut self, routine: &mut Routine, scope: Scope) {
        self.conditions(&mut routine.conditions, scope, 0, "recipe-line-conditions");
        self.targets(&mut routine.targets);
        self.line(0, "recipe-line-cost");
        let costs = lists::costs(routine);
        self.choose(&mut routine.cost, &costs);
        match &mut routine.cost {
            Cost::Free | Cost::TurnOver => {}
            Cost::LoseHp(points) | Cost::LoseMaxHp(points) => self.number(points, 1..=3),
            Cost::Discard(Payment(count, zones, cards)) | Cost::Give(Payment(count, zones, cards)) => {
                self.choose(count, &lists::counts());
                self.cards(cards);
                self.choose(zones, &OWN_ZONES);
            }
        }
        // A gift may be all that a skill does.
        let (scope, least) =
            (scope.after_picks(routine), usize::from(!matches!(routine.cost, Cost::Give(_))));
        if routine.effects.len() < least {
            routine.effects = Routine::usual().effects;
        }
        self.effects(&mut routine.effects, scope, "recipe-line-effects", least);
    }

    fn targets(&mut self, targets: &mut Targets) {
        self.line(0, "recipe-line-targets");
        let choice =
            |most: u8| Choice { id: most.to_string(), label: tr!(self.text, "recipe-targets", n = most) };
        let input = Input::Choose((0..=3).map(choice).collect(), targets.most.min(3).into());
        let answer = self.control("targets", input).unwrap_or(targets.most.into());
        targets.most = answer.min(3) as u8;
        if targets.most == 0 {
            *targets = Targets::default();
        } else {
            self.switch("recipe-allow-self", &mut targets.allow_self);
            self.conditions(&mut targets.conditions, Scope::CHOOSING, 1, "recipe-line-who");
        }
    }

    fn conditions(&mut self, conditions: &mut Vec<Condition>, scope: Scope, depth: u8, mut heading: &str) {
        conditions.retain_mut(|condition| {
            self.line(depth, std::mem::take(&mut heading));
            self.condition(condition, scope);
            !self.removes()
        });
        if conditions.len() < MOST_PARTS {
            self.line(depth, heading);
            let key = if scope.is_choosing { "recipe-add-requirement" } else { "recipe-add-condition" };
            conditions.extend(self.add(key, &lists::conditions(scope)));
        }
    }

    fn condition(&mut self, condition: &mut Condition, scope: Scope) {
        self.choose(condition, &lists::conditions(scope));
        match condition {
            Condition::Is(who, state) | Condition::IsNot(who, state) => {
                self.one(who, scope);
                self.choose(state, &lists::states(scope, *who));
                if let State::Kingdom(kingdom) = state {
                    self.choose(kingdom, &lists::KINGDOMS);
                }
            }
            Condition::Compare(left, relation, right) => {
                self.amount(left, scope, 0);
                self.choose(relation, &lists::RELATIONS);
                self.amount(right, scope, 0);
            }
            Condition::Card(cards) | Condition::NotCard(cards) => self.cards(cards),
            Condition::Nature(nature) => self.choose(nature, &NATURES),
            Condition::Direct => {}
            Condition::During(phase) => self.choose(phase, &Phase::ALL),
            Condition::Unused(card) => self.choose(card, &lists::names()),
        }
    }

    fn one(&mut self, who: &mut Who, scope: Scope) {
        self.choose(who, &lists::single(lists::characters(scope)));
    }

    fn amount(&mut self, amount: &mut Amount, scope: Scope, least: u8) {
        self.choose(amount, &lists::amounts(scope, least));
        if let Amount::Of(who, measure) = amount {
            self.one(who, scope);
            self.choose(measure, &lists::measures(scope));
        }
    }

    fn cards(&mut self, Cards(suits, sort): &mut Cards) {
        self.choose(suits, &lists::suits());
        self.choose(sort, &lists::sorts());
        match sort {
            Sort::Named(card) => self.choose(card, &lists::names()),
            Sort::Either(one, other) => {
                [one, other].into_iter().for_each(|it| self.choose(it, &lists::names()))
            }
            _ => {}
        }
    }

    fn effects(&mut self, effects: &mut Vec<Effect>, scope: Scope, mut heading: &str, least: usize) {
        let (entries, has_spare) = (lists::effects(scope), effects.len() > least);
        effects.retain_mut(|effect| {
            self.line(scope.depth, std::mem::take(&mut heading));
            if entries.iter().all(|entry| entry.id() != effect.id()) {
                *effect = Effect::Draw(Who::Me, Amount::ONE);
            }
            self.choose(effect, &entries);
            self.effect(effect, scope);
            let stays = !(has_spare && self.removes());
            if let Effect::Try(trial, Branches { then, otherwise }) = effect {
                let has_judged = scope.has_judged || matches!(trial, Trial::Judge { .. });
                let within = Scope { depth: scope.depth + 1, has_judged, ..scope };
                let key = format!("recipe-effect-{}", lists::variant(trial));
                self.effects(then, within, &format!("{key}.then"), 0);
                self.effects(otherwise, within, &format!("{key}.otherwise"), 0);
            }
            stays
        });
        if effects.len() < MOST_PARTS {
            self.line(scope.depth, heading);
            effects.extend(self.add("recipe-add-effect", &entries));
        }
    }

    fn effect(&mut self, effect: &mut Effect, scope: Scope) {
        use Effect::*;
        let anybody = lists::characters(scope);
        // Moving between timings or targets keeps an effect on somebody else.
        let aimed = |walk: &mut Self, who: &mut Who| {
            if !anybody.contains(who) {
                *who = scope.parties().next().unwrap_or(Who::Me);
            }
            walk.choose(who, &anybody);
        };
        match effect {
            Draw(who, by) | FillHand(who, by) | Recover(who, by) | RecoverTo(who, by) | LoseHp(who, by) => {
                aimed(self, who);
                self.amount(by, scope, 1);
            }
            Damage(who, by, nature) => {
                aimed(self, who);
                self.amount(by, scope, 1);
                self.choose(nature, &NATURES);
            }
            Discard(who, by, zones) => {
                aimed(self, who);
                self.amount(by, scope, 1);
                self.choose(zones, &OWN_ZONES);
            }
            Take(who, zones) | Strip(who, zones) => {
                self.choose(who, &lists::opponents(scope));
                self.choose(zones, &ZONES);
            }
            Use(card, who) => {
                self.choose(card, &lists::attacks());
                self.choose(who, &lists::opponents(scope));
            }
            TurnOver(who) | Chain(who) | ExtraTurn(who) => aimed(self, who),
            GainMaxHp(who, points) | LoseMaxHp(who, points) => {
                aimed(self, who);
                self.number(points, 1..=3);
            }
            Lend(who, skill) | Teach(who, skill) => {
                aimed(self, who);
                self.choose(skill, &lists::skills());
            }
            Scry(by) | Share(by) | More(by) | Less(by) => self.amount(by, scope, 1),
            Responses(count) => self.choose(count, &[0, 2, 3]),
            Retrial(zones, cards) => {
                self.cards(cards);
                self.choose(zones, &OWN_ZONES);
            }
            Skip(phase) => self.choose(phase, &lists::skippable(scope)),
            ExtraPhase(phase) => self.choose(phase, &Phase::ALL),
            TakeCard | Prevent | Void | SkipThis | Again => {}
            Try(trial, _) => self.trial(trial, scope),
        }
    }

    fn trial(&mut self, trial: &mut Trial, scope: Scope) {
        match trial {
            Trial::Judge { who, passes, keep } => {
                self.one(who, scope);
                self.choose(passes, &lists::suits()[1..]);
                *keep &= *who == Who::Me;
                if *who == Who::Me {
                    self.switch("recipe-keep", keep);
                }
            }
            Trial::Pindian(who) => self.choose(who, &lists::single(lists::opponents(scope))),
            Trial::Demand(who, count, zones) => {
                self.one(who, scope);
                self.number(count, 1..=3);
                self.choose(zones, &OWN_ZONES);
            }
            Trial::Request(who, card) => {
                self.one(who, scope);
                self.choose(card, &lists::responses());
            }
            Trial::Check(condition) => self.condition(condition, scope),
        }
    }
}
