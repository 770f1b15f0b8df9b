//! What may be picked when a card is wanted: in the play phase, or in response.

use smallvec::SmallVec;
use taoyuan_game::Seat;

use super::aiming::Proposal;
use super::draft::Item;
use super::legality::{Candidates, Items};
use super::{Asker, Draft, Rule};
use crate::flow::{Aimed, Need, Played, Sanguosha, Tally};
use crate::skill::{Action, Conversion, Makes, Routine, Skill, Supply};
use crate::state::{Card, Sorts, Zones};
use crate::terms::{CardKind, Category, EffectId, Manner, Reason, Role, Seats, SkillId, Targeting};

/// What a demand is for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wish {
    /// `None` in the play phase, where anything usable will do.
    pub(crate) need: Option<Need>,
    /// Only a card of this category will do, which the seat names, and which has no physical card.
    pub(crate) conjured: Option<Category>,
    /// Supplies that have been tried for it and have failed.
    pub(crate) tried: Vec<(Seat, SkillId)>,
}

/// What a whole answer to a demand sets out to do.
pub(crate) enum Plan {
    Reveal,
    Action(SkillId, Routine),
    Recast(Played),
    /// With `supply`, a skill must first come by the card, or make good its claim to it.
    Card {
        card: Played,
        targets: Seats,
        victim: Option<Seat>,
        supply: Option<Routine>,
    },
}

/// The way in which a draft is answering.
#[derive(Clone, Copy)]
enum Approach<'a> {
    /// With a card as what it is.
    Plain,
    Action(&'a Action),
    Converting(&'a Skill),
    Supplying(&'a Supply),
    Claiming,
    Conjuring(Category),
}

impl Approach<'_> {
    /// Whether the first pick is what the card is to be.
    fn names_its_card(self) -> bool {
        match self {
            Self::Plain | Self::Action(_) => false,
            Self::Claiming | Self::Conjuring(_) => true,
            Self::Converting(skill) => skill.conversions.iter().any(|it| it.makes.is_named()),
            Self::Supplying(supply) => supply.makes.is_named(),
        }
    }
}

impl Need {
    /// False where it is plain at a glance that no card of this hand meets it.
    #[inline(always)]
    pub(in crate::flow) fn might_be_held(&self, game: &Sanguosha, seat: Seat) -> bool {
        let player = game.player(seat);
        self.takes_stand_ins(seat)
            || player.skills.index.modifies.includes(Sorts::FACE)
            || player.hand.iter().any(|card| game.cards[card.index()].effect == self.effect)
    }

    /// False where it is plain at a glance that no skill meets it for this seat, as it mostly is.
    #[inline(always)]
    pub(in crate::flow) fn might_be_made(&self, game: &Sanguosha, seat: Seat) -> bool {
        let makes = game.player(seat).skills.index.makes;
        makes.might_include(self.effect) || self.takes_stand_ins(seat) || !game.lenders.is_empty()
    }

    #[inline(always)]
    fn takes_stand_ins(&self, seat: Seat) -> bool {
        matches!(self.aimed, Aimed::At(target) if target == seat)
    }
}

impl<'a> Asker<'a> {
    /// The kinds in the deck that the card may be named as.
    fn nameable(&self, wish: &Wish, way: Approach<'a>) -> impl Iterator<Item = CardKind> {
        self.game.content.declarable().iter().copied().filter(move |&kind| {
            let (q, info) = (self.query(), self.game.content.kind(kind));
            self.wants(wish, info.effect).is_ok()
                && match way {
                    Approach::Plain | Approach::Action(_) => false,
                    Approach::Claiming => true,
                    Approach::Conjuring(category) => info.category == category,
                    Approach::Converting(skill) => {
                        self.conversions(wish, skill).any(|it| it.makes.admits(&q, kind))
                    }
                    Approach::Supplying(supply) => supply.makes.admits(&q, kind),
                }
        })
    }

    /// Whether anything that it makes is wanted.
    fn wants_any(&self, wish: &Wish, makes: &Makes) -> bool {
        match makes {
            &Makes::Effect(effect) => self.wants(wish, effect).is_ok(),
            Makes::Named(_) => self.game.content.declarable().iter().any(|&kind| {
                self.wants(wish, self.game.content.kind(kind).effect).is_ok()
                    && makes.admits(&self.query(), kind)
            }),
        }
    }

    /// The supply that the draft goes through.
    #[inline]
    pub(super) fn supply(&self, draft: &Draft) -> Option<&'a Supply> {
        self.game.content.rules(draft.skill?).supply.as_ref()
    }

    /// The cards that the draft spends: those picked, or a whole hand, which needs no picking.
    #[inline]
    pub(super) fn material<'d>(&self, draft: &'d Draft) -> &'d [Card]
    where
        'a: 'd,
    {
        let takes_the_hand =
            |skill| self.game.content.rules(skill).conversions.iter().any(|it| it.whole_hand);
        if draft.skill.is_some_and(takes_the_hand) { &self.game.player(self.seat).hand } else { &draft.cards }
    }

    #[inline]
    fn way(&self, wish: &Wish, draft: &Draft) -> Approach<'a> {
        let Some(skill) = draft.skill.map(|skill| self.game.content.rules(skill)) else {
            return wish.conjured.map_or(Approach::Plain, Approach::Conjuring);
        };
        match (&skill.action, &skill.supply) {
            (Some(action), _) if wish.need.is_none() => Approach::Action(action),
            (_, Some(supply)) => Approach::Supplying(supply),
            _ if skill.claim.is_some() => Approach::Claiming,
            _ => Approach::Converting(skill),
        }
    }

    pub(super) fn card_candidates(&self, wish: &Wish, draft: &Draft) -> Candidates {
        match self.way(wish, draft) {
            Approach::Action(action) => Candidates::for_selection(&action.selection, draft),
            Approach::Plain if draft.general().is_some() => Candidates::own(Zones::NONE),
            Approach::Plain if draft.cards.is_empty() => {
                Candidates { listed: self.other_openings(wish), ..Candidates::own(Zones::HAND) }
            }
            way if draft.kind.is_none() && way.names_its_card() => {
                Candidates::of(self.nameable(wish, way).map(Item::Kind))
            }
            way => match (self.aiming(draft, |aiming| aiming.takes_targets()), way) {
                (Some(takes_targets), _) => Candidates::seats(takes_targets),
                (None, Approach::Converting(skill)) => {
                    let piles = skill.conversions.iter().filter_map(|conversion| conversion.pile.as_ref());
                    let piled = piles.flat_map(|id| self.game.pile(self.seat, id)).map(Item::Card);
                    Candidates { zones: Zones::OWNED, ..Candidates::of(piled) }
                }
                (None, _) => Candidates::own(Zones::OWNED),
            },
        }
    }

    /// What an answer may begin with, besides a hand card.
    #[inline]
    pub(super) fn other_openings(&self, wish: &Wish) -> Items {
        let mut items = Items::new();
        let index = &self.game.player(self.seat).skills.index;
        if index.has_dormant || index.has_picked || !self.game.lenders.is_empty() {
            self.add_other_openings(wish, &mut items);
        }
        items
    }

    fn add_other_openings(&self, wish: &Wish, items: &mut Items) {
        let skills = &self.game.player(self.seat).skills;
        if wish.need.is_none() && skills.index.has_dormant {
            items.extend(self.standing_generals().map(Item::General));
        }
        // Both of a pair may have the same one.
        let mut add = |skill| {
            if !items.contains(&Item::Skill(skill)) {
                items.push(Item::Skill(skill));
            }
        };
        for instance in &skills.held {
            if instance.is_offered && self.query().applies(self.seat, instance) {
                add(instance.skill);
            }
        }
        if !self.game.lenders.is_empty() {
            self.lent(wish).for_each(add);
        }
    }

    /// What other characters' skills give this seat here.
    fn lent(&self, wish: &Wish) -> impl Iterator<Item = SkillId> {
        let (game, kingdom) = (self.game, self.game.player(self.seat).kingdom);
        let lenders = game.lenders.intersection(game.living).without(self.seat).iter();
        let held = lenders.flat_map(|seat| game.player(seat).skills.active().map(move |it| (seat, it.skill)));
        held.filter_map(move |(lender, skill)| {
            let rules = game.content.rules(skill);
            let is_action = wish.need.is_none()
                && game.player(lender).role == Some(Role::Lord)
                && rules
                    .action
                    .as_ref()
                    .is_some_and(|it| it.for_others.is_some() && it.for_others == kingdom);
            let is_supply = rules.supply.as_ref().is_some_and(|it| {
                it.for_others && self.wants_any(wish, &it.makes) && (it.when)(&self.query())
            });
            (is_action || is_supply).then_some(skill)
        })
    }

    #[inline(never)]
    pub(super) fn card_allows(&self, wish: &Wish, draft: &Draft, item: Item) -> Result<(), Reason> {
        match (self.way(wish, draft), item) {
            (Approach::Action(action), _) => return self.selection_allows(&action.selection, draft, item),
            (_, Item::Target(seat)) => {
                return self.aiming(draft, |it| it.allows(&draft.targets, seat)).ok_or(Reason::NeedsCards)?;
            }
            (Approach::Plain, Item::General(_)) => self.query().may_reveal(self.seat)?,
            (Approach::Plain, Item::Skill(skill)) => self.may_start(wish, skill)?,
            (Approach::Plain, Item::Card(card)) => self.wants_card(wish, card).map(drop)?,
            (Approach::Claiming, Item::Kind(_)) => {
                Reason::NeedsCards.unless(!self.query().hand(self.seat).is_empty())?
            }
            (Approach::Converting(_) | Approach::Supplying(_) | Approach::Conjuring(_), Item::Kind(_)) => {}
            (Approach::Supplying(Supply { cost: Some(cost), .. }), Item::Card(_)) => {
                self.selection_allows(cost, draft, item)?
            }
            (Approach::Claiming, Item::Card(card)) => self.holds(card, Zones::HAND)?,
            (Approach::Converting(skill), Item::Card(_)) => {
                self.converts(wish, skill, &draft.with(item).cards)?
            }
            _ => return Err(Reason::NotOffered),
        }
        let draft = draft.with(item);
        self.made(wish, &draft).map_or(Ok(()), |card| self.proposing(wish, &draft, &card, |it| it.check()))
    }

    /// Whether some conversion of the skill's takes these cards, or else why the last does not.
    fn converts(&self, wish: &Wish, skill: &'a Skill, cards: &[Card]) -> Result<(), Reason> {
        let mut verdict = Err(Reason::NotNow);
        for conversion in self.conversions(wish, skill) {
            verdict = verdict.or(self.is_material(conversion, cards));
        }
        verdict
    }

    /// For a card that is added to a conversion's material, this is quicker than checking it and then searching on.
    /// `None` for any other draft, and where more cards are needed.
    #[inline(never)]
    pub(super) fn outlook_as_material(
        &self,
        wish: &Wish,
        draft: &mut Draft,
        card: Card,
    ) -> Option<Result<bool, Reason>> {
        let Approach::Converting(skill) = self.way(wish, draft) else { return None };
        if draft.cards.contains(&card) {
            return Some(Err(Reason::AlreadyPicked));
        }
        let asker = self.trying(draft.skill);
        draft.trying(Item::Card(card), |longer| {
            if let Err(why) = asker.converts(wish, skill, &longer.cards) {
                return Some(Err(why));
            }
            let made = asker.made(wish, longer)?;
            Some(
                asker.proposing(wish, longer, &made, |it| it.check().and_then(|()| it.aiming().outlook(&[]))),
            )
        })
    }

    #[inline(never)]
    pub(super) fn card_finished(&self, wish: &Wish, draft: &Draft) -> Result<(), Reason> {
        if draft.general().is_some() {
            return Ok(());
        }
        if let Approach::Action(action) = self.way(wish, draft) {
            return action.selection.finished(&self.query(), draft);
        }
        self.aiming(draft, |aiming| aiming.finished(&draft.targets)).ok_or(Reason::NeedsCards)?
    }

    #[inline(always)]
    pub(super) fn wants(&self, wish: &Wish, effect: EffectId) -> Result<(), Reason> {
        match &wish.need {
            Some(need) => {
                let stands_in = || self.game.content.effect(effect).stands_in_for == Some(need.effect);
                Reason::WrongCard
                    .unless(need.effect == effect || need.takes_stand_ins(self.seat) && stands_in())
            }
            None => Reason::OnlyInResponse
                .unless(self.game.content.effect(effect).targeting != Targeting::Response),
        }
    }

    fn may_start(&self, wish: &Wish, skill: SkillId) -> Result<(), Reason> {
        Reason::LimitReached.unless(!self.game.player(self.seat).skills.spent.contains(&skill))?;
        self.supposed.map_or(Ok(()), |_| self.query().may_reveal(self.seat))?;
        let rules = self.game.content.rules(skill);
        match self.way(wish, &Draft { skill: Some(skill), ..Draft::default() }) {
            Approach::Action(action) => {
                Reason::LimitReached
                    .unless(!action.once_per_phase || self.game.tally(Tally::Skill(skill)) == 0)?;
                Reason::NotNow.unless(action.when.as_ref().is_none_or(|when| when(&self.query())))
            }
            Approach::Claiming | Approach::Conjuring(_) => Ok(()),
            Approach::Supplying(supply) => {
                let is_played = wish.need.is_some_and(|need| need.manner == Manner::Play);
                let possible = (supply.when)(&self.query()) && !(supply.only_used && is_played);
                Reason::NotNow.unless(possible && self.wants_any(wish, &supply.makes))?;
                Reason::AlreadyTried.unless(!wish.tried.contains(&(self.seat, skill)))
            }
            Approach::Converting(_) | Approach::Plain => {
                Reason::NotNow.unless(self.conversions(wish, rules).next().is_some())
            }
        }
    }

    /// The skill's conversions that make something wanted here.
    fn conversions(&self, wish: &Wish, skill: &'a Skill) -> impl Iterator<Item = &'a Conversion> {
        let applies = move |each: &&Conversion| {
            self.wants_any(wish, &each.makes) && each.when.as_ref().is_none_or(|when| when(&self.query()))
        };
        skill.conversions.iter().filter(applies)
    }

    fn is_material(&self, conversion: &Conversion, cards: &[Card]) -> Result<(), Reason> {
        let q = self.query();
        cards.iter().try_for_each(|&card| {
            match &conversion.pile {
                Some(id) => Reason::WrongCard.unless(self.game.pile(self.seat, id).any(|each| each == card)),
                None => self.holds(card, conversion.from),
            }?;
            let matches = !conversion.one_suit || q.face(card).suit == q.face(cards[0]).suit;
            Reason::WrongCard.unless(matches && (conversion.accepts)(&q, q.face(card)))
        })
    }

    /// The card that the draft stands for, once all its material is picked.
    pub(super) fn made(&self, wish: &Wish, draft: &Draft) -> Option<Played> {
        match self.way(wish, draft) {
            Approach::Action(_) => None,
            Approach::Plain => draft.cards.first().map(|&card| Played::itself(self.game, card)),
            Approach::Conjuring(_) => Some(Played::new(self.game, draft.kind?, &[])),
            Approach::Supplying(supply) => {
                let is_paid =
                    supply.cost.as_ref().is_none_or(|cost| cost.finished(&self.query(), draft).is_ok());
                let kind = match supply.makes {
                    Makes::Effect(effect) => self.game.content.plain_kind(effect),
                    Makes::Named(_) => draft.kind?,
                };
                is_paid.then(|| Played::new(self.game, kind, &[]))
            }
            // Nothing about the card itself is known yet.
            Approach::Claiming => {
                let card = self.query().card_as(draft.kind?, *draft.cards.first()?);
                Some(Played { colour: None, suit: None, via: draft.skill, ..card })
            }
            Approach::Converting(skill) => {
                let cards = Some(self.material(draft)).filter(|cards| !cards.is_empty())?;
                let fits = |each: &&Conversion| {
                    (each.whole_hand || (each.count)(&self.query()) == cards.len())
                        && self.is_material(each, cards).is_ok()
                };
                let conversion = self.conversions(wish, skill).find(fits)?;
                let kind = match conversion.makes {
                    Makes::Effect(effect) => conversion
                        .named
                        .unwrap_or_else(|| self.game.content.kind_with(effect, conversion.nature)),
                    Makes::Named(_) => draft.kind?,
                };
                Some(Played { via: draft.skill, ..Played::new(self.game, kind, cards) })
            }
        }
    }

    /// Turns a whole answer to a demand into what is to be done.
    pub(crate) fn plan(&self, draft: &Draft) -> Option<Plan> {
        let Rule::Card(wish) = &self.ask.rule else { return None };
        if draft.general().is_some() {
            Some(Plan::Reveal)
        } else {
            self.trying(draft.skill).card_plan(wish, draft)
        }
    }

    fn card_plan(&self, wish: &Wish, draft: &Draft) -> Option<Plan> {
        let supply = match self.way(wish, draft) {
            Approach::Action(action) => return Some(Plan::Action(draft.skill?, action.routine.clone())),
            Approach::Supplying(supply) => Some(supply.routine.clone()),
            Approach::Claiming => self.game.content.rules(draft.skill?).claim.clone(),
            Approach::Plain | Approach::Converting(_) | Approach::Conjuring(_) => None,
        };
        let card = match (draft.skill, &draft.cards[..]) {
            (None, &[card]) => {
                Played::with_face(self.game, card, self.game.query(self.seat).face_for(self.seat, card))
            }
            _ => self.made(wish, draft)?,
        };
        let implied = |it: &Proposal| (!it.recasts(&draft.targets)).then(|| it.implied_targets());
        let Some(mut targets) = self.proposing(wish, draft, &card, implied) else {
            return Some(Plan::Recast(card));
        };
        draft.targets.iter().for_each(|&target| targets.push(target));
        let names_victim = self.game.content.effect(card.effect).targeting == Targeting::OtherAndVictim;
        let victim = if names_victim { targets.pop() } else { None };
        Some(Plan::Card { card, targets, victim, supply })
    }

    /// The seat's continuous skills without which this answer would not have been allowed.
    #[inline]
    pub(crate) fn relies_on(&self, draft: &Draft) -> SmallVec<[SkillId; 8]> {
        if self.game.player(self.seat).skills.index.has_enablers {
            self.enablers_of(draft)
        } else {
            SmallVec::new()
        }
    }

    #[inline(never)]
    fn enablers_of(&self, draft: &Draft) -> SmallVec<[SkillId; 8]> {
        let needed = |&skill: &SkillId| {
            let without = Self { ignored: Some(skill), ..*self };
            if let (Some(wish), None, &[card]) = (self.wish_for_a_card(), draft.skill, &draft.cards[..]) {
                return !without.admits(wish, card, &draft.targets);
            }
            let cards = draft.cards.iter().copied().map(Item::Card);
            let items = draft
                .skill
                .map(Item::Skill)
                .into_iter()
                .chain(draft.kind.map(Item::Kind))
                .chain(cards)
                .chain(draft.targets.iter().copied().map(Item::Target));
            let mut partial = Draft::default();
            items.into_iter().any(|item| {
                let barred = without.allows(&partial, item).is_err();
                partial.push(item);
                barred
            })
        };
        let mut enablers = SmallVec::new();
        for instance in self.game.player(self.seat).skills.active() {
            if !self.game.content.rules(instance.skill).modifiers.is_empty()
                && !instance.is_horse()
                && draft.skill != Some(instance.skill)
                && self.query().applies(self.seat, instance)
                && needed(&instance.skill)
            {
                enablers.push(instance.skill);
            }
        }
        enablers
    }
}
