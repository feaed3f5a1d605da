//! Assembling a picture's SVG: fields as embedded images, with plotters' drawing over them.

use anyhow::Result;
use html_escape::encode_double_quoted_attribute;

use super::draw::{UNITS, layers};
use super::layout::Sheet;
use super::pen::{PAPER, THEMED};
use super::rect::Rect;
use super::{Field, Layout, Picture};

impl Picture {
    /// A file that stands alone, on white.
    ///
    /// # Errors
    ///
    /// If a panel has no axes.
    pub fn svg_file(&self, alt: &str) -> Result<String> {
        self.on_sheet(Layout::Wide, |sheet| standalone(sheet, alt, Field::exact_url))
    }

    /// The wide and the narrow SVG for a page, in the colours of its theme. The narrow one borrows
    /// the wide one's images, under ids that start with `id`.
    ///
    /// # Errors
    ///
    /// If a panel has no axes.
    pub fn svg_inline(&self, id: &str, alt: &str) -> Result<[String; 2]> {
        let inline = |layout, field: &dyn Fn(usize, &Field) -> Result<String>| {
            self.on_sheet(layout, |sheet| Ok(themed(document(sheet, alt, &images(sheet, field)?)?)))
        };
        Ok([
            inline(Layout::Wide, &|index, field| {
                Ok(image(field, &format!(r#" id="{id}-{index}""#), &field.compact_url()?))
            })?,
            inline(Layout::Narrow, &|index, _| Ok(format!(r##"<use href="#{id}-{index}"/>"##)))?,
        ])
    }

    /// The width and height in pixels.
    ///
    /// # Errors
    ///
    /// If a panel has no axes.
    pub fn size(&self, layout: Layout) -> Result<[f64; 2]> {
        self.on_sheet(layout, |sheet| Ok(sheet.size))
    }

    pub(super) fn on_sheet<T>(
        &self,
        layout: Layout,
        then: impl FnOnce(&Sheet) -> Result<T>,
    ) -> Result<T> {
        then(&Sheet::new(&self.panels, &self.colour_bars()?, layout)?)
    }
}

/// A whole file, with each field's image at the address that `url` gives.
pub(super) fn standalone(
    sheet: &Sheet,
    alt: &str,
    url: fn(&Field) -> Result<String>,
) -> Result<String> {
    let paper = format!(r#"<rect width="100%" height="100%" fill="{}"/>"#, PAPER.hex());
    let images = images(sheet, |_, field| Ok(image(field, "", &url(field)?)))?;
    Ok(document(sheet, alt, &(paper + &images))? + "\n")
}

/// A field as an image one unit square.
fn image(field: &Field, attributes: &str, url: &str) -> String {
    let rendering = if field.blocky { r#" style="image-rendering:pixelated""# } else { "" };
    format!(
        r#"<image{attributes}{rendering} width="1" height="1" preserveAspectRatio="none" href="{url}"/>"#
    )
}

/// Stretches each field's image into its place.
fn images(sheet: &Sheet, image: impl Fn(usize, &Field) -> Result<String>) -> Result<String> {
    let fields = sheet.panels.iter().flat_map(|placed| placed.fields()).enumerate();
    let placed = fields.map(|(index, (field, Rect { left, top, width, height }))| {
        let [left, top, width, height] =
            [left, top, width, height].map(|side| (side * UNITS).round());
        let image = image(index, field)?;
        Ok(format!(r#"<g transform="matrix({width} 0 0 {height} {left} {top})">{image}</g>"#))
    });
    placed.collect()
}

pub(super) fn document(sheet: &Sheet, alt: &str, underneath: &str) -> Result<String> {
    let [marks, labels] = layers(sheet)?;
    let [width, height] = sheet.size;
    let view = format!("0 0 {} {}", width * UNITS, height * UNITS);
    let halo =
        format!(r#"stroke="{}" stroke-width="{}" paint-order="stroke""#, PAPER.hex(), 3.0 * UNITS);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}" role="img" aria-label="{alt}" stroke-linejoin="round" stroke-linecap="round">{underneath}{marks}<g {halo}>{labels}</g></svg>"#,
        alt = encode_double_quoted_attribute(alt),
    ))
}

/// Hands the theme's colours over to the page's stylesheet.
pub(super) fn themed(svg: String) -> String {
    THEMED
        .iter()
        .fold(svg, |svg, (name, pen)| svg.replace(&pen.hex(), &format!("var(--figure-{name})")))
}
