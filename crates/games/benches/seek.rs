//! Times opening the longest of 200 games of eight, and going to every moment of it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use taoyuan_game::{Seat, Viewer};
use taoyuan_games::LaunchError;
use taoyuan_mods::Mods;
use taoyuan_records::{Record, Timeline};
use taoyuan_sanguosha::{Content, Sanguosha, Variant};
use taoyuan_sanguosha_bots::Level;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let (started, done) = (Instant::now(), black_box(work()));
    (started.elapsed(), done)
}

fn main() -> Result<(), LaunchError> {
    let variant = Variant { packs: Content::packs().map(str::to_owned).collect(), ..Variant::default() };
    let (content, mut text) = (Mods::default().content_of(&variant)?, String::new());
    for seed in 0..200 {
        let record =
            taoyuan_games::record_of_bots::<Sanguosha>(&variant, &content, None, Level::Normal, seed)?
                .text(None);
        text = std::cmp::max_by_key(text, record, String::len);
    }
    let (opening, timeline) = timed(|| Record::<Sanguosha>::parse(&text).map(|record| Timeline::of(&record)));
    let timeline = timeline?;
    let seeks = (0..=timeline.events().len())
        .map(|moment| timed(|| timeline.view(moment, Viewer::Seat(Seat::FIRST))).0);
    println!("{} kB, {} events: opened in {opening:?}", text.len() / 1000, timeline.events().len());
    println!("slowest seek: {:?}", seeks.max().unwrap_or_default());
    Ok(())
}
