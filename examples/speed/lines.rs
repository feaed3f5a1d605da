//! The third version: up a column, the noise is a fade between two straight lines.

use super::counted::{Counted, Vector, lerp};
use super::prepared::{Prepared, prepare};
use super::textbook::Located;
use super::{HEIGHT, Image, Octave, WIDTH};

/// What one row of corners says to one column: its height, plus its slope times the offset.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub height: Counted,
    pub slope: Counted,
}

// ANCHOR: line
/// The line that one row of `gradients` gives to the column at `x`.
fn line(gradients: &[Vector], x: Located) -> Line {
    let (left, right) = (gradients[x.corner], gradients[x.corner + 1]);
    Line {
        height: lerp(left[0] * x.offset, right[0] * (x.offset - 1.0), x.weight),
        slope: lerp(left[1], right[1], x.weight),
    }
}

/// `lines[j][column]`, for every row of corners and every column.
pub fn make_lines(prepared: &Prepared) -> Vec<Vec<Line>> {
    let mut lines = Vec::new();
    for gradients in &prepared.gradients {
        lines.push(prepared.columns.iter().map(|&x| line(gradients, x)).collect());
    }
    lines
}
// ANCHOR_END: line

// ANCHOR: blend
/// How much a row takes of the bottom line's height and slope, and of the top line's.
pub fn shares(y: Located) -> [Counted; 4] {
    let (v, w) = (y.offset, y.weight);
    let rest = Counted(1.0) - w;
    [rest, rest * v, w, w * (v - 1.0)]
}

pub fn blend(bottom: Line, top: Line, [a, b, c, d]: [Counted; 4]) -> Counted {
    (bottom.height * a + bottom.slope * b) + (top.height * c + top.slope * d)
}
// ANCHOR_END: blend

// ANCHOR: add_by_lines
pub fn add_by_lines(octave: &Octave, image: &mut Image) {
    let prepared = prepare(octave);
    let lines = make_lines(&prepared);
    for row in 0..HEIGHT {
        let y = prepared.rows[row];
        let (bottom, top, shares) = (&lines[y.corner], &lines[y.corner + 1], shares(y));
        for column in 0..WIDTH {
            image[row][column] += blend(bottom[column], top[column], shares);
        }
    }
}
// ANCHOR_END: add_by_lines
