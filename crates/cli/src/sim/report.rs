//! The figures of a run.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hasher;

use serde::{Serialize, Serializer};
use taoyuan_sanguosha::{Content, Side};
use taoyuan_table::Ending;

use super::digest::Digest;
use super::game::Summary;
use super::harm::Harm;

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
    generals: BTreeMap<String, Standing>,
    friendly_fire: Harm,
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

#[derive(Default, Serialize)]
struct Standing {
    games: u64,
    wins: u64,
    win_rate: f64,
    /// Wilson's interval, at 95%.
    interval: [f64; 2],
}

impl Standing {
    fn add(&mut self, won: bool) {
        const Z: f64 = 1.96;
        (self.games, self.wins) = (self.games + 1, self.wins + u64::from(won));
        let (games, rate) = (self.games as f64, self.wins as f64 / self.games as f64);
        let reach = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        self.win_rate = rate;
        self.interval = [-reach, reach]
            .map(|side| ((rate + Z * Z / (2.0 * games) + side) / (1.0 + Z * Z / games)).clamp(0.0, 1.0));
    }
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
        self.friendly_fire.add(&game.harm);
        for &(general, won) in &game.generals {
            self.generals.entry(content.general(general).id.clone()).or_default().add(won);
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
        let Harm { aimed, damage, kills } = self.friendly_fire;
        let [aimed, damage, kills] = [aimed, damage, kills].map(|share| share.rate * 100.0);
        writeln!(f, "own side   {aimed:.1}% of aimed harm, {damage:.1}% of damage, {kills:.1}% of kills")?;
        let mut generals: Vec<_> = self.generals.iter().collect();
        generals.sort_by(|one, other| other.1.win_rate.total_cmp(&one.1.win_rate));
        for (id, Standing { games, win_rate, interval: [low, high], .. }) in generals {
            writeln!(
                f,
                "general    {id:<16} {:5.1}% ({:.1} to {:.1}) of {games}",
                win_rate * 100.0,
                low * 100.0,
                high * 100.0
            )?;
        }
        writeln!(f, "skills     {}", skills.join(", "))?;
        writeln!(f, "digest     {:016x}", self.digest.finish())
    }
}
