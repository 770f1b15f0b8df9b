// 强识: show a card of another's hand, and draw for each card of its type that you use in this phase.
// The phase's count remembers the type.

fn type_number(type) {
    1 + ["basic", "trick", "equipment"].index_of(type)
}

fn qiangzhi() {
    let picked = offer(#{ targets: 1, who: |seat| if seat.hand.len > 0 { true } else { "has_no_cards" } });
    if picked == () {
        return;
    }
    let card = random_hand_card(picked.target);
    show(picked.target, card);
    add_to_count(type_number(card.type));
}

fn is_remembered_type(card) {
    turn() == me && count() == type_number(card.type)
}

fn qiangzhi_draw() {
    draw(me, 1);
}

// 献图: draw two and give two to whoever is about to play. Unless they kill, you lose 1 HP.

fn is_another(player) {
    player != me && player.alive
}

fn xiantu(player) {
    draw(me, 2);
    let gift = select(me, #{ cards: 2, from: "owned" }, player);
    if gift != () {
        give(me, player, gift.cards);
    }
    if count() == 0 {
        add_effect(me, "xiantu_debt", "phase_end");
    }
}

fn killed_by_player(dead) {
    dead.killer == turn()
}

// A kill can come before the gift, through another skill at the start of the phase.
fn note_kill() {
    add_to_count(1);
}

fn xiantu_repaid() {
    wear_off();
}

fn xiantu_unpaid() {
    lose_hp(me, 1);
}
