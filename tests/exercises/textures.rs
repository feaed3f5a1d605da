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
/// Return the turbulence at (`x`, `y`), for a texture that repeats after 1 along both axes. Its
/// first octave has `cells` cells across that tile. The lacunarity is 3, and the persistence ½.
///
/// `noise(period, x, y)` has cells 1 wide, and repeats after `period` of them. Each octave must
/// join at the edges of the tile, and must not repeat inside it.
pub fn turbulence(noise: Tiled, cells: u32, octaves: u32, x: f64, y: f64) -> f64 {
    todo!()
}

/// Exercise 11.2: Warp it twice (10 minutes)
///
/// Warp `picture` by the pushes `first`, and then warp that warped picture by the pushes `second`.
/// Return the result at (`x`, `y`). Each pair is a push along x and a push along y, and the
/// strength is 1.
///
/// This code makes swirls, so it looks as if it works. But all it does is add the pushes, which is
/// one warp, and its swirls have no swirls.
pub fn twice(picture: Picture, first: [Picture; 2], second: [Picture; 2], x: f64, y: f64) -> f64 {
    let push = |axis: usize| first[axis](x, y) + second[axis](x, y);
    picture(x + push(0), y + push(1))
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
