// Skills that come up with a card.

fn own_uses_in_this_phase(skill) {
    let uses = [];
    for deed in this_phase("invoked") {
        if deed.user == me && deed.skill == skill { uses.push(deed); }
    }
    uses
}

// 奇策
fn is_a_scheme(card) { card.category == "trick" && card.effect != "nullify" }
fn spends_the_hand() { #{ spends: me.hand } }
fn qice_is_due() { is_own_play_phase() && own_uses_in_this_phase("twin_qice").len == 0 }

// 活墨
fn is_a_fresh_basic(card) {
    card.type == "basic" && card.effect !in this_turn("used").filter(|it| it.user == me).map(|it| it.effect)
}

fn is_ink(card) { card.colour == "black" && card.type != "basic" }

fn huomo(picked) {
    put_on_deck(picked.cards, #{ openly: true });
    picked.name
}

// 陷嗣
fn xiansi() {
    let picked = offer(#{ targets: 1, most_targets: 2, allow_self: true, who: "owns_a_card" });
    for seat in in_action_order(picked?.targets ?? []) {
        add_to_pile("twin_revolt", pick_several(seat, "owned", 1));
    }
}

fn is_beset(seat) { has_skill(seat, "twin_xiansi") && pile(seat, "twin_revolt").len >= 2 }
fn someone_is_beset() { others().some(|seat| is_beset(seat)) }

fn rise_up(picked) {
    spend_pile(picked.target, "twin_revolt", 2);
    true
}

// 仁德
fn has_had_no_gift(seat) { seat !in own_uses_in_this_phase("twin_jierende").map(|it| it.targets[0]) }

fn rende(picked) {
    let before = add_to_count(picked.cards.len);
    give(me, picked.target, picked.cards);
    if before < 2 && before + picked.cards.len >= 2 { conjure("basic"); }
}

// 醇醪
fn has_no_brew() { pile(me, "twin_brew").len == 0 }
fn brew() { add_to_pile("twin_brew", offer(#{ cards: 1, most_cards: 99, which: "is_slash" })?.cards); }
fn can_serve(seat) { seat.hp <= 0 && !has_no_brew() && may_use(seat, "wine", seat) }

fn serve(seat) {
    spend_pile(me, "twin_brew", 1);
    try_use(seat, "wine", seat);
    count_as_rescue();
}

// 国色
fn is_diamond(card) { card.suit == "diamond" }
fn indulgence_on(seat) { seat.judgement.filter(|card| card.delayed_trick.effect == "indulgence") }

fn may_charm(seat) {
    if indulgence_on(seat).len > 0 { return can_discard(me, paying()[0]); }
    let card = #{ name: "indulgence", cards: paying() };
    may_use(me, card) && may_target(me, seat, card)
}

fn guose(picked) {
    if indulgence_on(picked.target).len > 0 {
        discard(me, picked.cards);
        discard(me, indulgence_on(picked.target));
    } else {
        try_use(me, #{ name: "indulgence", cards: picked.cards, via: "twin_jieguose" }, picked.target);
    }
    draw(me, 1);
}
