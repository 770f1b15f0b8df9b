//! What a seat is asked, and how it answers.
//!
//! Every answer is a sequence of [`Pick`]s: a skill, then cards, then targets.
//! [`Options`] says at each point what may come next.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use taoyuan_game::{PromptId, Seat};

use super::card::{Face, Suit, Test};
use super::character::{Kingdom, Phase};
use super::event::Cause;
use super::ids::{CardId, CardKind, GeneralId, OptionId, SkillId};
use super::purpose::Purpose;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub id: PromptId,
    pub question: Question,
    /// The card or skill that is asking.
    pub cause: Option<Cause>,
    /// Whose card or skill it is.
    pub from: Option<Seat>,
    /// Whom it concerns.
    pub to: Option<Seat>,
    /// Which question this is, where one card or skill has several of a kind.
    pub topic: Option<Topic>,
    pub purpose: Purpose,
    pub may_pass: bool,
    /// Cards laid out for this prompt, which the seat may not see elsewhere.
    pub shown: Vec<Face>,
    /// The generals that a team-mate is choosing among.
    pub mates_offer: Vec<GeneralId>,
    /// It is about a hidden general's skill, and nobody else knows that it is being asked.
    pub secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// The phase that would be skipped.
    Phase(Phase),
    /// The suit that is to be matched.
    Suit(Suit),
    /// Whether to go along with another's skill.
    Accept,
    /// Whether to take the cards that are left.
    Take,
    /// What to give, or to whom.
    Give,
    Discard,
    /// Who is to draw.
    Draw,
    /// Whom to attack or damage.
    Victim,
    /// What to put on the deck, or in a pile.
    Store,
    /// What to do once more, such as choosing a general when the first has gone to somebody else.
    Again,
}

impl Topic {
    pub fn id(self) -> &'static str {
        match self {
            Self::Phase(phase) => phase.id(),
            Self::Suit(suit) => suit.id(),
            Self::Accept => "accept",
            Self::Take => "take",
            Self::Give => "give",
            Self::Discard => "discard",
            Self::Draw => "draw",
            Self::Victim => "victim",
            Self::Store => "store",
            Self::Again => "again",
        }
    }
}

/// The fewest and the most of something that may be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: usize,
    pub max: usize,
}

impl Bounds {
    pub(crate) const NONE: Self = Self::exactly(0);

    pub(crate) const fn exactly(count: usize) -> Self {
        Self { min: count, max: count }
    }
}

/// Whether a trigger's owner has a say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Consent {
    Forced,
    /// Forced, and not announced: it only finishes what has been announced before.
    Quiet,
    /// The owner is asked first.
    Optional,
    /// The effect opens with an offer, and the owner agrees by answering that.
    Offered,
}

/// How a card that is asked for will be spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Manner {
    /// 使用: its effect is carried out.
    Use,
    /// 打出: it is only presented.
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Which general to play.
    General,
    /// What to do next in the play phase.
    Play,
    /// Whether to use or play a card. `more` is how many further ones will be needed.
    Card {
        kind: CardKind,
        manner: Manner,
        more: u8,
    },
    /// Whether to use a card against a trick, on which `depth` such cards lie already.
    /// `serial` is the same for all targets of one trick.
    Counter {
        kind: CardKind,
        depth: u8,
        serial: u16,
        sole_target: bool,
    },
    /// Whether to use a skill; with several on offer, which of them first.
    Invoke,
    /// Some of one's own cards, some characters, or both.
    Select {
        cards: Bounds,
        targets: Bounds,
    },
    /// One of the cards of the character in `to`.
    Take,
    /// One of the cards shown.
    Choose,
    Suit,
    /// The cards shown, from the top of the deck down, with [`Pick::Bottom`] before those that go under it.
    Arrange {
        /// How many must go on top, unless that is free.
        on_top: Option<u8>,
    },
    /// Each of the cards shown, followed by who gets it.
    Share,
    /// Whether to replace this judgement card.
    Retrial {
        judged_for: Cause,
        card: Face,
        test: Test,
    },
    Pindian,
    /// Some of the cards shown.
    ChooseSome {
        cards: Bounds,
    },
    /// Some hand cards, and as many of the cards shown to swap them for.
    Swap,
    /// One of a skill's alternatives.
    Option,
    Kingdom,
    /// One of the seat's avatars, and then one of its skills.
    Avatar,
    /// Whether to doubt that the card which `from` has put down is of this kind.
    Challenge {
        kind: CardKind,
    },
    /// A hand card to show to everyone.
    Show,
    /// Whether to exchange the first hand.
    Redraw,
    /// Whether to use a card of a kind that the seat names, with no physical card behind it.
    Conjure,
    /// Which two generals of one kingdom to play, the main first.
    Pair,
    /// Whether to reveal one hidden general, or both, as the turn starts.
    Reveal,
    /// Which general to take from the draft: an open one, or [`Pick::Hidden`]. `more` follow before the other side's.
    Draft {
        more: u8,
    },
    /// Three of the generals drafted: in the order in which they enter, or in that of the camp's seats.
    LineUp,
    /// Who of one's camp takes the next turn.
    NextToAct,
    /// Nothing: the game only pauses, so that a secret question at such a moment would not stand out.
    Lull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pick {
    Skill(SkillId),
    Card(CardId),
    /// A card from another's hand, drawn at random, or one of the draft's hidden generals.
    Hidden,
    Target(Seat),
    Suit(Suit),
    /// In the play phase, one of the seat's hidden generals, to reveal it.
    General(GeneralId),
    /// The cards picked after this go under the deck.
    Bottom,
    /// What a card is named as, or claimed to be.
    Kind(CardKind),
    Option(OptionId),
    Kingdom(Kingdom),
}

pub type Picks = SmallVec<[Pick; 4]>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// Declines, or ends the play phase.
    Pass,
    Confirm(Picks),
}

impl Answer {
    pub fn of(picks: &[Pick]) -> Self {
        Self::Confirm(picks.into())
    }
}

/// One thing that might be picked next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub pick: Pick,
    /// Why it cannot be picked, if it cannot. What can be picked always leads to a whole answer.
    pub barred: Option<Reason>,
    /// Whether the answer could be confirmed right after it.
    pub completes: bool,
}

impl Choice {
    /// `outlook` is whether the pick would complete the answer, or why it is barred.
    #[inline]
    pub(crate) fn new(pick: Pick, outlook: Result<bool, Reason>) -> Self {
        Self { pick, barred: outlook.err(), completes: matches!(outlook, Ok(true)) }
    }
}

/// There is room for every seat of the largest table.
pub type Choices = SmallVec<[Choice; 10]>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub choices: Choices,
    /// Why the picks so far cannot be confirmed, if they cannot.
    pub unfinished: Option<Reason>,
    /// The card that the picks so far stand for.
    pub becomes: Option<CardKind>,
    /// Confirming now would recast (重铸) that card rather than use it.
    pub recasts: bool,
}

impl Options {
    #[inline]
    pub fn open(&self) -> impl Iterator<Item = Pick> {
        self.choices.iter().filter(|choice| choice.barred.is_none()).map(|choice| choice.pick)
    }

    #[inline]
    pub fn choice(&self, pick: Pick) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.pick == pick)
    }
}

macro_rules! reasons {
    ($($(#[$doc:meta])* $name:ident = $id:literal,)*) => {
        /// Why something cannot be picked, or an answer cannot be given.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Reason {
            $($(#[$doc])* $name,)*
            /// This skill rules it out.
            Forbidden(SkillId),
        }

        impl Reason {
            /// The id of every reason.
            pub const IDS: &[&str] = &[$($id,)* "forbidden"];

            pub(crate) const PLAIN: &[Self] = &[$(Self::$name,)*];

            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                    Self::Forbidden(_) => "forbidden",
                }
            }
        }
    };
}

reasons! {
    /// This prompt does not ask for that, or not at this point.
    NotOffered = "not_offered",
    NotHeld = "not_held",
    AlreadyPicked = "already_picked",
    TooMany = "too_many",
    /// Not the sort of card that is wanted.
    WrongCard = "wrong_card",
    /// The card is not in a zone that it may come from.
    WrongZone = "wrong_zone",
    /// The card is only ever used when asked for.
    OnlyInResponse = "only_in_response",
    /// The skill cannot be used for this.
    NotNow = "not_now",
    AlreadyTried = "already_tried",
    LimitReached = "limit_reached",
    Dead = "dead",
    NotYourself = "not_yourself",
    OutOfRange = "out_of_range",
    NotWounded = "not_wounded",
    HasNoCards = "has_no_cards",
    HasNoWeapon = "has_no_weapon",
    /// A delayed trick of that name lies there already.
    AlreadyHas = "already_has",
    /// The character does not meet some other condition.
    Unsuitable = "unsuitable",
    /// Nobody can be its target.
    NoTarget = "no_target",
    NeedsCards = "needs_cards",
    NeedsTargets = "needs_targets",
    NeedsChoice = "needs_choice",
    MustAnswer = "must_answer",
    /// A pair is two generals of one kingdom.
    OtherKingdom = "other_kingdom",
    /// It takes a character who has revealed a general.
    NoSide = "no_side",
}

impl Reason {
    /// This reason as an error, unless `fine`.
    #[inline]
    pub(crate) fn unless(self, fine: bool) -> Result<(), Self> {
        if fine { Ok(()) } else { Err(self) }
    }
}
