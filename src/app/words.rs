//! The language that the window speaks.

use bevy::prelude::*;
use taoyuan_words::{Language, Text};

use super::args::Args;
use super::settings::Settings;
use crate::app::look::Typeface;

#[derive(Resource, Deref)]
pub(crate) struct Words(Text);

pub(crate) fn plugin(app: &mut App) {
    let world = app.world();
    let wanted = world.resource::<Args>().lang.or(world.resource::<Settings>().language);
    app.insert_resource(Words::new(wanted, world.resource()));
    app.add_systems(
        First,
        follow_settings.run_if(resource_changed::<Settings>.or_else(resource_changed::<Typeface>)),
    );
}

impl Words {
    fn new(wanted: Option<Language>, typeface: &Typeface) -> Self {
        Self(Text::new(possible(wanted, typeface)))
    }
}

fn possible(wanted: Option<Language>, typeface: &Typeface) -> Language {
    if typeface.has_chinese() { wanted.unwrap_or_else(Language::of_system) } else { Language::English }
}

/// `--lang` holds until the player chooses a language in the settings. A pack's font may make Chinese possible.
fn follow_settings(
    args: Res<Args>,
    settings: Res<Settings>,
    typeface: Res<Typeface>,
    mut words: ResMut<Words>,
    mut at_start: Local<Option<Option<Language>>>,
    mut chosen: Local<bool>,
) {
    *chosen |= *at_start.get_or_insert(settings.language) != settings.language;
    let wanted = args.lang.filter(|_| !*chosen).or(settings.language);
    if words.language() != possible(wanted, &typeface) {
        *words = Words::new(wanted, &typeface);
    }
}
