//! What the conformance test needs.

use taoyuan_game::{Chance, Game, Seat, Testable};

use super::Mahjong;
use crate::view::DEALT;
use crate::{Answer, Prompt, Suit, Tile, Tiles, bots};

impl Testable for Mahjong {
    fn check(&self) -> Result<(), String> {
        let table = &self.table;
        let wall: Tiles = self.round.wall.iter().copied().collect();
        let all = table.seats().fold(table.open_tiles().plus(&wall), |all, (_, seat)| all.plus(&seat.hand));
        if all != table.rules.set() || usize::from(table.wall) != wall.len() {
            return Err(format!("the tiles are {all}, with {} of them counted in the wall", table.wall));
        }
        if table.scores().iter().sum::<i32>() != 0 {
            return Err(format!("the scores {:?} do not sum to zero", table.scores()));
        }
        for (seat, each) in table.seats() {
            let is_playing = seat == table.turn
                && matches!(self.asking, Some((Prompt::Swap | Prompt::Void | Prompt::Turn, _)));
            let due = usize::from(DEALT) + usize::from(is_playing);
            if each.hand.len() != each.hand_size.into() || each.hand.len() + 3 * each.melds.len() != due {
                return Err(format!("{seat} holds {} beside {} melds", each.hand, each.melds.len()));
            }
            if each.score != self.standing.scores[seat.index()] + table.gain(seat) {
                return Err(format!("{seat}'s score is not what its payments come to"));
            }
        }
        Ok(())
    }

    fn random_answer(&self, seat: Seat, chance: &mut Chance) -> Answer {
        bots::random_answer(self.sight(seat), chance)
    }

    fn clouds(event: &crate::Event) -> bool {
        matches!(event, crate::Event::RoundBegan { .. })
    }

    fn illegal_answers(&self, seat: Seat, chance: &mut Chance) -> Vec<Answer> {
        let hand = self.table.seat(seat).hand;
        let lacking: Vec<Tile> = Tile::all().filter(|&tile| hand.count(tile) == 0).collect();
        let (Some(&lacked), Some(held)) = (chance.choose(&lacking), hand.iter().next()) else {
            return Vec::new();
        };
        let mut answers = vec![
            Answer::Discard(lacked),
            Answer::Kong(lacked),
            Answer::Swap([lacked; 3].into_iter().collect()),
        ];
        answers.extend(match self.prompt(seat) {
            Some(Prompt::Turn) => vec![Answer::Pung, Answer::Pass, Answer::Void(Suit::Dots)],
            Some(Prompt::Claim(it)) if hand.count(it.tile) < 2 => vec![Answer::Discard(held), Answer::Pung],
            Some(Prompt::Claim(_)) => vec![Answer::Discard(held)],
            _ => vec![Answer::Discard(held), Answer::Pung, Answer::Win],
        });
        answers
    }
}
