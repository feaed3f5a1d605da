//! Exercises for chapter 5: Hashing.
//!
//! You will predict a table's copies, run a hash backwards, and then design a hash of your own.
//!
//! To have each save checked, run `cargo run -- check hashing --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

/// Perlin's lookup, for a permutation of any size. This one is written for you.
pub fn nested_lookup(permutation: &[usize], [i, j]: [i64; 2]) -> usize {
    let size = permutation.len() as i64;
    let look_up = |place: i64| permutation[place.rem_euclid(size) as usize];
    look_up(look_up(i) as i64 + j)
}

/// Exercise 5.1: Predict the copy (10 minutes)
///
/// In Perlin's `nested_lookup`, every column is a slid copy of every other. Return how far up
/// column `b` you must go to find what column `a` has at `j = 0`. The slide is from 0 up to the size
/// of the table, which it never reaches. Either column may be negative.
///
/// The chapter found its slides by trying them all. You can read this one from the table.
pub fn column_slide(permutation: &[usize], a: i64, b: i64) -> usize {
    todo!()
}

pub const FACTOR: u32 = 0x21F0_AAAD;

/// The number for which `FACTOR.wrapping_mul(INVERSE)` is 1. Every odd number has one.
pub const INVERSE: u32 = 0x333C_4925;

/// One round: mix the high half into the low, then multiply. This one is written for you.
pub fn round(bits: u32) -> u32 {
    (bits ^ (bits >> 16)).wrapping_mul(FACTOR)
}

/// Exercise 5.2: Run it backwards (15 minutes)
///
/// Show that a round loses nothing, by undoing it: `undo_round(round(x))` should be `x`, for every
/// `x`. You will need `INVERSE`.
pub fn undo_round(hash: u32) -> u32 {
    todo!()
}

/// Scrambles one number well. This one is written for you.
pub fn scramble(bits: u32) -> u32 {
    round(round(bits.wrapping_mul(0x9E37_79B1)))
}

/// Exercise 5.3: A hash of your own (15 minutes)
///
/// This hash scrambles well, yet its lattice is full of patterns. Mend it in any way that you like.
///
/// The check looks at 32 by 32 corners around the origin, where a negative coordinate arrives as a
/// large `u32`. They must not copy each other, nor those of the next seed. The top five bits must
/// favour no value, and must not change in regular steps from one corner to the next. Nor may
/// the next row or column be a copy, slid by up to 10,000 corners.
pub fn corner_hash(i: u32, j: u32, seed: u32) -> u32 {
    scramble(i.wrapping_add(j).wrapping_add(seed))
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/hashing/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
