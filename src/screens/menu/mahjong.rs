//! The forms for mahjong's preset and options, in a local match and in a room alike.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Ui, vec2};
use taoyuan_files::name_of;
use taoyuan_games::Presets;
use taoyuan_mahjong::{Options, Preset, Rules, Tile};
use taoyuan_text::Announcer;
use taoyuan_words::tr;

use crate::app::look::widgets::{self, Press, form_option, form_row, form_switch};
use crate::app::look::{Stage, palette, probe};
use crate::app::toast::Toast;
use crate::app::{Args, Errand, MahjongChoice, Screen, Words};
use crate::scene::{Pictures, TILE};

const WIDTH: f32 = 1180.0;
const SMALL: egui::Vec2 = vec2(46.0, 36.0);

#[derive(Resource, Deref)]
struct OwnPresets(Presets);

pub(super) fn plugin(app: &mut App) {
    let read = |args: &Args| OwnPresets(Presets::open(&args.data_folder()));
    app.insert_resource(read(app.world().resource()));
    let is_wanted = in_state(Screen::Setup)
        .or_else(in_state(Screen::Room))
        .and_then(on_real_timer(Duration::from_secs(1)));
    app.add_systems(
        Update,
        (move |args: Res<Args>, mut own: ResMut<OwnPresets>| *own = read(&args)).run_if(is_wanted),
    );
}

#[derive(SystemParam)]
pub(crate) struct MahjongForm<'w> {
    presets: Res<'w, OwnPresets>,
    words: Res<'w, Words>,
    stage: Res<'w, Stage>,
    pub(crate) pictures: Pictures<'w>,
    pub(crate) toast: ResMut<'w, Toast>,
    errands: MessageWriter<'w, Errand>,
}

/// With as many of these options as the preset allows.
fn fitted(preset: &Preset, options: &Options) -> Arc<Rules> {
    let mut options = options.clone();
    options.fit(preset);
    let rules =
        Rules::new(preset.clone(), options).or_else(|_| Rules::new(preset.clone(), Options::default()));
    Arc::new(rules.unwrap_or_default())
}

impl MahjongForm<'_> {
    /// A house rule whose file has gone, or gone wrong, gives way to the default.
    pub(crate) fn rules(&self, choice: &MahjongChoice) -> Arc<Rules> {
        fitted(self.presets.find(&choice.preset).unwrap_or(Rules::default().preset()), &choice.options)
    }

    pub(crate) fn presets(&self, ui: &mut Ui, rules: &mut Arc<Rules>) {
        // A guest has no file of the owner's house rule.
        let foreign = self.presets.find(&rules.preset().id).is_err().then(|| rules.preset().clone());
        egui::ScrollArea::horizontal().id_salt("presets").max_width(ui.available_width() - 130.0).show(
            ui,
            |ui| {
                for preset in self.presets.all().chain(&foreign) {
                    let (name, label) =
                        (format!("preset-{}", preset.id), Announcer(&self.words).preset(&preset.id));
                    if form_switch(ui, &name, label, &mut (preset.id == rules.preset().id)) {
                        *rules = fitted(preset, rules.options());
                    }
                }
            },
        );
    }

    /// The options that most tables agree on before they play. The dialog has them too.
    pub(super) fn common_rows(&self, ui: &mut Ui, rules: &mut Arc<Rules>) {
        let mut options = rules.options().clone();
        self.numbers(ui, rules, &mut options);
        form_row(ui, tr!(self.words, "house-extras"), |ui| self.common_switches(ui, rules, &mut options));
        if options != *rules.options() {
            *rules = fitted(rules.preset(), &options);
        }
    }

    /// Says whether it is still open.
    pub(crate) fn dialog(
        &mut self,
        contexts: &mut EguiContexts,
        rules: &mut Arc<Rules>,
        editable: bool,
    ) -> Result<bool> {
        let (ctx, mut options) = (contexts.ctx_mut()?.clone(), rules.options().clone());
        let is_open = widgets::dialog(&ctx, "mahjong options", self.stage.rect().center(), WIDTH, |ui| {
            let preset = Announcer(&self.words).preset(&rules.preset().id);
            widgets::heading(ui, format!("{preset} · {}", tr!(self.words, "mahjong-options")));
            ui.spacing_mut().item_spacing.y = 7.0;
            ui.add_enabled_ui(editable, |ui| {
                self.numbers(ui, rules, &mut options);
                self.switches(ui, rules, &mut options);
                self.tiles(ui, contexts, rules, &mut options);
                self.fans(ui, rules, &mut options);
            });
            self.house_rules(ui);
            widgets::centred_row(ui, widgets::row_width(2, 190.0), |ui| {
                let press = |key| Press::new(&self.words, key).size(vec2(190.0, 40.0));
                let is_done = press("house-done").primary(true).clicked(ui);
                if press("mahjong-usual").enabled(editable).clicked(ui) {
                    options = Options::default();
                }
                !is_done
            })
        });
        options.fit(rules.preset());
        match Rules::new(rules.preset().clone(), options) {
            Ok(changed) => *rules = Arc::new(changed),
            Err(error) => self.toast.show(Announcer(&self.words).option_error(&error)),
        }
        Ok(is_open)
    }

    fn numbers(&self, ui: &mut Ui, rules: &Rules, options: &mut Options) {
        let text = &**self.words;
        form_row(ui, tr!(text, "mahjong-rounds"), |ui| {
            for rounds in Options::ROUNDS {
                form_option(ui, &format!("rounds-{rounds}"), rounds.to_string(), rounds, &mut options.rounds);
            }
        });
        form_row(ui, tr!(text, "mahjong-base"), |ui| {
            for base in [1, 2, 5, 10] {
                form_option(ui, &format!("base-{base}"), base.to_string(), base, &mut options.base);
            }
            ui.add_space(14.0);
            number(ui, "base", &mut options.base, Options::BASES, "");
        });
        if let Some(own) = rules.preset().cap {
            form_row(ui, tr!(text, "mahjong-cap"), |ui| {
                for cap in Options::CAPS.into_iter().chain((!Options::CAPS.contains(&own)).then_some(own)) {
                    form_option(
                        ui,
                        &format!("cap-{cap}"),
                        format!("×{cap}"),
                        (cap != own).then_some(cap),
                        &mut options.cap,
                    );
                }
            });
        }
    }

    fn common_switches(&self, ui: &mut Ui, rules: &Rules, options: &mut Options) {
        let mut switch = |key, on: &mut bool| form_switch(ui, key, tr!(self.words, key), on);
        let mut swap = rules.swap_three();
        if switch("mahjong-swap-three", &mut swap) {
            options.swap_three = (swap != rules.preset().swap_three).then_some(swap);
        }
        switch("mahjong-self-draw-bonus", &mut options.self_draw_bonus);
    }

    fn switches(&self, ui: &mut Ui, rules: &Rules, options: &mut Options) {
        let text = &**self.words;
        form_row(ui, tr!(text, "house-extras"), |ui| {
            self.common_switches(ui, rules, options);
            let mut several = rules.several_winners();
            if form_switch(ui, "mahjong-several", tr!(text, "mahjong-several"), &mut several) {
                options.several_winners = (several != rules.preset().several_winners).then_some(several);
            }
            form_switch(ui, "mahjong-flowers", tr!(text, "mahjong-flowers"), &mut options.flowers);
        });
    }

    fn tile(&mut self, ui: &mut Ui, contexts: &mut EguiContexts, name: &str, tile: Tile) -> egui::Response {
        ui.spacing_mut().item_spacing.x = 2.0;
        let (rect, response) = ui.allocate_exact_size(TILE * 0.5, egui::Sense::CLICK);
        self.pictures.paint(contexts, ui, tile.into(), rect);
        probe::control(&response, format!("{name}/{tile}"));
        response.on_hover_text(Announcer(&self.words).tile(tile))
    }

    fn tiles(&mut self, ui: &mut Ui, contexts: &mut EguiContexts, rules: &Rules, options: &mut Options) {
        form_row(ui, tr!(self.words, "mahjong-wild"), |ui| {
            form_option(ui, "wild-none", tr!(self.words, "mahjong-wild-none"), None, &mut options.wild);
            for tile in [Tile::RED_DRAGON].into_iter().chain(Tile::suited()) {
                let response = self.tile(ui, contexts, "wild", tile);
                widgets::outline(ui, &response, options.wild == Some(tile));
                options.wild = response.clicked().then_some(tile).or(options.wild);
            }
        });
        if !rules.preset().tile_counts {
            return;
        }
        form_row(ui, tr!(self.words, "mahjong-copies"), |ui| {
            for tile in Tile::suited() {
                let (response, copies) = (self.tile(ui, contexts, "copies", tile), rules.copies(tile));
                let (foot, font) = (response.rect.center_bottom(), egui::FontId::proportional(16.0));
                ui.painter().rect_filled(
                    response.rect,
                    4.0,
                    egui::Color32::from_black_alpha(40 * (4 - copies)),
                );
                ui.painter().text(foot, egui::Align2::CENTER_TOP, copies, font, palette::PAPER);
                if response.clicked() {
                    // From the fewest that it can have, it goes back to four.
                    options.copies.insert(tile, copies.checked_sub(1).unwrap_or(4));
                    if Rules::new(rules.preset().clone(), options.clone()).is_err() && copies < 4 {
                        options.copies.remove(&tile);
                    }
                }
            }
        });
        ui.add_space(8.0);
        let count: usize = Tile::suited().map(|tile| usize::from(rules.copies(tile))).sum();
        form_row(ui, String::new(), |ui| {
            widgets::note(ui, tr!(self.words, "mahjong-copies-help", count = count), palette::FADED)
        });
    }

    fn fans(&self, ui: &mut Ui, rules: &Rules, options: &mut Options) {
        for (index, row) in Vec::from_iter(rules.fans()).chunks(5).enumerate() {
            form_row(ui, if index == 0 { tr!(self.words, "mahjong-fans") } else { String::new() }, |ui| {
                for fan in row {
                    let mut factor = rules.factor(fan);
                    number(ui, &format!("fan/{}", fan.id), &mut factor, Options::FACTORS, "×");
                    widgets::cell(ui, Announcer(&self.words).fan(&fan.id), 126.0, palette::PAPER);
                    match factor == fan.factor {
                        true => options.fans.remove(&fan.id),
                        false => options.fans.insert(fan.id.clone(), factor),
                    };
                }
            });
        }
    }

    fn house_rules(&mut self, ui: &mut Ui) {
        form_row(ui, tr!(self.words, "mahjong-house"), |ui| {
            if Press::new(&self.words, "history-folder").size(SMALL).clicked(ui) {
                self.errands.write(Errand::Open(self.presets.folder().to_owned()));
            }
            widgets::note(ui, tr!(self.words, "mahjong-house-help"), palette::FADED);
        });
        self.complaint(ui);
    }

    /// The first house rule that is wrong.
    pub(crate) fn complaint(&self, ui: &mut Ui) {
        let wrong = self
            .presets
            .house_rules()
            .iter()
            .find_map(|it| Some((name_of(&it.path), it.preset.as_ref().err()?)));
        if let Some((file, error)) = wrong {
            let line = format!("{file}: {}", error.describe(&self.words));
            probe::fact(ui.ctx(), "complaint", || line.clone());
            widgets::note(ui, line, palette::ROSE);
        }
    }
}

/// It is typed in and never dragged, so that a room is sent one change and not a stream of them.
fn number(ui: &mut Ui, name: &str, value: &mut u16, range: std::ops::RangeInclusive<u16>, prefix: &str) {
    let field = egui::DragValue::new(value).range(range).prefix(prefix).speed(0).update_while_editing(false);
    probe::control(&ui.add_sized(vec2(62.0, 32.0), field), name);
}
