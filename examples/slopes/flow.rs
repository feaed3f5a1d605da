//! Slopes as velocities, and the paths that they carry things along.

use noise_workbook::{Grid, dot};

type Point = [f64; 2];

// ANCHOR: curl
pub fn curl([along_x, along_y]: [f64; 2]) -> [f64; 2] {
    [along_y, -along_x]
}
// ANCHOR_END: curl

pub fn downhill([along_x, along_y]: [f64; 2]) -> [f64; 2] {
    [-along_x, -along_y]
}

/// Follows a flow for `length`, in the direction that it has half way there. With the direction at
/// the start, every step would slip outwards on a bend.
pub fn advance(flow: impl Fn(Point) -> Point, from: Point, length: f64) -> Point {
    let step = |velocity: Point, length: f64| {
        let time = length / dot(velocity, velocity).sqrt().max(1e-12);
        [from[0] + time * velocity[0], from[1] + time * velocity[1]]
    };
    step(flow(step(flow(from), length / 2.0)), length)
}

/// Streamlines that cover a rectangle from the origin to `size`, about `spacing` apart.
///
/// The rectangle is cut into plots of that size. A line starts in each plot that none has crossed,
/// and grows both ways until it runs into the plot of another.
pub fn streamlines(flow: impl Fn(Point) -> Point, size: Point, spacing: f64) -> Vec<Vec<Point>> {
    const MOST_STEPS: usize = 120;
    const FEWEST_POINTS: usize = 9;
    let [columns, rows] = size.map(|side| (side / spacing).ceil() as usize);
    let plot = |[x, y]: Point| {
        let inside = (0.0..size[0]).contains(&x) && (0.0..size[1]).contains(&y);
        inside.then(|| (y / spacing) as usize * columns + (x / spacing) as usize)
    };
    let mut taken = vec![false; columns * rows];
    let mut lines = Vec::new();
    // Every third plot is enough to start from, and wastes less on lines that prove too short.
    for corner in Grid::new([columns, rows]).points().step_by(3) {
        let start = corner.map(|index| (index + 0.5) * spacing);
        let is_free = |point| plot(point).is_some_and(|plot| !taken[plot]);
        if !is_free(start) {
            continue;
        }
        let mut line = vec![start];
        for length in [-spacing, spacing] {
            line.reverse();
            for _ in 0..MOST_STEPS {
                let last = line[line.len() - 1];
                let next = advance(&flow, last, length);
                let near = |other: &Point| {
                    let apart = [next[0] - other[0], next[1] - other[1]];
                    dot(apart, apart) < 0.4 * spacing * spacing
                };
                if !is_free(next) || line.iter().rev().take(3).any(near) {
                    break;
                }
                let closed = near(&line[0]);
                line.push(if closed { line[0] } else { next });
                if closed {
                    break;
                }
            }
        }
        if line.len() >= FEWEST_POINTS {
            line.iter().filter_map(|&point| plot(point)).for_each(|plot| taken[plot] = true);
            lines.push(line);
        }
    }
    lines
}
