//! Exercises for chapter 12: Animation.
//!
//! You will change the wind that carries some clouds, and close a loop in two ways that need no
//! tiled lattice.
//!
//! To have each save checked, run `cargo run -- check animation --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

use std::f64::consts::TAU;

use noise_workbook::{fade, lerp};

/// Exercise 12.1: The wind changes (10 minutes)
///
/// At time 0 the sky is `noise`. The wind `winds[0]` carries it until the time `change`, and
/// `winds[1]` from then on. A wind is how far the clouds go right and up in each unit of time. This
/// should return the sky at `[x, y]` at this `time`, but when the wind changes, the clouds jump.
/// Mend it.
pub fn drift(
    noise: &dyn Fn(f64, f64) -> f64,
    winds: [[f64; 2]; 2],
    change: f64,
    time: f64,
    [x, y]: [f64; 2],
) -> f64 {
    let wind = if time < change { winds[0] } else { winds[1] };
    noise(x - wind[0] * time, y - wind[1] * time)
}

/// Exercise 12.2: Walk in a circle (10 minutes)
///
/// A candle's brightness is one number, and it should loop. Get it by walking round a circle in the
/// 2D `noise`, once in each `period`, and covering `speed` units of distance in each unit of time.
/// The circle is centred on the origin. Start on the positive x axis, and go anticlockwise. Return
/// the noise at this `time`.
pub fn flicker(noise: &dyn Fn(f64, f64) -> f64, speed: f64, period: f64, time: f64) -> f64 {
    todo!()
}

/// Exercise 12.3: Rescue the crossfade (10 minutes)
///
/// This is the chapter's crossfade, for `time` from 0 to `period`. Mend its two faults. Use the
/// fade to close the rate of change. Then divide by whatever keeps σ the same at every `time`.
///
/// You need one fact. If two unrelated noises have the same σ, then a times one plus b times the
/// other has √(a² + b²) times that σ.
pub fn crossfade(noise: &dyn Fn(f64) -> f64, period: f64, time: f64) -> f64 {
    let weight = time / period;
    lerp(noise(time), noise(time - period), weight)
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/animation/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
