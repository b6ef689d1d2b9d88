//! The pictures that a club's admins have uploaded. Painting one asks for it, and the club's
//! screens then fetch it.

use std::collections::BTreeMap;

use egui::{Color32, Context, Id, Painter, Rect, TextureHandle, pos2};

use crate::widgets::fit;

/// Past it, those that are no longer on screen are dropped.
const MOST_KEPT: usize = 100;

#[derive(Clone, Default)]
pub(crate) struct Catalogue {
    /// By path, with the pass that each was last painted in. It has no texture until it has come.
    kept: BTreeMap<String, (Option<TextureHandle>, u64)>,
    wanted: Vec<String>,
}

impl Catalogue {
    fn with<T>(ctx: &Context, change: impl FnOnce(&mut Self) -> T) -> T {
        ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
    }

    pub(super) fn texture(ctx: &Context, path: Option<&str>) -> Option<TextureHandle> {
        let (path, pass) = (path?, ctx.cumulative_pass_nr());
        let known = Self::with(ctx, |it| {
            if let Some((texture, used)) = it.kept.get_mut(path) {
                *used = pass;
                return Some(texture.clone());
            }
            if it.kept.len() >= MOST_KEPT {
                it.kept.retain(|_, (_, used)| *used + 1 >= pass);
            }
            it.kept.insert(path.to_owned(), (None, pass));
            it.wanted.push(path.to_owned());
            None
        });
        known.unwrap_or_else(|| {
            ctx.request_repaint();
            None
        })
    }

    /// Each path is given once.
    pub(crate) fn take_wanted(ctx: &Context) -> Option<String> {
        Self::with(ctx, |it| it.wanted.pop())
    }

    pub(crate) fn hang(ctx: &Context, path: &str, texture: TextureHandle) {
        Self::with(ctx, |it| it.kept.get_mut(path).map(|kept| kept.0.replace(texture)));
    }

    /// They are asked for again when next painted.
    pub(crate) fn forget(ctx: &Context, only_missing: bool) {
        Self::with(ctx, |it| {
            it.kept.retain(|_, (texture, _)| only_missing && texture.is_some());
            it.wanted.clear();
        });
    }
}

/// Whole, in the middle of `rect`. False if there is none, or it has not come.
pub(crate) fn paint_image(painter: &Painter, rect: Rect, path: Option<&str>) -> bool {
    paint_tinted(painter, rect, path, Color32::WHITE)
}

pub(super) fn paint_tinted(
    painter: &Painter,
    rect: Rect,
    path: Option<&str>,
    tint: Color32,
) -> bool {
    let path = path.filter(|_| painter.clip_rect().intersects(rect));
    let Some(texture) = Catalogue::texture(painter.ctx(), path) else { return false };
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    painter.image(texture.id(), fit(rect, texture.aspect_ratio()), whole, tint);
    true
}
