//! A way of playing, with its table of fans.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// What a row of a fan table can ask of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Condition {
    Any,
    /// No row with any other condition on the hand applies.
    Plain,
    AllTriplets,
    OneSuit,
    SevenPairs,
    FourMelds,
    /// No meld but concealed kongs.
    Concealed,
    NoTerminals,
    TwoFiveEight,
    /// The row counts once for each tile of which the player has all four.
    EachRoot,
    SelfDraw,
    KongBloom,
    KongDiscard,
    RobbedKong,
    LastTile,
    /// A self-draw before the player's first discard, and before any meld at the table.
    FirstDraw,
    Dealer,
    NotDealer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fan {
    pub id: String,
    /// All of them must hold.
    pub(crate) when: Vec<Condition>,
    pub factor: u16,
}

/// What each payer owes for a kong, in base scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct KongPrices {
    pub(crate) direct: u16,
    pub(crate) concealed: u16,
    pub(crate) added: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum NextDealer {
    /// The next seat, unless the dealer has won or nobody has.
    #[default]
    Rotates,
    /// The first winner; or the discarder, if several won first on one tile.
    FirstWinner,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preset {
    pub id: String,
    /// 换三张, unless a room says otherwise.
    pub swap_three: bool,
    /// 定缺
    pub(crate) void_suit: bool,
    /// 血战到底
    pub fight_to_the_end: bool,
    /// 血流成河. Nobody leaves the round, whatever `fight_to_the_end` says.
    pub win_again: bool,
    /// 一炮多响, unless a room says otherwise.
    pub several_winners: bool,
    /// 过手胡
    pub(crate) passed_win: bool,
    /// 刮风下雨
    pub(crate) kongs: KongPrices,
    /// 呼叫转移
    pub(crate) kong_transfer: bool,
    /// 查花猪
    pub(crate) flower_pig: bool,
    /// 查叫
    pub(crate) ready_check: bool,
    /// 退税
    pub(crate) refund: bool,
    /// 封顶. Only where there is one may a room choose another.
    pub cap: Option<u16>,
    /// Whether a room may take tiles out of the set.
    pub tile_counts: bool,
    pub(crate) next_dealer: NextDealer,
    pub fans: Vec<Fan>,
}

static BUILT_IN: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    let files = [
        ("dada", include_str!("../../data/dada.ron")),
        ("sichuan", include_str!("../../data/sichuan.ron")),
        ("xueliu", include_str!("../../data/xueliu.ron")),
    ];
    let mut presets = Vec::new();
    for (id, text) in files {
        presets.extend(Preset::read(id, text, &presets).ok());
    }
    presets
});

impl Preset {
    /// The first is the default.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }
}
