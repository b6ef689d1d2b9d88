//! The pointer, fingers and keys, as a window reports them.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::kittest::NodeT;

use super::bench::{Bench, is_usable};

impl Bench {
    /// Clicks, with the pointer, the last usable control whose name starts this way.
    pub(super) fn click(&mut self, start: &str) {
        let nodes = self.nodes();
        let found =
            nodes.iter().rev().find(|(name, node)| name.starts_with(start) && is_usable(node));
        found.unwrap_or_else(|| panic!("no {start:?} among {:#?}", self.controls())).1.click();
        self.harness.run_steps(3);
    }

    pub(super) fn type_into(&mut self, field: &str, text: &str) {
        self.click(field);
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    pub(super) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Presses Tab until the control whose name starts this way has the keyboard.
    pub(super) fn tab_to(&mut self, start: &str) {
        for _ in 0..60 {
            if self.nodes().iter().any(|(name, node)| name.starts_with(start) && node.is_focused())
            {
                return;
            }
            self.harness.key_press(Key::Tab);
            self.harness.step();
        }
        panic!("Tab never reaches {start:?} among {:#?}", self.controls());
    }

    /// Lays a finger on the first point, slides it through the others, and lifts it.
    pub(super) fn touch(&mut self, path: &[Pos2]) {
        let finger = |phase, pos| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(0),
            phase,
            pos,
            force: None,
        };
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let (first, last) = (path[0], path[path.len() - 1]);
        let down =
            vec![finger(TouchPhase::Start, first), Event::PointerMoved(first), button(first, true)];
        let moves =
            path[1..].iter().map(|&to| vec![finger(TouchPhase::Move, to), Event::PointerMoved(to)]);
        let up = vec![finger(TouchPhase::End, last), button(last, false), Event::PointerGone];
        for events in [down].into_iter().chain(moves).chain([up]) {
            // Faster than a long press, which would be no tap anyway.
            let now = self.harness.ctx.input(|input| input.time);
            self.harness.input_mut().time = Some(now + 0.02);
            self.harness.input_mut().events.extend(events);
            self.harness.step();
        }
        self.harness.input_mut().time = None;
        self.settle();
    }

    /// Where the thing whose name starts this way is.
    pub(super) fn place_of(&self, start: &str) -> egui::Rect {
        let found = self.nodes().into_iter().find(|(name, _)| name.starts_with(start));
        found.unwrap_or_else(|| panic!("no {start:?} beside {:#?}", self.controls())).1.rect()
    }

    pub(super) fn tap(&mut self, start: &str) {
        self.touch(&[self.place_of(start).center()]);
    }

    /// The name of the control that has the keyboard.
    pub(super) fn focused(&self) -> Option<String> {
        let has_focus = |node: &egui_kittest::Node| node.accesskit_node().is_focused();
        self.nodes().into_iter().find(|(_, node)| has_focus(node)).map(|(name, _)| name)
    }

    /// A key goes down and up within one frame.
    pub(super) fn strike(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.harness.input_mut().events.extend([event(true), event(false)]);
        self.settle();
    }
}
