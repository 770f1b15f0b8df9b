//! Brings a view up to date from events. No event, however odd, can make this panic.

use taoyuan_game::{Seat, SeatSet};

use super::{PairedView, SeatView, View};
use crate::terms::{Event, Face, Life, MoveReason, Moved, Placing, Zone};

impl View {
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::RoundBegan { round } => self.round = round,
            Event::TurnBegan { seat } => self.turn = Some(seat),
            Event::PhaseChanged { phase } => self.phase = phase,
            Event::Moved(ref moved) => {
                self.take(moved);
                self.put(moved);
            }
            Event::Ended { outcome, ref roles } => {
                self.outcome = Some(outcome);
                self.seats.iter_mut().zip(roles).for_each(|(seat, &role)| seat.role = Some(role));
            }
            Event::GeneralShown { seat, general, kingdom, gender, hp } => {
                self.change(seat, |s| {
                    (s.general, s.kingdom, s.gender, s.hp, s.max_hp) =
                        (Some(general), Some(kingdom), Some(gender), hp, hp)
                });
            }
            Event::Damaged { victim: seat, hp, .. }
            | Event::HpLost { seat, hp, .. }
            | Event::Recovered { seat, hp, .. } => self.change(seat, |s| s.hp = hp),
            Event::MaxHpChanged { seat, max_hp, hp } => {
                self.change(seat, |s| (s.max_hp, s.hp) = (max_hp, hp))
            }
            Event::LifeChanged { seat, life } => self.change(seat, |s| s.life = life),
            Event::Died { seat, role, .. } => self.change(seat, |s| s.role = Some(role)),
            Event::TurnedOver { seat, face_down } => self.change(seat, |s| s.face_down = face_down),
            Event::ChainChanged { seat, chained } => self.change(seat, |s| s.chained = chained),
            Event::SkillChanged { seat, skill, held: true } => self.change(seat, |s| s.skills.push(skill)),
            Event::SkillChanged { seat, skill, held: false } => {
                self.change(seat, |s| s.skills.retain(|each| *each != skill))
            }
            Event::LimitedSpent { seat, skill } => self.change(seat, |s| s.spent.push(skill)),
            Event::EffectChanged { seat, effect, held: true } => {
                self.change(seat, |s| s.effects.push(effect))
            }
            Event::EffectChanged { seat, effect, held: false } => {
                self.change(seat, |s| s.effects.retain(|&each| each != effect))
            }
            Event::MarkChanged { seat, mark, count } => self.change(seat, |s| {
                s.marks.retain(|&(each, _)| each != mark);
                s.marks.extend((count > 0).then_some((mark, count)));
                s.marks.sort();
            }),
            Event::ReadingsChanged { seat, readings } => self.change(seat, |s| s.readings = readings),
            Event::FacesChanged { zone: Zone::Hand(seat), ref faces, .. } => {
                self.change(seat, |s| s.changed_in_hand = faces.clone())
            }
            Event::FacesChanged { zone: Zone::Equipment(seat), ref faces, .. } => {
                self.change(seat, |s| s.changed_in_equipment = faces.clone())
            }
            Event::IdentityChanged { seat, kingdom, gender } => {
                self.change(seat, |s| (s.kingdom, s.gender) = (Some(kingdom), Some(gender)))
            }
            Event::AvatarGained { seat, general } => self.change(seat, |s| {
                s.avatar_count = s.avatar_count.saturating_add(1);
                s.avatars.extend(general);
            }),
            Event::ShapeChanged { seat, shape: None } => {
                self.change(seat, |s| (s.shape, s.avatar_count, s.avatars) = Default::default())
            }
            Event::ShapeChanged { seat, shape } => self.change(seat, |s| s.shape = shape),
            Event::Paired { seat, generals, hp } => self.change(seat, |s| {
                let paired = |general| PairedView {
                    general,
                    hidden: true,
                    stripped: false,
                    seen_by: SeatSet::only(seat),
                };
                (s.pair, s.hp, s.max_hp) =
                    (Some(generals.map_or([None; 2], |it| it.map(Some)).map(paired)), hp, hp);
            }),
            Event::GeneralRevealed { seat, slot, general, gender, .. } => self.change(seat, |s| {
                s.change_slot(slot, |it| {
                    (it.general, it.hidden, it.seen_by) = (Some(general), false, SeatSet::ALL)
                });
                s.gender = gender;
            }),
            Event::GeneralHidden { seat, slot, gender } => self.change(seat, |s| {
                s.change_slot(slot, |it| it.hidden = true);
                s.gender = gender;
            }),
            Event::GeneralSeen { seat, slot, by, general } => self.change(seat, |s| {
                s.change_slot(slot, |it| {
                    (it.general, it.seen_by) = (it.general.or(general), it.seen_by.with(by))
                })
            }),
            Event::GeneralStripped { seat, slot } => {
                self.change(seat, |s| s.change_slot(slot, |it| it.stripped = true))
            }
            Event::SideTaken { seat, role, kingdom } => {
                self.change(seat, |s| (s.role, s.kingdom) = (Some(role), kingdom))
            }
            Event::Drafted { seat, place, general, .. } => {
                if let Some(drafted) = self.draft.get_mut(usize::from(place)) {
                    (drafted.taker, drafted.general) = (Some(seat), general);
                }
            }
            Event::LinedUp { seat, count, ref generals, .. } => {
                self.change(seat, |s| (s.reserves, s.line_up) = (count, generals.clone()))
            }
            Event::Entered { seat } => self.change(seat, |s| {
                (s.life, s.face_down, s.chained) = (Life::Alive, false, false);
                (s.skills, s.effects, s.marks, s.spent, s.avatars, s.avatar_count, s.shape) =
                    Default::default();
            }),
            Event::FacesChanged { .. }
            | Event::RuleBegan { .. }
            | Event::Applied { .. }
            | Event::Shown { .. }
            | Event::Declared { .. }
            | Event::Challenged { .. }
            | Event::Voided { .. }
            | Event::SwitchedOff { .. }
            | Event::Reloaded { .. }
            | Event::Altered { .. }
            | Event::Unsupplied { .. }
            | Event::OptionChosen { .. }
            | Event::TurnEnded { .. }
            | Event::PhaseSkipped { .. }
            | Event::Used { .. }
            | Event::Played { .. }
            | Event::Redirected { .. }
            | Event::TargetAdded { .. }
            | Event::TargetRemoved { .. }
            | Event::UserReplaced { .. }
            | Event::Offset { .. }
            | Event::Ineffective { .. }
            | Event::Invoked { .. }
            | Event::SuitNamed { .. }
            | Event::Judged { .. }
            | Event::PindianSettled { .. } => {}
        }
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut SeatView)) {
        if let Some(seat) = self.seats.get_mut(seat.index()) {
            change(seat);
        }
    }

    fn take(&mut self, moved: &Moved) {
        let stays = |face: &Face| moved.cards.iter().all(|gone| gone.id != face.id);
        match moved.from {
            Zone::Deck => self.deck_size = self.deck_size.saturating_sub(moved.count),
            Zone::Discard if moved.reason == MoveReason::Reshuffle => self.discard.clear(),
            Zone::Discard => self.discard.retain(stays),
            Zone::Processing => self.processing.retain(stays),
            Zone::Hand(seat) => self.change(seat, |s| {
                s.hand_size = s.hand_size.saturating_sub(moved.count);
                s.hand.retain(stays);
            }),
            Zone::Equipment(seat) => {
                self.change(seat, |s| s.equipment = s.equipment.map(|slot| slot.filter(stays)))
            }
            Zone::Judgement(seat) => self.change(seat, |s| s.judgement.retain(|(face, _)| stays(face))),
            Zone::Pile(seat, id) => self.change(seat, |s| {
                let pile = s.pile_mut(id);
                pile.size = pile.size.saturating_sub(moved.count);
                pile.cards.retain(stays);
                s.piles.retain(|pile| pile.size > 0);
            }),
        }
    }

    fn put(&mut self, moved: &Moved) {
        let viewer = self.viewer;
        let cards = moved.cards.iter().copied();
        match (moved.to, moved.placing) {
            (Zone::Deck, _) => self.deck_size = self.deck_size.saturating_add(moved.count),
            (Zone::Discard, _) => self.discard.extend(cards),
            (Zone::Processing, _) => self.processing.extend(cards),
            (Zone::Hand(seat), _) => self.change(seat, |s| {
                s.hand_size = s.hand_size.saturating_add(moved.count);
                // A card that is shown on its way into another's hand is not tracked there.
                s.hand.extend(cards.take(if s.hand_is_open { usize::MAX } else { 0 }));
            }),
            (Zone::Equipment(seat), Placing::In(slot)) => {
                self.change(seat, |s| s.equipment[slot as usize] = moved.cards.first().copied())
            }
            (Zone::Equipment(_), _) => {}
            (Zone::Judgement(seat), placing) => self.change(seat, |s| {
                s.judgement.extend(
                    cards.map(|face| (face, if let Placing::As(kind) = placing { kind } else { face.kind })),
                );
            }),
            (Zone::Pile(seat, id), placing) => self.change(seat, |s| {
                let pile = s.pile_mut(id);
                pile.size = pile.size.saturating_add(moved.count);
                pile.cards.extend(
                    cards.filter(|_| placing != Placing::FaceDown || viewer.is_among(SeatSet::only(seat))),
                );
            }),
        }
    }
}
