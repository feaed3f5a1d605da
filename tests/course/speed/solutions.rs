//! You will share lookups, carry the lines into 3D, and multiply out a polynomial. Nothing here is
//! timed: where work matters, the check counts it.

use noise_workbook::{fade, lerp};

/// # Look each corner up once (15 minutes)
///
/// This returns unscaled Perlin noise along one row of samples, at a height `v` from 0 to 1. The row
/// starts at x = 0 and crosses `cells` cells, with `per_cell` samples in each. The values are right,
/// but it calls `gradient` four times for every sample.
///
/// Keep the values, and call `gradient` no more than once for each corner.
///
/// Hint: Moving the four calls out of the inner loop is a good start. Which corners are then still
/// looked up twice?
///
/// Hint: One cell's right corners are the next cell's left ones. Carry them over, or collect all
/// the gradients in a `Vec` before the loop.
///
/// Why: The number of lookups now depends on the number of cells alone. However many samples you
/// put in a cell, they share its four.
///
/// Starter:
///     let mut samples = Vec::new();
///     for i in 0..cells as i64 {
///         for k in 0..per_cell {
///             let u = k as f64 / per_cell as f64;
///             let left = [gradient(i, 0), gradient(i, 1)];
///             let right = [gradient(i + 1, 0), gradient(i + 1, 1)];
///             samples.push(blend(left, right, u, v));
///         }
///     }
///     samples
pub fn row(gradient: Lattice, cells: usize, per_cell: usize, v: f64) -> Vec<f64> {
    let mut samples = Vec::new();
    let mut left = [gradient(0, 0), gradient(0, 1)];
    for i in 0..cells as i64 {
        let right = [gradient(i + 1, 0), gradient(i + 1, 1)];
        for k in 0..per_cell {
            samples.push(blend(left, right, k as f64 / per_cell as f64, v));
        }
        left = right;
    }
    samples
}

/// The gradient at the corner (`i`, `j`).
pub type Lattice<'a> = &'a dyn Fn(i64, i64) -> [f64; 2];

/// The noise in a cell, from its left and right gradients, bottom then top. It is written for you.
pub fn blend(left: [[f64; 2]; 2], right: [[f64; 2]; 2], u: f64, v: f64) -> f64 {
    let ramp = |[gx, gy]: [f64; 2], u: f64, v: f64| gx * u + gy * v;
    let edge = |j: usize, v| lerp(ramp(left[j], u, v), ramp(right[j], u - 1.0, v), fade(u));
    lerp(edge(0, v), edge(1, v - 1.0), fade(v))
}

/// # A line in three dimensions (10 minutes)
///
/// In 3D noise, take a column that runs along z. Its samples share `u` and `v`, and only their third
/// offset, `depth`, changes. A cube's front face has four `gradients`, each `[x, y, z]`: bottom left,
/// bottom right, top left, top right. Their four ramps are blended along x and y as usual. Return
/// `[height, slope]`, so that the blend is `height + slope * depth` at every depth.
///
/// Hint: Write out the bottom left ramp, whose offset is (u, v, depth). Which of its terms change along
/// the column?
///
/// Hint: At depth 0 the z parts do nothing, and what is left is 2D noise. The slope is what
/// multiplies the depth in each ramp, blended with the same weights.
///
/// Why: A blend of sums is the sum of the blends. The height is 2D gradient noise of the x and y
/// parts, and the slope is value noise of the z parts. So the inner loop is the same in 3D as in 2D:
/// a fade between two lines.
pub fn line(gradients: [[f64; 3]; 4], u: f64, v: f64) -> [f64; 2] {
    let [a, b, c, d] = gradients;
    let flat = |[x, y, _]: [f64; 3]| [x, y];
    let height = blend([flat(a), flat(c)], [flat(b), flat(d)], u, v);
    let slope = lerp(lerp(a[2], b[2], fade(u)), lerp(c[2], d[2], fade(u)), fade(v));
    [height, slope]
}

/// # From two lines to a polynomial (15 minutes)
///
/// Each line is `[height, slope]`. At offset v the `bottom` one says height + slope × v, and the
/// `top` one says height + slope × (v − 1). The noise is their lerp, with a weight of
/// 6v⁵ − 15v⁴ + 10v³. Return its seven coefficients, from the constant up to that of v⁶.
///
/// Hint: The noise is bottom + fade × (top − bottom). Write top − bottom as a + bv first.
///
/// Hint: a is the top height, minus the top slope, minus the bottom height. Multiply a + bv by each
/// of the fade's three terms, and collect equal powers. Nothing lands on v².
///
/// Why: The bottom line gives the first two coefficients, and the fade times the difference gives
/// the last four. Octaves written in one variable can now be added, coefficient by coefficient.
pub fn polynomial(bottom: [f64; 2], top: [f64; 2]) -> [f64; 7] {
    let (a, b) = (top[0] - top[1] - bottom[0], top[1] - bottom[1]);
    [bottom[0], bottom[1], 0.0, 10.0 * a, 10.0 * b - 15.0 * a, 6.0 * a - 15.0 * b, 6.0 * b]
}
