//! A field for a nickname, with suggestions.

use egui::Ui;
use plafee_club::{Card, ClubError};

use super::{Key, person_ui};
use crate::art::Icon;
use crate::club::{Counter, Errand};
use crate::look::say;
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Field, row};

/// A nickname, with room for the spaces that come with one that is pasted.
const MOST_TYPED: usize = 40;
const FEWEST_FOR_SUGGESTIONS: usize = 2;

#[derive(Default)]
pub(in crate::club) struct Finder {
    typed: String,
    asked: String,
    errand: Errand<Result<Vec<Card>, ClubError>>,
    found: Vec<Card>,
}

impl Finder {
    /// `field` and `key` name strings. Nobody who `is_known` is suggested. Returns who was chosen.
    pub(in crate::club) fn ui(
        &mut self,
        ui: &mut Ui,
        counter: &mut Counter,
        (field, key): (&str, &'static str),
        is_known: &dyn Fn(&Card) -> bool,
    ) -> Option<String> {
        let (look, mut rect) = (counter.look, row(ui, TARGET));
        let button = rect.cut_right(TARGET);
        let typing = Field::new(look, say!(look, field), MOST_TYPED).at(ui, rect, &mut self.typed);
        let typed = self.typed.trim().trim_start_matches('@').to_owned();
        let send = Button::new(look, say!(look, "finder-send")).icon_only(Icon::Right);
        let is_sent = send.enabled(!typed.is_empty()).at(ui, button) || typing.submitted;
        self.suggest(ui, counter, &typed);

        let mut chosen = (is_sent && !typed.is_empty()).then_some(typed);
        let keys = [Key::new(key, Icon::Plus, look.theme.primary)];
        for card in self.found.iter().filter(|card| !is_known(card)) {
            let level = say!(look, "profile-level", level = card.level);
            if person_ui(ui, counter, card, (&level, None), &keys).is_some() {
                chosen.clone_from(&card.nickname);
            }
        }
        if chosen.is_some() {
            *self = Self::default();
        }
        chosen
    }

    /// One question at a time, however fast the typing.
    fn suggest(&mut self, ui: &Ui, counter: &Counter, typed: &str) {
        if let Some(answer) = self.errand.answer() {
            self.found = answer.unwrap_or_default();
        }
        if typed.chars().count() < FEWEST_FOR_SUGGESTIONS {
            self.asked.clear();
            self.found.clear();
        } else if self.asked != typed && !self.errand.is_busy() {
            typed.clone_into(&mut self.asked);
            let (club, prefix) = (counter.club.clone(), typed.to_owned());
            self.errand.start(ui.ctx(), async move { club.find_players(&prefix).await });
        }
    }
}
