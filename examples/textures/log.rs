//! A drawing of the whole log, sawn through, to show where a plank comes from.

use noise_workbook::figure::{Field, Result, Rgb};
use noise_workbook::{Grid, dot};

use super::paint::mix;
use super::sheet::coloured;
use super::wood::{OAK, OFF_CENTRE, age, ring};

const RADIUS: f64 = 1.1;
const HALF_LENGTH: f64 = 1.7;
/// The picture's axes within the log, and the line of sight.
const RIGHT: [f64; 3] = [0.6, 0.0, 0.8];
const UP: [f64; 3] = [-0.48, 0.8, 0.36];
const SIGHT: [f64; 3] = [-0.64, -0.6, 0.48];
const BACKDROP: Rgb = [228, 232, 236];

/// The darkness of the wood that a line of sight meets first, and whether that is bark.
fn seen([right, up]: [f64; 2], (sin, cos): (f64, f64)) -> Option<(f64, bool)> {
    let start = [0, 1, 2].map(|axis| right * RIGHT[axis] + up * UP[axis]);
    let reaches = |normal, offset| (offset - dot(start, normal)) / dot(SIGHT, normal);
    let (from, along) = ([start[0], start[1]], [SIGHT[0], SIGHT[1]]);
    let nearest_axis = -dot(from, along) / dot(along, along);
    let spare =
        (RADIUS * RADIUS - dot(from, from)) / dot(along, along) + nearest_axis * nearest_axis;
    if spare < 0.0 {
        return None;
    }
    // The log is where the line is inside the bark, between the ends and under the saw.
    let (bark, face) = (nearest_axis - spare.sqrt(), reaches([0.0, cos, -sin], OFF_CENTRE));
    let enters = bark.max(face).max(reaches([0.0, 0.0, 1.0], -HALF_LENGTH));
    let leaves = (nearest_axis + spare.sqrt()).min(reaches([0.0, 0.0, 1.0], HALF_LENGTH));
    let point = [0, 1, 2].map(|axis| start[axis] + enters * SIGHT[axis]);
    let shadow = if enters == face { 0.0 } else { 0.25 };
    let darkness = if enters == bark { 0.5 - 0.45 * point[1] } else { ring(age(point)) + shadow };
    (enters < leaves).then_some((darkness, enters == bark))
}

pub fn log(grid: Grid, degrees: f64) -> Result<Field> {
    let tilt = libm::sincos(degrees.to_radians());
    let seen: Vec<_> = grid.points().map(|point| seen(point, tilt)).collect();
    let darkness = seen.iter().map(|hit| hit.map_or(0.0, |(darkness, _)| darkness as f32));
    coloured(grid, darkness.collect(), &|index, darkness| match seen[index] {
        None => BACKDROP,
        Some((_, true)) => mix([122, 98, 76], [44, 32, 24], darkness),
        Some((_, false)) => OAK.colour(darkness),
    })
}
