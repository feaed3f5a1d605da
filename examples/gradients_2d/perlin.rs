//! The whole of 2D Perlin noise. The chapter on rotation uses it too.

use std::f64::consts::{SQRT_2, TAU};

use noise_workbook::{fade, lerp, locate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

// ANCHOR: direction
pub type Vector = [f64; 2];

pub fn direction(radians: f64) -> Vector {
    [libm::cos(radians), libm::sin(radians)]
}
// ANCHOR_END: direction

// ANCHOR: dot
pub fn dot(gradient: Vector, offset: Vector) -> f64 {
    gradient[0] * offset[0] + gradient[1] * offset[1]
}
// ANCHOR_END: dot

// ANCHOR: ramps
/// The corners are in the order bottom left, bottom right, top left, top right.
pub fn ramps(gradients: [Vector; 4], u: f64, v: f64) -> [f64; 4] {
    [
        dot(gradients[0], [u, v]),
        dot(gradients[1], [u - 1.0, v]),
        dot(gradients[2], [u, v - 1.0]),
        dot(gradients[3], [u - 1.0, v - 1.0]),
    ]
}
// ANCHOR_END: ramps

// ANCHOR: blend
pub fn blend(ramps: [f64; 4], u: f64, v: f64) -> f64 {
    let bottom = lerp(ramps[0], ramps[1], fade(u));
    let top = lerp(ramps[2], ramps[3], fade(u));
    lerp(bottom, top, fade(v))
}
// ANCHOR_END: blend

// ANCHOR: table
pub struct Table {
    pub gradients: Vec<Vector>,
    pub permutation: Vec<usize>,
}

pub fn random_table(seed: u64, size: usize) -> Table {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let gradients = (0..size).map(|_| direction(generator.random_range(0.0..TAU))).collect();
    let mut permutation: Vec<usize> = (0..size).collect();
    permutation.shuffle(&mut generator);
    Table { gradients, permutation }
}
// ANCHOR_END: table

// ANCHOR: gradient
fn wrap(index: i64, size: usize) -> usize {
    index.rem_euclid(size as i64) as usize
}

pub fn gradient(table: &Table, i: i64, j: i64) -> Vector {
    let size = table.gradients.len();
    let row_start = table.permutation[wrap(j, size)];
    table.gradients[wrap(i + row_start as i64, size)]
}
// ANCHOR_END: gradient

// ANCHOR: perlin
pub fn perlin(table: &Table, x: f64, y: f64) -> f64 {
    let (i, u) = locate(x);
    let (j, v) = locate(y);
    let gradients = [
        gradient(table, i, j),
        gradient(table, i + 1, j),
        gradient(table, i, j + 1),
        gradient(table, i + 1, j + 1),
    ];
    SQRT_2 * blend(ramps(gradients, u, v), u, v)
}
// ANCHOR_END: perlin
