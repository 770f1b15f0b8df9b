//! Finds the generals' standings afresh: `rank FILE GAMES`. See `docs/bots.md`.

use taoyuan_sanguosha_bots::training::School;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, games] = &args[..] else { return Err("usage: rank FILE GAMES".into()) };
    let mut school = School::new(&std::fs::read(file)?);
    school.rank_generals(games.parse()?)?;
    Ok(std::fs::write(file, school.weights()?)?)
}
