//! A recipe's terms as Rhai expressions.

use std::fmt::Debug;

use super::lists::variant;
use super::scope::{Scope, Told};
use super::terms::{
    Amount, Card, Cards, Condition, Measure, Relation, Sort, State, Suits, Timing, Who, Zones,
};

/// The most that a verb or a modifier takes.
pub(super) const MOST: u8 = 99;

/// A term that scripts spell as it is named here, in quotes.
pub(super) fn quoted(term: &impl Debug) -> String {
    format!("{:?}", variant(term))
}

/// Lines within braces.
pub(super) fn block(opening: &str, lines: Vec<String>) -> Vec<String> {
    let inside = lines.into_iter().map(|line| format!("    {line}"));
    [format!("{opening} {{")].into_iter().chain(inside).chain(["}".to_owned()]).collect()
}

/// Lines that are run only if all the tests hold.
pub(super) fn guarded(tests: Vec<String>, lines: Vec<String>) -> Vec<String> {
    if tests.is_empty() { lines } else { block(&format!("if {}", tests.join(" && ")), lines) }
}

impl Told {
    pub(super) fn parameter(self) -> &'static str {
        match self {
            Self::Seat => "who",
            Self::Damage => "hit",
            Self::Card => "card",
            Self::Aim => "aim",
            Self::Judgement => "judged",
            Self::Recovery => "healing",
            Self::Moves => "moves",
        }
    }
}

impl Timing {
    /// As the manifest has it.
    pub(super) fn word(self) -> String {
        let word = match self {
            Self::Start(phase) => return format!("start_of_{}", variant(&phase)),
            Self::End(phase) => return format!("end_of_{}", variant(&phase)),
            Self::Before(phase) => return format!("before_{}", variant(&phase)),
            Self::Received => "damage_received",
            Self::Dealt => "damage_dealt",
            Self::Receiving => "receiving_damage",
            Self::Dealing => "dealing_damage",
            Self::DrawCount => "draw_count",
            Self::TurnStart => "turn_start",
            Self::TurnEnd => "turn_end",
            Self::Used => "card_used",
            Self::Played => "card_played",
            Self::Targeted => "targeted",
            Self::BecameTarget => "became_target",
            Self::TakingEffect => "card_validity",
            Self::Offset => "card_offset",
            Self::LostCards(_) | Self::LostLastCard => "cards_moved",
            Self::Recovered => "after_recovery",
            Self::HpLost => "hp_lost",
            Self::Dying => "rescue",
            Self::Died => "died",
            Self::BeforeResult => "before_result",
            Self::AfterResult => "after_result",
            Self::TurnedOver => "turned_over",
            Self::GameStart => "game_start",
        };
        word.to_owned()
    }

    /// The character whose event it is.
    pub(super) fn subject(self) -> &'static str {
        match (self.told(), self.other_party()) {
            (Told::Damage, Some(Who::Source)) => "hit.victim",
            (Told::Damage, _) => "hit.source",
            (Told::Aim, Some(Who::User)) => "aim.target",
            (Told::Aim, _) => "aim.user",
            (Told::Card, _) => "card.user",
            (Told::Judgement, _) => "judged.seat",
            (Told::Recovery, _) => "healing.seat",
            (Told::Seat, _) => "who",
            (Told::Moves, _) => "me",
        }
    }
}

impl Zones {
    /// Whether `each` is the move of a card out of these zones of the owner's.
    pub(super) fn is_lost(self) -> String {
        let [hand, equipment] = ["hand", "equipment"].map(|zone| format!("each.from == {zone:?}"));
        let from = match self {
            Self::Hand => hand,
            Self::Equipment => equipment,
            Self::Owned | Self::All => format!("({hand} || {equipment})"),
        };
        format!("each.loser == me && {from}")
    }
}

impl Suits {
    /// As a field of a judgement's test.
    pub(super) fn test(self) -> Option<String> {
        match self {
            Self::Any => None,
            Self::Red | Self::Black => Some(format!("suit: {}", quoted(&self))),
            Self::Only(suit) => Some(format!("suit: {}", quoted(&suit))),
            Self::But(suit) => Some(format!("but: {}", quoted(&suit))),
        }
    }
}

impl Cards {
    /// The tests that a card or a face must pass.
    pub(super) fn tests(&self, card: &str) -> Vec<String> {
        let suits = match self.0 {
            Suits::Any => None,
            Suits::Red | Suits::Black => Some(format!("{card}.colour == {}", quoted(&self.0))),
            Suits::Only(suit) => Some(format!("{card}.suit == {}", quoted(&suit))),
            Suits::But(suit) => Some(format!("{card}.suit != {}", quoted(&suit))),
        };
        let sort = match &self.1 {
            Sort::Any => None,
            Sort::Basic | Sort::Trick | Sort::Equipment => {
                Some(format!("{card}.type == {}", quoted(&self.1)))
            }
            Sort::InstantTrick => Some(format!("{card}.category == \"trick\"")),
            Sort::Named(Card(id)) => Some(format!("{card}.effect == {id:?}")),
            Sort::Either(Card(one), Card(other)) => Some(format!("{card}.effect in [{one:?}, {other:?}]")),
        };
        suits.into_iter().chain(sort).collect()
    }
}

/// One test that holds if all of these do.
pub(super) fn all(tests: &[String]) -> String {
    if tests.is_empty() { "true".to_owned() } else { tests.join(" && ") }
}

/// The opposite of a test.
pub(super) fn not(test: &str) -> String {
    let has_operator = ["==", "!=", "<", ">", "&&", " in "].into_iter().any(|sign| test.contains(sign));
    match test.strip_prefix('!') {
        _ if !test.contains("&&")
            && let Some(value) = test.strip_suffix(" != ()") =>
        {
            format!("{value} == ()")
        }
        _ if has_operator => format!("!({test})"),
        Some(opposite) => opposite.to_owned(),
        None => format!("!{test}"),
    }
}

impl Scope {
    /// One of several is named as the variable of the loop through them.
    pub(super) fn seat(self, who: Who) -> &'static str {
        match who {
            Who::Me => "me",
            Who::Chosen if !self.is_choosing => "picked.target",
            Who::Chosen | Who::EachChosen | Who::Others | Who::Everyone => "seat",
            Who::That => self.timing().map_or("me", Timing::subject),
            Who::Source => "hit.source",
            Who::Victim => "hit.victim",
            Who::User => "aim.user",
            Who::Aimed if self.is_choosing => "seat",
            Who::Aimed => "aim.target",
            Who::Current => "turn()",
        }
    }

    /// The test that there is such a character, where there may be none.
    pub(super) fn exists(self, who: Who) -> Option<String> {
        let seat = self.seat(who);
        ["hit.source", "aim.user", "turn()"].contains(&seat).then(|| format!("{seat} != ()"))
    }

    /// The tests that the character is there for something to be done to.
    pub(super) fn is_present(self, who: Who) -> Vec<String> {
        let is_sure = who == Who::Me || who.is_chosen() || who.is_several();
        self.exists(who).into_iter().chain((!is_sure).then(|| format!("{}.alive", self.seat(who)))).collect()
    }

    /// As it is, which may be out of a verb's bounds.
    fn number(self, amount: Amount) -> String {
        match amount {
            Amount::Exactly(number) => number.to_string(),
            Amount::Damage => "hit.amount".to_owned(),
            Amount::Paid => "picked.cards.len".to_owned(),
            Amount::Living => "living().len".to_owned(),
            Amount::Kingdoms => "kingdom_count()".to_owned(),
            Amount::CardsUsed => "this_turn(\"used\").filter(|deed| deed.user == me).len".to_owned(),
            Amount::Of(who, measure) => {
                let property = match measure {
                    Measure::LostHp => "lost_hp",
                    Measure::Hp => "hp",
                    Measure::MaxHp => "max_hp",
                    Measure::Hand => "hand.len",
                    Measure::Equipment => "equipment.len",
                    Measure::HandLimit => "hand_limit",
                    Measure::Range => "attack_range",
                };
                let reading = format!("{}.{property}", self.seat(who));
                self.exists(who)
                    .map_or(reading.clone(), |test| format!("(if {test} {{ {reading} }} else {{ 0 }})"))
            }
        }
    }

    /// From 0 to [`MOST`].
    pub(super) fn amount(self, amount: Amount) -> String {
        let number = self.number(amount);
        match amount {
            Amount::Exactly(_) | Amount::Paid | Amount::Living | Amount::Kingdoms => number,
            Amount::Of(_, Measure::Equipment) => number,
            Amount::Of(_, Measure::Hp) => format!("min(max({number}, 0), {MOST})"),
            Amount::Of(..) | Amount::Damage | Amount::CardsUsed => format!("min({number}, {MOST})"),
        }
    }

    fn state(self, who: Who, state: State, holds: bool) -> Vec<String> {
        let (seat, not, is) = (self.seat(who), if holds { "" } else { "!" }, if holds { "==" } else { "!=" });
        let isnt = if holds { "!=" } else { "==" };
        let test = match state {
            State::Wounded => format!("{not}{seat}.wounded"),
            State::Lord => format!("{not}{seat}.is_lord"),
            State::FaceDown => format!("{not}{seat}.face_down"),
            State::Chained => format!("{not}{seat}.chained"),
            State::InRange => format!("{not}in_range(me, {seat})"),
            State::Holding => format!("{seat}.hand.len {isnt} 0"),
            State::Equipped => format!("{seat}.equipment.len {isnt} 0"),
            State::Armored => format!("equipped({seat}, \"armor\") {isnt} ()"),
            State::TakingTurn => format!("turn() {is} {seat}"),
            State::Male | State::Female => format!("{seat}.gender {is} {}", quoted(&state)),
            State::Kingdom(kingdom) => format!("{seat}.kingdom {is} {}", quoted(&kingdom)),
        };
        self.exists(who).into_iter().chain([test]).collect()
    }

    fn card_tests(self, cards: &Cards) -> Vec<String> {
        match self.told() {
            Some(Told::Damage) => [vec!["hit.card != ()".to_owned()], cards.tests("hit.card")].concat(),
            Some(Told::Aim) => cards.tests("aim.card"),
            Some(Told::Judgement) => cards.tests("judged"),
            _ => cards.tests("card"),
        }
    }

    /// The tests that must all hold.
    pub(super) fn tests(self, condition: &Condition) -> Vec<String> {
        vec![match *condition {
            Condition::Is(who, state) => return self.state(who, state, true),
            Condition::IsNot(who, state) => return self.state(who, state, false),
            Condition::Card(ref cards) => return self.card_tests(cards),
            Condition::NotCard(ref cards) => not(&all(&self.card_tests(cards))),
            Condition::Compare(left, relation, right) => {
                let sign = match relation {
                    Relation::Above => ">",
                    Relation::AtLeast => ">=",
                    Relation::Equal => "==",
                    Relation::AtMost => "<=",
                    Relation::Below => "<",
                };
                format!("{} {sign} {}", self.number(left), self.number(right))
            }
            Condition::Nature(nature) => format!("hit.nature == {}", quoted(&nature)),
            Condition::Direct => "hit.direct".to_owned(),
            Condition::During(phase) => format!("phase() == {}", quoted(&phase)),
            Condition::Unused(Card(ref id)) => format!("!has_used(me, {id:?}, \"play\")"),
        }]
    }

    pub(super) fn all_tests(self, conditions: &[Condition]) -> Vec<String> {
        conditions.iter().flat_map(|condition| self.tests(condition)).collect()
    }
}
