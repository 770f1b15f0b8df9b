//! Dealing afresh a draft's hidden generals, and the line-ups that one seat has not seen.

use taoyuan_game::{Chance, Seat};

use super::mix;
use crate::flow::Sanguosha;
use crate::state::Drafted;
use crate::terms::GeneralId;

impl Sanguosha {
    pub(super) fn redeal_draft(&mut self, viewer: Seat, chance: &mut Chance) {
        if self.outcome.is_some()
            || self.draft.is_empty() && self.players.iter().all(|player| player.line_up.is_empty())
        {
            return;
        }
        let others = self.everyone().without(viewer).iter();
        let is_secret = |it: &Drafted| !it.open && !it.entered && it.taker != Some(viewer);
        let mut pool = std::mem::take(&mut self.spare_generals);
        pool.extend(self.draft.iter().filter(|it| is_secret(it)).map(|it| it.general));
        // A game from a position has line-ups, but no row that they came from.
        if self.draft.is_empty() {
            pool.extend(others.clone().flat_map(|seat| &self.player(seat).line_up));
        }
        let mut pool = mix(pool, chance);
        for drafted in self.draft.iter_mut().filter(|it| is_secret(it)) {
            drafted.general = pool.pop().unwrap_or(drafted.general);
        }
        for seat in others {
            let waiting = self.draft.iter().filter(|it| it.taker == Some(seat) && !it.entered);
            let mut waiting: Vec<GeneralId> = mix(waiting.map(|it| it.general).collect(), chance);
            for general in &mut self.players[seat.index()].line_up {
                *general = waiting.pop().or_else(|| pool.pop()).unwrap_or(*general);
            }
        }
        pool.sort();
        self.spare_generals = pool;
    }
}
