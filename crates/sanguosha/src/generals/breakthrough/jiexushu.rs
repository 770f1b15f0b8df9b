//! 界徐庶 Jie Xu Shu

use crate::skill::prelude::*;

type Sort = fn(&Query, Card) -> bool;

const SORTS: [(&str, Sort); 5] = [
    ("jianyan_basic", |q, card| q.type_of(card) == CardType::Basic),
    ("jianyan_trick", |q, card| q.type_of(card) == CardType::Trick),
    ("jianyan_equipment", |q, card| q.is_equipment(card)),
    ("jianyan_red", |q, card| q.face(card).is_red()),
    ("jianyan_black", |q, card| q.face(card).is_black()),
];

pub(super) fn skills() -> Vec<Skill> {
    let has_done_harm =
        |q: &Query, &seat: &Seat| q.damage_dealt(seat) > 0 && q.may_slash(q.owner, seat).is_ok();
    let jianyan = Skill::new("jianyan")
        .purpose(Purpose::user(Helped))
        .action(Selection::nothing(), jianyan)
        .once_per_phase();
    let worth = |id| Purpose::user(Draws).amount(1 + u8::from(id == "jianyan_trick"));
    vec![
        Skill::new("zhuhai").purpose(Purpose::target(Hurt).by(Way::UnlessJink)).trigger(
            Trigger::offered(OnPhase::Start(Phase::Finish), zhuhai).for_anyone().when(has_done_harm),
        ),
        // 潜心: after dealing damage while wounded, lose 1 max HP and gain 荐言.
        Skill::new("qianxin")
            .awakening()
            .trigger(Trigger::forced(OnDamage::Dealt, |cx, _| cx.awaken(-1, &["jianyan"])).when(if_wounded)),
        SORTS.iter().fold(jianyan, |skill, &(id, _)| skill.option(id, worth(id))),
    ]
}

/// 诛害: as another character finishes a turn in which they dealt damage, use a Slash on them at any distance.
fn zhuhai(cx: &mut Cx, seat: Seat) -> Flow {
    cx.request(cx.owner(), Need::using(EffectId::SLASH, Aimed::At(seat))).map(drop)
}

/// 荐言: name a type or a colour, turn up cards until one matches, and give it to a man.
fn jianyan(cx: &mut Cx, _: Draft) -> Flow {
    let named = cx.choose_option(&SORTS.map(|(id, _)| id), None)?;
    let Some(&(_, matches)) = SORTS.iter().find(|&&(id, _)| Some(id) == named) else { return Ok(()) };
    let cards = cx.turn_up_until(matches)?;
    let found = cx.read(|q| cards.last().copied().filter(|&card| matches(q, card)))?;
    let a_man =
        Selection::anyone().among(|q, seat| q.gender(seat) == Gender::Male).purpose(Purpose::target(Draws));
    if let Some(card) = found
        && let Some(seat) = cx.select_target(cx.owner(), a_man, None)?
    {
        cx.give(cx.owner(), seat, &[card])?;
    }
    cx.clear(&cards)
}
