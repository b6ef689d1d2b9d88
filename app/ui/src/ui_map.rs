//! `PLAFEE_UI_MAP`: a file that says what is on screen, for programs that drive the window.

use std::path::PathBuf;

use egui::accesskit::{Action, Node};
use egui::{Context, FullOutput, Plugin};
use serde_json::{Value, json};

pub(crate) struct UiMap {
    path: PathBuf,
    written: String,
}

impl UiMap {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path, written: String::new() }
    }

    /// Replaces the file whole, so that a reader never sees half of it.
    fn write(&self) -> std::io::Result<()> {
        let draft = self.path.with_added_extension("new");
        std::fs::write(&draft, &self.written)?;
        std::fs::rename(draft, &self.path)
    }
}

impl Plugin for UiMap {
    fn debug_name(&self) -> &'static str {
        "UI map"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.enable_accesskit();
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(tree) = &output.platform_output.accesskit_update else { return };
        let mut lines: Vec<String> = (tree.nodes.iter())
            .filter_map(|(id, node)| {
                describe(node, *id == tree.focus, output.pixels_per_point.into())
            })
            .map(|entry| format!("{entry}\n"))
            .collect();
        lines.sort();
        let text = lines.concat();
        if text != self.written {
            self.written = text;
            if let Err(fault) = self.write() {
                tracing::warn!("cannot write {}: {fault}", self.path.display());
            }
        }
    }
}

fn describe(node: &Node, is_focused: bool, scale: f64) -> Option<Value> {
    if node.role() == egui::accesskit::Role::TextRun {
        return None;
    }
    let name = node.label().or(node.value())?;
    let rect =
        node.bounds().map(|at| [at.x0, at.y0, at.x1, at.y1].map(|edge| (edge * scale) as i32));
    let enabled = node.supports_action(Action::Click) && !node.is_disabled();
    Some(
        json!({"name": name, "value": node.value(), "enabled": enabled, "focused": is_focused, "rect": rect}),
    )
}
