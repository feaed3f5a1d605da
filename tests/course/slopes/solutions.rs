//! Three slopes that the chapter did not work out. Each needs the product rule or the chain rule,
//! so open those two folds first.

use noise_workbook::{Perlin, Slope, Sloped};

/// The library's `fade` and `fade_slope` of an offset. This one is written for you.
pub fn weight_and_growth(t: f64) -> (f64, f64) {
    (noise_workbook::fade(t), noise_workbook::fade_slope(t))
}

/// # The slope of value noise (10 minutes)
///
/// A cell of value noise has the heights `a` and `b` at its bottom corners, and `c` and `d` at its
/// top ones, each pair from left to right. Return its slope along x and along y at the offset
/// (`u`, `v`).
///
/// Hint: The corners are level, so all of the slope comes from the changing weights.
///
/// Hint: Along x, the bottom edge climbs by `b - a` and the top edge by `d - c`. Blend those two
/// rises with the weight of `v`, and multiply by how fast the weight of `u` grows.
///
/// Hint: Along y it is the same with the axes swapped: the left edge climbs by `c - a`.
///
/// Why: Each part has a growth as a factor, and that is zero at the edges of the cell. So value
/// noise is level at every corner, which is why its lattice shows so plainly under a low sun.
pub fn value_slope([a, b, c, d]: [f64; 4], u: f64, v: f64) -> [f64; 2] {
    let (across, across_growth) = weight_and_growth(u);
    let (up, up_growth) = weight_and_growth(v);
    let rise_along_x = (1.0 - up) * (b - a) + up * (d - c);
    let rise_along_y = (1.0 - across) * (c - a) + across * (d - b);
    [across_growth * rise_along_x, up_growth * rise_along_y]
}

/// # Light the ridges (10 minutes)
///
/// Some mountains are a plain sum of octaves of `perlin`, with no divisor. The first has frequency
/// and amplitude 1, the lacunarity is 2 and the persistence ½. Each octave's value n is folded to
/// 1 − 2|n| before it is weighted.
///
/// This should return their slope, but it was copied from unfolded noise, and was wrong even there.
/// Mend it.
///
/// Hint: Start with one octave. Where n is positive the fold is 1 − 2n, and where it is negative
/// the fold is 1 + 2n. What does each do to the slope?
///
/// Hint: The fold multiplies the slope by `-2.0 * value.signum()`. The other missing factor shows
/// only from the second octave on.
///
/// Why: The chain rule applies twice: once for the frequency, on the way into the noise, and once
/// for the fold, on the way out. The slope flips as n crosses zero, so a crest has one bright side
/// and one dark.
///
/// Starter:
///     let mut sum = [0.0; 2];
///     let (mut frequency, mut amplitude) = (1.0, 1.0);
///     for _ in 0..octaves {
///         let Sloped { value, slope } = perlin.slope_at([x * frequency, y * frequency]);
///         let factor = amplitude;
///         sum = [sum[0] + factor * slope[0], sum[1] + factor * slope[1]];
///         frequency *= 2.0;
///         amplitude *= 0.5;
///     }
///     sum
pub fn ridges_slope(perlin: &Perlin, octaves: usize, [x, y]: [f64; 2]) -> [f64; 2] {
    let mut sum = [0.0; 2];
    let (mut frequency, mut amplitude) = (1.0, 1.0);
    for _ in 0..octaves {
        let Sloped { value, slope } = perlin.slope_at([x * frequency, y * frequency]);
        let factor = amplitude * frequency * -2.0 * value.signum();
        sum = [sum[0] + factor * slope[0], sum[1] + factor * slope[1]];
        frequency *= 2.0;
        amplitude *= 0.5;
    }
    sum
}

/// # Wind in a corridor (15 minutes)
///
/// Walls stand at y = −1 and y = 1, and no smoke may pass through them. Smoke follows contours, so
/// make the walls contours: multiply the noise by 1 − y², which is zero along both.
///
/// `value` and `slope` are those of the noise at a point with this `y`. Return the velocity there:
/// the slope of the product, turned a quarter turn clockwise as in the chapter.
///
/// Hint: Find the slope of the product first, and turn it last. The product rule says that the
/// slope of m·n is m times the slope of n, plus n times the slope of m.
///
/// Hint: The slope of 1 − y² is 0 along x, and −2y along y.
///
/// Hint: The turn takes `[along_x, along_y]` to `[along_y, -along_x]`.
///
/// Why: At a wall the second part of the velocity is zero, so the smoke slides along it. Merely
/// slowing the wind by 1 − y² would stop it at the walls too, but smoke would pile up there. The
/// term with the noise's value is what carries it away.
pub fn corridor_wind(value: f64, slope: [f64; 2], y: f64) -> [f64; 2] {
    let mask = 1.0 - y * y;
    let along_x = mask * slope[0];
    let along_y = mask * slope[1] - 2.0 * y * value;
    [along_y, -along_x]
}
