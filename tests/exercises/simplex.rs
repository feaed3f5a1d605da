//! Exercises for chapter 8: Simplex.
//!
//! You will find the top of a bump, and then take simplex noise into three dimensions, where a cube
//! is cut into six tetrahedra. The last exercise uses the one before.
//!
//! To have each save checked, run `cargo run -- check simplex --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

/// One corner's bump, in any number of dimensions. This one is written for you.
pub fn bump<const N: usize>(gradient: [f64; N], offset: [f64; N], radius_squared: f64) -> f64 {
    let weight = (radius_squared - noise_workbook::dot(offset, offset)).max(0.0).powi(4);
    weight * noise_workbook::dot(gradient, offset)
}

/// Exercise 8.1: The top of a bump (10 minutes)
///
/// The weight is greatest at the corner, but the ramp is zero there. Return the offset at which a
/// `bump` is highest. The gradient has length 1, and the radius is at most 1. Within 0.005 will do,
/// so you may search for it or work it out.
pub fn bump_top(gradient: [f64; 2], radius_squared: f64) -> [f64; 2] {
    todo!()
}

/// Exercise 8.2: Find the tetrahedron (20 minutes)
///
/// In 3D the skew adds F (x + y + z) to each coordinate, and must make the diagonal twice as long.
/// Work out F. Then return the four corners around `point`, by their whole numbers among the cubes.
///
/// Start from the cube's lowest corner, and reach its highest in three steps, one along each axis.
/// In 2D the first step went along the axis with the larger offset, and the same rule holds here.
/// The point (0.1, 0.3, 0.2) gives `[[0, 0, 0], [0, 1, 0], [0, 1, 1], [1, 1, 1]]`.
pub fn find_tetrahedron(point: [f64; 3]) -> [[i64; 3]; 4] {
    todo!()
}

/// Exercise 8.3: Simplex noise in 3D (10 minutes)
///
/// `gradient` gives the gradient of a corner. Return the sum of the four bumps at `point`, unscaled,
/// with a radius squared of ½. Use your `find_tetrahedron`, and `bump`. You will have to work out the
/// unskew.
pub fn simplex_noise(gradient: &dyn Fn([i64; 3]) -> [f64; 3], point: [f64; 3]) -> f64 {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/simplex/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
