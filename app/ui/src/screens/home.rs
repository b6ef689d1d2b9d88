//! The arcade's floor: the cabinets, the player's name and the field for a code.

use egui::{Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, pos2, vec2};
use plafee_engines::Level;
use plafee_room::{CodeError, MAX_NAME, Occupant, Plan, Record, Target, TargetError};

use super::WIDE;
use super::room::{game_header_ui, rules_ui};
use crate::arcade::Request;
use crate::art::{
    CABINET_ASPECT, Icon, paint_backdrop, paint_cabinet, paint_flames, paint_wordmark,
};
use crate::look::{Look, say};
use crate::tables::{CABINETS, Cabinet, ambient_beat};
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{
    Button, Cut, Field, Text, columns, dialog_ui, fit, hotspot, panel_ui, region, row, stepper_ui,
};

/// Room for the longest link, and whatever a chat program wraps it in.
const MAX_TYPED: usize = 10_000;
const SLOGANS: [&str; 3] = ["marquee-pick", "marquee-code", "marquee-free"];

pub(crate) struct Home {
    pub name: String,
    /// A room that the last run never left.
    pub last_room: Option<Record>,
    /// No name was remembered, so a narrow screen asks for one before it shows the cabinets.
    is_newcomer: bool,
    code: String,
    /// The code as it was when Join was pressed too early.
    tried: Option<String>,
    chosen: Option<Chosen>,
    level: Level,
}

struct Chosen {
    cabinet: &'static Cabinet,
    seats: u8,
    shows_rules: bool,
}

impl Home {
    pub(crate) fn new(name: String) -> Self {
        Self {
            is_newcomer: name.is_empty(),
            name,
            last_room: None,
            code: String::new(),
            tried: None,
            chosen: None,
            level: Level::Normal,
        }
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        let screen = ui.max_rect();
        if screen.width() >= WIDE && screen.height() >= 620.0 {
            self.wide_ui(ui, look, requests);
        } else {
            paint_backdrop(ui.painter(), &look.theme, screen, screen.height() * 0.6);
            ScrollArea::vertical().auto_shrink(false).content_margin(12.0).show(ui, |ui| {
                let sign = row(ui, 130.0);
                sign_ui(ui, look, sign);
                let corner = Rect::from_min_size(sign.min, vec2(TARGET, TARGET));
                if replays_button(look).icon_only(Icon::Film).at(ui, corner) {
                    requests.push(Request::ListReplays);
                }
                self.rejoin_ui(ui, look, requests);
                if self.is_newcomer {
                    self.player_ui(ui, look, requests);
                }
                self.join_ui(ui, look, requests);
                let in_a_row = (ui.available_width() / 160.0).max(1.0) as usize;
                let height = ui.available_width() / in_a_row as f32 / CABINET_ASPECT;
                for cabinets in CABINETS.chunks(in_a_row) {
                    let rect = row(ui, height + GAP);
                    self.cabinets_ui(ui, look, rect.shrink2(vec2(0.0, GAP / 2.0)), cabinets);
                }
                if !self.is_newcomer {
                    self.player_ui(ui, look, requests);
                }
            });
        }
        self.chosen_ui(ui, look, requests);
    }

    fn wide_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        let screen = ui.max_rect();
        let mut floor = screen.shrink2(vec2(28.0, 18.0));
        let sign = floor.cut_top(screen.height() * 0.285);
        let desk = floor.cut_bottom(140.0);
        let aisle = floor.shrink2(vec2(0.0, 14.0));
        paint_backdrop(ui.painter(), &look.theme, screen, aisle.center().y + aisle.height() * 0.14);
        sign_ui(ui, look, sign);
        self.rejoin_ui(
            &mut region(ui, "rejoin", sign.with_min_x(sign.right() - 260.0)),
            look,
            requests,
        );
        self.cabinets_ui(ui, look, aisle, CABINETS);

        let mut desk = Rect::from_center_size(desk.center(), vec2(840.0, desk.height()));
        self.player_ui(&mut region(ui, "player", desk.cut_left(330.0)), look, requests);
        desk.cut_left(0.0);
        self.join_ui(&mut region(ui, "join", desk), look, requests);
        if replays_button(look).at(ui, Rect::from_min_size(sign.min, vec2(170.0, TARGET))) {
            requests.push(Request::ListReplays);
        }
    }

    fn cabinets_ui(&mut self, ui: &Ui, look: &Look, rect: Rect, cabinets: &'static [Cabinet]) {
        let width =
            rect.width().min((rect.height() * CABINET_ASPECT + 28.0) * cabinets.len() as f32);
        let aisle = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        for (cabinet, place) in cabinets.iter().zip(columns(aisle, cabinets.len())) {
            let (place, game) = (fit(place, CABINET_ASPECT), cabinet.game());
            let response = hotspot(ui, look, place, game.id(), &look.about(game, "name"), true);
            let power =
                ui.ctx().animate_bool(response.id, response.hovered() || response.has_focus());
            paint_cabinet(ui.painter(), look, cabinet, place, power);
            if response.clicked() {
                let seats = game.info().default_seats;
                self.chosen = Some(Chosen { cabinet, seats, shows_rules: false });
            }
        }
    }

    fn rejoin_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        let Some(record) = &self.last_room else { return };
        let (code, game) = (record.code, look.about(record.plan.game, "name"));
        let people = look.list(record.people().map(|member| member.name.clone()));
        panel_ui(ui, look, &say!(look, "home-last-room"), |ui| {
            Text::new(look.code(code), Face::Digits, 32.0, look.theme.gold).show_centred(ui);
            let (line, about) = (row(ui, 14.0), format!("{game} · {people}"));
            Text::caption(about, look.theme.text).at(ui, line, Align2::CENTER_CENTER);
            let mut rect = row(ui, TARGET);
            let forget = Button::new(look, say!(look, "home-forget"))
                .icon_only(Icon::Close)
                .colour(look.theme.dim);
            let forget_at = rect.cut_right(TARGET);
            if Button::new(look, say!(look, "home-rejoin"))
                .colour(look.theme.gold)
                .filled()
                .at(ui, rect)
            {
                requests.push(Request::Rejoin);
            }
            if forget.at(ui, forget_at) {
                self.last_room = None;
                requests.push(Request::ForgetLastRoom);
            }
        });
    }

    fn player_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        panel_ui(ui, look, &say!(look, "home-player"), |ui| {
            let rect = row(ui, TARGET + 4.0);
            if Field::new(look, say!(look, "home-name"), MAX_NAME).at(ui, rect, &mut self.name).left
            {
                requests.push(Request::RememberName);
            }
            Text::caption(say!(look, "home-name-help"), look.theme.dim).show(ui);
        });
    }

    fn join_ui(&mut self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) {
        panel_ui(ui, look, &say!(look, "home-join-title"), |ui| {
            let mut rect = row(ui, TARGET + 4.0);
            let button = rect.cut_right((rect.width() * 0.34).min(150.0));
            let typing = Field::new(look, say!(look, "home-code"), MAX_TYPED)
                .hint("____-____".to_owned())
                .font(Face::Digits, 34.0)
                .faulty(self.fault().is_some())
                .at(ui, rect, &mut self.code);
            if self.code.len() <= "K7QF - M2XD".len() && !self.code.contains(':') {
                self.code.make_ascii_uppercase();
            }
            let target = self.code.parse::<Target>();
            let join = Button::new(look, say!(look, "home-join")).colour(look.theme.focus);
            let join = if target.is_ok() { join.filled() } else { join };
            if join.at(ui, button) || typing.submitted {
                self.tried = Some(self.code.clone());
                requests.extend(target.map(Request::Join));
            }
            match self.fault() {
                Some(fault) => Text::caption(look.target_error(&fault), look.theme.alert).show(ui),
                None => Text::caption(say!(look, "home-code-help"), look.theme.dim).show(ui),
            }
        });
    }

    /// A code that is merely unfinished is no fault until it is tried.
    fn fault(&self) -> Option<TargetError> {
        let is_unfinished = |fault: &_| matches!(fault, TargetError::Code(CodeError::Length(..8)));
        let fault = self.code.parse::<Target>().err();
        fault.filter(|fault| !is_unfinished(fault) || self.tried.as_ref() == Some(&self.code))
    }

    fn chosen_ui(&mut self, ui: &Ui, look: &Look, requests: &mut Vec<Request>) {
        let Some(chosen) = &mut self.chosen else { return };
        let game = chosen.cabinet.game();
        if chosen.shows_rules {
            chosen.shows_rules = rules_ui(ui, look, game);
            return;
        }
        let (info, mut request) = (game.info(), None);
        let is_open = dialog_ui(ui, look, &look.about(game, "name"), 440.0, |ui| {
            game_header_ui(ui, look, game);
            let mut plan = Plan::new(game);
            let counts: Vec<u8> = info.seats.clone().filter(|&seats| seats > 1).collect();
            let name = say!(look, "option-seats");
            let seats =
                stepper_ui(ui, look, &name, (&counts, chosen.seats), true, |n| n.to_string());
            chosen.seats = seats.unwrap_or(chosen.seats);
            plan.seats.resize(chosen.seats.into(), Occupant::Empty);
            if info.has_bots {
                let (name, levels) = (say!(look, "home-bot-level"), (&Level::ALL[..], self.level));
                self.level = stepper_ui(ui, look, &name, levels, true, |level| look.level(level))
                    .unwrap_or(self.level);
            }
            let host = Button::new(look, say!(look, "home-host")).icon(Icon::Person);
            if host.filled().show(ui) {
                request = Some(Request::Host { plan: plan.clone(), at_once: false });
            }
            let bots = Button::new(look, say!(look, "home-bots")).icon(Icon::Bot);
            if info.has_bots && bots.colour(look.theme.focus).filled().show(ui) {
                plan.seats[1..].fill(Occupant::Bot(self.level));
                request = Some(Request::Host { plan, at_once: true });
            }
            let practice = Button::new(look, say!(look, "home-practice")).icon(Icon::Play);
            if info.seats.contains(&1) && practice.colour(look.theme.gold).show(ui) {
                let plan = Plan { seats: vec![Occupant::Empty], ..Plan::new(game) };
                request = Some(Request::Host { plan, at_once: true });
            }
            chosen.shows_rules = Button::new(look, say!(look, "rules")).icon(Icon::Rules).show(ui);
        });
        if !is_open || request.is_some() {
            self.chosen = None;
        }
        requests.extend(request);
    }
}

fn replays_button(look: &Look) -> Button<'_> {
    Button::new(look, say!(look, "replays")).icon(Icon::Film).colour(look.theme.focus)
}

/// The logo over the marquee.
fn sign_ui(ui: &Ui, look: &Look, mut rect: Rect) {
    let (theme, painter, beat) = (&look.theme, ui.painter(), ambient_beat(ui.ctx()));
    let marquee = rect.cut_bottom((rect.height() * 0.2).clamp(34.0, 44.0));
    let (flames, word) = rect.split_top_bottom_at_fraction(0.5);
    paint_flames(painter, theme, flames.center(), flames.height() * 1.14);
    paint_wordmark(painter, theme, word.center(), word.height() * 4.5);

    let marquee = Rect::from_center_size(marquee.center(), marquee.size().min(vec2(620.0, 44.0)));
    let edge = Stroke::new(1.0, theme.lit(theme.alert, 0.6));
    painter.rect(marquee, 6.0, theme.lit(theme.alert, 0.07), edge, StrokeKind::Inside);
    let bulbs = (marquee.width() / 14.0) as usize;
    for bulb in 0..bulbs {
        let x = marquee.left() + marquee.width() * (bulb as f32 + 0.5) / bulbs as f32;
        for (y, phase) in
            [(marquee.top() + 5.0, bulb + 2 * beat), (marquee.bottom() - 5.0, bulb + beat)]
        {
            let colour = if phase % 3 == 0 { theme.gold } else { theme.lit(theme.gold, 0.25) };
            painter.circle_filled(pos2(x, y), 1.8, colour);
        }
    }
    let slogan = say!(look, SLOGANS[beat / 8 % SLOGANS.len()]);
    Text::heading(slogan, theme.bright).at(
        ui,
        marquee.shrink2(vec2(12.0, 0.0)).translate(vec2(0.0, -1.0)),
        Align2::CENTER_CENTER,
    );
}
