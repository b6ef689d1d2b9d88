//! What has just happened to a room and its people, in words.

use plafee_engines::Seat;
use plafee_room::{Coverage, PeerKey, Record, TableView};

use crate::look::{Look, say};

pub(crate) struct News {
    pub words: String,
    pub weight: Weight,
}

/// All news stays in the chat. What is more than an aside also comes up over the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    Aside,
    Notable,
    Warning,
}

impl Weight {
    pub(crate) fn of(self, words: String) -> News {
        News { words, weight: self }
    }
}

pub(crate) fn of_room(look: &Look, earlier: &Record, record: &Record, me: PeerKey) -> Vec<News> {
    let is_in = |record: &Record, key| record.people().any(|member| member.key == key);
    let mut news = Vec::new();
    for member in record.people().filter(|member| !is_in(earlier, member.key)) {
        news.push(Weight::Aside.of(say!(look, "news-arrived", name = &member.name)));
    }
    for member in earlier.people().filter(|member| !is_in(record, member.key)) {
        news.push(match record.kicked.contains(&member.key) {
            true => Weight::Notable.of(say!(look, "news-kicked", name = &member.name)),
            false => Weight::Aside.of(say!(look, "news-left", name = &member.name)),
        });
    }
    if let Some(owner) = record.member(record.owner).filter(|owner| owner.key != earlier.owner) {
        let key = if owner.key == me { "news-owner-you" } else { "news-owner" };
        news.push(Weight::Notable.of(say!(look, key, name = &owner.name)));
    }
    if record.code != earlier.code {
        news.push(Weight::Notable.of(say!(look, "news-code")));
    }
    if record.locked != earlier.locked {
        let key = if record.locked { "news-locked" } else { "news-unlocked" };
        news.push(Weight::Aside.of(say!(look, key)));
    }
    news
}

pub(crate) fn of_hub(look: &Look, earlier: &Coverage, coverage: &Coverage) -> Option<News> {
    match (&earlier.trouble, &coverage.trouble) {
        (before, Some(now)) if before.as_ref() != Some(now) => {
            Some(Weight::Warning.of(say!(look, "news-hub-lost", trouble = look.hub_trouble(now))))
        }
        (Some(before), None) if coverage.hub.as_ref() == Some(&before.url) => {
            Some(Weight::Notable.of(say!(look, "news-hub-back")))
        }
        _ => None,
    }
}

pub(crate) fn of_stand_ins(look: &Look, earlier: &TableView, view: &TableView) -> Vec<News> {
    let (before, after) = (earlier.status.stand_ins, view.status.stand_ins);
    ((0..=Seat::MAX).zip(&view.players))
        .filter(|&(seat, _)| before.contains(seat) != after.contains(seat))
        .map(|(seat, player)| {
            let key = if after.contains(seat) { "news-stand-in" } else { "news-seat-back" };
            Weight::Aside.of(say!(look, key, name = &player.name))
        })
        .collect()
}

/// `key` names the sentence about the host, whose arrival took back `undone` moves.
pub(crate) fn of_host(look: &Look, key: &str, name: &str, undone: u32) -> News {
    let words = say!(look, key, name = name);
    match undone {
        0 => Weight::Notable.of(words),
        count => {
            Weight::Warning.of(format!("{words} {}", say!(look, "news-undone", count = count)))
        }
    }
}
