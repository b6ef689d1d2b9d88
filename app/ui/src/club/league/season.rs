//! The league explained, the way in, and where the season stands.

use egui::{Align, Align2, Ui, vec2};
use plafee_club::league::{League, Me, Phase, Role, Who};
use plafee_engines::tidy;

use super::pieces::{self, Entry};
use super::twitch::TwitchTie;
use super::{Deed, Section, Venue, art, clock, form, subs, words};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Button, Cut, Text, panel_ui, row};

pub(super) const MAX_NAME: usize = 60;

/// Without room, only the first section has the banner.
pub(super) fn is_roomy(ui: &Ui) -> bool {
    ui.available_width() > 600.0
}

/// The season's name and dates, over a winter night.
pub(super) fn banner_ui(ui: &mut Ui, look: &Look, venue: &Venue) {
    let (season, is_wide) = (venue.season, is_roomy(ui));
    let dates = say!(
        look,
        "league-dates",
        from = clock::day(look, &season.starts_at),
        to = clock::day(look, &season.ends_at)
    );
    let phase = match (season.phase, venue.page) {
        (Phase::Upcoming, Some(page)) => say!(
            look,
            "league-starts-in",
            span = clock::between(look, &page.now, &season.starts_at)
        ),
        (Phase::Running, Some(page)) => {
            say!(look, "league-ends-in", span = clock::between(look, &page.now, &season.ends_at))
        }
        (Phase::Upcoming | Phase::Running, None) => dates.clone(),
        (Phase::Ended, _) => say!(look, "league-ended"),
        (Phase::Closed, _) => say!(look, "league-closed"),
    };
    let state = if is_wide && phase != dates { format!("{phase} · {dates}") } else { phase };
    title_ui(ui, look, &tidy(&season.name), &state);
}

pub(super) fn title_ui(ui: &mut Ui, look: &Look, name: &str, state: &str) {
    let is_wide = is_roomy(ui);
    let rect = row(ui, if is_wide { 116.0 } else { 84.0 });
    art::paint_night(ui.painter(), look, rect);
    let mut inside = rect.shrink2(if is_wide { vec2(24.0, 16.0) } else { vec2(12.0, 8.0) });
    let title = Text::new(
        say!(look, "league-title"),
        Face::Heading,
        if is_wide { 32.0 } else { 18.0 },
        art::SNOW,
    );
    title.glowing().at(ui, inside.cut_top(if is_wide { 30.0 } else { 16.0 }), Align2::LEFT_CENTER);
    let (upper, lower) = inside.split_top_bottom_at_fraction(0.6);
    Text::new(name, Face::Body, 15.0, art::SNOW).within(ui, upper, Align::Min);
    Text::caption(state, art::FROST).at(ui, lower, Align2::LEFT_CENTER);
}

#[derive(Default)]
pub(super) struct Welcome {
    game_name: String,
    joining: Deed<Who>,
    twitch: TwitchTie,
    roster: Remote<Vec<Who>>,
}

impl Section for Welcome {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let look = counter.look;
        if let Some(who) = self.joining.done(look, &mut venue.wishes) {
            counter.toasts.tell(say!(look, "league-welcome", name = tidy(&who.name)));
        }
        if !is_roomy(ui) {
            banner_ui(ui, look, venue);
        }
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                if !venue.season.finalists.is_empty() {
                    panel_ui(ui, look, &say!(look, "league-finalists"), |ui| {
                        finalists_ui(ui, look, venue)
                    });
                }
                match venue.me {
                    Some(me) => panel_ui(ui, look, &say!(look, "league-yours"), |ui| {
                        self.mine_ui(ui, look, venue, me);
                        self.twitch.catch_up_ui(ui, counter, venue);
                    }),
                    None => panel_ui(ui, look, &say!(look, "league-join-title"), |ui| {
                        self.join_ui(ui, counter, venue)
                    }),
                }
                match venue.page {
                    Some(page) if venue.is_closed() && page.subs.total == 0 => {}
                    Some(_) => subs::panel(ui, look, venue),
                    None => panel_ui(ui, look, &say!(look, "league-players"), |ui| {
                        self.roster_ui(ui, counter, venue)
                    }),
                }
            }
            Side::Right => {
                panel_ui(ui, look, &say!(look, "league-how"), |ui| explanation_ui(ui, look, venue))
            }
        });
    }
}

impl Welcome {
    fn join_ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let (look, season) = (counter.look, venue.season);
        let streamer = words::who(look, season.streamer.as_ref());
        let players = say!(look, "league-player-count", count = season.players);
        Text::body(
            say!(look, "league-hosted", streamer = streamer, players = players),
            look.theme.bright,
        )
        .show(ui);
        let is_open = pieces::is_in_season(ui, look, venue, &[Phase::Upcoming, Phase::Running]);
        if venue.page.is_none() {
            let words = if is_open {
                say!(look, "league-sign-in-to-join")
            } else {
                say!(look, "gate-sign-in")
            };
            venue.wishes.signs_in = Button::new(look, words).filled().show(ui);
            return;
        }
        if !is_open {
            return;
        }
        if let Some(channel) = &season.channel {
            Text::body(say!(look, "league-needs-twitch", channel = tidy(channel)), look.theme.text)
                .show(ui);
            if !self.twitch.link_ui(ui, counter, venue) {
                return;
            }
        }
        let is_submitted =
            form::text_ui(ui, look, "league-game-name", MAX_NAME, &mut self.game_name);
        Text::caption(say!(look, "league-game-name-help"), look.theme.dim).show(ui);
        self.joining.fault_ui(ui, look);
        let name = tidy(&self.game_name);
        let is_ready = self.joining.is_idle() && !name.is_empty();
        if Button::new(look, say!(look, "league-join")).filled().enabled(is_ready).show(ui)
            || is_submitted && is_ready
        {
            let league = venue.league.clone();
            self.joining.start(ui, async move { league.join(&name).await });
        }
    }

    fn mine_ui(&mut self, ui: &mut Ui, look: &Look, venue: &mut Venue, me: &Me) {
        let theme = &look.theme;
        if me.role == Role::Streamer {
            return Text::body(say!(look, "league-you-stream"), theme.text).show(ui);
        }
        if me.is_deactivated {
            parts::fault_ui(ui, look, &say!(look, "refused-deactivated"));
        }
        let alias = words::alias(&me.who, me.game_name.as_deref().unwrap_or_default());
        let detail = words::joined([
            Some(words::role(look, me.role)),
            alias,
            Some(say!(look, "league-see-profile")),
        ]);
        pieces::player_ui(ui, look, venue, &me.who, Entry::new(tidy(&me.who.name), detail));
        let figures = [
            ("league-left", words::count(look, me.games_left), theme.bright),
            ("league-flakes", words::count(look, me.purse.flakes), theme.blue),
            ("league-luck", words::luck(look, me.purse.luck), theme.gold),
        ];
        pieces::figures_ui(ui, look, &figures);
        if !me.gift.is_claimed && super::flakes::can_play(venue).is_ok() {
            parts::notice_ui(ui, look, Icon::Gift, theme.gold, &say!(look, "league-gift-waits"));
        }
    }

    fn roster_ui(&mut self, ui: &mut Ui, counter: &Counter, venue: &mut Venue) {
        let (look, read) = (counter.look, |league: League| async move { league.roster().await });
        let Some(roster) = venue.show(&mut self.roster, ui, counter, read) else { return };
        if roster.is_empty() {
            parts::empty_ui(ui, look, Icon::Person, say!(look, "league-nobody"));
        }
        for who in roster.iter() {
            pieces::player_ui(ui, look, venue, who, Entry::new(tidy(&who.name), String::new()));
        }
    }
}

fn finalists_ui(ui: &mut Ui, look: &Look, venue: &mut Venue) {
    for (rank, who) in (1..).zip(&venue.season.finalists) {
        super::standings::ranked_ui(
            ui,
            look,
            venue,
            (rank, who),
            Entry::new(tidy(&who.name), String::new()),
        );
    }
}

fn explanation_ui(ui: &mut Ui, look: &Look, venue: &Venue) {
    let (theme, rules) = (&look.theme, venue.rules);
    let steps = [
        (
            Icon::Play,
            "league-how-play",
            say!(look, "league-how-play-text", games = venue.season.game_limit),
        ),
        (Icon::Flake, "league-flakes", say!(look, "league-how-flakes-text")),
        (Icon::Pack, "league-boosters", say!(look, "league-how-boosters-text")),
        (Icon::Snowball, "league-duels", say!(look, "league-how-duels-text")),
        (
            Icon::Crown,
            "league-finalists",
            say!(look, "league-how-final-text", count = rules.finalists),
        ),
    ];
    for (icon, name, text) in steps {
        let width = ui.available_width() - 52.0;
        let text_height =
            Text::body(&text, theme.text).wrapped(ui.painter(), width, Align::Min).size().y;
        let mut rect = row(ui, text_height + 30.0);
        let badge = rect.cut_left(44.0).center_top() + vec2(0.0, 22.0);
        ui.painter().circle(badge, 20.0, theme.lit(theme.blue, 0.18), (1.5, theme.blue));
        icon.paint(ui.painter(), badge, 22.0, theme.bright);
        Text::heading(say!(look, name), theme.bright).at(
            ui,
            rect.cut_top(16.0),
            Align2::LEFT_CENTER,
        );
        Text::body(text, theme.text).within(ui, rect, Align::Min);
    }
}
