//! The sizes and the panels that the chapter's figures share.

use noise_workbook::Grid;
use noise_workbook::figure::{DARK, Field, LIGHT, Panel, Picture, Result, Settings, Span};

use super::figures::DENSITY;
use super::sheet::sheet;

/// The width of the middle of a material, which is 4 units wide.
pub const MIDDLE: f64 = 4.0 * 170.0 / 350.0;

/// A sheet with a sample for each pixel of the reader's screen.
pub fn dense(settings: &Settings, size: [usize; 2], units: f64) -> Result<Grid> {
    sheet(size.map(|side| side * settings.count(&DENSITY)), units)
}

/// The samples of a finished material, and of the middle of it for the stages that lead there.
pub fn sheets(settings: &Settings) -> Result<[Grid; 2]> {
    Ok([dense(settings, [350, 170], 4.0)?, dense(settings, [170, 170], MIDDLE)?])
}

pub fn show<'a>(picture: &'a mut Picture, span: Span, title: &str, field: Field) -> &'a mut Panel {
    picture.numbers.summarise(title, &field.values);
    picture.panel(span, title).bare().field(field)
}

/// Two stages of a material, and then the finished thing at twice the width.
pub fn stages(stages: [(&str, Field); 3]) -> Picture {
    let mut picture = Picture::default();
    for (span, (title, field)) in [Span::Quarter, Span::Quarter, Span::Half].into_iter().zip(stages)
    {
        show(&mut picture, span, title, field);
    }
    picture
}

/// Marks the point that the text follows.
pub fn mark(panel: &mut Panel, point: [f64; 2]) {
    panel.dots([point], LIGHT.width(3.2)).dots([point], DARK);
}
