//! Options, validation and look-ahead, all derived from the rules in `legality`.

use taoyuan_game::SeatSet;

use super::draft::Item;
use super::{Asker, Draft};
use crate::terms::{Answer, Choice, Options, Pick, Reason};

/// A mod can ask for what no hand has, such as twenty cards of a hand of nineteen. The search gives up after this many tries.
const MOST_DRAFTS: u32 = 2_000;

impl Asker<'_> {
    fn pick(&self, item: Item) -> Pick {
        match item {
            Item::Skill(skill) => Pick::Skill(skill),
            Item::Card(card) => Pick::Card(self.game.cards[card.index()].id),
            Item::Hidden => Pick::Hidden,
            Item::Target(seat) => Pick::Target(seat),
            Item::Suit(suit) => Pick::Suit(suit),
            Item::General(general) => Pick::General(general),
            Item::Kind(kind) => Pick::Kind(kind),
            Item::Option(option) => Pick::Option(option),
            Item::Kingdom(kingdom) => Pick::Kingdom(kingdom),
            Item::Bottom => Pick::Bottom,
        }
    }

    /// Finds a pick among the candidates, so that nothing else from outside reaches the rules.
    fn item(&self, draft: &Draft, pick: Pick) -> Result<Item, Reason> {
        let found = self.candidates(draft).iter().copied().find(|&item| self.pick(item) == pick);
        found.ok_or_else(|| {
            let held = self
                .game
                .cards_in(self.seat, crate::state::Zones::OWNED)
                .any(|card| self.pick(Item::Card(card)) == pick);
            if matches!(pick, Pick::Card(_)) && !held { Reason::NotHeld } else { Reason::NotOffered }
        })
    }

    pub(super) fn draft(&self, picks: &[Pick]) -> Result<Draft, Reason> {
        let mut draft = Draft::default();
        for &pick in picks {
            let item = self.item(&draft, pick)?;
            self.allows(&draft, item)?;
            draft.push(item);
        }
        Ok(draft)
    }

    /// Checks an answer. A pass gives `None`.
    pub(crate) fn accept(&self, answer: &Answer) -> Result<Option<Draft>, Reason> {
        match answer {
            Answer::Pass => Reason::MustAnswer.unless(self.ask.may_pass).map(|()| None),
            Answer::Confirm(picks) => {
                let draft = self.draft(picks)?;
                self.finished(&draft).map(|()| Some(draft))
            }
        }
    }

    pub(crate) fn options(&self, picks: &[Pick]) -> Result<Options, Reason> {
        let draft = self.draft(picks)?;
        let choice = |pick, outlook: Result<bool, Reason>| Choice {
            pick,
            barred: outlook.err(),
            completes: outlook == Ok(true),
        };
        if let Some(aiming) = self.aiming(&draft) {
            let seats = if aiming.takes_targets() { self.game.everyone() } else { SeatSet::EMPTY };
            let mut choices = Vec::with_capacity(seats.len());
            seats.iter().for_each(|seat| {
                choices.push(choice(Pick::Target(seat), aiming.outlook_with(&draft.targets, seat)))
            });
            let (unfinished, recasts) =
                (aiming.finished(&draft.targets).err(), self.recasts(&draft, &aiming.card));
            return Ok(Options { choices, unfinished, becomes: Some(aiming.card.kind), recasts });
        }
        let outlook = |item| self.allows(&draft, item).and_then(|()| self.outlook(&draft.with(item)));
        Ok(Options {
            choices: self
                .candidates(&draft)
                .iter()
                .map(|&item| choice(self.pick(item), outlook(item)))
                .collect(),
            unfinished: self.finished(&draft).err(),
            becomes: draft.kind,
            recasts: false,
        })
    }

    pub(crate) fn first_picks(&self) -> impl Iterator<Item = Pick> {
        self.candidates(&Draft::default()).into_iter().map(|item| self.pick(item))
    }

    pub(crate) fn can_finish(&self, draft: &Draft) -> bool {
        self.outlook(draft).is_ok()
    }

    /// Whether the draft is whole already, or why it never can be.
    fn outlook(&self, draft: &Draft) -> Result<bool, Reason> {
        self.search(draft, None, &mut { MOST_DRAFTS })
    }

    /// The order of cards makes no difference to whether an answer exists, so the search adds
    /// only cards that come after the one that it added last.
    fn search(&self, draft: &Draft, last_added: Option<Item>, budget: &mut u32) -> Result<bool, Reason> {
        if let Some(aiming) = self.aiming(draft) {
            return aiming.outlook(&draft.targets);
        }
        let Err(lack) = self.finished(draft) else { return Ok(true) };
        *budget = budget.checked_sub(1).ok_or(lack)?;
        let candidates = self.candidates(draft);
        let start = last_added
            .filter(|item| matches!(item, Item::Card(_)))
            .and_then(|last| candidates.iter().position(|&item| item == last));
        let mut why = if lack == Reason::NeedsTargets { Reason::NoTarget } else { lack };
        for &item in &candidates[start.map_or(0, |at| at + 1)..] {
            match self.allows(draft, item).and_then(|()| self.search(&draft.with(item), Some(item), budget)) {
                Ok(_) => return Ok(false),
                // Having the cards but no use for them says more than lacking them.
                Err(deeper @ (Reason::NoTarget | Reason::LimitReached)) if why == Reason::NeedsCards => {
                    why = deeper
                }
                Err(_) => {}
            }
        }
        Err(why)
    }
}
