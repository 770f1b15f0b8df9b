//! PNG, JPEG and WebP.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, RgbaImage, imageops};
use resvg::tiny_skia::{self, IntSize, Pixmap, Transform};

use super::colours;
use crate::{Fault, Placement, limits};

/// The longest side of a picture that the player brings in.
const KEPT_SIDE: u32 = 2048;

pub(super) struct Raster(DynamicImage);

/// Reads the header alone, and refuses a picture that has too many pixels.
pub(super) fn open(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Fault> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder();
    let decoder = decoder
        .map_err(|error| if is_cut_short(bytes, format) { Fault::CutShort } else { Fault::broken(error) })?;
    match decoder.dimensions() {
        (0, _) | (_, 0) => Err(Fault::Empty),
        (width, height) if u64::from(width) * u64::from(height) > limits::MEGAPIXELS << 20 => {
            Err(Fault::TooManyPixels { width, height })
        }
        _ if is_cut_short(bytes, format) => Err(Fault::CutShort),
        _ => Ok(decoder),
    }
}

/// Decoders fill the missing part of a half-written picture with grey, and say nothing.
fn is_cut_short(bytes: &[u8], format: ImageFormat) -> bool {
    match format {
        ImageFormat::Jpeg => {
            // Steps over the segments before the scan, where a thumbnail has an end mark of its own.
            let mut rest = &bytes[2..];
            while let &[0xff, kind, high, low, ..] = rest
                && kind != 0xda
            {
                let length = if kind == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
                rest = rest.get(length..).unwrap_or_default();
            }
            !rest.windows(2).rev().any(|pair| pair == b"\xff\xd9")
        }
        ImageFormat::WebP => match *bytes {
            [_, _, _, _, a, b, c, d, ref rest @ ..] => {
                u32::from_le_bytes([a, b, c, d]) as usize > rest.len() + 1
            }
            _ => true,
        },
        _ => !bytes.windows(4).rev().any(|mark| mark == b"IEND"),
    }
}

impl Raster {
    pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Self, Fault> {
        let mut decoder = open(bytes, format)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let profile = decoder.icc_profile().ok().flatten();
        let mut image = DynamicImage::from_decoder(decoder).map_err(Fault::broken)?;
        if let Some(profile) = profile {
            image = colours::into_srgb(image, &profile);
        }
        image.apply_orientation(orientation);
        Ok(Self(image))
    }

    pub(super) fn size(&self) -> [f32; 2] {
        [self.0.width() as f32, self.0.height() as f32]
    }

    pub(super) fn draw(&self, target: &mut Pixmap, Placement { corner, scale }: Placement) {
        // The part that shows, with a pixel to spare for the filter.
        let span = |corner: f32, window: u32, length: u32| {
            let start = ((-corner / scale - 1.0).max(0.0) as u32).min(length - 1);
            let end = (((window as f32 - corner) / scale + 2.0) as u32).clamp(start + 1, length);
            (start, end - start)
        };
        let (left, width) = span(corner[0], target.width(), self.0.width());
        let (top, height) = span(corner[1], target.height(), self.0.height());

        // Averaging down to twice the final size keeps the last, smooth step from skipping pixels.
        let [across, down] =
            [width, height].map(|length| ((length as f32 * scale * 2.0) as u32).clamp(1, length));
        let part = match &self.0 {
            DynamicImage::ImageRgb8(opaque) => {
                let part = opaque.view(left, top, width, height);
                DynamicImage::from(imageops::thumbnail(&*part, across, down)).into_rgba8()
            }
            other => {
                imageops::thumbnail(&premultiplied(other.crop_imm(left, top, width, height)), across, down)
            }
        };
        let Some(part) =
            IntSize::from_wh(across, down).and_then(|size| Pixmap::from_vec(part.into_raw(), size))
        else {
            return;
        };
        let transform =
            Transform::from_translate(corner[0] + left as f32 * scale, corner[1] + top as f32 * scale)
                .pre_scale(scale * width as f32 / across as f32, scale * height as f32 / down as f32);
        let paint =
            tiny_skia::PixmapPaint { quality: tiny_skia::FilterQuality::Bicubic, ..Default::default() };
        target.draw_pixmap(0, 0, part.as_ref(), &paint, transform, None);
    }

    pub(super) fn encode(self) -> Result<(Vec<u8>, &'static str), Fault> {
        let large = self.0.width().max(self.0.height()) > KEPT_SIDE;
        let image = if large { self.0.thumbnail(KEPT_SIDE, KEPT_SIDE) } else { self.0 }.into_rgba8();
        let mut bytes = Cursor::new(Vec::new());
        let extension = if image.pixels().all(|pixel| pixel[3] == u8::MAX) {
            let encoder = JpegEncoder::new_with_quality(&mut bytes, 93);
            DynamicImage::from(image).into_rgb8().write_with_encoder(encoder).map(|()| "jpg")
        } else {
            image.write_to(&mut bytes, ImageFormat::Png).map(|()| "png")
        };
        let extension = extension.map_err(Fault::broken)?;
        Ok((bytes.into_inner(), extension))
    }
}

fn premultiplied(image: DynamicImage) -> RgbaImage {
    let mut image = image.into_rgba8();
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let [red, green, blue, alpha] = pixel.0;
        let colour = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        pixel.0 = [colour.red(), colour.green(), colour.blue(), alpha];
    }
    image
}
