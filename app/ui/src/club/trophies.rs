//! The signed-in player's trophies and their progress, and the way to the hall.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, Ui};
use plafee_club::{Club, Trophy, TrophyProgress};
use plafee_engines::tidy;

use super::hall::Hall;
use super::{Counter, Page, Remote, parts};
use crate::art::Icon;
use crate::cosmetics::paint_trophy;
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, fit, panel_ui, row};

#[derive(Default)]
pub(super) struct TrophiesPage {
    shows_hall: bool,
    mine: Remote<Vec<TrophyProgress>>,
    hall: Hall,
}

impl Page for TrophiesPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let (look, is_visitor) = (counter.look, counter.standing.card.is_none());
        if !is_visitor {
            let describe = |is_hall| {
                if is_hall { say!(look, "hall-title") } else { say!(look, "trophies-mine") }
            };
            let chosen = parts::segments_ui(ui, look, (&[false, true], self.shows_hall), describe);
            self.shows_hall = chosen.unwrap_or(self.shows_hall);
        }
        if self.shows_hall || is_visitor {
            return self.hall.ui(ui, counter);
        }
        let read = |club: Club| async move { club.my_trophies().await };
        let Some(trophies) = self.mine.show(ui, counter, read) else { return };
        total_ui(ui, look, &trophies);
        let mut categories: Vec<&str> = Vec::new();
        for category in trophies.iter().map(|it| it.trophy.category.as_str()) {
            categories.extend((!categories.contains(&category)).then_some(category));
        }
        for category in categories {
            let shelf: Vec<_> =
                trophies.iter().filter(|it| it.trophy.category == category).collect();
            let name = look.try_say(&format!("trophy-category-{category}"), None);
            panel_ui(ui, look, &name.unwrap_or_else(|| tidy(category)), |ui| {
                for (place, trophy) in
                    parts::grid(ui, shelf.len(), 290.0, 104.0).into_iter().zip(shelf)
                {
                    progress_at(ui, look, place, trophy);
                }
            });
        }
    }
}

fn total_ui(ui: &mut Ui, look: &Look, trophies: &[TrophyProgress]) {
    let held = trophies.iter().filter(|it| it.unlocked_at.is_some()).count();
    panel_ui(ui, look, &say!(look, "trophies-held", held = held, all = trophies.len()), |ui| {
        let meter = row(ui, 12.0);
        parts::paint_meter(
            ui.painter(),
            look,
            meter,
            held as f32 / trophies.len().max(1) as f32,
            look.theme.gold,
        );
    });
}

pub(super) fn spoken(look: &Look, trophy: &Trophy) -> String {
    let (name, goal) = (look.catalogue(&trophy.name), look.catalogue(&trophy.description));
    format!("{name}, {}: {goal}", look.rarity(&trophy.rarity))
}

fn progress_at(ui: &Ui, look: &Look, rect: Rect, mine: &TrophyProgress) {
    let TrophyProgress { trophy, progress, unlocked_at } = mine;
    let (theme, painter, is_held) = (&look.theme, ui.painter(), unlocked_at.is_some());
    let state = match unlocked_at {
        Some(time) => say!(look, "trophy-held-since", date = look.date(time)),
        None => format!(
            "{} / {}",
            look.number(*progress.min(&trophy.threshold)),
            look.number(trophy.threshold)
        ),
    };
    announce(ui, rect, &format!("{} {state}", spoken(look, trophy)));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (fill, edge) = match is_held {
        true => (theme.lit(theme.gold, 0.08), theme.lit(theme.gold, 0.6)),
        false => (theme.background, theme.line),
    };
    painter.rect(rect, 8.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let mut inside = rect.shrink(9.0);
    let mut stand = inside.cut_left(68.0);
    let rarity = Text::new(look.rarity(&trophy.rarity), Face::Body, 11.0, theme.dim);
    rarity.paint(painter, stand.cut_bottom(10.0), Align2::CENTER_CENTER);
    paint_trophy(painter, look, fit(stand, 1.0), trophy, is_held);

    let name =
        Text::body(look.catalogue(&trophy.name), if is_held { theme.gold } else { theme.bright });
    name.paint(painter, inside.cut_top(13.0), Align2::LEFT_CENTER);
    let mut foot = inside.cut_bottom(11.0);
    let goal = Text::new(look.catalogue(&trophy.description), Face::Body, 11.0, theme.text);
    painter.galley(inside.min, goal.wrapped(painter, inside.width(), Align::Min), theme.text);
    let state = Text::new(state, Face::Body, 11.0, if is_held { theme.gold } else { theme.dim });
    if is_held {
        Icon::Check.paint(painter, foot.cut_left(10.0).center(), 13.0, theme.gold);
        state.paint(painter, foot, Align2::LEFT_CENTER);
    } else {
        state.paint(painter, foot.cut_right(state.width(painter)), Align2::RIGHT_CENTER);
        let filled = *progress as f32 / trophy.threshold.max(1) as f32;
        parts::paint_meter(
            painter,
            look,
            foot.shrink2(egui::vec2(0.0, 2.5)),
            filled,
            theme.primary,
        );
    }
}
