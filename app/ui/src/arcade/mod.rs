//! The whole interface, without a window or a network.

mod request;

use std::path::Path;

use egui::{Context, Id, LayerId, Order, Ui, UserAttentionType, ViewportCommand};
use plafee_room::{Code, Notice, PeerKey};
use plafee_runtime::{ClubLink, Settings};

pub(crate) use self::request::{Page, Request};
use crate::art::paint_crt;
use crate::club::Clubhouse;
use crate::dresser::{Dresser, System};
use crate::look::{Animations, Look, say};
use crate::news::Weight;
use crate::playback::Playback;
use crate::screens::{self, Home, Intro, SettingsScreen, Shelf, Theatre};
use crate::sound::Sounds;
use crate::theme::Theme;
use crate::visit::{Closed, Visit};
use crate::widgets::Toasts;

pub(crate) const WINDOW_TITLE: &str = "PLAFEE";

pub(crate) struct Arcade {
    pub look: Look,
    /// Whatever changes them is seen in the next frame, and saved. The name is in `home`.
    pub settings: Settings,
    pub dresser: Dresser,
    pub settings_screen: SettingsScreen,
    page: Option<Page>,
    intro: Option<Intro>,
    pub home: Home,
    pub clickerz: screens::Clickerz,
    pub club: Clubhouse,
    pub toasts: Toasts,
    sounds: Sounds,
    pub visit: Option<Visit>,
    /// Over home.
    pub shelf: Option<Shelf>,
    /// Over everything else. A room goes on behind it.
    theatre: Option<Theatre>,
    was_my_turn: bool,
}

impl Arcade {
    pub(crate) fn new(ctx: &Context, settings: Settings, system: System) -> Self {
        // No control has a use for a long press, and a slow finger or a slow frame makes one.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let mut look = Look::new(Theme::MODERN, settings.language.unwrap_or(system.language));
        let mut dresser = Dresser::new(system);
        dresser.dress(ctx, &settings, &mut look);
        let plays_intro = !settings.intro_seen && look.animations != Animations::Off;
        Self {
            look,
            settings_screen: SettingsScreen::default(),
            page: None,
            intro: plays_intro.then(Intro::default),
            clickerz: screens::Clickerz::default(),
            home: Home::new(settings.name.clone()),
            settings,
            dresser,
            club: Clubhouse::default(),
            toasts: Toasts::default(),
            sounds: Sounds::default(),
            visit: None,
            shelf: None,
            theatre: None,
            was_my_turn: false,
        }
    }

    /// `code` is `None` for a room of one's own.
    pub(crate) fn enter(&mut self, me: PeerKey, code: Option<Code>) {
        (self.home.last_room, self.intro) = (None, None);
        self.club.step_aside(true);
        self.visit = Some(Visit::new(me, code));
    }

    pub(crate) fn follow(&mut self, link: ClubLink) {
        self.intro = None;
        self.club.follow(link);
    }

    pub(crate) fn hear(&mut self, notice: Notice, now: f64) {
        if let Some(visit) = &mut self.visit {
            self.sounds.hear(&notice, visit, now);
            visit.hear(notice, &self.look, &mut self.toasts, now);
            let is_playing = visit.game().is_some_and(|game| game.result.is_none());
            if is_playing {
                self.club.step_aside(false);
            }
            if is_playing && self.theatre.take().is_some() {
                self.toasts.tell(say!(self.look, "replay-interrupted"));
            }
        }
    }

    /// Opens a replay from `me`'s seat, or says why it cannot.
    pub(crate) fn watch(&mut self, path: &Path, step: u32, me: PeerKey, now: f64) {
        match Playback::open(&self.look, path, me, now) {
            Ok(mut playback) => {
                playback.go_to(&self.look, step, now);
                self.theatre = Some(Theatre::new(playback));
            }
            Err(cause) => self.toasts.warn(cause),
        }
    }

    /// In a room, the warning also stays in the chat.
    pub(crate) fn warn(&mut self, words: String) {
        match &mut self.visit {
            Some(visit) => visit.report(Weight::Warning.of(words), &mut self.toasts),
            None => self.toasts.warn(words),
        }
    }

    /// The room could not even be looked for, or opened.
    pub(crate) fn fail(&mut self, reason: String) {
        if let Some(visit) = &mut self.visit {
            visit.closed = Some(Closed { reason, is_fault: true });
        }
    }

    pub(crate) fn take_sounds(&mut self, ctx: &Context) -> Vec<plafee_sound::Order> {
        let is_at_table =
            self.theatre.is_some() || self.visit.as_ref().and_then(Visit::game).is_some();
        self.sounds.take_orders(ctx, &self.settings, is_at_table)
    }

    /// And to the marsh, which may be kept there. Works in a hidden window.
    pub(crate) fn listen_to_club(&mut self, ctx: &Context) {
        let aftermath = self.club.listen(ctx, &self.look, &mut self.toasts, self.visit.as_mut());
        self.clickerz.listen(ctx, &self.look, &mut self.toasts);
        self.club.share_preferences(ctx, &mut self.settings);
        self.dresser.wear(self.club.standing.card.as_ref(), &mut self.settings);
        if aftermath.has_signed_out {
            self.home.name.clear();
            self.settings.name.clear();
        }
    }

    /// Tells someone who is looking elsewhere that it is their turn. Works in a hidden window.
    pub(crate) fn call_to_turn(&mut self, ctx: &Context) {
        let (now, is_hidden) =
            ctx.input(|input| (input.time, input.viewport().visible() == Some(false)));
        // The call would tell how a suspense ends. A hidden window has none to spoil, and no frame
        // in which to end it.
        let is_due = |visit: &Visit| is_hidden || !visit.is_in_suspense(now);
        let is_my_turn = self.visit.as_ref().is_some_and(|it| it.is_my_turn() && is_due(it));
        if std::mem::replace(&mut self.was_my_turn, is_my_turn) == is_my_turn {
            return;
        }
        let (title, attention) = match is_my_turn {
            true => (say!(self.look, "window-your-turn"), UserAttentionType::Informational),
            false => (WINDOW_TITLE.to_owned(), UserAttentionType::Reset),
        };
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(attention));
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui) -> Vec<Request> {
        self.dresser.dress(ui.ctx(), &self.settings, &mut self.look);
        let is_at_home = self.is_at_home();
        let ui = &mut self.club.banners_ui(ui, &self.look, is_at_home);
        let mut requests = Vec::new();
        let mut has_closed = false;
        let settings = self.settings.clone();
        if let Some(intro) = &mut self.intro {
            self.settings.intro_seen = !intro.ui(ui, &self.look);
            self.intro.take_if(|_| self.settings.intro_seen);
        } else if let Some(page) = self.page {
            has_closed = !self.page_ui(ui, page, &mut requests);
            self.page.take_if(|_| has_closed);
        } else if let Some(theatre) = &mut self.theatre {
            has_closed = !theatre.ui(ui, &self.look);
            self.theatre.take_if(|_| has_closed);
        } else if self.club.is_open() {
            self.club.ui(ui, &self.look, &mut self.toasts);
        } else if let Some(visit) = &mut self.visit {
            let is_in_lobby = visit.record.is_some() && visit.game().is_none();
            visit.desk.chimes = self.club.chimes(ui, is_in_lobby);
            visit.tell_moves(ui.input(|input| input.time));
            screens::visit_ui(ui, &self.look, visit, &mut self.toasts, &mut requests);
        } else if self.clickerz.is_open() {
            self.clickerz.ui(ui, &self.look, &mut self.settings, &mut self.toasts);
        } else if let Some(shelf) = &self.shelf {
            has_closed = !shelf.ui(ui, &self.look, &mut requests);
            self.shelf.take_if(|_| has_closed);
        } else {
            self.home.porch = self.club.porch(ui.ctx());
            self.home.chimes = self.club.chimes(ui, true);
            let dashboard =
                &mut |ui: &mut Ui| self.club.dashboard_ui(ui, &self.look, &mut self.toasts);
            self.home.ui(ui, &self.look, &mut requests, dashboard);
        }
        self.club.overlay_ui(ui, &self.look, &mut self.toasts, &mut requests);
        let game = self.visit.as_ref().and_then(Visit::game);
        if game.is_none_or(|game| game.result.is_some()) {
            self.club.celebration_ui(ui, &self.look);
        }
        if requests.contains(&Request::OpenClub) {
            self.club.open();
        }
        if requests.contains(&Request::OpenClickerz) {
            self.clickerz.open();
        }
        self.toasts.ui(ui, &self.look);
        crate::widgets::guide_keyboard(ui.ctx());
        if self.settings.crt {
            let glass = ui.ctx().layer_painter(LayerId::new(Order::Debug, Id::new("glass")));
            paint_crt(&glass, &self.look.theme, ui.ctx().content_rect());
        }
        if requests.contains(&Request::Leave) || requests.contains(&Request::GoHome) {
            self.visit = None;
            self.sounds.hush();
            self.club.leave_room();
            self.club.refresh();
        }
        if has_closed || !requests.is_empty() || self.settings != settings {
            ui.ctx().request_repaint();
        }
        requests.retain(|request| {
            let Request::Open(page) = request else { return true };
            self.page = Some(*page);
            false
        });
        requests
    }

    fn is_at_home(&self) -> bool {
        let is_covered = self.intro.is_some() || self.page.is_some() || self.theatre.is_some();
        let is_elsewhere = self.visit.is_some() || self.club.is_open() || self.clickerz.is_open();
        !is_covered && !is_elsewhere && self.shelf.is_none()
    }

    /// Returns false once closed.
    fn page_ui(&mut self, ui: &mut Ui, page: Page, requests: &mut Vec<Request>) -> bool {
        match page {
            Page::Settings => {
                let choices = (&mut self.settings, &self.dresser);
                self.settings_screen.offers_club =
                    self.visit.is_none() && self.club.standing.choice.is_none();
                self.settings_screen.ui(ui, &self.look, choices, self.was_my_turn, requests)
            }
            Page::Statistics => {
                let mut chosen = None;
                let is_open =
                    screens::statistics_ui(ui, &self.look, &self.home.statistics, &mut chosen);
                chosen.into_iter().for_each(|cabinet| self.home.choose(cabinet));
                is_open
            }
        }
    }
}
