//! Vector drawings, rasterised once for each size and then painted as one textured quad.
//!
//! Outlines are SVG path data, with the origin at the middle of the picture and y downwards.

use std::f32::consts::PI;
use std::fmt::Debug;
use std::hash::Hash;

use egui::emath::Rot2;
use egui::{Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, Vec2, pos2};
use kurbo::{BezPath, PathEl};
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap,
    Point, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use super::textures::texture;
use crate::manner::Manner;

/// The heights, in pixels, that a picture is kept at. It is drawn from the next one up.
const HEIGHTS: [f32; 11] = [24., 36., 54., 80., 120., 180., 270., 400., 600., 900., 1350.];

/// Single strokes, 10 wide and 16 high.
const DIGITS: [&str; 10] = [
    "M0 -8C-6 -8 -6 8 0 8C6 8 6 -8 0 -8Z",
    "M-3 -5L1 -8V8",
    "M-4.5 -4C-4 -10 6 -9 4 -2C3 1 -2 4 -4.5 8H5",
    "M-4 -6C0 -10 8 -4 -0.5 -0.7C9 0 3 12 -4.5 6",
    "M2.5 8V-8L-5 3.5H5.5",
    "M4 -8H-3L-4 -1C7 -5 8 12 -4.5 7",
    "M3 -8C-7 -6 -6 8 0 8C6 8 6 -2 0.5 -2C-2 -2 -4 0 -4.4 2",
    "M-5 -8H5C1 -3 -1 2 -1.5 8",
    "M0 -1C-6 -2 -5 -8 0 -8C5 -8 6 -2 0 -1C-7 0 -6 8 0 8C6 8 7 0 0 -1Z",
    "M-3 8C7 6 6 -8 0 -8C-6 -8 -6 2 -0.5 2C2 2 4 0 4.4 -2",
];

pub(crate) struct Picture<F> {
    key: Id,
    units: Vec2,
    draw: F,
    angle: f32,
    tint: Color32,
}

impl<F: FnOnce(&mut Canvas)> Picture<F> {
    /// `key` must hold everything that `draw` depends on, colours included.
    pub(crate) fn new(key: impl Hash + Debug, units: impl Into<Vec2>, draw: F) -> Self {
        Self { key: Id::new(key), units: units.into(), draw, angle: 0.0, tint: Color32::WHITE }
    }

    /// In radians, clockwise.
    pub(crate) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(crate) fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    /// Stretches the picture over `rect`.
    pub(crate) fn paint(self, painter: &Painter, rect: Rect) {
        let wanted = rect.height() * painter.pixels_per_point();
        let step = HEIGHTS.partition_point(|&height| height < wanted).min(HEIGHTS.len() - 1);
        let (ctx, glows) = (painter.ctx(), Manner::of(painter.ctx()).glows);
        let texture = texture(ctx, self.key.with((step, glows)), || {
            let largest = ctx.input(|input| input.max_texture_side) as f32 / self.units.max_elem();
            let scale = largest.min(HEIGHTS[step] / self.units.y);
            let mut canvas = Canvas::new(self.units, scale, glows);
            (self.draw)(&mut canvas);
            canvas.image()
        });
        let mut mesh = Mesh::with_texture(texture);
        mesh.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), self.tint);
        mesh.rotate(Rot2::from_angle(self.angle), rect.center());
        painter.add(mesh);
    }
}

/// What fills an outline. A gradient spans the outline's bounds.
#[derive(Clone, Copy)]
pub(crate) enum Ink {
    Flat(Color32),
    Down(Color32, Color32),
    Across(Color32, Color32),
    /// From the middle outwards.
    Round(Color32, Color32),
}

impl From<Color32> for Ink {
    fn from(colour: Color32) -> Self {
        Self::Flat(colour)
    }
}

impl Ink {
    fn paint(self, path: &Path) -> Paint<'static> {
        let colour = |colour: Color32| {
            let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
            tiny_skia::Color::from_rgba8(red, green, blue, alpha)
        };
        let stops = |from, to| {
            vec![GradientStop::new(0.0, colour(from)), GradientStop::new(1.0, colour(to))]
        };
        let bounds = path.compute_tight_bounds().unwrap_or(path.bounds());
        let fit = Transform::from_translate(bounds.x(), bounds.y())
            .pre_scale(bounds.width(), bounds.height());
        let linear = |x, y, stops| {
            LinearGradient::new(Point::zero(), Point::from_xy(x, y), stops, SpreadMode::Pad, fit)
        };
        let shader = match self {
            Self::Flat(flat) => Some(Shader::SolidColor(colour(flat))),
            Self::Down(from, to) => linear(0.0, 1.0, stops(from, to)),
            Self::Across(from, to) => linear(1.0, 0.0, stops(from, to)),
            Self::Round(from, to) => {
                let middle = Point::from_xy(0.5, 0.5);
                RadialGradient::new(middle, middle, 0.5, stops(from, to), SpreadMode::Pad, fit)
            }
        };
        let shader = shader.unwrap_or(Shader::SolidColor(tiny_skia::Color::TRANSPARENT));
        Paint { shader, ..Paint::default() }
    }
}

pub(crate) struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
    glows: bool,
}

impl Canvas {
    pub(crate) fn new(units: Vec2, scale: f32, glows: bool) -> Self {
        let size = (units * scale).round().max(Vec2::splat(1.0));
        let pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a picture has some area");
        let transform = Transform::from_translate(size.x / 2.0, size.y / 2.0)
            .pre_scale(size.x / units.x, size.y / units.y);
        Self { pixmap, transform, glows }
    }

    pub(crate) fn image(&self) -> ColorImage {
        let size = [self.pixmap.width(), self.pixmap.height()].map(|side| side as usize);
        ColorImage::from_rgba_premultiplied(size, self.pixmap.data())
    }

    /// Takes the colour out of what has been drawn so far.
    pub(crate) fn turn_grey(&mut self) {
        for pixel in self.pixmap.data_mut().chunks_exact_mut(4) {
            let [red, green, blue] = [0, 1, 2].map(|channel| u16::from(pixel[channel]));
            pixel[..3].fill(((54 * red + 183 * green + 19 * blue) >> 8) as u8);
        }
    }

    /// Where outlines overlap, they cut holes in each other.
    pub(crate) fn fill(&mut self, outline: &str, ink: impl Into<Ink>) {
        let path = parse(outline);
        let paint = ink.into().paint(&path);
        self.pixmap.fill_path(&path, &paint, FillRule::EvenOdd, self.transform, None);
    }

    pub(crate) fn stroke(&mut self, outline: &str, width: f32, ink: impl Into<Ink>) {
        let path = parse(outline);
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.pixmap.stroke_path(&path, &ink.into().paint(&path), &stroke, self.transform, None);
    }

    /// A lit tube: a stroke in its own glow.
    pub(crate) fn neon(&mut self, outline: &str, width: f32, colour: Color32) {
        let spreads: &[f32] = if self.glows { &[7.0, 5.5, 4.0, 2.8, 1.8] } else { &[] };
        for spread in spreads {
            self.stroke(outline, width * spread, colour.gamma_multiply(0.16 / spread));
        }
        self.stroke(outline, width, colour);
    }

    /// A number centred on the origin, 16 high.
    pub(crate) fn number(&mut self, number: u32, width: f32, colour: Color32) {
        let digits = number.to_string();
        for (place, digit) in digits.bytes().enumerate() {
            let x = (place as f32 - (digits.len() - 1) as f32 / 2.0) * 10.5;
            let outline = DIGITS[usize::from(digit - b'0')];
            self.placed([x, 0.0], 1.0, 0.0, |canvas| canvas.stroke(outline, width, colour));
        }
    }

    /// Draws with the origin moved to `at`, scaled, and turned clockwise.
    pub(crate) fn placed(
        &mut self,
        at: [f32; 2],
        scale: f32,
        degrees: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        let outer = self.transform;
        self.transform =
            outer.pre_translate(at[0], at[1]).pre_rotate(degrees).pre_scale(scale, scale);
        draw(self);
        self.transform = outer;
    }

    /// Draws twice: as it is, and flipped from left to right.
    pub(crate) fn mirrored(&mut self, draw: impl Fn(&mut Self)) {
        for _ in 0..2 {
            draw(self);
            self.transform = self.transform.pre_scale(-1.0, 1.0);
        }
    }

    /// Draws `count` times, turned evenly around the origin.
    pub(crate) fn around(&mut self, count: u8, draw: impl Fn(&mut Self)) {
        for step in 0..count {
            self.placed([0.0; 2], 1.0, 360.0 * f32::from(step) / f32::from(count), &draw);
        }
    }
}

fn parse(outline: &str) -> Path {
    let mut path = PathBuilder::new();
    for element in BezPath::from_svg(outline).expect("our outlines are valid path data") {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(by, to) => {
                path.quad_to(by.x as f32, by.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|n| n as f32);
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish().expect("our outlines are not empty")
}

pub(crate) fn circle(x: f32, y: f32, radius: f32) -> String {
    ellipse(x, y, radius, radius)
}

pub(crate) fn ellipse(x: f32, y: f32, rx: f32, ry: f32) -> String {
    let (left, right) = (x - rx, x + rx);
    format!("M{left} {y}A{rx} {ry} 0 0 1 {right} {y}A{rx} {ry} 0 0 1 {left} {y}Z")
}

/// A rectangle with round corners, centred on `x` and `y`.
pub(crate) fn rounded(x: f32, y: f32, width: f32, height: f32, radius: f32) -> String {
    let (w, h, r) = (width - 2.0 * radius, height - 2.0 * radius, radius);
    let (left, top, arc) = (x - w / 2.0, y - height / 2.0, format!("a{r} {r} 0 0 1"));
    format!(
        "M{left} {top}h{w}{arc} {r} {r}v{h}{arc} -{r} {r}h-{w}{arc} -{r} -{r}v-{h}{arc} {r} -{r}Z"
    )
}

/// A star on the origin, with one point straight up.
pub(crate) fn star(points: u8, outer: f32, inner: f32) -> String {
    let corners = (0..points * 2).map(|corner| {
        let radius = if corner % 2 == 0 { outer } else { inner };
        let (sin, cos) = (PI * f32::from(corner) / f32::from(points)).sin_cos();
        format!("{:.3} {:.3}", radius * sin, -radius * cos)
    });
    format!("M{}Z", corners.collect::<Vec<_>>().join("L"))
}
