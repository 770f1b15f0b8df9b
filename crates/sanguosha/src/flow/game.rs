//! A game in play.

use std::sync::Arc;

use taoyuan_game::{Chance, PromptId, Seat, SeatSet};

use super::asking::{Draft, Open};
use super::mode::Rules;
use super::puzzle::Posed;
use super::safeguards::Safeguards;
use super::stack::Stack;
use crate::flow::Revealing;
use crate::skill::Content;
use crate::state::{Bookmark, Card, Deed, Drafted, Placed, Player, Timings, Told, TurnLog};
use crate::terms::{Event, GeneralId, Life, Mode, Outcome, Phase, Role, Side};

/// A game of Sanguosha, which can be cloned at any prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Sanguosha {
    pub(crate) content: Arc<Content>,
    pub(crate) mode: Mode,
    pub(crate) rules: &'static dyn Rules,
    pub(crate) chance: Chance,
    pub(crate) players: Vec<Player>,
    /// Those who are not dead.
    pub(crate) living: SeatSet,
    /// What each [`Card`] handle stands for, and where it is.
    pub(crate) cards: Vec<Placed>,
    /// The top card is last.
    pub(crate) deck: Vec<Card>,
    pub(crate) discard: Vec<Card>,
    pub(crate) processing: Vec<Card>,
    /// Generals that nobody plays or is being offered.
    pub(crate) spare_generals: Vec<GeneralId>,
    pub(crate) draft: Vec<Drafted>,
    /// The house rule of that name, where the mode has commanders.
    pub(crate) commanded: bool,
    /// Allies see each other's hands, and in a puzzle everyone does.
    pub(crate) shares_hands: bool,
    pub(crate) puzzle: Option<Posed>,

    pub(crate) round: u16,
    pub(crate) turn: Option<Seat>,
    pub(crate) phase: Option<Phase>,
    /// The last one goes first.
    pub(crate) extra_turns: Vec<Seat>,
    /// Those who have given up, and die as soon as nothing is resolving.
    pub(crate) conceded: SeatSet,
    /// Dead seats whose next general enters as soon as nothing is resolving.
    pub(crate) awaited: SeatSet,
    /// A skill has revealed its general, and is to wait for what follows from that.
    pub(crate) revealing: Option<Revealing>,
    pub(crate) log: TurnLog,
    /// Numbers the card uses, so that the prompts of one can be told from the next one's.
    pub(crate) uses: u16,
    /// Timings at which somebody listens to anything.
    pub(crate) heard: Timings,
    /// Timings at which somebody listens to other characters' events.
    pub(crate) overheard: Timings,
    /// Those with a modifier that bears on what others may do.
    pub(crate) overseers: SeatSet,
    /// Those with a skill that is for others to use.
    pub(crate) lenders: SeatSet,
    /// Those with a lasting effect.
    pub(crate) lasting: SeatSet,

    pub(crate) safeguards: Safeguards,
    /// The content with a reloaded mod, until it can be taken up.
    pub(crate) revision: Option<Arc<Content>>,
    pub(crate) bookmark: Bookmark,

    pub(crate) stack: Stack,
    pub(crate) prompt_id: PromptId,
    /// While a secret question is open, views stay as they were, or the break in their updates would give it away.
    pub(crate) told: Vec<Told>,
    pub(crate) open: Option<Open>,
    /// The answers so far to the open prompts, apart from passes.
    pub(crate) replies: Vec<(Seat, Draft)>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) fault: Option<&'static str>,
    /// Holds the driver's list while an answer is resolved, and is empty otherwise.
    pub(crate) events: Vec<Event>,
    /// While an answer is resolved: the driver does not want the prompts that can only be passed.
    pub(crate) skips_forced: bool,
}

impl Sanguosha {
    /// Seats with roles and nothing else, and no cards yet.
    pub(crate) fn bare(
        content: Arc<Content>,
        chance: Chance,
        mode: Mode,
        rules: &'static dyn Rules,
        roles: &[Option<Role>],
    ) -> Self {
        let shown = |role| !rules.hides_roles() || role == Some(Role::Lord);
        Self {
            spare_generals: content.generals().filter(|&it| rules.has_general(&content, it)).collect(),
            draft: Vec::new(),
            commanded: false,
            shares_hands: rules.shares_hands(),
            puzzle: None,
            awaited: SeatSet::EMPTY,
            revealing: None,
            told: Vec::new(),
            cards: Vec::with_capacity(content.cards().len()),
            deck: Vec::with_capacity(content.cards().len()),
            discard: Vec::with_capacity(content.cards().len()),
            content,
            mode,
            rules,
            chance,
            players: roles
                .iter()
                .map(|&role| Player::new(role, role.map(|it| rules.allegiance(it)), shown(role)))
                .collect(),
            living: SeatSet::table(roles.len()),
            processing: Vec::new(),
            round: 0,
            turn: None,
            phase: None,
            extra_turns: Vec::new(),
            conceded: SeatSet::EMPTY,
            log: Default::default(),
            overseers: SeatSet::EMPTY,
            lenders: SeatSet::EMPTY,
            lasting: SeatSet::EMPTY,
            uses: 0,
            safeguards: Safeguards::default(),
            revision: None,
            bookmark: Default::default(),
            heard: Timings::NONE,
            overheard: Timings::NONE,
            stack: Stack::default(),
            prompt_id: PromptId::default(),
            open: None,
            replies: Vec::new(),
            outcome: None,
            fault: None,
            events: Vec::new(),
            skips_forced: false,
        }
    }

    #[inline]
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// With mods, their safeguards come between one frame and the next, so no short cut is taken there.
    #[inline]
    pub(crate) fn has_mods(&self) -> bool {
        !self.content.mods().is_empty()
    }

    #[inline]
    pub(crate) fn everyone(&self) -> SeatSet {
        SeatSet::table(self.players.len())
    }

    #[inline]
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    #[inline]
    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    #[inline]
    pub(crate) fn lives(&self, seat: Seat) -> bool {
        self.living.contains(seat)
    }

    pub(crate) fn if_living(&self, seat: Option<Seat>) -> Option<Seat> {
        seat.filter(|&seat| self.lives(seat))
    }

    /// Whoever's turn it is, or before the first turn the first seat.
    pub(crate) fn first_to_act(&self) -> Seat {
        self.turn.unwrap_or(Seat::FIRST)
    }

    /// These seats, starting with whoever's turn it is.
    pub(crate) fn in_action_order(&self, seats: SeatSet) -> impl Iterator<Item = Seat> + Clone + use<> {
        seats.starting_at(self.first_to_act())
    }

    pub(crate) fn set_life(&mut self, seat: Seat, life: Life) {
        self.player_mut(seat).life = life;
        if life == Life::Dead {
            self.living = self.living.without(seat);
        }
    }

    #[inline(always)]
    pub(crate) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    #[inline(always)]
    pub(crate) fn note(&mut self, deed: Deed) {
        self.log.note(self.phase, deed);
    }

    /// With the allegiance that the mode gives to that role.
    pub(crate) fn set_role(&mut self, seat: Seat, role: Role) {
        let allegiance = self.rules.allegiance(role);
        let player = self.player_mut(seat);
        (player.role, player.allegiance) = (Some(role), Some(allegiance));
    }

    /// Everyone on a side, the dead included.
    pub(crate) fn on_side(&self, side: Side) -> SeatSet {
        self.everyone()
            .iter()
            .filter(|&seat| self.player(seat).allegiance.is_some_and(|it| it.side() == side))
            .collect()
    }

    /// The dead included, and whether or not roles are secret.
    pub(crate) fn allies_of(&self, seat: Seat) -> SeatSet {
        let is_ally = |&other: &Seat| {
            let sides = self.player(seat).allegiance.zip(self.player(other).allegiance);
            sides.is_some_and(|(own, theirs)| own.is_allied_with(theirs))
        };
        self.everyone().without(seat).iter().filter(is_ally).collect()
    }

    pub(crate) fn set_commanded(&mut self, commanded: bool) {
        self.commanded = commanded && self.rules.commander_of(Seat::FIRST).is_some();
        self.shares_hands |= self.commanded;
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        if self.outcome.is_none() {
            let outcome = self.unless_lucky(outcome);
            self.outcome = Some(outcome);
            for seat in self.everyone().iter() {
                self.show_pair(seat);
                if !self.player(seat).line_up.is_empty() {
                    self.tell_line_up(seat, SeatSet::ALL);
                }
            }
            let roles = self.players.iter().filter_map(|player| player.role).collect();
            self.emit(Event::Ended { outcome, roles });
        }
    }

    /// Whether `viewer` may know this seat's role.
    #[inline]
    pub(crate) fn shows_role(&self, seat: Seat, viewer: taoyuan_game::Viewer) -> bool {
        let player = self.player(seat);
        player.role_shown || viewer.is_among(SeatSet::only(seat)) || self.outcome.is_some()
    }
}
