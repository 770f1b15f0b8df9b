// Lord skills, which others carry out.

// 护驾: the other Wei characters may play a Jink for you.

fn escorts() {
    others().filter(|seat| seat.kingdom == "wei")
}

fn has_escorts() {
    escorts().len > 0
}

fn hujia() {
    call_for("jink", escorts())
}

// 黄天: another Qun character gives the lord a Jink or a Lightning, in sight of everyone. `me` is the giver.

fn is_tribute(card) {
    card.effect in ["jink", "lightning"]
}

fn takes_tribute(seat) {
    has_skill(seat, "twin_huangtian")
}

fn huangtian(picked) {
    show(me, picked.cards);
    give(me, picked.target, picked.cards);
}
