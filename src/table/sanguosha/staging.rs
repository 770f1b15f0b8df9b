//! What the shared parts of a table need to know of Sanguosha.

use bevy_egui::egui::{Color32, Rect, Ui};
use taoyuan_game::{Hosted, Seat, SeatSet};
use taoyuan_sanguosha::{Event, GeneralId, Life, MoveReason, Sanguosha, SeatView, SkillId, View, plain_id};
use taoyuan_text::Narrator;
use taoyuan_words::Text;

use super::choosing::Choosing;
use super::layout::Layout;
use super::surroundings::Board;
use crate::app::look::palette;
use crate::table::personas::Persona;
use crate::table::staged::{Landmark, Staged};

impl Board {
    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &SeatView)> {
        SeatSet::ALL.iter().zip(&self.view.seats)
    }

    /// The seat on the dashboard.
    pub(super) fn mine(&self) -> &SeatView {
        &self.view.seats[self.acting().index()]
    }

    /// 统率: whether the player is the commander of a camp that shares its hands.
    pub(super) fn i_command(&self) -> bool {
        self.view.commanded && self.i_am_seated() && self.view.mode.commander_of(self.me) == Some(self.me)
    }

    /// Whether the player also plays this seat, in a bot's place.
    pub(super) fn i_stand_in(&self, seat: Seat, persona: &Persona) -> bool {
        persona.is_bot && self.i_command() && self.view.are_allies(seat, self.me)
    }

    /// The hidden general of the player's whom this skill would reveal.
    pub(super) fn sleeper(&self, skill: SkillId) -> Option<GeneralId> {
        let mine = self.mine();
        let (slot, _) =
            mine.dormant(&self.content).find(|&(_, it)| it == skill && !mine.skills.contains(&it))?;
        mine.pair?[slot as usize].general
    }

    /// A lasting effect of this id, if any seat has it.
    pub(super) fn rule(&self, id: &str) -> Option<SkillId> {
        let mut effects = self.view.seats.iter().flat_map(|seat| seat.effects.iter().copied());
        effects.find(|&effect| plain_id(&self.content.skill(effect).id) == id)
    }
}

impl Staged for Sanguosha {
    type Choosing = Choosing;
    type Layout = Layout;

    const TABS: [&'static str; 2] = ["tab-cards", "tab-chart"];
    const EXPORTS_TURNS: bool = true;
    const HAS_SIGNALS: bool = true;

    fn pause_after(view: &View, event: &Event) -> f32 {
        match event {
            Event::Moved(moved) => match moved.reason {
                MoveReason::Use
                | MoveReason::Play
                | MoveReason::Judge
                | MoveReason::Reveal
                | MoveReason::Pindian => 0.7,
                MoveReason::Draw
                | MoveReason::Discard
                | MoveReason::Take
                | MoveReason::Give
                | MoveReason::Recast
                | MoveReason::Resolve => 0.4,
                MoveReason::Deal => 0.22,
                MoveReason::Place => 0.15,
                MoveReason::Replace | MoveReason::Clear | MoveReason::Arrange | MoveReason::Reshuffle => 0.0,
            },
            Event::Used { cards, .. } | Event::Played { cards, .. } if cards.is_empty() => 0.6,
            Event::Invoked { .. }
            | Event::Redirected { .. }
            | Event::TargetAdded { .. }
            | Event::TargetRemoved { .. }
            | Event::UserReplaced { .. }
            | Event::Ineffective { .. }
            | Event::SuitNamed { .. }
            | Event::Declared { .. }
            | Event::Voided { .. }
            | Event::ShapeChanged { .. }
            | Event::TurnedOver { .. }
            | Event::PhaseSkipped { .. } => 0.5,
            Event::Damaged { .. }
            | Event::HpLost { .. }
            | Event::Recovered { .. }
            | Event::LifeChanged { life: Life::Dying, .. } => 0.5,
            Event::Judged { .. } | Event::PindianSettled { .. } | Event::Shown { .. } => 0.8,
            Event::Died { .. } | Event::LimitedSpent { .. } => 1.3,
            Event::TurnBegan { .. } | Event::Challenged { .. } | Event::ChainChanged { .. } => 0.3,
            Event::RuleBegan { .. } => 1.8,
            Event::GeneralRevealed { chosen: true, .. } | Event::GeneralSeen { .. } => 0.9,
            Event::GeneralShown { .. } if view.round > 0 => 0.9,
            Event::GeneralHidden { .. } | Event::GeneralStripped { .. } | Event::Drafted { .. } => 0.5,
            Event::GeneralShown { .. }
            | Event::RoundBegan { .. }
            | Event::TurnEnded { .. }
            | Event::PhaseChanged { .. }
            | Event::Used { .. }
            | Event::Played { .. }
            | Event::Offset { .. }
            | Event::MaxHpChanged { .. }
            | Event::LifeChanged { .. }
            | Event::SkillChanged { .. }
            | Event::EffectChanged { .. }
            | Event::MarkChanged { .. }
            | Event::ReadingsChanged { .. }
            | Event::FacesChanged { .. }
            | Event::Ended { .. }
            | Event::Applied { .. }
            | Event::Altered { .. }
            | Event::Unsupplied { .. }
            | Event::OptionChosen { .. }
            | Event::IdentityChanged { .. }
            | Event::AvatarGained { .. }
            | Event::Paired { .. }
            | Event::GeneralRevealed { .. }
            | Event::SideTaken { .. }
            | Event::LinedUp { .. }
            | Event::Entered { .. }
            | Event::SwitchedOff { .. }
            | Event::Reloaded { .. } => 0.0,
        }
    }

    fn is_announced(event: &Event) -> bool {
        matches!(event, Event::RuleBegan { .. } | Event::SwitchedOff { .. } | Event::Reloaded { .. })
    }

    fn sits_out(board: &Board) -> Option<&'static str> {
        Self::is_out(&board.view, board.me).then_some("you-died")
    }

    /// The hint itself is beneath the prompt.
    fn hint_notes(text: &Text, board: &Board, choosing: &Choosing) -> Vec<String> {
        let Some((prompt, advice)) = choosing.prompt().zip(choosing.hint.advice()) else { return Vec::new() };
        Narrator { text, content: &board.content }.outlook(&board.view, prompt.question, advice)
    }

    fn show_tally(ui: &mut Ui, text: &Text, board: &Board) {
        super::tally::show(ui, Narrator { text, content: &board.content }, &board.view);
    }

    fn gauge(view: &View, seat: Seat) -> (i32, Color32) {
        let hp = view.seat(seat).filter(|it| it.life != Life::Dead).map_or(0, |it| it.hp.max(0));
        (hp.into(), [palette::VERMILION, palette::AMBER, palette::PINE][hp.clamp(1, 3) as usize - 1])
    }

    fn place(layout: &Layout, seat: Seat) -> Rect {
        layout.seat(seat)
    }

    fn landmark(event: &Event) -> Option<Landmark> {
        match event {
            Event::TurnBegan { .. } => Some(Landmark::Start),
            Event::Died { .. } => Some(Landmark::Climax),
            _ => None,
        }
    }
}
