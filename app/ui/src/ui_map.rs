//! `PLAFEE_UI_MAP`: what is on screen, for programs that drive the window or the page.

use egui::accesskit::{Action, Node};
use egui::{Context, FullOutput, Plugin};
use serde_json::{Value, json};

pub struct UiMap {
    publish: Box<dyn Fn(&str) + Send + Sync>,
    written: String,
}

impl UiMap {
    /// `publish` gets the whole map whenever it has changed.
    pub fn new(publish: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { publish: Box::new(publish), written: String::new() }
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
            (self.publish)(&self.written);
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
