//! A square of ground, seen from above and to one side.

use noise_workbook::figure::{DARK, GREY, Panel, Pen, Picture, Scale, Span};

use super::marks::Plane;

/// The square is drawn as this many tiles each way.
const TILES: u32 = 10;

/// Where a point over the unit square appears. x runs to the right, and y into the distance.
pub fn project(x: f64, y: f64, height: f64) -> [f64; 2] {
    [0.84 * x + 0.42 * y, 0.5 * y - 0.14 * x + 0.5 * height]
}

/// A panel with room for heights of up to about 1, either way.
pub fn stage<'a>(picture: &'a mut Picture, span: Span, title: &str) -> &'a mut Panel {
    picture.panel(span, title).bare().x("", -0.04..1.3).y("", -0.64..1.0)
}

/// The edge of the square, at one height.
pub fn outline(height: f64) -> [[f64; 2]; 5] {
    [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.0, 0.0]].map(|[x, y]| project(x, y, height))
}

/// Draws `value` over the unit square, coloured by `scale` and raised by `rise` for each unit.
pub fn surface(panel: &mut Panel, value: Plane, scale: Scale, rise: f64) {
    let at = |column: u32, row: u32| {
        let [x, y] = [column, row].map(|step| f64::from(step) / f64::from(TILES));
        project(x, y, rise * value(x, y))
    };
    panel.line(outline(0.0), GREY.thin().dashed());
    // From the back, so that near tiles hide far ones.
    for row in (0..TILES).rev() {
        for column in 0..TILES {
            let [x, y] = [column, row].map(|step| (f64::from(step) + 0.5) / f64::from(TILES));
            let tile = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| at(column + i, row + j));
            panel.area(tile, Pen::rgb(scale.colour(value(x, y))));
        }
    }
    for line in 0..=TILES {
        let mesh = DARK.width(0.6).opacity(0.4);
        panel.line((0..=TILES).map(|step| at(step, line)), mesh);
        panel.line((0..=TILES).map(|step| at(line, step)), mesh);
    }
}
