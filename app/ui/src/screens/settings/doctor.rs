//! The check of `plafee doctor`, as a panel.

use egui::{Align2, Ui};
use plafee_club::ClubError;
use plafee_room::{Audience, Coverage, Transport};
use plafee_runtime::{Checkup, ClubFault, Pending};

use crate::art::Icon;
use crate::look::{Look, say};
use crate::widgets::{Button, Cut, Text, panel_ui, row};

#[derive(Default)]
pub(crate) enum Doctor {
    #[default]
    Idle,
    /// For the app, which has the device, to start.
    Wanted,
    Checking(Pending<Checkup>),
    Done(Checkup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Ok,
    /// Play works, though less far or less well than it could.
    Note,
    Fault,
}

impl Doctor {
    pub(super) fn ui(&mut self, ui: &mut Ui, look: &Look) {
        if let Self::Checking(pending) = self
            && let Some(checkup) = pending.take()
        {
            *self = Self::Done(checkup);
        }
        panel_ui(ui, look, &say!(look, "doctor-title"), |ui| {
            let is_idle = matches!(self, Self::Idle | Self::Done(_));
            let words =
                if is_idle { say!(look, "doctor-check") } else { say!(look, "doctor-checking") };
            if Button::new(look, words).id("check").icon(Icon::Link).enabled(is_idle).show(ui) {
                *self = Self::Wanted;
            }
            match self {
                Self::Done(checkup) => findings_ui(ui, look, checkup),
                _ => Text::caption(say!(look, "doctor-help"), look.theme.dim).show(ui),
            }
        });
    }
}

fn findings_ui(ui: &mut Ui, look: &Look, Checkup { network, club }: &Checkup) {
    match network {
        Err(fault) => {
            finding_ui(ui, look, "doctor-reach", (Verdict::Fault, look.start_error(fault)))
        }
        Ok(coverage) => {
            let verdict =
                if coverage.audience == Audience::Anywhere { Verdict::Ok } else { Verdict::Note };
            let reach = say!(look, format!("lobby-reach-{}", coverage.audience.id()));
            finding_ui(ui, look, "doctor-reach", (verdict, reach));
            finding_ui(ui, look, "doctor-hub", of_hub(look, coverage));
        }
    }
    if let Some(club) = club {
        finding_ui(ui, look, "club", of_club(look, club));
    }
}

fn of_club(look: &Look, answer: &Result<String, ClubFault>) -> (Verdict, String) {
    match answer {
        Ok(_) => (Verdict::Ok, say!(look, "doctor-club-answers")),
        // A hub that only relays is working as it was meant to.
        Err(lack @ ClubFault::Club(ClubError::NoClub)) => (Verdict::Note, look.club_fault(lack)),
        Err(fault) => (Verdict::Fault, look.club_fault(fault)),
    }
}

fn of_hub(look: &Look, coverage: &Coverage) -> (Verdict, String) {
    match (&coverage.trouble, &coverage.hub, coverage.hub_transport) {
        (Some(trouble), ..) => (Verdict::Fault, look.hub_trouble(trouble)),
        (None, None, _) if coverage.is_on_dht => (Verdict::Note, say!(look, "doctor-dht-only")),
        (None, None, _) => (Verdict::Note, say!(look, "doctor-no-hub")),
        (None, Some(_), Some(Transport::Quic)) => (Verdict::Ok, say!(look, "doctor-hub-relays")),
        (None, Some(_), Some(_)) => (Verdict::Ok, say!(look, "doctor-hub-websocket")),
        (None, Some(_), None) => (Verdict::Fault, say!(look, "doctor-hub-no-place")),
    }
}

fn finding_ui(ui: &mut Ui, look: &Look, topic: &str, (verdict, words): (Verdict, String)) {
    let (icon, colour) = match verdict {
        Verdict::Ok => (Icon::Check, look.theme.primary),
        Verdict::Note => (Icon::Rules, look.theme.gold),
        Verdict::Fault => (Icon::Warning, look.theme.alert),
    };
    let mut line = row(ui, 18.0);
    icon.paint(ui.painter(), line.cut_left(18.0).center(), 18.0, colour);
    Text::heading(say!(look, topic), colour).at(ui, line, Align2::LEFT_CENTER);
    Text::body(words, look.theme.text).show(ui);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::Language;
    use crate::theme::Theme;

    #[test]
    fn a_hub_with_no_club_is_no_fault() {
        let look = Look::new(Theme::MODERN, Language::English);
        assert_eq!(of_club(&look, &Err(ClubFault::Club(ClubError::NoClub))).0, Verdict::Note);
    }
}
