//! The claims of the chapter "Octaves".

use noise_workbook::figure::Summary;
use noise_workbook::{Grid, Noise, Perlin, Slope};

use crate::chapters::octaves::{EXAMPLE, Octaves, fractal};

const USUAL: Octaves = Octaves { count: 5, persistence: 0.5, lacunarity: 2.0 };

fn points() -> impl Iterator<Item = [f64; 2]> {
    Grid::new([150, 150]).starting_at([-75, -75]).with_step(0.7123).unwrap().points()
}

fn summary(value: impl Fn([f64; 2]) -> f64) -> Summary {
    Summary::of(&points().map(value).collect::<Vec<_>>())
}

fn sum(octaves: Octaves, source: &Perlin, [x, y]: [f64; 2]) -> f64 {
    fractal(|x, y| source.at([x, y]), octaves, x, y)
}

#[test]
fn a_sum_worked_by_hand() {
    let octaves = Octaves { count: 3, persistence: 0.25, lacunarity: 3.0 };
    assert_eq!(
        fractal(|x, y| x - y, octaves, 3.0, 2.0),
        (1.0 + 3.0 / 4.0 + 9.0 / 16.0) / (21.0 / 16.0)
    );
}

#[test]
fn the_lesson_computes_what_the_library_does() {
    let (octaves, source) =
        (Octaves { persistence: 0.7, lacunarity: 2.3, ..USUAL }, Perlin::new(1));
    let fractal = octaves.of(source.clone(), 1.0).unwrap();
    assert!(points().all(|point| sum(octaves, &source, point) == fractal.at(point)));
}

#[test]
fn no_persistence_or_a_lacunarity_of_one_leaves_a_single_octave() {
    let source = Perlin::new(2);
    for octaves in [Octaves { persistence: 0.0, ..USUAL }, Octaves { lacunarity: 1.0, ..USUAL }] {
        assert!(
            points().all(|point| (sum(octaves, &source, point) - source.at(point)).abs() < 1e-15)
        );
    }
}

#[test]
fn with_a_persistence_of_two_the_finest_octave_has_over_half_the_total() {
    let fractal = Octaves { persistence: 2.0, ..USUAL }.of(Perlin::new(1), 1.0).unwrap();
    assert!(fractal.octaves()[4].amplitude > fractal.total_amplitude() / 2.0);
}

#[test]
fn with_the_usual_settings_every_octave_is_equally_steep() {
    let source = Perlin::new(3);
    let steepness = |scale: f64| {
        let layer = |[x, y]: [f64; 2]| source.at([x * scale, y * scale]) / scale;
        summary(|[x, y]| (layer([x + 1e-6, y]) - layer([x, y])) / 1e-6).sigma
    };
    let first = summary(|point| source.slope_at(point).slope[0]).sigma;
    assert!([2.0, 4.0, 8.0].iter().all(|&scale| (steepness(scale) / first - 1.0).abs() < 0.03));
}

#[test]
fn dividing_keeps_the_range_and_each_octave_costs_contrast() {
    let source = Perlin::new(4);
    for persistence in [0.5, 0.8] {
        let mut before = f64::INFINITY;
        for count in 1..=6 {
            let octaves = Octaves { count, persistence, ..USUAL };
            let Summary { min, max, sigma, .. } = summary(|point| sum(octaves, &source, point));
            assert!(-1.0 <= min && max <= 1.0);
            assert!(sigma < before, "{count} at {persistence}");
            before = sigma;
        }
    }
}

#[test]
fn the_undivided_sum_of_the_layers_figure_leaves_the_range() {
    let source = Perlin::new(782);
    let octaves = Octaves { count: 4, ..USUAL };
    let divided = |pixel| fractal(|x, _| source.at([x]), octaves, f64::from(pixel) / 128.0, 0.0);
    assert!((400..480).any(|pixel| 1.875 * divided(pixel) > 1.0));
}

#[test]
fn the_fourth_octave_goes_flat_when_the_first_has_eight_pixels_to_a_cell() {
    let layers = EXAMPLE.figure("layers").unwrap();
    let notes = |frequency| {
        let settings = layers.settings([("frequency", frequency)]).unwrap();
        layers.picture(&settings).unwrap().notes().count()
    };
    assert_eq!(["-3.125", "-3"].map(notes), [0, 1]);
}

#[test]
fn the_plain_sum_is_zero_at_the_first_octaves_corners_for_every_seed() {
    assert!((0..100).all(|seed| sum(USUAL, &Perlin::new(seed), [1.0, -3.0]) == 0.0));
}
