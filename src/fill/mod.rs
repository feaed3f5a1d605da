//! Sampling many points at once.
//!
//! A source over the hashed lattice, or a fractal of one, becomes a [`Plan`] and goes to a vector
//! kernel. The kernels are written once, and compiled here for each instruction set. None uses a
//! fused multiply-add or looks across lanes, so all give the same bits.
//!
//! | Driver | Serves | With |
//! |---|---|---|
//! | `strips` | value and Perlin noise on a grid | `lines`, then `merge` and `sweep` for coarse octaves and `walk` for fine ones |
//! | `relief` | the same, with slopes | `sloped_lines`, on a `tile` |
//! | `tiles` | simplex and cellular noise on a grid, with or without slopes | `bumps` for coarse simplex octaves, `triangle` for fine ones, and `sites`, on a `tile` |
//! | `scattered` | lists of points, turned grids and 1D grids | `square`, `triangle` and `sites` |

mod band;
mod bumps;
mod lanes;
mod lines;
mod locate;
mod merge;
mod plan;
mod relief;
mod rows;
mod sample;
mod scattered;
mod sites;
mod sloped_lines;
mod square;
mod strips;
mod sweep;
#[cfg(test)]
mod tests;
mod tile;
mod tiles;
mod triangle;
mod walk;
mod window;

use fearless_simd::{Level, dispatch};
pub use plan::Kernel;
pub(crate) use plan::{Plan, Source};

use crate::request::{BATCH, Places};
use crate::turn::fill_turned;
use crate::{Grid, Request};

/// Runs a plain loop, marked `#[inline(always)]`, with the widest vectors that the compiler can use.
#[inline]
pub(crate) fn widely(work: impl FnOnce()) {
    dispatch!(Level::new(), _ => work());
}

impl Plan<'_> {
    pub fn fill<const N: usize, const K: usize>(&self, request: Request<N, K>) {
        self.fill_on(Level::new(), request);
    }

    fn fill_on<const N: usize, const K: usize>(&self, level: Level, request: Request<N, K>) {
        match self.turn {
            _ if request.values.is_empty() => {}
            Some(turn) => fill_turned(turn, request, &|back| self.fill_unturned(level, back)),
            None => self.fill_unturned(level, request),
        }
    }

    fn fill_unturned<const N: usize, const K: usize>(&self, level: Level, request: Request<N, K>) {
        if N == 1 && matches!(request.places, Places::Grid(_)) {
            let mut points = Vec::new();
            for mut batch in request.pieces(BATCH) {
                batch.places.list(&mut points);
                self.fill_unturned(level, batch.moved_to(&points));
            }
            return;
        }
        let Request { places, values, mut slopes } = request;
        match places {
            Places::Points(points) if K == 0 => {
                self.at_points(level, points.as_flattened(), values)
            }
            Places::Points(points) => {
                self.slopes_at_points(level, points.as_flattened(), (values, &mut slopes))
            }
            Places::Grid(grid) if K == 0 => self.on_grid(level, &grid.in_space(), values),
            Places::Grid(grid) if K == 2 => {
                self.slopes_on_plane(level, &grid.in_space(), (values, &mut slopes))
            }
            Places::Grid(grid) => {
                self.slopes_in_space(level, &grid.in_space(), (values, &mut slopes))
            }
        }
    }
}

/// The values, and the slopes along each axis if they are wanted.
type Buffers<'a, 'b> = (&'a mut [f32], &'a mut [&'b mut [f32]]);

/// These are not generic, so each kernel is compiled once, here, and a program keeps those it uses.
impl Plan<'_> {
    fn on_grid(&self, level: Level, grid: &Grid<3>, out: &mut [f32]) {
        if self.source.separates() {
            dispatch!(level, simd => strips::fill(simd, self, grid, out));
        } else {
            dispatch!(level, simd => tiles::fill::<_, 0>(simd, self, grid, (out, &mut [])));
        }
    }

    fn slopes_on_plane(&self, level: Level, grid: &Grid<3>, out: Buffers) {
        if self.source.separates() {
            dispatch!(level, simd => relief::fill::<_, 2>(simd, self, grid, out));
        } else {
            dispatch!(level, simd => tiles::fill::<_, 2>(simd, self, grid, out));
        }
    }

    fn slopes_in_space(&self, level: Level, grid: &Grid<3>, out: Buffers) {
        dispatch!(level, simd => relief::fill::<_, 3>(simd, self, grid, out));
    }

    fn at_points(&self, level: Level, points: &[f64], out: &mut [f32]) {
        dispatch!(level, simd => scattered::fill::<_, 0>(simd, self, points, (out, &mut [])));
    }

    fn slopes_at_points(&self, level: Level, points: &[f64], out: Buffers) {
        dispatch!(level, simd => scattered::fill::<_, 3>(simd, self, points, out));
    }
}
