//! The first version: every sample does all of its own work.

use super::counted::{Counted, Vector, dot, fade, lerp, look_up};
use super::{HEIGHT, Image, Octave, WIDTH};

/// Where a column or a row lies in an octave's lattice.
#[derive(Clone, Copy, Debug)]
pub struct Located {
    pub corner: usize,
    pub offset: Counted,
    /// The fade of the offset.
    pub weight: Counted,
}

#[inline]
// ANCHOR: find_cell
pub fn find_cell(octave: &Octave, position: usize) -> Located {
    let in_cells = Counted(position as f64) * octave.frequency;
    let corner = in_cells.0.floor();
    let offset = in_cells - corner;
    Located { corner: corner as usize, offset, weight: fade(offset) }
}
// ANCHOR_END: find_cell

#[inline]
// ANCHOR: perlin
pub fn perlin(gradient: impl Fn(usize, usize) -> Vector, x: Located, y: Located) -> Counted {
    let (i, u) = (x.corner, x.offset);
    let (j, v) = (y.corner, y.offset);
    let ramps = [
        dot(gradient(i, j), [u, v]),
        dot(gradient(i + 1, j), [u - 1.0, v]),
        dot(gradient(i, j + 1), [u, v - 1.0]),
        dot(gradient(i + 1, j + 1), [u - 1.0, v - 1.0]),
    ];
    let bottom = lerp(ramps[0], ramps[1], x.weight);
    let top = lerp(ramps[2], ramps[3], x.weight);
    lerp(bottom, top, y.weight)
}
// ANCHOR_END: perlin

// ANCHOR: add_textbook
pub fn add_textbook(octave: &Octave, image: &mut Image) {
    let gradient = |i, j| look_up(&octave.lattice, i, j);
    for row in 0..HEIGHT {
        for column in 0..WIDTH {
            let (x, y) = (find_cell(octave, column), find_cell(octave, row));
            image[row][column] += perlin(gradient, x, y) * octave.amplitude;
        }
    }
}
// ANCHOR_END: add_textbook
