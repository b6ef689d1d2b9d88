//! The club's tabs: a rail down the left, or a strip along the bottom of a narrow screen.

use egui::scroll_area::ScrollBarVisibility;
use egui::{Align, Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::parts;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::screens::is_wide;
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Cut, Text, dialog_ui, hotspot, paint_count, paint_panel, region, row};

const RAIL_WIDTH: f32 = 204.0;
const STRIP_HEIGHT: f32 = 56.0;

pub(super) struct Sign {
    /// The key of its string.
    pub name: &'static str,
    pub icon: Icon,
    pub is_on: bool,
    /// Things there that wait for the player.
    pub waiting: usize,
}

#[derive(Default)]
pub(super) struct Tabs {
    /// The dialog with every tab, for a strip that cannot show them all.
    shows_all: bool,
    /// The tab, and whether that was in the rail.
    scrolled_to: Option<(&'static str, bool)>,
}

impl Tabs {
    /// Takes its room from `rect`. Returns the name of the tab that was just chosen.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        rect: &mut Rect,
        signs: &[Sign],
    ) -> Option<&'static str> {
        let chosen = match is_wide(ui) {
            true => self.rail_ui(ui, look, rect.cut_left(RAIL_WIDTH), signs),
            false => self.strip_ui(ui, look, rect.cut_bottom(STRIP_HEIGHT), signs),
        };
        chosen.or(self.all_ui(ui, look, signs))
    }

    fn rail_ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        rect: Rect,
        signs: &[Sign],
    ) -> Option<&'static str> {
        let (room, count) = (rect.shrink2(vec2(0.0, 4.0)), signs.len() as f32);
        let height = ((room.height() - 2.0 * GAP) / count).floor().clamp(TARGET, 52.0);
        let plate = room.with_max_y(room.bottom().min(room.top() + height * count + 2.0 * GAP));
        paint_panel(ui.painter(), look, plate, look.theme.primary);
        let column = &mut region(ui, "tabs", plate.shrink(GAP / 2.0));
        let scroll = ScrollArea::vertical().content_margin(GAP / 2.0);
        let shown = scroll.show(column, |ui| {
            let first = row(ui, height * count);
            self.line_ui(ui, look, first.with_max_y(first.top() + height), true, signs)
        });
        shown.inner
    }

    fn strip_ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        mut rect: Rect,
        signs: &[Sign],
    ) -> Option<&'static str> {
        paint_panel(ui.painter(), look, rect, look.theme.primary);
        let count = signs.len() as f32;
        let mut width = (rect.width() / count).floor();
        if width < STRIP_HEIGHT {
            let place = rect.cut_right(STRIP_HEIGHT);
            rect.max.x = place.left();
            // A tab cut in two would run into that button.
            width = rect.width() / (rect.width() / STRIP_HEIGHT).floor().max(1.0);
            let rule = Stroke::new(1.0, look.theme.line);
            ui.painter().vline(place.left(), place.y_range().shrink(GAP), rule);
            let waiting = signs.iter().map(|sign| sign.waiting).sum();
            let all = Sign { name: "tab-all", icon: Icon::Grid, is_on: false, waiting };
            self.shows_all |= tab_ui(ui, look, place, &all, false);
        }
        let strip = &mut region(ui, "tabs", rect);
        strip.style_mut().always_scroll_the_only_direction = true;
        let scroll =
            ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::VisibleWhenNeeded);
        let shown = scroll.show(strip, |ui| {
            let (_, all) = ui.allocate_space(vec2(width * count, STRIP_HEIGHT));
            self.line_ui(ui, look, all.with_max_x(all.left() + width), false, signs)
        });
        shown.inner
    }

    fn line_ui(
        &mut self,
        ui: &Ui,
        look: &Look,
        first: Rect,
        is_rail: bool,
        signs: &[Sign],
    ) -> Option<&'static str> {
        let step = if is_rail { vec2(0.0, first.height()) } else { vec2(first.width(), 0.0) };
        let mut chosen = None;
        for (at, sign) in signs.iter().enumerate() {
            let place = first.translate(step * at as f32);
            if sign.is_on
                && self.scrolled_to.replace((sign.name, is_rail)) != Some((sign.name, is_rail))
            {
                ui.scroll_to_rect(place, Some(Align::Center));
            }
            chosen = chosen.or(tab_ui(ui, look, place, sign, is_rail).then_some(sign.name));
        }
        chosen
    }

    fn all_ui(&mut self, ui: &Ui, look: &Look, signs: &[Sign]) -> Option<&'static str> {
        let (theme, mut chosen) = (&look.theme, None);
        self.shows_all = self.shows_all
            && dialog_ui(ui, look, &say!(look, "tab-all"), 420.0, |ui| {
                for (place, sign) in parts::grid(ui, signs.len(), 88.0, 76.0).into_iter().zip(signs)
                {
                    let edge = Stroke::new(1.0, theme.line);
                    ui.painter().rect(place, 8.0, theme.background, edge, StrokeKind::Inside);
                    chosen = chosen.or(tab_ui(ui, look, place, sign, false).then_some(sign.name));
                }
            })
            && chosen.is_none();
        chosen
    }
}

/// True when pressed.
fn tab_ui(ui: &Ui, look: &Look, place: Rect, sign: &Sign, is_in_rail: bool) -> bool {
    let (theme, painter, name) = (&look.theme, ui.painter(), say!(look, sign.name));
    let spoken = match sign.waiting {
        0 => name.clone(),
        count => say!(look, "tab-waiting", name = name.as_str(), count = count),
    };
    let response = hotspot(ui, look, place, sign.name, &spoken, true);
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, sign.is_on, &spoken));
    if sign.is_on {
        let (fill, edge) = (theme.lit(theme.primary, 0.16), Stroke::new(1.5, theme.primary));
        painter.rect(place.shrink(2.0), 6.0, fill, edge, StrokeKind::Inside);
    }
    let ink = if sign.is_on || response.hovered() { theme.bright } else { theme.dim };
    let count_at = if is_in_rail {
        let mut inside = place.shrink2(vec2(12.0, 0.0));
        sign.icon.paint(painter, inside.cut_left(24.0).center(), 22.0, ink);
        Text::heading(name, ink).paint(painter, inside, Align2::LEFT_CENTER);
        place.right_center() - vec2(18.0, 0.0)
    } else {
        let (upper, lower) = place.shrink2(vec2(2.0, 6.0)).split_top_bottom_at_fraction(0.62);
        let is_tile = place.height() > STRIP_HEIGHT;
        let (icon, words) = if is_tile { (28.0, 13.0) } else { (22.0, 10.0) };
        sign.icon.paint(painter, upper.center(), icon, ink);
        Text::new(name, Face::Body, words, ink).paint(painter, lower, Align2::CENTER_CENTER);
        upper.center() + vec2(17.0, -6.0)
    };
    paint_count(painter, look, count_at, sign.waiting);
    response.clicked()
}
