//! An arcade cabinet, seen from the front.

use egui::{Align, Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{Canvas, Ink, Picture, circle, ellipse, glow, rounded};
use crate::look::{Look, say};
use crate::tables::Facade;
use crate::theme::{Face, Theme};
use crate::widgets::{Text, paint_title};

const UNITS: Vec2 = vec2(120.0, 200.0);
/// Width over height.
pub(crate) const CABINET_ASPECT: f32 = UNITS.x / UNITS.y;

/// `power` runs from 0 at rest to 1 under the pointer.
pub(crate) fn paint_cabinet(
    painter: &Painter,
    look: &Look,
    cabinet: &Facade,
    rect: Rect,
    power: f32,
) {
    let (theme, accent) = (&look.theme, (cabinet.accent)(&look.theme.at_rest()));
    let scale = rect.height() / UNITS.y;
    let floor = Rect::from_center_size(rect.center_bottom(), vec2(190.0, 56.0) * scale);
    glow(painter, floor, accent.gamma_multiply(0.22 + 0.25 * power));
    glow(painter, rect.expand(30.0 * scale), accent.gamma_multiply(0.1 + 0.3 * power));

    let rect = rect.translate(vec2(0.0, -6.0 * power));
    let part = |y: f32, size: Vec2| {
        Rect::from_center_size(rect.center() + vec2(0.0, y) * scale, size * scale)
    };
    Picture::new(("cabinet", theme, accent), UNITS, |canvas| body(canvas, theme, accent))
        .paint(painter, rect);
    paint_title(painter, look, cabinet, part(-83.0, vec2(90.0, 13.0)), Align2::CENTER_CENTER);
    Text::new(
        say!(look, format!("{}-motto", cabinet.id)),
        Face::Title,
        (5.0 * scale).min(9.0),
        theme.bright,
    )
    .paint(painter, part(-72.0, vec2(90.0, 8.0)), Align2::CENTER_CENTER);
    paint_screen(painter, look, cabinet, part(-22.0, vec2(80.0, 64.0)));
    let (name, plate) = (say!(look, format!("{}-name", cabinet.id)), part(58.5, vec2(92.0, 12.0)));
    let name = Text::new(name, Face::Body, 7.6 * scale, theme.bright);
    let galley = name.wrapped(painter, plate.width(), Align::Center);
    painter.galley(plate.center() - vec2(0.0, galley.size().y / 2.0), galley, theme.bright);
}

/// A game's picture, on a glowing tube with scan lines.
pub(crate) fn paint_screen(painter: &Painter, look: &Look, cabinet: &Facade, rect: Rect) {
    let (theme, accent) = (&look.theme, (cabinet.accent)(&look.theme));
    painter.rect_filled(rect, 8.0, theme.lit(accent, 0.07));
    glow(painter, rect, accent.gamma_multiply(0.3));
    (cabinet.art)(&painter.with_clip_rect(rect), look, rect.shrink(rect.height() * 0.06));
    for line in 1..(rect.height() / 3.0) as u16 {
        let y = rect.top() + f32::from(line) * 3.0;
        painter.hline(rect.x_range(), y, Stroke::new(1.0, theme.shade.gamma_multiply(0.1)));
    }
    painter.rect_stroke(rect, 8.0, Stroke::new(1.5, theme.lit(accent, 0.55)), StrokeKind::Outside);
}

fn body(canvas: &mut Canvas, theme: &Theme, accent: Color32) {
    const SHELL: &str = "M-51 -95H51Q54 -95 54 -92V-63L50 -58V16L56 38V46L50 50V96H-50V50L-56 46V38L-50 16V-58L-54 -63V-92Q-54 -95 -51 -95Z";
    let lit = |amount| theme.lit(accent, amount);
    canvas.fill(SHELL, Ink::Down(theme.panel, theme.background));
    canvas.fill("M-50 -62H50L45 -57H-45Z", theme.shade);
    canvas.fill("M-45 -57H45V15H-45Z", Ink::Down(theme.shade, lit(0.06)));
    canvas.fill(&rounded(0.0, -79.0, 99.0, 26.0, 2.5), Ink::Down(lit(0.24), lit(0.06)));
    canvas.stroke(&rounded(0.0, -79.0, 99.0, 26.0, 2.5), 0.6, lit(0.6));

    canvas.fill("M-50 16H50L56 38H-56Z", Ink::Down(lit(0.12), lit(0.34)));
    canvas.fill("M-56 38H56V46H-56Z", Ink::Down(lit(0.16), lit(0.04)));
    canvas.stroke("M-56 38H56", 0.8, accent);
    canvas.fill(&ellipse(-27.0, 30.0, 9.0, 3.6), theme.shade);
    canvas.stroke("M-27 30L-29 20", 2.2, theme.dim);
    canvas.fill(&circle(-29.5, 18.0, 5.0), Ink::Down(theme.bright, accent));
    for (button, colour) in [theme.alert, theme.focus, theme.gold].into_iter().enumerate() {
        let (x, y) = (6.0 + 14.0 * button as f32, 29.5 - 1.8 * button as f32);
        canvas.fill(&ellipse(x, y + 1.3, 5.6, 3.4), theme.shade);
        canvas.fill(&ellipse(x, y, 4.6, 2.7), colour);
        canvas.fill(&ellipse(x - 1.0, y - 0.8, 2.0, 0.8), theme.bright.gamma_multiply(0.7));
    }

    canvas.fill(&rounded(0.0, 79.0, 34.0, 22.0, 2.0), theme.shade);
    canvas.stroke(&rounded(0.0, 79.0, 34.0, 22.0, 2.0), 0.6, lit(0.4));
    canvas.mirrored(|canvas| {
        canvas.fill(&rounded(7.0, 76.0, 8.0, 9.0, 1.0), theme.lit(theme.gold, 0.75));
        canvas.stroke("M7 73.5V78.5", 1.1, theme.shade);
        canvas.stroke("M4 85H10", 1.2, lit(0.35));
        for (stripe, amount) in [(0.0, 0.5), (7.0, 0.28), (14.0, 0.14)] {
            canvas.placed([0.0, stripe], 1.0, 0.0, |canvas| {
                canvas.fill("M49 68L23 76V79.5L49 71.5Z", lit(amount));
            });
        }
    });
    canvas.neon(SHELL, 1.1, accent);
}
