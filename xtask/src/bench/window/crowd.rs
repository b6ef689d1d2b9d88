//! Full tables of headless people, played up to their busiest moment.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use crate::bench::process::Process;

const MOST_STEPS: usize = 5_000;
/// The seat that hoards UNO cards.
const HOARDER: u64 = 1;

pub(super) struct Table {
    pub name: &'static str,
    game: &'static str,
    seats: usize,
    /// Takes a seat's `view` event. `None` when the seat is not awaited.
    choose: fn(&Value) -> Option<Value>,
    is_busy: fn(&Value) -> bool,
}

/// The first has the most to draw.
pub(super) const TABLES: [Table; 5] = [
    Table {
        name: "UNO, eight seats, 30 cards in hand",
        game: "uno",
        seats: 8,
        choose: hoard,
        is_busy: |event| count(&event["view"]["hand"]) >= 30,
    },
    Table {
        name: "Flip 7, eight seats, 30 cards on the table",
        game: "flip7",
        seats: 8,
        choose: first_legal,
        is_busy: |event| {
            list(&event["view"]["players"]).iter().map(|seat| count(&seat["row"])).sum::<usize>()
                >= 30
        },
    },
    Table {
        name: "Truth Roulette, seven seats, a question",
        game: "truth",
        seats: 7,
        choose: move_on,
        is_busy: |event| event["view"]["table"]["phase"] == "answering",
    },
    Table {
        name: "Scopa, four seats",
        game: "scopa",
        seats: 4,
        choose: first_legal,
        is_busy: |event| event["seq"].as_u64() >= Some(13),
    },
    Table {
        name: "Forge, four seats, 30 moves in",
        game: "forge",
        seats: 4,
        choose: |event| {
            let (legal, step) = (list(&event["legal"]), event["seq"].as_u64()? as usize);
            legal.get((step * 5).checked_rem(legal.len())?).cloned()
        },
        is_busy: |event| event["seq"].as_u64() >= Some(30),
    },
];

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn count(value: &Value) -> usize {
    list(value).len()
}

fn first_legal(event: &Value) -> Option<Value> {
    list(&event["legal"]).first().cloned()
}

/// One seat only draws, and the others play without ever going out.
fn hoard(event: &Value) -> Option<Value> {
    let (view, legal) = (&event["view"], list(&event["legal"]));
    let may_play = view["seat"] != HOARDER && count(&view["hand"]) > 3;
    let play = legal.iter().find(|action| may_play && action.get("play").is_some());
    play.or_else(|| legal.iter().find(|&action| action == "draw" || action == "pass")).cloned()
}

fn move_on(event: &Value) -> Option<Value> {
    let moves_on = |action: &&Value| {
        ["draw_chef", "begin", "answer_aloud", "spin"].iter().any(|name| *action == name)
    };
    let legal = list(&event["legal"]);
    let judge = || legal.iter().find(|action| action.get("judge").is_some());
    let has_chef = !event["view"]["table"]["chef"].is_null();
    legal
        .iter()
        .filter(|&action| !has_chef || action != "draw_chef")
        .find(moves_on)
        .or_else(judge)
        .cloned()
}

pub(super) struct Crowd {
    pub link: String,
    /// The host first.
    pub people: Vec<Process>,
    /// A guest who owes a move and has been killed, so that a window can return to that seat.
    pub absent: Process,
}

impl Table {
    pub(super) fn fill(&self, plafee: &Path) -> Result<Crowd> {
        let Self { game, seats, .. } = self;
        let hosting =
            format!("host --game {game} --seats {seats} --matches 100 --grace 600 --pace 20");
        let host = Process::start(plafee, &format!("{hosting} --name Marie-Clémentine --json"))?;
        let link =
            host.event("hosting")?["link"].as_str().context("the room has no link")?.to_owned();
        let mut people = vec![host];
        for seat in 1..*seats {
            let guest = Process::start(
                plafee,
                &format!("join {link} --name Jean-Christophe-{seat} --json"),
            )?;
            guest.event("joined")?;
            people.push(guest);
        }
        for _ in 0..MOST_STEPS {
            let views =
                people.iter().map(|person| person.event("view")).collect::<Result<Vec<_>>>()?;
            let mut choices = views
                .iter()
                .enumerate()
                .filter_map(|(index, view)| Some((index, (self.choose)(view)?)));
            let Some((index, action)) = choices.next() else { continue };
            if index > 0 && (self.is_busy)(&views[index]) {
                let mut absent = people.remove(index);
                absent.kill();
                return Ok(Crowd { link, people, absent });
            }
            people[index].write_line(&json!({"act": action}).to_string())?;
        }
        bail!("{game} did not become busy in {MOST_STEPS} steps")
    }
}
