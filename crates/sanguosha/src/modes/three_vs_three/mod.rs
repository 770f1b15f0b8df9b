//! 3v3 (统率三军): two camps, each a commander between two vanguards. A camp falls with its commander.

mod goes;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::duels;
use crate::catalogue::HEGEMONY;
use crate::flow::{Due, Frame, Muster, Next, Rules, Sanguosha, Start};
use crate::skill::prelude::*;
use crate::terms::{GeneralId, HouseRules, Misfit, Outcome, Role, Targeting};

pub(super) const RULES: &dyn Rules = &ThreeVsThree;

const DRAFT: &str = "camp_draft";
const DIRECTION: &str = "direction";
const ROW: usize = 16;

struct ThreeVsThree;

/// The cool camp's and the warm camp's.
fn commanders() -> [Seat; 2] {
    [1, 4].map(|index| Seat::new(index).unwrap_or(Seat::FIRST))
}

fn commander_of(seat: Seat) -> Seat {
    commanders()[usize::from(seat.index() >= 3)]
}

fn camp_of(seat: Seat) -> SeatSet {
    SeatSet::table(6).iter().filter(|&each| commander_of(each) == commander_of(seat)).collect()
}

fn rival_of(seat: Seat) -> Seat {
    commanders()[usize::from(seat.index() < 3)]
}

impl Rules for ThreeVsThree {
    fn players(&self) -> RangeInclusive<usize> {
        6..=6
    }

    fn roles(&self, _: usize, _: &HouseRules) -> Vec<Role> {
        use Role::*;
        vec![CoolVanguard, CoolCommander, CoolVanguard, WarmVanguard, WarmCommander, WarmVanguard]
    }

    fn commander_of(&self, seat: Seat) -> Option<Seat> {
        Some(commander_of(seat))
    }

    fn has_card(&self, content: &Content, card: Face) -> bool {
        content.built_in_pack_of(card.id) != Some(HEGEMONY)
            && content.kind(card.kind).effect != EffectId::LIGHTNING
    }

    fn has_general(&self, content: &Content, general: GeneralId) -> bool {
        duels::is_in_pool(content, general, &["standard", "wind"], &["yuji"])
    }

    fn generals_needed(&self, _: usize) -> usize {
        ROW
    }

    fn skills(&self) -> Vec<Skill> {
        let goes_round = |q: &Query, card: &Played| {
            let targeting = q.game.content.effect(card.effect).targeting;
            matches!(targeting, Targeting::Others | Targeting::Everyone)
                && q.targets().without(q.owner).len() > 1
        };
        let draft = ["pick_first", "pick_second", "act_first", "act_second"];
        let own = [
            draft
                .into_iter()
                .fold(Skill::new(DRAFT).unlisted(), |skill, id| skill.option(id, Purpose::UNKNOWN)),
            Skill::new(DIRECTION)
                .unlisted()
                .option("direction_usual", Purpose::UNKNOWN)
                .option("direction_reverse", Purpose::UNKNOWN)
                .trigger(Trigger::quiet(OnUse::Declared, direction).when(goes_round)),
        ];
        own.into_iter().chain(goes::skills()).collect()
    }

    fn start(&self, _: Seat, _: usize, _: &HouseRules) -> Start {
        Start { effects: &[(DIRECTION, Until::GameEnd)], ..Start::default() }
    }

    fn has_draft(&self) -> bool {
        true
    }

    fn check_choice(&self, game: &Sanguosha) -> Result<(), Misfit> {
        duels::check_row(game, ROW)
    }

    fn muster(&self, game: &mut Sanguosha, muster: Muster) -> Option<Frame> {
        game.lay_draft(&muster, ROW, 0);
        game.set_up_by(DRAFT, set_up)
    }

    fn after_turn(&self, game: &mut Sanguosha, seat: Seat) {
        goes::note_turn(game, seat);
    }

    fn next_turn(&self, game: &mut Sanguosha, last: Option<Seat>) -> Due {
        goes::next(game, last)
    }

    /// Even for a team-mate.
    fn reward(&self, game: &mut Sanguosha, killer: Seat, _: Seat) -> Next {
        game.draw(killer, 3, MoveReason::Draw, None)
    }

    fn victory(&self, game: &Sanguosha) -> Option<Outcome> {
        let victor = rival_of(commanders().into_iter().find(|&seat| !game.lives(seat))?);
        Some(Outcome { side: Some(game.player(victor).role?.side()), winners: camp_of(victor) })
    }
}

/// The warm commander says who picks first, and the cool one who acts first.
fn set_up(cx: &mut Cx) -> Flow {
    let [cool, warm] = commanders();
    let first = first_by(cx, warm, ["pick_first", "pick_second"])?;
    cx.hold_draft([first, rival_of(first)])?;
    cx.ask_line_ups([cool, warm], |game, commander, generals| {
        for (seat, general) in camp_of(commander).iter().zip(generals) {
            game.seat_general(seat, general, (seat == commander).into());
        }
    })?;
    let first = first_by(cx, cool, ["act_first", "act_second"])?;
    cx.add_effect(first, goes::OPENS, Until::GameEnd)
}

/// The commander who goes first, as this one chooses.
fn first_by(cx: &mut Cx, chooser: Seat, options: [&str; 2]) -> Flow<Seat> {
    let is_first = cx.choose_option_for(chooser, &options, None)? == Some(options[0]);
    Ok(if is_first { chooser } else { rival_of(chooser) })
}

/// The user of a card that goes round the table says which way.
fn direction(cx: &mut Cx, _: Played) -> Flow {
    match cx.choose_option(&["direction_usual", "direction_reverse"], None)? {
        Some("direction_reverse") => cx.reverse_targets(),
        _ => Ok(()),
    }
}
