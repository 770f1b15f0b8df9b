//! 鏖战: once a few are left and none has an ally, Peaches no longer heal.

use crate::flow::Sanguosha;
use crate::skill::prelude::*;
use crate::terms::Event;

const LAST_STAND: &str = "last_stand";
/// Everyone has this effect at a table that plays without the rule.
pub(super) const WAIVED: &str = "no_last_stand";

pub(super) fn skills() -> [Skill; 2] {
    let peach_as =
        |makes: EffectId| Conversion::of(Zones::HAND, |q, face| q.effect_of(face) == EffectId::PEACH, makes);
    let as_itself =
        |q: &Query, user, card: &Played| user == q.owner && card.is(EffectId::PEACH) && card.is_itself();
    [
        Skill::new(LAST_STAND)
            .purpose(Purpose::user(Healed).by(Way::Instead))
            .modifier(Modifier::Forbids(Box::new(as_itself)))
            .converts(peach_as(EffectId::SLASH))
            .converts(peach_as(EffectId::JINK)),
        Skill::new(WAIVED).unlisted(),
    ]
}

pub(super) fn begin_if_due(game: &mut Sanguosha) {
    let few = if game.players.len() < 8 { 3 } else { 4 };
    let is_alone = |seat| {
        let q = game.query(seat);
        q.allies().is_empty() && !q.has_skill(seat, LAST_STAND) && !q.has_skill(seat, WAIVED)
    };
    if game.living.len() <= few
        && game.living.iter().all(is_alone)
        && let Some(rule) = game.rule(LAST_STAND)
    {
        game.emit(Event::RuleBegan { rule });
        game.living.iter().for_each(|seat| game.add_effect(seat, rule, Until::GameEnd));
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_in;
    use crate::terms::Mode;

    #[test]
    fn it_takes_three_survivors_of_seven_or_four_of_eight() {
        check_in(
            Mode::Hegemony,
            r#"seats: [
                (kingdom: Wei, hp: 1, hand: ["peach"]),
                (kingdom: Wei),
                (role: Shu),
                (role: Wu),
                (role: Careerist, dead: true),
                (role: Careerist, dead: true),
                (role: Careerist, dead: true),
            ],
            turn: "P4", phase: Finish"#,
            r#"Use(who: "P1", card: "peach"),
            Has(who: "P1", hp: 2)"#,
        );
        check_in(
            Mode::Hegemony,
            r#"seats: [
                (kingdom: Wei, hp: 1, hand: ["peach"]),
                (kingdom: Wei),
                (role: Shu),
                (role: Wu),
                (role: Careerist, dead: true),
                (role: Careerist, dead: true),
                (role: Careerist, dead: true),
                (role: Careerist, dead: true),
            ],
            turn: "P4", phase: Finish"#,
            r#"Refused(step: Use(who: "P1", card: "peach"), because: "forbidden")"#,
        );
        check_in(
            Mode::Hegemony,
            r#"seats: [
                (kingdom: Wei, hp: 1, hand: ["peach"]),
                (kingdom: Wei),
                (role: Shu),
                (role: Wu),
                (role: Qun),
                (role: Careerist, dead: true),
                (role: Careerist, dead: true),
                (role: Careerist, dead: true),
            ],
            turn: "P5", phase: Finish"#,
            r#"Use(who: "P1", card: "peach"),
            Has(who: "P1", hp: 2)"#,
        );
    }

    #[test]
    fn at_a_table_of_two_it_holds_from_the_first_turn() {
        check_in(
            Mode::Hegemony,
            r#"seats: [(hp: 1), (kingdom: Wei)], opening: true, deck: ["peach"]"#,
            r#"Refused(step: Use(who: "P1", card: "peach"), because: "forbidden")"#,
        );
    }

    #[test]
    fn a_table_can_do_without_it() {
        check_in(
            Mode::Hegemony,
            r#"seats: [
                (kingdom: Wei, hp: 1, hand: ["peach"], effects: [("no_last_stand", GameEnd)]),
                (role: Shu, effects: [("no_last_stand", GameEnd)]),
                (role: Wu, effects: [("no_last_stand", GameEnd)]),
            ],
            turn: "P3", phase: Finish"#,
            r#"Use(who: "P1", card: "peach"),
            Has(who: "P1", hp: 2)"#,
        );
    }

    #[test]
    fn it_outlasts_new_allies_and_a_peach_obeys_the_slash_limit_and_reveals_nothing() {
        check_in(
            Mode::Hegemony,
            r#"seats: [
                (generals: ["[gzxuhuang]", "[gzcaoren]"], hand: ["peach", "peach"]),
                (role: Wei),
                (role: Shu),
                (role: Wu, dead: true),
            ],
            turn: "P3", phase: Finish, deck: ["jink", "jink", "peach"]"#,
            r#"Use(who: "P1", skill: "last_stand", card: "peach", on: ["P2"]),
            Has(who: "P1", unknown: true),
            Refused(step: Use(who: "P1", skill: "last_stand", card: "peach", on: ["P3"]), because: "limit_reached"),
            Reveal(who: "P1", generals: ["gzxuhuang"]),
            Has(who: "P1", allies: ["P2"]),
            Pass(who: "P1"),
            Until(who: "P2", asked: "play"),
            Refused(step: Use(who: "P2", card: "peach"), because: "forbidden")"#,
        );
    }

    #[test]
    fn wine_and_a_peach_made_by_jijiu_still_heal() {
        check_in(
            Mode::Hegemony,
            r#"seats: [
                (kingdom: Wei, hand: ["duel", "duel"]),
                (generals: ["gzhuatuo", "[gzlvbu]"], hp: 1, hand: ["peach", "wine"]),
            ],
            turn: "P2", phase: Finish"#,
            r#"Use(who: "P1", card: "duel", on: ["P2"]),
            Use(who: "P2", skill: "jijiu", card: "peach"),
            Use(who: "P1", card: "duel", on: ["P2"]),
            Use(who: "P2", card: "wine"),
            Has(who: "P2", alive: true, hp: 1)"#,
        );
    }
}
