//! Exercises for chapter 9: Slopes.
//!
//! Three slopes that the chapter did not work out. Each needs the product rule or the chain rule,
//! so open those two folds first.
//!
//! To have each save checked, run `cargo run -- check slopes --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

use noise_workbook::{Perlin, Slope, Sloped};

/// The library's `fade` and `fade_slope` of an offset. This one is written for you.
pub fn weight_and_growth(t: f64) -> (f64, f64) {
    (noise_workbook::fade(t), noise_workbook::fade_slope(t))
}

/// Exercise 9.1: The slope of value noise (10 minutes)
///
/// A cell of value noise has the heights `a` and `b` at its bottom corners, and `c` and `d` at its
/// top ones, each pair from left to right. Return its slope along x and along y at the offset
/// (`u`, `v`).
pub fn value_slope([a, b, c, d]: [f64; 4], u: f64, v: f64) -> [f64; 2] {
    todo!()
}

/// Exercise 9.2: Light the ridges (10 minutes)
///
/// Some mountains are a plain sum of octaves of `perlin`, with no divisor. The first has frequency
/// and amplitude 1, the lacunarity is 2 and the persistence ½. Each octave's value n is folded to
/// 1 − 2|n| before it is weighted.
///
/// This should return their slope, but it was copied from unfolded noise, and was wrong even there.
/// Mend it.
pub fn ridges_slope(perlin: &Perlin, octaves: usize, [x, y]: [f64; 2]) -> [f64; 2] {
    let mut sum = [0.0; 2];
    let (mut frequency, mut amplitude) = (1.0, 1.0);
    for _ in 0..octaves {
        let Sloped { value, slope } = perlin.slope_at([x * frequency, y * frequency]);
        let factor = amplitude;
        sum = [sum[0] + factor * slope[0], sum[1] + factor * slope[1]];
        frequency *= 2.0;
        amplitude *= 0.5;
    }
    sum
}

/// Exercise 9.3: Wind in a corridor (15 minutes)
///
/// Walls stand at y = −1 and y = 1, and no smoke may pass through them. Smoke follows contours, so
/// make the walls contours: multiply the noise by 1 − y², which is zero along both.
///
/// `value` and `slope` are those of the noise at a point with this `y`. Return the velocity there:
/// the slope of the product, turned a quarter turn clockwise as in the chapter.
pub fn corridor_wind(value: f64, slope: [f64; 2], y: f64) -> [f64; 2] {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/slopes/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
