use noise_workbook::{
    Cellular, Error, Fractal, Grid, Measured, Perlin, Shape, Simplex, Slope, Table, Turned, Value,
    Warped, normal,
};
use proptest::prelude::*;

use crate::support::{
    assert_true_to_at, assert_true_to_slope_at, degrees, filled_slopes, fractal, scattered_slopes,
    seeded, warped,
};

#[track_caller]
fn assert_matches_differences<const N: usize>(noise: &impl Slope<N>, point: [f64; N]) {
    let sample = noise.slope_at(point);
    assert_eq!(sample.value, noise.at(point));
    for axis in 0..N {
        let nudged = |by: f64| {
            let mut point = point;
            point[axis] += by;
            noise.at(point)
        };
        let measured = (nudged(1e-7) - nudged(-1e-7)) / 2e-7;
        assert!((sample.slope[axis] - measured).abs() < 1e-5, "{sample:?} against {measured}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn slopes_match_central_differences(seed: u64, [x, y, z] in [-9.0..9.0f64, -9.0..9.0, -9.0..9.0]) {
        let (value, perlin, simplex) = (Value::new(seed), Perlin::new(seed), Simplex::new(seed));
        assert_matches_differences(&value, [x]);
        assert_matches_differences(&value, [x, y, z]);
        assert_matches_differences(&perlin, [x]);
        assert_matches_differences(&perlin, [x, y, z]);
        assert_matches_differences(&simplex, [x, y]);
        assert_matches_differences(&Cellular::new(seed), [x, y]);
        assert_matches_differences(&Cellular::new(seed).borders(), [x, y]);
        assert_matches_differences(&warped(seed), [x, y]);
        assert_matches_differences(&fractal(value, Shape::Billowy), [x, y]);
        assert_matches_differences(&fractal(simplex, Shape::Ridged), [x, y]);
        let turned = Turned::new(perlin.turn_gradients(degrees(70.0)), degrees(25.0));
        assert_matches_differences(&Fractal::builder(turned).frequency(3.0).build().unwrap(), [x, y]);
    }

    #[test]
    fn simplex_noise_is_smooth_across_every_edge(seed: u64, along in 0.0..1.0f64, edge in 0..3usize) {
        let [i, j] = [[along, 0.0], [0.0, along], [along, along]][edge];
        let [x, y] = [i, j].map(|k| k - (i + j) * (3.0 - 3f64.sqrt()) / 6.0);
        let [a, b] = [1e-9, -1e-9].map(|h| Simplex::new(seed).slope_at([x + h, y - h]));
        prop_assert!((a.value - b.value).abs() < 1e-7);
        prop_assert!((a.slope[0] - b.slope[0]).abs() + (a.slope[1] - b.slope[1]).abs() < 1e-6);
    }
}

#[test]
fn slopes_match_across_the_seam_of_a_tile() {
    let tile = fractal(Perlin::new(8).tiled(5).unwrap(), Shape::Smooth);
    assert_eq!(tile.slope_at([0.0, 1.25]), tile.slope_at([5.0, 1.25]));
    assert_eq!(tile.slope_at([3.5, 0.0]), tile.slope_at([3.5, 5.0]));
}

#[track_caller]
fn assert_fills_true<const N: usize>(noise: &impl Slope<N>, frequency: f64, size: [usize; N]) {
    let grid = Grid::new(size).starting_at([-19; N]).with_step(0.137).unwrap();
    assert_true_to_slope_at(noise, frequency, &grid);
    let (values, slopes) = noise.sample_slopes(&grid);
    assert!([values].into_iter().chain(slopes).eq(filled_slopes(noise, &grid)));
}

#[test]
fn fill_slopes_agrees_with_slope_at() {
    let (perlin, plane) = (Perlin::new(2), [153, 41]);
    assert_fills_true(&Value::new(2), 1.0, [1500]);
    assert_fills_true(&perlin, 1.0, [1500]);
    assert_fills_true(&perlin, 1.0, [13, 11, 9]);
    assert_fills_true(&Simplex::new(2), 1.0, plane);
    assert_fills_true(&Cellular::new(2).borders(), 1.0, plane);
    assert_fills_true(
        &Turned::new(fractal(perlin.clone(), Shape::Ridged), degrees(25.0)),
        4.0,
        plane,
    );
    assert_fills_true(&warped(2), 1.0, plane);
    assert_fills_true(&fractal(warped(2), Shape::Billowy), 4.0, plane);
    assert_fills_true(&Perlin::over(Table::directions(2, 8).unwrap()), 1.0, plane);
    let pushes = [1, 2, 3].map(Value::new);
    assert_fills_true(&Warped::new(perlin, pushes, 0.5).unwrap(), 1.0, [13, 11, 9]);
}

#[test]
fn a_site_is_level() {
    let stones = Cellular::new(3);
    let site = stones.site([0, 0]);
    assert_eq!(stones.slope_at(site).slope, [0.0; 2]);
    assert!(scattered_slopes(&stones, &[site]).concat().iter().all(|sample| sample.is_finite()));
}

#[test]
fn a_normal_is_square_to_the_ground_and_points_up() {
    let [x, y, z] = normal([0.3, -2.0]);
    assert!((x * x + y * y + z * z - 1.0).abs() < 1e-6 && z > 0.0);
    assert!((x + 0.3 * z).abs() < 1e-6 && (y - 2.0 * z).abs() < 1e-6);
}

#[test]
fn every_buffer_must_have_the_right_length() {
    let (noise, refusal) = (Perlin::new(1), Err(Error::BufferLength { expected: 6, got: 5 }));
    let (grid, points) = (Grid::new([3, 2]), [[0.5; 2]; 6]);
    for short in 0..3 {
        let [mut a, mut b, mut c] = [0, 1, 2].map(|k| vec![0.0; if k == short { 5 } else { 6 }]);
        assert_eq!(noise.fill_slopes(&grid, &mut a, [&mut b, &mut c]), refusal);
        assert_eq!(noise.fill_point_slopes(&points, &mut a, [&mut b, &mut c]), refusal);
    }
}

#[test]
fn measured_slopes_are_those_of_the_noise() {
    let exact = fractal(Perlin::new(4), Shape::Smooth);
    let measured = fractal(Measured::new(Perlin::new(4), 1e-4).unwrap(), Shape::Smooth);
    let grid = Grid::new([30, 20]).with_step(0.173).unwrap();
    for point in grid.points() {
        let (got, exact) = (measured.slope_at(point), exact.slope_at(point));
        assert_eq!(got.value, exact.value);
        assert!((0..2).all(|axis| (got.slope[axis] - exact.slope[axis]).abs() < 1e-6));
    }
    assert_true_to_at(&measured, &grid);
    assert_true_to_slope_at(&measured, 4.0, &grid);
}

#[test]
fn a_measured_slope_holds_far_from_the_origin() {
    let ramp = Measured::new(|[x]: [f64; 1]| 2.0 * x, 1e-3).unwrap();
    let (_, [slopes]) = ramp.sample_point_slopes(&[[0.0], [1e12], [-1e18]]);
    assert_eq!(slopes, [2.0; 3]);
    assert!(matches!(Measured::new(ramp, 0.0), Err(Error::OutOfRange { name: "nudge", .. })));
}
