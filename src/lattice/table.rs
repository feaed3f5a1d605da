use std::f64::consts::TAU;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::{Error, Lattice, Rotation};

/// The classic lattice: a short list of entries that repeats along every axis.
///
/// With period n, corner `[i]` holds entry `i mod n`. Corner `[i, j]` holds entry
/// `i mod n + permutation[j mod n]`, wrapped to the number of entries, so that each row starts
/// somewhere else in the list. A third coordinate shifts the rows in the same way.
///
/// ```
/// use noise_workbook::{Noise, Perlin, Table};
///
/// let noise = Perlin::over(Table::directions(7, 16)?);
/// assert_eq!(noise.at([-13.75, 0.5]), noise.at([2.25, 0.5]));
/// # Ok::<(), noise_workbook::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T> {
    entries: Arc<[T]>,
    permutation: Arc<[usize]>,
}

impl<T: Copy> Table<T> {
    /// A table of your own. Its period is the length of `permutation`.
    ///
    /// # Errors
    ///
    /// If either list is empty or longer than 65,536, or `permutation` is not one.
    pub fn new(entries: Vec<T>, permutation: Vec<usize>) -> Result<Self, Error> {
        require_size(entries.len())?;
        require_size(permutation.len())?;
        let mut sorted = permutation.clone();
        sorted.sort_unstable();
        if !sorted.into_iter().eq(0..permutation.len()) {
            return Err(Error::NotAPermutation);
        }
        Ok(Self { entries: entries.into(), permutation: permutation.into() })
    }

    /// The entries, in order.
    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    /// Where in the entries each row starts.
    pub fn permutation(&self) -> &[usize] {
        &self.permutation
    }

    /// The same table with every entry changed.
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Table<U> {
        let entries = self.entries.iter().copied().map(change).collect();
        Table { entries, permutation: Arc::clone(&self.permutation) }
    }

    fn draw(
        seed: u64,
        size: usize,
        pick: impl Fn(&mut Xoshiro256PlusPlus) -> T,
    ) -> Result<Self, Error> {
        require_size(size)?;
        // Unlike rand's default generators, this one gives the same numbers on every machine.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let entries = (0..size).map(|_| pick(&mut rng)).collect();
        let mut permutation: Vec<usize> = (0..size).collect();
        permutation.shuffle(&mut rng);
        Self::new(entries, permutation)
    }
}

impl Table<f64> {
    /// `size` random values from -1 to 1. A larger table begins with the same entries.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above 65,536.
    pub fn values(seed: u64, size: usize) -> Result<Self, Error> {
        Self::draw(seed, size, |rng| rng.random_range(-1.0..1.0))
    }
}

impl Table<[f64; 2]> {
    /// `size` unit gradients that point in random directions.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above 65,536.
    pub fn directions(seed: u64, size: usize) -> Result<Self, Error> {
        Self::draw(seed, size, |rng| {
            let angle = rng.random_range(0.0..TAU);
            [libm::cos(angle), libm::sin(angle)]
        })
    }

    /// The same gradients, each turned on the spot.
    #[must_use]
    pub fn turned(&self, rotation: Rotation) -> Self {
        self.map(|gradient| rotation.apply(gradient))
    }
}

impl<T: Copy, const N: usize> Lattice<T, N> for Table<T> {
    #[inline]
    fn get(&self, corner: [i64; N]) -> T {
        let period = self.permutation.len();
        let wrapped = corner.map(|coordinate| coordinate.rem_euclid(period as i64) as usize);
        let shift = |start, &coordinate| self.permutation[(start + coordinate) % period];
        let row_start = wrapped[1..].iter().rev().fold(0, shift);
        self.entries[(row_start + wrapped[0]) % self.entries.len()]
    }
}

fn require_size(size: usize) -> Result<f64, Error> {
    let fits = (1..=65_536).contains(&size);
    Error::require("a table's size", size as f64, fits, "from 1 to 65536")
}
