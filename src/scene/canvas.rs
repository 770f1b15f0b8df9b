//! What a zone draws on. All that it says stands until it next runs, or until the stage is struck.

use std::any::Any;
use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::ecs::system::{SystemBuffer, SystemMeta, SystemParam};
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

use super::art::Art;
use super::piece::{Key, Layer, Picture, Piece};
use super::pointing::Spot;
use super::pose::Pose;
use crate::app::look::{Stage, Typeface};
use crate::app::{Screen, Step, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ZoneId(u32);

#[derive(Default)]
pub(super) struct Holding {
    pub(super) pieces: Vec<Piece>,
    pub(super) spots: Vec<Spot>,
    pub(super) facts: Vec<(&'static str, String)>,
    /// It was said in this frame.
    pub(super) is_fresh: bool,
}

/// What each zone last said.
#[derive(Resource, Default)]
pub(super) struct Zones(pub(super) BTreeMap<ZoneId, Holding>);

impl Zones {
    pub(super) fn has_news(&self) -> bool {
        self.0.values().any(|holding| holding.is_fresh)
    }
}

/// Marking this as changed empties every zone and ends every effect. The zones that are still wanted then run again.
#[derive(Resource, Default)]
pub(crate) struct Struck;

/// What every zone depends on.
#[derive(SystemParam)]
pub(crate) struct Backstage<'w>(Res<'w, Struck>, Res<'w, Stage>, Res<'w, Words>, Res<'w, Typeface>);

impl Backstage<'_> {
    pub(crate) fn has_changed(self) -> bool {
        self.0.is_changed() || self.1.is_changed() || self.2.is_changed() || self.3.is_changed()
    }
}

struct Draft(ZoneId, Holding);

impl Default for Draft {
    fn default() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(ZoneId(NEXT.fetch_add(1, Ordering::Relaxed)), Holding::default())
    }
}

impl SystemBuffer for Draft {
    fn queue(&mut self, _: &SystemMeta, mut world: DeferredWorld) {
        if std::mem::take(&mut self.1.is_fresh) {
            world
                .resource_mut::<Zones>()
                .0
                .insert(self.0, Holding { is_fresh: true, ..std::mem::take(&mut self.1) });
        }
    }
}

/// A system that takes this is a zone. It begins with [`Self::blank`].
#[derive(SystemParam)]
pub(crate) struct Canvas<'s> {
    draft: Deferred<'s, Draft>,
}

impl Canvas<'_> {
    /// Lets go of all that the zone held. What it then draws again stays on the stage.
    pub(crate) fn blank(&mut self) {
        self.draft.1 = Holding { is_fresh: true, ..Holding::default() };
    }

    /// Says where the piece of this key belongs. If several zones do, the frontmost has it.
    pub(crate) fn piece(&mut self, key: impl Hash + Any, layer: Layer, pose: Pose) -> &mut Piece {
        self.draft.1.pieces.push_mut(Piece::new(Key::of(&key), layer, pose))
    }

    /// Draws something that never travels.
    pub(crate) fn draw(&mut self, layer: Layer, art: impl Into<Art>, rect: Rect) -> &mut Picture {
        let (key, pieces) = (Key::of(&(self.draft.0, layer)), &mut self.draft.1.pieces);
        let at = pieces.iter().position(|piece| piece.key == key).unwrap_or_else(|| {
            pieces.push(Piece::new(key, layer, Pose::at(Pos2::ZERO)));
            pieces.len() - 1
        });
        pieces[at].draw(art, rect)
    }

    /// Marks a place that the pointer can act on. It is there at once, wherever its piece has got to.
    pub(crate) fn spot(
        &mut self,
        what: impl Hash + Any + Send + Sync,
        layer: Layer,
        rect: Rect,
    ) -> &mut Spot {
        self.draft.1.spots.push_mut(Spot::new(what, layer, rect))
    }

    /// For the window's tests.
    pub(crate) fn fact(&mut self, name: &'static str, value: String) {
        self.draft.1.facts.push((name, value));
    }
}

impl Zones {
    pub(super) fn spots(&self) -> impl Iterator<Item = &Spot> {
        self.0.values().flat_map(|holding| &holding.spots)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zones>().init_resource::<Struck>();
    let strike = |mut struck: ResMut<Struck>| struck.set_changed();
    app.add_systems(Update, strike.in_set(Step::Files).run_if(state_changed::<Screen>));
}
