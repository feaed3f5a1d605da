//! Faults where two pieces of a picture meet.

use noise_workbook::figure::{Result, Summary};
use noise_workbook::{Axis, Grid, Noise, Value};

use super::Version::{self, Broken, Mended};
use super::{PANE, bold_hills, by_panes, zoomed};

pub fn chunks(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let terrain = bold_hills(seed).frequency(1.0 / 170.0).persistence(0.35).build()?;
    by_panes(pixels, |_, chunk| {
        // ANCHOR: chunks
        let heights = terrain.sample(&chunk);
        let Summary { min, max, .. } = Summary::of(&heights);
        let (low, high) = match version {
            Broken => (min as f32, max as f32),
            Mended => (-1.0, 1.0),
        };
        let stretched = |height| 2.0 * (height - low) / (high - low) - 1.0;
        // ANCHOR_END: chunks
        Ok(heights.iter().map(stretched).collect())
    })
}

pub fn tiles(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let size @ [width, height] = PANE.map(|side| 2 * side);
    let mut tile = vec![0.0; width * height];
    // ANCHOR: tiles
    let lacunarity = match version {
        Broken => 1.8,
        Mended => 2.0,
    };
    let mut cells = [3.0, 2.0]; // In the tile, across and up.
    for (octave, amplitude) in (0..).zip([0.3, 0.4, 0.3]) {
        let [across, up] = cells.map(|count: f64| count.ceil() as u32);
        let source = Value::new(seed.wrapping_add(octave));
        let source = source.tiled_along(Axis::X, across)?.tiled_along(Axis::Y, up)?;
        let layer = zoomed(&source, Grid::new(size), width as f64 / cells[0])?;
        tile.iter_mut().zip(layer).for_each(|(sum, value)| *sum += amplitude * value);
        cells = cells.map(|count| count * lacunarity);
    }
    // ANCHOR_END: tiles
    let wrap = |pixel: f64, side: usize| (pixel as i64).rem_euclid(side as i64) as usize;
    Ok(pixels.points().map(|[x, y]| tile[wrap(y, height) * width + wrap(x, width)]).collect())
}
