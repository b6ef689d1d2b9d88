//! A player's public page, one's own or another's.

use egui::{Align2, Rect, Ui, vec2};
use plafee_club::{GameRecord, Profile};
use plafee_engines::tidy;
use plafee_runtime::Destination;

use super::chart::Chart;
use super::circle::Bond;
use super::history::History;
use super::parts::{self, Side};
use super::{Counter, Page, Remote, links, trophies};
use crate::art::{Icon, glow, paint_screen};
use crate::cosmetics::{paint_player, paint_trophy};
use crate::look::{Look, say};
use crate::tables::Cabinet;
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, panel_ui, row};

#[derive(Default)]
pub(super) struct ProfilePage {
    /// `None` for the signed-in player.
    nickname: Option<String>,
    profile: Remote<Profile>,
    bond: Bond,
    chart: Chart,
    history: History,
    questions: super::questions::OwnQuestions,
    reporting: super::reporting::Reporting,
}

impl ProfilePage {
    pub(super) fn of(nickname: String) -> Self {
        Self { nickname: Some(nickname), ..Self::default() }
    }
}

impl Page for ProfilePage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        let Some(nickname) = self.nickname.as_deref().or(counter.standing.nickname()) else {
            return;
        };
        let asked = nickname.to_owned();
        let read = |club: plafee_club::Club| async move { club.profile(&asked).await };
        let Some(profile) = self.profile.show(ui, counter, read) else { return };
        parts::spread(ui, 0.46, |ui, side| match side {
            Side::Left => {
                let title = say!(look, "profile-level", level = profile.card.level);
                panel_ui(ui, look, &title, |ui| {
                    card_ui(ui, counter, &profile);
                    self.bond.ui(ui, counter, &look.nickname(&profile.card));
                    let player = Destination::Player(nickname.to_owned());
                    links::copy_ui(ui, counter, "link-to-player", player);
                });
                super::badges::badges_ui(ui, look, &profile.badges);
                panel_ui(ui, look, &say!(look, "profile-games"), |ui| games_ui(ui, look, &profile));
                let title = say!(look, "profile-trophies", count = profile.trophies.len());
                panel_ui(ui, look, &title, |ui| cabinet_ui(ui, look, &profile));
            }
            Side::Right => {
                panel_ui(ui, look, &say!(look, "chart-title"), |ui| {
                    self.chart.ui(ui, counter, nickname)
                });
                panel_ui(ui, look, &say!(look, "history-title"), |ui| {
                    self.history.ui(ui, counter, nickname)
                });
                if self.nickname.is_none() {
                    self.questions.ui(ui, counter);
                }
                self.reporting.ui(ui, counter, nickname);
            }
        });
    }
}

fn card_ui(ui: &mut Ui, counter: &Counter, profile: &Profile) {
    let (look, theme, card) = (counter.look, &counter.look.theme, &profile.card);
    let rect = row(ui, 96.0);
    let light = Rect::from_center_size(rect.left_center() + vec2(48.0, 0.0), vec2(150.0, 130.0));
    glow(ui.painter(), light, theme.primary.gamma_multiply(0.14));
    paint_player(
        ui.painter(),
        look,
        rect,
        card,
        counter.portraits.of(ui.ctx(), counter.club, card),
    );
    announce(ui, rect, &say!(look, "profile-of", name = look.nickname(card)));
    if !profile.bio.is_empty() {
        Text::body(tidy(&profile.bio), theme.bright).show(ui);
    }
    Text::caption(say!(look, "profile-joined", date = look.date(&profile.joined_at)), theme.dim)
        .show(ui);

    let span = profile.next_level_at.saturating_sub(profile.level_starts_at).max(1);
    let filled = profile.points.saturating_sub(profile.level_starts_at) as f32 / span as f32;
    let meter = row(ui, 10.0);
    parts::paint_meter(ui.painter(), look, meter, filled, theme.primary);
    let left = look.number(profile.next_level_at.saturating_sub(profile.points));
    let next =
        say!(look, "profile-next-level", points = left, level = card.level.saturating_add(1));
    Text::caption(next, theme.text).show(ui);

    let rate = (100 * profile.wins + profile.played / 2) / profile.played.max(1);
    let figures = [
        ("profile-points", look.number(profile.points), theme.primary),
        ("profile-fees", look.number(profile.fees_balance), theme.gold),
        ("profile-played", look.number(profile.played), theme.bright),
        ("profile-wins", look.number(profile.wins), theme.bright),
        ("profile-losses", look.number(profile.losses), theme.bright),
        ("profile-rate", say!(look, "percent", percent = rate), theme.focus),
    ];
    let third = ui.available_width() / 3.0 - 10.0;
    for (place, (name, value, colour)) in
        parts::grid(ui, figures.len(), third, 64.0).into_iter().zip(figures)
    {
        parts::figure_at(ui, look, place, (&say!(look, name), &value), colour);
    }
}

fn games_ui(ui: &mut Ui, look: &Look, profile: &Profile) {
    let mut games: Vec<_> = profile.games.iter().filter(|game| game.played > 0).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.played));
    if games.is_empty() {
        parts::empty_ui(ui, look, Icon::Play, say!(look, "profile-no-games"));
    }
    for game in games {
        let rect = row(ui, 48.0);
        game_at(ui, look, rect, game, profile.favourite_game.as_ref() == Some(&game.game_id));
    }
}

fn game_at(ui: &Ui, look: &Look, rect: Rect, game: &GameRecord, is_favourite: bool) {
    let (theme, painter, mut inside) = (&look.theme, ui.painter(), rect);
    let accent = paint_game(ui, look, inside.cut_left(56.0), &game.game_id);
    let (mut first, second) = (inside.cut_top(14.0), inside.cut_top(12.0));
    let favourite = is_favourite.then(|| say!(look, "profile-favourite"));
    if let Some(favourite) = &favourite {
        let tag = Text::new(favourite, Face::Body, 11.0, theme.gold);
        tag.paint(painter, first.cut_right(tag.width(painter)), Align2::RIGHT_CENTER);
    }
    let name = look.game_name(&game.game_id);
    let tally =
        say!(look, "profile-tally", played = game.played, wins = game.wins, losses = game.losses);
    Text::body(&name, theme.bright).paint(painter, first, Align2::LEFT_CENTER);
    Text::caption(&tally, theme.dim).paint(painter, second, Align2::LEFT_CENTER);
    parts::paint_meter(
        painter,
        look,
        inside.cut_top(5.0),
        game.wins as f32 / game.played as f32,
        accent,
    );
    announce(
        ui,
        rect,
        &[Some(name), Some(tally), favourite].into_iter().flatten().collect::<Vec<_>>().join(", "),
    );
}

/// A game's picture, if this version has the game. Returns its colour.
pub(super) fn paint_game(ui: &Ui, look: &Look, rect: Rect, id: &str) -> egui::Color32 {
    let Some(cabinet) = id.parse().ok().and_then(Cabinet::of) else { return look.theme.primary };
    if ui.is_rect_visible(rect) {
        paint_screen(ui.painter(), look, cabinet, rect.shrink(1.0));
    }
    (cabinet.accent)(&look.theme)
}

fn cabinet_ui(ui: &mut Ui, look: &Look, profile: &Profile) {
    if profile.trophies.is_empty() {
        parts::empty_ui(ui, look, Icon::Trophy, say!(look, "profile-no-trophies"));
    }
    for (place, held) in
        parts::grid(ui, profile.trophies.len(), 84.0, 92.0).into_iter().zip(&profile.trophies)
    {
        let (cup, name) = place.split_top_bottom_at_fraction(0.64);
        paint_trophy(ui.painter(), look, crate::widgets::fit(cup, 1.0), &held.trophy, true);
        let words = Text::new(look.catalogue(&held.trophy.name), Face::Body, 11.0, look.theme.text);
        let galley = words.wrapped(ui.painter(), name.width(), egui::Align::Center);
        ui.painter().galley(name.center_top() + vec2(0.0, 2.0), galley, look.theme.text);
        announce(ui, place, &trophies::spoken(look, &held.trophy));
    }
}
