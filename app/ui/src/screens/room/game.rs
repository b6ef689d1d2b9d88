//! A game outside a match: its picture and pitch, and its rules.

use egui::{Align, Align2, Ui};
use plafee_room::GameId;

use crate::art::paint_screen;
use crate::look::{Look, say};
use crate::tables::Cabinet;
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, dialog_ui, paint_title, row, scroll_by_keys};

pub(crate) fn game_header_ui(ui: &mut Ui, look: &Look, game: GameId) {
    let Some(cabinet) = Cabinet::of(game) else {
        return Text::body(
            say!(look, "no-table", game = look.about(game, "name")),
            look.theme.alert,
        )
        .show(ui);
    };
    let mut rect = row(ui, 104.0);
    announce(ui, rect, &look.about(game, "name"));
    let width = (rect.width() * 0.33).min(128.0);
    paint_screen(ui.painter(), look, cabinet, rect.cut_left(width).shrink(2.0));
    rect.cut_left(0.0);
    rect.min.y += 4.0;
    paint_title(ui.painter(), look, cabinet, rect.cut_top(18.0), Align2::LEFT_CENTER);
    Text::new(look.about(game, "motto"), Face::Title, 8.0, look.theme.bright).paint(
        ui.painter(),
        rect.cut_top(8.0),
        Align2::LEFT_CENTER,
    );
    let pitch = Text::caption(look.about(game, "pitch"), look.theme.text);
    ui.painter().galley(
        rect.min,
        pitch.wrapped(ui.painter(), rect.width(), Align::Min),
        look.theme.text,
    );
}

/// Returns false once closed.
pub(crate) fn rules_ui(ui: &Ui, look: &Look, game: GameId) -> bool {
    dialog_ui(ui, look, &say!(look, "rules-title"), 640.0, |ui| {
        scroll_by_keys(ui);
        game_header_ui(ui, look, game);
        paragraphs_ui(ui, look, &look.about(game, "rules"));
    })
}

/// A paragraph a line, where `# ` starts a heading.
pub(crate) fn paragraphs_ui(ui: &mut Ui, look: &Look, text: &str) {
    for line in text.lines().filter(|line| !line.is_empty()) {
        if let Some(heading) = line.strip_prefix("# ") {
            ui.add_space(4.0);
            Text::heading(heading, look.theme.focus).show(ui);
        } else {
            Text::body(line, look.theme.text).show(ui);
        }
    }
}
