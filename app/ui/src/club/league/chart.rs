//! The leaders' running totals, day by day.

use egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use plafee_club::league::Climb;

use super::{clock, words};
use crate::art::Icon;
use crate::club::chart::paint_scale;
use crate::club::parts;
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, row};

/// As many as there are colours to tell them by.
pub(super) const LINES: u16 = 8;

pub(super) fn ui(ui: &mut Ui, look: &Look, climbs: &[Climb]) {
    let climbs: Vec<_> = climbs.iter().filter(|climb| !climb.days.is_empty()).collect();
    let dates = || climbs.iter().flat_map(|climb| &climb.days).map(|it| it.day.as_str());
    let (Some(first), Some(last)) = (dates().min(), dates().max()) else {
        return parts::empty_ui(ui, look, Icon::Chart, say!(look, "league-no-games"));
    };
    let theme = &look.theme;
    let total = |climb: &Climb| climb.days.last().map_or(0, |day| day.points);
    let mut plot = row(ui, 240.0).shrink2(vec2(0.0, 6.0));
    plot.cut_right(4.0);
    let legend = parts::grid(ui, climbs.len(), 140.0, 20.0);
    let highest = climbs.iter().map(|climb| total(climb)).max().unwrap_or(0);
    let top = paint_scale(ui.painter(), look, &mut plot, highest.into(), [first, last]);

    // Every line starts from nothing, on the eve of the first game.
    let day = |date: &str| clock::days(date).unwrap_or(0);
    let (eve, span) = (day(first) - 1, (day(last) - day(first) + 1) as f32);
    let point = |day: i64, points: u32| {
        plot.lerp_inside([(day - eve) as f32 / span, 1.0 - points as f32 / top as f32])
    };
    let pointed_at = legend.iter().position(|key| ui.rect_contains_pointer(*key));
    for (at, climb) in climbs.iter().enumerate().rev() {
        let mut line: Vec<Pos2> = vec![point(eve, 0)];
        let mut before = (eve, 0);
        for played in &climb.days {
            let today = day(&played.day);
            line.extend((today - 1 > before.0).then(|| point(today - 1, before.1)));
            line.push(point(today, played.points));
            before = (today, played.points);
        }
        let end = pos2(plot.right(), point(eve, before.1).y);
        line.extend((before.0 < day(last)).then_some(end));
        let colour = theme.seat(at as u8);
        let faded =
            colour.gamma_multiply(if pointed_at.is_some_and(|it| it != at) { 0.2 } else { 1.0 });
        ui.painter().add(Shape::line(line, Stroke::new(if at == 0 { 3.0 } else { 2.0 }, faded)));
        paint_rank(ui, look, end, at);
    }
    for (at, (mut key, climb)) in legend.into_iter().zip(&climbs).enumerate() {
        let points = words::count(look, total(climb));
        announce(
            ui,
            key,
            &say!(
                look,
                "league-climb-of",
                name = &climb.who.name,
                points = points,
                days = climb.days.len()
            ),
        );
        paint_rank(ui, look, key.cut_left(16.0).center(), at);
        let name = words::shortened(&climb.who.name, (key.width() / 7.5) as usize);
        Text::caption(name, theme.bright).paint(ui.painter(), key, Align2::LEFT_CENTER);
    }
}

/// A number ties each line to its name, for those who cannot tell the colours apart.
fn paint_rank(ui: &Ui, look: &Look, centre: Pos2, at: usize) {
    let (theme, disc) = (&look.theme, Rect::from_center_size(centre, vec2(16.0, 16.0)));
    ui.painter().circle(centre, 8.0, theme.seat(at as u8), (1.0, theme.background));
    Text::new((at + 1).to_string(), Face::Body, 11.0, theme.background).paint(
        ui.painter(),
        disc,
        Align2::CENTER_CENTER,
    );
}
