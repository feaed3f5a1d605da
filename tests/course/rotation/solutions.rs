//! You will work out a turn from its effect, turn a picture, and recover a lost one. Angles are in
//! degrees, and a positive one turns anticlockwise. A `Vector` is `[x, y]`, with y pointing up.

pub type Vector = [f64; 2];

/// # The same turn (15 minutes)
///
/// Every gradient of a field has been turned by one angle, but nobody wrote it down. You know only
/// that the arrow `before` became `after`. Both have length 1. Return what became of `vector`. If
/// `[1, 0]` became `[0, 1]`, then `[0, 1]` became `[-1, 0]`.
///
/// You can do it without ever finding the angle.
///
/// Hint: The rotation formula needs only cos θ and sin θ. In the chapter's figure of the turned
/// arrow, where do you see those two as lengths?
///
/// Hint: `after` lies cos θ along `before`, and sin θ along the quarter turn of `before`. How far a
/// point lies along an arrow of length 1 is their dot product, as for a ramp.
///
/// Hint: With `before` as `[x, y]`, the cosine is the dot product of `after` with `[x, y]`, and the
/// sine is that with `[-y, x]`. Put them into the rotation formula for `vector`.
///
/// Why: An arrow and its quarter turn are a pair of axes, and dot products read off coordinates along
/// them. A turn is no more than those two numbers, so the library's `Rotation` keeps them, and works
/// out no sine for each gradient.
pub fn same_turn(before: Vector, after: Vector, vector: Vector) -> Vector {
    let along = |[x, y]: Vector| x * after[0] + y * after[1];
    let (cos, sin) = (along(before), along([-before[1], before[0]]));
    let [x, y] = vector;
    [x * cos - y * sin, x * sin + y * cos]
}

/// The chapter's `rotate`. This one is written for you.
pub fn rotate([x, y]: Vector, degrees: f64) -> Vector {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

/// # Turn a picture (10 minutes)
///
/// This should give the value at `point` of the picture of `noise`, once that picture has been turned
/// anticlockwise about `pivot`, like a photograph with a pin through it. It turns the wrong way, and
/// about the wrong place. Mend it.
///
/// Hint: To learn what has been turned onto a point, turn the point back.
///
/// Hint: `rotate` turns about the origin. Give it the offset from the pivot to the point, and add the
/// pivot to what it returns.
///
/// Why: Move the pivot to the origin, turn, and move it back. At the pivot the offset is zero, so the
/// value there is the same at every angle, as it should be under a pin.
///
/// Starter:
///     noise(rotate(point, degrees))
pub fn turn_picture(
    noise: &dyn Fn(Vector) -> f64,
    pivot: Vector,
    degrees: f64,
    point: Vector,
) -> f64 {
    let offset = [point[0] - pivot[0], point[1] - pivot[1]];
    let [x, y] = rotate(offset, -degrees);
    noise([pivot[0] + x, pivot[1] + y])
}

/// # The lost picture (5 minutes)
///
/// Two pictures hold the whole animation, but the one at 90° is lost. You still have the first, and
/// one other frame. At some point the noise is `at_0`, and with every gradient turned by `degrees` it
/// is `seen`. Return what it is at 90°. The angle is never 0° or 180°: why would those be no use?
///
/// Hint: Write down how `seen` is made from the values at 0° and 90°. Only one thing in that equation
/// is unknown.
///
/// Hint: Take the first picture's part away from `seen`. What is left is sin θ of the lost one. `sin`
/// and `cos` take radians.
///
/// Why: Any two frames hold them all, unless the sine is 0. Then the second is only the first again,
/// or its negative, and has nothing of the lost picture in it.
pub fn lost_picture(at_0: f64, seen: f64, degrees: f64) -> f64 {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (seen - cos * at_0) / sin
}

/// # Catch the peak (15 minutes)
///
/// As the gradients turn, a point rises and falls. Given its values at 0° and 90°, return an angle in
/// degrees at which it is highest. Any angle within one degree of a peak will do, so you may search
/// for it or work it out.
///
/// Hint: To search, mix the two values at every whole degree from 0 to 359, and remember the best.
///
/// Hint: To work it out, notice that the mix is the dot product of `[at_0, at_90]` with the arrow
/// `[cos θ, sin θ]`. Which way must that arrow point?
///
/// Hint: `y.atan2(x)` is the angle of the vector `[x, y]`, in radians.
///
/// Why: A dot product with an arrow of length 1 is largest when the arrow points along the other
/// vector. So the peak comes at the angle of `[at_0, at_90]`, and its height is that vector's length.
pub fn peak_angle(at_0: f64, at_90: f64) -> f64 {
    at_90.atan2(at_0).to_degrees()
}
