//! What the club's pages draw alike.

use egui::{
    Align, Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use plafee_club::Card;

use super::Counter;
use crate::art::Icon;
use crate::cosmetics::paint_player;
use crate::look::{Look, say};
use crate::tables::ambient_beat;
use crate::theme::{Face, GAP, TARGET};
use crate::widgets::{Cut, Field, Text, announce, columns, hotspot, region, row};
pub(super) use crate::widgets::{Side, spread};

/// A column of at most this width, in the middle of the page.
pub(crate) fn centred(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let all = ui.available_rect_before_wrap();
    let margin = ((all.width() - width) / 2.0).max(0.0);
    let mut column = region(ui, "centred", all.shrink2(vec2(margin, 0.0)));
    contents(&mut column);
    row(ui, column.min_rect().height());
}

/// The places of `count` tiles, in as many rows as they need.
pub(crate) fn grid(ui: &mut Ui, count: usize, narrowest: f32, height: f32) -> Vec<Rect> {
    let in_a_row = ((ui.available_width() + GAP) / (narrowest + GAP)).max(1.0) as usize;
    let rows = (0..count.div_ceil(in_a_row)).flat_map(|_| columns(row(ui, height), in_a_row));
    rows.take(count).collect()
}

/// One of a few choices, side by side. Returns the one that was just chosen.
pub(crate) fn segments_ui<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: &Look,
    (values, current): (&[T], T),
    describe: impl Fn(T) -> String,
) -> Option<T> {
    let (theme, rect) = (&look.theme, row(ui, TARGET));
    let painter = ui.painter();
    painter.rect(rect, 8.0, theme.background, Stroke::new(1.0, theme.line), StrokeKind::Inside);
    let width = rect.width() / values.len() as f32;
    let mut chosen = None;
    for (at, &value) in values.iter().enumerate() {
        let place = rect.with_max_x(rect.left() + width).translate(vec2(width * at as f32, 0.0));
        let (name, is_on) = (describe(value), value == current);
        let response = hotspot(ui, look, place, &name, &name, true);
        response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_on, &name));
        if is_on {
            let (fill, edge) = (theme.lit(theme.primary, 0.18), Stroke::new(1.5, theme.primary));
            painter.rect(place.shrink(3.0), 6.0, fill, edge, StrokeKind::Inside);
        }
        let ink = if is_on || response.hovered() { theme.bright } else { theme.dim };
        Text::body(&name, ink).paint(painter, place.shrink(6.0), Align2::CENTER_CENTER);
        chosen = chosen.or((response.clicked() && !is_on).then_some(value));
    }
    chosen
}

/// A field under its name. True when Enter was pressed in it.
pub(crate) fn field_ui(ui: &mut Ui, look: &Look, field: Field, text: &mut String) -> bool {
    let line = row(ui, 10.0).translate(vec2(2.0, 2.0));
    Text::caption(field.name(), look.theme.text).paint(ui.painter(), line, Align2::LEFT_CENTER);
    let rect = row(ui, TARGET);
    field.at(ui, rect, text).submitted
}

pub(crate) fn paint_meter(
    painter: &Painter,
    look: &Look,
    rect: Rect,
    filled: f32,
    colour: Color32,
) {
    let radius = rect.height() / 2.0;
    painter.rect_filled(rect, radius, look.theme.line);
    if filled > 0.0 {
        let width = (rect.width() * filled.min(1.0)).max(rect.height());
        painter.rect_filled(rect.with_max_x(rect.left() + width), radius, colour);
    }
}

/// A large number over what it counts.
pub(crate) fn figure_at(
    ui: &Ui,
    look: &Look,
    rect: Rect,
    (name, value): (&str, &str),
    colour: Color32,
) {
    let (theme, painter) = (&look.theme, ui.painter());
    painter.rect(rect, 8.0, theme.background, Stroke::new(1.0, theme.line), StrokeKind::Inside);
    let (upper, lower) = rect.shrink(6.0).split_top_bottom_at_fraction(0.66);
    Text::new(value, Face::Digits, 36.0, colour).paint(painter, upper, Align2::CENTER_CENTER);
    Text::caption(name, theme.dim).paint(painter, lower, Align2::CENTER_CENTER);
    announce(ui, rect, &say!(look, "option-is", option = name, value = value));
}

/// A line of a ranking, which opens that player's profile.
pub(super) fn ranked_ui(
    ui: &mut Ui,
    counter: &mut Counter,
    rank: u64,
    card: &Card,
    score: (&str, &str),
) {
    let (look, theme, rect) = (counter.look, &counter.look.theme, row(ui, 52.0));
    let (name, (figure, unit)) = (look.nickname(card), score);
    let response =
        player_hotspot(ui, counter, rect, card, &format!("{rank}. {name}, {figure} {unit}"));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let is_me = counter.standing.card.as_ref().is_some_and(|me| me.id == card.id);
    let (painter, accent) = (ui.painter(), if is_me { theme.focus } else { theme.primary });
    let light = if is_me || response.hovered() { 0.12 } else { 0.02 };
    let edge = Stroke::new(1.0, if is_me { accent } else { Color32::TRANSPARENT });
    painter.rect(rect, 8.0, theme.lit(accent, light), edge, StrokeKind::Inside);
    let mut inside = rect.shrink2(vec2(8.0, 4.0));
    let rank = Text::new(
        rank.to_string(),
        Face::Digits,
        30.0,
        if rank <= 3 { theme.gold } else { theme.dim },
    );
    rank.paint(painter, inside.cut_left(30.0), Align2::CENTER_CENTER);
    let (figure, unit) =
        (Text::new(figure, Face::Digits, 28.0, theme.gold), Text::caption(unit, theme.dim));
    let width = figure.width(painter).max(unit.width(painter)).min(rect.width() * 0.4);
    let (upper, lower) = inside.cut_right(width).split_top_bottom_at_fraction(0.6);
    figure.paint(painter, upper, Align2::RIGHT_CENTER);
    unit.paint(painter, lower, Align2::RIGHT_CENTER);
    paint_player(painter, look, inside, card, counter.portraits.of(ui.ctx(), counter.club, card));
}

/// Makes `rect` open a player's profile.
pub(super) fn player_hotspot(
    ui: &Ui,
    counter: &mut Counter,
    rect: Rect,
    card: &Card,
    spoken: &str,
) -> egui::Response {
    let response = hotspot(ui, counter.look, rect, spoken, spoken, card.nickname.is_some());
    if response.clicked() {
        counter.look_up.clone_from(&card.nickname);
        ui.ctx().request_repaint();
    }
    response
}

/// What stands where a list has nothing yet.
pub(super) fn empty_ui(ui: &mut Ui, look: &Look, icon: Icon, words: String) {
    let centre = row(ui, 56.0).center();
    icon.paint(ui.painter(), centre, 40.0, look.theme.dim);
    Text::body(words, look.theme.text).show_centred(ui);
    ui.add_space(GAP);
}

pub(crate) fn waiting_ui(ui: &mut Ui, look: &Look) {
    let (rect, beat) = (row(ui, 56.0), ambient_beat(ui.ctx()));
    announce(ui, rect, &say!(look, "club-waiting"));
    for lamp in 0..3 {
        let colour = if beat % 3 == lamp { look.theme.primary } else { look.theme.line };
        let centre = rect.center() + vec2(20.0 * (lamp as f32 - 1.0), 0.0);
        ui.painter().rect_filled(Rect::from_center_size(centre, vec2(11.0, 11.0)), 2.0, colour);
    }
}

pub(crate) fn fault_ui(ui: &mut Ui, look: &Look, words: &str) {
    notice_ui(ui, look, Icon::Warning, look.theme.alert, words);
}

/// A boxed paragraph, which a screen reader is told at once.
pub(crate) fn notice_ui(ui: &mut Ui, look: &Look, icon: Icon, colour: Color32, words: &str) {
    let theme = &look.theme;
    let galley = Text::body(words, theme.bright).wrapped(
        ui.painter(),
        ui.available_width() - 54.0,
        Align::Min,
    );
    let (rect, painter) = (row(ui, galley.size().y + 22.0), ui.painter());
    let edge = Stroke::new(1.0, theme.lit(colour, 0.7));
    painter.rect(rect, 8.0, theme.lit(colour, 0.1), edge, StrokeKind::Inside);
    icon.paint(painter, rect.left_center() + vec2(22.0, 0.0), 20.0, colour);
    painter.galley(rect.min + vec2(42.0, 11.0), galley, theme.bright);
    let response = ui.interact(rect, ui.id().with(words), egui::Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
