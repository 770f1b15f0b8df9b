// Skills that move cards.

fn is_man(seat) { seat.gender == "male" }
fn is_hurt() { me.wounded }
fn draw_one() { draw(me, 1); }

// 甘露
fn is_a_near_equal(seat, earlier) {
    if earlier.len == 0 { return true; }
    let one = earlier[0].equipment.len;
    one + seat.equipment.len > 0 && abs(one - seat.equipment.len) <= me.lost_hp
}

fn evens_out(seat, earlier) {
    let more = if earlier.len == 0 { 0 } else { max(0, earlier[0].equipment.len - seat.equipment.len) };
    [#{ whom: "Second", change: "Equipped", amount: more }, #{ whom: "Target", change: "LosesCards", amount: more }]
}

fn ganlu(picked) { swap_equipment(picked.targets[0], picked.targets[1]); }

// 荐言
fn jianyan() {
    let sorts = ["basic", "trick", "equipment", "red", "black"];
    let options = sorts.map(|sort| "twin_jianyan_" + sort);
    let sort = sorts[options.index_of(choose_option(me, options))];
    let turned = reveal_until(if sort in ["red", "black"] { #{ suit: sort } } else { #{ type: sort } });
    if turned.card != () {
        let seat = select(me, #{ targets: 1, allow_self: true, who: "is_man" })?.target;
        if seat != () { give(me, seat, turned.card); }
    }
    put_away(turned.cards.filter(|card| card.zone == "table"));
}

// 直言
fn zhiyan() {
    let seat = offer(#{ targets: 1, allow_self: true })?.target;
    if seat == () { return; }
    let card = draw_shown(seat);
    let is_held = card in seat.hand;
    show(seat, card);
    if card.type != "equipment" { return; }
    if is_held { try_use(seat, #{ name: card.name, cards: card }, seat); }
    recover(seat, 1);
}

// 恂恂
fn xunxun() { order_deck(look_at_deck(4), 2); }

// 秘计
fn miji() {
    let lost = me.lost_hp;
    draw(me, lost);
    share_hand(lost);
}

// 燕语
fn recast_it(picked) { recast(picked.cards); }
fn has_recast_twice() { own_uses_in_this_phase("twin_yanyu").len >= 2 }

fn yanyu() {
    let seat = offer(#{ targets: 1, allow_self: true, who: "is_man" })?.target;
    if seat != () { draw(seat, 2); }
}

// 宴诛 and 兴学
fn yanzhu(picked) {
    let worn = picked.target.equipment;
    if worn.len > 0 && choose_option(picked.target, ["twin_yanzhu_discard", "twin_yanzhu_give"]) == "twin_yanzhu_give" {
        give(picked.target, me, worn);
        forfeit_skill(me, "twin_yanzhu");
    } else {
        must_discard(picked.target, 1, "owned");
    }
}

fn xingxue() {
    let most = if owns_skill(me, "twin_yanzhu") { me.hp } else { me.max_hp };
    for seat in in_action_order(offer(#{ targets: 1, most_targets: most, allow_self: true })?.targets ?? []) {
        draw(seat, 1);
        put_on_deck(select(seat, #{ cards: 1, from: "owned" })?.cards, #{ by: seat });
    }
}

// 应援
fn left_of(card) { card.cards.filter(|it| it.zone == "table") }
fn is_left_over(card) { turn() == me && left_of(card).len > 0 && !noted("twin_yingyuan", card.effect) }

fn yingyuan(card) {
    let seat = offer(#{ targets: 1 })?.target;
    if seat == () { return; }
    note(card.effect);
    give(me, seat, left_of(card));
}

// 纵适
fn prize() {
    let contest = current_pindian();
    let own = contest.seats.index_of(me);
    contest.cards[if contest.winner == me { 1 - own } else { own }]
}

fn has_a_prize() { prize().zone == "table" }
fn take_the_prize() { take(me, prize()); }

// 落英
fn fallen_clubs(moves) {
    let fallen = moves.filter(|it| {
        let whose = if it.reason == "discard" && it.from in ["hand", "equipment"] { it.loser } else { it.judged };
        it.to == "discard" && whose != () && whose != me
    });
    fallen.map(|it| it.card).filter(|card| card.zone == "discard" && card.suit == "club")
}

fn clubs_have_fallen(moves) { fallen_clubs(moves).len > 0 }

fn luoying(moves) {
    let clubs = fallen_clubs(moves);
    take(me, if clubs.len > 1 { choose_cards(me, clubs, #{ most_cards: 99 }) } else { clubs });
}

// 明哲
fn red_cards_spent(moves) {
    if turn() == me || round() == 0 { return 0; }
    let spent = moves.filter(|it| it.loser == me && it.from in ["hand", "equipment"] && it.reason in ["use", "play", "discard"]);
    spent.filter(|it| face_for(me, it.card).colour == "red").len
}

// 谦逊
fn is_on_him_alone(aim) {
    let is_anothers = aim.card.category == "trick" && aim.user != me && targets().len == 1;
    (is_anothers || aim.card.category == "delayed_trick") && holds_a_card(me)
}

fn qianxun() { add_to_pile("twin_modesty", me.hand); }
fn has_put_by() { pile(me, "twin_modesty").len > 0 }
fn take_back() { take(me, pile(me, "twin_modesty")); }
