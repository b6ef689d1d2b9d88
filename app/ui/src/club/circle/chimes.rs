//! The bell and the friends' button, for any screen to place.

use egui::{Rect, Ui, vec2};

use crate::arcade::Request;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, paint_count, row};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drawer {
    Bell,
    Friends,
}

/// What the two buttons show.
#[derive(Clone, Copy)]
pub(crate) struct Chimes {
    pub(super) unread: usize,
    pub(super) requests: usize,
    pub(super) online: usize,
}

impl Chimes {
    pub(crate) fn bell_at(self, ui: &Ui, look: &Look, rect: Rect) -> Option<Request> {
        let name = say!(look, "bell-open", count = self.unread);
        let colour = if self.unread > 0 { look.theme.gold } else { look.theme.primary };
        let button = Button::new(look, name).id("bell").icon_only(Icon::Bell).colour(colour);
        counted_at(ui, look, rect, button, self.unread).then_some(Request::OpenDrawer(Drawer::Bell))
    }

    pub(crate) fn friends_at(self, ui: &Ui, look: &Look, rect: Rect) -> Option<Request> {
        let button = Button::new(look, say!(look, "friends-open", count = self.online));
        let button = match rect.width() > 2.0 * TARGET {
            true => button.icon(Icon::People),
            false => button.icon_only(Icon::People),
        };
        let is_pressed = counted_at(ui, look, rect, button.id("friends"), self.requests);
        is_pressed.then_some(Request::OpenDrawer(Drawer::Friends))
    }

    /// Both, next in a column.
    pub(crate) fn row_ui(self, ui: &mut Ui, look: &Look) -> Option<Request> {
        // The counts stand out of the buttons' corners.
        let mut rect = row(ui, TARGET + 6.0);
        rect.min.y += 6.0;
        let bell = rect.cut_right(TARGET);
        self.friends_at(ui, look, rect).or(self.bell_at(ui, look, bell))
    }
}

fn counted_at(ui: &Ui, look: &Look, rect: Rect, button: Button, count: usize) -> bool {
    let is_pressed = button.at(ui, rect);
    paint_count(ui.painter(), look, rect.right_top() + vec2(-8.0, 5.0), count);
    is_pressed
}
