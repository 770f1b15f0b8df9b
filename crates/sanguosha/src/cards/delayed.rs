//! Delayed tricks (延时锦囊). Their effects run in the holder's judgement phase.

use crate::flow::Aim;
use crate::skill::{Cx, Effect, Flow, routine};
use crate::terms::{Change, Phase, Purpose, Reach, Suit, Targeting, Test, Way, Whom, Zone};

/// A trick whose holder judges it, after which `outcome` is told whether it takes effect.
fn judged(
    name: &'static str,
    purpose: Purpose,
    targeting: Targeting,
    test: Test,
    outcome: fn(&mut Cx, Aim, bool) -> Flow,
) -> Effect {
    let test = test.dreaded();
    Effect { test: Some(test), ..Effect::trick(name, purpose, targeting) }.does(move |cx, aim| {
        let takes_effect = cx.judge(aim.target, test)?;
        outcome(cx, aim, takes_effect)
    })
}

/// 乐不思蜀
pub(super) fn indulgence() -> Effect {
    judged(
        "indulgence",
        Purpose::target(Change::Hindered),
        Targeting::Other,
        Test::anything_but(Suit::Heart),
        |cx, _, takes_effect| {
            if takes_effect { cx.skip_phase(Phase::Play) } else { Ok(()) }
        },
    )
}

/// 兵粮寸断
pub(super) fn supply_shortage() -> Effect {
    let effect = judged(
        "supply_shortage",
        Purpose::target(Change::Hindered),
        Targeting::Other,
        Test::anything_but(Suit::Club),
        |cx, _, takes_effect| if takes_effect { cx.skip_phase(Phase::Draw) } else { Ok(()) },
    );
    Effect { reach: Reach::Distance(1), ..effect }
}

/// 闪电
pub(super) fn lightning() -> Effect {
    let effect = judged(
        "lightning",
        Purpose::of(Whom::Anyone, Change::Hurt).by(Way::ByJudgement),
        Targeting::User,
        Test::suit(Suit::Spade).ranks(2, 9),
        |cx, aim, strikes| {
            if strikes { cx.damage_by_card(&aim, None, aim.target, 3) } else { pass_on(cx, aim) }
        },
    );
    Effect { when_offset: Some(routine(pass_on)), ..effect }
}

/// To the next character who may hold it, who in the end is its holder again.
fn pass_on(cx: &mut Cx, aim: Aim) -> Flow {
    for next in cx.read(|q| q.those(|seat| q.may_receive(seat, &aim.card).is_ok()))?.after(aim.target) {
        if cx.admits(next, &aim.card)? {
            return cx.place(&aim.card, Zone::Judgement(next));
        }
    }
    Ok(())
}
