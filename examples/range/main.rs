//! Chapter 6: how high noise can go, how high it usually goes, and where to put the sea.

mod bounds;
#[path = "../shared/coast.rs"]
mod coast;
#[path = "../shared/improved.rs"]
pub mod improved;
mod spread;

use std::array;
use std::process::ExitCode;

use noise_workbook::figure::Example;
use noise_workbook::{Error, Grid, Noise, Perlin, dot};

/// The unit gradient that points from a corner straight at `target`.
pub fn aimed<const N: usize>(corner: [i64; N], target: [f64; N]) -> [f64; N] {
    let offset = array::from_fn(|axis| target[axis] - corner[axis] as f64);
    let length = dot(offset, offset).sqrt();
    offset.map(|part| if length > 0.0 { part / length } else { 0.0 })
}

/// The highest that any unit gradients can lift the noise at a point.
pub fn ceiling<const N: usize>(point: [f64; N]) -> f64 {
    Perlin::over(|corner| aimed(corner, point)).unscaled(point)
}

/// The same ceiling when each corner must choose among Perlin's gradients of 2002.
pub fn improved_ceiling(point: [f64; 3]) -> f64 {
    let best = |corner| {
        let ramp = |gradient: &[f64; 3]| dot(*gradient, aimed(corner, point));
        let gradients = improved::GRADIENTS.map(|gradient| gradient.map(f64::from));
        gradients.into_iter().max_by(|a, b| ramp(a).total_cmp(&ramp(b))).unwrap_or_default()
    };
    Perlin::over(best).unscaled(point)
}

/// The height of the peak above `start`, found by stepping uphill in ever smaller steps.
pub fn climb(height: impl Fn([f64; 3]) -> f64, start: [f64; 3]) -> f64 {
    let (mut point, mut top, mut step) = (start, height(start), 0.01);
    while step > 1e-7 {
        let before = top;
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            let mut trial = point;
            trial[axis] += sign * step;
            let reached = height(trial);
            if reached > top {
                (point, top) = (trial, reached);
            }
        }
        if top == before {
            step /= 2.0;
        }
    }
    top
}

// ANCHOR: narrowing
/// The σ of a fractal, as a share of the σ of one octave.
pub fn narrowing(octaves: usize, persistence: f64) -> f64 {
    let (mut amplitude, mut sum, mut squares) = (1.0, 0.0, 0.0);
    for _ in 0..octaves {
        sum += amplitude;
        squares += amplitude * amplitude;
        amplitude *= persistence;
    }
    f64::sqrt(squares) / sum
}
// ANCHOR_END: narrowing

// ANCHOR: sea_level
/// The height that leaves a share `land`, from 0 to 1, of the samples at or above it.
pub fn sea_level(samples: &[f32], land: f64) -> f32 {
    let mut sorted = samples.to_vec();
    sorted.sort_unstable_by(f32::total_cmp);
    let under_water = ((1.0 - land) * sorted.len() as f64).round() as usize;
    if under_water < sorted.len() { sorted[under_water] } else { f32::INFINITY }
}
// ANCHOR_END: sea_level

// ANCHOR: survey
pub fn survey(noise: &impl Noise<2>) -> Result<Vec<f32>, Error> {
    let grid = Grid::new([128, 128]).with_step(1.618_034)?;
    Ok(noise.sample(&grid))
}
// ANCHOR_END: survey

/// The share of the samples at or above a level.
pub fn share_above(samples: &[f32], level: f32) -> f64 {
    samples.iter().filter(|&&sample| sample >= level).count() as f64 / samples.len() as f64
}

pub const EXAMPLE: Example = Example {
    name: "range",
    about: "Chapter 6: bounds, histograms and sea levels",
    figures: &[
        spread::GUESS,
        bounds::WORST,
        spread::HISTOGRAM,
        spread::NARROWING,
        spread::LAND,
        bounds::OVERSHOOT,
    ],
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
