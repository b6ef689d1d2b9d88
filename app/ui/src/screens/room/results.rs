//! How a match ended, and what to play next.

use egui::{Align, Align2, Rect, ScrollArea, Ui, vec2};
use plafee_engines::{Level, Seat};
use plafee_room::{MatchResult, Order, PlayerKind};

use super::{Dialog, Room};
use crate::arcade::Request;
use crate::art::{Icon, paint_cup};
use crate::club::Till;
use crate::look::say;
use crate::tables::progress;
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Button, Cut, Text, announce, columns, panel_at, region, row};

const LINE: f32 = 40.0;
const CROWDED_LINE: f32 = 28.0;
/// An Enter that was meant for the last move must not start a rematch, or leave.
const BEFORE_KEYBOARD_SECONDS: f64 = 1.5;
/// More players than this get a single line each.
const MOST_UNDER_A_TROPHY: usize = 4;

impl Room<'_> {
    pub(super) fn verdict(&self, result: &MatchResult) -> String {
        let mut players = result.players.clone();
        for (_, player) in
            (0..).zip(&mut players).filter(|(seat, _)| result.forfeited.contains(*seat))
        {
            player.name = say!(self.look, "result-stand-in", name = player.name.clone());
            player.kind = PlayerKind::Bot(Level::Normal);
        }
        self.look.verdict(&players, &result.outcome.winners, Some(self.visit.me))
    }

    pub(super) fn results_height(&self, result: &MatchResult) -> f32 {
        let rows = if self.replay_request(0).is_some() { 4.0 } else { 3.0 };
        let top = if result.players.len() <= MOST_UNDER_A_TROPHY { 220.0 } else { 140.0 };
        let till = if self.visit.till.is_about(result.id) { Till::HEIGHT + GAP } else { 0.0 };
        till + top + (TARGET + GAP) * rows + standings_height(result)
    }

    pub(super) fn results_at(&mut self, ui: &mut Ui, rect: Rect, result: &MatchResult) {
        let (look, theme) = (self.look, &self.look.theme);
        let ui = &mut panel_at(ui, look, &say!(look, "results"), rect);
        let mut rect = ui.available_rect_before_wrap();
        let next = rect.cut_bottom(2.0 * TARGET + GAP);
        let replay = self.replay_request(0).map(|request| (request, rect.cut_bottom(TARGET)));
        let badge = rect.cut_bottom(TARGET);
        if self.visit.till.is_about(result.id) {
            self.visit.till.ui(ui, look, rect.cut_bottom(Till::HEIGHT));
        }
        let sheet = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
        sheet.show(&mut region(ui, "sheet", rect), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let spare = rect.height() - standings_height(result);
            if spare >= 48.0 {
                self.trophy_ui(ui, result, spare);
            }
            let mut seats: Vec<Seat> = (0..=Seat::MAX).take(result.players.len()).collect();
            seats.sort_by_key(|seat| {
                std::cmp::Reverse((result.outcome.winners.contains(seat), score(result, *seat)))
            });
            for seat in seats {
                let rect = row(ui, line_height(result));
                self.standing_ui(ui, rect, result, seat);
            }
        });
        self.badge_ui(ui, badge, result);
        let watch = Button::new(look, say!(look, "replay-watch")).icon(Icon::Film);
        if let Some((request, place)) = replay
            && watch.colour(theme.focus).at(ui, place)
        {
            self.requests.push(request);
        }
        self.next_ui(ui, next);
    }

    /// As large as `height` allows, over the verdict if there is room for both.
    fn trophy_ui(&self, ui: &mut Ui, result: &MatchResult, height: f32) {
        let (theme, mut rect) = (&self.look.theme, row(ui, height - 1.0));
        if height > 110.0 {
            let verdict = Text::new(self.verdict(result), Face::Body, 20.0, theme.gold);
            verdict.within(ui, rect.cut_bottom(36.0).translate(vec2(0.0, -4.0)), Align::Center);
        }
        let side = rect.height().min(170.0);
        if result.outcome.winners.is_empty() {
            Icon::Stop.paint(ui.painter(), rect.center(), side * 0.6, theme.dim);
        } else {
            paint_cup(ui.painter(), theme, Rect::from_center_size(rect.center(), vec2(side, side)));
        }
    }

    fn standing_ui(&self, ui: &Ui, rect: Rect, result: &MatchResult, seat: Seat) {
        let (look, theme, painter) = (self.look, &self.look.theme, ui.painter());
        let (player, has_won) =
            (&result.players[usize::from(seat)], result.outcome.winners.contains(&seat));
        let colour = if has_won { theme.gold } else { theme.text };
        painter.rect_filled(rect, 6.0, theme.lit(colour, if has_won { 0.18 } else { 0.02 }));
        let mut inside = rect.shrink2(vec2(8.0, 4.0));
        let icon = match player.key() {
            _ if result.forfeited.contains(seat) => Icon::Bot,
            _ if has_won => Icon::Crown,
            Some(_) => Icon::Person,
            None => Icon::Bot,
        };
        icon.paint(painter, inside.cut_left(20.0).center(), 18.0, colour);
        let key = player.key().filter(|_| !result.forfeited.contains(seat));
        let mut after = inside;
        let place = after.cut_left(inside.height());
        if self.paint_avatar(painter, key, place.center(), place.height() * 0.47) {
            inside = after;
        }
        let score = score(result, seat).map(|score| score.to_string());
        if let Some(score) = &score {
            Text::new(score, Face::Digits, rect.height().min(32.0), colour).paint(
                painter,
                inside.cut_right(48.0),
                Align2::RIGHT_CENTER,
            );
        }
        let note = match player.key().and_then(|key| self.record.member(key)) {
            _ if result.forfeited.contains(seat) => Some(say!(look, "result-forfeited")),
            member => member.map(|member| say!(look, "person-wins", wins = member.wins)),
        };
        if let Some(note) = note.as_ref().filter(|_| rect.height() >= LINE) {
            let lower;
            (inside, lower) = inside.split_top_bottom_at_fraction(0.54);
            Text::new(note, Face::Body, 11.0, theme.dim).paint(painter, lower, Align2::LEFT_CENTER);
        }
        let name =
            Text::body(&player.name, theme.bright).paint(painter, inside, Align2::LEFT_CENTER);
        self.cut_plate(painter, key, &mut inside.with_min_x(name.right() + 6.0));
        let spoken: Vec<_> =
            [Some(player.name.clone()), score, note].into_iter().flatten().collect();
        announce(ui, rect, &spoken.join(", "));
    }

    fn has_sunk_in(&self, ui: &Ui) -> bool {
        let ended = self.visit.game().and_then(|game| game.result.as_ref()).map_or(0.0, |it| it.1);
        progress(ui.ctx(), ended + BEFORE_KEYBOARD_SECONDS, 0.01) > 0.0
    }

    fn next_ui(&mut self, ui: &mut Ui, mut rect: Rect) {
        let look = self.look;
        let button = |key: &str| Button::new(look, say!(look, key));
        let (lower, upper) = (rect.cut_bottom(TARGET), rect);
        if let Some(closed) = &self.visit.closed {
            Text::caption(&closed.reason, look.theme.text)
                .show_centred(&mut region(ui, "closed", upper));
            if button("go-home").filled().leads(self.has_sunk_in(ui)).at(ui, lower) {
                self.requests.push(Request::Leave);
            }
            return;
        }
        if !self.is_owner() {
            let waiting =
                say!(look, "result-waiting", name = self.name_of(self.record.acting_owner()));
            Text::caption(waiting, look.theme.text).show_centred(&mut region(ui, "waiting", upper));
            if button("go-lobby").at(ui, lower) {
                self.visit.leave_results();
            }
            return;
        }
        if let Some(waiting) = self.wait_for_players() {
            Text::body(waiting, look.theme.text).at(ui, upper, Align2::CENTER_CENTER);
        } else if button("rematch")
            .icon(Icon::Renew)
            .filled()
            .leads(self.has_sunk_in(ui))
            .at(ui, upper)
        {
            self.order(Order::Start);
        }
        let halves = columns(lower, 2);
        if button("another-game").at(ui, halves[0]) {
            self.visit.leave_results();
            self.open(Dialog::Games);
        }
        if button("go-lobby").at(ui, halves[1]) {
            self.visit.leave_results();
        }
    }
}

fn line_height(result: &MatchResult) -> f32 {
    if result.players.len() <= MOST_UNDER_A_TROPHY { LINE } else { CROWDED_LINE }
}

fn standings_height(result: &MatchResult) -> f32 {
    (line_height(result) + 3.0) * result.players.len() as f32
}

fn score(result: &MatchResult, seat: Seat) -> Option<u32> {
    result.outcome.seats.get(usize::from(seat))?.score
}
