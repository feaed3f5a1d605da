//! One more step for the recipe, and two pieces that a game needs around it.

/// The fade of chapter 1. This one is written for you.
pub fn fade(t: f64) -> f64 {
    noise_workbook::fade(t)
}

/// # Terraces (10 minutes)
///
/// Redistribute a height from 0 to 1 into mesas. Cut that range into `count` equal bands. Within
/// each band, the new height climbs from the band's bottom to its top along the fade, so that it is
/// level at both and steep between. With 2 bands, 0.25 and 0.5 stay as they are, and 0.3 rises to
/// about 0.34.
///
/// Hint: Measure the height in bands, by multiplying it by `count as f64`. Now it is chapter 1
/// again, with a band for a cell.
///
/// Hint: Split that into its floor and an offset. Fade the offset, add the floor back, and return
/// to the old units.
///
/// Why: The floor alone would give steps with upright walls, which no mesh can show. The fade joins
/// one level to the next with no jump in the height or in the slope.
pub fn terrace(height: f64, count: usize) -> f64 {
    let bands = height * count as f64;
    let below = bands.floor();
    (below + fade(bands - below)) / count as f64
}

/// # Mend the seams (10 minutes)
///
/// A world is cut into chunks `side` squares wide, and a cell of the noise is `cell` squares wide.
/// The samples of a chunk have an `index` from 0 to `side`, and the last is the next chunk's first.
/// Chunk 0 starts at the origin. This should return a sample's position along one axis, in cells.
///
/// Players report cracks between the chunks, and that the far lands are made of blocks. Mend both.
/// Two chunks must agree about their shared sample to the last bit.
///
/// Hint: With a side of 64, sample 64 of chunk 0 and sample 0 of chunk 1 must be the same place.
/// Are they?
///
/// Hint: An `f32` holds every whole number only up to about 16 million, and turning it into an
/// `f64` afterwards brings nothing back. Count in `i64`, and divide in `f64`.
///
/// Why: A chunk holds `side + 1` samples, but the next one starts only `side` further on. Whole
/// numbers add exactly, so both chunks reach the same number for a shared sample, and the one
/// division rounds it the same way for both.
///
/// Starter:
///     let start = chunk as f32 * (side + 1) as f32;
///     f64::from(start + index as f32) / cell
pub fn position(chunk: i64, index: i64, side: i64, cell: f64) -> f64 {
    (chunk * side + index) as f64 / cell
}

/// # Read a heightmap (10 minutes)
///
/// Do what the game engine does: turn the bytes of an `.r16` file back into heights, in metres.
/// Each level is two bytes, with the low one first. Level 0 is exactly `lowest`, and the greatest
/// level is exactly `highest`.
///
/// Hint: `bytes.chunks(2)` gives the pairs. The second of a pair counts 256 times as much as the
/// first, which is more than a `u8` can hold.
///
/// Hint: `u16::from_le_bytes([pair[0], pair[1]])` is the level. What share is that of the greatest
/// level? Use the share as the weight of a lerp.
///
/// Why: There are 65,536 levels but only 65,535 spaces between them, so that is the divisor. The
/// file does not say what its levels mean, so chunks meet only if all are read with the same two
/// heights.
pub fn read_r16(bytes: &[u8], lowest: f64, highest: f64) -> Vec<f64> {
    let share = |pair: &[u8]| f64::from(u16::from_le_bytes([pair[0], pair[1]])) / 65535.0;
    bytes.chunks(2).map(|pair| lowest + share(pair) * (highest - lowest)).collect()
}
