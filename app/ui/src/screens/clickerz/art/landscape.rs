//! The sky, the far shore, the water and the reeds.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::Scenery;
use super::inks::{MINT, VIOLET, WHITE};
use crate::art::{Canvas, Picture, circle, ellipse, glow, rounded};

/// From 0 to 1, and always the same for one `index` and `salt`.
pub(crate) fn scatter(index: u32, salt: u32) -> f32 {
    let mixed = (index ^ salt.wrapping_mul(0x9E37_79B9)).wrapping_mul(0x85EB_CA6B);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xC2B2_AE35);
    ((mixed ^ (mixed >> 13)) >> 8) as f32 / (1 << 24) as f32
}

pub(crate) struct Landscape {
    pub scenery: Scenery,
    pub rect: Rect,
    /// In seconds. It stands still when nothing may stir.
    pub time: f32,
}

impl Landscape {
    pub(crate) fn water(&self) -> Rect {
        self.rect.split_top_bottom_at_fraction(0.34).1
    }

    /// The side of a thing of ordinary size.
    pub(crate) fn unit(&self) -> f32 {
        (self.rect.height() * 0.2).min(self.rect.width() * 0.14)
    }

    pub(crate) fn paint_behind(&self, painter: &Painter) {
        let (scenery, water, unit) = (&self.scenery, self.water(), self.unit());
        let sky = self.rect.with_max_y(water.top());
        let (high, low) = sky.split_top_bottom_at_fraction(0.55);
        let dusk = scenery.zenith.lerp_to_gamma(scenery.horizon, 0.25);
        fade(painter, high, scenery.zenith, dusk);
        fade(painter, low, dusk, scenery.horizon);
        for star in 0..(sky.width() / 14.0) as u32 {
            let at = sky.lerp_inside([scatter(star, 1), 0.75 * scatter(star, 2)]);
            let shine = 0.45 + 0.35 * (self.time * 1.3 + TAU * scatter(star, 3)).sin();
            painter.circle_filled(at, 0.6 + scatter(star, 4) * 0.7, WHITE.gamma_multiply(shine));
        }
        if scenery.has_aurora {
            self.paint_aurora(painter, sky);
        }
        let moon = Rect::from_center_size(sky.lerp_inside([0.17, 0.4]), Vec2::splat(unit * 0.62));
        glow(painter, moon.expand(unit), scenery.moon.gamma_multiply(0.22));
        Picture::new("moon", [40.0, 40.0], draw_moon).tinted(scenery.moon).paint(painter, moon);
        for (height, darkness, shift) in [(0.62, 0.5, 0.37), (0.4, 0.85, 0.0)] {
            let size = vec2(8.0, 1.0) * unit * height;
            let ink = scenery.horizon.lerp_to_gamma(scenery.depths, darkness);
            for tile in 0..=(sky.width() / size.x).ceil() as u8 {
                let corner = sky.left_bottom() + vec2(size.x * (f32::from(tile) - shift), -size.y);
                let place = Rect::from_min_size(corner, size + Vec2::splat(0.5));
                Picture::new("shore", [320.0, 40.0], draw_shore).tinted(ink).paint(painter, place);
            }
        }

        fade(painter, water, scenery.shallows, scenery.depths);
        for streak in 0..44 {
            // The first few lie under the moon.
            let (depth, phase) = (scatter(streak, 5).powi(2), TAU * scatter(streak, 6));
            let (x, depth, colour) = match streak {
                0..12 => (0.17, 0.02 + streak as f32 * 0.028, scenery.moon.gamma_multiply(0.3)),
                _ => (scatter(streak, 7), depth, scenery.life.gamma_multiply(0.13)),
            };
            let swell = (self.time * 0.8 + phase).sin();
            let at = water.lerp_inside([x, depth]) + vec2(swell * unit * 0.08, 0.0);
            let reach = unit * (0.1 + 0.3 * depth) * (1.2 + 0.4 * swell);
            painter.hline(at.x - reach..=at.x + reach, at.y, Stroke::new(1.0 + depth, colour));
        }
    }

    fn paint_aurora(&self, painter: &Painter, sky: Rect) {
        let mut mesh = Mesh::default();
        for step in 0..=48 {
            let along = step as f32 / 48.0;
            let wave =
                (along * 9.0 + self.time * 0.4).sin() + (along * 23.0 - self.time).sin() / 4.0;
            let hem = sky.lerp_inside([along, 0.68 + 0.1 * wave]);
            mesh.colored_vertex(pos2(hem.x, sky.top()), VIOLET.gamma_multiply(0.04));
            mesh.colored_vertex(hem, MINT.gamma_multiply(0.26 + 0.08 * wave));
            if step > 0 {
                mesh.add_triangle(2 * step - 2, 2 * step - 1, 2 * step);
                mesh.add_triangle(2 * step - 1, 2 * step, 2 * step + 1);
            }
        }
        painter.add(mesh);
    }

    pub(crate) fn paint_in_front(&self, painter: &Painter, fireflies: u32) {
        let (unit, life) = (self.unit(), self.scenery.life);
        let ink = self.scenery.depths.lerp_to_gamma(self.scenery.horizon, 0.55);
        for (clump, (x, height)) in (0..).zip([(0.0, 2.0), (0.06, 1.3), (0.95, 1.4), (1.0, 2.2)]) {
            // The picture is twice as high as its reeds, so that it turns about their foot.
            let foot = self.rect.lerp_inside([x, 1.01]);
            Picture::new("reeds", [90.0, 240.0], draw_reeds)
                .turned(0.045 * (self.time * 0.9 + TAU * scatter(clump, 8)).sin())
                .tinted(ink)
                .paint(painter, Rect::from_center_size(foot, vec2(0.75, 2.0) * unit * height));
        }
        for fly in 0..fireflies {
            let drift = |salt| {
                (self.time * (0.1 + 0.2 * scatter(fly, salt)) + TAU * scatter(fly, salt + 1)).sin()
            };
            let home: Pos2 =
                self.rect.lerp_inside([scatter(fly, 9), 0.25 + 0.5 * scatter(fly, 10)]);
            let at = home + vec2(drift(11), 0.5 * drift(13)) * unit;
            let shine =
                (0.5 + 0.7 * (self.time * 1.7 + TAU * scatter(fly, 15)).sin()).clamp(0.0, 1.0);
            painter.circle_filled(at, 2.0 + unit * 0.035, life.gamma_multiply(0.14 * shine));
            painter.circle_filled(at, 0.8 + unit * 0.01, self.scenery.moon.gamma_multiply(shine));
        }
    }
}

fn fade(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.pos.y > rect.center().y) {
        vertex.color = bottom;
    }
    painter.add(mesh);
}

fn draw_moon(canvas: &mut Canvas) {
    canvas.fill(&circle(0.0, 0.0, 19.0), WHITE);
    for (x, y, size) in [(-6.0, -5.0, 4.5), (7.0, 4.0, 3.2), (-3.0, 9.0, 2.2)] {
        canvas.fill(&circle(x, y, size), Color32::BLACK.gamma_multiply(0.1));
    }
}

fn draw_shore(canvas: &mut Canvas) {
    canvas.fill("M-161 14H161V21H-161Z", WHITE);
    for tree in 0..22 {
        let (x, top) = (-147.0 + 14.0 * tree as f32, 10.0 - 22.0 * scatter(tree, 16).powi(2));
        canvas.stroke(&format!("M{x} 16V{top}"), 1.8, WHITE);
        canvas.fill(&ellipse(x, top, 11.0, 4.5), WHITE);
        canvas.fill(&ellipse(x + 1.0, top - 3.5, 6.5, 4.0), WHITE);
        canvas.fill(&ellipse(x + 2.0, 14.0, 10.0, 3.0 + 5.0 * scatter(tree, 17)), WHITE);
    }
}

fn draw_reeds(canvas: &mut Canvas) {
    for (foot, tip, top) in
        [(-8, -40, -62), (-3, -22, -92), (4, 18, -84), (9, 41, -54), (0, 32, -30)]
    {
        let (bend, middle) = (foot + 7, top * 2 / 3);
        let blade =
            format!("M{} 4Q{foot} {middle} {tip} {top}Q{bend} {middle} {bend} 4Z", foot - 2);
        canvas.fill(&blade, WHITE);
    }
    for (degrees, scale) in [(-3.0, 1.0), (17.0, 0.76), (-19.0, 0.66)] {
        canvas.placed([0.0, 2.0], scale, degrees, |canvas| {
            canvas.stroke("M0 0V-116", 1.8, WHITE);
            canvas.fill(&rounded(0.0, -95.0, 8.0, 26.0, 3.9), WHITE);
        });
    }
}
