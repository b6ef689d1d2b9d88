//! What each player has left, and the tray that shows one's own next token.

use egui::{Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::forge::{Power, View};

use super::powers::{colour_of, paint_charged, paint_emblem};
use super::words::{power_name, power_text};
use crate::look::say;
use crate::tables::Scene;
use crate::tables::connect4::board::paint_token;
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce};

/// What everyone knows of each reserve: the powers played, along the foot of the seat's plate.
pub(super) fn reserves_ui(ui: &Ui, scene: &Scene, view: &View, plates: &[Rect]) {
    let look = scene.look;
    for ((seat, reserve), plate) in (0..).zip(&view.reserves).zip(plates) {
        let radius = if scene.is_narrow() { 8.0 } else { 11.0 };
        for (index, &power) in reserve.powers_played.iter().rev().enumerate() {
            let centre = plate.right_bottom()
                - vec2(
                    if scene.is_narrow() { 40.0 } else { 52.0 } + 2.1 * radius * index as f32,
                    0.0,
                );
            paint_emblem(ui.painter(), look, centre, radius, power);
        }
        let powers = look.list(reserve.powers_played.iter().map(|&power| power_name(look, power)));
        let key = if powers.is_empty() { "forge-reserve" } else { "forge-reserve-played" };
        let name = scene.name(seat);
        announce(
            ui,
            *plate,
            &say!(look, key, name = name, count = reserve.tokens_left, powers = powers),
        );
    }
}

pub(super) fn paint_tray(ui: &Ui, scene: &Scene, rect: Rect, colour: Color32) {
    let theme = &scene.look.theme;
    let edge = Stroke::new(1.5, theme.lit(colour, 0.7));
    ui.painter().rect(rect, 12.0, theme.lit(colour, 0.09), edge, StrokeKind::Inside);
}

/// The power being aimed, or else the next token with the hidden ones behind it.
pub(super) fn tray_ui(ui: &Ui, scene: &Scene, rect: Rect, view: &View, has_rival_line: bool) {
    let (look, theme, painter) = (scene.look, &scene.look.theme, ui.painter());
    let left = view.you.map_or(0, |seat| view.reserves[usize::from(seat)].tokens_left);
    let is_over = view.turn.is_none();
    let next = view.next_power.filter(|_| !is_over);
    let aiming = view.aiming.filter(|_| view.turn == view.you || view.you.is_none());
    let colour = aiming.or(next).map_or(theme.dim, |power| colour_of(theme, power));
    paint_tray(ui, scene, rect, colour);

    let (title, help) = tray_words(scene, view, aiming, left, has_rival_line);
    let mut inside = rect.shrink2(vec2(10.0, 6.0));
    if rect.height() < 50.0 {
        // The token is over the board, and only the words need room.
        let ink = if aiming.or(next).is_some() { colour } else { theme.text };
        return Text::body(format!("{title}. {help}"), ink).within(
            ui,
            inside.expand(4.0),
            Align::Center,
        );
    }
    let radius = inside.height().min(64.0) * 0.42;
    if let Some(power) = aiming {
        paint_emblem(painter, look, inside.cut_left(2.0 * radius).center(), radius, power);
    } else if let Some(win) = view.win {
        paint_token(painter, look, inside.cut_left(2.0 * radius).center(), radius, win.seat);
    } else if let Some(seat) = view.you.filter(|_| left > 0 && !is_over) {
        let step = if scene.is_narrow() { 1.5 } else { 9.0 };
        let stack = inside.cut_left(2.0 * radius + step * f32::from(left - 1) + 4.0);
        let centre =
            |depth: u8| stack.right_center() - vec2(radius + 4.0 + step * f32::from(depth), 0.0);
        for depth in (1..left).rev() {
            let edge = Stroke::new(1.0, theme.lit(theme.seat(seat), 0.55));
            painter.circle(centre(depth), radius * 0.86, theme.lit(theme.seat(seat), 0.16), edge);
        }
        paint_charged(painter, look, (centre(0), radius), seat, next);
    }

    let help_size = if scene.is_narrow() { 11.0 } else { 13.0 };
    let galley = Text::new(&help, Face::Body, help_size, theme.text).wrapped(
        painter,
        inside.width(),
        Align::Min,
    );
    let top = inside.center().y - (galley.size().y + 20.0) / 2.0;
    let (upper, lower) = inside.with_min_y(top).split_top_bottom_at_y(top + 20.0);
    let ink = if aiming.or(next).is_some() { colour } else { theme.bright };
    Text::new(&title, Face::Body, help_size + 3.0, ink).paint(painter, upper, Align2::LEFT_CENTER);
    painter.galley(lower.min, galley, theme.text);
    announce(ui, rect, &format!("{title}. {help}"));
}

fn tray_words(
    scene: &Scene,
    view: &View,
    aiming: Option<Power>,
    left: u8,
    has_rival_line: bool,
) -> (String, String) {
    let look = scene.look;
    match (view.turn, view.win, aiming, view.next_power) {
        (None, None, ..) => (say!(look, "forge-drawn"), say!(look, "forge-drawn-help")),
        (None, Some(win), ..) => {
            let names =
                look.list(win.winners().into_iter().map(|seat| scene.name(seat).to_owned()));
            let help = if has_rival_line { "forge-line-first" } else { "forge-line-alone" };
            (say!(look, "forge-line", names = names), say!(look, help))
        }
        (Some(seat), _, Some(power), _) if view.you != Some(seat) => {
            let title = say!(
                look,
                "forge-aiming",
                name = scene.name(seat),
                power = power_name(look, power)
            );
            (title, power_text(look, power, "help"))
        }
        (_, _, Some(power), _) => (power_text(look, power, "aim"), power_text(look, power, "help")),
        _ if view.you.is_none() => (say!(look, "forge-hidden"), say!(look, "forge-hidden-help")),
        _ if left == 0 => (say!(look, "forge-spent"), say!(look, "forge-spent-help")),
        (.., Some(power)) => (
            say!(look, "forge-next", power = power_name(look, power)),
            power_text(look, power, "help"),
        ),
        (.., None) => (say!(look, "forge-next-plain"), say!(look, "forge-left", count = left)),
    }
}
