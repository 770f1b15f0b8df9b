// 趫猛: after your black Slash deals damage, discard a piece of the victim's equipment. A horse becomes yours.

fn black_slash_hit(hit) {
    hit.card != () && hit.card.effect == "slash" && hit.card.colour == "black" && hit.card.user == me
        && hit.victim.alive && hit.victim.equipment.len > 0
}

fn qiaomeng(hit) {
    let card = pick_from(hit.victim, "equipment");
    // The horse is taken as it reaches the discard pile, in turn with any other skill that wants it.
    add_effect(me, "qiaomeng_rein", "turn_end");
    discard(me, card);
    end_effect(me, "qiaomeng_rein");
}

fn fallen_horses(moves) {
    moves
        .filter(|move| move.reason == "discard" && move.by == me && move.from == "equipment")
        .map(|move| move.card)
        .filter(|card| card.zone == "discard" && card.category in ["defensive_horse", "offensive_horse"])
}

fn horse_has_fallen(moves) {
    fallen_horses(moves).len > 0
}

fn catch_horse(moves) {
    wear_off();
    take(me, fallen_horses(moves));
}

// 义从: nearer to others while strong, further from them while weak.

fn yicong_charge() {
    if me.hp > 2 { -1 } else { 0 }
}

fn yicong_retreat() {
    if me.hp > 2 { 0 } else { 1 }
}
