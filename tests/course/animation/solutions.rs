//! You will change the wind that carries some clouds, and close a loop in two ways that need no
//! tiled lattice.

use std::f64::consts::TAU;

use noise_workbook::{fade, lerp};

/// # The wind changes (10 minutes)
///
/// At time 0 the sky is `noise`. The wind `winds[0]` carries it until the time `change`, and
/// `winds[1]` from then on. A wind is how far the clouds go right and up in each unit of time. This
/// should return the sky at `[x, y]` at this `time`, but when the wind changes, the clouds jump.
/// Mend it.
///
/// Hint: Just after the change, how far have the clouds really come? How far does the code say?
///
/// Hint: Split `time` into the time spent in the first wind, which is `time.min(change)`, and the
/// rest. Each wind carries the clouds for its own time only.
///
/// Why: Speed times time is the distance only if the speed has never changed. The same jump comes
/// whenever a game multiplies the clock by a speed that a player can alter. Add up the distance as
/// you go, and scroll by that.
///
/// Starter:
///     let wind = if time < change { winds[0] } else { winds[1] };
///     noise(x - wind[0] * time, y - wind[1] * time)
pub fn drift(
    noise: &dyn Fn(f64, f64) -> f64,
    winds: [[f64; 2]; 2],
    change: f64,
    time: f64,
    [x, y]: [f64; 2],
) -> f64 {
    let before = time.min(change);
    let travelled = |axis: usize| winds[0][axis] * before + winds[1][axis] * (time - before);
    noise(x - travelled(0), y - travelled(1))
}

/// # Walk in a circle (10 minutes)
///
/// A candle's brightness is one number, and it should loop. Get it by walking round a circle in the
/// 2D `noise`, once in each `period`, and covering `speed` units of distance in each unit of time.
/// The circle is centred on the origin. Start on the positive x axis, and go anticlockwise. Return
/// the noise at this `time`.
///
/// Hint: How far do you walk in one period? That is the circumference, which is `TAU` times the
/// radius.
///
/// Hint: The angle, in radians, is `TAU * time / period`. The point is the radius times its cosine
/// and its sine.
///
/// Why: A circle has no ends, so the value and the rate of change both close, with any smooth
/// noise. The price is a dimension: a looping 2D picture would need 4D noise.
pub fn flicker(noise: &dyn Fn(f64, f64) -> f64, speed: f64, period: f64, time: f64) -> f64 {
    let radius = speed * period / TAU;
    let angle = TAU * time / period;
    noise(radius * angle.cos(), radius * angle.sin())
}

/// # Rescue the crossfade (10 minutes)
///
/// This is the chapter's crossfade, for `time` from 0 to `period`. Mend its two faults. Use the
/// fade to close the rate of change. Then divide by whatever keeps σ the same at every `time`.
///
/// You need one fact. If two unrelated noises have the same σ, then a times one plus b times the
/// other has √(a² + b²) times that σ.
///
/// Hint: The weight should be the fade of `time / period`.
///
/// Hint: A lerp with weight w takes 1 − w of one noise and w of the other. Those are a and b.
///
/// Why: The fade is level at both ends, so near the join only one of the two noises is changing the
/// value. The divisor is 1 there, and 1/√2 halfway. The price is that the result can now stray
/// outside −1 to 1.
///
/// Starter:
///     let weight = time / period;
///     lerp(noise(time), noise(time - period), weight)
pub fn crossfade(noise: &dyn Fn(f64) -> f64, period: f64, time: f64) -> f64 {
    let weight = fade(time / period);
    lerp(noise(time), noise(time - period), weight) / weight.hypot(1.0 - weight)
}
