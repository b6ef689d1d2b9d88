//! Entering a game, and mending one.

use egui::Ui;
use plafee_club::league::{Desk, Game, Phase};
use plafee_engines::tidy;

use super::Drawer;
use crate::art::Icon;
use crate::club::Counter;
use crate::club::league::form::{self, Picker, TypedResult};
use crate::club::league::{Deed, Dialog, Venue, pieces, words};
use crate::club::parts::{self, Side};
use crate::look::{Look, say};
use crate::sound::{Cue, play};
use crate::widgets::{Button, Input, Text, dialog_ui, panel_ui};

const NOTE: &str = "league-note";
const MAX_NOTE: usize = 200;

#[derive(Default)]
pub(super) struct Games {
    player: Picker,
    result: TypedResult,
    note: String,
    entering: Deed<Game>,
    entered: Option<String>,
    has_begun: bool,
}

impl Drawer for Games {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue, desk: &Desk) {
        let look = counter.look;
        if let Some(game) = self.entering.done(look, &mut venue.wishes) {
            *self = Self { entered: Some(receipt(look, &game)), ..Self::default() };
            play(ui.ctx(), Cue::Tally);
        }
        super::subs::silence_ui(ui, look, venue, desk);
        parts::spread(ui, 0.46, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "league-new-game"), |ui| {
                if pieces::is_in_season(ui, look, venue, &[Phase::Running]) {
                    self.entry_ui(ui, look, venue, desk);
                }
            }),
            Side::Right => panel_ui(ui, look, &say!(look, "league-latest-games"), |ui| {
                match desk.games.is_empty() {
                    true => parts::empty_ui(ui, look, Icon::Play, say!(look, "league-no-games")),
                    false if venue.is_closed() => {}
                    false => Text::caption(say!(look, "league-mend-help"), look.theme.dim).show(ui),
                }
                ui.spacing_mut().item_spacing.y = 4.0;
                for game in &desk.games {
                    pieces::game_ui(ui, counter, venue, game, title(look, game));
                }
            }),
        });
    }
}

impl Games {
    /// Enter leads from the player to the kills, to the placement, and to the next game's player.
    fn entry_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue, desk: &Desk) {
        let players = super::active(desk);
        let is_picked = self.player.ui(ui, look, &players);
        let [has_kills, has_placement] = self.result.ui(ui, look);
        let has_note = form::text_ui(ui, look, NOTE, MAX_NOTE, &mut self.note);
        self.entering.fault_ui(ui, look);
        let is_idle = self.entering.is_idle();
        let enter =
            Button::new(look, say!(look, "league-enter")).filled().leads(false).enabled(is_idle);
        if enter.show(ui) || (has_placement || has_note) && is_idle {
            self.entered = None;
            let typed = self
                .player
                .read(look, &players)
                .and_then(|it| Ok((it.who.member, self.result.read(look, venue.rules)?)));
            if let Some((member, result)) = self.entering.check(typed) {
                let (league, note) = (venue.league.clone(), tidy(&self.note));
                let key = self.entering.retry_key(&(member, result, &note));
                self.entering
                    .start(ui, async move { league.enter_game(member, result, &note, &key).await });
            }
        }
        match &self.entered {
            Some(receipt) => parts::notice_ui(ui, look, Icon::Check, look.theme.focus, receipt),
            None => Text::caption(say!(look, "league-enter-help"), look.theme.dim).show(ui),
        }
        // Under a finger, that would bring up the on-screen keyboard unasked.
        if !std::mem::replace(&mut self.has_begun, true) && Input::of(ui.ctx()) != Input::Touch {
            form::focus(ui, look, Picker::FIELD);
        } else if is_picked {
            form::focus(ui, look, TypedResult::KILLS);
        } else if has_kills {
            form::focus(ui, look, TypedResult::PLACEMENT);
        }
    }
}

fn title(look: &Look, game: &Game) -> String {
    say!(
        look,
        "option-is",
        option = tidy(&game.player.name),
        value = words::result(look, game.result)
    )
}

fn receipt(look: &Look, game: &Game) -> String {
    words::joined([
        Some(title(look, game)),
        Some(say!(look, "league-point-count", count = game.score)),
        game.card
            .as_ref()
            .map(|card| format!("{} {:+}", words::card_name(look, card), game.card_points)),
        game.paid.map(|paid| words::flakes(look, paid.unsigned_abs())),
    ])
}

/// Correcting, voiding, restoring or deleting one game.
pub(in crate::club::league) struct Mending {
    game: Game,
    result: TypedResult,
    note: String,
    deed: Deed<Game>,
}

impl Mending {
    pub(in crate::club::league) fn of(game: &Game) -> Self {
        let (result, note) = (TypedResult::of(game.result), game.note.clone().unwrap_or_default());
        Self { game: game.clone(), result, note, deed: Deed::default() }
    }

    fn form_ui(&mut self, ui: &mut Ui, look: &Look, venue: &mut Venue) {
        let (league, id, is_idle) = (venue.league.clone(), self.game.id, self.deed.is_idle());
        Text::body(receipt(look, &self.game), look.theme.bright).show(ui);
        let is_submitted = self.result.ui(ui, look).contains(&true)
            | form::text_ui(ui, look, NOTE, MAX_NOTE, &mut self.note);
        self.deed.fault_ui(ui, look);
        let button = |key: &str| Button::new(look, say!(look, key)).enabled(is_idle).leads(false);
        let corrects = button("league-correct").filled().show(ui) || is_submitted && is_idle;
        let toggles =
            button(if self.game.is_void { "league-restore" } else { "league-void-it" }).show(ui);
        let deletes = button("league-delete-game").colour(look.theme.alert).show(ui);
        if corrects && let Some(result) = self.deed.check(self.result.read(look, venue.rules)) {
            let note = tidy(&self.note);
            self.deed.start(ui, async move { league.correct_game(id, result, Some(&note)).await });
        } else if toggles && self.game.is_void {
            self.deed.start(ui, async move { league.restore_game(id).await });
        } else if toggles {
            self.deed.start(ui, async move { league.void_game(id).await });
        } else if deletes {
            let warning = say!(look, "league-delete-game-warning", game = title(look, &self.game));
            venue.ask(say!(look, "league-delete-game"), warning, move |league| async move {
                league.delete_game(id).await
            });
        }
    }
}

impl Dialog for Mending {
    fn ui(&mut self, ui: &Ui, counter: &mut Counter, venue: &mut Venue) -> bool {
        let look = counter.look;
        if self.deed.done(look, &mut venue.wishes).is_some() {
            return false;
        }
        dialog_ui(ui, look, &say!(look, "league-mend"), 420.0, |ui| self.form_ui(ui, look, venue))
            || !self.deed.is_idle()
    }
}
