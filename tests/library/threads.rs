use noise_workbook::{Error, Fractal, Grid, Noise, Perlin, Simplex, Slope};
use rayon::ThreadPoolBuilder;

use crate::support::{bits, filled, filled_slopes, scattered, scattered_slopes, warped, written};

#[track_caller]
fn assert_threads_change_nothing<const N: usize>(noise: impl Slope<N> + Sync, size: [usize; N]) {
    let grid = Grid::new(size).starting_at([-77; N]);
    let points: Vec<_> = grid.points().collect();
    let expected = (bits(&filled(&noise, &grid)), bits(&scattered(&noise, &points)));
    let slopes = [filled_slopes(&noise, &grid), scattered_slopes(&noise, &points)];
    for threads in [1, 2, 5] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let (mut on_grid, mut at_points) = (vec![f32::NAN; grid.len()], vec![f32::NAN; grid.len()]);
        pool.install(|| noise.par_fill(&grid, &mut on_grid)).unwrap();
        pool.install(|| noise.par_fill_points(&points, &mut at_points)).unwrap();
        assert!((bits(&on_grid), bits(&at_points)) == expected, "{threads} threads differ");
        let shared = pool.install(|| {
            [
                written(grid.len(), |v, s| noise.par_fill_slopes(&grid, v, s).unwrap()),
                written(grid.len(), |v, s| noise.par_fill_point_slopes(&points, v, s).unwrap()),
            ]
        });
        assert!(shared == slopes, "{threads} threads' slopes differ");
    }
}

#[test]
fn any_number_of_threads_gives_the_same_bits() {
    assert_threads_change_nothing(Fractal::builder(Perlin::new(1)).build().unwrap(), [1001, 700]);
    assert_threads_change_nothing(Fractal::builder(Perlin::new(2)).build().unwrap(), [61, 67, 71]);
    assert_threads_change_nothing(Fractal::builder(Perlin::new(3)).build().unwrap(), [70_001, 2]);
    assert_threads_change_nothing(Fractal::builder(Simplex::new(4)).build().unwrap(), [501, 400]);
    assert_threads_change_nothing(
        Fractal::builder(warped(5)).octaves(1).build().unwrap(),
        [501, 300],
    );
}

#[test]
fn a_buffer_of_the_wrong_length_is_refused() {
    let refusal = Err(Error::BufferLength { expected: 6, got: 5 });
    assert_eq!(Perlin::new(1).par_fill(&Grid::new([3, 2]), &mut [0.0; 5]), refusal);
    assert_eq!(Perlin::new(1).par_fill_points(&[[0.5; 2]; 6], &mut [0.0; 5]), refusal);
}
