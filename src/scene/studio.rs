//! The threads that paint. Lettering has one of its own, so that it never waits for a photograph.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui;
use resvg::tiny_skia::Pixmap;
use taoyuan_art::{Asset, Easel, Fit, Lettering, Shelf};

use super::painter::Painter;
use super::textures::Subject;
use crate::app::look::Typeface;
use crate::app::{Courier, Mailbox, worker};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Now,
    Later,
}

pub(super) struct Commission {
    pub(super) subject: Subject,
    pub(super) size: egui::Vec2,
    pub(super) pixels: [u32; 2],
    pub(super) shelf: Arc<Shelf>,
    pub(super) typeface: Typeface,
    pub(super) urgency: Urgency,
}

pub(super) struct Finished {
    pub(super) subject: Subject,
    pub(super) painting: Option<(Image, Fit)>,
    /// The files that were tried and would not decode.
    pub(super) broken: Vec<Asset>,
}

#[derive(Resource)]
pub(super) struct Studio {
    lettering: Sender<Commission>,
    pictures: Sender<Commission>,
}

impl FromWorld for Studio {
    fn from_world(world: &mut World) -> Self {
        let [lettering, pictures] = [(); 2].map(|()| {
            let ((sender, orders), courier) = (channel(), world.resource::<Mailbox<Finished>>().courier());
            worker::spawn(move || work(&orders, &courier));
            sender
        });
        Self { lettering, pictures }
    }
}

impl Studio {
    pub(super) fn order(&self, commission: Commission) {
        _ = if commission.subject.0.reads_files() { &self.pictures } else { &self.lettering }
            .send(commission);
    }
}

fn work(orders: &Receiver<Commission>, courier: &Courier<Finished>) {
    let (mut easel, mut waiting) = (Easel::default(), Vec::<Commission>::new());
    loop {
        let first = if waiting.is_empty() { orders.recv().ok() } else { None };
        for order in first.into_iter().chain(orders.try_iter()) {
            waiting.retain(|earlier| earlier.subject != order.subject);
            waiting.push(order);
        }
        // The newest is the likeliest to be on the screen still.
        let next = (0..waiting.len()).rev().min_by_key(|&at| waiting[at].urgency);
        let Some(order) = next.map(|at| waiting.remove(at)) else { return };

        easel.set_fonts(Arc::new(Lettering::clone(&order.typeface)));
        let mut painter = Painter::new(&mut easel, &order.shelf, &order.typeface);
        let painting = painter.paint(&order.subject.0, order.size, order.pixels);
        let painting = painting.map(|(pixmap, fit)| (into_image(pixmap), fit));
        courier.deliver(Finished { subject: order.subject, painting, broken: painter.broken });
    }
}

fn into_image(pixmap: Pixmap) -> Image {
    Image::new(
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 },
        TextureDimension::D2,
        pixmap.take_demultiplied(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
