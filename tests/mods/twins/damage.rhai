// Triggers that answer damage and dying.

// 刚烈: judge. Unless it is a heart, the source discards two hand cards or takes 1 damage.

fn ganglie(hit) {
    let strikes = judge(me, #{ but: "heart" }).passed;
    if strikes && hit.source != () && hit.source.alive && !may_discard(hit.source, 2, "hand") {
        damage(hit.source, 1);
    }
}

// 反馈: take a card from the source.

fn source_has_a_card(hit) {
    hit.source != () && cards_of(hit.source, takeable(hit)).len > 0
}

fn fankui(hit) {
    take(me, pick_from(hit.source, takeable(hit)));
}

fn takeable(hit) {
    if hit.source == me { "equipment" } else { "owned" }
}

// 奸雄: take the card that has damaged you.

fn cards_left(hit) {
    hit.card.cards.filter(|card| card.zone == "table")
}

fn card_is_left(hit) {
    hit.card != () && cards_left(hit).len > 0
}

fn jianxiong(hit) {
    take(me, cards_left(hit));
}

// 遗计: for each point, look at the top two cards and give each to anyone.

fn per_point(hit) {
    hit.amount
}

fn yiji() {
    hand_out(ask_shares(look_at_deck(2)));
}

// 涅槃: while dying, discard everything, become face up and unchained, draw three and come back to 3 HP.

fn needs_rescue(seat) {
    seat == me && me.hp <= 0
}

fn niepan() {
    discard(me, cards_of(me, "all"));
    if me.face_down {
        turn_over(me);
    }
    if me.chained {
        toggle_chain(me);
    }
    draw(me, 3);
    recover(me, max(3 - me.hp, 0));
}
