//! What powers look like on the board: as they strike, and while they last.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use plafee_engines::connect4::{Cell, Column};
use plafee_engines::forge::{Event, Power, View};

use super::powers::{colour_of, paint_charged, paint_emblem};
use super::timeline::{Beat, Timeline};
use crate::art::{glow, halo};
use crate::look::Look;
use crate::tables::connect4::board::{Grid, fallen, paint_token};
use crate::tables::progress;

const STRIKE_SECONDS: f32 = 0.6;

/// The tokens as the beat has them now. They go behind the board's face.
pub(super) fn paint_beat(painter: &Painter, look: &Look, grid: Grid, beat: &Beat) {
    let time = progress(painter.ctx(), beat.start, beat.seconds);
    let moved = match beat.event {
        Event::PassedThrough { .. } => easing::back_out(time),
        // The column closes up once the blast has cleared.
        Event::Destroyed { .. } => fallen((time * 1.6 - 0.6).max(0.0)),
        _ => fallen(time),
    };
    for (index, token) in beat.tokens.iter().enumerate() {
        let (home, Cell { column, .. }) = (grid.centre(token.cell), token.cell);
        match beat.event {
            Event::Dropped { power, upwards, .. } if index + 1 == beat.tokens.len() => {
                let from =
                    if upwards { grid.centre(Cell { column, row: 0 }) } else { grid.above(column) };
                let place = (from.lerp(home, moved), grid.radius());
                paint_charged(painter, look, place, token.seat, power);
            }
            _ => {
                let behind = vec2(0.0, f32::from(token.rise) * grid.cell * (1.0 - moved));
                paint_token(painter, look, home + behind, grid.radius(), token.seat);
            }
        }
    }
}

/// The flips and blocks in force. They go over the board's face.
pub(super) fn paint_spells(
    painter: &Painter,
    look: &Look,
    grid: Grid,
    view: &View,
    timeline: &Timeline,
    now: f64,
) {
    // A spell is drawn from the cue that casts it, to the one that ends it.
    let cue = |wanted: &dyn Fn(&Event) -> bool| {
        timeline.cues.iter().find(|(event, _)| wanted(event)).map(|&(_, at)| at)
    };
    for column in grid.columns() {
        let is_flipped = view.flipped.iter().any(|spell| spell.column == column)
            || cue(&|event| matches!(*event, Event::Fell { column: at, .. } if at == column))
                .is_some_and(|falls| now < falls);
        if is_flipped {
            paint_updraught(painter, look, grid, view, column);
        }
        let is_blocked = view.blocked.iter().any(|spell| spell.column == column);
        let moves = cue(
            &|event| matches!(*event, Event::Blocked { column: at, .. } | Event::Unblocked { column: at } if at == column),
        );
        let travelled = progress(painter.ctx(), moves.unwrap_or(f64::MIN), 0.4);
        let shut = if is_blocked { fallen(travelled) } else { 1.0 - travelled };
        if shut > 0.0 {
            paint_gate(painter, look, grid, column, shut);
        }
        let marks = [(is_flipped, Power::GravityFlip), (is_blocked, Power::ColumnBlock)];
        let marks = marks.into_iter().filter(|(is_on, _)| *is_on);
        for (index, (_, power)) in marks.enumerate() {
            let centre = grid.above(column) + vec2(0.0, 0.3 - 0.55 * index as f32) * grid.cell;
            paint_emblem(painter, look, centre, grid.cell * 0.32, power);
        }
    }
}

fn paint_shaft(painter: &Painter, grid: Grid, column: Column, colour: Color32) {
    let (fill, edge) = (colour.gamma_multiply(0.14), Stroke::new(2.0, colour));
    painter.rect(grid.column(column), grid.cell * 0.2, fill, edge, StrokeKind::Inside);
}

fn paint_chevron(painter: &Painter, centre: Pos2, cell: f32, colour: Color32) {
    let points = [vec2(-0.2, 0.1), vec2(0.0, -0.1), vec2(0.2, 0.1)].map(|at| centre + at * cell);
    painter.add(Shape::line(points.into(), Stroke::new(cell * 0.07, colour)));
}

fn paint_updraught(painter: &Painter, look: &Look, grid: Grid, view: &View, column: Column) {
    let colour = colour_of(&look.theme, Power::GravityFlip);
    paint_shaft(painter, grid, column, colour);
    let cells = (1..=view.columns.height()).map(|row| Cell { column, row });
    for cell in cells.filter(|&cell| view.columns.at(cell).is_none()) {
        paint_chevron(painter, grid.centre(cell), grid.cell, colour);
    }
}

/// A striped shutter, `shut` of the way down.
fn paint_gate(painter: &Painter, look: &Look, grid: Grid, column: Column, shut: f32) {
    let (shaft, colour) = (grid.column(column), colour_of(&look.theme, Power::ColumnBlock));
    let painter = painter.with_clip_rect(shaft.with_max_y(shaft.top() + shaft.height() * shut));
    paint_shaft(&painter, grid, column, colour);
    let stripe = Stroke::new(grid.cell * 0.07, colour.gamma_multiply(0.55));
    for bar in 0..=(shaft.height() / grid.cell * 2.0) as u8 + 1 {
        let left = shaft.left_top() + vec2(0.0, f32::from(bar) * grid.cell / 2.0);
        painter.line_segment([left, left + vec2(1.0, -0.6) * grid.cell], stripe);
    }
}

/// The flash of each power that the latest step used.
pub(super) fn paint_strikes(
    painter: &Painter,
    look: &Look,
    grid: Grid,
    view: &View,
    timeline: &Timeline,
) {
    let theme = &look.theme;
    for &(event, at) in &timeline.cues {
        let time = progress(painter.ctx(), at, STRIKE_SECONDS);
        if time <= 0.0 || time >= 1.0 {
            continue;
        }
        let fading = |power| colour_of(theme, power).gamma_multiply(1.0 - time);
        match event {
            Event::Dropped { cell, power: Some(power @ Power::PassThrough), .. } => {
                let beam =
                    grid.column(cell.column).shrink2(vec2(grid.cell * (0.15 + 0.3 * time), 0.0));
                halo(painter, beam, grid.cell * 0.5, fading(power).gamma_multiply(0.7));
            }
            Event::Destroyed { cell, owner, .. } => {
                paint_burst(painter, look, grid.centre(cell), grid.cell, theme.seat(owner), time);
            }
            Event::Flipped { column, .. } => {
                let (shaft, colour) = (grid.column(column), fading(Power::GravityFlip));
                halo(painter, shaft, grid.cell * 0.6, colour.gamma_multiply(0.5));
                for gust in 0..4_u8 {
                    let height = 1.0 - (time * 1.4 + f32::from(gust) / 4.0).fract();
                    paint_chevron(
                        painter,
                        shaft.lerp_inside([0.5, height]),
                        grid.cell * 2.0,
                        colour,
                    );
                }
            }
            Event::PlaysAgain { .. } => {
                let Some(cell) = view.last_drop else { continue };
                for reach in [1.0, 2.0] {
                    let radius = grid.cell * (0.45 + reach * easing::cubic_out(time));
                    let ripple = Stroke::new(grid.cell * 0.1, fading(Power::DoubleTurn));
                    painter.circle_stroke(grid.centre(cell), radius, ripple);
                }
            }
            _ => {}
        }
    }
}

/// A token of this colour flying to pieces, `time` of the way through.
pub(super) fn paint_burst(
    painter: &Painter,
    look: &Look,
    centre: Pos2,
    cell: f32,
    colour: Color32,
    time: f32,
) {
    const SHARDS: u8 = 14;
    let (theme, spread, left) = (&look.theme, easing::cubic_out(time), 1.0 - time);
    let flash = Rect::from_center_size(centre, Vec2::splat(cell * (1.5 + 3.0 * spread)));
    glow(painter, flash, theme.ember.gamma_multiply(left));
    glow(painter, flash.shrink(flash.width() * 0.3), theme.bright.gamma_multiply(left));
    for shard in 0..SHARDS {
        let way = Vec2::angled(TAU * f32::from(shard) / f32::from(SHARDS));
        let flown = cell * (0.2 + spread * (0.7 + 0.35 * f32::from(shard % 3)));
        let (at, size) = (centre + way * flown + vec2(0.0, cell * time * time), cell * 0.2 * left);
        let corners = vec![
            at + way * size * 1.6,
            at + way.rot90() * size * 0.6,
            at - way.rot90() * size * 0.6,
        ];
        let ink = if shard % 3 == 0 { theme.gold } else { colour };
        painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
    }
}
