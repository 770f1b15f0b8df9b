//! The god pack (神).

mod shencaocao;
mod shenguanyu;
mod shenlvbu;
mod shenlvmeng;
mod shensimayi;
mod shenzhaoyun;
mod shenzhouyu;
mod shenzhugeliang;

pub(super) const ALL: &[fn() -> Vec<crate::skill::Skill>] = &[
    shenguanyu::skills,
    shenlvmeng::skills,
    shenzhouyu::skills,
    shenzhugeliang::skills,
    shencaocao::skills,
    shenlvbu::skills,
    shenzhaoyun::skills,
    shensimayi::skills,
];
