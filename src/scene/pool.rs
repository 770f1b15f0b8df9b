//! The pool of sprites. One is taken for each picture of a frame, and goes back, hidden,
//! as soon as its picture is no longer drawn. None is ever despawned.

use bevy::prelude::*;
use bevy_egui::egui;

use super::art::Art;
use super::textures::Pictures;
use super::{Canvas, Layer, Picture};
use crate::app::Step;
use crate::app::look::Stage;

#[derive(Resource, Default)]
struct Pool {
    sprites: Vec<Entity>,
    /// What the last frame showed. While a picture's texture is being painted, the one that it replaces stands in.
    shown: Vec<(Slot, Handle<Image>)>,
}

type Slot = (Layer, egui::Rect, std::mem::Discriminant<Art>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pool>().add_systems(Update, show.in_set(Step::Sprites));
}

fn show(
    mut canvas: ResMut<Canvas>,
    mut pool: ResMut<Pool>,
    mut pictures: Pictures,
    stage: Res<Stage>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
    mut commands: Commands,
) {
    canvas.0.sort_by_key(|picture| picture.layer);
    let before = std::mem::take(&mut pool.shown);
    for picture in canvas.0.drain(..) {
        let index = pool.shown.len();
        let (size, transform) = place(&picture, index, &stage);
        let slot = (picture.layer, picture.rect, std::mem::discriminant(&picture.art));
        let stand_in = || before.iter().find(|(old, _)| *old == slot).map(|(_, image)| image);
        let ready = pictures.get(picture.art, picture.rect.size()).map(|texture| &texture.image);
        let Some(image) = ready.or_else(stand_in).filter(|_| picture.opacity > 0.0).cloned() else {
            continue;
        };
        pool.shown.push((slot, image.clone()));

        let [r, g, b, _] = picture.tint.to_array();
        let color = Color::srgb_u8(r, g, b).with_alpha(picture.opacity);
        let sprite = Sprite { image, color, custom_size: Some(size), ..default() };
        match pool.sprites.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
            Some((mut old_sprite, mut old_transform, mut visibility)) => {
                *old_sprite = sprite;
                old_transform.set_if_neq(transform);
                visibility.set_if_neq(Visibility::Inherited);
            }
            None => pool.sprites.push(commands.spawn((sprite, transform)).id()),
        }
    }
    let mut idle = sprites.iter_many_mut(&pool.sprites[pool.shown.len()..]);
    while let Some((mut sprite, _, mut visibility)) = idle.fetch_next() {
        if visibility.set_if_neq(Visibility::Hidden) {
            // Lets go of its texture.
            *sprite = Sprite::default();
        }
    }
}

/// From stage units to the camera's, on whole pixels so that lettering stays sharp.
fn place(picture: &Picture, index: usize, stage: &Stage) -> (Vec2, Transform) {
    let snap = |units: egui::Vec2| (units * stage.pixels).round() / stage.pixels;
    let size = snap(picture.rect.size());
    let centre = (snap(picture.rect.min.to_vec2()) + size / 2.0 - stage.size / 2.0) * stage.zoom;
    let transform = Transform::from_xyz(centre.x, -centre.y, index as f32 * 0.1)
        .with_rotation(Quat::from_rotation_z(-picture.angle));
    (Vec2::new(size.x * picture.scale.0, size.y * picture.scale.1) * stage.zoom, transform)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::look::Typeface;
    use crate::app::{ArtPacks, Broken};
    use crate::scene::textures;

    #[test]
    fn sprites_go_back_to_the_pool_and_are_used_again() {
        let mut app = App::new();
        app.insert_resource(Stage::new(1360.0, 800.0, 1.0)).insert_resource(Typeface::plain());
        app.init_resource::<Canvas>()
            .init_resource::<ArtPacks>()
            .init_resource::<bevy_egui::EguiUserTextures>()
            .init_resource::<Assets<Image>>()
            .add_message::<Broken>();
        app.add_plugins((textures::plugin, plugin));
        let mut frame = |pictures: usize| {
            for _ in 0..pictures {
                let rect = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::splat(20.0));
                app.world_mut().resource_mut::<Canvas>().draw(Layer::Flying, Art::Arrowhead, rect);
            }
            app.update();
            let states: Vec<_> = app.world_mut().query::<&Visibility>().iter(app.world()).copied().collect();
            (states.len(), states.iter().filter(|&&state| state != Visibility::Hidden).count())
        };
        while frame(1) != (1, 1) {
            std::thread::yield_now();
        }
        assert_eq!([frame(5), frame(2), frame(4), frame(0)], [(5, 5), (5, 2), (5, 4), (5, 0)]);
    }
}
