//! The way to a New Generation, and the full-screen look at one before it begins.

use egui::{Align, Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::clickerz::{BALANCE, Command, GenerationPreview, Status, dna_for};

use super::art::Glyph;
use super::frame::back_at;
use super::rebirth::paint_helix;
use super::{Shore, run};
use crate::art::{Icon, halo};
use crate::club::parts::{notice_ui, paint_meter};
use crate::look::say;
use crate::screens::{is_wide, stage};
use crate::theme::{Face, TARGET};
use crate::widgets::{
    Button, Cut, Side, Text, announce, columns, hotspot, panel_ui, region, row, spread,
};

/// Totals that the run's is compared with, as multiples of it.
const PROSPECTS: [f64; 4] = [1.0, 2.0, 5.0, 10.0];

/// The way to the preview, and how near the next DNA is. True when pressed.
pub(super) fn goal_at(ui: &Ui, shore: &Shore, rect: Rect) -> bool {
    let (look, theme, painter) = (shore.look, &shore.look.theme, ui.painter());
    let GenerationPreview { dna, next_dna_at, run, .. } = shore.marsh.generation_preview();
    let reached = (run.total / next_dna_at) as f32;
    let (title, prize) =
        (say!(look, "clickerz-generation"), say!(look, "clickerz-prize", dna = dna));
    let totals = format!("{} / {}", look.amount(run.total), look.price(next_dna_at));
    let value = if dna > 0 { &prize } else { &totals };
    let name = say!(look, "option-is", option = title.as_str(), value = value.as_str());
    let response = hotspot(ui, look, rect, "generation", &name, true);
    let heat = ui.ctx().animate_bool(response.id, response.hovered());
    let ink = if dna > 0 { theme.focus } else { theme.dim };
    if dna > 0 {
        halo(painter, rect, 16.0, ink.gamma_multiply(0.25 + 0.2 * heat));
    }
    let edge = Stroke::new(1.5, theme.lit(ink, if dna > 0 { 1.0 } else { 0.4 }));
    painter.rect(rect, 8.0, theme.lit(ink, 0.1 + 0.08 * heat), edge, StrokeKind::Inside);

    let mut inside = rect.shrink2(vec2(8.0, 6.0));
    let icon = inside.cut_left(inside.height() * 0.7);
    Glyph::HELIX.paint(painter, icon.center(), icon.height() * 0.8, ink);
    let figure = |words: &str| Text::new(words, Face::Digits, inside.height() * 0.8, ink);
    let percent = say!(look, "clickerz-percent", value = (100.0 * reached).floor());
    if rect.width() < 200.0 {
        let words = if dna > 0 { format!("+{dna}") } else { percent };
        figure(&words).paint(painter, inside, Align2::CENTER_CENTER);
        return response.clicked();
    }
    let words = figure(if dna > 0 { &prize } else { &percent });
    words.paint(painter, inside.cut_right(150.0).shrink(6.0), Align2::RIGHT_CENTER);
    let (upper, lower) = inside.split_top_bottom_at_fraction(0.62);
    let left = Text::heading(title, ink).paint(painter, upper, Align2::LEFT_CENTER).right();
    Text::caption(totals, theme.text).paint(
        painter,
        upper.with_min_x(left + 8.0),
        Align2::RIGHT_CENTER,
    );
    // From the last DNA to the next, the total grows by only a few hundredths.
    let step = next_dna_at / BALANCE.generation_total;
    let from = if dna > 1 { step.powf(-1.0 / (dna + 1) as f64) as f32 } else { 0.0 };
    paint_meter(painter, look, lower.shrink2(vec2(0.0, 6.0)), (reached - from) / (1.0 - from), ink);
    response.clicked()
}

/// Returns false once closed.
pub(super) fn preview_ui(ui: &mut Ui, shore: &mut Shore) -> bool {
    let (look, theme, preview) = (shore.look, &shore.look.theme, shore.marsh.generation_preview());
    let stage = stage(ui, look);
    let mut rect = Rect::from_center_size(stage.center(), stage.size().min(vec2(1080.0, 640.0)));
    let mut bar = rect.cut_top(TARGET).shrink2(vec2(4.0, 0.0));
    let mut is_closed = back_at(ui, look, bar.cut_left(TARGET));
    let title = Text::new(say!(look, "clickerz-generation"), Face::Heading, 32.0, theme.focus);
    title.glowing().at(ui, bar.shrink(4.0), Align2::LEFT_CENTER);
    let choices = columns(rect.cut_bottom(TARGET + 8.0).shrink2(vec2(4.0, 0.0)), 2);

    let column = &mut region(ui, "preview", rect);
    ScrollArea::vertical().auto_shrink(false).content_margin(4.0).show(column, |ui| {
        crate::widgets::scroll_by_keys(ui);
        prize_ui(ui, shore, &preview);
        spread(ui, 0.5, |ui, side| match side {
            Side::Left => panel_ui(ui, look, &say!(look, "clickerz-waiting"), |ui| {
                prospects_ui(ui, shore, &preview)
            }),
            Side::Right => {
                panel_ui(ui, look, &say!(look, "clickerz-stakes"), |ui| {
                    notice_ui(ui, look, Icon::Close, theme.ember, &say!(look, "clickerz-lost"));
                    notice_ui(ui, look, Icon::Check, theme.primary, &say!(look, "clickerz-kept"));
                });
                panel_ui(ui, look, &say!(look, "clickerz-runs"), |ui| run::records_ui(ui, shore));
            }
        });
    });

    is_closed |=
        Button::new(look, say!(look, "clickerz-keep-growing")).leads(true).at(ui, choices[0]);
    let is_ready = preview.dna > 0 && preview.wait == 0 && shore.view.status == Status::Playing;
    let begin = Button::new(look, say!(look, "clickerz-begin")).colour(theme.focus).filled();
    if begin.leads(false).enabled(is_ready).at(ui, choices[1]) {
        shore.command(ui, Command::NewGeneration);
    }
    if preview.wait > 0 {
        ui.ctx().request_repaint_after_secs(1.0);
    }
    !is_closed
}

fn prize_ui(ui: &mut Ui, shore: &Shore, preview: &GenerationPreview) {
    let (look, theme) = (shore.look, &shore.look.theme);
    let rect = row(ui, if is_wide(ui) { 120.0 } else { 80.0 });
    let mut middle = Rect::from_center_size(rect.center(), rect.size().min(vec2(420.0, 120.0)));
    paint_helix(ui.painter(), theme, middle.cut_left(rect.height() * 0.7), 0.6);
    let prize = say!(look, "clickerz-prize", dna = preview.dna);
    let figure = Text::new(prize, Face::Digits, rect.height(), theme.bright);
    figure.glowing().at(ui, middle, Align2::CENTER_CENTER);

    let (total, lacking) =
        (look.price(preview.next_dna_at), preview.next_dna_at - preview.run.total);
    let key = if preview.dna == 0 { "clickerz-first-dna" } else { "clickerz-next-dna" };
    let mut words = say!(look, key, total = total, lacking = look.price(lacking));
    if preview.wait > 0 {
        let wait =
            say!(look, "clickerz-too-young", span = look.span(preview.wait.next_multiple_of(1000)));
        words = format!("{words} {wait}");
    }
    Text::body(words, theme.text).show_centred(ui);
}

/// The DNA of larger totals, and how long each is away, so that waiting can be weighed.
fn prospects_ui(ui: &mut Ui, shore: &Shore, preview: &GenerationPreview) {
    let (look, theme, marsh) = (shore.look, &shore.look.theme, shore.marsh);
    let totals = PROSPECTS.map(|times| times * preview.run.total.max(BALANCE.generation_total));
    let dna = totals.map(|total| dna_for(total, marsh.save().generations));
    for (total, prize) in totals.into_iter().zip(dna) {
        let lacking = total - preview.run.total;
        let when = match (lacking > 0.0, marsh.income() > 0.0) {
            (false, _) => say!(look, "clickerz-now", total = look.amount(total)),
            (true, false) => look.amount(total),
            (true, true) => {
                let span = look.span((1000.0 * lacking / marsh.income()) as u64);
                say!(look, "clickerz-later", total = look.amount(total), span = span)
            }
        };
        let (words, ink) = (
            say!(look, "clickerz-prize", dna = prize),
            if lacking > 0.0 { theme.gold } else { theme.focus },
        );
        let (rect, painter) = (row(ui, if is_wide(ui) { 52.0 } else { 36.0 }), ui.painter());
        announce(
            ui,
            rect,
            &say!(look, "option-is", option = when.as_str(), value = words.as_str()),
        );
        let (line, meter) = rect.split_top_bottom_at_fraction(0.72);
        let left = Text::new(words, Face::Digits, 26.0, ink)
            .paint(painter, line, Align2::RIGHT_CENTER)
            .left();
        Text::body(when, theme.bright).paint(
            painter,
            line.with_max_x(left - 4.0),
            Align2::LEFT_CENTER,
        );
        paint_meter(
            painter,
            look,
            meter.shrink(1.0),
            prize as f32 / dna[dna.len() - 1] as f32,
            ink,
        );
    }
    let note = row(ui, 48.0);
    Text::caption(say!(look, "clickerz-waiting-note"), theme.dim).within(ui, note, Align::Min);
}
