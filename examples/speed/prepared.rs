//! The second version: what a column, a row or a cell shares is worked out once.

use super::counted::{Vector, look_up};
use super::textbook::{Located, find_cell, perlin};
use super::{HEIGHT, Image, Octave, WIDTH};

pub struct Prepared {
    pub columns: Vec<Located>,
    pub rows: Vec<Located>,
    /// Corner (i, j) is `gradients[j][i]`, already multiplied by the amplitude.
    pub gradients: Vec<Vec<Vector>>,
}

// ANCHOR: prepare
pub fn prepare(octave: &Octave) -> Prepared {
    let columns: Vec<_> = (0..WIDTH).map(|column| find_cell(octave, column)).collect();
    let rows: Vec<_> = (0..HEIGHT).map(|row| find_cell(octave, row)).collect();
    let last_i = columns[WIDTH - 1].corner + 1;
    let last_j = rows[HEIGHT - 1].corner + 1;
    let mut gradients = vec![Vec::new(); last_j + 1];
    for j in 0..=last_j {
        for i in 0..=last_i {
            let [gx, gy] = look_up(&octave.lattice, i, j);
            gradients[j].push([gx * octave.amplitude, gy * octave.amplitude]);
        }
    }
    Prepared { columns, rows, gradients }
}
// ANCHOR_END: prepare

// ANCHOR: add_prepared
pub fn add_prepared(octave: &Octave, image: &mut Image) {
    let Prepared { columns, rows, gradients } = prepare(octave);
    for row in 0..HEIGHT {
        for column in 0..WIDTH {
            image[row][column] += perlin(|i, j| gradients[j][i], columns[column], rows[row]);
        }
    }
}
// ANCHOR_END: add_prepared
