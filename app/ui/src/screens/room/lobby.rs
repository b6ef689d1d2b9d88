//! Between matches: the code, the game, the seats and the way to start.

use egui::{Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::{Level, Seat, Values};
use plafee_room::{Intent, Occupant, Order, Presence, Rotation, Stage};

use super::{Dialog, Room, game_header_ui, is_wide};
use crate::art::{Icon, glow, paint_flames, paint_wordmark};
use crate::look::say;
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{
    Button, Cut, Text, columns, hotspot, paint_panel, panel_at, panel_ui, region, row, stepper_ui,
    switch_ui,
};

const ROTATIONS: [Rotation; 3] = [Rotation::Keep, Rotation::Rotate, Rotation::WinnerStays];
const TIMERS: [Option<u16>; 6] = [None, Some(10), Some(20), Some(30), Some(60), Some(120)];

impl Room<'_> {
    pub(super) fn lobby_ui(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (look, mut bar) = (self.look, rect.cut_top(TARGET));
        self.corner_ui(ui, &mut bar);
        if is_wide(ui) {
            paint_flames(ui.painter(), &look.theme, bar.cut_left(46.0).center(), 38.0);
            paint_wordmark(ui.painter(), &look.theme, bar.cut_left(124.0).center(), 132.0);
        } else {
            // The game's own panel is a scroll away.
            super::frame::paint_game_title(ui, look, (self.record.plan.game, 0), bar);
        }
        let (game, seats) = (say!(look, "lobby-game"), say!(look, "lobby-seats"));

        if !is_wide(ui) {
            self.start_ui(ui, rect.cut_bottom(52.0));
            let column = &mut region(ui, "lobby", rect);
            ScrollArea::vertical().auto_shrink(false).show(column, |ui| {
                let code = row(ui, 172.0);
                self.code_ui(ui, code);
                self.qr_button_ui(ui);
                self.chimes_ui(ui);
                panel_ui(ui, look, &seats, |ui| self.seats_ui(ui));
                panel_ui(ui, look, &game, |ui| self.options_ui(ui));
                panel_ui(ui, look, &self.people_title(), |ui| self.people_ui(ui));
            });
            return;
        }
        let mut side = rect.cut_right((rect.width() * 0.26).clamp(270.0, 380.0));
        self.code_ui(ui, rect.cut_top((rect.height() * 0.21).clamp(124.0, 170.0)));
        let start = rect.cut_bottom(60.0);
        let halves = columns(rect, 2);
        let scroll = || ScrollArea::vertical().auto_shrink(false);
        scroll().show(&mut panel_at(ui, look, &game, halves[0]), |ui| self.options_ui(ui));
        scroll().show(&mut panel_at(ui, look, &seats, halves[1]), |ui| self.seats_ui(ui));
        self.start_ui(ui, start);
        self.qr_above(ui, &mut side);
        self.people_at(ui, &mut side, 0.5);
        self.chat_at(ui, side);
    }

    fn code_ui(&mut self, ui: &Ui, rect: Rect) {
        let (look, theme) = (self.look, &self.look.theme);
        paint_panel(ui.painter(), look, rect, theme.focus);
        let mut inside = rect.shrink(14.0);
        let buttons = if inside.width() > 540.0 {
            let mut stack = inside.cut_right(230.0);
            vec![stack.cut_top((stack.height() - GAP) / 2.0), stack]
        } else {
            columns(inside.cut_bottom(TARGET), 2)
        };
        let (help, colour) = match self.record.locked {
            true => (say!(look, "lobby-locked"), theme.alert),
            false => (self.who_can_join(), theme.text),
        };
        Text::body(help, colour).at(ui, inside.cut_top(14.0), Align2::CENTER_CENTER);
        glow(ui.painter(), inside.expand2(vec2(0.0, 20.0)), theme.focus.gamma_multiply(0.16));
        Text::new(look.code(self.record.code), Face::Digits, inside.height() * 1.3, theme.focus)
            .glowing()
            .at(ui, inside.translate(vec2(0.0, -5.0)), Align2::CENTER_CENTER);
        self.copy_ui(ui, &buttons);
    }

    fn who_can_join(&self) -> String {
        match self.visit.audience() {
            None => say!(self.look, "lobby-code-help"),
            Some(audience) => say!(self.look, format!("lobby-reach-{}", audience.id())),
        }
    }

    /// One button for the code and one for the link.
    pub(super) fn copy_ui(&mut self, ui: &Ui, places: &[Rect]) {
        let look = self.look;
        let buttons = [("copy-code", Icon::Copy, false), ("copy-link", Icon::Link, true)];
        for ((key, icon, is_link), &rect) in buttons.into_iter().zip(places) {
            if Button::new(look, say!(look, key)).icon(icon).colour(look.theme.focus).at(ui, rect) {
                ui.ctx().copy_text(if is_link {
                    self.link_to_share()
                } else {
                    self.record.code.to_string()
                });
                self.toasts.tell(say!(look, format!("{key}-done")));
            }
        }
    }

    fn options_ui(&mut self, ui: &mut Ui) {
        let (look, plan, is_owner) = (self.look, &self.record.plan, self.is_owner());
        game_header_ui(ui, look, plan.game);
        if is_owner && Button::new(look, say!(look, "change-game")).icon(Icon::Renew).show(ui) {
            self.open(Dialog::Games);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for spec in plan.game.info().options {
            let (name, current) =
                (look.option_name(plan.game, spec.key), plan.settings.get(spec.key));
            let chosen = match spec.values {
                Values::Switch => {
                    let is_on = plan.settings.is_on(spec.key);
                    switch_ui(ui, look, &name, is_on, is_owner).then_some(if is_on {
                        "off"
                    } else {
                        "on"
                    })
                }
                Values::OneOf(values) => {
                    stepper_ui(ui, look, &name, (values, current), is_owner, |value| {
                        look.option_value(plan.game, spec.key, value)
                    })
                }
            };
            if let Some(value) = chosen {
                self.order(Order::SetOption { key: spec.key.to_owned(), value: value.to_owned() });
            }
        }
        self.timer_ui(ui);
    }

    pub(super) fn timer_ui(&mut self, ui: &mut Ui) {
        let (look, timers) = (self.look, (&TIMERS[..], self.record.plan.turn_timer));
        let name = say!(look, "option-timer");
        if let Some(timer) =
            stepper_ui(ui, look, &name, timers, self.is_owner(), |timer| look.turn_timer(timer))
        {
            self.order(Order::SetTurnTimer(timer));
        }
    }

    fn seats_ui(&mut self, ui: &mut Ui) {
        let (look, plan, is_owner) = (self.look, &self.record.plan, self.is_owner());
        if self.visit.desk.is_listed {
            Text::caption(say!(look, "open-table-listed"), look.theme.gold).show(ui);
        }
        let counts: Vec<u8> = plan.game.info().seats.clone().collect();
        let (name, counts) = (say!(look, "option-seats"), (&counts[..], plan.seats.len() as u8));
        if let Some(count) = stepper_ui(ui, look, &name, counts, is_owner, |n| n.to_string()) {
            self.order(Order::SetSeats(count));
        }
        let is_crowded = plan.seats.len() > 4 && is_wide(ui);
        let seats: Vec<(Seat, Occupant)> = (0..).zip(plan.seats.iter().copied()).collect();
        let height = if is_wide(ui) && seats.len() <= 3 { 76.0 } else { 54.0 };
        for line in seats.chunks(if is_crowded { 2 } else { 1 }) {
            let places = columns(row(ui, height), if is_crowded { 2 } else { 1 });
            line.iter()
                .zip(places)
                .for_each(|(&(seat, occupant), rect)| self.seat_ui(ui, rect, seat, occupant));
        }
        let fill = Button::new(look, say!(look, "fill-with-bots")).icon(Icon::Bot).leads(true);
        if is_owner
            && plan.game.info().has_bots
            && plan.seats.contains(&Occupant::Empty)
            && fill.show(ui)
        {
            for &(seat, _) in seats.iter().filter(|(_, occupant)| *occupant == Occupant::Empty) {
                self.order(Order::Seat { seat, occupant: Occupant::Bot(Level::Normal) });
            }
        }
        self.sit_ui(ui);
        let (name, rotations) = (say!(look, "option-rotation"), (&ROTATIONS[..], plan.rotation));
        if let Some(rotation) =
            stepper_ui(ui, look, &name, rotations, is_owner, |rotation| look.rotation(rotation))
        {
            self.order(Order::SetRotation(rotation));
        }
    }

    fn seat_ui(&mut self, ui: &Ui, rect: Rect, seat: Seat, occupant: Occupant) {
        let (look, theme, painter) = (self.look, &self.look.theme, ui.painter());
        let (icon, name, note) = match occupant {
            Occupant::Empty => (Icon::Plus, say!(look, "seat-free"), say!(look, "seat-free-help")),
            Occupant::Bot(level) => (Icon::Bot, say!(look, "seat-bot"), look.level(level)),
            Occupant::Person(key) => {
                let note = match self.record.member(key).map(|member| member.presence) {
                    _ if key == self.visit.me => say!(look, "person-you"),
                    Some(Presence::Here) => say!(look, "person-here"),
                    _ => say!(look, "person-away"),
                };
                (Icon::Person, self.name_of(key), note)
            }
        };
        let number = u32::from(seat) + 1;
        let spoken =
            say!(look, "seat-is", seat = number, name = name.as_str(), note = note.as_str());
        let response = hotspot(ui, look, rect, ("seat", seat), &spoken, self.is_owner());
        let is_free = occupant == Occupant::Empty;
        let colour = if is_free { theme.dim } else { theme.seat(seat) };
        let heat = if response.hovered() && self.is_owner() { 0.08 } else { 0.0 };
        let fill = theme.lit(colour, heat + if is_free { 0.0 } else { 0.09 });
        painter.rect(rect, 8.0, fill, Stroke::new(1.0, theme.lit(colour, 0.5)), StrokeKind::Inside);

        let mut inside = rect.shrink2(vec2(10.0, 8.0));
        let centre = inside.cut_left(inside.height()).center();
        let radius = inside.height() / 2.0 - 1.0;
        let key = if let Occupant::Person(key) = occupant { Some(key) } else { None };
        if !self.paint_avatar(painter, key, centre, radius * 0.92) {
            painter.circle(centre, radius, theme.lit(colour, 0.16), Stroke::new(1.5, colour));
            icon.paint(painter, centre, radius * 1.2, colour);
        }
        if rect.width() > 260.0 {
            Text::new(format!("{number}P"), Face::Title, 16.0, theme.lit(colour, 0.75)).paint(
                painter,
                inside.cut_right(52.0),
                Align2::RIGHT_CENTER,
            );
        }
        let lines = Rect::from_center_size(inside.center(), vec2(inside.width(), 38.0));
        let (upper, lower) = lines.split_top_bottom_at_fraction(0.54);
        Text::body(name, if is_free { theme.dim } else { theme.bright }).paint(
            painter,
            upper,
            Align2::LEFT_CENTER,
        );
        let note = Text::caption(note, theme.dim);
        let mut spare = lower.with_max_x(lower.right() - note.width(painter) - GAP);
        self.cut_plate(painter, key, &mut spare);
        let start = if spare.left() > lower.left() { spare.left() + 4.0 } else { lower.left() };
        note.paint(painter, lower.with_min_x(start), Align2::LEFT_CENTER);
        if response.clicked() {
            self.open(Dialog::Seat(seat));
        }
    }

    /// Takes a seat or a place in the queue, or gives it up.
    pub(super) fn sit_ui(&mut self, ui: &mut Ui) {
        let (look, plan, me) = (self.look, &self.record.plan, self.visit.me);
        let (key, icon, intent) = if plan.seat_of(me).is_some() {
            ("sit-out", Icon::Eye, Intent::SitOut)
        } else if self.record.queue.contains(&me) {
            ("leave-queue", Icon::Eye, Intent::SitOut)
        } else if plan.seats.contains(&Occupant::Empty) || !plan.game.info().has_bots {
            ("take-seat", Icon::Play, Intent::Play)
        } else {
            ("join-queue", Icon::Play, Intent::Play)
        };
        if Button::new(look, say!(look, key)).icon(icon).colour(look.theme.focus).show(ui) {
            self.send(intent);
        }
    }

    /// How many seats are still free, if any.
    pub(super) fn wait_for_players(&self) -> Option<String> {
        let free = self.record.plan.seats.iter().filter(|seat| **seat == Occupant::Empty).count();
        (free > 0).then(|| say!(self.look, "lobby-waiting-seats", count = free))
    }

    /// The start button, or what the room is waiting for.
    fn start_ui(&mut self, ui: &Ui, rect: Rect) {
        let (look, theme) = (self.look, &self.look.theme);

        let button = |key: &str| Button::new(look, say!(look, key)).filled();
        let (waiting, colour) = if self.visit.is_host_lost {
            (say!(look, "host-lost"), theme.alert)
        } else if self.visit.needs_adult {
            if button("adult-title").colour(theme.alert).at(ui, rect) {
                self.open(Dialog::Adult);
            }
            return;
        } else if self.record.stage != Stage::Lobby {
            (say!(look, "lobby-dealing"), theme.focus)
        } else if let Some(waiting) = self.wait_for_players() {
            (waiting, theme.text)
        } else if self.is_owner() {
            if button("start").icon(Icon::Play).at(ui, rect) {
                self.order(Order::Start);
            }
            return;
        } else {
            (
                say!(look, "lobby-waiting-owner", name = self.name_of(self.record.acting_owner())),
                theme.text,
            )
        };
        paint_panel(ui.painter(), look, rect, colour);
        Text::body(waiting, colour).at(ui, rect.shrink(10.0), Align2::CENTER_CENTER);
    }
}
