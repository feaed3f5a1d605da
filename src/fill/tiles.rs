//! Simplex and cellular noise on a grid, and the slopes of any source. Every octave is added to a
//! small tile that stays in the cache, and the tile is written out once.

use fearless_simd::prelude::*;

use super::bumps::{self, Painter};
use super::lanes::{Words, apart, lanes, splat, vectors};
use super::locate::Coordinates;
use super::plan::{Layer, Plan, Source};
use super::relief::Relief;
use super::sample::Sample;
use super::sites::{self, Neighbours, Sites};
use super::triangle::{Skewed, Square, Triangle};
use super::window::{Canvas, Window, cuts};
use crate::Grid;
use crate::lattice::stir;

/// Tiles start at the multiples of these sample indices, wherever the grid starts.
pub(super) const SIDES: [usize; 2] = [128, 64];
/// A relief is the same in any tiles, and so quick that writing short rows would show.
const RELIEF_WIDTH: usize = 512;

/// The part of a tile that lies in the grid, with `K` slopes for each sample.
pub(super) struct Tile<S: Simd, const K: usize> {
    pub simd: S,
    pub origin: [i64; 2],
    pub size: [usize; 2],
    pub step: f64,
    /// The first vector of columns from top to bottom, then the second, and so on.
    pub sums: Vec<Sample<S, K>>,
}

#[inline(always)]
pub(super) fn fill<S: Simd, const K: usize>(
    simd: S,
    plan: &Plan,
    grid: &Grid<3>,
    values: &mut [f32],
    slopes: &mut [&mut [f32]],
) {
    let mut tile =
        Tile::<S, K> { simd, origin: [0; 2], size: [0; 2], step: grid.step(), sums: Vec::new() };
    let (mut painter, mut relief) = (Painter::new(), Relief::new());
    let is_relief = K > 0 && matches!(plan.source, Source::Value | Source::Perlin);
    let ([x, y, _], width) =
        if is_relief { ([0; 3], RELIEF_WIDTH) } else { (grid.origin(), SIDES[0]) };
    for rows in cuts(y, grid.size()[1], SIDES[1]) {
        if is_relief {
            relief.locate_rows(simd, plan, grid, &rows);
        }
        for columns in cuts(x, grid.size()[0], width) {
            let part = || [columns.clone(), rows.clone()];
            for slice in 0..grid.size()[2] {
                let mut window = Window::new(grid, part(), values);
                tile.start(&window);
                // Only a relief can have three dimensions, so the rest need not be compiled for them.
                if is_relief || K == 3 {
                    let z = grid.coordinate(2, slice);
                    apart(
                        simd,
                        #[inline(always)]
                        || relief.draw(&mut tile, plan, z),
                    );
                } else {
                    tile.draw(plan, &mut painter);
                }
                tile.write(window.canvas(slice, 0), None);
                for (axis, along) in slopes.iter_mut().enumerate().take(K) {
                    tile.write(Window::new(grid, part(), along).canvas(slice, 0), Some(axis));
                }
            }
        }
    }
}

impl<S: Simd, const K: usize> Tile<S, K> {
    #[inline(always)]
    fn start(&mut self, window: &Window) {
        (self.origin, self.size) = (window.origin, window.size);
        let blank = Sample::level(self.simd, splat(self.simd, 0.0));
        self.sums.resize(self.vectors(0) * self.stride(), blank);
    }

    #[inline(always)]
    fn draw(&mut self, plan: &Plan, painter: &mut Painter<S, K>) {
        Sample::start(self.simd, &mut self.sums, plan.baseline);
        for layer in &plan.layers {
            match plan.source {
                Source::Cellular { borders } => apart(
                    self.simd,
                    #[inline(always)]
                    || self.add_cellular(layer, borders),
                ),
                _ if bumps::suit(self, layer) => apart(
                    self.simd,
                    #[inline(always)]
                    || painter.add(self, layer),
                ),
                _ => apart(
                    self.simd,
                    #[inline(always)]
                    || self.add_triangles(layer),
                ),
            }
        }
    }

    /// Writes the slopes along an axis, or else the values.
    #[inline(always)]
    fn write(&self, mut canvas: Canvas, axis: Option<usize>) {
        let part = |sum: &Sample<S, K>| axis.map_or(sum.value, |axis| sum.slope[axis]);
        // Gathered first, since one long copy is quicker than vectors that straddle cache lines.
        let mut gathered = [0.0; RELIEF_WIDTH];
        for row in 0..self.size[1] {
            let outs = vectors::<S>(&mut gathered).take(self.vectors(0));
            for (vector, out) in outs.enumerate() {
                part(&self.sums[vector * self.stride() + row]).store_slice(out);
            }
            canvas.row(row, self.size[0]).copy_from_slice(&gathered[..self.size[0]]);
        }
    }

    /// How many samples of the whole tile come before the grid starts.
    #[inline(always)]
    pub fn skipped(&self, axis: usize) -> i64 {
        self.origin[axis].rem_euclid(SIDES[axis] as i64)
    }

    /// Odd, so that the vectors of a row do not compete for the same place in the cache.
    #[inline(always)]
    fn stride(&self) -> usize {
        self.size[1] | 1
    }

    #[inline(always)]
    pub fn column(&mut self, vector: usize) -> &mut [Sample<S, K>] {
        let start = vector * self.stride();
        &mut self.sums[start..start + self.size[1]]
    }

    #[inline(always)]
    pub fn vectors(&self, axis: usize) -> usize {
        self.size[axis].div_ceil(lanes::<S>())
    }

    #[inline(always)]
    pub fn samples(&self, axis: usize, vector: usize) -> Coordinates<S> {
        Coordinates::of_samples(
            self.simd,
            self.origin[axis],
            (vector * lanes::<S>()) as i64,
            self.step,
        )
    }

    /// Simplex noise sample by sample. Skewing is linear, so columns and rows are skewed apart.
    #[inline(always)]
    fn add_triangles(&mut self, layer: &Layer) {
        let (simd, zero) = (self.simd, Coordinates::splat(self.simd, 0.0));
        let mut rows = Vec::with_capacity(self.vectors(1));
        for vector in 0..self.vectors(1) {
            rows.push(Skewed::of(zero, self.samples(1, vector).in_cells(layer, 1)));
        }
        let seed = Words::key(simd, layer.lattice.key());
        let mut squares = [Square::around(seed, rows[0]); 16];
        let mut triangles = [Triangle::within(&squares[0]); 16];
        for vector in 0..self.vectors(0) {
            let column = Skewed::of(self.samples(0, vector).in_cells(layer, 0), zero);
            let sums = self.column(vector);
            for (sums, rows) in sums.chunks_mut(lanes::<S>()).zip(&rows) {
                for (lane, square) in squares[..lanes::<S>()].iter_mut().enumerate() {
                    let point =
                        [column[0].plus_lane(&rows[0], lane), column[1].plus_lane(&rows[1], lane)];
                    *square = Square::around(seed, point);
                }
                for lane in 0..lanes::<S>() {
                    triangles[lane] = Triangle::within(&squares[lane]);
                }
                for (sum, triangle) in sums.iter_mut().zip(&triangles) {
                    sum.add_shaped(layer, triangle.sample(simd, layer.lattice).weighted(layer));
                }
            }
        }
    }

    /// Going down a column, the nine sites change only on entering another cell.
    #[inline(always)]
    fn add_cellular(&mut self, layer: &Layer, borders: bool) {
        let simd = self.simd;
        let mut rows = Vec::with_capacity(self.vectors(1));
        for vector in 0..self.vectors(1) {
            rows.push(Neighbours::new(self.samples(1, vector), layer, 1));
        }
        for vector in 0..self.vectors(0) {
            let x = Neighbours::new(self.samples(0, vector), layer, 0);
            let key = |row| stir(row, layer.lattice.key());
            let (mut held, mut around) = ([0; 3], [Sites::new(&x, Words::splat(simd, key(0))); 3]);
            let sums = self.column(vector);
            for (row, sum) in sums.iter_mut().enumerate() {
                let (y, lane) = (&rows[row / lanes::<S>()], row % lanes::<S>());
                let cells = [y.cells[0].0[lane], y.cells[1].0[lane], y.cells[2].0[lane]];
                let missing = match held {
                    _ if held == cells => 0,
                    [_, middle, last] if [middle, last] == [cells[0], cells[1]] => 1,
                    _ => 3,
                };
                for &cell in &cells[3 - missing..] {
                    around = [around[1], around[2], Sites::new(&x, Words::splat(simd, key(cell)))];
                }
                held = cells;
                let noise = sites::sample(simd, &around, splat(simd, y.offset[lane]), borders);
                sum.add_shaped(layer, noise.weighted(layer));
            }
        }
    }
}
