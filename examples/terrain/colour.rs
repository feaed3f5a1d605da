//! Mixing paint.

use noise_workbook::figure::Rgb;

/// Red, green and blue, from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub f32, pub f32, pub f32);

impl Colour {
    /// This colour under a coat of another, from none of it at 0 to full cover at 1.
    #[inline]
    pub fn coat(self, coat: Self, cover: f32) -> Self {
        let mix = |old: f32, new: f32| old + cover * (new - old);
        Self(mix(self.0, coat.0), mix(self.1, coat.1), mix(self.2, coat.2))
    }

    /// This colour in a light, where 255 leaves it as it is.
    #[inline]
    pub fn lit_by(self, light: Self) -> Self {
        const UNIT: f32 = 1.0 / 255.0;
        Self(self.0 * light.0 * UNIT, self.1 * light.1 * UNIT, self.2 * light.2 * UNIT)
    }

    #[inline]
    pub fn rgb(self) -> Rgb {
        [self.0 as u8, self.1 as u8, self.2 as u8]
    }
}

#[inline]
// ANCHOR: between
/// 0 until `value` reaches `from`, and 1 once it reaches `to`, with a straight line between.
pub fn between(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) * (1.0 / (to - from))).clamp(0.0, 1.0)
}
// ANCHOR_END: between
