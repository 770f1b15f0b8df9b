//! The row of seats, and the form for the one that is chosen.

use bevy_egui::egui::{self, Align2, FontId, Rect, ScrollArea, Ui, Vec2, vec2};
use taoyuan_game::Seat;
use taoyuan_puzzles::{Berth, Change, Place, SeatChange};
use taoyuan_sanguosha::{GeneralName, GeneralSlot, Role, SeatPosition};
use taoyuan_words::tr;

use super::form::{Form, caption, inline};
use super::pickers::Picker;
use crate::app::look::{palette, widgets};
use crate::scene::Art;

const PORTRAIT: Vec2 = vec2(74.0, 96.0);
/// As far as the buttons go. A file may have more.
const MOST_HP: i16 = 20;
const MOST_MARKS: i16 = 99;

impl Form<'_, '_, '_, '_> {
    pub(super) fn seats(&mut self, ui: &mut Ui, chosen: &mut Seat) {
        let draft = self.draft;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 7.0;
            for (seat, position) in draft.seats() {
                if self.portrait(ui, seat, position, seat == *chosen) {
                    *chosen = seat;
                }
            }
        });
        ui.add_space(14.0);
        let Some((seat, position)) = draft.seats().take(chosen.index() + 1).last() else { return };
        *chosen = seat;
        ScrollArea::vertical().id_salt("seat").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            self.row(ui, self.word("puzzle-editor-general"), |form, ui| form.generals(ui, seat, position));
            self.row(ui, self.word("puzzle-editor-role"), |form, ui| form.role(ui, seat, position));
            self.row(ui, self.word("puzzle-editor-hp"), |form, ui| form.health(ui, seat, position));
            if position.dead {
                return;
            }
            self.row(ui, self.word("puzzle-editor-hand"), |form, ui| {
                form.cards(ui, "hand", Place::Hand(seat))
            });
            self.row(ui, self.word("puzzle-editor-equipment"), |form, ui| {
                form.cards(ui, "equipment", Place::Equipment(seat));
                ui.add_space(20.0);
                caption(ui, form.word("puzzle-editor-judgement"));
                form.cards(ui, "judgement", Place::Judgement(seat));
            });
            self.row(ui, self.word("puzzle-editor-skills"), |form, ui| form.skills(ui, seat, position));
            self.row(ui, self.word("puzzle-editor-others"), |form, ui| form.others(ui, seat, position));
            self.effect_rows(ui, seat);
            let content = draft.content();
            for pile in content.piles().filter(|&pile| position.piles.contains_key(content.pile_id(pile))) {
                self.row(ui, self.narrator().pile(pile), |form, ui| {
                    form.cards(ui, "pile", Place::Pile(seat, pile))
                });
            }
        });
    }

    /// Says whether it was clicked.
    fn portrait(&mut self, ui: &mut Ui, seat: Seat, position: &SeatPosition, is_chosen: bool) -> bool {
        let art = Art::general_or_back(self.narrator(), self.draft.general(seat, Berth::Main));
        let response = self.picture(ui, format!("seat/{seat}"), art, PORTRAIT);
        let (rect, painter, font) = (response.rect, ui.painter(), FontId::proportional(14.0));
        if position.dead {
            painter.rect_filled(rect, 6.0, egui::Color32::from_black_alpha(170));
        }
        if seat == self.draft.player() {
            let band = Rect::from_min_max(rect.left_bottom() - vec2(0.0, 20.0), rect.max);
            painter.rect_filled(band, 4.0, palette::LACQUER);
            painter.text(
                band.center(),
                Align2::CENTER_CENTER,
                self.word("puzzle-editor-you"),
                font.clone(),
                palette::PAPER,
            );
        }
        let role = position.role.map_or_else(|| seat.to_string(), |role| self.narrator().role(role));
        widgets::one_line(
            ui,
            Rect::from_min_size(rect.left_bottom() + vec2(2.0, 4.0), vec2(rect.width(), 20.0)),
            role,
            palette::PAPER,
        );
        widgets::outline(ui, &response, is_chosen);
        response.clicked()
    }

    fn generals(&mut self, ui: &mut Ui, seat: Seat, position: &SeatPosition) {
        let (narrator, mode, change) = (self.narrator(), self.draft.mode(), |it| Change::Seat(seat, it));
        let berths = [(Berth::Main, GeneralSlot::Main), (Berth::Deputy, GeneralSlot::Deputy)];
        for (berth, slot) in berths.into_iter().take(position.generals.len().max(1)) {
            let general = self.draft.general(seat, berth);
            let name = general.map_or_else(|| self.word("puzzle-editor-nobody"), |it| narrator.general(it));
            self.opener(ui, &format!("general/{}", slot.id()), name + " …", |draft| {
                Picker::general(draft, seat, berth)
            });
            if let Some(is_hidden) = position.generals.get(slot as usize).map(GeneralName::is_hidden) {
                let (name, label) = (format!("hidden/{}", slot.id()), self.word("puzzle-editor-hidden"));
                self.option(ui, &name, label, is_hidden, change(SeatChange::Hidden(slot, !is_hidden)));
            }
            ui.add_space(16.0);
        }
        for (place, general) in
            position.line_up.iter().filter_map(|id| narrator.content.find_general(id)).enumerate()
        {
            self.removable(
                ui,
                &format!("reserve/{place}"),
                narrator.general(general),
                change(SeatChange::Dismiss(place)),
            );
        }
        if position.line_up.len() < mode.most_reserves() {
            let label = self.word("puzzle-editor-add-reserve");
            self.opener(ui, "add/reserve", label, |draft| Picker::general(draft, seat, Berth::Reserve));
        }
    }

    fn role(&mut self, ui: &mut Ui, seat: Seat, position: &SeatPosition) {
        let mode = self.draft.mode();
        let is_open = |&role: &Role| mode.has(role) && mode.hides_roles() || position.role == Some(role);
        for role in Role::ALL.iter().copied().filter(is_open) {
            let (name, change) = (format!("role/{}", role.id()), Change::Seat(seat, SeatChange::Role(role)));
            self.option(ui, &name, self.narrator().role(role), position.role == Some(role), change);
        }
        ui.add_space(16.0);
        self.option(
            ui,
            "player",
            self.word("puzzle-editor-player"),
            self.draft.player() == seat,
            Change::Player(seat),
        );
    }

    fn health(&mut self, ui: &mut Ui, seat: Seat, position: &SeatPosition) {
        let (hp, most) = (position.hp.unwrap_or(1), position.max_hp.unwrap_or(1));
        let change = |it| Change::Seat(seat, it);
        if !position.dead {
            // 不屈 keeps a character alive with one wound for each point below 1.
            let least = 1 - position.piles.values().flatten().take(MOST_HP as usize).count() as i16;
            self.stepper(ui, "hp", (hp, least..=most), |hp| change(SeatChange::Hp(hp)));
            inline(ui, self.word("puzzle-editor-max-hp"));
            self.stepper(ui, "max-hp", (most, 1..=MOST_HP), |most| change(SeatChange::MaxHp(most)));
            ui.add_space(16.0);
        }
        let states = [
            ("state-chained", position.chained, SeatChange::Chained as fn(bool) -> SeatChange),
            ("state-face-down", position.face_down, SeatChange::FaceDown),
            ("puzzle-editor-dead", position.dead, SeatChange::Dead),
        ];
        for (key, is_so, state) in states.into_iter().skip(if position.dead { 2 } else { 0 }) {
            self.option(ui, key, self.word(key), is_so, change(state(!is_so)));
        }
    }

    fn skills(&mut self, ui: &mut Ui, seat: Seat, position: &SeatPosition) {
        let (narrator, change) = (self.narrator(), |it| Change::Seat(seat, it));
        let content = narrator.content;
        let paired = position.generals.iter().filter_map(|it| content.find_general(it.name()));
        let printed = Vec::from_iter(paired.flat_map(|general| content.skills_in_pair(general)));
        let own = position.skills.iter().flatten().filter_map(|id| content.find_skill(id));
        for skill in printed.iter().copied().chain(own) {
            let (info, name) = (content.skill(skill), narrator.skill(skill));
            if printed.contains(&skill) {
                inline(ui, name.clone()).on_hover_text(narrator.skill_text(skill));
                ui.add_space(10.0);
            } else {
                self.removable(
                    ui,
                    &format!("skill/{}", info.id),
                    name.clone(),
                    change(SeatChange::Skill(skill, false)),
                );
            }
            if info.limited || info.awakening {
                let (key, is_spent) = (
                    if info.limited { "state-spent" } else { "state-awakened" },
                    position.spent.contains(&info.id),
                );
                let label = tr!(narrator.text, key, skill = name);
                self.option(
                    ui,
                    &format!("spent/{}", info.id),
                    label,
                    is_spent,
                    change(SeatChange::Spent(skill, !is_spent)),
                );
            }
        }
        self.opener(ui, "add/skill", self.word("puzzle-editor-add-skill"), |draft| {
            Picker::skill(draft, seat)
        });
    }

    fn others(&mut self, ui: &mut Ui, seat: Seat, position: &SeatPosition) {
        let (narrator, change) = (self.narrator(), |it| Change::Seat(seat, it));
        let content = narrator.content;
        let effects = self.draft.effects(seat);
        let is_a_total = |mark| effects.iter().any(|it| content.effect_counted_in(mark) == Some(it.effect));
        for (mark, &count) in content
            .marks()
            .filter(|&it| !is_a_total(it))
            .filter_map(|it| Some((it, position.marks.get(content.mark_id(it))?)))
        {
            inline(ui, narrator.mark(mark));
            let (name, count) =
                (format!("mark/{}", content.mark_id(mark)), count.try_into().unwrap_or(MOST_MARKS));
            self.stepper(ui, &name, (count, 0..=MOST_MARKS), |count| {
                change(SeatChange::Mark(mark, count.unsigned_abs()))
            });
        }
        self.opener(ui, "add/mark", self.word("puzzle-editor-add-mark"), |_| Picker::Mark(seat));
        self.opener(ui, "add/new-pile", self.word("puzzle-editor-add-pile"), |_| Picker::Pile(seat));
        self.opener(ui, "add/effect", self.word("puzzle-editor-add-effect"), |draft| {
            Picker::Effect(seat, draft.effects_for(seat))
        });
    }
}
