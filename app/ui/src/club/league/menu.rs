//! A row of tiles, each of which opens a section.

use egui::{Align2, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::Venue;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::{Face, TARGET};
use crate::widgets::{Text, hotspot, row};

const NARROWEST: f32 = 64.0;

pub(super) struct Choice<S: ?Sized> {
    pub name: &'static str,
    pub icon: Icon,
    pub is_offered: fn(&Venue) -> bool,
    pub open: fn() -> Box<S>,
}

/// The section on show, which is made afresh each time that it is chosen.
pub(super) struct Menu<S: ?Sized> {
    at: usize,
    open: Option<Box<S>>,
}

impl<S: ?Sized> Default for Menu<S> {
    fn default() -> Self {
        Self { at: 0, open: None }
    }
}

impl<S: ?Sized> Menu<S> {
    pub(super) fn is_at_first(&self) -> bool {
        self.at == 0
    }

    /// The section on show, without the tiles, if it is the one of that name and is still offered.
    pub(super) fn alone(
        &mut self,
        choices: &[Choice<S>],
        venue: &Venue,
        name: &str,
    ) -> Option<&mut S> {
        let choice = &choices[self.at];
        self.open.as_deref_mut().filter(|_| choice.name == name && (choice.is_offered)(venue))
    }

    /// Returns the section to draw under it. The first choice is offered to everyone.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        choices: &[Choice<S>],
        venue: &Venue,
    ) -> &mut S {
        let offered = choices.iter().enumerate().filter(|(_, it)| (it.is_offered)(venue));
        let tiles: Vec<_> = offered.map(|(at, it)| (at, it.name, it.icon)).collect();
        if tiles.iter().all(|tile| tile.0 != self.at) {
            *self = Self::default();
        }
        if let Some(at) = tiles_ui(ui, look, &tiles, self.at) {
            *self = Self { at, open: None };
            ui.ctx().request_repaint();
        }
        self.open.get_or_insert_with(choices[self.at].open)
    }
}

fn tiles_ui(
    ui: &mut Ui,
    look: &Look,
    tiles: &[(usize, &str, Icon)],
    current: usize,
) -> Option<usize> {
    if tiles.len() < 2 {
        return None;
    }
    let theme = &look.theme;
    let rows = tiles.len().div_ceil((ui.available_width() / NARROWEST).max(1.0) as usize);
    let (plate, height) = (row(ui, (TARGET + 4.0) * rows as f32), TARGET + 4.0);
    let painter = ui.painter();
    painter.rect(plate, 8.0, theme.background, Stroke::new(1.0, theme.line), StrokeKind::Inside);
    let abreast = tiles.len().div_ceil(rows);
    let letters = if plate.width() / (abreast as f32) < 100.0 { 10.0 } else { 12.0 };
    let mut chosen = None;
    for (line, tiles) in tiles.chunks(abreast).enumerate() {
        let size = vec2(plate.width() / tiles.len() as f32, height);
        for (column, &(at, key, icon)) in tiles.iter().enumerate() {
            let corner = plate.min + size * vec2(column as f32, line as f32);
            let (place, name, is_on) =
                (egui::Rect::from_min_size(corner, size), say!(look, key), at == current);
            let response = hotspot(ui, look, place, key, &name, true);
            response
                .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &name));
            if is_on {
                let (fill, edge) = (theme.lit(theme.blue, 0.22), Stroke::new(1.5, theme.blue));
                painter.rect(place.shrink(2.0), 6.0, fill, edge, StrokeKind::Inside);
            }
            let ink = if is_on || response.hovered() { theme.bright } else { theme.dim };
            let (upper, lower) = place.shrink2(vec2(2.0, 5.0)).split_top_bottom_at_fraction(0.6);
            icon.paint(painter, upper.center(), 20.0, ink);
            Text::new(name, Face::Body, letters, ink).paint(painter, lower, Align2::CENTER_CENTER);
            chosen = chosen.or((response.clicked() && !is_on).then_some(at));
        }
    }
    chosen
}
