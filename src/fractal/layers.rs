//! Filling a fractal one octave at a time, when its source is not one that the kernels know.

use crate::fill::widely;
use crate::request::{BATCH, Places};
use crate::{Octave, Request, Shape};

/// Each octave's source is a number for `fill`, so a program compiles this once for all sources.
pub(super) fn sum<const N: usize, const K: usize>(
    request: Request<N, K>,
    baseline: f64,
    shape: Shape,
    octaves: &[Octave<usize, N>],
    fill: &dyn Fn(usize, Request<N, K>),
) {
    let (mut points, mut cells, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    for mut sum in request.pieces(BATCH) {
        sum.places.list(&mut points);
        cells.resize(points.len(), [0.0; N]);
        sum.values.fill(baseline as f32);
        sum.slopes.iter_mut().for_each(|along| along.fill(0.0));
        for octave in octaves {
            widely(
                #[inline(always)]
                || {
                    for (cell, &point) in cells.iter_mut().zip(&points) {
                        *cell = octave.in_cells(point);
                    }
                },
            );
            let mut layer = Request::within(&mut spare, Places::Points(&cells));
            fill(octave.source, layer.lend());
            widely(
                #[inline(always)]
                || add(&mut sum, &layer, shape, octave),
            );
        }
    }
}

#[inline(always)]
fn add<const N: usize, const K: usize>(
    sum: &mut Request<N, K>,
    layer: &Request<N, K>,
    shape: Shape,
    &Octave { amplitude, frequency, .. }: &Octave<usize, N>,
) {
    for (sum, &value) in sum.values.iter_mut().zip(&*layer.values) {
        *sum += (amplitude * shape.apply(value.into())) as f32;
    }
    for (sums, slopes) in sum.slopes.iter_mut().zip(&layer.slopes) {
        for ((sum, slope), &value) in sums.iter_mut().zip(&**slopes).zip(&*layer.values) {
            *sum += slope * (amplitude * frequency * shape.slope(value.into())) as f32;
        }
    }
}
