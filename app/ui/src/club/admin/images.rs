//! The catalogue's pictures, and the way to add one.

use egui::{Align, Stroke, StrokeKind, Ui};
use plafee_club::{Club, ClubError, MAX_CATALOGUE_IMAGE_BYTES};
use plafee_runtime::{MAX_CATALOGUE_MEGAPIXELS, Photo, PhotoError, StorageError, run_blocking};
use serde_json::{Value, json};

use super::register::Row;
use crate::art::Icon;
use crate::club::files::Source;
use crate::club::{Counter, Errand, Page, Remote, parts};
use crate::cosmetics::paint_image;
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Button, Cut, Field, Text, panel_ui};

#[derive(Default)]
pub(super) struct Images {
    images: Remote<Value>,
    path: String,
    /// Gives the name that the file has got, unless none was chosen.
    upload: Errand<Result<Option<String>, Fault>>,
    fault: Option<String>,
}

enum Fault {
    Unreadable(StorageError),
    Unusable(PhotoError),
    Refused(ClubError),
}

impl Fault {
    fn words(&self, look: &Look) -> String {
        match self {
            Self::Unreadable(fault) => look.storage_error(fault),
            Self::Unusable(PhotoError::TooLarge) => {
                say!(look, "photo-too-large", megabytes = MAX_CATALOGUE_IMAGE_BYTES >> 20)
            }
            Self::Unusable(PhotoError::TooManyPixels) => {
                say!(look, "photo-too-many-pixels", most = MAX_CATALOGUE_MEGAPIXELS)
            }
            Self::Unusable(PhotoError::NotAPicture) => say!(look, "admin-not-an-image"),
            Self::Unusable(fault) => look.photo_error(*fault),
            Self::Refused(fault) => look.club_error(fault),
        }
    }
}

impl Page for Images {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        if let Some(answer) = self.upload.answer() {
            self.fault = answer.as_ref().err().map(|fault| fault.words(look));
            if let Ok(Some(name)) = answer {
                counter.toasts.tell(say!(look, "admin-uploaded", name = name));
                self.path.clear();
                self.images.reload();
            }
        }
        panel_ui(ui, look, &say!(look, "admin-images"), |ui| {
            if let Some(source) = self.source_ui(ui, look) {
                self.upload.start(ui.ctx(), upload(counter.club.clone(), source));
            }
            if let Some(fault) = &self.fault {
                parts::fault_ui(ui, look, fault);
            }
            if let Some(images) = self.images.show_rows(ui, counter, "list_images", json!({})) {
                tiles_ui(ui, look, &Row::all(&images).collect::<Vec<_>>());
            }
        });
    }
}

impl Images {
    /// A desktop may have no file chooser, so it also takes a path.
    fn source_ui(&mut self, ui: &mut Ui, look: &Look) -> Option<Source> {
        Text::body(say!(look, "admin-images-help"), look.theme.text).show(ui);
        let mut source = Source::dropped(ui);
        if Button::new(look, say!(look, "photo-browse")).icon(Icon::Plus).show(ui) {
            source = Some(Source::Chooser);
        }
        let field = Field::new(look, say!(look, "photo-path"), 4096).hint(String::new());
        if !crate::platform::IS_PAGE && parts::field_ui(ui, look, field, &mut self.path) {
            source = Some(Source::typed(&self.path));
        }
        if self.upload.is_busy() {
            parts::waiting_ui(ui, look);
        }
        source
    }
}

fn tiles_ui(ui: &mut Ui, look: &Look, images: &[Row]) {
    let theme = &look.theme;
    if images.is_empty() {
        parts::empty_ui(ui, look, Icon::Image, say!(look, "admin-empty"));
    }
    for (place, image) in parts::grid(ui, images.len(), 140.0, 150.0).into_iter().zip(images) {
        ui.painter().rect(
            place,
            8.0,
            theme.background,
            Stroke::new(1.0, theme.line),
            StrokeKind::Inside,
        );
        let mut inside = place.shrink(8.0);
        Text::new(image.text("path"), Face::Body, 11.0, theme.text).within(
            ui,
            inside.cut_bottom(28.0),
            Align::Center,
        );
        if !paint_image(ui.painter(), inside, image.maybe("path")) {
            Icon::Image.paint(ui.painter(), inside.center(), 32.0, theme.dim);
        }
    }
}

async fn upload(club: Club, source: Source) -> Result<Option<String>, Fault> {
    let Some((name, file)) =
        source.read(&["png", "jpg", "jpeg", "webp", "gif"]).await.map_err(Fault::Unreadable)?
    else {
        return Ok(None);
    };
    if file.len() > MAX_CATALOGUE_IMAGE_BYTES {
        return Err(Fault::Unusable(PhotoError::TooLarge));
    }
    let extension = Photo::extension(&file).ok_or(Fault::Unusable(PhotoError::NotAPicture))?;
    let checked = run_blocking(move || Photo::of_catalogue(&file, 8).map(|_| file));
    let file = checked.await.map_err(Fault::Unusable)?;
    let taken =
        super::call(club.clone(), "list_images", json!({})).await.map_err(Fault::Refused)?;
    let name = free_name(
        &name,
        extension,
        &Row::all(&taken).map(|it| it.word("path")).collect::<Vec<_>>(),
    );
    club.upload_catalogue_image(&name, &file).await.map_err(Fault::Refused)?;
    Ok(Some(name))
}

/// One that the club takes, and that replaces no picture in use.
fn free_name(file: &str, extension: &str, taken: &[&str]) -> String {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let words = stem.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(28).collect();
    let stem = if stem.is_empty() { "image" } else { &stem };
    let name = |copy: usize| match copy {
        1 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{copy}.{extension}"),
    };
    (1..)
        .map(name)
        .find(|name| !taken.contains(&&**name))
        .expect("there are more numbers than files")
}
