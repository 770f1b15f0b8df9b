//! Starting a game to try a mod in.

use bevy::prelude::*;
use taoyuan_games::LocalGame;
use taoyuan_records::sanguosha::GeneralWish;
use taoyuan_sanguosha::{Content, Mode, Role};

use crate::app::{OwnMods, Settings, Toast};
use crate::link::{Sitting, THINK};

/// What of a mod is tried, by its id.
pub(super) enum Trial {
    Whole,
    General(String),
    Card(String),
}

/// Takes a mod's id. It is at the player's usual table, with none of their other mods.
pub(super) fn try_out(
    In((id, trial)): In<(String, Trial)>,
    (settings, mods): (Res<Settings>, Res<OwnMods>),
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let mut wishes = settings.wishes(None);
    wishes.variant.packs.retain(|id| Content::is_pack(id) && !mods.has(id));
    wishes.people = 1;
    // In a draft the other side might take the general, or the first turn.
    if wishes.variant.mode.has_draft() && !matches!(trial, Trial::Whole) {
        (wishes.variant.mode, wishes.players, wishes.role) = (Mode::default(), None, None);
    }
    if let Trial::General(general) = &trial {
        let has_lord_skill = mods.content([&*id]).is_ok_and(|content| {
            let mut skills =
                content.find_general(general).into_iter().flat_map(|it| &content.general(it).skills);
            skills.any(|&skill| content.skill(skill).lord)
        });
        if has_lord_skill && settings.roles().contains(&Role::Lord) {
            wishes.role = Some(Role::Lord);
        }
        wishes.general = GeneralWish::Named(general.clone());
    }
    wishes.variant.packs.insert(id);
    let game = match trial {
        Trial::Card(kind) => LocalGame::holding(&kind, &wishes, &mods, THINK),
        Trial::Whole | Trial::General(_) => LocalGame::deal(&wishes, &mods, THINK),
    };
    match game {
        Ok(game) => commands.insert_resource(Sitting::play(game)),
        Err(error) => toast.show(error.to_string()),
    }
}
