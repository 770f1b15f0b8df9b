//! A small neural network. Every seat's features go through the same layer; the results are added up by side, and a
//! second layer turns those sums into each side's chance. It uses only arithmetic that is the same on every platform.

use serde::{Deserialize, Serialize};
use taoyuan_game::{Chance, Seat};

use super::features::{Features, GROUPS, SIDES};

const SEAT: usize = 32;
const TABLE: usize = 32;
/// What passes of a negative signal, so that no unit dies.
const LEAK: f32 = 0.1;
/// Weights are stored as whole numbers of these.
const UNIT: f32 = 0.0005;

#[derive(Clone, Default)]
pub(super) struct Network {
    features: Vec<[f32; SEAT]>,
    /// A row for each unit of each group's sum, and a last one for the bias.
    table: Vec<[f32; TABLE]>,
    sides: Vec<[f32; TABLE]>,
}

/// All that was worked out on the way to a judgement.
pub(super) struct Judgement {
    seats: [[f32; SEAT]; Seat::LIMIT],
    sums: [[f32; SEAT]; GROUPS],
    table: [f32; TABLE],
    pub(super) chances: [f32; SIDES],
}

/// A network as it is stored.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Weights {
    features: Vec<(String, Vec<i16>)>,
    table: Vec<Vec<i16>>,
    sides: Vec<Vec<i16>>,
}

fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, each)| *sum += each * times);
}

/// In eight lanes, which the compiler can do at once.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.chunks_exact(8).zip(other.chunks_exact(8)) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

fn slope(signal: f32) -> f32 {
    if signal > 0.0 { 1.0 } else { LEAK }
}

/// Of a number that is not above 0.
fn exp(power: f32) -> f32 {
    (0..10).fold(1.0 + power.max(-30.0) / 1024.0, |root, _| root * root)
}

impl Network {
    pub(super) fn random(features: usize, chance: &mut Chance) -> Self {
        fn rows<const N: usize>(count: usize, size: f32, chance: &mut Chance) -> Vec<[f32; N]> {
            (0..count)
                .map(|_| std::array::from_fn(|_| (chance.below(2001) as f32 / 1000.0 - 1.0) * size))
                .collect()
        }
        Self {
            features: rows(features, 0.03, chance),
            table: rows(GROUPS * SEAT + 1, 0.15, chance),
            sides: rows(SIDES, 0.25, chance),
        }
    }

    pub(super) fn judge(&self, features: &Features) -> Judgement {
        let mut it = Judgement {
            seats: [[0.0; SEAT]; Seat::LIMIT],
            sums: [[0.0; SEAT]; GROUPS],
            table: [0.0; TABLE],
            chances: [0.0; SIDES],
        };
        for ((group, active), seat) in features.by_seat().zip(&mut it.seats) {
            active
                .iter()
                .filter_map(|&at| self.features.get(usize::from(at)))
                .for_each(|row| add(seat, row, 1.0));
            add(&mut it.sums[group], &seat.map(|signal| signal * slope(signal)), 1.0);
        }
        let inputs = it.sums.as_flattened().iter().chain(&[1.0]);
        self.table.iter().zip(inputs).for_each(|(row, &input)| add(&mut it.table, row, input));
        let outputs = it.table.map(|signal| signal * slope(signal));
        it.chances.iter_mut().zip(&self.sides).for_each(|(score, row)| *score = dot(row, &outputs));
        let highest = it.chances.into_iter().fold(f32::MIN, f32::max);
        let weights = it.chances.map(|score| exp(score - highest));
        it.chances = weights.map(|weight| weight / weights.iter().sum::<f32>());
        it
    }

    /// One step of gradient descent on the cross-entropy.
    pub(super) fn learn(&mut self, features: &Features, truth: [f32; SIDES], rate: f32) {
        let it = self.judge(features);
        let (outputs, mut table_error) = (it.table.map(|signal| signal * slope(signal)), [0.0; TABLE]);
        for ((row, chance), truth) in self.sides.iter_mut().zip(it.chances).zip(truth) {
            add(&mut table_error, row, chance - truth);
            add(row, &outputs, -rate * (chance - truth));
        }
        table_error.iter_mut().zip(it.table).for_each(|(error, signal)| *error *= slope(signal));

        let mut sum_errors = [[0.0; SEAT]; GROUPS];
        sum_errors
            .as_flattened_mut()
            .iter_mut()
            .zip(&self.table)
            .for_each(|(error, row)| *error = dot(row, &table_error));
        let inputs = it.sums.as_flattened().iter().chain(&[1.0]);
        self.table.iter_mut().zip(inputs).for_each(|(row, &input)| add(row, &table_error, -rate * input));
        for ((group, active), seat) in features.by_seat().zip(&it.seats) {
            let error = std::array::from_fn(|unit| sum_errors[group][unit] * slope(seat[unit]));
            active.iter().for_each(|&at| add(&mut self.features[usize::from(at)], &error, -rate));
        }
    }

    pub(super) fn pack(&self, names: Vec<String>) -> Weights {
        fn rows<const N: usize>(rows: &[[f32; N]]) -> Vec<Vec<i16>> {
            rows.iter().map(|row| row.iter().map(|weight| (weight / UNIT).round() as i16).collect()).collect()
        }
        Weights {
            features: names.into_iter().zip(rows(&self.features)).collect(),
            table: rows(&self.table),
            sides: rows(&self.sides),
        }
    }
}

impl Weights {
    pub(super) fn unpack(self) -> (Vec<String>, Network) {
        fn rows<const N: usize>(rows: &[Vec<i16>]) -> Vec<[f32; N]> {
            rows.iter()
                .map(|row| std::array::from_fn(|at| row.get(at).map_or(0.0, |&it| f32::from(it) * UNIT)))
                .collect()
        }
        let (names, features): (_, Vec<_>) = self.features.into_iter().unzip();
        (names, Network { features: rows(&features), table: rows(&self.table), sides: rows(&self.sides) })
    }
}
