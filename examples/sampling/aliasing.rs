//! The figures about samples that are too far apart.

use std::f64::consts::TAU;

use noise_workbook::figure::{
    BLUE, DARK, Field, GREY, INK, ORANGE, Pen, Picture, Result, Settings, Span, fixed,
};
use noise_workbook::{Grid, Noise, Perlin};

use super::alias;
use super::figures::{FREQUENCY, STEP};

pub fn zeros(settings: &Settings) -> Result<Picture> {
    const SIDE: usize = 10;
    let (noise, step) = (Perlin::new(settings.seed()), settings.number(&STEP));
    let grid = Grid::new([SIDE; 2]).with_step(step)?;
    let map = Field::on(&noise, grid)?.blocky();
    let extent = -0.5 * step..(SIDE as f64 - 0.5) * step;

    let mut picture = Picture::default();
    let is_flat = picture.numbers.summarise("map", &map.values).is_flat();
    let panel = picture.panel(Span::Half, "The noise, and where we ask");
    panel.field(Field::sample(&noise, [extent.clone(), extent], 24 * SIDE)?);
    panel.dots(grid.points(), DARK.width(1.5));
    let panel = picture.panel(Span::Half, "The map that we get").field(map);
    if is_flat {
        panel.note("Flat: every sample is on a corner, where Perlin noise is zero.");
    }
    Ok(picture)
}

pub fn steps(settings: &Settings) -> Result<Picture> {
    const LENGTH: f64 = 18.0;
    let noise = Perlin::new(settings.seed());

    let mut picture = Picture::default();
    for (step, dot) in [(0.1, 1.1), (1.0, 2.0), (0.9, 2.0)] {
        let grid = Grid::new([(LENGTH / step).round() as usize + 1]).with_step(step)?;
        let samples: Vec<_> = grid.points().map(|[x]| [x, noise.at([x])]).collect();
        let title = format!("Step {step}");
        picture.numbers.summarise(&title, &samples.iter().map(|[_, y]| *y).collect::<Vec<_>>());
        let panel = picture.panel(Span::Full, title).x("x", 0.0..LENGTH).y("value", -0.8..0.8);
        panel.x_ticks((0..=18).step_by(3).map(|x| (f64::from(x), x))).height(84.0);
        let named = |pen: Pen, name| if step == 0.1 { pen.named(name) } else { pen };
        panel.line(samples.clone(), named(ORANGE.width(2.5), "samples, joined"));
        panel.curve(|x| noise.at([x]), named(BLUE.width(1.2), "the noise"));
        panel.dots(samples, ORANGE.width(dot));
    }
    Ok(picture)
}

pub fn wave(settings: &Settings) -> Result<Picture> {
    let frequency = settings.number(&FREQUENCY);
    let wave = |frequency: f64| move |x: f64| libm::cos(TAU * frequency * x);

    let mut picture = Picture::default();
    let panel = picture.panel(Span::Full, "").x("sample", 0.0..12.0).y("value", -1.2..1.2);
    panel.x_ticks((0..=12).map(|x| (f64::from(x), x))).height(160.0);
    panel.line([[0.0, 0.0], [12.0, 0.0]], GREY.thin());
    panel.curve(wave(alias(frequency)), ORANGE.width(3.5).named("what the samples suggest"));
    panel.curve(wave(frequency), BLUE.width(1.4).named("the wave"));
    panel.dots((0..=12).map(f64::from).map(|x| [x, wave(frequency)(x)]), INK.width(2.4));
    let row = [frequency, alias(frequency).abs()].map(|number| fixed(number, 2));
    picture.numbers.table(&["wave", "true", "seen"]).text_row("cycles per sample", row);
    Ok(picture)
}
