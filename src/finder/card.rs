//! What a general's card says, for the column beside a finder.

use bevy_egui::egui::{RichText, ScrollArea, Ui};
use taoyuan_sanguosha::GeneralId;
use taoyuan_text::Narrator;

use crate::app::look::passage::prose;
use crate::app::look::{palette, widgets};

/// Lord skills are faded for somebody who will not have them.
pub(crate) fn describe(ui: &mut Ui, narrator: Narrator, general: GeneralId, may_be_lord: bool) {
    let info = narrator.content.general(general);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(RichText::new(narrator.general_facts(general)).size(20.0).color(palette::GOLD));
    widgets::note(ui, narrator.pack(&info.pack), palette::FADED);
    narrator.companions(general).into_iter().for_each(|line| widgets::note(ui, line, palette::FADED));
    ScrollArea::vertical().id_salt(("card", general)).auto_shrink(false).show(ui, |ui| {
        for &skill in &info.skills {
            let is_idle = narrator.content.skill(skill).lord && !may_be_lord;
            let [name, text] = if is_idle { [palette::FADED; 2] } else { [palette::GOLD, palette::PAPER] };
            ui.add_space(6.0);
            ui.label(RichText::new(narrator.skill(skill)).size(18.0).color(name));
            prose(ui, narrator.skill_text(skill), 16.0, text);
        }
    });
}
