//! Exercises for chapter 2: 2D gradients.
//!
//! You will build 2D Perlin noise from its ramps up. A `Vector` is `[x, y]`, with y pointing up. Four
//! of anything always come in this order: bottom left, bottom right, top left, top right.
//!
//! To have each save checked, run `cargo run -- check gradients_2d --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

// You wrote these in chapter 1. `locate(x)` gives the corner at or below x, and the offset from it.
use noise_workbook::{fade, locate};

pub type Vector = [f64; 2];

/// Exercise 2.1: Any corner's ramp (5 minutes)
///
/// The corner `[i, j]` has this `gradient`. Return the height of its ramp at `point`. The corner and
/// the point are both measured from the origin, and the point may lie on any side of the corner, at
/// any distance.
pub fn ramp(gradient: Vector, corner: [i64; 2], point: Vector) -> f64 {
    todo!()
}

/// Exercise 2.2: Each corner's weight (15 minutes)
///
/// The chapter blends four ramps with three lerps. In the end, each ramp has been multiplied by one
/// number, its *weight*, and the four results added. Return the four weights at the offset
/// `(u, v)`. At `(0, 0)` they are `[1, 0, 0, 0]`.
pub fn weights(u: f64, v: f64) -> [f64; 4] {
    todo!()
}

/// Exercise 2.3: The highest hill (5 minutes)
///
/// Choose four gradients, each of length 1, that make the noise at the centre of the cell as high as
/// it can be. The length of `[x, y]` is √(x² + y²). Three decimals are enough. The check's picture
/// shows the cell that you have made.
pub fn highest_hill() -> [Vector; 4] {
    [[1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 0.0]]
}

/// Exercise 2.4: Perlin noise (20 minutes)
///
/// Return the noise at any point `(x, y)`, using `locate` and your `ramp` and `weights`. Multiply it
/// by √2, so that it runs from −1 to 1.
///
/// The gradient at corner `(i, j)` is entry `i + permutation[j]` of `entries`. The two lists are
/// equally long. Wrap `j` to fit `permutation`, then wrap the sum to fit `entries`. Either may be
/// negative.
pub fn perlin(entries: &[Vector], permutation: &[usize], x: f64, y: f64) -> f64 {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/gradients_2d/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
