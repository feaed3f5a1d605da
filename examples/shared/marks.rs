//! What the figures of Part I draw alike: a field, the point being sampled, and a gradient.

#![allow(dead_code, reason = "no chapter uses all of it")]

use std::ops::Range;

use noise_workbook::figure::{DARK, Field, LIGHT, Panel, Result};

/// A function of x and y.
pub type Plane<'a> = &'a dyn Fn(f64, f64) -> f64;

/// Samples a function of x and y over a rectangle, with `columns` steps across it.
pub fn field_of(noise: Plane, ranges: [Range<f64>; 2], columns: usize) -> Result<Field> {
    Field::sample(&|[x, y]: [f64; 2]| noise(x, y), ranges, columns)
}

pub fn mark_sample(panel: &mut Panel, point: [f64; 2]) -> &mut Panel {
    panel.dots([point], LIGHT.width(3.6)).dots([point], DARK.width(2.6))
}

/// How long a gradient is drawn. At its true length of 1, it would run into its neighbours.
pub const ARROW: f64 = 0.42;

pub fn draw_gradient(panel: &mut Panel, corner: [f64; 2], gradient: [f64; 2]) {
    panel.arrow(corner, gradient.map(|part| ARROW * part), DARK.width(1.5));
    panel.dots([corner], DARK.width(1.4));
}

/// The corners of a square piece of the lattice, row by row, each with its position.
pub fn corners(from: i64, to: i64) -> impl Iterator<Item = (i64, i64, [f64; 2])> {
    (from..=to).flat_map(move |j| (from..=to).map(move |i| (i, j, [i as f64, j as f64])))
}
