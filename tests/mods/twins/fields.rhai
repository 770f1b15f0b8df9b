// A pile, and the awakening that it leads to.

// 屯田: after losing cards outside your turn, judge. Unless it is a heart it becomes a Field, and each brings
// you 1 nearer to others.

fn is_mine(seat, zone) {
    seat == me && zone in ["hand", "equipment"]
}

fn lost_out_of_turn(moves) {
    round() > 0 && turn() != me
        && moves.some(|move| is_mine(move.loser, move.from) && !is_mine(move.gainer, move.to))
}

fn tuntian() {
    judge(me, #{ but: "heart", keep: "twin_fields" });
}

fn nearer_by_fields() {
    -pile(me, "twin_fields").len
}

// 凿险: with three Fields, lose 1 max HP and gain 急袭.

fn has_three_fields() {
    pile(me, "twin_fields").len >= 3
}

fn zaoxian() {
    awaken(-1, "twin_jixi");
}
