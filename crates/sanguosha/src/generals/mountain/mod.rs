//! The mountain pack (山).

mod caiwenji;
mod dengai;
mod erzhang;
mod jiangwei;
mod liushan;
mod sunce;
mod zhanghe;
mod zuoci;

pub(super) const ALL: &[fn() -> Vec<crate::skill::Skill>] = &[
    zhanghe::skills,
    dengai::skills,
    jiangwei::skills,
    liushan::skills,
    sunce::skills,
    erzhang::skills,
    zuoci::skills,
    caiwenji::skills,
];
