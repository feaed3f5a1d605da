//! Faults in tables and seeds.

use noise_workbook::figure::Result;
use noise_workbook::{Grid, Hashed, Lattice, Perlin, Table, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::Version::{self, Broken, Mended};
use super::{PANE, by_panes, zoomed};

pub fn wallpaper(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    // ANCHOR: wallpaper
    match version {
        Broken => zoomed(&Perlin::over(Table::directions(seed, 4)?), pixels, 10.0),
        Mended => zoomed(&Perlin::new(seed), pixels, 10.0),
    }
    // ANCHOR_END: wallpaper
}

pub fn permutation(version: Version, seed: u64) -> Vec<usize> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut order: Vec<usize> = (0..32).collect();
    // ANCHOR: stripes
    match version {
        // An insertion sort, with the toss of a coin for its comparison.
        Broken => {
            for mut place in 1..order.len() {
                while place > 0 && rng.random_bool(0.5) {
                    order.swap(place - 1, place);
                    place -= 1;
                }
            }
        }
        Mended => order.shuffle(&mut rng),
    }
    // ANCHOR_END: stripes
    order
}

pub fn stripes(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    let order = permutation(version, seed);
    let heights = order.iter().map(|&entry| entry as f64 / 15.5 - 1.0).collect();
    zoomed(&Value::over(Table::new(heights, order)?), pixels, 7.5)
}

/// A seed such as a clock that counts nanoseconds would give.
pub const CLOCK: u64 = 1_700_000_000_000_000_000;

pub fn twins(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    by_panes(pixels, |number, _| {
        let seed = seed.wrapping_add(number as u64);
        // ANCHOR: twins
        let noise = match version {
            Broken => Perlin::new(seed as f64 as u64),
            Mended => Perlin::new(seed),
        };
        // ANCHOR_END: twins
        zoomed(&noise, Grid::new(PANE), 20.0)
    })
}

pub fn forgetful(version: Version, seed: u64, pixels: Grid) -> Result<Vec<f32>> {
    by_panes(pixels, |visit, _| {
        // Each visit comes upon the same twenty corners in another order.
        let mut route: Vec<[i64; 2]> = (0..20).map(|index| [index % 5, index / 5]).collect();
        route.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(visit as u64));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut heights = [[0.0; 5]; 4];
        // ANCHOR: forgetful
        for [i, j] in route {
            heights[j as usize][i as usize] = match version {
                Broken => rng.random_range(-1.0..1.0),
                Mended => Hashed::new(seed).get([i, j]),
            };
        }
        // ANCHOR_END: forgetful
        let noise = Value::over(|[i, j]: [i64; 2]| heights[j as usize][i as usize]);
        zoomed(&noise, Grid::new(PANE), 15.0)
    })
}
