//! You will write value noise from the fade up, and then cross it with gradient noise. The later
//! exercises use the earlier ones.

/// The point a fraction `weight` of the way from `a` to `b`. This one is written for you.
pub fn lerp(a: f64, b: f64, weight: f64) -> f64 {
    a + weight * (b - a)
}

// ANCHOR: model
/// # The fade (5 minutes)
///
/// Turn an offset `t`, from 0 to 1, into a weight with the quintic 6t⁵ − 15t⁴ + 10t³.
///
/// Hint: Rust has no operator for powers, and `^` means something else. Write `t * t * t` or
/// `t.powi(3)`.
///
/// Hint: An `f64` can only be multiplied by an `f64`, so write `6.0` and not `6`. The first term is
/// `6.0 * t.powi(5)`.
///
/// Why: Adding up the three terms is just as right. Here t³ is taken out of all of them, and then t
/// out of what is left, which saves a few multiplications.
pub fn fade(t: f64) -> f64 {
    t * t * t * (t * (t * 6.0 - 15.0) + 10.0)
}
// ANCHOR_END: model

/// # Find the cell (15 minutes)
///
/// This should return three things about the cell that holds `x`: where its left corner is in a
/// table of `size` entries, where its right corner is, and the offset of `x` from the left corner.
/// With a table of 4, `x = 1.25` gives `(1, 2, 0.25)`.
///
/// It works for that input, but it has three faults. Mend them, so that it works for any `x`.
///
/// Hint: Work out by hand what `x = 3.5` and `x = -0.25` should give with a table of 4. Then follow
/// the code for each.
///
/// Hint: One fault is at the end of the table. Two are left of zero: one in how `x` is rounded, and
/// one in how the corner is wrapped.
///
/// Hint: You need `x.floor()`, and `rem_euclid` for both corners.
///
/// Why: The cast rounded towards zero, where the floor rounds down. `%` kept the sign of a negative
/// corner, where `rem_euclid` never gives less than 0. And the corner after the last entry has to
/// wrap round to the first.
///
/// Starter:
///     let corner = x as i64;
///     let left = (corner % size as i64) as usize;
///     let right = left + 1;
///     (left, right, x - corner as f64)
pub fn find_cell(size: usize, x: f64) -> (usize, usize, f64) {
    let corner = x.floor() as i64;
    let left = corner.rem_euclid(size as i64) as usize;
    let right = (left + 1) % size;
    (left, right, x - corner as f64)
}

/// # Value noise (5 minutes)
///
/// `table` holds the height at each corner, and repeats in both directions. Return the height at
/// `x`, blended with the fade. Use your `find_cell` and `fade`, and `lerp`.
///
/// Hint: Start with `let (left, right, offset) = find_cell(table.len(), x);`.
///
/// Hint: `left` and `right` are places in the table, so the heights are `table[left]` and
/// `table[right]`. The weight is the fade of the offset.
///
/// Why: At a corner the offset and the weight are both 0, so the curve passes through that corner's
/// height. The weight reaches 1 just as the next cell takes over.
pub fn value_noise(table: &[f64], x: f64) -> f64 {
    let (left, right, offset) = find_cell(table.len(), x);
    lerp(table[left], table[right], fade(offset))
}

/// # Heights and slopes (15 minutes)
///
/// Value noise chooses the height at each corner, and gradient noise the slope. Choose both. Each
/// entry of `table` is now `[height, gradient]`, and the curve must pass through that height with
/// that slope. Return its height at `x`, by blending two ramps with the fade.
///
/// The corners now stand `width` apart, with entry 0 at `x = 0`. A gradient is still the climb for
/// each 1 of `x`, however wide the cells are.
///
/// Hint: Solve it for a width of 1 first, which the check tries first too. The chapter's ramps
/// pass through zero at their corners. Where must these pass?
///
/// Hint: `find_cell` counts in cells, so give it `x / width`. Its offset is then a share of the
/// cell. How far is that along `x`, from each corner?
///
/// Hint: The left ramp is at `height + gradient * offset * width`. From the right corner the
/// offset is `offset - 1.0`.
///
/// Why: At a corner its own ramp has all the weight, so the curve takes that ramp's height and
/// slope. With every gradient 0 this is value noise, and with every height 0 it is gradient noise.
/// The weight needs a share of the cell, but a ramp needs a distance.
pub fn hills(table: &[[f64; 2]], width: f64, x: f64) -> f64 {
    let (left, right, offset) = find_cell(table.len(), x / width);
    let ramp = |[height, gradient]: [f64; 2], cells: f64| height + gradient * cells * width;
    lerp(ramp(table[left], offset), ramp(table[right], offset - 1.0), fade(offset))
}
