//! The usual way to give each seat its general: a few on offer, or all of them, and the leading seat's first.

use std::sync::Arc;

use smallvec::SmallVec;
use taoyuan_game::{Seat, SeatSet};

use super::asking::{Ask, Rule};
use super::game::Sanguosha;
use super::{Muster, Next, Resolve, Returned};
use crate::catalogue::{Catalogue, HEGEMONY, plain_id};
use crate::terms::{GeneralId, HouseRules, Lords, Offer, Question, Topic};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mustering {
    house: Arc<HouseRules>,
    /// Seats with a free choice that the rest lack. They choose one at a time, before those are offered any.
    free: SeatSet,
    /// Seats that are not to be asked, or not again.
    settled: SeatSet,
    /// Seats whose answers are due.
    asked: SeatSet,
}

impl HouseRules {
    pub fn bans(&self, catalogue: &Catalogue, general: GeneralId) -> bool {
        self.banned.contains(plain_id(&catalogue.general(general).id))
    }

    /// Whether a general sits out for another version of the same person.
    pub fn replaces(&self, catalogue: &Catalogue, general: GeneralId) -> bool {
        let usual = catalogue.generals().filter(|&it| catalogue.built_in_pack_with(it) != Some(HEGEMONY));
        self.replaces_among(catalogue, general, usual)
    }

    pub(super) fn replaces_among(
        &self,
        catalogue: &Catalogue,
        general: GeneralId,
        mut pool: impl Iterator<Item = GeneralId>,
    ) -> bool {
        self.revised
            && catalogue.general(general).pack == "standard"
            && pool.any(|other| other != general && catalogue.is_same_person(other, general))
    }
}

impl Mustering {
    /// Takes the promised generals out of the pool.
    pub(super) fn new(game: &mut Sanguosha, Muster { house, offers }: Muster) -> Self {
        let mut mustering =
            Self { house, free: SeatSet::EMPTY, settled: SeatSet::EMPTY, asked: SeatSet::EMPTY };
        for (seat, offer) in offers {
            match offer {
                Offer::Free if mustering.house.free_choice => {}
                Offer::Free => mustering.free = mustering.free.with(seat),
                Offer::Only(general) => {
                    game.spare_generals.retain(|&spare| spare != general);
                    game.player_mut(seat).offer = vec![general];
                    mustering.settled = mustering.settled.with(seat);
                }
            }
        }
        mustering
    }

    /// `again` says that all who are waiting have lost a draw.
    fn offer(&mut self, game: &mut Sanguosha, again: bool) -> Next {
        let house = &*self.house;
        let waiting: SeatSet = game.everyone().iter().filter(|&seat| !self.settled.contains(seat)).collect();
        let leader = game.everyone().iter().find(|&seat| game.start(seat, house).leads);
        // Those who choose again could tell what has been taken, so everybody is shown it.
        let is_shown = |&seat: &Seat| Some(seat) == leader || again;
        self.settled.iter().filter(is_shown).for_each(|seat| game.reveal_general(seat, house));

        let count = |game: &Sanguosha, seat| {
            house.offered().saturating_add_signed(game.start(seat, house).offered).max(1)
        };
        let alone = waiting.iter().find(|&seat| Some(seat) == leader || self.free.contains(seat));
        self.asked = alone.map_or(waiting, SeatSet::only);
        match alone {
            None if waiting.is_empty() => {
                game.everyone().iter().for_each(|seat| game.reveal_general(seat, house));
                return Next::Done;
            }
            _ if house.free_choice || alone.is_some_and(|seat| self.free.contains(seat)) => {
                let all = game.available_generals();
                self.asked.iter().for_each(|seat| game.player_mut(seat).offer.clone_from(&all));
            }
            Some(seat) => {
                game.offer_lords(seat, house.lords);
                game.deal_generals(seat, count(game, seat));
            }
            None => {
                let share = game.content.persons(game.available_generals()).count() / waiting.len();
                waiting.iter().for_each(|seat| game.deal_generals(seat, count(game, seat).min(share)));
            }
        }
        let topic = again.then_some(Topic::Again);
        Next::ask(self.asked, Ask { topic, ..Ask::new(Question::General, Rule::General) })
    }
}

impl Resolve for Mustering {
    fn step(&mut self, game: &mut Sanguosha, _: &mut Returned) -> Next {
        let mut wishes = Vec::new();
        game.return_offers(self.asked);
        for seat in self.asked.iter() {
            wishes.extend(game.take_reply(seat).and_then(|reply| reply.general()).map(|it| (seat, it)));
        }
        let mut losers = SeatSet::EMPTY;
        while let Some(&(_, wanted)) = wishes.first() {
            let same =
                |&mut (_, general): &mut (Seat, GeneralId)| game.content.is_same_person(general, wanted);
            let rivals: Vec<(Seat, GeneralId)> = wishes.extract_if(.., same).collect();
            let Some((winner, general)) = game.draw_lots(&rivals) else { break };
            losers = losers.union(rivals.iter().map(|&(seat, _)| seat).collect()).without(winner);
            // A seat that has chosen keeps its general, still secret, as its only offer.
            game.spare_generals.retain(|&spare| spare != general);
            game.player_mut(winner).offer = vec![general];
        }
        self.settled = self.settled.union(self.asked.iter().filter(|&it| !losers.contains(it)).collect());
        self.offer(game, !losers.is_empty())
    }
}

impl Sanguosha {
    /// The generals that are seated, lined up, on offer or held as avatars.
    fn generals_in_play(&self) -> impl Iterator<Item = GeneralId> {
        let seated = self.players.iter().flat_map(|it| it.general.iter().chain(&it.line_up));
        seated.chain(self.players.iter().flat_map(|it| it.offer.iter().chain(&it.avatars.held))).copied()
    }

    /// The spare generals of whom no other version is in play.
    pub(crate) fn available_generals(&self) -> Vec<GeneralId> {
        let taken = self.content.persons(self.generals_in_play());
        let mut available = self.spare_generals.clone();
        available.retain(|&general| !taken.has(general));
        available
    }

    /// Whether somebody is choosing among all the generals. Such an offer is not taken out of the pool.
    pub(crate) fn has_free_offer(&self) -> bool {
        self.players.iter().filter_map(|it| it.offer.first()).any(|it| self.spare_generals.contains(it))
    }

    /// With no rival, nothing is drawn from the generator.
    fn draw_lots<T: Copy>(&mut self, rivals: &[T]) -> Option<T> {
        if let &[only] = rivals { Some(only) } else { self.chance.choose(rivals).copied() }
    }

    /// One version of each.
    fn offer_lords(&mut self, seat: Seat, which: Lords) {
        let mut lords = self.available_generals();
        lords.retain(|&general| match which {
            Lords::All => self.content.is_lord(general),
            Lords::Listed => self.content.general(general).leads,
        });
        while let Some(&first) = lords.first() {
            let versions: Vec<GeneralId> =
                lords.extract_if(.., |&mut it| self.content.is_same_person(it, first)).collect();
            let offered = self.draw_lots(&versions).unwrap_or(first);
            self.spare_generals.retain(|&spare| spare != offered);
            self.player_mut(seat).offer.push(offered);
        }
    }

    fn deal_generals(&mut self, seat: Seat, count: usize) {
        self.chance.shuffle(&mut self.spare_generals);
        let mut taken = self.content.persons(self.generals_in_play());
        let dealt: SmallVec<[GeneralId; 16]> =
            self.spare_generals.iter().rev().copied().filter(|&it| taken.admit(it)).take(count).collect();
        self.spare_generals.retain(|spare| !dealt.contains(spare));
        self.player_mut(seat).offer.extend(dealt.into_iter().rev());
    }

    pub(super) fn return_offers(&mut self, seats: SeatSet) {
        if seats.is_empty() {
            return;
        }
        for seat in seats.iter() {
            let offer = std::mem::take(&mut self.player_mut(seat).offer);
            self.spare_generals.extend(offer);
        }
        self.spare_generals.sort();
        self.spare_generals.dedup();
    }

    fn reveal_general(&mut self, seat: Seat, house: &HouseRules) {
        if let Some(general) = self.player_mut(seat).offer.pop() {
            self.seat_general(seat, general, self.start(seat, house).hp);
        }
    }
}
