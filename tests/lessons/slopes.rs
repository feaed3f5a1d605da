//! The claims of the chapter "Slopes".

use std::f64::consts::SQRT_2;

use noise_workbook::figure::Summary;
use noise_workbook::{Fractal, Noise, Perlin, Slope, dot};

use crate::chapters::slopes::flow::{advance, curl, downhill, streamlines};
use crate::chapters::slopes::hillshade::{hillshade, sun};
use crate::chapters::slopes::{CUBIC, FROZEN, QUINTIC, difference, fractal_slope, sloped_noise};

fn points() -> impl Iterator<Item = [f64; 2]> {
    (-1000..1000).map(|k| [f64::from(k) * 0.1731, f64::from(k) * -0.0917 + 0.3])
}

fn measured(noise: impl Fn([f64; 2]) -> f64, [x, y]: [f64; 2]) -> [f64; 2] {
    [difference(|x| noise([x, y]), x, 1e-6), difference(|y| noise([x, y]), y, 1e-6)]
}

fn gap(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn hills(octaves: usize, persistence: f64) -> Fractal<Perlin> {
    let fractal = Fractal::builder(Perlin::new(3)).frequency(1.5);
    fractal.octaves(octaves).persistence(persistence).build().unwrap()
}

#[test]
fn a_nudge_can_be_too_long_or_too_short() {
    let perlin = Perlin::new(3);
    let error = |nudge| {
        let error_at = |[x, y]: [f64; 2]| {
            let rounded = |x| f64::from(perlin.at([x, y]) as f32);
            (difference(rounded, x, nudge) - perlin.slope_at([x, y]).slope[0]).abs()
        };
        points().map(error_at).sum::<f64>()
    };
    assert!(error(0.3) > 1000.0 * error(1e-3) && error(1e-8) > 1000.0 * error(1e-3));
}

#[test]
fn the_exact_slope_is_the_measured_one_and_the_librarys_over_root_two() {
    let perlin = Perlin::new(3);
    for point in points() {
        for fade in [CUBIC, QUINTIC] {
            let noise = |point| sloped_noise(&perlin, fade, point);
            assert!(gap(noise(point).slope, measured(|point| noise(point).value, point)) < 1e-5);
        }
        let ours = sloped_noise(&perlin, QUINTIC, point);
        assert_eq!(ours.value, perlin.unscaled(point));
        assert!(gap(ours.slope.map(|part| part * SQRT_2), perlin.slope_at(point).slope) < 1e-12);
    }
}

#[test]
fn the_missing_term_hides_at_cell_edges() {
    let perlin = Perlin::new(3);
    let error = |point| {
        let [wrong, right] = [FROZEN, QUINTIC].map(|fade| sloped_noise(&perlin, fade, point));
        (wrong.slope[0] - right.slope[0]).abs()
    };
    assert!(points().all(|[x, y]| error([x.round(), y]) == 0.0));
    assert!(points().any(|point| error(point) > 1.0));
    assert_eq!(QUINTIC(0.25).1, 30.0 / 16.0 * 9.0 / 16.0);
}

#[test]
fn only_the_cubic_bend_jumps_at_an_edge() {
    let perlin = Perlin::new(3);
    let widest_jump = |fade| {
        let jump = |[x, y]: [f64; 2]| {
            let bend = |x| difference(|x| sloped_noise(&perlin, fade, [x, y]).slope[0], x, 1e-6);
            (bend(x.round() + 1e-5) - bend(x.round() - 1e-5)).abs()
        };
        points().map(jump).fold(0.0, f64::max)
    };
    assert!(widest_jump(CUBIC) > 5.0 && widest_jump(QUINTIC) < 0.01);
}

#[test]
fn ground_is_brightest_facing_the_sun() {
    let near = |light: f32, expected: f32| (light - expected).abs() < 1e-6;
    assert!(near(hillshade([0.0, 0.0], sun(70.0, 30.0)), 0.5));
    // Rising to the east at 45°, it faces a sun in the west and hides from a low one in the east.
    assert!(near(hillshade([1.0, 0.0], sun(180.0, 45.0)), 1.0));
    assert!(near(hillshade([0.0, -1.0], sun(90.0, 45.0)), 1.0));
    assert_eq!(hillshade([1.0, 0.0], sun(0.0, 20.0)), 0.0);
    // Hills under one sun look exactly like hollows under the opposite one.
    assert!(near(
        hillshade([0.3, 0.1], sun(135.0, 35.0)),
        hillshade([-0.3, -0.1], sun(315.0, 35.0))
    ));
}

#[test]
fn the_chain_rule_gives_a_fractals_slope() {
    let hills = hills(5, 0.6);
    for point in points() {
        assert!(gap(fractal_slope(&hills, point), measured(|point| hills.at(point), point)) < 1e-5);
    }
}

#[test]
fn each_octave_is_persistence_times_lacunarity_as_steep_as_the_last() {
    for persistence in [0.3, 0.5, 0.7] {
        let steepness = |octave: &noise_workbook::Octave<Perlin>| {
            let layer = |point| octave.amplitude * octave.at(point);
            Summary::of(&points().map(|point| measured(layer, point)[0]).collect::<Vec<_>>()).sigma
        };
        let each: Vec<_> = hills(5, persistence).octaves().iter().map(steepness).collect();
        for pair in each.windows(2) {
            assert!((pair[1] / pair[0] / (2.0 * persistence) - 1.0).abs() < 0.1, "{each:?}");
        }
    }
}

#[test]
fn curl_has_no_divergence_and_downhill_has() {
    let hills = hills(3, 0.5);
    let largest = |turn: fn([f64; 2]) -> [f64; 2]| {
        let change = |axis: usize, point| {
            measured(|point| turn(hills.slope_at(point).slope)[axis], point)[axis]
        };
        points().map(|point| (change(0, point) + change(1, point)).abs()).fold(0.0, f64::max)
    };
    assert!(largest(curl) < 1e-4 && largest(downhill) > 10.0);
}

#[test]
fn curl_circles_a_hill_anticlockwise_on_a_contour() {
    let around_a_summit = |[x, y]: [f64; 2]| curl([-x, -y]);
    assert_eq!(around_a_summit([1.0, 0.0]), [0.0, 1.0]);
    let end = (0..200).fold([1.0, 0.0], |point, _| advance(around_a_summit, point, 0.03));
    assert!((dot(end, end) - 1.0).abs() < 1e-3);
}

#[test]
fn the_drawn_streamlines_keep_their_height() {
    let hills = hills(1, 0.5);
    let lines = streamlines(|point| curl(hills.slope_at(point).slope), [3.0, 2.0], 0.03);
    assert!(lines.len() > 30);
    for line in lines {
        let heights = Summary::of(&line.iter().map(|&point| hills.at(point)).collect::<Vec<_>>());
        assert!(heights.max - heights.min < 0.02, "{heights:?}");
    }
}
