//! What the shared parts of a table need to know of mahjong.

use bevy_egui::egui::{Color32, Grid, Rect, RichText, Ui};
use taoyuan_game::Seat;
use taoyuan_games::Told;
use taoyuan_mahjong::{Event, Mahjong, Suit, Tile, View};
use taoyuan_text::Announcer;
use taoyuan_words::{Text, tr};

use super::choosing::Choosing;
use super::layout::Layout;
use super::surroundings::Board;
use crate::app::look::{palette, widgets};
use crate::table::hint::Hinting;
use crate::table::staged::{Landmark, Staged};

impl Staged for Mahjong {
    type Choosing = Choosing;
    type Layout = Layout;

    const TABS: [&'static str; 2] = ["mahjong-tab-tiles", "mahjong-tab-chart"];
    const EXPORTS_TURNS: bool = false;
    const HAS_SIGNALS: bool = false;

    fn pause_after(view: &View, event: &Event) -> f32 {
        match event {
            Event::Dealt { .. } => 0.2,
            Event::Drew { .. } => 0.1,
            Event::Discarded { .. } | Event::FlowerLaid { .. } | Event::KongOffered { .. } => 0.45,
            Event::Punged { .. } | Event::Konged { .. } | Event::Swapped { .. } => 0.7,
            Event::Paid { .. } => 0.9,
            Event::Won { .. } | Event::WallExhausted => 1.2,
            // Long enough to read the settlement, for whoever is not asked whether they have.
            Event::RoundEnded { .. } if view.round < view.rules.options().rounds => 6.0,
            Event::RoundBegan { .. } => 0.8,
            Event::Exchanged { .. }
            | Event::VoidNamed { .. }
            | Event::WaitsChanged { .. }
            | Event::RoundEnded { .. }
            | Event::Conceded { .. }
            | Event::MatchEnded { .. } => 0.0,
        }
    }

    fn is_announced(event: &Event) -> bool {
        matches!(event, Event::Swapped { .. })
    }

    fn sits_out(board: &Board) -> Option<&'static str> {
        let has_won = board.view.seat(board.me).win.is_some() && !board.view.active().contains(board.me);
        (has_won && !board.view.settled).then_some("mahjong-you-won")
    }

    /// All of it, since the waits of the advised discard take the prompt's place.
    fn hint_notes(text: &Text, board: &Board, choosing: &Choosing) -> Vec<String> {
        match (choosing.prompt(), &choosing.hint) {
            (None, _) | (_, Hinting::Unasked) => Vec::new(),
            (_, Hinting::Asked) => vec![tr!(text, "hint-thinking")],
            (Some(prompt), Hinting::Given(advice)) => Self::hint(text, &(), &board.view, &prompt, advice),
        }
    }

    fn show_tally(ui: &mut Ui, text: &Text, board: &Board) {
        let (say, unseen) = (Announcer(text), board.view.unseen(board.me));
        let count = |tile| {
            let count = unseen.count(tile);
            RichText::new(count.to_string()).color(if count == 0 { palette::BRONZE } else { palette::PAPER })
        };
        let title = |title: String| RichText::new(title).size(14.0).color(palette::GOLD);
        widgets::note(ui, tr!(text, "mahjong-unseen-help"), palette::FADED);
        Grid::new("unseen").min_col_width(34.0).spacing([4.0, 8.0]).striped(true).show(ui, |ui| {
            ui.label("");
            Suit::ALL.into_iter().for_each(|suit| _ = ui.label(title(say.suit(suit))));
            ui.end_row();
            for rank in 1..=9 {
                ui.label(RichText::new(tr!(text, "tile-rank", rank = rank)).color(palette::GOLD));
                Tile::suited().filter(|tile| tile.rank() == rank).for_each(|tile| _ = ui.label(count(tile)));
                ui.end_row();
            }
        });
        if board.view.rules.is_wild(Tile::RED_DRAGON) {
            ui.horizontal(|ui| {
                (ui.label(title(say.tile(Tile::RED_DRAGON))), ui.label(count(Tile::RED_DRAGON)))
            });
        }
    }

    fn gauge(view: &View, seat: Seat) -> (i32, Color32) {
        let score = view.seat(seat).score;
        (score, if score < 0 { palette::VERMILION } else { palette::PINE })
    }

    fn place(layout: &Layout, seat: Seat) -> Rect {
        layout.plate(seat)
    }

    fn landmark(event: &Event) -> Option<Landmark> {
        match event {
            Event::RoundBegan { .. } => Some(Landmark::Start),
            Event::Won { .. } => Some(Landmark::Climax),
            _ => None,
        }
    }
}
