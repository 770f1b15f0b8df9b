use taoyuan_game::Chance;

use super::*;

/// The rule as it is written: take out a pair and then sets, in every way.
fn plainly_sets(tiles: Tiles, needs_pair: bool, runs: bool) -> bool {
    let Some(low) = tiles.iter().next() else { return !needs_pair };
    let rest_is_sets = |group: &[Option<Tile>], needs_pair| {
        let group: Option<Tiles> = group.iter().copied().collect();
        group.is_some_and(|group| {
            group.minus(&tiles).is_empty() && plainly_sets(tiles.minus(&group), needs_pair, runs)
        })
    };
    needs_pair && rest_is_sets(&[Some(low); 2], false)
        || rest_is_sets(&[Some(low); 3], needs_pair)
        || runs && rest_is_sets(&[0, 1, 2].map(|step| low.shifted(step)), needs_pair)
}

fn plainly_complete(tiles: Tiles) -> bool {
    plainly_sets(tiles, true, true)
        || tiles.len() == 14 && tiles.kinds().all(|it| tiles.count(it).is_multiple_of(2))
}

/// Tries every suit tile for each wild one.
fn with_some_tiles(tiles: Tiles, wilds: u8, from: usize, holds: fn(Tiles) -> bool) -> bool {
    match wilds {
        0 => holds(tiles),
        _ => {
            Tile::suited().skip(from).any(|it| with_some_tiles(tiles.with(it), wilds - 1, it.index(), holds))
        }
    }
}

/// A complete hand with up to two of its tiles changed, so that both verdicts are common.
fn near_hand(chance: &mut Chance, wilds: u8) -> Hand {
    let kinds: Vec<Tile> = Tile::suited().take(9 * (1 + chance.below(3))).collect();
    loop {
        let (sets, pairs) =
            if chance.below(5) == 0 { (0, 7) } else { (4 - chance.below(2) * chance.below(5), 1) };
        let mut tiles = Vec::new();
        for size in std::iter::repeat_n(3, sets).chain(std::iter::repeat_n(2, pairs)) {
            let (low, step) = (*chance.choose(&kinds).unwrap(), i8::from(size == 3 && chance.below(3) > 0));
            tiles.extend((0..size).map(|at| low.shifted(at * step).unwrap_or(low)));
        }
        chance.shuffle(&mut tiles);
        let kept = tiles.len().saturating_sub(wilds.into());
        let hand_wilds = (tiles.len() - kept) as u8;
        tiles.truncate(kept);
        let changes = chance.below(3 + usize::from(wilds) * 2);
        tiles.iter_mut().take(changes).for_each(|tile| *tile = *chance.choose(&kinds).unwrap());
        let natural: Tiles = tiles.into_iter().collect();
        if natural.kinds().all(|tile| natural.count(tile) <= COPIES) {
            return Hand { natural, wilds: hand_wilds };
        }
    }
}

#[test]
fn the_fast_win_check_agrees_with_a_plain_one_with_up_to_four_wild_tiles() {
    let mut chance = Chance::new(1.into());
    for (wilds, hands) in [(0, 20_000), (1, 2_000), (2, 400), (3, 100), (4, 40)] {
        let mut complete = 0;
        for _ in 0..hands {
            let hand = near_hand(&mut chance, wilds);
            let plainly = |holds| with_some_tiles(hand.natural, hand.wilds, 0, holds);
            assert_eq!(is_complete(&hand.natural, hand.wilds), plainly(plainly_complete), "{hand:?}");
            assert_eq!(hand.is_triplets(), plainly(|it| plainly_sets(it, true, false)), "{hand:?}");
            complete += usize::from(hand.is_complete());
        }
        assert!(complete > hands / 20 && complete < hands * 19 / 20, "{complete} of {hands}");
    }
}

#[test]
fn a_hand_lacks_one_tile_just_when_some_tile_completes_it() {
    let mut chance = Chance::new(2.into());
    for _ in 0..3_000 {
        let whole = near_hand(&mut chance, 0).natural;
        let natural = whole.without(whole.iter().nth(chance.below(whole.len())).unwrap());
        let is_ready = with_some_tiles(natural, 1, 0, |it| plainly_sets(it, true, true));
        assert_eq!(Hand { natural, wilds: 0 }.lacks_for_sets(whole.len() / 3) == 1, is_ready, "{natural}");
    }
}

#[test]
fn no_tiles_make_the_check_panic_or_pass_by_their_number() {
    let everything: Tiles = Tile::all().flat_map(|tile| [tile; 4]).collect();
    for tiles in
        [everything, "111222333444555m66p".parse().unwrap(), "11m777z".parse().unwrap(), Tiles::default()]
    {
        assert!(!is_complete(&tiles, 0) && !is_complete(&tiles, u8::MAX), "{tiles}");
    }
}
