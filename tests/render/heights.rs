//! What the files hold.

use noise_workbook::{Fractal, Grid, Noise, Perlin, Rotation, Simplex, Value};
use zune_png::PngDecoder;
use zune_png::zune_core::bytestream::ZCursor;
use zune_png::zune_core::colorspace::ColorSpace;
use zune_png::zune_core::options::DecoderOptions;

use crate::{Folder, floats};

fn filled(noise: &impl Noise<2>, grid: Grid) -> Vec<f32> {
    let mut heights = vec![0.0; grid.len()];
    noise.fill(&grid, &mut heights).unwrap();
    heights
}

fn decode_png(bytes: &[u8]) -> ((usize, usize), Vec<u16>) {
    let options = DecoderOptions::default().set_strict_mode(true).set_max_width(65_536);
    let mut decoder = PngDecoder::new_with_options(ZCursor::new(bytes), options);
    let levels = decoder.decode().unwrap().u16().expect("16 bits");
    assert_eq!(decoder.colorspace(), Some(ColorSpace::Luma));
    (decoder.dimensions().unwrap(), levels)
}

#[test]
fn the_defaults_are_those_of_the_manual() {
    let hills = Fractal::builder(Perlin::new(0)).frequency(1.0 / 256.0).octaves(8).build().unwrap();
    assert!(floats("") == filled(&hills, Grid::new([1025, 1025])));
}

#[test]
fn every_flag_reaches_the_library() {
    fn check(flags: &str, source: impl Noise<2> + Clone) {
        let fractal = Fractal::builder(source).frequency(1.0 / 20.5).octaves(3).persistence(0.7);
        let fractal = fractal.lacunarity(3.0).build().unwrap();
        let grid = Grid::new([70, 31]).starting_at([-40, 5_000_000_000]);
        let heights = floats(&format!(
            "{flags} --seed 18446744073709551615 --size 70x31 --origin -40,5000000000 \
             --cell 20.5 --octaves 3 --persistence 0.7 --lacunarity 3"
        ));
        assert_eq!(heights, filled(&fractal, grid), "{flags}");
    }
    let (seed, turn) = (u64::MAX, Rotation::degrees(-30.0).unwrap());
    check("--noise value", Value::new(seed));
    check("--noise value --period 2", Value::new(seed).tiled(2).unwrap());
    check("--angle -30 --period 2", Perlin::new(seed).turn_gradients(turn).tiled(2).unwrap());
    check("--noise simplex", Simplex::new(seed));
    check("--noise simplex --angle -30", Simplex::new(seed).turn_gradients(turn));
}

#[test]
fn sixteen_bits_read_back_within_half_a_step_across_batches() {
    let flags = "--noise value --size 65536x70 --origin -7,-33 --cell 50 --octaves 1";
    let source = Fractal::builder(Value::new(0)).frequency(1.0 / 50.0).octaves(1).build().unwrap();
    let heights = filled(&source, Grid::new([65_536, 70]).starting_at([-7, -33]));
    assert!(floats(flags) == heights);

    let folder = Folder::new();
    let (size, levels) = decode_png(&folder.render(flags, "map.png"));
    assert_eq!(size, (65_536, 70));
    for (&level, &height) in levels.iter().zip(&heights) {
        assert!((f64::from(level) - (f64::from(height) + 1.0) / 2.0 * 65_535.0).abs() <= 0.5);
    }
    let little_endian: Vec<u8> = levels.iter().flat_map(|level| level.to_le_bytes()).collect();
    assert!(folder.render(flags, "map.r16") == little_endian);
    assert!(folder.render(flags, "map.raw") == little_endian);
}

#[test]
fn a_png_of_many_bands_holds_the_levels_of_an_r16() {
    let (folder, flags) = (Folder::new(), "--size 2051x3001 --cell 9.7 --octaves 2");
    let file = folder.render(flags, "map.png");
    let levels = decode_png(&file).1.into_iter().flat_map(u16::to_le_bytes);
    assert!(levels.eq(folder.render(flags, "map.r16")));
}

#[test]
fn one_sample_is_a_picture_and_a_height_of_zero_is_level_32768() {
    // So far out, every position is a corner, where Perlin noise is zero.
    let flags = "--size 1 --cell 1 --octaves 1 --origin 9007199254740992,-9007199254740992";
    assert_eq!(decode_png(&Folder::new().render(flags, "dot.png")), ((1, 1), vec![32_768]));
}

#[test]
fn neighbouring_exports_share_their_edge() {
    let levels = |origin| {
        let flags = format!("--size 33 --cell 24 --origin {origin}");
        decode_png(&Folder::new().render(&flags, "map.png")).1
    };
    let (here, before_x, after_y) = (levels("0,0"), levels("-32,0"), levels("0,32"));
    assert!(before_x.iter().skip(32).step_by(33).eq(here.iter().step_by(33)));
    assert_eq!(here[32 * 33..], after_y[..33]);
    assert_ne!(here[..33], after_y[..33]);
}

#[test]
fn a_period_counts_cells_of_the_first_octave() {
    let tile = |origin| floats(&format!("--size 48 --cell 16 --period 3 --origin {origin}"));
    let gap = |origin| {
        tile("0,0").iter().zip(tile(origin)).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
    };
    assert!(gap("48,-96") < 1e-5);
    assert!(gap("16,0") > 0.1);
}

#[test]
fn the_number_of_threads_makes_no_difference() {
    let [one, five] = ["1", "5"].map(|threads| {
        let folder = Folder::new();
        let mut command = folder.command("--size 300x333 --noise simplex", "map.png");
        assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        std::fs::read(folder.path("map.png")).unwrap()
    });
    assert!(one == five);
}
