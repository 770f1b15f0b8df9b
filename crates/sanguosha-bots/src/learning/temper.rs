//! The two sorts of table, for each of which there is a policy and an evaluation.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Temper {
    /// The players take care whom they hit.
    Careful,
    /// Most hit whomever they can, as `easy` does.
    Rough,
}

#[derive(Clone)]
pub(crate) struct ByTemper<T>(pub(crate) [T; 2]);

impl Temper {
    pub(crate) const ALL: [Self; 2] = [Self::Careful, Self::Rough];

    /// What a table of weights for it is stored as.
    pub(super) fn name(self, table: &str) -> String {
        format!("{table}:{}", ["careful", "rough"][self as usize])
    }
}

impl<T> ByTemper<T> {
    pub(crate) fn new(each: impl FnMut(Temper) -> T) -> Self {
        Self(Temper::ALL.map(each))
    }
}

impl<T> Index<Temper> for ByTemper<T> {
    type Output = T;

    fn index(&self, temper: Temper) -> &T {
        &self.0[temper as usize]
    }
}

impl<T> IndexMut<Temper> for ByTemper<T> {
    fn index_mut(&mut self, temper: Temper) -> &mut T {
        &mut self.0[temper as usize]
    }
}
