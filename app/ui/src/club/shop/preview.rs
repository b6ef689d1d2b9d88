//! An item as it would look on this player.

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, TextureId, vec2};
use plafee_club::{Card, Worn};

use crate::art::{Icon, glow, halo};
use crate::cosmetics::{Back, Shelf, Victory, paint_avatar, paint_badge, paint_image, paint_plate};
use crate::look::Look;
use crate::tables::{DECK_BACKS, Pose};
use crate::theme::{Face, Theme};
use crate::widgets::{Text, fit};

/// Whom the items are tried on.
#[derive(Clone, Copy)]
pub(in crate::club) struct Model<'a> {
    pub look: &'a Look,
    pub card: &'a Card,
    pub photo: Option<TextureId>,
}

impl Model<'_> {
    pub(in crate::club) fn paint(
        self,
        painter: &Painter,
        rect: Rect,
        shelf: Option<Shelf>,
        item: Worn,
    ) {
        let (look, theme) = (self.look, &self.look.theme);
        let (painter, side) = (&painter.with_clip_rect(rect), rect.size().min_elem());
        painter.rect_filled(rect, 6.0, theme.background);
        glow(painter, rect, theme.primary.gamma_multiply(0.1));
        let is_worn_as_an_image =
            matches!(shelf, Some(Shelf::Border | Shelf::Accessory | Shelf::Nameplate));
        if !is_worn_as_an_image
            && paint_image(painter, rect.shrink(side * 0.08), item.image_path.as_deref())
        {
            return;
        }
        match shelf {
            Some(shelf @ (Shelf::Border | Shelf::Accessory)) => {
                let mut card = self.card.clone();
                card.cosmetics.insert(shelf.id().to_owned(), item);
                let centre = rect.center() + vec2(0.0, side * 0.02);
                paint_avatar(painter, look, centre, side * 0.33, &card, self.photo);
            }
            Some(Shelf::Nameplate) => self.paint_plate(painter, rect, &item),
            Some(Shelf::CardTheme) => {
                for (place, paint_back) in [-1.0, 1.0, 0.0_f32].into_iter().zip(DECK_BACKS) {
                    let centre = rect.center() + vec2(place * 0.27, place.abs() * 0.04) * side;
                    let pose = Pose::new(centre, vec2(0.5, 0.75) * side).turned(place * 0.24);
                    paint_back(painter, pose.backed(Back::of(item.look())));
                }
            }
            Some(Shelf::Victory) => {
                Victory::of(item.look()).unwrap_or_default().paint_looping(painter, rect);
                let centre = rect.center() + vec2(0.0, side * 0.22);
                paint_avatar(painter, look, centre, side * 0.17, self.card, self.photo);
            }
            Some(Shelf::AppTheme) => {
                paint_miniature(painter, rect, &Theme::of_item(item.look()).unwrap_or(*theme));
            }
            Some(Shelf::Badge) | None => {
                paint_badge(painter, rect.shrink(side * 0.08), item.look())
            }
        }
    }

    fn paint_plate(self, painter: &Painter, rect: Rect, plate: &Worn) {
        let (look, side) = (self.look, rect.size().min_elem());
        let line = |down: f32, height: f32| {
            let size = vec2(rect.width() - 8.0, height);
            Rect::from_center_size(rect.center() + vec2(0.0, down * side), size)
        };
        let centre = line(-0.2, 0.0).center();
        paint_avatar(painter, look, centre, side * 0.19, self.card, self.photo);
        let nickname = look.nickname(self.card);
        Text::new(nickname, Face::Body, (side * 0.11).max(12.0), look.theme.bright).paint(
            painter,
            line(0.13, 20.0),
            Align2::CENTER_CENTER,
        );
        let height = (side * 0.17).min(rect.width() / 7.5);
        paint_plate(painter, look, line(0.33, height), Align2::CENTER_CENTER, plate);
    }
}

/// The home screen in small: a marquee, three cabinets on a neon floor, and a button.
fn paint_miniature(painter: &Painter, rect: Rect, theme: &Theme) {
    painter.rect_filled(rect, 6.0, theme.background);
    glow(painter, rect, theme.primary.gamma_multiply(0.25));
    let (thread, horizon) = (Stroke::new(1.0, theme.primary.gamma_multiply(0.3)), rect.center());
    for step in (0..=4_u8).map(|step| f32::from(step) / 4.0) {
        painter.hline(rect.x_range(), horizon.y + rect.height() / 2.0 * step * step, thread);
    }
    for across in (-5..=5_i8).map(|step| f32::from(step) * rect.width() / 10.0) {
        let foot = vec2(across * 3.0, rect.height() / 2.0);
        painter.line_segment([horizon + vec2(across, 0.0), horizon + foot], thread);
    }
    let stage = fit(rect, 1.3);
    let part = |x: f32, y: f32, width: f32, height: f32| {
        let centre = stage.min + vec2(x, y) * stage.size();
        Rect::from_center_size(centre, vec2(width, height) * stage.size())
    };
    let marquee = part(0.5, 0.16, 0.8, 0.13);
    let title = Text::new("PLAFEE", Face::Title, marquee.height(), theme.primary);
    title.glowing().paint(painter, marquee, Align2::CENTER_CENTER);
    for (x, accent) in [(0.2, theme.focus), (0.5, theme.primary), (0.8, theme.alert)] {
        let edge = Stroke::new(1.5, theme.lit(accent, 0.8));
        painter.rect(part(x, 0.5, 0.25, 0.38), 3.0, theme.panel, edge, StrokeKind::Inside);
        painter.rect_filled(part(x, 0.44, 0.18, 0.17), 2.0, theme.felt);
        painter.circle_filled(part(x, 0.44, 0.0, 0.0).center(), stage.height() * 0.04, accent);
        painter.rect_filled(part(x, 0.58, 0.18, 0.022), 1.0, theme.text);
        painter.rect_filled(part(x, 0.625, 0.11, 0.018), 1.0, theme.dim);
    }
    let button = part(0.5, 0.84, 0.56, 0.15);
    halo(painter, button, 12.0, theme.primary.gamma_multiply(0.4));
    painter.rect_filled(button, 3.0, theme.primary);
    Icon::Play.paint(painter, button.center(), button.height() * 0.8, theme.background);
}
