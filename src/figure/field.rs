use std::ops::Range;

use anyhow::{Result, ensure};

use super::{Rgb, Scale};
use crate::{Grid, Noise};

/// A grid of samples and how to colour them, with y running up the picture.
#[derive(Clone, Debug)]
pub struct Field {
    /// Where the samples lie.
    pub grid: Grid,
    /// The samples, in the order of the grid.
    pub values: Vec<f32>,
    pub(super) paint: Paint,
    pub(super) blocky: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Paint {
    Scale(Scale),
    Pixels(Vec<Rgb>),
}

impl Field {
    /// Samples a rectangle, edges included, with `columns` steps across it.
    ///
    /// # Errors
    ///
    /// If the rectangle is empty.
    pub fn sample(
        noise: &(impl Noise<2> + ?Sized),
        ranges: [Range<f64>; 2],
        columns: usize,
    ) -> Result<Self> {
        let step = (ranges[0].end - ranges[0].start) / columns as f64;
        let size =
            ranges.each_ref().map(|range| ((range.end - range.start) / step).round() as usize + 1);
        let origin = ranges.map(|range| (range.start / step).round() as i64);
        Self::on(noise, Grid::new(size).starting_at(origin).with_step(step)?)
    }

    /// Samples a grid.
    ///
    /// # Errors
    ///
    /// If the grid is empty.
    pub fn on(noise: &(impl Noise<2> + ?Sized), grid: Grid) -> Result<Self> {
        Self::new(grid, noise.sample(&grid))
    }

    /// Wraps samples that you already have. They are shown on [`Scale::SIGNED`].
    ///
    /// # Errors
    ///
    /// If the grid is empty or its steps differ, or there is not one value per sample.
    pub fn new(grid: Grid, values: Vec<f32>) -> Result<Self> {
        ensure!(!grid.is_empty() && grid.len() == values.len(), "a field needs a value per sample");
        ensure!(grid.steps() == [grid.step(); 2], "a field needs the same step along both axes");
        Ok(Self { grid, values, paint: Paint::Scale(Scale::SIGNED), blocky: false })
    }

    /// Colours the samples on another scale.
    #[must_use]
    pub fn scale(self, scale: Scale) -> Self {
        Self { paint: Paint::Scale(scale), ..self }
    }

    /// Colours each sample by its index and value, with no colour bar.
    #[must_use]
    pub fn painted(self, mut colour: impl FnMut(usize, f32) -> Rgb) -> Self {
        let pixels = self.values.iter().enumerate().map(|(index, &value)| colour(index, value));
        Self { paint: Paint::Pixels(pixels.collect()), ..self }
    }

    /// Shows each sample as a sharp square, where the samples themselves are the subject.
    #[must_use]
    pub fn blocky(self) -> Self {
        Self { blocky: true, ..self }
    }

    /// What the pixels cover along one axis: each reaches half a step beyond its sample.
    pub(super) fn extent(&self, axis: usize) -> Range<f64> {
        let (first, step) = (self.grid.origin()[axis] as f64 - 0.5, self.grid.step());
        first * step..(first + self.grid.size()[axis] as f64) * step
    }

    pub(super) fn top_down<'a, T>(
        &self,
        samples: &'a [T],
    ) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
        samples.chunks_exact(self.grid.size()[0]).rev()
    }

    /// Appends the pixels as a canvas takes them: four bytes each, from the top row down.
    pub(super) fn append_rgba(&self, bytes: &mut Vec<u8>) {
        let opaque = |[red, green, blue]: Rgb| [red, green, blue, 255];
        let start = bytes.len();
        bytes.resize(start + 4 * self.values.len(), 0);
        let rows = bytes[start..].as_chunks_mut().0.chunks_exact_mut(self.grid.size()[0]);
        match &self.paint {
            Paint::Scale(scale) => {
                // With an entry for every `u8`, a look-up needs no check.
                let mut palette = [[0; 4]; 256];
                palette.iter_mut().zip(scale.palette()).for_each(|(to, from)| *to = opaque(from));
                for (row, levels) in rows.zip(self.top_down(&scale.levels(&self.values))) {
                    for (pixel, &level) in row.iter_mut().zip(levels) {
                        *pixel = palette[usize::from(level)];
                    }
                }
            }
            Paint::Pixels(colours) => {
                for (row, colours) in rows.zip(self.top_down(colours)) {
                    row.iter_mut().zip(colours).for_each(|(to, from)| *to = opaque(*from));
                }
            }
        }
    }
}
