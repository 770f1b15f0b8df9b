//! Generals and cards as finished pictures of 63×88 mm, and sets of them as sheets to cut out.
//!
//! A [`Printer`] decodes and draws, so the window calls it from another thread. It writes no file.

mod card;
mod error;
mod general;
mod passage;
mod proof;
mod sheets;
mod subject;

use image::RgbImage;
use taoyuan_art::{Lettering, Shelf};
use taoyuan_text::Narrator;

pub use error::PrintError;
use proof::Proof;
use sheets::Sheets;
pub use subject::Subject;

/// A card's width and height.
const MILLIMETRES: [u32; 2] = [63, 88];
/// In pixels to the millimetre: about 610 dpi for a picture, and 355 on a sheet.
const PICTURE_DENSITY: u32 = 24;
const SHEET_DENSITY: u32 = 14;

/// A PNG's width and height.
pub const PIXELS: [u32; 2] = [MILLIMETRES[0] * PICTURE_DENSITY, MILLIMETRES[1] * PICTURE_DENSITY];
pub const CARDS_ON_A_SHEET: usize = sheets::ACROSS * sheets::DOWN;

/// Prints one game's things, in one language, with the shelf's pictures and font.
pub struct Printer<'a> {
    narrator: Narrator<'a>,
    shelf: &'a Shelf,
    lettering: Lettering,
}

impl<'a> Printer<'a> {
    pub fn new(narrator: Narrator<'a>, shelf: &'a Shelf) -> Result<Self, PrintError> {
        Ok(Self { narrator, shelf, lettering: Lettering::of_shelf(shelf).ok_or(PrintError::NoFont)? })
    }

    /// The file says how large it is on paper.
    pub fn png(&self, subject: Subject) -> Result<Vec<u8>, PrintError> {
        let (picture, mut file) = (self.draw(subject, PICTURE_DENSITY)?, Vec::new());
        let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
        let (xppu, yppu) = (PICTURE_DENSITY * 1000, PICTURE_DENSITY * 1000);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }));
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        let mut writer = encoder.write_header().map_err(PrintError::failed)?;
        writer.write_image_data(&picture).and_then(|()| writer.finish()).map_err(PrintError::failed)?;
        Ok(file)
    }

    /// A4 sheets with cut marks. `progress` is told how many cards are done.
    pub fn pdf(&self, subjects: &[Subject], mut progress: impl FnMut(usize)) -> Result<Vec<u8>, PrintError> {
        if subjects.is_empty() {
            return Err(PrintError::Nothing);
        }
        let (mut sheets, mut done) = (Sheets::default(), 0);
        for copies in subjects.chunk_by(PartialEq::eq) {
            sheets.add(&self.draw(copies[0], SHEET_DENSITY)?, copies.len())?;
            done += copies.len();
            progress(done);
        }
        Ok(sheets.finish())
    }

    /// With this many pixels to the millimetre, as for a preview.
    pub fn draw(&self, subject: Subject, density: u32) -> Result<RgbImage, PrintError> {
        let mut proof = Proof::new(self.shelf, &self.lettering, density)?;
        match subject {
            Subject::General(general) => general::draw(&mut proof, self.narrator, general)?,
            Subject::Card(kind, pips) => card::draw(&mut proof, self.narrator, kind, pips)?,
        }
        proof.finish()
    }
}
