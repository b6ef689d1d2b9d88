//! The scores at the end of a round, leader first.

use std::cmp::Reverse;

use egui::{Align2, Painter, Rect, Ui, vec2};
use plafee_engines::Seat;
use plafee_engines::flip7::{Phase, Player, View};

use super::lane::status_colour;
use super::words::state;
use crate::look::say;
use crate::tables::{Scene, paint_sheet};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce};

const HEAD: f32 = 58.0;

pub(super) fn sheet_ui(ui: &Ui, scene: &Scene, room: Rect, view: &View, opacity: f32) {
    let (look, theme, seats) = (scene.look, &scene.look.theme, view.players.len() as f32);
    let size = vec2(440.0, HEAD + 14.0 + 46.0 * seats).min(room.size());
    let rect = Rect::from_center_size(room.center(), size);
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(opacity);
    paint_sheet(&painter, look, rect, theme.focus);

    let mut standings: Vec<(Seat, &Player)> = (0..).zip(&view.players).collect();
    standings.sort_by_key(|(_, player)| Reverse(player.total));
    let best = standings.first().map_or(0, |(_, player)| player.total);
    let note = match (view.target, view.phase) {
        (Some(target), Phase::MatchOver { .. }) => {
            say!(look, "flip7-sheet-reached", target = target)
        }
        (Some(target), _) if best >= target => say!(look, "flip7-sheet-tied"),
        (Some(target), _) => say!(look, "flip7-sheet-to-go", points = target - best),
        (None, _) => say!(look, "flip7-sheet-average", points = best / view.round.max(1)),
    };
    let (head, lines) = rect.shrink(10.0).split_top_bottom_at_y(rect.top() + HEAD);
    let (title, under) = head.split_top_bottom_at_fraction(0.45);
    let heading = say!(look, "flip7-sheet", round = view.round);
    Text::heading(&heading, theme.focus).paint(&painter, title, Align2::CENTER_CENTER);
    Text::caption(&note, theme.text).paint(&painter, under, Align2::CENTER_CENTER);
    announce(ui, head, &format!("{heading}. {note}"));

    let height = lines.height() / seats;
    for (rank, (seat, player)) in standings.into_iter().enumerate() {
        let line =
            lines.with_max_y(lines.top() + height - 3.0).translate(vec2(0.0, height * rank as f32));
        let share = player.total as f32 / view.target.unwrap_or(0).max(best).max(1) as f32;
        paint_line(&painter, scene, line, (seat, player), share);
        let (name, points, total) = (scene.name(seat), player.points, player.total);
        announce(
            ui,
            line,
            &say!(look, "flip7-sheet-line", name = name, points = points, total = total),
        );
    }
}

/// `share` is how much of the race is run.
fn paint_line(
    painter: &Painter,
    scene: &Scene,
    rect: Rect,
    (seat, player): (Seat, &Player),
    share: f32,
) {
    let (theme, colour) = (&scene.look.theme, scene.look.theme.seat(seat));
    painter.rect_filled(rect, 5.0, theme.background);
    let run = rect.with_max_x(rect.left() + rect.width() * share);
    painter.rect_filled(run, 5.0, theme.lit(colour, 0.16));
    painter.rect_filled(run.with_min_y(run.bottom() - 3.0), 2.0, colour);

    let (mut inside, ink) = (rect.shrink2(vec2(8.0, 0.0)), status_colour(theme, player.status));
    inside.max.y -= 3.0;
    let figures = [
        (Text::new(player.total.to_string(), Face::Digits, 34.0, theme.bright), 46.0),
        (Text::new(format!("+{}", player.points), Face::Digits, 26.0, ink), 42.0),
        (Text::caption(state(scene.look, player).unwrap_or_default(), ink), 62.0),
    ];
    for (text, width) in figures {
        text.paint(painter, inside.cut_right(width), Align2::RIGHT_CENTER);
    }
    Text::body(scene.name(seat), theme.bright).paint(painter, inside, Align2::LEFT_CENTER);
}
