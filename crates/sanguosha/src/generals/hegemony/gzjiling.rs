//! 纪灵 Ji Ling, in Kingdom Wars

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let has_rival = |q: &Query, _: &Seat| q.others().iter().any(|seat| q.may_pindian(seat).is_ok());
    vec![
        Skill::new("shuangren")
            .purpose(Purpose::target(Harmed).by(Way::ByPindian))
            .trigger(Trigger::offered(OnPhase::Start(Phase::Play), shuangren).when(has_rival)),
    ]
}

/// For bots: the card, and the plays that a defeat would cost, by how likely that is.
fn stake(q: &Query) -> Purpose {
    let hand = q.hand(q.owner);
    let best = hand.iter().map(|&card| usize::from(q.face(card).rank.number())).max().unwrap_or(0);
    let plays = hand.len().saturating_sub(q.idle_in_hand());
    Purpose::UNKNOWN.priced(1 + (plays * (13 - best) + 6) / 13)
}

/// 双刃: pindian. If you win, use a Slash on them or an ally of theirs, at any distance. If not, your play phase ends.
fn shuangren(cx: &mut Cx, owner: Seat) -> Flow {
    let rivals = Selection::other()
        .who(|q, _, seat| q.may_pindian(seat))
        .forecast(stake)
        .bearing(|_, _, _| Purpose::target(Hurt).by(Way::ByPindian));
    let Some(rival) = cx.offer_target(rivals, None)? else { return Ok(()) };
    if !cx.pindian(rival)? {
        return cx.prevent();
    }
    let side = cx.read(|q| {
        q.those(|seat| {
            (seat == rival || q.on_behalf_of(rival).is_ally(seat)) && q.may_slash(owner, seat).is_ok()
        })
    })?;
    let among = Selection::other()
        .among(move |_, seat| side.contains(seat))
        .topic(Topic::Victim)
        .purpose(Purpose::target(Hurt).by(Way::UnlessJink));
    let victim =
        if side.len() > 1 { cx.select_target(owner, among, Some(rival))? } else { side.iter().next() };
    victim.map_or(Ok(()), |victim| cx.use_virtual(EffectId::SLASH, &[victim]))
}

#[cfg(test)]
mod tests {
    use crate::scenario::check_at_six;

    #[test]
    fn shuangren_has_only_one_victim_in_an_unknown_rival() {
        check_at_six(
            &[
                r#"(generals: ["[gzjiling]", "[gzpanfeng]"], hand: ["jink ♦K"])"#,
                "()",
                "()",
                r#"(kingdom: Wei, hand: ["slash ♣5"])"#,
                "(role: Wei)",
            ],
            "",
            r#"Pick(who: "P1", on: ["P4"]),
            Pick(who: "P1", card: "any"),
            Pick(who: "P4", card: "any"),
            Damage([(to: "P4", from: "P1")]),
            Has(who: "P1", generals: ["gzjiling", "[gzpanfeng]"]),
            Asked(for: "play", were: ["P1"])"#,
        );
    }

    #[test]
    fn shuangren_on_an_ally_cannot_turn_on_himself() {
        check_at_six(
            &[
                r#"(generals: ["gzjiling", "[gzpanfeng]"], hand: ["jink ♦K"])"#,
                r#"(role: Qun, hand: ["slash ♣5"])"#,
            ],
            "",
            r#"Pick(who: "P1", on: ["P2"]),
            Pick(who: "P1", card: "any"),
            Pick(who: "P2", card: "any"),
            Damage([(to: "P2", from: "P1")])"#,
        );
    }

    #[test]
    fn losing_ends_the_play_phase() {
        check_at_six(
            &[r#"(generals: ["gzjiling", "[gzpanfeng]"], hand: ["jink ♦2"])"#, r#"(hand: ["slash ♣5"])"#],
            "",
            r#"Pick(who: "P1", on: ["P2"]),
            Pick(who: "P1", card: "any"),
            Pick(who: "P2", card: "any"),
            Damage([]),
            Asked(for: "play", were: ["P2"])"#,
        );
    }
}
