//! What the player is writing to a group. It outlives the chat on screen, so none of it is lost.

use std::collections::VecDeque;

use egui::Context;
use plafee_club::{Club, ClubError, GroupMessage};

use crate::club::{Counter, Errand};

#[derive(Default)]
pub(in crate::club) struct Composer {
    pub draft: String,
    /// The last that the club took, for the chat to show without waiting to hear of it.
    pub sent: Option<GroupMessage>,
    /// Sent one at a time, so that they keep their order. The first is on its way.
    queue: VecDeque<String>,
    sending: Errand<Result<GroupMessage, ClubError>>,
}

impl Composer {
    pub(in crate::club) fn submit(&mut self, ctx: &Context, club: &Club, group: i64) {
        self.queue.push_back(std::mem::take(&mut self.draft));
        self.send_next(ctx, club, group);
    }

    fn send_next(&mut self, ctx: &Context, club: &Club, group: i64) {
        if let Some(text) = self.queue.front().filter(|_| !self.sending.is_busy()).cloned() {
            let club = club.clone();
            self.sending.start(ctx, async move { club.send_group_message(group, &text).await });
        }
    }
}

/// What the club refuses goes back into its group's field.
pub(super) fn send_all(ctx: &Context, counter: &mut Counter) {
    for (&group, composer) in &mut counter.circle.composers {
        match composer.sending.answer() {
            Some(Ok(message)) => {
                composer.queue.pop_front();
                composer.sent = Some(message);
            }
            Some(Err(fault)) => {
                counter.toasts.warn(counter.look.club_error(&fault));
                let unsent = composer.queue.drain(..).chain([std::mem::take(&mut composer.draft)]);
                unsent.collect::<Vec<_>>().join(" ").trim_end().clone_into(&mut composer.draft);
            }
            None => {}
        }
        composer.send_next(ctx, counter.club, group);
    }
}
