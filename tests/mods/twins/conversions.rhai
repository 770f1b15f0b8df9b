// Which cards serve as others.

// 武圣: a red card serves as a Slash.

fn is_red(face) {
    face.colour == "red"
}

// 龙魂: as many cards of one suit as your HP, at least one, serve as the card of that suit.

fn one_per_hp() {
    max(me.hp, 1)
}

fn is_heart(face) {
    face.suit == "heart"
}

fn is_diamond(face) {
    face.suit == "diamond"
}

fn is_club(face) {
    face.suit == "club"
}

fn is_spade(face) {
    face.suit == "spade"
}
