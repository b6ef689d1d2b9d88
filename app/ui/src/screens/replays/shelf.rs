//! The list of this device's replays.

use std::cell::OnceCell;

use egui::{Align, Align2, Key, Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use plafee_room::GameId;
use plafee_runtime::SavedReplay;

use super::is_pressed;
use crate::arcade::Request;
use crate::art::{Icon, paint_screen};
use crate::look::{Look, say};
use crate::playback::read_replay;
use crate::screens::frame;
use crate::tables::Cabinet;
use crate::theme::{Face, TARGET};
use crate::widgets::{Button, Cut, Text, announce, hotspot, panel_ui, region, row};

const ROW: f32 = 84.0;

pub(crate) struct Shelf(Vec<Item>);

struct Item {
    file: SavedReplay,
    /// Or why there is none. A file is read when its row first comes on screen.
    summary: OnceCell<Result<Summary, String>>,
}

struct Summary {
    game: GameId,
    people: String,
    verdict: String,
    icon: Icon,
}

impl Shelf {
    pub(crate) fn new(files: Vec<SavedReplay>) -> Self {
        Self(files.into_iter().map(|file| Item { file, summary: OnceCell::new() }).collect())
    }

    /// Returns false once closed.
    pub(crate) fn ui(&self, ui: &mut Ui, look: &Look, requests: &mut Vec<Request>) -> bool {
        let (theme, stage) = (&look.theme, frame::stage(ui, look));
        let mut rect = Rect::from_center_size(stage.center(), stage.size().min(vec2(820.0, 4e3)));
        let mut bar = rect.cut_top(TARGET);
        let back = Button::new(look, say!(look, "go-home")).icon_only(Icon::Back);
        let is_closed = back.at(ui, bar.cut_left(TARGET)) || is_pressed(ui, Key::Escape);
        Text::new(say!(look, "replays"), Face::Title, 24.0, theme.focus).glowing().at(
            ui,
            bar.shrink2(vec2(8.0, 0.0)),
            Align2::LEFT_CENTER,
        );

        let column = &mut region(ui, "shelf", rect.shrink2(vec2(0.0, 4.0)));
        if self.0.is_empty() {
            panel_ui(column, look, &say!(look, "replays-empty"), |ui| {
                let centre = row(ui, 120.0).center();
                Icon::Film.paint(ui.painter(), centre, 84.0, theme.dim);
                Text::body(say!(look, "replays-empty-help"), theme.text).show_centred(ui);
            });
        }
        let scroll = ScrollArea::vertical().auto_shrink(false);
        scroll.show_rows(column, ROW, self.0.len(), |ui, shown| {
            for item in &self.0[shown] {
                let rect = row(ui, ROW);
                requests.extend(item.ui(ui, look, rect));
            }
        });
        !is_closed
    }
}

impl Item {
    fn summary(&self, look: &Look) -> &Result<Summary, String> {
        self.summary.get_or_init(|| {
            let replay = read_replay(look, &self.file.path)?;
            Ok(Summary {
                game: replay.game(),
                people: look.list(replay.players().iter().map(|player| player.name.clone())),
                verdict: look.verdict(replay.players(), &replay.outcome().winners, None),
                icon: if replay.outcome().winners.is_empty() { Icon::Stop } else { Icon::Trophy },
            })
        })
    }

    fn ui(&self, ui: &Ui, look: &Look, rect: Rect) -> Option<Request> {
        let (theme, painter) = (&look.theme, ui.painter());
        let Summary { game, people, verdict, icon } = match self.summary(look) {
            Ok(summary) => summary,
            Err(cause) => {
                self.refusal_ui(ui, look, rect, cause);
                return None;
            }
        };
        let (name, cabinet) = (look.about(*game, "name"), Cabinet::of(*game));
        let when = look.ago(self.file.saved_at.elapsed().unwrap_or_default());
        let spoken = say!(
            look,
            "replays-row",
            game = &name,
            people = people,
            verdict = verdict,
            when = &when
        );
        let response = hotspot(ui, look, rect, &self.file.path, &spoken, true);
        let accent = cabinet.map_or(theme.primary, |cabinet| (cabinet.accent)(theme));
        let heat = ui.ctx().animate_bool(response.id, response.hovered());
        let edge = Stroke::new(1.0, theme.lit(accent, 0.3 + 0.7 * heat));
        let fill = theme.panel.lerp_to_gamma(accent, 0.08 * heat);
        painter.rect(rect, 8.0, fill, edge, StrokeKind::Inside);

        let mut inside = rect.shrink(10.0);
        let picture = inside.cut_left(if frame::is_wide(ui) { 84.0 } else { 64.0 });
        cabinet.inspect(|cabinet| paint_screen(painter, look, cabinet, picture.shrink(1.0)));
        inside.min.x += 4.0;
        if frame::is_wide(ui) {
            let centre = inside.cut_right(56.0).center();
            painter.circle(centre, 20.0, theme.lit(accent, 0.15), Stroke::new(1.5, accent));
            Icon::Play.paint(painter, centre + vec2(1.0, 0.0), 18.0, accent);
        }
        let (mut first, second) = (inside.cut_top(18.0), inside.cut_top(14.0));
        let when = Text::caption(when, theme.dim);
        when.paint(painter, first.cut_right(when.width(painter)), Align2::RIGHT_CENTER);
        Text::heading(name, accent).paint(painter, first, Align2::LEFT_CENTER);
        Text::body(people, theme.bright).paint(painter, second, Align2::LEFT_CENTER);
        icon.paint(painter, inside.cut_left(14.0).center(), 15.0, theme.gold);
        Text::caption(verdict, theme.gold).paint(painter, inside, Align2::LEFT_CENTER);
        response.clicked().then(|| Request::Watch { path: self.file.path.clone(), step: 0 })
    }

    fn refusal_ui(&self, ui: &Ui, look: &Look, rect: Rect, cause: &str) {
        let (theme, painter) = (&look.theme, ui.painter_at(rect));
        let file = self.file.path.file_name().unwrap_or_default().to_string_lossy();
        announce(ui, rect, &say!(look, "replays-refused", file = &*file, cause = cause));
        let edge = Stroke::new(1.0, theme.lit(theme.alert, 0.4));
        painter.rect(rect, 8.0, theme.background, edge, StrokeKind::Inside);
        let mut inside = rect.shrink(10.0);
        let sign = inside.cut_left(if frame::is_wide(ui) { 88.0 } else { 36.0 });
        Icon::Warning.paint(&painter, sign.center(), 30.0, theme.alert);
        let words = Text::caption(cause, theme.text).wrapped(&painter, inside.width(), Align::Min);
        inside.min.y += ((inside.height() - words.size().y - 20.0) / 2.0).max(0.0);
        Text::body(file, theme.dim).paint(&painter, inside.cut_top(12.0), Align2::LEFT_CENTER);
        painter.galley(inside.min, words, theme.text);
    }
}
