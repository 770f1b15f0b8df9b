// 鸩毒: discard a hand card. Whoever is about to play uses a Wine, and you deal them 1 damage.

fn zhendu(player) {
    let cost = offer(#{ cards: 1 }, player);
    if cost == () {
        return;
    }
    discard(me, cost.cards);
    use_card(player, "wine", player, #{ counts: true });
    damage(player, 1);
}

// 戚乱: as a turn ends, draw three cards for each character that you killed in it.

fn killed_by_me(dead) {
    dead != me && dead.killer == me
}

fn count_kill() {
    add_marks(me, "qiluan_kills", 1);
}

// A number says how often a trigger fires.
fn kills() {
    marks(me, "qiluan_kills")
}

fn qiluan() {
    draw(me, 3);
}

fn has_kills() {
    kills() > 0
}

fn forget_kills() {
    add_marks(me, "qiluan_kills", -kills());
}
