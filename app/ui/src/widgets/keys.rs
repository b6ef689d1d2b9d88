//! What the person plays with, their shortcuts, and where the keyboard goes when it has no place.

use egui::{
    Align2, Context, Event, FocusDirection, Id, Key, Painter, Pos2, Rect, Response, Stroke,
    StrokeKind, Ui, Vec2,
};

use super::Text;
use crate::theme::Theme;

/// What was used last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Input {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

impl Input {
    pub(crate) fn of(ctx: &Context) -> Self {
        let earlier = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        ctx.input(|input| {
            // A finger also moves and presses the pointer.
            let has = |is_it: fn(&Event) -> bool| input.events.iter().any(is_it);
            if input.any_touches() || has(|event| matches!(event, Event::Touch { .. })) {
                Self::Touch
            } else if input.pointer.any_pressed() {
                Self::Mouse
            } else if has(|event| matches!(event, Event::Key { pressed: true, .. })) {
                Self::Keyboard
            } else {
                earlier
            }
        })
    }
}

#[derive(Clone, Copy, Default)]
struct Claims {
    /// The first control of this frame that [`lead`] named.
    leader: Option<Id>,
    /// The first control of the dialog on top.
    first_in_dialog: Option<Id>,
    /// What last had the keyboard outside a dialog.
    opener: Option<Id>,
    had_dialog: bool,
}

fn claims<T>(ctx: &Context, change: impl FnOnce(&mut Claims) -> T) -> T {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

fn is_usable(control: &Response) -> bool {
    let is_on_top = control.ctx.memory(|memory| memory.allows_interaction(control.layer_id));
    is_on_top && control.sense.senses_click()
}

/// Names the control that the keyboard should go to, if it is on nothing that can be used.
pub(crate) fn lead(control: &Response) {
    if is_usable(control) {
        claims(&control.ctx, |claims| claims.leader = claims.leader.or(Some(control.id)));
    }
}

/// Stands in for [`lead`] in a dialog that names no control.
pub(super) fn follow(control: &Response) {
    let dialog = control.ctx.memory(|memory| memory.top_modal_layer());
    if dialog == Some(control.layer_id) && is_usable(control) {
        claims(&control.ctx, |claims| {
            claims.first_in_dialog = claims.first_in_dialog.or(Some(control.id));
        });
    }
}

/// Lets the keyboard go, for the next step of a choice to [`lead`] it.
pub(crate) fn release_keyboard(ui: &Ui) {
    ui.memory_mut(|memory| memory.stop_text_input());
    claims(ui.ctx(), |claims| claims.leader = None);
    ui.ctx().request_repaint();
}

/// Call after each frame's controls. Someone who plays by keyboard never has to look for it.
pub(crate) fn guide_keyboard(ctx: &Context) {
    let input = Input::of(ctx);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, input));
    let (focused, has_dialog) = ctx.memory(|it| (it.focused(), it.top_modal_layer().is_some()));
    let is_live = |id: &Id| {
        ctx.viewport(|it| it.this_pass.widgets.get(*id).is_some_and(|it| it.sense.senses_click()))
    };
    let Claims { leader, first_in_dialog, opener, had_dialog } = claims(ctx, std::mem::take);
    let kept = if has_dialog { opener } else { focused };
    claims(ctx, |claims| (claims.opener, claims.had_dialog) = (kept, has_dialog));
    // Between the last control and the first, Tab leaves the keyboard nowhere for a frame.
    let is_tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
    if input != Input::Keyboard || is_tabbing || focused.as_ref().is_some_and(is_live) {
        return;
    }
    let way_back = opener.filter(|id| had_dialog && !has_dialog && is_live(id));
    if let Some(id) = way_back.or(leader).or(first_in_dialog) {
        ctx.memory_mut(|memory| {
            memory.request_focus(id);
            // An arrow that only woke the keyboard does not also move it on.
            memory.move_focus(FocusDirection::None);
        });
        ctx.request_repaint();
    }
}

fn is_typing(ui: &Ui) -> bool {
    ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some())
}

/// The first key that `read` knows among those just pressed outside any field or dialog. It is
/// given the key's meaning, then its place.
fn pressed<T>(ui: &Ui, read: impl Fn(Key, Option<Key>) -> Option<T>) -> Option<T> {
    let read = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
            if !modifiers.command && !modifiers.alt =>
        {
            read(key, physical_key)
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(read)).filter(|_| !is_typing(ui))
}

/// The key from 1 to 9, or 0 for 10, that was just pressed.
pub(crate) fn digit_pressed(ui: &Ui) -> Option<u8> {
    let digit = |key: Key| key.name().parse().ok();
    // On a French keyboard, the row of digits types other signs.
    pressed(ui, |key, place| digit(key).or_else(|| digit(place?)))
        .map(|digit| if digit == 0 { 10 } else { digit })
}

pub(crate) fn is_shortcut_pressed(ui: &Ui, wanted: Key) -> bool {
    match wanted.name().parse::<u8>() {
        Ok(digit) => digit_pressed(ui) == Some(digit),
        Err(_) => pressed(ui, |key, _| (key == wanted).then_some(())).is_some(),
    }
}

/// Lets the keyboard read on through a scroll area of plain text. Call it among the contents.
pub(crate) fn scroll_by_keys(ui: &Ui) {
    let is_on_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    let page = ui.clip_rect().height() * 0.8;
    let steps = [
        (Key::ArrowUp, 40.0),
        (Key::ArrowDown, -40.0),
        (Key::PageUp, page),
        (Key::PageDown, -page),
    ];
    let by: f32 =
        steps.map(|(key, step)| step * ui.input(|it| it.num_presses(key)) as f32).iter().sum();
    if by != 0.0 && is_on_top && !ui.ctx().text_edit_focused() {
        ui.scroll_with_delta(Vec2::Y * by);
    }
}

/// The key that presses whatever lies under `at`.
pub(crate) fn paint_keycap(painter: &Painter, theme: &Theme, at: Pos2, key: &str) {
    let cap = Rect::from_center_size(at, Vec2::splat(18.0));
    painter.rect(cap, 4.0, theme.panel, Stroke::new(1.0, theme.dim), StrokeKind::Inside);
    Text::caption(key, theme.bright).paint(painter, cap, Align2::CENTER_CENTER);
}

/// For choice `index` of those that [`digit_pressed`] picks from, while the keyboard is in use.
pub(crate) fn paint_digit(painter: &Painter, theme: &Theme, at: Pos2, index: usize) {
    if index < 10 && Input::of(painter.ctx()) == Input::Keyboard {
        paint_keycap(painter, theme, at, &((index + 1) % 10).to_string());
    }
}
