//! The desktop's window.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use egui::ViewportBuilder;
use plafee_room::Target;
use plafee_runtime::Device;
use thiserror::Error;

use crate::App;
use crate::arcade::WINDOW_TITLE;
use crate::ui_map::UiMap;

/// There is no display, or no OpenGL on it.
#[derive(Debug, Error)]
#[error("the window cannot be opened: {0}")]
pub struct WindowError(String);

/// Opens the arcade, joins `target` if there is one, and returns when the window is closed.
pub fn run(device: Device, target: Option<Target>) -> Result<(), WindowError> {
    let viewport = ViewportBuilder::default()
        .with_title(WINDOW_TITLE)
        .with_app_id("plafee")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([360.0, 560.0]);
    let options = eframe::NativeOptions { viewport, dithering: true, ..Default::default() };
    let mut has_opened = false;
    let open = |context: &eframe::CreationContext| -> Result<Box<dyn eframe::App>, _> {
        has_opened = true;
        if let Some(path) = std::env::var_os("PLAFEE_UI_MAP").filter(|path| !path.is_empty()) {
            context.egui_ctx.add_plugin(UiMap::new(PathBuf::from(path)));
        }
        Ok(Box::new(App::new(&context.egui_ctx, device, target)))
    };
    // The windowing libraries panic when a system library is missing or no GL setup fits.
    let ending = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native(WINDOW_TITLE, options, Box::new(open))
    }));
    match ending {
        Ok(ending) => ending.map_err(|fault| WindowError(fault.to_string())),
        Err(panic) if has_opened => panic::resume_unwind(panic),
        Err(panic) => {
            let literal = || panic.downcast_ref::<&str>().map(|cause| (*cause).to_owned());
            Err(WindowError(
                panic.downcast_ref::<String>().cloned().or_else(literal).unwrap_or_default(),
            ))
        }
    }
}
