//! Tells when two lines of play have come to the same point of a play phase, in whatever order.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::asking::Rule;
use super::game::Sanguosha;
use crate::state::{Avatars, Deed, Entry, Instances, Player, Serial};
use crate::terms::{Manner, Phase, Question};

fn hash_of(thing: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}

fn in_any_order<T: Hash>(things: impl IntoIterator<Item = T>) -> u64 {
    things.into_iter().map(hash_of).fold(0, u64::wrapping_add)
}

impl Sanguosha {
    /// Two games that have come from one position, and have the same fingerprint, play on alike until the deck is
    /// reshuffled. There is one only at the prompt of a play phase, when no card or skill is under way.
    pub fn fingerprint(&self) -> Option<u64> {
        let ask = &self.open.as_ref().filter(|open| open.ask.question == Question::Play)?.ask;
        let Rule::Card(wish) = &ask.rule else { return None };
        let (depth, phase) = self.phase_frame()?;
        let mut hasher = DefaultHasher::new();
        self.players.iter().for_each(|player| hash_player(player, &mut hasher));
        (&self.deck, &self.extra_turns, self.turn, self.round, &wish.tried).hash(&mut hasher);
        (depth, in_any_order(phase.tallies()), Phase::ALL.map(|it| self.is_skipped(it))).hash(&mut hasher);
        (self.log_in_brief(), &self.safeguards.switched_off).hash(&mut hasher);
        Some(hasher.finish())
    }

    /// Within a phase, built-in skills ask what has happened and which card was used last. A script may ask anything.
    fn log_in_brief(&self) -> u64 {
        if self.has_mods() {
            return hash_of(self.log.entries());
        }
        let phases = self.log.entries().split(|entry| entry.deed == Deed::PhaseBegan).enumerate();
        let entries =
            phases.flat_map(|(count, entries)| entries.iter().map(move |&it| (count, unnumbered(it))));
        let last = self.log.this_phase().iter().rev().find_map(|entry| match entry.deed {
            Deed::Presented { seat, manner: Manner::Use, suit, rank, .. } if Some(seat) == self.turn => {
                Some((suit, rank))
            }
            _ => None,
        });
        hash_of((in_any_order(entries), last))
    }
}

/// The number of a use means nothing once that is over.
fn unnumbered(mut entry: Entry) -> Entry {
    if let Deed::Presented { serial, .. } | Deed::Damaged { serial, .. } = &mut entry.deed {
        *serial = Serial::NONE;
    }
    entry
}

/// It names every field, so that a new one does not compile until it is hashed or passed over.
fn hash_player(player: &Player, hasher: &mut impl Hasher) {
    let Player {
        role,
        role_shown: _,
        allegiance: _,
        general,
        pair,
        line_up,
        offer: _,
        kingdom,
        gender,
        hp,
        max_hp,
        life,
        face_down,
        chained,
        hand,
        equipment,
        judgement,
        piles,
        skills: Instances { held, spent, index: _ },
        marks,
        avatars: Avatars { held: avatars, shape, native: _ },
        asides: _,
    } = player;
    (role, general, pair.as_ref().map(|pair| pair.slots), line_up, kingdom, gender).hash(hasher);
    (hp, max_hp, life, face_down, chained, in_any_order(hand), equipment, judgement, piles).hash(hasher);
    (held, spent, marks, avatars, shape).hash(hasher);
}
