//! 界徐庶 Jie Xu Shu

use crate::skill::prelude::*;

type Sort = fn(&Query, Card) -> bool;

const SORTS: [(&str, Sort); 5] = [
    ("jianyan_basic", |q, card| q.type_of(card) == CardType::Basic),
    ("jianyan_trick", |q, card| q.type_of(card) == CardType::Trick),
    ("jianyan_equipment", |q, card| q.is_equipment(card)),
    ("jianyan_red", |q, card| q.face(card).is_red()),
    ("jianyan_black", |q, card| q.face(card).is_black()),
];

pub(super) fn skills() -> Vec<Skill> {
    let has_done_harm =
        |q: &Query, &seat: &Seat| q.damage_dealt(seat) > 0 && q.may_slash(q.owner, seat).is_ok();
    let jianyan = Skill::new("jianyan")
        .purpose(Purpose::user(Helped))
        .action(Selection::nothing(), jianyan)
        .once_per_phase();
    let worth = |id| Purpose::user(Draws).amount(1 + u8::from(id == "jianyan_trick"));
    vec![
        Skill::new("zhuhai").purpose(Purpose::target(Hurt).by(Way::UnlessJink)).trigger(
            Trigger::offered(OnPhase::Start(Phase::Finish), zhuhai).for_anyone().when(has_done_harm),
        ),
        // 潜心: after dealing damage while wounded, lose 1 max HP and gain 荐言.
        Skill::new("qianxin")
            .awakening()
            .trigger(Trigger::forced(OnDamage::Dealt, |cx, _| cx.awaken(-1, &["jianyan"])).when(if_wounded)),
        SORTS.iter().fold(jianyan, |skill, &(id, _)| skill.option(id, worth(id))),
    ]
}

/// 诛害: as another character finishes a turn in which they dealt damage, use a Slash on them at any distance.
fn zhuhai(cx: &mut Cx, seat: Seat) -> Flow {
    cx.request(cx.owner(), Need::using(EffectId::SLASH, Aimed::At(seat))).map(drop)
}

/// 荐言: name a type or a colour, turn up cards until one matches, and give it to a man.
fn jianyan(cx: &mut Cx, _: Draft) -> Flow {
    let named = cx.choose_option(&SORTS.map(|(id, _)| id), None)?;
    let Some(&(_, matches)) = SORTS.iter().find(|&&(id, _)| Some(id) == named) else { return Ok(()) };
    let cards = cx.turn_up_until(matches)?;
    let found = cx.read(|q| cards.last().copied().filter(|&card| matches(q, card)))?;
    let a_man = Selection::anyone().among(|q, seat| q.is_male(seat)).purpose(Purpose::target(Draws));
    if let Some(card) = found
        && let Some(seat) = cx.select_target(cx.owner(), a_man, None)?
    {
        cx.give(cx.owner(), seat, &[card])?;
    }
    cx.clear(&cards)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn zhuhai_slashes_at_any_distance_one_who_dealt_damage_this_turn() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hand: ["slash"]), (), (general: "jiexushu", hand: ["slash"]), ()]),
            cases: [
                (title: "damage", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Until(who: "P1", asked: "play"),
                    Pass(who: "P1"),
                    Use(who: "P3", card: "slash"),
                    Damage([(to: "P2", from: "P1"), (to: "P1", from: "P3")]),
                    Invoked(skill: "zhuhai", times: 1),
                ]),
                (title: "none", steps: [Pass(who: "P1"), Table(turn: "P2"), Asked(for: "slash", were: [])]),
            ])"#,
        );
    }

    #[test]
    fn qianxin_awakens_once_after_dealing_damage_while_wounded() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiexushu", hp: 2, hand: ["slash", "duel"]), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Use(who: "P1", card: "duel", on: ["P2"]),
                Has(who: "P1", hp: 2, max_hp: 3, skills: ["zhuhai", "qianxin", "jianyan"]),
                Until(who: "P1", asked: "play"),
                Pass(who: "P1"),
                Table(turn: "P2"),
                Asked(for: "slash", were: ["P2"]),
            ])"#,
        );
    }

    #[test]
    fn qianxin_needs_a_wound() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(general: "jiexushu", hand: ["slash"]), (), ()]),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", max_hp: 4, skills: ["zhuhai", "qianxin"]),
            ])"#,
        );
    }

    #[test]
    fn jianyan_reveals_until_a_match_and_gives_it_to_a_man() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(skills: ["jianyan"]), (gender: Female), ()],
                deck: ["jink ♦2", "indulgence ♠6", "peach"],
            ),
            steps: [Use(who: "P1", skill: "jianyan")],
            cases: [
                (title: "a type", steps: [
                    Pick(who: "P1", option: "jianyan_trick"),
                    Refused(step: Pick(who: "P1", on: ["P2"]), because: "unsuitable"),
                    Pick(who: "P1", on: ["P3"]),
                    Has(who: "P3", hand: ["♠6"]),
                    Table(discard: ["♦2"], deck_top: ["peach"]),
                    Refused(step: Use(who: "P1", skill: "jianyan"), because: "limit_reached"),
                ]),
                (title: "a colour", steps: [
                    Pick(who: "P1", option: "jianyan_red"),
                    Pick(who: "P1", on: ["P1"]),
                    Has(who: "P1", hand: ["♦2"]),
                    Table(discard: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn jianyan_searches_the_discard_pile_too_and_reveals_nothing_without_a_match() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(skills: ["jianyan"]), (), ()],
                deck: ["jink ♦2"], discard: ["duel ♠A"], rest: Out,
            ),
            steps: [Use(who: "P1", skill: "jianyan")],
            cases: [
                (title: "no match", steps: [
                    Pick(who: "P1", option: "jianyan_equipment"),
                    Table(deck_top: ["♦2"], discard: ["♠A"]),
                    CannotSee(who: "P2", cards: ["♦2"]),
                ]),
                (title: "after a shuffle", steps: [
                    Pick(who: "P1", option: "jianyan_black"),
                    Pick(who: "P1", on: ["P1"]),
                    Has(who: "P1", hand: ["♠A"]),
                    Table(discard: ["♦2"]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn with_no_man_alive_jianyan_puts_the_match_away() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(skills: ["jianyan"], gender: Female), (gender: Female), (gender: Female)],
                deck: ["jink", "duel"],
            ),
            steps: [
                Use(who: "P1", skill: "jianyan"),
                Pick(who: "P1", option: "jianyan_trick"),
                Table(discard: ["jink", "duel"]),
            ])"#,
        );
    }
}
