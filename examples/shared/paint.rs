//! Turning numbers into colours, for the chapters on textures and on animation.

use noise_workbook::figure::Rgb;
use noise_workbook::{fade, lerp};

// ANCHOR: soft_step
/// 0 up to `from`, 1 from `to` on, and a fade between them.
pub fn soft_step(from: f64, to: f64, value: f64) -> f64 {
    fade(((value - from) / (to - from)).clamp(0.0, 1.0))
}
// ANCHOR_END: soft_step

// ANCHOR: palette
/// A lerp of each of red, green and blue.
pub fn mix(a: Rgb, b: Rgb, weight: f64) -> Rgb {
    let part = |k: usize| (lerp(a[k].into(), b[k].into(), weight) + 0.5) as u8;
    [part(0), part(1), part(2)]
}

/// The colour at `t`, from 0 to 1, along evenly spaced colours written as `0xRRGGBB`.
pub fn palette(colours: &[u32], t: f64) -> Rgb {
    let place = t.clamp(0.0, 1.0) * (colours.len() - 1) as f64;
    let index = (place as usize).min(colours.len() - 2);
    mix(rgb(colours[index]), rgb(colours[index + 1]), place - index as f64)
}

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}
// ANCHOR_END: palette
