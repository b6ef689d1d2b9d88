//! The terminal client. It speaks plain text or JSON, over the same state.

mod commands;
pub(crate) mod json;
mod lines;
mod state;
pub(crate) mod text;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use plafee_engines::tidy;
use plafee_room::{Intent, Notice};
use plafee_runtime::{ClubNews, Device, Event, Membership, Session, Standing, StorageError};

use self::lines::BadLine;
pub(crate) use self::lines::Lines;
use self::state::State;
use crate::failure::Failure;

const CLUB_PATIENCE: Duration = Duration::from_secs(5);

/// One of the two ways of talking to whoever is at the terminal.
trait Voice {
    /// `state` already reflects `notice`.
    fn tell(&mut self, notice: &Notice, state: &State);
    fn refuse(&mut self, reason: &str);
    fn warn(&mut self, warning: &StorageError) {
        warn(warning);
    }
    /// What a line asks of the room, if anything, or why it cannot be understood.
    fn understand(&mut self, line: &str, state: &mut State) -> Result<Option<Intent>, String>;
}

enum Wakeup {
    Session,
    Line(Result<String, BadLine>),
    Signal,
}

/// Prints a line at once. A reader that has gone away is no reason to leave the table.
pub(crate) fn say(line: impl Display) {
    writeln!(io::stdout().lock(), "{line}").ok();
}

/// Prints text that may hold a peer's words, without anything that could steer a terminal.
pub(crate) fn say_plainly(text: &str) {
    let is_harmless =
        |c: &char| *c == '\n' || *c == ' ' || !tidy(c.encode_utf8(&mut [0; 4])).is_empty();
    say(text.chars().filter(is_harmless).collect::<String>());
}

fn warn(warning: &StorageError) {
    eprintln!("warning: {warning}");
}

pub(crate) fn warn_of(device: &Device) {
    device.take_warnings().iter().for_each(warn);
}

/// Sits at the session that `enter` starts until its room closes.
pub(crate) fn run(
    device: &Device,
    speaks_json: bool,
    enter: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> Session,
) -> Result<(), Failure> {
    let mut voice: Box<dyn Voice> =
        if speaks_json { Box::new(json::Json::default()) } else { Box::new(text::Text::default()) };
    let (wakeups, woken) = mpsc::channel();
    let waker =
        |wakeups: Sender<Wakeup>, wakeup: fn() -> Wakeup| move || drop(wakeups.send(wakeup()));
    let mut session = enter(Box::new(waker(wakeups.clone(), || Wakeup::Session)));
    warn_of(device);
    ctrlc::set_handler(waker(wakeups.clone(), || Wakeup::Signal))
        .map_err(|cause| Failure::new("system", cause))?;
    let next_line = read_lines_on_demand(wakeups);
    let mut state = State::new(device.key());
    state.club = device.membership().offered_club();

    for wakeup in woken {
        let had_joined = state.has_joined;
        while let Some(event) = session.try_next() {
            match event {
                Event::Notice(Notice::Closed(end)) => {
                    wait_for_club(device.membership());
                    return Ok(end?);
                }
                Event::Notice(notice) => {
                    let former = state.own_invite();
                    state.note(&notice);
                    if state.own_invite() != former || matches!(notice, Notice::Coverage(_)) {
                        let coverage = state.coverage.clone().unwrap_or_default();
                        let links = state.own_invite().map(|it| device.web_links(&it, &coverage));
                        state.web_link = links.map(|links| Ok(links?.remove(0)));
                    }
                    voice.tell(&notice, &state);
                }
                Event::ReplaySaved(path) => state.saved_replay = Some(path),
                Event::Warning(warning) => voice.warn(&warning),
                Event::Failed(cause) => return Err(cause.into()),
            }
        }
        // Input waits until there is a room to say it in, and each line until the last is dealt with.
        if matches!(wakeup, Wakeup::Line(_)) || state.has_joined != had_joined {
            next_line.send(()).ok();
        }
        match wakeup {
            Wakeup::Session => {}
            Wakeup::Signal => session.quit(),
            Wakeup::Line(Ok(line)) if line.is_empty() => {}
            Wakeup::Line(line) => match line
                .map_err(|fault| fault.to_string())
                .and_then(|line| voice.understand(&line, &mut state))
            {
                Ok(intent) => intent.into_iter().for_each(|intent| session.send(intent)),
                Err(reason) => voice.refuse(&reason),
            },
        }
    }
    unreachable!("the signal handler keeps the channel open")
}

/// Gives a signed-in player's last result a moment to reach the club. Otherwise it goes next time.
fn wait_for_club(membership: &Membership) {
    let (changes, changed) = mpsc::channel();
    membership.on_change(move || changes.send(()).unwrap_or_default());
    let deadline = Instant::now() + CLUB_PATIENCE;
    let is_sending = |standing: Standing| standing.waiting > 0 && standing.trouble.is_none();
    while is_sending(membership.standing())
        && changed.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok()
    {}
    for news in membership.take_news() {
        match news {
            ClubNews::Warning(warning) => warn(&warning),
            ClubNews::OutboxFull => eprintln!("warning: too many results are waiting for the club"),
            ClubNews::Settled { answer: Err(cause), .. } => eprintln!("warning: {cause}"),
            _ => {}
        }
    }
}

/// Reads one line for each message sent to the result. The end of input ends only the reading.
fn read_lines_on_demand(wakeups: Sender<Wakeup>) -> Sender<()> {
    let (demand, demands) = mpsc::channel();
    std::thread::spawn(move || {
        let lines = demands.into_iter().zip(Lines::new(io::stdin().lock()));
        lines
            .map(|((), line)| wakeups.send(Wakeup::Line(line)))
            .take_while(Result::is_ok)
            .for_each(drop);
    });
    demand
}
