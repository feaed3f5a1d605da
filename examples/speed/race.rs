//! The benchmark's results, which are the only times in this chapter.

use anyhow::{Context, Result, bail, ensure};
use noise_workbook::figure::{
    BLUE, GREY, INK, ORANGE, Parameter, Picture, Settings, Side, Span, fixed,
};

const OURS: &str = "noise-workbook";
const CONSTANT: &str = "constant";

/// Each case's name in the figure, its name in the benchmark, and what it is.
const CASES: [[&str; 3]; 9] = [
    ["8-octaves", "perlin-8", "A screen of Perlin noise, 8 octaves"],
    ["4-octaves", "perlin-4", "A screen of Perlin noise, 4 octaves"],
    ["1-octave", "perlin-1", "A screen of Perlin noise, 1 octave"],
    ["tiny-cells", "perlin-fine", "1 octave, with cells 2 samples wide"],
    ["simplex", "simplex-8", "A screen of simplex noise, 8 octaves"],
    ["small-grid", "tile", "64 × 64 samples, 4 octaves"],
    ["3d-grid", "volume", "A block of 3D noise, 1 octave"],
    ["scattered", "points", "Scattered points, all in one call"],
    ["one-by-one", "one", "Scattered points, a call for each"],
];
const NAMES: [&str; CASES.len()] = {
    let (mut names, mut index) = ([""; CASES.len()], 0);
    while index < CASES.len() {
        names[index] = CASES[index][0];
        index += 1;
    }
    names
};
pub const CASE: Parameter = Parameter::choice("case", "Case", &NAMES, NAMES[0]);

const RESULTS: &str = include_str!("../../book/src/speed-results.csv");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing<'a> {
    pub case: &'a str,
    pub contestant: &'a str,
    pub ns_per_sample: f64,
}

/// Reads lines of `case,contestant,ns_per_sample`, under a heading and any `#` comments.
pub fn read(results: &str) -> Result<Vec<Timing<'_>>> {
    let lines = results.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .skip(1)
        .map(|line| timing(line).with_context(|| format!("speed-results.csv has {line:?}")))
        .collect()
}

fn timing(line: &str) -> Result<Timing<'_>> {
    let [case, contestant, time] = line.split(',').collect::<Vec<_>>()[..] else {
        bail!("a line needs a case, a contestant and a time");
    };
    let ns_per_sample: f64 = time.parse()?;
    ensure!(ns_per_sample.is_finite() && ns_per_sample > 0.0, "a time must be above 0");
    Ok(Timing { case, contestant, ns_per_sample })
}

/// Two significant figures, which is as many as one run shares with the next.
pub fn rounded(number: f64) -> String {
    let last_digit = libm::log10(number).floor() - 1.0;
    let unit = libm::exp10(last_digit);
    fixed((number / unit).round() * unit, (-last_digit).max(0.0) as usize)
}

pub fn race(settings: &Settings) -> Result<Picture> {
    let all = read(RESULTS)?;
    let of = |case| all.iter().filter(move |timing| timing.case == case);
    let time = |case, contestant| {
        let timing = of(case).find(|timing| timing.contestant == contestant);
        let missing = || format!("speed-results.csv has no time for {contestant} in {case}");
        timing.map(|timing| timing.ns_per_sample).with_context(missing)
    };

    let mut picture = Picture::default();
    let slots = CASES.iter().map(|&[_, case, _]| of(case).count()).fold(0, usize::max) as f64;
    for [name, case, about] in CASES {
        let others = of(case).filter(|timing| ![OURS, CONSTANT].contains(&timing.contestant));
        let best = others.map(|timing| timing.ns_per_sample).fold(f64::INFINITY, f64::min);
        let table = picture.numbers.table(&["nanoseconds", "this library", "best other"]);
        table.text_row(name, [time(case, OURS)?, best].map(rounded));
        if name != settings.choice(&CASE) {
            continue;
        }

        let panel = picture.panel(Span::Full, about).x("nanoseconds per sample", -2.0..3.0);
        panel.x_ticks((-2..).map(f64::from).zip(["0.01", "0.1", "1", "10", "100", "1000"]));
        panel.y("", -slots..0.0).y_ticks([(0.0, "")]).height(30.0 * slots);
        for &Timing { contestant, ns_per_sample, .. } in of(case) {
            let (label, pen) = match contestant {
                OURS => ("this library", BLUE),
                CONSTANT => ("no noise", GREY),
                _ => (contestant, ORANGE),
            };
            let faster = of(case).filter(|other| other.ns_per_sample < ns_per_sample).count();
            let at = [libm::log10(ns_per_sample).clamp(-2.0, 3.0), -0.5 - faster as f64];
            let side = if at[0] < 0.5 { Side::Right } else { Side::Left };
            panel.dots([at], pen.width(3.0));
            panel.label(at, format!("{label}: {}", rounded(ns_per_sample)), side, INK);
        }
    }

    let threads = "perlin-8-threads";
    let gains = [
        ("fill over at, for each octave", 8.0 * time("one", OURS)? / time("perlin-8", OURS)?),
        ("two threads over one", time(threads, OURS)? / time(threads, "noise-workbook-2-threads")?),
    ];
    for (label, gain) in gains {
        picture.numbers.table(&["gain", "value"]).text_row(label, [rounded(gain)]);
    }
    Ok(picture)
}
