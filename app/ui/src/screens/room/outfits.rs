//! What the room's people have bought in the club's shop.

use egui::{Painter, Pos2, Rect, Ui};
use plafee_room::{MatchResult, PeerKey, Player};

use super::Room;
use crate::cosmetics::{Victory, cut_plate, paint_avatar};
use crate::tables::Outfit;

impl Room<'_> {
    /// By seat.
    pub(super) fn outfits(&self, players: &[Player]) -> Vec<Option<Outfit>> {
        let outfit = |player: &Player| {
            let (card, photo) = self.visit.company.card(player.key()?)?;
            Some(Outfit { card: card.clone(), photo })
        };
        players.iter().map(outfit).collect()
    }

    /// False for someone that the club does not know.
    pub(super) fn paint_avatar(
        &self,
        painter: &Painter,
        key: Option<PeerKey>,
        centre: Pos2,
        radius: f32,
    ) -> bool {
        let Some((card, photo)) = key.and_then(|key| self.visit.company.card(key)) else {
            return false;
        };
        paint_avatar(painter, self.look, centre, radius, card, photo);
        true
    }

    /// At the left of `line`, which keeps the rest. False if they have no plate, or it does not fit.
    pub(super) fn cut_plate(
        &self,
        painter: &Painter,
        key: Option<PeerKey>,
        line: &mut Rect,
    ) -> bool {
        let card = key.and_then(|key| self.visit.company.card(key));
        card.is_some_and(|(card, _)| cut_plate(painter, self.look, line, card))
    }

    /// A person's win is celebrated on every screen. Of a team, the first who has bought an
    /// animation lends it to the others.
    pub(super) fn paint_victory(&self, ui: &Ui, result: &MatchResult, age: f32) {
        let winners: Vec<PeerKey> = (result.outcome.winners.iter())
            .filter(|seat| !result.forfeited.contains(**seat))
            .filter_map(|seat| result.players.get(usize::from(*seat))?.key())
            .collect();
        if !winners.is_empty() {
            let worn = winners
                .into_iter()
                .find_map(|key| Victory::worn_by(self.visit.company.card(key)?.0));
            worn.unwrap_or_default().paint(ui.painter(), ui.max_rect(), age);
        }
    }
}
