//! Verbs for a card that is put down unseen and claimed to be another (蛊惑).

use taoyuan_game::Seat;

use super::{Cx, Flow};
use crate::flow::{Ask, Claim, Played, Rule};
use crate::terms::{EffectId, Event, Question};

impl Cx<'_> {
    /// Makes the owner's claim known, and asks each of `doubters` in turn whether they challenge it. Gives those who do.
    pub(crate) fn invite_challenges(&mut self, claim: &Claim, doubters: &[Seat]) -> Flow<Vec<Seat>> {
        let (kind, mut challengers) = (claim.kind, Vec::new());
        self.emit(Event::Declared { seat: self.owner, kind, targets: claim.targets.clone() })?;
        for &seat in doubters {
            let ask = Ask {
                to: claim.targets.first().copied(),
                ..self.asking(Question::Challenge { kind }, Rule::Confirm)
            };
            let challenges = self.ask(seat, ask.optional())?.is_some();
            self.emit(Event::Challenged { seat, challenges })?;
            challengers.extend(challenges.then_some(seat));
        }
        Ok(challengers)
    }

    /// Turns the claimed card up. Gives what it would count as, and whether the claim was true.
    pub(crate) fn expose(&mut self, claim: &Claim) -> Flow<(Played, bool)> {
        // No prompt comes between looking at the card and everyone seeing it.
        let card = self.read(|q| q.card_as(claim.kind, claim.card))?;
        let honest = self.read(|q| {
            let real = q.face(claim.card);
            real.kind == claim.kind || card.is_plain_slash() && q.effect_of(real) == EffectId::SLASH
        })?;
        self.reveal(&[claim.card])?;
        Ok((card, honest))
    }

    /// The claim has failed, and its card is put away.
    pub(crate) fn void(&mut self, claim: &Claim) -> Flow {
        self.emit(Event::Voided { seat: self.owner, kind: claim.kind })?;
        self.clear(&[claim.card])
    }
}
