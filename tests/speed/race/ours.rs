//! This library's entries.

use std::hint::black_box;

use noise_workbook::{Fractal, FractalBuilder, Grid, Noise, Perlin, Slope};

use crate::cases::{Field, Points};
use crate::per_point;
use crate::track::Entry;

pub const NAME: &str = "noise-workbook";

pub fn builder<S: Noise<N> + Clone, const N: usize>(
    source: S,
    field: Field<N>,
) -> FractalBuilder<S, N> {
    Fractal::builder(source).frequency(field.frequency()).octaves(field.octaves)
}

pub fn fractal<S: Noise<N> + Clone, const N: usize>(source: S, field: Field<N>) -> Fractal<S, N> {
    builder(source, field).build().expect("the options were checked")
}

pub fn fill<const N: usize>(source: impl Noise<N> + Clone + 'static, field: Field<N>) -> Entry {
    fill_with(fractal(source, field), field)
}

pub fn fill_with<const N: usize>(noise: impl Noise<N> + 'static, field: Field<N>) -> Entry {
    Entry::new(NAME, move |out| noise.fill(&Grid::new(field.size), out).unwrap())
}

pub fn two_threads(field: Field) -> Entry {
    let noise = fractal(Perlin::new(1), field);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    Entry::new("noise-workbook-2-threads", move |out| {
        pool.install(|| noise.par_fill(&Grid::new(field.size), out)).unwrap();
    })
}

pub fn slopes<const N: usize>(noise: impl Slope<N> + 'static, field: Field<N>) -> Entry {
    let grid = Grid::new(field.size);
    let mut slopes = [(); N].map(|()| vec![0.0; grid.len()]);
    Entry::new(NAME, move |out| {
        noise.fill_slopes(&grid, out, slopes.each_mut().map(Vec::as_mut_slice)).unwrap();
    })
}

pub fn points<const N: usize>(
    noise: impl Noise<N> + 'static,
    points: &Points<N>,
    per_call: usize,
) -> Entry {
    let points = points.clone();
    Entry::new(NAME, move |out| {
        for (points, out) in points.chunks(per_call).zip(out.chunks_mut(per_call)) {
            noise.fill_points(points, out).unwrap();
        }
    })
}

pub fn one(points: &Points) -> Entry {
    let noise = black_box(Perlin::new(1));
    per_point::one_by_one(NAME, points.to_vec(), move |point| noise.at(point) as f32)
}
