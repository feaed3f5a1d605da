//! You will fold noise into a tile, push a picture about, and even out the joints between stones.

/// A picture: a value for each `x` and `y`.
pub type Picture<'a> = &'a dyn Fn(f64, f64) -> f64;

/// Noise that repeats after so many cells along both axes, at an `x` and a `y` in cells.
pub type Tiled<'a> = &'a dyn Fn(u32, f64, f64) -> f64;

/// # Turbulence that tiles (10 minutes)
///
/// Return the turbulence at (`x`, `y`), for a texture that repeats after 1 along both axes. Its
/// first octave has `cells` cells across that tile. The lacunarity is 3, and the persistence ½.
///
/// `noise(period, x, y)` has cells 1 wide, and repeats after `period` of them. Each octave must
/// join at the edges of the tile, and must not repeat inside it.
///
/// Hint: As `x` goes from 0 to 1, the first octave must cross `cells` cells. What is its frequency?
/// And after how many cells should it repeat?
///
/// Hint: In every octave, the period and the frequency are the same number. Keep it as a `u32`, and
/// take the size of each octave before you add it.
///
/// Why: An octave that kept the first one's period would still join, but the second would repeat
/// nine times in the tile and the third 81 times, as a fine wallpaper.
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

/// # Warp it twice (10 minutes)
///
/// Warp `picture` by the pushes `first`, and then warp that warped picture by the pushes `second`.
/// Return the result at (`x`, `y`). Each pair is a push along x and a push along y, and the
/// strength is 1.
///
/// This code makes swirls, so it looks as if it works. But all it does is add the pushes, which is
/// one warp, and its swirls have no swirls.
///
/// Hint: Write the picture that is warped once as a closure of `x` and `y`. It is a picture like
/// any other.
///
/// Hint: The last warp of the picture is the first to move the point. Where is `first` measured
/// then?
///
/// Why: The point travels through the warps in reverse, from the finished picture back to the
/// original. Since `first` is measured where `second` has moved the point, the first swirls are
/// themselves bent.
///
/// Starter:
///     let push = |axis: usize| first[axis](x, y) + second[axis](x, y);
///     picture(x + push(0), y + push(1))
pub fn twice(picture: Picture, first: [Picture; 2], second: [Picture; 2], x: f64, y: f64) -> f64 {
    let once = |x, y| picture(x + first[0](x, y), y + first[1](x, y));
    once(x + second[0](x, y), y + second[1](x, y))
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
/// Hint: Shorten that arrow to length 1. Its dot product with the offset from the point to the
/// middle is the distance, just as a ramp measures how far you are along its gradient.
///
/// Hint: The nearest border need not be that of the second nearest site. Try all but `sites[0]`,
/// and keep the least.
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
