//! The parts of a purpose, ready to match on, and the gists of the cards that the tactics keep looking for.

pub(crate) use taoyuan_sanguosha::Change::*;
pub(crate) use taoyuan_sanguosha::Gist;
pub(crate) use taoyuan_sanguosha::Way::*;
pub(crate) use taoyuan_sanguosha::Whom::*;

pub(crate) const ATTACK: Gist = (Target, Hurt, UnlessJink);
pub(crate) const DUEL: Gist = (Target, Hurt, InDuel);
pub(crate) const DODGE: Gist = (User, Shielded, Surely);
pub(crate) const HEAL: Gist = (Target, Healed, Surely);
pub(crate) const GIVE: Gist = (Target, Draws, Surely);
pub(crate) const CANCEL: Gist = (Anyone, Shielded, Surely);
pub(crate) const HINDER: Gist = (Target, Hindered, Surely);
/// The next attack is made stronger.
pub(crate) const PRIME: Gist = (User, Empowered, Surely);
pub(crate) const EQUIP: Gist = (User, Equipped, Surely);
pub(crate) const BENEFIT: Gist = (User, Helped, Surely);
pub(crate) const TRADE: Gist = (User, Draws, AsChosen);
/// Some cards are drawn, and as many discarded.
pub(crate) const SIFT: Gist = (Target, Draws, Instead);
pub(crate) const PEEK: Gist = (Target, Exposed, InPassing);
/// Of a rule by which the cards that heal serve as others instead.
pub(crate) const NO_HEALING: Gist = (User, Healed, Instead);
pub(crate) const LUCKY_DRAW: Gist = (User, Draws, BySuit);

/// How many there are of each part.
pub(crate) const WHOMS: usize = Anyone as usize + 1;
pub(crate) const CHANGES: usize = Equipped as usize + 1;
pub(crate) const WAYS: usize = InPassing as usize + 1;
