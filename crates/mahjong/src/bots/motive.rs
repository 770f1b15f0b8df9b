//! The reasons that a hint can give.

macro_rules! motives {
    ($($(#[$doc:meta])* $variant:ident $id:literal,)*) => {
        /// Why an answer is advised. Its id is the `reason` of an [`Advice`](taoyuan_game::Advice).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Motive { $($(#[$doc])* $variant,)* }

        impl Motive {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }
        }
    };
}

motives! {
    WeakestThree "weakest-three",
    WeakestSuit "weakest-suit",
    Win "win",
    /// Where a winner stays in the round.
    WinAndStay "win-and-stay",
    /// No other answer is allowed.
    Forced "forced",
    VoidFirst "void-first",
    /// Another tile would be better for the hand, but `seat` may well be ready. `certainty` is the chance of that.
    Safer "safer",
    /// The same, for a tile of that seat's void suit.
    SafeInVoid "safe-in-void",
    /// The same, where that seat has won and so is known to be ready.
    SaferFromWinner "safer-from-winner",
    Ready "ready",
    /// Of several ways to be ready, it has the most unseen tiles to win on.
    WidestWait "widest-wait",
    /// Of several ways to be ready, it can score most.
    RichestWait "richest-wait",
    AllCharacters "all-characters",
    AllDots "all-dots",
    AllBamboo "all-bamboo",
    SevenPairs "seven-pairs",
    AllTriplets "all-triplets",
    /// `certainty` is the share of the unseen tiles that would bring the hand nearer.
    MostUseful "most-useful",
    /// A pung.
    Nearer "nearer",
    /// A pung or kong that is declined.
    NoNearer "no-nearer",
    KongPays "kong-pays",
    KongDraws "kong-draws",
    /// No one thing decides it.
    Balance "balance",
}

impl Motive {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|motive| motive.id() == id)
    }
}
