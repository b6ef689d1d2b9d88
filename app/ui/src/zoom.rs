//! The size of things in the window, and whether the window fills the screen.

use egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use egui::{Context, Key, Modifiers, Vec2, ViewportCommand, vec2};
use plafee_runtime::Settings;

/// The interface scales on offer, in percent.
pub(crate) const SCALES: [u32; 9] = [50, 75, 90, 100, 110, 125, 150, 175, 200];
/// Every screen is laid out to fit this.
pub(crate) const SMALLEST: Vec2 = vec2(360.0, 560.0);
const USUAL: Vec2 = vec2(1280.0, 780.0);

pub(crate) struct Zoom {
    /// A browser keeps Ctrl with + and - for itself.
    takes_keys: bool,
    /// Whether the window was last asked to fill the screen, and last seen to.
    asked: bool,
    seen: Option<bool>,
}

impl Zoom {
    pub(crate) fn new(ctx: &Context, settings: &Settings) -> Self {
        let takes_keys = ctx.options_mut(|options| std::mem::take(&mut options.zoom_with_keyboard));
        Self { takes_keys, asked: settings.full_screen, seen: None }
    }

    pub(crate) fn follow(&mut self, ctx: &Context, settings: &mut Settings) {
        if self.takes_keys {
            take_keys(ctx, settings);
        }
        let zoom = zoom_for(ctx.content_rect().size() * ctx.zoom_factor(), settings.scale);
        if (zoom - ctx.zoom_factor()).abs() > 0.004 {
            ctx.set_zoom_factor(zoom);
            ctx.request_discard("no frame is shown at the wrong scale");
        }

        // The window manager has its own ways in and out of full screen.
        let is_full =
            plafee_runtime::fills_screen().or(ctx.input(|input| input.viewport().fullscreen));
        if let (Some(was_full), Some(is_full)) =
            (std::mem::replace(&mut self.seen, is_full), is_full)
            && was_full != is_full
        {
            (self.asked, settings.full_screen) = (is_full, is_full);
        }
        if std::mem::replace(&mut self.asked, settings.full_screen) != settings.full_screen
            && !plafee_runtime::fill_screen(settings.full_screen)
        {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(settings.full_screen));
        }
    }
}

fn take_keys(ctx: &Context, settings: &mut Settings) {
    ctx.input_mut(|input| {
        let scale = settings.scale;
        if input.consume_shortcut(&ZOOM_IN) || input.consume_shortcut(&ZOOM_IN_SECONDARY) {
            settings.scale = SCALES.into_iter().find(|&next| next > scale).unwrap_or(scale);
        } else if input.consume_shortcut(&ZOOM_OUT) {
            settings.scale = SCALES.into_iter().rfind(|&next| next < scale).unwrap_or(scale);
        } else if input.consume_shortcut(&ZOOM_RESET) {
            settings.scale = 100;
        }
        settings.full_screen ^= input.consume_key(Modifiers::NONE, Key::F11);
    });
}

/// A window larger than the usual one shows the same things, larger. No scale may leave less room
/// than the screens need, or the way back to the settings could be lost.
fn zoom_for(window: Vec2, scale: u32) -> f32 {
    let fitted = (((window / USUAL).min_elem() * 4.0 + 0.01).floor() / 4.0).max(1.0);
    let largest = (((window / SMALLEST).min_elem() * 20.0 + 0.01).floor() / 20.0).max(1.0);
    (fitted * scale as f32 / 100.0).min(largest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_multiplies_the_fit_as_far_as_the_window_has_room() {
        let cases = [
            (1280.0, 800.0, 125),
            (2560.0, 1440.0, 100),
            (1280.0, 800.0, 200),
            (360.0, 640.0, 150),
        ];
        let zooms = cases.map(|(width, height, scale)| zoom_for(vec2(width, height), scale));
        assert_eq!(zooms, [1.25, 1.75, 1.4, 1.0]);
    }
}
