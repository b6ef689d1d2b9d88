//! What a browser's tab asks of the app: it has an address bar, and may be reloaded at any time.

use egui::Context;
use plafee_runtime::Opening;

use super::App;
use crate::arcade::Request;

impl App {
    /// Goes to the room or the club's page that the address's fragment names, or says why not.
    pub fn follow(&mut self, ctx: &Context, fragment: &str) {
        let is_link = fragment.contains(['.', '=']);
        let typed = if is_link { format!("plafee://join#{fragment}") } else { fragment.to_owned() };
        match typed.parse::<Opening>() {
            Ok(opening) => self.grant(ctx, opening.into()),
            Err(fault) => self.arcade.warn(self.arcade.look.target_error(&fault)),
        }
    }

    /// Returns to the last room, if there is one.
    pub fn rejoin(&mut self, ctx: &Context) {
        self.grant(ctx, Request::Rejoin);
    }

    /// `None` on the way in, and when that has failed.
    pub fn is_in_room(&self) -> Option<bool> {
        match &self.arcade.visit {
            Some(visit) => visit.record.as_ref().map(|_| visit.closed.is_none()),
            None => Some(false),
        }
    }
}
