//! Bringing a stored game back, under rules that may have been corrected since.

use std::time::Duration;

use crate::AnyRoom;
use crate::hall::{Dealer, StoredGame, Terms};

/// The game after its stored answers. Where those no longer give it, the game from the start of its last turn,
/// and its new terms.
pub(super) fn resume(
    dealer: &dyn Dealer,
    terms: &Terms,
    stored: &StoredGame,
    now: Duration,
) -> Option<(Box<dyn AnyRoom>, Option<Terms>)> {
    let mut game = dealer.deal(terms, now);
    if game.as_deref_mut().is_some_and(|game| replays(game, stored, now)) {
        return Some((game?, None));
    }
    // With no bookmark, the last turn that today's rules reach has to do.
    let marked = stored.bookmark.as_ref().map(|bookmark| bookmark.position.clone());
    let position = marked.or_else(|| game?.take_position()).map(Into::into).or(terms.position.clone());
    let pinned = match &terms.pinned {
        Some(pinned) => Some(dealer.pin_amended(pinned, &stored.answers)?.into()),
        None => None,
    };
    let terms = Terms { position, pinned, ..terms.clone() };
    Some((dealer.deal(&terms, now)?, Some(terms)))
}

/// Whether the rules take every answer, and lead to the bookmark on the way.
fn replays(game: &mut dyn AnyRoom, stored: &StoredGame, now: Duration) -> bool {
    let marked = stored.bookmark.as_ref().map_or(0, |bookmark| bookmark.answers as usize);
    stored.answers.split_at_checked(marked).is_some_and(|(before, after)| {
        before.iter().all(|entry| game.replay(entry, now))
            && stored.bookmark.as_ref().is_none_or(|bookmark| !game.contradicts(&bookmark.position))
            && after.iter().all(|entry| game.replay(entry, now))
    })
}
