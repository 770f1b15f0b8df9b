//! 神诸葛亮 God Zhuge Liang

use crate::skill::prelude::*;

const STARS: &str = "stars";
const SEVEN: usize = 7;

pub(super) fn skills() -> Vec<Skill> {
    let has_stars = |q: &Query, _: &Seat| !q.pile(STARS).is_empty();
    let at_finish = |effect| Trigger::offered(OnPhase::Start(Phase::Finish), effect).when(has_stars);
    let shroud = |q: &Query, damage: &Damage| {
        Purpose::target(Shielded).provided(damage.victim == q.owner && damage.nature != Nature::Thunder)
    };
    vec![
        Skill::new("qixing")
            .purpose(Purpose::user(Draws).by(Way::AsChosen).and(Purpose::user(LosesCards).by(Way::AsChosen)))
            .pile(STARS, false)
            .trigger(Trigger::forced(OnTurn::GameStart, set_the_stars))
            .trigger(Trigger::offered(OnPhase::End(Phase::Draw), swap_stars).when(has_stars)),
        Skill::new("kuangfeng").purpose(Purpose::target(Exposed)).price(2).trigger(at_finish(kuangfeng)),
        Skill::new("gale").locked().trigger(
            Trigger::forced(OnDamage::Begins, |cx, _| cx.change_amount(1))
                .when(|_, damage| damage.nature == Nature::Fire),
        ),
        Skill::new("dawu").purpose(Purpose::target(Shielded)).trigger(at_finish(dawu)),
        Skill::new("fog").locked().purpose(Purpose::user(Shielded)).blow_forecast(shroud).trigger(
            Trigger::forced(OnDamage::Begins, |cx, _| cx.prevent())
                .when(|_, damage| damage.nature != Nature::Thunder),
        ),
    ]
}

/// 七星: be dealt seven more cards, and put seven face down as Stars.
fn set_the_stars(cx: &mut Cx, _: Seat) -> Flow {
    let owner = cx.owner();
    cx.deal_cards(owner, SEVEN)?;
    let picked = cx.select(owner, Selection::cards(SEVEN..=SEVEN, Zones::HAND), None)?;
    cx.add_to_pile(STARS, &picked.unwrap_or_default().cards)
}

/// As your draw phase ends, swap any hand cards for as many Stars.
fn swap_stars(cx: &mut Cx, _: Seat) -> Flow {
    let stars = cx.read(|q| q.pile(STARS))?;
    cx.offer_swap(stars)?.map_or(Ok(()), |(given, taken)| cx.swap_with_pile(STARS, &given, &taken))
}

/// 狂风: spend a Star, and until your next turn a character takes 1 more from fire.
fn kuangfeng(cx: &mut Cx, _: Seat) -> Flow {
    change_the_weather(cx, 1, "gale")
}

/// 大雾: spend any Stars, and until your next turn as many characters take no damage but thunder.
fn dawu(cx: &mut Cx, _: Seat) -> Flow {
    let stars = cx.read(|q| q.pile(STARS).len())?;
    change_the_weather(cx, stars, "fog")
}

fn change_the_weather(cx: &mut Cx, most: usize, weather: &str) -> Flow {
    let Some(picked) = cx.offer(Selection::nothing().characters(1..=most), None)? else { return Ok(()) };
    let (owner, count, stars) = (cx.owner(), picked.targets.len(), cx.read(|q| q.pile(STARS))?);
    let spent = cx.choose_cards(
        owner,
        Among::some(count..=count, stars),
        Purpose::user(LosesCards).costing_cards(),
        None,
    )?;
    cx.put_away(&spent)?;
    picked.targets.iter().try_for_each(|&seat| cx.add_effect(seat, weather, Until::TurnOf(owner)))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn qixing_deals_eleven_cards_and_hides_seven_as_stars() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "shenzhugeliang", role: Lord), ()],
                opening: true,
                deck: ["♣2", "♣3", "♣4", "♣5", "♣6", "♣7", "♣8", "♣9", "♣10", "♣J", "♣Q", "♣K", "♦2", "♦3",
                    "♦4"],
            ),
            steps: [
                Pick(who: "P1", kingdom: Shu),
                Until(who: "P1", asked: "qixing"),
                Has(who: "P1", hand_size: 11),
                Has(who: "P2", hand_size: 4),
                Refused(step: Pass(who: "P1"), because: "must_answer"),
                Refused(step: Pick(who: "P1", cards: ["♣2", "♣3"]), because: "needs_cards"),
                Pick(who: "P1", cards: ["any", "any", "any", "any", "any", "any", "any"]),
                Until(who: "P1", asked: "qixing"),
                Has(who: "P1", hand_size: 6),
                CannotSee(who: "P2", cards: ["♣2", "♣3", "♣4", "♣5"]),
            ])"#,
        );
    }

    #[test]
    fn qixing_swaps_hand_cards_for_stars_in_private() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhugeliang", hand: ["♠7"], piles: {"stars": ["♥2", "♥3", "♥4"]}),
                    (),
                    (),
                ],
                phase: Draw,
                deck: ["♣2", "♣3"],
            ),
            cases: [
                (title: "two for two", steps: [
                    Pick(who: "P1", cards: ["♠7", "♣2", "♥2", "♥3"]),
                    Has(who: "P1", hand: ["♣3", "♥2", "♥3"], piles: {"stars": ["♠7", "♣2", "♥4"]}),
                    Sees(who: "P1", cards: ["♥4"]),
                    CannotSee(who: "P2", cards: ["♠7", "♣2", "♥2", "♥3", "♥4"]),
                ]),
                (title: "only for as many", steps: [
                    Until(who: "P1", asked: "qixing"),
                    Refused(step: Pick(who: "P1", cards: ["♠7", "♣2", "♥2"]), because: "needs_cards"),
                ]),
                (title: "declined", steps: [
                    Has(who: "P1", hand: ["♠7", "♣2", "♣3"], piles: {"stars": ["♥2", "♥3", "♥4"]}),
                ]),
            ])"#,
        );
    }

    #[test]
    fn qixing_has_no_swap_without_a_draw_phase() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhugeliang", hand: ["♠7"], piles: {"stars": ["♥2"]},
                        judgement: ["supply_shortage"]),
                    (),
                    (),
                ],
                phase: Judgement,
                deck: ["♦2"],
            ),
            steps: [Table(turn: "P1", phase: Play), Asked(for: "qixing", were: [])])"#,
        );
    }

    #[test]
    fn stars_are_not_hand_cards_and_are_never_replenished() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhugeliang", hp: 1, piles: {"stars": ["slash ♠7", "♥2", "♥3"]}),
                    (hand: ["dismantle ♠3"]),
                    (),
                ],
            ),
            steps: [
                Has(who: "P1", hand_size: 0),
                Refused(step: Use(who: "P1", card: "slash ♠7", on: ["P2"]), because: "not_held"),
                Pass(who: "P1"),
                Invoke(who: "P1", skill: "kuangfeng"),
                Pick(who: "P1", on: ["P2"]),
                Pick(who: "P1", card: "♥2"),
                Refused(step: Use(who: "P2", card: "dismantle", on: ["P1"]), because: "has_no_cards"),
                Asked(for: "discard", were: []),
                Pass(who: "P2"),
                Until(who: "P3", asked: "play"),
                Pass(who: "P3"),
                Table(turn: "P1"),
                Has(who: "P1", piles: {"stars": ["slash ♠7", "♥3"]}),
            ])"#,
        );
    }

    #[test]
    fn kuangfeng_spends_a_star_to_raise_each_fire_damage() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhugeliang", piles: {"stars": ["♣3", "♣4"]}),
                    (hand: ["fire_slash ♥4", "fire_slash ♥7", "slash ♠7"], equipment: ["crossbow"]),
                    (max_hp: 9),
                    (),
                ],
                phase: Finish,
            ),
            steps: [
                Invoke(who: "P1", skill: "kuangfeng"),
                Until(who: "P1", asked: "kuangfeng"),
                Refused(step: Pick(who: "P1", on: ["P2", "P3"]), because: "too_many"),
                Pick(who: "P1", on: ["P3"]),
                Pick(who: "P1", card: "♣3"),
                Has(who: "P1", piles: {"stars": ["♣4"]}),
                Table(discard: ["♣3"]),
                Use(who: "P2", card: "♥4", on: ["P3"]),
                Use(who: "P2", card: "♥7", on: ["P3"]),
                Use(who: "P2", card: "slash ♠7", on: ["P3"]),
                Damage([(to: "P3", from: "P2", amount: 2, nature: Fire),
                    (to: "P3", from: "P2", amount: 2, nature: Fire), (to: "P3", from: "P2")]),
            ])"#,
        );
    }

    #[test]
    fn kuangfeng_adds_to_vine_and_spreads_from_the_first_victim() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["fire_slash"]),
                    (chained: true, equipment: ["vine_armor"], effects: [("gale", TurnOf("P4"))]),
                    (),
                    (general: "shenzhugeliang"),
                    (chained: true),
                ],
            ),
            cases: [
                (title: "first", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P2"]),
                    Damage([(to: "P2", from: "P1", amount: 3, nature: Fire),
                        (to: "P5", from: "P1", amount: 3, nature: Fire)]),
                ]),
                (title: "later", steps: [
                    Use(who: "P1", card: "fire_slash", on: ["P5"]),
                    Damage([(to: "P5", from: "P1", nature: Fire),
                        (to: "P2", from: "P1", amount: 3, nature: Fire)]),
                ]),
            ])"#,
        );
    }

    #[test]
    fn dawu_spends_a_star_for_each_character_and_stops_all_but_thunder() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhugeliang", piles: {"stars": ["♣3", "♣4", "♣5"]}),
                    (hand: ["slash ♠7", "fire_slash", "thunder_slash", "barbarian_invasion"],
                        equipment: ["crossbow"]),
                    (),
                    (),
                ],
                phase: Finish,
            ),
            steps: [
                Invoke(who: "P1", skill: "dawu"),
                Pick(who: "P1", on: ["P1", "P3"]),
                Pick(who: "P1", cards: ["♣3", "♣4"]),
                Has(who: "P1", piles: {"stars": ["♣5"]}),
                Use(who: "P2", card: "slash ♠7", on: ["P1"]),
                Use(who: "P2", card: "fire_slash", on: ["P3"]),
                Use(who: "P2", card: "barbarian_invasion"),
                Use(who: "P2", card: "thunder_slash", on: ["P3"]),
                Damage([(to: "P4", from: "P2"), (to: "P3", from: "P2", nature: Thunder)]),
            ])"#,
        );
    }

    #[test]
    fn dawu_covers_no_more_characters_than_you_have_stars() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenzhugeliang", piles: {"stars": ["♣3"]}), (), ()], phase: Finish),
            steps: [
                Until(who: "P1", asked: "skills"),
                Invoke(who: "P1", skill: "dawu"),
                Until(who: "P1", asked: "dawu"),
                Refused(step: Pick(who: "P1", on: ["P1", "P2"]), because: "too_many"),
            ])"#,
        );
    }

    #[test]
    fn dawu_does_not_stop_lost_hp_or_wuhun() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "huanggai", effects: [("fog", TurnOf("P5"))], hand: ["slash ♠7"]),
                    (general: "shenguanyu", hp: 1),
                    (),
                    (),
                    (general: "shenzhugeliang"),
                ],
                deck: ["♣2", "♣3", "♣4"],
            ),
            steps: [
                Use(who: "P1", skill: "kurou"),
                Has(who: "P1", hp: 3),
                Use(who: "P1", card: "slash ♠7", on: ["P2"]),
                Has(who: "P1", alive: false),
            ])"#,
        );
    }

    #[test]
    fn fog_beats_gale_and_prevented_fire_leaves_the_chain() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenzhugeliang", piles: {"stars": ["♣3", "♣4", "♣5"]}),
                    (hand: ["fire_slash"]),
                    (chained: true),
                    (chained: true),
                ],
                phase: Finish,
            ),
            steps: [
                Invoke(who: "P1", skill: "kuangfeng"),
                Pick(who: "P1", on: ["P3"]),
                Pick(who: "P1", card: "♣3"),
                Pick(who: "P1", skill: "dawu", on: ["P3"]),
                Pick(who: "P1", card: "♣4"),
                Has(who: "P3", effects: ["gale", "fog"]),
                Use(who: "P2", card: "fire_slash", on: ["P3"]),
                Damage([]),
                Has(who: "P3", chained: true),
                Has(who: "P4", chained: true),
            ])"#,
        );
    }

    #[test]
    fn gale_and_fog_end_as_your_next_turn_starts() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (effects: [("gale", TurnOf("P3"))]),
                    (effects: [("fog", TurnOf("P3"))]),
                    (general: "shenzhugeliang"),
                ],
            ),
            steps: [
                Pass(who: "P1"),
                Has(who: "P1", effects: ["gale"]),
                Has(who: "P2", effects: ["fog"]),
                Pass(who: "P2"),
                Table(turn: "P3"),
                Has(who: "P1", effects: []),
                Has(who: "P2", effects: []),
            ])"#,
        );
    }

    #[test]
    fn gale_and_fog_vanish_when_you_die() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♠7"]),
                    (general: "shenzhugeliang", hp: 1, piles: {"stars": ["♣3"]}),
                    (effects: [("gale", TurnOf("P2"))]),
                    (effects: [("fog", TurnOf("P2"))]),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Has(who: "P3", effects: []),
                Has(who: "P4", effects: []),
                Table(discard: ["slash ♠7", "♣3"]),
            ])"#,
        );
    }

    #[test]
    fn gale_and_fog_outlast_a_turn_lost_face_down() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (effects: [("gale", TurnOf("P2"))]),
                    (general: "shenzhugeliang", face_down: true),
                    (effects: [("fog", TurnOf("P2"))]),
                ],
            ),
            steps: [
                Pass(who: "P1"),
                Table(turn: "P3"),
                Has(who: "P2", face_down: false),
                Has(who: "P1", effects: ["gale"]),
                Has(who: "P3", effects: ["fog"]),
            ])"#,
        );
    }
}
