// Standing changes to the rules.

// 马术: your distance to others is 1 less.

fn one_nearer() {
    -1
}

// 谦逊: you cannot be the target of Snatch or Indulgence.

fn is_snatch_or_indulgence(card) {
    card.effect in ["snatch", "indulgence"]
}

// 咆哮: use any number of Slashes. 99 is the most that a script can give.

fn most_for_slash(card) {
    if card.effect == "slash" { 99 } else { 0 }
}

// 红颜: your spades are hearts.

fn spade_as_heart(face) {
    if face.suit == "spade" { #{ suit: "heart" } }
}

// 完杀: in your turn, only you and the dying may use a Peach.

fn is_bystanders_peach(user, card) {
    card.effect == "peach" && turn() == me && user != me && !user.dying
}

// 帷幕: you cannot be the target of a black trick.

fn is_black_trick(card) {
    card.colour == "black" && card.type == "trick"
}
