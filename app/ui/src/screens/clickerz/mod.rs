//! Clickerz, the idle cabinet. The runtime keeps the marsh; these screens show it and pass on intents.

mod art;
mod awards;
mod builds;
mod dialogs;
mod frame;
mod generation;
mod limbs;
mod pond;
mod rebirth;
mod run;
mod shop;
mod tree;
mod wardrobe;
mod words;

use egui::{Context, Key, Ui};
use plafee_engines::clickerz::{
    Achievement, Away, Command, Fault, Marsh, Milestone, Notice, Status,
};
use plafee_runtime::{Device, MarshKeeper, MarshNews, MarshView, Settings};

pub(crate) use self::art::FACADE;
use self::art::Scenery;
use self::frame::Hall;
use crate::look::{Look, say};
use crate::sound::{self, Cue};
use crate::widgets::Toasts;

/// With no keeper it never opens.
#[derive(Default)]
pub(crate) struct Clickerz {
    keeper: Option<MarshKeeper>,
    /// The screens, while they are open.
    hall: Option<Hall>,
    /// What happened while the player was elsewhere waits for their return.
    away: Option<Away>,
    achievements: Vec<&'static Achievement>,
    was_in_front: bool,
}

/// What each part of the screen draws with and calls on.
struct Shore<'a> {
    look: &'a Look,
    keeper: &'a MarshKeeper,
    view: &'a MarshView,
    marsh: &'a Marsh,
    scenery: Scenery,
    particles: &'static str,
    settings: &'a mut Settings,
    toasts: &'a mut Toasts,
}

impl Shore<'_> {
    /// Returns whether it is on its way.
    fn command(&mut self, ui: &Ui, command: Command) -> bool {
        self.keeper.command(command).map_err(|fault| self.refuse(ui, fault)).is_ok()
    }

    fn refuse(&mut self, ui: &Ui, fault: Fault) {
        sound::play(ui.ctx(), Cue::Fizzle);
        self.toasts.warn(self.look.marsh_fault(fault));
    }
}

/// What a setting comes to, among the themes or the particles that the marsh has unlocked.
fn in_use(
    marsh: &Marsh,
    setting: &str,
    kind: fn(&Milestone) -> Option<&'static str>,
) -> &'static str {
    let unlocked = || ["plain"].into_iter().chain(marsh.milestones().filter_map(kind));
    unlocked().find(|name| *name == setting).or(unlocked().last()).unwrap_or_default()
}

impl Clickerz {
    pub(crate) fn new(ctx: &Context, device: &Device) -> Self {
        let ctx = ctx.clone();
        Self { keeper: Some(device.keep_marsh(move || ctx.request_repaint())), ..Self::default() }
    }

    pub(crate) fn open(&mut self) {
        self.hall = self.keeper.as_ref().map(|_| Hall::default());
        self.keeper.iter().for_each(MarshKeeper::enter);
    }

    pub(crate) fn is_open(&self) -> bool {
        self.hall.is_some()
    }

    /// Takes in what has become of the marsh. Works in a hidden window, and on any screen.
    pub(crate) fn listen(&mut self, ctx: &Context, look: &Look, toasts: &mut Toasts) {
        let Some(keeper) = &self.keeper else { return };
        // A tab that is left may be closed without another word.
        let is_in_front = ctx.input(|it| it.focused && it.viewport().visible() != Some(false));
        if std::mem::replace(&mut self.was_in_front, is_in_front) && !is_in_front && self.is_open()
        {
            keeper.save();
        }
        for news in keeper.take_news() {
            match news {
                MarshNews::Notice(notice) => self.hear(ctx, look, toasts, notice),
                MarshNews::Changed { leaves_practice } => {
                    (self.away, self.achievements) = (None, Vec::new());
                    self.hall.iter_mut().for_each(|hall| *hall = Hall::default());
                    if leaves_practice {
                        toasts.tell(say!(look, "clickerz-practice-stays"));
                    }
                }
                MarshNews::Warning(fault) => toasts.warn(look.storage_error(&fault)),
            }
        }
    }

    fn hear(&mut self, ctx: &Context, look: &Look, toasts: &mut Toasts, notice: Notice) {
        match notice {
            Notice::Returned(away) => {
                self.away = Some(self.away.map_or(away, |it| joined(it, away)))
            }
            Notice::Achievement(achievement) => self.achievements.push(achievement),
            Notice::Done(command) => self.hall.iter_mut().for_each(|hall| hall.done(ctx, &command)),
            Notice::Undone(_, fault) => toasts.warn(look.marsh_fault(fault)),
            Notice::Reloaded(_) => toasts.warn(say!(look, "clickerz-reloaded")),
            // The new generation's own screen shows it.
            Notice::Milestone(_) => {}
        }
    }

    /// The whole screen, while [`Self::is_open`].
    pub(crate) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        settings: &mut Settings,
        toasts: &mut Toasts,
    ) {
        let (Some(keeper), Some(hall)) = (&self.keeper, &mut self.hall) else { return };
        let view = keeper.view();
        let is_open = match view.marsh.as_ref().filter(|_| view.status != Status::Elsewhere) {
            None => dialogs::doorstep_ui(ui, look, keeper, &view),
            Some(marsh) => {
                let theme = in_use(marsh, settings.marsh_theme, |it| it.theme);
                let particles = in_use(marsh, settings.marsh_particles, |it| it.particles);
                let (scenery, view) = (Scenery::named(theme, &look.theme), &view);
                let shore =
                    &mut Shore { look, keeper, view, marsh, scenery, particles, settings, toasts };
                let is_open = hall.ui(ui, shore);
                self.away.take_if(|away| !dialogs::away_ui(ui, shore, away));
                if self.away.is_none() && !hall.is_reborn() {
                    awards::tell(ui, shore, std::mem::take(&mut self.achievements));
                }
                if marsh.income() > 0.0 || view.trouble.is_some() {
                    ui.ctx().request_repaint_after_secs(1.0);
                }
                is_open
            }
        };
        // A dialog takes the key for itself.
        if !is_open || ui.input(|input| input.key_pressed(Key::Escape)) {
            keeper.leave();
            self.hall = None;
            ui.ctx().request_repaint();
        }
    }
}

fn joined(earlier: Away, later: Away) -> Away {
    let millis = earlier.millis + later.millis;
    let weigh = |away: Away| away.efficiency * away.millis as f64 / millis as f64;
    Away { millis, gain: earlier.gain + later.gain, efficiency: weigh(earlier) + weigh(later) }
}
