//! Dresses egui in the game's palette and font, at the stage's scale.

use bevy::prelude::*;
use bevy_egui::egui::{self, FontId, Stroke, TextStyle, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::palette::*;
use super::stage::Stage;
use super::typeface::Typeface;
use crate::app::look::probe;
use crate::app::screen::{Step, UiStep};
use crate::app::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    // Before egui's pass, which panics at a family of fonts that it has not been given.
    app.add_systems(Update, dress.run_if(resource_changed::<Typeface>).in_set(Step::Draw));
    app.add_systems(EguiPrimaryContextPass, follow_window.in_set(UiStep::Theme));
}

fn dress(mut contexts: EguiContexts, typeface: Res<Typeface>) -> Result {
    let ctx = contexts.ctx_mut()?;
    ctx.set_fonts((*typeface.definitions).clone());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        let sizes = [
            (TextStyle::Small, 15.0),
            (TextStyle::Body, 17.0),
            (TextStyle::Button, 19.0),
            (TextStyle::Heading, 27.0),
        ];
        style.text_styles.extend(sizes.map(|(style, size)| (style, FontId::proportional(size))));
        style.spacing.item_spacing = vec2(10.0, 10.0);
        style.spacing.button_padding = vec2(14.0, 6.0);
        style.spacing.tooltip_width = 380.0;
        style.spacing.scroll = egui::style::ScrollStyle {
            floating_width: 5.0,
            dormant_handle_opacity: 0.5,
            ..egui::style::ScrollStyle::thin()
        };
        style.spacing.slider_width = 250.0;
        style.spacing.menu_margin = 12.into();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        style.interaction.interact_radius = 0.0;
        dress_visuals(&mut style.visuals);
    });
    Ok(())
}

fn dress_visuals(visuals: &mut egui::Visuals) {
    visuals.window_fill = INK;
    visuals.window_stroke = Stroke::new(1.0, BRONZE);
    visuals.extreme_bg_color = NIGHT;
    visuals.slider_trailing_fill = true;
    visuals.weak_text_color = Some(FADED);
    visuals.selection = egui::style::Selection { bg_fill: LACQUER, stroke: Stroke::new(1.0, PAPER) };
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, INK, WOOD_LIT),
        (&mut widgets.inactive, WOOD, BRONZE),
        (&mut widgets.hovered, WOOD_LIT, GOLD),
        (&mut widgets.active, LACQUER, GOLD),
        (&mut widgets.open, WOOD_LIT, GOLD),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, Stroke::new(1.0, edge));
        (widget.fg_stroke.color, widget.corner_radius, widget.expansion) = (PAPER, 6.into(), 0.0);
    }
}

fn follow_window(
    mut contexts: EguiContexts,
    stage: Res<Stage>,
    typeface: Res<Typeface>,
    mut settings: ResMut<Settings>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    probe::fact(ctx, "font", || typeface.pack_font().map_or("", |font| font.file()).to_owned());
    probe::fact(ctx, "redraw", || {
        if ctx.requested_repaint_last_pass() { "asked for" } else { "at rest" }.to_owned()
    });
    ctx.set_zoom_factor(stage.zoom);
    if ctx.input(|input| input.key_pressed(egui::Key::F11)) {
        settings.fullscreen ^= true;
    }
    Ok(())
}
