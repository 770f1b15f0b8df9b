//! Dealing all that a seat does not know, as its belief would have it.

use taoyuan_game::{Chance, Game, Seat, Signal};
use taoyuan_sanguosha::{Sanguosha, Sight};

use crate::belief::{Belief, SORTS, Sort};
use crate::kingdoms::{printed_kingdom, unknown};
use crate::stance::Stance;

const DEALS_OF_GENERALS: usize = 6;
/// However unlikely it is believed to be, a card keeps at least this weight, in [`Sight::EVEN`]ths.
const LEAST_WEIGHT: f32 = 1.0;
/// How many times likelier a sure friend's claim to a Peach makes each of their cards one.
const CLAIMED: f32 = 12.0;

pub(super) struct Dealer<'a> {
    sight: Sight<'a>,
    belief: &'a Belief,
    /// For each hand and sort of card, beside the deck.
    weights: [[u16; SORTS]; Seat::LIMIT],
}

impl<'a> Dealer<'a> {
    pub(super) fn new(sight: Sight<'a>, belief: &'a Belief) -> Self {
        let (content, mut in_deck) = (sight.content(), [0.0; SORTS]);
        sight.mode().deck(content).for_each(|face| in_deck[Sort::of(content, face.kind) as usize] += 1.0);
        let (cards, stance) = (in_deck.iter().sum::<f32>(), Stance::informed(sight, belief));
        let mut weights = [[Sight::EVEN; SORTS]; Seat::LIMIT];
        for seat in sight.living().without(sight.me()).iter() {
            let mut shares = belief.shares(sight, seat);
            if belief.signals().stands(seat, Signal::CanHeal) {
                shares[Sort::Heal as usize] *= 1.0 + CLAIMED * stance.to(seat).max(0) as f32 / 100.0;
            }
            let weight = |sort: usize| f32::from(Sight::EVEN) * shares[sort] * cards / in_deck[sort].max(1.0);
            weights[seat.index()] = std::array::from_fn(|sort| weight(sort).max(LEAST_WEIGHT) as u16);
        }
        Self { sight, belief, weights }
    }

    fn deal_once(&self, chance: &mut Chance) -> Sanguosha {
        let (sight, content) = (self.sight, self.sight.content());
        sight.imagine(
            chance.seed(),
            |seats, roles| self.belief.deal_roles(sight, seats, roles, chance),
            |seat, kind| self.weights[seat.index()][Sort::of(content, kind) as usize],
        )
    }

    /// Of several deals of hidden generals one is kept, by how well it fits.
    pub(super) fn deal(&self, chance: &mut Chance) -> Sanguosha {
        let (mut kept, strangers) = (self.deal_once(chance), unknown(self.sight).without(self.sight.me()));
        if !self.sight.mode().has_pairs() || strangers.is_empty() {
            return kept;
        }
        let fit = |world: &Sanguosha| {
            let fit = |seat| {
                Some(self.belief.leanings().likelihood(seat, printed_kingdom(world.sight(seat), seat)?))
            };
            strangers.iter().filter_map(fit).product::<f32>()
        };
        let mut total = fit(&kept);
        for _ in 1..DEALS_OF_GENERALS {
            let world = self.deal_once(chance);
            total += fit(&world);
            if chance.below(1 << 16) as f32 * total < fit(&world) * 65536.0 {
                kept = world;
            }
        }
        kept
    }
}
