//! The cabinets, and the big button that opens the trending one.

use std::ops::Range;

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::Home;
use crate::art::{CABINET_ASPECT, Icon, glow, halo, neon_frame, paint_cabinet};
use crate::look::{Look, say};
use crate::screens::clickerz::FACADE;
use crate::tables::{CABINETS, Cabinet, ambient_beat};
use crate::theme::Face;
use crate::widgets::{Text, columns, fit, hotspot};

const TAG: f32 = 22.0;
/// The room over a cabinet for its tag, and under it for its caption.
pub(super) const MARGINS: f32 = 2.0 * (TAG + 2.0);

/// Each table's cabinet, then Clickerz.
pub(super) fn stands() -> Range<usize> {
    0..CABINETS.len() + 1
}

impl Home {
    /// The club's, else this device's. There is none before the first match.
    fn trending(&self) -> Option<&'static Cabinet> {
        let trends = [self.porch.trend, self.statistics.trending()];
        trends.into_iter().flatten().find_map(Cabinet::of)
    }

    pub(super) fn start_ui(&mut self, ui: &Ui, look: &Look, rect: Rect) {
        let (theme, painter, trending) = (&look.theme, ui.painter(), self.trending());
        let cabinet = trending.unwrap_or(&CABINETS[0]);
        let (game, words) = (look.about(cabinet.game(), "name"), say!(look, "home-start"));
        let name = say!(look, "option-is", option = words.as_str(), value = game.as_str());
        let response = hotspot(ui, look, rect, "start", &name, true);
        let heat = ui.ctx().animate_bool(response.id, response.hovered() || response.has_focus());
        let is_lit = ambient_beat(ui.ctx()) % 4 < 3;

        let sunk = if response.is_pointer_button_down_on() { 6.0 } else { 0.0 };
        let cap = rect.with_max_y(rect.bottom() - 7.0).translate(vec2(0.0, sunk));
        halo(painter, rect, 44.0, theme.primary.gamma_multiply(0.2 + 0.25 * heat));
        painter.rect_filled(rect.with_min_y(cap.top()), 14.0, theme.lit(theme.primary, 0.35));
        painter.rect_filled(cap, 14.0, theme.lit(theme.primary, 0.08 + 0.08 * heat));
        glow(painter, cap, theme.primary.gamma_multiply(0.14));
        neon_frame(painter, cap.shrink(1.0), 14.0, theme.primary);

        let (upper, lower) =
            cap.shrink2(vec2(18.0, cap.height() * 0.14)).split_top_bottom_at_fraction(0.56);
        let ink = if is_lit { theme.primary } else { theme.bright };
        Text::new(words, Face::Title, (cap.height() * 0.3).min(28.0), ink).glowing().paint(
            painter,
            upper,
            Align2::CENTER_CENTER,
        );
        let (tag, colour) = match trending {
            Some(_) => (say!(look, "home-trending"), theme.alert),
            None => (say!(look, "home-try"), theme.focus),
        };
        let game = Text::body(game, theme.bright);
        // Beside a long name, the flame alone must do.
        let has_room = tag_width(painter, look, &tag) + 10.0 + game.width(painter) <= lower.width();
        let tag = if has_room { tag } else { String::new() };
        let tag_width = tag_width(painter, look, &tag);
        let width = (tag_width + 10.0 + game.width(painter)).min(lower.width());
        let line = Rect::from_center_size(lower.center(), vec2(width, TAG));
        paint_tag(painter, look, line.left_center() + vec2(tag_width / 2.0, 0.0), &tag, colour);
        game.paint(painter, line.with_min_x(line.left() + tag_width + 10.0), Align2::LEFT_CENTER);
        if response.clicked() {
            self.choose(cabinet);
        }
    }

    pub(super) fn cabinets_ui(&mut self, ui: &Ui, look: &Look, rect: Rect, stands: Range<usize>) {
        let (theme, painter) = (&look.theme, ui.painter());
        let height = rect.height() - MARGINS;
        let width = rect.width().min((height * CABINET_ASPECT + 28.0) * stands.len() as f32);
        let aisle = Rect::from_center_size(rect.center(), vec2(width, height));
        let trending = self.trending().map(Cabinet::game);
        for (place, stand) in columns(aisle, stands.len()).into_iter().zip(stands) {
            let (place, cabinet) = (fit(place, CABINET_ASPECT), CABINETS.get(stand));
            let facade = cabinet.map_or(&FACADE, |cabinet| &**cabinet);
            let name = say!(look, format!("{}-name", facade.id));
            let response = hotspot(ui, look, place, facade.id, &name, true);
            let power =
                ui.ctx().animate_bool(response.id, response.hovered() || response.has_focus());
            paint_cabinet(painter, look, facade, place, power);
            let under = place.center_bottom() + vec2(0.0, TAG / 2.0);
            let mut line =
                Rect::from_center_size(under, vec2((place.width() * 0.86).max(116.0), TAG));
            let Some(cabinet) = cabinet else {
                let solo = Text::caption(say!(look, "clickerz-solo"), theme.text);
                solo.paint(painter, line, Align2::CENTER_CENTER);
                self.has_chosen_clickerz |= response.clicked();
                continue;
            };
            let game = cabinet.game();
            if trending == Some(game) {
                let over = place.center_top() - vec2(0.0, TAG / 2.0 - 2.0 + 6.0 * power);
                paint_tag(painter, look, over, &say!(look, "home-trending"), theme.alert);
            }
            let seats = &game.info().seats;
            let players = say!(look, "home-players", min = seats.start(), max = seats.end());
            let align = match self.statistics.of(game).wins {
                0 => Align2::CENTER_CENTER,
                wins => {
                    let figure = Text::caption(wins.to_string(), theme.gold);
                    let left = figure.paint(painter, line, Align2::RIGHT_CENTER).left();
                    Icon::Trophy.paint(painter, egui::pos2(left - 10.0, under.y), 14.0, theme.gold);
                    line.max.x = left - 20.0;
                    Align2::LEFT_CENTER
                }
            };
            Text::caption(players, theme.text).paint(painter, line, align);
            if response.clicked() {
                self.choose(cabinet);
            }
        }
    }
}

fn tag_text(look: &Look, words: &str) -> Text {
    Text::new(words.to_uppercase(), Face::Body, 12.0, look.theme.background)
}

fn tag_width(painter: &Painter, look: &Look, words: &str) -> f32 {
    tag_text(look, words).width(painter) + if words.is_empty() { 26.0 } else { 34.0 }
}

fn paint_tag(painter: &Painter, look: &Look, centre: Pos2, words: &str, colour: Color32) {
    let rect = Rect::from_center_size(centre, vec2(tag_width(painter, look, words), TAG));
    halo(painter, rect, 16.0, colour.gamma_multiply(0.45));
    painter.rect(rect, 4.0, colour, Stroke::NONE, StrokeKind::Inside);
    Icon::Flame.paint(painter, rect.left_center() + vec2(13.0, 0.0), 15.0, look.theme.background);
    let line = rect.with_min_x(rect.left() + 25.0);
    tag_text(look, words).paint(painter, line, Align2::LEFT_CENTER);
}
