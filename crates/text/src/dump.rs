//! The table at which a scenario failed, and the values that its step compared.

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Checked, Face, FailedTable, Life, Nature, Prompt, Question, SeatView};
use taoyuan_words::tr;

use crate::Narrator;

const DECK_SHOWN: usize = 5;
const DISCARDS_SHOWN: usize = 8;

impl Narrator<'_> {
    pub(crate) fn failed_table(&self, FailedTable { view, deck, waiting, .. }: &FailedTable) -> String {
        let (text, value) = (self.text, |it: Checked| self.checked(&it));
        let (turn, phase) = (value(view.turn.into()), value(view.phase.into()));
        let mut lines = vec![tr!(text, "dump-turn", round = view.round, seats = turn, phase = phase)];
        lines.extend(SeatSet::ALL.iter().zip(&view.seats).flat_map(|(seat, it)| self.seat_lines(seat, it)));
        let top = self.cards_or_none(deck.iter().take(DECK_SHOWN));
        let newest = self.cards_or_none(view.discard.iter().rev().take(DISCARDS_SHOWN));
        lines.extend([
            tr!(text, "dump-deck", count = deck.len(), cards = top),
            tr!(text, "dump-discard", count = view.discard.len(), cards = newest),
            tr!(text, "dump-processing", cards = self.cards_or_none(&view.processing)),
            match (waiting, view.outcome) {
                (Some((seats, prompt)), _) => self.awaited(*seats, prompt),
                (None, Some(outcome)) => tr!(text, "dump-over", seats = value(outcome.winners.into())),
                (None, None) => tr!(text, "dump-no-prompt"),
            },
        ]);
        lines.join("\n")
    }

    fn seat_lines(&self, seat: Seat, it: &SeatView) -> [String; 2] {
        let life = match it.life {
            Life::Alive => "alive",
            Life::Dying => "dying",
            Life::Dead => "dead",
        };
        let delayed = Vec::from_iter(it.judgement.iter().map(|&(face, kind)| Face { kind, ..face }));
        [
            tr!(
                self.text,
                "dump-seat",
                seat = seat.to_string(),
                generals = self.generals_of(it).unwrap_or_else(|| tr!(self.text, "dump-none")),
                role = self.checked(&it.role.into()),
                hp = it.hp,
                max = it.max_hp,
                life = life,
                skills = self.checked(&it.skills.to_vec().into())
            ),
            tr!(
                self.text,
                "dump-cards",
                cards = self.cards_or_none(&it.hand),
                equipment = self.cards_or_none(it.equipment.iter().flatten()),
                judgement = self.cards_or_none(&delayed)
            ),
        ]
    }

    fn awaited(&self, seats: SeatSet, prompt: &Prompt) -> String {
        let text = self.text;
        let question = match prompt.question {
            Question::Card { kind, .. } | Question::Counter { kind, .. } => {
                tr!(text, "dump-for-a-card", card = self.kind(kind))
            }
            Question::Play => tr!(text, "dump-to-play"),
            _ => tr!(text, "dump-to-choose"),
        };
        let cause = prompt.cause.map_or_else(|| tr!(text, "dump-rules"), |cause| self.cause(cause));
        tr!(text, "dump-prompt", seats = self.checked(&seats.into()), question = question, cause = cause)
    }

    fn cards_or_none<'a>(&self, faces: impl IntoIterator<Item = &'a Face>) -> String {
        self.checked(&Vec::from_iter(faces.into_iter().copied()).into())
    }

    pub(crate) fn checked(&self, value: &Checked) -> String {
        let text = self.text;
        match *value {
            Checked::Flag(true) => tr!(text, "dump-true"),
            Checked::Flag(false) => tr!(text, "dump-false"),
            Checked::Seen(true) => tr!(text, "dump-seen"),
            Checked::Seen(false) => tr!(text, "dump-unseen"),
            Checked::Number(number) => number.to_string(),
            Checked::Seat(seat) => seat.to_string(),
            Checked::Role(role) => self.role(role),
            Checked::Kingdom(kingdom) => self.kingdom(kingdom),
            Checked::Gender(gender) => text.format(&format!("gender-{}", gender.id()), &[]),
            Checked::Phase(phase) => self.phase(phase),
            Checked::General(general) => self.general(general),
            Checked::Hidden(general) => tr!(text, "general-hidden", name = self.general(general)),
            Checked::Skill(skill) => self.skill(skill),
            Checked::Card(face) => self.card(face),
            Checked::Written(ref words) => words.clone(),
            Checked::Hit { to, from, amount, nature } => {
                let nature = match nature {
                    Nature::Normal => "normal",
                    Nature::Fire => "fire",
                    Nature::Thunder => "thunder",
                };
                let from = self.checked(&from.into());
                tr!(text, "dump-hit", to = to.to_string(), from = from, amount = amount, nature = nature)
            }
            Checked::List(ref all) if all.is_empty() => tr!(text, "dump-none"),
            Checked::List(ref all) => self.list(all.iter().map(|it| self.checked(it))),
        }
    }
}
