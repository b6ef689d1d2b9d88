//! Choosing a club, and leaving it.

use egui::Ui;
use plafee_club::ClubError;
use plafee_runtime::{ClubChoice, ClubFault, Membership, Standing};

use super::{Errand, parts};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::widgets::{Button, Field, Text, panel_ui};

const MAX_TYPED: usize = 4096;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Way {
    #[default]
    Hub,
    Supabase,
    ThisComputer,
}

#[derive(Default)]
pub(super) struct Connect {
    way: Way,
    hub: String,
    url: String,
    key: String,
    errand: Errand<Result<(), ClubFault>>,
    fault: Option<ClubFault>,
    /// The Enter that opened a link must not also agree to its club.
    is_from_link: bool,
}

impl Connect {
    /// The address is only typed in: its player sees it, and decides.
    pub(super) fn offering(club: Option<ClubChoice>) -> Self {
        match club {
            Some(ClubChoice::Hub { url }) => Self { hub: url, ..Self::default() },
            Some(ClubChoice::Supabase { url, key }) => {
                Self { way: Way::Supabase, url, key, ..Self::default() }
            }
            Some(ClubChoice::ThisComputer) | None => Self::default(),
        }
    }

    /// Between a link and its club, which is not the player's. True once that is settled: they have
    /// connected, or would sooner stay where they are.
    pub(super) fn detour_ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        (membership, standing): (&Membership, &Standing),
        offered: &ClubChoice,
    ) -> bool {
        self.is_from_link = true;
        let answer = self.errand.answer();
        let mut is_settled = answer == Some(Ok(()));
        self.fault = answer.map_or(self.fault.take(), Result::err);
        parts::centred(ui, 560.0, |ui| {
            let words = match standing.choice {
                None => say!(look, "link-offers-club"),
                Some(_) if standing.is_imposed => {
                    say!(look, "link-imposed-club", url = offered.url().unwrap_or_default())
                }
                Some(_) => say!(look, "link-other-club"),
            };
            parts::notice_ui(ui, look, Icon::Link, look.theme.focus, &words);
            if !standing.is_imposed {
                let title = say!(look, "connect-title");
                panel_ui(ui, look, &title, |ui| self.form_ui(ui, look, membership));
            }
            is_settled |=
                standing.choice.is_some() && Button::new(look, say!(look, "link-stay")).show(ui);
        });
        is_settled
    }

    /// For as long as no club's address is known.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        membership: &Membership,
        standing: &Standing,
    ) {
        if let Some(answer) = self.errand.answer() {
            self.fault = answer.err();
        }
        parts::centred(ui, 560.0, |ui| match standing.choice {
            Some(_) => {
                if standing.trouble.is_none() {
                    parts::waiting_ui(ui, look);
                }
                whereabouts_ui(ui, look, membership, standing);
            }
            None => {
                pitch_ui(ui, look);
                panel_ui(ui, look, &say!(look, "connect-title"), |ui| {
                    self.form_ui(ui, look, membership)
                });
            }
        });
    }

    fn form_ui(&mut self, ui: &mut Ui, look: &Look, membership: &Membership) {
        let ways = [Way::Hub, Way::Supabase, Way::ThisComputer];
        let ways = &ways[..if membership.can_start_a_club() { 3 } else { 2 }];
        let describe = |way| match way {
            Way::Hub => say!(look, "connect-hub"),
            Way::Supabase => say!(look, "connect-supabase"),
            Way::ThisComputer => say!(look, "connect-here"),
        };
        if let Some(way) = parts::segments_ui(ui, look, (ways, self.way), describe) {
            (self.way, self.fault) = (way, None);
        }
        let field = |name: &str, hint: &str| {
            Field::new(look, say!(look, name), MAX_TYPED).hint(hint.to_owned())
        };
        let help = |ui: &mut Ui, key: &str| Text::body(say!(look, key), look.theme.text).show(ui);
        let (is_submitted, action) = match self.way {
            Way::Hub => {
                help(ui, "connect-hub-help");
                let url = field("connect-hub-url", "https://hub.example.org");
                (parts::field_ui(ui, look, url, &mut self.hub), "connect-go")
            }
            Way::Supabase => {
                help(ui, "connect-supabase-help");
                let url = field("connect-project-url", "https://….supabase.co");
                let is_submitted = parts::field_ui(ui, look, url, &mut self.url);
                let key = field("connect-key", "sb_publishable_…");
                (is_submitted | parts::field_ui(ui, look, key, &mut self.key), "connect-go")
            }
            Way::ThisComputer => {
                help(ui, "connect-here-help");
                (false, "connect-start")
            }
        };
        if let Some(fault) = &self.fault {
            parts::fault_ui(ui, look, &look.club_fault(fault));
        }
        let is_idle = !self.errand.is_busy();
        let words = say!(look, if is_idle { action } else { "club-waiting" });
        if Button::new(look, words)
            .id("connect")
            .filled()
            .leads(!self.is_from_link)
            .enabled(is_idle)
            .show(ui)
            || is_submitted && is_idle
        {
            self.connect(ui, membership.clone());
        }
    }

    fn connect(&mut self, ui: &Ui, membership: Membership) {
        let choice = match self.way {
            Way::Hub => ClubChoice::hub(&self.hub),
            Way::Supabase => ClubChoice::supabase(&self.url, &self.key),
            Way::ThisComputer => Ok(ClubChoice::ThisComputer),
        };
        if choice == Err(ClubError::SecretKey) {
            self.key.clear();
        }
        self.fault = None;
        self.errand.start(ui.ctx(), async move { membership.choose(choice?).await });
    }
}

fn pitch_ui(ui: &mut Ui, look: &Look) {
    let theme = &look.theme;
    let perks = [
        (Icon::Crown, theme.primary, "connect-perk-boards"),
        (Icon::Trophy, theme.gold, "connect-perk-trophies"),
        (Icon::Person, theme.focus, "connect-perk-shop"),
    ];
    let strip = crate::widgets::row(ui, 104.0);
    for (place, (icon, colour, words)) in crate::widgets::columns(strip, 3).into_iter().zip(perks) {
        let (upper, lower) = place.split_top_bottom_at_fraction(0.6);
        crate::art::glow(ui.painter(), upper.expand(6.0), colour.gamma_multiply(0.18));
        icon.paint(ui.painter(), upper.center(), 42.0, colour);
        let caption = &mut crate::widgets::region(ui, words, lower);
        Text::caption(say!(look, words), theme.bright).show_centred(caption);
    }
    Text::body(say!(look, "connect-pitch"), theme.text).show_centred(ui);
    ui.add_space(4.0);
}

/// Which club this is, whether it answers, and the way out of it.
pub(super) fn whereabouts_ui(
    ui: &mut Ui,
    look: &Look,
    membership: &Membership,
    standing: &Standing,
) {
    let Some(choice) = &standing.choice else { return };
    panel_ui(ui, look, &say!(look, "connect-whereabouts"), |ui| {
        let shared = match choice {
            ClubChoice::Hub { url } | ClubChoice::Supabase { url, .. } => Some(url),
            ClubChoice::ThisComputer => {
                Text::body(say!(look, "connect-runs-here"), look.theme.text).show(ui);
                standing.shared_at.as_ref()
            }
        };
        if let Some(url) = shared {
            if !look.hides_codes {
                Text::body(url, look.theme.focus).show(ui);
                let named = standing.club.as_ref().map(|club| club.address().url());
                if let (ClubChoice::Hub { .. }, Some(named)) =
                    (choice, named.filter(|it| it != url))
                {
                    Text::caption(say!(look, "connect-named", url = named), look.theme.text)
                        .show(ui);
                }
            }
            if Button::new(look, say!(look, "connect-copy")).icon(Icon::Copy).show(ui) {
                ui.ctx().copy_text(url.clone());
            }
        }
        if let Some(trouble) = &standing.trouble {
            parts::fault_ui(ui, look, &look.club_fault(trouble));
            if Button::new(look, say!(look, "club-retry")).icon(Icon::Renew).show(ui) {
                membership.refresh();
            }
        }
        if standing.waiting > 0 {
            Text::body(say!(look, "connect-waiting", count = standing.waiting), look.theme.gold)
                .show(ui);
        }
        let leave = Button::new(look, say!(look, "connect-leave")).icon(Icon::Leave);
        if standing.is_imposed {
            Text::caption(say!(look, "connect-imposed"), look.theme.dim).show(ui);
        } else if standing.session().is_none() && leave.colour(look.theme.dim).show(ui) {
            membership.leave();
        }
    });
}
