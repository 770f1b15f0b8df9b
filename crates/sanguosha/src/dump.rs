//! The whole state as text, for someone chasing a fault.

use std::fmt::{self, Display, Formatter};

use crate::state::Card;
use crate::{Cause, Content, Face, Sanguosha};

pub(crate) struct Dump<'a>(pub(crate) &'a Sanguosha);

impl Content {
    /// A card as scenario files name it, such as `slash ♠7`.
    pub(crate) fn describe(&self, face: Face) -> String {
        format!("{} {}{}", self.kind(face.kind).id, face.suit.symbol(), face.rank)
    }

    pub(crate) fn cause_id(&self, cause: Cause) -> &str {
        match cause {
            Cause::Card(kind) => &self.kind(kind).id,
            Cause::Skill(skill) => &self.skill(skill).id,
        }
    }
}

impl Dump<'_> {
    fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        let names: Vec<String> =
            cards.into_iter().map(|card| self.0.content.describe(self.0.printed(card))).collect();
        format!("[{}]", names.join(", "))
    }
}

impl Display for Dump<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (game, content) = (self.0, &*self.0.content);
        writeln!(
            f,
            "round {}, turn {:?}, phase {:?}, outcome {:?}",
            game.round, game.turn, game.phase, game.outcome
        )?;
        for (seat, player) in game.table().iter().zip(&game.players) {
            let general = player.general.map_or("-", |general| &content.general(general).id);
            let skills: Vec<&str> =
                player.abilities.iter().map(|&(skill, _)| content.skill(skill).id.as_str()).collect();
            writeln!(
                f,
                "{seat} {general} {:?} {}/{} {:?} skills [{}]",
                player.role,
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
        for frame in &game.stack {
            let text = format!("{frame:?}");
            let cut = text.char_indices().nth(200).map_or(text.len(), |(at, _)| at);
            writeln!(f, "   {}", &text[..cut])?;
        }
        match &game.open {
            Some(open) => {
                let cause = open.ask.cause.map_or("the rules", |cause| content.cause_id(cause));
                write!(f, "open: {:?} for {cause}, unanswered by {:?}", open.ask.question, open.unanswered)
            }
            None => write!(f, "no prompt is open"),
        }
    }
}
