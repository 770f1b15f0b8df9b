fn is_spade(card) {
    card.suit == "spade"
}

fn is_club(card) {
    card.suit == "club"
}

fn is_heart(card) {
    card.suit == "heart"
}

fn leavings(hit) {
    if hit.card == () { [] } else { hit.card.cards.filter(|card| card.zone == "table") }
}

fn has_leavings(hit) {
    hit.victim != me && leavings(hit).len > 0
}

fn scavenge(hit) {
    take(me, leavings(hit));
}
