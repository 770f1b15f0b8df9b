//! A script's words for the turn's log.

use taoyuan_game::SeatSet;

use super::{Look, Reading};
use crate::mods::Datum;
use crate::skill::Content;
use crate::skill::scripted::arguments::{Argument, Arguments};
use crate::skill::scripted::occasions;
use crate::state::{Deed, Entry, Span};
use crate::terms::{Manner, Why};

pub(super) const QUERIES: &[(&str, Reading)] = &[
    ("this_turn(what)", |it, a| deeds(it, a, Span::Turn)),
    ("this_phase(what)", |it, a| deeds(it, a, Span::Phase)),
];

pub(crate) const SORTS: [&str; 10] =
    ["used", "played", "finished", "invoked", "damaged", "killed", "gained", "discarded", "began", "skipped"];

pub(crate) fn sorts(what: Argument) -> Result<Vec<&'static str>, Why> {
    what.items().map(|item| item.one_of(&SORTS.map(|sort| (sort, sort)))).collect()
}

fn deeds(it: &Look, a: &Arguments, span: Span) -> Result<Datum, Why> {
    let wanted = sorts(a.at(0))?;
    let entries = it.q.game.log.within(span).iter();
    let entries = entries.filter(|entry| sort(&entry.deed).is_some_and(|sort| wanted.contains(&sort)));
    Ok(Datum::list(entries.map(|entry| describe(a.content, entry))))
}

fn sort(deed: &Deed) -> Option<&'static str> {
    Some(match deed {
        Deed::Presented { manner: Manner::Use, .. } => "used",
        Deed::Presented { manner: Manner::Play, .. } => "played",
        Deed::Finished { .. } => "finished",
        Deed::Invoked { .. } => "invoked",
        Deed::Damaged { .. } => "damaged",
        Deed::Killed { .. } => "killed",
        Deed::Gained { .. } => "gained",
        Deed::Discarded { .. } => "discarded",
        Deed::PhaseBegan => "began",
        Deed::Skipped(_) => "skipped",
        Deed::Counted(_) | Deed::Noted { .. } => return None,
    })
}

fn describe(content: &Content, entry: &Entry) -> Datum {
    let aimed_at = |seats: SeatSet| ("targets", Datum::list(seats.iter()));
    let by_skill = |skill| ("skill", occasions::skill(content, skill));
    let fields: Vec<(&str, Datum)> = match entry.deed {
        Deed::Presented { seat, kind, targets, suit, rank, serial, .. } => {
            let fields = [
                ("user", seat.into()),
                aimed_at(targets),
                ("suit", suit.map(|suit| suit.id()).into()),
                ("rank", suit.and(rank).map(|rank| rank.number()).into()),
                ("serial", occasions::serial(serial)),
            ];
            occasions::kind(content, kind).into_iter().chain(fields).collect()
        }
        Deed::Finished { seat, targets } => vec![("user", seat.into()), aimed_at(targets)],
        Deed::Invoked { seat, skill, targets } => {
            vec![("user", seat.into()), by_skill(Some(skill)), aimed_at(targets)]
        }
        Deed::Damaged { source, victim, amount, serial } => vec![
            ("source", source.into()),
            ("victim", victim.into()),
            ("amount", amount.into()),
            ("serial", occasions::serial(serial)),
        ],
        Deed::Killed { killer, victim } => vec![("source", killer.into()), ("victim", victim.into())],
        Deed::Gained { seat, card, skill } => {
            vec![("gainer", seat.into()), ("card", card.into()), by_skill(skill)]
        }
        Deed::Discarded { card, from } => {
            vec![("loser", from.seat().into()), ("card", card.into()), ("from", occasions::zone(from).into())]
        }
        Deed::Skipped(phase) => vec![("phase", phase.id().into())],
        Deed::PhaseBegan | Deed::Counted(_) | Deed::Noted { .. } => Vec::new(),
    };
    let common = [("what", sort(&entry.deed).into()), ("during", entry.phase.map(|phase| phase.id()).into())];
    Datum::record(fields.into_iter().chain(common))
}
