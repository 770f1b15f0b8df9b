//! The form for what belongs to no seat: the words, the mode, the start and the deck.

use bevy_egui::egui::{ScrollArea, Ui, Vec2, vec2};
use taoyuan_puzzles::{Change, Place, Puzzle};
use taoyuan_sanguosha::modding::Wording;
use taoyuan_sanguosha::{Mode, Phase};
use taoyuan_words::Text;

use super::OVERVIEW;
use super::form::Form;
use crate::app::OwnMods;
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};

const GAP: f32 = 6.0;
const OPTION: Vec2 = vec2(46.0, 36.0);
/// The rest of the column is for the check.
const ROWS: f32 = 356.0;

pub(super) fn wording(ui: &mut Ui, text: &Text, [title, hint]: [&mut Wording; 2]) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ui.horizontal(|ui| {
        for (key, words) in
            [("puzzle-editor-title-zh", &mut title.zh), ("puzzle-editor-title-en", &mut title.en)]
        {
            widgets::field(ui, text, key, words, Puzzle::LONGEST_TITLE, (OVERVIEW.x - GAP) / 2.0);
        }
    });
    for (key, words) in [("puzzle-editor-hint-zh", &mut hint.zh), ("puzzle-editor-hint-en", &mut hint.en)] {
        widgets::field(ui, text, key, words, Puzzle::LONGEST_HINT, OVERVIEW.x);
    }
}

impl Form<'_, '_, '_, '_> {
    pub(super) fn overview(&mut self, ui: &mut Ui, mods: &OwnMods) {
        let draft = self.draft;
        ScrollArea::vertical().id_salt("overview").max_height(ROWS).auto_shrink([false, true]).show(
            ui,
            |ui| {
                self.row(ui, self.word("puzzle-editor-mode"), |form, ui| {
                    for &mode in Mode::ALL {
                        let key = format!("mode-{}", mode.id());
                        if mode.own_pack() == draft.mode().own_pack() {
                            form.option(ui, &key, form.word(&key), mode == draft.mode(), Change::Mode(mode));
                        } else if Press::new(form.tools.text, &key)
                            .size(OPTION)
                            .clicked_twice(ui, form.tools.text)
                        {
                            // Its cards and generals are others, so the table is cleared.
                            form.change = Some(Change::Mode(mode));
                        }
                    }
                });
                self.row(ui, self.word("puzzle-editor-seats"), |form, ui| {
                    let (count, sizes) = (draft.seats().count() as i16, draft.mode().players());
                    let sizes = *sizes.start() as i16..=*sizes.end() as i16;
                    form.stepper(ui, "seats", (count, sizes), |count| {
                        Change::Seats(count.unsigned_abs().into())
                    });
                });
                self.row(ui, self.word("puzzle-editor-start"), |form, ui| {
                    for phase in [None, Some(Phase::Judgement), Some(Phase::Draw), Some(Phase::Play)] {
                        let name = format!("start/{}", phase.map_or("turn", Phase::id));
                        let label = phase.map_or_else(
                            || form.word("puzzle-editor-turn-start"),
                            |it| form.narrator().phase(it),
                        );
                        form.option(ui, &name, label, phase == draft.phase(), Change::Phase(phase));
                    }
                });
                self.row(ui, self.word("puzzle-editor-deck"), |form, ui| form.cards(ui, "deck", Place::Deck));
                widgets::note(ui, self.word("puzzle-editor-deck-help"), palette::FADED);
                let installed = mods.installed();
                if installed.iter().any(|it| it.edition.is_some()) {
                    self.row(ui, self.word("puzzle-editor-mods"), |form, ui| {
                        for each in installed.iter().filter(|it| it.edition.is_some()) {
                            let (is_on, name) =
                                (draft.puzzle().packs.contains(&each.id), each.name(form.tools.text));
                            form.option(
                                ui,
                                &format!("mod/{}", each.id),
                                name,
                                is_on,
                                Change::Mod(each.id.clone(), !is_on),
                            );
                        }
                    });
                }
            },
        );
    }
}
