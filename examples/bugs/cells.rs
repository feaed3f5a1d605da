//! Faults in finding a cell and blending its corners.

use std::f64::consts::SQRT_2;

use noise_workbook::figure::Result;
use noise_workbook::{Grid, Noise, Perlin, dot, fade, lerp, locate};

use super::Version::{self, Broken, Mended};
use super::{CELL, zoomed};

pub fn flat(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    // ANCHOR: flat
    let cells_per_pixel = match version {
        Broken => 1.0,
        Mended => 1.0 / 40.0,
    };
    let values = Perlin::new(seed).sample(&pixels.with_step(cells_per_pixel)?);
    // ANCHOR_END: flat
    Ok(values)
}

/// Chapter 2's blend of the cell at `[i, j]`. `offset` is given each corner's place in the cell.
fn blend(
    lattice: &Perlin,
    [i, j]: [i64; 2],
    [across, up]: [f64; 2],
    offset: impl Fn([f64; 2]) -> [f64; 2],
) -> f64 {
    let ramp = |di, dj| dot(lattice.gradient([i + di, j + dj]), offset([di as f64, dj as f64]));
    let edge = |dj| lerp(ramp(0, dj), ramp(1, dj), across);
    SQRT_2 * lerp(edge(0), edge(1), up)
}

pub fn patchwork(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let lattice = Perlin::new(seed);
    let noise = |point: [f64; 2]| {
        let [(i, u), (j, v)] = point.map(locate);
        // ANCHOR: patchwork
        // The corner is `di` across and `dj` up from the bottom left one.
        let offset = |[di, dj]: [f64; 2]| match version {
            Broken => [u, v],
            Mended => [u - di, v - dj],
        };
        // ANCHOR_END: patchwork
        blend(&lattice, [i, j], [u, v].map(fade), offset)
    };
    zoomed(&noise, pixels, CELL)
}

pub fn creases(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let lattice = Perlin::new(seed);
    let noise = |point: [f64; 2]| {
        let [(i, u), (j, v)] = point.map(locate);
        // ANCHOR: creases
        let weights = match version {
            Broken => [u, v],
            Mended => [fade(u), fade(v)],
        };
        // ANCHOR_END: creases
        blend(&lattice, [i, j], weights, |[di, dj]| [u - di, v - dj])
    };
    zoomed(&noise, pixels, CELL)
}

pub fn negative(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let lattice = Perlin::new(seed);
    // ANCHOR: negative
    let corner = |x: f64| match version {
        Broken => x as i64,
        Mended => x.floor() as i64,
    };
    // ANCHOR_END: negative
    let noise = |[x, y]: [f64; 2]| {
        let [i, j] = [x, y].map(corner);
        let [u, v] = [x - i as f64, y - j as f64];
        blend(&lattice, [i, j], [u, v].map(fade), |[di, dj]| [u - di, v - dj])
    };
    zoomed(&noise, pixels, CELL)
}

pub fn far(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    // ANCHOR: far
    let position = |pixel: f64| match version {
        Broken => f64::from(3e6_f32 + (pixel / CELL) as f32),
        Mended => 3e6_f64 + pixel / CELL,
    };
    // ANCHOR_END: far
    let points: Vec<_> = pixels.points().map(|pixel| pixel.map(position)).collect();
    Ok(Perlin::new(seed).sample_points(&points))
}
