//! What mods call each timing.

use std::sync::LazyLock;

use crate::skill::*;
use crate::state::Timing;
use crate::terms::{Noun, Phase, Why};

static TIMINGS: LazyLock<Vec<(String, Timing)>> = LazyLock::new(|| {
    let phases = Phase::ALL.into_iter().flat_map(|phase| {
        [
            ("before", OnPhase::Before(phase)),
            ("start_of", OnPhase::Start(phase)),
            ("end_of", OnPhase::End(phase)),
        ]
        .map(|(moment, when)| (format!("{moment}_{}", phase.id()), when.timing()))
    });
    let others = [
        ("draw_count", OnPhase::DrawCount.timing()),
        ("before_deal", OnTurn::BeforeDeal.timing()),
        ("game_start", OnTurn::GameStart.timing()),
        ("turn_start", OnTurn::Start.timing()),
        ("turn_end", OnTurn::End.timing()),
        ("after_turn", OnTurn::After.timing()),
        ("card_declared", OnUse::Declared.timing()),
        ("targets_chosen", OnUse::TargetsChosen.timing()),
        ("card_used", OnUse::Used.timing()),
        ("card_finished", OnUse::Finished.timing()),
        ("card_played", OnUse::Played.timing()),
        ("targeting", OnTarget::Targeting.timing()),
        ("becoming_target", OnTarget::BecomingTarget.timing()),
        ("targeted", OnTarget::Targeted.timing()),
        ("became_target", OnTarget::BecameTarget.timing()),
        ("card_validity", OnTarget::Validity.timing()),
        ("card_offset", OnTarget::Offset.timing()),
        ("card_taking_effect", OnTarget::TakingEffect.timing()),
        ("damage_begins", OnDamage::Begins.timing()),
        ("dealing_damage", OnDamage::Dealing.timing()),
        ("receiving_damage", OnDamage::Receiving.timing()),
        ("before_hp_drops", OnDamage::BeforeHpDrops.timing()),
        ("damage_dealt", OnDamage::Dealt.timing()),
        ("damage_received", OnDamage::Received.timing()),
        ("damage_done", OnDamage::Done.timing()),
        ("before_recovery", OnRecovery::Before.timing()),
        ("after_recovery", OnRecovery::After.timing()),
        ("before_losing_hp", OnHp::BeforeLosing.timing()),
        ("hp_lost", OnHp::Lost.timing()),
        ("hp_changed", OnHp::Changed.timing()),
        ("before_max_hp_changes", OnHp::BeforeMaxChanges.timing()),
        ("max_hp_changed", OnHp::MaxChanged.timing()),
        ("brink", OnDeath::Brink.timing()),
        ("entered_dying", OnDeath::EnteredDying.timing()),
        ("rescue", OnDeath::Rescue.timing()),
        ("rescue_ends", OnDeath::RescueEnds.timing()),
        ("after_dying", OnDeath::AfterDying.timing()),
        ("before_role_shown", OnDeath::BeforeRoleShown.timing()),
        ("died", OnDeath::Died.timing()),
        ("after_death", OnDeath::AfterDeath.timing()),
        ("judgement_begins", OnJudgement::Begins.timing()),
        ("before_result", OnJudgement::BeforeResult.timing()),
        ("after_result", OnJudgement::AfterResult.timing()),
        ("before_cards_move", OnMove::Before.timing()),
        ("cards_moved", OnMove::After.timing()),
        ("before_turning_over", OnFlag::BeforeTurningOver.timing()),
        ("turned_over", OnFlag::TurnedOver.timing()),
        ("before_chain_changes", OnFlag::BeforeChainChanges.timing()),
        ("chain_changed", OnFlag::ChainChanged.timing()),
        ("pindian_revealed", OnPindian::Revealed.timing()),
        ("pindian_settled", OnPindian::Settled.timing()),
        ("general_revealed", OnReveal::After.timing()),
        ("trick_arriving", OnArrival::Before.timing()),
    ];
    phases.chain(others.map(|(name, timing)| (name.to_owned(), timing))).collect()
});

/// What people call the commonest timings, in small letters and with nothing between the words.
const GUESSES: &[(&str, &[&str])] = &[
    (
        "damage_received",
        &["damaged", "hurt", "afterdamage", "damagetaken", "takedamage", "受到伤害后", "受伤后"],
    ),
    ("receiving_damage", &["beforedamage", "damageinflicted", "takingdamage", "受到伤害时"]),
    ("damage_dealt", &["damage", "dealdamage", "造成伤害后"]),
    ("dealing_damage", &["damagecaused", "造成伤害时"]),
    ("after_recovery", &["recover", "recovered", "healed", "hprecover", "回复体力后"]),
    ("hp_lost", &["losehp", "失去体力后"]),
    ("entered_dying", &["dying", "进入濒死状态时", "濒死时"]),
    ("died", &["death", "dead", "killed", "死亡时"]),
    ("card_used", &["use", "usecard", "cardusing", "使用牌时"]),
    ("card_played", &["respond", "cardresponded", "打出牌时"]),
    ("targeted", &["targetspecified", "指定目标后"]),
    ("becoming_target", &["targetconfirming", "成为目标时"]),
    ("became_target", &["targetconfirmed", "成为目标后"]),
    ("before_result", &["retrial", "askforretrial", "判定牌生效前"]),
    ("after_result", &["judged", "finishjudge", "判定牌生效后"]),
    ("cards_moved", &["losecard", "gaincard", "失去牌后", "获得牌后"]),
    ("draw_count", &["drawncards", "摸牌时"]),
    ("game_start", &["游戏开始时"]),
    ("turn_start", &["startofturn", "回合开始时"]),
    ("turn_end", &["endofturn", "回合结束时"]),
];

pub fn timing_names() -> impl Iterator<Item = &'static str> {
    TIMINGS.iter().map(|(name, _)| name.as_str())
}

pub(super) fn named(name: &str) -> Result<Timing, Why> {
    let found = TIMINGS.iter().find(|(each, _)| each == name).map(|&(_, timing)| timing);
    found.ok_or_else(|| match guess(name) {
        Some(meant) => Why::Unknown { what: Noun::Timing, name: name.into(), nearest: Some(meant.into()) },
        None => Why::unknown(Noun::Timing, name, timing_names()),
    })
}

/// The timing that a name which is no mere misspelling stands for.
fn guess(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase().replace([' ', '-', '_'], "");
    let name = name.strip_prefix("on").unwrap_or(&name);
    let usual = GUESSES.iter().find(|(_, guesses)| guesses.contains(&name)).map(|&(timing, _)| timing);
    let phase = |(chinese, phase): (&str, Phase)| {
        let moment = match name.strip_prefix(chinese).or_else(|| name.strip_prefix(phase.id()))? {
            "" | "phase" | "start" | "phasestart" | "开始" | "开始时" => "start_of",
            "end" | "phaseend" | "结束" | "结束时" => "end_of",
            "前" | "开始前" => "before",
            _ => return None,
        };
        timing_names().find(|it| *it == format!("{moment}_{}", phase.id()))
    };
    let phases =
        ["准备阶段", "判定阶段", "摸牌阶段", "出牌阶段", "弃牌阶段", "结束阶段"].into_iter().zip(Phase::ALL);
    usual.or_else(|| { phases }.find_map(phase))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_timing_has_one_name() {
        let mut numbers: Vec<usize> = TIMINGS.iter().map(|(_, timing)| timing.number()).collect();
        numbers.sort();
        assert_eq!(numbers, Vec::from_iter(0..=OnArrival::Before.timing().number()));
    }
}
