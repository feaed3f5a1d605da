//! The fourth version: up a column, several octaves are one polynomial for a run of rows.

use super::counted::Counted;
use super::lines::{Line, make_lines};
use super::prepared::prepare;
use super::textbook::Located;
use super::{HEIGHT, Image, Octave, WIDTH};

// ANCHOR: evaluate
/// The coefficients of 1, t, t², …, t⁶.
pub type Polynomial = [Counted; 7];

pub fn evaluate([c0, c1, c2, c3, c4, c5, c6]: Polynomial, t: f64) -> Counted {
    (((((c6 * t + c5) * t + c4) * t + c3) * t + c2) * t + c1) * t + c0
}
// ANCHOR_END: evaluate

// ANCHOR: add_product
/// Adds every term of `first` times every term of `second` to `sum`.
fn add_product(sum: &mut Polynomial, first: &[Counted], second: &[Counted]) {
    for m in 0..first.len() {
        for n in 0..second.len() {
            sum[m + n] += first[m] * second[n];
        }
    }
}

/// 6v⁵ − 15v⁴ + 10v³ by Horner's rule, where v is `v[0] + v[1] * t`.
fn fade_of(v: [Counted; 2]) -> Polynomial {
    let mut weight = Polynomial::default();
    for (terms, coefficient) in [6.0, -15.0, 10.0, 0.0, 0.0, 0.0].into_iter().enumerate() {
        let so_far = std::mem::take(&mut weight);
        weight[0] = Counted(coefficient);
        add_product(&mut weight, &so_far[..terms], &v);
    }
    weight
}
// ANCHOR_END: add_product

// ANCHOR: add_run
/// Adds one octave to each column's polynomial, for a run in which v is `y.offset + span * t`.
pub fn add_run(sums: &mut [Polynomial], lines: &[Vec<Line>], y: Located, span: f64) {
    let weight = fade_of([y.offset, Counted(span)]);
    for column in 0..WIDTH {
        let (bottom, top) = (lines[y.corner][column], lines[y.corner + 1][column]);
        let below = [bottom.height + bottom.slope * y.offset, bottom.slope * span];
        let above = [top.height + top.slope * (y.offset - 1.0), top.slope * span];
        let difference = [above[0] - below[0], above[1] - below[1]];
        // The lerp: below + weight × difference.
        sums[column][0] += below[0];
        sums[column][1] += below[1];
        add_product(&mut sums[column], &weight[..6], &difference);
    }
}
// ANCHOR_END: add_run

/// The rows of a run: one cell of the finest of some octaves.
pub fn run_length(octaves: &[Octave]) -> usize {
    (1.0 / octaves[octaves.len() - 1].frequency) as usize
}

// ANCHOR: write_merged
pub fn write_merged(octaves: &[Octave], image: &mut Image) {
    let prepared: Vec<_> = octaves.iter().map(prepare).collect();
    let lines: Vec<_> = prepared.iter().map(make_lines).collect();
    let run = run_length(octaves);
    for first in (0..HEIGHT).step_by(run) {
        let mut sums = [Polynomial::default(); WIDTH];
        for (index, octave) in octaves.iter().enumerate() {
            let span = run as f64 * octave.frequency;
            add_run(&mut sums, &lines[index], prepared[index].rows[first], span);
        }
        for row in first..HEIGHT.min(first + run) {
            let t = (row - first) as f64 / run as f64;
            for column in 0..WIDTH {
                image[row][column] = evaluate(sums[column], t);
            }
        }
    }
}
// ANCHOR_END: write_merged
