//! Choosing a general.

use taoyuan_sanguosha::{GeneralInfo, Options, Pick, Picks, Purpose, Role, SkillInfo};
use taoyuan_table::Chance;

use super::{Mind, one};

impl Mind<'_> {
    pub(super) fn general(&self, options: &Options, chance: &mut Chance) -> Option<Picks> {
        let content = self.sight.content();
        let is_lord = self.sight.role(self.me()) == Some(Role::Lord);
        let appeal = |pick: &Pick| {
            let &Pick::General(general) = pick else { return 0 };
            let info = content.general(general);
            let leads = info.skills.iter().any(|&skill| content.skill(skill).lord);
            match self.skilful {
                true => chance.below(4) as i32 + self.suitability(info),
                false => chance.below(10) as i32 + if leads == is_lord { 4 } else { 0 },
            }
        };
        options.open().max_by_key(appeal).map(one)
    }

    /// A rebel wants to strike, a loyalist to support, and a lord or a renegade to last.
    fn suitability(&self, general: &GeneralInfo) -> i32 {
        use Purpose::*;
        let role = self.sight.role(self.me());
        let by_role = |striking, supporting, lasting| match role {
            Some(Role::Lord | Role::Renegade | Role::Landlord) => lasting,
            Some(Role::Loyalist) => supporting,
            _ => striking,
        };
        let skill = |skill: &SkillInfo| match skill.hint.purpose {
            _ if skill.lord => if role == Some(Role::Lord) { 4 } else { 0 },
            _ if skill.limited || skill.awakening => 4,
            Exchange | Steal => 13,
            Benefit => by_role(9, 9, 10),
            Heal => by_role(12, 15, 8),
            Give => by_role(9, 11, 4),
            Feud | Harm | Strike | Flip => by_role(11, 10, 8),
            Redirect | Retrial | Dodge => by_role(5, 5, 7),
            Wither | SpendHp => 1,
            _ => 4,
        };
        6 * i32::from(general.hp.min(5)) + general.skills.iter().map(|&it| skill(self.sight.content().skill(it))).sum::<i32>()
    }
}
