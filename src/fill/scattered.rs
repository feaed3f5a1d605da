//! Any plan at unrelated points, a batch at a time.
//!
//! Each step runs over the whole batch before the next begins. Short loops let the processor work
//! on several vectors at once, where one long loop would keep it waiting for each result.

use fearless_simd::prelude::*;

use super::lanes::{Words, lanes, splat, store};
use super::locate::{Between, Coordinates};
use super::plan::{Layer, Plan, Source};
use super::sample::Sample;
use super::sites::{self, Neighbours, Sites};
use super::square::Cell;
use super::triangle::{Skewed, Square, Triangle};
use crate::lattice::stir;

/// The vectors in a batch.
const BATCH: usize = 8;

/// `points` holds the coordinates of one point after another. `K` is 3 for slopes, or else 0.
#[inline(always)]
pub(super) fn fill<S: Simd, const K: usize>(
    simd: S,
    plan: &Plan,
    points: &[f64],
    values: &mut [f32],
    slopes: &mut [&mut [f32]],
) {
    let mut batch = Batch::<S, K>::new(simd, &plan.layers[0]);
    let per_batch = BATCH * lanes::<S>();
    for (index, points) in points.chunks(per_batch * plan.dimensions).enumerate() {
        batch.load(plan, points);
        for &layer in &plan.layers {
            batch.add(plan, &layer);
        }
        for vector in 0..batch.len {
            let start = index * per_batch + vector * lanes::<S>();
            store::<S>(batch.sums[vector].value, &mut values[start..]);
            for (sums, out) in batch.sums[vector].slope.iter().zip(&mut *slopes) {
                store::<S>(*sums, &mut out[start..]);
            }
        }
    }
}

struct Batch<S: Simd, const K: usize> {
    simd: S,
    len: usize,
    points: [[Coordinates<S>; BATCH]; 3],
    located: [[Between<S>; BATCH]; 3],
    hashes: [[Words<S>; 8]; BATCH],
    sums: [Sample<S, K>; BATCH],
}

impl<S: Simd, const K: usize> Batch<S, K> {
    #[inline(always)]
    fn new(simd: S, layer: &Layer) -> Self {
        let (origin, zero) = (Coordinates::splat(simd, 0.0), splat(simd, 0.0));
        Self {
            simd,
            len: 0,
            points: [[origin; BATCH]; 3],
            located: [[Between::new(origin, layer, 0); BATCH]; 3],
            hashes: [[Words::splat(simd, 0); 8]; BATCH],
            sums: [Sample::level(simd, zero); BATCH],
        }
    }

    /// Sorts the coordinates by axis, and starts the sums afresh.
    #[inline(always)]
    fn load(&mut self, plan: &Plan, points: &[f64]) {
        let (simd, half) = (self.simd, lanes::<S>() / 2);
        self.len = 0;
        for points in points.chunks(lanes::<S>() * plan.dimensions) {
            let vector = self.len;
            if plan.dimensions == 2 && points.len() == 4 * half {
                let low = S::f64s::from_slice(simd, &points[..half])
                    .deinterleave(S::f64s::from_slice(simd, &points[half..2 * half]));
                let high = S::f64s::from_slice(simd, &points[2 * half..3 * half])
                    .deinterleave(S::f64s::from_slice(simd, &points[3 * half..]));
                self.points[0][vector] = Coordinates(low.0, high.0);
                self.points[1][vector] = Coordinates(low.1, high.1);
            } else {
                for (lane, point) in points.chunks_exact(plan.dimensions).enumerate() {
                    for (axis, &coordinate) in self.points.iter_mut().zip(point) {
                        let Coordinates(low, high) = &mut axis[vector];
                        (if lane < half { low } else { high })[lane % half] = coordinate;
                    }
                }
            }
            self.sums[vector] = Sample::level(simd, splat(simd, plan.baseline));
            self.len += 1;
        }
    }

    #[inline(always)]
    fn add(&mut self, plan: &Plan, layer: &Layer) {
        match plan.source {
            Source::Simplex => return self.add_simplex(layer),
            Source::Cellular { borders } => return self.add_cellular(layer, borders),
            Source::Value | Source::Perlin => {}
        }
        let simd = self.simd;
        for axis in 0..plan.dimensions {
            for (located, &point) in
                self.located[axis].iter_mut().zip(&self.points[axis][..self.len])
            {
                *located = Between::new(point, layer, axis);
            }
        }
        // As in `hash`, the last axis is stirred in first. Each axis doubles the corners.
        let seed = Words::key(simd, layer.lattice.key());
        for (hashes, at) in
            self.hashes.iter_mut().zip(&self.located[plan.dimensions - 1][..self.len])
        {
            (hashes[0], hashes[1]) = (stir(at.near, seed), stir(at.far, seed));
        }
        if plan.dimensions > 1 {
            self.stir_in::<2>(plan.dimensions - 2);
        }
        if plan.dimensions > 2 {
            self.stir_in::<4>(0);
        }
        match (plan.source, plan.dimensions) {
            (Source::Value, 1) => self.add_cells::<1, false>(layer),
            (Source::Value, 2) => self.add_cells::<2, false>(layer),
            (Source::Value, _) => self.add_cells::<3, false>(layer),
            (_, 1) => self.add_cells::<1, true>(layer),
            (_, 2) => self.add_cells::<2, true>(layer),
            (_, _) => self.add_cells::<3, true>(layer),
        }
    }

    #[inline(always)]
    fn stir_in<const KEYS: usize>(&mut self, axis: usize) {
        for (hashes, at) in self.hashes.iter_mut().zip(&self.located[axis][..self.len]) {
            let Between { near, far, .. } = *at;
            for index in (0..KEYS).rev() {
                let key = [hashes[index]; 2];
                (hashes[2 * index], hashes[2 * index + 1]) = (stir(near, key), stir(far, key));
            }
        }
    }

    #[inline(always)]
    fn add_cells<const N: usize, const GRADIENTS: bool>(&mut self, layer: &Layer) {
        for vector in 0..self.len {
            let ([x, y, z], hashes) = (&self.located, &self.hashes[vector]);
            let offset = [x[vector].offset, y[vector].offset, z[vector].offset];
            let cell =
                Cell::<S, N, GRADIENTS> { simd: self.simd, lattice: layer.lattice, hashes, offset };
            self.sums[vector].add_shaped(layer, cell.blend().weighted(layer));
        }
    }

    #[inline(always)]
    fn add_simplex(&mut self, layer: &Layer) {
        for vector in 0..self.len {
            let x = self.points[0][vector].in_cells(layer, 0);
            let y = self.points[1][vector].in_cells(layer, 1);
            let triangle = Triangle::within(&Square::around(
                Words::key(self.simd, layer.lattice.key()),
                Skewed::of(x, y),
            ));
            let noise = triangle.sample(self.simd, layer.lattice);
            self.sums[vector].add_shaped(layer, noise.weighted(layer));
        }
    }

    #[inline(always)]
    fn add_cellular(&mut self, layer: &Layer, borders: bool) {
        let simd = self.simd;
        for vector in 0..self.len {
            let x = Neighbours::new(self.points[0][vector], layer, 0);
            let y = Neighbours::new(self.points[1][vector], layer, 1);
            let rows = [
                Sites::new(simd, layer.lattice, &x, y.cells[0]),
                Sites::new(simd, layer.lattice, &x, y.cells[1]),
                Sites::new(simd, layer.lattice, &x, y.cells[2]),
            ];
            let noise = sites::sample(simd, &rows, y.offset, borders);
            self.sums[vector].add_shaped(layer, noise.weighted(layer));
        }
    }
}
