//! The whole state as text, for someone chasing a fault.

use std::fmt::{self, Debug, Display, Formatter};

use crate::flow::{Frame, Played, Sanguosha};
use crate::skill::Value;
use crate::state::{Card, Origin, Paired};
use crate::terms::Question;

pub(crate) struct Dump<'a>(pub(crate) &'a Sanguosha);

impl Dump<'_> {
    fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        let names: Vec<String> =
            cards.into_iter().map(|card| self.0.content.describe(self.0.printed(card))).collect();
        format!("[{}]", names.join(", "))
    }

    /// What a frame is about.
    fn frame(&self, frame: &Frame) -> String {
        let content = &self.0.content;
        let card =
            |card: &Played| format!("{} {}", content.kind(card.kind).id, self.cards(card.cards.clone()));
        match (frame, frame.occasion(self.0)) {
            (Frame::Running(script), _) => format!(
                "{} for {}, {} steps in",
                content.cause_id(script.cause),
                script.owner,
                script.journal.len()
            ),
            (_, Value::Seat(seat)) => seat.to_string(),
            (_, Value::Played(played)) => card(&played),
            (_, Value::Aim(aim)) => {
                format!("{} from {} on {}", card(&aim.card), or_none(aim.user), aim.target)
            }
            (_, Value::Damage(damage)) => {
                format!("{} from {} to {}", damage.amount, or_none(damage.source), damage.victim)
            }
            (_, Value::Judgement(judgement)) => {
                format!("{} for {}", content.cause_id(judgement.cause), judgement.seat)
            }
            _ => String::new(),
        }
    }
}

fn or_none(value: Option<impl Debug>) -> String {
    value.map_or("none".to_owned(), |value| format!("{value:?}"))
}

impl Display for Dump<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (game, content) = (self.0, &*self.0.content);
        writeln!(f, "round {}, turn {}, phase {}", game.round, or_none(game.turn), or_none(game.phase))?;
        for (seat, player) in game.everyone().iter().zip(&game.players) {
            let name = |general| content.general(general).id.clone();
            let paired =
                |it: Paired| if it.hidden { format!("[{}]", name(it.general)) } else { name(it.general) };
            let general = match &player.pair {
                Some(pair) => pair.slots.map(paired).join("/"),
                None => player.general.map_or("-".to_owned(), name),
            };
            let skills =
                player.skills.held.iter().filter(|each| !matches!(each.origin, Origin::Equipment(_)));
            let skills: Vec<&str> = skills.map(|each| content.skill(each.skill).id.as_str()).collect();
            writeln!(
                f,
                "{seat} {general} {} {}/{} {:?} skills [{}]",
                or_none(player.role),
                player.hp,
                player.max_hp,
                player.life,
                skills.join(", ")
            )?;
            let delayed = player.judgement.iter().map(|&(card, _)| card);
            writeln!(
                f,
                "   hand {} equipment {} judgement {}",
                self.cards(player.hand.clone()),
                self.cards(player.equipped()),
                self.cards(delayed)
            )?;
        }
        writeln!(
            f,
            "deck ({}), from the top {}",
            game.deck.len(),
            self.cards(game.deck.iter().rev().take(5).copied())
        )?;
        writeln!(
            f,
            "discard ({}), newest first {}",
            game.discard.len(),
            self.cards(game.discard.iter().rev().take(8).copied())
        )?;
        writeln!(f, "processing {}", self.cards(game.processing.clone()))?;
        writeln!(f, "stack, outermost first:")?;
        game.stack.iter().try_for_each(|frame| writeln!(f, "   {} {}", frame.name(), self.frame(frame)))?;
        match (&game.open, game.outcome) {
            (Some(open), _) => {
                let question = match open.ask.question {
                    Question::Card { kind, .. } | Question::Counter { kind, .. } => {
                        content.kind(kind).id.clone()
                    }
                    question => format!("{question:?}"),
                };
                let cause = open.ask.cause.map_or("the rules", |cause| content.cause_id(cause));
                write!(f, "open prompt: {question}, asked by {cause} of {:?}", open.unanswered)
            }
            (None, Some(outcome)) => write!(f, "the game is over, won by {:?}", outcome.winners),
            (None, None) => write!(f, "no prompt is open"),
        }
    }
}
