// Equipment.

fn is_by_slash(hit) {
    hit.card != () && hit.card.effect == "slash"
}

fn draw_one() {
    draw(me, 1);
}

fn is_thunder(hit) {
    hit.nature == "thunder"
}

fn insulate() {
    prevent();
}

fn coat_lost() {
    draw(me, 2);
}

// Basic cards and instant tricks.

fn ration(aim) {
    draw(aim.target, 1);
}

// The aim carries the source, the card and its nature.
fn hurt(aim) {
    damage(aim.target, 1, aim);
}

fn javelin_missed(aim) {
    draw(aim.user, 1);
}

fn is_equipped(seat) {
    seat.equipment.len > 0
}

fn open_market() {
    lay_out(living().len + 1);
}

fn market(aim) {
    take(aim.target, choose_cards(aim.target, laid_out()));
}

// Delayed tricks.

fn fever(aim) {
    if judge(aim.target, #{ suit: "black", dreaded: true }).passed {
        lose_hp(aim.target, 1);
    }
}

fn hot_coal(aim) {
    if judge(aim.target, #{ suit: "heart", dreaded: true }).passed {
        damage(aim.target, 1, aim);
    } else {
        pass_on(aim);
    }
}

fn pass_on(aim) {
    place_on(aim.target.next, aim.card.cards[0]);
}
