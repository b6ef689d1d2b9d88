//! Rooms as full as they get, with the longest names.

use egui::Vec2;
use plafee_room::{ChatLine, Notice, Occupant, PeerKey};

use super::bench::{ANN, Bench, member};
use crate::look::Language;

const NAMES: [&str; 10] = [
    "Marie-Charlotte",
    "Jean-Christophe",
    "Éléonore d’Orsay",
    "François-Xavier",
    "Anne-Frédérique",
    "Pierre-Emmanuel",
    "Zoé",
    "Maximilien Noël",
    "Marguerite-Aimée",
    "Barthélemy",
];

/// A lobby with a person in each of `seats`, two watchers, a turn timer and some chat.
pub(super) fn crowded(
    (size, language): (Vec2, Language),
    game: &str,
    seats: usize,
    options: &[(&str, &str)],
) -> Bench {
    let mut bench = Bench::home(size, language).enter(game, seats, options);
    let people = (1..).zip(&NAMES[..seats + 2]).map(|(key, name)| member(PeerKey([key; 32]), name));
    bench.change(|record| {
        record.members = people.collect();
        record.members[1].wins = 12;
        record.plan.seats =
            record.members[..seats].iter().map(|member| Occupant::Person(member.key)).collect();
        record.plan.turn_timer = Some(120);
    });
    let guests = bench.record.members.iter().map(|member| member.key).filter(|key| *key != ANN);
    bench.hear(Notice::Delays(guests.zip((20..).step_by(70)).collect()));
    let (from, name) = (bench.record.members[1].key, NAMES[1].to_owned());
    bench.hear(Notice::Chat(ChatLine { from, name, text: "Bonne chance à tous !".to_owned() }));
    bench
}
