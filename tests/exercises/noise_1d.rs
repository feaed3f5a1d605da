//! Exercises for chapter 1: 1D noise.
//!
//! You will write value noise from the fade up, and then cross it with gradient noise. The later
//! exercises use the earlier ones.
//!
//! To have each save checked, run `cargo run -- check noise_1d --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

/// The point a fraction `weight` of the way from `a` to `b`. This one is written for you.
pub fn lerp(a: f64, b: f64, weight: f64) -> f64 {
    a + weight * (b - a)
}

/// Exercise 1.1: The fade (5 minutes)
///
/// Turn an offset `t`, from 0 to 1, into a weight with the quintic 6t⁵ − 15t⁴ + 10t³.
pub fn fade(t: f64) -> f64 {
    todo!()
}

/// Exercise 1.2: Find the cell (15 minutes)
///
/// This should return three things about the cell that holds `x`: where its left corner is in a
/// table of `size` entries, where its right corner is, and the offset of `x` from the left corner.
/// With a table of 4, `x = 1.25` gives `(1, 2, 0.25)`.
///
/// It works for that input, but it has three faults. Mend them, so that it works for any `x`.
pub fn find_cell(size: usize, x: f64) -> (usize, usize, f64) {
    let corner = x as i64;
    let left = (corner % size as i64) as usize;
    let right = left + 1;
    (left, right, x - corner as f64)
}

/// Exercise 1.3: Value noise (5 minutes)
///
/// `table` holds the height at each corner, and repeats in both directions. Return the height at
/// `x`, blended with the fade. Use your `find_cell` and `fade`, and `lerp`.
pub fn value_noise(table: &[f64], x: f64) -> f64 {
    todo!()
}

/// Exercise 1.4: Heights and slopes (15 minutes)
///
/// Value noise chooses the height at each corner, and gradient noise the slope. Choose both. Each
/// entry of `table` is now `[height, gradient]`, and the curve must pass through that height with
/// that slope. Return its height at `x`, by blending two ramps with the fade.
///
/// The corners now stand `width` apart, with entry 0 at `x = 0`. A gradient is still the climb for
/// each 1 of `x`, however wide the cells are.
pub fn hills(table: &[[f64; 2]], width: f64, x: f64) -> f64 {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/noise_1d/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
