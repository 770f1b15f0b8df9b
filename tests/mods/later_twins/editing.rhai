// Skills that read or change the event under way.

// 谮毁
fn is_dark_and_on_one(aim) {
    let is_dark = is_slash(aim.card) || aim.card.category == "trick" && aim.card.colour == "black";
    is_dark && is_own_play_phase() && targets().len == 1
}

fn zenhui(aim) {
    let in_reach = #{ targets: 1, given: aim.card, who: |seat, earlier, card| may_add(seat) && may_target(me, seat, card) };
    let seat = offer(in_reach, aim.target)?.target;
    if seat == () { return; }
    let bribe = may_select(seat, #{ cards: 1, from: "owned", costs_cards: true }, aim.target);
    if bribe == () {
        add_target(seat);
    } else {
        give(seat, me, bribe.cards);
        replace_user(seat);
    }
}

// 奋威
fn is_a_trick_on_several(aim) { aim.first && aim.card.type == "trick" && targets().len > 1 }

fn fenwei(aim) {
    spare(offer(#{ targets: 1, most_targets: 99, allow_self: true, who: |seat| seat in targets() }, aim.user)?.targets);
}

// 巧说
fn qiaoshui() {
    let seat = offer(#{ targets: 1, who: "may_contest" })?.target;
    if seat != () { add_effect(me, if pindian(seat) { "twin_qiaoshui_won" } else { "twin_qiaoshui_lost" }, "turn_end"); }
}

fn using_a_trick(card, how) { how == "used" && card.type == "trick" }
fn has_targets(card) { card.category in ["basic", "trick"] && targets().len > 0 }

fn one_more_or_fewer(seat) {
    let clause = purpose_in_use();
    if seat in targets() {
        if clause.change == "Hurt" { clause.change = "Shielded"; } else { clause.way = "Otherwise"; }
    }
    clause
}

fn talk_round() {
    wear_off();
    let who = |seat| seat in targets() && targets().len > 1 || may_add(seat);
    let seat = offer(#{ targets: 1, allow_self: true, who: who, bearing: "one_more_or_fewer" })?.target;
    if seat != () && !remove_target(seat) { add_target(seat); }
}

// 龙吟
fn is_a_slash_in_play(card) { is_slash(card) && turn() == card.user && phase() == "play" }

fn longyin(card) {
    let picked = offer(#{ cards: 1, from: "owned" }, card.user);
    if picked == () { return; }
    discard(me, picked.cards);
    uncount();
    if card.colour == "red" { draw(me, 1); }
}

// 忠勇
fn jinks() { answers().filter(|card| card.zone == "discard") }
fn was_dodged(aim) { is_slash(aim.card) && is_own_play_phase() && jinks().len > 0 }

fn zhongyong(aim) {
    let anyone_else = #{ targets: 1, allow_self: true, given: aim.target, who: |seat, earlier, target| seat != target };
    let seat = offer(anyone_else, aim.target)?.target;
    if seat == () { return; }
    give(me, seat, jinks());
    if seat != me && aim.target != me && may_use(me, "slash", aim.target) { request(me, "slash", #{ on: aim.target }); }
}

// 突袭
fn will_draw() { draw_count() > 0 }

fn tuxi() {
    let picked = offer(#{ targets: 1, most_targets: draw_count(), who: "holds_a_card" });
    if picked == () { return; }
    for seat in in_action_order(picked.targets) { take(me, random_hand_card(seat)); }
    change_amount(-picked.targets.len);
}

// 倾袭
fn is_armed(hit) { hit.direct && is_slash(hit.card) && equipped(me, "weapon") != () }

fn qingxi(hit) {
    let weapon = equipped(me, "weapon");
    if !may_discard(hit.victim, weapon.weapon_range, "hand") {
        change_amount(1);
    } else if weapon == equipped(me, "weapon") {
        discard(hit.victim, weapon);
    }
}

// 无双
fn is_a_duel(aim) { aim.card.effect == "duel" }
fn is_an_attack(aim) { is_slash(aim.card) || is_a_duel(aim) }
fn ask_two() { require_responses(2); }
fn ask_two_back() { require_of_user(2); }

// 缓释
fn has_a_card_for_it(judgement) { judgement.seat.alive && owns_a_card(me) }

fn huanshi(judgement) {
    if !confirm(me, judgement.seat) { return; }
    announce(judgement.seat);
    if judgement.seat != me { show(me, me.hand, judgement.seat); }
    let card = choose_retrial(judgement.seat, cards_of(me, "owned"));
    if card != () { replace_judgement(card); }
}
