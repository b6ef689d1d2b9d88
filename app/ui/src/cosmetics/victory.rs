//! What plays over everyone's screen when someone wins. Each is a pure function of its age.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::emath::{Rot2, easing};
use egui::epaint::RectShape;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use plafee_club::Card;

use super::inks::{FIRE, PLATINUM, RUBY, SAPPHIRE, SILVER, WHITE, hue, paint_glint, polygon};
use super::{Shelf, clock, is_moving, scatter, square};
use crate::art::{Canvas, Picture, circle, glow};

const SECONDS: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Victory {
    #[default]
    PaperShower,
    Rockets,
    Shatter,
    LightShow,
}

impl Victory {
    pub(crate) fn of(item: &str) -> Option<Self> {
        match item {
            "paper_shower" => Some(Self::PaperShower),
            "rockets" => Some(Self::Rockets),
            "shatter" => Some(Self::Shatter),
            "light_show" => Some(Self::LightShow),
            _ => None,
        }
    }

    pub(crate) fn worn_by(card: &Card) -> Option<Self> {
        Self::of(Shelf::Victory.worn(card)?.look())
    }

    /// Plays once over `rect`, begun `age` seconds ago, if animations are full.
    pub(crate) fn paint(self, painter: &Painter, rect: Rect, age: f32) {
        if (0.0..SECONDS).contains(&age) && is_moving(painter) {
            self.paint_moment(painter, rect, age);
            painter.ctx().request_repaint();
        }
    }

    /// Plays over and over. Where the clock stands still, it shows its best moment.
    pub(crate) fn paint_looping(self, painter: &Painter, rect: Rect) {
        self.paint_moment(painter, rect, (clock(painter, rect) + 1.5) % SECONDS);
    }

    fn paint_moment(self, painter: &Painter, rect: Rect, age: f32) {
        let painter = &painter.with_clip_rect(rect);
        // Pieces shrink less than the stage does, so that a preview still shows them.
        let scale = (rect.size().min_elem() / 500.0).sqrt();
        let stage = Stage { painter, rect, scale, age };
        match self {
            Self::PaperShower => stage.paper_shower(),
            Self::Rockets => (0..9).for_each(|index| stage.rocket(index)),
            Self::Shatter => stage.shatter(),
            Self::LightShow => stage.light_show(),
        }
    }
}

struct Stage<'a> {
    painter: &'a Painter,
    rect: Rect,
    scale: f32,
    age: f32,
}

impl Stage<'_> {
    fn at(&self, across: f32, down: f32) -> Pos2 {
        self.rect.min + self.rect.size() * vec2(across, down)
    }

    fn paper_shower(&self) {
        for piece in 0..(130.0 * self.scale) as u16 {
            let [across, delay, pace] = scatter(piece);
            let fallen = (self.age - 1.4 * delay) / (SECONDS - 1.4) * (1.15 + 0.6 * pace) - 0.05;
            let spin = self.age * (3.0 + 5.0 * pace) + f32::from(piece);
            let centre = self.at(across, fallen) + vec2(16.0 * self.scale * spin.sin(), 0.0);
            let paper =
                Rect::from_center_size(centre, vec2(11.0, 8.0 * spin.cos().abs()) * self.scale);
            let colour = hue(f32::from(piece % 6) / 6.0 + 0.13, 0.7);
            self.painter.add(RectShape::filled(paper, 0.0, colour).with_angle(spin * 0.7));
        }
    }

    fn rocket(&self, index: u16) {
        const CLIMB: f32 = 0.7;
        const BURST: f32 = 1.3;
        let ([across, height, tint], painter) = (scatter(index), self.painter);
        let age = self.age - f32::from(index) * (SECONDS - CLIMB - BURST) / 8.0;
        let (pad, peak) =
            (self.at(0.3 + 0.4 * across, 1.05), self.at(0.1 + 0.8 * across, 0.18 + 0.36 * height));
        if (0.0..CLIMB).contains(&age) {
            let place = |age: f32| pad.lerp(peak, easing::quadratic_out(age.max(0.0) / CLIMB));
            for puff in 1..12_u8 {
                let left = 1.0 - f32::from(puff) / 12.0;
                let colour = FIRE.shade(left).gamma_multiply(left);
                painter.circle_filled(
                    place(age - 0.02 * f32::from(puff)),
                    5.0 * left * self.scale,
                    colour,
                );
            }
            Picture::new("rocket", [40.0, 40.0], rocket)
                .turned((peak - pad).angle() + FRAC_PI_2)
                .paint(painter, square(place(age), 46.0 * self.scale));
        }
        let burst = (age - CLIMB) / BURST;
        if !(0.0..1.0).contains(&burst) {
            return;
        }
        let (reach, left) =
            (self.rect.size().min_elem() * (0.22 + 0.12 * tint), 1.0 - burst * burst);
        glow(
            painter,
            square(peak, reach * 2.6),
            hue(tint, 0.8).gamma_multiply(0.4 * (1.0 - burst)),
        );
        for spark in 0..42_u8 {
            let layer = f32::from(spark % 3);
            let way = Vec2::angled(TAU * f32::from(spark) / 42.0) * (1.0 - 0.24 * layer);
            let place = |burst: f32| {
                peak + (way * easing::cubic_out(burst) + vec2(0.0, 0.3 * burst * burst)) * reach
            };
            let colour = hue(tint + 0.09 * layer, 0.75).gamma_multiply(left);
            painter.line_segment(
                [place(burst * 0.6), place(burst)],
                Stroke::new(2.4 * self.scale, colour),
            );
            painter.circle_filled(place(burst), 2.2 * self.scale, WHITE.gamma_multiply(left));
        }
    }

    /// The screen cracks from its middle, and falls out in shards.
    fn shatter(&self) {
        const SPOKES: u16 = 13;
        const RINGS: [f32; 6] = [0.0, 0.1, 0.24, 0.44, 0.72, 1.3];
        let (middle, reach) = (self.at(0.5, 0.45), self.rect.size().length() / 2.0);
        let corner = |ring: u16, spoke: u16| {
            let ([bend, ..], [_, stretch, _]) =
                (scatter(spoke % SPOKES), scatter(ring * 31 + spoke % SPOKES * 7));
            let angle = TAU * (f32::from(spoke % SPOKES) + 0.6 * bend) / f32::from(SPOKES);
            Vec2::angled(angle) * RINGS[usize::from(ring)] * (0.8 + 0.4 * stretch) * reach
        };
        for (ring, spoke) in (0..5).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke))) {
            let [delay, spin, tint] = scatter(ring * SPOKES + spoke);
            let shown = ((self.age - 0.09 * f32::from(ring)) * 8.0).clamp(0.0, 1.0);
            let falling = (self.age - 1.0 - 0.16 * f32::from(ring) - 0.4 * delay).max(0.0);
            let strength = shown * (1.0 - falling / 1.9).max(0.0);
            let shard = [
                corner(ring, spoke),
                corner(ring + 1, spoke),
                corner(ring + 1, spoke + 1),
                corner(ring, spoke + 1),
            ];
            let heart = shard.iter().fold(Vec2::ZERO, |sum, corner| sum + *corner / 4.0);
            let moved = middle
                + heart * (1.0 + 0.5 * falling)
                + vec2(0.0, 0.55 * reach * falling * falling);
            let turn = Rot2::from_angle((spin - 0.5) * 4.0 * falling);
            let points =
                shard.map(|corner| moved + turn * (corner - heart) / (1.0 + 0.6 * falling));
            let glass = SAPPHIRE.body.lerp_to_gamma(PLATINUM.light, tint);
            let mut mesh = Mesh::default();
            for (point, sheen) in points.into_iter().zip([0.42, 0.08, 0.24, 0.04]) {
                mesh.colored_vertex(point, glass.gamma_multiply(sheen * strength));
            }
            mesh.add_triangle(0, 1, 2);
            mesh.add_triangle(0, 2, 3);
            self.painter.add(mesh);
            let edge =
                Stroke::new(1.5 * self.scale, PLATINUM.light.gamma_multiply(0.85 * strength));
            for side in 0..4 {
                self.painter.add(Shape::line_segment([points[side], points[(side + 1) % 4]], edge));
            }
            if spoke % 4 == 0 {
                paint_glint(
                    self.painter,
                    points[1],
                    36.0 * self.scale,
                    WHITE.gamma_multiply(strength * tint),
                );
            }
        }
        let blow = (1.0 - self.age * 1.5).max(0.0);
        glow(self.painter, square(middle, reach), WHITE.gamma_multiply(0.7 * blow));
    }

    /// Beams sweep and a mirror ball turns. Nothing flashes.
    fn light_show(&self) {
        let (painter, age) = (self.painter, self.age);
        let strength = (age * 3.0).min((SECONDS - age) * 1.5).min(1.0);
        painter.rect_filled(self.rect, 0.0, Color32::BLACK.gamma_multiply(0.3 * strength));
        for lamp in (0..6_u8).map(f32::from) {
            let (foot, colour) = (self.at(lamp / 5.0, 1.02), hue(lamp / 6.0 + age * 0.1, 0.85));
            let aim = -FRAC_PI_2 - (lamp - 2.5) * 0.14 + 0.5 * (age * 2.2 + lamp * 2.6).sin();
            for (spread, light) in [(0.17, 0.4), (0.08, 0.45), (0.012, 0.9)] {
                let mut mesh = Mesh::default();
                mesh.colored_vertex(foot, colour.gamma_multiply(light * strength).additive());
                for side in [-spread, spread] {
                    let far = foot + Vec2::angled(aim + side) * self.rect.height() * 1.25;
                    mesh.colored_vertex(far, Color32::TRANSPARENT);
                }
                mesh.add_triangle(0, 1, 2);
                painter.add(mesh);
            }
            glow(painter, square(foot, 110.0 * self.scale), colour.gamma_multiply(strength));
        }
        for [across, down, tint] in (0..36).map(scatter) {
            let at = self.at((across + age * 0.08).fract(), down * 0.9);
            let twinkle = 0.55 + 0.45 * (age * 4.0 + tint * 20.0).sin();
            paint_glint(
                painter,
                at,
                22.0 * self.scale,
                hue(tint, 0.4).gamma_multiply(strength * twinkle),
            );
        }
        let side = 84.0 * self.scale;
        let ball = self.at(0.5, 0.0) + vec2(0.0, side * (1.5 * easing::cubic_out(strength) - 0.6));
        painter.line_segment([self.at(0.5, 0.0), ball], Stroke::new(1.5, SILVER.body));
        glow(painter, square(ball, side * 2.4), WHITE.gamma_multiply(0.4 * strength));
        Picture::new("mirror ball", [42.0, 42.0], mirror_ball).paint(painter, square(ball, side));
        paint_glint(painter, ball + vec2((age * 2.0).sin(), -0.6) * side * 0.26, side * 0.7, WHITE);
    }
}

fn rocket(canvas: &mut Canvas) {
    canvas.fill("M-4 9L0 20L4 9Z", FIRE.light);
    RUBY.cast(canvas, "M0 -2L10 9V13L0 8L-10 13V9Z");
    SILVER.cast(canvas, "M0 -18Q10 -6 5 9H-5Q-10 -6 0 -18Z");
    canvas.fill("M0 -18Q4 -13 5.2 -9H-5.2Q-4 -13 0 -18Z", RUBY.body);
    canvas.fill(&circle(0.0, -3.0, 2.8), SAPPHIRE.body);
}

fn mirror_ball(canvas: &mut Canvas) {
    let corner = |row: u16, column: u16| {
        let [down, across] = [row, column].map(|step| TAU * (f32::from(step) / 16.0 - 0.25));
        vec2(across.sin() * down.cos(), down.sin()) * 20.0
    };
    canvas.fill(&circle(0.0, 0.0, 20.0), SILVER.dark);
    for (row, column) in (0..8).flat_map(|row| (0..8).map(move |column| (row, column))) {
        let [light, tint, _] = scatter(row * 11 + column);
        let tile =
            [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, on)| corner(row + down, column + on));
        let colour = SILVER.shade(light).lerp_to_gamma(hue(tint, 0.6), 0.25);
        canvas.fill(&polygon(tile), colour);
    }
}
