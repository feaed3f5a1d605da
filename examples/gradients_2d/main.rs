//! Chapter 2: Perlin noise in the plane, one cell at a time.

pub mod cell;
mod figures;
#[path = "../shared/marks.rs"]
mod marks;
mod oblique;
pub mod perlin;

use std::process::ExitCode;

use noise_workbook::figure::Example;

pub const EXAMPLE: Example = Example {
    name: "gradients_2d",
    about: "Chapter 2: Perlin noise in the plane",
    figures: figures::ALL,
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
