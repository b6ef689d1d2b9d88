//! The scores after a round of a match to 500.

use egui::{Align2, Rect, Ui, vec2};
use plafee_engines::uno::View;

use crate::look::say;
use crate::tables::{Scene, paint_sheet};
use crate::theme::{Face, GAP};
use crate::widgets::{Cut, Text, announce};

const MATCH_POINTS: f32 = 500.0;

pub(super) fn sheet_ui(ui: &Ui, scene: &Scene, view: &View, opacity: f32) {
    let (look, theme, winner) = (scene.look, &scene.look.theme, view.table.turn);
    let painter = &mut ui.painter().clone();
    painter.multiply_opacity(opacity);
    let lines = view.players.len() as f32;
    let size = vec2(460.0, 84.0 + 54.0 * lines).min(scene.rect.size() - vec2(0.0, 2.0 * GAP));
    let rect = Rect::from_center_size(scene.rect.center(), size);
    paint_sheet(painter, look, rect, theme.gold);

    let mut inside = rect.shrink(14.0);
    let won = view.players.iter().fold(0_u32, |sum, player| sum.saturating_add(player.forfeit));
    Text::new(say!(look, "uno-round", number = view.round), Face::Digits, 32.0, theme.gold).paint(
        painter,
        inside.cut_top(20.0),
        Align2::CENTER_CENTER,
    );
    Text::body(say!(look, "uno-round-won", name = scene.name(winner), points = won), theme.bright)
        .paint(painter, inside.cut_top(20.0), Align2::CENTER_CENTER);

    let height = (inside.height() + GAP) / lines - GAP;
    let mut standings: Vec<_> = (0..).zip(&view.players).collect();
    standings.sort_by_key(|(_, player)| std::cmp::Reverse(player.score));
    for (seat, player) in standings {
        let (line, colour) = (inside.cut_top(height), theme.seat(seat));
        let note = match seat == winner {
            true => format!("+{won}"),
            false => say!(look, "uno-sheet-gave", count = player.cards, points = player.forfeit),
        };
        let mut rest = line;
        Text::new(player.score.to_string(), Face::Digits, 36.0, theme.gold).paint(
            painter,
            rest.cut_right(48.0),
            Align2::RIGHT_CENTER,
        );
        let track = rest.with_min_y(rest.bottom() - 10.0).translate(vec2(0.0, -4.0));
        let reached = track.width() * (player.score as f32 / MATCH_POINTS).min(1.0);
        painter.rect_filled(track, 5.0, theme.lit(colour, 0.15));
        painter.rect_filled(track.with_max_x(track.left() + reached), 5.0, colour);
        rest.max.y = track.top();
        let said = Text::caption(&note, if seat == winner { theme.gold } else { theme.text });
        said.paint(painter, rest.cut_right(said.width(painter) + 1.0), Align2::RIGHT_CENTER);
        Text::body(scene.name(seat), theme.bright).paint(painter, rest, Align2::LEFT_CENTER);
        let name = scene.name(seat);
        announce(
            ui,
            line,
            &say!(look, "uno-sheet-line", name = name, note = note, total = player.score),
        );
    }
}
