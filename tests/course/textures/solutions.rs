//! You will fold noise into a tile, push a picture about, and even out the joints between stones.

/// A picture: a value for each `x` and `y`.
pub type Picture<'a> = &'a dyn Fn(f64, f64) -> f64;

/// Noise that repeats after so many cells along both axes, at an `x` and a `y` in cells.
pub type Tiled<'a> = &'a dyn Fn(u32, f64, f64) -> f64;

/// # Turbulence that tiles (10 minutes)
///
/// Return the turbulence at (`x`, `y`), for a texture that repeats after 1 along both axes. Its first
/// octave has `cells` cells across that tile. The lacunarity is 3, and the persistence ½.
///
/// `noise(period, x, y)` has cells 1 wide, and repeats after `period` of them. Each octave must join
/// at the edges of the tile, and must not repeat inside it.
///
/// Hint: As `x` goes from 0 to 1, the first octave must cross `cells` cells. What is its frequency?
/// And after how many cells should it repeat?
///
/// Hint: In every octave, the period and the frequency are the same number. Keep it as a `u32`, and
/// take the size of each octave before you add it.
///
/// Why: An octave that kept the first one's period would still join, but the second would repeat nine
/// times in the tile and the third 81 times, as a fine wallpaper.
pub fn turbulence(noise: Tiled, cells: u32, octaves: u32, x: f64, y: f64) -> f64 {
    let (mut sum, mut total) = (0.0, 0.0);
    let (mut period, mut amplitude) = (cells, 1.0);
    for _ in 0..octaves {
        let frequency = f64::from(period);
        sum += amplitude * noise(period, frequency * x, frequency * y).abs();
        total += amplitude;
        period *= 3;
        amplitude *= 0.5;
    }
    sum / total
}

/// # Mend the warp (10 minutes)
///
/// This should sample `picture` at (`x`, `y`) pushed by `strength` times `pushes[0]` along x, and by
/// `strength` times `pushes[1]` along y. Both pushes are measured at (`x`, `y`).
///
/// It makes swirls, so it looks as if it works. It has two faults.
///
/// Hint: Which noise pushes along y?
///
/// Hint: By the time the second push is measured, what has happened to `x`?
///
/// Why: With one noise for both axes, points slide only along a diagonal. And the second push was
/// measured at a point that had already moved, so the two axes were not treated alike. Computing
/// both pushes before using either rules that out.
///
/// Starter:
///     let x = x + strength * pushes[0](x, y);
///     let y = y + strength * pushes[0](x, y);
///     picture(x, y)
pub fn warp(picture: Picture, pushes: [Picture; 2], strength: f64, x: f64, y: f64) -> f64 {
    let (along_x, along_y) = (pushes[0](x, y), pushes[1](x, y));
    picture(x + strength * along_x, y + strength * along_y)
}

/// # Even mortar (20 minutes)
///
/// The gap is zero on a border, but it is not the distance to it, so mortar drawn with the gap
/// swells and thins. Return the true distance from `point` to the nearest border of its patch.
///
/// `sites` holds the sites around the point, nearest first, so the patch is that of `sites[0]`. Its
/// border with another site is the straight line half way between the two, at right angles to the
/// arrow from one to the other.
///
/// Hint: Take one other site. The border passes through the middle of the two. Only movement along
/// the arrow between them brings you nearer to it.
///
/// Hint: Shorten that arrow to length 1. Its dot product with the offset from the point to the middle
/// is the distance, just as a ramp measures how far you are along its gradient.
///
/// Hint: The nearest border need not be that of the second nearest site. Try all but `sites[0]`, and
/// keep the least.
///
/// Why: A step towards a border changes the gap by 2 on the line between the sites, and by less and
/// less to either side. The dot product changes by 1 everywhere, so a threshold on it gives every
/// joint the same width.
pub fn to_border(sites: &[[f64; 2]], point: [f64; 2]) -> f64 {
    let own = sites[0];
    let mut least = f64::INFINITY;
    for other in &sites[1..] {
        let arrow = [other[0] - own[0], other[1] - own[1]];
        let to_middle = [0, 1].map(|axis| (own[axis] + other[axis]) / 2.0 - point[axis]);
        let along = arrow[0] * to_middle[0] + arrow[1] * to_middle[1];
        least = least.min(along / arrow[0].hypot(arrow[1]));
    }
    least
}
