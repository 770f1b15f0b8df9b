// Locked skills with a mark and options.

// 狂暴: start with two Rage, and gain one for each point of damage that you deal or take.

fn first_rage() {
    add_marks(me, "twin_rage", 2);
}

fn enrage(hit) {
    add_marks(me, "twin_rage", hit.amount);
}

// 无谋: each instant trick that you use costs a Rage or 1 HP.

fn is_instant_trick(card) {
    card.category == "trick"
}

fn wumou() {
    let ways = ["twin_wumou_hp"];
    if marks(me, "twin_rage") > 0 {
        ways.push("twin_wumou_rage");
    }
    if choose_option(me, ways) == "twin_wumou_rage" {
        add_marks(me, "twin_rage", -1);
    } else {
        lose_hp(me, 1);
    }
}
