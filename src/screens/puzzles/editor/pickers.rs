//! The dialogs in which a card, a general, a skill, a mark, a pile or an effect is chosen.

use bevy_egui::egui::{Context, ScrollArea, Ui, Vec2, vec2};
use taoyuan_game::Seat;
use taoyuan_puzzles::{Berth, Change, Draft, Place, SeatChange};
use taoyuan_sanguosha::{CardKind, GeneralId, SkillId};
use taoyuan_text::Roster;

use super::form::{Form, SMALL_CARD, caption};
use crate::app::look::widgets::{self, Press};
use crate::app::look::{palette, probe};
use crate::finder::{self, Finder, Gesture};

const FINDER: Vec2 = vec2(776.0, 540.0);
const DETAILS: Vec2 = vec2(270.0, FINDER.y);
const WIDTH: f32 = FINDER.x + DETAILS.x + 10.0;
const COPY: Vec2 = vec2(76.0, 106.0);

pub(super) enum Picker {
    /// With the kind whose copies are laid out.
    Cards(Place, Option<CardKind>),
    General(Seat, Berth, Box<Finder<GeneralId>>),
    Skill(Seat, Box<Finder<GeneralId>>),
    Mark(Seat),
    Pile(Seat),
    /// With those on offer.
    Effect(Seat, Vec<SkillId>),
}

fn finder_for(draft: &Draft, seat: Seat, berth: Berth) -> Box<Finder<GeneralId>> {
    Box::new(Finder::new(Roster::new(draft.content().clone(), draft.generals_for(seat, berth)), Vec::new()))
}

impl Picker {
    pub(super) fn general(draft: &Draft, seat: Seat, berth: Berth) -> Self {
        Self::General(seat, berth, finder_for(draft, seat, berth))
    }

    pub(super) fn skill(draft: &Draft, seat: Seat) -> Self {
        Self::Skill(seat, finder_for(draft, seat, Berth::Main))
    }
}

impl Form<'_, '_, '_, '_> {
    /// Says whether the player is done with it. Cards are added one after another, and anything else at one go.
    pub(super) fn pick(&mut self, ctx: &Context, picker: &mut Picker) -> bool {
        let (takes_many, mut is_closed) = (matches!(picker, Picker::Cards(..)), false);
        widgets::modal(ctx, "puzzle picker", WIDTH, |ui| {
            match picker {
                Picker::Cards(place, kind) => self.pick_cards(ui, *place, kind),
                Picker::General(seat, berth, finder) => self.pick_general(ui, *seat, *berth, finder),
                Picker::Skill(seat, finder) => self.pick_skill(ui, *seat, finder),
                &mut Picker::Mark(seat) => self.pick_mark(ui, seat),
                &mut Picker::Pile(seat) => self.pick_pile(ui, seat),
                Picker::Effect(seat, offered) => {
                    widgets::column(ui, vec2(WIDTH, FINDER.y), |ui| self.pick_effect(ui, *seat, offered))
                }
            }
            let key = if takes_many { "puzzle-editor-done" } else { "cancel" };
            is_closed = Press::new(self.tools.text, key).primary(takes_many).clicked(ui);
        });
        is_closed || !takes_many && self.change.is_some()
    }

    fn pick_cards(&mut self, ui: &mut Ui, place: Place, chosen: &mut Option<CardKind>) {
        let (narrator, free) = (self.narrator(), self.draft.cards_for(place));
        let mut kinds =
            Vec::from_iter(narrator.content.kinds().filter(|&kind| free.iter().any(|it| it.kind == kind)));
        kinds.sort_by_key(|&kind| narrator.content.kind(kind).category.card_type());
        *chosen = chosen.or(kinds.first().copied());
        widgets::note(ui, self.word("puzzle-editor-pick-cards"), palette::FADED);
        wrapped(ui, "kinds", 260.0, |ui| {
            for kind in kinds {
                let name = format!("kind/{}", narrator.content.kind(kind).id);
                widgets::form_option(ui, &name, narrator.kind(kind), Some(kind), chosen);
            }
        });
        wrapped(ui, "copies", 2.0 * COPY.y + 18.0, |ui| {
            for face in free.into_iter().filter(|face| Some(face.kind) == *chosen) {
                if self.card(ui, "copy", face, COPY).on_hover_text(narrator.kind_text(face.kind)).clicked() {
                    self.change = Some(Change::Add(place, face));
                }
            }
        });
        wrapped(ui, "picked", SMALL_CARD.y + 8.0, |ui| {
            caption(ui, self.word("puzzle-editor-picked"));
            self.laid(ui, "picked", place);
        });
    }

    /// Gives the general who has been clicked or entered, and the one to describe.
    fn find(
        &mut self,
        ui: &mut Ui,
        finder: &mut Finder<GeneralId>,
    ) -> (Option<GeneralId>, Option<GeneralId>) {
        let content = self.draft.content();
        let doings = finder.show(ui, FINDER, &mut self.tools, |_, general, response| {
            probe::control(response, format!("dialog/general/{}", content.general(general).id))
        });
        let taken = doings.gesture.filter(|&(gesture, _)| gesture != Gesture::Reached);
        (taken.map(|(_, general)| general), doings.hovered.or(finder.current()))
    }

    fn pick_general(&mut self, ui: &mut Ui, seat: Seat, berth: Berth, finder: &mut Finder<GeneralId>) {
        ui.horizontal_top(|ui| {
            let (taken, described) = self.find(ui, finder);
            self.change = taken.map(|general| Change::Seat(seat, SeatChange::General(berth, general)));
            widgets::column(ui, DETAILS, |ui| match described {
                Some(general) => finder::describe(ui, self.narrator(), general, true),
                None => widgets::note(ui, self.word("puzzle-editor-pick-general"), palette::FADED),
            });
        });
    }

    fn pick_skill(&mut self, ui: &mut Ui, seat: Seat, finder: &mut Finder<GeneralId>) {
        let narrator = self.narrator();
        ui.horizontal_top(|ui| {
            self.find(ui, finder);
            widgets::column(ui, DETAILS, |ui| {
                widgets::note(ui, self.word("puzzle-editor-pick-skill"), palette::FADED);
                ScrollArea::vertical().id_salt("skills").show(ui, |ui| {
                    for &skill in finder.current().iter().flat_map(|&it| &narrator.content.general(it).skills)
                    {
                        let name = format!("dialog/skill/{}", narrator.content.skill(skill).id);
                        self.option(
                            ui,
                            &name,
                            narrator.skill(skill),
                            false,
                            Change::Seat(seat, SeatChange::Skill(skill, true)),
                        );
                        widgets::note(ui, narrator.skill_text(skill), palette::PAPER);
                    }
                });
            });
        });
    }

    /// Not those that only keep the count of an effect.
    fn pick_mark(&mut self, ui: &mut Ui, seat: Seat) {
        let narrator = self.narrator();
        wrapped(ui, "marks", 90.0, |ui| {
            for mark in
                narrator.content.marks().filter(|&it| narrator.content.effect_counted_in(it).is_none())
            {
                let name = format!("dialog/mark/{}", narrator.content.mark_id(mark));
                self.option(
                    ui,
                    &name,
                    narrator.mark(mark),
                    false,
                    Change::Seat(seat, SeatChange::Mark(mark, 1)),
                );
            }
        });
    }

    fn pick_pile(&mut self, ui: &mut Ui, seat: Seat) {
        let narrator = self.narrator();
        wrapped(ui, "piles", 90.0, |ui| {
            for pile in narrator.content.piles() {
                let name = format!("dialog/pile/{}", narrator.content.pile_id(pile));
                self.opener(ui, &name, narrator.pile(pile), |_| Picker::Cards(Place::Pile(seat, pile), None));
            }
        });
    }
}

/// Lines of things, in a box of this height.
fn wrapped(ui: &mut Ui, name: &str, height: f32, content: impl FnOnce(&mut Ui)) {
    widgets::column(ui, vec2(WIDTH, height), |ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(6.0, 6.0), 8.0);
        ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| ui.horizontal_wrapped(content));
    });
}
