//! The peers that give one sample per call.

use std::hint::black_box;

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use noise::{MultiFractal, NoiseFn, Seedable};
use noise_functions::{Noise, Sample};

use crate::cases::{Field, Points};
use crate::track::Entry;

pub fn perlin(field: Field) -> [Entry; 3] {
    [
        on_plane(field, lite(NoiseType::Perlin, FractalType::FBm, field)),
        functions(noise_functions::Perlin, field),
        noise_rs::<noise::Perlin>(field),
    ]
}

/// fastnoise-lite's OpenSimplex2 is, in 2D, simplex noise.
pub fn simplex(field: Field) -> [Entry; 3] {
    [
        on_plane(field, lite(NoiseType::OpenSimplex2, FractalType::FBm, field)),
        functions(noise_functions::Simplex, field),
        noise_rs::<noise::Simplex>(field),
    ]
}

pub fn volume(field: Field<3>) -> [Entry; 3] {
    let lite = lite(NoiseType::Perlin, FractalType::None, field);
    let functions = noise_functions::Perlin.frequency(field.frequency() as f32);
    let (noise, frequency) = (noise::Perlin::new(1), field.frequency());
    [
        on_grid("fastnoise-lite", field, move |[x, y, z]| lite.get_noise_3d(x, y, z)),
        on_grid("noise-functions", field, move |point| functions.sample3(point)),
        on_grid("noise", field, move |point| {
            noise.get(point.map(|x| f64::from(x) * frequency)) as f32
        }),
    ]
}

pub fn points(points: &Points) -> [Entry; 3] {
    let lite =
        lite(NoiseType::Perlin, FractalType::None, Field { size: [], cell: 1.0, octaves: 1 });
    let (functions, noise) = (noise_functions::Perlin.seed(black_box(1)), noise::Perlin::new(1));
    [
        lite_at(lite, points),
        one_by_one("noise-functions", narrowed(points), move |point| functions.sample2(point)),
        one_by_one("noise", points.to_vec(), move |point| noise.get(point) as f32),
    ]
}

pub fn lite_at(lite: FastNoiseLite, points: &Points) -> Entry {
    one_by_one("fastnoise-lite", narrowed(points), move |[x, y]| lite.get_noise_2d(x, y))
}

fn narrowed(points: &Points) -> Vec<[f32; 2]> {
    points.iter().map(|point| point.map(|x| x as f32)).collect()
}

/// Hides each result from the compiler, which could otherwise turn the calls into a batch.
pub fn one_by_one<P: Copy + 'static>(
    contestant: &'static str,
    points: Vec<P>,
    sample: impl Fn(P) -> f32 + 'static,
) -> Entry {
    Entry::new(contestant, move |out| {
        for (out, &point) in out.iter_mut().zip(&points) {
            *out = black_box(sample(point));
        }
    })
}

pub fn lite<const N: usize>(
    kind: NoiseType,
    fractal: FractalType,
    field: Field<N>,
) -> FastNoiseLite {
    let mut noise = FastNoiseLite::with_seed(1);
    noise.set_noise_type(Some(kind));
    noise.set_frequency(Some(field.frequency() as f32));
    noise.set_fractal_type((field.octaves > 1).then_some(fractal));
    noise.set_fractal_octaves(Some(field.octaves as i32));
    noise
}

fn on_plane(field: Field, noise: FastNoiseLite) -> Entry {
    on_grid("fastnoise-lite", field, move |[x, y]| noise.get_noise_2d(x, y))
}

fn functions(source: impl Sample<2> + 'static, field: Field) -> Entry {
    let frequency = field.frequency() as f32;
    if field.octaves == 1 {
        let noise = source.frequency(frequency);
        return on_grid("noise-functions", field, move |point| noise.sample2(point));
    }
    let noise = source.fbm(field.octaves as u32, 0.5, 2.0).frequency(frequency);
    on_grid("noise-functions", field, move |point| noise.sample2(point))
}

fn noise_rs<S: Default + Seedable + NoiseFn<f64, 2> + 'static>(field: Field) -> Entry {
    let noise = noise::Fbm::<S>::new(1).set_octaves(field.octaves).set_lacunarity(2.0);
    let noise = noise.set_frequency(field.frequency());
    on_grid("noise", field, move |point| noise.get(point.map(f64::from)) as f32)
}

/// A plain loop over each row, which the compiler may vectorise if it can.
fn on_grid<const N: usize>(
    contestant: &'static str,
    field: Field<N>,
    sample: impl Fn([f32; N]) -> f32 + 'static,
) -> Entry {
    Entry::new(contestant, move |out| {
        for (row, out) in out.chunks_exact_mut(field.size[0]).enumerate() {
            let (y, z) = ((row % field.size[1]) as f32, (row / field.size[1]) as f32);
            for (x, out) in (0..i32::MAX).zip(out) {
                *out = sample(std::array::from_fn(|axis| [x as f32, y, z][axis]));
            }
        }
    })
}
