//! The octave schedule: each layer's seed, frequency, shift and amplitude.

use std::array;

use crate::{Error, Fractal, Noise, Octave, Shape, fade};

/// The most octaves that a [`Fractal`] can have.
pub const MAX_OCTAVES: usize = 32;

/// Each octave is moved this much further than the one before, in its own cells.
///
/// The fractions are Roberts's R₃ steps, whose multiples spread evenly over a cell, rounded to odd
/// 1024ths so that they add exactly. The whole parts keep the octaves of a seedless source apart.
const SHIFT_STEP: [f64; 3] = [17.0 + 839.0 / 1024.0, 31.0 + 687.0 / 1024.0, 47.0 + 563.0 / 1024.0];

/// The settings of a [`Fractal`], checked by [`build`](Self::build).
///
/// ```
/// use noise_workbook::{Fractal, Noise, Perlin, Shape};
///
/// let mountains = Fractal::builder(Perlin::new(3))
///     .frequency(1.0 / 256.0)
///     .octaves(8)
///     .shape(Shape::Ridged)
///     .build()?;
/// assert!(mountains.at([10.0, 20.0]).abs() <= 1.0);
/// # Ok::<(), noise_workbook::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct FractalBuilder<S, const N: usize = 2> {
    source: S,
    octaves: usize,
    frequency: f64,
    persistence: f64,
    lacunarity: f64,
    shape: Shape,
    plain: bool,
    sample_step: Option<f64>,
}

impl<S: Noise<N> + Clone, const N: usize> FractalBuilder<S, N> {
    pub(super) fn new(source: S) -> Self {
        Self {
            source,
            octaves: 5,
            frequency: 1.0 / 64.0,
            persistence: 0.5,
            lacunarity: 2.0,
            shape: Shape::Smooth,
            plain: false,
            sample_step: None,
        }
    }

    /// How many layers to add, from 1 to [`MAX_OCTAVES`]. Adding one leaves the others as they are.
    pub fn octaves(self, octaves: usize) -> Self {
        Self { octaves, ..self }
    }

    /// The cells per unit of the first octave, above 0: `1.0 / 128.0` makes cells 128 units wide.
    pub fn frequency(self, frequency: f64) -> Self {
        Self { frequency, ..self }
    }

    /// Each octave's amplitude over that of the one before, 0 or more.
    pub fn persistence(self, persistence: f64) -> Self {
        Self { persistence, ..self }
    }

    /// Each octave's frequency over that of the one before, 1 or more, and whole for a tiled source.
    pub fn lacunarity(self, lacunarity: f64) -> Self {
        Self { lacunarity, ..self }
    }

    /// Folds each octave into ridges or billows.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// The textbook sum: every octave is the very same source, with no seed or shift of its own.
    ///
    /// The octaves then share corners, where Perlin noise is zero whatever the seed.
    pub fn plain(self) -> Self {
        Self { plain: true, ..self }
    }

    /// Leaves out detail that samples `step` units apart cannot show.
    ///
    /// An octave fades as its cells shrink from four samples to two, and is not computed below
    /// that. The divisor stays, so the picture keeps close to its level and loses only detail.
    /// Only this fractal's own octaves count: give a nested one a limit of its own.
    pub fn band_limited(self, step: f64) -> Self {
        Self { sample_step: Some(step), ..self }
    }

    /// Checks the settings and lays out the octaves.
    ///
    /// # Errors
    ///
    /// If a setting is out of its range, or the source is tiled and the lacunarity is not whole.
    pub fn build(self) -> Result<Fractal<S, N>, Error> {
        self.check()?;
        let mut octaves = Vec::with_capacity(self.octaves);
        let (mut frequency, mut amplitude) = (self.frequency, 1.0);
        let (mut total_amplitude, mut lost_amplitude) = (0.0, 0.0);
        for index in 0..self.octaves {
            Error::require_positive("the frequency of the finest octave", frequency)?;
            // Made for the plain sum too, since this is what refuses octaves that cannot tile.
            let own_source = self.source.for_octave(index, self.lacunarity)?;
            let (source, shift) = match self.plain {
                true => (self.source.clone(), [0.0; N]),
                false => (own_source, shift(index + 1)),
            };
            let kept = self.sample_step.map_or(1.0, |step| share_kept(frequency * step));
            // The first octave always stays, to turn a NaN coordinate into a NaN value.
            if kept > 0.0 || index == 0 {
                octaves.push(Octave { source, frequency, shift, amplitude: amplitude * kept });
            }
            total_amplitude += amplitude;
            lost_amplitude += amplitude * (1.0 - kept);
            frequency *= self.lacunarity;
            amplitude *= self.persistence;
        }
        Error::require_positive("the sum of the amplitudes", total_amplitude)?;
        let baseline = if lost_amplitude > 0.0 { lost_amplitude * self.mean_layer() } else { 0.0 };
        Ok(Fractal { octaves, shape: self.shape, baseline, total_amplitude })
    }

    fn check(&self) -> Result<(), Error> {
        let Self { octaves, persistence, lacunarity, .. } = *self;
        let in_range = (1..=MAX_OCTAVES).contains(&octaves);
        Error::require("octaves", octaves as f64, in_range, "from 1 to 32")?;
        Error::require_positive("frequency", self.frequency)?;
        Error::require(
            "persistence",
            persistence,
            persistence >= 0.0,
            "a finite number from 0 up",
        )?;
        Error::require("lacunarity", lacunarity, lacunarity >= 1.0, "a finite number from 1 up")?;
        self.sample_step
            .map(|step| Error::require_positive("the band limit's step", step))
            .transpose()?;
        Ok(())
    }

    /// An estimate of one shaped octave's average, which for ridges or cellular noise is far from 0.
    fn mean_layer(&self) -> f64 {
        const SAMPLES: usize = 1024;
        let layers = (1..=SAMPLES).map(|count| self.shape.apply(self.source.at(shift(count))));
        layers.sum::<f64>() / SAMPLES as f64
    }
}

fn shift<const N: usize>(steps: usize) -> [f64; N] {
    array::from_fn(|axis| steps as f64 * SHIFT_STEP[axis % 3])
}

/// 1 for cells of four samples and more, falling smoothly to 0 at two.
fn share_kept(cells_per_sample: f64) -> f64 {
    let octaves_above_two_samples = -libm::log2(cells_per_sample) - 1.0;
    fade(octaves_above_two_samples.clamp(0.0, 1.0))
}
