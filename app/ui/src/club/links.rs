//! Links to the club's pages: where each leads, and the buttons that copy them.

use egui::{Rect, Ui};
use plafee_runtime::Destination;

use super::Counter;
use crate::art::Icon;
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, row};

/// The name of the tab whose page is told of it, by [`super::Page::go_to`].
pub(super) fn tab_of(destination: &Destination) -> &'static str {
    match destination {
        Destination::Player(_) | Destination::Board(_) => "tab-boards",
        Destination::Group(_) => "tab-groups",
        Destination::Referral(_) => "tab-wallet",
        Destination::Season(_) => "tab-league",
    }
}

/// A button that copies a link, next in a column. `name` is the key of its string.
pub(super) fn copy_ui(ui: &mut Ui, counter: &mut Counter, name: &str, to: Destination) {
    let rect = row(ui, TARGET);
    copy_at(ui, counter, rect, name, to);
}

/// With no room for its name, it is an icon.
pub(super) fn copy_at(ui: &Ui, counter: &mut Counter, rect: Rect, name: &str, to: Destination) {
    let look = counter.look;
    let button = Button::new(look, say!(look, name)).colour(look.theme.focus).icon(Icon::Link);
    let button = if rect.width() < 2.0 * TARGET { button.icon_only(Icon::Link) } else { button };
    if button.at(ui, rect) {
        ui.ctx().copy_text(counter.standing.link_to(to).to_string());
        counter.toasts.tell(say!(look, "copy-link-done"));
    }
}
