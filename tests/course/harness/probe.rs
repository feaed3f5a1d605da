//! Finding where an answer samples its noise, which tells a reader more than the value there.

/// How to describe that noise in a report.
pub const PROBE: &str = "a noise that reports the [x, y] at which it is sampled";

pub fn sampled_at(answer: impl Fn(&dyn Fn(f64, f64) -> f64) -> f64) -> [f64; 2] {
    // Cubed, so that adding to the result does not pass for moving the point.
    [answer(&|x, _| x * x * x), answer(&|_, y| y * y * y)].map(libm::cbrt)
}
