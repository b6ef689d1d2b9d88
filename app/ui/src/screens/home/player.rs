//! The Player 1 card.

use egui::{Align2, Rect, Stroke, StrokeKind, TextureId, Ui, vec2};
use plafee_club::Card;
use plafee_room::MAX_NAME;

use super::Home;
use crate::arcade::{Page, Request};
use crate::art::Icon;
use crate::cosmetics::paint_player;
use crate::look::{Look, say};
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Cut, Field, Text, columns, hotspot, panel_ui, row};

impl Home {
    pub(super) fn player_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        panel_ui(ui, look, &say!(look, "home-player"), |ui| {
            let rect = row(ui, TARGET + 4.0);
            if let Some((card, photo)) = &self.porch.member {
                requests
                    .extend(member_ui(ui, look, rect, card, *photo).then_some(Request::OpenClub));
            } else {
                let field = Field::new(look, say!(look, "home-name"), MAX_NAME);
                requests.extend(
                    field.at(ui, rect, &mut self.name).left.then_some(Request::RememberName),
                );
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

/// In place of the name's field, since a member plays under their nickname. True when clicked.
fn member_ui(ui: &Ui, look: &Look, mut rect: Rect, card: &Card, photo: Option<TextureId>) -> bool {
    let (theme, painter) = (&look.theme, ui.painter());
    let level = say!(look, "profile-level", level = card.level);
    let name = format!("{}, {level}", look.nickname(card));
    let response = hotspot(ui, look, rect, "member", &name, true);
    let edge = Stroke::new(1.5, theme.lit(theme.gold, if response.hovered() { 1.0 } else { 0.45 }));
    painter.rect(rect, 6.0, theme.lit(theme.gold, 0.06), edge, StrokeKind::Inside);
    Icon::Right.paint(painter, rect.cut_right(28.0).center(), 16.0, theme.gold);
    rect.max.x += GAP;
    let level = Text::new(level, Face::Digits, 24.0, theme.gold);
    level.paint(painter, rect.cut_right(level.width(painter) + 1.0), Align2::RIGHT_CENTER);
    paint_player(painter, look, rect.shrink(3.0), card, photo);
    response.clicked()
}
