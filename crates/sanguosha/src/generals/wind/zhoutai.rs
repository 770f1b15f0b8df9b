//! 周泰 Zhou Tai

use crate::skill::prelude::*;

const WOUNDS: &str = "wounds";

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("buqu")
            .purpose(Purpose::user(Helped))
            .pile(WOUNDS, true)
            .trigger(Trigger::optional(OnDeath::Brink, buqu))
            .trigger(
                Trigger::quiet(OnRecovery::After, close_wounds)
                    .even_if_silenced()
                    .when(|q, _| q.pile(WOUNDS).len() > owed(q)),
            ),
        // While dying with a repeated rank: he lives if none is left when the rescue ends.
        Skill::new("buqu_effect")
            .unlisted()
            .trigger(Trigger::quiet(OnDeath::RescueEnds, |cx, _| cx.prevent()).when(|q, _| holds_on(q)))
            .trigger(Trigger::quiet(OnDeath::AfterDying, |cx, _| cx.wear_off())),
    ]
}

/// How many cards the pile should hold.
fn owed(q: &Query) -> usize {
    usize::try_from(1 - q.hp(q.owner)).unwrap_or(0)
}

fn holds_on(q: &Query) -> bool {
    let ranks: std::collections::BTreeSet<_> =
        q.pile(WOUNDS).into_iter().map(|card| q.face(card).rank).collect();
    ranks.len() == q.pile(WOUNDS).len() && ranks.len() >= owed(q)
}

/// 不屈: at 0 HP or less, turn up a card for each point short of 1. If no rank repeats, you are not dying.
fn buqu(cx: &mut Cx, owner: Seat) -> Flow {
    let short = cx.read(|q| owed(q).saturating_sub(q.pile(WOUNDS).len()))?;
    let cards = cx.top_cards(short)?;
    cx.add_to_pile(WOUNDS, &cards)?;
    if cx.read(holds_on)? { cx.prevent() } else { cx.add_effect(owner, "buqu_effect", Until::TurnEnd) }
}

/// Each point recovered takes away a card of your choice.
fn close_wounds(cx: &mut Cx, _: Recovery) -> Flow {
    let (mut cards, owed) = (cx.read(|q| q.pile(WOUNDS))?, cx.read(owed)?);
    if owed > 0 {
        let spare = cards.len() - owed;
        cards = cx.choose_cards(
            cx.owner(),
            Among::some(spare..=spare, cards),
            Purpose::user(LosesCards).costing_cards(),
            None,
        )?;
    }
    cx.put_away(&cards)
}

#[cfg(test)]
mod tests {
    use crate::scenario::check;

    #[test]
    fn buqu_lives_on_at_no_hp_while_the_ranks_differ() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [(hand: ["slash", "wine", "duel"]), (general: "zhoutai", hp: 1), (), (), ()],
                deck: ["♣5", "♣9"],
            ),
            cases: [
                (title: "one point", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "buqu"),
                    Has(who: "P2", alive: true, hp: 0, piles: {"wounds": ["♣5"]}),
                    Asked(for: "peach", were: []),
                    Sees(who: "P3", cards: ["♣5"]),
                ]),
                (title: "a card for each point, asked once", steps: [
                    Use(who: "P1", card: "wine"),
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "buqu"),
                    Has(who: "P2", alive: true, hp: -1, piles: {"wounds": ["♣5", "♣9"]}),
                    Asked(for: "buqu", were: ["P2"]),
                    Asked(for: "peach", were: []),
                ]),
                (title: "again later", steps: [
                    Use(who: "P1", card: "slash", on: ["P2"]),
                    Invoke(who: "P2", skill: "buqu"),
                    Use(who: "P1", card: "duel", on: ["P2"]),
                    Invoke(who: "P2", skill: "buqu"),
                    Has(who: "P2", alive: true, hp: -1, piles: {"wounds": ["♣5", "♣9"]}),
                ]),
            ])"#,
        );
    }

    #[test]
    fn buqu_answers_a_loss_of_hp_but_only_at_zero_or_less() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (seats: [(hp: 2, skills: ["buqu", "kurou"]), (), ()], deck: ["jink", "jink", "♣5"]),
            steps: [
                Use(who: "P1", skill: "kurou"),
                Asked(for: "buqu", were: []),
                Use(who: "P1", skill: "kurou"),
                Invoke(who: "P1", skill: "buqu"),
                Has(who: "P1", alive: true, hp: 0, piles: {"wounds": ["♣5"]}),
            ])"#,
        );
    }

    #[test]
    fn buqu_removes_a_chosen_card_for_each_point_recovered() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhoutai", hp: -1, hand: ["peach", "peach"], piles: {"wounds": ["♣5", "♣9"]}),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "peach"),
                Pick(who: "P1", card: "♣9"),
                Has(who: "P1", hp: 0, piles: {"wounds": ["♣5"]}),
                Use(who: "P1", card: "peach"),
                Has(who: "P1", hp: 1, piles: {"wounds": []}),
                Table(discard: ["peach", "peach", "♣5", "♣9"]),
            ])"#,
        );
    }

    #[test]
    fn buqu_with_a_repeated_rank_is_dying_until_no_repeat_remains() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "peach"]),
                    (general: "zhoutai", hp: -1, piles: {"wounds": ["♣5", "♣9"]}),
                    (),
                    (),
                    (),
                ],
                deck: ["♦5"],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Invoke(who: "P2", skill: "buqu"),
            ],
            cases: [
                (title: "no rescue", steps: [
                    Has(who: "P2", alive: false, piles: {"wounds": []}),
                    Asked(for: "peach", were: ["P1", "P2", "P3", "P4", "P5"]),
                ]),
                (title: "the repeat is removed", steps: [
                    Use(who: "P1", card: "peach"),
                    Pick(who: "P2", card: "♦5"),
                    Has(who: "P2", alive: true, hp: -1, piles: {"wounds": ["♣5", "♣9"]}),
                ]),
                (title: "another card is removed", steps: [
                    Use(who: "P1", card: "peach"),
                    Pick(who: "P2", card: "♣9"),
                    Has(who: "P2", alive: false),
                ]),
            ])"#,
        );
    }

    #[test]
    fn buqu_declined_needs_one_hp_like_anyone_else() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (hand: ["slash", "peach", "peach"]),
                    (general: "zhoutai", hp: 0, piles: {"wounds": ["♣5"]}),
                    (),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P2", asked: "buqu"),
                Pass(who: "P2"),
                Use(who: "P1", card: "peach"),
            ],
            cases: [
                (title: "one Peach", steps: [
                    Has(who: "P2", alive: false),
                ]),
                (title: "two", steps: [
                    Use(who: "P1", card: "peach"),
                    Has(who: "P2", alive: true, hp: 1, piles: {"wounds": []}),
                ]),
            ])"#,
        );
    }

    #[test]
    fn buqu_leaves_a_hand_limit_of_zero() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhoutai", hp: -1, hand: ["jink"], piles: {"wounds": ["♣5", "♣9"]}),
                    (),
                    (),
                ],
            ),
            steps: [
                Has(who: "P1", hand_limit: 0),
            ])"#,
        );
    }

    #[test]
    fn buqu_lost_at_no_hp_starts_dying_at_once() {
        check(
            r#"(format: 1, packs: ["all"],
            position: (
                seats: [
                    (general: "zhoutai", hp: 0, hand: ["slash"], piles: {"wounds": ["♣5"]}),
                    (general: "caiwenji", hp: 1, role: Loyalist),
                    (hand: ["peach"]),
                    (),
                    (),
                ],
            ),
            steps: [
                Use(who: "P1", card: "slash", on: ["P2"]),
                Until(who: "P3", asked: "peach", about: "P1"),
            ],
            cases: [
                (title: "rescued", steps: [
                    Use(who: "P3", card: "peach"),
                    Has(who: "P1", alive: true, hp: 1, skills: [], piles: {"wounds": []}),
                ]),
                (title: "not rescued", steps: [
                    Pass(who: "P3"),
                    Has(who: "P1", alive: false),
                ]),
            ])"#,
        );
    }
}
