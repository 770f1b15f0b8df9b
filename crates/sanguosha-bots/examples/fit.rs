//! Fits `hard`'s evaluation by self-play, and writes it to `data/evaluation.ron`. It takes the number of games.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::env::args().nth(1).ok_or("how many games?")?.parse()?;
    let weights =
        taoyuan_sanguosha_bots::fit(games, |played, error| eprintln!("{played} games: error {error:.4}"))?;
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/evaluation.ron"), weights)?)
}
