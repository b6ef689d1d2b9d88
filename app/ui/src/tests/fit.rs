//! The check that any screen can be held to: `bench.assert_fits("what is on show")`.

use egui::{Rangef, Rect, Shape, Vec2, WidgetRect, vec2};
use egui_kittest::kittest::NodeT;

use super::bench::{Bench, DESKTOP, PHONE};
use crate::theme::TARGET;

/// In points, once the window has zoomed itself to suit.
const LARGEST: Vec2 = vec2(2560.0 / 1.75, 1440.0 / 1.75);
/// For rounding to pixels.
const SLACK: f32 = 1.0;

impl Bench {
    /// [`Self::assert_fits`] on a phone, a desktop and the largest screen, and back at this size.
    #[track_caller]
    pub(super) fn assert_fits_everywhere(&mut self, what: &str) {
        let own = self.harness.ctx.content_rect().size();
        for size in [PHONE, DESKTOP, LARGEST].into_iter().filter(|size| *size != own).chain([own]) {
            self.harness.set_size(size);
            // Scroll bars take that long to come.
            self.harness.run_steps(3);
            if !self.flaws().is_empty() {
                // A club's answer may have made the page longer in the last of those steps.
                self.harness.run_steps(3);
            }
            self.assert_fits(what);
        }
    }

    /// Every control has a name, is large enough for a finger, and lies on screen or in an area
    /// that scrolls. No text is cut short, but for a person's name that stands alone.
    #[track_caller]
    pub(super) fn assert_fits(&self, what: &str) {
        let (size, flaws) = (self.harness.ctx.content_rect().size(), self.flaws());
        assert!(flaws.is_empty(), "{what} at {size:?}: {flaws:#?}");
    }

    pub(super) fn flaws(&self) -> Vec<String> {
        let widgets: Vec<WidgetRect> = self.harness.ctx.viewport(|viewport| {
            viewport.prev_pass.widgets.layers().flat_map(|(_, layer)| layer).copied().collect()
        });
        let is_bar = |it: &&WidgetRect| {
            it.sense.senses_drag() && !it.sense.is_focusable() && it.rect.size().min_elem() < 16.0
        };
        let sight = Sight {
            screen: self.harness.ctx.content_rect(),
            scroll_bars: widgets.iter().filter(is_bar).map(|bar| bar.rect).collect(),
        };
        let mut flaws = self.control_flaws(&widgets, &sight);
        for clipped in &self.harness.output().shapes {
            self.add_text_flaws(&clipped.shape, clipped.clip_rect, &sight, &mut flaws);
        }
        flaws.dedup();
        flaws
    }

    fn control_flaws(&self, widgets: &[WidgetRect], sight: &Sight) -> Vec<String> {
        let nodes = self.nodes();
        let flaw = |control: &WidgetRect| {
            let id = control.id.accesskit_id();
            let node = nodes.iter().find(|(_, node)| node.accesskit_node().locate().0 == id);
            let Some((name, _)) = node.filter(|(name, _)| !name.trim().is_empty()) else {
                return Some(format!("the control at {:?} has no name", control.rect));
            };
            if control.rect.size().min_elem() < TARGET - SLACK / 2.0 {
                return Some(format!("{name:?} is only {:?}", control.rect.size()));
            }
            let is_shown = sight.reaches(control.rect, control.interact_rect);
            (!is_shown).then(|| format!("{name:?} is out of reach at {:?}", control.rect))
        };
        let controls =
            widgets.iter().filter(|it| it.sense.senses_click() && it.sense.is_focusable());
        controls.filter_map(flaw).collect()
    }

    fn add_text_flaws(&self, shape: &Shape, clip: Rect, sight: &Sight, flaws: &mut Vec<String>) {
        match shape {
            Shape::Vec(shapes) => {
                shapes.iter().for_each(|shape| self.add_text_flaws(shape, clip, sight, flaws));
            }
            Shape::Text(text) if text.galley.mesh_bounds.is_positive() => {
                let words = text.galley.text();
                let is_a_name = self.record.members.iter().any(|member| member.name == words);
                if text.galley.elided && !is_a_name {
                    flaws.push(format!("{words:?} is cut short"));
                } else if !sight.reaches(text.visual_bounding_rect(), clip) {
                    flaws.push(format!("{words:?} is clipped to {clip:?}"));
                }
            }
            _ => {}
        }
    }
}

struct Sight {
    screen: Rect,
    scroll_bars: Vec<Rect>,
}

impl Sight {
    /// Whether all of `rect` shows through `clip`, now or after scrolling.
    fn reaches(&self, rect: Rect, clip: Rect) -> bool {
        let shown = self.screen.intersect(clip).expand(SLACK);
        let holds = |outer: Rangef, inner: Rangef| outer.min <= inner.min && inner.max <= outer.max;
        let bars = || self.scroll_bars.iter().map(|bar| bar.expand(SLACK));
        let scrolls_down = bars().any(|it| it.aspect_ratio() < 1.0 && it.right() >= rect.right());
        let scrolls_on = bars().any(|it| it.aspect_ratio() > 1.0 && it.bottom() >= rect.bottom());
        (scrolls_on || holds(shown.x_range(), rect.x_range()))
            && (scrolls_down || holds(shown.y_range(), rect.y_range()))
    }
}
