//! The circle beside and over the other screens: the side column, the drawers and the pop-ups.

use egui::{Align2, Context, Rect, ScrollArea, Stroke, Ui, vec2};
use plafee_club::{AccountId, Presence};
use plafee_runtime::Destination;

use super::bell::{self, Bell};
use super::dashboard::Dashboard;
use super::feeds::Feeds;
use super::roster::{Roster, by_presence};
use super::{Chimes, Circle, Drawer, Route, Stay, composer, deeds, tables};
use crate::arcade::Request;
use crate::club::frame::Lounge;
use crate::club::{Clubhouse, Counter};
use crate::look::{Look, say};
use crate::screens::WIDE;
use crate::theme::{Face, TARGET};
use crate::visit::Visit;
use crate::widgets::{Cut, Text, Toasts, dialog_ui, region};

const COLUMN: f32 = 292.0;

#[derive(Default)]
pub(in crate::club) struct Overlay {
    /// Whose all this is.
    account: Option<AccountId>,
    feeds: Feeds,
    bell: Bell,
    roster: Roster,
    dashboard: Dashboard,
    pub chimes: Option<Chimes>,
    /// The room that this frame's screen has left for the side column.
    column: Option<Rect>,
    drawer: Option<Drawer>,
}

impl Clubhouse {
    /// Does `work` for a signed-in player who has a nickname, and opens the page that it asks for.
    fn serve(
        &mut self,
        look: &Look,
        toasts: &mut Toasts,
        work: &mut dyn FnMut(&mut Counter, &mut Overlay),
    ) {
        let served = self.counter(look, toasts).filter(|(it, _)| it.standing.nickname().is_some());
        let Some((mut counter, overlay)) = served else { return };
        work(&mut counter, overlay);
        let Counter { circle, look_up, .. } = counter;
        let looked_up = look_up.map(Destination::Player).map(Route::To);
        let is_busy = circle.stay.as_ref().is_some_and(|stay| stay.is_busy);
        if let Some(route) = looked_up.or(circle.route.take()).filter(|_| !is_busy) {
            overlay.drawer = None;
            let lounge = self.lounge.get_or_insert_with(Lounge::default);
            match route {
                Route::Tab(name) => lounge.turn_to(name),
                Route::To(destination) => lounge.go_to(destination),
            }
        }
    }

    /// Works in a hidden window.
    pub(in crate::club) fn follow_circle(
        &mut self,
        ctx: &Context,
        look: &Look,
        toasts: &mut Toasts,
        visit: Option<&mut Visit>,
    ) {
        let account = self.standing.card.as_ref().map(|card| card.id.clone());
        if self.overlay.account != account {
            (self.circle, self.overlay) =
                (Circle::default(), Overlay { account, ..Overlay::default() });
        }
        self.circle.stay = visit.as_deref().and_then(Stay::of);
        if let Some(visit) = visit {
            visit.desk.is_listed =
                self.standing.lists_table || tables::is_stay_listed(&self.circle);
            self.circle.awaited.take_if(|_| visit.closed.is_some() || visit.code.is_some());
        }
        self.serve(look, toasts, &mut |counter, overlay| {
            deeds::settle(counter);
            composer::send_all(ctx, counter);
            overlay.feeds.follow(ctx, counter);
            overlay.bell.follow(ctx, counter);
            overlay.chimes = Some(chimes_of(counter));
            if counter.circle.stay.is_some()
                && let Some(friend) = counter.circle.awaited.take()
            {
                tables::invite(ctx, counter, friend);
            }
        });
    }

    /// Back at home. A challenge that was called off invites nobody to the next room.
    pub(crate) fn leave_room(&mut self) {
        self.circle.awaited = None;
        self.overlay.dashboard.reload();
    }

    /// The buttons that the screen in `ui` is to place. With `has_column` and the room for one, the
    /// friends' column takes the right of `ui` and has the bell itself.
    pub(crate) fn chimes(&mut self, ui: &mut Ui, has_column: bool) -> Option<Chimes> {
        let (chimes, screen) = (self.overlay.chimes?, ui.max_rect());
        if !has_column || screen.width() < WIDE + COLUMN || screen.height() < 620.0 {
            return Some(chimes);
        }
        ui.set_max_width(screen.width() - COLUMN);
        self.overlay.column = Some(screen.with_min_x(screen.right() - COLUMN));
        None
    }

    pub(crate) fn dashboard_ui(&mut self, ui: &mut Ui, look: &Look, toasts: &mut Toasts) {
        self.serve(look, toasts, &mut |counter, overlay| overlay.dashboard.ui(ui, counter));
    }

    /// After whichever screen is on show, whose `requests` it reads and adds to.
    pub(crate) fn overlay_ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        toasts: &mut Toasts,
        requests: &mut Vec<Request>,
    ) {
        let was_open = self.is_open();
        self.serve(look, toasts, &mut |counter, overlay| {
            requests.append(&mut counter.circle.requests);
            requests.extend(overlay.column_ui(ui, counter));
            requests.retain(|request| {
                let Request::OpenDrawer(drawer) = request else { return true };
                overlay.drawer = Some(*drawer);
                false
            });
            overlay.drawer_ui(ui, counter);
            tables::challenge_ui(ui, counter);
            deeds::question_ui(ui, counter);
            overlay.bell.pop_up_ui(ui, counter);
            requests.append(&mut counter.circle.requests);
        });
        if self.is_open() != was_open {
            ui.ctx().request_repaint();
        }
    }

    /// A room is being entered, or a match is on.
    pub(crate) fn step_aside(&mut self, closes_drawer: bool) {
        self.lounge = None;
        self.overlay.drawer.take_if(|_| closes_drawer);
    }
}

impl Overlay {
    fn column_ui(&mut self, ui: &mut Ui, counter: &mut Counter) -> Option<Request> {
        let (look, theme, rect) = (counter.look, &counter.look.theme, self.column.take()?);
        let ui = &mut region(ui, "circle", rect);
        ui.painter().rect_filled(rect, 0.0, theme.panel.lerp_to_gamma(theme.background, 0.35));
        let edge = Stroke::new(1.5, theme.lit(theme.primary, 0.35));
        ui.painter().vline(rect.left(), rect.y_range(), edge);
        let mut inside = rect.shrink2(vec2(8.0, 14.0));
        let mut bar = inside.cut_top(TARGET).shrink2(vec2(4.0, 0.0));
        let (chimes, bell) = (self.chimes?, bar.cut_right(TARGET));
        let (upper, lower) = bar.split_top_bottom_at_fraction(0.6);
        let title = Text::new(say!(look, "tab-friends"), Face::Heading, 24.0, theme.primary);
        title.glowing().at(ui, upper, Align2::LEFT_CENTER);
        let online = say!(look, "friends-online", count = chimes.online);
        Text::caption(online, theme.dim).at(ui, lower, Align2::LEFT_CENTER);
        let request = chimes.bell_at(ui, look, bell);
        let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(4.0);
        scroll.show(&mut region(ui, "panel", inside), |ui| self.roster.panel_ui(ui, counter));
        request
    }

    fn drawer_ui(&mut self, ui: &Ui, counter: &mut Counter) {
        let (look, mut has_acted) = (counter.look, false);
        let is_open = match self.drawer {
            None => return,
            Some(Drawer::Friends) => dialog_ui(ui, look, &say!(look, "tab-friends"), 440.0, |ui| {
                self.roster.panel_ui(ui, counter);
            }),
            Some(Drawer::Bell) => {
                self.bell.forget_pop_ups();
                dialog_ui(ui, look, &say!(look, "bell-title"), 460.0, |ui| {
                    has_acted = bell::list_ui(ui, counter);
                })
            }
        };
        if !is_open || has_acted {
            self.drawer = None;
            ui.ctx().request_repaint();
        }
    }
}

fn chimes_of(counter: &Counter) -> Chimes {
    let circle = &*counter.circle;
    let friends = circle.friends.iter().flat_map(|friends| by_presence(counter, friends));
    Chimes {
        unread: circle.inbox.as_ref().map_or(0, |inbox| inbox.unread as usize),
        requests: circle.waiting_at("tab-friends"),
        online: friends.filter(|(_, presence)| *presence != Presence::Offline).count(),
    }
}
