//! Cellular noise in every lane.

use fearless_simd::prelude::*;

use super::lanes::{Floats, Words, splat};
use super::locate::Coordinates;
use super::plan::Layer;
use super::sample::Sample;
use crate::cellular::{JITTER, MAX_DISTANCE, MAX_GAP};
use crate::lattice::stir;

/// Each lane's cell and its two neighbours along one axis, and the offset within the cell.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<S: Simd> {
    pub cells: [Words<S>; 3],
    pub offset: Floats<S>,
}

impl<S: Simd> Neighbours<S> {
    #[inline(always)]
    pub fn new(coordinates: Coordinates<S>, layer: &Layer, axis: usize) -> Self {
        let (cell, offset) = coordinates.in_cells(layer, axis).locate();
        let period = layer.lattice.period(axis);
        let cells = [cell.hashable(-1, period), cell.hashable(0, period), cell.hashable(1, period)];
        Self { cells, offset }
    }
}

/// The three sites of one row of cells.
#[derive(Clone, Copy)]
pub(super) struct Sites<S: Simd> {
    /// The offset from each along x, and its square.
    x: [Floats<S>; 3],
    across: [Floats<S>; 3],
    /// How far each is into the row.
    y: [Floats<S>; 3],
}

impl<S: Simd> Sites<S> {
    /// The sites of the row that has this key.
    #[inline(always)]
    pub fn new(x: &Neighbours<S>, key: Words<S>) -> Self {
        const PER_BIT: f32 = JITTER as f32 / 32_768.0;
        const MARGIN: f32 = 0.5 - JITTER as f32;
        let mut sites = Self { x: [x.offset; 3], across: [x.offset; 3], y: [x.offset; 3] };
        for cell in 0..3 {
            let hash = stir(x.cells[cell], [key; 2]);
            let gap =
                x.offset - ((hash >> 16).to_floats() * PER_BIT + (MARGIN + cell as f32 - 1.0));
            (sites.x[cell], sites.across[cell]) = (gap, gap * gap);
            sites.y[cell] = Words::<S>(hash.0 & 0xFFFF).to_floats() * PER_BIT + MARGIN;
        }
        sites
    }
}

/// The noise at offset `v` into the middle one of three rows.
#[inline(always)]
pub(super) fn sample<S: Simd>(
    simd: S,
    rows: &[Sites<S>; 3],
    v: Floats<S>,
    borders: bool,
) -> Sample<S, 2> {
    // Farther than any site, unless an offset is NaN, which then carries through.
    let far = rows[0].across[0] + v + splat(simd, 100.0);
    let mut nearest = [Site { squared: far, offset: [far; 2] }; 2];
    // A search for each, so that the plain one need not keep the second nearest.
    let (Sample { value, slope: [x, y] }, scale) = if borders {
        search::<S>(rows, v, &mut nearest);
        let (Sample { value, slope: [x, y] }, mut gap) =
            (nearest[0].distance(), nearest[1].distance());
        gap.add(Sample { value: -value, slope: [-x, -y] });
        (gap, (2.0 / MAX_GAP) as f32)
    } else {
        search::<S>(rows, v, &mut nearest);
        (nearest[0].distance(), (2.0 / MAX_DISTANCE) as f32)
    };
    Sample { value: value * scale - 1.0, slope: [x * scale, y * scale] }
}

#[inline(always)]
fn search<S: Simd>(rows: &[Sites<S>; 3], v: Floats<S>, [first, second]: &mut [Site<S>; 2]) {
    for (sites, v) in [(&rows[0], v + 1.0), (&rows[1], v), (&rows[2], v - 1.0)] {
        for cell in 0..3 {
            let offset = [sites.x[cell], v - sites.y[cell]];
            let squared = sites.across[cell] + offset[1] * offset[1];
            let (is_first, is_second) =
                (squared.simd_lt(first.squared), squared.simd_lt(second.squared));
            for (axis, offset) in offset.into_iter().enumerate() {
                let runner_up = is_second.select(offset, second.offset[axis]);
                second.offset[axis] = is_first.select(first.offset[axis], runner_up);
                first.offset[axis] = is_first.select(offset, first.offset[axis]);
            }
            second.squared = second.squared.min(squared.max(first.squared));
            first.squared = first.squared.min(squared);
        }
    }
}

/// The offset from a site, and its length squared.
#[derive(Clone, Copy)]
struct Site<S: Simd> {
    squared: Floats<S>,
    offset: [Floats<S>; 2],
}

impl<S: Simd> Site<S> {
    /// The distance grows straight away from the site. On the site it is taken as level.
    #[inline(always)]
    fn distance(&self) -> Sample<S, 2> {
        let (value, [x, y]) = (self.squared.sqrt(), self.offset);
        let inverse = splat(value.token(), 1.0) / (value + f32::MIN_POSITIVE);
        Sample { value, slope: [x * inverse, y * inverse] }
    }
}
