//! `PLAFEE_FRAME_LOG`: a line for each time that the window wakes, with what that cost.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use egui::{Context, FullOutput, Plugin, RawInput};
use serde_json::json;

pub(crate) struct FrameLog {
    file: File,
    began: Option<Instant>,
}

impl FrameLog {
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { file: File::create(path)?, began: None })
    }
}

impl Plugin for FrameLog {
    fn debug_name(&self) -> &'static str {
        "frame log"
    }

    fn input_hook(&mut self, _: &Context, _: &mut RawInput) {
        self.began.get_or_insert_with(Instant::now);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        // A pass that is thrown away counts towards the one that replaces it.
        let Some(began) = self.began.take_if(|_| !output.platform_output.requested_discard())
        else {
            return;
        };
        let layout = began.elapsed();
        // eframe does not say how long its own tessellation takes, so a copy's is timed.
        let (shapes, began) = (output.shapes.clone(), Instant::now());
        let meshes = ctx.tessellate(shapes, output.pixels_per_point);
        let tessellation = began.elapsed();
        let causes: Vec<String> = ctx.repaint_causes().iter().map(ToString::to_string).collect();
        let line = json!({
            "painted": !meshes.is_empty(),
            "layout_us": layout.as_micros(),
            "tessellation_us": tessellation.as_micros(),
            "causes": causes,
        });
        if let Err(fault) = self.file.write_all(format!("{line}\n").as_bytes()) {
            tracing::warn!("cannot write the frame log: {fault}");
        }
    }
}
