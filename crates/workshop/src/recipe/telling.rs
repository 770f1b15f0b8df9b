//! A recipe as a skill's or a card's text.

use taoyuan_words::{Arg, Text, tr};

use super::card::{Aim, CardRecipe, Defence, Kind, Reach};
use super::effects::{Branches, Cost, Count, Effect, Payment, Standing, Trial};
use super::lists::Part;
use super::scope::Scope;
use super::terms::{Amount, Cards, Condition, Sort, State, Suits, Timing, Who, Zones};
use super::{Conversion, Often, Recipe, Routine, Rule, Targets, Trigger};

/// Stand for the amounts that are worked out, in the order in which they come.
const LETTERS: &str = "XYZWVUTSRQPONMLKJIHGFEDCBA";

type Args = Vec<(&'static str, Arg<'static>)>;

struct Teller<'a> {
    text: &'a Text,
    is_forced: bool,
    lettered: Vec<Amount>,
}

impl Recipe {
    /// Without 锁定技 and the like, which the game puts before it.
    pub fn text(&self, text: &Text) -> String {
        let mut teller = Teller { text, is_forced: self.is_forced(), lettered: Vec::new() };
        let sentences = self.rules.iter().map(|rule| teller.rule(rule)).collect();
        teller.finish(sentences)
    }
}

impl CardRecipe {
    pub fn text(&self, text: &Text) -> String {
        let mut teller = Teller { text, is_forced: true, lettered: Vec::new() };
        let (on, reach) = (&self.on, &self.reach);
        let most = if let Aim::Several(most) = *on { most } else { 1 };
        let distance = if let Reach::Distance(most) = *reach { most } else { 0 };
        let within = teller.say(reach, &[("n", distance.into())]);
        let targets = teller.say(on, &[("n", most.into()), ("reach", within.into())])
            + &*teller.conditions("recipe-such-that", &self.conditions).unwrap_or_default();
        let when = tr!(text, if self.once { "recipe-action-once" } else { "recipe-action" });
        let mut sentences =
            vec![teller.say(&self.kind, &[("when", when.into()), ("targets", targets.into())])];

        let deeds = teller.routine(&self.routine(), self.scope(), true);
        sentences.push(match on {
            _ if self.kind == Kind::Delayed => tr!(text, "recipe-when-judged", deeds = deeds),
            Aim::Several(_) | Aim::Others | Aim::Everyone => tr!(text, "recipe-for-each", deeds = deeds),
            Aim::Other | Aim::User | Aim::Anyone => deeds,
        });
        let usual = if self.kind == Kind::Basic { Defence::Nothing } else { Defence::Nullify };
        sentences.extend((self.defence != usual).then(|| teller.say(&self.defence, &[])));
        teller.finish(sentences)
    }
}

impl Teller<'_> {
    /// With what each letter stands for.
    fn finish(&self, mut sentences: Vec<String>) -> String {
        let meanings = LETTERS.chars().zip(&self.lettered).map(|(letter, &amount)| {
            tr!(self.text, "recipe-letter", letter = letter.to_string(), amount = self.number(amount))
        });
        sentences.extend(meanings);
        let finished = sentences.iter().map(|sentence| {
            let mut letters = sentence.chars();
            let sentence = String::from_iter(
                letters.next().map(|it| it.to_ascii_uppercase()).into_iter().chain(letters),
            );
            tr!(self.text, "recipe-sentence", sentence = sentence)
        });
        self.joined("recipe-after-sentence", finished)
    }

    fn joined(&self, separator: &str, parts: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(parts).join(&tr!(self.text, separator))
    }

    fn say(&self, part: &impl Part, args: &[(&str, Arg)]) -> String {
        self.text.format(&format!("{}.text", part.key()), args)
    }

    fn label(&self, name: &'static str, part: &impl Part) -> (&'static str, Arg<'static>) {
        (name, part.label(self.text).into())
    }

    /// `who` and `whose` name the character, and `me` says whether that is the owner.
    fn person(&self, who: Who) -> Args {
        let whose = tr!(self.text, &format!("{}.whose", who.key()));
        let me = if who == Who::Me { "yes" } else { "no" };
        vec![self.label("who", &who), ("whose", whose.into()), ("me", me.into())]
    }

    /// In words.
    fn number(&self, amount: Amount) -> String {
        match amount {
            Amount::Exactly(number) => number.to_string(),
            Amount::Of(who, measure) => {
                self.say(&amount, &[self.person(who), vec![self.label("measure", &measure)]].concat())
            }
            _ => amount.label(self.text),
        }
    }

    /// As a figure or a letter.
    fn amount(&mut self, amount: Amount) -> (&'static str, Arg<'static>) {
        if let Amount::Exactly(number) = amount {
            return ("n", number.into());
        }
        if !self.lettered.contains(&amount) {
            self.lettered.push(amount);
        }
        let letter = LETTERS.chars().zip(&self.lettered).find(|(_, it)| **it == amount);
        ("n", letter.map_or_else(|| self.number(amount), |(letter, _)| letter.to_string()).into())
    }

    /// Such as "red hand cards". With no zones, they are being used.
    fn cards(
        &self,
        Cards(suits, sort): &Cards,
        zones: Option<Zones>,
        is_one: bool,
    ) -> (&'static str, Arg<'static>) {
        let mut args: Args = vec![("n", if is_one { 1_u8 } else { 2 }.into())];
        match sort {
            Sort::Named(card) => args.push(self.label("card", card)),
            Sort::Either(one, other) => args.extend([self.label("card", one), self.label("other", other)]),
            _ => {}
        }
        let noun = match (sort, zones) {
            (Sort::Any, Some(Zones::Hand)) => self.text.format("recipe-hand-cards", &args),
            _ => self.say(sort, &args),
        };
        let mut cards = match suits {
            Suits::Any => noun,
            _ => tr!(self.text, "recipe-of-suits", suits = suits.label(self.text), cards = noun),
        };
        if let Some(zones) = zones.filter(|&zones| (sort, zones) != (&Sort::Any, Zones::Hand)) {
            cards = self.say(&zones, &[("cards", cards.into())]);
        }
        ("cards", cards.into())
    }

    fn condition(&self, condition: &Condition) -> String {
        let state = |who, state: &State, attribute| {
            let kingdom =
                if let State::Kingdom(it) = state { vec![self.label("kingdom", it)] } else { vec![] };
            let state = self.text.format(&format!("{}.{attribute}", state.key()), &kingdom);
            [self.person(who), vec![("state", state.into())]].concat()
        };
        let args = match condition {
            Condition::Is(who, it) => state(*who, it, "text"),
            Condition::IsNot(who, it) => state(*who, it, "not"),
            Condition::Compare(left, relation, right) => {
                let [left, right] = [left, right].map(|amount| self.number(*amount).into());
                vec![("left", left), self.label("relation", relation), ("right", right)]
            }
            Condition::Card(cards) | Condition::NotCard(cards) => vec![self.cards(cards, None, false)],
            Condition::Nature(nature) => vec![self.label("nature", nature)],
            Condition::Direct => Vec::new(),
            Condition::During(phase) => vec![self.label("phase", phase)],
            Condition::Unused(card) => vec![self.label("card", card)],
        };
        self.say(condition, &args)
    }

    fn conditions(&self, key: &str, conditions: &[Condition]) -> Option<String> {
        let all = self.joined("recipe-and", conditions.iter().map(|condition| self.condition(condition)));
        (!conditions.is_empty()).then(|| tr!(self.text, key, conditions = all))
    }

    fn rule(&mut self, rule: &Rule) -> String {
        let (opening, conditions, deed) = match rule {
            Rule::Trigger(trigger, routine) => {
                let deed = self.routine(routine, Scope::of(Some(*trigger)), self.is_forced);
                (Some(self.trigger(*trigger)), &routine.conditions, deed)
            }
            Rule::Action(often, routine) => {
                let key = if *often == Often::Freely { "recipe-action" } else { "recipe-action-once" };
                (Some(tr!(self.text, key)), &routine.conditions, self.routine(routine, Scope::NONE, false))
            }
            Rule::Conversion(Conversion { conditions, count, one_suit, from, cards, makes }) => {
                let cards = self.cards(cards, Some(*from), *count == 1);
                let key = if *one_suit { "recipe-conversion-one-suit" } else { "recipe-conversion" };
                (
                    None,
                    conditions,
                    self.text.format(key, &[("n", (*count).into()), cards, self.label("card", makes)]),
                )
            }
            Rule::Standing(conditions, standing) => (None, conditions, self.standing(standing)),
        };
        let clauses = [opening, self.conditions("recipe-if", conditions), Some(deed)];
        self.joined("recipe-comma", clauses.into_iter().flatten())
    }

    fn trigger(&self, Trigger { on, whose, often }: Trigger) -> String {
        let named = |name, attribute| (name, tr!(self.text, &format!("{}.{attribute}", whose.key())).into());
        let mut args: Args = vec![named("who", "who"), named("whose", "whose"), named("s", "s")];
        match on {
            Timing::Start(phase) | Timing::End(phase) | Timing::Before(phase) => {
                args.push(self.label("phase", &phase))
            }
            Timing::LostCards(zones) => args.push(self.cards(&Cards::ANY, Some(zones), false)),
            _ => {}
        }
        self.say(&often, &[("timing", self.say(&on, &args).into())])
    }

    fn routine(&mut self, routine: &Routine, scope: Scope, is_forced: bool) -> String {
        let mut deeds = Vec::from_iter(self.targets(&routine.targets));
        if let Cost::Discard(Payment(count, zones, cards)) | Cost::Give(Payment(count, zones, cards)) =
            &routine.cost
        {
            let cards = self.cards(cards, Some(*zones), *count == Count::Exactly(1));
            deeds.push(self.say(&routine.cost, &[self.label("count", count), cards]));
        }
        let cost = routine.cost.as_effect();
        deeds.extend(cost.iter().chain(&routine.effects).map(|effect| self.effect(effect, scope)));
        let key = if is_forced { "recipe-must" } else { "recipe-may" };
        tr!(self.text, key, deeds = self.joined("recipe-then", deeds))
    }

    fn targets(&self, Targets { most, allow_self, conditions }: &Targets) -> Option<String> {
        let key = if *allow_self { "recipe-choose" } else { "recipe-choose-others" };
        let such = self.conditions("recipe-such-that", conditions).unwrap_or_default();
        (*most > 0).then(|| tr!(self.text, key, n = *most) + &*such)
    }

    fn effect(&mut self, effect: &Effect, scope: Scope) -> String {
        use Effect::*;
        let mut args = effect.who().map(|who| self.person(who)).unwrap_or_default();
        let is_draw = scope.timing() == Some(Timing::DrawCount);
        args.extend(match effect {
            Draw(_, by) | FillHand(_, by) | Recover(_, by) | RecoverTo(_, by) | LoseHp(_, by) => {
                vec![self.amount(*by)]
            }
            Scry(by) | Share(by) => vec![self.amount(*by)],
            More(by) | Less(by) => {
                vec![self.amount(*by), ("of", if is_draw { "draw" } else { "damage" }.into())]
            }
            Damage(_, by, nature) => vec![self.amount(*by), ("damage", self.say(nature, &[]).into())],
            Discard(_, by, zones) => {
                vec![self.amount(*by), self.cards(&Cards::ANY, Some(*zones), *by == Amount::ONE)]
            }
            Take(_, zones) | Strip(_, zones) => vec![self.cards(&Cards::ANY, Some(*zones), true)],
            Retrial(zones, cards) => vec![self.cards(cards, Some(*zones), true)],
            Use(card, _) => vec![self.label("card", card)],
            GainMaxHp(_, number) | LoseMaxHp(_, number) | Responses(number) => vec![("n", (*number).into())],
            Lend(_, skill) | Teach(_, skill) => vec![self.label("skill", skill)],
            Skip(phase) | ExtraPhase(phase) => vec![self.label("phase", phase)],
            TurnOver(_) | Chain(_) | ExtraTurn(_) | TakeCard | Prevent | Void | SkipThis | Again => {
                Vec::new()
            }
            Try(trial, branches) => self.trial(effect, trial, branches, scope),
        });
        let deed = self.say(effect, &args);
        let is_done_to_them = matches!(
            effect,
            Damage(..) | Take(..) | Strip(..) | Use(..) | Try(Trial::Pindian(_) | Trial::Check(_), _)
        );
        match effect.who().filter(|&who| who != Who::Me && !is_done_to_them) {
            Some(who) => tr!(self.text, "recipe-have", who = who.label(self.text), deed = deed),
            None => deed,
        }
    }

    fn trial(&mut self, effect: &Effect, trial: &Trial, branches: &Branches, scope: Scope) -> Args {
        let (mut args, mut kept): (Args, _) = (Vec::new(), None);
        match trial {
            Trial::Judge { passes, keep, .. } => {
                args.push(self.label("suits", passes));
                kept = keep.then(|| tr!(self.text, "recipe-keep.text"));
            }
            Trial::Pindian(_) => {}
            Trial::Request(_, card) => args.push(self.label("card", card)),
            Trial::Demand(_, count, zones) => {
                args.extend([("n", (*count).into()), self.cards(&Cards::ANY, Some(*zones), *count == 1)])
            }
            Trial::Check(condition) => args.push(("condition", self.condition(condition).into())),
        }
        let mut outcomes = Vec::new();
        for (way, first, effects) in
            [("if-then", kept, &branches.then), ("if-otherwise", None, &branches.otherwise)]
        {
            let deeds =
                Vec::from_iter(first.into_iter().chain(effects.iter().map(|it| self.effect(it, scope))));
            if !deeds.is_empty() {
                let key = if outcomes.is_empty() {
                    format!("{}.{way}", effect.key())
                } else {
                    "recipe-else".into()
                };
                let deeds = ("deeds", self.joined("recipe-then", deeds).into());
                outcomes.push(self.text.format(&key, &[&args[..], &[deeds]].concat()));
            }
        }
        let told =
            tr!(self.text, "recipe-outcomes", outcomes = self.joined("recipe-semicolon", outcomes.clone()));
        args.push(("outcomes", if outcomes.is_empty() { String::new() } else { told }.into()));
        args
    }

    fn standing(&mut self, standing: &Standing) -> String {
        use Standing::*;
        let args = match standing {
            Nearer(by) | Farther(by) | Range(by) | HigherLimit(by) | LowerLimit(by) | MoreSlashes(by) => {
                vec![self.amount(*by)]
            }
            AnySlashes => Vec::new(),
            MoreTargets(cards, by) => vec![self.cards(cards, None, false), self.amount(*by)],
            AnyDistance(cards) | Untargetable(cards) => vec![self.cards(cards, None, false)],
            SuitAs(printed, counted) => {
                let [printed, counted] = [printed, counted].map(|&suit| Suits::Only(suit));
                vec![self.label("printed", &printed), self.label("counted", &counted)]
            }
            Has(skill) => vec![self.label("skill", skill)],
        };
        self.say(standing, &args)
    }
}
