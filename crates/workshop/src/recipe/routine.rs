//! A recipe's costs and effects as Rhai statements.

use taoyuan_sanguosha::Nature;

use super::Routine;
use super::card::Kind;
use super::effects::{Branches, Cost, Effect, Trial};
use super::purpose::harms;
use super::scope::{Scope, Told};
use super::script::{all, block, guarded, not, quoted};
use super::terms::{Amount, Card, Cards, Skill, Who, Zones};

/// What must hold for an effect to do anything, and the reason to give a player if it does not.
pub(super) struct Need {
    pub(super) tests: Vec<String>,
    pub(super) reason: &'static str,
}

impl Scope {
    /// What is left on the table of the card that the event is about.
    fn cards_left(self) -> &'static str {
        if self.told() == Some(Told::Judgement) {
            "[judged.card].filter(|card| card.zone == \"table\")"
        } else {
            "hit.card.cards.filter(|card| card.zone == \"table\")"
        }
    }

    fn has_card(self) -> Vec<String> {
        Vec::from_iter((self.told() == Some(Told::Damage)).then(|| "hit.card != ()".to_owned()))
    }

    pub(super) fn need(self, effect: &Effect) -> Need {
        let seat = self.seat(effect.who().unwrap_or(Who::Me));
        let (tests, reason) = match effect {
            Effect::Recover(..) => (vec![format!("{seat}.wounded")], "not_wounded"),
            &Effect::Take(who, zones) => {
                (vec![format!("cards_of({seat}, {}).len > 0", self.takeable(who, zones))], "has_no_cards")
            }
            Effect::Strip(_, zones) | Effect::Discard(_, _, zones) => {
                (vec![format!("cards_of({seat}, {}).len > 0", quoted(zones))], "has_no_cards")
            }
            Effect::Try(Trial::Pindian(_), _) => (self.may_pindian(seat), "has_no_cards"),
            Effect::Use(Card(id), _) => (vec![format!("may_use(me, {id:?}, {seat})")], "unsuitable"),
            Effect::TakeCard => {
                ([self.has_card(), vec![format!("{}.len > 0", self.cards_left())]].concat(), "")
            }
            &Effect::More(by @ Amount::Of(who, _)) if !who.is_chosen() => {
                (vec![format!("{} > 0", self.amount(by))], "")
            }
            _ => (Vec::new(), ""),
        };
        Need { tests, reason }
    }

    /// The owner may be the source of their own damage, and then has their hand already.
    fn takeable(self, who: Who, zones: Zones) -> String {
        match (who, zones) {
            (Who::Source, Zones::Owned) => {
                "if hit.source == me { \"equipment\" } else { \"owned\" }".to_owned()
            }
            _ => quoted(&zones),
        }
    }

    fn may_pindian(self, seat: &str) -> Vec<String> {
        vec![format!("{seat} != me"), "me.hand.len > 0".to_owned(), format!("{seat}.hand.len > 0")]
    }

    /// All that a routine does once its picks are made.
    pub(super) fn routine(self, routine: &Routine) -> Vec<String> {
        let payment = match routine.cost {
            Cost::Discard(_) => Some("discard(me, picked.cards);"),
            Cost::Give(_) => Some("give(me, picked.target, picked.cards);"),
            _ => None,
        };
        let (scope, cost) = (self.after_picks(routine), Vec::from_iter(routine.cost.as_effect()));
        [Vec::from_iter(payment.map(str::to_owned)), scope.effects(&cost), scope.effects(&routine.effects)]
            .concat()
    }

    pub(super) fn effects(self, effects: &[Effect]) -> Vec<String> {
        let each = |effect: &Effect| {
            let lines = self.effect(effect);
            match effect.who() {
                Some(Who::EachChosen) => block("for seat in picked.targets", lines),
                Some(Who::Others) => block("for seat in others()", lines),
                Some(Who::Everyone) => block("for seat in living()", lines),
                Some(who) if Some(who) != self.present => guarded(self.is_present(who), lines),
                _ => lines,
            }
        };
        effects.iter().flat_map(each).collect()
    }

    fn effect(self, effect: &Effect) -> Vec<String> {
        use Effect::*;
        let seat = self.seat(effect.who().unwrap_or(Who::Me));
        let amount = |amount: &Amount| self.amount(*amount);
        vec![match effect {
            Draw(_, by) => format!("draw({seat}, {});", amount(by)),
            FillHand(_, to) => format!("draw({seat}, max({} - {seat}.hand.len, 0));", amount(to)),
            Recover(_, by) => format!("recover({seat}, {});", amount(by)),
            RecoverTo(_, to) => format!("recover({seat}, max({} - {seat}.hp, 0));", amount(to)),
            Damage(who, by, nature) if self.card.is_some() => {
                let mut how = "source: aim.source, card: aim.card".to_owned();
                let is_direct = self.card != Some(Kind::Delayed) && *who == self.chosen.unwrap_or(Who::Me);
                how.extend(is_direct.then_some(", direct: true"));
                how.extend((*nature != Nature::Normal).then(|| format!(", nature: {}", quoted(nature))));
                format!("damage({seat}, {}, #{{ {how} }});", amount(by))
            }
            Damage(_, by, Nature::Normal) => format!("damage({seat}, {});", amount(by)),
            Damage(_, by, nature) => {
                format!("damage({seat}, {}, #{{ nature: {} }});", amount(by), quoted(nature))
            }
            LoseHp(_, by) => format!("lose_hp({seat}, {});", amount(by)),
            Discard(_, by, zones) => format!("must_discard({seat}, {}, {});", amount(by), quoted(zones)),
            &Take(who, zones) => format!("take(me, pick_from({seat}, {}));", self.takeable(who, zones)),
            Strip(_, zones) => format!("discard(me, pick_to_discard({seat}, {}));", quoted(zones)),
            Use(Card(id), _) => {
                return guarded(vec![format!("{seat} != me")], vec![format!("try_use(me, {id:?}, {seat});")]);
            }
            TurnOver(_) => format!("turn_over({seat});"),
            Chain(_) => format!("toggle_chain({seat});"),
            GainMaxHp(_, points) => format!("change_max_hp({seat}, {points});"),
            LoseMaxHp(_, points) => format!("change_max_hp({seat}, -{points});"),
            Lend(_, Skill(id)) => format!("add_effect({seat}, {id:?}, \"turn_end\");"),
            Teach(_, Skill(id)) => format!("gain_skill({seat}, {id:?});"),
            ExtraTurn(_) => format!("extra_turn({seat});"),
            Scry(count) => format!("arrange(look_at_deck({}));", amount(count)),
            Share(count) => format!("hand_out(ask_shares(look_at_deck({})));", amount(count)),
            TakeCard => return guarded(self.has_card(), vec![format!("take(me, {});", self.cards_left())]),
            More(by) => format!("change_amount({});", amount(by)),
            Less(by) => format!("change_amount(-{});", amount(by)),
            Prevent | SkipThis => "prevent();".to_owned(),
            Responses(count) => format!("require_responses({count});"),
            Void => "make_ineffective();".to_owned(),
            Retrial(zones, cards) => {
                let which = if *cards == Cards::ANY {
                    String::new()
                } else {
                    format!(", which: |card| {}", all(&cards.tests("card")))
                };
                let offer =
                    format!("let card = offer_retrial(#{{ cards: 1, from: {}{which} }});", quoted(zones));
                return [vec![offer], block("if card != ()", vec!["replace_judgement(card);".to_owned()])]
                    .concat();
            }
            Skip(phase) => format!("skip_phase({});", quoted(phase)),
            ExtraPhase(phase) => format!("insert_phase({});", quoted(phase)),
            Again => "again();".to_owned(),
            Try(trial, branches) => return self.trial(trial, branches),
        }]
    }

    fn trial(self, trial: &Trial, branches: &Branches) -> Vec<String> {
        let present = if let Trial::Demand(who, ..) | Trial::Request(who, _) = *trial {
            Some(who)
        } else {
            self.present
        };
        let [then, otherwise] =
            [&branches.then, &branches.otherwise].map(|it| Self { present, ..self }.effects(it));
        let fork = |test: String| match (then.is_empty(), otherwise.is_empty()) {
            (true, true) => vec![format!("{test};")],
            (false, true) => block(&format!("if {test}"), then),
            (true, false) => block(&format!("if {}", not(&test)), otherwise),
            (false, false) => {
                let mut lines = block(&format!("if {test}"), then);
                lines.pop();
                [lines, block("} else", otherwise)].concat()
            }
        };
        match *trial {
            Trial::Judge { who, passes, keep } => {
                let is_dreaded = branches.then.first().is_some_and(|effect| harms(self, effect, who));
                let flags = [(is_dreaded, "dreaded: true"), (keep, "keep: \"hand\"")];
                let flags = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.to_owned());
                let test = Vec::from_iter(passes.test().into_iter().chain(flags)).join(", ");
                fork(format!("judge({}, #{{ {test} }}).passed", self.seat(who)))
            }
            Trial::Pindian(who) => {
                guarded(self.may_pindian(self.seat(who)), fork(format!("pindian({})", self.seat(who))))
            }
            Trial::Demand(who, count, zones) => {
                fork(format!("may_discard({}, {count}, {})", self.seat(who), quoted(&zones)))
            }
            Trial::Request(who, Card(ref id)) => fork(format!("request({}, {id:?}) != ()", self.seat(who))),
            Trial::Check(ref condition) => fork(all(&self.tests(condition))),
        }
    }
}
