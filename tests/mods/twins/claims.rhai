// 蛊惑: claim that a hand card is any basic card or instant trick. Unchallenged, it is. If it is true, each
// challenger loses 1 HP and only a heart takes effect. If it is false, each draws a card.

// They are asked from your seat onwards, whereas `others()` starts with whoever's turn it is.
fn doubters() {
    let seats = [];
    let seat = me;
    for other in others() {
        seat = seat.next;
        seats.push(seat);
    }
    seats.filter(|seat| seat.hp > 0)
}

fn guhuo(claim) {
    let challengers = invite_challenges(claim, doubters());
    let exposed = expose_claim(claim);
    for challenger in challengers {
        if exposed.honest {
            lose_hp(challenger, 1);
        } else {
            draw(challenger, 1);
        }
    }
    if challengers.len == 0 || exposed.honest && exposed.card.suit == "heart" {
        return exposed.card;
    }
    void_claim(claim);
    false
}
