use std::array;
use std::f64::consts::SQRT_2;

use crate::cell::locate_quickly as locate;
use crate::fill::{Kernel, Source};
use crate::{Axis, Error, Hashed, Noise, Slope, Sloped, dot};

/// How far a site may stray from the centre of its cell, along each axis.
///
/// The two nearest sites are within √2 · (½ + JITTER) of a cell's corner, where a site outside the
/// 3×3 cells around is at least 1½ − JITTER away. Up to 0.328 the first is less, so that searching
/// nine cells is exact.
pub(crate) const JITTER: f64 = 5.0 / 16.0;
/// The farthest that the nearest site can be: from a corner, with all four sites fleeing it.
pub(crate) const MAX_DISTANCE: f64 = SQRT_2 * (0.5 + JITTER);
/// The widest gap between the nearest two sites, √((1 + JITTER)² + JITTER²): from a site at the
/// centre of its cell, with all its neighbours fleeing it.
pub(crate) const MAX_GAP: f64 = 1.349_189_571_557_681_4;

/// Cellular (Worley) noise in 2D: the distance to the nearest of some scattered sites, one per cell.
///
/// It is -1 on a site and rises away from it. [`borders`](Self::borders) measures from the lines
/// midway between sites instead.
///
/// ```
/// use noise_workbook::{Cellular, Noise};
///
/// let stones = Cellular::new(42);
/// assert!((stones.at(stones.site([3, -2])) + 1.0).abs() < 1e-12);
/// ```
#[derive(Clone, Debug)]
pub struct Cellular {
    lattice: Hashed,
    borders: bool,
}

/// The sites around a point, with distances in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nearest {
    /// The cell whose site is nearest. Hash it to give each patch its own colour.
    pub cell: [i64; 2],
    /// The distance to the nearest site.
    pub first: f64,
    /// The distance to the second nearest.
    pub second: f64,
}

impl Cellular {
    /// Cellular noise with the sites of this seed.
    pub fn new(seed: u64) -> Self {
        Self { lattice: Hashed::new(seed), borders: false }
    }

    /// Measures the gap between the nearest two sites, which is -1 all along the borders.
    #[must_use]
    pub fn borders(self) -> Self {
        Self { borders: true, ..self }
    }

    /// Repeats every `period` cells along both axes.
    ///
    /// # Errors
    ///
    /// If `period` is 0.
    pub fn tiled(self, period: u32) -> Result<Self, Error> {
        Ok(Self { lattice: self.lattice.tiled(&Axis::ALL, period)?, ..self })
    }

    /// Repeats every `period` cells along one axis.
    ///
    /// # Errors
    ///
    /// If `period` is 0, or the axis is z, which cellular noise does not have.
    pub fn tiled_along(self, axis: Axis, period: u32) -> Result<Self, Error> {
        if axis == Axis::Z {
            return Err(Error::NoThirdAxis);
        }
        Ok(Self { lattice: self.lattice.tiled(&[axis], period)?, ..self })
    }

    /// Where the site of a cell stands.
    pub fn site(&self, cell: [i64; 2]) -> [f64; 2] {
        let [u, v] = self.site_within(cell);
        [cell[0] as f64 + u, cell[1] as f64 + v]
    }

    #[inline(always)]
    fn site_within(&self, cell: [i64; 2]) -> [f64; 2] {
        let hash = self.lattice.hash(cell);
        [hash >> 16, hash & 0xFFFF].map(|bits| 0.5 + JITTER * (f64::from(bits) / 32_768.0 - 1.0))
    }

    /// The cell that is `di` and `dj` from a located point's own, and the offset from its site.
    #[inline(always)]
    fn neighbour(
        &self,
        [(i, u), (j, v)]: [(i64, f64); 2],
        di: i64,
        dj: i64,
    ) -> ([i64; 2], [f64; 2]) {
        let cell = [i.wrapping_add(di), j.wrapping_add(dj)];
        let [x, y] = self.site_within(cell);
        (cell, [u - di as f64 - x, v - dj as f64 - y])
    }

    /// The nearest two sites. Both distances are NaN if the point is not finite.
    #[inline(always)]
    pub fn nearest(&self, point: [f64; 2]) -> Nearest {
        let located @ [(i, u), (j, v)] = point.map(locate);
        // Farther than any site, unless the offsets are NaN, which then carries through.
        let far = 100.0 + u + v;
        let (mut cell, mut first, mut second) = ([i, j], far, far);
        for dj in [-1, 0, 1] {
            for di in [-1, 0, 1] {
                let (neighbour, offset) = self.neighbour(located, di, dj);
                let squared = dot(offset, offset);
                second = second.min(squared.max(first));
                if squared < first {
                    (cell, first) = (neighbour, squared);
                }
            }
        }
        Nearest { cell, first: first.sqrt(), second: second.sqrt() }
    }
}

impl Noise<2> for Cellular {
    #[inline]
    fn at(&self, point: [f64; 2]) -> f64 {
        // A search for each, so that the plain one need not keep the second nearest.
        let share = Hashed::quickly(
            Some(&self.lattice),
            #[inline(always)]
            || match self.borders {
                true => {
                    let Nearest { first, second, .. } = self.nearest(point);
                    (second - first) / MAX_GAP
                }
                false => self.nearest(point).first / MAX_DISTANCE,
            },
        );
        2.0 * share - 1.0
    }

    fn for_octave(&self, index: usize, lacunarity: f64) -> Result<Self, Error> {
        Ok(Self { lattice: self.lattice.octave(index, lacunarity)?, borders: self.borders })
    }

    fn kernel(&self) -> Option<Kernel<'_>> {
        Some(Kernel::new(Source::Cellular { borders: self.borders }, &self.lattice))
    }
}

impl Slope<2> for Cellular {
    fn slope_at(&self, point: [f64; 2]) -> Sloped<2> {
        let located = point.map(locate);
        let mut offsets: [_; 9] = array::from_fn(|index| {
            self.neighbour(located, index as i64 % 3 - 1, index as i64 / 3 - 1).1
        });
        offsets.select_nth_unstable_by(1, |&a, &b| dot(a, a).total_cmp(&dot(b, b)));
        let [first, second] = [offsets[0], offsets[1]].map(distance);
        let (measure, most) = match self.borders {
            true => (second.plus(first.times(-1.0)), MAX_GAP),
            false => (first, MAX_DISTANCE),
        };
        let slope = measure.slope.map(|slope| 2.0 * slope / most);
        Sloped { value: 2.0 * (measure.value / most) - 1.0, slope }
    }
}

/// The distance from a site, which grows straight away from it. On the site it is taken as level.
fn distance(offset: [f64; 2]) -> Sloped<2> {
    let value = dot(offset, offset).sqrt();
    Sloped { value, slope: offset.map(|part| part / value.max(f64::MIN_POSITIVE)) }
}
