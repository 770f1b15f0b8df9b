//! A recipe as a skill's or a card's fields in the manifest, with the functions that they name.

use super::card::{Aim, CardRecipe, Kind};
use super::effects::{Cost, Count, Payment, Standing};
use super::purpose::Purpose;
use super::scope::Scope;
use super::script::{MOST, all, block, guarded, not, quoted};
use super::terms::{Amount, Card, Cards, Condition, Skill, State, Timing, Who, Whose};
use super::{Conversion, Often, Recipe, Routine, Rule, Targets, Trigger};

/// The fields of a skill that a recipe decides.
pub(crate) const RULE_FIELDS: [&str; 10] = [
    "lord",
    "locked",
    "limited",
    "awakening",
    "purpose",
    "costs_cards",
    "triggers",
    "action",
    "conversions",
    "modifiers",
];

/// The same of a card.
pub(crate) const CARD_FIELDS: [&str; 2] = ["category", "rules"];

pub(crate) struct Written {
    /// The value of each of [`RULE_FIELDS`] or of [`CARD_FIELDS`], unless it is left out.
    pub(crate) fields: Vec<Option<String>>,
    pub(crate) functions: String,
}

struct Writer {
    /// Begins the name of each function of the rule at hand.
    prefix: String,
    functions: Vec<String>,
    /// The skill's own, which a rule need not repeat.
    purpose: Purpose,
    is_forced: bool,
}

/// Fields, as both RON and Rhai write them.
#[derive(Default)]
struct Fields(Vec<String>);

impl Fields {
    fn put(&mut self, name: &str, value: impl Into<Option<String>>) {
        self.0.extend(value.into().map(|value| format!("{name}: {value}")));
    }

    fn flag(&mut self, name: &str, is_on: bool) {
        self.put(name, flag(is_on));
    }

    fn in_manifest(&self) -> String {
        format!("({})", self.0.join(", "))
    }
}

fn flag(is_on: bool) -> Option<String> {
    is_on.then(|| true.to_string())
}

fn list(items: Vec<String>) -> Option<String> {
    match &items[..] {
        [] => None,
        [item] => Some(format!("[{item}]")),
        _ => Some(format!("[\n{}]", String::from_iter(items.iter().map(|item| format!("    {item},\n"))))),
    }
}

impl Recipe {
    pub(crate) fn write(&self, id: &str) -> Written {
        let purposes = self.rules.iter().filter_map(|rule| match rule {
            Rule::Action(_, routine) => Some((0, Purpose::of(routine, Scope::NONE))),
            Rule::Trigger(trigger, routine) => Some((1, Purpose::of(routine, Scope::of(Some(*trigger))))),
            Rule::Conversion(_) | Rule::Standing(..) => None,
        });
        let purpose = purposes.min_by_key(|(rank, _)| *rank).unwrap_or_default().1;
        let mut writer =
            Writer { prefix: id.to_owned(), functions: Vec::new(), purpose, is_forced: self.is_forced() };
        let (mut triggers, mut action, mut conversions, mut modifiers) = (vec![], None, vec![], vec![]);
        for (at, rule) in self.rules.iter().enumerate() {
            if self.rules.len() > 1 {
                writer.prefix = format!("{id}_{}", at + 1);
            }
            match rule {
                Rule::Trigger(trigger, routine) => triggers.push(writer.trigger(*trigger, routine)),
                Rule::Action(often, routine) => action = Some(writer.action(*often, routine)),
                Rule::Conversion(conversion) => conversions.push(writer.conversion(conversion)),
                Rule::Standing(conditions, standing) => modifiers.push(writer.modifier(conditions, standing)),
            }
        }
        let [lord, locked, limited, awakening] = self.flags().map(flag);
        let fields = vec![
            lord,
            locked,
            limited,
            awakening,
            writer.purpose.in_manifest(),
            flag(writer.purpose.costs_cards),
            list(triggers),
            action,
            list(conversions),
            list(modifiers),
        ];
        Written { fields, functions: writer.functions.join("\n") }
    }
}

impl CardRecipe {
    pub(crate) fn write(&self, id: &str) -> Written {
        let purpose = Purpose::of_card(self);
        let mut writer = Writer { prefix: id.to_owned(), functions: Vec::new(), purpose, is_forced: true };
        let mut rules = Fields::default();
        let targets = match self.on {
            Aim::Anyone => "Any(1)".to_owned(),
            Aim::Several(most) => format!("Any({most})"),
            named => format!("{named:?}"),
        };
        rules.put("targets", targets);
        rules.put("reach", format!("{:?}", self.reach));
        rules.put("defence", format!("{:?}", self.defence));
        rules.put("limit", self.once.then(|| 1.to_string()));
        rules.put("purpose", writer.purpose.in_manifest());
        // A delayed trick finds its holder in another state than its user did.
        let at_once = if self.kind == Kind::Delayed { Routine::default() } else { self.routine() };
        rules.put("who", writer.who(&self.conditions, &at_once, self.choosing()));
        rules.put("run", writer.function("run", "aim", self.scope().effects(&self.effects)));
        let fields = vec![Some(format!("{:?}", self.category())), Some(rules.in_manifest())];
        Written { fields, functions: writer.functions.join("\n") }
    }
}

impl Writer {
    /// Gives its name, in quotes.
    fn function(&mut self, role: &str, parameters: &str, body: Vec<String>) -> String {
        let name = format!("{}_{role}", self.prefix);
        self.functions.push(block(&format!("fn {name}({parameters})"), body).join("\n") + "\n");
        format!("{name:?}")
    }

    /// A function that says whether all the tests hold, if there are any.
    fn rule(&mut self, role: &str, parameters: &str, tests: Vec<String>) -> Option<String> {
        let mut lines: Vec<String> = Vec::new();
        for test in tests {
            let continued = format!("    && {test}");
            if lines.first() != Some(&test) && !lines.contains(&continued) {
                lines.push(if lines.is_empty() { test } else { continued });
            }
        }
        (!lines.is_empty()).then(|| self.function(role, parameters, lines))
    }

    /// Its conditions, and whatever its only effect needs of somebody who is known beforehand.
    fn conditions(routine: &Routine, scope: Scope) -> Vec<String> {
        let mut tests = scope.all_tests(&routine.conditions);
        if let Some(effect) = routine.only_effect() {
            let who = effect.who().unwrap_or(Who::Me);
            if !who.is_chosen()
                && !who.is_several()
                && !matches!(routine.cost, Cost::Give(_) | Cost::LoseHp(_))
            {
                tests.extend(scope.is_present(who).into_iter().chain(scope.need(effect).tests));
            }
        }
        tests
    }

    fn trigger(&mut self, trigger: Trigger, routine: &Routine) -> String {
        let Trigger { on, whose, often } = trigger;
        let (scope, told, subject) = (Scope::of(Some(trigger)), on.told().parameter(), on.subject());
        let mut tests = Vec::from_iter((whose == Whose::Others).then(|| format!("{subject} != me")));
        match on {
            // The rescuer's timing comes for anybody who is dying.
            Timing::Dying => {
                tests.extend((whose == Whose::Mine).then(|| "who == me".to_owned()));
                tests.push("who.hp <= 0".to_owned());
            }
            Timing::LostCards(zones) => tests.push(format!("moves.some(|each| {})", zones.is_lost())),
            Timing::LostLastCard => {
                let emptied =
                    "moves.some(|each| each.loser == me && each.from == \"hand\" && each.emptied_hand)";
                tests.extend(["round() > 0", emptied].map(str::to_owned));
            }
            _ => {}
        }
        tests.extend(Self::conditions(routine, scope));
        let times = match (often, on) {
            (Often::PerPoint, _) => Some("hit.amount".to_owned()),
            (Often::PerCard, Timing::LostCards(zones)) => {
                Some(format!("moves.filter(|each| {}).len", zones.is_lost()))
            }
            _ => None,
        };
        let when = match times {
            Some(times) => Some(self.function("when", told, Self::number_if(tests, times))),
            None => self.rule("when", told, tests),
        };

        let (purpose, mut body) = (Purpose::of(routine, scope), Vec::new());
        let is_offered = routine.opens_with_an_offer() && !self.is_forced;
        if routine.has_picks() {
            let mut selection = self.selection(routine);
            if purpose != self.purpose {
                selection.put("purpose", purpose.in_script());
                selection.put("costs_cards", purpose.costs_cards.to_string());
            }
            let verb = if is_offered { "offer(" } else { "select(me, " };
            let about =
                scope.parties().next().map(|who| format!(", {}", scope.seat(who))).unwrap_or_default();
            body.push(format!("let picked = {verb}#{{ {} }}{about});", selection.0.join(", ")));
            body.extend(guarded(vec!["picked == ()".to_owned()], vec!["return;".to_owned()]));
        }
        body.extend(scope.routine(routine));

        let mut fields = Fields::default();
        fields.put("on", format!("{:?}", on.word()));
        fields.flag("anyone", whose != Whose::Mine && on != Timing::Dying);
        fields.put("once_per", (often == Often::OnceATurn).then(|| "Turn".to_owned()));
        fields.put("consent", is_offered.then(|| "Offered".to_owned()));
        fields.put("purpose", purpose.in_manifest().filter(|_| purpose != self.purpose));
        fields.put("when", when);
        fields.put("run", self.function("run", told, body));
        fields.in_manifest()
    }

    fn action(&mut self, often: Often, routine: &Routine) -> String {
        let mut fields = Fields::default();
        fields.flag("once_per_phase", often == Often::OnceAPhase);
        fields.put("when", self.rule("when", "", Self::conditions(routine, Scope::NONE)));
        fields.0.extend(self.selection(routine).0);
        let told = if routine.has_picks() { "picked" } else { "" };
        fields.put("run", self.function("run", told, Scope::NONE.routine(routine)));
        fields.in_manifest()
    }

    fn selection(&mut self, routine: &Routine) -> Fields {
        let mut fields = Fields::default();
        if let Some(Payment(count, zones, cards)) = routine.cost.cards() {
            fields.put("cards", if let Count::Exactly(count) = count { *count } else { 1 }.to_string());
            fields.put("most_cards", (*count == Count::Any).then(|| MOST.to_string()));
            fields.put("from", quoted(zones));
            fields.put("which", self.rule("which", "card", cards.tests("card")));
            let fate = if let Cost::Give(_) = routine.cost { "moved" } else { "discarded" };
            fields.put("to_be", format!("{fate:?}"));
        }
        let Targets { most, allow_self, conditions } = &routine.targets;
        if *most > 0 {
            fields.put("targets", 1.to_string());
            fields.put("most_targets", (*most > 1).then(|| most.to_string()));
            fields.flag("allow_self", *allow_self);
            fields.put("who", self.who(conditions, routine, Scope::CHOOSING));
        }
        fields
    }

    /// A function that says why a character cannot be chosen, if there can be a reason.
    fn who(&mut self, conditions: &[Condition], routine: &Routine, scope: Scope) -> Option<String> {
        let is_them = |who: Who| who.is_chosen() || who == scope.chosen.unwrap_or(Who::Me);
        let reason = |condition: &Condition| match *condition {
            Condition::Is(who, State::Wounded) if is_them(who) => "not_wounded",
            Condition::Is(who, State::Holding | State::Equipped) if is_them(who) => "has_no_cards",
            Condition::Is(who, State::InRange) if is_them(who) => "out_of_range",
            _ => "unsuitable",
        };
        let asked = conditions.iter().map(|condition| (scope.tests(condition), reason(condition)));
        let on_them = routine.only_effect().filter(|effect| effect.who().is_some_and(is_them));
        let needed = on_them.map(|effect| scope.need(effect)).map(|need| (need.tests, need.reason));
        let refusals = asked.chain(needed).filter(|(tests, _)| !tests.is_empty());
        let mut body: Vec<String> = refusals
            .flat_map(|(tests, reason)| {
                block(&format!("if {}", not(&all(&tests))), vec![format!("return {reason:?};")])
            })
            .collect();
        (!body.is_empty()).then(|| {
            body.push(true.to_string());
            self.function("who", "seat", body)
        })
    }

    fn conversion(&mut self, conversion: &Conversion) -> String {
        let Conversion { conditions, count, one_suit, from, cards, makes: Card(makes) } = conversion;
        let mut fields = Fields::default();
        fields.put("makes", format!("{makes:?}"));
        fields.put("from", quoted(from));
        fields.put("cards", (*count > 1).then(|| count.to_string()));
        fields.flag("one_suit", *one_suit);
        fields.put("which", self.rule("which", "face", cards.tests("face")));
        fields.put("when", self.rule("when", "", Scope::NONE.all_tests(conditions)));
        fields.in_manifest()
    }

    fn number_if(tests: Vec<String>, number: String) -> Vec<String> {
        vec![if tests.is_empty() {
            number
        } else {
            format!("if {} {{ {number} }} else {{ 0 }}", all(&tests))
        }]
    }

    fn modifier(&mut self, conditions: &[Condition], standing: &Standing) -> String {
        use Standing::*;
        let tests = Scope::STANDING.all_tests(conditions);
        let of = |cards: &Cards| [cards.tests("card"), tests.clone()].concat();
        let (amount, most) = (|by: &Amount| Scope::STANDING.amount(*by), MOST.to_string());
        let number = |number| Self::number_if(tests.clone(), number);
        let (modifier, told, body) = match standing {
            Nearer(by) => ("DistanceToOthers(", "", number(format!("-{}", amount(by)))),
            Farther(by) => ("DistanceFromOthers(", "", number(amount(by))),
            Range(by) => ("Range(", "", number(amount(by))),
            HigherLimit(by) => ("HandLimit(", "", number(amount(by))),
            LowerLimit(by) => ("HandLimit(", "", number(format!("-{}", amount(by)))),
            MoreSlashes(by) => ("ExtraUses(", "card", Self::number_if(of(&Cards::slashes()), amount(by))),
            AnySlashes => ("ExtraUses(", "card", Self::number_if(of(&Cards::slashes()), most)),
            MoreTargets(cards, by) => ("ExtraTargets(", "card", Self::number_if(of(cards), amount(by))),
            AnyDistance(cards) => ("ExtraReach(", "card", Self::number_if(of(cards), most)),
            Untargetable(cards) => ("Untargetable(", "card", vec![all(&of(cards))]),
            SuitAs(printed, counted) => {
                let tests = [vec![format!("face.suit == {}", quoted(printed))], tests].concat();
                ("Face(", "face", guarded(tests, vec![format!("#{{ suit: {} }}", quoted(counted))]))
            }
            Has(Skill(id)) => (&*format!("Grants({id:?}, "), "", vec![all(&tests)]),
        };
        format!("{modifier}{})", self.function("modifier", told, body))
    }
}
