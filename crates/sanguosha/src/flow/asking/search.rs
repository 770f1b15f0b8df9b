//! Options, validation and look-ahead, all derived from the rules in `legality`.

use smallvec::SmallVec;

use super::combining::Survey;
use super::draft::Item;
use super::{Asker, Draft, Rule, Wish};
use crate::terms::{CardId, Choice, Choices, Options, Pick, Picks, Reason};

/// A mod can ask for what no hand has, such as twenty cards of a hand of nineteen. The search gives up after this many tries.
pub(super) const MOST_DRAFTS: u32 = 2_000;

/// Whether a card is wanted after these picks, though none is needed.
type Appetite<'a> = &'a dyn Fn(&[Pick], CardId) -> bool;

impl Asker<'_> {
    #[inline]
    fn pick(&self, item: Item) -> Pick {
        match item {
            Item::Skill(skill) => Pick::Skill(skill),
            Item::Card(card) => Pick::Card(self.game.printed(card).id),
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
        let mut found = None;
        self.candidates(draft).any(self, |item| {
            found = Some(item).filter(|&item| self.pick(item) == pick);
            found.is_some()
        });
        found.ok_or_else(|| {
            let held = self
                .game
                .cards_in(self.seat, crate::state::Zones::OWNED)
                .any(|card| self.pick(Item::Card(card)) == pick);
            if matches!(pick, Pick::Card(_)) && !held { Reason::NotHeld } else { Reason::NotOffered }
        })
    }

    #[inline(always)]
    pub(super) fn draft(&self, picks: &[Pick]) -> Result<Draft, Reason> {
        let mut draft = Draft::default();
        picks.iter().try_for_each(|&pick| self.add(&mut draft, pick))?;
        Ok(draft)
    }

    #[inline(never)]
    fn add(&self, draft: &mut Draft, pick: Pick) -> Result<(), Reason> {
        let item = self.item(draft, pick)?;
        self.allows(draft, item).map(|()| draft.push(item))
    }

    /// Checks a whole answer.
    #[inline]
    pub(crate) fn accept(&self, picks: &[Pick]) -> Result<Draft, Reason> {
        if let Some(plain) = self.plain(picks) {
            if !(plain.targets.is_empty()
                && self.goes_unhindered(plain.wish, self.wants_card(plain.wish, plain.card)?))
            {
                self.follow(&plain, |aiming| aiming.finished(&plain.targets))?;
            }
            return Ok(plain.into_draft());
        }
        let draft = self.draft(picks)?;
        self.finished(&draft).map(|()| draft)
    }

    /// Whether the picks are a whole answer to which nothing can be added.
    pub(crate) fn is_full(&self, picks: &[Pick]) -> bool {
        if let Some(plain) = self.plain(picks) {
            return self.follow(&plain, |aiming| Ok(aiming.is_full(&plain.targets))) == Ok(true);
        }
        let Ok(mut draft) = self.draft(picks) else { return false };
        self.aiming(&draft, |aiming| aiming.is_full(&draft.targets)).unwrap_or_else(|| {
            self.finished(&draft).is_ok() && {
                let survey = self.survey(&mut draft);
                !self.candidates(&draft).any(self, |it| self.is_open(survey.as_ref(), &mut draft, it))
            }
        })
    }

    #[inline(always)]
    fn is_open(&self, survey: Option<&Survey>, draft: &mut Draft, item: Item) -> bool {
        self.outlook_of_next(survey, draft, item).is_ok()
    }

    #[inline(always)]
    fn outlook_of_next(
        &self,
        survey: Option<&Survey>,
        draft: &mut Draft,
        item: Item,
    ) -> Result<bool, Reason> {
        match (survey, item) {
            (Some(survey), Item::Card(card)) => self.surveyed_outlook(survey, draft, card),
            _ => self.outlook_after(draft, item, None, &mut { MOST_DRAFTS }),
        }
    }

    /// Adds the cheapest open card for as long as nothing but a card can come next, and then for as long as `more` wants it.
    pub(crate) fn pay(
        &self,
        mut picks: Picks,
        worth: impl Fn(CardId) -> i32,
        more: Option<Appetite>,
    ) -> Option<Picks> {
        let mut draft = self.draft(&picks).ok()?;
        loop {
            let (candidates, mut cards) = (self.candidates(&draft), SmallVec::<[_; 16]>::new());
            let is_paid = self.finished(&draft).is_ok()
                || candidates.seats
                    && self.game.everyone().iter().any(|it| self.is_open(None, &mut draft, Item::Target(it)));
            if is_paid && more.is_none() {
                return Some(picks);
            }
            candidates.any(self, |item| {
                if let Pick::Card(id) = self.pick(item) {
                    cards.push((worth(id), id, item));
                }
                false
            });
            cards.sort_by_key(|&(worth, ..)| worth);
            let survey = self.survey(&mut draft);
            let next = cards.iter().find(|&&(.., item)| self.is_open(survey.as_ref(), &mut draft, item));
            match next.filter(|&&(_, id, _)| !is_paid || more.is_some_and(|more| more(&picks, id))) {
                Some(&(_, id, item)) => {
                    picks.push(Pick::Card(id));
                    draft.push(item);
                }
                None => return is_paid.then_some(picks),
            }
        }
    }

    pub(crate) fn options(&self, picks: &[Pick]) -> Result<Options, Reason> {
        if let Some(plain) = self.plain(picks) {
            return self.follow(&plain, |aiming| Ok(aiming.options(&plain.targets)));
        }
        match self.wish_for_a_card() {
            Some(wish) if picks.is_empty() => Ok(self.first_options(wish)),
            _ => self.options_by_draft(picks),
        }
    }

    #[inline(never)]
    fn first_options(&self, wish: &Wish) -> Options {
        let mut choices = Choices::new();
        for &card in self.hand() {
            choices.push(Choice::new(self.pick(Item::Card(card)), self.outlook_of(wish, card)));
        }
        for &item in &self.other_openings(wish) {
            let outlook = self.outlook_of_opening(item, &mut { MOST_DRAFTS });
            choices.push(Choice::new(self.pick(item), outlook));
        }
        Options { choices, unfinished: Some(Reason::NeedsCards), becomes: None, recasts: false }
    }

    /// It does for any picks, where the ways for a plain card are only quicker.
    #[inline(never)]
    pub(in crate::flow) fn options_by_draft(&self, picks: &[Pick]) -> Result<Options, Reason> {
        let mut draft = self.draft(picks)?;
        if let Some(options) = self.aiming(&draft, |aiming| aiming.options(&draft.targets)) {
            return Ok(options);
        }
        let (mut choices, quota) = (Choices::new(), self.quota());
        let survey = self.survey(&mut draft);
        self.candidates(&draft).any(self, |item| {
            let outlook = match (&quota, item) {
                (Some(quota), Item::Card(card)) => Reason::AlreadyPicked
                    .unless(!draft.cards.contains(&card))
                    .and_then(|()| self.holds(card, quota.zones))
                    .and_then(|()| quota.outlook(draft.cards.len() + 1)),
                _ => self.outlook_of_next(survey.as_ref(), &mut draft, item),
            };
            choices.push(Choice::new(self.pick(item), outlook));
            false
        });
        Ok(Options { choices, unfinished: self.finished(&draft).err(), becomes: draft.kind, recasts: false })
    }

    #[inline]
    pub(crate) fn each_first_pick(&self, mut take: impl FnMut(Pick)) {
        let mut take = |item| take(self.pick(item));
        if let Some(wish) = self.wish_for_a_card() {
            self.hand().iter().for_each(|&card| take(Item::Card(card)));
            self.other_openings(wish).iter().for_each(|&item| take(item));
        } else {
            self.candidates(&Draft::default()).any(self, |item| {
                take(item);
                false
            });
        }
    }

    /// Whether there is any answer but a pass.
    #[inline(always)]
    pub(crate) fn has_an_answer(&self) -> bool {
        let Some(wish) = self.wish_for_a_card() else {
            let draft = &mut Draft::default();
            let outlook = self.combined_outlook(draft);
            return outlook.unwrap_or_else(|| self.search(draft, None, &mut { MOST_DRAFTS })).is_ok();
        };
        let (game, need) = (self.game, wish.need.as_ref());
        need.is_none_or(|it| it.might_be_held(game, self.seat)) && self.has_a_plain_answer(wish)
            || need.is_none_or(|it| it.might_be_made(game, self.seat)) && self.has_another_way(wish)
    }

    #[inline(never)]
    fn has_a_plain_answer(&self, wish: &Wish) -> bool {
        self.hand().iter().any(|&card| self.outlook_of(wish, card).is_ok())
    }

    #[inline(never)]
    fn has_another_way(&self, wish: &Wish) -> bool {
        let mut budget = MOST_DRAFTS - 1;
        self.other_openings(wish).iter().any(|&item| self.outlook_of_opening(item, &mut budget).is_ok())
    }

    #[inline]
    fn outlook_of_opening(&self, item: Item, budget: &mut u32) -> Result<bool, Reason> {
        self.combined_opening(item)
            .unwrap_or_else(|| self.outlook_after(&mut Draft::default(), item, None, budget))
    }

    /// Whether `item` may follow the draft, and then as [`search`](Self::search).
    pub(super) fn outlook_after(
        &self,
        draft: &mut Draft,
        item: Item,
        last_added: Option<Item>,
        budget: &mut u32,
    ) -> Result<bool, Reason> {
        // A selection is tried on many cards and seats, so it is looked up once here and not for each of its rules.
        if let Some(selection) = self.selection_for(draft) {
            let asker = self.trying(draft.skill);
            Reason::AlreadyPicked.unless(!matches!(item, Item::Card(card) if draft.cards.contains(&card)))?;
            asker.selection_allows(selection, draft, item)?;
            return draft.trying(item, |longer| match selection.finished(&asker.query(), longer) {
                Ok(()) => Ok(true),
                Err(lack) => self.search_on(longer, lack, last_added, budget),
            });
        }
        if let (Rule::Card(wish), Item::Card(card)) = (&self.ask.rule, item)
            && let Some(outlook) = self.outlook_as_material(wish, draft, card)
        {
            return outlook;
        }
        self.allows(draft, item)?;
        if self.takes_one_pick() {
            return Ok(true);
        }
        draft.trying(item, |longer| self.search(longer, last_added, budget))
    }

    #[inline(never)]
    fn outlook_of_card(&self, draft: &Draft) -> Option<Result<bool, Reason>> {
        self.aiming(draft, |aiming| aiming.outlook(&draft.targets))
    }

    /// Whether the draft is whole already, or why it never can be. The order of cards makes no difference to that,
    /// so the search adds only cards that come after the one that it added last.
    pub(super) fn search(
        &self,
        draft: &mut Draft,
        last_added: Option<Item>,
        budget: &mut u32,
    ) -> Result<bool, Reason> {
        if matches!(self.ask.rule, Rule::Card(_))
            && let Some(outlook) = self.outlook_of_card(draft)
        {
            return outlook;
        }
        let Err(lack) = self.finished(draft) else { return Ok(true) };
        self.search_on(draft, lack, last_added, budget)
    }

    /// The same, for a draft that has this `lack`.
    #[inline(never)]
    fn search_on(
        &self,
        draft: &mut Draft,
        lack: Reason,
        last_added: Option<Item>,
        budget: &mut u32,
    ) -> Result<bool, Reason> {
        if let Some(quota) = self.quota() {
            return quota.outlook(draft.cards.len());
        }
        if self.always_ends() {
            return Ok(false);
        }
        *budget = budget.checked_sub(1).ok_or(lack)?;
        let mut passed = if let Some(Item::Card(card)) = last_added { Some(card) } else { None };
        let mut why = if lack == Reason::NeedsTargets { Reason::NoTarget } else { lack };
        let candidates = self.candidates(draft);
        let leads_on = |item| {
            if let (Some(last), Item::Card(card)) = (passed, item) {
                passed = passed.filter(|_| card != last);
                return false;
            }
            let outlook = self.outlook_after(draft, item, Some(item), budget);
            // Having the cards but no use for them says more than lacking them.
            if let (Err(deeper @ (Reason::NoTarget | Reason::LimitReached)), Reason::NeedsCards) =
                (outlook, why)
            {
                why = deeper;
            }
            outlook.is_ok()
        };
        if candidates.any(self, leads_on) { Ok(false) } else { Err(why) }
    }
}
