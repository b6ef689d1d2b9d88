//! A duel, played back as the snowball race that the club gives with it.

use egui::{Align, Align2, Color32, Rect, Ui, lerp, pos2, remap_clamp, vec2};
use plafee_club::league::{Duel, Lane};

use super::opening::show_button;
use super::{Dialog, Venue, art, words};
use crate::art::Icon;
use crate::club::Counter;
use crate::look::{Animations, Look, say};
use crate::sound::{Cue, play};
use crate::tables::progress;
use crate::theme::Face;
use crate::widgets::{Cut, Text, dialog_ui, row};

const SECONDS: f32 = 8.0;
/// When the snowballs set off and when the winner's crosses the line, as shares of the whole.
const START: f32 = 0.1;
const FINISH: f32 = 0.86;
const LANE_HEIGHT: f32 = 96.0;

pub(super) struct Race {
    duel: Duel,
    since: Option<f64>,
    has_fallen: bool,
    is_over: bool,
}

impl Race {
    pub(super) fn of(duel: Duel) -> Self {
        Self { duel, since: None, has_fallen: false, is_over: false }
    }

    fn track_ui(&mut self, ui: &mut Ui, look: &Look, age: f32) {
        let (Duel { host, guest, host_won, race, .. }, theme) = (&self.duel, &look.theme);
        let Some(race) = race else { return };
        let mut track = row(ui, 2.0 * LANE_HEIGHT + 24.0);
        art::paint_sky(&ui.painter_at(track), look, track, age * SECONDS);
        track.cut_top(8.0);
        for (is_host, who, lane, colour) in
            [(true, host, &race.host, theme.focus), (false, guest, &race.guest, theme.ember)]
        {
            let rect = track.cut_top(LANE_HEIGHT);
            let steps = lane.path.len().saturating_sub(1) as f32;
            // It runs on past the finish, so that a last burst of snow can settle.
            let step = ((age - START) / (FINISH - START)).max(0.0) * steps;
            paint_lane(ui, look, rect, lane, step, colour);
            let has_fallen = lane.falls_at.is_some_and(|fall| step >= fall as f32);
            if has_fallen && !std::mem::replace(&mut self.has_fallen, true) && age < FINISH {
                play(ui.ctx(), Cue::Bust);
            }
            let name = Text::body(words::shortened(&words::who(look, who.as_ref()), 24), colour);
            let size = vec2(name.width(ui.painter()) + 16.0, 22.0);
            let label = Rect::from_min_size(rect.min + vec2(8.0, 0.0), size);
            ui.painter().rect_filled(label, 11.0, theme.shade.gamma_multiply(0.7));
            name.at(ui, label, Align2::CENTER_CENTER);
            if self.is_over && *host_won == Some(is_host) {
                Icon::Crown.paint(
                    ui.painter(),
                    label.right_center() + vec2(16.0, 0.0),
                    20.0,
                    theme.gold,
                );
            }
        }
    }

    fn result_ui(&self, ui: &mut Ui, look: &Look) {
        let (duel, theme, mut rect) = (&self.duel, &look.theme, row(ui, 72.0));
        if !self.is_over {
            let pot = say!(look, "league-pot", flakes = words::flakes(look, 2 * duel.stake));
            return Text::new(pot, Face::Body, 18.0, theme.bright).within(ui, rect, Align::Center);
        }
        let rolls = duel.rolls.iter().flatten().map(|[host, guest]| format!("{host}–{guest}"));
        let rolls = say!(look, "league-rolls", rolls = rolls.collect::<Vec<_>>().join(", "));
        Text::caption(rolls, theme.dim).within(ui, rect.cut_bottom(14.0), Align::Center);
        let winner = words::who(look, super::duels::sides(duel)[0]);
        let outcome =
            say!(look, "league-wins", name = winner, flakes = words::flakes(look, 2 * duel.stake));
        Text::new(outcome, Face::Body, 18.0, theme.gold).within(ui, rect, Align::Center);
    }
}

/// `step` counts the club's steps of time, with their fractions.
fn paint_lane(ui: &Ui, look: &Look, rect: Rect, lane: &Lane, step: f32, colour: Color32) {
    let painter = ui.painter_at(rect.expand2(vec2(0.0, 16.0)));
    let (ground, size) = (rect.bottom() - 20.0, (rect.width() / 16.0).clamp(26.0, 38.0));
    let (start, finish) = (rect.left() + size / 2.0 + 4.0, rect.right() - 22.0);
    let x = |thousandths: f32| lerp(start..=finish, thousandths / 1000.0);
    art::paint_slope(&painter, look, rect.with_min_y(ground - 8.0));
    for square in 0..24_u8 {
        let corner = pos2(
            finish + 5.0 * f32::from(square % 2),
            rect.bottom() - 5.0 * f32::from(square / 2 + 1),
        );
        let is_dark = (square % 2 + square / 2) % 2 == 0;
        let fill = if is_dark { look.theme.shade } else { art::SNOW };
        painter.rect_filled(Rect::from_min_size(corner, vec2(5.0, 5.0)), 0.0, fill);
    }
    for (at, &obstacle) in lane.obstacles.iter().enumerate() {
        art::paint_obstacle(
            &painter,
            look,
            pos2(x(obstacle.into()) + 6.0, ground + 3.0),
            size * 0.9,
            at + usize::from(obstacle),
        );
    }

    let known =
        |step: usize| lane.path.get(step).or(lane.path.last()).map_or(0.0, |&at| f32::from(at));
    let rolled = lerp(known(step as usize)..=known(step as usize + 1), step.fract());
    // A snowball gathers snow as it goes, and its front edge is what the club places.
    let radius = size * lerp(0.3..=0.46, rolled / 1000.0);
    let cleared =
        &lane.obstacles[..lane.obstacles.len().saturating_sub(lane.falls_at.is_some().into())];
    let hop = |&obstacle: &u16| {
        1.0 - ((x(rolled) - radius - x(obstacle.into()) - 6.0) / (size * 0.9)).powi(2)
    };
    let lift = cleared.iter().map(hop).fold(0.0, f32::max) * size * 0.75;
    let centre = pos2(x(rolled) - radius + 4.0, ground + 2.0 - radius - lift);
    painter.hline(rect.left()..=centre.x, ground + 4.0, (4.0, colour.gamma_multiply(0.6)));
    match lane.falls_at.map(|fall| step - fall as f32).filter(|since| *since >= 0.0) {
        None => art::paint_snowball(
            &painter,
            look,
            centre,
            (radius, (centre.x - start) / radius),
            colour,
        ),
        Some(since) => {
            for (by, share) in [(-0.9, 0.4), (0.6, 0.3), (-0.1, 0.55)] {
                let lump = pos2(centre.x + radius * by, ground + 3.0 - radius * share);
                art::paint_snowball(&painter, look, lump, (radius * share, by * 2.0), colour);
            }
            art::paint_burst(&painter, centre, since / 6.0, 46.0);
        }
    }
    if lane.path.last() == Some(&1000) {
        let steps = lane.path.len() as f32 - 1.0;
        art::paint_burst(
            &painter,
            pos2(finish, ground - size),
            remap_clamp(step, steps..=steps + 7.0, 0.0..=1.0),
            70.0,
        );
    }
}

impl Dialog for Race {
    fn ui(&mut self, ui: &Ui, counter: &mut Counter, venue: &mut Venue) -> bool {
        let (look, ctx) = (counter.look, ui.ctx());
        let since = *self.since.get_or_insert_with(|| {
            play(ctx, Cue::Call);
            ctx.input(|input| input.time)
        });
        let age = progress(
            ctx,
            since,
            if look.animations == Animations::Light { SECONDS / 2.0 } else { SECONDS },
        );
        if age >= FINISH && !std::mem::replace(&mut self.is_over, true) {
            let cue = match super::duels::sides(&self.duel)
                .map(|who| who.is_some_and(|who| venue.is_me(who)))
            {
                [true, _] => Cue::Win,
                [_, true] => Cue::Loss,
                _ => Cue::Over,
            };
            play(ctx, cue);
        }
        let mut is_pressed = false;
        let is_open = dialog_ui(ui, look, &say!(look, "league-race"), 720.0, |ui| {
            self.track_ui(ui, look, age);
            self.result_ui(ui, look);
            is_pressed = show_button(look, self.is_over).show(ui);
        });
        if is_pressed && !self.is_over {
            self.since = Some(f64::NEG_INFINITY);
            ctx.request_repaint();
        }
        is_open && !(is_pressed && self.is_over)
    }
}
