//! The end of a game: its points, and its record for everybody who played.

use taoyuan_game::SeatSet;

use super::game::{Ending, LONGEST_RECORD};
use super::hosted::HostedRoom;
use super::post::Post;
use super::{Change, Debt};
use crate::protocol::hash;
use crate::{Notice, OwedRecord, RoomState, Stats};

const POINTS_FOR_WINNING: i32 = 3;
const POINTS_FOR_QUITTING: i32 = -1;

impl HostedRoom {
    pub(super) fn close_books(&mut self, ending: Ending, winners: SeatSet, post: &mut Post) {
        for (seat, habit) in ending.habits {
            let sitter = self.kept.members.iter().find(|member| member.seat == Some(seat));
            self.habits.extend(sitter.map(|member| (member.player.clone(), habit)));
        }
        self.keepsake = Some(ending.keepsake);
        // A game that was over before a restart has been scored and kept already.
        if self.change_to(RoomState::Settling).is_ok() {
            self.score(winners, post);
            ending.record.into_iter().for_each(|text| self.keep_record(text, post));
        }
    }

    fn keep_record(&mut self, text: String, post: &mut Post) {
        let (room, round, hash) =
            (self.kept.code, self.kept.round, hash(&[&self.kept.seed().unwrap_or_default()]));
        let absent =
            self.kept.members.iter().filter(|member| member.gone || self.line_of(&member.player).is_none());
        let owed_to: Vec<Debt> = absent
            .filter(|_| text.len() <= LONGEST_RECORD)
            .filter_map(|member| Some(Debt { player: member.player.clone(), seat: member.seat? }))
            .collect();
        self.parting_gifts.extend(owed_to.iter().map(|&Debt { ref player, seat }| {
            (
                player.clone(),
                Notice::Owed(Box::new(OwedRecord { room, round, hash, seat, text: text.clone() })),
            )
        }));
        post.changes.push(Change::KeepRecord { room, round, hash, text, owed_to });
    }

    fn score(&mut self, winners: SeatSet, post: &mut Post) {
        for member in &mut self.kept.members {
            let Some(seat) = member.seat else { continue };
            let (won, points) = match (member.gone || member.conceded, winners.contains(seat)) {
                (true, _) => (0, POINTS_FOR_QUITTING),
                (false, true) => (1, POINTS_FOR_WINNING),
                (false, false) => (0, 0),
            };
            let Stats { games, wins, points: before } = member.stats;
            member.stats = Stats {
                games: games.saturating_add(1),
                wins: wins.saturating_add(won),
                points: before.saturating_add(points),
            };
            post.changes.push(Change::AddResult {
                player: member.player.clone(),
                name: member.name.clone(),
                gain: Stats { games: 1, wins: won, points },
            });
        }
    }
}
