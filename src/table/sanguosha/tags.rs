//! The judgement zones: each seat's delayed tricks as icons, and after them its states, marks and piles.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};
use taoyuan_art::Part;
use taoyuan_sanguosha::SeatView;
use taoyuan_text::Narrator;

use super::layout::TAGS;
use super::spots::{Spot, Tag};
use super::surroundings::{AT_TABLE, Surroundings};
use crate::app::look::Typeface;
use crate::app::look::palette::{BRONZE, GOLD, INK, PAPER};
use crate::scene::{Canvas, Layer, Plaque, Pose};
use crate::table::zones::on_board;

const LETTERING: u8 = 15;
const GAP: f32 = 2.0;

struct Entry {
    tag: Tag,
    icon: Part,
    /// Where the icon alone does not say which it is.
    name: Option<String>,
    count: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    AT_TABLE.zone(app, draw.run_if(on_board));
}

fn entries(narrator: Narrator, seat: &SeatView) -> Vec<Entry> {
    let (content, entry) = (narrator.content, |tag, icon, name, count| Entry { tag, icon, name, count });
    // In the order in which they will be judged.
    let tricks = seat.judgement.iter().rev().map(|&(face, kind)| match content.kind(kind).id.as_str() {
        "indulgence" => entry(Tag::Trick(face, kind), Part::IndulgenceIcon, None, None),
        "supply_shortage" => entry(Tag::Trick(face, kind), Part::SupplyShortageIcon, None, None),
        "lightning" => entry(Tag::Trick(face, kind), Part::LightningIcon, None, None),
        _ => entry(Tag::Trick(face, kind), Part::TrickIcon, Some(narrator.kind_short(kind)), None),
    });
    let mut all: Vec<Entry> = tricks.collect();
    all.extend(seat.chained.then(|| entry(Tag::Chained, Part::ChainIcon, None, None)));
    all.extend(seat.face_down.then(|| entry(Tag::FaceDown, Part::FaceDownIcon, None, None)));
    let shape = seat.shape.and_then(|shape| shape.skill).map(|skill| narrator.skill(skill));
    all.extend(
        (seat.avatar_count > 0)
            .then(|| entry(Tag::Avatars, Part::AvatarIcon, shape, Some(seat.avatar_count))),
    );
    all.extend(narrator.listed_effects(seat).map(|effect| {
        let icon = match effect {
            _ if content.silences(effect) => Part::SilenceIcon,
            _ if content.bans(effect) => Part::BanIcon,
            _ if content.skill(effect).id == "drunk" => Part::DrunkIcon,
            _ => Part::EffectIcon,
        };
        entry(Tag::Effect(effect), icon, Some(narrator.skill(effect)), None)
    }));
    all.extend(seat.marks.iter().map(|&(it, count)| {
        entry(Tag::Mark(it), Part::MarkIcon, Some(narrator.mark(it)), Some(count.into()))
    }));
    all.extend(
        seat.piles
            .iter()
            .map(|it| entry(Tag::Pile(it.id), Part::PileIcon, Some(narrator.pile(it.id)), Some(it.size))),
    );
    all.extend(
        seat.spent.iter().map(|&it| entry(Tag::Spent(it), Part::LimitedIcon, Some(narrator.skill(it)), None)),
    );
    all
}

/// Sets things of these widths in rows, from the top left of `area` and past its bottom if they must.
fn wrap(area: Rect, widths: impl Iterator<Item = f32>) -> Vec<Rect> {
    let mut next = area.min;
    let place = |width: f32| {
        if next.x > area.left() && next.x + width > area.right() {
            next = bevy_egui::egui::pos2(area.left(), next.y + TAGS + 1.0);
        }
        let rect = Rect::from_min_size(next, vec2(width, TAGS));
        next.x += width + GAP;
        rect
    };
    widths.map(place).collect()
}

fn draw(mut canvas: Canvas, scene: Surroundings, typeface: Res<Typeface>) {
    canvas.blank();
    let narrator = scene.narrator();
    for (seat, view) in scene.board.seats() {
        let (entries, area) = (entries(narrator, view), scene.layout.tags(seat));
        let lay_out = |named: bool| {
            let label = |it: &Entry| {
                let words = it
                    .name
                    .clone()
                    .filter(|_| named)
                    .into_iter()
                    .chain(it.count.map(|count| count.to_string()));
                Vec::from_iter(words).join(" ")
            };
            let labels: Vec<String> = entries.iter().map(label).collect();
            let width = |label: &String| {
                if label.is_empty() {
                    TAGS
                } else {
                    TAGS + typeface.width(label, LETTERING.into()).ceil() + 9.0
                }
            };
            (wrap(area, labels.iter().map(width)), labels)
        };
        // Where names would not fit, they are left to the tooltips.
        let fitting = Some(lay_out(true))
            .filter(|(rects, _)| rects.iter().all(|&rect| area.expand(0.5).contains_rect(rect)));
        let (rects, labels) = fitting.unwrap_or_else(|| lay_out(false));
        for (index, ((entry, rect), label)) in entries.iter().zip(rects).zip(labels).enumerate() {
            let pose = Pose::at(rect.center());
            let piece = match entry.tag {
                Tag::Trick(face, _) => canvas.piece(face.id, Layer::Zones, pose).changing_on_arrival(),
                tag => canvas
                    .piece((seat, tag), Layer::Zones, pose)
                    .entering(pose.scaled(2.5).faded(0.0))
                    .leaving(pose),
            };
            if !label.is_empty() {
                piece.draw(Plaque::plate(INK, BRONZE, 11), rect.shrink2(vec2(0.0, 2.0)));
                let ink = if matches!(entry.tag, Tag::Spent(_)) { PAPER } else { GOLD };
                piece.draw(
                    Plaque::text(label, LETTERING, ink),
                    rect.with_min_x(rect.left() + TAGS - 1.0).with_max_x(rect.right() - 3.0),
                );
            }
            piece.draw(entry.icon, Rect::from_min_size(rect.min, Vec2::splat(TAGS)));
            canvas.spot(Spot::Tag(seat, entry.tag), Layer::Zones, rect).named(format!("tag/{seat}/{index}"));
        }
    }
}
