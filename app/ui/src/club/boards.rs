//! The leaderboards.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use plafee_club::{Board, BoardRow, Club, Period, Place};
use plafee_runtime::Destination;

use super::parts::{self, Side};
use super::{Counter, Page, Remote, links};
use crate::art::{Icon, glow};
use crate::cosmetics::{Shelf, paint_avatar, paint_plate};
use crate::look::{Look, say};
use crate::tables::CABINETS;
use crate::theme::Face;
use crate::widgets::{Button, Cut, Text, columns, panel_ui, row, stepper_ui, switch_ui};

const USUAL_ROWS: u16 = 100;
const MOST_ROWS: u16 = 500;

#[derive(Default)]
pub(super) struct BoardsPage {
    board: Board,
    shows_all: bool,
    rows: Remote<Vec<BoardRow>>,
    place: Remote<Place>,
}

impl Page for BoardsPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        parts::spread(ui, 0.4, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "tab-boards"), |ui| {
                self.filters_ui(ui, look);
                self.place_ui(ui, counter);
                links::copy_ui(
                    ui,
                    counter,
                    "link-to-board",
                    Destination::Board(self.board.clone()),
                );
            }),
            Side::Right => {
                let title = period_name(look, self.board.period);
                panel_ui(ui, look, &title, |ui| self.rows_ui(ui, counter));
            }
        });
    }

    fn go_to(&mut self, destination: Destination) {
        if let Destination::Board(board) = destination {
            self.board = board;
        }
    }
}

fn period_name(look: &Look, period: Period) -> String {
    match period {
        Period::Day => say!(look, "board-day"),
        Period::Week => say!(look, "board-week"),
        Period::Month => say!(look, "board-month"),
        Period::All => say!(look, "board-all"),
    }
}

impl BoardsPage {
    fn filters_ui(&mut self, ui: &mut Ui, look: &Look) {
        let mut board = self.board.clone();
        let periods = (&[Period::Day, Period::Week, Period::Month, Period::All][..], board.period);
        let period = parts::segments_ui(ui, look, periods, |period| period_name(look, period));
        board.period = period.unwrap_or(board.period);

        let ids = CABINETS.iter().map(|cabinet| Some(cabinet.game().id()));
        let games: Vec<_> = [None].into_iter().chain(ids).collect();
        let describe = |game: Option<&str>| {
            game.map_or(say!(look, "board-every-game"), |id| look.game_name(id))
        };
        let current = (&games[..], self.board.game.as_deref());
        if let Some(game) = stepper_ui(ui, look, &say!(look, "board-game"), current, true, describe)
        {
            board.game = game.map(str::to_owned);
        }
        board.confirmed_only ^=
            switch_ui(ui, look, &say!(look, "board-confirmed"), board.confirmed_only, true);
        if board.confirmed_only {
            Text::caption(say!(look, "board-confirmed-help"), look.theme.dim).show(ui);
        }
        if board != self.board {
            (self.board, self.rows) = (board, Remote::default());
            self.place.reload();
        }
    }

    fn place_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, board) = (counter.look, self.board.clone());
        let read = |club: Club| async move { club.leaderboard_rank(&board, None).await };
        let Some(place) = self.place.get(ui.ctx(), counter, read) else { return };
        let rank = place.rank.map_or_else(|| "-".to_owned(), |rank| look.number(rank));
        let mut figures = vec![("board-players", look.number(place.size), look.theme.bright)];
        if counter.standing.card.is_some() {
            figures.insert(0, ("board-your-rank", rank, look.theme.focus));
            figures.push(("profile-points", look.number(place.points), look.theme.gold));
        }
        for (rect, (name, value, colour)) in
            columns(row(ui, 64.0), figures.len()).into_iter().zip(figures)
        {
            parts::figure_at(ui, look, rect, (&say!(look, name), &value), colour);
        }
    }

    fn rows_ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let (look, board) = (counter.look, self.board.clone());
        let most = if self.shows_all { MOST_ROWS } else { USUAL_ROWS };
        let read = |club: Club| async move { club.leaderboard(&board, most).await };
        let Some(rows) = self.rows.show(ui, counter, read) else { return };
        if rows.is_empty() {
            return parts::empty_ui(ui, look, Icon::Crown, say!(look, "board-empty"));
        }
        let stage = row(ui, 252.0);
        let stage = stage.shrink2(vec2(((stage.width() - 480.0) / 2.0).max(0.0), 0.0));
        for (step, at) in columns(stage, 3).into_iter().zip([1, 0, 2]) {
            step_at(ui, counter, step, at, rows.get(at));
        }
        for BoardRow { rank, points, wins, player } in rows.iter().skip(3) {
            let wins = say!(look, "board-wins", wins = wins);
            parts::ranked_ui(ui, counter, *rank, player, (&look.number(*points), &wins));
        }
        if rows.len() == usize::from(USUAL_ROWS) && !self.shows_all {
            self.shows_all = Button::new(look, say!(look, "board-more", rows = MOST_ROWS)).show(ui);
            if self.shows_all {
                self.rows.reload();
            }
        }
    }
}

/// One step of the podium, with whoever stands on it.
fn step_at(ui: &Ui, counter: &mut Counter, rect: Rect, at: usize, entry: Option<&BoardRow>) {
    let (look, theme, painter) = (counter.look, &counter.look.theme, ui.painter());
    let (colour, height, radius) =
        [(theme.gold, 98.0, 34.0), (theme.bright, 80.0, 28.0), (theme.ember, 64.0, 28.0)][at];
    let colour = if entry.is_some() { colour } else { theme.dim };
    let mut above = rect;
    let block = above.cut_bottom(height);
    let edge = Stroke::new(1.0, theme.lit(colour, 0.5));
    painter.rect(block, 6.0, theme.lit(colour, 0.12), edge, StrokeKind::Inside);
    painter.rect_filled(block.with_max_y(block.top() + 4.0), 2.0, colour);
    let (number, score) = block.shrink(6.0).split_top_bottom_at_y(block.bottom() - 22.0);
    let rank =
        Text::new((at + 1).to_string(), Face::Title, (number.height() * 0.55).min(32.0), colour);
    rank.paint(painter, number, Align2::CENTER_CENTER);
    let Some(BoardRow { rank, points, wins, player }) = entry else { return };

    let (name, points) = (look.nickname(player), look.number(*points));
    let spoken = format!("{rank}. {name}, {points} {}", say!(look, "board-wins", wins = wins));
    let response = parts::player_hotspot(ui, counter, rect, player, &spoken);
    Text::new(points, Face::Digits, 24.0, theme.bright).paint(
        painter,
        score,
        Align2::CENTER_CENTER,
    );
    if let Some(plate) = &Shelf::Nameplate.shown(player) {
        paint_plate(painter, look, above.cut_bottom(16.0), Align2::CENTER_CENTER, plate);
    }
    let ink = if response.hovered() { colour } else { theme.bright };
    Text::body(name, ink).paint(painter, above.cut_bottom(14.0), Align2::CENTER_CENTER);
    let centre = pos2(above.center().x, above.bottom() - radius - 4.0);
    glow(
        painter,
        Rect::from_center_size(centre, vec2(4.0, 4.0) * radius),
        colour.gamma_multiply(0.22),
    );
    let photo = counter.portraits.of(ui.ctx(), counter.club, player);
    paint_avatar(painter, look, centre, radius, player, photo);
    if at == 0 {
        Icon::Crown.paint(painter, centre - vec2(0.0, radius + 16.0), 22.0, colour);
    }
}
