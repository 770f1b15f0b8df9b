// Triggers that repeat a judgement or change one.

// 洛神: judge, and for as long as the card is black, keep it and judge again if you wish.

fn luoshen() {
    if judge(me, #{ suit: "black", keep: "hand" }).passed {
        again();
    }
}

// 鬼才: play a hand card in place of anyone's judgement card.

fn guicai() {
    let card = offer_retrial(#{ cards: 1 });
    if card != () {
        replace_judgement(card);
    }
}
