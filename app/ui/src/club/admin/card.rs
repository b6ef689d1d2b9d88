//! A register's row, laid out for a width.

use std::sync::Arc;

use egui::{Align, Align2, Galley, Rect, Stroke, StrokeKind, Ui, vec2};

use super::register::{Line, Register, Row};
use crate::look::Look;
use crate::theme::GAP;
use crate::widgets::Text;

const PICTURE: f32 = 44.0;
const PADDING: f32 = 10.0;
/// In characters: what a line of a phone's card holds.
const LONGEST_UNBROKEN: usize = 29;

pub(super) struct Card<'a> {
    register: &'static Register,
    pub row: Row<'a>,
    line: Line,
    /// The title, then what goes under it.
    paragraphs: Vec<Arc<Galley>>,
}

impl<'a> Card<'a> {
    pub(super) fn new(
        ui: &Ui,
        look: &Look,
        register: &'static Register,
        row: Row<'a>,
        width: f32,
    ) -> Self {
        let (theme, painter, mut line) = (&look.theme, ui.painter(), (register.line)(look, row));
        line.facts.retain(|fact| !fact.is_empty());
        let width = width - 3.0 * PADDING - PICTURE;
        let tag = Text::caption(&line.tag, line.colour).width(painter) + GAP;
        let texts = [
            (Text::body(&line.title, theme.bright), (width - tag).max(60.0)),
            (Text::caption(joined(&line.facts), theme.dim), width),
            (Text::caption(&line.words, theme.text), width),
        ];
        let wrapped =
            texts.into_iter().map(|(text, width)| text.wrapped(painter, width, Align::Min));
        Self {
            register,
            row,
            line,
            paragraphs: wrapped.filter(|it| !it.text().is_empty()).collect(),
        }
    }

    fn text_height(&self) -> f32 {
        self.paragraphs.iter().map(|it| it.size().y + 3.0).sum::<f32>() - 3.0
    }

    pub(super) fn height(&self) -> f32 {
        self.text_height().max(PICTURE) + 2.0 * PADDING
    }

    pub(super) fn spoken(&self) -> String {
        let line = &self.line;
        let parts = [&line.title, &line.tag].into_iter().chain(&line.facts).chain([&line.words]);
        parts.filter(|it| !it.is_empty()).cloned().collect::<Vec<_>>().join(", ")
    }

    pub(super) fn paint(&self, ui: &Ui, look: &Look, rect: Rect, is_hot: bool) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (theme, painter, colour) = (&look.theme, ui.painter(), self.line.colour);
        let edge = Stroke::new(1.0, if is_hot { colour } else { theme.line });
        painter.rect(
            rect,
            8.0,
            theme.lit(colour, if is_hot { 0.1 } else { 0.03 }),
            edge,
            StrokeKind::Inside,
        );
        let inside = rect.shrink(PADDING);
        let stand = Rect::from_min_size(inside.min, vec2(PICTURE, PICTURE));
        if let Some(picture) = self.register.picture {
            picture(ui, look, stand, self.row);
        } else {
            painter.circle(
                stand.center(),
                19.0,
                theme.lit(colour, 0.14),
                Stroke::new(1.5, theme.lit(colour, 0.6)),
            );
            self.register.icon.paint(painter, stand.center(), 20.0, colour);
        }
        let mut at =
            stand.right_top() + vec2(PADDING, ((PICTURE - self.text_height()) / 2.0).max(0.0));
        let corner = inside.with_min_y(at.y).with_max_y(at.y + 18.0);
        Text::caption(&self.line.tag, colour).paint(painter, corner, Align2::RIGHT_CENTER);
        for paragraph in &self.paragraphs {
            painter.galley(at, paragraph.clone(), theme.text);
            at.y += paragraph.size().y + 3.0;
        }
    }
}

/// So that a line ends between two facts, and not within a date.
fn joined(facts: &[String]) -> String {
    let unbroken = |fact: &String| match fact.chars().count() <= LONGEST_UNBROKEN {
        true => fact.replace(' ', "\u{a0}"),
        false => fact.clone(),
    };
    facts.iter().map(unbroken).collect::<Vec<_>>().join("\u{a0}· ")
}
