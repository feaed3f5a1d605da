//! You will build 2D Perlin noise from its ramps up. A `Vector` is `[x, y]`, with y pointing up. Four
//! of anything always come in this order: bottom left, bottom right, top left, top right.

// You wrote these in chapter 1. `locate(x)` gives the corner at or below x, and the offset from it.
use noise_workbook::{fade, locate};

pub type Vector = [f64; 2];

/// # Any corner's ramp (5 minutes)
///
/// The corner `[i, j]` has this `gradient`. Return the height of its ramp at `point`. The corner and
/// the point are both measured from the origin, and the point may lie on any side of the corner, at
/// any distance.
///
/// Hint: A ramp is 0 at its own corner. What is the offset from the corner (3, 1) to the point
/// (2.5, 1.25)?
///
/// Hint: It is (−0.5, 0.25): the point minus the corner. Take the dot product with that.
/// `corner[0] as f64` turns a whole number into one that you can subtract.
///
/// Why: The chapter's four offsets are one rule, the point minus the corner. Each − 1 in its table
/// comes from a corner that lies one further along.
pub fn ramp(gradient: Vector, corner: [i64; 2], point: Vector) -> f64 {
    let offset = [point[0] - corner[0] as f64, point[1] - corner[1] as f64];
    gradient[0] * offset[0] + gradient[1] * offset[1]
}

/// # Each corner's weight (15 minutes)
///
/// The chapter blends four ramps with three lerps. In the end, each ramp has been multiplied by one
/// number, its *weight*, and the four results added. Return the four weights at the offset
/// `(u, v)`. At `(0, 0)` they are `[1, 0, 0, 0]`.
///
/// Hint: `lerp(a, b, w)` is `1 - w` of `a`, plus `w` of `b`. So how much of `bottom` is in the noise?
/// And how much of the bottom left ramp is in `bottom`?
///
/// Hint: A share of a share is a product. The bottom right corner has `fade(u)` of the bottom blend,
/// which has `1.0 - fade(v)` of the whole.
///
/// Why: Each weight is a share along x times a share along y. They add up to 1, so the noise is an
/// average of its ramps. On an edge the two far corners have no weight, which is why cells join.
pub fn weights(u: f64, v: f64) -> [f64; 4] {
    let (right, top) = (fade(u), fade(v));
    let (left, bottom) = (1.0 - right, 1.0 - top);
    [bottom * left, bottom * right, top * left, top * right]
}

/// # The highest hill (5 minutes)
///
/// Choose four gradients, each of length 1, that make the noise at the centre of the cell as high as
/// it can be. The length of `[x, y]` is √(x² + y²). Three decimals are enough. The check's picture
/// shows the cell that you have made.
///
/// Hint: At the centre all four ramps count equally, so make each as high there as you can. A ramp
/// climbs fastest along its arrow.
///
/// Hint: From the bottom left corner, the centre lies in the direction `[1.0, 1.0]`. That arrow is
/// too long: divide it by its length, √2.
///
/// Why: Every arrow aims at the centre, which is √2 / 2 away. So each ramp has that height there,
/// about 0.707, and so has their blend. That is why the noise is multiplied by √2.
///
/// Starter:
///     [[1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [1.0, 0.0]]
pub fn highest_hill() -> [Vector; 4] {
    let part = 0.5_f64.sqrt();
    [[part, part], [-part, part], [part, -part], [-part, -part]]
}

/// # Perlin noise (20 minutes)
///
/// Return the noise at any point `(x, y)`, using `locate` and your `ramp` and `weights`. Multiply it
/// by √2, so that it runs from −1 to 1.
///
/// The gradient at corner `(i, j)` is entry `i + permutation[j]` of `entries`. The two lists are
/// equally long. Wrap `j` to fit `permutation`, then wrap the sum to fit `entries`. Either may be
/// negative.
///
/// Hint: `let (i, u) = locate(x);` gives the corner as an `i64`, and the offset. Do the same for y.
/// You need four gradients, so write the lookup once, as a closure or a helper function.
///
/// Hint: With `size` as an `i64`, row `j` starts at `permutation[j.rem_euclid(size) as usize]`. Turn
/// that into an `i64`, add `i`, and wrap the sum in the same way.
///
/// Hint: The four corners are `(i, j)`, `(i + 1, j)`, `(i, j + 1)` and `(i + 1, j + 1)`. Multiply
/// each one's ramp by its weight, and add. Rust keeps √2 in `std::f64::consts::SQRT_2`.
///
/// Why: This is the whole algorithm: find the cell, look up four gradients, take four dot products,
/// and blend. The wrapping happens inside the lookup, after the `+ 1`, so that a cell at the edge of
/// the table shares its corners with the first cell of the next repeat.
pub fn perlin(entries: &[Vector], permutation: &[usize], x: f64, y: f64) -> f64 {
    let wrap = |place: i64| place.rem_euclid(entries.len() as i64) as usize;
    let at = |[i, j]: [i64; 2]| entries[wrap(i + permutation[wrap(j)] as i64)];
    let (i, u) = locate(x);
    let (j, v) = locate(y);
    let corners = [[i, j], [i + 1, j], [i, j + 1], [i + 1, j + 1]];
    let mut sum = 0.0;
    for (corner, weight) in corners.into_iter().zip(weights(u, v)) {
        sum += weight * ramp(at(corner), corner, [x, y]);
    }
    sum * std::f64::consts::SQRT_2
}
