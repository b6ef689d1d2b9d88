//! The buttons, the scrubber and the keys that move through a replay.

use egui::{Align2, Event, FocusDirection, Key, Rect, Ui, vec2};

use super::{has_keys, is_pressed};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::playback::Playback;
use crate::screens::frame::is_wide;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Text, slider_ui};

/// The steps that Page Up and Page Down move by.
const PAGE: u32 = 10;

pub(super) fn transport_ui(ui: &Ui, look: &Look, mut rect: Rect, playback: &mut Playback) {
    let (step, last, now) = (playback.step(), playback.last, ui.input(|input| input.time));
    let mut wanted = keyed_step(ui, step, last);
    let mut step_ui = |rect: &mut Rect, key: &str, icon, to: u32| {
        let button = Button::new(look, say!(look, key)).icon_only(icon).enabled(to != step);
        wanted = button.at(ui, rect.cut_left(TARGET)).then_some(to).or(wanted);
    };
    if is_wide(ui) {
        step_ui(&mut rect, "replay-first", Icon::Rewind, 0);
    }
    step_ui(&mut rect, "replay-previous", Icon::Left, step.saturating_sub(1));
    let (key, icon) = match playback.is_playing {
        true => ("replay-pause", Icon::Pause),
        false => ("replay-play", Icon::Play),
    };
    // Space presses whatever has the focus, if anything has.
    let is_spaced = is_pressed(ui, Key::Space) && ui.memory(|memory| memory.focused().is_none());
    let play = Button::new(look, say!(look, key)).id("autoplay").icon_only(icon).filled();
    let is_toggled = play.at(ui, rect.cut_left(if is_wide(ui) { 72.0 } else { TARGET }));
    step_ui(&mut rect, "replay-next", Icon::Right, last.min(step + 1));
    if is_wide(ui) {
        step_ui(&mut rect, "replay-last", Icon::Skip, last);
    }

    let position = say!(look, "replay-position", step = step, last = last);
    if is_wide(ui) {
        rect.min.x += 8.0;
        Text::body(position, look.theme.bright).at(ui, rect.cut_right(150.0), Align2::RIGHT_CENTER);
    } else {
        let below = rect.with_min_y(rect.bottom() - 12.0).translate(vec2(0.0, 1.0));
        Text::caption(position, look.theme.bright).at(ui, below, Align2::CENTER_CENTER);
    }
    let is_shown = |seat| playback.seat().is_none_or(|viewer| viewer == seat);
    let marks = playback.made_for.iter().filter(|(_, seat)| is_shown(*seat)).map(|(step, _)| *step);
    let dragged = slider_ui(ui, look, rect, &say!(look, "replay-scrubber"), (step, last), marks);

    match dragged.or(wanted) {
        Some(step) => playback.go_to(look, step, now),
        None if is_toggled || is_spaced => playback.toggle(look, now),
        None => return,
    }
    ui.ctx().request_repaint();
}

/// Every press counts, however many a slow frame gathers.
fn keyed_step(ui: &Ui, from: u32, last: u32) -> Option<u32> {
    let follow = |step: Option<u32>, event: &Event| {
        let (at, Event::Key { key, pressed: true, .. }) = (step.unwrap_or(from), event) else {
            return step;
        };
        Some(last.min(match key {
            Key::ArrowLeft => at.saturating_sub(1),
            Key::ArrowRight => at + 1,
            Key::PageUp => at.saturating_sub(PAGE),
            Key::PageDown => at + PAGE,
            Key::Home => 0,
            Key::End => last,
            _ => return step,
        }))
    };
    let step = ui.input(|input| input.events.iter().fold(None, follow)).filter(|_| has_keys(ui))?;
    // Here the arrows move through the match, and not between controls.
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(step)
}
