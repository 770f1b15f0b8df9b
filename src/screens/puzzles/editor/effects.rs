//! A seat's lasting effects, each in a row of its own, and the list that they are chosen from.

use bevy_egui::egui::{ScrollArea, TextWrapMode, Ui, vec2};
use taoyuan_game::Seat;
use taoyuan_puzzles::{Berth, Change, Lasting, SeatChange};
use taoyuan_sanguosha::{Expiry, SkillId};

use super::form::{Form, inline};
use crate::app::look::palette;
use crate::app::look::widgets::{self, Press};

const MOST_TOTAL: i16 = 99;

impl Form<'_, '_, '_, '_> {
    pub(super) fn effect_rows(&mut self, ui: &mut Ui, seat: Seat) {
        for lasting in self.draft.effects(seat) {
            self.row(ui, self.word("puzzle-editor-effect"), |form, ui| form.effect(ui, seat, &lasting));
        }
    }

    fn effect(&mut self, ui: &mut Ui, seat: Seat, lasting: &Lasting) {
        let (narrator, draft, effect) = (self.narrator(), self.draft, lasting.effect);
        let name = |part: &str| format!("effect/{}/{part}", narrator.content.skill(effect).id);
        let change = |lasting| Change::Seat(seat, SeatChange::Effect(lasting));
        let called =
            |seat: Seat| draft.general(seat, Berth::Main).map_or(seat.to_string(), |it| narrator.general(it));
        self.removable(
            ui,
            &name("end"),
            narrator.skill(effect),
            Change::Seat(seat, SeatChange::EndEffect(effect)),
        );
        if let Some(total) = lasting.total {
            self.stepper(
                ui,
                &name("total"),
                (total.try_into().unwrap_or(MOST_TOTAL), 1..=MOST_TOTAL),
                |total| change(Lasting { total: Some(total.unsigned_abs()), ..lasting.clone() }),
            );
        }
        if let Some(named) = lasting.named {
            inline(ui, self.word("puzzle-editor-naming"));
            for (other, _) in draft.seats().filter(|&(other, _)| other != seat) {
                let is_named = named.contains(other);
                let named =
                    Some(if is_named { named.without(other) } else { named.iter().chain([other]).collect() });
                let toggled = change(Lasting { named, ..lasting.clone() });
                self.option(ui, &name(&format!("names/{other}")), called(other), is_named, toggled);
            }
        }
        ui.end_row();
        let until = |form: &mut Self, ui: &mut Ui, key: &str, label, until: Expiry| {
            form.option(
                ui,
                &name(key),
                label,
                lasting.until == until,
                change(Lasting { until, ..lasting.clone() }),
            );
        };
        let moments = [
            ("puzzle-editor-for-phase", Expiry::PhaseEnd),
            ("puzzle-editor-for-turn", Expiry::TurnEnd),
            ("puzzle-editor-for-game", Expiry::GameEnd),
        ];
        for (key, moment) in moments {
            until(self, ui, key, self.word(key), moment);
        }
        inline(ui, self.word("puzzle-editor-until-turn"))
            .on_hover_text(self.word("puzzle-editor-until-turn-help"));
        for (other, _) in draft.seats() {
            until(self, ui, &format!("until/{other}"), called(other), Expiry::TurnOf(other.to_string()));
        }
    }

    pub(super) fn pick_effect(&mut self, ui: &mut Ui, seat: Seat, offered: &[SkillId]) {
        let narrator = self.narrator();
        ui.spacing_mut().item_spacing.y = 5.0;
        ScrollArea::vertical().id_salt("effects").auto_shrink(false).show(ui, |ui| {
            for &effect in offered {
                ui.horizontal(|ui| {
                    let name = format!("dialog/effect/{}", narrator.content.skill(effect).id);
                    if Press::labelled(&name, narrator.skill(effect)).size(vec2(220.0, 36.0)).clicked(ui) {
                        let lasting = Lasting::fresh(effect, narrator.content);
                        self.change = Some(Change::Seat(seat, SeatChange::Effect(lasting)));
                    }
                    ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
                    widgets::note(ui, narrator.skill_text(effect), palette::PAPER);
                });
            }
        });
    }
}
