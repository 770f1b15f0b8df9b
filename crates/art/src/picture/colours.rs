//! Colour profiles. Phones take photographs in Display P3 and cameras in Adobe RGB, and read as sRGB they look dull.

use image::{DynamicImage, GrayImage, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// A profile that cannot be read or applied leaves the picture as it is, as it does in a browser.
pub(super) fn into_srgb(image: DynamicImage, profile: &[u8]) -> DynamicImage {
    let Ok(profile) = ColorProfile::new_from_slice(profile) else { return image };
    match (profile.color_space, image.color().has_alpha()) {
        (DataColorSpace::Rgb, false) => {
            let mut image = image.into_rgb8();
            convert(&mut image, Layout::Rgb, &profile);
            image.into()
        }
        (DataColorSpace::Rgb, true) => {
            let mut image = image.into_rgba8();
            convert(&mut image, Layout::Rgba, &profile);
            image.into()
        }
        (DataColorSpace::Gray, false) => of_greys(&image.to_luma8(), &profile).map_or(image, Into::into),
        _ => image,
    }
}

/// A piece at a time, so that a large photograph is never held twice.
fn convert(samples: &mut [u8], layout: Layout, from: &ColorProfile) {
    const PIXELS_AT_ONCE: usize = 1 << 14;
    let srgb = ColorProfile::new_srgb();
    if let Ok(transform) = from.create_transform_8bit(layout, &srgb, layout, TransformOptions::default()) {
        for piece in samples.chunks_mut(PIXELS_AT_ONCE * layout.channels()) {
            let original = piece.to_vec();
            _ = transform.transform(&original, piece);
        }
    }
}

fn of_greys(greys: &GrayImage, from: &ColorProfile) -> Option<RgbImage> {
    let (srgb, mut image) = (ColorProfile::new_srgb(), RgbImage::new(greys.width(), greys.height()));
    let transform = from.create_transform_8bit(Layout::Gray, &srgb, Layout::Rgb, TransformOptions::default());
    transform.ok()?.transform(greys, &mut image).ok().map(|()| image)
}
