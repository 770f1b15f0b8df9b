//! What 1v1 and 3v3 have in common.

use crate::flow::Sanguosha;
use crate::skill::Content;
use crate::terms::{GeneralId, Kingdom, Misfit};

/// Whether a general is a mod's, or is of one of these packs and not barred. No god is.
pub(super) fn is_in_pool(content: &Content, general: GeneralId, packs: &[&str], barred: &[&str]) -> bool {
    let info = content.general(general);
    let fits = |pack| packs.contains(&pack) && !barred.contains(&crate::catalogue::plain_id(&info.id));
    info.kingdom != Kingdom::God && content.built_in_pack_with(general).is_none_or(fits)
}

/// A position may lay out the whole row, or leave it to chance.
pub(super) fn check_row(game: &Sanguosha, size: usize) -> Result<(), Misfit> {
    match game.draft.len() {
        _ if game.players.iter().any(|player| !player.offer.is_empty()) => Err(Misfit::NoOffers),
        laid if laid != 0 && laid != size => {
            Err(Misfit::DraftSize { size: size.to_string(), laid: laid.to_string() })
        }
        _ => Ok(()),
    }
}
