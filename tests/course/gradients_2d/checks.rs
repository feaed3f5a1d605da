#[path = "solutions.rs"]
pub mod solutions;
#[path = "tables.rs"]
mod tables;

use std::array;
use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::{Add, Mul};

use noise_workbook::figure::{DARK, Field};
use noise_workbook::{Lattice, Noise, dot, fade, lerp, locate};

use crate::harness::{Check, exercise};
use tables::{DRAWN, Vector};

pub fn all() -> Vec<Check> {
    vec![ramp(), weights(), highest_hill(), perlin()]
}

type Corner = [i64; 2];

const CORNERS: [Corner; 4] = [[0, 0], [1, 0], [0, 1], [1, 1]];
const NAMES: [&str; 4] = ["bottom left", "bottom right", "top left", "top right"];
const ORDER: &str = "The corners are in another order. It is bottom left, bottom right, top left, \
    top right.";

/// Scaled noise, from the ramp of each corner and the weights at an offset.
fn assembled(
    point: Vector,
    ramp: impl Fn(Corner) -> f64,
    weights: impl Fn(f64, f64) -> [f64; 4],
) -> f64 {
    let [(i, u), (j, v)] = point.map(locate);
    dot(CORNERS.map(|[right, up]| ramp([i + right, j + up])), weights(u, v)) * SQRT_2
}

/// The field that one of the reader's parts makes, with the solution for the other.
fn drawn(ramp: Ramp, weights: Weights, point: Vector) -> f64 {
    assembled(point, |corner| ramp(DRAWN.get(corner), corner, point), weights)
}

fn reordered<T: Copy>(four: [T; 4], order: [usize; 4]) -> [T; 4] {
    order.map(|index| four[index])
}

type Ramp = fn(Vector, Corner, Vector) -> f64;

/// A ramp by another rule for one part of the offset, given that of the point and of the corner.
fn with_offset(gradient: Vector, corner: Corner, point: Vector, part: fn(f64, f64) -> f64) -> f64 {
    dot(gradient, [0, 1].map(|axis| part(point[axis], corner[axis] as f64)))
}

fn ramp() -> Check {
    let simple = [[0, 0], [1, 0], [0, 1], [3, -2]]
        .map(|corner| [[1.0, 0.0], [0.0, 1.0]].map(|arrow| (arrow, corner, [0.25, 0.125])));
    exercise!(ramp: Ramp)
        .inputs("gradient, corner, point", simple.concat(), |ramp, &(g, c, p)| ramp(g, c, p))
        .random(|dice| {
            let corner = [dice.whole(-5..6), dice.whole(-5..6)];
            (dice.point(-1.0..1.0), corner, dice.point(-5.0..5.0))
        })
        .also_right(|g, corner, point| dot(g, point) - dot(g, corner.map(|whole| whole as f64)))
        .mistake("That ramp passes through the origin. Measure from the corner.", |g, _, p| {
            dot(g, p)
        })
        .mistake(
            "You measure from the bottom left of the point's cell. This corner may be any other, \
             so you do not need `locate`.",
            |g, _, p| dot(g, p.map(|part| locate(part).1)),
        )
        .mistake(
            "An offset has a sign. Left of the corner, or below it, that part is negative.",
            |g, c, p| with_offset(g, c, p, |point, corner| (point - corner).abs()),
        )
        .mistake("An offset is the point minus the corner, and yours adds them.", |g, c, p| {
            with_offset(g, c, p, |point, corner| point + corner)
        })
        .mistake("The offset runs backwards. It goes from the corner to the point.", |g, c, p| {
            with_offset(g, c, p, |point, corner| corner - point)
        })
        .mistake(
            "A ramp is flat, so it takes the plain offset. The fade comes later.",
            |g, c, p| with_offset(g, c, p, |point, corner| fade(point - corner)),
        )
        .mistake("The gradient's x goes with the offset's x, and y with y.", |[x, y], c, p| {
            solutions::ramp([y, x], c, p)
        })
        .mistake(
            "The gradient multiplies the whole offset. Put brackets round each subtraction.",
            |g, [i, j], p| dot(g, p) - (i + j) as f64,
        )
        .field(-2.0..2.0, |ramp, point| drawn(ramp, solutions::weights, point))
}

type Weights = fn(f64, f64) -> [f64; 4];

/// The four corners' weights along x and y, joined by `join`, given each axis's near and far weight.
fn joined([left, right]: Vector, [bottom, top]: Vector, join: fn(f64, f64) -> f64) -> [f64; 4] {
    [join(left, bottom), join(right, bottom), join(left, top), join(right, top)]
}

fn products(right: f64, top: f64) -> [f64; 4] {
    joined([1.0 - right, right], [1.0 - top, top], f64::mul)
}

fn weights() -> Check {
    const ADDED: &str = "You add a corner's two shares. It has a share of its edge's share, so \
        multiply them.";
    let simple =
        [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (0.5, 0.0), (0.5, 0.5), (0.25, 0.0), (0.0, 0.25)];
    exercise!(weights: Weights)
        .inputs("u, v", simple, |weights, &(u, v)| weights(u, v))
        .random(|dice| (dice.number(0.0..1.0), dice.number(0.0..1.0)))
        // The chapter's blend, of one ramp that is 1 and three that are 0.
        .also_right(|u, v| {
            CORNERS.map(|own| {
                let [a, b, c, d] = CORNERS.map(|corner| f64::from(corner == own));
                lerp(lerp(a, b, fade(u)), lerp(c, d, fade(u)), fade(v))
            })
        })
        .mistake("You use the offsets themselves. Put each through the fade.", products)
        .mistake("The weight along y needs the fade too.", |u, v| products(fade(u), v))
        .mistake("The weight along x needs the fade too.", |u, v| products(u, fade(v)))
        .mistake("Fade each offset first, and multiply afterwards.", |u, v| {
            products(u, v).map(fade)
        })
        .mistake(ADDED, |u, v| joined([fade(1.0 - u), fade(u)], [fade(1.0 - v), fade(v)], f64::add))
        .mistake(ADDED, |u, v| {
            joined([fade(1.0 - u), fade(u)], [fade(1.0 - v), fade(v)], |x, y| (x + y) / 2.0)
        })
        .mistake(
            "The furthest corner gets the most. `fade(u)` is the weight of the right side, and \
             `fade(v)` that of the top.",
            |u, v| solutions::weights(1.0 - u, 1.0 - v),
        )
        .mistake("Top and bottom are swapped. At v = 0 the point is on the bottom.", |u, v| {
            solutions::weights(u, 1.0 - v)
        })
        .mistake(
            "The axes are swapped: u shares out left and right, and v bottom and top.",
            |u, v| solutions::weights(v, u),
        )
        .mistake(ORDER, |u, v| reordered(solutions::weights(u, v), [0, 1, 3, 2]))
        .mistake(
            "No weight is negative. The near side's share is 1 − w: only an offset has the − 1.",
            |u, v| joined([fade(u) - 1.0, fade(u)], [fade(v) - 1.0, fade(v)], f64::mul),
        )
        .mistake(
            "Those are the shares within each edge. Multiply each by that edge's share of the \
             whole.",
            |u, _| joined([1.0 - fade(u), fade(u)], [1.0; 2], f64::mul),
        )
        .miss("Only the fourth number", |u, v| {
            let [a, b, c, _] = solutions::weights(u, v);
            [a, b, c, fade(u * v)]
        })
        .field(-2.0..2.0, |weights, point| drawn(solutions::ramp, weights, point))
}

fn ramps(gradients: [Vector; 4], point: Vector) -> [f64; 4] {
    array::from_fn(|k| solutions::ramp(gradients[k], CORNERS[k], point))
}

fn in_cell(gradients: [Vector; 4], [u, v]: Vector) -> f64 {
    dot(ramps(gradients, [u, v]), solutions::weights(u, v))
}

fn is_highest(gradients: &[Vector; 4]) -> Result<(), String> {
    for (name, &gradient) in NAMES.iter().zip(gradients) {
        let length = dot(gradient, gradient).sqrt();
        if (length - 1.0).abs() > 0.005 {
            return Err(format!(
                "The {name} arrow has length {length:.3}, and must have length 1."
            ));
        }
    }
    let ramps = ramps(*gradients, [0.5; 2]);
    let Some(worst) = (0..4).find(|&k| ramps[k] < FRAC_1_SQRT_2 - 0.004) else { return Ok(()) };
    let centre = in_cell(*gradients, [0.5; 2]);
    Err(match ramps.iter().all(|&ramp| ramp < -0.7) {
        true => "That is the deepest hollow. An arrow points uphill.".to_owned(),
        false => format!(
            "The centre is at {centre:.3}, and can go higher. The {} ramp reaches only {:.3} \
             there: where should its arrow point?",
            NAMES[worst], ramps[worst]
        ),
    })
}

fn highest_hill() -> Check {
    exercise!(highest_hill: fn() -> [Vector; 4])
        .inputs("", [()], |hill, ()| hill())
        .target(|(), gradients| is_highest(gradients))
        .also_right(|| CORNERS.map(|corner| corner.map(|side| 0.707 * (1.0 - 2.0 * side as f64))))
        .miss("length 1.414", || [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]])
        .miss("deepest hollow", || solutions::highest_hill().map(|[x, y]| [-x, -y]))
        .miss("The centre is at 0.500", || [[1.0, 0.0], [-1.0, 0.0], [1.0, 0.0], [-1.0, 0.0]])
        .miss("The top left ramp", || reordered(solutions::highest_hill(), [0, 1, 3, 2]))
        .drawing(|hill, panel| {
            // Arrows that are too long, or not numbers, must not spoil the picture.
            let gradients = hill().map(|arrow| arrow.map(|part| part.clamp(-2.0, 2.0)));
            let cell = |point| in_cell(gradients, point) * SQRT_2;
            panel.x("u", -0.4..1.4).y("v", -0.4..1.4);
            panel.field(Field::sample(&cell, [0.0..1.0, 0.0..1.0], 128)?);
            for (corner, gradient) in CORNERS.into_iter().zip(gradients) {
                panel.arrow(corner.map(|side| side as f64), gradient.map(|part| 0.35 * part), DARK);
            }
            Ok(())
        })
}

type Lists<'a> = (&'a [Vector], &'a [usize]);

/// Noise by another rule for a corner's place in the table, given the start of each row.
fn looked_up(
    (entries, permutation): Lists,
    point: Vector,
    place: impl Fn(Corner, &dyn Fn(i64) -> i64) -> i64,
) -> f64 {
    let wrap = |place: i64| place.rem_euclid(entries.len() as i64) as usize;
    let at = |corner| entries[wrap(place(corner, &|row| permutation[wrap(row)] as i64))];
    assembled(point, |corner| solutions::ramp(at(corner), corner, point), solutions::weights)
}

/// Noise from the right gradients, whose ramps are given another corner and point.
fn measured(
    (entries, permutation): Lists,
    point: Vector,
    given: impl Fn(Corner) -> (Corner, Vector),
) -> f64 {
    let noise = tables::library(entries, permutation);
    let ramp = |corner| solutions::ramp(noise.gradient(corner), given(corner).0, given(corner).1);
    assembled(point, ramp, solutions::weights)
}

/// Noise from the right ramps, with other weights.
fn weighted(
    (entries, permutation): Lists,
    point: Vector,
    weights: impl Fn(f64, f64) -> [f64; 4],
) -> f64 {
    let noise = tables::library(entries, permutation);
    assembled(point, |corner| solutions::ramp(noise.gradient(corner), corner, point), weights)
}

fn perlin() -> Check {
    let points = [[0.25, 0.0], [0.0, 0.25], [0.25, 0.5], [1.25, 1.5], [2.25, 2.5], [-0.25, 0.5]];
    let simple = points.into_iter().chain([[0.25, -0.5]]).map(|[x, y]| {
        let (entries, permutation) = tables::simple();
        (entries, permutation, x, y)
    });
    exercise!(perlin: fn(&[Vector], &[usize], f64, f64) -> f64)
        .inputs("entries, permutation, x, y", simple, |perlin, (e, p, x, y)| perlin(e, p, *x, *y))
        .random(|dice| {
            let (entries, permutation) = tables::random(dice);
            (entries, permutation, dice.number(-30.0..30.0), dice.number(-30.0..30.0))
        })
        .also_right(|e, p, x, y| tables::library(e, p).at([x, y]))
        .mistake("Only the scale is missing: multiply the result by √2.", |e, p, x, y| {
            tables::library(e, p).unscaled([x, y])
        })
        .mistake(
            "You look up entry i + j, so each diagonal has one arrow. Row j starts at \
             `permutation[j]`.",
            |e, p, x, y| looked_up((e, p), [x, y], |[i, j], _| i + j),
        )
        .mistake("The permutation takes the row, j. You give it the column, i.", |e, p, x, y| {
            looked_up((e, p), [x, y], |[i, j], start| j + start(i))
        })
        .mistake("The permutation takes j alone. Add i afterwards.", |e, p, x, y| {
            looked_up((e, p), [x, y], |[i, j], start| start(i + j))
        })
        .mistake(ORDER, |e, p, x, y| {
            weighted((e, p), [x, y], |u, v| reordered(solutions::weights(u, v), [0, 1, 3, 2]))
        })
        .mistake(
            "Bottom right and top left have each other's weights. The second corner is (i + 1, j).",
            |e, p, x, y| weighted((e, p), [x, y], |u, v| solutions::weights(v, u)),
        )
        .mistake("`weights` takes the offsets u and v, not x and y.", |e, p, x, y| {
            weighted((e, p), [x, y], |_, _| solutions::weights(x, y))
        })
        .mistake("The weights are faded twice. `weights` fades them itself.", |e, p, x, y| {
            weighted((e, p), [x, y], |u, v| solutions::weights(fade(u), fade(v)))
        })
        .mistake("You add the ramps as they are. Multiply each by its weight.", |e, p, x, y| {
            weighted((e, p), [x, y], |_, _| [1.0; 4])
        })
        .mistake("All four corners get the gradient of (i, j).", |e, p, x, y| {
            looked_up((e, p), [x, y], |_, start| locate(x).0 + start(locate(y).0))
        })
        .mistake(
            "Right in the first cell only. `ramp` works out the offset itself, so give it x and y.",
            |e, p, x, y| measured((e, p), [x, y], |corner| (corner, [locate(x).1, locate(y).1])),
        )
        .mistake(
            "All four ramps are measured from (i, j). Give each its own corner.",
            |e, p, x, y| measured((e, p), [x, y], |_| ([locate(x).0, locate(y).0], [x, y])),
        )
        .mistake(
            "`ramp` needs the corner where it really stands. Wrap it only to look up its gradient.",
            |e, p, x, y| {
                let wrap = |whole: i64| whole.rem_euclid(e.len() as i64);
                measured((e, p), [x, y], |corner| (corner.map(wrap), [x, y]))
            },
        )
        .miss("past the end", |e, p, x, y| {
            let wrap = |place: i64| place.rem_euclid(e.len() as i64) as usize;
            let ramp = |[i, j]: Corner| solutions::ramp(e[wrap(i) + p[wrap(j)]], [i, j], [x, y]);
            assembled([x, y], ramp, solutions::weights)
        })
        .fails_only(
            |(.., x, y)| *x < 0.0 || *y < 0.0,
            "Right while x and y are both 0 or more, wrong elsewhere. Find the corner with \
             `locate`, and wrap it with `rem_euclid` while it is still an `i64`.",
            |e, p, x, y| solutions::perlin(e, p, x.abs(), y.abs()),
        )
        .field(-4.0..4.0, |perlin, [x, y]| perlin(DRAWN.entries(), DRAWN.permutation(), x, y))
}
