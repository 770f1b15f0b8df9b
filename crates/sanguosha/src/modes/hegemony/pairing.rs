//! Offering generals, from which every seat picks two of one kingdom.

use crate::flow::{Ask, Muster, Next, Rule, Sanguosha};
use crate::skill::prelude::*;
use crate::terms::{GeneralId, Misfit, Offer, Question};

pub(super) const RULE: &str = "pairing";

/// Among so many, two are of one kingdom.
pub(super) const FEWEST_OFFERED: usize = 5;

pub(super) fn check(game: &Sanguosha) -> Result<(), Misfit> {
    let has_pair = |offer: &[GeneralId]| {
        offer.iter().any(|&main| offer.iter().any(|&it| game.content.can_pair([main, it])))
    };
    let named: usize = game.players.iter().map(|player| player.offer.len()).sum();
    let unnamed = game.players.iter().filter(|player| player.offer.is_empty()).count();
    match game
        .everyone()
        .iter()
        .find(|&seat| !game.player(seat).offer.is_empty() && !has_pair(&game.player(seat).offer))
    {
        _ if !game.draft.is_empty() => Err(Misfit::NoDraft),
        Some(seat) => Err(Misfit::NoPairOffered { seat: seat.to_string() }),
        None if game.spare_generals.len() < unnamed * FEWEST_OFFERED => {
            Err(Misfit::TooManyOffered { named: named.to_string() })
        }
        None => Ok(()),
    }
}

/// One seat can have a free choice, and takes it first. More could tell from their lists what the others had taken,
/// so they share out the whole pool instead.
pub(super) fn choose(cx: &mut Cx, muster: &Muster) -> Flow {
    let free: SeatSet =
        muster.offers.iter().filter(|(_, offer)| *offer == Offer::Free).map(|&(seat, _)| seat).collect();
    let is_shared = muster.house.free_choice || free.len() > 1;
    cx.now(|game| keep_promises(game, muster))?;
    if let Some(seat) = free.iter().next().filter(|_| !is_shared) {
        cx.now(|game| game.player_mut(seat).offer = game.spare_generals.clone())?;
        ask(cx, free)?;
    }
    let waiting = cx.read(|q| q.those(|seat| q.game.player(seat).pair.is_none()))?;
    cx.now(|game| {
        let usual = if game.players.len() < 9 { 7 } else { FEWEST_OFFERED };
        let wished = if is_shared { usize::MAX } else { muster.house.offered.unwrap_or(usual) };
        deal(game, waiting, wished.max(FEWEST_OFFERED), muster);
    })?;
    ask(cx, waiting)
}

/// A general who has been promised to a seat is in its offer, even if banned, with one to pair with if there is any.
fn keep_promises(game: &mut Sanguosha, muster: &Muster) {
    for (seat, general) in muster.promises() {
        game.player_mut(seat).offer = vec![general];
    }
    for (seat, general) in muster.promises() {
        let mut partners = game.available_generals();
        partners.retain(|&it| game.content.can_pair([general, it]));
        let partner = game.chance.choose(&partners).copied();
        game.player_mut(seat).offer.extend(partner);
        game.spare_generals = game.available_generals();
    }
}

/// A seat that a position has given an offer keeps it.
fn deal(game: &mut Sanguosha, seats: SeatSet, wished: usize, muster: &Muster) {
    let is_promised = |seat| muster.promises().any(|(each, _)| each == seat);
    let seats: SeatSet =
        seats.iter().filter(|&seat| game.player(seat).offer.is_empty() || is_promised(seat)).collect();
    game.chance.shuffle(&mut game.spare_generals);
    // Anybody may turn out to have any of these, so only one version of a person can be among them.
    let paired = game.players.iter().flat_map(|player| &player.pair).flat_map(|pair| pair.slots);
    let mut persons = game.content.persons(paired.map(|it| it.general));
    game.spare_generals.retain(|&general| persons.admit(general));

    let promised: usize = seats.iter().map(|seat| game.player(seat).offer.len()).sum();
    let count = wished.min((game.spare_generals.len() + promised) / seats.len().max(1));
    for seat in seats.iter() {
        let rest =
            game.spare_generals.len().saturating_sub(count.saturating_sub(game.player(seat).offer.len()));
        let (content, offer) = (&game.content, &mut game.players[seat.index()].offer);
        offer.extend(game.spare_generals.drain(rest..));
        offer.sort_by_key(|&general| (content.general(general).kingdom, general));
    }
    game.spare_generals.sort();
}

fn ask(cx: &mut Cx, seats: SeatSet) -> Flow {
    cx.call::<()>(|_| Next::ask(seats, Ask::new(Question::Pair, Rule::Pair)))?;
    cx.now(|game| {
        for (seat, picked) in std::mem::take(&mut game.replies) {
            if let [Some(main), Some(deputy), _] = picked.generals {
                game.seat_pair(seat, [main, deputy]);
            }
        }
    })
}
