//! Seeded inputs, in few enough digits to print in full and to work through by hand.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number with three decimals.
    pub fn number(&mut self, range: Range<f64>) -> f64 {
        let [start, end] = [range.start, range.end].map(|end| (end * 1000.0).round() as i64);
        self.whole(start..end) as f64 / 1000.0
    }

    pub fn whole(&mut self, range: Range<i64>) -> i64 {
        self.0.random_range(range)
    }

    pub fn count(&mut self, range: Range<usize>) -> usize {
        self.whole(range.start as i64..range.end as i64) as usize
    }

    pub fn bits(&mut self) -> u64 {
        self.0.random()
    }

    /// A point or a vector, with each coordinate in `range`.
    pub fn point<const N: usize>(&mut self, range: Range<f64>) -> [f64; N] {
        std::array::from_fn(|_| self.number(range.clone()))
    }

    /// An arrow of length 1, from a right triangle whose sides are short to write.
    pub fn direction(&mut self) -> [f64; 2] {
        let mut arrow = [[1.0, 0.0], [0.6, 0.8], [0.28, 0.96], [0.352, 0.936]][self.count(0..4)];
        arrow.shuffle(&mut self.0);
        arrow.map(|part| if self.0.random() { part } else { 0.0 - part })
    }

    pub fn list<T>(&mut self, length: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..length).map(|_| item(self)).collect()
    }

    pub fn permutation(&mut self, size: usize) -> Vec<usize> {
        let mut permutation: Vec<_> = (0..size).collect();
        permutation.shuffle(&mut self.0);
        permutation
    }
}
