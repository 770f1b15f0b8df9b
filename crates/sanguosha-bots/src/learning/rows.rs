//! A row of weights for each feature.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use taoyuan_game::Chance;
use taoyuan_sanguosha::Content;

use super::{Family, Feature, Span};

/// Weights are stored as whole numbers of these.
pub(crate) const UNIT: f32 = 1.0 / 1024.0;

/// By family, and then by name within it. Rows of zeros are left out.
pub(crate) type Packed = BTreeMap<String, BTreeMap<String, Vec<i16>>>;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Row<const N: usize>(pub(crate) [f32; N]);

impl<const N: usize> Row<N> {
    pub(crate) const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self) {
        (0..N).for_each(|at| self.0[at] += other.0[at]);
    }

    #[inline(always)]
    pub(crate) fn add_times(&mut self, other: &Self, times: f32) {
        (0..N).for_each(|at| self.0[at] += other.0[at] * times);
    }

    fn rounded(&self) -> [i16; N] {
        self.0.map(|it| (it / UNIT).round() as i16)
    }

    /// In four lanes, which the compiler can do at once.
    #[inline(always)]
    pub(crate) fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 4];
        for (one, other) in self.0.chunks_exact(4).zip(other.0.chunks_exact(4)) {
            (0..4).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
        }
        lanes.iter().sum()
    }
}

#[derive(Clone)]
pub(crate) struct Rows<F, const N: usize>(Vec<Row<N>>, PhantomData<F>);

impl<F, const N: usize> Index<Feature<F>> for Rows<F, N> {
    type Output = Row<N>;

    #[inline(always)]
    fn index(&self, feature: Feature<F>) -> &Row<N> {
        &self.0[feature.index()]
    }
}

impl<F, const N: usize> IndexMut<Feature<F>> for Rows<F, N> {
    #[inline(always)]
    fn index_mut(&mut self, feature: Feature<F>) -> &mut Row<N> {
        &mut self.0[feature.index()]
    }
}

impl<F: Family, const N: usize> Rows<F, N> {
    #[inline]
    pub(crate) fn sum(&self, mut start: Row<N>, features: &[Feature<F>]) -> Row<N> {
        features.iter().for_each(|&feature| start.add(&self[feature]));
        start
    }

    pub(crate) fn nudge(&mut self, features: &[Feature<F>], error: &Row<N>, rate: f32) {
        let step = Row(error.0.map(|error| -rate * error));
        features.iter().for_each(|&feature| self[feature].add(&step));
    }

    /// A network cannot start learning from nothing but zeros. Cards and skills do start as average ones.
    pub(crate) fn stir_if_blank(&mut self, size: f32, chance: &mut Chance) {
        if self.0.iter().any(|row| row.0 != [0.0; N]) {
            return;
        }
        for (&(_, span), &start) in F::ALL.iter().zip(F::STARTS) {
            if let Span::Levels(_) | Span::Roles = span {
                let weights = self.0[start..start + span.len()].iter_mut().flat_map(|row| &mut row.0);
                weights.for_each(|weight| *weight = (chance.below(2001) as f32 / 1000.0 - 1.0) * size);
            }
        }
    }

    pub(super) fn pack(&self, content: Option<&Content>) -> Packed {
        let family = |(&(family, span), &start): (&(&str, Span), &usize)| {
            let rows = self.0[start..].iter().map(|row| row.rounded().to_vec());
            let named = span.names(content).into_iter().zip(rows);
            (family.to_owned(), named.filter(|(_, row)| row.iter().any(|&it| it != 0)).collect())
        };
        F::ALL.iter().zip(F::STARTS).map(family).collect()
    }

    pub(super) fn unpack(packed: &Packed, content: Option<&Content>) -> Self {
        let mut rows = vec![Row::ZERO; F::STARTS[F::ALL.len()]];
        for (&(family, span), &start) in F::ALL.iter().zip(F::STARTS) {
            for (name, row) in span.names(content).iter().zip(&mut rows[start..start + span.len()]) {
                let stored = packed.get(family).and_then(|rows| rows.get(name)).into_iter().flatten();
                row.0.iter_mut().zip(stored).for_each(|(weight, &it)| *weight = f32::from(it) * UNIT);
            }
        }
        Self(rows, PhantomData)
    }
}

/// Rows in whole [`UNIT`]s, as they are stored.
#[derive(Clone)]
pub(crate) struct WholeRows<F, const N: usize>(Vec<WholeRow<N>>, PhantomData<F>);

#[derive(Clone, Copy)]
#[repr(align(16))]
struct WholeRow<const N: usize>([i16; N]);

impl<F: Family, const N: usize> WholeRows<F, N> {
    pub(crate) fn of(rows: &Rows<F, N>) -> Self {
        Self(rows.0.iter().map(|row| WholeRow(row.rounded())).collect(), PhantomData)
    }

    pub(crate) fn to_rows(&self) -> Rows<F, N> {
        Rows(self.0.iter().map(|row| Row(row.0.map(|it| f32::from(it) * UNIT))).collect(), PhantomData)
    }

    #[inline(always)]
    pub(crate) fn sum(&self, mut sum: [i16; N], features: &[Feature<F>]) -> [i16; N] {
        for WholeRow(row) in features.iter().map(|feature| &self.0[feature.index()]) {
            (0..N).for_each(|at| sum[at] = sum[at].saturating_add(row[at]));
        }
        sum
    }
}
