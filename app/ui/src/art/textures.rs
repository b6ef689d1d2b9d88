//! The pictures that have been rasterised, within a budget of memory.

use std::collections::HashMap;

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};

/// Past it, pictures that are no longer on screen are dropped, to be drawn again if need be.
const BUDGET_BYTES: usize = 40 << 20;

#[derive(Clone, Default)]
struct Textures {
    /// With the pass that each was last painted in.
    kept: HashMap<Id, (TextureHandle, u64)>,
}

pub(super) fn texture(ctx: &Context, key: Id, draw: impl FnOnce() -> ColorImage) -> TextureId {
    let pass = ctx.cumulative_pass_nr();
    let kept = ctx.data_mut(|data| {
        let (texture, used) =
            data.get_temp_mut_or_default::<Textures>(Id::NULL).kept.get_mut(&key)?;
        *used = pass;
        Some(texture.id())
    });
    kept.unwrap_or_else(|| {
        let texture = ctx.load_texture("picture", draw(), TextureOptions::LINEAR);
        let id = texture.id();
        ctx.data_mut(|data| {
            let kept = &mut data.get_temp_mut_or_default::<Textures>(Id::NULL).kept;
            if kept.values().map(|(texture, _)| texture.byte_size()).sum::<usize>() > BUDGET_BYTES {
                kept.retain(|_, (_, used)| *used + 1 >= pass);
            }
            kept.insert(key, (texture, pass));
        });
        id
    })
}
