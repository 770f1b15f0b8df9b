// Skills with modifiers and lasting effects.

fn holds_a_card(seat) { seat.hand.len > 0 }
fn owns_a_card(seat) { cards_of(seat, "owned").len > 0 }
fn any_card() { true }
fn is_slash(card) { card.effect == "slash" }
fn is_red_slash(card) { is_slash(card) && card.colour == "red" }
fn is_own_play_phase() { turn() == me && phase() == "play" }
fn one_more() { change_amount(1); }
fn far() { 99 }

fn in_action_order(seats) {
    let ordered = [];
    for seat in living() {
        if seat in seats { ordered.push(seat); }
    }
    ordered
}

// 陷阵
fn may_contest(seat) { holds_a_card(me) && holds_a_card(seat) }

fn breach(seat) {
    let more = max(0, me.hand.filter(|card| is_slash(card)).len - if in_range(me, seat) { 1 } else { 0 });
    let blows = #{ whom: "Target", change: "Hurt", amount: more, way: "ByPindian" };
    #{ does: [blows, #{ whom: "Target", change: "LosesCards" }], price: 2 }
}

fn xianzhen(picked) {
    if pindian(picked.target) {
        add_effect(me, "twin_xianzhen_won", "turn_end", picked.target);
        add_effect(picked.target, "twin_xianzhen_effect", "turn_end");
    } else {
        add_effect(me, "twin_xianzhen_lost", "turn_end");
    }
}

fn next_to_the_beaten(seat) { if seat in recall(me, "twin_xianzhen_won") { -99 } }
fn slashes_the_beaten(target, card) { is_slash(card) && target in recall(me, "twin_xianzhen_won") }
fn using_a_slash(card, how) { how == "used" && is_slash(card) }

// 奇才
fn tricks_go_far(card) { if card.type == "trick" { 99 } }
fn is_own_armor(card) { card == equipped(me, "armor") }

// 苦肉 and 诈降
fn kurou(picked) {
    discard(me, picked.cards);
    lose_hp(me, 1);
}

fn each_hp_lost() { hp_being_lost() }

fn zhaxiang() {
    draw(me, 3);
    if is_own_play_phase() { add_effect(me, "twin_zhaxiang_effect", "phase_end", 1); }
}

fn more_slashes(card) { if is_slash(card) { marks(me, "twin_zhaxiang_effect") } }
fn red_slashes_go_far(card) { if is_red_slash(card) { 99 } }
fn aims_a_red_slash(aim) { is_red_slash(aim.card) }
fn allow_no_jink() { require_responses(0); }

// 弓骑
fn gongqi(picked) {
    discard(me, picked.cards);
    add_effect(me, "twin_gongqi_effect", "turn_end");
    if picked.card.type != "equipment" { return; }
    let holder = may_select(me, #{ targets: 1, who: |seat| cards_of(seat, "owned").some(|card| can_discard(me, card)) });
    if holder != () { discard(me, pick_to_discard(holder.target, "owned")); }
}

// 司敌
fn is_a_watched_jink(card) { card.effect == "jink" && (card.user == me || turn() == me) }
fn watch() { add_to_pile("twin_watch", top_cards(1)); }
fn is_watched(seat) { seat != me && pile(me, "twin_watch").len > 0 }

fn hinder(seat) {
    spend_pile(me, "twin_watch", 1);
    add_effect(seat, "twin_sidi_effect", "phase_end", 1);
}

fn fewer_slashes(card) { if is_slash(card) { -marks(me, "twin_sidi_effect") } }

// 同疾
fn draws_the_blow(user, target, card) { is_slash(card) && target != me && me.hand.len > me.hp && in_range(user, me) }

// 诏缚
fn is_near_the_lord(from, to) { from != me && from.kingdom == "wu" && distance(me, to) == 1 }

// 洛神
fn luoshen() {
    add_effect(me, "twin_jieluoshen_effect", "turn_end");
    if judge(me, #{ suit: "black", keep: "hand" }).passed { again(); }
}

fn came_by_luoshen(card) {
    let by;
    for gain in this_turn("gained") {
        if gain.gainer == me && gain.card == card { by = gain.skill; }
    }
    by == "twin_jieluoshen"
}

// 英姿
fn own_max_hp() { me.max_hp }

// 奔袭
fn ground_covered() { if turn() == me { -min(99, this_turn("finished").filter(|it| it.user == me).len) } }
fn has_closed_in() { turn() == me && others().all(|seat| distance(me, seat) == 1) }
fn is_overrun(seat) { seat != me && has_closed_in() }
fn one_more_to_slash(card) { if is_slash(card) && has_closed_in() { 1 } }

// 豹变
fn at_three() { me.hp <= 3 }
fn at_two() { me.hp <= 2 }
fn at_one() { me.hp <= 1 }

// 宗室
fn kingdoms() { kingdom_count() }

// 义绝
fn yijue(picked) {
    discard(me, picked.cards);
    let card = pick_to_show(picked.target);
    if card == () { return; }
    show(picked.target, card);
    if card.colour == "black" {
        add_effect(picked.target, "twin_yijue_effect", "turn_end");
        add_effect(me, "twin_yijue_bonus", "turn_end", picked.target);
    } else {
        take(me, card, #{ openly: true });
        if picked.target.alive && picked.target.wounded && confirm(me, picked.target) { recover(picked.target, 1); }
    }
}

fn presenting_from_the_hand(card, how) {
    how != "discarded" && card.cards.some(|it| it.zone == "hand" && it.holder == me)
}

fn is_a_heart_on_the_spurned(hit) {
    hit.direct && is_slash(hit.card) && hit.card.suit == "heart" && hit.victim in recall(me, "twin_yijue_bonus")
}

// 勤学
fn is_well_read() { me.hand.len - me.hp >= if seat_count() >= 7 { 2 } else { 3 } }
fn qinxue() { awaken(-1, "gongxin"); }
