//! A player as others see them.

use std::f32::consts::TAU;

use egui::epaint::Vertex;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, TextureId, Vec2, pos2};
use plafee_club::Card;

use super::accessories::Accessory;
use super::borders::Border;
use super::faces::paint_face;
use super::{
    Catalogue, NO_ACCESSORY, Shelf, badge_colour, badge_name, paint_image, paint_plate, square,
};
use crate::look::Look;
use crate::theme::Face;
use crate::widgets::{Cut, Text};

/// The photo, or else the account's own creature, in the border and the accessory that it wears.
/// Flames, leaves and ribbons reach up to a third past `radius`.
pub(crate) fn paint_avatar(
    painter: &Painter,
    look: &Look,
    centre: Pos2,
    radius: f32,
    card: &Card,
    photo: Option<TextureId>,
) {
    let ring = Shelf::Border.shown(card);
    let inner = if ring.is_some() { radius * 0.88 } else { radius };
    // An image is cut to a ring, by lying under the photo.
    let image =
        ring.as_ref().and_then(|it| Catalogue::texture(painter.ctx(), it.image_path.as_deref()));
    let border = ring.filter(|_| image.is_none()).map(|worn| Border::of(worn.look()));
    if let Some(image) = &image {
        paint_photo(painter, centre, radius * 1.08, image.id());
    }
    if let Some(border) = border {
        border.paint_behind(painter, centre, radius);
    }
    match photo {
        Some(photo) => paint_photo(painter, centre, inner, photo),
        None => paint_face(painter, centre, inner, &card.id),
    }
    match border {
        Some(border) => border.paint(painter, centre, radius),
        // It also smooths the photo's edge.
        None => {
            painter.circle_stroke(centre, inner - 0.8, Stroke::new(1.5, look.theme.line));
        }
    }
    if let Some(worn) = Shelf::Accessory.worn(card).filter(|worn| worn.look() != NO_ACCESSORY) {
        let corner = square(centre + Vec2::new(0.7, -0.7) * radius, radius * 0.9);
        if !paint_image(painter, corner, worn.image_path.as_deref()) {
            Accessory::of(worn.look()).paint(painter, centre, radius);
        }
    }
}

/// The avatar at the left of `rect`, then the nickname over its plate and title. Best 40 or more high.
pub(crate) fn paint_player(
    painter: &Painter,
    look: &Look,
    mut rect: Rect,
    card: &Card,
    photo: Option<TextureId>,
) {
    let height = rect.height();
    paint_avatar(painter, look, rect.cut_left(height).center(), height * 0.43, card, photo);
    let size = (height * 0.3).clamp(14.0, 26.0);
    let nickname = look.nickname(card);
    let (plate, middle) = (Shelf::Nameplate.shown(card), rect.center().y);
    let mut line = rect;
    let mut under = rect.with_min_y(middle + 1.0).with_max_y(middle + 1.0 + size * 1.15);
    if plate.is_some() || card.title.is_some() {
        line = rect.with_min_y(middle - size * 1.4).with_max_y(middle);
    }
    if let Some(plate) = &plate {
        under.min.x = paint_plate(painter, look, under, Align2::LEFT_CENTER, plate).right() + 6.0;
    }
    if let Some(held) = &card.title {
        let title = Text::caption(badge_name(look, held), badge_colour(&held.badge));
        if plate.is_none() || title.width(painter) <= under.width() {
            title.paint(painter, under, Align2::LEFT_CENTER);
        } else if line.top() - rect.top() >= 10.0 {
            title.paint(painter, rect.with_max_y(line.top() + 2.0), Align2::LEFT_BOTTOM);
        }
    }
    Text::new(nickname, Face::Body, size, look.theme.bright).paint(
        painter,
        line,
        Align2::LEFT_CENTER,
    );
}

fn paint_photo(painter: &Painter, centre: Pos2, radius: f32, photo: TextureId) {
    const SIDES: u32 = 48;
    let mut mesh = Mesh::with_texture(photo);
    for side in 0..SIDES {
        let out = Vec2::angled(TAU * side as f32 / SIDES as f32);
        let (pos, uv) = (centre + out * radius, pos2(0.5, 0.5) + out / 2.0);
        mesh.vertices.push(Vertex { pos, uv, color: Color32::WHITE });
        if side >= 2 {
            mesh.add_triangle(0, side - 1, side);
        }
    }
    painter.add(mesh);
}
