//! The mistakes that people make in a mod's scripts and manifest.

taoyuan_game::messages! {
    /// It becomes a [`Why`](super::Why).
    pub enum Slip {
        // In the folder and the manifest.
        NoManifest = "slip-no-manifest",
        Folder { limit } = "slip-folder",
        Either { one, other } = "slip-either",
        LoneConversion = "slip-lone-conversion",
        WholeHand = "slip-whole-hand",
        SupplyAndAction = "slip-supply-and-action",

        // In how a script is written.
        Fraction = "slip-fraction",
        NoLet { name } = "slip-no-let",
        BareText { found } = "slip-bare-text",
        Reserved { name } = "slip-reserved",
        NotAssignable = "slip-not-assignable",
        OutsideLoop = "slip-outside-loop",
        NotFlag = "slip-not-flag",
        Nesting { limit } = "slip-nesting",
        Functions { limit } = "slip-functions",
        Intricate = "slip-intricate",

        // Comparisons that can never be true.
        NeverWritten { written, meant } = "slip-never-written",
        NeverAmong { noun, written, known } = "slip-never-among",
        NeverKnown { noun, written } = "slip-never-known",
        NeverAlike { noun, noun_other } = "slip-never-alike",
        NeverWhole { noun, noun_other, field } = "slip-never-whole",
        NeverRank { written } = "slip-never-rank",
        NeverAnother { timing } = "slip-never-another",

        // Values that are used as what they are not.
        MeantField { noun, name, meant } = "slip-meant-field",
        NoField { noun, name, known } = "slip-no-field",
        OfList { name } = "slip-of-list",
        ReadOnly { name } = "slip-read-only",
        NeedsVerb { name, verbs } = "slip-needs-verb",
        Copy { name } = "slip-copy",
        WrongSort { usage, parameter, noun, noun_other } = "slip-wrong-sort",

        // Verbs that do nothing where they are.
        Untimely { verb, timings } = "slip-untimely",
        TooLate { phase, timing } = "slip-too-late",

        // In play.
        Operands { name } = "slip-operands",
        OfNothing { name } = "slip-of-nothing",
        NoProperty { name } = "slip-no-property",
        Arithmetic = "slip-arithmetic",
        NoItem { index, length } = "slip-no-item",
        NotList = "slip-not-list",
        WrongType = "slip-wrong-type",
        CardCounts = "slip-card-counts",
        Interpreter = "slip-interpreter",
    }
}
