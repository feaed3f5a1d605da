//! Chapter 1: from random numbers to value noise, and on to gradient noise, along a line.

mod figures;
#[path = "../shared/marks.rs"]
mod marks;

use std::process::ExitCode;

use noise_workbook::figure::Example;
use noise_workbook::{fade, lerp, locate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

// ANCHOR: random_table
pub fn random_table(seed: u64, size: usize) -> Vec<f64> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..size).map(|_| generator.random_range(-1.0..1.0)).collect()
}
// ANCHOR_END: random_table

// ANCHOR: entry
/// The entry of the table that belongs to a corner. The table repeats in both directions.
pub fn entry(table: &[f64], corner: i64) -> f64 {
    table[corner.rem_euclid(table.len() as i64) as usize]
}
// ANCHOR_END: entry

// ANCHOR: value_noise
pub fn value_noise(table: &[f64], fade: fn(f64) -> f64, x: f64) -> f64 {
    let (corner, offset) = locate(x);
    let left = entry(table, corner);
    let right = entry(table, corner + 1);
    lerp(left, right, fade(offset))
}
// ANCHOR_END: value_noise

// ANCHOR: gradient_noise
pub fn gradient_noise(table: &[f64], x: f64) -> f64 {
    let (corner, offset) = locate(x);
    let left = entry(table, corner) * offset;
    let right = entry(table, corner + 1) * (offset - 1.0);
    lerp(left, right, fade(offset))
}
// ANCHOR_END: gradient_noise

/// A way to get from one corner's value to the next.
#[derive(Clone, Copy)]
pub struct Fade {
    pub name: &'static str,
    /// How much the right-hand corner counts, at an offset.
    pub weight: fn(f64) -> f64,
    /// How fast that weight grows.
    pub slope: fn(f64) -> f64,
}

pub const FADES: [Fade; 4] = [
    Fade { name: "hold", weight: |_| 0.0, slope: |_| 0.0 },
    Fade { name: "linear", weight: |t| t, slope: |_| 1.0 },
    Fade { name: "cubic", weight: |t| t * t * (3.0 - 2.0 * t), slope: |t| 6.0 * t * (1.0 - t) },
    Fade { name: "quintic", weight: fade, slope: noise_workbook::fade_slope },
];

/// The mistake of chapter 1: `as` rounds towards zero, so left of zero the offset is negative.
pub fn truncated_noise(table: &[f64], x: f64) -> f64 {
    let corner = x as i64;
    lerp(entry(table, corner), entry(table, corner + 1), fade(x - corner as f64))
}

pub const EXAMPLE: Example = Example {
    name: "noise_1d",
    about: "Chapter 1: value noise and gradient noise along a line",
    figures: figures::ALL,
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
