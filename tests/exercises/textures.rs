//! Exercises for chapter 11: Textures.
//!
//! You will fold noise into a tile, push a picture about, and even out the joints between stones.
//!
//! To have each save checked, run `cargo run -- check textures --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

/// A picture: a value for each `x` and `y`.
pub type Picture<'a> = &'a dyn Fn(f64, f64) -> f64;

/// Noise that repeats after so many cells along both axes, at an `x` and a `y` in cells.
pub type Tiled<'a> = &'a dyn Fn(u32, f64, f64) -> f64;

/// Exercise 11.1: Turbulence that tiles (10 minutes)
///
/// Return the turbulence at (`x`, `y`), for a texture that repeats after 1 along both axes. Its first
/// octave has `cells` cells across that tile. The lacunarity is 3, and the persistence ½.
///
/// `noise(period, x, y)` has cells 1 wide, and repeats after `period` of them. Each octave must join
/// at the edges of the tile, and must not repeat inside it.
pub fn turbulence(noise: Tiled, cells: u32, octaves: u32, x: f64, y: f64) -> f64 {
    todo!()
}

/// Exercise 11.2: Mend the warp (10 minutes)
///
/// This should sample `picture` at (`x`, `y`) pushed by `strength` times `pushes[0]` along x, and by
/// `strength` times `pushes[1]` along y. Both pushes are measured at (`x`, `y`).
///
/// It makes swirls, so it looks as if it works. It has two faults.
pub fn warp(picture: Picture, pushes: [Picture; 2], strength: f64, x: f64, y: f64) -> f64 {
    let x = x + strength * pushes[0](x, y);
    let y = y + strength * pushes[0](x, y);
    picture(x, y)
}

/// Exercise 11.3: Even mortar (20 minutes)
///
/// The gap is zero on a border, but it is not the distance to it, so mortar drawn with the gap
/// swells and thins. Return the true distance from `point` to the nearest border of its patch.
///
/// `sites` holds the sites around the point, nearest first, so the patch is that of `sites[0]`. Its
/// border with another site is the straight line half way between the two, at right angles to the
/// arrow from one to the other.
pub fn to_border(sites: &[[f64; 2]], point: [f64; 2]) -> f64 {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/textures/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
