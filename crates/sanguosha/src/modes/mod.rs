//! Modes of play, each in a folder with its `RULES` in `mod.rs` and its roles and sides in `names.ron`.

mod duels;

use std::ops::RangeInclusive;

use taoyuan_game::Seat;

use crate::flow::Rules;
use crate::skill::{Content, Skill};
use crate::terms::{Face, GeneralId, HouseRules, Mode, Role};

macro_rules! modes {
    ($($folder:ident,)*) => {
        $(mod $folder;)*

        const RULES: &[&dyn Rules] = &[$($folder::RULES),*];
    };
}

// `build.rs` lists the folders, in the order of `Mode`.
include!(concat!(env!("OUT_DIR"), "/modes.rs"));
with_listing!(modes);

impl Mode {
    pub(crate) fn rules(self) -> &'static dyn Rules {
        RULES[self as usize]
    }

    /// The sizes that its table can have.
    pub fn players(self) -> RangeInclusive<usize> {
        self.rules().players()
    }

    /// The size nearest to this one that its table can have.
    pub fn nearest_size(self, players: usize) -> usize {
        players.clamp(*self.players().start(), *self.players().end())
    }

    /// Every role card of a table, the first seat's first. There are none where sides are taken in play.
    pub fn roles(self, players: usize, house: &HouseRules) -> Vec<Role> {
        self.rules().roles(players, house)
    }

    /// Whether all roles but the first seat's are dealt at random and kept secret.
    pub fn hides_roles(self) -> bool {
        self.rules().hides_roles()
    }

    /// Whether allies see each other's hands.
    pub fn shares_hands(self) -> bool {
        self.rules().shares_hands()
    }

    /// The pack that it is played with, in place of any that the table has switched on.
    pub fn own_pack(self) -> Option<&'static str> {
        self.rules().own_pack()
    }

    /// How many can take one kingdom's side, its dead included, where sides are taken in play.
    pub fn room_in_kingdom(self, players: usize) -> Option<usize> {
        self.rules().room_in_kingdom(players)
    }

    /// Whether each seat has two generals, which start hidden.
    pub fn has_pairs(self) -> bool {
        self.rules().has_pairs()
    }

    /// Whether the sides take turns to pick from one row of generals, so that nobody has an offer of their own.
    pub fn has_draft(self) -> bool {
        self.rules().has_draft()
    }

    /// How many further generals a seat can have waiting to enter.
    pub fn most_reserves(self) -> usize {
        self.rules().most_reserves()
    }

    /// Who leads this seat's camp, in a mode that has commanders.
    pub fn commander_of(self, seat: Seat) -> Option<Seat> {
        self.rules().commander_of(seat)
    }

    /// The generals of this content who may be offered under these house rules.
    pub fn pool(self, content: &Content, house: &HouseRules) -> Vec<GeneralId> {
        self.rules().pool(content, house)
    }

    /// The cards that it is played with.
    pub fn deck(self, content: &Content) -> impl Iterator<Item = Face> {
        content.cards().iter().copied().filter(move |&card| self.rules().has_card(content, card))
    }

    /// Whether a table of it can have this role.
    pub fn has(self, role: Role) -> bool {
        role.side().mode() == self
    }
}

pub(crate) fn skills() -> impl Iterator<Item = Skill> {
    RULES.iter().flat_map(|rules| rules.skills())
}
