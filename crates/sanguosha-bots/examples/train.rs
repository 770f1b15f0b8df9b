//! One term of self-play: `train FILE NUMBER GAMES TEACHES_EVERY PACE [untaught]`. See `docs/bots.md`.

use taoyuan_sanguosha_bots::training::{Report, School, Term};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, number, games, every, pace, rest @ ..] = &args[..] else {
        return Err("usage: train FILE NUMBER GAMES TEACHES_EVERY PACE [untaught]".into());
    };
    let (number, games, teaches_every, pace) =
        (number.parse()?, games.parse()?, every.parse()?, pace.parse()?);
    let mut school = School::new(&if std::fs::exists(file)? { std::fs::read(file)? } else { Vec::new() });
    let term = Term { number, games, teaches_every, pace, is_untaught: rest == ["untaught"] };
    school.study(term, |Report { games, winners, roles, choices }| {
        let (winners, roles, choices) = (winners.value(), 100.0 * roles.value(), 100.0 * choices.value());
        println!(
            "{games} games: error {winners:.4}, {roles:.1}% on the true role, {choices:.3} points a choice"
        );
    })?;
    Ok(std::fs::write(file, school.weights()?)?)
}
