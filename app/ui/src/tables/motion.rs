//! Cards in motion. A table says each frame where a card belongs, and the card glides there, so
//! an animation can neither block a move nor fall behind the match.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use egui::emath::easing;
use egui::epaint::RectShape;
use egui::{Color32, Context, Painter, Pos2, Rect, Vec2, lerp, vec2};

use crate::cosmetics::Back;
use crate::look::Animations;
use crate::manner::Manner;

const GLIDE_SECONDS: f32 = 0.38;
const LIGHT_GLIDE_SECONDS: f32 = 0.2;
/// egui wakes a frame early; this margin puts that frame after the moment that it is for.
const MARGIN_SECONDS: f32 = 0.03;

/// From 0 at `start` to 1 after `seconds`. Keeps the frames coming until then.
///
/// With animations off it is 1 from `start` on, and there is a frame at each end only.
pub(crate) fn progress(ctx: &Context, start: f64, seconds: f32) -> f32 {
    let elapsed = (ctx.input(|input| input.time) - start) as f32;
    if Manner::of(ctx).animations == Animations::Off {
        if let Some(wait) = [-elapsed, seconds - elapsed].into_iter().find(|wait| *wait > 0.0) {
            ctx.request_repaint_after_secs(wait + MARGIN_SECONDS);
        }
        return f32::from(elapsed >= 0.0);
    }
    if elapsed < seconds {
        ctx.request_repaint_after_secs((-elapsed).max(0.0));
    }
    (elapsed / seconds).clamp(0.0, 1.0)
}

/// Like [`progress`], for words that come and go. With animations off, they stay still at 0.5
/// for as long as they would have moved.
pub(crate) fn passage(ctx: &Context, start: f64, seconds: f32) -> f32 {
    let (age, elapsed) = (progress(ctx, start, seconds), ctx.input(|input| input.time) - start);
    let is_still = Manner::of(ctx).animations == Animations::Off;
    if is_still && (0.0..seconds.into()).contains(&elapsed) { 0.5 } else { age }
}

/// Counts half seconds, for lights that blink. It wakes only a window that is in front, and stays
/// at 0 unless animations are full.
pub(crate) fn ambient_beat(ctx: &Context) -> usize {
    if Manner::of(ctx).animations != Animations::Full {
        return 0;
    }
    let (beats, is_focused) = ctx.input(|input| (input.time * 2.0, input.focused));
    if is_focused {
        ctx.request_repaint_after_secs((1.0 - beats.fract() as f32) / 2.0 + MARGIN_SECONDS);
    }
    beats as usize
}

/// Where and how a card lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub centre: Pos2,
    pub size: Vec2,
    /// In radians, clockwise.
    pub angle: f32,
    /// From 0 face down to 1 face up.
    pub face: f32,
    /// In place of the deck's own.
    pub back: Option<Back>,
}

impl Pose {
    /// Straight and face up.
    pub(crate) fn new(centre: Pos2, size: Vec2) -> Self {
        Self { centre, size, angle: 0.0, face: 1.0, back: None }
    }

    pub(crate) fn backed(self, back: Option<Back>) -> Self {
        Self { back, ..self }
    }

    pub(crate) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(crate) fn face_down(self) -> Self {
        Self { face: 0.0, ..self }
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// Card `index` of `count` in a fan around this pose, `step` apart.
    pub(crate) fn fanned(self, index: usize, count: usize, step: f32) -> Self {
        let offset = (index as f32 - (count as f32 - 1.0) / 2.0) * step;
        let radius = (self.size.y * 9.0).max(step * count as f32 * 3.0);
        self.moved(vec2(offset, offset * offset / radius / 2.0))
            .turned(self.angle + offset / radius)
    }

    pub(crate) fn shows_face(self) -> bool {
        self.face >= 0.5
    }

    /// Before it is turned by `angle`. It narrows while the card flips over.
    pub(crate) fn rect(self) -> Rect {
        Rect::from_center_size(self.centre, self.size * vec2((self.face * PI).cos().abs(), 1.0))
    }

    /// A shadow or a glow, to paint the card over.
    pub(crate) fn paint_halo(self, painter: &Painter, spread: f32, colour: Color32) {
        let patch = RectShape::filled(self.rect().expand(spread / 3.0), self.size.x * 0.1, colour);
        let blur = if Manner::of(painter.ctx()).glows { spread } else { 0.0 };
        painter.add(patch.with_blur_width(blur).with_angle(self.angle));
    }

    fn towards(self, other: Self, amount: f32) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, amount),
            size: lerp(self.size..=other.size, amount),
            angle: lerp(self.angle..=other.angle, amount),
            face: lerp(self.face..=other.face, amount),
            back: other.back,
        }
    }
}

/// The cards on a table, by key. One that is not drawn for a frame is forgotten.
pub(crate) struct Motion<K> {
    glides: BTreeMap<K, Glide>,
    pass: u64,
    window: Vec2,
    /// The window has just changed size, which moves the table and not the cards on it.
    is_resized: bool,
}

struct Glide {
    from: Pose,
    to: Pose,
    start: f64,
    pass: u64,
}

impl Glide {
    fn pose(&self, ctx: &Context) -> Pose {
        let seconds = match Manner::of(ctx).animations {
            Animations::Full => GLIDE_SECONDS,
            Animations::Light => LIGHT_GLIDE_SECONDS,
            Animations::Off => return self.to,
        };
        self.from.towards(self.to, easing::cubic_out(progress(ctx, self.start, seconds)))
    }
}

impl<K> Default for Motion<K> {
    fn default() -> Self {
        Self { glides: BTreeMap::new(), pass: 0, window: Vec2::ZERO, is_resized: false }
    }
}

impl<K: Ord> Motion<K> {
    /// Where to draw a card that belongs at `to`. If the card is new, `entrance` says where it
    /// comes from and when it leaves there; without one it is simply in place.
    pub(crate) fn glide(
        &mut self,
        ctx: &Context,
        key: K,
        entrance: Option<(Pose, f64)>,
        to: Pose,
    ) -> Pose {
        let (pass, now) = (ctx.cumulative_pass_nr(), ctx.input(|input| input.time));
        if std::mem::replace(&mut self.pass, pass) != pass {
            self.glides.retain(|_, glide| glide.pass + 1 >= pass);
            let window = ctx.content_rect().size();
            self.is_resized = std::mem::replace(&mut self.window, window) != window;
        }
        let (from, start) = entrance.unwrap_or((to, f64::NEG_INFINITY));
        let glide = self.glides.entry(key).or_insert(Glide { from, to, start, pass });
        if self.is_resized {
            glide.to = to;
        } else if glide.to != to {
            *glide = Glide { from: glide.pose(ctx), to, start: glide.start.max(now), pass };
        }
        glide.pass = pass;
        glide.pose(ctx)
    }
}
