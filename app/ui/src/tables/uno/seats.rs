//! Each player's plate, and the backs of their cards.

use egui::{Color32, Ui, vec2};
use plafee_engines::uno::View;

use super::deck::{Print, paint_card};
use super::layout::Layout;
use super::{Key, UnoTable};
use crate::look::say;
use crate::tables::{Plate, Scene, paint_tag};
use crate::widgets::announce;

/// More backs than this make a fan no easier to count.
const MOST_BACKS: usize = 14;

impl UnoTable {
    pub(super) fn seats_ui(&mut self, ui: &Ui, scene: &Scene, layout: &Layout, view: &View) {
        let (look, theme, painter) = (scene.look, &scene.look.theme, ui.painter());
        for (seat, player) in (0..).zip(&view.players) {
            let (place, is_mine) = (layout.place(seat), view.seat == Some(seat));
            let backs = if is_mine { 0 } else { usize::from(player.cards).min(MOST_BACKS) };
            let span = if seat == scene.near_seat() {
                layout.hand.width() * 0.8
            } else {
                place.plate.width() * 0.86
            };
            let step =
                ((span - place.hand.size.x) / backs.max(1) as f32).min(place.hand.size.x * 0.45);
            for index in 0..backs {
                let (entrance, to) =
                    (self.entrance(layout, seat, index), place.hand.fanned(index, backs, step));
                let pose =
                    self.motion.glide(ui.ctx(), Key::Back(seat, index), entrance, to.face_down());
                paint_card(painter, Print::Back, pose.backed(scene.back(seat)), Color32::WHITE);
            }
        }
        // No neighbour's cards may cover a plate.
        for (seat, player) in (0..).zip(&view.players) {
            let (place, is_mine) = (layout.place(seat), view.seat == Some(seat));
            let cards = say!(look, "uno-cards", count = player.cards);
            let plate = match (view.options.match_to_500, place.plate.width() < 110.0) {
                (true, true) => Plate {
                    detail: Some(say!(look, "uno-points", points = player.score)),
                    ..Plate::default()
                },
                // The tag on their cards counts them.
                (false, true) if !is_mine => Plate::default(),
                (has_score, _) => Plate {
                    score: has_score.then(|| player.score.to_string()),
                    detail: Some(cards),
                    ..Plate::default()
                },
            };
            scene.plate_ui(ui, place.plate, seat, plate);
            if player.called {
                let at = place.plate.left_top() + vec2(20.0, -2.0);
                paint_tag(painter, theme, at, "UNO", theme.gold);
            }
            let key = if player.called { "uno-holds-called" } else { "uno-holds" };
            announce(
                ui,
                place.hand.rect(),
                &say!(look, key, name = scene.name(seat), count = player.cards),
            );
        }
        // Over every plate, since a crowded table leaves them little room in between.
        for (seat, player) in (0..).zip(&view.players).filter(|(seat, _)| view.seat != Some(*seat))
        {
            let (hand, colour) = (
                layout.place(seat).hand,
                if player.cards == 1 { theme.gold } else { theme.bright },
            );
            let at = hand.centre
                + vec2(0.0, if hand.size.y > 36.0 { hand.size.y / 2.0 - 8.0 } else { 0.0 });
            paint_tag(painter, theme, at, &player.cards.to_string(), colour);
        }
    }
}
