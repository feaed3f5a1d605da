//! The claims of the chapter "Speed". None is about time: that is the benchmark's business.

use noise_workbook::{Grid, Noise};

use crate::chapters::speed::counted::{Counted, Work, count};
use crate::chapters::speed::lines::{blend, make_lines, shares};
use crate::chapters::speed::merged::{Polynomial, add_run, evaluate, run_length};
use crate::chapters::speed::prepared::prepare;
use crate::chapters::speed::textbook::{find_cell, perlin};
use crate::chapters::speed::{HEIGHT, OCTAVES, Octave, Version, WIDTH, hills, race};

const SAMPLES: u64 = (WIDTH * HEIGHT) as u64;

fn octaves(cell: f64) -> Vec<Octave> {
    hills(9, cell).unwrap().1
}

fn operations<T>(job: impl FnOnce() -> T) -> u64 {
    count(job).1.operations
}

#[test]
fn every_version_gives_the_values_of_at() {
    for cell in [64.0, 128.0, 1024.0] {
        let (noise, octaves) = hills(9, cell).unwrap();
        let exact: Vec<_> = Grid::new([WIDTH, HEIGHT]).points().map(|at| noise.at(at)).collect();
        let merged = (1..=OCTAVES).map(Version::Merged);
        for version in merged.chain([Version::Textbook, Version::Prepared, Version::Lines]) {
            for (sample, exact) in version.draw(&octaves).0.as_flattened().iter().zip(&exact) {
                assert!((sample.0 - exact).abs() < 1e-12, "{version:?} with cells of {cell}");
            }
        }
    }
}

#[test]
fn fill_agrees_with_at_where_an_f32_cannot_tell_samples_apart() {
    let (noise, far) = (hills(9, 256.0).unwrap().0, 4_000_000_000);
    assert_eq!(far as f32, (far + 50) as f32);
    let grid = Grid::new([50, 50]).starting_at([far, -far]);
    for (sample, point) in noise.sample(&grid).into_iter().zip(grid.points()) {
        assert!((f64::from(sample) - noise.at(point)).abs() < 1e-5);
    }
}

#[test]
fn the_textbook_bill_is_the_one_in_the_table() {
    let first = &octaves(128.0)[..1];
    let (x, work) = count(|| find_cell(&first[0], 3));
    assert_eq!(2 * work.operations, 18);
    assert_eq!(operations(|| perlin(|_, _| [Counted(1.0); 2], x, x)), 16 + 9);
    assert_eq!(
        Version::Textbook.draw(first).1,
        Work { operations: 45 * SAMPLES, lookups: 131_072 }
    );
}

#[test]
fn preparing_looks_up_six_corners_and_leaves_26_operations() {
    let first = &octaves(128.0)[..1];
    let operations = operations(|| prepare(&first[0])) + 26 * SAMPLES;
    assert_eq!(Version::Prepared.draw(first).1, Work { operations, lookups: 6 });
}

#[test]
fn a_sample_costs_eight_by_lines_and_twelve_merged() {
    let prepared = prepare(&octaves(128.0)[0]);
    let (line, shares) = (make_lines(&prepared)[0][3], shares(prepared.rows[2]));
    assert_eq!(operations(|| Counted(0.0) + blend(line, line, shares)), 8);
    let (value, work) = count(|| evaluate([Counted(1.0); 7], 2.0));
    assert_eq!((value.0, work.operations), (127.0, 12));
}

#[test]
fn a_run_costs_35_for_each_column_and_halves_with_each_octave() {
    let octaves = octaves(128.0);
    let (prepared, mut sums) = (prepare(&octaves[0]), [Polynomial::default(); WIDTH]);
    let lines = make_lines(&prepared);
    assert_eq!(operations(|| add_run(&mut sums, &lines, prepared.rows[0], 1.0)) / WIDTH as u64, 35);
    assert_eq!([4, 5, 6].map(|merged| run_length(&octaves[..merged])), [16, 8, 4]);
    assert_eq!([2, 3].map(|index| find_cell(&octaves[index], 16).offset.0), [0.5, 0.0]);
}

#[test]
fn merging_pays_for_coarse_octaves_and_for_one_more_when_the_cells_double() {
    let cost = |cell, version: Version| version.draw(&octaves(cell)).1.operations;
    let best = |cell| (0..=OCTAVES).min_by_key(|&merged| cost(cell, Version::Merged(merged)));
    assert_eq!([64.0, 128.0, 256.0, 512.0, 1024.0].map(best), [3, 4, 5, 6, 6].map(Some));
    for merged in [1, 6] {
        assert!(cost(128.0, Version::Merged(merged)) > cost(128.0, Version::Lines));
    }
    assert_eq!(cost(128.0, Version::Textbook) / cost(128.0, Version::Merged(4)), 6);
}

#[test]
fn times_are_shown_to_two_figures() {
    assert_eq!([0.0364, 0.2009, 8.3956, 123.3].map(race::rounded), ["0.036", "0.20", "8.4", "120"]);
}

#[test]
fn results_are_read_and_a_bad_line_is_named() {
    let read = race::read("# a machine\ncase,contestant,ns_per_sample\ntile,noise,2.5\n").unwrap();
    assert_eq!(read, [race::Timing { case: "tile", contestant: "noise", ns_per_sample: 2.5 }]);
    for line in ["tile,2.5", "tile,noise,fast", "tile,noise,0", "tile,noise,inf"] {
        let error = race::read(&format!("case,contestant,ns_per_sample\n{line}")).unwrap_err();
        assert!(error.to_string().contains(line));
    }
}
