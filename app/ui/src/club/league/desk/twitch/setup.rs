//! Setting the bridge up in the streamer's app, and how each of its steps is doing.

use egui::{OpenUrl, Ui};
use plafee_club::league::Channel;
use plafee_engines::tidy;
use plafee_runtime::Membership;
use plafee_runtime::twitch::{BridgeState, Check, DeviceCode, SCOPES, Setup, Status, Step};

use crate::art::Icon;
use crate::club::league::{Venue, form};
use crate::club::{Counter, parts};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Button, Text};

#[derive(Default)]
pub(super) struct SetUp {
    channel: String,
    client_id: String,
    is_filled_in: bool,
    fault: Option<String>,
    was_listening: bool,
}

impl SetUp {
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        counter: &Counter,
        venue: &mut Venue,
        linked: Option<&Channel>,
    ) {
        let (look, membership, season) = (counter.look, counter.membership, venue.season.id);
        if let Some(linked) = linked.filter(|_| !std::mem::replace(&mut self.is_filled_in, true)) {
            (self.channel, self.client_id) = (linked.login.clone(), linked.client_id.clone());
        }
        let bridge = membership.bridge().filter(|bridge| bridge.season == season);
        let is_listening =
            bridge.as_ref().is_some_and(|it| *it.status.check(Step::Moderators) == Check::Works);
        venue.wishes.has_changed |=
            std::mem::replace(&mut self.was_listening, is_listening) != is_listening;

        let Some(BridgeState { status, end: None, .. }) = &bridge else {
            let end = bridge.and_then(|bridge| bridge.end).map(|end| look.bridge_error(&end));
            if let Some(setup) = self.form_ui(ui, look, end) {
                membership.start_bridge(season, Some(setup), look.language);
                ui.ctx().request_repaint();
            }
            return;
        };
        status.device_code.iter().for_each(|code| code_ui(ui, look, code));
        steps_ui(ui, look, status);
        Text::caption(say!(look, "bridge-keep-open"), look.theme.dim).show(ui);
        let stop = Button::new(look, say!(look, "bridge-stop")).icon(Icon::Stop).leads(false);
        if stop.colour(look.theme.dim).show(ui) {
            self.fault = membership.stop_bridge().err().map(|fault| look.bridge_error(&fault));
            ui.ctx().request_repaint();
        }
    }

    fn form_ui(&mut self, ui: &mut Ui, look: &Look, end: Option<String>) -> Option<Setup> {
        let theme = &look.theme;
        Text::body(say!(look, "bridge-intro"), theme.text).show(ui);
        let mut is_submitted = form::text_ui(ui, look, "bridge-channel", 200, &mut self.channel);
        is_submitted |= form::text_ui(ui, look, "bridge-client-id", 200, &mut self.client_id);
        Text::caption(say!(look, "bridge-client-id-help"), theme.dim).show(ui);
        Text::body(say!(look, "bridge-scopes"), theme.text).show(ui);
        for scope in SCOPES {
            let why = say!(look, format!("bridge-scope-{}", scope.replace(':', "-")));
            Text::caption(format!("{scope} · {why}"), theme.focus).show(ui);
        }
        self.fault.clone().or(end).iter().for_each(|fault| parts::fault_ui(ui, look, fault));
        is_submitted |=
            Button::new(look, say!(look, "bridge-start")).icon(Icon::Play).filled().show(ui);
        let setup = is_submitted.then(|| Setup::new(&self.channel, &self.client_id))?;
        self.fault = setup.as_ref().err().map(|fault| look.bridge_error(fault));
        setup.ok()
    }
}

/// The page's link holds the code too, so streamer mode loses nothing by hiding it.
fn code_ui(ui: &mut Ui, look: &Look, DeviceCode { code, url }: &DeviceCode) {
    Text::body(say!(look, "bridge-enter-code"), look.theme.text).show(ui);
    if !look.hides_codes {
        Text::new(tidy(code), Face::Digits, 52.0, look.theme.gold).show_centred(ui);
    }
    if Button::new(look, say!(look, "bridge-open-twitch")).icon(Icon::Link).filled().show(ui) {
        ui.ctx().open_url(OpenUrl::new_tab(url));
    }
    if Button::new(look, say!(look, "twitch-copy")).icon(Icon::Copy).show(ui) {
        ui.ctx().copy_text(url.clone());
    }
}

fn steps_ui(ui: &mut Ui, look: &Look, status: &Status) {
    let theme = &look.theme;
    for step in Step::ALL {
        let name = say!(look, format!("bridge-step-{}", step.name().replace('_', "-")));
        let (icon, colour, verdict) = match (status.check(step), step) {
            (Check::Fails(fault), _) => (
                Icon::Warning,
                theme.alert,
                say!(look, "bridge-retrying", cause = look.bridge_error(fault)),
            ),
            (_, Step::Storage) => continue,
            (Check::Works, _) => (Icon::Check, theme.primary, say!(look, "bridge-works")),
            (Check::Untried, Step::Chat) => {
                (Icon::Pause, theme.dim, say!(look, "bridge-at-first-code"))
            }
            (Check::Untried, _) => (Icon::Pause, theme.dim, say!(look, "bridge-untried")),
        };
        parts::notice_ui(
            ui,
            look,
            icon,
            colour,
            &say!(look, "option-is", option = name, value = verdict),
        );
    }
    Text::body(say!(look, "bridge-counted", subs = status.counted), theme.bright).show(ui);
    if status.waiting > 0 {
        Text::body(say!(look, "bridge-waiting", notices = status.waiting), theme.gold).show(ui);
    }
}

pub(super) fn sign_out(membership: &Membership) {
    membership.sign_bridge_out().unwrap_or_else(|fault| tracing::warn!("{fault}"));
}
