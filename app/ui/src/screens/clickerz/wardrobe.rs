//! What the tadpole wears, and how the marsh looks.

use egui::{Align, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use plafee_engines::clickerz::{BALANCE, Command, Cosmetic, Milestone};

use super::art::{Landscape, Scenery, Tadpole, paint_particle};
use super::{Shore, in_use};
use crate::art::Icon;
use crate::club::parts::grid;
use crate::look::{Look, say};
use crate::widgets::{Text, hotspot, is_tried, panel_ui};

const TILE: Vec2 = vec2(88.0, 104.0);

pub(super) fn ui(ui: &mut Ui, shore: &mut Shore) {
    let look = shore.look;
    panel_ui(ui, look, &say!(look, "clickerz-cosmetics"), |ui| cosmetics_ui(ui, shore));
    panel_ui(ui, look, &say!(look, "clickerz-themes"), |ui| {
        let paint = |painter: &Painter, name: &str, rect: Rect| {
            let land = Landscape { scenery: Scenery::named(name, &look.theme), rect, time: 0.0 };
            land.paint_behind(&painter.with_clip_rect(rect));
        };
        let (kind, setting) = (|it: &Milestone| it.theme, shore.settings.marsh_theme);
        shore.settings.marsh_theme = unlocks_ui(ui, shore, (kind, setting), &paint);
    });
    panel_ui(ui, look, &say!(look, "clickerz-particles"), |ui| {
        let paint = |painter: &Painter, name: &str, rect: Rect| {
            for (at, size) in [([0.5, 0.4], 30.0), ([0.24, 0.68], 18.0), ([0.76, 0.72], 22.0)] {
                paint_particle(painter, name, (rect.lerp_inside(at), at[0] - 0.5), size, 1.0);
            }
        };
        let (kind, setting) = (|it: &Milestone| it.particles, shore.settings.marsh_particles);
        shore.settings.marsh_particles = unlocks_ui(ui, shore, (kind, setting), &paint);
    });
}

/// All of a tadpole, whose head is not in its middle.
pub(super) fn paint_portrait(painter: &Painter, tadpole: Tadpole, rect: Rect) {
    let side = (rect.width() * 1.2).min(rect.height() * 1.7);
    let centre = rect.center() + vec2(0.08, 0.06) * side;
    tadpole.paint(painter, Rect::from_center_size(centre, Vec2::splat(side)));
}

fn at_generation(look: &Look, milestone: &Milestone) -> String {
    let count = milestone.generations;
    say!(look, "clickerz-goal-generations", goal = count, count = count)
}

fn cosmetics_ui(ui: &mut Ui, shore: &mut Shore) {
    let (look, marsh) = (shore.look, shore.marsh);
    let won =
        BALANCE.achievements.iter().filter_map(|it| Some((it.cosmetic.as_ref()?, look.goal(it))));
    let mut all: Vec<(&Cosmetic, String)> = BALANCE
        .milestones
        .iter()
        .map(|it| (&it.cosmetic, at_generation(look, it)))
        .chain(won)
        .collect();
    let is_owned = |cosmetic: &Cosmetic| marsh.cosmetics().any(|it| it == cosmetic);
    all.sort_by_key(|(cosmetic, _)| (!is_owned(cosmetic), cosmetic.slot));
    for (rect, (cosmetic, goal)) in grid(ui, all.len(), TILE.x, TILE.y).into_iter().zip(all) {
        let (lock, id) = ((!is_owned(cosmetic)).then_some(goal), cosmetic.id);
        let is_worn = marsh.save().worn.get(&cosmetic.slot).is_some_and(|worn| worn == id);
        let paint = |painter: &Painter, rect| {
            paint_portrait(painter, Tadpole::default().wearing(id, cosmetic.slot), rect);
        };
        if tile_at(ui, shore, rect, (id, is_worn, lock), &paint) {
            shore.command(
                ui,
                if is_worn {
                    Command::TakeOff(cosmetic.slot)
                } else {
                    Command::Wear(id.to_owned())
                },
            );
        }
    }
}

/// Returns the setting, changed or not.
fn unlocks_ui(
    ui: &mut Ui,
    shore: &mut Shore,
    (kind, mut setting): (fn(&Milestone) -> Option<&'static str>, &'static str),
    paint: &dyn Fn(&Painter, &str, Rect),
) -> &'static str {
    let (look, generations) = (shore.look, shore.marsh.save().generations);
    let lock = |it: &Milestone| (it.generations > generations).then(|| at_generation(look, it));
    let given = BALANCE.milestones.iter().filter_map(|it| Some((kind(it)?, lock(it))));
    let all: Vec<_> = [("plain", None)].into_iter().chain(given).collect();
    let used = in_use(shore.marsh, setting, kind);
    for (rect, (name, lock)) in grid(ui, all.len(), TILE.x, TILE.y).into_iter().zip(all) {
        if tile_at(ui, shore, rect, (name, name == used, lock), &|painter, rect| {
            paint(painter, name, rect)
        }) {
            setting = name;
        }
    }
    setting
}

/// True when pressed. One that is locked says how it is won.
fn tile_at(
    ui: &Ui,
    shore: &mut Shore,
    rect: Rect,
    (id, is_on, lock): (&str, bool, Option<String>),
    paint: &dyn Fn(&Painter, Rect),
) -> bool {
    let (look, theme, painter) = (shore.look, &shore.look.theme, ui.painter());
    let title = look.named(id);
    let locked = lock.map(|goal| say!(look, "option-is", option = title.as_str(), value = goal));
    let name = locked.as_ref().unwrap_or(&title);
    let control = hotspot(ui, look, rect, id, name, locked.is_none());
    control
        .widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, locked.is_none(), is_on, name));
    let (fill, edge) = match is_on {
        true => (theme.lit(theme.primary, 0.14), theme.primary),
        false => (theme.background, if control.hovered() { theme.dim } else { theme.line }),
    };
    painter.rect(rect, 8.0, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    let (picture, words) = rect.shrink(5.0).split_top_bottom_at_fraction(0.66);
    let mut faded = painter.clone();
    faded.multiply_opacity(if locked.is_some() { 0.3 } else { 1.0 });
    paint(&faded, picture);
    let ink = if locked.is_some() { theme.dim } else { theme.bright };
    Text::caption(&title, ink).within(ui, words, Align::Center);
    let mark =
        locked.as_ref().map(|_| (Icon::Lock, theme.dim)).or(is_on.then_some((Icon::Check, edge)));
    mark.inspect(|(icon, ink)| {
        icon.paint(painter, rect.left_top() + Vec2::splat(14.0), 16.0, *ink)
    });
    locked.filter(|_| is_tried(&control)).into_iter().for_each(|goal| shore.toasts.tell(goal));
    control.clicked()
}
