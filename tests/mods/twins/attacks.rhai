// Triggers that change an attack under way.

// 流离: discard a card to pass a Slash on to somebody in your range, other than its user.

fn aims_a_slash(aim) {
    aim.card.effect == "slash"
}

fn may_stand_in(seat, earlier, aim) {
    if seat == aim.user {
        "unsuitable"
    } else if !in_range(me, seat) {
        "out_of_range"
    } else {
        may_receive(seat, aim.card)
    }
}

fn liuli(aim) {
    let picked = offer(#{ cards: 1, from: "owned", targets: 1, who: "may_stand_in", given: aim }, aim.user);
    if picked != () {
        discard(me, picked.cards);
        redirect(picked.target);
    }
}

// 裸衣: draw one fewer, and this turn your Slashes and Duels deal 1 more.

fn luoyi() {
    change_amount(-1);
    add_effect(me, "twin_luoyi_effect", "turn_end");
}

fn is_own_attack(hit) {
    hit.direct && hit.card != () && hit.card.effect in ["slash", "duel"]
}

fn hit_harder() {
    change_amount(1);
}
