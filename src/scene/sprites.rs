//! Gives each piece a child sprite for each of its pictures, from a pool of their own.

use bevy::prelude::*;
use bevy_egui::egui;

use super::art::Art;
use super::piece::Picture;
use super::textures::Pictures;
use crate::app::look::Stage;

#[derive(Component, Default)]
pub(super) struct Look {
    pub(super) pictures: Vec<Picture>,
    /// While there are any, they are shown instead.
    pub(super) in_flight: Vec<Picture>,
}

impl Look {
    fn shown(&self) -> &[Picture] {
        if self.in_flight.is_empty() { &self.pictures } else { &self.in_flight }
    }
}

#[derive(Component, PartialEq)]
pub(super) struct Opacity(pub(super) f32);

#[derive(Component, Default)]
pub(super) struct Parts {
    sprites: Vec<(Entity, Slot)>,
    /// Some of its art is still being painted.
    is_waiting: bool,
}

/// While lettering is being painted, what was in the same slot stands in. A card never does, since it would be another card.
type Slot = (egui::Rect, std::mem::Discriminant<Art>);

type Sprites<'w, 's> = Query<'w, 's, (&'static mut Sprite, &'static mut Transform, &'static mut Visibility)>;

pub(super) fn dress(
    mut pieces: Query<(Entity, Ref<Look>, Ref<Opacity>, &mut Parts)>,
    mut sprites: Sprites,
    (mut pictures, stage): (Pictures, Res<Stage>),
    (mut spare, mut epoch): (Local<Vec<Entity>>, Local<u64>),
    mut commands: Commands,
) {
    let is_all_stale = std::mem::replace(&mut *epoch, pictures.epoch()) != *epoch || stage.is_changed();
    for (piece, look, opacity, mut parts) in &mut pieces {
        let shown = look.shown();
        if !(is_all_stale || look.is_changed() || parts.is_waiting) {
            for (picture, &(entity, _)) in shown.iter().zip(&parts.sprites).filter(|_| opacity.is_changed()) {
                sprites
                    .get_mut(entity)
                    .into_iter()
                    .for_each(|(mut sprite, ..)| sprite.color = colour(picture, &opacity));
            }
            continue;
        }
        let kept = shown.len().min(parts.sprites.len());
        for (entity, _) in parts.sprites.drain(kept..) {
            // A fresh sprite lets go of the texture.
            commands.entity(entity).remove::<ChildOf>().insert((Sprite::default(), Visibility::Hidden));
            spare.push(entity);
        }
        parts.is_waiting = false;
        for (index, picture) in shown.iter().enumerate() {
            let (image, is_final) = pictures.image(picture.art.clone(), picture.rect.size());
            parts.is_waiting |= !is_final;
            let slot = (picture.rect, std::mem::discriminant(&picture.art));
            let (size, transform) = place(picture, index, &stage);
            let is_ready = image.is_some();
            let visibility =
                if is_ready && picture.opacity > 0.0 { Visibility::Inherited } else { Visibility::Hidden };
            let (image, color) = (image.unwrap_or_default(), colour(picture, &opacity));
            let sprite = Sprite { image, color, custom_size: Some(size), ..default() };
            match parts.sprites.get_mut(index) {
                Some((_, old))
                    if !is_ready && *old == slot && matches!(picture.art, Art::Plaque(_) | Art::Seal(..)) => {
                }
                Some((entity, old)) => {
                    *old = slot;
                    update(&mut sprites, *entity, (sprite, transform, visibility));
                }
                None => {
                    let entity = spare.pop().unwrap_or_else(|| commands.spawn_empty().id());
                    commands.entity(entity).insert((sprite, transform, visibility, ChildOf(piece)));
                    parts.sprites.push((entity, slot));
                }
            }
        }
    }
}

fn update(
    sprites: &mut Sprites,
    entity: Entity,
    (sprite, transform, visibility): (Sprite, Transform, Visibility),
) {
    let Ok((mut old, mut old_transform, mut old_visibility)) = sprites.get_mut(entity) else { return };
    if (&old.image, old.color, old.custom_size) != (&sprite.image, sprite.color, sprite.custom_size) {
        *old = sprite;
    }
    old_transform.set_if_neq(transform);
    old_visibility.set_if_neq(visibility);
}

fn colour(picture: &Picture, opacity: &Opacity) -> Color {
    let [r, g, b, _] = picture.tint.to_array();
    Color::srgb_u8(r, g, b).with_alpha(picture.opacity * opacity.0)
}

/// On whole pixels, so that lettering stays sharp.
fn place(picture: &Picture, index: usize, stage: &Stage) -> (Vec2, Transform) {
    let size = stage.snap(picture.rect.size());
    let centre = stage.snap(picture.rect.min.to_vec2()) + size / 2.0;
    let transform = Transform::from_xyz(centre.x, -centre.y, index as f32 * 0.002)
        .with_rotation(Quat::from_rotation_z(-picture.angle));
    (Vec2::new(size.x * picture.scale.x, size.y * picture.scale.y), transform)
}
