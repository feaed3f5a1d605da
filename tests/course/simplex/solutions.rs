//! You will find the top of a bump, and then take simplex noise into three dimensions, where a cube
//! is cut into six tetrahedra. The last exercise uses the one before.

/// One corner's bump, in any number of dimensions. This one is written for you.
pub fn bump<const N: usize>(gradient: [f64; N], offset: [f64; N], radius_squared: f64) -> f64 {
    let weight = (radius_squared - noise_workbook::dot(offset, offset)).max(0.0).powi(4);
    weight * noise_workbook::dot(gradient, offset)
}

/// # The top of a bump (10 minutes)
///
/// The weight is greatest at the corner, but the ramp is zero there. Return the offset at which a
/// `bump` is highest. The gradient has length 1, and the radius is at most 1. Within 0.005 will do,
/// so you may search for it or work it out.
///
/// Hint: All offsets of one length have the same weight. Which of them has the highest ramp?
///
/// Hint: The top lies at some distance r along the gradient, where the bump is r (R² − r²)⁴ for a
/// radius R. Try r in steps of 0.001, or find where the slope of that is zero.
///
/// Why: The slope is (R² − r²)³ (R² − 9r²), which is zero at a third of the radius. So a bump's hill
/// and hollow sit close to its corner, which helps to make simplex noise finer than Perlin noise.
pub fn bump_top(gradient: [f64; 2], radius_squared: f64) -> [f64; 2] {
    let distance = radius_squared.sqrt() / 3.0;
    [distance * gradient[0], distance * gradient[1]]
}

/// # Find the tetrahedron (20 minutes)
///
/// In 3D the skew adds F (x + y + z) to each coordinate, and must make the diagonal twice as long.
/// Work out F. Then return the four corners around `point`, by their whole numbers among the cubes.
///
/// Start from the cube's lowest corner, and reach its highest in three steps, one along each axis.
/// In 2D the first step went along the axis with the larger offset, and the same rule holds here.
/// The point (0.1, 0.3, 0.2) gives `[[0, 0, 0], [0, 1, 0], [0, 1, 1], [1, 1, 1]]`.
///
/// Hint: The skew must take (1, 1, 1) to (2, 2, 2). The floors of the skewed coordinates are the
/// lowest corner, and what is left over is the offsets.
///
/// Hint: Put the axes in order of their offsets, largest first. With `let mut axes = [0, 1, 2];`,
/// that is `axes.sort_by(|&a, &b| offsets[b].total_cmp(&offsets[a]))`.
///
/// Hint: Each corner is the one before it, with 1 added along the next of those axes.
///
/// Why: 1 + 3F = 2, so F is ⅓. Three axes can come in six orders, and each order is one of the cube's
/// six tetrahedra. In any number of dimensions, finding the simplex is a sort.
pub fn find_tetrahedron(point: [f64; 3]) -> [[i64; 3]; 4] {
    let push = (point[0] + point[1] + point[2]) / 3.0;
    let skewed = point.map(|part| part + push);
    let offsets = skewed.map(|part| part - part.floor());
    let mut axes = [0, 1, 2];
    axes.sort_by(|&a, &b| offsets[b].total_cmp(&offsets[a]));
    let mut corners = [skewed.map(|part| part.floor() as i64); 4];
    for step in 0..3 {
        corners[step + 1] = corners[step];
        corners[step + 1][axes[step]] += 1;
    }
    corners
}

/// # Simplex noise in 3D (10 minutes)
///
/// `gradient` gives the gradient of a corner. Return the sum of the four bumps at `point`, unscaled,
/// with a radius squared of ½. Use your `find_tetrahedron`, and `bump`. You will have to work out the
/// unskew.
///
/// Hint: The unskew takes G (i + j + k) from each coordinate of a corner, and must bring (2, 2, 2)
/// back to (1, 1, 1).
///
/// Hint: `gradient` takes a corner as it is. The offset is the point, as it was given, minus the
/// unskewed corner.
///
/// Why: 2 − 6G = 1, so G is ⅙. The skew only names the corners, and every length is measured among
/// the tetrahedra, where a bump is round. That took four corners, where Perlin noise needs eight.
pub fn simplex_noise(gradient: &dyn Fn([i64; 3]) -> [f64; 3], point: [f64; 3]) -> f64 {
    let mut sum = 0.0;
    for corner in find_tetrahedron(point) {
        let pull = (corner[0] + corner[1] + corner[2]) as f64 / 6.0;
        let offset = [0, 1, 2].map(|axis| point[axis] - (corner[axis] as f64 - pull));
        sum += bump(gradient(corner), offset, 0.5);
    }
    sum
}
