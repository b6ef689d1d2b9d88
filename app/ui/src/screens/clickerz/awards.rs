//! Mutations and achievements.

use egui::{Align, Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_engines::clickerz::{Achievement, BALANCE, Milestone};

use super::Shore;
use super::art::{Glyph, Tadpole};
use super::wardrobe::paint_portrait;
use crate::art::Icon;
use crate::club::parts::paint_meter;
use crate::look::{Look, say};
use crate::sound::{self, Cue};
use crate::widgets::{Cut, Text, announce, panel_ui, row};

pub(super) fn tell(ui: &Ui, shore: &mut Shore, won: Vec<&Achievement>) {
    if won.is_empty() {
        return;
    }
    let look = shore.look;
    let names = look.list(won.iter().map(|it| look.achievement(it)));
    shore.toasts.tell(say!(look, "clickerz-achieved", names = names, count = won.len()));
    for gift in won.iter().filter_map(|it| it.cosmetic.as_ref()) {
        shore.toasts.tell(say!(look, "clickerz-unlocked", name = look.named(gift.id)));
    }
    sound::play(ui.ctx(), Cue::Coin);
}

/// All that a milestone gives.
pub(super) fn gifts(look: &Look, milestone: &Milestone) -> String {
    let bonus = say!(look, "clickerz-bonus", by = look.factor(100.0 * BALANCE.milestone_bonus));
    let ids = [milestone.cosmetic.id].into_iter().chain(milestone.theme).chain(milestone.particles);
    look.list(ids.map(|id| look.named(id)).chain([bonus]))
}

pub(super) fn ui(ui: &mut Ui, shore: &Shore) {
    let (look, marsh, save) = (shore.look, shore.marsh, shore.marsh.save());
    let title = |key: &str, won: usize, all: usize| format!("{} {won}/{all}", say!(look, key));
    let heading =
        title("clickerz-achievements", save.achievements.len(), BALANCE.achievements.len());
    panel_ui(ui, look, &heading, |ui| {
        let family = |it: &Achievement| it.id.trim_end_matches(char::is_numeric);
        for steps in BALANCE.achievements.chunk_by(|one, next| family(one) == family(next)) {
            let won = steps.iter().filter(|it| save.achievements.contains(it.id)).count();
            let next = steps.iter().find(|it| !save.achievements.contains(it.id));
            let shown = next.unwrap_or(&steps[steps.len() - 1]);
            let mut about = look.goal(shown);
            about.extend(shown.cosmetic.as_ref().map(|gift| format!(" · {}", look.named(gift.id))));
            let reached = next.map(|next| (marsh.measure(next.metric) / next.goal) as f32);
            let count = format!("{won}/{}", steps.len());
            let medal = entry_ui(ui, look, [look.achievement(shown), about, count], reached);
            let ink = if won > 0 { look.theme.gold } else { look.theme.dim };
            let ring = Stroke::new(1.5, look.theme.lit(ink, 0.8));
            ui.painter().circle(medal.center(), 21.0, look.theme.lit(ink, 0.12), ring);
            Glyph::of_metric(shown.metric).paint(ui.painter(), medal.center(), 24.0, ink);
        }
    });
    let heading = title("clickerz-mutations", marsh.milestones().count(), BALANCE.milestones.len());
    panel_ui(ui, look, &heading, |ui| {
        for milestone in &BALANCE.milestones {
            let (goal, gift) = (milestone.generations, &milestone.cosmetic);
            let reached = (save.generations < goal).then(|| save.generations as f32 / goal as f32);
            let count = format!("{}/{goal}", save.generations.min(goal));
            let place = entry_ui(
                ui,
                look,
                [look.named(milestone.title), gifts(look, milestone), count],
                reached,
            );
            let tadpole = Tadpole { is_hidden: reached.is_some(), ..Tadpole::default() };
            paint_portrait(ui.painter(), tadpole.wearing(gift.id, gift.slot), place);
        }
    });
}

/// `reached` is `None` once it is won. Returns the square for its picture.
fn entry_ui(
    ui: &mut Ui,
    look: &Look,
    [name, about, count]: [String; 3],
    reached: Option<f32>,
) -> Rect {
    let (theme, rect) = (&look.theme, row(ui, 68.0));
    let painter = ui.painter();
    let edge = if reached.is_some() { theme.line } else { theme.lit(theme.gold, 0.6) };
    painter.rect(rect, 8.0, theme.background, Stroke::new(1.0, edge), StrokeKind::Inside);
    let mut inside = rect.shrink(6.0);
    let picture = inside.cut_left(52.0);
    let (upper, rest) = inside.split_top_bottom_at_y(inside.top() + 18.0);
    announce(ui, upper, &format!("{name} {count}"));
    let left = Text::caption(count, theme.dim).paint(painter, upper, Align2::RIGHT_CENTER).left();
    Text::body(name, theme.bright).paint(
        painter,
        upper.with_max_x(left - 22.0),
        Align2::LEFT_CENTER,
    );
    let (words, meter) = rest.split_top_bottom_at_y(rest.bottom() - 4.0);
    Text::caption(about, theme.text).within(ui, words, Align::Min);
    match reached {
        Some(reached) => paint_meter(painter, look, meter, reached, theme.gold),
        None => Icon::Check.paint(
            painter,
            upper.left_center() + vec2(left - upper.left() - 12.0, 0.0),
            14.0,
            theme.gold,
        ),
    }
    picture
}
