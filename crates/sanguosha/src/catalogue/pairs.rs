//! What two generals come to as one character.

use super::{Catalogue, plain_id};
use crate::terms::GeneralId;

impl Catalogue {
    pub fn can_pair(&self, [main, deputy]: [GeneralId; 2]) -> bool {
        !self.is_same_person(main, deputy) && self.general(main).kingdom == self.general(deputy).kingdom
    }

    fn half_points(&self, pair: [GeneralId; 2]) -> i16 {
        pair.iter().map(|&general| self.general(general).hp).sum()
    }

    pub fn pair_hp(&self, pair: [GeneralId; 2]) -> i16 {
        self.half_points(pair) / 2
    }

    /// 阴阳鱼: whether half a point of HP is left over.
    pub fn has_spare_half(&self, pair: [GeneralId; 2]) -> bool {
        self.half_points(pair) % 2 == 1
    }

    /// 珠联璧合
    pub fn are_companions(&self, [main, deputy]: [GeneralId; 2]) -> bool {
        let other = plain_id(&self.general(deputy).id);
        self.built_in_pack_with(deputy).is_some()
            && self.general(main).companions.iter().any(|id| id == other)
    }
}
