// 名士: damage is 1 lower if its source has no more equipment than you, and no more than two pieces.

fn source_is_humble(hit) {
    hit.source != () && hit.source.equipment.len <= min(me.equipment.len, 2)
}

fn mingshi() {
    change_amount(-1);
}

// 礼让: share out your discarded cards among the others.

fn my_discards(moves) {
    moves
        .filter(|move| move.loser == me && move.reason == "discard" && move.from in ["hand", "equipment"])
        .map(|move| move.card)
        .filter(|card| card.zone == "discard")
}

fn lost_to_discarding(moves) {
    my_discards(moves).len > 0
}

fn lirang(moves) {
    let left = my_discards(moves);
    let shares = [];
    let picked = offer(#{ targets: 1 });
    while picked != () {
        let chosen = if left.len == 1 {
            left
        } else {
            choose_cards(me, left, #{ most_cards: left.len, purpose: "Give", about: picked.target })
        };
        for card in chosen {
            shares.push(#{ card: card, seat: picked.target });
            left.remove(left.index_of(card));
        }
        picked = if left.len > 0 { may_select(me, #{ targets: 1 }) };
    }
    hand_out(shares);
}
