//! A PDF of A4 sheets. The cards touch, so one cut parts two of them, and the marks are in the margins.

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};

use crate::proof::BORDER;
use crate::{CARDS_ON_A_SHEET, MILLIMETRES, PrintError};

pub(crate) const ACROSS: usize = 3;
pub(crate) const DOWN: usize = 3;

const POINTS_TO_THE_MILLIMETRE: f32 = 72.0 / 25.4;
/// All else is in millimetres, from the bottom left.
const PAGE: [f32; 2] = [210.0, 297.0];
const CARD: [f32; 2] = [MILLIMETRES[0] as f32, MILLIMETRES[1] as f32];
const LEFT: f32 = (PAGE[0] - ACROSS as f32 * CARD[0]) / 2.0;
const TOP: f32 = (PAGE[1] + DOWN as f32 * CARD[1]) / 2.0;
/// How far the border's colour goes beyond the outer cuts.
const BLEED: f32 = 1.0;
/// A mark begins and ends this far from the cards.
const MARK: [f32; 2] = [2.0, 8.0];
const QUALITY: u8 = 92;

pub(crate) struct Sheets {
    pdf: Pdf,
    next: Ref,
    /// The picture of each card, in order.
    cards: Vec<Ref>,
}

impl Default for Sheets {
    fn default() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1), cards: Vec::new() }
    }
}

impl Sheets {
    pub(crate) fn add(&mut self, card: &RgbImage, copies: usize) -> Result<(), PrintError> {
        let (id, mut jpeg) = (self.next.bump(), Vec::new());
        JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(card).map_err(PrintError::failed)?;
        let mut picture = self.pdf.image_xobject(id, &jpeg);
        picture.filter(Filter::DctDecode);
        picture.width(card.width() as i32).height(card.height() as i32).bits_per_component(8);
        picture.color_space().device_rgb();
        self.cards.extend(std::iter::repeat_n(id, copies));
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        let (tree, mut pages) = (self.next.bump(), Vec::new());
        let [width, height] = PAGE.map(|length| length * POINTS_TO_THE_MILLIMETRE);
        for cards in self.cards.chunks(CARDS_ON_A_SHEET) {
            let (id, contents) = (self.next.bump(), self.next.bump());
            let names: Vec<String> = (0..cards.len()).map(|place| format!("Card{place}")).collect();
            self.pdf.stream(contents, &drawing(&names).finish());
            let mut page = self.pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            page.resources()
                .x_objects()
                .pairs(names.iter().map(|it| Name(it.as_bytes())).zip(cards.iter().copied()));
            pages.push(id);
        }
        self.pdf.pages(tree).count(pages.len() as i32).kids(pages);
        let mut catalogue = self.pdf.catalog(self.next.bump());
        // Readers would otherwise shrink the page to the printer's margins.
        catalogue.pages(tree).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
        catalogue.finish();
        self.pdf.finish()
    }
}

/// Of one sheet, with the pictures of these names.
fn drawing(names: &[String]) -> Content {
    let corner = |place: usize| {
        [LEFT + (place % ACROSS) as f32 * CARD[0], TOP - (place / ACROSS + 1) as f32 * CARD[1]]
    };
    let (mut content, [red, green, blue]) = (Content::new(), BORDER.map(|level| f32::from(level) / 255.0));
    content.transform([POINTS_TO_THE_MILLIMETRE, 0.0, 0.0, POINTS_TO_THE_MILLIMETRE, 0.0, 0.0]);
    content.set_fill_rgb(red, green, blue);
    for [x, y] in (0..names.len()).map(corner) {
        content.rect(x - BLEED, y - BLEED, CARD[0] + 2.0 * BLEED, CARD[1] + 2.0 * BLEED).fill_nonzero();
    }
    for (name, [x, y]) in names.iter().zip((0..).map(corner)) {
        content.save_state().transform([CARD[0], 0.0, 0.0, CARD[1], x, y]);
        content.x_object(Name(name.as_bytes())).restore_state();
    }

    let (columns, rows) = (names.len().min(ACROSS), names.len().div_ceil(ACROSS));
    let (right, bottom) = (LEFT + columns as f32 * CARD[0], TOP - rows as f32 * CARD[1]);
    for x in (0..=columns).map(|column| LEFT + column as f32 * CARD[0]) {
        content.move_to(x, TOP + MARK[0]).line_to(x, TOP + MARK[1]);
        content.move_to(x, bottom - MARK[0]).line_to(x, bottom - MARK[1]);
    }
    for y in (0..=rows).map(|row| TOP - row as f32 * CARD[1]) {
        content.move_to(LEFT - MARK[0], y).line_to(LEFT - MARK[1], y);
        content.move_to(right + MARK[0], y).line_to(right + MARK[1], y);
    }
    content.set_line_width(0.15).stroke();
    content
}
