//! Steps that say what must be so.

use std::collections::BTreeSet;

use taoyuan_game::{Game, Seat, SeatSet, Viewer};

use super::reading::Checked;
use super::run::{Miss, Run};
use super::step::{Hit, Knowledge, SeatCheck, Step, TableCheck};
use super::words::assign;
use crate::state::{Card, GeneralName};
use crate::terms::{Event, Face, GeneralId, GeneralSlot, Life, Misfit, Pick, SkillId};
use crate::view::SeatView;

fn same<T: PartialEq + Into<Checked>>(what: &str, expected: Option<T>, actual: T) -> Result<(), Miss> {
    match expected {
        Some(expected) if expected != actual => Err(Miss::of_values(what, expected, actual)),
        _ => Ok(()),
    }
}

impl Run<'_> {
    pub(super) fn check(&self, step: &Step) -> Result<(), Miss> {
        let events = self.events.list.iter();
        match step {
            Step::Has(check) => self.check_seat(check),
            Step::Table(check) => self.check_table(check),
            Step::Sees(knowledge) => self.check_knowledge(knowledge, true),
            Step::CannotSee(knowledge) => self.check_knowledge(knowledge, false),
            Step::Damage(hits) => self.check_damage(hits),
            Step::Asked { r#for, about, were, secretly } => {
                let topic = self.topic_named(r#for)?;
                let about = about.as_ref().map(|name| self.words.seat(name)).transpose()?;
                let mut asked = self.prompts.iter().filter(|(_, prompt)| {
                    self.topic(prompt) == topic && about.is_none_or(|about| prompt.to == Some(about))
                });
                same("were", Some(self.words.seats(were)?), asked.clone().map(|&(seat, _)| seat).collect())?;
                asked.try_for_each(|(_, prompt)| same("secretly", *secretly, prompt.secret))
            }
            Step::Invoked { skill, times } => {
                let wanted = self.words.skill(skill)?;
                same(
                    "times",
                    Some(*times),
                    events
                        .filter(|event| matches!(event, Event::Invoked { skill, .. } if *skill == wanted))
                        .count(),
                )
            }
            _ => Err(Misfit::NoCheck.into()),
        }
    }

    /// The very cards named, in any order.
    fn same_cards(&self, what: &str, expected: Option<&Vec<String>>, actual: &[Face]) -> Result<(), Miss> {
        let Some(names) = expected else { return Ok(()) };
        if assign(&self.words.cards(names)?, actual).is_ok() && names.len() == actual.len() {
            return Ok(());
        }
        Err(Miss::of_values(what, names.clone(), actual.to_vec()))
    }

    /// The cards named, in this order.
    fn same_run(&self, what: &str, names: &[String], actual: &[Card]) -> Result<(), Miss> {
        let actual: Vec<Face> = actual.iter().map(|&card| self.game.printed(card)).collect();
        if names.len() == actual.len()
            && self.words.cards(names)?.iter().zip(&actual).all(|(pattern, &face)| pattern.matches(face))
        {
            return Ok(());
        }
        Err(Miss::of_values(what, names.to_vec(), actual))
    }

    fn same_skills(
        &self,
        what: &str,
        expected: Option<&Vec<String>>,
        actual: &[SkillId],
    ) -> Result<(), Miss> {
        let expected = expected
            .map(|names| names.iter().map(|name| self.words.skill(name)).collect::<Result<BTreeSet<_>, _>>())
            .transpose()?;
        same(what, expected, actual.iter().copied().collect())
    }

    fn check_seat(&self, check: &SeatCheck) -> Result<(), Miss> {
        let view = self.game.view(Viewer::Omniscient);
        let seat = &view.seats[self.words.seat(&check.who)?.index()];
        same("alive", check.alive, seat.life != Life::Dead)?;
        same("hp", check.hp, seat.hp)?;
        same("max_hp", check.max_hp, seat.max_hp)?;
        same("role", check.role.map(Some), seat.role)?;
        same("kingdom", check.kingdom.map(Some), seat.kingdom)?;
        same("gender", check.gender.map(Some), seat.gender)?;
        same("unknown", check.unknown, (seat.role, seat.kingdom, seat.gender) == (None, None, None))?;
        let (who, allies) = (self.words.seat(&check.who)?, check.allies.as_ref());
        let allies = allies.map(|names| self.words.seats(names).map(SeatSet::from_iter)).transpose()?;
        same("allies", allies, self.game.query(who).allies())?;
        self.check_slots(check, who, seat)?;
        self.check_generals(check, seat)?;
        same("avatars", check.avatars, seat.avatar_count)?;
        self.same_skills("spent", check.spent.as_ref(), &seat.spent)?;
        same("face_down", check.face_down, seat.face_down)?;
        same("chained", check.chained, seat.chained)?;
        same("hand_size", check.hand_size, seat.hand_size)?;
        same("range", check.range, seat.readings.range)?;
        same("hand_limit", check.hand_limit, seat.readings.hand_limit)?;
        self.same_cards(
            "hand",
            check.hand.as_ref(),
            &seat.hand.iter().map(|&face| seat.counts_as(face)).collect::<Vec<_>>(),
        )?;
        self.same_cards(
            "equipment",
            check.equipment.as_ref(),
            &seat.equipment.into_iter().flatten().collect::<Vec<_>>(),
        )?;
        self.same_cards(
            "judgement",
            check.judgement.as_ref(),
            &seat.judgement.iter().map(|&(face, kind)| Face { kind, ..face }).collect::<Vec<_>>(),
        )?;
        self.same_skills("skills", check.skills.as_ref(), &seat.skills)?;
        self.same_skills("effects", check.effects.as_ref(), &seat.effects)?;
        for (other, &distance) in &check.distance {
            same(
                &format!("distance {other}"),
                Some(distance),
                seat.readings.distance_to(self.words.seat(other)?).unwrap_or(0),
            )?;
        }
        for (id, &count) in &check.marks {
            let mark = self.words.mark(id)?;
            same(
                id,
                Some(count),
                seat.marks.iter().find(|&&(each, _)| each == mark).map_or(0, |&(_, count)| count),
            )?;
        }
        check.piles.iter().try_for_each(|(id, cards)| {
            let pile = self.words.pile(id)?;
            self.same_cards(
                id,
                Some(cards),
                seat.piles.iter().find(|each| each.id == pile).map_or(&[], |pile| &pile.cards),
            )
        })
    }

    fn check_generals(&self, check: &SeatCheck, seat: &SeatView) -> Result<(), Miss> {
        let named = |name: &str| self.words.general(name);
        let shown = |it: GeneralId, hidden| if hidden { Checked::Hidden(it) } else { Checked::General(it) };
        same("general", check.general.as_deref().map(named).transpose()?.map(Some), seat.general)?;
        let paired = |name: &GeneralName| Ok::<_, Misfit>(Some(shown(named(name.name())?, name.is_hidden())));
        let pair = check.generals.as_ref().map(|names| names.iter().map(paired).collect()).transpose()?;
        let actual: Vec<_> =
            seat.pair.iter().flatten().map(|it| Some(shown(it.general?, it.hidden))).collect();
        same("generals", pair, actual)?;
        let line_up =
            check.line_up.as_ref().map(|names| names.iter().map(|name| named(name)).collect()).transpose()?;
        same("line_up", line_up, seat.line_up.clone())
    }

    fn check_slots(&self, check: &SeatCheck, who: Seat, seat: &SeatView) -> Result<(), Miss> {
        for (slot, paired) in GeneralSlot::ALL.into_iter().zip(seat.pair.iter().flatten()) {
            let stripped = check.stripped.as_ref().map(|slots| slots.contains(&slot));
            same(&format!("stripped {slot:?}"), stripped, paired.stripped)?;
            if let (Some(seen), true) = (&check.seen, paired.hidden) {
                let names = seen.iter().filter(|(each, _)| *each == slot).flat_map(|(_, names)| names);
                let seers: SeatSet = names.map(|name| self.words.seat(name)).collect::<Result<_, _>>()?;
                let others = self.game.everyone().without(who);
                same(&format!("seen {slot:?}"), Some(seers), paired.seen_by.intersection(others))?;
            }
        }
        Ok(())
    }

    fn check_table(&self, check: &TableCheck) -> Result<(), Miss> {
        let view = self.game.view(Viewer::Omniscient);
        same("over", check.over, view.outcome.is_some())?;
        same(
            "turn",
            check.turn.as_ref().map(|name| self.words.seat(name)).transpose()?.map(Some),
            view.turn,
        )?;
        same("phase", check.phase.map(Some), view.phase)?;
        same("round", check.round, view.round)?;
        same("deck_size", check.deck_size, view.deck_size)?;
        let winners = check.winners.as_ref().map(|names| self.words.seats(names)).transpose()?;
        same(
            "winners",
            winners.map(|seats| Some(seats.into_iter().collect())),
            view.outcome.map(|outcome| outcome.winners),
        )?;
        self.same_cards("discard", check.discard.as_ref(), &view.discard)?;
        self.same_cards("processing", check.processing.as_ref(), &view.processing)?;
        let deck: Vec<Card> = self.game.deck.iter().rev().copied().collect();
        if let Some(names) = &check.deck_top {
            self.same_run("deck_top", names, &deck[..names.len().min(deck.len())])?;
        }
        match &check.deck_bottom {
            Some(names) => {
                self.same_run("deck_bottom", names, &deck[deck.len().saturating_sub(names.len())..])
            }
            None => Ok(()),
        }
    }

    fn check_damage(&self, hits: &[Hit]) -> Result<(), Miss> {
        let read = |hit: &Hit| -> Result<_, Misfit> {
            let from = hit.from.as_ref().map(|name| self.words.seat(name)).transpose()?;
            Ok(Checked::Hit {
                to: self.words.seat(&hit.to)?,
                from,
                amount: hit.amount.unwrap_or(1),
                nature: hit.nature,
            })
        };
        let dealt = self.events.list.iter().filter_map(|event| match *event {
            Event::Damaged { source, victim, amount, nature, .. } => {
                Some(Checked::Hit { to: victim, from: source, amount, nature })
            }
            _ => None,
        });
        same("Damage", Some(hits.iter().map(read).collect::<Result<Vec<_>, _>>()?), dealt.collect())
    }

    fn check_knowledge(&self, knowledge: &Knowledge, wanted: bool) -> Result<(), Miss> {
        let is_spectator = knowledge.who.eq_ignore_ascii_case("spectator");
        let viewer =
            if is_spectator { Viewer::Spectator } else { Viewer::Seat(self.words.seat(&knowledge.who)?) };
        let (seen, view) = (self.seen_by(viewer), self.game.view(viewer));
        let sees = |what: &str, is_seen| same(what, Some(Checked::Seen(wanted)), Checked::Seen(is_seen));
        for name in &knowledge.cards {
            let pattern = self.words.card(name)?;
            sees(name, seen.iter().any(|&face| pattern.matches(face)))?;
        }
        for name in &knowledge.generals {
            let general = Some(self.words.general(name)?);
            let seated = |it: &SeatView| {
                it.general == general
                    || it.pair.iter().flatten().any(|paired| paired.general == general)
                    || it.line_up.iter().any(|&waiting| Some(waiting) == general)
            };
            let is_seen = view.seats.iter().any(seated) || view.draft.iter().any(|it| it.general == general);
            sees(name, is_seen)?;
        }
        for name in &knowledge.roles {
            sees(&format!("{name} role"), view.seats[self.words.seat(name)?.index()].role.is_some())?;
        }
        Ok(())
    }

    /// Every card that has reached the viewer, through their view, their events, their prompts or their options.
    fn seen_by(&self, viewer: Viewer) -> Vec<Face> {
        let mut seen = Vec::new();
        let first = self.first_views.iter().filter(|view| view.viewer() == viewer);
        for view in first.chain([&self.game.view(viewer)]) {
            seen.extend(view.discard.iter().chain(&view.processing));
            for each in &view.seats {
                seen.extend(
                    each.hand
                        .iter()
                        .chain(each.equipment.iter().flatten())
                        .chain(each.judgement.iter().map(|(face, _)| face)),
                );
                seen.extend(each.piles.iter().flat_map(|pile| &pile.cards));
            }
        }
        for event in self.events.list.iter().filter_map(|event| event.share(viewer)) {
            match &*event {
                Event::Moved(moved) => seen.extend(&moved.cards),
                Event::Used { cards, .. }
                | Event::Played { cards, .. }
                | Event::Shown { cards, .. }
                | Event::FacesChanged { faces: cards, .. } => seen.extend(cards),
                _ => {}
            }
        }
        let Some(seat) = viewer.seat() else { return seen };
        seen.extend(
            self.prompts.iter().filter(|&&(asked, _)| asked == seat).flat_map(|(_, prompt)| &prompt.shown),
        );
        let choices = self.game.sight(seat).options(&[]).map(|options| options.choices).unwrap_or_default();
        seen.extend(choices.iter().filter_map(|choice| {
            if let Pick::Card(id) = choice.pick { Some(self.words.content.card(id)) } else { None }
        }));
        seen
    }
}
