//! The standard pack (标准版).

mod caocao;
mod daqiao;
mod diaochan;
mod ganning;
mod guanyu;
mod guojia;
mod huanggai;
mod huangyueying;
mod huatuo;
mod liubei;
mod luxun;
mod lvbu;
mod lvmeng;
mod machao;
mod simayi;
pub(super) mod sunquan;
mod sunshangxiang;
mod xiahoudun;
mod xuchu;
mod zhangfei;
mod zhangliao;
mod zhaoyun;
mod zhenji;
mod zhouyu;
mod zhugeliang;

pub(super) const ALL: &[fn() -> Vec<crate::skill::Skill>] = &[
    caocao::skills,
    simayi::skills,
    xiahoudun::skills,
    zhangliao::skills,
    xuchu::skills,
    guojia::skills,
    zhenji::skills,
    liubei::skills,
    guanyu::skills,
    zhangfei::skills,
    zhugeliang::skills,
    zhaoyun::skills,
    machao::skills,
    huangyueying::skills,
    sunquan::skills,
    ganning::skills,
    lvmeng::skills,
    huanggai::skills,
    zhouyu::skills,
    daqiao::skills,
    luxun::skills,
    sunshangxiang::skills,
    huatuo::skills,
    lvbu::skills,
    diaochan::skills,
];
