use noise_workbook::{AnyNoise, AnySlope, Error, Fractal, Grid, Noise, Perlin, Shape, Slope};

use crate::support::{filled, filled_slopes, fractal, warped};

/// Equal bits also show that the same kernels ran.
#[track_caller]
fn assert_hiding_changes_nothing(source: impl Slope<2> + Clone + Send + Sync + 'static) {
    let grid = Grid::new([70, 50]).with_step(0.013).unwrap();
    let plain = fractal(source.clone(), Shape::Ridged);
    let hidden = AnyNoise::new(fractal(AnyNoise::new(source.clone()), Shape::Ridged));
    assert_eq!(hidden.at([0.3, 0.6]), plain.at([0.3, 0.6]));
    assert!(filled(&hidden, &grid) == filled(&plain, &grid));

    let sloped = AnySlope::new(fractal(AnySlope::new(source), Shape::Ridged));
    assert_eq!(sloped.slope_at([0.3, 0.6]), plain.slope_at([0.3, 0.6]));
    assert!(filled_slopes(&sloped, &grid) == filled_slopes(&plain, &grid));
}

#[test]
fn hiding_a_type_keeps_its_values_octaves_and_kernels() {
    assert_hiding_changes_nothing(Perlin::new(1).tiled(3).unwrap());
    assert_hiding_changes_nothing(warped(2));
}

#[test]
fn a_hidden_tile_still_refuses_octaves_that_do_not_fit() {
    let tile: AnyNoise = AnyNoise::new(Perlin::new(1).tiled(3).unwrap());
    let refusal = Fractal::builder(tile).lacunarity(2.5).build().unwrap_err();
    assert_eq!(refusal, Error::CannotTile { lacunarity: 2.5 });
}
