//! Fits the evaluation by self-play, with TD(λ): each turn's end learns from how the next ones were judged.

use std::sync::Arc;

use taoyuan_game::{Chance, Events, Game, Hosted, STUCK_AFTER, Seat};
use taoyuan_sanguosha::{Content, HouseRules, Mode, Role, Sanguosha, Setup};

use super::Stored;
use super::features::{Features, Index, SIDES, names, side_of};
use super::network::Network;
use super::standings::Tally;
use crate::belief::Belief;
use crate::tactics;

/// Far from the seeds that anything is measured on.
const FIRST_SEED: u64 = 1 << 40;
const GAMES_IN_A_ROUND: u64 = 500;
const LAMBDA: f32 = 0.75;
const FIRST_RATE: f32 = 0.004;
/// How many turns are remembered, and how often each is learnt from on average.
const MEMORY: usize = 500_000;
const LESSONS: usize = 2;
/// One answer in this many is a random one, so that tables which the tactics avoid are seen too.
const WHIM: usize = 40;
/// One skill in this many is taken for a mod's, which thus learns to be an average one.
const DISGUISE: usize = 60;
const PACKS: [&[&str]; 5] = [&["standard"], &["standard"], &["standard", "maneuvering"], &["all"], &["all"]];
const TABLES: [(Mode, usize); 16] = {
    use Mode::{Identity as Id, Landlord, TwoVsTwo};
    [
        (Id, 8),
        (Id, 5),
        (Id, 8),
        (Id, 5),
        (Id, 8),
        (Id, 5),
        (Id, 8),
        (Id, 5),
        (Id, 6),
        (Id, 7),
        (Id, 4),
        (Id, 3),
        (Id, 10),
        (Id, 2),
        (TwoVsTwo, 4),
        (Landlord, 3),
    ]
};

/// Whether the network has been fitted on this mode.
pub(crate) fn covers(mode: Mode) -> bool {
    TABLES.iter().any(|&(each, _)| each == mode)
}

type Lesson = (Features, [f32; SIDES]);

struct Played {
    /// What each turn's end should have been judged as.
    lessons: Vec<Lesson>,
    /// The sum of the squared errors of how they were judged.
    missed: f32,
    /// Each seat's role and general, and whether it won.
    seats: Vec<(Role, String, bool)>,
}

/// Plays this many games and gives the text of `data/evaluation.ron`. After each round, `report` is told how many
/// have been played, and the mean squared error of that round's predictions of the winner.
pub fn fit(games: u64, mut report: impl FnMut(u64, f32)) -> Result<String, Box<dyn std::error::Error>> {
    let names = names(&*Content::load(["all"])?);
    let contents =
        PACKS.iter().map(|packs| Content::load(packs.iter().copied())).collect::<Result<Vec<_>, _>>()?;
    let index = Index::new(&names, &contents[0]);
    let mut chance = Chance::new(FIRST_SEED.into());
    let (mut network, mut memory) = (Network::random(names.len(), &mut chance), Vec::<Lesson>::new());
    let (mut fresh, mut tally) = (0, Tally::default());
    for first in (0..games).step_by(GAMES_IN_A_ROUND as usize) {
        let (judge, left) = (network.clone(), 1.0 - first as f32 / games as f32);
        let play_some = |range: std::ops::Range<u64>| {
            Vec::from_iter(
                range.filter_map(|number| play(&contents, &index, &judge, FIRST_SEED + first + number)),
            )
        };
        // Learning takes about as long as a third of the games.
        let played = std::thread::scope(|scope| {
            let most = scope.spawn(|| play_some(0..GAMES_IN_A_ROUND * 2 / 3));
            for _ in 0..fresh * LESSONS {
                let (features, truth) = &memory[chance.below(memory.len())];
                network.learn(features, *truth, FIRST_RATE * (0.01 + left * left));
            }
            let rest = play_some(GAMES_IN_A_ROUND * 2 / 3..GAMES_IN_A_ROUND);
            most.join().unwrap_or_default().into_iter().chain(rest)
        });
        let mut error = 0.0;
        fresh = 0;
        for Played { lessons, missed, seats } in played {
            let players = seats.len();
            seats.into_iter().for_each(|(role, general, won)| tally.add(players, role, general, won));
            (fresh, error) = (fresh + lessons.len(), error + missed);
            for lesson in lessons {
                match memory.len() {
                    MEMORY.. => memory[chance.below(MEMORY)] = lesson,
                    _ => memory.push(lesson),
                }
            }
        }
        report(first + GAMES_IN_A_ROUND, error / fresh.max(1) as f32);
    }
    let layout = ron::ser::PrettyConfig::new().depth_limit(3).separator("").indentor("").new_line("\n");
    let heading =
        format!("// Written by `cargo run --release -p taoyuan-sanguosha-bots --example fit -- {games}`.\n");
    Ok(format!(
        "{heading}{}\n",
        ron::ser::to_string_pretty(
            &Stored { generals: tally.standings(), network: network.pack(names) },
            layout
        )?
    ))
}

fn play(contents: &[Arc<Content>], index: &Index, judge: &Network, seed: u64) -> Option<Played> {
    let mut chance = Chance::new(taoyuan_game::Seed::from(seed).derive(0));
    let (content, &(mode, players)) = (chance.choose(contents)?, chance.choose(&TABLES)?);
    let mut game =
        Sanguosha::new(content.clone(), &Setup::new(mode, players, HouseRules::default()).ok()?, seed.into())
            .ok()?;
    let (mut belief, mut events, mut turns) =
        (Belief::new(game.sight(Seat::FIRST)), Events::for_bots(), Vec::new());
    for _ in 0..STUCK_AFTER {
        let Some((seat, wait)) = game.unanswered().iter().next().zip(game.wait()) else { break };
        let answer = game.forced_answer(seat).unwrap_or_else(|| match game.sight(seat) {
            // Every general has to be seen.
            sight if sight.round() == 0 || chance.below(WHIM) == 0 => sight.random_answer(&mut chance),
            sight => tactics::answer(sight, Some(&belief), &mut chance),
        });
        events.list.clear();
        game.answer(seat, wait.prompt, &answer, &mut events).ok()?;
        events.list.iter().for_each(|event| belief.observe(event));
        if game.wait().is_some() && events.list.iter().any(Sanguosha::ends_turn) {
            turns.push(Features::of(&game, &belief, index));
        }
    }
    let winner = game.winners().iter().next()?;
    let side = side_of(game.sight(winner).role(winner)?);
    let outcome: [f32; SIDES] = std::array::from_fn(|each| f32::from(each == side));
    let (mut truth, mut missed, mut lessons) = (outcome, 0.0, Vec::new());
    for mut features in turns.into_iter().rev() {
        let judged = judge.judge(&features).chances;
        let skills = features.active.iter_mut().filter(|at| **at >= index.first_skill);
        skills.filter(|_| chance.below(DISGUISE) == 0).for_each(|at| *at = index.other_skill);
        features.active.shrink_to_fit();
        lessons.push((features, truth));
        missed +=
            judged.iter().zip(outcome).map(|(judged, real)| (judged - real) * (judged - real)).sum::<f32>();
        truth = std::array::from_fn(|side| LAMBDA * truth[side] + (1.0 - LAMBDA) * judged[side]);
    }
    let seat = |seat| {
        let sight = game.sight(seat);
        Some((
            sight.role(seat)?,
            content.general(sight.general(seat)?).id.clone(),
            game.winners().contains(seat),
        ))
    };
    Some(Played { lessons, missed, seats: game.seats().iter().map(seat).collect::<Option<_>>()? })
}
