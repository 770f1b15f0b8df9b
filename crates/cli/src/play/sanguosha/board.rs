//! The table as text.

use std::io::{self, Write};

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{DraftView, Life, SeatView, View};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

/// A spectator has no seat.
fn own(view: &View) -> Option<&SeatView> {
    view.seat(view.viewer().seat()?)
}

pub(super) fn print_role(narrator: Narrator, view: &View) -> io::Result<()> {
    let (Some(me), Some(role)) = (view.viewer().seat(), own(view).and_then(|mine| mine.role)) else {
        return Ok(());
    };
    writeln!(
        io::stdout(),
        "{}",
        tr!(
            narrator.text,
            "terminal-role",
            number = me.number(),
            role = narrator.role(role),
            goal = narrator.goal(role)
        )
    )
}

pub(super) fn print_table(narrator: Narrator, view: &View) -> io::Result<()> {
    let (text, mut out) = (narrator.text, io::stdout().lock());
    let mine = own(view);
    writeln!(out, "\n{}", tr!(text, "terminal-table", round = view.round, deck = view.deck_size))?;
    for (seat, each) in SeatSet::ALL.iter().zip(&view.seats) {
        let key = if each.life == Life::Dead { "terminal-dead" } else { "terminal-seat" };
        let role = each.role.map_or("?".to_owned(), |role| narrator.role(role));
        let name = narrator.generals_of(each).unwrap_or_else(|| narrator.seat(view, seat));
        let mut parts = vec![tr!(
            text,
            key,
            number = seat.number(),
            name = name,
            role = role,
            hp = each.hp,
            max = each.max_hp,
            hand = each.hand_size
        )];
        parts.extend(
            mine.and_then(|mine| mine.readings.distance_to(seat))
                .map(|distance| tr!(text, "terminal-distance", distance = distance)),
        );
        parts.extend(each.equipment.iter().flatten().map(|&face| narrator.card(face)));
        parts.extend(each.judgement.iter().map(|&(_, kind)| format!("<{}>", narrator.kind(kind))));
        parts.extend(narrator.conditions(each));
        parts.extend(each.line_up.iter().map(|&general| format!("→ {}", narrator.general(general))));
        parts.extend(
            each.piles
                .iter()
                .filter(|pile| !pile.cards.is_empty())
                .map(|pile| format!("{}: {}", narrator.pile(pile.id), narrator.cards(&pile.cards))),
        );
        if Some(seat) != view.viewer().seat() && !each.hand.is_empty() {
            parts.push(format!("[{}]", narrator.cards(&each.hand)));
        }
        writeln!(
            out,
            "{} {}",
            if Some(seat) == view.viewer().seat() { '*' } else { ' ' },
            parts.join(" | ")
        )?;
    }
    mine.filter(|mine| !mine.hand.is_empty()).map_or(Ok(()), |mine| {
        writeln!(out, "{}", tr!(text, "terminal-hand", cards = narrator.cards(&mine.hand)))
    })
}

/// What each side has taken from the draft.
pub(super) fn drafted(narrator: Narrator, view: &View) -> String {
    let line = |seat: Seat| {
        let taken = view.draft.iter().filter(|it| it.taker == Some(seat));
        let name = |it: &DraftView| {
            it.general.map_or_else(|| tr!(narrator.text, "general-unseen"), |it| narrator.general(it))
        };
        let generals = narrator.list(taken.map(name));
        (!generals.is_empty()).then(|| format!("\n  {}: {generals}", narrator.seat(view, seat)))
    };
    SeatSet::table(view.seats.len()).iter().filter_map(line).collect()
}

/// The table, with every living character's skills and what the cards in hand do.
pub(super) fn print_details(narrator: Narrator, view: &View) -> io::Result<()> {
    let mut out = io::stdout();
    for (seat, each) in SeatSet::ALL.iter().zip(&view.seats).filter(|(_, each)| each.life != Life::Dead) {
        let dormant = each.dormant(narrator.content).map(|(_, skill)| skill);
        for skill in each.skills.iter().copied().chain(dormant).chain(narrator.listed_effects(each)) {
            writeln!(
                out,
                "{} · {}: {}",
                narrator.seat(view, seat),
                narrator.skill(skill),
                narrator.skill_text(skill)
            )?;
        }
    }
    let kinds: std::collections::BTreeSet<_> =
        own(view).iter().flat_map(|mine| &mine.hand).map(|face| face.kind).collect();
    kinds
        .into_iter()
        .try_for_each(|kind| writeln!(out, "{}: {}", narrator.kind(kind), narrator.kind_text(kind)))?;
    print_table(narrator, view)
}
