//! Events as lines of the log.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{
    CardKind, Category, Event, Face, Kingdom, Life, MoveReason, Moved, Nature, Outcome, Placing, Side, View,
    Zone,
};
use taoyuan_words::tr;

use crate::Narrator;
use crate::SanguoshaWords;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Skill,
    Harm,
    Healing,
}

impl Narrator<'_> {
    /// The line for an event, if it deserves one. `view` has had the event applied.
    pub fn event(&self, view: &View, event: &Event) -> Option<Line> {
        let t = self.text;
        let name = |seat: Seat| self.seat(view, seat);
        let (tone, text) = match *event {
            Event::GeneralShown { seat, general, .. } => {
                (Tone::Plain, tr!(t, "log-general", number = seat.number(), general = self.general(general)))
            }
            Event::TurnBegan { seat } => (Tone::Heading, tr!(t, "log-turn", who = name(seat))),
            Event::PhaseSkipped { seat, phase } => {
                (Tone::Plain, tr!(t, "log-skipped", who = name(seat), phase = self.phase(phase)))
            }
            Event::Moved(ref moved) => (Tone::Plain, self.movement(view, moved)?),
            Event::Used { seat, kind, ref cards, ref targets, victim } => {
                let (who, card) = (name(seat), self.card_as(kind, cards));
                let equips = matches!(self.content.kind(kind).category, Category::Equipment(_));
                let text = match (&targets[..], victim) {
                    _ if equips => tr!(t, "log-equipped", who = who, card = card),
                    (&[target], Some(victim)) => tr!(
                        t,
                        "log-used-naming",
                        who = who,
                        card = card,
                        targets = name(target),
                        victim = name(victim)
                    ),
                    ([] | [_, _, _, _, ..], _) => tr!(t, "log-used", who = who, card = card),
                    (&[target], _) if target == seat => tr!(t, "log-used", who = who, card = card),
                    _ => tr!(
                        t,
                        "log-used-on",
                        who = who,
                        card = card,
                        targets = self.seats(view, targets.iter().copied())
                    ),
                };
                (Tone::Plain, text)
            }
            Event::Played { seat, kind, ref cards } => {
                (Tone::Plain, tr!(t, "log-played", who = name(seat), card = self.card_as(kind, cards)))
            }
            Event::Redirected { kind, from, to } => (
                Tone::Plain,
                tr!(t, "log-redirected", card = self.kind(kind), from = name(from), to = name(to)),
            ),
            Event::Offset { kind, target: Some(target) } => {
                (Tone::Plain, tr!(t, "log-offset-on", card = self.kind(kind), who = name(target)))
            }
            Event::Offset { kind, target: None } => {
                (Tone::Plain, tr!(t, "log-offset", card = self.kind(kind)))
            }
            Event::Ineffective { kind, target } => {
                (Tone::Plain, tr!(t, "log-ineffective", card = self.kind(kind), who = name(target)))
            }
            Event::Invoked { seat, skill, ref targets } => {
                let key = if targets.is_empty() { "log-invoked" } else { "log-invoked-on" };
                (
                    Tone::Skill,
                    tr!(
                        t,
                        key,
                        who = name(seat),
                        skill = self.skill(skill),
                        targets = self.seats(
                            view,
                            targets
                                .iter()
                                .enumerate()
                                .filter(|&(at, seat)| !targets[..at].contains(seat))
                                .map(|(_, &seat)| seat)
                        )
                    ),
                )
            }
            Event::SuitNamed { seat, suit } => {
                (Tone::Plain, tr!(t, "log-suit", who = name(seat), suit = self.suit(suit)))
            }
            Event::Judged { seat, cause, card, test } => {
                let verdict = self.verdict(test.passes(card));
                (
                    Tone::Plain,
                    tr!(
                        t,
                        "log-judged",
                        who = name(seat),
                        cause = self.cause(cause),
                        card = self.card(card),
                        verdict = verdict
                    ),
                )
            }
            Event::PindianSettled { seats, cards, winner } => {
                let key = if winner.is_some() { "log-pindian-won" } else { "log-pindian-tied" };
                (
                    Tone::Plain,
                    tr!(
                        t,
                        key,
                        who = self.seats(view, seats),
                        cards = self.cards(&cards),
                        winner = self.seats(view, winner)
                    ),
                )
            }
            Event::Damaged { source, victim, amount, nature, hp } => {
                let nature = match nature {
                    Nature::Normal => "normal",
                    Nature::Fire => "fire",
                    Nature::Thunder => "thunder",
                };
                let key = if source.is_some() { "log-damaged-by" } else { "log-damaged" };
                let damage = tr!(t, "damage", amount = amount, nature = nature);
                (
                    Tone::Harm,
                    tr!(
                        t,
                        key,
                        who = name(victim),
                        source = self.seats(view, source),
                        damage = damage,
                        hp = hp
                    ),
                )
            }
            Event::HpLost { seat, amount, hp } => {
                (Tone::Harm, tr!(t, "log-lost-hp", who = name(seat), amount = amount, hp = hp))
            }
            Event::Recovered { seat, amount, hp } => {
                (Tone::Healing, tr!(t, "log-recovered", who = name(seat), amount = amount, hp = hp))
            }
            Event::MaxHpChanged { seat, max_hp, .. } => {
                (Tone::Plain, tr!(t, "log-max-hp", who = name(seat), max = max_hp))
            }
            Event::LifeChanged { seat, life: Life::Dying } => {
                (Tone::Harm, tr!(t, "log-dying", who = name(seat)))
            }
            Event::LifeChanged { seat, life: Life::Alive } => {
                (Tone::Healing, tr!(t, "log-saved", who = name(seat)))
            }
            Event::Died { seat, role, killer } => {
                let key = if killer.is_some() { "log-killed" } else { "log-died" };
                (
                    Tone::Harm,
                    tr!(t, key, who = name(seat), role = self.role(role), killer = self.seats(view, killer)),
                )
            }
            Event::TurnedOver { seat, face_down } => (
                Tone::Plain,
                tr!(t, if face_down { "log-face-down" } else { "log-face-up" }, who = name(seat)),
            ),
            Event::ChainChanged { seat, chained } => {
                (Tone::Plain, tr!(t, if chained { "log-chained" } else { "log-unchained" }, who = name(seat)))
            }
            // Before the first round these are only the generals' own skills.
            Event::SkillChanged { seat, skill, held } if view.round > 0 => (
                Tone::Skill,
                tr!(
                    t,
                    if held { "log-skill-gained" } else { "log-skill-lost" },
                    who = name(seat),
                    skill = self.skill(skill)
                ),
            ),
            Event::MarkChanged { seat, mark, count } => {
                (Tone::Plain, tr!(t, "log-marks", who = name(seat), mark = self.mark(mark), count = count))
            }
            Event::Shown { seat, ref cards, seen_by } => {
                let onlookers = seen_by.intersection(SeatSet::table(view.seats.len()));
                let key = match (onlookers.len() == view.seats.len(), cards.is_empty()) {
                    (true, _) => "log-showed",
                    (false, true) => "log-looked",
                    (false, false) => "log-saw",
                };
                (
                    Tone::Plain,
                    tr!(
                        t,
                        key,
                        who = name(seat),
                        by = self.seats(view, onlookers.iter()),
                        cards = self.cards(cards)
                    ),
                )
            }
            Event::Declared { seat, kind, ref targets } => {
                let key = if matches!(targets.len(), 1..=3) && targets[..] != [seat] {
                    "log-declared-on"
                } else {
                    "log-declared"
                };
                (
                    Tone::Skill,
                    tr!(
                        t,
                        key,
                        who = name(seat),
                        card = self.kind(kind),
                        targets = self.seats(view, targets.iter().copied())
                    ),
                )
            }
            Event::Challenged { seat, challenges: true } => {
                (Tone::Plain, tr!(t, "log-challenged", who = name(seat)))
            }
            Event::SwitchedOff { cause, ref fault } => (
                Tone::Harm,
                tr!(t, "log-switched-off", cause = self.cause(cause), fault = t.mod_fault(fault)),
            ),
            Event::Reloaded { ref id } => (Tone::Skill, tr!(t, "log-reloaded", name = self.pack(id))),
            Event::Voided { seat, kind } => {
                (Tone::Plain, tr!(t, "log-voided", who = name(seat), card = self.kind(kind)))
            }
            Event::Altered { seat, kind } => {
                (Tone::Plain, tr!(t, "log-altered", who = name(seat), card = self.kind(kind)))
            }
            Event::Unsupplied { seat, skill } => {
                (Tone::Plain, tr!(t, "log-unsupplied", who = name(seat), skill = self.skill(skill)))
            }
            Event::OptionChosen { seat, option } => {
                (Tone::Plain, tr!(t, "log-option", who = name(seat), option = self.option(option)))
            }
            Event::IdentityChanged { seat, kingdom, .. } if kingdom != Kingdom::God => {
                (Tone::Plain, tr!(t, "log-kingdom", who = name(seat), kingdom = self.kingdom(kingdom)))
            }
            Event::AvatarGained { seat, general: Some(general) } => {
                (Tone::Plain, tr!(t, "log-avatar-named", who = name(seat), general = self.general(general)))
            }
            Event::AvatarGained { seat, general: None } => {
                (Tone::Plain, tr!(t, "log-avatar", who = name(seat)))
            }
            Event::ShapeChanged { seat, shape: Some(shape) } => {
                (Tone::Skill, tr!(t, "log-shape", who = name(seat), shape = self.shape(shape)))
            }
            Event::Ended { outcome, .. } => (Tone::Heading, self.outcome(outcome)),
            Event::RoundBegan { .. }
            | Event::TurnEnded { .. }
            | Event::PhaseChanged { .. }
            | Event::LifeChanged { .. }
            | Event::SkillChanged { .. }
            | Event::LimitedSpent { .. }
            | Event::EffectChanged { .. }
            | Event::ReadingsChanged { .. }
            | Event::FacesChanged { .. }
            | Event::Applied { .. }
            | Event::Challenged { .. }
            | Event::IdentityChanged { .. }
            | Event::ShapeChanged { .. } => return None,
        };
        Some(Line { text, tone })
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        tr!(self.text, &format!("outcome-{}", outcome.side.map_or("draw", Side::id)))
    }

    /// A card by the name that it is used under, with what it is made of if that differs.
    fn card_as(&self, kind: CardKind, cards: &[Face]) -> String {
        match *cards {
            [] => self.kind(kind),
            [card] if card.kind == kind => self.card(card),
            _ => tr!(self.text, "card-converted", name = self.kind(kind), cards = self.cards(cards)),
        }
    }

    fn movement(&self, view: &View, moved: &Moved) -> Option<String> {
        let t = self.text;
        let cards = if moved.cards.is_empty() {
            tr!(t, "some-cards", count = moved.count)
        } else {
            self.cards(&moved.cards)
        };
        let (by, from, to) = (
            self.seats(view, moved.by),
            self.seats(view, moved.from.seat()),
            self.seats(view, moved.to.seat()),
        );
        let key = match (moved.reason, moved.from, moved.to) {
            (MoveReason::Draw, ..) => "log-drew",
            (MoveReason::Discard, zone, _) if zone.seat() == moved.by => "log-discarded",
            (MoveReason::Discard, ..) => "log-discarded-from",
            (MoveReason::Take, zone, _) if zone.seat().is_some_and(|seat| Some(seat) != moved.by) => {
                "log-took-from"
            }
            (
                MoveReason::Give,
                Zone::Equipment(_) | Zone::Judgement(_),
                Zone::Equipment(_) | Zone::Judgement(_),
            ) => "log-moved",
            (MoveReason::Give, Zone::Hand(_), Zone::Equipment(_)) => "log-placed",
            (MoveReason::Give, _, zone) if zone.seat() != moved.by => "log-gave",
            (MoveReason::Take | MoveReason::Give, ..) => "log-took",
            (MoveReason::Reveal, ..) => "log-revealed",
            (MoveReason::Place, _, Zone::Judgement(_))
                if moved.by != moved.to.seat()
                    && moved.by == view.turn
                    && view.phase == Some(taoyuan_sanguosha::Phase::Judgement) =>
            {
                "log-passed-on"
            }
            (
                MoveReason::Place,
                Zone::Equipment(_) | Zone::Judgement(_),
                Zone::Equipment(_) | Zone::Judgement(_),
            ) => "log-moved",
            (MoveReason::Place, Zone::Hand(_), Zone::Equipment(_)) => "log-placed",
            (MoveReason::Recast, ..) => "log-recast",
            (_, Zone::Pile(_, pile), Zone::Discard) => {
                return Some(tr!(t, "log-unpiled", who = from, cards = cards, pile = self.pile(pile)));
            }
            (MoveReason::Place, _, Zone::Pile(_, pile)) => {
                return Some(tr!(t, "log-piled", to = to, cards = cards, pile = self.pile(pile)));
            }
            (MoveReason::Arrange, ..) if moved.placing == Placing::Bottom => "log-to-bottom",
            // The last one put on top is the first to be drawn.
            (MoveReason::Arrange, ..) if !moved.cards.is_empty() => {
                return Some(tr!(
                    t,
                    "log-to-top",
                    who = by,
                    cards = self.list(moved.cards.iter().rev().map(|&face| self.card(face)))
                ));
            }
            (MoveReason::Arrange, ..) => "log-to-top",
            (MoveReason::Reshuffle, ..) => "log-reshuffled",
            _ => return None,
        };
        Some(tr!(t, key, who = by, from = from, to = to, cards = cards))
    }
}
