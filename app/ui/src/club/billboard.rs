//! What the club shows outside its own screens: a ban, and the events that are live.

use egui::{Align, Align2, Context, Rect, Stroke, Ui, vec2};
use plafee_club::{ClubError, ListedEvent};
use plafee_engines::tidy;
use plafee_runtime::{Membership, Standing};

use super::{Clubhouse, Errand, Porch, events};
use crate::art::{Icon, glow};
use crate::look::{Look, say};
use crate::theme::TARGET;
use crate::widgets::{Button, Cut, Text, dialog_ui, hotspot, region};

#[derive(Default)]
pub(super) struct Billboard {
    reading: Errand<Result<Vec<ListedEvent>, ClubError>>,
    /// The revision and the version at which the events were last asked for, while at home.
    asked: Option<(u64, u64)>,
    pub live: Vec<ListedEvent>,
    /// The events whose windows are to be shown, the last first.
    windows: Vec<u32>,
}

impl Billboard {
    fn follow(&mut self, ctx: &Context, membership: &Membership, standing: &Standing) {
        let Some(club) = &standing.club else { return self.live.clear() };
        let asked = Some((standing.revision, events::version(ctx, membership)));
        if std::mem::replace(&mut self.asked, asked) != asked {
            let club = club.clone();
            self.reading.start(ctx, async move { club.events().await });
        }
        if let Some(Ok(events)) = self.reading.answer() {
            self.live = events;
            self.live.retain(|it| it.is_live);
            let open = self.live.iter().rev().filter(|it| it.completed_at.is_none());
            self.windows.extend(
                open.map(|it| it.event.id).filter(|&id| membership.is_first_sight(club, id)),
            );
        }
    }

    /// For the first event that is still to be completed.
    fn banner_ui(&mut self, ui: &Ui, look: &Look, screen: &mut Rect) {
        let Some(listed) = self.live.iter().min_by_key(|it| it.completed_at.is_some()) else {
            return;
        };
        let (theme, painter, event) = (&look.theme, ui.painter(), &listed.event);
        let strip = cut_strip(screen, TARGET);
        let name = say!(look, "event-banner", name = tidy(&event.name));
        let response = hotspot(ui, look, strip, "event banner", &name, true);
        painter.rect_filled(
            strip,
            0.0,
            theme.lit(theme.gold, if response.hovered() { 0.2 } else { 0.1 }),
        );
        glow(
            &painter.with_clip_rect(strip),
            strip.expand2(vec2(0.0, 30.0)),
            theme.gold.gamma_multiply(0.14),
        );
        let edge = strip.with_min_y(strip.bottom() - 3.0);
        painter.rect_filled(edge, 0.0, theme.lit(theme.gold, 0.35));
        let filled = listed.progress as f32 / event.target.max(1) as f32;
        painter.rect_filled(edge.with_max_x(edge.left() + edge.width() * filled), 0.0, theme.gold);

        let mut line = strip
            .shrink2(vec2(((strip.width() - 620.0) / 2.0).max(10.0), 4.0))
            .translate(vec2(0.0, -1.5));
        events::paint_prize(
            ui,
            look,
            line.cut_left(34.0),
            &event.trophy_rarity,
            event.image_path.as_deref(),
        );
        Icon::Right.paint(painter, line.cut_right(14.0).center(), 16.0, theme.gold);
        let count = format!(
            "{} / {}",
            look.number(listed.progress.into()),
            look.number(event.target.into())
        );
        let count = Text::body(count, theme.gold);
        count.paint(painter, line.cut_right(count.width(painter)), Align2::RIGHT_CENTER);
        Text::body(name, theme.bright).paint(painter, line, Align2::LEFT_CENTER);
        if response.clicked() {
            self.windows.push(event.id);
        }
    }

    fn window_ui(&mut self, ui: &Ui, look: &Look, is_member: bool) {
        self.windows.retain(|&id| self.live.iter().any(|it| it.event.id == id));
        let shown = self.live.iter().find(|it| self.windows.last() == Some(&it.event.id));
        let (Some(listed), mut is_done) = (shown, false) else { return };
        let is_open = dialog_ui(ui, look, &say!(look, "event-window"), 460.0, |ui| {
            events::event_ui(ui, look, listed, is_member);
            is_done =
                Button::new(look, say!(look, "event-go")).colour(look.theme.gold).filled().show(ui);
        });
        if is_done || !is_open {
            self.windows.pop();
            ui.ctx().request_repaint();
        }
    }
}

fn cut_strip(screen: &mut Rect, height: f32) -> Rect {
    let strip;
    (strip, *screen) = screen.split_top_bottom_at_y(screen.top() + height);
    strip
}

/// The reason is left out where a table needs the room.
fn ban_ui(ui: &Ui, look: &Look, screen: &mut Rect, reason: Option<&str>) {
    let (theme, painter) = (&look.theme, ui.painter());
    let words = match reason.map(tidy).filter(|reason| !reason.is_empty()) {
        Some(reason) => say!(look, "ban-banner-with-reason", reason = reason),
        None => say!(look, "ban-banner"),
    };
    let text = Text::caption(words, theme.bright);
    let height = text.wrapped(painter, screen.width() - 16.0, Align::Center).size().y;
    let strip = cut_strip(screen, height + 12.0);
    painter.rect_filled(strip, 0.0, theme.lit(theme.alert, 0.28));
    painter.hline(strip.x_range(), strip.bottom() - 1.0, Stroke::new(2.0, theme.alert));
    text.within(ui, strip.shrink2(vec2(8.0, 2.0)), Align::Center);
}

impl Clubhouse {
    /// Draws the banners that are due, and returns the screen under them.
    pub(crate) fn banners_ui(&mut self, ui: &mut Ui, look: &Look, is_at_home: bool) -> Ui {
        let (mut screen, standing) = (ui.max_rect(), &self.standing);
        if let Some(me) = standing.me.as_ref().filter(|me| me.banned) {
            let reason = me.ban_reason.as_deref().filter(|_| is_at_home || self.is_open());
            ban_ui(ui, look, &mut screen, reason);
        }
        match self.membership.as_ref().filter(|_| is_at_home) {
            Some(membership) => {
                self.billboard.follow(ui.ctx(), membership, standing);
                self.billboard.banner_ui(ui, look, &mut screen);
                self.billboard.window_ui(ui, look, standing.card.is_some());
            }
            None => self.billboard.asked = None,
        }
        let mut under = region(ui, "screen", screen);
        under.shrink_clip_rect(screen);
        under
    }
}

impl Porch {
    /// A card for each live event, next in home's column.
    pub(crate) fn events_ui(&self, ui: &mut Ui, look: &Look) {
        if !self.events.is_empty() {
            let events: Vec<_> = self.events.iter().collect();
            let width = ui.available_width().min(1244.0);
            let all = ui.available_rect_before_wrap();
            let mut column =
                region(ui, "events", all.shrink2(vec2((all.width() - width) / 2.0, 0.0)));
            events::cards_ui(&mut column, look, &events, self.member.is_some());
            crate::widgets::row(ui, column.min_rect().height());
        }
    }
}
