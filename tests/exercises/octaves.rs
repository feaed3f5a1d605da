//! Exercises for chapter 4: Octaves.
//!
//! You will add octaves to any noise, and then put them together with your own Perlin noise to draw
//! clouds. The first octave always has a frequency and an amplitude of 1.
//!
//! To have each save checked, run `cargo run -- check octaves --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

// For the last exercise. `locate(x)` gives the corner at or below x, and the offset from it.
use noise_workbook::{fade, lerp, locate};

pub type Vector = [f64; 2];

/// Exercise 4.1: The total amplitude (5 minutes)
///
/// Return the sum of the amplitudes of `octaves` octaves. There is at least one, and `persistence`
/// may be anything from 0 to 2.
pub fn total_amplitude(octaves: u32, persistence: f64) -> f64 {
    todo!()
}

/// Exercise 4.2: One more octave (15 minutes)
///
/// A game draws a rough picture first, and adds detail when it has time. `so_far` is the chapter's
/// fractal noise at `point`, with `octaves` octaves of `source`: at least one, and already divided by
/// their total amplitude. Return what it would be with one octave more.
///
/// Do not start again: sample `source` just once, for the new octave.
pub fn add_octave(
    source: &dyn Fn(Vector) -> f64,
    so_far: f64,
    octaves: u32,
    persistence: f64,
    lacunarity: f64,
    point: Vector,
) -> f64 {
    todo!()
}

/// Exercise 4.3: Enough octaves (10 minutes)
///
/// Octaves cost time, so use no more than you need. The cells of the first octave are `widest` pixels
/// across. Return the fewest octaves for which the cells of the last are at most `finest` pixels
/// across. The lacunarity is above 1.
///
/// Exactly `finest` is fine enough: from 125 pixels down to 1, a lacunarity of 5 needs 4 octaves.
pub fn octaves_needed(widest: f64, finest: f64, lacunarity: f64) -> u32 {
    todo!()
}

/// Exercise 4.4: Clouds (15 minutes)
///
/// Put it all together. Return the value at `pixel` of five octaves of Perlin noise, with a
/// persistence of 0.5 and a lacunarity of 2. The cells of the first octave are 64 pixels across.
///
/// The source is your `perlin` from exercise 2.4, unchanged. Copy it into this file with `ramp` and
/// `weights`, or write them again from memory.
pub fn clouds(entries: &[Vector], permutation: &[usize], pixel: Vector) -> f64 {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/octaves/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
