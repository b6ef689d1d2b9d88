//! Joins the screens to a device and its room.

use egui::{Context, Ui};
use plafee_room::{Hosting, Intent, Invite, Notice, Order, Profile};
use plafee_runtime::{Device, Event, Opening, Pending, Session, StorageError};
use plafee_sound::Speakers;

use crate::arcade::{Arcade, Request};
use crate::club::Clubhouse;
use crate::dresser::System;
use crate::look::say;
use crate::screens::{Clickerz, Doctor, Invitation, Shelf};
use crate::zoom::Zoom;

pub struct App {
    pub(crate) arcade: Arcade,
    speakers: Speakers,
    session: Option<Session>,
    /// Rooms that have been left, kept until they have said goodbye.
    leaving: Vec<Session>,
    /// After the sessions, because dropping it waits for them to end.
    device: Device,
    zoom: Zoom,
}

impl App {
    /// Starts at home, or on the way into `target`.
    pub fn new(ctx: &Context, device: Device, target: Option<Opening>) -> Self {
        let arcade = Arcade::new(ctx, device.settings().clone(), System::ask());
        let zoom = Zoom::new(ctx, device.settings());
        let speakers = Speakers::open();
        let mut app = Self { arcade, speakers, device, session: None, leaving: Vec::new(), zoom };
        app.arcade.home.statistics = app.device.statistics();
        app.arcade.club = Clubhouse::new(ctx, app.device.membership().clone());
        app.arcade.clickerz = Clickerz::new(ctx, &app.device);
        app.offer_last_room();
        if let Some(log) = app.device.take_crash() {
            app.arcade.warn(say!(app.arcade.look, "crashed", path = log.display().to_string()));
        }
        if let Some(target) = target {
            app.grant(ctx, target.into());
        }
        app
    }

    pub(crate) fn grant(&mut self, ctx: &Context, request: Request) {
        let (ctx, now) = (ctx.clone(), ctx.input(|input| input.time));
        let wake = move || ctx.request_repaint();
        match request {
            Request::Host { plan, at_once } => {
                self.remember();
                self.arcade.enter(self.device.key(), None);
                let session = self.device.host(Hosting::new(plan), self.profile(), wake);
                if at_once {
                    session.send(Intent::Owner(Order::Start));
                }
                self.session = Some(session);
            }
            Request::HostInPublic(plan) => {
                self.arcade.enter(self.device.key(), None);
                let hosting = Hosting::new(plan);
                self.session = Some(self.device.host_in_public(hosting, self.profile(), wake));
            }
            Request::Join(target) => {
                self.remember();
                self.arcade.enter(self.device.key(), Some(target.code()));
                self.arcade.club.note_offer(&target);
                self.session = Some(self.device.join(target, self.profile(), wake));
            }
            Request::Rejoin => match self.device.last_room() {
                Some(room) => {
                    self.arcade.enter(self.device.key(), Some(room.record().code));
                    self.session = Some(self.device.resume(room, self.profile(), wake));
                }
                None => self.arcade.home.last_room = None,
            },
            Request::ForgetLastRoom => {
                if let Err(fault) = self.device.forget_last_room() {
                    self.warn(&fault);
                }
            }
            Request::Send(intent) => {
                if let Intent::Rename(name) = &intent {
                    name.clone_into(&mut self.arcade.home.name);
                }
                self.arcade.settings.adult |= intent == Intent::ConfirmAdult;
                self.remember();
                if let Some(session) = &self.session {
                    session.send(intent);
                }
            }
            Request::Leave => {
                self.leaving
                    .extend(self.session.take().inspect(|session| session.send(Intent::Leave)));
            }
            Request::GoHome => {
                self.leaving.extend(self.session.take().inspect(Session::quit));
                self.offer_last_room();
            }
            Request::ListReplays => self.arcade.shelf = Some(Shelf::new(self.device.replays())),
            Request::Watch { path, step } => self.arcade.watch(&path, step, self.device.key(), now),
            Request::Follow(link) => self.arcade.follow(link),
            Request::RememberName => self.remember(),
            // The arcade grants these itself.
            Request::Open(_)
            | Request::OpenClickerz
            | Request::OpenClub
            | Request::OpenDrawer(_) => {}
        }
    }

    fn sound(&mut self, ctx: &Context) {
        self.arcade.take_sounds(ctx).into_iter().for_each(|order| self.speakers.send(order));
    }

    /// Keeps the room's links for browsers up to date.
    fn renew_invitation(&mut self) {
        let Some(visit) = &mut self.arcade.visit else { return };
        let Some(record) = &visit.record else { return };
        let invite = Invite { club: self.device.membership().offered_club(), ..record.invite() };
        let source = (invite, visit.coverage.clone().unwrap_or_default());
        if visit.desk.invitation.as_ref().is_none_or(|known| known.source != source) {
            let links = self.device.web_links(&source.0, &source.1);
            visit.desk.invitation = Some(Invitation::new(source, links));
        }
    }

    fn offer_last_room(&mut self) {
        self.arcade.home.last_room = self.device.last_room().map(|room| room.record().clone());
    }

    /// Saves the name as it is now typed, with the other settings.
    fn remember(&mut self) {
        self.arcade.home.name.trim().clone_into(&mut self.arcade.settings.name);
        self.save_settings();
    }

    /// The settings screen goes on saying why they cannot be saved, so one warning is enough.
    fn save_settings(&mut self) {
        if self.arcade.settings != *self.device.settings() {
            let fault = self.device.save_settings(self.arcade.settings.clone()).err();
            if let (Some(fault), None) = (&fault, &self.arcade.settings_screen.fault) {
                self.warn(fault);
            }
            self.arcade.settings_screen.fault = fault;
        }
    }

    fn warn(&mut self, fault: &StorageError) {
        self.arcade.warn(self.arcade.look.storage_error(fault));
    }

    fn profile(&self) -> Profile {
        let name = match self.arcade.home.name.trim() {
            "" => say!(self.arcade.look, "default-name"),
            name => name.to_owned(),
        };
        let pace = plafee_runtime::variable("PLAFEE_PACE").and_then(|it| it.trim().parse().ok());
        let autoplay = plafee_runtime::variable("PLAFEE_AUTOPLAY").and_then(|it| it.parse().ok());
        Profile { name, adult: self.arcade.settings.adult, pace, autoplay, ..Profile::default() }
    }

    fn take(&mut self, event: Event, now: f64) {
        if is_last(&event) {
            self.session = None;
        }
        if let Event::Notice(Notice::Ended(result)) = &event {
            match self.device.count_match(result) {
                Ok(statistics) => self.arcade.home.statistics = statistics,
                Err(fault) => self.warn(&fault),
            }
        }
        match event {
            Event::Notice(notice) => self.arcade.hear(notice, now),
            Event::ReplaySaved(path) => {
                if let Some(game) = self.arcade.visit.as_mut().and_then(|visit| visit.game_mut()) {
                    game.replay = Some(path);
                }
            }
            Event::Warning(fault) => self.warn(&fault),
            Event::Failed(fault) => self.arcade.fail(self.arcade.look.start_error(&fault)),
        }
    }
}

fn is_last(event: &Event) -> bool {
    matches!(event, Event::Notice(Notice::Closed(_)) | Event::Failed(_))
}

impl eframe::App for App {
    /// Runs while the window is hidden too.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let now = ctx.input(|input| input.time);
        while let Some(event) = self.session.as_mut().and_then(Session::try_next) {
            self.take(event, now);
        }
        self.leaving.retain_mut(|session| {
            !std::iter::from_fn(|| session.try_next()).any(|event| is_last(&event))
        });
        for fault in self.device.take_warnings() {
            self.warn(&fault);
            if matches!(fault, StorageError::Settings { .. }) {
                self.arcade.settings_screen.fault = Some(fault);
            }
        }
        self.arcade.listen_to_club(ctx);
        self.renew_invitation();
        self.arcade.call_to_turn(ctx);
        self.sound(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.zoom.follow(ui.ctx(), &mut self.arcade.settings);
        for request in self.arcade.ui(ui) {
            self.grant(ui.ctx(), request);
        }
        self.sound(ui.ctx());
        if let doctor @ Doctor::Wanted = &mut self.arcade.settings_screen.doctor {
            let ctx = ui.ctx().clone();
            *doctor = Doctor::Checking(Pending::start(self.device.check_up(), move || {
                ctx.request_repaint()
            }));
        }
        // A slider is saved once it has been let go.
        if !ui.input(|input| input.pointer.any_down()) {
            self.save_settings();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.remember();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.arcade.look.theme.background.to_normalized_gamma_f32()
    }
}
