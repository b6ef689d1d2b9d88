//! Keeps the room's links for browsers up to date.

use super::App;
use crate::screens::Invitation;

impl App {
    pub(super) fn renew_invitation(&mut self) {
        let Some(visit) = &mut self.arcade.visit else { return };
        let Some(invite) = visit.record.as_ref().map(|record| record.invite()) else { return };
        if visit.desk.invitation.as_ref().is_none_or(|known| known.invite != invite) {
            let links = self.device.web_links(&invite);
            visit.desk.invitation = Some(Invitation::new(invite, links));
        }
    }
}
