//! Where each verb that changes the event in question has any effect.

use crate::catalogue::chinese;
use crate::mods::{Places, Word};
use crate::skill::scripted::timings;
use crate::skill::scripted::words::{Meaning, meaning};
use crate::terms::{Phase, Slip, Why};

pub(super) const ACTION: Places = Places(1 << 126);
/// A card's `prepare`.
pub(super) const PREPARING: Places = Places(1 << 125);
/// A card's `run` and `when_offset`.
pub(super) const RESOLVING: Places = Places(1 << 124);
/// Any other routine that is no trigger's.
pub(super) const ELSEWHERE: Places = Places(1 << 123);

const AMOUNTS: &[&str] = &[
    "receiving_damage",
    "dealing_damage",
    "damage_begins",
    "before_hp_drops",
    "before_recovery",
    "before_losing_hp",
    "before_max_hp_changes",
    "draw_count",
];
const DECLARING: &[&str] = &["card_declared", "targets_chosen", "card_used"];
const TARGETING: &[&str] = &["targeting", "becoming_target", "targeted", "became_target"];
const AFFECTING: &[&str] = &["card_validity", "card_offset", "card_taking_effect"];

/// At any of these timings.
pub(super) fn at(names: &[&str]) -> Places {
    let timings = names.iter().filter_map(|name| timings::named(name).ok());
    Places(timings.fold(0, |bits, timing| bits | 1 << timing.0))
}

fn of_phases(moment: &str, wanted: impl Fn(Phase) -> bool) -> Places {
    let phases = Phase::ALL.into_iter().filter(|&phase| wanted(phase));
    phases.fold(Places::default(), |all, phase| all | at(&[&format!("{moment}_{}", phase.id())]))
}

/// The timings to recommend for a verb, and the other places where it does something. `None` if it does anywhere.
fn home(verb: &str) -> Option<(Vec<&'static str>, Places)> {
    let (none, card) = (Places::default(), PREPARING | RESOLVING);
    let using = || [DECLARING, TARGETING, AFFECTING].concat();
    Some(match verb {
        // At `damage_done` it is the spread along a chain that changes.
        "change_amount" => (AMOUNTS.to_vec(), at(&["damage_done", "before_draw", "start_of_draw"])),
        "prevent" => (
            [AMOUNTS, &["before_play", "brink", "trick_arriving"]].concat(),
            at(&["damage_done", "entered_dying", "rescue", "rescue_ends"])
                | of_phases("before", |_| true)
                | of_phases("start_of", |_| true),
        ),
        "strengthen" | "become_source" | "give_nature" | "spare" => (using(), card),
        "uncount" | "lay_out" | "laid_out" => (using(), card | at(&["card_finished"])),
        "add_target" | "replace_user" => ([DECLARING, TARGETING].concat(), none),
        "remove_target" => (DECLARING.to_vec(), none),
        "redirect" | "cancel_target" => (TARGETING.to_vec(), at(&["card_used"])),
        "make_ineffective" => ([TARGETING, &["card_validity"]].concat(), at(DECLARING) | PREPARING),
        "require_responses" | "require_of_user" => (TARGETING.to_vec(), at(&using()) | PREPARING),
        "pierce_armor" => (TARGETING.to_vec(), at(&using()) | card),
        "hit_anyway" => (vec!["card_offset"], none),
        "count_as_rescue" => (vec!["rescue"], none),
        "replace_judgement" | "exchange_judgement" | "offer_retrial" | "choose_retrial" => {
            (vec!["before_result"], at(&["judgement_begins"]))
        }
        _ => return None,
    })
}

/// Where this phase has begun already.
fn too_late_for(phase: Phase) -> Places {
    let has_begun = |other: Phase| other as u8 >= phase as u8;
    let within =
        [(Phase::Draw, at(&["draw_count"])), (Phase::Play, ACTION), (Phase::Finish, at(&["turn_end"]))];
    let ends = of_phases("start_of", has_begun) | of_phases("end_of", has_begun);
    let around = ends | of_phases("before", |other| has_begun(other) && other != phase);
    within.into_iter().filter(|&(other, _)| has_begun(other)).fold(around, |all, (_, place)| all | place)
}

pub(super) fn check(word: &Word, first: Option<&str>, places: Places) -> Result<(), Why> {
    let is_only = |these: Places| places != Places::default() && places | these == these;
    if matches!(meaning(word), Meaning::Query(_)) || places == Places::default() {
        return Ok(());
    }
    if places == Places::RULE {
        return Err(Why::NotHere(word.name.into()));
    }
    let first = first.map(|text| chinese::value_named(text).unwrap_or(text));
    let slip = match (word.name, Phase::ALL.into_iter().find(|phase| Some(phase.id()) == first)) {
        ("skip_phase", Some(phase)) if is_only(too_late_for(phase)) => {
            Slip::TooLate { phase: phase.id().to_owned(), timing: format!("before_{}", phase.id()) }
        }
        ("add_to_count", _) if is_only(PREPARING | RESOLVING) => Slip::CardCounts,
        (verb, _) => match home(verb) {
            Some((timings, others)) if !places.meets(at(&timings) | others) => {
                Slip::Untimely { verb: verb.to_owned(), timings: timings.join(", ") }
            }
            _ => return Ok(()),
        },
    };
    Err(slip.into())
}
