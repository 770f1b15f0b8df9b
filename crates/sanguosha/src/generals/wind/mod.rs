//! The wind pack (风).

mod caoren;
mod huangzhong;
mod weiyan;
mod xiahouyuan;
mod xiaoqiao;
mod yuji;
mod zhangjiao;
mod zhoutai;

pub(super) const ALL: &[fn() -> Vec<crate::skill::Skill>] = &[
    xiahouyuan::skills,
    caoren::skills,
    huangzhong::skills,
    weiyan::skills,
    xiaoqiao::skills,
    zhoutai::skills,
    zhangjiao::skills,
    yuji::skills,
];
