//! The living marsh: what the player owns stands in it, and a touch anywhere spawns.

use std::f32::consts::{PI, TAU};

use egui::output::OutputEvent;
use egui::{
    Align2, Event, Key, Painter, PointerButton, Pos2, Rect, Response, Shape, Stroke, TouchPhase,
    Ui, Vec2, vec2,
};
use plafee_engines::clickerz::{Generator, Marsh, Status};

use super::Shore;
use super::art::{Landscape, Tadpole, paint_fry, paint_habitat, paint_particle, scatter};
use crate::art::glow;
use crate::look::{Animations, Look, say};
use crate::sound::{self, Cue};
use crate::tables::progress;
use crate::theme::Face;
use crate::widgets::{Text, hotspot, is_shortcut_pressed, lead};

const FRAME_SECONDS: f32 = 1.0 / 30.0;
const SPLASH_SECONDS: f32 = 1.0;
const MOST_SPLASHES: usize = 16;
/// How many of a generator must be owned for each more to stand in the marsh.
const STEPS: [u32; 10] = [1, 2, 4, 7, 10, 15, 25, 40, 60, 100];
const TUNE: [Cue; 8] = {
    use Cue::{DropHigh, DropLow, DropMiddle, DropTop};
    [DropLow, DropHigh, DropMiddle, DropTop, DropHigh, DropLow, DropTop, DropMiddle]
};

/// Each generator's size, and its places in hundredths of the water, across and down.
#[rustfmt::skip]
const PLOTS: [(f32, &[(u8, u8)]); 5] = [
    (0.72, &[(33, 86), (68, 88), (21, 92), (80, 93), (45, 94), (57, 95), (12, 84), (89, 85), (27, 77), (74, 78)]),
    (0.95, &[(18, 64), (82, 66), (6, 72), (94, 73), (30, 58), (71, 59), (40, 78), (60, 79)]),
    (1.4, &[(9, 16), (91, 17), (22, 12), (79, 12), (1, 27), (99, 29), (39, 7), (62, 7)]),
    (1.15, &[(84, 43), (15, 41), (72, 29), (28, 28), (96, 52), (4, 51)]),
    (1.35, &[(50, 9), (32, 5), (69, 5), (14, 2), (87, 2)]),
];

#[derive(Default)]
pub(super) struct Pond {
    /// The marsh's own time, which passes only while it may stir.
    time: f64,
    splashes: Vec<Splash>,
    spawned: u32,
    /// When each generator was last bought.
    planted: [Option<f64>; 5],
}

struct Splash {
    /// In the pond, from 0 to 1.
    at: Vec2,
    start: f64,
    words: String,
    seed: u32,
}

impl Pond {
    pub(super) fn plant(&mut self, generator: Generator, now: f64) {
        self.planted[generator as usize] = Some(now);
    }

    /// A press within `beside` is for a button that lies over the pond.
    pub(super) fn ui(&mut self, ui: &Ui, shore: &Shore, rect: Rect, beside: Rect) {
        let (look, now) = (shore.look, ui.input(|input| input.time));
        if look.animations == Animations::Full && ui.input(|input| input.focused) {
            self.time += f64::from(ui.input(|input| input.unstable_dt).min(0.1));
            ui.ctx().request_repaint_after_secs(FRAME_SECONDS + ui.input(|it| it.predicted_dt));
        }
        // Past an hour, an `f32` would make the water judder.
        let land = Landscape { scenery: shore.scenery, rect, time: (self.time % 3600.0) as f32 };
        let heart = land.water().lerp_inside([0.5, 0.42]);

        let is_playing = shore.view.status == Status::Playing;
        let response = hotspot(ui, look, rect, "spawn", &say!(look, "clickerz-spawn"), is_playing);
        lead(&response);
        for at in presses(ui, &response, heart).into_iter().filter(|at| !beside.contains(*at)) {
            let Some(gain) = shore.keeper.click() else { continue };
            self.spawned = self.spawned.wrapping_add(1);
            sound::play(ui.ctx(), TUNE[self.spawned as usize % TUNE.len()]);
            let (at, words) = ((at - rect.min) / rect.size(), format!("+{}", look.rate(gain)));
            self.splashes.push(Splash { at, start: now, words, seed: self.spawned });
            ui.ctx().request_repaint();
        }
        self.splashes.drain(..self.splashes.len().saturating_sub(MOST_SPLASHES));
        self.splashes.retain(|splash| progress(ui.ctx(), splash.start, SPLASH_SECONDS) < 1.0);

        let painter = &ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
        land.paint_behind(painter);
        paint_shoal(painter, &land, shore.marsh.save().run_total);
        self.paint_habitats(painter, &land, shore.marsh);
        self.paint_hero(painter, &land, heart, shore.marsh);
        land.paint_in_front(painter, 4 + shore.marsh.save().owned.iter().sum::<u32>().min(240) / 8);
        for splash in &self.splashes {
            splash.paint(painter, (look, shore.particles), &land, (now - splash.start) as f32);
        }
    }

    fn paint_habitats(&self, painter: &Painter, land: &Landscape, marsh: &Marsh) {
        let (save, mut standing) = (marsh.save(), Vec::new());
        for (generator, (size, places)) in Generator::ALL.into_iter().zip(PLOTS) {
            let tier = generator as usize;
            let age = self.planted[tier].map_or(1.0, |at| progress(painter.ctx(), at, 0.5));
            let side = land.unit() * size * (1.0 + 0.25 * (1.0 - age) * (age * TAU).sin());
            let owned = places.iter().zip(STEPS).filter(|(_, step)| *step <= save.owned[tier]);
            standing.extend(owned.map(|(&(x, y), _)| (y, x, generator, side)));
        }
        standing.sort_by_key(|&(y, ..)| y);
        for (y, x, generator, side) in standing {
            let bob = (land.time * 1.2 + f32::from(x)).sin() * side * 0.012;
            let foot = land.water().lerp_inside([x, y].map(|it| f32::from(it) / 100.0));
            let shine = 0.07 * save.upgrades[generator as usize] as f32;
            if shine > 0.0 {
                let pool = Rect::from_center_size(foot, vec2(1.7, 0.8) * side);
                glow(painter, pool, land.scenery.life.gamma_multiply(shine));
            }
            paint_habitat(painter, generator, foot + vec2(0.0, bob), side, 1.0);
        }
    }

    fn paint_hero(&self, painter: &Painter, land: &Landscape, heart: Pos2, marsh: &Marsh) {
        let (side, time, life) = (land.unit() * 3.3, land.time, land.scenery.life);
        let age = self.splashes.last().map_or(1.0, |it| progress(painter.ctx(), it.start, 0.4));
        let squash = 0.16 * (1.0 - age).powi(2) * (age * 3.0 * PI).cos();
        let foot = heart + vec2(0.0, side * 0.17);
        // It must stand out from a crowded marsh too.
        let shadow = Rect::from_center_size(heart - vec2(side * 0.06, 0.0), vec2(1.1, 0.8) * side);
        glow(painter, shadow, land.scenery.depths.gamma_multiply(0.6));
        glow(painter, Rect::from_center_size(heart, Vec2::splat(side)), life.gamma_multiply(0.22));
        for ring in 0..3_u8 {
            let spread = (time * 0.25 + f32::from(ring) / 3.0).fract();
            let stroke = Stroke::new(1.5, life.gamma_multiply(0.4 * (1.0 - spread)));
            let reach = vec2(1.0, 0.26) * side * (0.16 + 0.3 * spread);
            painter.add(Shape::ellipse_stroke(foot, reach, stroke));
        }
        let tadpole = Tadpole {
            wag: 0.1 * (time * 4.0).sin() + squash,
            tilt: 0.04 * (time * 1.1).sin(),
            is_blinking: age < 0.3 || time % 4.3 > 4.15,
            ..Tadpole::of(marsh)
        };
        let centre = heart + vec2(0.0, side * 0.015 * (time * 1.6).sin());
        tadpole.paint(
            painter,
            Rect::from_center_size(centre, vec2(1.0 + squash, 1.0 - squash) * side),
        );
    }
}

/// Where the pond has just been pressed, by each finger. A key presses at `heart`.
fn presses(ui: &Ui, pond: &Response, heart: Pos2) -> Vec<Pos2> {
    let (mut fingers, mut pointers) = (Vec::new(), Vec::new());
    ui.input(|input| {
        for event in &input.events {
            match *event {
                Event::Touch { phase: TouchPhase::Start, pos, .. } => fingers.push(pos),
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => {
                    pointers.push(pos);
                }
                _ => {}
            }
        }
    });
    // A finger also presses the pointer.
    let mut presses = if fingers.is_empty() { pointers } else { fingers };
    let is_on_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    presses.retain(|at| is_on_top && pond.rect.contains(*at));
    if pond.clicked() {
        // It has been heard already, and not as a button.
        let is_click = |event: &OutputEvent| matches!(event, OutputEvent::Clicked(_));
        ui.output_mut(|output| output.events.retain(|event| !is_click(event)));
    }
    let is_keyed = pond.clicked() && !pond.clicked_by(PointerButton::Primary);
    presses.extend((is_keyed || is_shortcut_pressed(ui, Key::S)).then_some(heart));
    presses
}

/// One for each of the first tadpoles, then more with each tenfold.
fn paint_shoal(painter: &Painter, land: &Landscape, total: f64) {
    let (water, unit) = (land.water(), land.unit());
    let count = total.min(12.0 + 17.0 * (total.max(12.0) / 12.0).log10()) as f32;
    for fry in 0..count.min(unit * 1.5) as u32 {
        let place = |time: f32| {
            let swing = |salt, pace: f32| {
                (time * pace * (0.6 + scatter(fry, salt)) + TAU * scatter(fry, salt + 1)).sin()
            };
            let x = 0.1 + 0.8 * scatter(fry, 20) + 0.16 * swing(21, 0.22);
            water.lerp_inside([x, 0.22 + 0.68 * scatter(fry, 23) + 0.1 * swing(24, 0.3)])
        };
        let at = place(land.time);
        let depth = (at.y - water.top()) / water.height();
        let colour = land.scenery.life.gamma_multiply(0.3 + 0.55 * scatter(fry, 26));
        let (heading, beat) = ((place(land.time + 0.3) - at).angle(), land.time * 1.8);
        let length = (unit * (0.16 + 0.2 * depth)).max(11.0);
        paint_fry(painter, (at, heading), length, beat + scatter(fry, 27), colour);
    }
}

impl Splash {
    fn paint(&self, painter: &Painter, (look, kind): (&Look, &str), land: &Landscape, age: f32) {
        let (at, unit, age) = (land.rect.lerp_inside(self.at), land.unit(), age / SPLASH_SECONDS);
        let (out, left) = (1.0 - (1.0 - age).powi(3), (2.0 * (1.0 - age)).min(1.0));
        let life = land.scenery.life;
        let stroke = Stroke::new(2.0, life.gamma_multiply(0.7 * (1.0 - out)));
        painter.add(Shape::ellipse_stroke(at, vec2(1.0, 0.45) * (1.0 + unit * out), stroke));
        let heading = PI * (1.2 * scatter(self.seed, 30) - 0.1);
        let fry = at + Vec2::angled(heading) * unit * 1.7 * out;
        paint_fry(painter, (fry, heading), unit * 0.42, age * 5.0, life.gamma_multiply(left));
        for drop in 0..6 {
            let luck = |salt| scatter(self.seed.wrapping_mul(6).wrapping_add(drop), salt);
            let thrown = Vec2::angled(-PI * luck(31)) * (0.5 + 0.8 * luck(32)) * out;
            let place = at + (thrown + vec2(0.0, 0.6 * age * age)) * unit;
            let size = (8.0 + unit * 0.1) * (0.7 + 0.6 * luck(33));
            paint_particle(painter, kind, (place, 6.0 * (luck(34) - 0.5) * age), size, left);
        }
        let rise = vec2(scatter(self.seed, 35) - 0.5, -1.0) * unit * out - vec2(0.0, 18.0);
        let line = Rect::from_center_size(at + rise, vec2(200.0, 30.0));
        for (colour, shift) in [(look.theme.shade, 2.0), (look.theme.bright, 0.0)] {
            let mut faded = painter.clone();
            faded.multiply_opacity(left);
            let place = line.translate(Vec2::splat(shift));
            Text::new(&self.words, Face::Digits, 30.0, colour).paint(
                &faded,
                place,
                Align2::CENTER_CENTER,
            );
        }
    }
}
