//! The cases on which the library is judged.

use std::fmt;
use std::rc::Rc;

use noise_workbook::{Perlin, Simplex};

use crate::track::{Case, Entry};
use crate::{ours, per_point, quick};

/// A fractal with lacunarity 2 and persistence 0.5, on a grid.
#[derive(Clone, Copy)]
pub struct Field<const N: usize = 2> {
    pub size: [usize; N],
    /// The size of the first octave's cells, in samples.
    pub cell: f64,
    pub octaves: usize,
}

impl<const N: usize> Field<N> {
    pub fn frequency(&self) -> f64 {
        1.0 / self.cell
    }

    pub fn case(self, name: &'static str, entries: impl IntoIterator<Item = Entry>) -> Case {
        let (samples, entries) = (self.size.iter().product(), entries.into_iter().collect());
        Case { name, about: self.to_string(), samples, entries }
    }

    pub fn versus(
        self,
        name: &'static str,
        ours: Entry,
        peers: impl IntoIterator<Item = Entry>,
    ) -> Case {
        self.case(name, [ours].into_iter().chain(peers))
    }
}

impl<const N: usize> fmt::Display for Field<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size.map(|side| side.to_string()).join("×");
        write!(f, "{size}, {} px cells, octaves: {}", self.cell, self.octaves)
    }
}

/// Points in cells. The crates that work in `f32` get a copy in `f32`, made beforehand.
pub type Points<const N: usize = 2> = Rc<[[f64; N]]>;

pub fn all(size: Option<[usize; 2]>, cell: Option<f64>) -> Vec<Case> {
    let large = |usual_cell, octaves| Field {
        size: size.unwrap_or([1920, 1080]),
        cell: cell.unwrap_or(usual_cell),
        octaves,
    };
    let points = scattered(1_000_000);
    let in_one_call = ours::points(Perlin::new(1), &points, points.len());
    vec![
        perlin("perlin-8", large(256.0, 8)),
        perlin("perlin-4", large(256.0, 4)),
        perlin("perlin-1", large(64.0, 1)),
        perlin("perlin-fine", large(2.0, 1)),
        simplex("simplex-8", large(256.0, 8)),
        perlin("tile", Field { size: [64, 64], cell: 32.0, octaves: 4 }),
        volume(Field { size: [128; 3], cell: 32.0, octaves: 1 }),
        at_points("points", "in one call", in_one_call, quick::points(&points), &points),
        at_points("one", "a call at a time", ours::one(&points), Vec::new(), &points),
        threads(Field { size: size.unwrap_or([4096; 2]), ..large(256.0, 8) }),
    ]
}

fn line_up(ours: Entry, quick: Vec<Entry>, per_point: [Entry; 3]) -> Vec<Entry> {
    [ours].into_iter().chain(quick).chain(per_point).chain([Entry::constant()]).collect()
}

fn perlin(name: &'static str, field: Field) -> Case {
    let quick = quick::grid::<quick_noise::Fbm, quick_noise::Perlin>(field, None);
    field.case(name, line_up(ours::fill(Perlin::new(1), field), quick, per_point::perlin(field)))
}

fn simplex(name: &'static str, field: Field) -> Case {
    let quick = quick::batch::<quick_noise::Simplex>(field);
    field.case(name, line_up(ours::fill(Simplex::new(1), field), quick, per_point::simplex(field)))
}

fn volume(field: Field<3>) -> Case {
    let ours = ours::fill(Perlin::new(1), field);
    field.case("volume", line_up(ours, quick::volume(field), per_point::volume(field)))
}

fn at_points(
    name: &'static str,
    how: &str,
    ours: Entry,
    quick: Vec<Entry>,
    points: &Points,
) -> Case {
    let about = format!("Perlin noise at {} scattered points, {how}", points.len());
    let entries = line_up(ours, quick, per_point::points(points));
    Case { name, about, samples: points.len(), entries }
}

fn threads(field: Field) -> Case {
    field.case("perlin-8-threads", [ours::fill(Perlin::new(1), field), ours::two_threads(field)])
}

/// Spread at random over 1,000 cells each way from the origin.
pub fn scattered<const N: usize>(count: usize) -> Points<N> {
    let lattice = noise_workbook::Value::new(2);
    let point = |index| std::array::from_fn(|axis| 1000.0 * lattice.value([index, axis as i64]));
    (0..count as i64).map(point).collect()
}
