//! The claims of the chapter "2D gradients".

use std::f64::consts::FRAC_1_SQRT_2;

use noise_workbook::{Grid, Noise, Perlin};

use crate::chapters::gradients_2d::cell::weight_of;
use crate::chapters::gradients_2d::perlin::{
    Table, Vector, blend, gradient, perlin, ramps, random_table,
};

fn table() -> Table {
    random_table(5, 16)
}

fn points() -> impl Iterator<Item = Vector> {
    Grid::new([80, 80]).starting_at([-40, -40]).with_step(0.47).unwrap().points()
}

/// A table whose first cell has these gradients: bottom left, bottom right, top left, top right.
fn cell(gradients: [Vector; 4]) -> Table {
    Table { gradients: gradients.to_vec(), permutation: vec![0, 2, 1, 3] }
}

#[test]
fn the_lesson_computes_what_the_library_does() {
    let (table, library) =
        (table(), Perlin::over(noise_workbook::Table::directions(5, 16).unwrap()));
    for [x, y] in points() {
        assert!((perlin(&table, x, y) - library.at([x, y])).abs() < 1e-15);
    }
}

#[test]
fn a_sample_worked_by_hand() {
    let heights = ramps([[1.0, 0.0], [0.0, 1.0], [0.0, 1.0], [1.0, 0.0]], 0.5, 0.25);
    assert_eq!(heights, [0.5, 0.25, -0.75, -0.5]);
    // The bottom pair blend to 0.375 and the top pair to 1 less, and fade(¼) = 53/512.
    assert_eq!(blend(heights, 0.5, 0.25), 0.375 - 53.0 / 512.0);
}

#[test]
fn the_blend_is_each_ramp_times_its_weight_and_the_weights_add_to_one() {
    let heights = [0.3, -0.8, 0.5, 1.1];
    for [u, v] in Grid::new([11, 11]).with_step(0.1).unwrap().points() {
        let weights = [0, 1, 2, 3].map(|corner| weight_of(corner, u, v));
        let parts: f64 = weights.iter().zip(heights).map(|(weight, ramp)| weight * ramp).sum();
        assert!((weights.iter().sum::<f64>() - 1.0).abs() < 1e-14);
        assert!((parts - blend(heights, u, v)).abs() < 1e-14);
        assert_eq!([weight_of(0, 1.0, v), weight_of(0, u, 1.0)], [0.0; 2]);
    }
    assert_eq!(weight_of(0, 0.0, 0.0), 1.0);
}

#[test]
fn corners_are_zero_and_their_unit_arrows_point_uphill() {
    let table = table();
    let noise = |x, y| FRAC_1_SQRT_2 * perlin(&table, x, y);
    for (i, j) in (-9..9).flat_map(|i| (-9..9).map(move |j| (i, j))) {
        let ([gx, gy], x, y, h) = (gradient(&table, i, j), i as f64, j as f64, 1e-5);
        assert_eq!(noise(x, y), 0.0);
        assert!((gx.hypot(gy) - 1.0).abs() < 1e-15);
        assert!(((noise(x + h, y) - noise(x - h, y)) / (2.0 * h) - gx).abs() < 1e-6);
        assert!(((noise(x, y + h) - noise(x, y - h)) / (2.0 * h) - gy).abs() < 1e-6);
    }
}

#[test]
fn on_the_right_edge_the_left_corners_have_no_say() {
    let with_left = |left| perlin(&cell([left, [0.6, 0.8], left, [0.0, -1.0]]), 1.0 - 1e-9, 0.3);
    assert!((with_left([1.0, 0.0]) - with_left([0.0, -1.0])).abs() < 1e-12);
}

#[test]
fn arrows_aimed_at_the_centre_give_the_highest_noise() {
    let aimed =
        [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]].map(|g| g.map(|k| k * FRAC_1_SQRT_2));
    assert!((blend(ramps(aimed, 0.5, 0.5), 0.5, 0.5) - FRAC_1_SQRT_2).abs() < 1e-15);
    assert!((perlin(&cell(aimed), 0.5, 0.5) - 1.0).abs() < 1e-15);
    let table = table();
    assert!(points().all(|[x, y]| perlin(&table, x, y).abs() < 1.0));
}

#[test]
fn gradients_aimed_at_the_centre_of_a_cube_give_half_the_root_of_three() {
    let aimed = Perlin::over(|corner: [i64; 3]| corner.map(|k| (1 - 2 * k) as f64 / 3f64.sqrt()));
    assert!((aimed.unscaled([0.5; 3]) - 3f64.sqrt() / 2.0).abs() < 1e-15);
    assert!((aimed.at([0.5; 3]) - 1.0).abs() < 1e-15);
}

#[test]
fn a_table_of_one_leaves_a_ripple() {
    let table = random_table(5, 1);
    let highest = points().map(|[x, y]| perlin(&table, x, y)).fold(0.0, f64::max);
    assert!((0.14..0.3).contains(&highest), "{highest}");
}
