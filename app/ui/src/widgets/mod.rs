//! The controls that screens and tables share. Each has an accessible name and takes the keyboard.

mod button;
mod field;
mod keys;
mod layout;
mod options;
mod panel;
mod slider;
mod text;
mod toast;

pub(crate) use button::{Button, hotspot, is_tried};
pub(crate) use field::Field;
pub(crate) use keys::{
    Input, digit_pressed, guide_keyboard, is_shortcut_pressed, lead, paint_digit, release_keyboard,
    scroll_by_keys,
};
pub(crate) use layout::{Cut, Side, columns, fit, region, row, spread};
pub(crate) use options::{stepper_ui, switch_ui};
pub(crate) use panel::{dialog_ui, paint_panel, panel_at, panel_ui};
pub(crate) use slider::slider_ui;
pub(crate) use text::{Text, announce, paint_count, paint_title, paint_title_at};
pub(crate) use toast::Toasts;
