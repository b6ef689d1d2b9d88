//! A one-line text field.

use egui::text::CCursor;
use egui::{
    Align, Color32, Frame, Id, Key, Margin, Rect, RichText, Stroke, StrokeKind, TextEdit, Ui,
};

use super::region;
use crate::art::halo;
use crate::look::Look;
use crate::theme::Face;

#[must_use]
pub(crate) struct Field<'a> {
    look: &'a Look,
    name: String,
    hint: String,
    font: egui::FontId,
    limit: usize,
    edge: Option<Color32>,
    is_secret: bool,
}

pub(crate) struct Typing {
    /// Enter was pressed. The field keeps the keyboard.
    pub submitted: bool,
    pub left: bool,
}

impl<'a> Field<'a> {
    /// `limit` is in characters.
    pub(crate) fn new(look: &'a Look, name: String, limit: usize) -> Self {
        Self {
            look,
            hint: name.clone(),
            name,
            font: Face::Body.sized(15.0),
            limit,
            edge: None,
            is_secret: false,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn font(self, face: Face, size: f32) -> Self {
        Self { font: face.sized(size), ..self }
    }

    /// Shows dots in place of what is typed.
    pub(crate) fn secret(self, is_secret: bool) -> Self {
        Self { is_secret, ..self }
    }

    pub(crate) fn faulty(self, is_faulty: bool) -> Self {
        Self { edge: is_faulty.then_some(self.look.theme.alert), ..self }
    }

    pub(crate) fn at(self, ui: &mut Ui, rect: Rect, text: &mut String) -> Typing {
        let (theme, id) = (&self.look.theme, ui.id().with(&self.name));
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let edge = self.edge.unwrap_or(if has_focus {
            theme.focus
        } else {
            theme.lit(theme.primary, 0.4)
        });
        if has_focus {
            halo(ui.painter(), rect, 14.0, edge.gamma_multiply(0.3));
        }
        ui.painter().rect(rect, 6.0, theme.background, Stroke::new(1.5, edge), StrokeKind::Inside);

        let line = ui.fonts_mut(|fonts| fonts.row_height(&self.font));
        let margin = Margin::symmetric(12, ((rect.height() - line) / 2.0).ceil() as i8);
        let edit = TextEdit::singleline(text)
            .id(id)
            .frame(Frame::NONE.inner_margin(margin))
            .hint_text(RichText::new(&self.hint).font(self.font.clone()))
            .font(self.font)
            .text_color(theme.bright)
            .password(self.is_secret)
            .char_limit(self.limit)
            .vertical_align(Align::Center)
            .desired_width(rect.width());
        let response = region(ui, id, rect).add(edit);
        keep_cursor_within(ui, id, text);
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(self.name));
        super::keys::follow(&response);
        let submitted = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if submitted {
            response.request_focus();
        }
        Typing { submitted, left: response.lost_focus() }
    }
}

/// egui counts too many characters in right-to-left text, and past the end Backspace does nothing.
fn keep_cursor_within(ui: &Ui, id: Id, text: &str) {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), id) else { return };
    let (Some(mut range), end) = (state.cursor.char_range(), CCursor::new(text.chars().count()))
    else {
        return;
    };
    for cursor in [&mut range.primary, &mut range.secondary] {
        cursor.index = cursor.index.min(end.index);
    }
    state.cursor.set_char_range(Some(range));
    state.store(ui.ctx(), id);
}
