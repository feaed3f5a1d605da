//! You will add octaves to any noise, and then put them together with your own Perlin noise to draw
//! clouds. The first octave always has a frequency and an amplitude of 1.

// For the last exercise. `locate(x)` gives the corner at or below x, and the offset from it.
use noise_workbook::{fade, lerp, locate};

pub type Vector = [f64; 2];

/// # The total amplitude (5 minutes)
///
/// Return the sum of the amplitudes of `octaves` octaves. There is at least one, and `persistence`
/// may be anything from 0 to 2.
///
/// Hint: Three octaves with a persistence of 0.5 have the amplitudes 1, 0.5 and 0.25.
///
/// Hint: Keep two variables, `total` and `amplitude`. In a loop, add the one to the other, and then
/// multiply `amplitude` by the persistence.
///
/// Why: There is a formula for this sum, (1 − pⁿ) / (1 − p), but it divides by zero at a persistence
/// of 1. The loop has no such gap.
pub fn total_amplitude(octaves: u32, persistence: f64) -> f64 {
    let (mut total, mut amplitude) = (0.0, 1.0);
    for _ in 0..octaves {
        total += amplitude;
        amplitude *= persistence;
    }
    total
}

/// # One more octave (15 minutes)
///
/// A game draws a rough picture first, and adds detail when it has time. `so_far` is the chapter's
/// fractal noise at `point`, with `octaves` octaves of `source`: at least one, and already divided by
/// their total amplitude. Return what it would be with one octave more.
///
/// Do not start again: sample `source` just once, for the new octave.
///
/// Hint: With a lacunarity of 2 and three octaves so far, what is the frequency of the new one? And
/// its amplitude? `lacunarity.powi(3)` is a power, and `octaves as i32` suits it.
///
/// Hint: You cannot add to `so_far` as it is, because it has been divided, and by a total that is
/// about to change. Get the undivided sum back first. Your `total_amplitude` will help.
///
/// Hint: Multiply by the old total, add the new octave, and divide by the new total.
///
/// Why: The first octave has the power 0, so after n octaves the next has the power n. The new total
/// is larger than the old, so all the earlier octaves shrink a little to make room. That is the
/// greying that you saw in the clouds.
pub fn add_octave(
    source: &dyn Fn(Vector) -> f64,
    so_far: f64,
    octaves: u32,
    persistence: f64,
    lacunarity: f64,
    point: Vector,
) -> f64 {
    let frequency = lacunarity.powi(octaves as i32);
    let amplitude = persistence.powi(octaves as i32);
    let octave = amplitude * source([point[0] * frequency, point[1] * frequency]);
    let total = total_amplitude(octaves, persistence);
    (so_far * total + octave) / (total + amplitude)
}

/// # Enough octaves (10 minutes)
///
/// Octaves cost time, so use no more than you need. The cells of the first octave are `widest` pixels
/// across. Return the fewest octaves for which the cells of the last are at most `finest` pixels
/// across. The lacunarity is above 1.
///
/// Exactly `finest` is fine enough: from 125 pixels down to 1, a lacunarity of 5 needs 4 octaves.
///
/// Hint: Each octave's cells are those of the one before, divided by the lacunarity. From 256 pixels,
/// a lacunarity of 2 gives 256, 128, 64 and so on.
///
/// Hint: Start with one octave. While its cells are wider than `finest`, add another.
///
/// Why: The count starts at 1 because the first octave is there before any dividing. A logarithm
/// nearly does the job, but rounding can tip it over a whole number when a cell is exactly `finest`
/// wide: `125f64.log(5.0)` is a hair above 3.
pub fn octaves_needed(widest: f64, finest: f64, lacunarity: f64) -> u32 {
    let (mut octaves, mut width) = (1, widest);
    while width > finest {
        width /= lacunarity;
        octaves += 1;
    }
    octaves
}

/// # Clouds (15 minutes)
///
/// Put it all together. Return the value at `pixel` of five octaves of Perlin noise, with a
/// persistence of 0.5 and a lacunarity of 2. The cells of the first octave are 64 pixels across.
///
/// The source is your `perlin` from exercise 2.4, unchanged. Copy it into this file with `ramp` and
/// `weights`, or write them again from memory.
///
/// Hint: Start from one octave, and call `add_octave` four times. Or write the chapter's sum.
///
/// Hint: `add_octave` wants a source that takes only a point. A closure can carry the table:
/// `let source = |[x, y]: Vector| perlin(entries, permutation, x, y);`. Pass it as `&source`.
///
/// Hint: Pixels are whole numbers, and so are corners. Divide both coordinates by 64 first.
///
/// Why: Nothing here is new. A table, a fade, four dot products, three lerps and a loop are all there
/// is to the clouds in your picture.
pub fn clouds(entries: &[Vector], permutation: &[usize], pixel: Vector) -> f64 {
    let wrap = |place: i64| place.rem_euclid(entries.len() as i64) as usize;
    let perlin = |[x, y]: Vector| {
        let ((i, u), (j, v)) = (locate(x), locate(y));
        let ramp = |right: i64, up: i64| {
            let [along_x, along_y] = entries[wrap(i + right + permutation[wrap(j + up)] as i64)];
            along_x * (u - right as f64) + along_y * (v - up as f64)
        };
        let bottom = lerp(ramp(0, 0), ramp(1, 0), fade(u));
        let top = lerp(ramp(0, 1), ramp(1, 1), fade(u));
        lerp(bottom, top, fade(v)) * std::f64::consts::SQRT_2
    };
    let point = [pixel[0] / 64.0, pixel[1] / 64.0];
    let mut value = perlin(point);
    for octaves in 1..5 {
        value = add_octave(&perlin, value, octaves, 0.5, 2.0, point);
    }
    value
}
