//! Exercises for chapter 13: Speed.
//!
//! You will share lookups, carry the lines into 3D, and multiply out a polynomial. Nothing here is
//! timed: where work matters, the check counts it.
//!
//! To have each save checked, run `cargo run -- check speed --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

use noise_workbook::{fade, lerp};

/// Exercise 13.1: Look each corner up once (15 minutes)
///
/// This returns unscaled Perlin noise along one row of samples, at a height `v` from 0 to 1. The row
/// starts at x = 0 and crosses `cells` cells, with `per_cell` samples in each. The values are right,
/// but it calls `gradient` four times for every sample.
///
/// Keep the values, and call `gradient` no more than once for each corner.
pub fn row(gradient: Lattice, cells: usize, per_cell: usize, v: f64) -> Vec<f64> {
    let mut samples = Vec::new();
    for i in 0..cells as i64 {
        for k in 0..per_cell {
            let u = k as f64 / per_cell as f64;
            let left = [gradient(i, 0), gradient(i, 1)];
            let right = [gradient(i + 1, 0), gradient(i + 1, 1)];
            samples.push(blend(left, right, u, v));
        }
    }
    samples
}

/// The gradient at the corner (`i`, `j`).
pub type Lattice<'a> = &'a dyn Fn(i64, i64) -> [f64; 2];

/// The noise in a cell, from its left and right gradients, bottom then top. It is written for you.
pub fn blend(left: [[f64; 2]; 2], right: [[f64; 2]; 2], u: f64, v: f64) -> f64 {
    let ramp = |[gx, gy]: [f64; 2], u: f64, v: f64| gx * u + gy * v;
    let edge = |j: usize, v| lerp(ramp(left[j], u, v), ramp(right[j], u - 1.0, v), fade(u));
    lerp(edge(0, v), edge(1, v - 1.0), fade(v))
}

/// Exercise 13.2: A line in three dimensions (10 minutes)
///
/// In 3D noise, take a column that runs along z. Its samples share `u` and `v`, and only their third
/// offset, `depth`, changes. A cube's front face has four `gradients`, each `[x, y, z]`: bottom left,
/// bottom right, top left, top right. Their four ramps are blended along x and y as usual. Return
/// `[height, slope]`, so that the blend is `height + slope * depth` at every depth.
pub fn line(gradients: [[f64; 3]; 4], u: f64, v: f64) -> [f64; 2] {
    todo!()
}

/// Exercise 13.3: From two lines to a polynomial (15 minutes)
///
/// Each line is `[height, slope]`. At offset v the `bottom` one says height + slope × v, and the
/// `top` one says height + slope × (v − 1). The noise is their lerp, with a weight of
/// 6v⁵ − 15v⁴ + 10v³. Return its seven coefficients, from the constant up to that of v⁶.
pub fn polynomial(bottom: [f64; 2], top: [f64; 2]) -> [f64; 7] {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/speed/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
