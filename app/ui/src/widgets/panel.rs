//! Panels and dialogs.

use egui::{
    Align2, Color32, Frame, Id, Modal, Painter, Rect, ScrollArea, Shadow, Shape, Stroke,
    StrokeKind, Ui, vec2,
};

use super::{Button, Cut, Text, region, row};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::TARGET;

const PADDING: f32 = 14.0;

pub(crate) fn paint_panel(painter: &Painter, look: &Look, rect: Rect, accent: Color32) {
    painter.add(panel_shape(look, rect, accent));
}

/// A dark plate with a lit bracket at two corners.
fn panel_shape(look: &Look, rect: Rect, accent: Color32) -> Shape {
    let mut shapes = vec![
        Shape::rect_filled(rect, 4.0, look.theme.panel.gamma_multiply(0.95)),
        Shape::rect_stroke(rect, 4.0, Stroke::new(1.0, look.theme.line), StrokeKind::Inside),
    ];
    for (corner, reach) in [(rect.shrink(1.0).min, 14.0), (rect.shrink(1.0).max, -14.0)] {
        let bracket = vec![corner + vec2(0.0, reach), corner, corner + vec2(reach, 0.0)];
        shapes.push(Shape::line(bracket, Stroke::new(2.0, accent)));
    }
    Shape::Vec(shapes)
}

fn heading_ui(ui: &mut Ui, look: &Look, title: &str) {
    let rect = row(ui, 18.0);
    let words = Text::heading(title, look.theme.primary).at(ui, rect, Align2::LEFT_CENTER);
    if words.right() + 20.0 < rect.right() {
        let rule = Stroke::new(1.0, look.theme.line);
        ui.painter().hline(words.right() + 10.0..=rect.right(), rect.center().y + 1.0, rule);
    }
}

/// A panel as high as its contents, next in a column.
pub(crate) fn panel_ui(ui: &mut Ui, look: &Look, title: &str, contents: impl FnOnce(&mut Ui)) {
    let plate = ui.painter().add(Shape::Noop);
    let mut inside = region(
        ui,
        title,
        ui.available_rect_before_wrap().shrink2(vec2(PADDING, 0.0)).translate(vec2(0.0, PADDING)),
    );
    heading_ui(&mut inside, look, title);
    contents(&mut inside);
    let rect = row(ui, inside.min_rect().height() + 2.0 * PADDING);
    ui.painter().set(plate, panel_shape(look, rect, look.theme.primary));
}

/// A panel that fills `rect`. Returns the column under its heading.
pub(crate) fn panel_at(ui: &mut Ui, look: &Look, title: &str, rect: Rect) -> Ui {
    paint_panel(ui.painter(), look, rect, look.theme.primary);
    let mut inside = region(ui, title, rect.shrink(PADDING));
    inside.shrink_clip_rect(rect);
    heading_ui(&mut inside, look, title);
    inside
}

/// A panel over everything else. Returns false once its person has closed it.
pub(crate) fn dialog_ui(
    ui: &Ui,
    look: &Look,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let (theme, screen) = (&look.theme, ui.ctx().content_rect());
    let glow =
        Shadow { offset: [0, 0], blur: 40, spread: 0, color: theme.primary.gamma_multiply(0.16) };
    let frame = Frame::NONE
        .fill(theme.panel)
        .stroke(Stroke::new(1.5, theme.lit(theme.primary, 0.7)))
        .corner_radius(8)
        .inner_margin(PADDING - 4.0)
        .shadow(glow);
    let modal = Modal::new(Id::new(("dialog", title)))
        .frame(frame)
        .backdrop_color(theme.shade.gamma_multiply(0.75));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(screen.width() - 3.0 * PADDING));
        let mut bar = row(ui, TARGET).shrink2(vec2(4.0, 0.0));
        let close = Button::new(look, say!(look, "close")).icon_only(Icon::Close).colour(theme.dim);
        let close_at = bar.cut_right(TARGET);
        Text::heading(title, theme.primary).at(ui, bar, Align2::LEFT_CENTER);
        let height = screen.height() - TARGET - 4.0 * PADDING;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .content_margin(4.0)
            .show(ui, contents);
        close.at(ui, close_at)
    });
    !(shown.inner || shown.should_close())
}
