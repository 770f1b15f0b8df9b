//! Text set in rows by our own rules: a line of the log with its names and cards in colour, or a plain paragraph.

use std::ops::Range;
use std::sync::Arc;

use bevy_egui::egui::{
    Color32, FontId, Galley, Painter, Pos2, Rect, RichText, Shape, TextStyle, Ui, pos2, vec2,
};
use taoyuan_game::Seat;
use taoyuan_text::{Line, Span, Tone};

use super::palette;
use super::rows::rows;

/// Between a ground's edge and its text.
const PADDING: f32 = 3.0;
/// Keeps the grounds of one row from touching those of the next.
const LEADING: f32 = 2.0;

pub(crate) struct Passage {
    rows: Vec<Vec<Run>>,
    row_height: f32,
}

/// Text of one colour, within one row.
struct Run {
    galley: Arc<Galley>,
    ground: Option<Color32>,
}

impl Run {
    fn padding(&self) -> f32 {
        self.ground.map_or(0.0, |_| PADDING)
    }

    fn width(&self) -> f32 {
        self.galley.size().x + 2.0 * self.padding()
    }
}

impl Passage {
    /// The name of the seat `me` stands out.
    pub(crate) fn set(ui: &Ui, line: &Line, me: Option<Seat>, width: f32) -> Self {
        let pen = Pen::new(ui, line, me);
        Self {
            rows: pen.rows(width).into_iter().map(|bytes| pen.runs(bytes)).collect(),
            row_height: ui.text_style_height(&TextStyle::Small),
        }
    }

    /// How high it would be. Nothing is lettered.
    pub(crate) fn height(ui: &Ui, line: &Line, me: Option<Seat>, width: f32) -> f32 {
        let rows = Pen::new(ui, line, me).rows(width).len();
        rows as f32 * (ui.text_style_height(&TextStyle::Small) + LEADING) - LEADING
    }

    pub(crate) fn paint(&self, painter: &Painter, corner: Pos2) {
        let mut shapes = Vec::with_capacity(16);
        for (index, row) in self.rows.iter().enumerate() {
            let mut at = pos2(corner.x, corner.y + index as f32 * (self.row_height + LEADING));
            for run in row {
                let rect = Rect::from_min_size(at, vec2(run.width(), self.row_height));
                if let Some(ground) = run.ground {
                    shapes.push(Shape::rect_filled(rect, 3.0, ground));
                }
                shapes.push(Shape::galley(at + vec2(run.padding(), 0.0), run.galley.clone(), palette::PAPER));
                at = rect.right_top();
            }
        }
        painter.extend(shapes);
    }
}

/// A label as wide as its column, which unlike egui's own starts no row with a closing mark.
pub(crate) fn prose(ui: &mut Ui, text: String, size: f32, ink: Color32) {
    let line = Line::new(text, Tone::Plain);
    let pen = Pen { font: FontId::proportional(size), ..Pen::new(ui, &line, None) };
    let rows = pen.rows(ui.available_width() - PADDING).into_iter();
    let text = Vec::from_iter(rows.filter_map(|bytes| Some(line.text.get(bytes)?.trim_end()))).join("\n");
    ui.label(RichText::new(text).size(size).color(ink));
}

struct Pen<'a> {
    painter: &'a Painter,
    font: FontId,
    line: &'a Line,
    me: Option<Seat>,
}

impl<'a> Pen<'a> {
    fn new(ui: &'a Ui, line: &'a Line, me: Option<Seat>) -> Self {
        Self { painter: ui.painter(), font: TextStyle::Small.resolve(ui.style()), line, me }
    }

    fn rows(&self, width: f32) -> Vec<Range<usize>> {
        rows(self.line, width, |bytes| self.width(bytes))
    }

    /// Cuts some bytes wherever a span begins or ends.
    fn stretches(&self, bytes: Range<usize>) -> impl Iterator<Item = (&str, Option<Span>)> {
        let (mut cuts, mut written) = (Vec::new(), bytes.start);
        for (range, span) in &self.line.spans {
            let within = range.start.max(written)..range.end.min(bytes.end);
            if !within.is_empty() {
                cuts.push((written..within.start, None));
                written = within.end;
                cuts.push((within, Some(*span)));
            }
        }
        cuts.push((written..bytes.end, None));
        cuts.into_iter().filter_map(|(bytes, span)| {
            Some((self.line.text.get(bytes).filter(|text| !text.is_empty())?, span))
        })
    }

    /// By the glyphs' own widths, since shaping every piece that might end a row would cost a frame.
    fn width(&self, bytes: Range<usize>) -> f32 {
        self.painter.fonts_mut(|fonts| {
            let widths = self.stretches(bytes).map(|(text, span)| {
                let each = text.chars().map(|letter| fonts.glyph_width(&self.font, letter));
                let known: Option<f32> = each.map(|width| (width > 0.0).then_some(width)).sum();
                // A letter that no font has gets a width only when it is shaped.
                let letters = known.unwrap_or_else(|| {
                    fonts.layout_no_wrap(text.replace('\n', " "), self.font.clone(), palette::PAPER).size().x
                });
                letters + self.colours(span).1.map_or(0.0, |_| 2.0 * PADDING)
            });
            widths.sum()
        })
    }

    fn runs(&self, bytes: Range<usize>) -> Vec<Run> {
        let runs = self.stretches(bytes).map(|(text, span)| {
            let (ink, ground) = self.colours(span);
            Run {
                galley: self.painter.layout_no_wrap(text.replace('\n', " "), self.font.clone(), ink),
                ground,
            }
        });
        runs.collect()
    }

    /// Of the ink and of the ground.
    fn colours(&self, span: Option<Span>) -> (Color32, Option<Color32>) {
        match span {
            Some(Span::Seat(seat)) if Some(seat) == self.me => (palette::PAPER, Some(palette::LACQUER)),
            Some(Span::Seat(seat)) => (palette::seat(seat), None),
            Some(Span::Card(Some(suit))) => (palette::suit(suit), Some(palette::PAPER)),
            Some(Span::Card(None)) | None => (ink(self.line.tone), None),
        }
    }
}

fn ink(tone: Tone) -> Color32 {
    match tone {
        Tone::Plain => palette::PAPER,
        Tone::Heading => palette::GOLD,
        Tone::Skill => palette::SKY,
        Tone::Harm => palette::ROSE,
        Tone::Healing => palette::JADE,
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, RawInput};
    use taoyuan_sanguosha::Suit;

    use super::*;

    const SPADE: Span = Span::Card(Some(Suit::Spade));

    fn line(text: &str, names: &[(&str, Span)]) -> Line {
        let span = |&(name, span): &(&str, Span)| text.find(name).map(|at| (at..at + name.len(), span));
        Line { spans: names.iter().filter_map(span).collect(), ..Line::new(text.to_owned(), Tone::Plain) }
    }

    fn headless(mut check: impl FnMut(&Ui)) {
        let ctx = Context::default();
        ctx.all_styles_mut(|style| {
            _ = style.text_styles.insert(TextStyle::Small, FontId::proportional(15.0))
        });
        ctx.run_ui(RawInput::default(), |ui| check(ui)).textures_delta.clear();
    }

    /// Also checks that every row fits, and that nothing is lost.
    fn texts(ui: &Ui, line: &Line, width: u16) -> Vec<String> {
        let passage = Passage::set(ui, line, Some(Seat::FIRST), width.into());
        for row in &passage.rows {
            // Pieces are measured apart, and each is rounded.
            assert!(row.iter().map(Run::width).sum::<f32>() <= f32::from(width) + 8.0);
        }
        let rows: Vec<String> =
            passage.rows.iter().map(|row| row.iter().map(|run| run.galley.text()).collect()).collect();
        assert_eq!(rows.concat().replace(' ', ""), line.text.replace(' ', ""));
        rows
    }

    #[test]
    fn a_card_stays_whole_and_no_punctuation_is_stranded() {
        let line = line(
            "关羽（你）发动【武圣】，弃置 过河拆桥♠10、桃♥3，然后摸了两张牌。",
            &[
                ("关羽（你）", Span::Seat(Seat::FIRST)),
                ("过河拆桥♠10", SPADE),
                ("桃♥3", Span::Card(Some(Suit::Heart))),
            ],
        );
        headless(|ui| {
            assert!(texts(ui, &line, 130).len() > 1);
            for rows in (130..260).map(|width| texts(ui, &line, width)) {
                for name in ["关羽（你）", "过河拆桥♠10", "桃♥3"] {
                    assert!(rows.iter().any(|row| row.contains(name)), "{rows:?}");
                }
                let strands =
                    |row: &String| row.starts_with(['，', '。', '、', '】', ' ']) || row.ends_with('【');
                assert!(!rows.iter().any(strands), "{rows:?}");
            }
        });
    }

    #[test]
    fn a_card_wider_than_a_row_keeps_its_last_word_with_its_suit() {
        let card = "Green Dragon Crescent Blade ♠5";
        let line = line(&format!("Guan Yu equips {card}."), &[(card, SPADE)]);
        headless(|ui| {
            for rows in (90..260).map(|width| texts(ui, &line, width)) {
                assert!(rows.iter().any(|row| row.ends_with("Blade ♠5.")), "{rows:?}");
            }
        });
    }

    #[test]
    fn chat_with_nowhere_to_break_still_fits() {
        headless(|ui| {
            for text in ["w".repeat(80), "!".repeat(200)] {
                assert!(texts(ui, &line(&text, &[]), 60).len() > 1);
            }
            assert_eq!(texts(ui, &line("", &[]), 60), [""]);
        });
    }

    #[test]
    fn only_your_own_name_and_cards_have_a_ground() {
        let line = line("Liu uses Slash ♠7", &[("Liu", Span::Seat(Seat::FIRST)), ("Slash ♠7", SPADE)]);
        headless(|ui| {
            let grounds = |me| {
                Vec::from_iter(Passage::set(ui, &line, me, 500.0).rows.iter().flatten().map(|run| run.ground))
            };
            assert_eq!(grounds(Some(Seat::FIRST)), [Some(palette::LACQUER), None, Some(palette::PAPER)]);
            assert_eq!(grounds(None), [None, None, Some(palette::PAPER)]);
        });
    }
}
