//! Chapter 3: turning the gradients, and why two fields are enough for every angle.

mod figures;
#[path = "../shared/marks.rs"]
mod marks;
#[path = "../gradients_2d/perlin.rs"]
pub mod perlin;

use std::process::ExitCode;

use noise_workbook::figure::Example;
use perlin::{Table, Vector, perlin};

// ANCHOR: rotate
/// Turns a vector anticlockwise.
pub fn rotate([x, y]: Vector, degrees: f64) -> Vector {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    [x * cos - y * sin, x * sin + y * cos]
}
// ANCHOR_END: rotate

// ANCHOR: turn_gradients
pub fn turn_gradients(table: &Table, degrees: f64) -> Table {
    Table {
        gradients: table.gradients.iter().map(|&gradient| rotate(gradient, degrees)).collect(),
        permutation: table.permutation.clone(),
    }
}
// ANCHOR_END: turn_gradients

// ANCHOR: mix
/// The noise at any angle, from its values at 0° and at 90°.
pub fn mix(at_0: f64, at_90: f64, degrees: f64) -> f64 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    cos * at_0 + sin * at_90
}
// ANCHOR_END: mix

// ANCHOR: turn_domain
pub fn turn_domain(table: &Table, degrees: f64, x: f64, y: f64) -> f64 {
    let [from_x, from_y] = rotate([x, y], -degrees);
    perlin(table, from_x, from_y)
}
// ANCHOR_END: turn_domain

pub const EXAMPLE: Example = Example {
    name: "rotation",
    about: "Chapter 3: turning the gradients of Perlin noise",
    figures: figures::ALL,
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
