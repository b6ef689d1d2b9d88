//! A player's results, twenty at a time.

use egui::{Align2, Rect, Ui};
use plafee_club::{MatchStatus, PastResult, Verdict};

use super::profile::paint_game;
use super::{Counter, Remote, parts};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, announce, columns, row};

const PAGE: usize = 20;

#[derive(Default)]
pub(super) struct History {
    /// The last result of each page before this one.
    cursors: Vec<i64>,
    page: Remote<Vec<PastResult>>,
}

impl History {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &Counter, nickname: &str) {
        let (look, nickname, before) =
            (counter.look, nickname.to_owned(), self.cursors.last().copied());
        let read = |club: plafee_club::Club| async move { club.history(&nickname, before).await };
        let Some(results) = self.page.show(ui, counter, read) else { return };
        if results.is_empty() {
            let words = if before.is_some() { "history-end" } else { "history-empty" };
            parts::empty_ui(ui, look, Icon::Film, say!(look, words));
        }
        for result in results.iter() {
            let rect = row(ui, 40.0);
            result_at(ui, look, rect, result);
        }
        let last = results.get(PAGE - 1).map(|result| result.id).filter(|&id| Some(id) != before);
        if before.is_some() || last.is_some() {
            let halves = columns(row(ui, TARGET), 2);
            if Button::new(look, say!(look, "history-newer"))
                .enabled(before.is_some())
                .at(ui, halves[0])
            {
                self.cursors.pop();
                self.page.reload();
            }
            if Button::new(look, say!(look, "history-older"))
                .enabled(last.is_some())
                .at(ui, halves[1])
            {
                self.cursors.extend(last);
                self.page.reload();
            }
        }
    }
}

pub(super) fn icon_of(status: MatchStatus) -> Icon {
    match status {
        MatchStatus::Reported => Icon::Check,
        MatchStatus::Confirmed => Icon::Shield,
        MatchStatus::Disputed => Icon::Warning,
    }
}

pub(super) fn result_at(ui: &Ui, look: &Look, rect: Rect, result: &PastResult) {
    let (theme, painter, mut inside) = (&look.theme, ui.painter(), rect);
    let (verdict, colour) = match result.verdict {
        Verdict::Win => (say!(look, "history-win"), theme.gold),
        Verdict::Loss => (say!(look, "history-loss"), theme.text),
        Verdict::Draw => (say!(look, "history-draw"), theme.text),
        Verdict::Refereed => (say!(look, "history-refereed"), theme.focus),
    };
    let company = match result.status {
        MatchStatus::Reported if result.bots > 0 => say!(look, "history-bots"),
        status => look.match_status(status),
    };
    let headline = format!("{verdict} · {}", look.game_name(&result.game_id));
    let note = format!("{} · {company}", look.date(&result.created_at));
    let gains = say!(look, "receipt-gains", points = result.points, fees = result.fees);
    announce(ui, rect, &format!("{headline}, {note}, {gains}"));

    paint_game(ui, look, inside.cut_left(48.0), &result.game_id);
    let (mut upper, mut lower) = inside.split_top_bottom_at_fraction(0.55);
    if result.points > 0 {
        let points = Text::new(format!("+{}", result.points), Face::Digits, 26.0, theme.primary);
        points.paint(painter, upper.cut_right(points.width(painter)), Align2::RIGHT_CENTER);
    }
    if result.fees > 0 {
        let fees = say!(look, "club-fees", fees = format!("+{}", result.fees));
        let fees = Text::new(fees, Face::Body, 11.0, theme.gold);
        fees.paint(painter, lower.cut_right(fees.width(painter)), Align2::RIGHT_CENTER);
    }
    Text::body(headline, colour).paint(painter, upper, Align2::LEFT_CENTER);
    let ink = if result.status == MatchStatus::Disputed { theme.alert } else { theme.dim };
    Text::new(note, Face::Body, 11.0, ink).paint(painter, lower, Align2::LEFT_CENTER);
}
