//! Choosing a main and a deputy.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, FontId, Key, Rect, RichText, Sense, Ui, vec2};
use taoyuan_sanguosha::{GeneralId, GeneralSlot, Kingdom, Pick, Question};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::Dialog;
use super::general::offered;
use crate::app::UiStep;
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::scene::{Art, SEAT};
use crate::table::sanguosha::keys::DIGITS;
use crate::table::sanguosha::surroundings::{AT_TABLE, per_game};

const WIDTH: f32 = 1000.0;
/// Any more are shown one kingdom at a time.
const MOST_AT_ONCE: usize = 16;
const PER_ROW: usize = 8;
const LINE: f32 = 16.0;
const CAPTION: f32 = 3.0 * LINE + 4.0;
const DETAILS: f32 = 170.0;
const BETWEEN: f32 = 150.0;

#[derive(Resource, Default)]
struct Browsing {
    kingdom: Option<Kingdom>,
    /// Where the arrow keys have come to.
    cursor: Option<usize>,
    /// The picks when they were last looked at.
    picked: Vec<GeneralId>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Browsing>);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiStep::Dialogs).in_set(AT_TABLE));
}

fn show(mut dialog: Dialog, mut browsing: ResMut<Browsing>) -> Result {
    let Some(prompt) = dialog.prompt(|question| question == Question::Pair) else { return Ok(()) };
    let (content, mut generals) = (dialog.scene.board.content.clone(), offered(&dialog));
    let kingdom_of = |general: GeneralId| content.general(general).kingdom;
    generals.sort_by_key(|&general| (kingdom_of(general) as u8, general));
    // A hint picks for the player, perhaps in another kingdom.
    let picked = dialog.choosing.generals();
    if browsing.picked != picked {
        browsing.kingdom = picked.first().copied().map(kingdom_of).or(browsing.kingdom);
        browsing.picked = picked;
    }
    dialog.show(&prompt, WIDTH, |dialog, ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        if generals.len() > MOST_AT_ONCE {
            let mut kingdoms = Vec::from_iter(generals.iter().copied().map(kingdom_of));
            kingdoms.dedup();
            tabs(dialog, ui, &kingdoms, &mut browsing);
            generals.retain(|&general| Some(kingdom_of(general)) == browsing.kingdom);
        }
        press_keys(dialog, ui, &generals, &mut browsing.cursor);
        let pointed_at = portraits(dialog, ui, &generals, browsing.cursor);
        slots(dialog, ui, pointed_at);
        dialog.confirm_picks(ui);
    })
}

fn is_pressed(ui: &Ui, key: Key) -> bool {
    !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key))
}

fn tabs(dialog: &Dialog, ui: &mut Ui, kingdoms: &[Kingdom], browsing: &mut Browsing) {
    let now = kingdoms.iter().position(|&it| Some(it) == browsing.kingdom).unwrap_or(0);
    browsing.kingdom = kingdoms.iter().cycle().nth(now + usize::from(is_pressed(ui, Key::Tab))).copied();
    widgets::centred_row(ui, widgets::row_width(kingdoms.len(), 90.0), |ui| {
        for &kingdom in kingdoms {
            let name = format!("dialog/kingdom/{}", kingdom.id());
            let tab = Press::labelled(&name, dialog.scene.narrator().kingdom(kingdom)).size(vec2(90.0, 32.0));
            if tab.option(ui, browsing.kingdom == Some(kingdom)).clicked() {
                browsing.kingdom = Some(kingdom);
            }
        }
    });
}

fn press_keys(dialog: &mut Dialog, ui: &Ui, generals: &[GeneralId], cursor: &mut Option<usize>) {
    let count = generals.len().max(1);
    if is_pressed(ui, Key::ArrowRight) {
        *cursor = Some(cursor.map_or(0, |at| (at + 1) % count));
    } else if is_pressed(ui, Key::ArrowLeft) {
        *cursor = Some((cursor.unwrap_or(0) + count - 1) % count);
    } else if ui.input(|input| input.pointer.any_pressed()) {
        *cursor = None;
    }
    let chosen = DIGITS
        .iter()
        .position(|&digit| is_pressed(ui, digit))
        .or(cursor.filter(|_| is_pressed(ui, Key::ArrowUp)));
    chosen
        .and_then(|at| generals.get(at))
        .into_iter()
        .for_each(|&it| dialog.choosing.toggle(Pick::General(it)));
}

/// Gives the one under the pointer or the cursor.
fn portraits(
    dialog: &mut Dialog,
    ui: &mut Ui,
    generals: &[GeneralId],
    cursor: Option<usize>,
) -> Option<GeneralId> {
    let across = generals.len().div_ceil(generals.len().div_ceil(PER_ROW).max(1)).max(1);
    let size = SEAT * if generals.len() <= PER_ROW { 0.74 } else { 0.54 };
    let cell = vec2((WIDTH / across as f32 - 12.0).min(size.x + 30.0), size.y + 4.0 + CAPTION);
    let at_cursor = cursor.and_then(|at| generals.get(at).copied());
    let mut hovered = None;
    let most = 2.0 * cell.y + 10.0;
    egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
        for row in generals.chunks(across) {
            widgets::centred_row(ui, widgets::row_width(row.len(), cell.x), |ui| {
                for &general in row {
                    let (place, _) = ui.allocate_exact_size(cell, Sense::hover());
                    let rect = Align2::CENTER_TOP.anchor_size(place.center_top() + vec2(0.0, 4.0), size);
                    let response = ui.interact(rect, ui.id().with(general), Sense::CLICK | Sense::DRAG);
                    portrait(dialog, ui, rect, general, generals);
                    widgets::outline(ui, &response, dialog.is_picked(Pick::General(general)));
                    if at_cursor == Some(general) {
                        ui.painter().rect_stroke(
                            rect.expand(4.0),
                            10.0,
                            (2.0, palette::PAPER),
                            egui::StrokeKind::Outside,
                        );
                    }
                    probe::control(
                        &response,
                        format!("dialog/general/{}", dialog.scene.board.content.general(general).id),
                    );
                    dialog.pick_on_click(&response, Pick::General(general));
                    hovered = hovered.or(response.hovered().then_some(general));
                }
            });
        }
    });
    at_cursor.or(hovered)
}

/// Beneath it is what it comes to with the main; or until there is one, its kingdom and its companions on offer.
fn portrait(dialog: &mut Dialog, ui: &Ui, rect: Rect, general: GeneralId, offer: &[GeneralId]) {
    let art = Art::general(dialog.scene.narrator(), general);
    dialog.paint(ui, art, rect);
    let (narrator, picked, painter) = (dialog.scene.narrator(), dialog.choosing.generals(), ui.painter());
    let (content, main) = (narrator.content, picked.first().copied().filter(|&main| main != general));
    let mut partners = offer.iter().copied().filter(|&other| content.can_pair([general, other]));
    let kingdom = narrator.kingdom(content.general(general).kingdom);
    let (is_possible, lines) = match main {
        Some(main) if content.can_pair([main, general]) => {
            let ink = if content.are_companions([main, general]) { palette::GOLD } else { palette::PAPER };
            (
                true,
                Vec::from_iter(
                    narrator.pair_facts([main, general]).split(" · ").map(|it| (it.to_owned(), ink)),
                ),
            )
        }
        Some(_) => (false, vec![(kingdom, palette::FADED)]),
        None if partners.clone().next().is_none() => {
            (false, vec![(kingdom, palette::FADED), (tr!(narrator.text, "pair-alone"), palette::FADED)])
        }
        None => {
            let halves = tr!(
                narrator.text,
                "pair-worth",
                kingdom = kingdom,
                hp = (f32::from(content.general(general).hp) / 2.0).to_string()
            );
            let has_companion = partners.any(|other| content.are_companions([general, other]));
            let companion = has_companion.then(|| (tr!(narrator.text, "pair-has-companion"), palette::GOLD));
            (true, [(halves, palette::PAPER)].into_iter().chain(companion).collect())
        }
    };
    if !is_possible {
        painter.rect_filled(rect, 5.0, Color32::from_black_alpha(150));
    }
    for (row, (line, ink)) in lines.into_iter().enumerate() {
        let at = rect.center_bottom() + vec2(0.0, 4.0 + LINE * row as f32);
        painter.text(at, Align2::CENTER_TOP, line, FontId::proportional(15.0), ink);
    }
    if let Some((slot, _)) = GeneralSlot::ALL.into_iter().zip(picked).find(|&(_, it)| it == general) {
        let ribbon = rect.shrink(3.0).with_min_y(rect.bottom() - 26.0);
        painter.rect_filled(ribbon, 4.0, palette::LACQUER);
        let word = tr!(narrator.text, &format!("pair-{}", slot.id()));
        painter.text(
            ribbon.center(),
            Align2::CENTER_CENTER,
            word,
            FontId::proportional(17.0),
            palette::PAPER,
        );
    }
}

/// The main and the deputy in full. One who is only pointed at is shown in the place that a click would give them.
fn slots(dialog: &mut Dialog, ui: &mut Ui, pointed_at: Option<GeneralId>) {
    let (narrator, picked) = (dialog.scene.narrator(), dialog.choosing.generals());
    let mut shown = [picked.first().copied(), picked.get(1).copied()];
    if let Some(general) = pointed_at.filter(|general| !picked.contains(general)) {
        shown = match shown[0] {
            Some(main) if narrator.content.can_pair([main, general]) => [Some(main), Some(general)],
            _ => [Some(general), None],
        };
    }
    let side = vec2((WIDTH - BETWEEN) / 2.0 - 10.0, DETAILS);
    ui.separator();
    let is_swapped = ui.horizontal_top(|ui| {
        widgets::column(ui, side, |ui| describe(ui, narrator, GeneralSlot::Main, shown[0]));
        let is_swapped = widgets::column(ui, vec2(BETWEEN, DETAILS), |ui| {
            let between = |ui: &mut Ui| {
                let swap = Press::new(narrator.text, "pair-swap").size(vec2(120.0, 34.0));
                let is_swapped = swap.enabled(picked.len() == 2).clicked(ui);
                if let [Some(main), Some(deputy)] = shown {
                    let facts = narrator.pair_facts([main, deputy]);
                    probe::fact(ui.ctx(), "pair", || {
                        format!("{}/{}: {facts}", narrator.general(main), narrator.general(deputy))
                    });
                    ui.colored_label(palette::AMBER, facts.replace(" · ", "\n"));
                }
                is_swapped
            };
            ui.vertical_centered(between).inner
        });
        widgets::column(ui, side, |ui| describe(ui, narrator, GeneralSlot::Deputy, shown[1]));
        is_swapped
    });
    if picked.len() == 2 && (is_swapped.inner || is_pressed(ui, Key::S)) {
        dialog.choosing.pick_afresh(picked.into_iter().rev().map(Pick::General));
    }
}

fn describe(ui: &mut Ui, narrator: Narrator, slot: GeneralSlot, general: Option<GeneralId>) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let title =
        [Some(tr!(narrator.text, &format!("pair-{}", slot.id()))), general.map(|it| narrator.general(it))];
    ui.label(
        RichText::new(Vec::from_iter(title.into_iter().flatten()).join(" · "))
            .size(19.0)
            .color(palette::GOLD),
    );
    let Some(general) = general else {
        return widgets::note(ui, tr!(narrator.text, &format!("pair-{}-help", slot.id())), palette::FADED);
    };
    egui::ScrollArea::vertical().id_salt((slot, general)).show(ui, |ui| {
        for skill in narrator.content.skills_in_pair(general) {
            let line = tr!(
                narrator.text,
                "skill-line",
                skill = narrator.skill(skill),
                text = narrator.skill_text(skill)
            );
            widgets::note(ui, line, palette::PAPER);
        }
    });
}
