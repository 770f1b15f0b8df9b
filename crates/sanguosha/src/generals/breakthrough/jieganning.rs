//! 界甘宁 Jie Gan Ning

use crate::skill::prelude::*;

pub(super) fn skills() -> Vec<Skill> {
    let on_several =
        |q: &Query, aim: &Aim| aim.first && aim.card.card_type() == CardType::Trick && q.targets().len() > 1;
    vec![
        Skill::new("fenwei")
            .limited()
            .purpose(Purpose::target(Shielded))
            .trigger(Trigger::offered(OnTarget::Targeted, fenwei).for_anyone().when(on_several)),
    ]
}

/// 奋威: once a game, a trick with several targets is ineffective on those of your choice.
fn fenwei(cx: &mut Cx, aim: Aim) -> Flow {
    let spared = Selection::nothing()
        .characters(Selection::ANY_NUMBER)
        .among(|q, seat| q.targets().contains(seat))
        .purpose(Purpose::target(Shielded).priced(3))
        .bearing(|q, _, _| q.purpose_in_use().undone());
    cx.offer(spared, aim.user)?.map_or(Ok(()), |picked| cx.spare(&picked.targets))
}
