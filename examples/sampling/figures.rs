use noise_workbook::figure::{Figure, Parameter};

use super::{aliasing, layers, spectra, view};

/// The world of the opening picture, in which the chapter works one pixel through.
pub const FIRST_SEED: u64 = 3;
const SEED: Parameter = Parameter::seed(FIRST_SEED);
pub const WALK: Parameter =
    Parameter::number("walk", "Fly forward", 0.0..=3.0, 0.01, 0.0).playable(50);
pub const STEP: Parameter = Parameter::number("step", "Step", 0.05..=2.0, 0.05, 1.0);
pub const FREQUENCY: Parameter =
    Parameter::number("frequency", "Cycles per sample", 0.0..=1.5, 0.01, 0.9).playable(120);
pub const SOURCE: Parameter = Parameter::choice("source", "Source", &["value", "perlin"], "value");
pub const ANGLE: Parameter = Parameter::number("angle", "Turn in degrees", 0.0..=90.0, 1.0, 35.0);
pub const CYCLES: Parameter =
    Parameter::count("cycles", "Cycles of the test wave", 1..=12, 2).playable(900);
pub const SAMPLES: Parameter =
    Parameter::number("samples", "Samples per cell", 0.5..=5.0, 0.1, 1.5);
pub const ROW: Parameter = Parameter::count("row", "Row", 10..=100, 50).playable(80);
pub const PERSISTENCE: Parameter =
    Parameter::number("persistence", "Persistence", 0.4..=1.0, 0.05, 0.5);
pub const LACUNARITY: Parameter =
    Parameter::number("lacunarity", "Lacunarity", 1.5..=3.0, 0.1, 2.0);
pub const CLOSE_LACUNARITY: Parameter =
    Parameter::number("lacunarity", "Lacunarity", 1.1..=3.0, 0.05, 1.2);

pub const ALL: &[Figure] = &[
    Figure {
        name: "horizon",
        alt: "Sea and islands stretch to the horizon, twice. In the first the distance is a mess \
              of specks; in the second it is calm.",
        parameters: &[WALK, SEED],
        draw: view::horizon,
    },
    Figure {
        name: "rows",
        alt: "Lines of sight fan out from an eye to the ground. They land close together nearby, \
              and far apart in the distance.",
        parameters: &[],
        draw: view::rows,
    },
    Figure {
        name: "steps",
        alt: "One curve sampled three times. A step of 0.1 follows it closely, 1 gives a flat \
              line, and 0.9 gives a different curve.",
        parameters: &[SEED],
        draw: aliasing::steps,
    },
    Figure {
        name: "zeros",
        alt: "A field of noise with a dot at each sample, beside the map that those samples make. \
              At a step of 1 the map is one flat colour.",
        parameters: &[STEP, SEED],
        draw: aliasing::zeros,
    },
    Figure {
        name: "wave",
        alt: "A fast wave and a slow wave that pass through the very same samples.",
        parameters: &[FREQUENCY],
        draw: aliasing::wave,
    },
    Figure {
        name: "recipe",
        alt: "A slow wave with a ripple on it, its product with a test wave, and its spectrum: one \
              spike for the wave and a lower one for the ripple.",
        parameters: &[CYCLES],
        draw: spectra::recipe,
    },
    Figure {
        name: "hump",
        alt: "The spectrum of one octave is a hump that peaks below one cycle per cell, and is \
              gone by two. The part beyond the Nyquist limit is shaded.",
        parameters: &[SAMPLES, SEED],
        draw: spectra::hump,
    },
    Figure {
        name: "share",
        alt: "A curve that rises from 0 at two samples per cell to 1 at four, with a dot on it for \
              each of six octaves.",
        parameters: &[ROW],
        draw: view::share,
    },
    Figure {
        name: "spectrum",
        alt: "Three humps, each wider and far lower than the last. On logarithmic axes, a row of \
              equal humps steps down to the right, and their sum is a straight line.",
        parameters: &[PERSISTENCE, LACUNARITY, SEED],
        draw: spectra::spectrum,
    },
    Figure {
        name: "pinned",
        alt: "Twelve curves, twice. Without shifts they all pass through zero at each whole \
              number. With shifts they never gather.",
        parameters: &[SEED],
        draw: layers::pinned,
    },
    Figure {
        name: "star",
        alt: "Two sums of octaves. In the plain one, streaks run out from the centre like a star.",
        parameters: &[CLOSE_LACUNARITY, SEED],
        draw: layers::star,
    },
    Figure {
        name: "turn",
        alt: "Two sums of octaves. The first has level and upright edges, like woven cloth. In the \
              second they run every way.",
        parameters: &[ANGLE, SOURCE, SEED],
        draw: layers::turn,
    },
];
