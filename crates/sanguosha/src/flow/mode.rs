//! What the flow leaves to a mode. Each default is the usual rule.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use taoyuan_game::Seat;

use super::game::Sanguosha;
use super::mustering::Mustering;
use super::{Frame, Next, Running};
use crate::catalogue::HEGEMONY;
use crate::skill::{Content, Cx, Flow, Skill, Value, routine};
use crate::state::Until;
use crate::terms::{
    Allegiance, Cause, Face, GeneralId, HouseRules, Misfit, Noun, Offer, Outcome, Role, SkillId,
};

/// What one seat starts with, beyond what everyone does.
#[derive(Clone, Copy, Default)]
pub(crate) struct Start {
    /// It chooses its general before the others and shows it, and is always offered the packs' lords.
    pub(crate) leads: bool,
    /// Added to the number of generals that it is offered.
    pub(crate) offered: isize,
    pub(crate) hp: i16,
    pub(crate) cards: usize,
    pub(crate) effects: &'static [(&'static str, Until)],
}

/// What the table wishes of the choice of generals.
pub(crate) struct Muster {
    pub(crate) house: Arc<HouseRules>,
    pub(crate) offers: Vec<(Seat, Offer)>,
}

impl Muster {
    pub(crate) fn promises(&self) -> impl Iterator<Item = (Seat, GeneralId)> {
        self.offers.iter().filter_map(|&(seat, offer)| match offer {
            Offer::Only(general) => Some((seat, general)),
            Offer::Free => None,
        })
    }
}

/// What comes when a regular turn is due.
pub(crate) enum Due {
    Turn(Seat),
    /// Somebody must say whose it is. The mode is then asked again, and finds the reply.
    Question(Next),
    Nothing,
}

pub(crate) trait Rules: Sync {
    fn players(&self) -> RangeInclusive<usize>;

    /// Every role of the table, by seat unless it [hides them](Self::hides_roles). None, if sides are [taken in play](Self::side_for).
    fn roles(&self, players: usize, house: &HouseRules) -> Vec<Role>;

    /// Whether all roles but the first seat's are dealt at random and kept secret.
    fn hides_roles(&self) -> bool {
        false
    }

    /// What a seat with this role starts with.
    fn allegiance(&self, role: Role) -> Allegiance {
        Allegiance::Member(role.side())
    }

    /// The role that a seat which has none would take now.
    fn side_for(&self, _game: &Sanguosha, _seat: Seat) -> Option<Role> {
        None
    }

    /// How many can take one kingdom's side, its dead included, where sides are taken in play.
    fn room_in_kingdom(&self, _players: usize) -> Option<usize> {
        None
    }

    /// Who leads this seat's camp, in a mode that has commanders.
    fn commander_of(&self, _seat: Seat) -> Option<Seat> {
        None
    }

    /// The pack that it is played with, in place of any that the table has switched on.
    fn own_pack(&self) -> Option<&'static str> {
        None
    }

    /// Whether allies see each other's hands and offers.
    fn shares_hands(&self) -> bool {
        false
    }

    /// Whether its deck has this card of the chosen packs.
    fn has_card(&self, content: &Content, card: Face) -> bool {
        content.built_in_pack_of(card.id) != Some(HEGEMONY)
    }

    /// Whether this general of the chosen packs can be offered, or become an avatar.
    fn has_general(&self, content: &Content, general: GeneralId) -> bool {
        content.built_in_pack_with(general) != Some(HEGEMONY)
    }

    /// The generals who may be offered at a table. A standard one gives way only to a version that the mode has.
    fn pool(&self, content: &Content, house: &HouseRules) -> Vec<GeneralId> {
        let mut pool: Vec<GeneralId> =
            content.generals().filter(|&it| self.has_general(content, it)).collect();
        let all = if house.revised { pool.clone() } else { Vec::new() };
        pool.retain(|&it| {
            !house.bans(content, it) && !house.replaces_among(content, it, all.iter().copied())
        });
        pool
    }

    /// How many different persons the pool must hold.
    fn generals_needed(&self, players: usize) -> usize {
        players
    }

    /// The effects that it starts seats with, and any other skills of its own.
    fn skills(&self) -> Vec<Skill> {
        Vec::new()
    }

    fn start(&self, seat: Seat, players: usize, house: &HouseRules) -> Start;

    /// Whether each seat has two generals.
    fn has_pairs(&self) -> bool {
        false
    }

    fn has_draft(&self) -> bool {
        false
    }

    /// How many further generals a seat can have waiting to enter.
    fn most_reserves(&self) -> usize {
        0
    }

    /// Whether the offers and the draft that a position has laid out can be chosen from.
    fn check_choice(&self, game: &Sanguosha) -> Result<(), Misfit> {
        let is_laid_out =
            !game.draft.is_empty() || game.players.iter().any(|player| !player.offer.is_empty());
        if is_laid_out { Err(Misfit::OwnOffers) } else { Ok(()) }
    }

    /// Gives every seat its general.
    fn muster(&self, game: &mut Sanguosha, muster: Muster) -> Option<Frame> {
        Some(Frame::Mustering(Mustering::new(game, muster)))
    }

    /// Anything that must happen before the next turn. It is asked again until there is nothing.
    fn between_turns(&self, _game: &mut Sanguosha) -> Option<Next> {
        None
    }

    /// The seat's regular turn is over.
    fn after_turn(&self, _game: &mut Sanguosha, _seat: Seat) {}

    /// `last` had the last regular turn. It also begins each round.
    fn next_turn(&self, game: &mut Sanguosha, last: Option<Seat>) -> Due {
        let next = last.and_then(|last| game.living.after(last).next()).or(game.living.iter().next());
        let Some(seat) = next else { return Due::Nothing };
        if last.is_none_or(|last| seat <= last) {
            game.begin_round();
        }
        Due::Turn(seat)
    }

    /// What a death brings its living killer.
    fn reward(&self, _game: &mut Sanguosha, _killer: Seat, _victim: Seat) -> Next {
        Next::Continue
    }

    /// How the game ends, if the deaths so far have decided it: the last side left wins, its dead included.
    fn victory(&self, game: &Sanguosha) -> Option<Outcome> {
        let seat = game.living.iter().next().unwrap_or(Seat::FIRST);
        let (side, winners) = (game.player(seat).allegiance?.side(), game.allies_of(seat).with(seat));
        (game.living.intersection(winners) == game.living).then_some(Outcome { side: Some(side), winners })
    }
}

impl Sanguosha {
    /// A skill that holds one of the mode's own rules.
    pub(crate) fn rule(&self, id: &str) -> Option<SkillId> {
        self.content.find_skill(self.content.built_in_id(Noun::Skill, id))
    }

    pub(crate) fn add_rule(&mut self, seat: Seat, id: &str, until: Until) {
        self.rule(id).into_iter().for_each(|rule| self.add_effect(seat, rule, until));
    }

    /// For everybody.
    pub(crate) fn end_rule(&mut self, id: &str) {
        let rule = self.rule(id);
        self.everyone().iter().for_each(|seat| self.end_effects(seat, |it| Some(it.skill) == rule));
    }

    /// A set-up that is written like a skill, under the name of one of the mode's rules.
    pub(crate) fn set_up_by(
        &self,
        rule: &str,
        steps: impl Fn(&mut Cx) -> Flow + Send + Sync + 'static,
    ) -> Option<Frame> {
        let (cause, steps) = (Cause::Skill(self.rule(rule)?), routine(move |cx, ()| steps(cx)));
        Some(Frame::Running(Running::new(Seat::FIRST, cause, 0, steps, Some(Value::Nothing))))
    }
}

/// Code is not state: it takes no part in comparing games.
impl PartialEq for &dyn Rules {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for dyn Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
