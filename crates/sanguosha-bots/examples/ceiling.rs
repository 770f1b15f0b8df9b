//! What some weights gain, and what secrets would add:
//! `ceiling FILE CHALLENGER FIELD PLAYERS DEALS [roles] [hands] [all]`. See `docs/bots.md`.

use taoyuan_sanguosha::Setup;
use taoyuan_sanguosha_bots::training::{Challenger, Gain, Match, School};

/// Neither training nor the published figures use these.
const FIRST_SEED: u64 = 500_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, level, field, players, deals, words @ ..] = &args[..] else {
        return Err("usage: ceiling FILE CHALLENGER FIELD PLAYERS DEALS [roles] [hands] [all]".into());
    };
    let has = |word| words.iter().any(|each| each == word);
    let Gain { points, ci95 } = School::new(&std::fs::read(file)?).gain(&Match {
        challenger: Challenger {
            level: level.parse()?,
            knows_roles: has("roles"),
            knows_hands: has("hands"),
        },
        field: field.parse()?,
        packs: &[if has("all") { "all" } else { "standard" }],
        setup: Setup::identity(players.parse()?)?,
        seeds: FIRST_SEED..FIRST_SEED + deals.parse::<u64>()?,
    })?;
    println!("{points:+.1} ± {ci95:.1} points");
    Ok(())
}
