//! Editing how a player appears: photo, nickname and bio.

use egui::Ui;
use plafee_club::{ClubError, Profile};
use plafee_runtime::{Photo, run_blocking};

use super::cropper::Cropper;
use super::files::{PhotoFault, Source};
use super::gate::MAX_NICKNAME;
use super::{Counter, Errand, parts};
use crate::art::Icon;
use crate::cosmetics::paint_avatar;
use crate::look::say;
use crate::widgets::{Button, Field, Text, dialog_ui, panel_ui, row};

const MAX_BIO: usize = 200;

#[derive(Default)]
pub(super) struct Identity {
    /// The nickname and the bio as they are being edited.
    draft: Option<(String, String)>,
    /// The photo's dialog is open, with this path typed in it.
    path: Option<String>,
    opening: Errand<Option<Result<Photo, PhotoFault>>>,
    cropper: Option<Cropper>,
    saving: Errand<Result<(), ClubError>>,
    fault: Option<String>,
}

impl Identity {
    pub(super) fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, profile: &Profile) {
        self.take_answers(ui, counter);
        let look = counter.look;
        panel_ui(ui, look, &say!(look, "identity-title"), |ui| {
            let (card, centre) = (&profile.card, row(ui, 124.0).center());
            let photo = counter.portraits.of(ui.ctx(), counter.club, card);
            paint_avatar(ui.painter(), look, centre, 52.0, card, photo);
            if Button::new(look, say!(look, "photo-change")).icon(Icon::Person).show(ui) {
                (self.path, self.fault) = (Some(String::new()), None);
            }
            let remove = Button::new(look, say!(look, "photo-remove")).colour(look.theme.dim);
            if card.avatar_path.is_some() && remove.enabled(!self.saving.is_busy()).show(ui) {
                let club = counter.club.clone();
                self.saving.start(ui.ctx(), async move { club.remove_avatar().await });
            }
            self.words_ui(ui, counter, profile);
        });
        if let Some(dropped) = Source::dropped(ui) {
            self.path.get_or_insert_default();
            self.opening.start(ui.ctx(), dropped.photo());
        }
        let title = say!(look, "photo-title");
        if self.path.is_some()
            && !dialog_ui(ui, look, &title, 380.0, |ui| self.photo_ui(ui, counter))
        {
            (self.path, self.cropper, self.fault) = (None, None, None);
        }
    }

    fn take_answers(&mut self, ui: &Ui, counter: &mut Counter) {
        let look = counter.look;
        match self.opening.answer() {
            Some(Some(Ok(photo))) => {
                (self.cropper, self.fault) = (Some(Cropper::new(ui.ctx(), photo)), None)
            }
            Some(Some(Err(PhotoFault::Unusable(fault)))) => {
                self.fault = Some(look.photo_error(fault))
            }
            Some(Some(Err(PhotoFault::Unreadable(fault)))) => {
                self.fault = Some(look.storage_error(&fault))
            }
            Some(None) | None => {}
        }
        if let Some(saved) = self.saving.answer() {
            counter.membership.refresh();
            self.fault = saved.err().map(|fault| look.club_error(&fault));
            if self.fault.is_none() {
                (self.path, self.cropper) = (None, None);
                counter.toasts.tell(say!(look, "identity-saved"));
            }
        }
    }

    fn words_ui(&mut self, ui: &mut Ui, counter: &Counter, profile: &Profile) {
        let look = counter.look;
        let stored = (profile.card.nickname.clone().unwrap_or_default(), profile.bio.clone());
        let (nickname, bio) = self.draft.get_or_insert_with(|| stored.clone());
        let field = Field::new(look, say!(look, "gate-nickname"), MAX_NICKNAME);
        let mut is_submitted = parts::field_ui(ui, look, field, nickname);
        let field = Field::new(look, say!(look, "identity-bio"), MAX_BIO);
        is_submitted |= parts::field_ui(ui, look, field.hint(say!(look, "identity-bio-hint")), bio);
        if let Some(fault) = self.fault.as_ref().filter(|_| self.path.is_none()) {
            parts::fault_ui(ui, look, fault);
        }
        let (nickname, bio) = (nickname.trim().to_owned(), bio.trim().to_owned());
        let can_save = (&nickname, &bio) != (&stored.0, &stored.1) && !self.saving.is_busy();
        let save = Button::new(look, say!(look, "identity-save")).icon(Icon::Check);
        if save.enabled(can_save).show(ui) || is_submitted && can_save {
            let club = counter.club.clone();
            self.saving.start(ui.ctx(), async move {
                if nickname != stored.0 {
                    club.set_nickname(&nickname).await?;
                }
                club.set_bio(&bio).await
            });
        }
    }

    fn photo_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let look = counter.look;
        match &mut self.cropper {
            Some(cropper) => cropper.ui(ui, look),
            None => self.source_ui(ui, counter),
        }
        if let Some(fault) = &self.fault {
            parts::fault_ui(ui, look, fault);
        }
        let Some(cropper) = &self.cropper else { return };
        if Button::new(look, say!(look, "photo-use"))
            .filled()
            .enabled(!self.saving.is_busy())
            .show(ui)
        {
            let (club, photo, crop) = (counter.club.clone(), cropper.photo.clone(), cropper.crop());
            self.saving.start(ui.ctx(), async move {
                let (format, file) = run_blocking(move || photo.avatar(crop)).await;
                club.set_avatar(format, &file).await
            });
        }
    }

    /// A desktop may have no file chooser, so it also takes a path.
    fn source_ui(&mut self, ui: &mut Ui, counter: &Counter) {
        let look = counter.look;
        Text::body(say!(look, "photo-help"), look.theme.text).show(ui);
        if Button::new(look, say!(look, "photo-browse")).filled().show(ui) {
            self.opening.start(ui.ctx(), Source::Chooser.photo());
        }
        if let Some(path) = self.path.as_mut().filter(|_| !crate::platform::IS_PAGE) {
            let field = Field::new(look, say!(look, "photo-path"), 4096).hint(String::new());
            if parts::field_ui(ui, look, field, path) {
                self.opening.start(ui.ctx(), Source::typed(path).photo());
            }
        }
        if self.opening.is_busy() {
            parts::waiting_ui(ui, look);
        }
    }
}
