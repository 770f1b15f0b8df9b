// Play phase actions that are paid for with cards.

// 青囊: discard a hand card, and a wounded character recovers 1.

fn is_patient(seat) {
    if seat.wounded { true } else { "not_wounded" }
}

fn qingnang(picked) {
    discard(me, picked.cards);
    recover(picked.target, 1);
}

// 仁德: give away hand cards, and recover 1 on first reaching two in the phase.

fn rende(picked) {
    let before = add_to_count(picked.cards.len);
    give(me, picked.target, picked.cards);
    if before < 2 && before + picked.cards.len >= 2 {
        recover(me, 1);
    }
}
