// Actions that start a pindian.

fn is_rival(seat) {
    if me.hand.len == 0 {
        "needs_cards"
    } else if seat.hand.len == 0 {
        "has_no_cards"
    } else {
        true
    }
}

// 驱虎: pindian with somebody of more HP. They deal 1 damage: if you win, to whom you choose in their range, and
// else to you.

fn is_tiger(seat) {
    if seat.hp > me.hp { is_rival(seat) } else { "unsuitable" }
}

fn quhu(picked) {
    let tiger = picked.target;
    let victim = me;
    if pindian(tiger) {
        let wolf = #{
            targets: 1,
            allow_self: true,
            who: |seat, earlier, attacker| if in_range(attacker, seat) { true } else { "out_of_range" },
            given: tiger,
            purpose: "Harm",
        };
        victim = select(me, wolf, tiger)?.target;
    }
    if victim != () {
        damage(victim, 1, #{ source: tiger });
    }
}

// 天义: pindian. If you win, this turn you have one more Slash, each with one more target and at any distance.
// If not, you cannot use a Slash this turn.

fn tianyi(picked) {
    // The loser's effect has no twin: no event reports it as applied, and every twin must be seen to apply.
    let outcome = if pindian(picked.target) { "twin_tianyi_won" } else { "tianyi_lost" };
    add_effect(me, outcome, "turn_end");
}

fn one_for_slash(card) {
    if card.effect == "slash" { 1 } else { 0 }
}
