//! You will mend a blank map, band-limit a sum of octaves, and write your own Fourier transform.

use std::f64::consts::TAU;

/// # The blank map (5 minutes)
///
/// This should give the noise at one pixel of a map whose cells are `cell_pixels` pixels wide and
/// tall. Pixel (0, 0) is at the origin, columns count along x, and rows along y.
///
/// Its author knew that a step of 1 fails, and took care to divide. The map is blank all the
/// same. Find out why, and mend it.
///
/// Hint: What is `3 / 8` in Rust?
///
/// Hint: Turn both numbers into `f64` before you divide them.
///
/// Why: Dividing whole numbers throws the fraction away, and the fraction is the offset. Every
/// pixel was sent back to a corner, where the noise is zero.
///
/// Starter:
///     noise((column / cell_pixels) as f64, (row / cell_pixels) as f64)
pub fn pixel(noise: &dyn Fn(f64, f64) -> f64, column: i32, row: i32, cell_pixels: i32) -> f64 {
    let step = 1.0 / cell_pixels as f64;
    noise(column as f64 * step, row as f64 * step)
}

/// # Turn down the fine octaves (15 minutes)
///
/// This is a plain sum of octaves, with persistence ½ and lacunarity 2. Band-limit it for samples
/// that are `step` apart.
///
/// Keep all of an octave whose cells are 4 or more samples wide, and none of one whose cells are 2
/// or fewer. In between, let the share follow a straight line, so that 3 samples keep a half. The
/// large hills must stay as tall as they are.
///
/// Hint: An octave's cells are `1.0 / frequency` wide. How many steps fit into that?
///
/// Hint: `(samples - 2.0) / 2.0` is 0 at two samples and 1 at four. `clamp` holds it there.
///
/// Hint: Multiply the share into `sum`, and leave `total` alone.
///
/// Why: A lost octave is replaced by its average, which is zero, so it still counts in the divisor.
/// The chapter's `share_kept` follows a smoother curve, between the same two ends.
///
/// Starter:
///     let (mut sum, mut total) = (0.0, 0.0);
///     let (mut frequency, mut amplitude) = (1.0, 1.0);
///     for _ in 0..octaves {
///         sum += amplitude * noise(frequency * x);
///         total += amplitude;
///         frequency *= 2.0;
///         amplitude *= 0.5;
///     }
///     sum / total
pub fn band_limited(noise: &dyn Fn(f64) -> f64, x: f64, octaves: usize, step: f64) -> f64 {
    let (mut sum, mut total) = (0.0, 0.0);
    let (mut frequency, mut amplitude) = (1.0, 1.0);
    for _ in 0..octaves {
        let samples = 1.0 / (frequency * step);
        let share = ((samples - 2.0) / 2.0).clamp(0.0, 1.0);
        sum += share * amplitude * noise(frequency * x);
        total += amplitude;
        frequency *= 2.0;
        amplitude *= 0.5;
    }
    sum / total
}

/// The angle, in radians, that a wave has reached at sample `index`, if it fits `cycles` times into
/// `length` samples. This one is written for you.
pub fn angle(cycles: usize, index: usize, length: usize) -> f64 {
    TAU * cycles as f64 * index as f64 / length as f64
}

/// # Measure one wave (15 minutes)
///
/// Return the power of the wave that fits `cycles` times into `samples`.
///
/// The chapter's `amplitude` tests with a sine, so it misses a wave that starts on a crest. Test
/// with the cosine of each sample's `angle` to get an amplitude a, and with the sine to get b. The
/// power is a² + b². A wave of amplitude 3 should give 9, wherever its crests are.
///
/// Hint: `for (index, sample) in samples.iter().enumerate()` gives you what `angle` needs. Keep one
/// running sum for the cosines and one for the sines.
///
/// Hint: Twice the average is `2.0 * sum / samples.len() as f64`. Square only after the loop.
///
/// Why: Where the samples rise and fall with your test wave, the products are all positive and pile
/// up. Any other whole number of cycles drifts in and out of step, and cancels. A cosine alone would
/// miss a wave that is a quarter of a cycle late, and the sine catches that. Do this for every
/// `cycles`, and you have the power spectrum.
pub fn power(samples: &[f64], cycles: usize) -> f64 {
    let length = samples.len();
    let (mut a, mut b) = (0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = angle(cycles, index, length).sin_cos();
        a += 2.0 * sample * cos / length as f64;
        b += 2.0 * sample * sin / length as f64;
    }
    a * a + b * b
}
