//! The room's chat.

use egui::text::LayoutJob;
use egui::{Color32, Rect, ScrollArea, TextFormat, Ui};
use plafee_room::{Intent, MAX_CHAT};

use super::Room;
use crate::art::Icon;
use crate::look::say;
use crate::news::Weight;
use crate::theme::{Face, TARGET, in_reading_lines, in_reading_order};
use crate::visit::Line;
use crate::widgets::{Button, Cut, Field, Text, panel_at, region};

impl Room<'_> {
    pub(super) fn chat_at(&mut self, ui: &mut Ui, rect: Rect) {
        let inside = &mut panel_at(ui, self.look, &say!(self.look, "chat"), rect);
        self.chat_ui(inside, inside.available_rect_before_wrap());
    }

    pub(super) fn chat_ui(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (look, theme, visit) = (self.look, &self.look.theme, &mut *self.visit);
        visit.desk.unread = 0;
        let mut entry = rect.cut_bottom(TARGET);
        let scroll = ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .auto_shrink(false)
            .stick_to_bottom(true);
        scroll.show(&mut region(ui, "lines", rect), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            if visit.chat.is_empty() {
                Text::caption(say!(look, "chat-empty"), theme.dim).show(ui);
            }
            for line in &visit.chat {
                let line = match line {
                    Line::Said(line) if visit.desk.muted.contains(&line.from) => continue,
                    Line::Said(line) => line,
                    Line::News(news) => {
                        let is_warning = news.weight == Weight::Warning;
                        let colour = if is_warning { theme.alert } else { theme.dim };
                        Text::caption(format!("» {}", news.words), colour).show(ui);
                        continue;
                    }
                };
                let colour = self
                    .record
                    .plan
                    .seat_of(line.from)
                    .map_or(theme.focus, |seat| theme.seat(seat));
                let text = look.veiled(&line.text, self.record.code);
                said_ui(ui, (&line.name, colour), (&text, theme.bright));
            }
        });

        let send_at = entry.cut_right(TARGET);
        let typing = Field::new(look, say!(look, "chat-message"), MAX_CHAT).at(
            ui,
            entry,
            &mut visit.desk.draft,
        );
        let is_written = !visit.desk.draft.trim().is_empty();
        let send =
            Button::new(look, say!(look, "chat-send")).icon_only(Icon::Right).enabled(is_written);
        if (send.at(ui, send_at) || typing.submitted) && is_written {
            let text = std::mem::take(&mut visit.desk.draft);
            self.send(Intent::Chat(text));
        }
    }
}

fn said_ui(ui: &mut Ui, (name, name_ink): (&str, Color32), (text, ink): (&str, Color32)) {
    let (font, name) = (Face::Body.sized(13.0), in_reading_order(format!("{name} ")));
    let indent = ui.painter().layout_no_wrap(name.clone(), font.clone(), name_ink).size().x;
    let text = in_reading_lines(ui.ctx(), text, &font, ui.available_width(), indent);
    let mut job = LayoutJob::default();
    job.append(&name, 0.0, TextFormat::simple(font.clone(), name_ink));
    job.append(&text, 0.0, TextFormat::simple(font, ink));
    ui.add(egui::Label::new(job).wrap().selectable(true));
}
