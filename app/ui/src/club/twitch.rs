//! The button that signs in with Twitch, or links it to the account.

use egui::{Context, OpenUrl, Ui};
use plafee_club::{ClubError, Code, TwitchIdentity};
use plafee_engines::tidy;
use plafee_runtime::{Destination, Membership};

use super::frame::Lounge;
use super::{Counter, Errand, Remote, parts};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::widgets::{Button, Text, dialog_ui, panel_ui};

/// Opens Twitch's page when a trip has one. Returns what to show in a tab that is back from it.
pub(super) fn listen(ctx: &Context, membership: &Membership) -> Option<Lounge> {
    let news = membership.take_twitch_news();
    news.page_to_open.into_iter().for_each(|url| ctx.open_url(OpenUrl::same_tab(url)));
    let mut lounge = news.has_come_back.then(Lounge::default)?;
    match news.back_to {
        Some(destination) => lounge.go_to(destination),
        None => lounge.turn_to("tab-account"),
    }
    Some(lounge)
}

#[derive(Default)]
pub(super) struct TwitchButton {
    is_offered: Remote<bool>,
    identity: Remote<Option<TwitchIdentity>>,
    fault: Option<String>,
}

impl TwitchButton {
    /// `None` until the club has said.
    pub(super) fn is_offered(&mut self, ctx: &Context, counter: &Counter) -> Option<bool> {
        self.is_offered.get(ctx, counter, async |club| club.offers_twitch().await).map(|it| *it)
    }

    /// For someone who is signed out. It draws nothing if the club has no Twitch sign-in.
    pub(super) fn sign_in_ui(
        &mut self,
        ui: &mut Ui,
        counter: &Counter,
        back_to: Option<Destination>,
    ) {
        if self.is_offered(ui.ctx(), counter) == Some(true) {
            self.button_ui(ui, counter, "twitch-sign-in", back_to);
        }
    }

    /// For someone who is signed in: the button, or once they are linked their name on Twitch,
    /// with the identity that it returns.
    pub(super) fn link_ui(
        &mut self,
        ui: &mut Ui,
        counter: &Counter,
        back_to: Option<Destination>,
    ) -> Option<TwitchIdentity> {
        let look = counter.look;
        let identity =
            self.identity.show(ui, counter, async |club| club.twitch_identity().await)?;
        if let Some(identity) = &*identity {
            let words = say!(look, "twitch-linked", name = tidy(&identity.name));
            parts::notice_ui(ui, look, Icon::Check, look.theme.primary, &words);
        } else if self.is_offered(ui.ctx(), counter)? {
            self.button_ui(ui, counter, "twitch-link", back_to);
        } else {
            parts::fault_ui(ui, look, &say!(look, "refused-twitch-not-offered"));
        }
        (*identity).clone()
    }

    fn button_ui(
        &mut self,
        ui: &mut Ui,
        counter: &Counter,
        name: &str,
        back_to: Option<Destination>,
    ) {
        let (look, membership) = (counter.look, counter.membership);
        if let Some(fault) = membership.take_twitch_fault() {
            self.fault = Some(look.twitch_fault(&fault));
        }
        self.fault.iter().for_each(|fault| parts::fault_ui(ui, look, fault));
        let button = |name: &str| Button::new(look, say!(look, name)).leads(false);
        if !membership.is_at_twitch() {
            if button(name).id("twitch").icon(Icon::Link).colour(look.theme.focus).show(ui) {
                self.fault = None;
                membership.go_to_twitch(say!(look, "twitch-farewell"), back_to);
                ui.ctx().request_repaint();
            }
            return;
        }
        parts::notice_ui(ui, look, Icon::Link, look.theme.focus, &say!(look, "twitch-waiting"));
        if let Some(url) = membership.twitch_page()
            && button("twitch-copy").icon(Icon::Copy).show(ui)
        {
            ui.ctx().copy_text(url);
        }
        if button("cancel").id("twitch").colour(look.theme.dim).show(ui) {
            membership.call_off_twitch();
            ui.ctx().request_repaint();
        }
    }
}

/// On the account's page.
#[derive(Default)]
pub(super) struct TwitchPanel {
    button: TwitchButton,
    is_asking: bool,
    unlinking: Errand<Result<(), ClubError>>,
}

impl TwitchPanel {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        match self.unlinking.answer() {
            Some(Ok(())) => self.button.identity.reload(),
            Some(Err(fault)) => counter.toasts.warn(look.club_error(&fault)),
            None => {}
        }
        if self.button.is_offered(ui.ctx(), counter) != Some(true) {
            return;
        }
        panel_ui(ui, look, &say!(look, "twitch-title"), |ui| {
            match self.button.link_ui(ui, counter, None) {
                Some(identity) if identity.is_spare => self.unlink_ui(ui, counter, identity),
                Some(_) => {}
                None => Text::caption(say!(look, "twitch-link-help"), look.theme.dim).show(ui),
            }
        });
    }

    fn unlink_ui(&mut self, ui: &mut Ui, counter: &Counter, identity: TwitchIdentity) {
        let (look, is_idle) = (counter.look, !self.unlinking.is_busy());
        let button = |name| Button::new(look, name).colour(look.theme.alert).leads(false);
        let (title, mut is_meant) = (say!(look, "twitch-unlink"), false);
        self.is_asking |= button(title.clone()).enabled(is_idle).show(ui);
        self.is_asking = self.is_asking
            && dialog_ui(ui, look, &title, 420.0, |ui| {
                Text::body(say!(look, "twitch-unlink-warning"), look.theme.text).show(ui);
                is_meant = button(say!(look, "twitch-unlink-now")).filled().show(ui);
            });
        if is_meant {
            let club = counter.club.clone();
            self.is_asking = false;
            self.unlinking.start(ui.ctx(), async move { club.unlink_twitch(&identity).await });
        }
    }
}

impl Look {
    fn twitch_fault(&self, fault: &ClubError) -> String {
        match fault {
            ClubError::Refused { code: Code::EmailTaken, .. } => say!(self, "twitch-email-taken"),
            ClubError::Refused { code: Code::TwitchFailed, detail: Some(detail) } => {
                let detail: String = tidy(detail).chars().take(160).collect();
                format!("{} ({detail})", self.club_error(fault))
            }
            _ => self.club_error(fault),
        }
    }
}
