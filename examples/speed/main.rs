//! Chapter 13: one image computed in four ways, each with less work than the last.

#![allow(clippy::needless_range_loop, reason = "the listings name their rows and columns")]

pub mod counted;
mod figures;
pub mod lines;
pub mod merged;
pub mod prepared;
pub mod race;
pub mod textbook;

use std::f64::consts::SQRT_2;
use std::process::ExitCode;

use counted::{Counted, Work, count};
use noise_workbook::figure::{Example, Result};
use noise_workbook::{Fractal, Perlin};

pub const WIDTH: usize = 256;
pub const HEIGHT: usize = 128;
pub const OCTAVES: usize = 6;

/// `HEIGHT` rows of samples, from the bottom up.
pub type Image = [[Counted; WIDTH]];

pub struct Octave {
    pub lattice: Perlin,
    /// Cells for each sample: one over a power of two.
    pub frequency: f64,
    /// The octave's share of the sum, times the √2 that stretches the noise to ±1.
    pub amplitude: f64,
}

/// The library's noise, which every version must match, and its octaves. The first has cells
/// `cell` samples wide. The sum is plain, so corner (0, 0) of every octave is the first sample.
pub fn hills(seed: u64, cell: f64) -> Result<(Fractal<Perlin>, Vec<Octave>)> {
    let builder = Fractal::builder(Perlin::new(seed)).frequency(1.0 / cell);
    let noise = builder.octaves(OCTAVES).plain().build()?;
    let octaves = noise.octaves().iter().map(|octave| Octave {
        lattice: octave.source.clone(),
        frequency: octave.frequency,
        amplitude: octave.amplitude / noise.total_amplitude() * SQRT_2,
    });
    let octaves = octaves.collect();
    Ok((noise, octaves))
}

/// The versions of the chapter, in its order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    Textbook,
    Prepared,
    Lines,
    /// So many of the coarsest octaves are merged, and the rest go by lines.
    Merged(usize),
}

impl Version {
    /// The sum of some octaves, and what it cost.
    pub fn draw(self, octaves: &[Octave]) -> (Vec<[Counted; WIDTH]>, Work) {
        let (add, merged): (fn(&Octave, &mut Image), _) = match self {
            Self::Textbook => (textbook::add_textbook, 0),
            Self::Prepared => (prepared::add_prepared, 0),
            Self::Lines => (lines::add_by_lines, 0),
            Self::Merged(merged) => (lines::add_by_lines, merged),
        };
        let (coarse, fine) = octaves.split_at(merged);
        count(|| {
            let mut image = vec![[Counted(0.0); WIDTH]; HEIGHT];
            if !coarse.is_empty() {
                merged::write_merged(coarse, &mut image);
            }
            fine.iter().for_each(|octave| add(octave, &mut image));
            image
        })
    }
}

pub const EXAMPLE: Example = Example {
    name: "speed",
    about: "Chapter 13: from the textbook function to the library's fill",
    figures: figures::ALL,
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
