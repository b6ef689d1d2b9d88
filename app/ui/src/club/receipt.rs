//! What the club made of the match that has just ended.

use egui::{Align2, Context, Rect, Stroke, StrokeKind, Ui, vec2};
use plafee_club::{Club, ClubError, MatchStatus, Receipt};
use plafee_room::MatchId;
use plafee_runtime::Standing;

use super::Errand;
use crate::art::Icon;
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, Toasts, announce};

/// In seconds. The first to report learns only by asking that the others have agreed.
const ASK_AGAIN_AFTER: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 30.0];

/// Follows the last result from the outbox to its confirmation.
#[derive(Default)]
pub(crate) struct Till {
    match_id: String,
    answer: Option<Result<Receipt, ClubError>>,
    is_held_up: bool,
    times_asked: usize,
    ask_at: Option<f64>,
    status: Errand<Option<MatchStatus>>,
}

impl Till {
    pub(crate) const HEIGHT: f32 = 52.0;

    pub(super) fn expect(&mut self, match_id: String) {
        *self = Self { match_id, ..Self::default() };
    }

    /// False if it is another match's answer.
    pub(super) fn settle(&mut self, match_id: &str, answer: &Result<Receipt, ClubError>) -> bool {
        let is_ours = self.match_id == match_id;
        if is_ours {
            self.answer = Some(answer.clone());
        }
        is_ours
    }

    pub(super) fn follow(&mut self, ctx: &Context, club: &Club, standing: &Standing) {
        self.is_held_up = standing.trouble.is_some();
        let Some(Ok(receipt)) = &mut self.answer else { return };
        receipt.status = self.status.answer().flatten().unwrap_or(receipt.status);
        let wait = ASK_AGAIN_AFTER.get(self.times_asked);
        let wait =
            wait.filter(|_| receipt.status == MatchStatus::Reported && !self.status.is_busy());
        let Some((wait, nickname)) = wait.zip(standing.nickname()) else { return };
        let now = ctx.input(|input| input.time);
        let left = *self.ask_at.get_or_insert(now + wait) - now;
        if left > 0.0 {
            return ctx.request_repaint_after_secs(left as f32);
        }
        (self.times_asked, self.ask_at) = (self.times_asked + 1, None);
        let (club, nickname, id) = (club.clone(), nickname.to_owned(), self.match_id.clone());
        self.status.start(ctx, async move {
            let history = club.history(&nickname, None).await.ok()?;
            Some(history.iter().find(|result| result.match_id == id)?.status)
        });
    }

    pub(crate) fn is_about(&self, id: MatchId) -> bool {
        self.match_id == id.to_string()
    }

    /// Best [`Self::HEIGHT`] high.
    pub(crate) fn ui(&self, ui: &Ui, look: &Look, rect: Rect) {
        let (theme, painter) = (&look.theme, ui.painter());
        let (icon, colour, headline, note) = match &self.answer {
            None if self.is_held_up => {
                (Icon::Pause, theme.dim, say!(look, "receipt-kept"), say!(look, "receipt-kept-why"))
            }
            None => (Icon::Renew, theme.dim, say!(look, "receipt-sending"), String::new()),
            Some(Err(fault)) => {
                (Icon::Warning, theme.alert, say!(look, "receipt-refused"), look.club_error(fault))
            }
            Some(Ok(receipt)) => {
                let status = look.match_status(receipt.status);
                let note = say!(look, "receipt-note", status = status, level = receipt.level);
                (super::history::icon_of(receipt.status), theme.gold, gains(look, receipt), note)
            }
        };
        let edge = Stroke::new(1.0, theme.lit(colour, 0.5));
        painter.rect(rect, 6.0, theme.lit(colour, 0.08), edge, StrokeKind::Inside);
        let mut inside = rect.shrink2(vec2(8.0, 6.0));
        icon.paint(painter, inside.cut_left(20.0).center(), 18.0, colour);
        announce(ui, rect, &format!("{headline}. {note}"));
        if !note.is_empty() {
            let lower;
            (inside, lower) = inside.split_top_bottom_at_fraction(0.55);
            Text::new(note, Face::Body, 11.0, theme.text).paint(
                painter,
                lower,
                Align2::LEFT_CENTER,
            );
        }
        Text::body(headline, colour).paint(painter, inside, Align2::LEFT_CENTER);
    }
}

fn gains(look: &Look, receipt: &Receipt) -> String {
    match (receipt.points, receipt.fees) {
        (0, 0) => say!(look, "receipt-played"),
        (points, fees) => say!(look, "receipt-gains", points = points, fees = fees),
    }
}

/// For a match whose result is no longer on screen.
pub(super) fn tell_late(look: &Look, toasts: &mut Toasts, answer: &Result<Receipt, ClubError>) {
    match answer {
        Ok(receipt) => toasts.tell(say!(look, "receipt-late", gains = gains(look, receipt))),
        Err(fault) => {
            toasts.warn(say!(look, "receipt-late-refused", cause = look.club_error(fault)))
        }
    }
}
