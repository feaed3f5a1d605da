//! Faults in turning values into colours.

use noise_workbook::figure::Result;
use noise_workbook::{Grid, Noise};

use super::Version::{self, Broken, Mended};
use super::{bold_hills, hills};

/// Each pixel's brightness, from 0 to 255.
pub fn black(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    // ANCHOR: black
    let brightness = |value: f32| match version {
        Broken => (value * 255.0) as u8,
        Mended => ((value + 1.0) / 2.0 * 255.0).round() as u8,
    };
    // ANCHOR_END: black
    let values = bold_hills(seed).build()?.sample(&pixels);
    Ok(values.into_iter().map(|value| brightness(value).into()).collect())
}

/// Each pixel's height above the sea.
pub fn sea(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let world = hills(seed).octaves(5).build()?;
    let mut survey = world.sample(&Grid::new([64, 64]).with_step(27.3)?);
    // ANCHOR: sea
    // We want three tenths of the world to be land.
    let sea_level = match version {
        Broken => 0.4,
        Mended => {
            survey.sort_by(f32::total_cmp);
            survey[survey.len() * 7 / 10]
        }
    };
    // ANCHOR_END: sea
    Ok(world.sample(&pixels).into_iter().map(|height| height - sea_level).collect())
}
