//! The forest pack (林).

pub(super) mod caopi;
mod dongzhuo;
mod jiaxu;
mod lusu;
mod menghuo;
mod sunjian;
mod xuhuang;
mod zhurong;

pub(super) const ALL: &[fn() -> Vec<crate::skill::Skill>] = &[
    xuhuang::skills,
    caopi::skills,
    menghuo::skills,
    zhurong::skills,
    sunjian::skills,
    lusu::skills,
    dongzhuo::skills,
    jiaxu::skills,
];
