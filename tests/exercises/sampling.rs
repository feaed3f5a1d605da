//! Exercises for chapter 7: Sampling.
//!
//! You will mend a blank map, band-limit a sum of octaves, and write your own Fourier transform.
//!
//! To have each save checked, run `cargo run -- check sampling --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

use std::f64::consts::TAU;

/// Exercise 7.1: The blank map (5 minutes)
///
/// This should give the noise at one pixel of a map whose cells are `cell_pixels` pixels wide and
/// tall. Pixel (0, 0) is at the origin, columns count along x, and rows along y.
///
/// Its author knew that a step of 1 fails, and took care to divide. The map is blank all the
/// same. Find out why, and mend it.
pub fn pixel(noise: &dyn Fn(f64, f64) -> f64, column: i32, row: i32, cell_pixels: i32) -> f64 {
    noise((column / cell_pixels) as f64, (row / cell_pixels) as f64)
}

/// Exercise 7.2: Turn down the fine octaves (15 minutes)
///
/// This is a plain sum of octaves, with persistence ½ and lacunarity 2. Band-limit it for samples
/// that are `step` apart.
///
/// Keep all of an octave whose cells are 4 or more samples wide, and none of one whose cells are 2
/// or fewer. In between, let the share follow a straight line, so that 3 samples keep a half. The
/// large hills must stay as tall as they are.
pub fn band_limited(noise: &dyn Fn(f64) -> f64, x: f64, octaves: usize, step: f64) -> f64 {
    let (mut sum, mut total) = (0.0, 0.0);
    let (mut frequency, mut amplitude) = (1.0, 1.0);
    for _ in 0..octaves {
        sum += amplitude * noise(frequency * x);
        total += amplitude;
        frequency *= 2.0;
        amplitude *= 0.5;
    }
    sum / total
}

/// The angle, in radians, that a wave has reached at sample `index`, if it fits `cycles` times into
/// `length` samples. This one is written for you.
pub fn angle(cycles: usize, index: usize, length: usize) -> f64 {
    TAU * cycles as f64 * index as f64 / length as f64
}

/// Exercise 7.3: Measure one wave (15 minutes)
///
/// Return the power of the wave that fits `cycles` times into `samples`.
///
/// The chapter's `amplitude` tests with a sine, so it misses a wave that starts on a crest. Test
/// with the cosine of each sample's `angle` to get an amplitude a, and with the sine to get b. The
/// power is a² + b². A wave of amplitude 3 should give 9, wherever its crests are.
pub fn power(samples: &[f64], cycles: usize) -> f64 {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/sampling/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
