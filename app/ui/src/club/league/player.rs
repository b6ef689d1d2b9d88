//! A player's season, which anyone may look at.

use egui::Ui;
use plafee_club::league::{League, PlayerPage};
use plafee_engines::tidy;

use super::pieces::{self, Entry};
use super::{Section, Venue, art, words};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote};
use crate::cosmetics::paint_player;
use crate::look::say;
use crate::theme::Face;
use crate::widgets::{Text, panel_ui, row};

pub(super) struct Player {
    member: i64,
    page: Remote<PlayerPage>,
    is_new: bool,
}

impl Player {
    pub(super) fn of(member: i64) -> Self {
        Self { member, page: Remote::default(), is_new: true }
    }
}

impl Section for Player {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        // The line that opened it may have been far down a list.
        if std::mem::take(&mut self.is_new) {
            ui.scroll_to_rect(
                ui.min_rect().with_max_y(ui.min_rect().top()),
                Some(egui::Align::Min),
            );
        }
        let (look, member) = (counter.look, self.member);
        let read = |league: League| async move { league.profile(member).await };
        let Some(page) = venue.show(&mut self.page, ui, counter, read) else { return };
        parts::spread(ui, 0.46, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &words::role(look, page.role), |ui| {
                    card_ui(ui, counter, venue, &page)
                });
                panel_ui(ui, look, &say!(look, "league-cards"), |ui| hand_ui(ui, counter, &page));
            }
            Side::Right => panel_ui(ui, look, &say!(look, "league-games"), |ui| {
                if page.games.is_empty() {
                    parts::empty_ui(ui, look, Icon::Play, say!(look, "league-no-games"));
                }
                ui.spacing_mut().item_spacing.y = 4.0;
                for game in &page.games {
                    pieces::game_ui(ui, counter, venue, game, words::result(look, game.result));
                }
            }),
        });
    }
}

fn card_ui(ui: &mut Ui, counter: &mut Counter, venue: &Venue, page: &PlayerPage) {
    let (look, theme, account) = (counter.look, &counter.look.theme, &page.account);
    Text::new(tidy(&page.who.name), Face::Body, 22.0, theme.bright).show(ui);
    if let Some(alias) = words::alias(&page.who, &page.game_name) {
        Text::body(
            say!(look, "option-is", option = say!(look, "league-game-name"), value = alias),
            theme.text,
        )
        .show(ui);
    }
    let rect = row(ui, 52.0);
    parts::player_hotspot(
        ui,
        counter,
        rect,
        account,
        &say!(look, "profile-of", name = look.nickname(account)),
    );
    paint_player(
        ui.painter(),
        look,
        rect,
        account,
        counter.portraits.of(ui.ctx(), counter.club, account),
    );

    let (mut figures, count) = (Vec::new(), |number| words::count(look, number));
    match &page.standing {
        Some(standing) => figures.extend([
            ("league-rank", count(standing.rank), theme.focus),
            ("profile-points", count(standing.points), theme.gold),
            (
                "league-games",
                format!("{}/{}", standing.games, venue.season.game_limit),
                theme.bright,
            ),
            ("league-firsts", count(standing.firsts), theme.bright),
            ("league-kills", count(standing.kills), theme.bright),
            ("league-best", count(standing.best), theme.bright),
        ]),
        None => pieces::hint_ui(ui, look, &say!(look, "league-unranked")),
    }
    if let Some(purse) = page.purse {
        figures.extend(super::flakes::figures(look, purse));
    }
    pieces::figures_ui(ui, look, &figures);
}

fn hand_ui(ui: &mut Ui, counter: &Counter, page: &PlayerPage) {
    let look = counter.look;
    if page.cards.is_empty() {
        parts::empty_ui(ui, look, Icon::Pack, say!(look, "league-no-cards"));
    }
    let (waiting, spent): (Vec<_>, Vec<_>) =
        page.cards.iter().partition(|held| held.game.is_none() && !held.has_lapsed);
    ui.spacing_mut().item_spacing.y = 4.0;
    for (at, held) in waiting.iter().chain(spent.iter().rev()).enumerate() {
        let state = match (held.game, held.has_lapsed) {
            (Some(_), _) => say!(look, "league-card-played"),
            (None, true) => say!(look, "league-card-lapsed"),
            (None, false) => say!(look, "league-card-waits", turn = at + 1),
        };
        let detail = format!("{state} · {}", words::effect(look, &held.card));
        let entry = Entry {
            lead: 28.0,
            is_mine: at < waiting.len(),
            ..Entry::new(words::card_name(look, &held.card), detail)
        };
        let placed = entry.show(ui, look);
        art::card_at(ui, counter, placed.lead, &held.card);
    }
}
