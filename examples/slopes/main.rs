//! Chapter 9: the exact slope of noise, and two uses for it: light and flow.

mod figures;
pub mod flow;
#[path = "../shared/hillshade.rs"]
pub mod hillshade;
mod light;

use std::process::ExitCode;

use noise_workbook::figure::Example;
use noise_workbook::{Fractal, Perlin, Slope, Sloped, dot, fade, lerp, locate};

// ANCHOR: difference
pub fn difference(curve: impl Fn(f64) -> f64, x: f64, nudge: f64) -> f64 {
    (curve(x + nudge) - curve(x - nudge)) / (2.0 * nudge)
}
// ANCHOR_END: difference

// ANCHOR: fade
/// Turns an offset into a weight, and how fast that weight grows.
pub type Fade = fn(f64) -> (f64, f64);

pub const QUINTIC: Fade = |t| (fade(t), 30.0 * t * t * (1.0 - t) * (1.0 - t));
// ANCHOR_END: fade
pub const CUBIC: Fade = |t| (t * t * (3.0 - 2.0 * t), 6.0 * t * (1.0 - t));
/// The mistake: the right weights, treated as if they stood still.
pub const FROZEN: Fade = |t| (fade(t), 0.0);

// ANCHOR: blend
/// Blends along an axis: 0 for x, 1 for y.
pub fn blend(a: Sloped<2>, b: Sloped<2>, axis: usize, (weight, growth): (f64, f64)) -> Sloped<2> {
    let mut slope = [lerp(a.slope[0], b.slope[0], weight), lerp(a.slope[1], b.slope[1], weight)];
    slope[axis] += growth * (b.value - a.value);
    Sloped { value: lerp(a.value, b.value, weight), slope }
}
// ANCHOR_END: blend

// ANCHOR: sloped_noise
pub fn sloped_noise(perlin: &Perlin, fade: Fade, [x, y]: [f64; 2]) -> Sloped<2> {
    let ((i, u), (j, v)) = (locate(x), locate(y));
    let ramp = |right: i64, up: i64| {
        let gradient = perlin.gradient([i + right, j + up]);
        let offset = [u - right as f64, v - up as f64];
        Sloped { value: dot(gradient, offset), slope: gradient }
    };
    let bottom = blend(ramp(0, 0), ramp(1, 0), 0, fade(u));
    let top = blend(ramp(0, 1), ramp(1, 1), 0, fade(u));
    blend(bottom, top, 1, fade(v))
}
// ANCHOR_END: sloped_noise

// ANCHOR: fractal_slope
pub fn fractal_slope(fractal: &Fractal<Perlin>, point: [f64; 2]) -> [f64; 2] {
    let mut sum = [0.0; 2];
    for octave in fractal.octaves() {
        let in_cells = [0, 1].map(|axis| point[axis] * octave.frequency + octave.shift[axis]);
        let slope = octave.source.slope_at(in_cells).slope;
        for axis in [0, 1] {
            sum[axis] += octave.amplitude * octave.frequency * slope[axis];
        }
    }
    sum.map(|slope| slope / fractal.total_amplitude())
}
// ANCHOR_END: fractal_slope

pub const EXAMPLE: Example = Example {
    name: "slopes",
    about: "Chapter 9: exact slopes, hillshading and curl noise",
    figures: figures::ALL,
};

fn main() -> ExitCode {
    EXAMPLE.run()
}
