//! The pool of pieces: gives each key an entity, and tells that entity what its zone or its cue has said.
//! None is ever despawned.

use std::collections::HashMap;

use bevy::prelude::*;

use super::canvas::{Struck, ZoneId, Zones};
use super::cues::{Cue, Cues};
use super::piece::{Key, Layer, Piece};
use super::pose::Pose;
use super::sprites::{Look, Opacity, Parts};
use super::tween::{Fate, Tween};

/// With this many pieces on the stage, further effects are not shown.
const MOST_PIECES: usize = 400;
/// How large a card is that flies to where it will look like something else.
const LANDING: f32 = 0.6;

struct Tenant {
    entity: Entity,
    zone: Option<ZoneId>,
    exit: Option<Pose>,
}

#[derive(Resource, Default)]
pub(super) struct Pool {
    tenants: HashMap<Key, Tenant>,
    spare: Vec<Entity>,
    /// The keys of the pieces whose last animation has run out.
    pub(super) finished: Vec<Key>,
    /// Counts effects and launches, so that a later one lies on top.
    cued: usize,
}

pub(super) fn settle(world: &mut World) {
    let is_struck = world.is_resource_changed::<Struck>();
    // Lifting a resource out of the world is too dear for a frame in which nothing has happened.
    if !is_struck
        && world.resource::<Pool>().finished.is_empty()
        && world.resource::<Cues>().is_empty()
        && !world.resource::<Zones>().has_news()
    {
        return;
    }
    world.resource_scope(|world, mut pool: Mut<Pool>| {
        world.resource_scope(|world, mut zones: Mut<Zones>| {
            std::mem::take(&mut pool.finished).into_iter().for_each(|key| pool.release(world, key));
            if is_struck {
                zones.0.retain(|_, holding| holding.is_fresh);
                pool.release_where(world, |tenant, _| tenant.zone.is_none());
                pool.tenants.values_mut().for_each(|tenant| tenant.exit = None);
            }
            let was_cued = pool.follow_cues(world);
            if is_struck || was_cued || zones.has_news() {
                pool.follow_zones(world, &zones);
                zones.0.values_mut().for_each(|holding| holding.is_fresh = false);
            }
        });
    });
}

impl Pool {
    /// The entity of this key, which begins in this pose if it is new.
    fn take(&mut self, world: &mut World, key: Key, pose: Pose) -> &mut Tenant {
        self.tenants.entry(key).or_insert_with(|| {
            let empty = || {
                (Transform::default(), Visibility::Inherited, Look::default(), Opacity(1.0), Parts::default())
            };
            let entity = self.spare.pop().unwrap_or_else(|| world.spawn(empty()).id());
            world.entity_mut(entity).insert(Tween::new(key, pose));
            Tenant { entity, zone: None, exit: None }
        })
    }

    fn release(&mut self, world: &mut World, key: Key) {
        if let Some(Tenant { entity, .. }) = self.tenants.remove(&key) {
            world.entity_mut(entity).insert(Look::default()).remove::<Tween>();
            self.spare.push(entity);
        }
    }

    fn release_where(&mut self, world: &mut World, goes: impl Fn(&Tenant, &Tween) -> bool) {
        let going =
            self.tenants.iter().filter(|(_, it)| world.get(it.entity).is_some_and(|tween| goes(it, tween)));
        Vec::from_iter(going.map(|(&key, _)| key)).into_iter().for_each(|key| self.release(world, key));
    }

    /// Says whether any piece has been taken from its zone.
    fn follow_cues(&mut self, world: &mut World) -> bool {
        let cues = &mut *world.resource_mut::<Cues>();
        let (effects, launches, others) = (
            std::mem::take(&mut cues.effects),
            std::mem::take(&mut cues.launches),
            std::mem::take(&mut cues.others),
        );
        let mut unseated = !launches.is_empty();
        let mut nudges = Vec::new();
        for cue in others {
            match cue {
                Cue::Pass { old, new } => {
                    let Some(tenant) = self.tenants.remove(&old) else { continue };
                    self.release(world, new);
                    edit(world, tenant.entity, |tween, _| tween.key = new);
                    self.tenants.insert(new, tenant);
                    unseated = true;
                }
                Cue::Nudge(key, track) => nudges.push((key, track)),
                Cue::End(layer) => {
                    self.release_where(world, |_, tween| tween.fate == Fate::Plays && tween.layer == layer);
                }
            }
        }
        for (piece, wait) in launches {
            let is_new = !self.tenants.contains_key(&piece.key);
            self.begin(world, piece, |tween, look, piece| {
                (tween.fate, tween.goal) = (Fate::Leaves, piece.exit.unwrap_or(piece.pose));
                (tween.flies, tween.wait) = (true, if is_new { wait } else { 0.0 });
                look.in_flight = piece.pictures;
            });
        }
        for piece in effects.into_iter().take(MOST_PIECES.saturating_sub(self.tenants.len())) {
            self.begin(world, piece, |tween, look, piece| {
                *tween = Tween {
                    fate: Fate::Plays,
                    layer: piece.layer,
                    rank: tween.rank,
                    ..Tween::new(piece.key, piece.pose)
                };
                piece.track.into_iter().for_each(|track| tween.play(track));
                look.pictures = piece.pictures;
            });
        }
        for (key, track) in nudges {
            self.tenants
                .get(&key)
                .into_iter()
                .for_each(|it| edit(world, it.entity, |tween, _| tween.play(track.clone())));
        }
        unseated
    }

    fn begin(&mut self, world: &mut World, piece: Piece, set: impl FnOnce(&mut Tween, &mut Look, Piece)) {
        self.cued += 1;
        let rank = self.cued % Tween::RANKS;
        let tenant = self.take(world, piece.key, piece.pose);
        tenant.zone = None;
        edit(world, tenant.entity, |tween, mut look| {
            (tween.layer, tween.rank) = (Layer::Flying, rank);
            set(tween, &mut look, piece);
        });
    }

    fn follow_zones(&mut self, world: &mut World, zones: &Zones) {
        let mut holders: HashMap<Key, (ZoneId, bool, usize, &Piece)> =
            HashMap::with_capacity(self.tenants.len());
        for (&zone, holding) in &zones.0 {
            for (rank, piece) in holding.pieces.iter().enumerate() {
                if holders.get(&piece.key).is_none_or(|(.., other)| other.layer <= piece.layer) {
                    holders.insert(piece.key, (zone, holding.is_fresh, rank, piece));
                }
            }
        }
        let mut gone = Vec::new();
        for (key, tenant) in
            self.tenants.iter_mut().filter(|(key, it)| it.zone.is_some() && !holders.contains_key(key))
        {
            tenant.zone = None;
            match tenant.exit {
                Some(exit) => {
                    edit(world, tenant.entity, |tween, _| (tween.fate, tween.goal) = (Fate::Leaves, exit))
                }
                None => gone.push(*key),
            }
        }
        gone.into_iter().for_each(|key| self.release(world, key));
        for (key, (zone, is_fresh, rank, piece)) in holders {
            let tenant = self.take(world, key, piece.entry.unwrap_or(piece.pose));
            if tenant.zone.replace(zone) != Some(zone) || is_fresh {
                tenant.exit = piece.exit;
                edit(world, tenant.entity, |tween, look| hold(tween, look, piece, rank));
            }
        }
    }
}

fn hold(tween: &mut Tween, mut look: Mut<Look>, piece: &Piece, rank: usize) {
    (tween.fate, tween.goal, tween.layer, tween.rank) = (Fate::Stays, piece.pose, piece.layer, rank);
    if look.pictures != piece.pictures {
        look.pictures.clone_from(&piece.pictures);
    }
    if !look.in_flight.is_empty() {
        look.in_flight.retain_mut(|picture| {
            picture.scale(LANDING);
            piece.lands
        });
    }
}

fn edit(world: &mut World, entity: Entity, change: impl FnOnce(&mut Tween, Mut<Look>)) {
    if let Ok((mut tween, look)) = world.entity_mut(entity).get_components_mut::<(&mut Tween, &mut Look)>() {
        change(&mut tween, look);
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, Vec2, pos2};

    use super::*;
    use crate::app::look::Stage;
    use crate::scene::{Art, Canvas, Timeline, Track, tween};

    /// The cards that each of two zones holds.
    #[derive(Resource, Default)]
    struct Held([Vec<u8>; 2]);

    fn zone<const N: usize>(mut canvas: Canvas, held: Res<Held>) {
        canvas.blank();
        for &card in &held.0[N] {
            canvas
                .piece(card, Layer::Hand, Pose::at(pos2(500.0 * N as f32, 0.0)))
                .wear(Art::CardBack, Vec2::ONE);
        }
    }

    fn table(calm: bool) -> App {
        let mut app = App::new();
        app.insert_resource(Stage::new(1360.0, 800.0, 1.0)).insert_resource(Timeline { delta: 0.05, calm });
        app.init_resource::<Held>().init_resource::<Pool>().init_resource::<Cues>().init_resource::<Zones>();
        app.init_resource::<Struck>().init_resource::<Time<Real>>();
        let zones = (zone::<0>, zone::<1>).run_if(resource_changed::<Held>);
        app.add_systems(Update, (zones, settle, tween::advance).chain());
        app.update();
        app
    }

    /// Each piece on the stage, and how far it is from the left, after this many frames.
    fn after(app: &mut App, frames: usize) -> Vec<(Entity, f32)> {
        (0..frames).for_each(|_| app.update());
        let mut pieces = app.world_mut().query_filtered::<(Entity, &Transform), With<Tween>>();
        pieces.iter(app.world()).map(|(entity, it)| (entity, it.translation.x + 680.0)).collect()
    }

    #[test]
    fn a_card_is_one_entity_from_zone_to_zone_and_glides_unless_motion_is_reduced() {
        for calm in [false, true] {
            let mut app = table(calm);
            app.insert_resource(Held([vec![7], vec![]]));
            let [(card, 0.0)] = after(&mut app, 3)[..] else {
                panic!("it stays while its zone does not run")
            };
            app.insert_resource(Held([vec![], vec![7]]));
            let [(same, across)] = after(&mut app, 1)[..] else { panic!("there is one card") };
            assert!(same == card && across > 0.0 && (across == 500.0) == calm, "{across}");
            assert_eq!(after(&mut app, 30), [(card, 500.0)]);
        }
    }

    #[test]
    fn what_no_zone_holds_goes_back_to_the_pool_and_is_used_again() {
        let mut app = table(false);
        for _ in 0..3 {
            let mut cues = app.world_mut().resource_mut::<Cues>();
            cues.launch(1_u8, Pose::REST, Pose::at(pos2(300.0, 0.0)), 0.1);
            cues.play("hit", Layer::Effects, Pos2::ZERO, Track::from(Pose::REST).hold(0.5).fade());
            assert_eq!(after(&mut app, 5).len(), 2);
            assert_eq!(after(&mut app, 40), []);
        }
        assert_eq!(app.world_mut().query::<&Look>().iter(app.world()).count(), 2);
    }

    #[test]
    fn what_is_over_within_one_frame_is_never_shown() {
        let mut app = table(false);
        app.insert_resource(Timeline { delta: 50.0, calm: false });
        let mut cues = app.world_mut().resource_mut::<Cues>();
        cues.launch(1_u8, Pose::REST, Pose::at(pos2(300.0, 0.0)), 0.1).wear(Art::CardBack, Vec2::ONE);
        cues.play("hit", Layer::Effects, Pos2::ZERO, Track::from(Pose::REST).hold(0.5))
            .wear(Art::Glow, Vec2::ONE);
        assert_eq!(after(&mut app, 1).len(), 2);
        let mut looks = app.world_mut().query::<&Look>();
        assert!(looks.iter(app.world()).all(|look| look.pictures.is_empty() && look.in_flight.is_empty()));
    }

    #[test]
    fn effects_are_bounded_and_striking_the_stage_leaves_nothing() {
        let mut app = table(false);
        app.insert_resource(Held([vec![1, 2], vec![3]]));
        app.update();
        for index in 0..2 * MOST_PIECES {
            let track = Track::from(Pose::REST).hold(9.0);
            app.world_mut().resource_mut::<Cues>().play(index, Layer::Effects, Pos2::ZERO, track);
        }
        assert_eq!(after(&mut app, 1).len(), MOST_PIECES);
        app.world_mut().resource_mut::<Struck>().set_changed();
        assert_eq!(after(&mut app, 1), []);
    }
}
