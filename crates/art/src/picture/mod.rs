//! Turns picture files into pixels of the size that is wanted. Only those pixels are kept.

mod colours;
mod raster;
mod vector;

use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::Arc;

use image::ImageReader;
use resvg::tiny_skia::Pixmap;
use resvg::usvg;

use crate::contained::contained;
use crate::media::Format;
use crate::{ArtPackId, Asset, Crop, Fault, Fit, Medium, Placement, limits};

/// What the text in an SVG is lettered with.
pub type Fonts = Arc<dyn usvg::FontResolver>;

/// A card's picture is wanted once for each suit and rank, so this many bytes of recent ones are kept.
const KEPT_BYTES: usize = 6 << 20;

enum Picture {
    Raster(raster::Raster),
    Vector(Box<usvg::Tree>),
}

impl Picture {
    fn decode(bytes: &[u8], fonts: Option<&Fonts>) -> Result<Self, Fault> {
        match Format::of(bytes) {
            Some(Format::Raster(format)) => raster::Raster::decode(bytes, format).map(Self::Raster),
            Some(Format::Svg) => vector::parse(bytes, fonts).map(|tree| Self::Vector(Box::new(tree))),
            _ => Err(Fault::Unknown(Medium::Picture)),
        }
    }

    fn size(&self) -> [f32; 2] {
        match self {
            Self::Raster(raster) => raster.size(),
            Self::Vector(tree) => [tree.size().width(), tree.size().height()],
        }
    }

    fn draw(&self, size: [u32; 2], placement: Placement) -> Result<Pixmap, Fault> {
        let mut pixmap = Pixmap::new(size[0].max(1), size[1].max(1)).ok_or(Fault::Empty)?;
        match self {
            Self::Raster(raster) => raster.draw(&mut pixmap, placement),
            Self::Vector(tree) => vector::draw(tree, &mut pixmap, placement)?,
        }
        Ok(pixmap)
    }

    /// All of it, in its own shape, as large as fits in a square of this side.
    fn whole(&self, side: u32) -> Result<Pixmap, Fault> {
        let [width, height] = self.size();
        let scale = side as f32 / width.max(height);
        let size = [width, height].map(|length| ((length * scale).round() as u32).max(1));
        self.draw(size, Crop::default().place(self.size(), size.map(|length| length as f32), Fit::Cover))
    }

    fn fit(&self, wanted: Fit) -> Result<Fit, Fault> {
        if wanted != Fit::ContainCutouts {
            return Ok(wanted);
        }
        let small = self.whole(16)?;
        let (right, bottom) = (small.width() - 1, small.height() - 1);
        let clear = |&(x, y): &(u32, u32)| small.pixel(x, y).is_some_and(|pixel| pixel.alpha() < 64);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        Ok(if corners.iter().any(clear) { Fit::Contain } else { Fit::Cover })
    }
}

/// Gives the bytes back if they decode and draw.
pub(crate) fn check(bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    contained(limits::DECODING, move || Picture::decode(&bytes, None)?.whole(64).map(|_| bytes))
}

/// The width and height that the first bytes of a PNG, JPEG or WebP give.
pub(crate) fn pixels(head: Vec<u8>) -> Option<[u32; 2]> {
    let Format::Raster(format) = Format::of(&head)? else { return None };
    let read =
        move || ImageReader::with_format(Cursor::new(head), format).into_dimensions().map_err(Fault::broken);
    contained(limits::DECODING, read).ok().map(Into::into)
}

/// A picture as it is to be kept and shared, with its extension: upright, no larger than any screen
/// shows it, and without a camera's notes on where it was taken.
pub(crate) fn tidy(bytes: Vec<u8>) -> Result<(Vec<u8>, &'static str), Fault> {
    contained(limits::DECODING, move || match Picture::decode(&bytes, None)? {
        Picture::Raster(raster) => raster.encode(),
        vector => vector.whole(64).map(|_| (bytes, "svg")),
    })
}

#[derive(Default)]
pub struct Easel {
    fonts: Option<Fonts>,
    /// The most recently used last.
    kept: VecDeque<(Asset, [u32; 2], Arc<Pixmap>)>,
}

impl Easel {
    pub fn set_fonts(&mut self, fonts: Fonts) {
        self.fonts = Some(fonts);
    }

    /// The picture in a window of this size, fitted and cropped as its pack asks.
    pub fn paint(&mut self, asset: &Asset, size: [u32; 2]) -> Result<Arc<Pixmap>, Fault> {
        let at = self.kept.iter().position(|(kept, kept_size, _)| (kept, *kept_size) == (asset, size));
        let pixmap = match at.and_then(|at| self.kept.remove(at)) {
            Some((.., pixmap)) => pixmap,
            None => {
                let (crop, fit, window) = (asset.crop(), asset.fit(), size.map(|length| length as f32));
                Arc::new(self.with(asset, move |picture| {
                    picture.draw(size, crop.place(picture.size(), window, picture.fit(fit)?))
                })?)
            }
        };
        // A backdrop is wanted only once, and would push out everything else.
        if pixmap.data().len() < KEPT_BYTES / 8 {
            self.kept.push_back((asset.clone(), size, pixmap.clone()));
        }
        while self.kept.iter().map(|(.., pixmap)| pixmap.data().len()).sum::<usize>() > KEPT_BYTES {
            self.kept.pop_front();
        }
        Ok(pixmap)
    }

    /// All of the picture in its own shape, as large as fits in a square of this side, and how it
    /// would be fitted as art in a frame.
    pub fn whole(&self, asset: &Asset, side: u32) -> Result<(Pixmap, Fit), Fault> {
        let fit = asset.key().fit();
        self.with(asset, move |picture| Ok((picture.whole(side)?, picture.fit(fit)?)))
    }

    pub(crate) fn size(&self, asset: &Asset) -> Result<[f32; 2], Fault> {
        self.with(asset, |picture| Ok(picture.size()))
    }

    fn with<T: Send + 'static>(
        &self,
        asset: &Asset,
        work: impl FnOnce(&Picture) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let fonts = self.fonts.clone();
        asset.decode(|bytes| {
            let job = move || work(&Picture::decode(&bytes, fonts.as_ref())?);
            if *asset.pack() == ArtPackId::BuiltIn { job() } else { contained(limits::DECODING, job) }
        })
    }
}
