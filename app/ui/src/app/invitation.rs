//! Keeps the room's links for browsers up to date.

use plafee_room::Invite;

use super::App;
use crate::screens::Invitation;

impl App {
    pub(super) fn renew_invitation(&mut self) {
        let Some(visit) = &mut self.arcade.visit else { return };
        let Some(record) = &visit.record else { return };
        let invite = Invite { club: self.device.membership().offered_club(), ..record.invite() };
        let source = (invite, visit.coverage.clone().unwrap_or_default());
        if visit.desk.invitation.as_ref().is_none_or(|known| known.source != source) {
            let links = self.device.web_links(&source.0, &source.1);
            visit.desk.invitation = Some(Invitation::new(source, links));
        }
    }
}
