//! A drawing of a block of 3D noise, with everything before the present sliced off.

use noise_workbook::figure::{DARK, Field, INK, Panel, Result, Scale, Side};
use noise_workbook::{Grid, Noise, Perlin};

/// The cells along x and y, and along z.
const SIDE: f64 = 3.0;
const LENGTH: f64 = 4.0;
/// How far a unit of z moves a point to the right, and up.
const RECEDE: f64 = 0.36;
const MARGIN: f64 = 0.45;
const BACKDROP: [u8; 3] = [228, 232, 236];

fn project([x, y, z]: [f64; 3]) -> [f64; 2] {
    [x, y].map(|along| MARGIN + along + RECEDE * z)
}

/// The point of the block that is seen at a point of the picture, if any.
fn seen(point: [f64; 2], time: f64) -> Option<[f64; 3]> {
    let [right, up] = point.map(|along| along - MARGIN);
    let z = time.max((right.max(up) - SIDE) / RECEDE);
    let [x, y] = [right, up].map(|along| along - RECEDE * z);
    (z <= LENGTH && x >= 0.0 && y >= 0.0).then_some([x, y, z])
}

pub fn draw(panel: &mut Panel, noise: &Perlin, time: f64) -> Result<()> {
    let grid = Grid::new([230; 2]).with_step((SIDE + RECEDE * LENGTH + 2.0 * MARGIN) / 230.0)?;
    let points: Vec<_> = grid.points().map(|point| seen(point, time)).collect();
    let values = points.iter().map(|point| point.map_or(0.0, |point| noise.at(point) as f32));
    let colours: Vec<_> =
        (-127..=127).map(|k| Scale::SIGNED.colour(f64::from(k) / 127.0)).collect();
    panel.field(Field::new(grid, values.collect())?.painted(|index, value| match points[index] {
        Some(_) => colours[(127.0 * value + 127.5) as usize],
        None => BACKDROP,
    }));

    let face = |z| {
        [[0.0, 0.0], [SIDE, 0.0], [SIDE, SIDE], [0.0, SIDE], [0.0, 0.0]]
            .map(|[x, y]| project([x, y, z]))
    };
    let (front, slice, back) = (face(0.0), face(time), face(LENGTH));
    panel.line(front, DARK.thin().opacity(0.3)).line(slice, DARK);
    panel.line(back[1..4].to_vec(), DARK.thin());
    for corner in 1..4 {
        panel.line([front[corner], slice[corner]], DARK.thin().opacity(0.3));
        panel.line([slice[corner], back[corner]], DARK.thin());
    }
    let tail = project([SIDE + 0.35, 0.0, 0.3]);
    panel.arrow(tail, [2.6 * RECEDE; 2], DARK.width(1.4));
    panel.label(project([SIDE + 0.35, -0.1, 0.9]), "time", Side::Right, INK);
    Ok(())
}
