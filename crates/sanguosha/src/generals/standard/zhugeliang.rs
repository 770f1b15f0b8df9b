//! 诸葛亮 Zhuge Liang

use crate::generals::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    vec![
        Skill::new("guanxing")
            .purpose(Purpose::Benefit)
            .trigger(Trigger::optional(OnPhase::Start(Phase::Preparation), guanxing)),
        Skill::new("kongcheng").locked().modifier(Modifier::Untargetable(Box::new(kongcheng))),
    ]
}

/// 观星: look at a card for each living character, five at most, and put each on or under the deck.
fn guanxing(cx: &mut Cx, _: Seat) -> Flow {
    let count = cx.read(|q| q.living().len().min(5))?;
    let cards = cx.look_at_deck(count)?;
    let (top, bottom) = cx.ask_arrangement(cards)?;
    cx.arrange_deck(&top, &bottom)
}

/// 空城: with an empty hand you cannot be the target of a Slash or a Duel.
fn kongcheng(q: &Query, card: &Played) -> bool {
    (card.is(EffectId::SLASH) || card.is(EffectId::DUEL)) && !q.has_cards(q.owner, Zones::HAND)
}
