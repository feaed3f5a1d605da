//! Value and Perlin noise with their slopes, walked down the columns of a tile.
//!
//! The noise separates as in `lines`, and so do its slopes. Each row of the lattice gives a column
//! one straight line in y for the value, another for the slope along x, and in 3D a third for z.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{Floats, Words, fade, fade_slope, lanes, splat, store};
use super::lines::Line;
use super::locate::Between;
use super::plan::{Layer, Plan, Source};
use super::rows::{BLOCK, Rows};
use super::sample::Sample;
use super::tiles::Tile;
use super::walk::{Step, plan_steps};
use crate::Grid;
use crate::cell::locate_quickly;
use crate::curve::Lanes;
use crate::lattice::{Parts, stir};

/// Where one row of tiles lies in the lattice of every octave.
pub(super) struct Relief {
    descents: Vec<Descent>,
    steps: Vec<Step>,
}

struct Descent {
    rows: Rows,
    fade: [f32; BLOCK],
    /// Per unit, not per cell.
    fade_slope: [f32; BLOCK],
}

impl Relief {
    pub fn new() -> Self {
        Self { descents: Vec::new(), steps: Vec::new() }
    }

    #[inline(always)]
    pub fn locate_rows<S: Simd>(
        &mut self,
        simd: S,
        plan: &Plan,
        grid: &Grid<3>,
        seen: &Range<usize>,
    ) {
        self.descents.clear();
        self.steps.clear();
        for layer in &plan.layers {
            let mut down =
                Descent { rows: Rows::BLANK, fade: [0.0; BLOCK], fade_slope: [0.0; BLOCK] };
            down.rows.locate(simd, layer, grid.index(1, seen.start), grid.step());
            down.rows.steps = plan_steps(&down.rows, &(0..seen.len()), &mut self.steps);
            for row in (0..BLOCK).step_by(lanes::<S>()) {
                let offset = S::f32s::from_slice(simd, &down.rows.offset[row..row + lanes::<S>()]);
                store::<S>(fade(offset), &mut down.fade[row..]);
                store::<S>(
                    fade_slope(offset) * layer.frequency as f32,
                    &mut down.fade_slope[row..],
                );
            }
            self.descents.push(down);
        }
    }

    /// Adds every octave to one column before the next, so that the column stays in the cache.
    #[inline(always)]
    pub fn draw<S: Simd, const K: usize>(&self, tile: &mut Tile<S, K>, plan: &Plan, z: f64) {
        for vector in 0..tile.vectors(0) {
            let samples = tile.samples(0, vector);
            Sample::start(tile.simd, tile.column(vector), plan.baseline);
            for (layer, down) in plan.layers.iter().zip(&self.descents) {
                let (x, layer) = (Between::new(samples, layer, 0), *layer);
                let column = Column::<S, K>::new(&layer, plan.source == Source::Perlin, x, z);
                column.walk(down, &self.steps[down.rows.steps.clone()], tile.column(vector));
            }
        }
    }
}

/// How much a point between two corners takes of each one's height, and of each one's gradient.
#[derive(Clone, Copy)]
struct Shares<T> {
    heights: [T; 2],
    ramps: [T; 2],
}

impl<T: Lanes<f32>> Shares<T> {
    /// The shares times `weight`, and their slopes times `steepness`.
    #[inline(always)]
    fn at(offset: T, weight: f32, steepness: f32) -> [Self; 2] {
        let (far, change, beyond) = (fade(offset), fade_slope(offset) * steepness, offset - 1.0);
        let near = (far - 1.0) * -1.0;
        let heights = [near * weight, far * weight];
        let ramps = [near * steepness - change * offset, far * steepness + change * beyond];
        [
            Self { heights, ramps: [heights[0] * offset, heights[1] * beyond] },
            Self { heights: [change * -1.0, change], ramps },
        ]
    }
}

#[inline(always)]
fn mix<S: Simd, T>(parts: [Floats<S>; 2], shares: [T; 2]) -> Floats<S>
where
    Floats<S>: std::ops::Mul<T, Output = Floats<S>>,
{
    let [near, far] = shares;
    parts[0] * near + parts[1] * far
}

/// One octave's part in a vector of columns.
struct Column<'a, S: Simd, const K: usize> {
    layer: &'a Layer<'a>,
    has_gradients: bool,
    x: Between<S>,
    across: [Shares<Floats<S>>; 2],
    /// In 3D, the keys of the two planes of the lattice around the slice, and their shares.
    planes: [u32; 2],
    deep: [Shares<f32>; 2],
}

impl<'a, S: Simd, const K: usize> Column<'a, S, K> {
    #[inline(always)]
    fn new(layer: &'a Layer<'a>, has_gradients: bool, x: Between<S>, z: f64) -> Self {
        let (corner, offset) = locate_quickly(z * layer.frequency + layer.shift[2]);
        let key = |corner| stir(layer.lattice.wrap(2, corner), layer.lattice.key());
        Self {
            layer,
            has_gradients,
            x,
            across: Shares::at(x.offset, layer.weight, layer.steepness()),
            planes: [key(corner), key(corner.wrapping_add(1))],
            deep: Shares::at(offset as f32, 1.0, layer.frequency as f32),
        }
    }

    #[inline(always)]
    fn walk(&self, down: &Descent, steps: &[Step], sums: &mut [Sample<S, K>]) {
        let (simd, frequency) = (self.x.offset.token(), self.layer.frequency as f32);
        let (mut row, mut far) = (0, [Line::level(simd, splat(simd, 0.0)); 3]);
        for step in steps {
            let near = far;
            far = self.lines(simd, step.y);
            let gaps = [gap(near[0], far[0]), gap(near[1], far[1]), gap(near[2], far[2])];
            let (rise, extra_rise) = (near[0].slope * frequency, gaps[0].slope * frequency);
            for sum in &mut sums[row..step.until as usize] {
                let (v, fade) = (down.rows.offset[row % BLOCK], down.fade[row % BLOCK]);
                let value = near[0].at(v) + gaps[0].at(v) * fade;
                let along_x = near[1].at(v) + gaps[1].at(v) * fade;
                // The product rule: along y, the fade changes too.
                let along_y =
                    rise + extra_rise * fade + gaps[0].at(v) * down.fade_slope[row % BLOCK];
                let along_z = near[2].at(v) + gaps[2].at(v) * fade;
                sum.add_shaped(self.layer, Sample { value, slope: [along_x, along_y, along_z] });
                row += 1;
            }
        }
    }

    /// The lines of the value, of the slope along x and of that along z, in row `y` of the lattice.
    #[inline(always)]
    fn lines(&self, simd: S, y: u32) -> [Line<S>; 3] {
        let (directions, [shares, changes]) = (self.layer.lattice.directions(), &self.across);
        if K == 2 {
            let hashes = self.x.hashes(simd, y, self.layer.lattice.key());
            let value = self.edge(hashes, &directions.plane_parts, shares);
            return [value, self.edge(hashes, &directions.plane_parts, changes), value];
        }
        let hashes = [
            self.x.hashes(simd, y, [self.planes[0]; 2]),
            self.x.hashes(simd, y, [self.planes[1]; 2]),
        ];
        [
            self.face(hashes, shares, &self.deep[0]),
            self.face(hashes, changes, &self.deep[0]),
            self.face(hashes, shares, &self.deep[1]),
        ]
    }

    /// Joins two corners along x.
    #[inline(always)]
    fn edge(&self, hashes: [Words<S>; 2], parts: &[Parts], x: &Shares<Floats<S>>) -> Line<S> {
        let [left, right] = hashes;
        if !self.has_gradients {
            return Line::level(
                left.0.token(),
                mix::<S, _>([left.value(), right.value()], x.heights),
            );
        }
        Line {
            height: mix::<S, _>([left.pick(&parts[0]), right.pick(&parts[0])], x.ramps),
            slope: mix::<S, _>([left.pick(&parts[1]), right.pick(&parts[1])], x.heights),
        }
    }

    /// Joins the edges of two planes along z.
    #[inline(always)]
    fn face(&self, [a, b]: [[Words<S>; 2]; 2], x: &Shares<Floats<S>>, z: &Shares<f32>) -> Line<S> {
        let parts = &self.layer.lattice.directions().space_parts;
        let (near, far) = (self.edge(a, parts, x), self.edge(b, parts, x));
        let mut height = mix::<S, _>([near.height, far.height], z.heights);
        if self.has_gradients {
            let near = mix::<S, _>([a[0].pick(&parts[2]), a[1].pick(&parts[2])], x.heights);
            let far = mix::<S, _>([b[0].pick(&parts[2]), b[1].pick(&parts[2])], x.heights);
            height += mix::<S, _>([near, far], z.ramps);
        }
        Line { height, slope: mix::<S, _>([near.slope, far.slope], z.heights) }
    }
}

/// The far line less the near one, as a line in the offset from the near one.
#[inline(always)]
fn gap<S: Simd>(near: Line<S>, far: Line<S>) -> Line<S> {
    Line { height: far.height - far.slope - near.height, slope: far.slope - near.slope }
}
