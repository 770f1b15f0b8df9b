//! What a search is made of, at a table of eight with the standard and maneuvering packs.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use taoyuan_game::{Events, Game, Scrutiny, Seat, Viewer, play_out};
use taoyuan_sanguosha::{Content, Question, Sanguosha, Setup};
use taoyuan_sanguosha_bots::Level;

fn dealer() -> impl Fn(u64) -> Sanguosha {
    let (content, setup) = (Content::load(["standard", "maneuvering"]).unwrap(), Setup::identity(8).unwrap());
    move |seed| Sanguosha::new(content.clone(), &setup, seed.into()).unwrap()
}

/// The first play phase of the third round, and whose it is.
fn mid_game() -> (Sanguosha, Seat) {
    let mut game = dealer()(1);
    let mut bots: Vec<_> = game.seats().iter().map(|seat| Level::Easy.bot(&game, seat, 1.into())).collect();
    loop {
        let (seat, wait) = (game.unanswered().iter().next().unwrap(), game.wait().unwrap());
        if game.sight(seat).round() == 3 && game.prompt(seat).unwrap().question == Question::Play {
            return (game, seat);
        }
        let answer = bots[seat.index()].answer(game.sight(seat));
        game.answer(seat, wait.prompt, &answer, &mut Events::for_bots()).unwrap();
    }
}

fn whole_games(criterion: &mut Criterion) {
    for level in [Level::Random, Level::Easy, Level::Normal] {
        let (deal, mut seeds) = (dealer(), (0..200).cycle());
        criterion.bench_function(&format!("game/{}", level.id()), |bencher| {
            bencher.iter(|| {
                let seed = seeds.next().unwrap();
                let mut game = deal(seed);
                let mut bots: Vec<_> =
                    game.seats().iter().map(|seat| level.bot(&game, seat, seed.into())).collect();
                play_out(&mut game, &mut bots, Scrutiny::None, |_| ())
            })
        });
    }
}

fn parts(criterion: &mut Criterion) {
    let (game, seat) = mid_game();
    criterion.bench_function("clone", |bencher| bencher.iter(|| black_box(&game).clone()));
    criterion
        .bench_function("legal moves", |bencher| bencher.iter(|| black_box(&game).sight(seat).options(&[])));
    criterion.bench_function("view", |bencher| bencher.iter(|| black_box(&game).view(Viewer::Seat(seat))));
    criterion.bench_function("redeal", |bencher| bencher.iter(|| black_box(&game).redeal(seat, 1.into())));
}

criterion_group!(benches, parts, whole_games);
criterion_main!(benches);
