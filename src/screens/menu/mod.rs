//! The screens before the table.

mod bans;
mod learning;
mod mahjong;
mod main_menu;
mod options;
mod ornament;
pub(crate) mod packs;
mod setup;
pub(crate) mod variant;

use bevy::prelude::*;
use taoyuan_art::Part;

pub(crate) use mahjong::MahjongForm;
pub(crate) use variant::HouseForm;

use crate::app::look::Stage;
use crate::app::{Screen, Step};
use crate::scene::{Backstage, Canvas, Layer};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        learning::plugin,
        mahjong::plugin,
        main_menu::plugin,
        options::plugin,
        ornament::plugin,
        setup::plugin,
    ));
    app.init_resource::<HouseForm>();
    for screen in [Screen::Setup, Screen::Room] {
        app.add_systems(OnExit(screen), |mut form: ResMut<HouseForm>| *form = HouseForm::default());
    }
    let is_stale = |backstage: Backstage| backstage.has_changed();
    app.add_systems(
        Update,
        draw_garden.in_set(Step::Draw).run_if(is_stale).run_if(not(in_state(Screen::Table))),
    );
    app.add_systems(
        Update,
        back_on_escape.run_if(|screen: Res<State<Screen>>, house: Res<HouseForm>| {
            use Screen::*;
            matches!(screen.get(), Setup | Settings | Packs | Mods | History | Lessons | Puzzles | Rules)
                && !house.is_in_bans()
        }),
    );
}

fn draw_garden(mut canvas: Canvas, stage: Res<Stage>) {
    canvas.blank();
    canvas.draw(Layer::Backdrop, Part::Menu, stage.rect());
}

fn back_on_escape(keys: Res<ButtonInput<KeyCode>>, mut screen: ResMut<NextState<Screen>>) {
    if keys.just_pressed(KeyCode::Escape) {
        screen.set(Screen::Menu);
    }
}
