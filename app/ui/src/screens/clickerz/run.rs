//! The run's chart, its records, and the marsh's figures.

use egui::{Align2, Mesh, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use plafee_engines::Millis;
use plafee_engines::clickerz::{BALANCE, Generator, RunRecord};

use super::Shore;
use crate::club::parts::paint_meter;
use crate::look::say;
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, columns, panel_ui, row};

const HOUR: Millis = 3_600_000;

pub(super) fn ui(ui: &mut Ui, shore: &Shore) {
    let (look, marsh, save) = (shore.look, shore.marsh, shore.marsh.save());
    panel_ui(ui, look, &say!(look, "clickerz-chart"), |ui| {
        let rect = row(ui, 180.0);
        chart_at(ui, shore, rect);
    });
    panel_ui(ui, look, &say!(look, "clickerz-runs"), |ui| records_ui(ui, shore));
    panel_ui(ui, look, &say!(look, "clickerz-sources"), |ui| {
        for (generator, kind) in Generator::ALL.into_iter().zip(&BALANCE.generators) {
            let output = marsh.output_of(generator);
            fact_ui(
                ui,
                shore,
                look.named(kind.id),
                say!(look, "clickerz-gain", rate = look.rate(output)),
            );
            let meter = row(ui, 4.0).translate(vec2(0.0, -4.0));
            let share = output / marsh.output().max(f64::MIN_POSITIVE);
            paint_meter(ui.painter(), look, meter, share as f32, look.theme.primary);
        }
    });
    panel_ui(ui, look, &say!(look, "clickerz-figures"), |ui| {
        let facts = [
            ("clickerz-generations", save.generations.to_string()),
            ("clickerz-all-tadpoles", look.amount(save.all_tadpoles)),
            ("clickerz-all-clicks", look.amount(save.all_clicks as f64)),
            ("clickerz-global", format!("×{}", look.factor(marsh.global()))),
            ("clickerz-hour-away", look.amount(marsh.away(HOUR).gain)),
        ];
        facts.into_iter().for_each(|(key, value)| fact_ui(ui, shore, say!(look, key), value));
    });
}

pub(super) fn fact_ui(ui: &mut Ui, shore: &Shore, name: String, value: String) {
    let (rect, theme) = (row(ui, 18.0), &shore.look.theme);
    announce(
        ui,
        rect,
        &say!(shore.look, "option-is", option = name.as_str(), value = value.as_str()),
    );
    let left =
        Text::body(value, theme.bright).paint(ui.painter(), rect, Align2::RIGHT_CENTER).left();
    Text::body(name, theme.text).paint(
        ui.painter(),
        rect.with_max_x(left - 8.0),
        Align2::LEFT_CENTER,
    );
}

/// This run beside the previous one and the best.
pub(super) fn records_ui(ui: &mut Ui, shore: &Shore) {
    let (look, theme, save) = (shore.look, &shore.look.theme, shore.marsh.save());
    let runs = [
        ("clickerz-this-run", Some(shore.marsh.generation_preview().run), theme.focus),
        ("clickerz-previous-run", save.previous_run, theme.bright),
        ("clickerz-best-run", save.best_run, theme.gold),
    ];
    let mut rect = row(ui, 92.0);
    let (names, painter) = (rect.cut_left(50.0), ui.painter());
    let cell = |column: Rect, line: usize| {
        column.with_max_y(column.top() + 20.0).translate(vec2(0.0, 24.0 * line as f32))
    };
    let headings =
        ["clickerz-duration", "clickerz-total", "clickerz-clicks"].map(|key| say!(look, key));
    for (line, heading) in headings.iter().enumerate() {
        Text::caption(heading, theme.dim).paint(
            painter,
            cell(names, line + 1),
            Align2::LEFT_CENTER,
        );
    }
    for ((key, run, ink), column) in runs.into_iter().zip(columns(rect, runs.len())) {
        let figures = |RunRecord { millis, total, clicks }| {
            [look.span(millis), look.amount(total), look.amount(clicks as f64)]
        };
        let (title, figures) = (say!(look, key), run.map_or(["–"; 3].map(String::from), figures));
        let told = headings.iter().zip(&figures).map(|(heading, it)| format!("{heading} {it}"));
        announce(
            ui,
            column,
            &say!(look, "option-is", option = title.as_str(), value = look.list(told)),
        );
        Text::caption(title, theme.text).paint(painter, cell(column, 0), Align2::RIGHT_CENTER);
        for (line, figure) in figures.into_iter().enumerate() {
            let text = Text::caption(figure, ink);
            text.paint(painter, cell(column, line + 1), Align2::RIGHT_CENTER);
        }
    }
}

/// The total over the run. What passed before the app opened is a dashed line.
fn chart_at(ui: &Ui, shore: &Shore, mut rect: Rect) {
    let (look, theme, painter) = (shore.look, &shore.look.theme, ui.painter());
    let (run, mut samples) = (shore.marsh.generation_preview().run, shore.keeper.chart());
    samples.retain(|&(age, total)| age < run.millis && total <= run.total);
    samples.push((run.millis, run.total));
    let (headline, ages, scale) = (rect.cut_top(20.0), rect.cut_bottom(12.0), rect.cut_left(56.0));
    let unit = 10f64.powf(run.total.max(10.0).log10().floor());
    let top = (run.total.max(10.0) / unit).ceil() * unit;
    let place = |(age, total): (Millis, f64)| {
        rect.lerp_inside([age as f32 / run.millis.max(1) as f32, 1.0 - (total / top) as f32])
    };
    let small = |words| Text::new(words, Face::Body, 11.0, theme.dim);
    for mark in [0.0, top / 2.0, top] {
        let y = place((0, mark)).y;
        painter.hline(rect.x_range(), y, Stroke::new(1.0, theme.line));
        let label = Rect::from_x_y_ranges(scale.x_range(), y - 6.0..=y + 6.0);
        small(look.rate(mark)).paint(painter, label, Align2::RIGHT_CENTER);
    }
    for (age, align) in [(0, Align2::LEFT_CENTER), (run.millis, Align2::RIGHT_CENTER)] {
        small(look.span(age)).paint(painter, ages.with_min_x(rect.left()), align);
    }

    let points: Vec<Pos2> = samples.iter().copied().map(place).collect();
    let mut area = Mesh::default();
    for (index, point) in (0..).zip([rect.left_bottom()].iter().chain(&points)) {
        area.colored_vertex(*point, theme.primary.gamma_multiply(0.3));
        area.colored_vertex(pos2(point.x, rect.bottom()), theme.primary.gamma_multiply(0.03));
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(area);
    let unseen = [rect.left_bottom(), points[0]];
    painter.extend(Shape::dashed_line(&unseen, Stroke::new(1.5, theme.dim), 5.0, 5.0));
    let pointer = ui.ctx().pointer_latest_pos().filter(|_| ui.rect_contains_pointer(rect));
    let pointed = pointer.map_or(points.len(), |at| points.partition_point(|point| point.x < at.x));
    let (age, total) = samples[pointed.min(samples.len() - 1)];
    painter.line(points, Stroke::new(2.0, theme.primary));
    painter.circle_filled(place((age, total)), 4.0, theme.bright);
    let words =
        say!(look, "clickerz-chart-point", total = look.amount(total), span = look.span(age));
    Text::body(words, theme.bright).at(ui, headline, Align2::LEFT_TOP);
}
