use anyhow::{Result, ensure};

use super::field::Paint;
use super::{Numbers, Panel, Scale, Span};

/// What a figure computes: panels to draw, and the numbers behind them.
///
/// Panels fill rows from left to right, and each scale has a colour bar under its last field.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// What the snapshot pins.
    pub numbers: Numbers,
    pub(super) panels: Vec<Panel>,
}

impl Picture {
    /// Adds an empty panel. An empty title takes no room.
    pub fn panel(&mut self, span: Span, title: impl Into<String>) -> &mut Panel {
        let index = self.panels.len();
        self.panels.push(Panel::new(span, title.into()));
        &mut self.panels[index]
    }

    /// The explanations that the panels carry.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.panels.iter().filter_map(|panel| panel.note.as_deref())
    }

    /// Looks for what would mislead a reader without failing to draw.
    ///
    /// # Errors
    ///
    /// If a position or sample is not finite, a field overruns its colour scale, or a field is flat
    /// and the picture does not say why.
    pub fn inspect(&self) -> Result<()> {
        for Panel { title, marks, fields, .. } in &self.panels {
            for (mark, _) in marks {
                let finite = mark.points().as_flattened().iter().all(|part| part.is_finite());
                ensure!(finite, "a mark in {title:?} is not finite");
            }
            for field in fields {
                let summary = super::Summary::of(&field.values);
                ensure!(summary.mean.is_finite(), "a field in {title:?} is not finite");
                let Paint::Scale(Scale { low, high, .. }) = field.paint else { continue };
                let fits = summary.min >= low - 1e-5 && summary.max <= high + 1e-5;
                ensure!(fits, "a field in {title:?} overruns its scale: {summary:?}");
                let explained = !summary.is_flat() || self.notes().next().is_some();
                ensure!(explained, "a field in {title:?} is flat, and no note says why");
            }
        }
        Ok(())
    }

    pub(super) fn scales(&self) -> Vec<Scale> {
        let mut scales: Vec<Scale> = Vec::new();
        for field in self.panels.iter().flat_map(|panel| &panel.fields) {
            if let Paint::Scale(scale) = field.paint
                && !scale.label.is_empty()
                && scales.iter().all(|known| known.label != scale.label)
            {
                scales.push(scale);
            }
        }
        scales
    }
}
