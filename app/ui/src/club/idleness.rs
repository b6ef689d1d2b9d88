//! A window that nobody has touched for five minutes, hidden or not, shows its player as away.

use egui::{Context, Event};
use plafee_runtime::{Membership, Standing};

const IDLE_AFTER_SECONDS: f64 = 300.0;

#[derive(Default)]
pub(super) struct Idleness {
    touched_at: Option<f64>,
}

impl Idleness {
    pub(super) fn follow(&mut self, ctx: &Context, membership: &Membership, standing: &Standing) {
        let (now, is_touched) = ctx.input(|input| (input.time, input.events.iter().any(is_touch)));
        self.touched_at.take_if(|_| is_touched);
        let left = *self.touched_at.get_or_insert(now) + IDLE_AFTER_SECONDS - now;
        membership.live().set_idle(left <= 0.0);
        if left > 0.0 && standing.me.is_some() {
            ctx.request_repaint_after_secs(left as f32);
        }
    }
}

/// Some systems report the mouse's raw motion to windows that it is not over.
fn is_touch(event: &Event) -> bool {
    !matches!(
        event,
        Event::MouseMoved(_)
            | Event::PointerGone
            | Event::WindowFocused(false)
            | Event::Screenshot { .. }
    )
}
