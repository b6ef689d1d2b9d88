//! Choosing the square of a photo that becomes an avatar.

use std::f32::consts::TAU;

use egui::{
    Color32, CursorIcon, EventFilter, Key, Mesh, Painter, Pos2, Rect, Sense, Stroke, StrokeKind,
    TextureHandle, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use plafee_runtime::{Crop, Photo};

use super::portraits::{image_of, texture_of};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Text, fit, row, slider_ui};

/// At the last step the square is a quarter as wide as at the first.
const ZOOM_STEPS: u32 = 30;

pub(super) struct Cropper {
    pub photo: Photo,
    texture: TextureHandle,
    /// The middle of the square, in the photo's pixels.
    centre: Pos2,
    zoom: u32,
}

impl Cropper {
    pub(super) fn new(ctx: &egui::Context, photo: Photo) -> Self {
        let texture = texture_of(ctx, image_of(&photo));
        Self { centre: (texture.size_vec2() / 2.0).to_pos2(), texture, photo, zoom: 0 }
    }

    pub(super) fn crop(&self) -> Crop {
        let square = self.square();
        Crop { left: square.left() as u32, top: square.top() as u32, side: square.width() as u32 }
    }

    fn square(&self) -> Rect {
        let size = self.texture.size_vec2();
        let side = Vec2::splat(size.min_elem() / (1.0 + self.zoom as f32 / 10.0));
        let corner = (self.centre - side / 2.0).clamp(Pos2::ZERO, (size - side).to_pos2());
        Rect::from_min_size(corner, side)
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, look: &Look) {
        let (theme, window) = (&look.theme, fit(row(ui, 260.0), 1.0));
        let response = ui.interact(window, ui.id().with("photo"), Sense::click_and_drag());
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, say!(look, "photo-move")));
        let mut pull = response.drag_delta();
        if response.has_focus() {
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            let across = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
            pull += 12.0 * vec2(across, presses(Key::ArrowDown) - presses(Key::ArrowUp));
            ui.painter().rect_stroke(
                window,
                0.0,
                Stroke::new(2.0, theme.focus),
                StrokeKind::Outside,
            );
        }
        self.centre = self.square().center() - pull * self.square().width() / window.width();
        response.on_hover_cursor(CursorIcon::Grab);

        let (square, size) = (self.square(), self.texture.size_vec2());
        let uv = Rect::from_min_size((square.min.to_vec2() / size).to_pos2(), square.size() / size);
        ui.painter().image(self.texture.id(), window, uv, Color32::WHITE);
        paint_veil(&ui.painter_at(window), window, theme.shade.gamma_multiply(0.65));
        ui.painter().circle_stroke(
            window.center(),
            window.width() / 2.0,
            Stroke::new(2.0, theme.primary),
        );

        Text::caption(say!(look, "photo-crop-help"), look.theme.dim).show_centred(ui);
        let (track, name) = (row(ui, TARGET), say!(look, "photo-zoom"));
        let zoom = slider_ui(ui, look, track, &name, (self.zoom, ZOOM_STEPS), std::iter::empty());
        self.zoom = zoom.unwrap_or(self.zoom);
    }
}

/// Dims all of `rect` but the circle that a table shows.
fn paint_veil(painter: &Painter, rect: Rect, colour: Color32) {
    const SPOKES: u32 = 64;
    let mut mesh = Mesh::default();
    for spoke in 0..=SPOKES {
        let radius = Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * rect.width() / 2.0;
        mesh.colored_vertex(rect.center() + radius, colour);
        mesh.colored_vertex(rect.center() + radius * 1.5, colour);
        if let Some(last) = (2 * spoke).checked_sub(2) {
            mesh.add_triangle(last, last + 1, last + 2);
            mesh.add_triangle(last + 1, last + 2, last + 3);
        }
    }
    painter.add(mesh);
}
