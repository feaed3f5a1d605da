//! Where each panel goes. Lengths are in pixels of a figure at its natural size, with y down.

use anyhow::{Result, ensure};

use super::field::Paint;
use super::panel::Point;
use super::rect::Rect;
use super::{Field, Panel, Picture, Scale};
use crate::{Grid, lerp};

/// The two widths at which a picture is laid out. Text is the same size in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// For a desktop, a file or paper.
    Wide,
    /// For a phone.
    Narrow,
}

/// How much of a row a panel takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// The whole row.
    Full,
    /// Three quarters of the row, centred, or all of it on a phone: for one square field.
    Most,
    /// Half of the row, or all of it on a phone.
    Half,
    /// A third of the row, or half on a phone. Best with [`Panel::bare`].
    Third,
    /// A quarter of the row, or half on a phone. Best with [`Panel::bare`].
    Quarter,
}

pub(super) const TEXT: f64 = 13.0;
pub(super) const LINE: f64 = 18.0;
pub(super) const SWATCH: f64 = 22.0;
/// The room for ticks and axis labels, left of a plot and below it.
pub(super) const GUTTERS: [f64; 2] = [52.0, 40.0];

/// A panel and its place on the sheet.
pub(super) struct Placed<'a> {
    pub panel: &'a Panel,
    pub plot: Rect,
    /// Lines of the title and entries of the legend, each with its left end.
    pub title: Vec<(Point, String)>,
    pub legend: Vec<Point>,
}

pub(super) struct Sheet<'a> {
    pub size: [f64; 2],
    pub panels: Vec<Placed<'a>>,
}

impl Layout {
    fn width(self) -> f64 {
        if self == Self::Wide { 720.0 } else { 360.0 }
    }

    fn width_of(self, span: Span) -> f64 {
        match (self, span) {
            (Self::Wide, Span::Full) => 720.0,
            (Self::Wide, Span::Most) => 540.0,
            (Self::Wide, Span::Third) => 240.0,
            (_, Span::Third | Span::Quarter) => 180.0,
            _ => 360.0,
        }
    }
}

/// A guess that errs on the wide side. Measuring would need a font, and differ between machines.
pub(super) fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * TEXT * 0.54
}

pub(super) fn wrap(text: &str, width: f64) -> Vec<String> {
    let columns = (width / text_width("m")) as usize;
    let lines = textwrap::wrap(text, columns).into_iter().filter(|line| !line.is_empty());
    lines.map(String::from).collect()
}

impl Picture {
    /// Each scale as a panel of its own: a field that runs through its range.
    pub(super) fn colour_bars(&self) -> Result<Vec<Panel>> {
        let bar = |scale @ Scale { label, low, high, .. }: Scale| {
            let ramp = (0..255).map(|level| lerp(low, high, f64::from(level) / 254.0) as f32);
            let mut panel = Panel::new(Span::Half, String::new());
            panel.x(label, low..high).y("", 0.0..1.0).height(10.0).is_colour_bar = true;
            panel.axes[0].tick_ends();
            panel.field(Field::new(Grid::new([255, 1]), ramp.collect())?.scale(scale));
            Ok(panel)
        };
        self.scales().into_iter().map(bar).collect()
    }
}

impl Panel {
    /// Whether this colour bar shows the scale of a field in `panel`.
    fn explains(&self, panel: &Panel) -> bool {
        let label = &self.axes[0].label;
        let has_label = |field: &Field| matches!(field.paint, Paint::Scale(s) if s.label == label);
        panel.fields.iter().any(has_label)
    }
}

impl<'a> Sheet<'a> {
    pub fn new(panels: &'a [Panel], colour_bars: &'a [Panel], layout: Layout) -> Result<Self> {
        let mut sheet = Self { size: [layout.width(), 0.0], panels: Vec::new() };
        let mut rest = panels;
        while !rest.is_empty() {
            let width = |row: &[Panel]| row.iter().map(|p| layout.width_of(p.span)).sum::<f64>();
            let fitting = (1..=rest.len()).take_while(|&n| width(&rest[..n]) <= layout.width());
            let row = rest.split_off(..fitting.count()).unwrap_or_default();
            let left = (layout.width() - width(row)) / 2.0;
            sheet.add_row(&Vec::from_iter(row), left, layout)?;

            // A colour bar follows the last row that it explains, centred on its own fields there.
            let is_due = |bar: &&Panel| {
                row.iter().any(|panel| bar.explains(panel))
                    && !rest.iter().any(|panel| bar.explains(panel))
            };
            let due: Vec<_> = colour_bars.iter().filter(is_due).collect();
            let bar_width = layout.width_of(Span::Half);
            for bars in due.chunks((layout.width() / bar_width) as usize) {
                let is_own = |panel: &Panel| bars[0].explains(panel);
                let first = row.iter().position(is_own).unwrap_or(0);
                let last = row.iter().rposition(is_own).unwrap_or(0);
                let middle = left + (width(&row[..first]) + width(&row[..=last])) / 2.0;
                let spare = layout.width() - bar_width * bars.len() as f64;
                sheet.add_row(bars, (middle - bar_width / 2.0).min(spare).max(0.0), layout)?;
            }
        }
        Ok(sheet)
    }

    fn add_row(&mut self, row: &[&'a Panel], mut left: f64, layout: Layout) -> Result<()> {
        let mut placed = Vec::new();
        for panel in row {
            let width = layout.width_of(panel.span);
            placed.push(Placed::new(panel, [left, self.size[1]], width)?);
            left += width;
        }
        // The plots of a row start level, however long their titles and legends are.
        let top = placed.iter().map(|placed| placed.plot.top).fold(0.0, f64::max);
        for mut placed in placed {
            placed.plot.top = top;
            let below = if placed.panel.bare { 6.0 } else { GUTTERS[1] + 4.0 };
            self.size[1] = self.size[1].max(top + placed.plot.height + below);
            self.panels.push(placed);
        }
        Ok(())
    }
}

impl<'a> Placed<'a> {
    fn new(panel: &'a Panel, [left, top]: Point, width: f64) -> Result<Self> {
        let [x, y] = &panel.axes;
        ensure!(x.length() > 0.0 && y.length() > 0.0, "{:?} needs both axes", panel.title);
        let widest_tick = y.ticks.iter().map(|(_, text)| text_width(text)).fold(0.0, f64::max);
        let [before, after] = match (panel.bare, panel.is_colour_bar) {
            (true, _) => [5.0, 5.0],
            (_, true) => [GUTTERS[0], GUTTERS[0]],
            _ => [GUTTERS[0].max(widest_tick + 16.0).round(), 16.0],
        };
        let (left, width) = (left + before, width - before - after);

        let mut baseline = top + 4.0 - LINE / 2.0;
        let mut next_line = || {
            baseline += LINE;
            baseline
        };
        let title = wrap(&panel.title, width).into_iter().map(|line| ([left, next_line()], line));
        let title = title.collect();
        let (mut legend, mut cursor) = (Vec::new(), [f64::INFINITY, 0.0]);
        for (name, ..) in panel.legend() {
            let length = SWATCH + text_width(name);
            if cursor[0] + length > left + width + after {
                cursor = [left, next_line()];
            }
            legend.push(cursor);
            cursor[0] += length + 10.0;
        }

        let height = panel.height.unwrap_or(width * y.length() / x.length()).round();
        let plot = Rect { left, top: next_line() - LINE / 2.0 + 4.0, width, height };
        Ok(Self { panel, plot, title, legend })
    }

    /// Where on the sheet a point of the panel lies.
    pub fn pixel(&self, [x, y]: Point) -> Point {
        let (Rect { left, top, width, height }, axes) = (self.plot, &self.panel.axes);
        [left + width * axes[0].fraction(x), top + height * (1.0 - axes[1].fraction(y))]
    }

    pub fn fields(&self) -> impl Iterator<Item = (&'a Field, Rect)> {
        self.panel.fields.iter().map(|field| {
            let (x, y) = (field.extent(0), field.extent(1));
            let ([left, top], [right, bottom]) =
                (self.pixel([x.start, y.end]), self.pixel([x.end, y.start]));
            let own = Rect { left, top, width: right - left, height: bottom - top };
            (field, if self.panel.is_colour_bar { self.plot } else { own })
        })
    }
}
