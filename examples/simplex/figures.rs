use std::f64::consts::TAU;

use noise_workbook::figure::{Figure, Parameter};

use super::{bias, triangles, weights};

const SEED: Parameter = Parameter::seed(4);
pub const ACROSS: Parameter = Parameter::number("across", "Frequency in x", -2.0..=2.0, 0.05, 1.0);
pub const UP: Parameter = Parameter::number("up", "Frequency in y", -2.0..=2.0, 0.05, 0.5);
pub const RING: Parameter = Parameter::number("ring", "Ring's frequency", 0.3..=1.7, 0.05, 1.5);
pub const X: Parameter = Parameter::number("x", "Sample at x", 0.0..=1.5, 0.01, 1.0);
pub const Y: Parameter = Parameter::number("y", "Sample at y", 0.0..=1.5, 0.01, 0.7);
pub const STRETCH: Parameter =
    Parameter::number("stretch", "Stretch", 0.0..=1.0, 0.02, 1.0).playable(50);
pub const RADIUS: Parameter =
    Parameter::number("radius-squared", "Radius squared", 0.2..=1.2, 0.05, 1.0);

pub const ALL: &[Figure] = &[
    Figure {
        name: "sources",
        alt: "Three fields of blobs. Value noise is boxy, Perlin noise less so, and simplex noise \
              winds in every direction.",
        parameters: &[SEED],
        draw: bias::sources,
    },
    Figure {
        name: "weights",
        alt: "Two mounds from above, with contours. Those of the first turn square towards its \
              foot, and those of the second are all circles.",
        parameters: &[],
        draw: weights::shapes,
    },
    Figure {
        name: "packing",
        alt: "Circles packed in a square grid, with large gaps, and in staggered rows, with small \
              ones. There three centres make a triangle.",
        parameters: &[],
        draw: weights::packing,
    },
    Figure {
        name: "reach",
        alt: "Six triangles around a corner, and a circle that just touches their far edges.",
        parameters: &[],
        draw: weights::reach,
    },
    Figure {
        name: "field",
        alt: "Simplex noise under its lattice of triangles. Each corner's arrow points from a blue \
              hollow to a red hill.",
        parameters: &[SEED],
        draw: triangles::field,
    },
    Figure {
        name: "stripes",
        alt: "Slanting stripes, beside a plane with the two opposite dots that stand for them.",
        parameters: &[ACROSS, UP],
        draw: bias::stripes,
    },
    Figure {
        name: "spectra",
        alt: "Three spectra: value and Perlin noise have four arms along the axes, and simplex is \
              round. Below, only simplex has level power in all directions.",
        parameters: &[RING, SEED],
        draw: bias::spectra,
    },
    Figure {
        name: "skew",
        alt: "A point in a lattice of equilateral triangles, and the same point after the lattice \
              is stretched into squares cut by their diagonals.",
        parameters: &[STRETCH, X, Y],
        draw: triangles::skewed,
    },
    Figure {
        name: "bumps",
        alt: "Three round bumps, each half red and half blue, on the corners of a triangle, and \
              their sum.",
        parameters: &[X, Y, SEED],
        draw: triangles::bumps,
    },
    Figure {
        name: "radius",
        alt: "Simplex noise with bumps that are too wide. The triangles' edges show as cracks, and \
              a cut through the field has jumps.",
        parameters: &[RADIUS, SEED],
        draw: triangles::radius,
    },
    Figure {
        name: "ceiling",
        alt: "A map of the greatest possible value, brightest in the middle of each edge, beside a \
              graph of two bumps that add up to a peak there.",
        parameters: &[],
        draw: triangles::highest,
    },
];

pub fn circle([x, y]: [f64; 2], radius: f64) -> impl Iterator<Item = [f64; 2]> {
    let turns = (0..=72).map(|step| libm::sincos(TAU * f64::from(step) / 72.0));
    turns.map(move |(sin, cos)| [x + radius * cos, y + radius * sin])
}
