//! Cutting a path into dashes. plotters measures them with `std`'s `hypot`, whose last bit differs
//! between native code and WebAssembly.

use super::panel::Point;
use crate::lerp;

/// Every other stretch of this length along a path, starting with the first.
pub(super) fn dashes(path: &[Point], length: f64) -> Vec<Vec<Point>> {
    let (mut stretches, mut stretch) = (Vec::new(), Vec::from_iter(path.first().copied()));
    let mut next_cut = length;
    for segment in path.windows(2) {
        let (from, to) = (segment[0], segment[1]);
        let distance = libm::hypot(to[0] - from[0], to[1] - from[1]);
        while next_cut < distance {
            let cut = [0, 1].map(|axis| lerp(from[axis], to[axis], next_cut / distance));
            stretch.push(cut);
            stretches.push(std::mem::replace(&mut stretch, vec![cut]));
            next_cut += length;
        }
        stretch.push(to);
        next_cut -= distance;
    }
    stretches.push(stretch);
    stretches.into_iter().step_by(2).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dash_follows_the_path_round_a_corner() {
        assert_eq!(
            dashes(&[[0.0, 0.0], [8.0, 0.0], [8.0, 4.0]], 3.0),
            [vec![[0.0, 0.0], [3.0, 0.0]], vec![[6.0, 0.0], [8.0, 0.0], [8.0, 1.0]]]
        );
    }
}
