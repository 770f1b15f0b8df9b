//! 记牌器: how many of each card have not been seen, and so are in the deck or another's hand.

use std::collections::HashSet;

use bevy_egui::egui::{Align2, Color32, Rect, Response, ScrollArea, Sense, TextStyle, Ui, pos2, vec2};
use taoyuan_sanguosha::{CardKind, Content, Face, Suit, View};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use crate::app::look::palette;
use crate::app::look::widgets::{note, one_line};

const ROW_HEIGHT: f32 = 22.0;
const SUIT_WIDTH: f32 = 22.0;
const TOTAL_WIDTH: f32 = 30.0;
/// Kept clear for the scroll bar.
const MARGIN: f32 = 8.0;

/// How many remain of each suit, in the order of [`Suit::ALL`]. `None` where the deck never had any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Remaining([Option<usize>; 4]);

impl Remaining {
    fn add(&mut self, suit: Suit, is_unseen: bool) {
        *self.0[suit as usize].get_or_insert(0) += usize::from(is_unseen);
    }

    fn total(self) -> usize {
        self.0.into_iter().flatten().sum()
    }
}

struct Tally {
    kinds: Vec<(CardKind, Remaining)>,
    all: Remaining,
}

impl Tally {
    fn of(content: &Content, deck: impl Iterator<Item = Face>, seen: impl Iterator<Item = Face>) -> Self {
        let seen: HashSet<_> = seen.map(|face| face.id).collect();
        let mut kinds: Vec<_> = content.kinds().map(|kind| (kind, Remaining::default())).collect();
        let mut all = Remaining::default();
        for face in deck {
            let of_kind = kinds.iter_mut().find(|(kind, _)| *kind == face.kind).map(|(_, it)| it);
            for remaining in of_kind.into_iter().chain([&mut all]) {
                remaining.add(face.suit, !seen.contains(&face.id));
            }
        }
        kinds.retain(|&(_, remaining)| remaining != Remaining::default());
        Self { kinds, all }
    }
}

/// The cards in sight or in the discard pile.
fn seen(view: &View) -> impl Iterator<Item = Face> {
    let held = view.seats.iter().flat_map(|seat| {
        (seat.hand.iter())
            .chain(seat.equipment.iter().flatten())
            .chain(seat.judgement.iter().map(|(face, _)| face))
            .chain(seat.piles.iter().flat_map(|pile| &pile.cards))
    });
    view.discard.iter().chain(&view.processing).chain(held).copied()
}

pub(super) fn show(ui: &mut Ui, narrator: Narrator, view: &View) {
    let tally = Tally::of(narrator.content, view.mode.deck(narrator.content), seen(view));
    let width = ui.available_width() - MARGIN;
    ui.scope(|ui| {
        note(ui, tr!(narrator.text, "cards-unseen-help"), palette::FADED);
        ui.spacing_mut().item_spacing.y = 2.0;
        headings(ui, width, tr!(narrator.text, "cards-total"));
        let all = row(ui, width, tr!(narrator.text, "cards-every-kind"), tally.all, palette::GOLD).rect;
        ui.painter().hline(all.x_range(), all.bottom(), (1.0, palette::BRONZE));
        ScrollArea::vertical().id_salt("cards").auto_shrink(false).show(ui, |ui| {
            for (index, &(kind, remaining)) in tally.kinds.iter().enumerate() {
                if index % 2 == 1 {
                    let band = Rect::from_min_size(ui.cursor().min, vec2(width, ROW_HEIGHT));
                    ui.painter().rect_filled(band, 3.0, palette::PAPER.gamma_multiply(0.06));
                }
                row(ui, width, narrator.kind_short(kind), remaining, palette::PAPER)
                    .on_hover_ui(|ui| super::tooltips::card(ui, narrator, kind));
            }
        });
    });
}

fn suit_cell(row: Rect, suit: Suit) -> Rect {
    let left = row.right() - TOTAL_WIDTH - SUIT_WIDTH * (Suit::ALL.len() - suit as usize) as f32;
    Rect::from_min_size(pos2(left, row.top()), vec2(SUIT_WIDTH, ROW_HEIGHT))
}

fn headings(ui: &mut Ui, width: f32, total: String) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
    let (painter, font) = (ui.painter(), TextStyle::Small.resolve(ui.style()));
    for suit in Suit::ALL {
        let cell = suit_cell(rect, suit);
        painter.rect_filled(cell.shrink(1.0), 3.0, palette::PAPER);
        painter.text(cell.center(), Align2::CENTER_CENTER, suit.symbol(), font.clone(), palette::suit(suit));
    }
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, total, font, palette::GOLD);
}

fn row(ui: &mut Ui, width: f32, name: String, remaining: Remaining, ink: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
    let (painter, font) = (ui.painter(), TextStyle::Small.resolve(ui.style()));
    let unless_gone = |count: usize, ink| if count == 0 { palette::FADED.gamma_multiply(0.7) } else { ink };
    let total = remaining.total();
    one_line(ui, rect.with_max_x(suit_cell(rect, Suit::Spade).left()), name, unless_gone(total, ink));
    for (suit, count) in Suit::ALL.into_iter().zip(remaining.0) {
        let Some(count) = count else { continue };
        let at = suit_cell(rect, suit).center();
        painter.text(at, Align2::CENTER_CENTER, count, font.clone(), unless_gone(count, ink));
    }
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, total, font, unless_gone(total, palette::GOLD));
    response
}

#[cfg(test)]
mod tests {
    use taoyuan_sanguosha::Mode;

    use super::*;

    #[test]
    fn a_seen_card_leaves_its_kind_and_its_suit() {
        let content = Content::load(["standard"]).unwrap();
        let deck = || content.cards().iter().copied();
        let peach = content.find_kind("peach").unwrap();
        let peaches = |tally: &Tally| tally.kinds.iter().find(|(kind, _)| *kind == peach).unwrap().1;

        let fresh = Tally::of(&content, deck(), [].into_iter());
        assert_eq!(peaches(&fresh), Remaining([None, Some(7), None, Some(1)]));

        let diamond = deck().find(|face| (face.kind, face.suit) == (peach, Suit::Diamond)).unwrap();
        let later = Tally::of(&content, deck(), [diamond, diamond].into_iter());
        assert_eq!(peaches(&later), Remaining([None, Some(7), None, Some(0)]));
        assert_eq!(later.all.total(), fresh.all.total() - 1);
        assert_eq!(later.all.0[..3], fresh.all.0[..3]);
    }

    #[test]
    fn only_the_cards_of_the_modes_deck_are_counted() {
        let content = Content::load(["all"]).unwrap();
        for mode in Mode::ALL {
            let tally = Tally::of(&content, mode.deck(&content), [].into_iter());
            let size = mode.deck(&content).count();
            assert_eq!(tally.all.total(), size);
            assert_eq!(tally.kinds.iter().map(|(_, remaining)| remaining.total()).sum::<usize>(), size);
            assert!(tally.kinds.iter().all(|(_, remaining)| remaining.total() > 0));
        }
    }
}
