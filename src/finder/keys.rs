//! The keys of a finder. They are taken before its search sees them.

use bevy::prelude::Mut;
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::{Findable, Finder, Gesture, field_id, toggle_favourite};
use crate::app::Settings;

/// The choice so many places on, in a ring that has `None` before the first.
fn turned<T: PartialEq>(chosen: &Option<T>, choices: impl IntoIterator<Item = T>, by: isize) -> Option<T> {
    let mut ring: Vec<Option<T>> = [None].into_iter().chain(choices.into_iter().map(Some)).collect();
    let at = ring.iter().position(|each| each == chosen).unwrap_or(0);
    ring.swap_remove((at.cast_signed() + by).rem_euclid(ring.len().cast_signed()).cast_unsigned())
}

impl<T: Findable> Finder<T> {
    pub(super) fn take_keys(
        &mut self,
        ui: &Ui,
        columns: usize,
        settings: &mut Mut<Settings>,
    ) -> Option<Gesture> {
        if !ui.memory(|memory| memory.has_focus(field_id())) {
            return None;
        }
        let presses = |with, key| ui.input_mut(|input| input.count_and_consume_key(with, key)).cast_signed();
        let along = |back, on| presses(Modifiers::NONE, on) - presses(Modifiers::NONE, back);

        let packs = self.roster.packs().into_iter().map(str::to_owned);
        self.filter.pack = turned(&self.filter.pack, packs, along(Key::PageUp, Key::PageDown));
        self.filter.kingdom =
            turned(&self.filter.kingdom, self.roster.kingdoms(), presses(Modifiers::COMMAND, Key::K));
        self.filter.favourites_only ^= presses(Modifiers::COMMAND, Key::F) > 0;
        if presses(Modifiers::COMMAND, Key::D) > 0
            && let Some(general) = self.current.and_then(T::general)
        {
            toggle_favourite(settings, self.roster.content(), general);
        }

        let step = along(Key::ArrowLeft, Key::ArrowRight)
            + along(Key::ArrowUp, Key::ArrowDown) * columns.cast_signed();
        if step != 0 {
            let (found, at) = (self.found(), self.found().iter().position(|&it| Some(it) == self.current));
            let next = at.map_or(0, |at| at.saturating_add_signed(step));
            (self.current, self.has_moved) = (found.get(next).or(found.last()).copied(), true);
        }
        match presses(Modifiers::NONE, Key::Enter) {
            0 => (step != 0).then_some(Gesture::Reached),
            _ => Some(Gesture::Entered),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::turned;

    #[test]
    fn a_filter_goes_round_through_no_choice_at_all() {
        let from = |chosen, by| turned(&chosen, ['a', 'b'], by);
        assert_eq!(
            [from(None, 1), from(Some('b'), 1), from(None, -1), from(Some('a'), 0)],
            [Some('a'), None, Some('b'), Some('a')]
        );
    }
}
