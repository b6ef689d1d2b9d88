//! Players' photos, fetched when first drawn.

use std::cell::RefCell;
use std::collections::VecDeque;

use egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use plafee_club::{AccountId, Card, Club};
use plafee_runtime::{Photo, run_blocking};

use super::Errand;

/// More than any page shows at once.
const MOST_KEPT: usize = 200;
const SIDE: u32 = 256;

#[derive(Default)]
pub(crate) struct Portraits(RefCell<VecDeque<Portrait>>);

struct Portrait {
    of: AccountId,
    set_at: Option<String>,
    errand: Errand<Option<ColorImage>>,
    texture: Option<TextureHandle>,
}

impl Portraits {
    /// They are tried again when next drawn.
    pub(super) fn forget_failures(&mut self) {
        self.0.get_mut().retain(|it| it.texture.is_some() || it.errand.is_busy());
    }

    /// `None` while it loads, and for a player with no photo or with one that cannot be shown.
    pub(crate) fn of(&self, ctx: &Context, club: &Club, card: &Card) -> Option<TextureId> {
        card.avatar_path.as_ref()?;
        let mut kept = self.0.borrow_mut();
        let known = kept.iter().position(|it| it.of == card.id && it.set_at == card.avatar_set_at);
        let mut portrait = known.and_then(|at| kept.remove(at)).unwrap_or_else(|| {
            let mut errand = Errand::default();
            errand.start(ctx, fetch(club.clone(), card.clone()));
            Portrait {
                of: card.id.clone(),
                set_at: card.avatar_set_at.clone(),
                errand,
                texture: None,
            }
        });
        if let Some(image) = portrait.errand.answer().flatten() {
            portrait.texture = Some(texture_of(ctx, image));
        }
        let texture = portrait.texture.as_ref().map(TextureHandle::id);
        kept.push_front(portrait);
        kept.truncate(MOST_KEPT);
        texture
    }
}

async fn fetch(club: Club, card: Card) -> Option<ColorImage> {
    let file = club.avatar(&card).await.ok()??;
    run_blocking(move || Photo::of_avatar(&file, SIDE).ok().as_ref().map(image_of)).await
}

pub(super) fn image_of(photo: &Photo) -> ColorImage {
    ColorImage::from_rgba_unmultiplied(photo.size().map(|side| side as usize), &photo.rgba())
}

pub(super) fn texture_of(ctx: &Context, image: ColorImage) -> TextureHandle {
    let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    ctx.load_texture("photo", image, smooth)
}
