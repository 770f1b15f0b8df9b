//! 1v1: each player drafts five generals and fields three of them, one after another.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use taoyuan_game::Seat;

use super::duels;
use crate::flow::{Frame, Muster, Rules, Sanguosha, Start};
use crate::skill::{Content, Skill};
use crate::state::Until;
use crate::terms::{GeneralId, HouseRules, Misfit, Outcome, Role};

pub(super) const RULES: &dyn Rules = &OneVsOne;

const DRAFT: &str = "duel_draft";
const OPEN: usize = 6;
const HIDDEN: usize = 4;

struct OneVsOne;

impl Rules for OneVsOne {
    fn players(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn roles(&self, _: usize, _: &HouseRules) -> Vec<Role> {
        vec![Role::First, Role::Second]
    }

    fn has_general(&self, content: &Content, general: GeneralId) -> bool {
        duels::is_in_pool(
            content,
            general,
            &["standard", "wind", "fire", "forest", "mountain"],
            &["sunquan", "huatuo", "zuoci"],
        )
    }

    fn generals_needed(&self, _: usize) -> usize {
        OPEN + HIDDEN
    }

    fn skills(&self) -> Vec<Skill> {
        vec![Skill::new(DRAFT).unlisted()]
    }

    fn start(&self, seat: Seat, _: usize, _: &HouseRules) -> Start {
        Start {
            effects: if seat == Seat::FIRST { &[("first_move", Until::TurnEnd)] } else { &[] },
            ..Start::default()
        }
    }

    fn most_reserves(&self) -> usize {
        2
    }

    fn has_draft(&self) -> bool {
        true
    }

    fn check_choice(&self, game: &Sanguosha) -> Result<(), Misfit> {
        duels::check_row(game, OPEN + HIDDEN)
    }

    /// The seat that plays second picks first.
    fn muster(&self, game: &mut Sanguosha, muster: Muster) -> Option<Frame> {
        game.lay_draft(&muster, OPEN, HIDDEN);
        let seats = [Seat::new(1)?, Seat::FIRST];
        game.set_up_by(DRAFT, move |cx| {
            cx.hold_draft(seats)?;
            cx.ask_line_ups(seats, Sanguosha::line_up)
        })
    }

    /// A seat is beaten once it is dead with no general to come.
    fn victory(&self, game: &Sanguosha) -> Option<Outcome> {
        let goes_on = |seat| !game.player(seat).line_up.is_empty() && !game.conceded.contains(seat);
        let loser = game.everyone().iter().find(|&seat| !game.lives(seat) && !goes_on(seat))?;
        let winners = game.everyone().without(loser);
        Some(Outcome { side: Some(game.player(winners.iter().next()?).role?.side()), winners })
    }
}
