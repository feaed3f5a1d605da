use noise_workbook::{
    Cellular, Grid, Mixed, Noise, Perlin, Shape, Simplex, Slope, Table, Value, lerp,
};

use crate::support::{assert_true_to_at, assert_true_to_slope_at, filled, fractal};

fn grid() -> Grid {
    Grid::new([61, 47]).starting_at([-30, 900]).with_step(0.093).unwrap()
}

#[test]
fn the_function_gets_each_noise_in_order() {
    let [a, b, c, d, e, f] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|value| move |_: [f64; 1]| value);
    fn digits<const M: usize>(values: [f64; M]) -> f64 {
        values.into_iter().fold(0.0, |number, digit| 10.0 * number + digit)
    }
    let mixes: [&dyn Noise<1>; 7] = [
        &Mixed::new((b,), digits::<1>),
        &Mixed::new([c, a], digits::<2>),
        &Mixed::new((a, b), digits::<2>),
        &Mixed::new((a, b, c), digits::<3>),
        &Mixed::new((a, b, c, d), digits::<4>),
        &Mixed::new((a, b, c, d, e), digits::<5>),
        &Mixed::new((a, b, c, d, e, f), digits::<6>),
    ];
    for (mix, number) in
        mixes.into_iter().zip([2.0, 31.0, 12.0, 123.0, 1234.0, 12_345.0, 123_456.0])
    {
        assert_eq!(mix.at([0.0]), f64::from(number));
        assert_eq!(mix.sample(&Grid::new([1])), [number]);
        assert_eq!(mix.sample_points(&[[0.0]]), [number]);
    }
}

#[test]
fn a_mix_fills_true_to_at_across_its_strips() {
    let noises = (Perlin::new(1), fractal(Simplex::new(2), Shape::Smooth), Cellular::new(3));
    let land = Mixed::new(noises, |[a, b, mask]| lerp(a, b, 0.5 + 0.5 * mask));
    assert_true_to_at(&land, &Grid::new([450, 300]).with_step(0.05).unwrap());
    assert_true_to_slope_at(&land, 4.0, &grid());
}

/// `rates` gives the exact slope of `mix` in each of its two values.
#[track_caller]
fn assert_rates(mix: fn([f64; 2]) -> f64, rates: fn([f64; 2]) -> [f64; 2], within: f64) {
    let noises = (Perlin::new(1), Value::new(2));
    let mixed = Mixed::new(noises.clone(), mix);
    for point in Grid::new([300, 300]).starting_at([1, 1]).with_step(0.0313).unwrap().points() {
        let (a, b, got) =
            (noises.0.slope_at(point), noises.1.slope_at(point), mixed.slope_at(point));
        let [per_a, per_b] = rates([a.value, b.value]);
        assert_eq!(got.value, mixed.at(point));
        for axis in 0..2 {
            let exact = per_a * a.slope[axis] + per_b * b.slope[axis];
            let error = (got.slope[axis] - exact).abs() / exact.abs().max(1.0);
            assert!(
                error < within,
                "{got:?} against {exact}, where the values are {a:?} and {b:?}"
            );
        }
    }
}

#[test]
fn the_slope_of_a_smooth_mix_follows_the_chain_rule() {
    assert_rates(|[a, b]| a * b, |[a, b]| [b, a], 1e-6);
    assert_rates(|[a, b]| 800.0 * a * a * a + b, |[a, _]| [2400.0 * a * a, 1.0], 1e-3);
    assert_rates(|[a, b]| f64::from(a as f32 * 0.7 + b as f32), |_| [0.7, 1.0], 2e-3);
    assert_rates(|[a, _]| f64::from(100.0 + a as f32), |_| [1.0, 0.0], 4e-2);
}

#[test]
fn creases_cliffs_and_ends_leave_no_false_slope_beside_them() {
    assert_rates(|[a, b]| a.max(b), |[a, b]| if a > b { [1.0, 0.0] } else { [0.0, 1.0] }, 1e-5);
    assert_rates(|[a, b]| (8.0 * a).floor() + b, |_| [0.0, 1.0], 1e-5);
    let root = |[a, _]: [f64; 2]| [if a > 0.0 { 1.5 * a.sqrt() } else { 0.0 }, 0.0];
    assert_rates(|[a, _]| a.max(0.0) * a.max(0.0).sqrt(), root, 1e-3);

    let floor = Mixed::new([Value::over(|_: [i64; 2]| 0.0)], |[a]| a.sqrt());
    assert_eq!(floor.slope_at([0.3, 0.4]).slope, [0.0; 2]);
}

#[test]
fn large_values_are_nudged_enough_to_show() {
    let metres = Mixed::new([Perlin::new(1)], |[height]| 1e12 * height);
    let (back, point) = (Mixed::new([metres], |[metres]| metres / 1e12), [0.3, 0.6]);
    let (got, exact) = (back.slope_at(point).slope, Perlin::new(1).slope_at(point).slope);
    assert!((got[0] - exact[0]).abs() + (got[1] - exact[1]).abs() < 1e-9);

    // Just beside a crease, where the nudge is smaller.
    let ramp =
        Mixed::new([Value::over(|[i]: [i64; 1]| 1000.0 * i as f64)], |[a]| (a - 499.99).abs());
    assert!((ramp.slope_at([0.5]).slope[0] - 1875.0).abs() < 1e-3);
}

#[test]
fn the_octaves_of_a_mix_have_seeds_and_tiles_of_their_own() {
    let (source, table) =
        (Perlin::new(5).tiled(3).unwrap(), Value::over(Table::values(1, 4).unwrap()));
    let exact = fractal(source.clone(), Shape::Ridged);
    let from_array = fractal(Mixed::new([source.clone()], |[a]| a), Shape::Ridged);
    let from_tuple = fractal(Mixed::new((table, source), |[_, a]| a), Shape::Ridged);
    for point in grid().points() {
        assert_eq!([from_array.at(point), from_tuple.at(point)], [exact.at(point); 2]);
    }
    assert_eq!(filled(&from_array, &grid()), filled(&from_tuple, &grid()));
    assert_true_to_at(&from_tuple, &grid());
}
