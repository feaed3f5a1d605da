use noise_workbook::figure::{
    BLUE, DARK, Field, Figure, GREEN, GREY, LIGHT, ORANGE, Parameter, Picture, RED, Result, Rgb,
    Scale, Settings, Span,
};
use noise_workbook::{Grid, Noise, Perlin};

use super::colour::between;
use super::paint::{FOREST, GRASS, Island, ROCK, SAND, SNOW, sea};
use super::world::{CELL, PERIOD, chunk, land, stretch, through_f32, visit};
use super::{Noises, REACH, Recipe, Relief, map};

const SEED: Parameter = Parameter::seed(26);
const SEA: Parameter = Parameter::number("sea", "Sea level", 0.03..=0.2, 0.005, 0.07);
const RAIN: Parameter = Parameter::number("rain", "Rain", -0.3..=0.3, 0.02, 0.0);
const SUN: Parameter = Parameter::number("sun", "Sun up (°)", 8.0..=60.0, 1.0, 28.0);
const DEPTH: Parameter = Parameter::number("depth", "Valley depth", 0.0..=1.0, 0.05, 0.9);
const POWER: Parameter = Parameter::count("power", "Power", 1..=4, Recipe::USUAL.power as u32);
const SECTION: Parameter = Parameter::number("y", "Section at y", -0.8..=0.8, 0.05, 0.0);
const SIDE: Parameter = Parameter::choice("side", "Chunk side", &["16", "32", "64"], "32");
const DISTANCE: Parameter = Parameter::count("distance", "Distance (2ⁿ)", 15..=22, 20);

pub const ALL: &[Figure] = &[
    Figure {
        name: "island",
        alt: "An island from above, in low sun: snowy ridges, wooded valleys, beaches and turquoise shallows in a dark blue sea.",
        parameters: &[SEA, RAIN, SUN, SEED, Parameter::DENSITY],
        draw: island,
    },
    Figure {
        name: "plain",
        alt: "Shapeless patches of green land and blue water that run off every edge of the map.",
        parameters: &[SEED],
        draw: plain,
    },
    Figure {
        name: "shape",
        alt: "Four height maps: blurred hills, then sharp ridges, then wide lowlands, then an edge that sinks to zero. Below, a section through each.",
        parameters: &[DEPTH, POWER, SECTION, SEED],
        draw: shape,
    },
    Figure {
        name: "paint",
        alt: "The island as a sandy outline in the sea, a map of its moisture, the island in flat colours, and the same in sunlight.",
        parameters: &[SEA, RAIN, SUN, SEED],
        draw: paint,
    },
    Figure {
        name: "chunks",
        alt: "A map made of squares, twice. In the first, coasts break off at every join. In the second, no join shows.",
        parameters: &[SIDE, SEED],
        draw: chunks,
    },
    Figure {
        name: "far",
        alt: "The same coast four times. Three are alike, and the one far away in f32 has broken into blocks.",
        parameters: &[DISTANCE, SEED],
        draw: far,
    },
];

/// Most of its colours go to the low ground, which is where the later steps put most of the land.
const HEIGHT: Scale = Scale::new("height", 0.0, 1.0, |t| Scale::UNSIGNED.colour(t * (2.0 - t)));
const MOISTURE: Scale =
    Scale::new("moisture", -0.5, 0.5, |t| colorous::BROWN_GREEN.eval_continuous(t).into_array());
/// Colours by value alone, with the sea at zero.
const ATLAS: Scale = Scale::new("value", -1.0, 1.0, atlas);

fn atlas(t: f64) -> Rgb {
    let value = 2.0 * t as f32 - 1.0;
    let land = SAND
        .under(GRASS, between(0.0, 0.06, value))
        .under(FOREST, between(0.06, 0.3, value))
        .under(ROCK, between(0.3, 0.5, value))
        .under(SNOW, between(0.5, 0.8, value));
    if value < 0.0 { sea(0.14 / (0.15 - value)) } else { land }.rgb()
}

fn island_of(settings: &Settings, columns: usize) -> Result<Island> {
    let [sea_level, rain] = [SEA, RAIN].map(|parameter| settings.number(&parameter) as f32);
    Island::new(settings.seed(), map(columns)?, sea_level, rain)
}

fn island(settings: &Settings) -> Result<Picture> {
    let island = island_of(settings, 704 * settings.count(&Parameter::DENSITY))?;
    let mut picture = Picture::default();
    picture.panel(Span::Full, "").bare().field(island.lit(settings.number(&SUN))?);
    picture.numbers.add("share of land", island.land()).summarise("height", &island.heights);
    Ok(picture)
}

fn plain(settings: &Settings) -> Result<Picture> {
    let field = Field::on(&Noises::new(settings.seed())?.hills, map(288)?)?;
    let mut picture = Picture::default();
    picture.numbers.summarise("hills", &field.values);
    picture.panel(Span::Most, "").bare().field(field.scale(ATLAS));
    Ok(picture)
}

fn shape(settings: &Settings) -> Result<Picture> {
    const STEPS: [&str; 4] = ["1. Octaves", "2. Ridges", "3. Redistribution", "4. Falloff"];
    const MARKED_X: f64 = -0.9;
    let noises = Noises::new(settings.seed())?;
    let recipe = Recipe { depth: settings.number(&DEPTH) as f32, power: settings.count(&POWER) };
    let (grid, y) = (map(224)?, settings.number(&SECTION));
    let steps: Vec<_> = Relief::new(&noises, grid)?.steps(recipe).collect();
    let steps_at = |x| {
        let (hills, ridges) = (noises.hills.at([x, y]), noises.ridges.at([x, y]));
        recipe.steps([x, y], hills as f32, ridges as f32).map(f64::from)
    };

    let mut picture = Picture::default();
    for (step, name) in STEPS.into_iter().enumerate() {
        let field = Field::new(grid, steps.iter().map(|heights| heights[step]).collect())?;
        picture.numbers.summarise(name, &field.values);
        let panel = picture.panel(Span::Half, name).bare().field(field.scale(HEIGHT));
        panel.line([[-REACH[0], y], [REACH[0], y]], LIGHT.thin().dashed());
        panel.dots([[MARKED_X, y]], LIGHT.width(2.8)).dots([[MARKED_X, y]], RED);
        let marked = steps_at(MARKED_X)[step];
        picture.numbers.table(&["after", "height at the dot"]).row(name, [marked]);
    }
    let section: Vec<_> =
        grid.points().take(grid.size()[0]).map(|[x, _]| (x, steps_at(x))).collect();
    let panel = picture.panel(Span::Full, "Along the dashed line").height(170.0);
    panel.x("x", -REACH[0]..REACH[0]).y("height", 0.0..1.0);
    for (step, pen) in [GREY, ORANGE, GREEN, BLUE].into_iter().enumerate() {
        let line = section.iter().map(|&(x, heights)| [x, heights[step]]);
        panel.line(line, pen.width(1.6).named(STEPS[step]));
    }
    panel.dots(steps_at(MARKED_X).map(|height| [MARKED_X, height]), RED);
    Ok(picture)
}

fn paint(settings: &Settings) -> Result<Picture> {
    let island = island_of(settings, 256)?;
    let on_land = |(moisture, &height): (&f32, _)| match height > island.sea_level {
        true => moisture.clamp(-0.5, 0.5),
        false => 0.0,
    };
    let moisture = Field::new(
        island.grid,
        island.moisture.iter().zip(&island.heights).map(on_land).collect(),
    )?;

    let mut picture = Picture::default();
    for (title, field) in [
        ("5. Sea level", island.coast()?),
        ("Moisture on land", moisture.scale(MOISTURE)),
        ("6. Biomes", island.biomes()?),
        ("7. Shading", island.lit(settings.number(&SUN))?),
    ] {
        picture.panel(Span::Half, title).bare().field(field);
    }
    let numbers = &mut picture.numbers;
    numbers.table(&["map", "land"]).text_row("share", [format!("{:.0}%", 100.0 * island.land())]);
    numbers.summarise("moisture", &island.moisture);
    Ok(picture)
}

fn chunks(settings: &Settings) -> Result<Picture> {
    const SIZE: [usize; 2] = [192, 128];
    let (land, side) = (land(Perlin::new(settings.seed()))?, settings.choice(&SIDE).parse()?);
    let whole = Grid::new(SIZE.map(|side| side + 1));

    let mut picture = Picture::default();
    for (title, stretched) in [("Each chunk stretched", true), ("One scale for all", false)] {
        let mut map = vec![f32::NAN; whole.len()];
        let mut widest_gap = 0.0_f32;
        for place in Grid::new(SIZE.map(|length| length / side)).points() {
            let samples = chunk(place.map(|index| index as i64), side);
            let mut heights = Field::on(&land, samples.with_step(1.0 / CELL as f64)?)?.values;
            if stretched {
                stretch(&mut heights);
            }
            for ([x, y], height) in samples.points().zip(heights) {
                let sample = &mut map[y as usize * (SIZE[0] + 1) + x as usize];
                // `max` passes over the NaN of a sample that no chunk has written yet.
                widest_gap = widest_gap.max((height - *sample).abs());
                *sample = height;
            }
        }
        picture.numbers.table(&["chunks", "widest gap"]).row(title, [widest_gap.into()]);
        let panel = picture.panel(Span::Half, title).field(Field::new(whole, map)?.scale(ATLAS));
        let ticks = |length| (0..=length).step_by(64).map(|sample| (sample as f64, sample));
        panel.x_ticks(ticks(SIZE[0])).y_ticks(ticks(SIZE[1]));
        let corners = Grid::new(SIZE.map(|length| length / side + 1));
        panel.dots(corners.with_step(side as f64)?.points(), DARK.width(1.3));
    }
    Ok(picture)
}

fn far(settings: &Settings) -> Result<Picture> {
    let land = land(Perlin::new(settings.seed()).tiled(PERIOD)?)?;
    let cells = 1_u32 << settings.count(&DISTANCE);
    let home = visit(&land, 0.0, |position| position)?;

    let mut picture = Picture::default();
    for (place, distance) in [("at 0".to_owned(), 0), (format!("at {cells}"), cells)] {
        for (name, keep) in [("f64", (|p| p) as fn(f64) -> f64), ("f32", through_f32)] {
            let field = visit(&land, distance.into(), keep)?;
            let errors = field.values.iter().zip(&home.values).map(|(a, b)| (a - b).abs());
            let title = format!("{name}, {place}");
            let worst = errors.fold(0.0, f32::max).into();
            picture.numbers.table(&["positions", "largest error"]).row(&title, [worst]);
            picture.panel(Span::Quarter, title).bare().field(field.scale(ATLAS));
        }
    }
    let gap = (cells as f32).next_up() - cells as f32;
    picture.numbers.add("gap between f32s, in cells", gap.into());
    Ok(picture)
}
