//! Chapter 4: adding ever finer, ever fainter copies of one noise.

mod figures;
#[path = "../shared/marks.rs"]
mod marks;

use std::process::ExitCode;

use noise_workbook::figure::{Example, Result};
use noise_workbook::{Fractal, Noise};

// ANCHOR: fractal
#[derive(Clone, Copy)]
pub struct Octaves {
    pub count: usize,
    pub persistence: f64,
    pub lacunarity: f64,
}

pub fn fractal(source: impl Fn(f64, f64) -> f64, octaves: Octaves, x: f64, y: f64) -> f64 {
    let (mut frequency, mut amplitude) = (1.0, 1.0);
    let (mut sum, mut total_amplitude) = (0.0, 0.0);
    for _ in 0..octaves.count {
        sum += amplitude * source(frequency * x, frequency * y);
        total_amplitude += amplitude;
        frequency *= octaves.lacunarity;
        amplitude *= octaves.persistence;
    }
    sum / total_amplitude
}
// ANCHOR_END: fractal

impl Octaves {
    /// The same sum from the library, which can fill a whole picture much faster.
    pub fn of<S: Noise<2> + Clone>(self, source: S, frequency: f64) -> Result<Fractal<S>> {
        let builder = Fractal::builder(source).octaves(self.count).frequency(frequency);
        Ok(builder.persistence(self.persistence).lacunarity(self.lacunarity).plain().build()?)
    }
}

pub const EXAMPLE: Example =
    Example { name: "octaves", about: "Chapter 4: adding octaves of noise", figures: figures::ALL };

fn main() -> ExitCode {
    EXAMPLE.run()
}
