//! Choosing a general.

use taoyuan_game::Chance;
use taoyuan_sanguosha::{Content, GeneralInfo, Options, Pick, Picks, Role};

use super::{Mind, one};

/// Generals that are within this many thousandths of each other may each be picked, for variety's sake.
const WHIM: usize = 15;
/// The same for a lord. The lords are on offer in every game, so the best of them would lead nearly all.
const LORDS_WHIM: usize = 300;
/// One in this many is picked whatever its standing, so that players meet the weak ones too.
const FANCY: usize = 60;
/// More than this many are a free choice. Only a few of those are weighed, or every table would have the same best.
pub(super) const MOST_WEIGHED: usize = 16;
const SHORTLIST: usize = 8;
/// Most of the fitted standings lie within this many thousandths of the average.
const SPREAD: usize = 90;

/// A general of the game's own that has no standing gets any, since a plain average would always lose to the best on offer.
fn guess(general: &GeneralInfo, chance: &mut Chance) -> i32 {
    if Content::packs().any(|pack| pack == general.pack) {
        chance.below(2 * SPREAD + 1) as i32 - SPREAD as i32
    } else {
        0
    }
}

impl Mind<'_> {
    pub(super) fn general(&self, options: &Options, chance: &mut Chance) -> Option<Picks> {
        let (content, role) = (self.sight.content(), self.sight.role(self.me())?);
        let mut picks: Vec<Pick> = options.open().collect();
        if picks.len() > MOST_WEIGHED {
            chance.shuffle(&mut picks);
            let suits =
                |pick: &Pick| role == Role::Lord && matches!(*pick, Pick::General(it) if content.is_lord(it));
            picks[SHORTLIST / 2..].sort_by_key(|pick| !suits(pick));
            picks.truncate(SHORTLIST);
        }
        let whim = if role == Role::Lord { LORDS_WHIM } else { WHIM };
        let appeal = |pick: &Pick| {
            let &Pick::General(general) = pick else { return 0 };
            let info = content.general(general);
            let leads = info.skills.iter().any(|&skill| content.skill(skill).lord);
            match self.skilful {
                true if chance.below(FANCY) == 0 => i32::MAX,
                true => {
                    chance.below(whim) as i32
                        + self.standing(&info.id, role).unwrap_or_else(|| guess(info, chance))
                }
                false => chance.below(10) as i32 + if leads == (role == Role::Lord) { 4 } else { 0 },
            }
        };
        picks.into_iter().max_by_key(appeal).map(one)
    }
}
