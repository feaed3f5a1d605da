//! quick-noise, in each of the ways that could be its fastest.
//!
//! All of them choose the instruction set at run time, without which it is many times slower.

use std::hint::black_box;

use quick_noise::simd::{Arch, Simd, SimdSliceIterExt, dispatch_simd};
use quick_noise::{BatchGenerator, BatchNoise, Combiner, Fbm, Grid, GridGenerator, Perlin};

use crate::cases::{Field, Points};
use crate::track::Entry;

const NAME: &str = "quick-noise";
/// Its batch kernels multiply by the seed, so they need a large odd one.
const SEED: u32 = 0x9E37_79B1;

/// Its grid path passes over the buffer once per octave, so bands that fit the cache can help.
pub fn grid<C: Combiner, G: GridGenerator<2> + BatchGenerator<2>>(
    field: Field,
    tile: Option<u32>,
) -> Vec<Entry> {
    // The grid path silently drops octaves whose cells are a pixel or less.
    if field.cell <= (1 << (field.octaves - 1)) as f64 {
        return batch::<G>(field);
    }
    let bands = [(usize::MAX, "one grid"), (128, "bands of 128 rows"), (32, "bands of 32 rows")];
    let entry = |(rows, mode): (usize, _)| {
        let rows = rows.min(field.size[1]);
        let fill = move |out: &mut [f32]| {
            for (band, out) in out.chunks_mut(rows * field.size[0]).enumerate() {
                fill_grid::<C, G>(field, tile, band * rows, out);
            }
        };
        Entry::new(NAME, fill).in_mode(mode)
    };
    bands.map(entry).into()
}

#[dispatch_simd(A)]
fn fill_grid<C: Combiner, G: GridGenerator<2>>(
    field: Field,
    tile: Option<u32>,
    top: usize,
    out: &mut [f32],
) {
    let grid = Grid::<2, A>::new(field.size[0], out.len() / field.size[0]);
    let grid = grid.sample_position(0.0, top as f64).tiling(tile, tile);
    grid.builder::<C, G>().octaves(field.octaves).frequency(field.frequency() as f32).fill(out);
}

pub fn volume(field: Field<3>) -> Vec<Entry> {
    vec![Entry::new(NAME, move |out| fill_volume(field, out)).in_mode("one grid")]
}

#[dispatch_simd(A)]
fn fill_volume(field: Field<3>, out: &mut [f32]) {
    let grid = Grid::<3, A>::new(field.size[0], field.size[1], field.size[2]);
    let builder = grid.builder::<Fbm, Perlin>().octaves(field.octaves);
    builder.frequency(field.frequency() as f32).fill(out);
}

/// Its builder's iterators are not always compiled for the chosen instruction set, unless the whole
/// program is built for one CPU. Calling its kernel from a loop of our own avoids them.
pub fn batch<G: BatchGenerator<2>>(field: Field) -> Vec<Entry> {
    vec![
        Entry::new(NAME, move |out| batch_by_builder::<G>(field, out)).in_mode("batch builder"),
        Entry::new(NAME, move |out| batch_by_kernel::<G>(field, out)).in_mode("batch kernel"),
    ]
}

#[dispatch_simd(A)]
fn batch_by_builder<G: BatchGenerator<2>>(field: Field, out: &mut [f32]) {
    let grid = Grid::<2, A>::new(field.size[0], field.size[1]);
    let builder = BatchNoise::<2, Fbm, G>::builder(grid.x_iter(), grid.y_iter());
    builder.octaves(field.octaves).frequency(field.frequency() as f32).fill(out);
}

#[dispatch_simd(A)]
fn batch_by_kernel<G: BatchGenerator<2>>(field: Field, out: &mut [f32]) {
    let grid = Grid::<2, A>::new(field.size[0], field.size[1]);
    let (mut xs, mut ys) = (grid.x_iter(), grid.y_iter());
    for out in out.chunks_mut(Simd::<f32, A>::LANES) {
        let (Some(x), Some(y)) = (xs.next(), ys.next()) else { break };
        octaves::<A, G, 2>([x, y], field).copy_to_slice(out);
    }
}

#[inline(always)]
fn octaves<A: Arch, G: BatchGenerator<N>, const N: usize>(
    point: [Simd<f32, A>; N],
    field: Field<N>,
) -> Simd<f32, A> {
    let (mut sum, mut frequency, mut weight) = (Simd::zero(), field.frequency() as f32, 0.5);
    for octave in 0..field.octaves as u32 {
        let layer = G::sample_batch(SEED + 2 * octave, point, [Simd::splat(frequency); N]);
        sum = layer.mul_add(Simd::splat(weight), sum);
        (frequency, weight) = (frequency * 2.0, weight * 0.5);
    }
    sum
}

/// It has no rotation, so its kernel is given a grid's points turned.
pub fn turned<G: BatchGenerator<2>>(field: Field, degrees: f32) -> Entry {
    Entry::new(NAME, move |out| fill_turned::<G>(field, degrees, out)).in_mode("batch kernel")
}

#[dispatch_simd(A)]
fn fill_turned<G: BatchGenerator<2>>(field: Field, degrees: f32, out: &mut [f32]) {
    let grid = Grid::<2, A>::new(field.size[0], field.size[1]);
    let (mut xs, mut ys) = (grid.x_iter(), grid.y_iter());
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (sin, cos) = (Simd::<f32, A>::splat(sin), Simd::<f32, A>::splat(cos));
    for out in out.chunks_mut(Simd::<f32, A>::LANES) {
        let (Some(x), Some(y)) = (xs.next(), ys.next()) else { break };
        octaves::<A, G, 2>([x * cos + y * sin, y * cos - x * sin], field).copy_to_slice(out);
    }
}

/// Estimates the slopes from neighbouring samples, after each fill.
pub fn differenced(field: Field, entries: Vec<Entry>) -> Vec<Entry> {
    let (width, samples) = (field.size[0], field.size[0] * field.size[1]);
    let differenced = |entry: Entry| {
        let mut slopes = [vec![0.0; samples], vec![0.0; samples]];
        entry.then(move |heights| {
            differences(heights, 1, &mut slopes[0]);
            differences(heights, width, &mut slopes[1]);
            black_box(&slopes);
        })
    };
    entries.into_iter().map(differenced).collect()
}

#[dispatch_simd(A)]
fn differences(heights: &[f32], apart: usize, out: &mut [f32]) {
    for ((out, before), after) in out[apart..].iter_mut().zip(heights).zip(&heights[2 * apart..]) {
        *out = (after - before) / 2.0;
    }
}

/// Octaves at scattered points.
pub fn kernel_at<G: BatchGenerator<N>, const N: usize>(
    points: &Points<N>,
    field: Field<N>,
) -> Entry {
    let axes = axes(points);
    Entry::new(NAME, move |out| octaves_by_kernel::<G, N>(&axes, field, out))
        .in_mode("batch kernel")
}

#[dispatch_simd(A)]
fn octaves_by_kernel<G: BatchGenerator<N>, const N: usize>(
    axes: &[Vec<f32>; N],
    field: Field<N>,
    out: &mut [f32],
) {
    let lanes = Simd::<f32, A>::LANES;
    for (vector, out) in out.chunks_mut(lanes).enumerate() {
        let mut point = [Simd::<f32, A>::zero(); N];
        for (part, axis) in point.iter_mut().zip(axes) {
            *part = Simd::from_slice(&axis[vector * lanes..][..out.len()]);
        }
        octaves::<A, G, N>(point, field).copy_to_slice(out);
    }
}

fn axes<const N: usize>(points: &Points<N>) -> [Vec<f32>; N] {
    std::array::from_fn(|axis| points.iter().map(|point| point[axis] as f32).collect())
}

/// The builder is the way that its manual shows, so it is listed beside the faster kernel.
pub fn points(points: &Points) -> Vec<Entry> {
    let ([x, y], [same_x, same_y]) = (axes(points), axes(points));
    vec![
        Entry::new(NAME, move |out| points_by_kernel(&x, &y, out)).in_mode("batch kernel"),
        Entry::new("quick-noise-builder", move |out| points_by_builder(&same_x, &same_y, out)),
    ]
}

#[dispatch_simd(A)]
fn points_by_builder(x: &[f32], y: &[f32], out: &mut [f32]) {
    let builder = BatchNoise::<2, Fbm, Perlin>::builder(x.simd_iter::<A>(), y.simd_iter::<A>());
    builder.octaves(1).frequency(1.0).fill(out);
}

#[dispatch_simd(A)]
fn points_by_kernel(x: &[f32], y: &[f32], out: &mut [f32]) {
    let lanes = Simd::<f32, A>::LANES;
    for ((x, y), out) in
        x.chunks_exact(lanes).zip(y.chunks_exact(lanes)).zip(out.chunks_exact_mut(lanes))
    {
        let point = [Simd::<f32, A>::from_slice(x), Simd::from_slice(y)];
        Perlin::sample_batch(SEED, point, [Simd::splat(1.0); 2]).copy_to_slice(out);
    }
}

/// The same three fractals as in our warp: two that push, and one that is pushed.
pub fn warped(field: Field, strength: f32) -> Vec<Entry> {
    vec![Entry::new(NAME, move |out| fill_warped(field, strength, out)).in_mode("warp builder")]
}

#[dispatch_simd(A)]
fn fill_warped(field: Field, strength: f32, out: &mut [f32]) {
    let (grid, frequency) =
        (Grid::<2, A>::new(field.size[0], field.size[1]), field.frequency() as f32);
    let push = grid.builder::<Fbm, Perlin>().octaves(field.octaves).frequency(frequency);
    let other = grid.builder::<Fbm, Perlin>().octaves(field.octaves).frequency(frequency).seed(1);
    let warp = grid.warp_builder::<Fbm, Perlin>(strength, push.into_iter(), other.into_iter());
    warp.octaves(field.octaves).frequency(frequency).fill(out);
}
