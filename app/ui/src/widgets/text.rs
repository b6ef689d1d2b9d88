//! Plain text that fits where it is put.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, Galley, Painter, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::row;
use crate::look::Look;
use crate::manner::Manner;
use crate::tables::Facade;
use crate::theme::{Face, in_reading_lines, in_reading_order};

pub(crate) struct Text {
    words: String,
    face: Face,
    size: f32,
    colour: Color32,
    glowing: bool,
}

impl Text {
    pub(crate) fn new(words: impl Into<String>, face: Face, size: f32, colour: Color32) -> Self {
        Self { words: words.into(), face, size: size.round().max(4.0), colour, glowing: false }
    }

    pub(crate) fn body(words: impl Into<String>, colour: Color32) -> Self {
        Self::new(words, Face::Body, 14.0, colour)
    }

    pub(crate) fn caption(words: impl Into<String>, colour: Color32) -> Self {
        Self::new(words, Face::Body, 12.0, colour)
    }

    pub(crate) fn heading(words: impl Into<String>, colour: Color32) -> Self {
        Self::new(words, Face::Heading, 16.0, colour)
    }

    pub(crate) fn glowing(self) -> Self {
        Self { glowing: true, ..self }
    }

    /// On one line, at its full size.
    pub(crate) fn width(&self, painter: &Painter) -> f32 {
        painter.layout_job(self.job(self.size)).size().x
    }

    /// Paints one line, made smaller and then cut short if it must be. Returns where it is.
    pub(crate) fn paint(&self, painter: &Painter, rect: Rect, align: Align2) -> Rect {
        let smallest = match self.face {
            Face::Body => 11.0,
            Face::Heading => 9.0,
            Face::Digits | Face::Title => 4.0,
        };
        let fitting = (self.size * rect.width() / self.width(painter).max(1.0)).floor();
        let mut job = self.job(fitting.max(smallest).min(self.size));
        job.wrap = TextWrapping::truncate_at_width(rect.width().max(1.0) + 2.0);
        let galley = painter.layout_job(job);
        let place = align.align_size_within_rect(galley.size(), rect);
        if self.glowing && Manner::of(painter.ctx()).glows {
            let reach = (galley.size().y / 14.0).clamp(1.0, 3.0);
            for step in 0..8_u8 {
                let offset =
                    egui::Vec2::angled(f32::from(step) * std::f32::consts::FRAC_PI_4) * reach;
                let faint = self.colour.gamma_multiply(0.07);
                painter.galley_with_override_text_color(place.min + offset, galley.clone(), faint);
            }
        }
        painter.galley(place.min, galley, self.colour);
        place
    }

    /// Like [`Self::paint`], and a screen reader hears it too.
    pub(crate) fn at(&self, ui: &Ui, rect: Rect, align: Align2) -> Rect {
        let place = self.paint(ui.painter(), rect, align);
        announce(ui, place, &self.words);
        place
    }

    /// In the middle of `rect`, made smaller and then broken into lines if it must be. A screen
    /// reader hears it.
    pub(crate) fn within(&self, ui: &Ui, rect: Rect, align: Align) {
        let mut galley = self.wrapped(ui.painter(), rect.width(), align);
        for size in (11..self.size as u8).rev() {
            if galley.size().y <= rect.height() {
                break;
            }
            let smaller = Self::new(&self.words, self.face, size.into(), self.colour);
            galley = smaller.wrapped(ui.painter(), rect.width(), align);
        }
        let top = rect.lerp_inside([align.to_factor(), 0.5]) - vec2(0.0, galley.size().y / 2.0);
        ui.painter().galley(top, galley, self.colour);
        announce(ui, rect, &self.words);
    }

    /// A paragraph, next in a column.
    pub(crate) fn show(&self, ui: &mut Ui) {
        self.show_aligned(ui, Align::Min);
    }

    pub(crate) fn show_centred(&self, ui: &mut Ui) {
        self.show_aligned(ui, Align::Center);
    }

    pub(crate) fn wrapped(&self, painter: &Painter, width: f32, align: Align) -> Arc<Galley> {
        let font = self.face.sized(self.size);
        let lines = in_reading_lines(painter.ctx(), &self.words, &font, width, 0.0);
        let job = LayoutJob::simple(lines, font, self.colour, width);
        painter.layout_job(LayoutJob { halign: align, ..job })
    }

    fn show_aligned(&self, ui: &mut Ui, align: Align) {
        let galley = self.wrapped(ui.painter(), ui.available_width(), align);
        let rect = row(ui, galley.size().y);
        ui.painter().galley(
            rect.min + vec2(rect.width() * align.to_factor(), 0.0),
            galley,
            self.colour,
        );
        announce(ui, rect, &self.words);
    }

    fn job(&self, size: f32) -> LayoutJob {
        let words = in_reading_order(self.words.clone());
        LayoutJob::simple(words, self.face.sized(size), self.colour, f32::INFINITY)
    }
}

/// Tells a screen reader what is drawn in `rect`.
pub(crate) fn announce(ui: &Ui, rect: Rect, words: &str) {
    let id = ui.id().with((words, rect.left() as i32, rect.top() as i32));
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
}

/// How many things wait behind a control, if any.
pub(crate) fn paint_count(painter: &Painter, look: &Look, centre: egui::Pos2, count: usize) {
    if count > 0 {
        let (theme, place) = (&look.theme, Rect::from_center_size(centre, vec2(20.0, 20.0)));
        painter.circle(centre, 10.0, theme.alert, egui::Stroke::new(2.0, theme.background));
        let count = Text::caption(count.min(99).to_string(), theme.background);
        count.paint(painter, place, Align2::CENTER_CENTER);
    }
}

/// A game's title in lights, as high as `rect` at most.
pub(crate) fn paint_title(
    painter: &Painter,
    look: &Look,
    cabinet: &Facade,
    rect: Rect,
    align: Align2,
) {
    let cycles = (cabinet.title_colours)(&look.theme).len() > 1;
    let beat = if cycles { crate::tables::ambient_beat(painter.ctx()) / 2 } else { 0 };
    paint_title_at(painter, look, (cabinet, beat), rect, align);
}

/// In the colour that it has at this beat of its cycle.
pub(crate) fn paint_title_at(
    painter: &Painter,
    look: &Look,
    (cabinet, beat): (&Facade, usize),
    rect: Rect,
    align: Align2,
) {
    let colours = (cabinet.title_colours)(&look.theme);
    let colour = colours.get(beat % colours.len().max(1)).unwrap_or(&look.theme.primary);
    Text::new(cabinet.title, Face::Title, rect.height(), *colour)
        .glowing()
        .paint(painter, rect, align);
}
