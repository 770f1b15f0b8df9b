//! The language that the window speaks.

use bevy::prelude::*;
use taoyuan_text::{Language, Text};

use crate::args::Args;
use crate::look::Typeface;
use crate::settings::Settings;

#[derive(Resource, Deref)]
pub(crate) struct Words(Text);

pub(crate) fn plugin(app: &mut App) {
    let world = app.world();
    let wanted = world.resource::<Args>().lang.or(world.resource::<Settings>().language);
    app.insert_resource(Words::new(wanted, world.resource()));
    app.add_systems(First, follow_settings.run_if(resource_changed::<Settings>));
}

impl Words {
    fn new(wanted: Option<Language>, typeface: &Typeface) -> Self {
        Self(Text::new(if typeface.has_chinese() {
            wanted.unwrap_or_else(Language::of_system)
        } else {
            Language::English
        }))
    }
}

/// `--lang` holds until the player chooses a language in the settings.
fn follow_settings(
    settings: Res<Settings>,
    typeface: Res<Typeface>,
    mut words: ResMut<Words>,
    mut last: Local<Option<Option<Language>>>,
) {
    if last.replace(settings.language).is_some_and(|last| last != settings.language) {
        *words = Words::new(settings.language, &typeface);
    }
}
