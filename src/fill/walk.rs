//! A fine octave of value or Perlin noise, walked down a few columns at a time.
//!
//! A fine octave needs a new line every few rows. Walking down keeps the columns and the lines in
//! registers, where going across would have to read them again for every row.

use std::mem;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::{Words, apart, lanes, splat};
use super::lines::{Columns, Line, Sheet};
use super::plan::Layer;
use super::rows::{Held, Rows, overlap, runs};
use super::sweep::add_row;
use super::window::Canvas;

/// How many vectors of columns walk together, and share the work of reading each row.
pub(super) const ABREAST: usize = 2;

/// Make the far line that of row `y` of the lattice, then draw the rows of samples up to `until`.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub y: u32,
    pub until: u32,
}

/// Adds the steps that draw the `seen` rows of a block, and says where they are.
pub(super) fn plan_steps(rows: &Rows, seen: &Range<usize>, steps: &mut Vec<Step>) -> Range<usize> {
    let (mut held, before) = (Held::default(), steps.len());
    for cell in runs(rows.ends, seen) {
        let drawn = overlap(&cell, seen);
        while let Some(y) = held.next_towards(rows.around(drawn.start)) {
            steps.push(Step { y, until: drawn.start as u32 });
        }
        if let Some(last) = steps.last_mut() {
            last.until = drawn.end as u32;
        }
    }
    before..steps.len()
}

/// What is worked out for one step.
#[derive(Clone, Copy)]
struct Slot<S: Simd> {
    hashes: [[Words<S>; 2]; ABREAST],
    lines: [Line<S>; ABREAST],
    /// An odd number of vectors, so that slots do not compete for the same places in the cache.
    _padding: Words<S>,
}

pub(super) struct Walker<S: Simd> {
    simd: S,
    slots: Vec<Slot<S>>,
}

impl<S: Simd> Walker<S> {
    #[inline(always)]
    pub fn new(simd: S, most_steps: usize) -> Self {
        let (word, line) = (Words::splat(simd, 0), Line::level(simd, splat(simd, 0.0)));
        let blank = Slot { hashes: [[word; 2]; ABREAST], lines: [line; ABREAST], _padding: word };
        let mut slots = Vec::with_capacity(most_steps);
        slots.extend((0..most_steps).map(|_| blank));
        Self { simd, slots }
    }

    /// Makes the line of each step, for one group of columns.
    #[inline(always)]
    pub fn make_lines(&mut self, sheet: &Sheet, columns: &[Columns<S>; ABREAST], steps: &[Step]) {
        match sheet.depth {
            None => apart(
                self.simd,
                #[inline(always)]
                || self.make_flat_lines(sheet, *columns, steps),
            ),
            Some(_) => apart(
                self.simd,
                #[inline(always)]
                || self.make_deep_lines(sheet, columns, steps),
            ),
        }
    }

    /// Hashing has a loop of its own, so that the blending never waits for it.
    #[inline(always)]
    fn make_flat_lines(&mut self, sheet: &Sheet, [a, b]: [Columns<S>; ABREAST], steps: &[Step]) {
        let (simd, lattice) = (self.simd, sheet.layer.lattice);
        let (seed, [along, across]) = (lattice.key(), lattice.directions().plane_parts);
        for (Slot { hashes, .. }, step) in self.slots.iter_mut().zip(steps) {
            *hashes = [a.hashes(simd, step.y, seed), b.hashes(simd, step.y, seed)];
        }
        let slots = &mut self.slots[..steps.len()];
        if sheet.has_gradients {
            for Slot { lines, hashes, .. } in slots {
                *lines = [a.line(hashes[0], &along, &across), b.line(hashes[1], &along, &across)];
            }
        } else {
            for Slot { lines, hashes, .. } in slots {
                *lines = [a.level_line(simd, hashes[0]), b.level_line(simd, hashes[1])];
            }
        }
    }

    #[inline(always)]
    fn make_deep_lines(&mut self, sheet: &Sheet, columns: &[Columns<S>], steps: &[Step]) {
        for (Slot { lines, .. }, step) in self.slots.iter_mut().zip(steps) {
            for (line, x) in lines.iter_mut().zip(columns) {
                *line = sheet.line(self.simd, x, step.y);
            }
        }
    }

    /// Adds the octave to `sums`, whose top row is row `first` of the block.
    #[inline(always)]
    pub fn add(&self, &layer: &Layer, rows: &Rows, steps: &[Step], first: usize, mut sums: Canvas) {
        let (simd, slots) = (self.simd, &self.slots[..]);
        apart(
            simd,
            #[inline(always)]
            move || {
                let (mut row, mut far) = (first, slots[0].lines);
                for (&step, slot) in steps.iter().zip(slots) {
                    let near = mem::replace(&mut far, slot.lines);
                    while row < step.until as usize {
                        let sums = sums.row(row - first, ABREAST * lanes::<S>());
                        add_row(&layer, [&near, &far], rows.shares(row), sums);
                        row += 1;
                    }
                }
            },
        );
    }
}
