#[path = "solutions.rs"]
pub mod solutions;

use std::f64::consts::{FRAC_1_SQRT_2, PI, TAU};

use noise_workbook::{Noise, Perlin, Rotation, dot, fade, lerp};

use crate::harness::{Check, PROBE, exercise, sampled_at};

pub fn all() -> Vec<Check> {
    vec![drift(), flicker(), crossfade()]
}

type Plane<'a> = &'a dyn Fn(f64, f64) -> f64;
type Line<'a> = &'a dyn Fn(f64) -> f64;

fn plane(x: f64, y: f64) -> f64 {
    Perlin::new(3).at([x, y])
}

fn line(t: f64) -> f64 {
    Perlin::new(13).at([0.4, 0.7, t])
}

type Winds = [[f64; 2]; 2];

/// The sky after each wind has blown for its own time.
fn blown(noise: Plane, [first, second]: Winds, times: [f64; 2], [x, y]: [f64; 2]) -> f64 {
    noise(x - dot([first[0], second[0]], times), y - dot([first[1], second[1]], times))
}

fn drift() -> Check {
    macro_rules! after_the_change {
        ($times:expr) => {
            |noise, winds, change, t, point| {
                let times: fn(f64, f64) -> [f64; 2] = $times;
                blown(noise, winds, if t < change { [t, 0.0] } else { times(change, t) }, point)
            }
        };
    }
    const WINDS: Winds = [[1.0, 0.0], [0.0, 1.0]];
    let simple = [0.0, 1.0, 3.0, 2.0].map(|t| (WINDS, 2.0, t, [10.0, 10.0]));
    exercise!(drift: fn(Plane, Winds, f64, f64, [f64; 2]) -> f64)
        .inputs("winds, change, t, point", simple, |drift, &(winds, change, t, point)| {
            sampled_at(|noise| drift(noise, winds, change, t, point))
        })
        .given(PROBE)
        .random(|dice| {
            let winds = [dice.point(-2.0..2.0), dice.point(-2.0..2.0)];
            (winds, dice.number(1.0..4.0), dice.number(0.0..6.0), dice.point(-5.0..5.0))
        })
        .also_right(after_the_change!(|change, t| [change, t - change]))
        .mistake(
            "The clouds still jump, to where the second wind would have taken them had it always \
             blown.",
            after_the_change!(|_, t| [0.0, t]),
        )
        .mistake(
            "At the change the clouds jump back to their start. Keep what the first wind did.",
            after_the_change!(|change, t| [0.0, t - change]),
        )
        .mistake(
            "The second wind has blown only since the change, not for all of `t`.",
            after_the_change!(|change, t| [change, t]),
        )
        .mistake(
            "The first wind goes on blowing. It stops at the time `change`.",
            after_the_change!(|change, t| [t, t - change]),
        )
        .mistake(
            "Your clouds sail into the wind. Look upwind: subtract.",
            |noise, winds, change, t, p| {
                solutions::drift(noise, winds.map(|wind| wind.map(|part| -part)), change, t, p)
            },
        )
        .fails_only(
            |&(_, change, t, _)| t < change,
            "Right after the change, wrong before it. Until then only the first wind has blown, \
             and only for `t`.",
            |noise, winds, change, t, point| blown(noise, winds, [change, t - change], point),
        )
        .curve(["time t, with the change at 2", "value at one point"], 0.0..5.0, |drift, t| {
            drift(&plane, [[0.8, 0.1], [-0.3, 0.9]], 2.0, t, [0.5, 0.4])
        })
}

fn on_circle(noise: Plane, radius: f64, angle: f64) -> f64 {
    noise(radius * libm::cos(angle), radius * libm::sin(angle))
}

fn flicker() -> Check {
    let simple = [(1.0, 4.0, 0.0), (1.0, 4.0, 1.0), (2.0, 4.0, 0.5), (1.0, 4.0, 5.0)];
    exercise!(flicker: fn(Plane, f64, f64, f64) -> f64)
        .inputs("speed, period, t", simple, |it, &(speed, period, t)| {
            sampled_at(|noise| it(noise, speed, period, t))
        })
        .given(PROBE)
        .random(|dice| (dice.number(0.5..3.0), dice.number(1.0..9.0), dice.number(0.0..20.0)))
        .also_right(|noise, speed, period, t| {
            let turn = Rotation::degrees(360.0 * t / period).expect("a finite angle");
            let [x, y] = turn.apply([speed * period / TAU, 0.0]);
            noise(x, y)
        })
        .mistake(
            "Speed times period is the circumference. Divide it by `TAU` for the radius.",
            |noise, speed, period, t| on_circle(noise, speed * period, TAU * t / period),
        )
        .mistake(
            "The speed is not the radius. A longer period needs a larger circle.",
            |noise, speed, period, t| on_circle(noise, speed, TAU * t / period),
        )
        .mistake(
            "You go only half way round in a period. A whole turn is `TAU`, which is 2π.",
            |noise, speed, period, t| on_circle(noise, speed * period / TAU, PI * t / period),
        )
        .mistake("`sin` and `cos` take radians, not degrees.", |noise, speed, period, t| {
            on_circle(noise, speed * period / TAU, 360.0 * t / period)
        })
        .mistake("The cosine gives x, and the sine gives y.", |noise, speed, period, t| {
            solutions::flicker(&|x, y| noise(y, x), speed, period, t)
        })
        .mistake(
            "In a period your angle grows by only 1. A whole turn is `TAU`.",
            |noise, speed, period, t| on_circle(noise, speed * period / TAU, t / period),
        )
        .mistake("`TAU` is 2π already, so do not double it.", |noise, speed, period, t| {
            on_circle(noise, speed * period / TAU / 2.0, 2.0 * TAU * t / period)
        })
        .mistake(
            "The angle is right, but the radius is always 1. How far must you walk in a period?",
            |noise, _, period, t| on_circle(noise, 1.0, TAU * t / period),
        )
        .curve(["time t", "value"], 0.0..12.0, |flicker, t| flicker(&plane, 1.5, 6.0, t))
}

/// The blend of the film and its lead-in, over a divisor made from the two shares.
fn blend(noise: Line, period: f64, t: f64, weight: f64, divisor: fn(f64, f64) -> f64) -> f64 {
    lerp(noise(t), noise(t - period), weight) / divisor(1.0 - weight, weight)
}

fn crossfade() -> Check {
    let simple = [0.0, 4.0, 2.0, 1.0].map(|t| (4.0, t));
    exercise!(crossfade: fn(Line, f64, f64) -> f64)
        .inputs("period, t", simple, |crossfade, &(period, t)| crossfade(&line, period, t))
        .given("noise = |t| Perlin::new(13).at([0.4, 0.7, t])")
        .random(|dice| {
            let period = dice.number(1.0..9.0);
            (period, dice.number(0.0..period))
        })
        .also_right(|noise, period, t| {
            let (sin, cos) = libm::atan2(fade(t / period), fade(1.0 - t / period)).sin_cos();
            cos * noise(t) + sin * noise(t - period)
        })
        .mistake("Both faults are still there. Start by fading the weight.", |noise, period, t| {
            blend(noise, period, t, t / period, |_, _| 1.0)
        })
        .mistake("The velocity closes now, but the middle is still pale.", |noise, period, t| {
            blend(noise, period, t, fade(t / period), |_, _| 1.0)
        })
        .mistake(
            "The contrast is steady now, but the velocity still jumps. Fade the weight.",
            |noise, period, t| blend(noise, period, t, t / period, libm::hypot),
        )
        .mistake("The middle is now too strong. Take the root of a² + b².", |noise, period, t| {
            blend(noise, period, t, fade(t / period), |a, b| a * a + b * b)
        })
        .mistake(
            "The middle is paler still. Divide by the root, don't multiply.",
            |n, period, t| blend(n, period, t, fade(t / period), |a, b| libm::hypot(a, b).recip()),
        )
        .mistake("The divisor must use the faded weight, as the blend does.", |noise, period, t| {
            let share = t / period;
            blend(noise, period, t, fade(share), |_, _| 1.0) / libm::hypot(share, 1.0 - share)
        })
        .mistake(
            "The fade needs a number from 0 to 1. Divide by the period first.",
            |n, period, t| blend(n, period, t, fade(t) / period, libm::hypot),
        )
        .mistake(
            "That is right half way, and too strong at the ends. The divisor changes with the \
             weight.",
            |n, period, t| blend(n, period, t, fade(t / period), |_, _| FRAC_1_SQRT_2),
        )
        .curve(["time, over two loops", "value"], 0.0..8.0, |it, t| it(&line, 4.0, t % 4.0))
}
