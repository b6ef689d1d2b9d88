//! The signed-in player's own affairs: password, devices, export, signing out and deletion.

use egui::{Align2, Ui};
use plafee_club::{ClubError, DeviceKey};
use plafee_runtime::{MaybeSend, StorageError};

use super::identity::Identity;
use super::parts::{self, Side};
use super::password::{Age, Password};
use super::twitch::TwitchPanel;
use super::{Counter, Errand, Page, connect, files};
use crate::art::Icon;
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Field, Text, dialog_ui, panel_ui, region, row};

#[derive(Default)]
pub(super) struct AccountPage {
    identity: Identity,
    twitch: TwitchPanel,
    dialog: Option<Dialog>,
    errand: Errand<Result<Done, ClubError>>,
    fault: Option<String>,
    exported_to: Option<String>,
}

enum Dialog {
    Password(Password),
    /// With the nickname as typed so far.
    Delete(String),
}

enum Done {
    Quietly,
    Password,
    Export(Result<String, StorageError>),
}

impl Page for AccountPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        self.take_answer(counter);
        let (look, standing) = (counter.look, counter.standing);
        let me = standing.me.as_deref();
        if me.is_some_and(|me| me.banned) {
            parts::fault_ui(ui, look, &say!(look, "refused-banned"));
        }
        parts::spread(ui, 0.5, |ui, side| match (side, me) {
            (Side::Left, Some(me)) => self.identity.ui(ui, counter, &me.profile),
            (Side::Left, None) if standing.trouble.is_none() => parts::waiting_ui(ui, look),
            (Side::Left, None) => {}
            (Side::Right, _) => {
                panel_ui(ui, look, &say!(look, "account-title"), |ui| self.actions_ui(ui, counter));
                self.twitch.ui(ui, counter);
                if let Some(me) = me {
                    let title = say!(look, "account-devices");
                    panel_ui(ui, look, &title, |ui| self.devices_ui(ui, counter, &me.device_keys));
                }
                connect::whereabouts_ui(ui, look, counter.membership, standing);
            }
        });
        self.dialog_ui(ui, counter);
    }
}

impl AccountPage {
    fn start(
        &mut self,
        ui: &Ui,
        call: impl Future<Output = Result<Done, ClubError>> + MaybeSend + 'static,
    ) {
        self.fault = None;
        self.errand.start(ui.ctx(), call);
    }

    fn take_answer(&mut self, counter: &mut Counter) {
        let (look, Some(answer)) = (counter.look, self.errand.answer()) else { return };
        match answer {
            Err(fault) => self.fault = Some(look.club_error(&fault)),
            Ok(Done::Export(Err(fault))) => self.fault = Some(look.storage_error(&fault)),
            Ok(Done::Export(Ok(place))) => self.exported_to = Some(place),
            Ok(Done::Password) => {
                self.dialog = None;
                counter.toasts.tell(say!(look, "account-password-changed"));
            }
            Ok(Done::Quietly) => counter.membership.refresh(),
        }
    }

    fn actions_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let (look, theme, club) = (counter.look, &counter.look.theme, counter.club.clone());
        if let Some(session) = club.session().filter(|_| !look.hides_codes) {
            Text::body(session.email(), theme.bright).show(ui);
            Text::caption(say!(look, "account-email-help"), theme.dim).show(ui);
        }
        if let Some(fault) = self.fault.as_ref().filter(|_| self.dialog.is_none()) {
            parts::fault_ui(ui, look, fault);
        }
        if let Some(place) = &self.exported_to {
            parts::notice_ui(
                ui,
                look,
                Icon::Check,
                theme.focus,
                &say!(look, "account-exported", place = place),
            );
        }
        let is_idle = !self.errand.is_busy();
        let button =
            |key: &str, icon| Button::new(look, say!(look, key)).icon(icon).enabled(is_idle);
        let pressed = [
            button("account-change-password", Icon::Shield).show(ui),
            button("account-export", Icon::Copy).show(ui),
            button("account-sign-out", Icon::Leave).show(ui),
            button("account-delete", Icon::Warning).colour(theme.alert).show(ui),
        ];
        let membership = counter.membership.clone();
        match pressed {
            [true, ..] => {
                (self.dialog, self.fault) = (Some(Dialog::Password(Password::default())), None)
            }
            [_, true, ..] => self.start(ui, async move {
                let json = format!("{:#}\n", club.export_my_data().await?);
                Ok(Done::Export(files::save_export(&membership, json.as_bytes()).await))
            }),
            [_, _, true, _] => {
                self.start(ui, async move { club.sign_out().await.map(|()| Done::Quietly) })
            }
            [.., true] => (self.dialog, self.fault) = (Some(Dialog::Delete(String::new())), None),
            _ => {}
        }
    }

    fn devices_ui(&mut self, ui: &mut Ui, counter: &Counter, devices: &[DeviceKey]) {
        let look = counter.look;
        Text::caption(say!(look, "account-devices-help"), look.theme.dim).show(ui);
        for DeviceKey { key, added_at } in devices {
            let mut rect = row(ui, TARGET);
            let (ui, date) = (&region(ui, key, rect), look.date(added_at));
            let words = if *key == counter.membership.key().to_string() {
                say!(look, "account-this-device", date = date)
            } else {
                let forget = Button::new(look, say!(look, "account-forget-device", date = &date));
                if forget
                    .icon_only(Icon::Close)
                    .colour(look.theme.dim)
                    .at(ui, rect.cut_right(TARGET))
                {
                    let (club, key) = (counter.club.clone(), key.clone());
                    self.start(ui, async move {
                        club.remove_device_key(&key).await.map(|()| Done::Quietly)
                    });
                }
                say!(look, "account-other-device", date = date)
            };
            Text::body(words, look.theme.text).at(ui, rect, Align2::LEFT_CENTER);
        }
    }

    fn dialog_ui(&mut self, ui: &Ui, counter: &Counter) {
        let (look, Some(mut dialog)) = (counter.look, self.dialog.take()) else { return };
        let is_open = match &mut dialog {
            Dialog::Password(password) => {
                let title = say!(look, "account-change-password");
                dialog_ui(ui, look, &title, 420.0, |ui| self.password_ui(ui, counter, password))
            }
            Dialog::Delete(typed) => {
                dialog_ui(ui, look, &say!(look, "account-delete"), 420.0, |ui| {
                    self.delete_ui(ui, counter, typed)
                })
            }
        };
        self.dialog = is_open.then_some(dialog);
        self.fault.take_if(|_| !is_open);
    }

    fn password_ui(&mut self, ui: &mut Ui, counter: &Counter, password: &mut Password) {
        let (look, is_idle) = (counter.look, !self.errand.is_busy());
        let is_submitted = password.ui(ui, counter, say!(look, "password-new"), Age::New);
        self.fault.iter().for_each(|fault| parts::fault_ui(ui, look, fault));
        let save = Button::new(look, say!(look, "gate-recover")).filled().enabled(is_idle);
        if save.show(ui) || is_submitted && is_idle {
            let club = counter.club.clone();
            match password.to_send(counter, Age::New) {
                Ok(new) => {
                    self.start(
                        ui,
                        async move { club.set_password(&new).await.map(|()| Done::Password) },
                    )
                }
                Err(fault) => self.fault = Some(fault),
            }
        }
    }

    fn delete_ui(&mut self, ui: &mut Ui, counter: &Counter, typed: &mut String) {
        let (look, nickname) = (counter.look, counter.standing.nickname().unwrap_or_default());
        Text::body(say!(look, "account-delete-warning"), look.theme.text).show(ui);
        let field = Field::new(look, say!(look, "account-delete-type", name = nickname), 64);
        parts::field_ui(ui, look, field.hint(String::new()), typed);
        self.fault.iter().for_each(|fault| parts::fault_ui(ui, look, fault));
        let is_meant = typed.trim().eq_ignore_ascii_case(nickname) && !self.errand.is_busy();
        let delete = Button::new(look, say!(look, "account-delete-now")).colour(look.theme.alert);
        if delete.filled().leads(false).enabled(is_meant).show(ui) {
            let club = counter.club.clone();
            self.start(ui, async move { club.delete_account().await.map(|()| Done::Quietly) });
        }
    }
}
