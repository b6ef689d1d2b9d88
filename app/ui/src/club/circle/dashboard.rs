//! The four panels that follow the floor at a signed-in player's home.

use egui::Ui;
use plafee_club::{Board, BoardRow, Club, PastResult};
use plafee_runtime::Destination;

use super::{Route, missing_ui, tables};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote, groups, history};
use crate::look::say;
use crate::widgets::{Button, Text, panel_ui, row};

const ROWS: usize = 5;

#[derive(Default)]
pub(super) struct Dashboard {
    board: Remote<Vec<BoardRow>>,
    results: Remote<Vec<PastResult>>,
}

impl Dashboard {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        let title = |key: &str| say!(look, key);
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &title("tables-title"), |ui| tables::list_ui(ui, counter));
                panel_ui(ui, look, &title("dashboard-groups"), |ui| groups_ui(ui, counter));
            }
            Side::Right => {
                panel_ui(ui, look, &title("dashboard-board"), |ui| self.board_ui(ui, counter));
                panel_ui(ui, look, &title("dashboard-results"), |ui| self.results_ui(ui, counter));
            }
        });
    }

    /// Others score while the player is away from home.
    pub(super) fn reload(&mut self) {
        self.board.reload();
    }

    fn board_ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        let most = ROWS as u16;
        let read = |club: Club| async move { club.leaderboard(&Board::default(), most).await };
        let Some(rows) = self.board.show(ui, counter, read) else { return };
        if rows.is_empty() {
            parts::empty_ui(ui, look, Icon::Crown, say!(look, "board-empty"));
        }
        for BoardRow { rank, points, wins, player } in rows.iter() {
            let wins = say!(look, "board-wins", wins = wins);
            parts::ranked_ui(ui, counter, *rank, player, (&look.number(*points), &wins));
        }
        more_ui(ui, counter, "dashboard-all-boards", "tab-boards");
    }

    fn results_ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let (look, me) = (counter.look, counter.standing.nickname().unwrap_or("").to_owned());
        let read = |club: Club| async move { club.history(&me, None).await };
        let Some(results) = self.results.show(ui, counter, read) else { return };
        if results.is_empty() {
            parts::empty_ui(ui, look, Icon::Film, say!(look, "history-empty"));
        }
        for result in results.iter().take(ROWS) {
            let rect = row(ui, 40.0);
            history::result_at(ui, look, rect, result);
        }
    }
}

fn groups_ui(ui: &mut Ui, counter: &mut Counter) {
    let Some(mine) = counter.circle.groups.clone() else { return missing_ui(ui, counter) };
    if !mine.invitations.is_empty() {
        let look = counter.look;
        Text::caption(say!(look, "groups-invitations"), look.theme.gold).show(ui);
    }
    groups::invitations_ui(ui, counter, &mine);
    for listed in mine.groups.iter().take(ROWS) {
        if groups::listed_ui(ui, counter, listed, false) {
            let code = listed.group.code.parse().ok();
            counter.circle.route = code.map(Destination::Group).map(Route::To);
        }
    }
    let more = if mine.groups.is_empty() { "dashboard-find-group" } else { "dashboard-all-groups" };
    more_ui(ui, counter, more, "tab-groups");
}

fn more_ui(ui: &mut Ui, counter: &mut Counter, name: &str, tab: &'static str) {
    let look = counter.look;
    if Button::new(look, say!(look, name)).icon(Icon::Right).show(ui) {
        counter.circle.route = Some(Route::Tab(tab));
    }
}
