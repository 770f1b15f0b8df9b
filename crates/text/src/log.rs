//! Events as lines of the log.

use std::ops::Range;

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{
    CardKind, Category, Cause, Event, Face, Kingdom, Life, MoveReason, Moved, Nature, Outcome, Phase,
    Placing, Side, SkillId, View, Zone,
};
use taoyuan_words::tr;

use crate::phrase::{Phrase, phrase};
use crate::{Narrator, SanguoshaWords, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// The bytes of `text` that name a player or a card, in order and never overlapping.
    pub spans: Vec<(Range<usize>, Span)>,
}

impl Line {
    /// With no spans.
    pub fn new(text: String, tone: Tone) -> Self {
        Self { text, tone, spans: Vec::new() }
    }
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
        let name = |seat: Seat| self.player(view, seat);
        let number =
            |seat: Seat| self.player_called(view, seat, tr!(t, "seat-number", number = seat.number()));
        let (tone, Phrase { text, spans }) = match *event {
            Event::GeneralShown { seat, general, .. } => {
                let key = if view.round > 0 { "log-general-enters" } else { "log-general" };
                let general = Phrase::naming(Span::Seat(seat), self.general(general));
                (Tone::Plain, phrase!(t, key, who = number(seat), general = general))
            }
            Event::TurnBegan { seat } => (Tone::Heading, phrase!(t, "log-turn", who = name(seat))),
            Event::PhaseSkipped { seat, phase } => {
                (Tone::Plain, phrase!(t, "log-skipped", who = name(seat), phase = self.phase(phase)))
            }
            Event::Moved(ref moved) => (Tone::Plain, self.movement(view, moved)?),
            Event::Used { seat, kind, ref cards, ref targets, victim } => {
                let (who, card) = (name(seat), self.card_as(kind, cards));
                let equips = matches!(self.content.kind(kind).category, Category::Equipment(_));
                let text = match (&targets[..], victim) {
                    _ if equips => phrase!(t, "log-equipped", who = who, card = card),
                    (&[target], Some(victim)) => phrase!(
                        t,
                        "log-used-naming",
                        who = who,
                        card = card,
                        targets = name(target),
                        victim = name(victim)
                    ),
                    ([] | [_, _, _, _, ..], _) => phrase!(t, "log-used", who = who, card = card),
                    (&[target], _) if target == seat => phrase!(t, "log-used", who = who, card = card),
                    _ => phrase!(
                        t,
                        "log-used-on",
                        who = who,
                        card = card,
                        targets = self.players(view, targets.iter().copied())
                    ),
                };
                (Tone::Plain, text)
            }
            Event::Played { seat, kind, ref cards } => {
                (Tone::Plain, phrase!(t, "log-played", who = name(seat), card = self.card_as(kind, cards)))
            }
            Event::Redirected { kind, from, to } => (
                Tone::Plain,
                phrase!(t, "log-redirected", card = self.card_name(kind), from = name(from), to = name(to)),
            ),
            Event::TargetAdded { kind, target, victim, .. } => {
                let (card, who) = (self.card_name(kind), name(target));
                let text = match victim {
                    Some(victim) => {
                        phrase!(t, "log-target-added-naming", card = card, who = who, victim = name(victim))
                    }
                    None => phrase!(t, "log-target-added", card = card, who = who),
                };
                (Tone::Plain, text)
            }
            Event::TargetRemoved { kind, target } => (
                Tone::Plain,
                phrase!(t, "log-target-removed", card = self.card_name(kind), who = name(target)),
            ),
            Event::UserReplaced { seat, kind, .. } => {
                (Tone::Plain, phrase!(t, "log-user-replaced", card = self.card_name(kind), who = name(seat)))
            }
            Event::Offset { kind, target: Some(target) } => {
                (Tone::Plain, phrase!(t, "log-offset-on", card = self.card_name(kind), who = name(target)))
            }
            Event::Offset { kind, target: None } => {
                (Tone::Plain, phrase!(t, "log-offset", card = self.card_name(kind)))
            }
            Event::Ineffective { kind, target } => {
                (Tone::Plain, phrase!(t, "log-ineffective", card = self.card_name(kind), who = name(target)))
            }
            Event::Invoked { seat, skill, ref targets } => {
                let key = if targets.is_empty() { "log-invoked" } else { "log-invoked-on" };
                (
                    Tone::Skill,
                    phrase!(
                        t,
                        key,
                        who = name(seat),
                        skill = self.skill(skill),
                        targets = self.players(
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
                (Tone::Plain, phrase!(t, "log-suit", who = name(seat), suit = self.suit(suit)))
            }
            Event::Judged { seat, cause, card, test } => {
                let verdict = self.verdict_for(cause, test.passes(card));
                (
                    Tone::Plain,
                    phrase!(
                        t,
                        "log-judged",
                        who = name(seat),
                        cause = self.card_or_skill(cause),
                        card = self.face(card),
                        verdict = verdict
                    ),
                )
            }
            Event::PindianSettled { seats, cards, winner } => {
                let key = if winner.is_some() { "log-pindian-won" } else { "log-pindian-tied" };
                (
                    Tone::Plain,
                    phrase!(
                        t,
                        key,
                        who = self.players(view, seats),
                        cards = self.faces(&cards),
                        winner = self.players(view, winner)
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
                    phrase!(
                        t,
                        key,
                        who = name(victim),
                        source = self.players(view, source),
                        damage = damage,
                        hp = hp
                    ),
                )
            }
            Event::HpLost { seat, amount, hp } => {
                (Tone::Harm, phrase!(t, "log-lost-hp", who = name(seat), amount = amount, hp = hp))
            }
            Event::Recovered { seat, amount, hp } => {
                (Tone::Healing, phrase!(t, "log-recovered", who = name(seat), amount = amount, hp = hp))
            }
            Event::MaxHpChanged { seat, max_hp, .. } => {
                (Tone::Plain, phrase!(t, "log-max-hp", who = name(seat), max = max_hp))
            }
            Event::LifeChanged { seat, life: Life::Dying } => {
                (Tone::Harm, phrase!(t, "log-dying", who = name(seat)))
            }
            Event::LifeChanged { seat, life: Life::Alive } => {
                (Tone::Healing, phrase!(t, "log-saved", who = name(seat)))
            }
            Event::Died { seat, role, killer } => {
                let key = if killer.is_some() { "log-killed" } else { "log-died" };
                (
                    Tone::Harm,
                    phrase!(
                        t,
                        key,
                        who = name(seat),
                        role = self.role(role),
                        killer = self.players(view, killer)
                    ),
                )
            }
            Event::TurnedOver { seat, face_down } => (
                Tone::Plain,
                phrase!(t, if face_down { "log-face-down" } else { "log-face-up" }, who = name(seat)),
            ),
            Event::ChainChanged { seat, chained } => (
                Tone::Plain,
                phrase!(t, if chained { "log-chained" } else { "log-unchained" }, who = name(seat)),
            ),
            Event::SkillChanged { seat, skill, held }
                if !self.goes_without_saying(view, seat, skill, held) =>
            {
                (
                    Tone::Skill,
                    phrase!(
                        t,
                        if held { "log-skill-gained" } else { "log-skill-lost" },
                        who = name(seat),
                        skill = self.skill(skill)
                    ),
                )
            }
            // A mark that counts up an effect has a line of its own, and wears off without one.
            Event::MarkChanged { seat, mark, count } => {
                let own = self.own_key("marks", self.content.mark_id(mark));
                if own.is_some() && count == 0 {
                    return None;
                }
                let key = own.as_deref().unwrap_or("log-marks");
                (Tone::Plain, phrase!(t, key, who = name(seat), mark = self.mark(mark), count = count))
            }
            Event::EffectChanged { seat, effect, held: true, .. } => {
                let key = self.own_key("effect", &self.content.skill(effect).id)?;
                (Tone::Plain, phrase!(t, &key, who = name(seat)))
            }
            Event::Shown { seat, ref cards, seen_by } => {
                let is_public = seen_by == SeatSet::ALL;
                let onlookers = onlookers(view, seat, seen_by);
                let key = match (is_public, cards.is_empty()) {
                    (true, _) => "log-showed",
                    _ if onlookers.is_empty() => return None,
                    (false, true) => "log-looked",
                    (false, false) => "log-saw",
                };
                (
                    Tone::Plain,
                    phrase!(
                        t,
                        key,
                        who = name(seat),
                        by = self.players(view, onlookers.iter()),
                        cards = self.faces(cards)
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
                    phrase!(
                        t,
                        key,
                        who = name(seat),
                        card = self.card_name(kind),
                        targets = self.players(view, targets.iter().copied())
                    ),
                )
            }
            Event::Challenged { seat, challenges: true } => {
                (Tone::Plain, phrase!(t, "log-challenged", who = name(seat)))
            }
            Event::SwitchedOff { cause, ref fault } => (
                Tone::Harm,
                phrase!(t, "log-switched-off", cause = self.card_or_skill(cause), fault = t.mod_fault(fault)),
            ),
            Event::Reloaded { ref id } => (Tone::Skill, phrase!(t, "log-reloaded", name = self.pack(id))),
            Event::Voided { seat, kind } => {
                (Tone::Plain, phrase!(t, "log-voided", who = name(seat), card = self.card_name(kind)))
            }
            Event::Altered { seat, kind } => {
                (Tone::Plain, phrase!(t, "log-altered", who = name(seat), card = self.card_name(kind)))
            }
            Event::Unsupplied { seat, skill } => {
                (Tone::Plain, phrase!(t, "log-unsupplied", who = name(seat), skill = self.skill(skill)))
            }
            Event::OptionChosen { seat, option } => {
                (Tone::Plain, phrase!(t, "log-option", who = name(seat), option = self.option(option)))
            }
            Event::IdentityChanged { seat, kingdom, .. } if kingdom != Kingdom::God => {
                (Tone::Plain, phrase!(t, "log-kingdom", who = name(seat), kingdom = self.kingdom(kingdom)))
            }
            Event::AvatarGained { seat, general: Some(general) } => (
                Tone::Plain,
                phrase!(t, "log-avatar-named", who = name(seat), general = self.general(general)),
            ),
            Event::AvatarGained { seat, general: None } => {
                (Tone::Plain, phrase!(t, "log-avatar", who = name(seat)))
            }
            Event::ShapeChanged { seat, shape: Some(shape) } => {
                (Tone::Skill, phrase!(t, "log-shape", who = name(seat), shape = self.shape(shape)))
            }
            Event::Ended { outcome, .. } => (Tone::Heading, self.outcome(outcome).into()),
            Event::Paired { seat, generals: Some([main, deputy]), hp } => {
                let (main, deputy) = (self.general(main), self.general(deputy));
                (
                    Tone::Plain,
                    phrase!(t, "log-paired-named", who = number(seat), main = main, deputy = deputy, hp = hp),
                )
            }
            Event::Paired { seat, generals: None, hp } => {
                (Tone::Plain, phrase!(t, "log-paired", who = number(seat), hp = hp))
            }
            Event::GeneralRevealed { seat, slot, general, chosen, .. } => {
                let key = if chosen { "log-general-revealed" } else { "log-general-bared" };
                let general = Phrase::naming(Span::Seat(seat), self.general(general));
                (Tone::Skill, phrase!(t, key, who = number(seat), slot = self.slot(slot), general = general))
            }
            Event::GeneralHidden { seat, slot, .. } => {
                (Tone::Skill, phrase!(t, "log-general-hidden", who = name(seat), slot = self.slot(slot)))
            }
            Event::GeneralSeen { seat, slot, by, general } => {
                let key = if general.is_some() { "log-general-seen" } else { "log-general-looked-at" };
                let general = general.map(|it| self.general(it)).unwrap_or_default();
                (
                    Tone::Plain,
                    phrase!(
                        t,
                        key,
                        who = name(seat),
                        by = name(by),
                        slot = self.slot(slot),
                        general = general
                    ),
                )
            }
            Event::GeneralStripped { seat, slot } => {
                (Tone::Harm, phrase!(t, "log-general-stripped", who = name(seat), slot = self.slot(slot)))
            }
            Event::SideTaken { seat, role, kingdom } => {
                let key = if kingdom.is_some() { "log-side-joined" } else { "log-side-alone" };
                (Tone::Plain, phrase!(t, key, who = name(seat), role = self.role(role)))
            }
            Event::RuleBegan { rule } => {
                (Tone::Heading, phrase!(t, "log-rule", rule = self.skill(rule), text = self.skill_text(rule)))
            }
            Event::Drafted { seat, open, general, .. } => {
                let key = match (open, general) {
                    (true, _) => "log-drafted",
                    (false, Some(_)) => "log-drafted-hidden-named",
                    (false, None) => "log-drafted-hidden",
                };
                (
                    Tone::Plain,
                    phrase!(
                        t,
                        key,
                        who = name(seat),
                        general = general.map(|it| self.general(it)).unwrap_or_default()
                    ),
                )
            }
            Event::LinedUp { seat, ref generals, .. } if !generals.is_empty() => {
                let generals = self.list(generals.iter().map(|&it| self.general(it)));
                (Tone::Plain, phrase!(t, "log-lined-up", who = number(seat), generals = generals))
            }
            Event::RoundBegan { .. }
            | Event::LinedUp { .. }
            | Event::Entered { .. }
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
        Some(Line { text, tone, spans })
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        tr!(self.text, &format!("outcome-{}", outcome.side.map_or("draw", Side::id)))
    }

    /// Skills that come with a general get no line, nor do those that go when one of a pair is hidden or stripped.
    fn goes_without_saying(&self, view: &View, seat: Seat, skill: SkillId, held: bool) -> bool {
        let is_printed = |general| self.content.general(general).skills.contains(&skill);
        let Some(seat) = view.seat(seat).filter(|_| view.round > 0) else { return true };
        match &seat.pair {
            Some(pair) => {
                pair.iter().any(|it| it.general.is_some_and(is_printed) && (held || it.hidden || it.stripped))
            }
            None => held && !view.draft.is_empty() && seat.general.is_some_and(is_printed),
        }
    }

    /// The key of the line that one mark or effect has for itself, if it has one.
    fn own_key(&self, group: &str, id: &str) -> Option<String> {
        Some(format!("log-{group}-{id}")).filter(|key| self.text.find(key, &[]).is_some())
    }

    pub(crate) fn player(&self, view: &View, seat: Seat) -> Phrase {
        self.player_called(view, seat, self.seat(view, seat))
    }

    fn player_called(&self, view: &View, seat: Seat, name: String) -> Phrase {
        let is_own = view.viewer().seat() == Some(seat);
        Phrase::naming(Span::Seat(seat), if is_own { tr!(self.text, "log-you", name = name) } else { name })
    }

    fn players(&self, view: &View, seats: impl IntoIterator<Item = Seat>) -> Phrase {
        Phrase::list(self.text, seats.into_iter().map(|seat| self.player(view, seat)))
    }

    fn card_name(&self, kind: CardKind) -> Phrase {
        Phrase::naming(Span::Card(None), self.kind(kind))
    }

    fn face(&self, face: Face) -> Phrase {
        Phrase::naming(Span::Card(Some(face.suit)), self.card(face))
    }

    fn faces(&self, faces: &[Face]) -> Phrase {
        Phrase::list(self.text, faces.iter().map(|&face| self.face(face)))
    }

    fn card_or_skill(&self, cause: Cause) -> Phrase {
        match cause {
            Cause::Card(kind) => self.card_name(kind),
            Cause::Skill(skill) => self.skill(skill).into(),
        }
    }

    /// A card by the name that it is used under, with what it is made of if that differs.
    fn card_as(&self, kind: CardKind, cards: &[Face]) -> Phrase {
        match *cards {
            [] => self.card_name(kind),
            [card] if card.kind == kind => self.face(card),
            _ => phrase!(self.text, "card-converted", name = self.card_name(kind), cards = self.faces(cards)),
        }
    }

    fn movement(&self, view: &View, moved: &Moved) -> Option<Phrase> {
        let t = self.text;
        let cards = if moved.cards.is_empty() {
            tr!(t, "some-cards", count = moved.count).into()
        } else {
            self.faces(&moved.cards)
        };
        let (by, from, to) = (
            self.players(view, moved.by),
            self.players(view, moved.from.seat()),
            self.players(view, moved.to.seat()),
        );
        let discarding = view.turn.filter(|_| view.phase == Some(Phase::Discard));
        let key = match (moved.reason, moved.from, moved.to) {
            (MoveReason::Draw, ..) => "log-drew",
            (MoveReason::Discard, Zone::Hand(seat), _)
                if moved.by == Some(seat) && moved.by == discarding =>
            {
                "log-discarded-in-phase"
            }
            (MoveReason::Discard, zone, _) if zone.seat() == moved.by => "log-discarded",
            (MoveReason::Discard, ..) => "log-discarded-from",
            (MoveReason::Take, Zone::Equipment(holder), Zone::Hand(taker)) if holder == taker => {
                "log-took-back"
            }
            (MoveReason::Take, Zone::Pile(holder, pile), Zone::Hand(taker)) if holder == taker => {
                return Some(phrase!(
                    t,
                    "log-took-from-pile",
                    who = to,
                    cards = cards,
                    pile = self.pile(pile)
                ));
            }
            (MoveReason::Take | MoveReason::Give, Zone::Discard, Zone::Hand(taker))
                if moved.by == Some(taker) =>
            {
                "log-took-discarded"
            }
            (MoveReason::Take, zone, _) if zone.seat().is_some_and(|seat| Some(seat) != moved.by) => {
                "log-took-from"
            }
            (
                MoveReason::Give,
                Zone::Equipment(_) | Zone::Judgement(_),
                Zone::Equipment(_) | Zone::Judgement(_),
            ) => "log-moved",
            (MoveReason::Give, Zone::Hand(giver), Zone::Equipment(wearer)) if giver == wearer => {
                return Some(phrase!(t, "log-equipped", who = to, card = cards));
            }
            (MoveReason::Give, Zone::Hand(_), Zone::Equipment(_)) => "log-placed",
            (MoveReason::Give, _, zone) if zone.seat() != moved.by => "log-gave",
            (MoveReason::Take | MoveReason::Give, ..) => "log-took",
            (MoveReason::Reveal, ..) => "log-revealed",
            (MoveReason::Place, _, Zone::Judgement(_))
                if moved.by != moved.to.seat()
                    && moved.by == view.turn
                    && view.phase == Some(Phase::Judgement) =>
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
                return Some(phrase!(t, "log-unpiled", who = from, cards = cards, pile = self.pile(pile)));
            }
            (MoveReason::Place, zone, Zone::Pile(keeper, pile)) => {
                let key = if zone.seat().is_some_and(|seat| seat != keeper) {
                    "log-piled-from"
                } else {
                    "log-piled"
                };
                return Some(phrase!(t, key, from = from, to = to, cards = cards, pile = self.pile(pile)));
            }
            (MoveReason::Clear, Zone::Hand(seat), Zone::Discard)
                if view.seat(seat).is_some_and(|seat| seat.life != Life::Dead) =>
            {
                "log-put-away"
            }
            (MoveReason::Arrange, ..) if moved.placing == Placing::Bottom => "log-to-bottom",
            // The last one put on top is the first to be drawn.
            (MoveReason::Arrange, ..) if !moved.cards.is_empty() => {
                return Some(phrase!(
                    t,
                    "log-to-top",
                    who = by,
                    cards = Phrase::list(t, moved.cards.iter().rev().map(|&face| self.face(face)))
                ));
            }
            (MoveReason::Arrange, ..) => "log-to-top",
            (MoveReason::Reshuffle, ..) => "log-reshuffled",
            _ => return None,
        };
        Some(phrase!(t, key, who = by, from = from, to = to, cards = cards))
    }
}

/// Who has been let look at a hand. `seen_by` also has those who always see it: its holder, and where hands are shared their allies.
fn onlookers(view: &View, holder: Seat, seen_by: SeatSet) -> SeatSet {
    let others = seen_by.intersection(SeatSet::table(view.seats.len())).without(holder);
    let allies = others.iter().filter(|&seat| view.shares_hands() && view.are_allies(seat, holder));
    let strangers = allies.fold(others, SeatSet::without);
    if strangers.is_empty() { others } else { strangers }
}
