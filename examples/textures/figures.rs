use noise_workbook::figure::{
    BLUE, DARK, Field, Figure, GREEN, GREY, LIGHT, Panel, Parameter, Picture, Result, Scale,
    Settings, Span,
};
use noise_workbook::{Cellular, Fractal, Grid, Noise, Perlin, locate};

use super::paint::{palette, soft_step};
use super::sheet::{shaded, sheet};
use super::wood::Stage;
use super::{agate, clouds, log, marble, stone, tiles, turbulence, wood};

const COVER: Parameter = Parameter::number("cover", "Cloud cover", -0.2..=0.3, 0.01, 0.04);
const OCTAVES: Parameter = Parameter::count("octaves", "Octaves", 1..=6, 3);
const ANGLE: Parameter =
    Parameter::number("angle", "Saw angle (°)", 0.0..=90.0, 1.0, 7.0).playable(80);
const JOINT: Parameter = Parameter::number("joint", "Joint width", 0.0..=0.25, 0.01, 0.07);
const PERIOD: Parameter = Parameter::count("period", "Period, in cells", 1..=8, 3);
const X: Parameter = Parameter::number("x", "Point x", -1.9..=1.9, 0.05, 0.7);
const Y: Parameter = Parameter::number("y", "Point y", -1.9..=1.9, 0.05, -0.05);
const VEIN_STRENGTH: Parameter = strength(2.0);
const WARP_STRENGTH: Parameter = strength(1.0);
const CLOUD_SEED: Parameter = Parameter::seed(2);
const MARBLE_SEED: Parameter = Parameter::seed(6);
const AGATE_SEED: Parameter = Parameter::seed(7);
const DENSITY: Parameter = Parameter::DENSITY;
const SEED: Parameter = Parameter::seed(2);

const fn strength(default: f64) -> Parameter {
    Parameter::number("strength", "Strength", 0.0..=4.0, 0.05, default).playable(80)
}

pub const ALL: &[Figure] = &[
    Figure {
        name: "materials",
        alt: "A cloudy sky, white marble, banded agate, an oak plank, a sawn log and cobbles.",
        parameters: &[Parameter::seed(4), DENSITY],
        draw: materials,
    },
    Figure {
        name: "cut",
        alt: "A blue and white fog, flat white clouds on clear blue, and the S-shaped curve that turns one into the other.",
        parameters: &[COVER, CLOUD_SEED, DENSITY],
        draw: cut,
    },
    Figure {
        name: "clouds",
        alt: "Flat white clouds, the same with grey shadows, and shaded clouds that recede across a sky.",
        parameters: &[COVER, CLOUD_SEED, DENSITY],
        draw: sky,
    },
    Figure {
        name: "turbulence",
        alt: "A curve folded upwards at zero. Below: smooth dark creases, the same creases made ragged, and creases of every size.",
        parameters: &[OCTAVES, Parameter::seed(5)],
        draw: folds,
    },
    Figure {
        name: "veins",
        alt: "Straight diagonal veins on white, the same under dark stains, and jagged veins on white.",
        parameters: &[VEIN_STRENGTH, MARBLE_SEED, DENSITY],
        draw: veins,
    },
    Figure {
        name: "marble",
        alt: "Even veins, veins that swell and thin in a grey haze, and a slab with a web of faint veins too.",
        parameters: &[VEIN_STRENGTH, MARBLE_SEED, DENSITY],
        draw: slab,
    },
    Figure {
        name: "warp",
        alt: "A chequerboard under a field of arrows, the board bent into waves, and the board bent further into swirls.",
        parameters: &[WARP_STRENGTH, AGATE_SEED],
        draw: warp,
    },
    Figure {
        name: "agate",
        alt: "Smooth teal and amber blobs, the same ringed with bands, and the bands swirled into agate.",
        parameters: &[WARP_STRENGTH, AGATE_SEED, DENSITY],
        draw: bands,
    },
    Figure {
        name: "saw",
        alt: "A log with rings on its end and its top sawn off at a slant, beside the nested arches of the sawn face.",
        parameters: &[ANGLE, DENSITY],
        draw: saw,
    },
    Figure {
        name: "wood",
        alt: "Perfectly regular arches, wavering arches, and a plank with fine fibres along its grain.",
        parameters: &[ANGLE, Parameter::seed(3), DENSITY],
        draw: plank,
    },
    Figure {
        name: "cellular",
        alt: "A grid with a dot in each cell, a dark pit around each dot, and dark borders that part the dots into polygons.",
        parameters: &[X, Y, SEED],
        draw: cellular,
    },
    Figure {
        name: "stone",
        alt: "White rounded polygons on black, the same in flat stone colours, and a sunlit pavement of cobbles.",
        parameters: &[JOINT, SEED, DENSITY],
        draw: cobbles,
    },
    Figure {
        name: "tiles",
        alt: "Two pools of four tiles each. A cross of seams cuts the first, and the second has none.",
        parameters: &[PERIOD, OCTAVES, SEED],
        draw: tiled,
    },
    Figure {
        name: "wrap",
        alt: "Two squares of noise with an arrow at each corner. In the second, the arrows on opposite edges are alike.",
        parameters: &[PERIOD, SEED],
        draw: wrap,
    },
];

const INKY: Scale = Scale::new("value", 0.0, 1.0, |t| {
    palette(&[0x14181F, 0x8A909A, 0xCDD0D6, 0xF0F1F3, 0xFFFFFF], t)
});

/// The width of the middle of a material, which is 4 units wide.
const MIDDLE: f64 = 4.0 * 170.0 / 350.0;

/// A sheet with a sample for each pixel of the reader's screen.
fn dense(settings: &Settings, size: [usize; 2], units: f64) -> Result<Grid> {
    sheet(size.map(|side| side * settings.count(&DENSITY)), units)
}

/// The samples of a finished material, and of the middle of it for the stages that lead there.
fn sheets(settings: &Settings) -> Result<[Grid; 2]> {
    Ok([dense(settings, [350, 170], 4.0)?, dense(settings, [170, 170], MIDDLE)?])
}

fn show<'a>(picture: &'a mut Picture, span: Span, title: &str, field: Field) -> &'a mut Panel {
    picture.numbers.summarise(title, &field.values);
    picture.panel(span, title).bare().field(field)
}

/// Two stages of a material, and then the finished thing at twice the width.
fn stages(stages: [(&str, Field); 3]) -> Picture {
    let mut picture = Picture::default();
    for (span, (title, field)) in [Span::Quarter, Span::Quarter, Span::Half].into_iter().zip(stages)
    {
        show(&mut picture, span, title, field);
    }
    picture
}

/// Marks the point that the text follows.
fn mark(panel: &mut Panel, point: [f64; 2]) {
    panel.dots([point], LIGHT.width(3.2)).dots([point], DARK);
}

fn materials(settings: &Settings) -> Result<Picture> {
    let (grid, seed) = (dense(settings, [225, 144], 3.2)?, settings.seed());
    let mut picture = Picture::default();
    for (title, field) in [
        ("Clouds", clouds::clouds(grid, seed, 0.04)?),
        ("Marble", marble::marble(grid, seed, 2.0, true)?),
        ("Agate", agate::agate(grid, seed, 1.0)?),
        ("Oak", wood::wood(grid, seed, 7.0, Stage::Finished)?),
        ("End grain", wood::wood(dense(settings, [225, 144], 2.2)?, seed, 90.0, Stage::Finished)?),
        ("Cobbles", stone::stone(grid, seed, 0.07)?),
    ] {
        show(&mut picture, Span::Third, title, field);
    }
    Ok(picture)
}

fn cut(settings: &Settings) -> Result<Picture> {
    let ([_, middle], seed, cover) = (sheets(settings)?, settings.seed(), settings.number(&COVER));
    let cut = clouds::unlit(middle, seed, &|vapour| clouds::cut(vapour + cover))?;

    let mut picture = Picture::default();
    show(&mut picture, Span::Quarter, "Fog", clouds::unlit(middle, seed, &clouds::fog)?);
    show(&mut picture, Span::Quarter, "Cut", cut);
    let graph =
        picture.panel(Span::Half, "").x("vapour", -0.6..0.6).y("share of white", -0.05..1.05);
    graph.height(130.0).curve(|vapour| (vapour + 1.0) / 2.0, GREY.dashed().named("fog"));
    graph.curve(|vapour| clouds::opacity(vapour + cover), BLUE.named("cut"));
    Ok(picture)
}

fn sky(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed, cover) =
        (sheets(settings)?, settings.seed(), settings.number(&COVER));
    Ok(stages([
        ("Cut", clouds::unlit(middle, seed, &|vapour| clouds::cut(vapour + cover))?),
        ("Lit", clouds::flat(middle, seed, cover)?),
        ("Overhead", clouds::clouds(whole, seed, cover)?),
    ]))
}

fn folds(settings: &Settings) -> Result<Picture> {
    let (noise, octaves) = (Perlin::new(settings.seed()), settings.count(&OCTAVES));
    let grid = sheet([150, 120], 3.0)?;
    let sum = Fractal::builder(noise.clone()).frequency(1.0).octaves(octaves).plain();
    let sum = sum.build()?.sample(&grid);

    let mut picture = Picture::default();
    let graph = picture.panel(Span::Full, "One octave, along y = 0").height(110.0);
    graph.x("x", -3.0..3.0).y("value", -0.72..0.72);
    graph.curve(|x| noise.at([x, 0.0]), GREY.dashed().named("n"));
    graph.curve(|x| turbulence(&noise, 1, [x, 0.0]), BLUE.named("|n|"));
    let each = |octaves| shaded(grid, INKY, &|_, point| turbulence(&noise, octaves, point));
    for (title, field) in [
        ("One octave, folded", each(1)?),
        ("The sum, folded", shaded(grid, INKY, &|index, _| sum[index].abs().into())?),
        ("Each octave folded", each(octaves)?),
    ] {
        show(&mut picture, Span::Third, title, field);
    }
    Ok(picture)
}

fn veins(settings: &Settings) -> Result<Picture> {
    const POINT: [f64; 2] = [0.5, 0.25];
    let (grid, seed) = (dense(settings, [230, 160], 3.0)?, settings.seed());
    let strength = settings.number(&VEIN_STRENGTH);

    let mut picture = Picture::default();
    for (title, strength, recipe) in [
        ("Straight", 0.0, marble::pushed as fn([f64; 2], f64) -> f64),
        ("Added to the darkness", strength, marble::stained),
        ("Added to the phase", strength, marble::pushed),
    ] {
        let field = marble::veined(grid, seed, strength, recipe)?;
        mark(show(&mut picture, Span::Third, title, field), POINT);
    }
    for (label, strength) in [("straight", 0.0), ("pushed", strength)] {
        let push = marble::push(marble::billows(seed, 0)?.at(POINT), strength);
        let row = [push, marble::phase(POINT) + push, marble::pushed(POINT, push)];
        picture.numbers.table(&["veins", "push", "phase + push", "darkness"]).row(label, row);
    }
    Ok(picture)
}

fn slab(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed) = (sheets(settings)?, settings.seed());
    let strength = settings.number(&VEIN_STRENGTH);
    Ok(stages([
        ("Pushed", marble::veined(middle, seed, strength, marble::pushed)?),
        ("With a haze", marble::marble(middle, seed, strength, false)?),
        ("With faint veins too", marble::marble(whole, seed, strength, true)?),
    ]))
}

fn warp(settings: &Settings) -> Result<Picture> {
    const POINT: [f64; 2] = [-1.25, -0.25];
    let (grid, seed) = (sheet([138, 115], 3.0)?, settings.seed());
    let strength = settings.number(&WARP_STRENGTH);
    let first = [agate::push(seed, 1)?, agate::push(seed, 2)?];
    let second = [agate::push(seed, 3)?, agate::push(seed, 4)?];
    let once = |point| agate::warp(point, &first, strength);
    // A zigzag with soft steps: hard edges would look jagged once they are squeezed.
    let stripe = |x: f64| 2.0 * soft_step(0.23, 0.27, (locate(x + 0.25).1 - 0.5).abs()) - 1.0;
    let greys = INKY.over("", 0.0, 1.0);
    let board = |[x, y]: [f64; 2]| 0.52 + 0.22 * stripe(x) * stripe(y);

    let mut picture = Picture::default();
    let still = shaded(grid, greys, &|_, point| board(point))?;
    let panel = show(&mut picture, Span::Third, "Where each point looks", still);
    for [x, y] in sheet([6, 4], 3.0)?.points().map(|[x, y]| [x + 0.25, y + 0.25]) {
        let [to_x, to_y] = once([x, y]);
        // A long push is drawn only as far as the edge of the picture.
        panel.arrow(
            [x, y],
            [to_x.clamp(-1.5, 1.5) - x, to_y.clamp(-1.25, 1.25) - y],
            DARK.width(1.4),
        );
    }
    mark(panel, POINT);
    let warped = shaded(grid, greys, &|_, point| board(once(point)))?;
    mark(show(&mut picture, Span::Third, "Warped", warped), POINT);
    let twice =
        shaded(grid, greys, &|_, point| board(once(agate::warp(point, &second, strength))))?;
    show(&mut picture, Span::Third, "Warped twice", twice);

    let table = picture.numbers.table(&["at the dot", "x", "y"]);
    table.row("point", POINT).row("push", first.each_ref().map(|push| strength * push.at(POINT)));
    table.row("point + push", once(POINT));
    Ok(picture)
}

fn bands(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed) = (sheets(settings)?, settings.seed());
    Ok(stages([
        ("One octave", agate::unbanded(middle, seed)?),
        ("In bands", agate::agate(middle, seed, 0.0)?),
        ("Warped twice", agate::agate(whole, seed, settings.number(&WARP_STRENGTH))?),
    ]))
}

fn saw(settings: &Settings) -> Result<Picture> {
    let angle = settings.number(&ANGLE);
    let face = wood::wood(dense(settings, [350, 230], 3.3)?, 0, angle, Stage::Perfect)?;
    let mut picture = Picture::default();
    show(
        &mut picture,
        Span::Half,
        "A perfect log, sawn",
        log::log(dense(settings, [350, 230], 5.3)?, angle)?,
    );
    show(&mut picture, Span::Half, "The sawn face, from above", face);
    Ok(picture)
}

fn plank(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed, angle) =
        (sheets(settings)?, settings.seed(), settings.number(&ANGLE));
    Ok(stages([
        ("Perfect", wood::wood(middle, seed, angle, Stage::Perfect)?),
        ("With a wobble", wood::wood(middle, seed, angle, Stage::Wobbly)?),
        ("With fibres", wood::wood(whole, seed, angle, Stage::Finished)?),
    ]))
}

fn cellular(settings: &Settings) -> Result<Picture> {
    let (sites, grid) = (Cellular::new(settings.seed()), sheet([120, 120], 4.0)?);
    let point = [settings.number(&X), settings.number(&Y)];
    let (first, second) = stone::first_and_second(&sites, point);
    let cells = sheet([6, 6], 6.0)?.points();
    let places: Vec<_> = cells.map(|cell| sites.site(cell.map(|side| side as i64))).collect();
    let distances: Vec<_> = grid.points().map(|at| stone::first_and_second(&sites, at)).collect();

    let mut picture = Picture::default();
    let panel = picture.panel(Span::Third, "One site in each cell").bare();
    panel.x("", -2.0..2.0).y("", -2.0..2.0).drags(&X, &Y);
    for edge in [-2.0, -1.0, 0.0, 1.0, 2.0] {
        panel.line([[edge, -2.0], [edge, 2.0]], GREY.thin());
        panel.line([[-2.0, edge], [2.0, edge]], GREY.thin());
    }
    for &site in &places {
        match stone::distance(point, site) {
            away if away == first => panel.line([point, site], BLUE),
            away if away == second => panel.line([point, site], BLUE.dashed()),
            _ => continue,
        };
    }
    mark(panel.dots(places.clone(), BLUE), point);

    let scale = Scale::UNSIGNED.over("distance, in cells", 0.0, 1.0);
    let firsts = shaded(grid, scale, &|index, _| distances[index].0)?;
    let gaps = shaded(grid, scale, &|index, _| distances[index].1 - distances[index].0)?;
    for (title, field) in [("First", firsts), ("Gap: second − first", gaps)] {
        let panel = show(&mut picture, Span::Third, title, field).drags(&X, &Y);
        mark(panel.dots(places.clone(), LIGHT.width(1.4)), point);
    }
    picture.numbers.add("first", first).add("second", second).add("gap", second - first);
    Ok(picture)
}

fn cobbles(settings: &Settings) -> Result<Picture> {
    let ([whole, _], seed, joint) = (sheets(settings)?, settings.seed(), settings.number(&JOINT));
    // Smooth stones need fewer samples, and cellular noise is slow.
    let middle = dense(settings, [120, 120], MIDDLE)?;
    let [heights, colours] = stone::new_stones(middle, seed, joint)?;
    Ok(stages([
        ("The gap as a height", heights),
        ("A colour for each site", colours),
        ("Worn and lit", stone::stone(whole, seed, joint)?),
    ]))
}

const TILES: [(&str, bool); 2] = [("Endless noise", false), ("A wrapped lattice", true)];

fn tiled(settings: &Settings) -> Result<Picture> {
    let mut picture = Picture::default();
    for (title, wrap) in TILES {
        let (period, octaves) = (settings.count(&PERIOD) as u32, settings.count(&OCTAVES));
        let noise = tiles::ripples(settings.seed(), period, octaves, wrap)?;
        picture.panel(Span::Third, title).bare().field(tiles::two_by_two(&noise)?);
        let edge = (0..100).map(|k| f64::from(k) / 100.0);
        let jumps: f64 = edge.map(|y| (noise.at([1.0, y]) - noise.at([0.0, y])).abs()).sum();
        picture.numbers.table(&["tile", "mean jump at the seam"]).row(title, [jumps / 100.0]);
    }
    Ok(picture)
}

fn wrap(settings: &Settings) -> Result<Picture> {
    let (endless, period) = (Perlin::new(settings.seed()), settings.count(&PERIOD) as i64);
    let (side, margin) = (period as f64, 0.5);

    let mut picture = Picture::default();
    for (title, wrap) in TILES {
        let noise = if wrap { endless.clone().tiled(period as u32)? } else { endless.clone() };
        let field = Field::sample(&noise, [0.0..side, 0.0..side], 72)?;
        let panel = show(&mut picture, Span::Third, title, field);
        panel.x("", -margin..side + margin).y("", -margin..side + margin);
        for corner @ [x, y] in Grid::new([period as usize + 1; 2]).points() {
            let at = [x as i64, y as i64];
            let gradient = if wrap {
                tiles::wrapped_gradient(&endless, period, at)
            } else {
                endless.gradient(at)
            };
            let on_edge = corner.contains(&0.0) || corner.contains(&side);
            let arrow = gradient.map(|part| 0.45 * part);
            panel.arrow(corner, arrow, if on_edge { GREEN.width(2.4) } else { DARK.thin() });
        }
    }
    Ok(picture)
}
