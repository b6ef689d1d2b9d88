//! The Player 1 card.

use egui::{Align2, Stroke, StrokeKind, Ui, vec2};
use plafee_room::MAX_NAME;

use super::Home;
use crate::arcade::{Page, Request};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Cut, Field, Text, columns, hotspot, panel_ui, row};

impl Home {
    pub(super) fn player_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        panel_ui(ui, look, &say!(look, "home-player"), |ui| {
            let rect = row(ui, TARGET + 4.0);
            if Field::new(look, say!(look, "home-name"), MAX_NAME).at(ui, rect, &mut self.name).left
            {
                requests.push(Request::RememberName);
            }
            if self.figures_ui(ui, look) {
                requests.push(Request::Open(Page::Statistics));
            }
        });
    }

    /// True when clicked.
    fn figures_ui(&self, ui: &mut Ui, look: &Look) -> bool {
        let (theme, total, mut rect) = (&look.theme, self.statistics.total(), row(ui, TARGET));
        let tally = say!(look, "statistics-tally", wins = total.wins, matches = total.matches);
        let name = say!(look, "option-is", option = say!(look, "statistics"), value = tally);
        let response = hotspot(ui, look, rect, "statistics", &name, true);
        let (painter, edge) =
            (ui.painter(), if response.hovered() { theme.primary } else { theme.line });
        painter.rect(rect, 6.0, theme.background, Stroke::new(1.0, edge), StrokeKind::Inside);
        Icon::Right.paint(painter, rect.cut_right(28.0).center(), 16.0, theme.primary);
        let figures = [
            (total.matches, say!(look, "statistics-matches"), theme.bright),
            (total.wins, say!(look, "statistics-wins"), theme.gold),
            (self.statistics.streak, say!(look, "home-streak"), theme.focus),
        ];
        for ((figure, name, colour), place) in figures.into_iter().zip(columns(rect, 3)) {
            let (upper, lower) = place.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_fraction(0.6);
            let figure = Text::new(figure.to_string(), Face::Digits, 26.0, colour);
            figure.paint(painter, upper, Align2::CENTER_CENTER);
            Text::caption(name, theme.dim).paint(painter, lower, Align2::CENTER_CENTER);
        }
        response.clicked()
    }
}
