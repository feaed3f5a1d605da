//! The figures about the shape of a corner's weight.

use std::f64::consts::PI;

use noise_workbook::fade;
use noise_workbook::figure::{
    BLUE, DARK, Field, GREY, INK, ORANGE, Picture, Result, Scale, Settings, Side, Span, fixed,
};

use super::figures::circle;
use super::{RADIUS_SQUARED, unskew, weight};

type Weight = fn([f64; 2]) -> f64;

/// How far from the corner, in some direction, a weight has fallen to `level`.
fn distance_to(level: f64, weight: Weight, [x, y]: [f64; 2]) -> f64 {
    let (mut inside, mut outside) = (0.0, 1.5);
    for _ in 0..16 {
        let middle = (inside + outside) / 2.0;
        *(if weight([middle * x, middle * y]) > level { &mut inside } else { &mut outside }) =
            middle;
    }
    inside
}

pub fn shapes(_: &Settings) -> Result<Picture> {
    const WEIGHT: Scale = Scale::new("weight, as a share of its peak", 0.0, 1.0, |t| {
        colorous::BLUES.eval_continuous(0.8 * t).into_array()
    });
    let square: Weight =
        |offset| offset.map(|part| fade((1.0 - part.abs()).max(0.0))).iter().product();
    let round: Weight = |offset| weight(offset, 1.0);

    let mut picture = Picture::default();
    for (title, weight) in [("Perlin’s weight", square), ("A round weight", round)] {
        let field = Field::sample(&weight, [-1.1..1.1, -1.1..1.1], 66)?.scale(WEIGHT);
        let panel = picture.panel(Span::Third, title).bare().field(field);
        for level in [0.001, 0.03, 0.2, 0.5, 0.8] {
            let reach = |way: [f64; 2]| way.map(|part| part * distance_to(level, weight, way));
            panel.line(circle([0.0; 2], 1.0).map(reach), DARK.thin());
        }
        panel.dots([[0.0; 2]], DARK);
        let table = picture.numbers.table(&["at a distance of 0.85", "along x", "diagonally"]);
        table.row(title, [[0.85, 0.0], [0.85 * 0.5f64.sqrt(); 2]].map(weight));
    }
    Ok(picture)
}

pub fn packing(_: &Settings) -> Result<Picture> {
    let mut picture = Picture::default();
    for (title, slide) in [("In squares", 0.0), ("In triangles", 0.5f64)] {
        let rise = (1.0 - slide * slide).sqrt();
        let centre =
            |i: i32, j: i32| [f64::from(i) + slide * f64::from(j % 2), rise * f64::from(j)];
        let panel = picture.panel(Span::Third, title).bare();
        panel.x("", -0.6..4.1).y("", -0.6..2.6);
        for index in 0..12 {
            let centre = centre(index % 4, index / 4);
            panel.area(circle(centre, 0.5), ORANGE.opacity(0.55)).dots([centre], INK.width(1.3));
        }
        let mut cell = vec![centre(1, 0), centre(2, 0), centre(2, 1), centre(1, 1), centre(1, 0)];
        if slide > 0.0 {
            cell.remove(2);
        }
        panel.line(cell, INK);
        let covered = fixed(100.0 * PI / 4.0 / rise, 0) + "%";
        picture.numbers.table(&["packing", "covered"]).text_row(title, [covered]);
    }
    Ok(picture)
}

pub fn reach(_: &Settings) -> Result<Picture> {
    let around = [[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1], [1, 0]];
    let around = around.map(|corner| unskew(corner.map(f64::from)));
    let (home, radius) = ([0.0; 2], RADIUS_SQUARED.sqrt());
    let (edge, far_middle) = (around[1], unskew([-0.5, 0.5]));

    let mut picture = Picture::default();
    let panel = picture.panel(Span::Half, "").bare().x("", -0.9..0.9).y("", -0.85..0.85);
    panel.area(circle(home, radius), BLUE.opacity(0.15)).line(circle(home, radius), BLUE);
    panel.line(around, GREY.width(1.5));
    for corner in &around[..6] {
        panel.line([home, *corner], GREY.thin());
    }
    panel.line([home, edge], INK.width(3.0)).label([0.3, 0.25], "side √(2/3)", Side::Right, INK);
    panel.line([home, far_middle], BLUE.width(3.0));
    panel.label([-0.25, 0.19], "height √(1/2)", Side::Left, INK);
    panel.dots(around, GREY).dots([home], INK.width(3.0));
    for (name, [x, y]) in [("side", edge), ("height", far_middle)] {
        picture.numbers.add(name, libm::hypot(x, y));
    }
    Ok(picture)
}
