//! 神关羽 God Guan Yu

use crate::skill::prelude::*;

const NIGHTMARE: &str = "nightmare";

pub(super) fn skills() -> Vec<Skill> {
    let by_another = |q: &Query, damage: &Damage| damage.source.is_some_and(|source| source != q.owner);
    vec![
        // 武神: the hearts in your hand are Slashes, and your heart Slashes reach any distance.
        Skill::new("wushen")
            .locked()
            .modifier(Modifier::Face(Box::new(|q, zone, face| match (zone, face.suit) {
                (Zone::Hand(_), Suit::Heart) => Face { kind: q.plain_kind(EffectId::SLASH), ..face },
                _ => face,
            })))
            .modifier(Modifier::any_distance(|card| {
                card.is(EffectId::SLASH) && card.suit == Some(Suit::Heart)
            })),
        Skill::new("wuhun")
            .locked()
            .purpose(Purpose::target(Harmed))
            .blow_forecast(dread)
            .mark(NIGHTMARE)
            .trigger(Trigger::forced(OnDamage::BeforeHpDrops, haunt).when(by_another))
            .trigger(Trigger::forced(OnDeath::Died, wuhun).when(|q, _| !most_haunted(q).is_empty())),
    ]
}

/// Whoever damages you gains a Nightmare for each point.
fn haunt(cx: &mut Cx, damage: Damage) -> Flow {
    damage.source.map_or(Ok(()), |source| cx.add_marks(source, NIGHTMARE, damage.amount))
}

fn most_haunted(q: &Query) -> SeatSet {
    let most = q.living().iter().map(|seat| q.marks(seat, NIGHTMARE)).max().filter(|&most| most > 0);
    q.living().iter().filter(|&seat| Some(q.marks(seat, NIGHTMARE)) == most).collect()
}

/// The nearer the owner is to death, the worse it is to be the most haunted.
fn dread(q: &Query, damage: &Damage) -> Purpose {
    let would_lead =
        |source| q.living().iter().all(|it| q.marks(it, NIGHTMARE) <= q.marks(source, NIGHTMARE) + 1);
    let points = if q.would_die_of(damage) { 4 } else { usize::from(q.hp(q.owner) <= 3) };
    Purpose::user(Hurt)
        .times(points)
        .provided(damage.victim == q.owner && damage.source.is_some_and(would_lead))
}

/// 武魂: when you die, whoever has most Nightmares judges, and dies unless it is a Peach or a Peach Garden.
fn wuhun(cx: &mut Cx, owner: Seat) -> Flow {
    let tied = cx.read(most_haunted)?;
    let mut victim = tied.iter().next();
    if tied.len() > 1 {
        let choice = Selection::nothing()
            .others(1..=1)
            .who(move |_, _, seat| Reason::Unsuitable.unless(tied.contains(seat)));
        victim = cx.select(owner, choice, None)?.map(|picked| picked.targets[0]);
    }
    let peaches = [EffectId::PEACH, EffectId::PEACH_GARDEN].map(|effect| cx.plain_kind(effect));
    match victim {
        Some(victim) if cx.judge(victim, Test::anything_but_kinds(peaches).dreaded())? => cx.kill(victim),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn a_god_picks_a_kingdom_and_belongs_to_it() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "caocao", role: Lord), (general: "shenguanyu"), ()],
                opening: true,
                deck: ["slash ♠7", "slash ♠8", "slash ♠9", "slash ♠10", "jink ♦2", "jink ♦3", "jink ♦4",
                    "jink ♦5", "slash ♣2", "slash ♣3", "slash ♣4", "slash ♣5"],
            ),
            steps: [
                Until(who: "P2", asked: "kingdom"),
                Refused(step: Pass(who: "P2"), because: "must_answer"),
            ],
            cases: [
                (title: "Wei answers Hujia", steps: [
                    Pick(who: "P2", kingdom: Wei),
                    Has(who: "P2", kingdom: Wei),
                    Pass(who: "P1"),
                    Pick(who: "P1", cards: ["any", "any"]),
                    Until(who: "P2", asked: "play"),
                    Pass(who: "P2"),
                    Pick(who: "P2", card: "♦4"),
                    Use(who: "P3", card: "slash ♣2", on: ["P1"]),
                    Use(who: "P1", skill: "hujia"),
                    Play(who: "P2", card: "jink ♦2"),
                    Damage([]),
                ]),
                (title: "any other", steps: [Pick(who: "P2", kingdom: Wu), Has(who: "P2", kingdom: Wu)]),
            ])"#,
        );
    }

    #[test]
    fn wushen_makes_plain_slashes_of_hearts_that_reach_any_distance() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenguanyu", hand: ["fire_slash ♥4", "peach ♥3", "slash ♠7"]),
                    (),
                    (hand: ["jink ♦2"]),
                    (),
                    (),
                ],
            ),
            cases: [
                (title: "plain, even from a Fire Slash", steps: [
                    Use(who: "P1", card: "♥4", on: ["P3"]),
                    Damage([(to: "P3", from: "P1")]),
                ]),
                (title: "it may be dodged and counts towards the limit", steps: [
                    Use(who: "P1", card: "♥3", on: ["P3"]),
                    Use(who: "P3", card: "jink"),
                    Damage([]),
                    Refused(step: Use(who: "P1", card: "♥4", on: ["P2"]), because: "limit_reached"),
                ]),
                (title: "other Slashes need range", steps: [
                    Refused(step: Use(who: "P1", card: "♠7", on: ["P3"]), because: "out_of_range"),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wushen_leaves_no_heart_its_printed_use() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "shenguanyu", hp: 1,
                        hand: ["peach ♥3", "jink ♥2", "ex_nihilo ♥7", "chitu", "nullify ♥A"]),
                    (hand: ["slash ♠7", "duel ♠A"]),
                    (),
                ],
                turn: "P2",
            ),
            cases: [
                (title: "a Jink and a Peach", steps: [
                    Use(who: "P2", card: "slash", on: ["P1"]),
                    Until(who: "P1", asked: "jink"),
                    Refused(step: Use(who: "P1", card: "♥2"), because: "wrong_card"),
                    Until(who: "P1", asked: "peach", about: "P1"),
                    Refused(step: Use(who: "P1", card: "♥3"), because: "wrong_card"),
                ]),
                (title: "a Nullify, which answers as a Slash", steps: [
                    Use(who: "P2", card: "duel", on: ["P1"]),
                    Until(who: "P1", asked: "nullify"),
                    Refused(step: Use(who: "P1", card: "♥A"), because: "wrong_card"),
                    Play(who: "P1", card: "♥A"),
                    Damage([(to: "P2", from: "P1")]),
                ]),
                (title: "a trick and a horse", steps: [
                    Pass(who: "P2"),
                    Until(who: "P3", asked: "play"),
                    Pass(who: "P3"),
                    Refused(step: Use(who: "P1", card: "♥7"), because: "needs_targets"),
                    Refused(step: Use(who: "P1", card: "♥5"), because: "needs_targets"),
                    Use(who: "P1", card: "♥5", on: ["P2"]),
                    Damage([(to: "P2", from: "P1")]),
                    Has(who: "P1", equipment: []),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wushen_leaves_equipment_alone() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (seats: [(general: "shenguanyu", equipment: ["chitu"]), (), (), (), ()]),
            steps: [
                Has(who: "P1", equipment: ["chitu"], distance: {"P3": 1}),
                Refused(step: Use(who: "P1", card: "chitu", on: ["P2"]), because: "not_offered"),
            ])"#,
        );
    }

    #[test]
    fn wushen_does_not_change_the_card_that_you_judge() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "shenguanyu", hand: ["slash ♠7"]), (skills: ["wuhun"], hp: 1), (), (), ()],
                deck: ["peach ♥3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P2", alive: false),
                Has(who: "P1", alive: true),
            ])"#,
        );
    }

    #[test]
    fn wushen_ends_when_the_card_changes_hands() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(hp: 3, hand: ["snatch ♠3"]), (general: "shenguanyu", hand: ["peach ♥3"]), ()],
            ),
            steps: [
                Use(who: "P1", card: "snatch", on: ["P2"]),
                Pick(who: "P1", card: "hidden"),
                Use(who: "P1", card: "peach"),
                Has(who: "P1", hp: 4),
            ])"#,
        );
    }

    #[test]
    fn wuhun_marks_whoever_else_damages_you_once_for_each_point() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["wine", "slash"]),
                    (general: "shenguanyu", hand: ["fire_attack ♦Q", "♣3"], judgement: ["lightning"]),
                    (),
                ],
                deck: ["♠5"],
            ),
            cases: [
                (title: "two points", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Has(who: "P1", marks: {"nightmare": 2}),
                ]),
                (title: "nobody for Lightning or your own fire", steps: [
                    Pass(who: "P1"),
                    Use(who: "P2", card: "fire_attack", on: ["P2"]),
                    Pick(who: "P2", card: "♣3"),
                    Pick(who: "P2", card: "♣3"),
                    Damage([(to: "P2", amount: 3, nature: Thunder), (to: "P2", from: "P2", nature: Fire)]),
                    Has(who: "P1", marks: {"nightmare": 0}),
                    Has(who: "P2", marks: {"nightmare": 0}),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wuhun_counts_the_fatal_blow_and_kills_without_dying_or_a_killer() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (role: Rebel, skills: ["buqu", "niepan"], hand: ["slash ♠7", "peach ♥3"]),
                    (general: "shenguanyu", role: Loyalist, hp: 1),
                    (),
                    (),
                    (),
                ],
                deck: ["♣3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Has(who: "P1", alive: false),
                Asked(for: "buqu", were: []),
                Asked(for: "niepan", were: []),
                Asked(for: "peach", were: ["P1", "P2", "P3", "P4", "P5"]),
                Damage([(to: "P2", from: "P1")]),
                Has(who: "P2", hand_size: 0),
                Table(turn: "P3"),
                Has(who: "P3", hand_size: 2),
                Has(who: "P4", hand_size: 0),
                Has(who: "P5", hand_size: 0),
            ])"#,
        );
    }

    #[test]
    fn wuhun_lets_you_break_a_tie() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash ♠7"]),
                    (general: "shenguanyu", hp: 1),
                    (marks: {"nightmare": 1}),
                    (),
                    (),
                ],
                deck: ["♣3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "wuhun"),
                Refused(step: Pass(who: "P2"), because: "must_answer"),
                Refused(step: Pick(who: "P2", on: ["P4"]), because: "unsuitable"),
                Pick(who: "P2", on: ["P3"]),
                Has(who: "P3", alive: false),
                Has(who: "P1", alive: true),
            ])"#,
        );
    }

    #[test]
    fn wuhun_does_nothing_if_nobody_has_a_mark() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(general: "shenguanyu", hp: 3, judgement: ["lightning"]), (), (), (), ()],
                phase: Judgement,
                deck: ["♠5", "♣3", "♣4"],
            ),
            steps: [Has(who: "P1", alive: false), Table(turn: "P2"), Has(who: "P2", hand: ["♣3", "♣4"])])"#,
        );
    }

    #[test]
    fn wuhun_judgement_can_be_replaced() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (general: "simayi", hand: ["slash ♠7", "peach ♥3", "peach_garden", "jink ♦2"]),
                    (general: "shenguanyu", hp: 1),
                    (),
                    (),
                    (),
                ],
                deck: ["♣3"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"])],
            cases: [
                (title: "a Peach", steps: [Play(who: "P1", card: "peach ♥3"), Has(who: "P1", alive: true)]),
                (title: "a Peach Garden", steps: [
                    Play(who: "P1", card: "peach_garden"),
                    Has(who: "P1", alive: true),
                ]),
                (title: "anything else", steps: [
                    Play(who: "P1", card: "jink ♦2"),
                    Has(who: "P1", alive: false),
                ]),
            ])"#,
        );
    }

    #[test]
    fn wuhun_never_happens_once_your_death_has_ended_the_game() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [(role: Lord, hand: ["slash ♠7"]), (general: "shenguanyu", role: Rebel, hp: 1)],
                deck: ["♣3"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Table(over: true, winners: ["P1"], deck_top: ["♣3"]),
                Has(who: "P1", alive: true),
            ])"#,
        );
    }

    #[test]
    fn wuhun_can_end_the_game() {
        check(
            r#"(format: 1,
            packs: ["all"],
            position: (
                seats: [
                    (role: Lord, hand: ["slash ♠7"]),
                    (general: "shenguanyu", role: Rebel, hp: 1),
                    (role: Rebel),
                    (role: Loyalist),
                    (role: Renegade),
                ],
                deck: ["♣3"],
            ),
            steps: [Use(who: "P1", card: "slash", on: ["P2"]), Table(over: true, winners: ["P2", "P3"])])"#,
        );
    }
}
