//! One term of self-play: `train FILE NUMBER GAMES TEACHES_EVERY PACE [untaught|rough]`. See `docs/bots.md`.

use taoyuan_sanguosha_bots::training::{Course, Report, School, Term};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, number, games, every, pace, rest @ ..] = &args[..] else {
        return Err("usage: train FILE NUMBER GAMES TEACHES_EVERY PACE [untaught|rough]".into());
    };
    let (number, games, teaches_every, pace) =
        (number.parse()?, games.parse()?, every.parse()?, pace.parse()?);
    let mut school = School::new(&if std::fs::exists(file)? { std::fs::read(file)? } else { Vec::new() });
    let course = match rest.first().map(String::as_str) {
        None => Course::Whole,
        Some("untaught") => Course::Untaught,
        Some("rough") => Course::Rough,
        Some(other) => return Err(format!("{other}: a course is `untaught` or `rough`").into()),
    };
    let term = Term { number, games, teaches_every, pace, course };
    school.study(term, |Report { games, winners, roles, choices }| {
        let (winners, roles, choices) = (winners.value(), 100.0 * roles.value(), 100.0 * choices.value());
        println!(
            "{games} games: error {winners:.4}, {roles:.1}% on the true role, {choices:.3} points a choice"
        );
    })?;
    Ok(std::fs::write(file, school.weights()?)?)
}
