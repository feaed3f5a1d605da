//! The rest of the library, at a size and a cell that nothing was tuned for.

use fastnoise_lite::{FractalType, NoiseType};
use noise_workbook::{
    Cellular, Mixed, Noise, Perlin, Rotation, Shape, Simplex, Turned, Value, Warped, lerp,
};
use quick_noise::{self as peer, Fbm};

use crate::cases::{Field, scattered};
use crate::track::Case;
use crate::{ours, per_point, quick};

const PERIOD: u32 = 3;
const WARP: f64 = 40.0;
const ANGLE: f64 = 30.0;

pub fn all(size: Option<[usize; 2]>, cell: Option<f64>) -> Vec<Case> {
    let field =
        Field { size: size.unwrap_or([1237, 709]), cell: cell.unwrap_or(150.0), octaves: 6 };
    [sources, combinations, slopes, other_dimensions, points]
        .into_iter()
        .flat_map(|cases| cases(field))
        .collect()
}

fn sources(field: Field) -> Vec<Case> {
    let tile = Some((f64::from(PERIOD) * field.cell) as u32);
    let perlin = || ours::builder(Perlin::new(1), field);
    let fine = Field { octaves: 12, ..field };
    vec![
        field.versus(
            "perlin",
            ours::fill(Perlin::new(1), field),
            quick::grid::<Fbm, peer::Perlin>(field, None),
        ),
        field.versus(
            "value",
            ours::fill(Value::new(1), field),
            quick::grid::<Fbm, peer::Value>(field, None),
        ),
        field.versus(
            "simplex",
            ours::fill(Simplex::new(1), field),
            quick::batch::<peer::Simplex>(field),
        ),
        field.versus(
            "cellular",
            ours::fill(Cellular::new(1), field),
            quick::grid::<Fbm, peer::Cellular>(field, None),
        ),
        field.versus(
            "ridged",
            ours::fill_with(perlin().shape(Shape::Ridged).build().unwrap(), field),
            quick::grid::<peer::Ridged, peer::Perlin>(field, None),
        ),
        field.versus(
            "tiled",
            ours::fill(Perlin::new(1).tiled(PERIOD).unwrap(), field),
            quick::grid::<Fbm, peer::Perlin>(field, tile),
        ),
        fine.versus(
            "band-limited",
            ours::fill_with(perlin().octaves(12).band_limited(1.0).build().unwrap(), field),
            [],
        ),
    ]
}

fn combinations(field: Field) -> Vec<Case> {
    let rotation = Rotation::degrees(ANGLE).unwrap();
    let turned = || quick::turned::<peer::Perlin>(field, ANGLE as f32);
    vec![
        field.versus(
            "warped",
            ours::fill_with(warp(field), field),
            quick::warped(field, WARP as f32),
        ),
        field.versus("mixed", ours::fill_with(mix(field), field), []),
        field.versus(
            "warped-octaves",
            ours::fill(Warped::new(Perlin::new(1), [2, 3].map(Perlin::new), 0.5).unwrap(), field),
            [],
        ),
        field.versus(
            "turned-gradients",
            ours::fill(Perlin::new(1).turn_gradients(rotation), field),
            [],
        ),
        field.versus(
            "turned",
            ours::fill_with(Turned::new(ours::fractal(Perlin::new(1), field), rotation), field),
            [turned()],
        ),
        field.versus(
            "turned-octaves",
            ours::fill(Turned::new(Perlin::new(1), rotation), field),
            [turned()],
        ),
    ]
}

/// No peer has slopes, so quick-noise fills its grid and takes differences.
fn slopes(field: Field) -> Vec<Case> {
    let ridged = ours::builder(Perlin::new(1), field).shape(Shape::Ridged).build().unwrap();
    vec![
        field.versus(
            "slopes",
            ours::slopes(ours::fractal(Perlin::new(1), field), field),
            quick::differenced(field, quick::grid::<Fbm, peer::Perlin>(field, None)),
        ),
        field.versus(
            "ridged-slopes",
            ours::slopes(ridged, field),
            quick::differenced(field, quick::grid::<peer::Ridged, peer::Perlin>(field, None)),
        ),
        field.versus(
            "simplex-slopes",
            ours::slopes(ours::fractal(Simplex::new(1), field), field),
            quick::differenced(field, quick::batch::<peer::Simplex>(field)),
        ),
        field.versus(
            "cellular-slopes",
            ours::slopes(ours::fractal(Cellular::new(1), field), field),
            quick::differenced(field, quick::grid::<Fbm, peer::Cellular>(field, None)),
        ),
        field.versus("mixed-slopes", ours::slopes(mix(field), field), []),
        field.versus(
            "warped-slopes",
            ours::slopes(warp(field), field),
            quick::differenced(field, quick::warped(field, WARP as f32)),
        ),
    ]
}

fn other_dimensions(field: Field) -> Vec<Case> {
    let Field { size: [width, height], cell, octaves } = field;
    let line = Field { size: [width * height], cell, octaves };
    let slice = Field { size: [width, height, 1], cell, octaves };
    let side = ((width * height) as f64).cbrt() as usize;
    let cube = Field { size: [side; 3], cell, octaves };
    vec![
        line.versus("line", ours::fill(Perlin::new(1), line), []),
        slice.versus("slice", ours::fill(Perlin::new(1), slice), quick::volume(slice)),
        cube.versus("cube", ours::fill(Perlin::new(1), cube), quick::volume(cube)),
        cube.versus("cube-slopes", ours::slopes(ours::fractal(Perlin::new(1), cube), cube), []),
    ]
}

fn points(field: Field) -> Vec<Case> {
    let count = field.size[0] * field.size[1];
    let (plane, space) = (scattered::<2>(count), scattered::<3>(count));
    let cube = Field { size: [count, 1, 1], cell: field.cell, octaves: field.octaves };
    let perlin = || ours::fractal(Perlin::new(1), field);
    let one_by_one = |name, noise: Box<dyn Noise<2>>, kind| {
        let lite = per_point::lite(kind, FractalType::FBm, field);
        let ours = per_point::one_by_one(ours::NAME, plane.to_vec(), move |at| noise.at(at) as f32);
        field.versus(name, ours, [per_point::lite_at(lite, &plane)])
    };
    vec![
        field.versus(
            "perlin-points",
            ours::points(perlin(), &plane, count),
            [quick::kernel_at::<peer::Perlin, 2>(&plane, field)],
        ),
        field.versus(
            "simplex-points",
            ours::points(ours::fractal(Simplex::new(1), field), &plane, count),
            [quick::kernel_at::<peer::Simplex, 2>(&plane, field)],
        ),
        field.versus(
            "cellular-points",
            ours::points(ours::fractal(Cellular::new(1), field), &plane, count),
            [quick::kernel_at::<peer::Cellular, 2>(&plane, field)],
        ),
        field.versus(
            "3d-points",
            ours::points(ours::fractal(Perlin::new(1), cube), &space, count),
            [quick::kernel_at::<peer::Perlin, 3>(&space, cube)],
        ),
        field.versus("four-points", ours::points(perlin(), &plane, 4), []),
        one_by_one("perlin-at", Box::new(perlin()), NoiseType::Perlin),
        one_by_one(
            "simplex-at",
            Box::new(ours::fractal(Simplex::new(1), field)),
            NoiseType::OpenSimplex2,
        ),
        one_by_one(
            "cellular-at",
            Box::new(ours::fractal(Cellular::new(1), field)),
            NoiseType::Cellular,
        ),
    ]
}

fn mix(field: Field) -> impl noise_workbook::Slope<2> + use<> {
    let noises = [1, 2, 3].map(|seed| ours::fractal(Perlin::new(seed), field));
    Mixed::new(noises, |[a, b, mask]| lerp(a, b, (0.5 + 3.0 * mask).clamp(0.0, 1.0)))
}

fn warp(field: Field) -> impl noise_workbook::Slope<2> + use<> {
    let [pushed, x, y] = [1, 2, 3].map(|seed| ours::fractal(Perlin::new(seed), field));
    Warped::new(pushed, [x, y], WARP).unwrap()
}
