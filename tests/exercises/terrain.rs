//! Exercises for chapter 10: Terrain.
//!
//! One more step for the recipe, and two pieces that a game needs around it.
//!
//! To have each save checked, run `cargo run -- check terrain --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

/// The fade of chapter 1. This one is written for you.
pub fn fade(t: f64) -> f64 {
    noise_workbook::fade(t)
}

/// Exercise 10.1: Terraces (10 minutes)
///
/// Redistribute a height from 0 to 1 into mesas. Cut that range into `count` equal bands. Within
/// each band, the new height climbs from the band's bottom to its top along the fade, so that it is
/// level at both and steep between. With 2 bands, 0.25 and 0.5 stay as they are, and 0.3 rises to
/// about 0.34.
pub fn terrace(height: f64, count: usize) -> f64 {
    todo!()
}

/// Exercise 10.2: Mend the seams (10 minutes)
///
/// A world is cut into chunks `side` squares wide, and a cell of the noise is `cell` squares wide.
/// The samples of a chunk have an `index` from 0 to `side`, and the last is the next chunk's first.
/// Chunk 0 starts at the origin. This should return a sample's position along one axis, in cells.
///
/// Players report cracks between the chunks, and that the far lands are made of blocks. Mend both.
/// Two chunks must agree about their shared sample to the last bit.
pub fn position(chunk: i64, index: i64, side: i64, cell: f64) -> f64 {
    let start = chunk as f32 * (side + 1) as f32;
    f64::from(start + index as f32) / cell
}

/// Exercise 10.3: Read a heightmap (10 minutes)
///
/// Do what the game engine does: turn the bytes of an `.r16` file back into heights, in metres.
/// Each level is two bytes, with the low one first. Level 0 is exactly `lowest`, and the greatest
/// level is exactly `highest`.
pub fn read_r16(bytes: &[u8], lowest: f64, highest: f64) -> Vec<f64> {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/terrain/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
