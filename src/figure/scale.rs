use super::Rgb;

/// Turns values into colours, over a fixed range. A picture shows one colour bar for each label.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub(super) label: &'static str,
    pub(super) low: f64,
    pub(super) high: f64,
    gradient: fn(f64) -> Rgb,
}

/// Odd, so that the middle of the range has a colour of its own.
const LEVELS: u8 = 255;

impl Scale {
    /// Blue at -1, yellow at 0 and red at 1.
    pub const SIGNED: Self = Self::new("value", -1.0, 1.0, |t| {
        colorous::RED_YELLOW_BLUE.eval_continuous(1.0 - t).into_array()
    });
    /// Black at -1 and white at 1.
    pub const GREY: Self = Self::new("value", -1.0, 1.0, |t| [(255.0 * t).round() as u8; 3]);
    /// Dark purple at 0 and yellow at 1, for what has no sign.
    pub const UNSIGNED: Self =
        Self::new("value", 0.0, 1.0, |t| colorous::VIRIDIS.eval_continuous(t).into_array());

    /// A scale of your own. `gradient` is given 0 for `low` and 1 for `high`. With an empty label
    /// it has no colour bar: for a texture, whose colours stand for themselves.
    pub const fn new(label: &'static str, low: f64, high: f64, gradient: fn(f64) -> Rgb) -> Self {
        Self { label, low, high, gradient }
    }

    /// The same colours for another quantity.
    #[must_use]
    pub const fn over(self, label: &'static str, low: f64, high: f64) -> Self {
        Self { label, low, high, ..self }
    }

    /// The colour of one value.
    pub fn colour(&self, value: f64) -> Rgb {
        (self.gradient)(((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0))
    }

    pub(super) fn palette(&self) -> Vec<Rgb> {
        (0..LEVELS).map(|level| (self.gradient)(f64::from(level) / f64::from(LEVELS - 1))).collect()
    }

    /// Each value's place in the palette.
    pub(super) fn levels(&self, values: &[f32]) -> Vec<u8> {
        // From 2²³ up an `f32` has no fraction, so adding that rounds and leaves the level in the
        // low bits. Unlike a cast, this compiles to vector instructions.
        const WHOLE: f32 = (1 << 23) as f32;
        let (low, top) = (self.low as f32, f32::from(LEVELS - 1));
        let levels_per_unit = top / (self.high - self.low) as f32;
        let level = |value: &f32| ((value - low) * levels_per_unit).clamp(0.0, top);
        values.iter().map(|value| (level(value) + WHOLE).to_bits() as u8).collect()
    }
}
