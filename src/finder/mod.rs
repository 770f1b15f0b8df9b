//! Finding a general among many: a search, filters, and a grid of what they find. The gallery, the bans and a free
//! choice each put their own details and buttons around it.

mod card;
mod controls;
mod grid;
mod keys;
mod star;

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::Mut;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Ui, Vec2, vec2};
use taoyuan_sanguosha::{Content, GeneralId, plain_id};
use taoyuan_text::{Filter, Keywords, Narrator, Roster, Search};
use taoyuan_words::{Text, tr};

pub(crate) use card::describe;

use crate::app::Settings;
use crate::app::look::{palette, probe, widgets};
use crate::scene::{Art, Pictures, SEAT};

const FIELD: &str = "finder-search";
const BAR: f32 = 36.0;
const FOOT: f32 = 20.0;
const RAIL: f32 = 136.0;
const GAP: f32 = 8.0;

/// The search, which has the keyboard whenever nothing else has.
pub(crate) fn field_id() -> egui::Id {
    widgets::field_id(FIELD)
}

/// What a finder shows: a general, or in the gallery a card or a tile too.
pub(crate) trait Findable: Copy + PartialEq + From<GeneralId> {
    fn general(self) -> Option<GeneralId>;

    fn id(self, content: &Content) -> String;

    fn art(self, narrator: Narrator) -> Art;

    /// Only its proportions count.
    fn size(self) -> Vec2;
}

impl Findable for GeneralId {
    fn general(self) -> Option<GeneralId> {
        Some(self)
    }

    fn id(self, content: &Content) -> String {
        content.general(self).id.clone()
    }

    fn art(self, narrator: Narrator) -> Art {
        Art::general(narrator, self)
    }

    fn size(self) -> Vec2 {
        SEAT
    }
}

/// What a finder is drawn with.
pub(crate) struct Tools<'a, 'p, 'w, 's> {
    pub(crate) text: &'a Text,
    pub(crate) pictures: &'a mut Pictures<'p>,
    pub(crate) contexts: &'a mut EguiContexts<'w, 's>,
    /// It is written only when a favourite changes.
    pub(crate) settings: Mut<'a, Settings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    /// The arrow keys or a search have come to it.
    Reached,
    Clicked,
    DoubleClicked,
    Entered,
}

/// What the player has done in this frame.
pub(crate) struct Doings<T> {
    pub(crate) gesture: Option<(Gesture, T)>,
    pub(crate) hovered: Option<T>,
}

pub(crate) struct Finder<T> {
    roster: Roster,
    /// What a search finds besides generals.
    others: Vec<(T, Keywords)>,
    /// What is shown in place of the generals while nothing is typed.
    browsing: Option<Vec<T>>,
    filter: Filter,
    /// Kept from one change of the filter to the next, so that a new favourite does not leap from under the pointer.
    found: Option<Vec<T>>,
    current: Option<T>,
    /// The grid has yet to scroll to the current one.
    has_moved: bool,
}

impl<T: Findable> Finder<T> {
    pub(crate) fn new(roster: Roster, others: Vec<(T, Keywords)>) -> Self {
        let filter = Filter::default();
        Self { roster, others, browsing: None, filter, found: None, current: None, has_moved: false }
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        self.roster.content()
    }

    pub(crate) fn found(&self) -> &[T] {
        self.found.as_deref().unwrap_or_default()
    }

    pub(crate) fn current(&self) -> Option<T> {
        self.current
    }

    pub(crate) fn is_browsing(&self) -> bool {
        self.browsing.is_some()
    }

    pub(crate) fn is_searching(&self) -> bool {
        !self.filter.typed.trim().is_empty()
    }

    /// The pack or mod whose generals are shown, if it is just one.
    pub(crate) fn pack(&self) -> Option<&str> {
        self.filter.pack.as_deref()
    }

    /// Starts afresh with these, or with `None` the generals.
    pub(crate) fn browse(&mut self, things: Option<Vec<T>>) {
        (self.browsing, self.filter, self.found) = (things, Filter::default(), None);
        (self.current, self.has_moved) = (None, true);
    }

    /// Makes it the current one, and drops any filter that would hide it. A card or a tile must be among those browsed.
    pub(crate) fn go_to(&mut self, thing: T) {
        if self.current != Some(thing) {
            if !self.found.as_ref().or(self.browsing.as_ref()).is_some_and(|shown| shown.contains(&thing)) {
                self.browse(None);
            }
            (self.current, self.has_moved) = (Some(thing), true);
        }
    }

    fn sift(&self, favourites: &BTreeSet<String>) -> Vec<T> {
        if let Some(things) = self.browsing.as_ref().filter(|_| !self.is_searching()) {
            return things.clone();
        }
        let search = Search::new(&self.filter.typed);
        let is_only_typed = self.filter == Filter { typed: self.filter.typed.clone(), ..Filter::default() };
        let others = self.others.iter().filter(|_| is_only_typed && self.is_searching());
        let others = others.filter_map(|(thing, keywords)| Some((keywords.fit(&search)?, *thing)));
        let generals =
            self.roster.fits(&self.filter, favourites).into_iter().map(|(fit, it)| (fit, it.into()));
        let mut found: Vec<_> = generals.chain(others).collect();
        found.sort_by_key(|&(fit, _)| fit);
        found.into_iter().map(|(_, thing)| thing).collect()
    }

    /// `finish` is given each picture once it is painted, to name it for the probe and to mark it.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        tools: &mut Tools,
        finish: impl FnMut(&Ui, T, &egui::Response),
    ) -> Doings<T> {
        let (whole, _) = ui.allocate_exact_size(size, egui::Sense::hover());
        let (bar, rest) = whole.split_top_bottom_at_y(whole.top() + BAR);
        let (body, foot) = rest.split_top_bottom_at_y(whole.bottom() - FOOT);
        let (rail, grid) = body.shrink2(vec2(0.0, GAP)).split_left_right_at_x(whole.left() + RAIL);
        let mut part = |name, rect, layout| {
            ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
        };
        let (across, down) =
            (egui::Layout::left_to_right(egui::Align::Center), egui::Layout::top_down(egui::Align::Min));
        let (mut bar, mut rail, mut grid) =
            (part("bar", bar, across), part("rail", rail, down), part("grid", grid, down));

        let before = self.filter.clone();
        let mut gesture = self.take_keys(ui, grid::columns(grid.max_rect().width()), &mut tools.settings);
        self.bar(&mut bar, tools.text);
        self.rail(&mut rail, tools.text);
        let has_changed = self.filter != before;
        if has_changed && self.filter.typed == before.typed {
            self.browsing = None;
        }
        if has_changed || self.found.is_none() {
            self.found = Some(self.sift(&tools.settings.favourites));
        }
        if has_changed {
            (self.current, self.has_moved) = (self.found().first().copied(), true);
            // Enter may come in the same frame as the last letter, and is for what that finds.
            let kind = gesture.filter(|&it| it == Gesture::Entered);
            gesture = kind.or(Some(Gesture::Reached));
        }
        probe::fact(ui.ctx(), "found", || {
            self.found().iter().map(|it| format!("[{}]", it.id(self.content()))).collect()
        });
        widgets::one_line(ui, foot, tr!(tools.text, "finder-keys"), palette::FADED);

        let by_key = gesture.zip(self.current);
        let mut doings = self.grid(&mut grid, tools, finish);
        doings.gesture = doings.gesture.or(by_key);
        doings
    }
}

fn toggle_favourite(settings: &mut Settings, content: &Content, general: GeneralId) {
    let id = plain_id(&content.general(general).id);
    if !settings.favourites.remove(id) {
        settings.favourites.insert(id.to_owned());
    }
}
