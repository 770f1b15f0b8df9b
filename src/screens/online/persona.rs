//! The player's nickname and avatar, which they can change on the way in and in a room.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_room::{MAX_NAME, Petition};
use taoyuan_sanguosha::Content;
use taoyuan_words::{Text, tr};

use crate::app::look::widgets::{self, Press};
use crate::app::look::{company, palette, probe};
use crate::app::toast::Toast;
use crate::app::{Screen, UiStep, Words};
use crate::link::{Connection, Network};
use crate::scene::{Art, Pictures};

const CHOICE: egui::Vec2 = vec2(72.0, 84.0);
const IN_A_ROW: usize = 11;

#[derive(Resource, Default)]
pub(super) struct PersonaForm {
    /// The nickname, while it is being typed.
    draft: Option<String>,
    /// The generals to choose an avatar from, while the player is choosing.
    choices: Option<Vec<String>>,
    changes: Vec<Change>,
}

enum Change {
    Nickname(String),
    Avatar(Option<String>),
}

/// Draws avatars.
pub(super) struct Faces<'a, 'w, 'cw, 'cs> {
    pub(super) pictures: &'a mut Pictures<'w>,
    pub(super) contexts: &'a mut EguiContexts<'cw, 'cs>,
}

pub(super) fn plugin(app: &mut App) {
    let shown = in_state(Screen::Online).or_else(in_state(Screen::Room));
    app.init_resource::<PersonaForm>().add_systems(
        EguiPrimaryContextPass,
        (choose.run_if(shown), apply).chain().in_set(UiStep::Dialogs).run_if(resource_exists::<Network>),
    );
    app.add_systems(OnEnter(Screen::Table), |mut form: ResMut<PersonaForm>| form.choices = None);
}

impl Faces<'_, '_, '_, '_> {
    pub(super) fn avatar(&mut self, ui: &mut Ui, general: Option<&str>, size: egui::Vec2) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        self.pictures.paint(self.contexts, ui, Art::Picture(company::avatar(general)), rect);
        ui.painter().rect_stroke(rect, 2.0, (1.0, palette::BRONZE), egui::StrokeKind::Outside);
        response
    }
}

impl PersonaForm {
    /// A row in which both can be changed.
    pub(super) fn show(&mut self, faces: &mut Faces, ui: &mut Ui, text: &Text, network: &Network) {
        let persona = network.profile.persona();
        widgets::cell(ui, tr!(text, "online-nickname"), 130.0, palette::GOLD);
        let mut name = self.draft.take().unwrap_or_else(|| persona.name.clone());
        if widgets::field(ui, text, "online-nickname", &mut name, MAX_NAME, 220.0).has_focus() {
            self.draft = Some(name);
        } else if name != persona.name && !name.trim().is_empty() {
            self.changes.push(Change::Nickname(name));
        }
        let picture = faces.avatar(ui, persona.avatar.as_deref(), vec2(36.0, 36.0));
        if Press::new(text, "online-avatar").size(vec2(90.0, 36.0)).clicked(ui) || picture.clicked() {
            let content = Content::load(Content::packs()).ok();
            self.choices =
                content.map(|it| it.generals().map(|general| it.general(general).id.clone()).collect());
        }
    }
}

fn choose(
    mut contexts: EguiContexts,
    mut pictures: Pictures,
    mut form: ResMut<PersonaForm>,
    words: Res<Words>,
    network: Res<Network>,
) -> Result {
    let Some(generals) = form.choices.take() else { return Ok(()) };
    let (ctx, present, mut stays) = (contexts.ctx_mut()?.clone(), network.profile.persona().avatar, true);
    let choices: Vec<Option<&str>> =
        [None].into_iter().chain(generals.iter().map(|id| Some(id.as_str()))).collect();
    let mut faces = Faces { pictures: &mut pictures, contexts: &mut contexts };
    widgets::modal(&ctx, "avatars", widgets::row_width(IN_A_ROW, CHOICE.x) + 20.0, |ui| {
        widgets::heading(ui, tr!(words, "online-avatar-title"));
        egui::ScrollArea::vertical().min_scrolled_height(570.0).max_height(570.0).show(ui, |ui| {
            ui.add_space(4.0);
            for row in choices.chunks(IN_A_ROW) {
                widgets::centred_row(ui, widgets::row_width(IN_A_ROW, CHOICE.x), |ui| {
                    for &general in row {
                        let picture = faces.avatar(ui, general, CHOICE);
                        widgets::outline(ui, &picture, general == present.as_deref());
                        probe::control(&picture, format!("avatar/{}", general.unwrap_or_default()));
                        if picture.clicked() {
                            form.changes.push(Change::Avatar(general.map(str::to_owned)));
                            stays = false;
                        }
                    }
                });
            }
        });
        stays &= !Press::new(&words, "cancel").clicked(ui);
    });
    form.choices = stays.then_some(generals);
    Ok(())
}

fn apply(
    mut form: ResMut<PersonaForm>,
    mut network: ResMut<Network>,
    connection: Option<Res<Connection>>,
    mut toast: ResMut<Toast>,
) {
    for change in std::mem::take(&mut form.changes) {
        toast.show_error(match change {
            Change::Nickname(name) => network.profile.set_nickname(&name),
            Change::Avatar(general) => network.profile.set_avatar(general),
        });
        connection.iter().for_each(|connection| connection.ask(Petition::Appear(network.profile.persona())));
    }
}
