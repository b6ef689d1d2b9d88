//! The plain text client.

use plafee_engines::{Bytes, Choice, Names, Outcome, Seat};
use plafee_room::{
    Audience, Audit, GameId, HubTrouble, Intent, MatchResult, Notice, Occupant, Player, Presence,
    Record, TableView,
};

use super::state::{Latest, Links, State};
use super::{Voice, commands, say_plainly};

pub(super) const WAITING_FOR_HOST: &str = "The match waits for its host to come back.";
pub(super) const SLOW_TO_REACH: &str = "No room has answered yet. While the search goes on, check \
    the code. Where routers are in the way, a hub (--hub) is the cure.";

#[derive(Default)]
pub(super) struct Text {
    links: Latest<Links>,
    lobby: Latest<String>,
    age_check: Latest<()>,
    audience: Latest<Audience>,
    trouble: Latest<HubTrouble>,
}

impl Voice for Text {
    fn tell(&mut self, notice: &Notice, state: &State) {
        say_plainly(&match notice {
            Notice::Room(record) => return self.tell_room(record, state),
            Notice::Coverage(_) => return self.tell_coverage(state),
            Notice::Joined { seat: Some(seat), .. } => {
                format!("You have seat {seat}. Type /help for the commands.")
            }
            Notice::Joined { seat: None, .. } => {
                "You are watching. Type /help for the commands.".to_owned()
            }
            Notice::Table(view) => {
                table(view.game, &view.view, &view.events, Names(&view.names())) + &menu(view)
            }
            Notice::Refused(refusal) => return self.refuse(&refusal.to_string()),
            Notice::Chat(line) if !state.muted.contains(&line.from) => {
                format!("<{}> {}", line.name, line.text)
            }
            Notice::HostChanged { host, undone: 0, .. } => {
                format!("{} now hosts the room.", state.name_of(*host))
            }
            Notice::HostChanged { host, undone, .. } => {
                format!("{} now hosts the room. Moves undone: {undone}.", state.name_of(*host))
            }
            Notice::Ended(result) => ended(result, state),
            Notice::Queued => {
                "The room is found. Waiting for a turn to prove the code...".to_owned()
            }
            Notice::SlowToReach => SLOW_TO_REACH.to_owned(),
            Notice::HostLost => "The host has gone silent. Reconnecting...".to_owned(),
            Notice::WaitingForHost => {
                format!("{WAITING_FOR_HOST} Type /abandon to drop it and keep the room.")
            }
            Notice::DealRestarted => "The deal was started again.".to_owned(),
            Notice::Abandoned => "The match was abandoned.".to_owned(),
            Notice::Chat(_) | Notice::Delays(_) | Notice::TableRestated(_) | Notice::Closed(_) => {
                return;
            }
        });
    }

    fn refuse(&mut self, reason: &str) {
        say_plainly(&format!("Refused: {reason}"));
    }

    fn understand(&mut self, line: &str, state: &mut State) -> Result<Option<Intent>, String> {
        if !line.starts_with('/') {
            return move_or_chat(line, state).map(Some);
        }
        match (commands::split(line).0.as_str(), &state.record) {
            ("help", _) => say_plainly(commands::HELP),
            ("who", Some(record)) => say_plainly(&people(record, state)),
            _ => return commands::understand(line, state),
        }
        Ok(None)
    }
}

impl Text {
    fn tell_room(&mut self, record: &Record, state: &State) {
        self.tell_links(state);
        self.lobby.if_new(Some(lobby(record, state))).inspect(|lobby| say_plainly(lobby));
        if self.age_check.if_new(state.must_confirm_age().then_some(())).is_some() {
            say_plainly(
                "This table is for adults. Type /adult to confirm that you are 18 or over.",
            );
        }
        self.tell_coverage(state);
    }

    fn tell_links(&mut self, state: &State) {
        if let Some((invite, web)) = self.links.if_new(state.own_links()) {
            say_plainly(&format!("Room code: {}\nLink: {invite}", invite.code));
            say_plainly(&match web {
                Ok(url) => format!("In a browser: {url}"),
                Err(fault) => format!("Phones cannot join: {fault}"),
            });
        }
    }

    fn tell_coverage(&mut self, state: &State) {
        self.tell_links(state);
        self.trouble.if_new(state.hub_trouble()).inspect(|it| eprintln!("warning: {it}"));
        self.audience.if_new(state.own_audience()).inspect(|&&who| say_plainly(audience(who)));
    }
}

pub(crate) fn audience(audience: Audience) -> &'static str {
    match audience {
        Audience::Nobody => "Nobody can reach your room: it needs a hub.",
        Audience::ThisMachine => "Only this machine can reach your room.",
        Audience::ThisNetwork => "Friends on this network can reach your room.",
        Audience::Desktops => {
            "Friends on this network can reach your room, and so can desktops elsewhere if routers allow."
        }
        Audience::Anywhere => "Friends anywhere can reach your room, through its hub.",
    }
}

/// The legal actions, each with what to type for it.
fn choices(table: &TableView) -> impl Iterator<Item = (String, Choice)> {
    let legal = table.game.legal(&table.view, Names(&table.names())).into_iter().flatten();
    (1..).zip(legal).map(|(number, choice): (u32, _)| {
        (choice.shortcut.clone().unwrap_or(number.to_string()), choice)
    })
}

fn menu(table: &TableView) -> String {
    let entry = |(key, choice): (String, Choice)| {
        format!("\n  {key}{}: {}", if choice.takes_text { " TEXT" } else { "" }, choice.label)
    };
    let entries: String = choices(table).map(entry).collect();
    match (table.prompt, entries.is_empty()) {
        (Some(_), _) => format!("\nYour move:{entries}"),
        (None, false) => format!("\nAt any time:{entries}"),
        (None, true) => entries,
    }
}

/// A line that names no move is chat, unless it is a bare number.
fn move_or_chat(line: &str, state: &State) -> Result<Intent, String> {
    let (word, text) = commands::split(line);
    let is_meant = |(key, choice): &(String, Choice)| {
        (key.eq_ignore_ascii_case(&word) && (choice.takes_text || text.is_empty()))
            || choice.label.eq_ignore_ascii_case(line)
    };
    let table = state.table(None);
    match table.as_ref().ok().and_then(|table| Some((table, choices(table).find(is_meant)?.1))) {
        Some((table, choice)) => {
            Ok(table.act(table.game.with_text(&choice.action, text).unwrap_or(choice.action)))
        }
        None if !line.chars().all(|c| c.is_ascii_digit()) => Ok(Intent::Chat(line.to_owned())),
        None => Err(match table {
            Ok(table) if table.prompt.is_some() => format!("{line} is none of your moves"),
            Ok(_) => "it is not your move".to_owned(),
            Err(refusal) => refusal.to_string(),
        }),
    }
}

pub(crate) fn table(game: GameId, view: &[u8], events: &[Bytes], names: Names) -> String {
    let events: String = events
        .iter()
        .filter_map(|event| game.event_text(event, names).ok())
        .map(|line| line + "\n")
        .collect();
    format!("\n{events}{}", game.view_text(view, names).unwrap_or_default().trim_end())
}

fn lobby(record: &Record, state: &State) -> String {
    let seat = |occupant: &Occupant| match *occupant {
        Occupant::Empty => "(empty)".to_owned(),
        Occupant::Person(key)
            if record.member(key).is_some_and(|member| member.presence == Presence::Here) =>
        {
            state.name_of(key).to_owned()
        }
        Occupant::Person(key) => format!("{} (away)", state.name_of(key)),
        Occupant::Bot(level) => format!("{level} bot"),
    };
    let watchers = list(
        record
            .people()
            .filter(|member| record.plan.seat_of(member.key).is_none())
            .map(|member| member.name.clone()),
    );
    let options = record.plan.settings.iter().map(|(key, value)| format!("{key}={value}"));
    let mut text = format!(
        "{} ({}): {}",
        record.plan.game.info().name,
        list(options),
        list(record.plan.seats.iter().map(seat))
    );
    if !watchers.is_empty() {
        text += &format!(". Watching: {watchers}");
    }
    if record.stage == plafee_room::Stage::Paused {
        text += ". Paused";
    }
    text
}

fn people(record: &Record, state: &State) -> String {
    let person = |member: &plafee_room::Member| {
        let delay = state
            .delays
            .iter()
            .find(|(key, _)| *key == member.key)
            .map(|(_, delay)| format!(", {delay} ms"));
        let link = match (member.presence, member.route) {
            (Presence::Here, Some(route)) => {
                let relayed = if route.relayed { ", relayed" } else { "" };
                format!("{}{relayed}{}", route.transport.id(), delay.unwrap_or_default())
            }
            (Presence::Here, None) => "host".to_owned(),
            _ => "away".to_owned(),
        };
        let owner = if member.key == record.owner { ", owner" } else { "" };
        format!("\n  {} ({link}{owner}), wins: {}", member.name, member.wins)
    };
    format!("Room {}:{}", record.code, record.people().map(person).collect::<String>())
}

pub(crate) fn outcome(outcome: &Outcome, names: Names) -> String {
    let scores = (0..)
        .zip(&outcome.seats)
        .filter_map(|(seat, result)| Some(format!("{} {}", names.of(seat), result.score?)));
    let scores = Some(list(scores))
        .filter(|scores| !scores.is_empty())
        .map(|scores| format!(" Scores: {scores}."));
    let verdict = match list(outcome.winners.iter().map(|&seat| names.of(seat).to_owned())) {
        nobody if nobody.is_empty() => "No winner.".to_owned(),
        winners => format!("Won by {winners}."),
    };
    verdict + &scores.unwrap_or_default()
}

fn ended(result: &MatchResult, state: &State) -> String {
    let name = |(seat, Player { name, .. }): (Seat, &Player)| {
        if result.forfeited.contains(seat) { format!("{name}'s stand-in") } else { name.clone() }
    };
    let names: Vec<String> = (0..).zip(&result.players).map(name).collect();
    let audit = match result.audit {
        Audit::Ok => "ok: the deal was fair and every move legal".to_owned(),
        Audit::Failed { step } => {
            format!("FAILED: the host's account does not hold from action {step}")
        }
        Audit::Incomplete => "incomplete: some evidence is missing".to_owned(),
        Audit::Skipped => "skipped: this game keeps no log".to_owned(),
    };
    let mut text = format!("\n{}\nAudit {audit}.", outcome(&result.outcome, Names(&names)));
    if !result.moves_made_for_me.is_empty() {
        text += &format!(
            "\nA bot moved for you at actions {}.",
            list(result.moves_made_for_me.iter().map(u32::to_string))
        );
    }
    text + &state
        .saved_replay
        .as_ref()
        .map(|path| format!("\nReplay: {}", path.display()))
        .unwrap_or_default()
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
