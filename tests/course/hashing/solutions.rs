//! You will predict a table's copies, run a hash backwards, and then design a hash of your own.

/// Perlin's lookup, for a permutation of any size. This one is written for you.
pub fn nested_lookup(permutation: &[usize], [i, j]: [i64; 2]) -> usize {
    let size = permutation.len() as i64;
    let look_up = |place: i64| permutation[place.rem_euclid(size) as usize];
    look_up(look_up(i) as i64 + j)
}

/// # Predict the copy (10 minutes)
///
/// In Perlin's `nested_lookup`, every column is a slid copy of every other. Return how far up
/// column `b` you must go to find what column `a` has at `j = 0`. The slide is from 0 up to the size
/// of the table, which it never reaches. Either column may be negative.
///
/// The chapter found its slides by trying them all. You can read this one from the table.
///
/// Hint: Corner `[a, 0]` and corner `[b, slide]` get the same number if their *sums* are the same
/// place in the table. Write down both sums.
///
/// Hint: With P for the first lookup, P(a) = P(b) + slide, give or take the size of the table. Work
/// in `i64`, since the difference may be negative, and wrap it with `rem_euclid`.
///
/// Why: The first lookup only says where in the table a column starts. From there `j` reads the
/// entries in order, so the slide is the distance between two starts. The second lookup plays no
/// part, which is why it cannot remove the copies.
pub fn column_slide(permutation: &[usize], a: i64, b: i64) -> usize {
    let size = permutation.len() as i64;
    let start = |column: i64| permutation[column.rem_euclid(size) as usize] as i64;
    (start(a) - start(b)).rem_euclid(size) as usize
}

pub const FACTOR: u32 = 0x21F0_AAAD;

/// The number for which `FACTOR.wrapping_mul(INVERSE)` is 1. Every odd number has one.
pub const INVERSE: u32 = 0x333C_4925;

/// One round: mix the high half into the low, then multiply. This one is written for you.
pub fn round(bits: u32) -> u32 {
    (bits ^ (bits >> 16)).wrapping_mul(FACTOR)
}

/// # Run it backwards (15 minutes)
///
/// Show that a round loses nothing, by undoing it: `undo_round(round(x))` should be `x`, for every
/// `x`. You will need `INVERSE`.
///
/// Hint: Shoes come off before socks. Undo the multiplication first, and not by dividing.
///
/// Hint: The mix leaves the high 16 bits alone, so you still know what was mixed into the low 16.
/// What happens if you apply the same exclusive or twice?
///
/// Why: Multiplying by `INVERSE` makes the two multiplications into one by 1. A mix by 16 undoes
/// itself, because `a ^ b ^ b` is `a`. Since the input can be recovered, no two inputs can share an
/// output.
pub fn undo_round(hash: u32) -> u32 {
    let mixed = hash.wrapping_mul(INVERSE);
    mixed ^ (mixed >> 16)
}

/// Scrambles one number well. This one is written for you.
pub fn scramble(bits: u32) -> u32 {
    round(round(bits.wrapping_mul(0x9E37_79B1)))
}

/// # A hash of your own (15 minutes)
///
/// This hash scrambles well, yet its lattice is full of patterns. Mend it in any way that you like.
///
/// The check looks at 32 by 32 corners around the origin, where a negative coordinate arrives as a
/// large `u32`. They must not copy each other, nor those of the next seed. The top five bits must
/// favour no value, and must not change in regular steps from one corner to the next. Nor may
/// the next row or column be a copy, slid by up to 10,000 corners.
///
/// Hint: Which other corners have the same sum as (3, 5)? No scrambling afterwards can tell them
/// apart.
///
/// Hint: Scrambling all three and then combining them is not enough, since `a ^ b` is `b ^ a`. Each
/// must be treated differently.
///
/// Hint: Scramble the seed. Mix in `j`, and scramble again. Then do the same for `i`.
///
/// Why: Each number joins one that is already scrambled, so a small step in one cannot be cancelled
/// by a small step in another. Two rows still read the same sequence, but from places that are
/// usually millions of corners apart. The library's second use of the key removes even that.
///
/// Starter:
///     scramble(i.wrapping_add(j).wrapping_add(seed))
pub fn corner_hash(i: u32, j: u32, seed: u32) -> u32 {
    let row = scramble(scramble(seed).wrapping_add(j));
    scramble(row.wrapping_add(i))
}
