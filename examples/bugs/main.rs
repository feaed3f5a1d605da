//! The bug gallery: twenty ways in which noise goes wrong, each beside its repair.
//!
//! A fault is one function that draws either version, so its `match` is the whole difference.

pub mod cells;
mod figures;
pub mod lighting;
pub mod octaves;
pub mod pieces;
pub mod seeds;
pub mod values;

use std::process::ExitCode;

use noise_workbook::figure::{Example, Result};
use noise_workbook::{Fractal, FractalBuilder, Grid, Noise, Perlin, Simplex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Broken,
    Mended,
}

/// Draws one version of a fault from a seed, on a grid of pixels.
pub type Fault = fn(Version, u64, Grid) -> Result<Vec<f32>>;

/// The pixels in a cell, unless a fault shows better at another size.
pub const CELL: f64 = 40.0;

/// The size of a pane, in the pictures that are made of several.
pub const PANE: [usize; 2] = [60, 40];

/// A grid of this many panes each way, centred on the origin.
pub fn window(panes: usize) -> Grid {
    let size = PANE.map(|side| side * panes);
    Grid::new(size).starting_at(size.map(|side| -(side as i64) / 2))
}

fn hills(seed: u64) -> FractalBuilder<Perlin> {
    Fractal::builder(Perlin::new(seed)).frequency(1.0 / CELL).octaves(3)
}

/// For faults of scale. Simplex noise fills more of its range, so the mended picture is not pale.
fn bold_hills(seed: u64) -> FractalBuilder<Simplex> {
    Fractal::builder(Simplex::new(seed)).frequency(1.0 / 110.0).octaves(5)
}

/// Samples a source with `cell` pixels to each of its cells.
fn zoomed(noise: &impl Noise<2>, pixels: Grid, cell: f64) -> Result<Vec<f32>> {
    Ok(noise.sample(&pixels.with_step(1.0 / cell)?))
}

/// Makes a picture one pane at a time, from each pane's number and its pixels.
fn by_panes(pixels: Grid, draw: impl Fn(usize, Grid) -> Result<Vec<f32>>) -> Result<Vec<f32>> {
    let ([width, _], [left, bottom]) = (pixels.size(), pixels.origin());
    let across = width / PANE[0];
    let mut values = vec![0.0; pixels.len()];
    for number in 0..pixels.len() / (PANE[0] * PANE[1]) {
        let [x, y] = [number % across * PANE[0], number / across * PANE[1]];
        let pane = draw(number, Grid::new(PANE).starting_at([left + x as i64, bottom + y as i64]))?;
        for (row, samples) in pane.chunks(PANE[0]).enumerate() {
            values[(y + row) * width + x..][..PANE[0]].copy_from_slice(samples);
        }
    }
    Ok(values)
}

pub const EXAMPLE: Example = Example {
    name: "bugs",
    about: "The bug gallery: broken noise beside mended noise",
    figures: figures::ALL,
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
