//! Measuring power spectra, and the figures about them.

use std::f64::consts::TAU;

use libm::{log2, log10};
use noise_workbook::figure::{
    BLUE, GREEN, GREY, INK, ORANGE, Picture, RED, Result, Settings, Side, Span, fixed,
};
use noise_workbook::{Fractal, Grid, Noise, Perlin};

use super::amplitude;
use super::figures::{CYCLES, LACUNARITY, PERSISTENCE, SAMPLES};
use super::spectrum::Transform;

/// The power of the wave that fits k times into `length` samples, for each k that they can show.
/// It is averaged over all the stretches of that length.
pub fn power_spectrum(samples: &[f32], length: usize) -> Vec<f64> {
    let stretches = (samples.len() / length) as f64;
    let mut power = vec![0.0; length / 2];
    for waves in Transform::new(length).waves(samples).chunks_exact(length) {
        for (power, wave) in power.iter_mut().zip(waves) {
            *power += f64::from(wave.norm_sqr()) / stretches;
        }
    }
    power
}

/// How many cells of the first octave each measured stretch covers.
const CELLS: usize = 16;

/// The spectrum of one octave of 1D noise, as pairs of cycles per cell and power.
pub fn octave_spectrum(seed: u64) -> Result<Vec<[f64; 2]>> {
    const PER_CELL: usize = 8;
    let grid = Grid::new([1 << 16]).with_step(1.0 / PER_CELL as f64)?;
    let power = power_spectrum(&Perlin::new(seed).sample(&grid), CELLS * PER_CELL);
    Ok((0..).zip(power).map(|(k, power)| [f64::from(k) / CELLS as f64, power]).collect())
}

/// The share of a spectrum's power that lies above a frequency.
pub fn share_beyond(spectrum: &[[f64; 2]], limit: f64) -> f64 {
    // Each point stands for a band about its frequency, which the limit may cut in two.
    let part = |frequency: f64| ((frequency - limit) * CELLS as f64 + 0.5).clamp(0.0, 1.0);
    let beyond: f64 = spectrum.iter().map(|&[frequency, power]| part(frequency) * power).sum();
    beyond / spectrum.iter().map(|[_, power]| power).sum::<f64>()
}

fn peak(spectrum: &[[f64; 2]]) -> f64 {
    spectrum.iter().fold(0.0, |peak, [_, power]| power.max(peak))
}

/// The finest octave of a measured fractal has at least four samples to a cell.
fn octaves(lacunarity: f64) -> usize {
    1 + (8.0 / log2(lacunarity)) as usize
}

/// The spectrum of an undivided sum of 1D octaves that starts at frequency 1, as pairs of
/// log₁₀ frequency and log₁₀ power.
pub fn fractal_spectrum(seed: u64, persistence: f64, lacunarity: f64) -> Result<Vec<[f64; 2]>> {
    const PER_CELL: usize = 1024;
    let builder = Fractal::builder(Perlin::new(seed)).frequency(1.0).octaves(octaves(lacunarity));
    let fractal = builder.persistence(persistence).lacunarity(lacunarity).build()?;
    let grid = Grid::new([1 << 17]).with_step(1.0 / PER_CELL as f64)?;
    let power = power_spectrum(&fractal.sample(&grid), CELLS * PER_CELL);
    let undivide = fractal.total_amplitude() * fractal.total_amplitude();

    // Bands of equal width on a logarithmic axis, so that each octave counts alike in the fit.
    let edge = |band: i32| libm::exp2(f64::from(band) / 6.0).round() as usize;
    let bands = (12..78).map(|band| edge(band)..edge(band + 1)).filter(|band| !band.is_empty());
    let point = |band: std::ops::Range<usize>| {
        let frequency = (band.start + band.end - 1) as f64 / 2.0 / CELLS as f64;
        let mean = power[band.clone()].iter().sum::<f64>() / band.len() as f64;
        [frequency, mean * undivide].map(log10)
    };
    Ok(bands.map(point).collect())
}

/// The frequencies that have octaves on both sides of them.
const FITTED: [f64; 2] = [1.5, 96.0];

/// The straight line that best fits the middle of a spectrum: a point on it, and its slope.
pub fn fit(spectrum: &[[f64; 2]]) -> ([f64; 2], f64) {
    let [low, high] = FITTED.map(log10);
    let points: Vec<_> = spectrum.iter().filter(|[x, _]| (low..high).contains(x)).collect();
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|&&[x, y]| of(x, y)).sum::<f64>() / points.len() as f64
    };
    let (x0, y0) = (mean(&|x, _| x), mean(&|_, y| y));
    ([x0, y0], mean(&|x, y| (x - x0) * (y - y0)) / mean(&|x, _| (x - x0) * (x - x0)))
}

pub fn predicted_slope(persistence: f64, lacunarity: f64) -> f64 {
    log10(persistence * persistence / lacunarity) / log10(lacunarity)
}

pub fn recipe(settings: &Settings) -> Result<Picture> {
    const LENGTH: u32 = 240;
    let wave = |cycles: f64, x: f64| libm::sin(TAU * cycles * x);
    let curve = |x| wave(2.0, x) + 0.5 * wave(9.0, x);
    let place = |index| f64::from(index) / f64::from(LENGTH);
    let samples: Vec<_> = (0..LENGTH).map(|index| curve(place(index))).collect();
    let cycles = settings.number(&CYCLES);

    let mut picture = Picture::default();
    let panel = picture.panel(Span::Half, "The curve, and a test wave").height(120.0);
    panel.x("x", 0.0..1.0).y("value", -1.6..1.6);
    panel.curve(|x| wave(cycles, x), GREY.thin()).curve(curve, BLUE);

    let average = amplitude(&samples, cycles) / 2.0;
    let title = format!("Multiplied: the average is {}", fixed(average, 2));
    let panel = picture.panel(Span::Half, title).height(120.0);
    panel.x("x", 0.0..1.0).y("product", -1.6..1.6);
    for (low, high, pen) in [(0.0, 2.0, GREEN), (-2.0, 0.0, ORANGE)] {
        let part = |x: f64| [x, (curve(x) * wave(cycles, x)).clamp(low, high)];
        panel.area((0..=LENGTH).map(place).map(part), pen.opacity(0.7));
    }

    let panel = picture.panel(Span::Full, "The power spectrum").height(90.0);
    panel.x("cycles of the test wave", 0.5..12.5).y("power", -0.1..1.1);
    panel.x_ticks((1..=12).map(|x| (f64::from(x), x)));
    panel.y_ticks([(0.0, "0"), (0.25, "0.25"), (1.0, "1")]);
    panel.bar(cycles - 0.5..cycles + 0.5, -0.1..1.1, GREY.opacity(0.15));
    let mut rows = Vec::new();
    for x in (1..=12).map(f64::from) {
        let found = amplitude(&samples, x);
        panel.line([[x, 0.0], [x, found * found]], BLUE).dots([[x, found * found]], BLUE);
        if [2.0, 5.0, 9.0].contains(&x) {
            rows.push((x, [found / 2.0, found, found * found].map(|number| fixed(number, 2))));
        }
    }
    for (x, row) in rows {
        let table = picture.numbers.table(&["cycles", "average", "amplitude", "power"]);
        table.text_row(fixed(x, 0), row);
    }
    Ok(picture)
}

pub fn hump(settings: &Settings) -> Result<Picture> {
    const END: f64 = 2.6;
    let spectrum = octave_spectrum(settings.seed())?;
    let (limit, peak) = (settings.number(&SAMPLES) / 2.0, peak(&spectrum));
    let aliased = |limit| format!("{}%", fixed(100.0 * share_beyond(&spectrum, limit), 1));

    let mut picture = Picture::default();
    let panel = picture.panel(Span::Full, format!("{} of the power is aliased", aliased(limit)));
    panel.x("cycles per cell", 0.0..END).y("power", 0.0..1.2).height(190.0);
    panel.bar(limit..END, 0.0..1.2, RED.opacity(0.12));
    panel.line([[limit, 0.0], [limit, 1.2]], RED.dashed().named("Nyquist limit"));
    panel.line(spectrum.iter().map(|&[x, power]| [x, power / peak]), BLUE.named("one octave"));
    for samples in [4.0, 2.0, 1.0] {
        let table = picture.numbers.table(&["samples per cell", "limit", "power aliased"]);
        table.text_row(fixed(samples, 0), [fixed(samples / 2.0, 1), aliased(samples / 2.0)]);
    }
    Ok(picture)
}

pub fn spectrum(settings: &Settings) -> Result<Picture> {
    let (persistence, lacunarity) = (settings.number(&PERSISTENCE), settings.number(&LACUNARITY));
    let first = octave_spectrum(settings.seed())?;
    let peak = peak(&first);
    // Each hump is the one before, stretched and lowered. Its faint ends would only clutter.
    let hump = |index: usize| {
        let [wider, lower] = [lacunarity, persistence * persistence / lacunarity]
            .map(|factor| libm::pow(factor, index as f64));
        first[2..=17].iter().map(move |&[x, power]| [x * wider, power / peak * lower])
    };
    let mut sum = fractal_spectrum(settings.seed(), persistence, lacunarity)?;
    sum.iter_mut().for_each(|[_, power]| *power -= log10(peak));
    let ([x0, y0], measured) = fit(&sum);
    let predicted = predicted_slope(persistence, lacunarity);
    let slopes = [predicted, measured].map(|slope| fixed(slope, 2));

    let mut picture = Picture::default();
    let panel = picture.panel(Span::Half, "Three octaves, on ordinary axes").height(230.0);
    panel.x("frequency", 0.0..5.0).y("power", 0.0..1.1);
    for (index, name) in ["1", "2", "3"].into_iter().enumerate() {
        let top =
            hump(index).fold([0.0; 2], |top, point| if point[1] > top[1] { point } else { top });
        panel.line(hump(index), GREY);
        if top[0] < 5.0 {
            panel.label(top, name, Side::Above, INK);
        }
    }

    let panel = picture.panel(Span::Half, "All of them, on logarithmic axes").height(230.0);
    panel.x("frequency", -0.6..2.5).x_ticks([(0.0, 1), (1.0, 10), (2.0, 100)]);
    panel.y("power", -9.0..1.0).y_ticks([
        (0.0, "1"),
        (-3.0, "10⁻³"),
        (-6.0, "10⁻⁶"),
        (-9.0, "10⁻⁹"),
    ]);
    for index in 0..octaves(lacunarity) {
        panel.line(hump(index).map(|point| point.map(log10)), GREY.thin());
    }
    let line = [-0.6, 2.5].map(|x| [x, y0 + predicted * (x - x0)]);
    panel.line(line, BLUE.named("predicted")).dots(sum, INK.width(1.1).named("measured"));
    for (y, name, slope) in [(-7.5, "predicted", &slopes[0]), (-8.4, "measured", &slopes[1])] {
        panel.label([-0.6, y], format!("{name} {slope}"), Side::Right, INK);
    }
    picture.numbers.table(&["spectrum", "predicted", "measured"]).text_row("slope", slopes);
    Ok(picture)
}
