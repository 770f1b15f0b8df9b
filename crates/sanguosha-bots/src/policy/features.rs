//! The facts that the policy is told, and how each is found.

use std::ops::Range;

use taoyuan_game::{Seat, SeatSet};
use taoyuan_sanguosha::{Cause, Pick, Question, Role, Slot};

use crate::belief::{Belief, HIDDEN_ROLES, SORTS, Sort};
use crate::gists::*;
use crate::learning::{Family, Feature, features, level};
use crate::stance::is_leader;
use crate::tactics::{Mind, Move, cards_picked};

const QUESTIONS: usize = 10;
const INTENTS: usize = 3;
const FEELINGS: [i32; 8] = [-80, -55, -30, -10, 10, 30, 55, 80];
const MERITS: [i32; 14] = [-200, -90, -40, -1, 1, 20, 40, 60, 85, 115, 160, 230, 350, 600];
const CHANCES: [i32; 5] = [8, 25, 45, 70, 93];
/// In hundredths of a point of damage, or of a death.
const TOLLS: [i32; 6] = [1, 15, 35, 70, 130, 220];

features! {
    enum Fact {
        /// In place of a fact that is left out.
        Nothing: Levels(1),

        // Of the table.
        Question: Levels(QUESTIONS),
        Role: Roles,
        Living: Levels(9),
        Round: Levels(5),
        /// How many loyalists, rebels and renegades live.
        Census: Levels(3 * 4 * 2),
        Lead: Levels(7),
        LordsHp: Levels(6),
        LordsHand: Levels(5),
        Threatened: Levels(1),
        HasAttacked: Levels(1),
        Recklessness: Levels(4),
        /// How sure the table is of the chooser's true role.
        Unmasked: Levels(5),
        Hp: Levels(6),
        Wounds: Levels(3),
        Hand: Levels(9),
        Excess: Levels(4),
        /// How many cards of each sort.
        Holding: Levels(SORTS * 3),
        Laid: Kinds(1),
        Chained: Levels(1),
        Hoard: Levels(6),
        Primed: Levels(1),
        OwnSkill: Skills,
        /// The best attack on offer.
        Prey: Levels(MERITS.len() + 1),
        /// What the other moves would do.
        OnOffer: Levels(CHANGES),
        Asker: Levels(FEELINGS.len() + 2),
        AskingCard: Kinds(1),
        MoreNeeded: Levels(3),
        OwnTurn: Levels(1),

        // Of a target.
        Feeling: Levels(FEELINGS.len() + 2),
        Suspected: Levels(3 * (CHANCES.len() + 1)),
        Leads: Levels(1),
        TheirHp: Levels(6),
        TheirWounds: Levels(3),
        TheirHand: Levels(7),
        TheirLaid: Kinds(1),
        TheyAreChained: Levels(1),
        TheyAreFaceDown: Levels(1),
        TheyAnswerDamage: Levels(1),
        TheyLack: Levels(3 * (CHANCES.len() + 1)),
        TheirWait: Levels(6),
        /// Whether the chooser reaches them, they the chooser, and they the chooser's leader.
        Reach: Levels(8),
        TheirSkill: Skills,
        /// How many blows are on offer against them, beside their HP.
        Doom: Levels(5),

        // Of a move.
        Pass: Levels(QUESTIONS * 2),
        Approved: Levels(QUESTIONS * 2),
        Change: Levels(CHANGES * WHOMS),
        Way: Levels(WAYS),
        Further: Levels(CHANGES * 2),
        Card: Kinds(1),
        Skill: Skills,
        Limited: Levels(1),
        Bearing: Levels(INTENTS * (FEELINGS.len() + 2)),
        Merit: Levels(MERITS.len() + 1),
        Cost: Levels(8),
        /// A card that is spent, by whether it is the last of its sort, one of several, or worn.
        Spends: Kinds(3),
        Picks: Kinds(3),
        Hidden: Levels(1),
        Replaces: Kinds(1),
        /// Damage and deaths, of friends, of foes, and of either's leader.
        Toll: Levels(6 * (TOLLS.len() + 1)),
        /// Deaths of loyalists, rebels and renegades.
        Deaths: Levels(3 * (TOLLS.len() + 1)),
    }
}

pub(super) struct Writer<'a> {
    mind: &'a Mind<'a>,
    held: [usize; SORTS],
    is_primed: bool,
    pub(super) facts: Vec<Feature<Fact>>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(mind: &'a Mind<'a>, room: usize) -> Self {
        let mut held = [0; SORTS];
        mind.hand().for_each(|face| held[Sort::of(mind.sight.content(), face.kind) as usize] += 1);
        Self { mind, held, is_primed: mind.turn().is_primed, facts: Vec::with_capacity(room) }
    }

    pub(super) fn part(&mut self, write: impl FnOnce(&mut Self)) -> Range<u16> {
        let end = |facts: &[_]| u16::try_from(facts.len()).unwrap_or(u16::MAX);
        let start = end(&self.facts);
        write(self);
        start..end(&self.facts)
    }

    fn flag(&mut self, fact: Fact, holds: bool) {
        self.facts.extend(holds.then(|| fact.at(0)));
    }

    fn question(&self) -> usize {
        let prompt = self.mind.prompt;
        match prompt.question {
            Question::Play => 0,
            Question::Card { .. } if prompt.purpose.gist() == HEAL => 1,
            Question::Card { .. } => 2,
            Question::Counter { depth, .. } => 3 + usize::from(depth % 2),
            Question::Select { .. } if !prompt.may_pass => 5,
            Question::Select { .. } => 6,
            Question::Take => 7,
            Question::Choose => 8,
            _ => 9,
        }
    }

    fn feeling(&self, seat: Seat) -> usize {
        if seat == self.mind.sight.me() {
            FEELINGS.len() + 1
        } else {
            level(self.mind.stance.to(seat), FEELINGS)
        }
    }

    fn laid(&mut self, fact: Fact, seat: Seat) {
        let sight = self.mind.sight;
        let worn = Slot::ALL.into_iter().filter_map(|slot| sight.equipped(seat, slot)).map(|face| face.kind);
        worn.chain(sight.judgement(seat).map(|it| it.1)).for_each(|kind| self.facts.push(fact.kind(kind, 0)));
    }

    fn skills(&mut self, fact: Fact, seat: Seat) {
        let sight = self.mind.sight;
        sight.skills(seat).chain(sight.effects(seat)).for_each(|skill| self.facts.push(fact.skill(skill)));
    }

    pub(super) fn table(&mut self, belief: &Belief, moves: &[Move]) {
        let (mind, sight, me) = (self.mind, self.mind.sight, self.mind.sight.me());
        let role = sight.role(me).filter(|_| !sight.mode().has_pairs()).unwrap_or(Role::Wei);
        self.facts.extend([
            Fact::Question.at(self.question()),
            Fact::Role.at(role as usize),
            Fact::Living.at(sight.living().len().saturating_sub(2)),
            Fact::Round.at(level(sight.round(), [2, 3, 5, 10])),
            Fact::Hp.count(sight.hp(me)),
            Fact::Wounds.count(mind.wounds(me)),
            Fact::Hand.at(sight.hand_size(me)),
            Fact::Excess.at(mind.excess()),
        ]);
        if let Some(lord) = belief.lord() {
            let [loyalists, rebels, renegades] = belief.census();
            self.facts.extend([
                Fact::Census.at((loyalists.min(2) * 4 + rebels.min(3)) * 2 + renegades.min(1)),
                Fact::Lead.at(level(mind.stance.lead, [-0.95, -0.7, -0.45, -0.22, 0.0, 0.3])),
                Fact::Recklessness.at(belief.recklessness()),
                Fact::LordsHp.count(sight.hp(lord)),
                Fact::LordsHand.at(sight.hand_size(lord)),
            ]);
            let own = HIDDEN_ROLES.iter().position(|&each| each == role);
            self.facts.extend(
                own.map(|own| Fact::Unmasked.at(level(belief.public().of(me)[own], [0.15, 0.35, 0.6, 0.85]))),
            );
        }
        for (sort, held) in self.held.into_iter().enumerate().filter(|&(_, held)| held > 0) {
            self.facts.push(Fact::Holding.at(sort * 3 + held.min(3) - 1));
        }
        self.laid(Fact::Laid, me);
        self.skills(Fact::OwnSkill, me);
        self.flag(Fact::Threatened, mind.is_threatened());
        self.flag(Fact::Chained, sight.is_chained(me));
        self.facts.extend(Some(sight.hoard(me)).filter(|&hoard| hoard > 0).map(|it| Fact::Hoard.at(it - 1)));
        if mind.prompt.question == Question::Play {
            self.flag(Fact::Primed, self.is_primed);
            self.flag(Fact::HasAttacked, mind.turn().has_attacked);
            let prey = moves.iter().filter(|it| it.purpose.gist() == ATTACK).map(|it| it.merit).max();
            self.facts.extend(prey.map(|merit| Fact::Prey.at(level(merit, MERITS))));
            let offered = moves.iter().fold(0u32, |all, it| all | 1 << it.purpose.chief().change as u32);
            self.facts
                .extend((1..CHANGES).filter(|at| offered >> at & 1 == 1).map(|at| Fact::OnOffer.at(at)));
            return;
        }
        self.flag(Fact::OwnTurn, sight.turn() == Some(me));
        self.facts.extend(mind.prompt.from.map(|seat| Fact::Asker.at(self.feeling(seat))));
        if let Some(Cause::Card(kind)) = mind.prompt.cause {
            self.facts.push(Fact::AskingCard.kind(kind, 0));
        }
        if let Question::Card { more: more @ 1.., .. } = mind.prompt.question {
            self.facts.push(Fact::MoreNeeded.count(more - 1));
        }
    }

    pub(super) fn target(&mut self, seat: Seat, all: &[Move]) {
        let (mind, sight, me) = (self.mind, self.mind.sight, self.mind.sight.me());
        self.facts.push(Fact::Feeling.at(self.feeling(seat)));
        if seat == me {
            return;
        }
        let turn = sight.turn().unwrap_or(me);
        let threatens_me = sight.reaches(seat, me);
        let threatens =
            |ward| if ward == me { threatens_me } else { ward != seat && sight.reaches(seat, ward) };
        let reach = [sight.reaches(me, seat), threatens_me, mind.stance.ward.is_some_and(threatens)];
        self.facts.extend([
            Fact::TheirHp.count(sight.hp(seat)),
            Fact::TheirWounds.count(mind.wounds(seat)),
            Fact::TheirHand.at(sight.hand_size(seat)),
            Fact::TheirWait.at(sight.living().after(turn).position(|it| it == seat).unwrap_or(usize::MAX)),
            Fact::Reach.at(reach.into_iter().fold(0, |all, it| 2 * all + usize::from(it))),
        ]);
        let odds = mind.stance.odds.of(seat).into_iter().enumerate().filter(|_| sight.role(seat).is_none());
        for (role, chance) in odds {
            self.facts.push(
                Fact::Suspected.at(role * (CHANCES.len() + 1) + level((chance * 100.0) as i32, CHANCES)),
            );
        }
        for sort in [Sort::Dodge, Sort::Attack, Sort::Heal] {
            let lack = level(mind.chance_of_lacking(seat, sort), CHANCES);
            self.facts.push(Fact::TheyLack.at(sort as usize * (CHANCES.len() + 1) + lack));
        }
        self.facts
            .extend(self.blows_against(seat, all).map(|blows| Fact::Doom.count(blows + 3 - sight.hp(seat))));
        self.flag(Fact::Leads, is_leader(sight, seat));
        self.flag(Fact::TheyAreChained, sight.is_chained(seat));
        self.flag(Fact::TheyAreFaceDown, sight.is_face_down(seat));
        self.laid(Fact::TheirLaid, seat);
        let answers_damage = sight.answers_damage(seat);
        let attack = all.iter().find(|it| answers_damage && it.target == Some(seat) && it.is_an_attack());
        if attack.is_none_or(|it| !mind.would_silence(seat, it.missile)) {
            self.flag(Fact::TheyAnswerDamage, answers_damage);
            self.skills(Fact::TheirSkill, seat);
        }
    }

    /// Unless there are none.
    fn blows_against(&self, seat: Seat, all: &[Move]) -> Option<i16> {
        let reaches =
            |it: &&Move| it.wounds() && (it.target == Some(seat) || it.purpose.chief().whom == Others);
        let (mut has_attack, mut others) = (false, 0);
        for it in all.iter().filter(reaches) {
            (has_attack, others) = (has_attack || it.is_an_attack(), others + i16::from(!it.is_an_attack()));
        }
        let is_primed = || self.is_primed || all.iter().any(|it| it.purpose.gist() == PRIME);
        Some(others + if has_attack { 1 + i16::from(is_primed()) } else { 0 }).filter(|&blows| blows > 0)
    }

    pub(super) fn a_move(&mut self, it: &Move, all: &[Move]) {
        let (mind, content) = (self.mind, self.mind.sight.content());
        let verdict = 2 * self.question() + usize::from(it.is_approved);
        let Some(picks) = &it.picks else { return self.facts.push(Fact::Pass.at(verdict)) };
        let (whom, change, way) = it.purpose.gist();
        self.facts.extend([
            Fact::Approved.at(verdict),
            Fact::Change.at(change as usize * WHOMS + whom as usize),
            Fact::Way.at(way as usize),
            Fact::Merit.at(level(it.merit, MERITS)),
        ]);
        for clause in it.purpose.further() {
            self.facts.push(Fact::Further.at(2 * clause.change as usize + usize::from(clause.whom == User)));
        }
        self.facts.extend(it.missile.map(|card| Fact::Card.kind(card.kind, 0)));
        self.facts.extend(
            it.target.map(|seat| Fact::Bearing.at(INTENTS * self.feeling(seat) + it.intent as usize)),
        );
        let picked = if let Some(&Pick::Skill(skill)) = picks.first() { Some(skill) } else { None };
        if let Some(skill) = picked.or(mind.prompt.cause.and_then(Cause::skill)) {
            self.facts.push(Fact::Skill.skill(skill));
            self.flag(Fact::Limited, content.skill(skill).limited);
        }
        self.flag(Fact::Hidden, picks.contains(&Pick::Hidden));
        self.cards(picks, it);
        if it.wounds() {
            self.toll(it, mind.points_of(it));
        } else if it.purpose.gist() == PRIME {
            // It is judged by the attack that it would make the most of.
            let appeal = |it: &&Move| (it.target.is_some_and(|seat| mind.sight.hp(seat) == 2), it.merit);
            let attacks = all.iter().filter(|it| it.purpose.gist() == ATTACK && it.merit > 0);
            attacks.max_by_key(appeal).into_iter().for_each(|attack| self.toll(attack, 2));
        }
    }

    fn cards(&mut self, picks: &[Pick], it: &Move) {
        let (mind, sight, mut left) = (self.mind, self.mind.sight, self.held);
        let (spends, mut cost) = (!matches!(mind.prompt.question, Question::Take | Question::Choose), 0);
        for card in cards_picked(picks) {
            let kind = mind.face(card).kind;
            let (sort, slot) =
                (Sort::of(sight.content(), kind) as usize, sight.content().kind(kind).category.slot());
            let worn = slot.and_then(|slot| sight.equipped(sight.me(), slot));
            if !spends {
                let like = if slot.is_some() { 2 * usize::from(worn.is_some()) } else { left[sort] };
                self.facts.push(Fact::Picks.kind(kind, like));
            } else if it.purpose.gist() == EQUIP {
                self.facts.extend(worn.map(|worn| Fact::Replaces.kind(worn.kind, 0)));
            } else {
                let is_spare = if slot.is_some() { worn.is_some() } else { left[sort] > 1 };
                let is_worn = worn.is_some_and(|worn| worn.id == card);
                self.facts.push(Fact::Spends.kind(kind, usize::from(is_spare) + usize::from(is_worn)));
                (left[sort], cost) = (left[sort].saturating_sub(1), cost + mind.worth(card));
            }
        }
        self.facts.push(Fact::Cost.at(level(cost, [1, 30, 45, 60, 85, 120, 200])));
    }

    /// With all whom a card for everybody, or a chain, would bring it to.
    fn toll(&mut self, it: &Move, amount: i16) {
        let (mind, sight, me, chief) = (self.mind, self.mind.sight, self.mind.sight.me(), it.purpose.chief());
        let hits = |seat| match chief.way {
            UnlessJink | UnlessSlash | InDuel => mind.chance_of_hitting(seat, chief.way),
            Surely if chief.change == Hurt => 100,
            _ => 60,
        };
        let spreads = |seat| sight.is_chained(seat) && mind.is_elemental(it.missile);
        let victims = match (it.target, chief.whom) {
            (_, Others) => {
                sight.living().without(me).iter().filter(|&seat| !mind.is_immune(seat, it.missile)).collect()
            }
            (Some(seat), _) if spreads(seat) => {
                sight.living().iter().filter(|&it| sight.is_chained(it)).collect()
            }
            (seat, _) => seat.map_or(SeatSet::EMPTY, SeatSet::only),
        };
        let (mut tolls, mut deaths) = ([0; 6], [0; 3]);
        for seat in victims.iter() {
            let (feeling, chance) = (mind.stance.to(seat), hits(it.target.unwrap_or(seat)));
            // HP is counted in such blows.
            let (side, hp) = (usize::from(feeling < 0), (sight.hp(seat) + amount - 1) / amount);
            for (side, weight) in [(0, (100 + feeling) / 2), (1, (100 - feeling) / 2)] {
                tolls[side] += i32::from(amount) * chance * weight / 100;
                tolls[2 + side] += if hp <= 1 { chance * weight / 100 } else { 0 };
            }
            if hp <= 1 {
                let each = deaths.iter_mut().zip(mind.stance.odds.of(seat));
                each.for_each(|(deaths, odds)| *deaths += (odds * chance as f32) as i32);
            }
            tolls[4 + side] +=
                if is_leader(sight, seat) { 3 * chance / i32::from(hp.max(1) * hp.clamp(1, 3)) } else { 0 };
        }
        for (fact, tolls) in [(Fact::Toll, &tolls[..]), (Fact::Deaths, &deaths)] {
            for (at, &toll) in tolls.iter().enumerate().filter(|&(_, &toll)| toll > 3) {
                self.facts.push(fact.at(at * (TOLLS.len() + 1) + level(toll, TOLLS)));
            }
        }
    }
}
