//! The figures that show a material, one change at a time.

use noise_workbook::Noise;
use noise_workbook::figure::{BLUE, GREY, Picture, Result, Settings, Span};

use super::figures::{ANGLE, COVER, JOINT, VEIN_STRENGTH, WARP_STRENGTH};
use super::layout::{MIDDLE, dense, mark, sheets, show, stages};
use super::wood::Stage;
use super::{agate, clouds, log, marble, stone, wood};

pub fn materials(settings: &Settings) -> Result<Picture> {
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

pub fn cut(settings: &Settings) -> Result<Picture> {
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

pub fn sky(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed, cover) =
        (sheets(settings)?, settings.seed(), settings.number(&COVER));
    Ok(stages([
        ("Cut", clouds::unlit(middle, seed, &|vapour| clouds::cut(vapour + cover))?),
        ("Lit", clouds::flat(middle, seed, cover)?),
        ("Overhead", clouds::clouds(whole, seed, cover)?),
    ]))
}

pub fn veins(settings: &Settings) -> Result<Picture> {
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

pub fn slab(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed) = (sheets(settings)?, settings.seed());
    let strength = settings.number(&VEIN_STRENGTH);
    Ok(stages([
        ("Pushed", marble::veined(middle, seed, strength, marble::pushed)?),
        ("With a haze", marble::marble(middle, seed, strength, false)?),
        ("With faint veins too", marble::marble(whole, seed, strength, true)?),
    ]))
}

pub fn bands(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed) = (sheets(settings)?, settings.seed());
    Ok(stages([
        ("One octave", agate::unbanded(middle, seed)?),
        ("In bands", agate::agate(middle, seed, 0.0)?),
        ("Warped twice", agate::agate(whole, seed, settings.number(&WARP_STRENGTH))?),
    ]))
}

pub fn saw(settings: &Settings) -> Result<Picture> {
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

pub fn plank(settings: &Settings) -> Result<Picture> {
    let ([whole, middle], seed, angle) =
        (sheets(settings)?, settings.seed(), settings.number(&ANGLE));
    Ok(stages([
        ("Perfect", wood::wood(middle, seed, angle, Stage::Perfect)?),
        ("With a wobble", wood::wood(middle, seed, angle, Stage::Wobbly)?),
        ("With fibres", wood::wood(whole, seed, angle, Stage::Finished)?),
    ]))
}

pub fn cobbles(settings: &Settings) -> Result<Picture> {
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
