//! What each event sounds like.

use bevy::prelude::*;
use taoyuan_art::{Cue, Key};
use taoyuan_sanguosha::{Cause, Event, Life, MoveReason, Nature, Zone};

use super::effects::equipment_of;
use super::surroundings::{AT_TABLE, Board, Shown};
use crate::app::{Play, Step};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Step::React).in_set(AT_TABLE).run_if(on_message::<Shown>));
}

fn follow(mut shown: MessageReader<Shown>, board: Res<Board>, mut play: MessageWriter<Play>) {
    for event in shown.read().map(|it| &it.0) {
        play.write_batch(cue(event, &board).map(Play::from));
        play.write(Play(voices(event, &board)));
    }
}

fn cue(event: &Event, board: &Board) -> Option<Cue> {
    let of_card = |kind| Cue::of_card(&board.content.kind(kind).id);
    let of_equipment = |skill| of_card(equipment_of(&board.content, skill)?);
    Some(match *event {
        Event::Moved(ref moved) => match moved.reason {
            _ if matches!(moved.to, Zone::Equipment(_)) => Cue::Equip,
            MoveReason::Deal | MoveReason::Draw | MoveReason::Take | MoveReason::Give => Cue::Draw,
            MoveReason::Discard => Cue::Discard,
            MoveReason::Judge => Cue::Judge,
            MoveReason::Reveal | MoveReason::Pindian => Cue::Card,
            _ => return None,
        },
        Event::Used { kind, .. } | Event::Played { kind, .. } => of_card(kind).unwrap_or(Cue::Card),
        Event::Applied { skill, .. } => of_equipment(skill)?,
        Event::LimitedSpent { skill, .. } if board.content.skill(skill).awakening => Cue::Awakening,
        Event::LimitedSpent { .. } => Cue::Limited,
        Event::ChainChanged { .. } => Cue::IronChain,
        Event::Judged { cause: Cause::Card(kind), card, test, .. } if test.passes(card) => of_card(kind)?,
        Event::Invoked { skill, .. } => of_equipment(skill).unwrap_or(Cue::Skill),
        Event::Damaged { nature: Nature::Fire, .. } => Cue::Fire,
        Event::Damaged { nature: Nature::Thunder, .. } => Cue::Thunder,
        Event::Damaged { .. } | Event::HpLost { .. } => Cue::Hit,
        Event::Recovered { .. } => Cue::Heal,
        Event::LifeChanged { life: Life::Dying, .. } => Cue::Dying,
        Event::Died { .. } => Cue::Death,
        Event::TurnBegan { seat } if board.view.viewer().seat() == Some(seat) => Cue::Turn,
        Event::TurnBegan { seat } if board.i_command() && board.view.are_allies(seat, board.me) => Cue::Turn,
        Event::GeneralRevealed { chosen: true, .. } | Event::Entered { .. } => Cue::Awakening,
        Event::GeneralSeen { .. } | Event::GeneralHidden { .. } | Event::GeneralStripped { .. } => Cue::Judge,
        Event::RuleBegan { .. } => Cue::Limited,
        Event::Drafted { .. } => Cue::Card,
        Event::GeneralShown { .. }
        | Event::RoundBegan { .. }
        | Event::TurnBegan { .. }
        | Event::TurnEnded { .. }
        | Event::PhaseChanged { .. }
        | Event::PhaseSkipped { .. }
        | Event::Redirected { .. }
        | Event::TargetAdded { .. }
        | Event::TargetRemoved { .. }
        | Event::UserReplaced { .. }
        | Event::Offset { .. }
        | Event::Ineffective { .. }
        | Event::SuitNamed { .. }
        | Event::Judged { .. }
        | Event::PindianSettled { .. }
        | Event::MaxHpChanged { .. }
        | Event::LifeChanged { .. }
        | Event::TurnedOver { .. }
        | Event::SkillChanged { .. }
        | Event::EffectChanged { .. }
        | Event::MarkChanged { .. }
        | Event::ReadingsChanged { .. }
        | Event::FacesChanged { .. }
        | Event::Ended { .. }
        | Event::Shown { .. }
        | Event::Declared { .. }
        | Event::Challenged { .. }
        | Event::Voided { .. }
        | Event::Altered { .. }
        | Event::Unsupplied { .. }
        | Event::OptionChosen { .. }
        | Event::IdentityChanged { .. }
        | Event::AvatarGained { .. }
        | Event::ShapeChanged { .. }
        | Event::Paired { .. }
        | Event::GeneralRevealed { .. }
        | Event::SideTaken { .. }
        | Event::LinedUp { .. }
        | Event::SwitchedOff { .. }
        | Event::Reloaded { .. } => return None,
    })
}

/// The most fitting first.
fn voices(event: &Event, board: &Board) -> Vec<Key> {
    let (content, gender) = (&board.content, |seat| board.view.seat(seat).and_then(|seat| seat.gender));
    match *event {
        Event::Used { seat, kind, .. } | Event::Played { seat, kind, .. } => {
            vec![Key::CardVoice(content.kind(kind).id.clone(), gender(seat)).among(content)]
        }
        Event::Invoked { seat, skill, .. } => {
            let skill = &content.skill(skill).id;
            let generals = board.view.seat(seat).into_iter().flat_map(|seat| {
                let revealed = seat.pair.into_iter().flatten().filter(|it| !it.hidden);
                seat.general.into_iter().chain(revealed.filter_map(|it| it.general))
            });
            let own = generals.filter_map(|it| Key::borrowed_voice(content, &content.general(it).id, skill));
            own.chain([Key::SkillVoice(skill.clone(), gender(seat)).among(content)]).collect()
        }
        Event::Died { seat, .. } => {
            let general = board.view.seat(seat).and_then(|seat| seat.general);
            let own =
                general.map(|general| Key::DeathVoice(content.general(general).id.clone()).among(content));
            own.into_iter().chain(gender(seat).map(Key::AnyDeathVoice)).collect()
        }
        _ => Vec::new(),
    }
}
