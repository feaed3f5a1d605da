//! A number that counts the arithmetic done with it. Counts, unlike times, are the same everywhere.

use std::cell::Cell;
use std::ops::{Add, AddAssign, Mul, Sub};

use noise_workbook::Perlin;

thread_local! {
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static LOOKUPS: Cell<u64> = const { Cell::new(0) };
}

/// What a computation cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    /// Additions, subtractions and multiplications.
    pub operations: u64,
    /// Gradients fetched from the lattice, each of which is a hash.
    pub lookups: u64,
}

/// Runs `job`, and says what it cost.
pub fn count<T>(job: impl FnOnce() -> T) -> (T, Work) {
    let before = [OPERATIONS.get(), LOOKUPS.get()];
    let result = job();
    (result, Work { operations: OPERATIONS.get() - before[0], lookups: LOOKUPS.get() - before[1] })
}

/// An `f64` whose every `+`, `-` and `*` is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counted(pub f64);

impl Counted {
    #[inline]
    fn result(value: f64) -> Self {
        OPERATIONS.with(|operations| operations.set(operations.get() + 1));
        Self(value)
    }
}

impl From<f64> for Counted {
    #[inline]
    fn from(value: f64) -> Self {
        Self(value)
    }
}

impl<T: Into<Self>> Add<T> for Counted {
    type Output = Self;

    #[inline]
    fn add(self, other: T) -> Self {
        Self::result(self.0 + other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Counted {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self::result(self.0 - other.into().0)
    }
}

impl<T: Into<Self>> Mul<T> for Counted {
    type Output = Self;

    #[inline]
    fn mul(self, other: T) -> Self {
        Self::result(self.0 * other.into().0)
    }
}

impl AddAssign for Counted {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

pub type Vector = [Counted; 2];

/// The gradient at corner (i, j).
#[inline]
pub fn look_up(lattice: &Perlin, i: usize, j: usize) -> Vector {
    LOOKUPS.set(LOOKUPS.get() + 1);
    lattice.gradient([i as i64, j as i64]).map(Counted)
}

#[inline]
pub fn dot(gradient: Vector, offset: Vector) -> Counted {
    gradient[0] * offset[0] + gradient[1] * offset[1]
}

#[inline]
pub fn fade(t: Counted) -> Counted {
    t * t * t * (t * (t * 6.0 - 15.0) + 10.0)
}

#[inline]
pub fn lerp(a: Counted, b: Counted, weight: Counted) -> Counted {
    a + weight * (b - a)
}
