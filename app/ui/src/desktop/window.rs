//! The desktop's window.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use egui::{Color32, IconData, Vec2, ViewportBuilder};
use plafee_runtime::{Device, Opening};
use thiserror::Error;

use super::frame_log::FrameLog;
use crate::App;
use crate::arcade::WINDOW_TITLE;
use crate::art::logo::embers;
use crate::art::{Canvas, rounded};
use crate::theme::Theme;
use crate::ui_map::UiMap;
use crate::zoom::SMALLEST;

type Opened<'app> = Result<Box<dyn eframe::App + 'app>, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Debug, Error)]
pub enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("the display has no usable OpenGL")]
    NoOpenGl,
    #[error("the window cannot be opened: {0}")]
    Other(String),
}

impl From<eframe::Error> for WindowError {
    fn from(fault: eframe::Error) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
        // The libraries' own words name their source files, and dump whole structures.
        tracing::debug!("{fault}");
        match fault {
            WinitEventLoop(_) => Self::NoDisplay,
            Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => Self::NoOpenGl,
            other => Self::Other(other.to_string()),
        }
    }
}

/// Opens the arcade, goes to `target` if there is one, and returns when the window is closed.
pub fn run(device: Device, target: Option<Opening>) -> Result<(), WindowError> {
    let viewport = ViewportBuilder::default()
        .with_title(WINDOW_TITLE)
        .with_app_id("plafee")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size(SMALLEST)
        .with_fullscreen(device.settings().full_screen)
        .with_icon(icon());
    let options = eframe::NativeOptions { viewport, dithering: true, ..Default::default() };
    let mut has_opened = false;
    let open = |context: &eframe::CreationContext| {
        has_opened = true;
        // First, so that the map's cost is not counted.
        if let Some(path) = std::env::var_os("PLAFEE_FRAME_LOG").filter(|path| !path.is_empty()) {
            let unwritable = |cause| format!("PLAFEE_FRAME_LOG cannot be written: {cause}");
            context.egui_ctx.add_plugin(FrameLog::create(path.as_ref()).map_err(unwritable)?);
        }
        if let Some(path) = std::env::var_os("PLAFEE_UI_MAP").filter(|path| !path.is_empty()) {
            context.egui_ctx.add_plugin(map_in_file(path.into()));
        }
        Opened::Ok(Box::new(App::new(&context.egui_ctx, device, target)))
    };
    // The windowing libraries panic when a system library is missing or no GL setup fits.
    let ending = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native(WINDOW_TITLE, options, Box::new(open))
    }));
    match ending {
        Ok(Err(fault)) if has_opened => Err(WindowError::Other(fault.to_string())),
        Ok(ending) => Ok(ending?),
        Err(panic) if has_opened => panic::resume_unwind(panic),
        Err(panic) => {
            let literal = || panic.downcast_ref::<&str>().map(|cause| (*cause).to_owned());
            Err(WindowError::Other(
                panic.downcast_ref::<String>().cloned().or_else(literal).unwrap_or_default(),
            ))
        }
    }
}

/// Replaces the file whole, so that a reader never sees half of it.
fn map_in_file(path: PathBuf) -> UiMap {
    let draft = path.with_added_extension("new");
    UiMap::new(move |map| {
        let written = std::fs::write(&draft, map).and_then(|()| std::fs::rename(&draft, &path));
        if let Err(fault) = written {
            tracing::warn!("cannot write {}: {fault}", path.display());
        }
    })
}

/// The flames on a dark tile.
fn icon() -> IconData {
    const SIDE: u32 = 128;
    let theme = Theme::MODERN;
    let mut canvas = Canvas::new(Vec2::splat(20.0), SIDE as f32 / 20.0, false);
    canvas.fill(&rounded(0.0, 0.0, 20.0, 20.0, 4.0), theme.background);
    for (at, colour) in embers(&theme) {
        let square = "M0 -0.72L0.72 0L0 0.72L-0.72 0Z";
        canvas.placed(at.into(), 1.0, 0.0, |canvas| canvas.fill(square, colour));
    }
    let rgba = canvas.image().pixels.iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
