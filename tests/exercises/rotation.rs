//! Exercises for chapter 3: Rotation.
//!
//! You will work out a turn from its effect, turn a picture, and recover a lost one. Angles are in
//! degrees, and a positive one turns anticlockwise. A `Vector` is `[x, y]`, with y pointing up.
//!
//! To have each save checked, run `cargo run -- check rotation --watch`.
//! Hints and solutions are at the end of the chapter. Keep each function's name and types, and
//! add any helpers you like. Calling the library's version of a function would pass its check,
//! but the point is to write it yourself.

#![allow(unused, reason = "a stub does not use its arguments yet")]

pub type Vector = [f64; 2];

/// Exercise 3.1: The same turn (15 minutes)
///
/// Every gradient of a field has been turned by one angle, but nobody wrote it down. You know only
/// that the arrow `before` became `after`. Both have length 1. Return what became of `vector`. If
/// `[1, 0]` became `[0, 1]`, then `[0, 1]` became `[-1, 0]`.
///
/// You can do it without ever finding the angle.
pub fn same_turn(before: Vector, after: Vector, vector: Vector) -> Vector {
    todo!()
}

/// The chapter's `rotate`. This one is written for you.
pub fn rotate([x, y]: Vector, degrees: f64) -> Vector {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// Exercise 3.2: Turn a picture (10 minutes)
///
/// This should give the value at `point` of the picture of `noise`, once that picture has been turned
/// anticlockwise about `pivot`, like a photograph with a pin through it. It turns the wrong way, and
/// about the wrong place. Mend it.
pub fn turn_picture(
    noise: &dyn Fn(Vector) -> f64,
    pivot: Vector,
    degrees: f64,
    point: Vector,
) -> f64 {
    noise(rotate(point, degrees))
}

/// Exercise 3.3: The lost picture (5 minutes)
///
/// Two pictures hold the whole animation, but the one at 90° is lost. You still have the first, and
/// one other frame. At some point the noise is `at_0`, and with every gradient turned by `degrees` it
/// is `seen`. Return what it is at 90°. The angle is never 0° or 180°: why would those be no use?
pub fn lost_picture(at_0: f64, seen: f64, degrees: f64) -> f64 {
    todo!()
}

/// Exercise 3.4: Catch the peak (15 minutes)
///
/// As the gradients turn, a point rises and falls. Given its values at 0° and 90°, return an angle in
/// degrees at which it is highest. Any angle within one degree of a peak will do, so you may search
/// for it or work it out.
pub fn peak_angle(at_0: f64, at_90: f64) -> f64 {
    todo!()
}

// The rest connects your answers to their checks. Leave it as it is.
#[path = "../course/rotation/checks.rs"]
mod checks;
#[path = "../course/harness/mod.rs"]
mod harness;

fn main() -> std::process::ExitCode {
    harness::main(checks::all)
}
