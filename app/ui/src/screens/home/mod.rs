//! The arcade's floor: the sign, the cabinets, and the desk in front of them.

mod aisle;
mod chosen;
mod join;
mod player;
mod sign;

use egui::{Rect, ScrollArea, Ui, vec2};
use plafee_engines::Level;
use plafee_room::Record;
use plafee_runtime::Statistics;

use self::chosen::Chosen;
use super::WIDE;
use crate::arcade::{Page, Request};
use crate::art::{CABINET_ASPECT, Icon, paint_backdrop};
use crate::club::{Chimes, Porch};
use crate::look::{Look, say};
use crate::theme::{GAP, TARGET};
use crate::widgets::{Button, Cut, region, row};

/// The height of the panels in front of the cabinets.
const DESK: f32 = 154.0;

pub(crate) struct Home {
    pub name: String,
    /// A room that the last run never left.
    pub last_room: Option<Record>,
    pub statistics: Statistics,
    pub porch: Porch,
    pub chimes: Option<Chimes>,
    /// No name was remembered, so a narrow screen asks for one before it shows the cabinets.
    is_newcomer: bool,
    code: String,
    /// The code as it was when Join was pressed too early.
    tried: Option<String>,
    chosen: Option<Chosen>,
    has_chosen_clickerz: bool,
    level: Level,
    is_public: bool,
}

impl Home {
    pub(crate) fn new(name: String) -> Self {
        Self {
            is_newcomer: name.is_empty(),
            name,
            last_room: None,
            statistics: Statistics::default(),
            porch: Porch::default(),
            chimes: None,
            code: String::new(),
            tried: None,
            chosen: None,
            has_chosen_clickerz: false,
            level: Level::Normal,
            is_public: false,
        }
    }

    /// Both layouts are one scrolling column, where the `dashboard` of a signed-in player follows the floor.
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        requests: &mut Vec<Request>,
        dashboard: &mut dyn FnMut(&mut Ui),
    ) {
        let screen = ui.max_rect();
        let is_wide = screen.width() >= WIDE && screen.height() >= 620.0;
        paint_backdrop(ui.painter(), &look.theme, screen, screen.height() * 0.6);
        let margin = if is_wide { 18.0 } else { 12.0 };
        ScrollArea::vertical().auto_shrink(false).content_margin(margin).show(ui, |ui| {
            if is_wide {
                // The dashboard's headings show under the floor, and say that there is more.
                let peek = if self.porch.member.is_some() { 26.0 } else { 1.0 };
                let floor = row(ui, screen.height() - 2.0 * margin - peek);
                self.wide_ui(ui, look, floor, requests);
            } else {
                self.narrow_ui(ui, look, requests);
            }
            self.porch.events_ui(ui, look);
            dashboard(ui);
        });
        self.chosen_ui(ui, look, requests);
        requests
            .extend(std::mem::take(&mut self.has_chosen_clickerz).then_some(Request::OpenClickerz));
    }

    fn wide_ui(&mut self, ui: &mut Ui, look: &Look, mut floor: Rect, requests: &mut Vec<Request>) {
        let sign = floor.cut_top(floor.height() * 0.27);
        let desk = floor.cut_bottom(DESK);
        let mut desk = Rect::from_center_size(desk.center(), desk.size().min(vec2(1244.0, DESK)));
        let side = (desk.width() * 0.33).max(310.0);
        let (player, join) = (desk.cut_left(side), desk.cut_right(side));

        sign::sign_ui(ui, look, sign.shrink2(vec2(250.0, 0.0)));
        self.start_ui(ui, look, desk.shrink2(vec2(2.0 * GAP, 12.0)));
        self.cabinets_ui(ui, look, floor.shrink2(vec2(0.0, 4.0)), aisle::stands());
        self.player_ui(&mut region(ui, "player", player), look, requests);
        self.join_ui(&mut region(ui, "join", join), look, requests);
        self.rejoin_ui(
            &mut region(ui, "rejoin", sign.with_max_x(sign.left() + 240.0)),
            look,
            requests,
        );
        let mut corner = sign.with_min_x(sign.right() - 190.0);
        if let Some(chimes) = self.chimes {
            let mut beside = corner.translate(vec2(-TARGET - GAP, 0.0)).cut_left(TARGET);
            requests.extend(chimes.bell_at(ui, look, beside.cut_top(TARGET)));
            requests.extend(chimes.friends_at(ui, look, beside.cut_top(TARGET)));
        }
        for (button, _, request) in doors(look, &self.porch) {
            if button.at(ui, corner.cut_top(TARGET)) {
                requests.push(request);
            }
        }
    }

    fn narrow_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        let sign = row(ui, 140.0);
        sign::sign_ui(ui, look, sign);
        let mut bar = sign.with_max_y(sign.top() + TARGET);
        let under = bar.translate(vec2(0.0, TARGET + GAP)).cut_left(TARGET);
        let places = [bar.cut_right(TARGET), bar.cut_left(TARGET), under];
        for ((button, icon, request), place) in doors(look, &self.porch).into_iter().zip(places) {
            if button.icon_only(icon).at(ui, place) {
                requests.push(request);
            }
        }
        requests.extend(self.chimes.and_then(|chimes| chimes.row_ui(ui, look)));
        self.rejoin_ui(ui, look, requests);
        let is_introduced = !self.is_newcomer || self.porch.member.is_some();
        if !is_introduced {
            self.player_ui(ui, look, requests);
        }
        let start = row(ui, 92.0).shrink2(vec2(0.0, 2.0));
        self.start_ui(ui, look, start);
        self.join_ui(ui, look, requests);
        let in_a_row = (ui.available_width() / 160.0).max(1.0) as usize;
        let width = (ui.available_width() + GAP) / in_a_row as f32 - GAP;
        for first in aisle::stands().step_by(in_a_row) {
            let rect = row(ui, 0.95 * width / CABINET_ASPECT + aisle::MARGINS);
            self.cabinets_ui(ui, look, rect, first..aisle::stands().end.min(first + in_a_row));
        }
        if is_introduced {
            self.player_ui(ui, look, requests);
        }
    }
}

/// The ways out of home that start no game.
fn doors<'a>(look: &'a Look, porch: &Porch) -> Vec<(Button<'a>, Icon, Request)> {
    let door = |name, icon, request| (Button::new(look, name).icon(icon), icon, request);
    let mut doors = vec![
        door(say!(look, "settings"), Icon::Sliders, Request::Open(Page::Settings)),
        door(say!(look, "replays"), Icon::Film, Request::ListReplays),
    ];
    doors.extend(porch.has_club.then(|| door(say!(look, "club"), Icon::Trophy, Request::OpenClub)));
    doors
}
