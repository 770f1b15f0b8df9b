//! Starting a game to try a mod in.

use bevy::prelude::*;
use taoyuan_games::LocalGame;
use taoyuan_records::sanguosha::GeneralWish;
use taoyuan_sanguosha::{Content, Mode, Role};

use crate::app::{OwnMods, Settings, Toast};
use crate::link::{Sitting, THINK};

/// Takes a mod's id, and perhaps one of its generals'. It is at the player's usual table, with none of their other mods.
pub(super) fn try_out(
    In((id, general)): In<(String, Option<String>)>,
    (settings, mods): (Res<Settings>, Res<OwnMods>),
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    let mut wishes = settings.wishes(None);
    wishes.variant.packs.retain(|id| Content::is_pack(id) && !mods.has(id));
    wishes.people = 1;
    if let Some(general) = general {
        // In a draft the other side might take it.
        if wishes.variant.mode.has_draft() {
            (wishes.variant.mode, wishes.players, wishes.role) = (Mode::default(), None, None);
        }
        let has_lord_skill = mods.content([&*id]).is_ok_and(|content| {
            let mut skills =
                content.find_general(&general).into_iter().flat_map(|it| &content.general(it).skills);
            skills.any(|&skill| content.skill(skill).lord)
        });
        if has_lord_skill && settings.roles().contains(&Role::Lord) {
            wishes.role = Some(Role::Lord);
        }
        wishes.general = GeneralWish::Named(general);
    }
    wishes.variant.packs.insert(id);
    match LocalGame::deal(&wishes, &mods, THINK) {
        Ok(game) => commands.insert_resource(Sitting::play(game)),
        Err(error) => toast.show(error.to_string()),
    }
}
