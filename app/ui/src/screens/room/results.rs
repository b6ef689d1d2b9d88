//! How a match ended, and what to play next.

use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use plafee_engines::{Level, Seat};
use plafee_room::{MatchResult, Order, PlayerKind};

use super::{Dialog, Room, is_wide};
use crate::arcade::Request;
use crate::art::{Icon, glow};
use crate::club::Till;
use crate::look::say;
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Button, Cut, Text, announce, columns, panel_at, region, row};

const LINE: f32 = 40.0;
/// More players than this need the trophy's room for their standings.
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
        let top = if result.players.len() <= MOST_UNDER_A_TROPHY { 150.0 } else { 54.0 };
        let till = if self.visit.till.is_about(result.id) { Till::HEIGHT + GAP } else { 0.0 };
        till + top + (TARGET + GAP) * rows + (LINE + GAP) * result.players.len() as f32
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
            if result.players.len() <= MOST_UNDER_A_TROPHY {
                self.trophy_ui(ui, result);
            }
            let mut seats: Vec<Seat> = (0..=Seat::MAX).take(result.players.len()).collect();
            seats.sort_by_key(|seat| {
                std::cmp::Reverse((result.outcome.winners.contains(seat), score(result, *seat)))
            });
            for seat in seats {
                let rect = row(ui, LINE);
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

    fn trophy_ui(&self, ui: &mut Ui, result: &MatchResult) {
        let (gold, centre) = (self.look.theme.gold, row(ui, 52.0).center());
        glow(
            ui.painter(),
            Rect::from_center_size(centre, vec2(200.0, 64.0)),
            gold.gamma_multiply(0.3),
        );
        let icon = if result.outcome.winners.is_empty() { Icon::Stop } else { Icon::Trophy };
        icon.paint(ui.painter(), centre, 52.0, gold);
        // On a narrow screen, the bar just above says it.
        if is_wide(ui) {
            Text::new(self.verdict(result), Face::Body, 20.0, gold).show_centred(ui);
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
        let score = score(result, seat).map(|score| score.to_string());
        if let Some(score) = &score {
            Text::new(score, Face::Digits, 32.0, colour).paint(
                painter,
                inside.cut_right(48.0),
                Align2::RIGHT_CENTER,
            );
        }
        let note = match player.key().and_then(|key| self.record.member(key)) {
            _ if result.forfeited.contains(seat) => Some(say!(look, "result-forfeited")),
            member => member.map(|member| say!(look, "person-wins", wins = member.wins)),
        };
        if let Some(note) = &note {
            let lower;
            (inside, lower) = inside.split_top_bottom_at_fraction(0.54);
            Text::new(note, Face::Body, 11.0, theme.dim).paint(painter, lower, Align2::LEFT_CENTER);
        }
        Text::body(&player.name, theme.bright).paint(painter, inside, Align2::LEFT_CENTER);
        let spoken: Vec<_> =
            [Some(player.name.clone()), score, note].into_iter().flatten().collect();
        announce(ui, rect, &spoken.join(", "));
    }

    fn next_ui(&mut self, ui: &mut Ui, mut rect: Rect) {
        let look = self.look;
        let button = |key: &str| Button::new(look, say!(look, key));
        let (lower, upper) = (rect.cut_bottom(TARGET), rect);
        if let Some(closed) = &self.visit.closed {
            Text::caption(&closed.reason, look.theme.text)
                .show_centred(&mut region(ui, "closed", upper));
            if button("go-home").filled().at(ui, lower) {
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
        } else if button("rematch").icon(Icon::Renew).filled().at(ui, upper) {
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

fn score(result: &MatchResult, seat: Seat) -> Option<u32> {
    result.outcome.seats.get(usize::from(seat))?.score
}
