//! The figures of a run.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hasher;

use serde::{Serialize, Serializer};
use taoyuan_sanguosha::{Content, Side};
use taoyuan_table::Ending;

use super::digest::Digest;
use super::game::Summary;

#[derive(Default, Serialize)]
pub(super) struct Report {
    games: u64,
    finished: u64,
    stuck: u64,
    failed: u64,
    decisions: u64,
    rounds_mean: f64,
    wins: Wins,
    skills: BTreeMap<String, u64>,
    #[serde(serialize_with = "as_hex")]
    digest: Digest,
    #[serde(skip)]
    rounds: u64,
}

/// In a mode of two teams, the first seat's counts as `lord` and the other as `rebel`.
#[derive(Default, Serialize)]
struct Wins {
    lord: u64,
    rebel: u64,
    renegade: u64,
    draw: u64,
}

fn as_hex<S: Serializer>(digest: &Digest, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{:016x}", digest.finish()))
}

impl Report {
    pub(super) fn add(&mut self, game: &Summary, content: &Content) {
        self.games += 1;
        self.decisions += u64::from(game.playout.decisions);
        self.digest.write_u64(game.digest);
        for (skill, &times) in content.skills().zip(&game.skills).filter(|&(_, &times)| times > 0) {
            *self.skills.entry(content.skill(skill).id.clone()).or_default() += u64::from(times);
        }
        match game.playout.ending {
            Ending::Stuck => self.stuck += 1,
            Ending::Failed(_) => self.failed += 1,
            Ending::Finished => {
                self.finished += 1;
                self.rounds += u64::from(game.rounds);
                self.rounds_mean = self.rounds as f64 / self.finished as f64;
                *match game.winner {
                    Some(Side::Lord | Side::Dragon | Side::Landlord) => &mut self.wins.lord,
                    Some(Side::Rebel | Side::Tiger | Side::Peasant) => &mut self.wins.rebel,
                    Some(Side::Renegade) => &mut self.wins.renegade,
                    _ => &mut self.wins.draw,
                } += 1;
            }
        }
    }

    pub(super) fn all_finished(&self) -> bool {
        self.finished == self.games
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wins { lord, rebel, renegade, draw } = self.wins;
        let skills: Vec<String> = self.skills.iter().map(|(id, times)| format!("{id} {times}")).collect();
        writeln!(
            f,
            "games      {}: {} finished, {} stuck, {} failed",
            self.games, self.finished, self.stuck, self.failed
        )?;
        writeln!(f, "decisions  {}", self.decisions)?;
        writeln!(f, "rounds     {:.2} on average", self.rounds_mean)?;
        writeln!(f, "wins       lord {lord}, rebel {rebel}, renegade {renegade}, draw {draw}")?;
        writeln!(f, "skills     {}", skills.join(", "))?;
        writeln!(f, "digest     {:016x}", self.digest.finish())
    }
}
