//! The badges on a player's page.

use egui::{Align2, Stroke, StrokeKind, Ui};
use plafee_club::HeldBadge;
use plafee_engines::tidy;

use crate::cosmetics::{badge_colour, badge_name, paint_awarded};
use crate::look::{Look, say};
use crate::widgets::{Cut, Text, announce, panel_ui, row};

/// Nothing, for a player who has none.
pub(super) fn badges_ui(ui: &mut Ui, look: &Look, badges: &[HeldBadge]) {
    if !badges.is_empty() {
        panel_ui(ui, look, &say!(look, "badges-title", count = badges.len()), |ui| {
            badges.iter().for_each(|held| badge_ui(ui, look, held));
        });
    }
}

fn badge_ui(ui: &mut Ui, look: &Look, held: &HeldBadge) {
    let (theme, badge, colour) = (&look.theme, &held.badge, badge_colour(&held.badge));
    let note = held.note.as_deref().filter(|_| badge.origin != "referral");
    let lines = [
        Some(format!(
            "{} · {}",
            look.term("badge-kind", &badge.kind),
            look.term("shop-rarity", &badge.rarity)
        )),
        Some(look.catalogue(&badge.description)).filter(|words| !words.is_empty()),
        note.map(|note| say!(look, "badge-note", note = tidy(note))),
        badge.expires_at.as_ref().map(|time| say!(look, "badge-until", date = look.date(time))),
    ];
    let (name, words) =
        (badge_name(look, held), lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    let width = ui.available_width() - 80.0;
    let about = Text::caption(&words, theme.text).wrapped(ui.painter(), width, egui::Align::Min);
    let (rect, painter) = (row(ui, about.size().y.max(34.0) + 38.0), ui.painter());
    announce(ui, rect, &format!("{name}, {words}"));
    let edge = Stroke::new(1.0, theme.lit(colour, 0.45));
    painter.rect(rect, 8.0, theme.lit(colour, 0.07), edge, StrokeKind::Inside);
    let mut inside = rect.shrink(8.0);
    paint_awarded(painter, inside.cut_left(56.0), badge);
    Text::body(name, colour).paint(painter, inside.cut_top(14.0), Align2::LEFT_CENTER);
    painter.galley(inside.min, about, theme.text);
}
