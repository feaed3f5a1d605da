//! Faults in adding octaves.

use noise_workbook::figure::Result;
use noise_workbook::{Grid, Noise};

use super::Version::{self, Broken, Mended};
use super::{bold_hills, hills};

/// The octaves added up at each pixel, and the sum of their amplitudes.
fn undivided(seed: u64, pixels: Grid, octaves: usize) -> Result<(impl Iterator<Item = f32>, f32)> {
    let fractal = bold_hills(seed).octaves(octaves).build()?;
    let total = fractal.total_amplitude() as f32;
    Ok((fractal.sample(&pixels).into_iter().map(move |mean| mean * total), total))
}

pub fn washed(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let octaves = 8;
    let (sums, total_amplitude) = undivided(seed, pixels, octaves)?;
    // ANCHOR: washed
    let scaled = |sum: f32| match version {
        Broken => sum / octaves as f32,
        Mended => sum / total_amplitude,
    };
    // ANCHOR_END: washed
    Ok(sums.map(scaled).collect())
}

pub fn burnt(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let (sums, total_amplitude) = undivided(seed, pixels, 5)?;
    // ANCHOR: burnt
    let scaled = |sum: f32| match version {
        Broken => (sum * 2.0).clamp(-1.0, 1.0),
        Mended => sum / total_amplitude,
    };
    // ANCHOR_END: burnt
    Ok(sums.map(scaled).collect())
}

pub fn star(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    // ANCHOR: star
    let octaves = hills(seed).octaves(16).lacunarity(1.15).persistence(0.95);
    let fractal = match version {
        Broken => octaves.plain().build()?,
        Mended => octaves.build()?,
    };
    // ANCHOR_END: star
    Ok(fractal.sample(&pixels))
}

pub fn sparkle(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    // ANCHOR: sparkle
    let octaves = hills(seed).octaves(10).persistence(0.9);
    let fractal = match version {
        Broken => octaves.build()?,
        Mended => octaves.band_limited(pixels.step()).build()?,
    };
    // ANCHOR_END: sparkle
    Ok(fractal.sample(&pixels))
}
