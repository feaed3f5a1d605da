//! Chapter 7: why distant ground fizzes, and how to leave out what the samples cannot show.

mod aliasing;
#[path = "../shared/coast.rs"]
mod coast;
mod figures;
pub mod layers;
pub mod spectra;
#[path = "../shared/spectrum.rs"]
mod spectrum;
pub mod view;

use std::f64::consts::TAU;
use std::process::ExitCode;

use libm::{log2, sin};
use noise_workbook::figure::{Example, Result};
use noise_workbook::{Fractal, FractalBuilder, Perlin, fade};

// ANCHOR: ground
pub fn ground(seed: u64) -> FractalBuilder<Perlin> {
    Fractal::builder(Perlin::new(seed)).frequency(1.0).octaves(6).persistence(0.8)
}
// ANCHOR_END: ground

// ANCHOR: view
pub fn distance(row: f64) -> f64 {
    100.0 / row
}

/// The point on the ground that a pixel shows.
pub fn point_seen(column: f64, row: f64) -> [f64; 2] {
    [distance(row) * column / 200.0, distance(row)]
}
// ANCHOR_END: view

// ANCHOR: step
pub fn step(row: f64) -> f64 {
    distance(row - 0.5) - distance(row + 0.5)
}
// ANCHOR_END: step

/// The frequency that a wave seems to have. Both are in cycles per sample.
// ANCHOR: alias
pub fn alias(frequency: f64) -> f64 {
    frequency - frequency.round()
}
// ANCHOR_END: alias

// ANCHOR: amplitude
/// The amplitude of the sine wave that fits `cycles` times into `samples`.
pub fn amplitude(samples: &[f64], cycles: f64) -> f64 {
    let length = samples.len() as f64;
    let mut sum = 0.0;
    for (index, sample) in samples.iter().enumerate() {
        let test_wave = sin(TAU * cycles * index as f64 / length);
        sum += sample * test_wave;
    }
    2.0 * sum / length
}
// ANCHOR_END: amplitude

// ANCHOR: share_kept
pub fn share_kept(samples_per_cell: f64) -> f64 {
    let doublings_above_two = log2(samples_per_cell / 2.0);
    fade(doublings_above_two.clamp(0.0, 1.0))
}
// ANCHOR_END: share_kept

// ANCHOR: height
pub fn height(ground: &Fractal<Perlin>, point: [f64; 2], step: f64) -> f64 {
    let mut sum = 0.0;
    for octave in ground.octaves() {
        let samples_per_cell = 1.0 / (octave.frequency * step);
        sum += share_kept(samples_per_cell) * octave.amplitude * octave.at(point);
    }
    sum / ground.total_amplitude()
}
// ANCHOR_END: height

/// The library's way to the same heights.
pub fn ground_for_row(seed: u64, row: f64) -> Result<Fractal<Perlin>> {
    // ANCHOR: band_limited
    let calm = ground(seed).band_limited(step(row)).build()?;
    // ANCHOR_END: band_limited
    Ok(calm)
}

pub const EXAMPLE: Example = Example {
    name: "sampling",
    about: "Chapter 7: steps, aliasing, the power spectrum and band limiting",
    figures: figures::ALL,
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
