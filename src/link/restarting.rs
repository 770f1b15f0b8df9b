//! Starting a local game over.

use bevy::prelude::*;
use taoyuan_games::{AnyRecord, ByGame, LaunchError, LocalGame, Playable, Wishes};
use taoyuan_mods::Mods;
use taoyuan_records::sanguosha::{GeneralWish, Origin};
use taoyuan_sanguosha_bots::Level;
use taoyuan_words::tr;

use super::keeper::{Job, Keeper};
use super::room::{Link, THINK};
use super::sitting::Sitting;
use crate::app::toast::Toast;
use crate::app::{OwnMods, Words};

/// The game on the table is given up, and its automatic save goes with it.
pub(crate) fn restart<G: Playable>(
    link: Res<Link<G>>,
    (mods, keeper, words): (Res<OwnMods>, Res<Keeper>, Res<Words>),
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    match link.local_game().map(|game| deal_again(game, &mods)) {
        Some(Ok(sitting)) => {
            link.saved_at.iter().for_each(|save| keeper.order(Job::Delete(save.clone())));
            commands.insert_resource(sitting);
        }
        Some(Err(why)) => toast.show(tr!(words, "restart-failed", why = why.to_string())),
        None => {}
    }
}

/// The set-up is read from the game's record, since the settings may have changed since it was dealt.
fn deal_again<G: Playable>(game: &LocalGame<G>, mods: &Mods) -> Result<Sitting, LaunchError> {
    let level = game.recorder.summary.bots.as_ref().and_then(|id| id.parse().ok()).unwrap_or(Level::Normal);
    match AnyRecord::parse(&game.recorder.text(None))? {
        ByGame::Mahjong(record) => {
            LocalGame::new_match(&record.origin().rules, level, None, THINK).map(Sitting::play)
        }
        ByGame::Sanguosha(mut record) => match record.origin().clone() {
            Origin::Deal { variant, players, reserved, .. } => {
                let (role, general) = reserved.into_iter().next().unwrap_or((None, GeneralWish::Dealt));
                let people = game.people.len();
                let wishes = Wishes { variant, players, people, level, role, general, seed: None };
                LocalGame::deal(&wishes, mods, THINK).map(Sitting::play)
            }
            // These have no deal, so they start over from their position.
            Origin::Scenario(_) | Origin::Position(_) => {
                record.admit(mods)?;
                LocalGame::take_over(&record, 0, game.seat, THINK).map(Sitting::play)
            }
        },
    }
}
