//! 于禁 Yu Jin

use crate::skill::prelude::*;

/// 毅重: while you wear no armour, black Slashes are ineffective on you.
pub(super) fn skills() -> Vec<Skill> {
    vec![Skill::new("yizhong").locked().purpose(Purpose::user(Shielded)).trigger(Trigger::immune(
        |q, aim| aim.card.is_slash_of(Colour::Black) && q.equipped(q.owner, Slot::Armor).is_none(),
    ))]
}
