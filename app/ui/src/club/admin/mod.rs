//! Administration, over the `admin_` functions that serve psql too.
//!
//! Most sections are a [`Register`]: one function lists rows, and each [`register::Deed`] is a form
//! for another. To offer a new function, add its deed, and its name as `admin-do-NAME`.

mod card;
mod catalogue;
mod desk;
mod economy;
mod god;
mod images;
mod moderation;
mod players;
mod register;
mod sheet;
mod statistics;

use std::sync::Arc;

use egui::{Align2, Context, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use plafee_club::{Club, ClubError};
use plafee_runtime::Standing;
use serde_json::Value;

use self::desk::Desk;
use self::register::Register;
use super::{Counter, Page, Remote, parts};
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, dialog_ui, hotspot};

/// Below this width, the sections fold into a menu.
const UNFOLDED: f32 = 620.0;

#[derive(Clone, Copy)]
enum Section {
    Statistics,
    Images,
    Register(&'static Register),
}

static SECTIONS: [Section; 15] = [
    Section::Statistics,
    Section::Register(&players::PLAYERS),
    Section::Register(&moderation::REPORTS),
    Section::Register(&moderation::QUESTIONS),
    Section::Register(&moderation::DISPUTES),
    Section::Register(&players::BANS),
    Section::Register(&players::ADMINS),
    Section::Register(&catalogue::EVENTS),
    Section::Register(&catalogue::TROPHIES),
    Section::Register(&catalogue::BADGES),
    Section::Register(&economy::ITEMS),
    Section::Register(&economy::GAINS),
    Section::Register(&economy::LEDGER),
    Section::Images,
    Section::Register(&players::AUDIT_LOG),
];

impl Section {
    fn sign(self, look: &Look) -> (String, Icon) {
        match self {
            Self::Statistics => (say!(look, "admin-statistics"), Icon::Chart),
            Self::Images => (say!(look, "admin-images"), Icon::Image),
            Self::Register(register) => (look.term("admin", register.name), register.icon),
        }
    }

    fn open(self, look: &Look) -> Box<dyn Page> {
        match self {
            Self::Statistics => Box::new(statistics::Statistics::default()),
            Self::Images => Box::new(images::Images::default()),
            Self::Register(register) => Box::new(Desk::new(look, register, Default::default())),
        }
    }
}

/// The club checks again on every call, so this only decides what is on show.
pub(super) fn is_admin(standing: &Standing) -> bool {
    standing.me.as_ref().is_some_and(|me| matches!(me.role.as_str(), "admin" | "super_admin"))
}

#[derive(Default)]
pub(super) struct AdminPage {
    section: usize,
    page: Option<Box<dyn Page>>,
    shows_menu: bool,
}

impl Page for AdminPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        let look = counter.look;
        if ui.available_width() >= UNFOLDED {
            self.sections_ui(ui, look);
        } else {
            let name = say!(look, "admin-menu", section = SECTIONS[self.section].sign(look).0);
            self.shows_menu |= Button::new(look, name).id("sections").icon(Icon::Menu).show(ui);
            let title = say!(look, "admin-sections");
            if self.shows_menu
                && !dialog_ui(ui, look, &title, 420.0, |ui| self.sections_ui(ui, look))
            {
                self.shows_menu = false;
            }
        }
        self.page.get_or_insert_with(|| SECTIONS[self.section].open(look)).ui(ui, counter);
    }
}

impl AdminPage {
    fn sections_ui(&mut self, ui: &mut Ui, look: &Look) {
        let (theme, narrowest) = (&look.theme, (ui.available_width() / 8.0 - 8.0).max(112.0));
        let narrowest = if ui.available_width() < UNFOLDED { 140.0 } else { narrowest };
        for (at, place) in
            parts::grid(ui, SECTIONS.len(), narrowest, TARGET).into_iter().enumerate()
        {
            let ((name, icon), is_on) = (SECTIONS[at].sign(look), at == self.section);
            let response = hotspot(ui, look, place, at, &name, true);
            response
                .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &name));
            let (fill, edge) = match is_on {
                true => (theme.lit(theme.primary, 0.18), Stroke::new(1.5, theme.primary)),
                false => (theme.panel, Stroke::new(1.0, theme.line)),
            };
            ui.painter().rect(place, 8.0, fill, edge, StrokeKind::Inside);
            let ink = if is_on || response.hovered() { theme.bright } else { theme.text };
            let mut inside = place.shrink2(vec2(8.0, 0.0));
            icon.paint(ui.painter(), inside.cut_left(18.0).center(), 18.0, theme.primary);
            Text::new(name, Face::Body, 13.0, ink).paint(ui.painter(), inside, Align2::LEFT_CENTER);
            if response.clicked() {
                (self.section, self.page, self.shows_menu) = (at, None, false);
                ui.ctx().request_repaint();
            }
        }
    }
}

/// Every screen here reads and writes through this one, so that the code for it is compiled once.
async fn call(club: Club, function: &'static str, arguments: Value) -> Result<Value, ClubError> {
    club.admin(function, arguments).await
}

impl Remote<Value> {
    fn show_rows(
        &mut self,
        ui: &mut Ui,
        counter: &Counter,
        function: &'static str,
        arguments: Value,
    ) -> Option<Arc<Value>> {
        self.show(ui, counter, |club| call(club, function, arguments))
    }

    /// Draws nothing.
    fn rows(
        &mut self,
        ctx: &Context,
        counter: &Counter,
        function: &'static str,
    ) -> Option<Arc<Value>> {
        self.get(ctx, counter, |club| call(club, function, serde_json::json!({})))
    }
}
