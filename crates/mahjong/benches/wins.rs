//! The win check, on 65,536 different hands of fourteen tiles, half of them complete.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use taoyuan_game::Chance;
use taoyuan_mahjong::{Tile, Tiles, is_complete};

const HANDS: usize = 1 << 16;

/// Four sets and a pair, with the places of its wild tiles left empty.
fn complete_hand(wilds: u8, chance: &mut Chance) -> Vec<Tile> {
    let kinds: Vec<Tile> = Tile::suited().collect();
    let mut tiles = vec![kinds[chance.below(27)]; 2];
    for _ in 0..4 {
        match chance.below(4) {
            0 => tiles.extend([kinds[chance.below(27)]; 3]),
            _ => tiles.extend(&kinds[9 * chance.below(3) + chance.below(7)..][..3]),
        }
    }
    chance.shuffle(&mut tiles);
    tiles.split_off(wilds.into())
}

fn hands(wilds: u8) -> Vec<Tiles> {
    let (mut chance, mut hands) = (Chance::new(1.into()), Vec::new());
    let mut wall: Vec<Tile> = Tile::suited().flat_map(|tile| [tile; 4]).collect();
    while hands.len() < HANDS {
        chance.shuffle(&mut wall);
        let tiles: Tiles = match hands.len() % 2 {
            0 => complete_hand(wilds, &mut chance).into_iter().collect(),
            _ => wall[usize::from(wilds)..14].iter().copied().collect(),
        };
        hands.extend(tiles.kinds().all(|tile| tiles.count(tile) <= 4).then_some(tiles));
    }
    chance.shuffle(&mut hands);
    hands
}

fn checks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("win check");
    group.throughput(Throughput::Elements(HANDS as u64));
    for wilds in [0, 4] {
        let hands = hands(wilds);
        group.bench_function(format!("{wilds} wild"), |bencher| {
            bencher.iter(|| hands.iter().filter(|hand| is_complete(black_box(hand), wilds)).count())
        });
    }
}

criterion_group!(benches, checks);
criterion_main!(benches);
