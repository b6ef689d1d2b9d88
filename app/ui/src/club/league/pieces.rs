//! What the league's sections draw alike.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_club::league::{Game, Phase, Who};

use super::{Venue, art, clock, words};
use crate::art::Icon;
use crate::club::parts;
use crate::look::{Look, say};
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Button, Cut, Text, announce, columns, hotspot, region, row};

/// A line of a list: words that wrap, between room for a picture and a figure.
#[derive(Default)]
pub(super) struct Entry {
    pub title: String,
    pub detail: String,
    pub figure: Option<(String, Color32)>,
    /// The width that is kept free at the left, and at the right.
    pub lead: f32,
    pub trail: f32,
    /// It concerns the person who is looking.
    pub is_mine: bool,
    /// Said before the title, for what the picture shows.
    pub preface: String,
}

pub(super) struct Placed {
    pub lead: Rect,
    /// A square in the middle of the room at the right.
    pub trail: Rect,
    pub is_clicked: bool,
}

impl Entry {
    pub(super) fn new(title: String, detail: String) -> Self {
        Self { title, detail, ..Self::default() }
    }

    pub(super) fn show(self, ui: &mut Ui, look: &Look) -> Placed {
        self.place(ui, look, None)
    }

    /// All of it is a button.
    pub(super) fn button(self, ui: &mut Ui, look: &Look, id: impl Hash + Debug) -> Placed {
        self.place(ui, look, Some(egui::Id::new(id)))
    }

    fn place(self, ui: &mut Ui, look: &Look, id: Option<egui::Id>) -> Placed {
        let (theme, painter) = (&look.theme, ui.painter().clone());
        let spoken = [Some(&self.title), self.figure.as_ref().map(|it| &it.0), Some(&self.detail)];
        let spoken: Vec<_> =
            spoken.into_iter().flatten().filter(|it| !it.is_empty()).cloned().collect();
        let spoken = format!("{}{}", self.preface, spoken.join(", "));
        let figure =
            self.figure.map(|(words, colour)| Text::new(words, Face::Digits, 28.0, colour));
        let margins = [self.lead, self.trail, figure.as_ref().map_or(0.0, |it| it.width(&painter))];
        let taken: f32 = margins.iter().filter(|it| **it > 0.0).map(|it| it + GAP).sum();
        let width = ui.available_width() - 2.0 * GAP - taken;
        let title = Text::body(self.title, theme.bright).wrapped(&painter, width, Align::Min);
        let detail = (!self.detail.is_empty()).then(|| {
            Text::new(self.detail, Face::Body, 11.0, theme.dim).wrapped(&painter, width, Align::Min)
        });
        let height = title.size().y + detail.as_ref().map_or(0.0, |it| it.size().y + 1.0);
        let rect = row(ui, (height + 12.0).max(TARGET + 4.0));

        let response = id.map(|id| hotspot(ui, look, rect, id, &spoken, true));
        if response.is_none() {
            announce(ui, rect, &spoken);
        }
        let accent = if self.is_mine { theme.focus } else { theme.blue };
        let is_lit = self.is_mine || response.as_ref().is_some_and(|it| it.hovered());
        let edge = Stroke::new(1.0, if self.is_mine { accent } else { Color32::TRANSPARENT });
        painter.rect(
            rect,
            8.0,
            theme.lit(accent, if is_lit { 0.14 } else { 0.05 }),
            edge,
            StrokeKind::Inside,
        );
        let mut inside = rect.shrink2(vec2(GAP, 0.0));
        let lead = if self.lead > 0.0 { inside.cut_left(self.lead) } else { Rect::ZERO };
        let trail = if self.trail > 0.0 { inside.cut_right(self.trail) } else { Rect::ZERO };
        if let Some(figure) = figure {
            figure.paint(&painter, inside, Align2::RIGHT_CENTER);
        }
        let top = inside.left_center() - vec2(0.0, height / 2.0);
        if let Some(detail) = detail {
            painter.galley(top + vec2(0.0, title.size().y + 1.0), detail, theme.dim);
        }
        painter.galley(top, title, theme.bright);
        Placed {
            lead: Rect::from_center_size(lead.center(), vec2(lead.width(), 40.0)),
            trail: Rect::from_center_size(trail.center(), vec2(trail.width(), TARGET)),
            is_clicked: response.is_some_and(|it| it.clicked()),
        }
    }
}

/// Large numbers side by side, each with the key of its name.
pub(super) fn figures_ui(ui: &mut Ui, look: &Look, figures: &[(&str, String, Color32)]) {
    for line in figures.chunks(3) {
        for (rect, (name, value, colour)) in
            columns(row(ui, 64.0), line.len()).into_iter().zip(line)
        {
            parts::figure_at(ui, look, rect, (&say!(look, name), value), *colour);
        }
    }
}

/// A bar under a name and a value.
pub(super) fn gauge_ui(
    ui: &mut Ui,
    look: &Look,
    (name, value): (&str, &str),
    filled: f32,
    colour: Color32,
) {
    let (theme, mut rect) = (&look.theme, row(ui, 30.0));
    announce(ui, rect, &say!(look, "option-is", option = name, value = value));
    parts::paint_meter(ui.painter(), look, rect.cut_bottom(7.0), filled, colour);
    let value = Text::caption(value, theme.bright);
    value.paint(
        ui.painter(),
        rect.cut_right(value.width(ui.painter()) + 1.0),
        Align2::RIGHT_CENTER,
    );
    Text::caption(name, theme.text).paint(ui.painter(), rect, Align2::LEFT_CENTER);
}

/// A line that opens a player's profile.
pub(super) fn player_ui(
    ui: &mut Ui,
    look: &Look,
    venue: &mut Venue,
    who: &Who,
    entry: Entry,
) -> Placed {
    let id = ("player", who.member, entry.preface.clone());
    let placed = Entry { is_mine: venue.is_me(who), ..entry }.button(ui, look, id);
    if placed.is_clicked {
        venue.wishes.player = Some(who.member);
    }
    placed
}

/// A game under `title`. A moderator can open another player's, to mend it.
pub(super) fn game_ui(
    ui: &mut Ui,
    counter: &crate::club::Counter,
    venue: &mut Venue,
    game: &Game,
    title: String,
) {
    let (look, theme) = (counter.look, &counter.look.theme);
    let card = game
        .card
        .as_ref()
        .map(|card| format!("{} {:+}", words::card_name(look, card), game.card_points));
    let details = [
        game.is_void.then(|| say!(look, "league-void")),
        Some(clock::moment(look, &game.at)),
        card,
        game.paid
            .filter(|paid| *paid > 0 && !game.is_void)
            .map(|paid| words::flakes(look, paid.unsigned_abs())),
        (game.multiplier > 1)
            .then(|| format!("{} ×{}", say!(look, "league-avalanche"), game.multiplier)),
        game.note.as_deref().map(plafee_engines::tidy).filter(|note| !note.is_empty()),
    ];
    let entry = Entry {
        figure: Some((game.score.to_string(), if game.is_void { theme.dim } else { theme.gold })),
        lead: if game.card.is_some() { 28.0 } else { 0.0 },
        ..Entry::new(title, words::joined(details))
    };
    let is_mendable = venue.moderates() && !venue.is_me(&game.player) && !venue.is_closed();
    let placed =
        if is_mendable { entry.button(ui, look, ("game", game.id)) } else { entry.show(ui, look) };
    if let Some(card) = &game.card {
        art::card_at(ui, counter, placed.lead, card);
    }
    if placed.is_clicked {
        venue.present(super::desk::Mending::of(game));
    }
}

/// Says why nothing can be done, if the season is in none of these phases. True when it is.
pub(super) fn is_in_season(ui: &mut Ui, look: &Look, venue: &Venue, phases: &[Phase]) -> bool {
    let why = match venue.season.phase {
        phase if phases.contains(&phase) => return true,
        Phase::Upcoming => say!(look, "refused-season-not-started"),
        _ => say!(look, "refused-season-over"),
    };
    hint_ui(ui, look, &why);
    false
}

pub(super) fn hint_ui(ui: &mut Ui, look: &Look, words: &str) {
    parts::notice_ui(ui, look, Icon::Flake, look.theme.blue, words);
}

/// Steps through a list that the club gives a page at a time, newest first.
#[derive(Default)]
pub(super) struct Pager(Vec<i64>);

impl Pager {
    pub(super) const ROWS: u16 = 50;

    pub(super) fn before(&self) -> Option<i64> {
        self.0.last().copied()
    }

    /// `ids` are those on show. True when another page was chosen.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        mut ids: impl Iterator<Item = i64>,
    ) -> bool {
        let last = ids.nth(usize::from(Self::ROWS) - 1).filter(|&id| Some(id) != self.before());
        if self.0.is_empty() && last.is_none() {
            return false;
        }
        let (halves, depth) = (columns(row(ui, TARGET), 2), self.0.len());
        if Button::new(look, say!(look, "history-newer")).enabled(depth > 0).at(ui, halves[0]) {
            self.0.pop();
        }
        if Button::new(look, say!(look, "history-older")).enabled(last.is_some()).at(ui, halves[1])
        {
            self.0.extend(last);
        }
        depth != self.0.len()
    }
}

/// A button with only an icon, one of several of the same name in a list.
pub(super) fn tool_at(
    ui: &mut Ui,
    look: &Look,
    rect: Rect,
    (name, icon): (String, Icon),
    id: i64,
) -> bool {
    Button::new(look, name).icon_only(icon).colour(look.theme.blue).at(&region(ui, id, rect), rect)
}
