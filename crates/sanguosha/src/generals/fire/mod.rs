//! The fire pack (火).

mod dianwei;
mod pangde;
mod pangtong;
mod taishici;
mod wolong;
mod xunyu;
mod yanliangwenchou;
mod yuanshao;

pub(super) const ALL: &[fn() -> Vec<crate::skill::Skill>] = &[
    dianwei::skills,
    xunyu::skills,
    pangtong::skills,
    wolong::skills,
    taishici::skills,
    yuanshao::skills,
    yanliangwenchou::skills,
    pangde::skills,
];
