//! Fetches the catalogue's pictures that have been painted and are not here yet.

use egui::{ColorImage, Context};
use plafee_club::{Club, ClubAddress};
use plafee_runtime::{Photo, Standing, run_blocking};

use super::Errand;
use super::portraits::{image_of, texture_of};
use crate::cosmetics::Catalogue;

const SIDE: u32 = 384;
const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
pub(super) struct Gallery {
    club: Option<ClubAddress>,
    revision: u64,
    errands: Vec<(String, Errand<Option<ColorImage>>)>,
}

impl Gallery {
    pub(super) fn follow(&mut self, ctx: &Context, standing: &Standing) {
        let Some(club) = &standing.club else { return };
        if self.club.as_ref() != Some(club.address()) {
            (self.club, self.errands) = (Some(club.address().clone()), Vec::new());
            Catalogue::forget(ctx, false);
        } else if self.revision != standing.revision && self.errands.is_empty() {
            self.revision = standing.revision;
            Catalogue::forget(ctx, true);
        }
        self.errands.retain_mut(|(path, errand)| {
            if let Some(image) = errand.answer().flatten() {
                Catalogue::hang(ctx, path, texture_of(ctx, image));
            }
            errand.is_busy()
        });
        while self.errands.len() < MOST_AT_ONCE
            && let Some(path) = Catalogue::take_wanted(ctx)
        {
            let mut errand = Errand::default();
            errand.start(ctx, fetch(club.clone(), path.clone()));
            self.errands.push((path, errand));
        }
    }
}

async fn fetch(club: Club, path: String) -> Option<ColorImage> {
    let file = club.catalogue_image(&path).await.ok()?;
    run_blocking(move || Photo::of_catalogue(&file, SIDE).ok().as_ref().map(image_of)).await
}
