//! The Winter League.
//!
//! To add a section: a type that implements [`Section`], and its line in `SECTIONS`, or for the
//! moderators in `desk::SECTIONS`. It reads through [`Venue::show`], which follows the season's
//! changes, and writes with a [`Deed`]. `pieces` has what sections draw alike, and `form` their fields.

mod admin;
mod art;
mod boosters;
mod catalogue;
mod chart;
mod clock;
mod desk;
mod duels;
mod flakes;
mod form;
mod menu;
mod opening;
mod pieces;
mod player;
mod race;
mod rules;
mod season;
mod standings;
mod subs;
mod twitch;
mod venue;
mod words;

use egui::{Context, Ui};
use plafee_club::Club;
use plafee_club::league::{Phase, Rules, Season, SeasonPage};
use plafee_engines::tidy;
use plafee_runtime::{Destination, Topic};

use self::menu::{Choice, Menu};
use self::player::Player;
use self::venue::{Deed, Dialog, Venue, Wishes};
use super::gate::Gate;
use super::{Counter, Page, Remote, parts};
use crate::art::Icon;
use crate::look::say;
use crate::widgets::{Button, stepper_ui};

pub(super) const TAB: &str = "tab-league";
const DESK: &str = "league-desk";
/// The club tells a player of their own changes only, so what everyone shares is read this often.
const POLL_SECONDS: f64 = 10.0;

trait Section {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue);
}

const fn section<S: Section + Default + 'static>(
    name: &'static str,
    icon: Icon,
    is_offered: fn(&Venue) -> bool,
) -> Choice<dyn Section> {
    Choice { name, icon, is_offered, open: || Box::new(S::default()) }
}

static SECTIONS: &[Choice<dyn Section>] = &[
    section::<season::Welcome>("league-season", Icon::Flake, |_| true),
    section::<standings::Standings>("league-standings", Icon::Crown, |it| it.page.is_some()),
    section::<flakes::Flakes>("league-flakes", Icon::Gift, |it| it.player().is_some()),
    section::<boosters::BoosterRoom>("league-boosters", Icon::Pack, |it| it.page.is_some()),
    section::<duels::Arena>("league-duels", Icon::Snowball, |it| it.page.is_some()),
    section::<rules::RuleBook>("league-rules", Icon::Rules, |it| it.page.is_some()),
    section::<desk::Office>(DESK, Icon::Sliders, |it| it.moderates()),
    section::<admin::Admin>("league-admin", Icon::Shield, |it| it.is_admin),
];

#[derive(Default)]
pub(super) struct LeaguePage {
    seasons: Remote<(Vec<Season>, Rules)>,
    /// Without a choice, the season that is most alive.
    chosen: Option<u32>,
    /// How many changes were made from here.
    changes: u64,
    lodge: Lodge,
    first_season: admin::Founding,
    /// While a visitor signs in.
    gate: Option<Gate>,
}

/// What is kept while one person looks at one season.
#[derive(Default)]
struct Lodge {
    of: (u32, Option<String>),
    page: Remote<SeasonPage>,
    menu: Menu<dyn Section>,
    /// Over the section.
    player: Option<Player>,
    dialog: Option<Box<dyn Dialog>>,
}

/// Finds out whether the league's tab is worth showing.
#[derive(Default)]
pub(super) struct Herald(Remote<Vec<Season>>);

impl Herald {
    pub(super) fn has_news(&mut self, ctx: &Context, counter: &Counter) -> bool {
        self.0.follow(counter.membership.live().version(Topic::League));
        let seasons = self.0.get(ctx, counter, async |club| club.league_seasons().await);
        seasons.is_some_and(|seasons| !seasons.is_empty()) || admin::is_admin(counter.standing)
    }
}

impl Page for LeaguePage {
    fn go_to(&mut self, destination: Destination) {
        if let Destination::Season(season) = destination {
            self.chosen = Some(season);
        }
    }

    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        self.gate.take_if(|gate| !gate.is_shut(counter));
        if let Some(gate) = &mut self.gate {
            let mut gives_up = false;
            parts::centred(ui, 460.0, |ui| {
                gives_up = back_ui(ui, counter);
                gate.ui(ui, counter);
            });
            self.gate.take_if(|_| gives_up);
            return;
        }
        self.seasons.follow(self.changes);
        let read = |club: Club| async move {
            Ok((club.league_seasons().await?, club.league_rules().await?))
        };
        let Some(known) = self.seasons.show(ui, counter, read) else { return };
        let (seasons, rules) = &*known;
        let chosen = seasons.iter().find(|season| Some(season.id) == self.chosen);
        if chosen.is_none() && self.chosen.is_some() && !self.seasons.is_busy() {
            parts::fault_ui(ui, look, &say!(look, "refused-unknown-season"));
        }
        let wishes = match chosen.or_else(|| liveliest(seasons)) {
            Some(season) => self.season_ui(ui, counter, (season, rules), seasons),
            None => admin::first_season_ui(ui, counter, rules, &mut self.first_season),
        };
        self.grant(ui.ctx(), wishes);
    }
}

impl LeaguePage {
    fn season_ui(
        &mut self,
        ui: &mut Ui,
        counter: &mut Counter,
        (listed, rules): (&Season, &Rules),
        seasons: &[Season],
    ) -> Wishes {
        let nickname = counter.club.session().and(counter.standing.nickname());
        let of = (listed.id, nickname.map(str::to_owned));
        if self.lodge.of != of {
            self.lodge = Lodge { of, ..Lodge::default() };
        }
        let (look, Lodge { page, menu, player, dialog, .. }) = (counter.look, &mut self.lodge);
        let polls = if listed.phase == Phase::Closed { 0 } else { polls(ui.ctx()) };
        let version = self.changes + polls + counter.membership.live().version(Topic::League);
        let mut venue = Venue::new(counter, listed, rules, version);

        let read = |league: plafee_club::league::League| async move { league.season().await };
        let page = nickname.map(|_| venue.show(page, ui, counter, read));
        match &page {
            Some(Some(page)) => venue.admit(page),
            Some(None) => return venue.wishes,
            None => {}
        }
        if season::is_roomy(ui) {
            season::banner_ui(ui, look, &venue);
        }
        if let Some(shown) = player {
            let goes_back = back_ui(ui, counter);
            shown.ui(ui, counter, &mut venue);
            player.take_if(|_| goes_back);
        } else if !season::is_roomy(ui)
            && let Some(desk) = menu.alone(SECTIONS, &venue, DESK)
        {
            // With the desk's own tiles, the league's would fill half of a phone.
            let goes_back = back_ui(ui, counter);
            desk.ui(ui, counter, &mut venue);
            if goes_back {
                *menu = Menu::default();
            }
        } else {
            menu.ui(ui, look, SECTIONS, &venue).ui(ui, counter, &mut venue);
            if menu.is_at_first() && seasons.len() > 1 {
                let choices: Vec<_> = seasons.iter().collect();
                let (name, choices) = (say!(look, "league-seasons"), (&choices[..], listed));
                let chosen = stepper_ui(ui, look, &name, choices, true, |it| tidy(&it.name));
                venue.wishes.season = chosen.map(|season| season.id);
            }
        }
        dialog.take_if(|dialog| !dialog.ui(ui, counter, &mut venue));
        venue.wishes
    }

    fn grant(&mut self, ctx: &Context, wishes: Wishes) {
        let Wishes { has_changed, signs_in, season, player, dialog } = wishes;
        if has_changed || signs_in || season.is_some() || player.is_some() || dialog.is_some() {
            ctx.request_repaint();
        }
        self.changes += u64::from(has_changed);
        self.gate = signs_in.then(|| Gate::leading_to(Destination::Season(self.lodge.of.0)));
        self.chosen = season.or(self.chosen);
        self.lodge.player = player.map(Player::of).or(self.lodge.player.take());
        self.lodge.dialog = dialog.or(self.lodge.dialog.take());
    }
}

/// The newest that is running, else the newest to come, and so on.
fn liveliest(seasons: &[Season]) -> Option<&Season> {
    [Phase::Running, Phase::Upcoming, Phase::Ended, Phase::Closed]
        .into_iter()
        .find_map(|phase| seasons.iter().find(|season| season.phase == phase))
}

fn polls(ctx: &Context) -> u64 {
    let polls = ctx.input(|input| input.time) / POLL_SECONDS;
    ctx.request_repaint_after_secs(((1.0 - polls.fract()) * POLL_SECONDS + 0.1) as f32);
    polls as u64
}

fn back_ui(ui: &mut Ui, counter: &Counter) -> bool {
    let look = counter.look;
    let goes_back = Button::new(look, say!(look, "league-back")).icon(Icon::Back).show(ui);
    if goes_back {
        ui.ctx().request_repaint();
    }
    goes_back
}
