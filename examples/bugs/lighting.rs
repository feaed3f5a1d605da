//! Faults that show only in slopes.

use noise_workbook::figure::Result;
use noise_workbook::{Grid, Noise, Simplex, Slope, dot, locate};

use super::Version::{self, Broken, Mended};
use super::{hills, zoomed};

pub const RELIEF: f64 = 22.0;

/// Brings any number within ±1.
fn squash(number: f64) -> f64 {
    number / (1.0 + number * number).sqrt()
}

/// From 0 to 1, and bright where the ground faces a lamp at the upper left.
/// `relief` exaggerates the heights.
pub fn lit([along_x, along_y]: [f64; 2], relief: f64) -> f64 {
    (1.0 + squash(relief * (along_x - along_y))) / 2.0
}

/// Gives `shade` the height at each pixel, and those to its west, east, south and north.
fn by_neighbours(
    pixels: Grid,
    heights: impl Fn(Grid) -> Result<Vec<f32>>,
    shade: impl Fn(f64, [f64; 4]) -> f64,
) -> Result<Vec<f32>> {
    let size @ [width, height] = pixels.size().map(|side| side + 2);
    let heights = heights(Grid::new(size).starting_at(pixels.origin().map(|first| first - 1)))?;
    let inner = (1..height - 1).flat_map(|row| row * width + 1..(row + 1) * width - 1);
    let around = |at: usize| [at - 1, at + 1, at - width, at + width].map(|k| heights[k].into());
    Ok(inner.map(|at| shade(heights[at].into(), around(at)) as f32).collect())
}

pub fn terraces(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let terrain = hills(seed).frequency(1.0 / 130.0).persistence(0.35).build()?;
    let lowland = |height: f32| 0.1 * height;
    // ANCHOR: terraces
    let steps = match version {
        Broken => f32::from(u8::MAX),
        Mended => f32::from(u16::MAX),
    };
    let saved = |height: f32| ((height + 1.0) / 2.0 * steps).round();
    let loaded = |level: f32| level / steps * 2.0 - 1.0;
    // ANCHOR_END: terraces
    let heights =
        |grid| Ok(terrain.sample(&grid).into_iter().map(lowland).map(saved).map(loaded).collect());
    by_neighbours(pixels, heights, |_, [west, east, south, north]| {
        lit([east - west, north - south], 380.0)
    })
}

pub fn plastic(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let terrain = hills(seed).frequency(1.0 / 80.0).octaves(4).build()?;
    let first_frequency = terrain.octaves()[0].frequency;
    let mut slopes = vec![[0.0; 2]; pixels.len()];
    for octave in terrain.octaves() {
        let cells = pixels.with_step(octave.frequency)?;
        let (_, [along_x, along_y]) = octave.source.sample_slopes(&cells);
        // ANCHOR: plastic
        // What this octave's slopes are multiplied by, before they join the sum.
        let steepness = match version {
            Broken => octave.amplitude * first_frequency,
            Mended => octave.amplitude * octave.frequency,
        };
        // ANCHOR_END: plastic
        for (sum, (&x, &y)) in slopes.iter_mut().zip(along_x.iter().zip(&along_y)) {
            *sum = [sum[0] + steepness * f64::from(x), sum[1] + steepness * f64::from(y)];
        }
    }
    Ok(slopes.into_iter().map(|slope| lit(slope, RELIEF) as f32).collect())
}

/// Unscaled simplex noise, with bumps of either size.
pub fn bumps(version: Version, lattice: &Simplex, [x, y]: [f64; 2]) -> f64 {
    // ANCHOR: triangles
    let radius_squared = match version {
        Broken => 0.6,
        Mended => 0.5,
    };
    let reach = |offset| f64::max(radius_squared - dot(offset, offset), 0.0);
    // ANCHOR_END: triangles
    let (skew, unskew) = ((3f64.sqrt() - 1.0) / 2.0, (3.0 - 3f64.sqrt()) / 6.0);
    let [(i, u), (j, v)] = [x, y].map(|part| locate(part + (x + y) * skew));
    let bump = |[i, j]: [i64; 2]| {
        let back = (i + j) as f64 * unskew;
        let offset = [x - i as f64 + back, y - j as f64 + back];
        let squared = reach(offset) * reach(offset);
        squared * squared * dot(lattice.gradient([i, j]), offset)
    };
    bump([i, j]) + bump(if u > v { [i + 1, j] } else { [i, j + 1] }) + bump([i + 1, j + 1])
}

pub fn triangles(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    const ZOOM: f64 = 90.0;
    let lattice = Simplex::new(seed);
    let heights = |grid| zoomed(&|point| bumps(version, &lattice, point), grid, ZOOM);
    // The bend: how far a pixel lies below the average of its neighbours.
    by_neighbours(pixels, heights, |centre, around| {
        squash((around.iter().sum::<f64>() / 4.0 - centre) * 5.0 * ZOOM * ZOOM)
    })
}
