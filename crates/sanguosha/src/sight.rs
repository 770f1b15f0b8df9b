//! A bot's window on the game.

use std::sync::Arc;

use smallvec::SmallVec;
use taoyuan_game::{Chance, Seat, SeatSet, Seed, Viewer};

use crate::flow::{Aim, Asker, Effort, Played, Sanguosha};
use crate::skill::{
    Blow, Content, Forecast, Journalled, OnArrival, OnDamage, OnMove, OnTarget, Outlay, Told, When,
};
use crate::state::{Instance, Sorts};
use crate::terms::{
    Allegiance, Answer, CardId, CardKind, Colour, Face, GeneralId, GeneralSlot, Kingdom, Mode, Options,
    Phase, Pick, Picks, Prompt, Purpose, Role, Shape, SkillId, Slot,
};
use crate::view::{DraftView, PairedView};

/// What one seat may know, read straight from the game. It offers no way to anything else.
///
/// The seats passed to it must be seats of this table.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    game: &'a Sanguosha,
    seat: Seat,
}

impl<'a> Sight<'a> {
    pub(crate) fn new(game: &'a Sanguosha, seat: Seat) -> Self {
        Self { game, seat }
    }

    #[inline]
    pub fn content(&self) -> &'a Arc<Content> {
        &self.game.content
    }

    #[inline]
    pub fn me(&self) -> Seat {
        self.seat
    }

    /// The whole game, if it is a puzzle, which has no secrets.
    pub fn puzzle(&self) -> Option<&'a Sanguosha> {
        self.game.puzzle.map(|_| self.game)
    }

    #[inline(always)]
    pub fn prompt(&self) -> Option<Prompt> {
        Some(self.game.asker(self.seat)?.prompt())
    }

    /// A bot needs only a few of the sets of cards that a script accepts, where a puzzle's solver needs all.
    #[inline(always)]
    fn chooser(&self) -> Option<Asker<'a>> {
        let effort = if self.game.puzzle.is_some() { Effort::Full } else { Effort::Glance };
        Some(self.game.asker(self.seat)?.with_effort(effort))
    }

    /// What may follow `picked`, unless those picks are not allowed. Where a mod's script judges cards together, it
    /// may bar some that the game's own options leave open.
    #[inline(always)]
    pub fn options(&self, picked: &[Pick]) -> Option<Options> {
        self.chooser()?.options(picked).ok()
    }

    /// Whether these picks are a whole answer. It is much quicker than listing what could follow them.
    pub fn accepts(&self, picked: &[Pick]) -> bool {
        self.game.asker(self.seat).is_some_and(|asker| asker.accept(picked).is_ok())
    }

    /// The same, and no further pick is open.
    pub fn is_full(&self, picked: &[Pick]) -> bool {
        self.chooser().is_some_and(|asker| asker.is_full(picked))
    }

    /// Adds the cheapest open card for as long as nothing but a card can come next. It is much quicker than listing the
    /// options after each.
    pub fn pay(&self, picked: Picks, worth: impl Fn(CardId) -> i32) -> Option<Picks> {
        self.chooser()?.pay(picked, worth, None)
    }

    /// The same, and goes on for as long as `more` wants the cheapest after the picks so far.
    pub fn overpay(
        &self,
        picked: Picks,
        worth: impl Fn(CardId) -> i32,
        more: impl Fn(&[Pick], CardId) -> bool,
    ) -> Option<Picks> {
        self.chooser()?.pay(picked, worth, Some(&more))
    }

    /// All that [`options`](Self::options) would list with nothing picked, without working out which are barred.
    pub fn first_picks(&self) -> SmallVec<[Pick; 16]> {
        let mut picks = SmallVec::new();
        if let Some(asker) = self.game.asker(self.seat) {
            asker.each_first_pick(|pick| picks.push(pick));
        }
        picks
    }

    /// Whether an answer that begins with this pick, or with none, has a forecast or bearings.
    pub fn foresees(&self, first: Option<Pick>) -> bool {
        self.game.asker(self.seat).is_some_and(|asker| asker.foresees(first))
    }

    /// What an answer with these picks would do as things stand, besides what any bearings say.
    pub fn forecast(&self, picked: &[Pick]) -> Option<Forecast> {
        self.game.asker(self.seat)?.forecast(picked)
    }

    /// What picking `seat` after `picked` would do, where that differs from one target to another.
    pub fn bearing(&self, picked: &[Pick], seat: Seat) -> Option<Purpose> {
        self.game.asker(self.seat)?.bearing(picked, seat)
    }

    /// Any legal answer to the open prompt.
    pub fn random_answer(&self, chance: &mut Chance) -> Answer {
        let may_pass = self.game.asker(self.seat).is_some_and(|asker| asker.may_pass());
        let mut picks = Picks::new();
        while let Some(options) = self.options(&picks) {
            let mut ways: SmallVec<[Option<Pick>; 16]> = options.open().map(Some).collect();
            if options.unfinished.is_none() {
                ways.push(None);
            }
            let passing = usize::from(may_pass && picks.is_empty());
            match ways.get(chance.below(ways.len() + passing)) {
                Some(Some(pick)) => picks.push(*pick),
                Some(None) => return Answer::Confirm(picks),
                None => break,
            }
        }
        Answer::Pass
    }

    /// A game to look ahead in, which agrees with this one in all that the seat knows.
    pub fn redeal(&self, seed: Seed) -> Sanguosha {
        self.game.redealt(self.seat, seed)
    }

    /// A [`redeal`](Self::redeal) at the same prompt, in which this general of the seat's is revealed, with no reward.
    pub fn as_if_revealed(&self, slot: GeneralSlot, seed: Seed) -> Sanguosha {
        let mut game = self.redeal(seed);
        game.turn_up(self.seat, slot, false);
        game.take_side(self.seat);
        game
    }

    #[inline]
    pub fn seats(&self) -> SeatSet {
        self.game.everyone()
    }

    #[inline]
    pub fn living(&self) -> SeatSet {
        self.game.living
    }

    #[inline]
    pub fn round(&self) -> u16 {
        self.game.round
    }

    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.game.turn
    }

    #[inline]
    pub fn phase(&self) -> Option<Phase> {
        self.game.phase
    }

    /// One's own role, the lord's and those of the dead, or in a mode of open roles all.
    #[inline]
    pub fn role(&self, seat: Seat) -> Option<Role> {
        self.game.shows_role(seat, Viewer::Seat(self.seat)).then(|| self.game.player(seat).role)?
    }

    /// It is known whenever the role is.
    pub fn allegiance(&self, seat: Seat) -> Option<Allegiance> {
        self.role(seat).and_then(|_| self.game.player(seat).allegiance)
    }

    /// How many living characters have this role, which follows from the public role counts.
    pub fn living_with(&self, role: Role) -> usize {
        self.living().iter().filter(|&seat| self.game.player(seat).role == Some(role)).count()
    }

    #[inline]
    pub fn general(&self, seat: Seat) -> Option<GeneralId> {
        self.game.player(seat).general
    }

    /// The seat's main and deputy, in a mode of pairs.
    pub fn pair(&self, seat: Seat) -> Option<[PairedView; 2]> {
        let pair = self.game.player(seat).pair.as_ref()?;
        Some(pair.slots.map(|paired| PairedView::of(paired, Viewer::Seat(self.seat))))
    }

    /// The role that this seat would take by revealing a general now, if it has none yet.
    pub fn side_in_store(&self) -> Option<Role> {
        self.game.rules.side_for(self.game, self.seat).filter(|_| self.role(self.seat).is_none())
    }

    pub fn draft(&self) -> impl Iterator<Item = DraftView> + use<'a> {
        let viewer = Viewer::Seat(self.seat);
        self.game.draft.iter().map(move |drafted| DraftView::of(drafted, viewer))
    }

    /// How many generals are yet to enter for a seat.
    pub fn reserves(&self, seat: Seat) -> usize {
        self.game.player(seat).line_up.len()
    }

    #[inline]
    pub fn hp(&self, seat: Seat) -> i16 {
        self.game.player(seat).hp
    }

    #[inline]
    pub fn max_hp(&self, seat: Seat) -> i16 {
        self.game.player(seat).max_hp
    }

    #[inline]
    pub fn skills(&self, seat: Seat) -> impl Iterator<Item = SkillId> + use<'a> {
        let is_own = seat == self.seat;
        self.game.player(seat).skills.own().filter(move |each| is_own || !each.hidden).map(|each| each.skill)
    }

    /// The lasting effects on a seat.
    #[inline]
    pub fn effects(&self, seat: Seat) -> impl Iterator<Item = SkillId> + use<'a> {
        self.game.player(seat).skills.lasting().map(|(effect, _)| effect)
    }

    #[inline]
    pub fn is_chained(&self, seat: Seat) -> bool {
        self.game.player(seat).chained
    }

    #[inline]
    pub fn is_face_down(&self, seat: Seat) -> bool {
        self.game.player(seat).face_down
    }

    pub fn shape(&self, seat: Seat) -> Option<Shape> {
        self.game.player(seat).avatars.shape
    }

    #[inline]
    pub fn kingdom(&self, seat: Seat) -> Option<Kingdom> {
        self.game.player(seat).kingdom
    }

    #[inline]
    pub fn mode(&self) -> Mode {
        self.game.mode
    }

    /// Whether a card of this kind and colour, used by this seat, would be ineffective on `target`.
    #[inline]
    pub fn shrugs_off(&self, target: Seat, kind: CardKind, colour: Option<Colour>) -> bool {
        self.game.player(target).skills.index.listens.contains(OnTarget::Validity.timing())
            && self.game.shrugs_off(self.seat, target, Played { colour, ..Played::new(self.game, kind, &[]) })
    }

    /// Whether a skill in force would take `target` out of the targets of a card of this kind and colour.
    #[inline]
    pub fn cancels(&self, target: Seat, kind: CardKind, colour: Option<Colour>) -> bool {
        // Every skill that cancels a card also stops it from arriving.
        let timing = OnArrival::Before.timing();
        self.game.player(target).skills.index.listens.contains(timing) && {
            let card = Played { colour, ..Played::new(self.game, kind, &[]) };
            self.game.query(target).would_fire(timing, &Aim::new(Some(self.seat), card, target).into_value())
        }
    }

    /// The innermost card that is being used.
    pub fn card_in_use(&self) -> Option<CardKind> {
        self.game.using().map(|using| using.card.kind)
    }

    /// What the skills of either side would add to it.
    #[inline]
    pub fn foresee_blow(&self, blow: Blow) -> Told {
        self.game.query(self.seat).foresee_blow(blow)
    }

    /// Those who may gain a card when one is used or discarded.
    pub fn gleaners(&self) -> SeatSet {
        self.living().iter().filter(|&seat| self.game.player(seat).skills.index.foresees_windfalls).collect()
    }

    /// Whether one of them would.
    pub fn would_gain_by(&self, gleaner: Seat, outlay: Outlay) -> bool {
        self.game.query(self.seat).foresee_windfall(gleaner, outlay)
    }

    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.game.player(seat).hand.len()
    }

    /// One's own hand.
    #[inline]
    pub fn hand(&self) -> impl Iterator<Item = Face> + use<'a> {
        let (game, player) = (self.game, self.game.player(self.seat));
        let places = &game.cards[..];
        let is_altered = player.skills.index.modifies.includes(Sorts::FACE);
        player.hand.iter().map(move |&card| match is_altered {
            true => game.altered_face(card),
            false => places[card.index()].face,
        })
    }

    /// What a card counts as, which in one's own hand may not be its print.
    #[inline]
    pub fn face(&self, card: CardId) -> Face {
        let is_altered = self.game.player(self.seat).skills.index.modifies.includes(Sorts::FACE);
        let held = if is_altered { self.hand().find(|face| face.id == card) } else { None };
        held.unwrap_or_else(|| self.game.content.card(card))
    }

    /// The cards of a hand that this seat has seen, and can tell are still there.
    #[inline]
    pub fn known_cards(&self, holder: Seat) -> impl Iterator<Item = Face> + use<'a> {
        let (game, seat) = (self.game, self.seat);
        let known = game
            .player(holder)
            .hand
            .iter()
            .filter(move |card| game.cards[card.index()].known_to.contains(seat));
        known.map(move |&card| game.query(holder).face(card))
    }

    /// Whether a skill of theirs fires when they have taken damage (卖血).
    pub fn answers_damage(&self, seat: Seat) -> bool {
        let (skills, timing) = (&self.game.player(seat).skills, OnDamage::Received.timing());
        let listens = |each: &Instance| self.game.content.rules(each.skill).listens.contains(timing);
        skills.index.listens.contains(timing) && skills.active().any(listens)
    }

    /// How many marks and cards in piles a seat has.
    pub fn hoard(&self, seat: Seat) -> usize {
        let player = self.game.player(seat);
        player.piles.len() + player.marks.iter().map(|&(_, count)| usize::from(count)).sum::<usize>()
    }

    /// Whether a seat has used this limited skill, or had this awakening.
    pub fn has_spent(&self, seat: Seat, skill: SkillId) -> bool {
        self.game.player(seat).skills.spent.contains(&skill)
    }

    #[inline]
    pub fn equipped(&self, seat: Seat, slot: Slot) -> Option<Face> {
        self.game.player(seat).equipment[slot as usize].map(|card| self.game.printed(card))
    }

    /// The delayed tricks on a seat, in the order placed, each with the name that it has there.
    #[inline]
    pub fn judgement(&self, seat: Seat) -> impl DoubleEndedIterator<Item = (Face, CardKind)> + use<'a> {
        let game = self.game;
        game.player(seat).judgement.iter().map(move |&(card, kind)| (game.printed(card), kind))
    }

    #[inline]
    pub fn distance(&self, from: Seat, to: Seat) -> u8 {
        self.game.query(from).distance(from, to)
    }

    pub fn range(&self, seat: Seat) -> u8 {
        self.game.query(seat).range(seat)
    }

    /// Whether `to` is in `from`'s attack range, or is `from` itself.
    pub fn reaches(&self, from: Seat, to: Seat) -> bool {
        self.distance(from, to) <= self.range(from) || self.game.query(from).is_brought_in_range(from, to)
    }

    /// How many of its own cards the discard phase would take.
    #[inline]
    pub fn excess(&self) -> usize {
        if self.hand_size(self.seat) > self.hand_limit(self.seat) {
            self.game.query(self.seat).excess(self.seat)
        } else {
            0
        }
    }

    /// Whether a ban keeps `seat` from using any red hand card as a Jink, as all printed ones are.
    pub fn cannot_dodge(&self, seat: Seat) -> bool {
        self.game.query(seat).is_kept_from_dodging()
    }

    pub fn hand_limit(&self, seat: Seat) -> usize {
        self.game.query(seat).hand_limit(seat)
    }

    /// Whether a skill of their own fires when cards move, as one that rewards losing equipment does.
    pub fn answers_moves(&self, seat: Seat) -> bool {
        let timing = OnMove::After.timing();
        self.skills(seat).any(|skill| self.game.content.rules(skill).listens.contains(timing))
    }

    /// As [`redeal`](Self::redeal), with the hidden roles where `arrange` puts them, and the cards that it has not seen
    /// in each hand as often as `weight` says. A card in the deck has the weight [`EVEN`](Self::EVEN).
    pub fn imagine(
        &self,
        seed: Seed,
        arrange: impl FnOnce(&[Seat], &mut [Role]),
        weight: impl Fn(Seat, CardKind) -> u16,
    ) -> Sanguosha {
        let mut game = self.redeal(seed);
        let seats: SmallVec<[Seat; 16]> =
            self.seats().iter().filter(|&seat| !game.shows_role(seat, Viewer::Seat(self.seat))).collect();
        let mut roles: SmallVec<[Role; 16]> =
            seats.iter().filter_map(|&seat| game.player(seat).role).collect();
        arrange(&seats, &mut roles);
        seats.into_iter().zip(roles).for_each(|(seat, role)| game.set_role(seat, role));
        game.tilt_hands(self.seat, &mut Chance::new(seed.derive(0)), Self::EVEN, weight);
        game
    }

    pub const EVEN: u16 = 64;
}
