//! The claims of the chapter "Rotation".

use noise_workbook::{Grid, Noise, Perlin, Rotation, Turned};

use crate::chapters::rotation::perlin::{Table, Vector, perlin, random_table};
use crate::chapters::rotation::{mix, rotate, turn_domain, turn_gradients};

fn table() -> Table {
    random_table(5, 16)
}

fn turned(degrees: f64) -> impl Noise<2> {
    let table = turn_gradients(&table(), degrees);
    move |[x, y]: Vector| perlin(&table, x, y)
}

fn points() -> impl Iterator<Item = Vector> {
    Grid::new([20, 20]).starting_at([-10, -10]).with_step(0.83).unwrap().points()
}

fn angles() -> impl Iterator<Item = f64> {
    (0..=360).step_by(5).map(f64::from)
}

#[track_caller]
fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-12, "{a} against {b}");
}

#[test]
fn rotating_adds_to_the_angle_and_keeps_the_length() {
    for degrees in angles() {
        let [x, y] = rotate([3.0, 4.0], degrees);
        let (sin, cos) = (4f64.atan2(3.0) + degrees.to_radians()).sin_cos();
        assert_close(x, 5.0 * cos);
        assert_close(y, 5.0 * sin);
    }
}

#[test]
fn the_lesson_computes_what_the_library_does() {
    let lattice = noise_workbook::Table::directions(5, 16).unwrap();
    let (noise, rotation) = (Perlin::over(lattice.clone()), Rotation::degrees(70.0).unwrap());
    let (ours, theirs) = (turned(70.0), Perlin::over(lattice.turned(rotation)));
    for point @ [x, y] in points() {
        assert_close(ours.at(point), theirs.at(point));
        assert_close(
            turn_domain(&table(), 70.0, x, y),
            Turned::new(noise.clone(), rotation).at(point),
        );
    }
}

#[test]
fn two_fields_give_every_angle() {
    let [n_0, n_90] = [0.0, 90.0].map(turned);
    for degrees in angles() {
        let turned = turned(degrees);
        assert_eq!(turned.at([2.0, 1.0]), 0.0);
        for point in points() {
            assert_close(turned.at(point), mix(n_0.at(point), n_90.at(point), degrees));
        }
    }
}

#[test]
fn half_a_turn_negates_and_a_whole_turn_loops() {
    let [start, half, whole] = [0.0, 180.0, 360.0].map(turned);
    for point in points() {
        assert_close(half.at(point), -start.at(point));
        assert_close(whole.at(point), start.at(point));
    }
}

#[test]
fn turning_the_domain_carries_each_value_anticlockwise() {
    let table = table();
    for [x, y] in points() {
        assert_close(turn_domain(&table, 90.0, -y, x), perlin(&table, x, y));
    }
}
