//! Fields for numbers and for players.

use std::ops::RangeInclusive;

use egui::Ui;
use plafee_club::league::{Enrolled, GameResult, Rules};
use plafee_engines::tidy;

use super::words;
use crate::club::parts;
use crate::club::typed::whole_number;
use crate::look::{Look, say};
use crate::widgets::{Button, Field, Text, columns, region, row};

const MOST_OFFERED: usize = 4;

/// A field named by `key`. True when Enter was pressed in it.
pub(super) fn text_ui(
    ui: &mut Ui,
    look: &Look,
    key: &str,
    limit: usize,
    typed: &mut String,
) -> bool {
    parts::field_ui(ui, look, Field::new(look, say!(look, key), limit).hint(String::new()), typed)
}

/// Two fields side by side, and whether Enter was pressed in each.
pub(super) fn pair_ui(ui: &mut Ui, look: &Look, fields: [(&str, &mut String); 2]) -> [bool; 2] {
    let mut halves = columns(row(ui, 62.0), 2).into_iter();
    fields.map(|(key, typed)| {
        // It keeps the column's id, so that `focus` finds its field.
        let half =
            egui::UiBuilder::new().id(ui.id()).max_rect(halves.next().unwrap_or(egui::Rect::ZERO));
        text_ui(&mut ui.new_child(half), look, key, 20, typed)
    })
}

/// Gives the keyboard to a field of this column.
pub(super) fn focus(ui: &Ui, look: &Look, key: &str) {
    ui.memory_mut(|memory| memory.request_focus(ui.id().with(say!(look, key))));
    ui.ctx().request_repaint();
}

/// The number in the field named by `key`, or what is wrong with it.
pub(super) fn whole(
    look: &Look,
    key: &str,
    typed: &str,
    range: RangeInclusive<u32>,
) -> Result<u32, String> {
    let number = whole_number(typed).and_then(|number| u32::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let [least, most] = [range.start(), range.end()].map(|end| words::count(look, *end));
        say!(look, "league-not-whole", field = say!(look, key), least = least, most = most)
    })
}

/// Kills and placement, as typed.
#[derive(Default)]
pub(super) struct TypedResult {
    kills: String,
    placement: String,
}

impl TypedResult {
    pub(super) const KILLS: &str = "league-kills";
    pub(super) const PLACEMENT: &str = "league-placement";

    pub(super) fn of(result: GameResult) -> Self {
        let placement = result.placement.map(|place| place.to_string()).unwrap_or_default();
        Self { kills: result.kills.to_string(), placement }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, look: &Look) -> [bool; 2] {
        pair_ui(ui, look, [(Self::KILLS, &mut self.kills), (Self::PLACEMENT, &mut self.placement)])
    }

    pub(super) fn read(&self, look: &Look, rules: &Rules) -> Result<GameResult, String> {
        let kills = whole(look, Self::KILLS, &self.kills, 0..=rules.max_kills)?;
        let placement = Some(self.placement.trim()).filter(|typed| !typed.is_empty());
        let placement =
            placement.map(|typed| whole(look, Self::PLACEMENT, typed, 1..=rules.max_placement));
        Ok(GameResult { kills, placement: placement.transpose()? })
    }
}

/// Finds a player from a few letters of either of their names.
#[derive(Default)]
pub(super) struct Picker {
    typed: String,
    /// With what the field held when they were picked.
    picked: Option<(i64, String)>,
}

impl Picker {
    pub(super) const FIELD: &str = "league-player";

    pub(super) fn is_empty(&self) -> bool {
        self.typed.trim().is_empty()
    }

    /// True when a player was just picked: Enter takes the first on offer.
    pub(super) fn ui(&mut self, ui: &mut Ui, look: &Look, players: &[&Enrolled]) -> bool {
        let field =
            Field::new(look, say!(look, Self::FIELD), 80).hint(say!(look, "league-player-hint"));
        let is_submitted = parts::field_ui(ui, look, field, &mut self.typed);
        self.picked.take_if(|(_, shown)| *shown != self.typed);
        let offered = self.offered(players);
        let mut picked = offered.first().filter(|_| is_submitted);
        match offered[..] {
            [] if self.is_empty() => {}
            [] => Text::caption(say!(look, "league-player-none"), look.theme.alert).show(ui),
            [only] => Text::caption(words::enrolled(look, only), look.theme.focus).show(ui),
            _ => {
                for (at, player) in offered.iter().enumerate().take(MOST_OFFERED) {
                    let rect = row(ui, crate::theme::TARGET);
                    let colour = if at == 0 { look.theme.focus } else { look.theme.dim };
                    let button = Button::new(look, tidy(&player.who.name)).colour(colour);
                    if button.at(&region(ui, player.who.member, rect), rect) {
                        picked = Some(player);
                    }
                }
            }
        }
        let Some(player) = picked else { return false };
        self.typed.clone_from(&player.who.name);
        self.picked = Some((player.who.member, self.typed.clone()));
        true
    }

    /// The one player who is meant, or why there is none.
    pub(super) fn read<'a>(
        &self,
        look: &Look,
        players: &[&'a Enrolled],
    ) -> Result<&'a Enrolled, String> {
        match self.offered(players)[..] {
            [only] => Ok(only),
            _ => Err(say!(look, "league-player-needed")),
        }
    }

    /// Whole names first, then those that start with what is typed, then those that hold it.
    fn offered<'a>(&self, players: &[&'a Enrolled]) -> Vec<&'a Enrolled> {
        let wanted = folded(&self.typed);
        let closeness = |player: &Enrolled| match &self.picked {
            Some((member, _)) => (*member == player.who.member).then_some((false, 0)),
            None if wanted.is_empty() => None,
            None => ([&player.who.name, &player.game_name].into_iter().map(|name| folded(name)))
                .filter_map(|name| Some((name != wanted, name.find(&wanted)?.min(1))))
                .min(),
        };
        let mut found: Vec<_> =
            players.iter().filter_map(|&it| Some((closeness(it)?, it))).collect();
        found.sort_by_key(|(closeness, _)| *closeness);
        found.into_iter().map(|(_, player)| player).collect()
    }
}

/// Without case, extra spaces, or the accents of western Europe.
pub(super) fn folded(name: &str) -> String {
    const ACCENTED: &str = "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿ";
    const BARE: &[u8] = b"aaaaaaceeeeiiiinoooooouuuuyy";
    let bare = |c| ACCENTED.chars().position(|it| it == c).map_or(c, |at| BARE[at].into());
    tidy(name).to_lowercase().chars().map(bare).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_without_case_or_accents() {
        assert_eq!(folded("  ZOÉ  Ÿ\u{200b}ø 李"), "zoe yo 李");
    }
}
