//! The dialogs over a room.

use egui::Ui;
use plafee_engines::{Level, Seat};
use plafee_room::{Intent, MAX_NAME, Occupant, Order, PeerKey, Presence, Stage};

use super::{Dialog, Room, frame, is_wide, rules_ui};
use crate::arcade::Request;
use crate::art::Icon;
use crate::look::say;
use crate::tables::CABINETS;
use crate::theme::{Face, TARGET};
use crate::visit::Match;
use crate::widgets::{
    Button, Cut, Field, Text, columns, dialog_ui, row, scroll_by_keys, switch_ui,
};

impl Room<'_> {
    pub(super) fn dialogs_ui(&mut self, ui: &Ui) {
        let (look, Some(dialog)) = (self.look, self.visit.desk.dialog) else { return };
        let title = match dialog {
            Dialog::Abandon => say!(look, "abandon"),
            Dialog::Adult => say!(look, "adult-title"),
            Dialog::Audit => say!(look, "audit"),
            Dialog::Chat => say!(look, "chat"),
            Dialog::Games => say!(look, "change-game"),
            Dialog::Invitation => say!(look, "qr-title"),
            Dialog::Leave => say!(look, "leave"),
            Dialog::Menu => say!(look, "menu"),
            Dialog::Moves => say!(look, "moves"),
            Dialog::Kick(key) | Dialog::Person(key) => self.name_of(key),
            Dialog::Seat(seat) => say!(look, "seat-number", seat = u32::from(seat) + 1),
            Dialog::Stop => say!(look, "stop"),
            Dialog::Rules => {
                let game = self.visit.game().map_or(self.record.plan.game, |game| game.view.game);
                self.visit.desk.dialog = rules_ui(ui, look, game).then_some(dialog);
                return;
            }
        };
        let is_open = dialog_ui(ui, look, &title, 420.0, |ui| match dialog {
            Dialog::Abandon => self.confirm_ui(
                ui,
                "abandon-help",
                "abandon-confirm",
                Request::Send(Intent::Abandon),
            ),
            Dialog::Adult => self.adult_ui(ui),
            Dialog::Audit => self.audit_ui(ui),
            Dialog::Chat => {
                let rect = row(ui, (ui.ctx().content_rect().height() - 130.0).min(420.0));
                self.chat_ui(ui, rect);
            }
            Dialog::Games => self.games_ui(ui),
            Dialog::Invitation => self.invitation_ui(ui),
            Dialog::Kick(key) => {
                let kick = Request::Send(Intent::Owner(Order::Kick(key)));
                self.confirm_ui(ui, "kick-help", "kick-confirm", kick);
            }
            Dialog::Leave => {
                let is_playing = |game: &Match| game.result.is_none() && game.view.seat.is_some();
                let is_a_loss = self.visit.game().is_some_and(is_playing);
                let help = if is_a_loss { "leave-help" } else { "leave-idle-help" };
                self.confirm_ui(ui, help, "leave-confirm", Request::Leave);
            }
            Dialog::Menu => self.menu_ui(ui),
            Dialog::Moves => {
                scroll_by_keys(ui);
                self.visit.game().inspect(|game| frame::lines_ui(ui, look, &game.moves, 30));
            }
            Dialog::Person(key) => self.person_menu_ui(ui, key),
            Dialog::Seat(seat) => self.seat_menu_ui(ui, seat),
            Dialog::Stop => {
                self.confirm_ui(
                    ui,
                    "stop-help",
                    "stop-confirm",
                    Request::Send(Intent::Owner(Order::Stop)),
                );
            }
            Dialog::Rules => {}
        });
        if !is_open {
            self.visit.desk.dialog = None;
        }
    }

    /// A button that gives an order and closes the dialog.
    fn choice_ui(&mut self, ui: &mut Ui, button: Button, order: Order) {
        if button.show(ui) {
            self.order(order);
            self.visit.desk.dialog = None;
        }
    }

    fn confirm_ui(&mut self, ui: &mut Ui, question: &str, answer: &str, request: Request) {
        let look = self.look;
        Text::body(say!(look, question), look.theme.text).show(ui);
        if Button::new(look, say!(look, answer))
            .colour(look.theme.alert)
            .filled()
            .leads(false)
            .show(ui)
        {
            self.requests.push(request);
            self.visit.desk.dialog = None;
        }
        if Button::new(look, say!(look, "cancel")).leads(true).show(ui) {
            self.visit.desk.dialog = None;
        }
    }

    fn adult_ui(&mut self, ui: &mut Ui) {
        Text::new("18+", Face::Title, 40.0, self.look.theme.alert).show_centred(ui);
        self.confirm_ui(ui, "adult-help", "adult-confirm", Request::Send(Intent::ConfirmAdult));
    }

    fn games_ui(&mut self, ui: &mut Ui) {
        for cabinet in CABINETS {
            let game = cabinet.game();
            let button = Button::new(self.look, self.look.about(game, "name"))
                .colour((cabinet.accent)(&self.look.theme));
            let button =
                if game == self.record.plan.game { button.icon(Icon::Check) } else { button };
            self.choice_ui(ui, button, Order::ChooseGame(game));
        }
    }

    fn seat_menu_ui(&mut self, ui: &mut Ui, seat: Seat) {
        let (look, plan) = (self.look, &self.record.plan);
        let people = self
            .record
            .people()
            .map(|member| (Occupant::Person(member.key), member.name.clone(), Icon::Person));
        let bots = Level::ALL.into_iter().filter(|_| plan.game.info().has_bots).map(|level| {
            (Occupant::Bot(level), say!(look, "seat-bot-of", level = look.level(level)), Icon::Bot)
        });
        let choices =
            people.chain(bots).chain([(Occupant::Empty, say!(look, "seat-free"), Icon::Close)]);
        for (index, (occupant, name, icon)) in choices.enumerate() {
            let is_current = plan.seats.get(usize::from(seat)) == Some(&occupant);
            let button = Button::new(look, name).icon(if is_current { Icon::Check } else { icon });
            let button = if is_current { button.colour(look.theme.focus) } else { button };
            ui.push_id(index, |ui| self.choice_ui(ui, button, Order::Seat { seat, occupant }));
        }
    }

    fn person_menu_ui(&mut self, ui: &mut Ui, key: PeerKey) {
        let (look, Some(member)) = (self.look, self.record.member(key)) else {
            self.visit.desk.dialog = None;
            return;
        };
        let mut facts = vec![say!(look, "person-wins", wins = member.wins), self.link_of(member)];
        facts.extend(member.route.map(|route| route.transport.id().to_uppercase()));
        Text::body(facts.join(" · "), look.theme.text).show(ui);
        if key == self.visit.me {
            return self.rename_ui(ui);
        }
        let muted = &mut self.visit.desk.muted;
        if switch_ui(ui, look, &say!(look, "mute"), muted.contains(&key), true)
            && !muted.remove(&key)
        {
            muted.insert(key);
        }
        if self.is_owner() {
            let pass = Button::new(look, say!(look, "pass-ownership"))
                .icon(Icon::Crown)
                .colour(look.theme.gold);
            let is_here = member.presence == Presence::Here;
            self.choice_ui(ui, pass.enabled(is_here), Order::PassOwnership(key));
            let can_kick = key != self.record.host && key != self.record.owner;
            let kick =
                Button::new(look, say!(look, "kick")).icon(Icon::Leave).colour(look.theme.alert);
            if kick.enabled(can_kick).show(ui) {
                self.open(Dialog::Kick(key));
            }
        }
    }

    fn rename_ui(&mut self, ui: &mut Ui) {
        let (look, name, mut rect) = (self.look, &mut self.visit.desk.new_name, row(ui, TARGET));
        let button = rect.cut_right(140.0);
        let typing = Field::new(look, say!(look, "rename-field"), MAX_NAME).at(ui, rect, name);
        let is_written = !name.trim().is_empty();
        let pressed = Button::new(look, say!(look, "rename")).enabled(is_written).at(ui, button);
        if (pressed || typing.submitted) && is_written {
            let name = std::mem::take(name);
            self.send(Intent::Rename(name));
            self.visit.desk.dialog = None;
        }
    }

    fn menu_ui(&mut self, ui: &mut Ui) {
        let (look, record) = (self.look, self.record);
        let button = |key: &str, icon| Button::new(look, say!(look, key)).icon(icon);
        Text::new(look.code(record.code), Face::Digits, 52.0, look.theme.focus).show_centred(ui);
        let places = columns(row(ui, TARGET), 2);
        self.copy_ui(ui, &places);
        self.qr_button_ui(ui);
        self.chimes_ui(ui);
        self.rename_ui(ui);
        if self.is_owner() {
            if switch_ui(ui, look, &say!(look, "lock"), record.locked, true) {
                self.order(Order::Lock(!record.locked));
            }
            if record.stage != Stage::Lobby {
                self.timer_ui(ui);
            }
            if button("new-code", Icon::Renew).show(ui) {
                self.order(Order::NewCode);
            }
            match record.stage {
                Stage::Playing => {
                    self.choice_ui(ui, button("pause", Icon::Pause), Order::Pause(true))
                }
                Stage::Paused => {
                    self.choice_ui(ui, button("resume", Icon::Play), Order::Pause(false))
                }
                Stage::Lobby | Stage::Dealing => {}
            }
            if record.stage != Stage::Lobby
                && button("stop", Icon::Stop).colour(look.theme.gold).show(ui)
            {
                self.open(Dialog::Stop);
            }
        }
        if self.visit.game().is_some() {
            self.sit_ui(ui);
        }
        if button("settings", Icon::Sliders).show(ui) {
            self.visit.desk.dialog = None;
            self.requests.push(Request::Open(crate::arcade::Page::Settings));
        }
        if button("leave", Icon::Leave).colour(look.theme.alert).show(ui) {
            self.open(Dialog::Leave);
        }
        if self.visit.game().is_some() && !is_wide(ui) {
            Text::heading(self.people_title(), look.theme.primary).show(ui);
            self.people_ui(ui);
        }
    }
}
