//! The things that a model can be told, in families. Each has a number in play, and a name in storage.

use std::marker::PhantomData;

use taoyuan_sanguosha::{CardKind, Content, Role, SkillId};

/// There are rows for so many. A mod's come after the built-in ones, and nothing has been learnt of them.
const KINDS: usize = 64;
const SKILLS: usize = 512;
const MOST_FAMILIES: usize = 96;

#[derive(Clone, Copy)]
pub(crate) enum Span {
    Levels(usize),
    Roles,
    /// So many levels for each kind of card.
    Kinds(usize),
    Skills,
}

impl Span {
    pub(crate) const fn len(self) -> usize {
        match self {
            Self::Levels(levels) => levels,
            Self::Roles => Role::ALL.len(),
            Self::Kinds(levels) => KINDS * levels,
            Self::Skills => SKILLS,
        }
    }

    pub(super) fn names(self, content: Option<&Content>) -> Vec<String> {
        match (self, content) {
            (Self::Levels(levels), _) => (0..levels).map(|level| level.to_string()).collect(),
            (Self::Roles, _) => Role::ALL.iter().map(|role| role.id().to_owned()).collect(),
            (Self::Kinds(levels), Some(content)) => content
                .kinds()
                .flat_map(|kind| (0..levels).map(move |level| format!("{}:{level}", content.kind(kind).id)))
                .collect(),
            (Self::Skills, Some(content)) => {
                content.skills().map(|it| content.skill(it).id.clone()).collect()
            }
            (Self::Kinds(_) | Self::Skills, None) => Vec::new(),
        }
    }
}

/// One thing that is true, among the families `F`.
#[derive(Clone, Copy)]
pub(crate) struct Feature<F>(u16, PhantomData<F>);

impl<F> Feature<F> {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// Where each family starts, and after the last where they end.
const fn starts(families: &[(&str, Span)]) -> [usize; MOST_FAMILIES] {
    let (mut starts, mut at) = ([0; MOST_FAMILIES], 0);
    while at < families.len() {
        starts[at + 1] = starts[at] + families[at].1.len();
        at += 1;
    }
    starts
}

pub(crate) trait Family: Copy {
    const ALL: &[(&str, Span)];
    const STARTS: &[usize; MOST_FAMILIES] = &starts(Self::ALL);

    fn place(self) -> usize;

    /// A level above the highest is the highest.
    #[inline(always)]
    fn at(self, level: usize) -> Feature<Self> {
        let (start, end) = (Self::STARTS[self.place()], Self::STARTS[self.place() + 1]);
        Feature((start + level.min(end - start - 1)) as u16, PhantomData)
    }

    /// Nothing is below 0.
    #[inline(always)]
    fn count(self, number: impl TryInto<usize>) -> Feature<Self> {
        self.at(number.try_into().unwrap_or(0))
    }

    #[inline(always)]
    fn kind(self, kind: CardKind, level: usize) -> Feature<Self> {
        let levels = Self::ALL[self.place()].1.len() / KINDS;
        self.at(kind.index() * levels + level.min(levels - 1))
    }

    #[inline(always)]
    fn skill(self, skill: SkillId) -> Feature<Self> {
        self.at(skill.index())
    }
}

/// Declares the families of a model.
macro_rules! features {
    ($(#[$doc:meta])* enum $name:ident { $($(#[$each:meta])* $family:ident: $span:expr,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) enum $name {
            $($(#[$each])* $family,)+
        }

        impl $crate::learning::Family for $name {
            const ALL: &[(&str, $crate::learning::Span)] = {
                use $crate::learning::Span::*;
                &[$((stringify!($family), $span)),+]
            };

            #[inline(always)]
            fn place(self) -> usize {
                self as usize
            }
        }
    };
}

pub(crate) use features;
