//! The public trophy hall.

use egui::{Align2, Rect, Ui};
use plafee_club::{Club, Trophy, TrophyHall};

use super::parts::{self, Side};
use super::{Counter, Remote};
use crate::art::Icon;
use crate::cosmetics::paint_trophy;
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Text, announce, panel_ui, row};

/// How much of a long list shows until it is unfolded.
const FOLDED: usize = 6;

#[derive(Default)]
pub(super) struct Hall {
    hall: Remote<TrophyHall>,
    unfolded: Vec<&'static str>,
}

impl Hall {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let read = |club: Club| async move { club.trophy_hall().await };
        let (look, Some(hall)) = (counter.look, self.hall.show(ui, counter, read)) else { return };
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                self.list_ui(ui, look, "hall-collectors", &hall.collectors, |ui, it| {
                    let unit = say!(look, "hall-trophies", count = it.trophies);
                    parts::ranked_ui(
                        ui,
                        counter,
                        it.rank,
                        &it.player,
                        (&it.trophies.to_string(), &unit),
                    );
                });
                self.list_ui(ui, look, "hall-richest", &hall.richest, |ui, it| {
                    let score = (&*look.number(it.fees_balance), &*say!(look, "profile-fees"));
                    parts::ranked_ui(ui, counter, it.rank, &it.player, score);
                });
            }
            Side::Right => {
                self.list_ui(ui, look, "hall-latest", &hall.latest, |ui, it| {
                    let note =
                        format!("{} · {}", look.nickname(&it.player), look.date(&it.unlocked_at));
                    let (rect, name) = (row(ui, 52.0), look.catalogue(&it.trophy.name));
                    parts::player_hotspot(
                        ui,
                        counter,
                        rect,
                        &it.player,
                        &format!("{name}, {note}"),
                    );
                    paint_line(ui, look, rect, (&it.trophy, true), &note);
                });
                self.list_ui(ui, look, "hall-rarest", &hall.trophies, |ui, it| {
                    let percent = (it.share * 100.0).ceil() as u64;
                    let note = say!(look, "hall-holders", holders = it.holders, percent = percent);
                    let rect = row(ui, 52.0);
                    announce(
                        ui,
                        rect,
                        &format!("{} {note}", super::trophies::spoken(look, &it.trophy)),
                    );
                    paint_line(ui, look, rect, (&it.trophy, it.holders > 0), &note);
                });
            }
        });
    }

    fn list_ui<T>(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        title: &'static str,
        items: &[T],
        mut item_ui: impl FnMut(&mut Ui, &T),
    ) {
        let shown = if self.unfolded.contains(&title) { items.len() } else { FOLDED };
        panel_ui(ui, look, &say!(look, title), |ui| {
            if items.is_empty() {
                parts::empty_ui(ui, look, Icon::Trophy, say!(look, "hall-empty"));
            }
            items.iter().take(shown).for_each(|item| item_ui(ui, item));
            let more = Button::new(look, say!(look, "hall-unfold", count = items.len()));
            if items.len() > shown && more.colour(look.theme.dim).show(ui) {
                self.unfolded.push(title);
            }
        });
    }
}

fn paint_line(ui: &Ui, look: &Look, mut rect: Rect, (trophy, is_lit): (&Trophy, bool), note: &str) {
    if ui.is_rect_visible(rect) {
        let (theme, painter) = (&look.theme, ui.painter());
        paint_trophy(painter, look, rect.cut_left(rect.height().max(TARGET)), trophy, is_lit);
        let (upper, lower) = rect.shrink(6.0).split_top_bottom_at_fraction(0.54);
        Text::body(look.catalogue(&trophy.name), theme.bright).paint(
            painter,
            upper,
            Align2::LEFT_CENTER,
        );
        Text::caption(note, theme.dim).paint(painter, lower, Align2::LEFT_CENTER);
    }
}
