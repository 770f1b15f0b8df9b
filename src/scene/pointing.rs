//! The pointer on the scene. Each spot is an unseen sprite, and Bevy's picking says which is under the pointer.
//!
//! Clicks are made here from what is hovered now. Picking's own go to what was hovered a frame ago,
//! and so are lost when a quick hand or a finger arrives and lets go within one frame.

use std::any::Any;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::sprite::{SpritePickingMode, SpritePickingSettings};
use bevy_egui::egui::{self, Pos2, pos2};
use bevy_egui::{EguiContextSettings, EguiContexts, EguiPrimaryContextPass};

use super::canvas::Zones;
use super::piece::{Key, Layer};
use super::tween::to_camera;
use crate::app::look::{Stage, probe, widgets};
use crate::app::{Step, UiStep};

const DOUBLE_CLICK: Duration = Duration::from_millis(300);
/// A press that goes further than this is a drag.
const SLACK: f32 = 8.0;

#[derive(Component, Clone)]
pub(crate) struct Spot {
    pub(super) key: Key,
    what: Arc<dyn Any + Send + Sync>,
    layer: Layer,
    pub(super) rect: egui::Rect,
    name: Option<String>,
}

impl Spot {
    pub(super) fn new(what: impl Hash + Any + Send + Sync, layer: Layer, rect: egui::Rect) -> Self {
        Self { key: Key::of(&what), what: Arc::new(what), layer, rect, name: None }
    }

    pub(super) fn get<S: Any + Copy>(&self) -> Option<S> {
        self.what.downcast_ref().copied()
    }

    /// For the window's tests.
    pub(crate) fn named(&mut self, name: impl Into<String>) {
        self.name = Some(name.into());
    }
}

impl PartialEq for Spot {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.rect) == (other.key, other.rect)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    Click,
    /// It comes in place of the second click.
    DoubleClick,
    RightClick,
    /// It is being dragged, and the pointer is here now.
    Drag(Pos2),
    Drop(Pos2),
}

impl Act {
    pub(crate) fn is_click(self) -> bool {
        matches!(self, Self::Click | Self::DoubleClick)
    }
}

#[derive(Message)]
pub(crate) struct Touch(pub(super) Spot, pub(super) Act);

/// What the pointer has done to spots.
#[derive(SystemParam)]
pub(crate) struct Touches<'w, 's> {
    touches: MessageReader<'w, 's, Touch>,
}

impl Touches<'_, '_> {
    /// Those on spots of one type. The rest are passed over.
    pub(crate) fn of<S: Any + Copy>(&mut self) -> impl Iterator<Item = (S, Act)> {
        self.touches.read().filter_map(|Touch(spot, act)| Some((spot.get()?, *act)))
    }

    pub(crate) fn clicked<S: Any + Copy>(&mut self) -> impl Iterator<Item = S> {
        self.of().filter(|(_, act)| act.is_click()).map(|(spot, _)| spot)
    }
}

/// The spot that the keyboard's cursor is on, until that goes or the pointer does anything.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Focused(pub(super) Option<Key>);

impl Focused {
    pub(super) fn among<'z>(&self, zones: &'z Zones) -> Option<&'z Spot> {
        let key = self.0?;
        zones.spots().find(|spot| spot.key == key)
    }
}

/// The spot under the keyboard's cursor, or else under the pointer.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Hovered(Option<Spot>);

impl Hovered {
    pub(crate) fn get<S: Any + Copy>(&self) -> Option<S> {
        self.0.as_ref()?.get()
    }

    pub(crate) fn rect(&self) -> Option<egui::Rect> {
        self.0.as_ref().map(|spot| spot.rect)
    }

    /// Gives the hovered spot a tooltip, if it is of this type.
    pub(crate) fn tip<S: Any + Copy>(&self, ctx: &egui::Context, content: impl FnOnce(&mut egui::Ui, S)) {
        if let Some((spot, what)) = self.0.as_ref().zip(self.get()) {
            let response = widgets::beneath(ctx, "scene").interact(
                spot.rect,
                egui::Id::new(spot.key),
                egui::Sense::hover(),
            );
            response.on_hover_ui(|ui| content(ui, what));
        }
    }
}

#[derive(Default)]
struct Hand {
    /// The pointer that last did anything, and where it is.
    pointer: (PointerId, Pos2),
    /// What the main button went down on, where, and whether it has been dragged since.
    held: Option<(Spot, Pos2, bool)>,
    last_click: Option<(Key, Duration)>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SpritePickingSettings { picking_mode: SpritePickingMode::BoundingBox, ..default() });
    // It would say so a frame late. `point` asks egui itself what it covers.
    app.add_observer(|add: On<Add, EguiContextSettings>, mut settings: Query<&mut EguiContextSettings>| {
        settings.get_mut(add.entity).into_iter().for_each(|mut it| it.capture_pointer_input = false);
    });
    app.add_message::<Touch>().init_resource::<Hovered>().init_resource::<Focused>();
    app.add_systems(Update, point.in_set(Step::Point));
    app.configure_sets(Update, Step::Answer.run_if(on_message::<Touch>));
    app.add_systems(EguiPrimaryContextPass, tell_probe.in_set(UiStep::Input));
}

pub(super) fn lay_out_spots(
    (zones, stage): (Res<Zones>, Res<Stage>),
    mut sprites: Query<(&mut Spot, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut commands: Commands,
) {
    if !zones.is_changed() {
        return;
    }
    let mut pooled = sprites.iter_mut();
    for (rank, spot) in zones.0.values().flat_map(|holding| holding.spots.iter().enumerate()) {
        let size = Some(Vec2::new(spot.rect.width(), spot.rect.height()));
        let transform = to_camera(&stage, spot.rect.center(), spot.layer, rank);
        if let Some((mut old, mut sprite, mut old_transform, mut visibility)) = pooled.next() {
            old.clone_from(spot);
            sprite.reborrow().map_unchanged(|it| &mut it.custom_size).set_if_neq(size);
            old_transform.set_if_neq(transform);
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            let sprite = Sprite { color: Color::NONE, custom_size: size, ..default() };
            commands.spawn((spot.clone(), sprite, transform, Pickable::default()));
        }
    }
    pooled.for_each(|(.., mut visibility)| _ = visibility.set_if_neq(Visibility::Hidden));
}

fn point(
    (mut inputs, mut touches): (MessageReader<PointerInput>, MessageWriter<Touch>),
    (under, spots): (Res<HoverMap>, Query<&Spot>),
    (stage, time): (Res<Stage>, Res<Time<Real>>),
    mut contexts: EguiContexts,
    (mut hovered, mut focused, zones): (ResMut<Hovered>, ResMut<Focused>, Res<Zones>),
    mut hand: Local<Hand>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let spot_under = |(pointer, at): (PointerId, Pos2)| {
        under
            .get(&pointer)?
            .keys()
            .find_map(|&entity| spots.get(entity).ok())
            .filter(|_| !widgets::covers(ctx, at))
    };
    for input in inputs.read() {
        let at = pos2(input.location.position.x, input.location.position.y) / stage.zoom;
        hand.pointer = (input.pointer_id, at);
        focused.set_if_neq(Focused(None));
        let spot = spot_under(hand.pointer).filter(|spot| spot.rect.expand(SLACK).contains(at));
        touches.write_batch(hand.follow(&input.action, spot, time.elapsed()));
    }
    let is_dragging = hand.held.as_ref().is_some_and(|&(.., dragged)| dragged);
    let cursor = focused.among(&zones);
    focused.set_if_neq(Focused(cursor.map(|spot| spot.key)));
    hovered
        .set_if_neq(Hovered(cursor.or_else(|| spot_under(hand.pointer).filter(|_| !is_dragging)).cloned()));
}

impl Hand {
    fn follow(&mut self, action: &PointerAction, under: Option<&Spot>, now: Duration) -> Option<Touch> {
        let at = self.pointer.1;
        match action {
            PointerAction::Press(PointerButton::Primary) => {
                self.held = under.map(|spot| (spot.clone(), at, false));
                None
            }
            PointerAction::Move { .. } => {
                let (spot, from, dragged) = self.held.as_mut()?;
                *dragged |= from.distance(at) > SLACK;
                dragged.then(|| Touch(spot.clone(), Act::Drag(at)))
            }
            PointerAction::Release(PointerButton::Primary) | PointerAction::Cancel => {
                match self.held.take()? {
                    (spot, _, true) => Some(Touch(spot, Act::Drop(at))),
                    _ if matches!(action, PointerAction::Cancel) => None,
                    (spot, ..) => {
                        let is_second = self
                            .last_click
                            .take()
                            .is_some_and(|(key, then)| key == spot.key && now < then + DOUBLE_CLICK);
                        self.last_click = (!is_second).then_some((spot.key, now));
                        Some(Touch(spot, if is_second { Act::DoubleClick } else { Act::Click }))
                    }
                }
            }
            PointerAction::Release(PointerButton::Secondary) => Some(Touch(under?.clone(), Act::RightClick)),
            PointerAction::Press(_) | PointerAction::Release(_) | PointerAction::Scroll { .. } => None,
        }
    }
}

fn tell_probe(mut contexts: EguiContexts, zones: Res<Zones>) -> Result {
    let ctx = contexts.ctx_mut()?;
    if probe::is_on(ctx) {
        for holding in zones.0.values() {
            for (name, rect) in holding.spots.iter().filter_map(|spot| Some((spot.name.as_ref()?, spot.rect)))
            {
                probe::control_at(ctx, name, rect.center());
            }
            holding.facts.iter().for_each(|(name, value)| probe::fact(ctx, name, || value.clone()));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_is_a_click_a_double_click_or_a_drag() {
        let (card, mut hand) = (Spot::new("card", Layer::Hand, egui::Rect::EVERYTHING), Hand::default());
        let mut stroke = |millis, across: f32| {
            let actions = [
                (0.0, PointerAction::Press(PointerButton::Primary)),
                (across, PointerAction::Move { delta: Vec2::X }),
                (across, PointerAction::Release(PointerButton::Primary)),
            ];
            let acts = actions.into_iter().filter_map(|(x, action)| {
                hand.pointer.1.x = x;
                hand.follow(&action, Some(&card), Duration::from_millis(millis))
            });
            acts.map(|touch| touch.1).collect::<Vec<_>>()
        };
        let clicks = [0, 1000, 1100, 1200].map(|millis| stroke(millis, 3.0));
        assert_eq!(clicks, [[Act::Click], [Act::Click], [Act::DoubleClick], [Act::Click]]);
        assert_eq!(stroke(1250, 50.0), [Act::Drag(pos2(50.0, 0.0)), Act::Drop(pos2(50.0, 0.0))]);
    }
}
