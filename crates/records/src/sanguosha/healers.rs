//! Who is behind a recovery. Its event does not say, so that is told from the cards and skills under way.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{CardId, Change, Content, Event, MoveReason, Zone};

/// Nothing announces the end of a skill, so only the latest deeds are kept.
const MOST_DEEDS: usize = 64;

pub(super) struct Healers<'a> {
    content: &'a Content,
    /// Those of this phase that may not be over, the latest last.
    deeds: Vec<Deed>,
}

struct Deed {
    by: Seat,
    /// Whose recovery it could account for.
    reaches: SeatSet,
    is_healing_card: bool,
    /// When this leaves the table the deed is over, and so is all that it set off.
    card: Option<CardId>,
}

impl<'a> Healers<'a> {
    pub(super) fn new(content: &'a Content) -> Self {
        Self { content, deeds: Vec::new() }
    }

    pub(super) fn follow(&mut self, event: &Event) {
        let set = |seats: &[Seat]| seats.iter().copied().fold(SeatSet::EMPTY, SeatSet::with);
        let judgement = |by, card| Deed { by, reaches: SeatSet::EMPTY, is_healing_card: false, card };
        match *event {
            Event::Used { seat, kind, ref cards, ref targets, .. } => {
                let purpose = self.content.kind(kind).purpose;
                let mut clauses = purpose.further().chain([purpose.chief()]);
                self.begin(Deed {
                    by: seat,
                    reaches: set(targets),
                    is_healing_card: clauses.any(|clause| clause.change == Change::Healed),
                    card: cards.first().map(|face| face.id),
                });
            }
            Event::TargetAdded { target, .. } => {
                let card = self.deeds.iter_mut().rfind(|deed| deed.is_healing_card);
                card.into_iter().for_each(|deed| deed.reaches = deed.reaches.with(target));
            }
            Event::Invoked { seat, ref targets, .. } => {
                let reaches = if targets.is_empty() { SeatSet::ALL } else { set(targets).with(seat) };
                self.begin(Deed { by: seat, reaches, is_healing_card: false, card: None });
            }
            // A retrial, or taking the card, must not hide the skill that the judgement is for.
            Event::Moved(ref moved) if moved.reason == MoveReason::Judge => {
                if let Some(seat) = moved.by {
                    self.begin(judgement(seat, moved.cards.first().map(|face| face.id)));
                }
            }
            Event::Judged { seat, card, .. } => self.begin(judgement(seat, Some(card.id))),
            Event::Moved(ref moved) if moved.from == Zone::Processing => {
                let is_over = |deed: &Deed| moved.cards.iter().any(|face| Some(face.id) == deed.card);
                if let Some(first) = self.deeds.iter().position(is_over) {
                    self.deeds.truncate(first);
                }
            }
            Event::PhaseChanged { .. } => self.deeds.clear(),
            _ => {}
        }
    }

    /// Who has just made this seat recover. A card that heals comes before a skill that adds to it, as 救援 does.
    pub(super) fn of(&self, patient: Seat) -> Seat {
        let mut deeds = self.deeds.iter().rev().filter(|deed| deed.reaches.contains(patient));
        let card = deeds.clone().find(|deed| deed.is_healing_card);
        card.or_else(|| deeds.next()).map_or(patient, |deed| deed.by)
    }

    fn begin(&mut self, deed: Deed) {
        if self.deeds.len() == MOST_DEEDS {
            self.deeds.remove(0);
        }
        self.deeds.push(deed);
    }
}
