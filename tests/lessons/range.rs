//! The claims of the chapter "Range".

use noise_workbook::figure::Summary;
use noise_workbook::{Fractal, Grid, Noise, Perlin, Rotation, fade};

use crate::chapters::range::{
    aimed, ceiling, climb, improved, improved_ceiling, narrowing, sea_level, share_above, survey,
};

fn hills(seed: u64, octaves: usize, persistence: f64) -> Fractal<Perlin> {
    let builder = Fractal::builder(Perlin::new(seed)).frequency(1.0);
    builder.octaves(octaves).persistence(persistence).build().unwrap()
}

/// Samples that have nothing in common with the chapter's survey.
fn elsewhere(noise: &impl Noise<2>) -> Vec<f32> {
    let grid = Grid::new([400, 400]).starting_at([-900, 5000]).with_step(0.7713).unwrap();
    let mut samples = vec![0.0; grid.len()];
    noise.fill(&grid, &mut samples).unwrap();
    samples
}

fn cell<const N: usize>(side: usize) -> impl Iterator<Item = [f64; N]> {
    Grid::new([side; N]).with_step(1.0 / side as f64).unwrap().points()
}

#[test]
fn the_ceiling_is_highest_at_the_centre_where_it_is_half_the_root_of_the_dimensions() {
    fn check<const N: usize>() {
        let bound = (N as f64).sqrt() / 2.0;
        assert!((ceiling([0.5; N]) - bound).abs() < 1e-15);
        assert!(cell(20).all(|point| point == [0.5; N] || ceiling(point) < bound - 1e-4));
        for point in cell::<N>(7) {
            let below = |seed| Perlin::new(seed).unscaled(point).abs() <= ceiling(point) + 1e-15;
            assert!((0..50).all(below));
        }
    }
    check::<1>();
    check::<2>();
    check::<3>();
}

#[test]
fn each_step_of_the_proof_holds() {
    let one_axis = |t: f64| (1.0 - fade(t)) * t * t + fade(t) * (1.0 - t) * (1.0 - t);
    for [t] in cell(1000) {
        assert!((one_axis(t) - (t * t + fade(t) * (1.0 - 2.0 * t))).abs() < 1e-15);
        assert!(t > 0.5 || fade(t) <= t);
        assert!(one_axis(t) <= t - t * t + 1e-14);
    }
    assert!(cell(30).all(|[u, v]| ceiling([u, v]).powi(2) <= one_axis(u) + one_axis(v) + 1e-15));
}

#[test]
fn turning_the_worst_gradients_away_lowers_the_peak_by_the_cosine() {
    for (degrees, share) in [(60.0, 0.5), (90.0, 0.0), (180.0, -1.0)] {
        let turn = Rotation::degrees(degrees).unwrap();
        let noise = Perlin::over(|corner| turn.apply(aimed(corner, [0.5; 2])));
        assert!((noise.at([0.5; 2]) - share).abs() < 1e-15);
    }
}

#[test]
fn the_improved_noise_exceeds_one_but_seldom() {
    assert!((improved::noise([199.36, 246.5, 179.52]) - 1.036_324_167_429_7).abs() < 1e-12);
    let supremum = 1.036_353_811_211_8;
    assert!((climb(improved_ceiling, [0.36, 0.5, 0.52]) - supremum).abs() < 1e-11);
    assert!(cell(24).all(|point| improved_ceiling(point) < supremum));

    let scattered = Grid::new([160; 3]).with_step(1.597).unwrap();
    let outside = scattered.points().filter(|&point| improved::noise(point).abs() > 1.0).count();
    assert!(outside * 1_000_000 < scattered.len(), "{outside} of {}", scattered.len());
}

#[test]
fn sigma_is_what_the_weights_predict() {
    // A ramp with a random unit gradient has a mean square of half its squared distance.
    let variance = |[u, v]: [f64; 2]| -> f64 {
        let corners = [[u, v], [1.0 - u, v], [u, 1.0 - v], [1.0 - u, 1.0 - v]];
        let weight = |[u, v]: [f64; 2]| (1.0 - fade(u)) * (1.0 - fade(v));
        corners.map(|[u, v]| weight([u, v]).powi(2) * (u * u + v * v) / 2.0).iter().sum()
    };
    let exact = (cell(100).map(variance).sum::<f64>() / 10_000.0).sqrt();
    let unscaled = |octaves| Summary::of(&elsewhere(&hills(3, octaves, 0.5))).sigma / 2f64.sqrt();
    assert!((exact - 0.215).abs() < 0.001, "{exact}");
    assert!((unscaled(1) - exact).abs() < 0.002);
    assert!((unscaled(6) - 0.125).abs() < 0.002);
    assert!(exact * 2f64.sqrt() < 1.0 / 3.0);
}

#[test]
fn two_coins_have_a_sigma_of_root_two_and_scaling_scales_it() {
    let sigma = |tosses: &[f64]| Summary::of(tosses).sigma;
    assert_eq!([sigma(&[1.0, -1.0]), sigma(&[3.0, -3.0])], [1.0, 3.0]);
    assert_eq!(sigma(&[2.0, 0.0, 0.0, -2.0]), 2f64.sqrt());
}

#[test]
fn octaves_narrow_the_noise_as_the_formula_says() {
    let sigma = |octaves, p| Summary::of(&elsewhere(&hills(5, octaves, p))).sigma;
    for (octaves, p) in [(2, 0.5), (6, 0.5), (8, 0.8), (4, 1.0), (3, 0.0)] {
        let measured = sigma(octaves, p) / sigma(1, p);
        assert!((measured / narrowing(octaves, p) - 1.0).abs() < 0.015, "{octaves}, {p}");
    }
    assert!((narrowing(32, 0.5) - 1.0 / 3f64.sqrt()).abs() < 1e-9);
    assert_eq!([narrowing(4, 1.0), narrowing(16, 1.0)], [0.5, 0.25]);
}

#[test]
fn a_percentile_leaves_exactly_its_share() {
    let samples = [3.0, -1.0, 8.0, 0.0, 5.0, -4.0, 9.0, 2.0, -7.0, 1.0];
    assert_eq!(sea_level(&samples, 0.3), 5.0);
    for tenths in 0..=10 {
        let land = f64::from(tenths) / 10.0;
        assert_eq!(share_above(&samples, sea_level(&samples, land)), land);
    }
}

#[test]
fn a_survey_holds_elsewhere_and_the_guess_only_for_a_half() {
    for (seed, octaves) in [(1, 1), (2, 6), (3, 8)] {
        let noise = hills(seed, octaves, 0.5);
        let (surveyed, world) = (survey(&noise).unwrap(), elsewhere(&noise));
        for land in [0.05, 0.3, 0.8] {
            assert!((share_above(&world, sea_level(&surveyed, land)) - land).abs() < 0.015);
        }
        assert!((share_above(&world, 0.0) - 0.5).abs() < 0.01);
        assert!(share_above(&world, 0.4) < if octaves == 1 { 0.12 } else { 0.02 });
    }
}
