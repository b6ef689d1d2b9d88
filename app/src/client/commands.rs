//! The room's commands, as typed after a slash or given as `command` in JSON.

use std::fmt::Display;
use std::str::FromStr;

use plafee_room::{Intent, Occupant, Order, PeerKey, Presence, Rotation};

use super::state::State;

pub(super) const HELP: &str = "\
Type the number of a move to make it, or anything else to chat.
For everyone:  /say TEXT  /who  /name NAME  /play  /sitout  /mute NAME  /unmute NAME  /adult  /abandon  /leave
For the owner: /start  /skip  /pause  /resume  /stop  /game GAME  /set KEY=VALUE  /seats N
               /seat N NAME  /bot N LEVEL  /empty N  (seats count from 0)
               /rotation keep|rotate|winner  /timer SECONDS|off  /kick NAME  /owner NAME  /lock  /unlock  /newcode";

/// The first word of a command in lower case, and the rest.
pub(super) fn split(command: &str) -> (String, &str) {
    let command = command.trim().trim_start_matches('/');
    let (word, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    (word.to_lowercase(), rest.trim())
}

/// `None` for a command that this client carries out by itself.
pub(super) fn understand(command: &str, state: &mut State) -> Result<Option<Intent>, String> {
    let (word, rest) = split(command);
    Ok(Some(match word.as_str() {
        "say" => Intent::Chat(rest.to_owned()),
        "name" => Intent::Rename(rest.to_owned()),
        "play" => Intent::Play,
        "sitout" => Intent::SitOut,
        "adult" => Intent::ConfirmAdult,
        "abandon" => Intent::Abandon,
        "leave" | "quit" => Intent::Leave,
        "mute" | "unmute" => {
            let key = person(rest, state)?;
            state.muted.remove(&key);
            state.muted.extend((word == "mute").then_some(key));
            return Ok(None);
        }
        _ => Intent::Owner(order(&word, rest, state)?),
    }))
}

fn order(word: &str, rest: &str, state: &State) -> Result<Order, String> {
    let (first, second) = split(rest);
    let seat = |occupant| Ok::<_, String>(Order::Seat { seat: parse(&first)?, occupant });
    Ok(match word {
        "start" | "rematch" => Order::Start,
        "skip" => Order::Skip,
        "pause" | "resume" => Order::Pause(word == "pause"),
        "stop" => Order::Stop,
        "game" => Order::ChooseGame(parse(rest)?),
        "set" => {
            let (key, value) = rest
                .split_once('=')
                .or(rest.split_once(' '))
                .ok_or("write an option as KEY=VALUE")?;
            Order::SetOption { key: key.to_owned(), value: value.to_owned() }
        }
        "seats" => Order::SetSeats(parse(rest)?),
        "seat" => seat(Occupant::Person(person(second, state)?))?,
        "bot" => seat(Occupant::Bot(parse(second)?))?,
        "empty" => seat(Occupant::Empty)?,
        "rotation" => Order::SetRotation(match first.as_str() {
            "keep" => Rotation::Keep,
            "rotate" => Rotation::Rotate,
            "winner" => Rotation::WinnerStays,
            _ => return Err("a rotation is keep, rotate or winner".to_owned()),
        }),
        "timer" => Order::SetTurnTimer(if first == "off" { None } else { Some(parse(rest)?) }),
        "kick" => Order::Kick(person(rest, state)?),
        "owner" => Order::PassOwnership(person(rest, state)?),
        "lock" | "unlock" => Order::Lock(word == "lock"),
        "newcode" => Order::NewCode,
        _ => return Err(format!("there is no command {word:?}; /help lists them")),
    })
}

fn parse<T: FromStr<Err: Display>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|fault| format!("{typed:?} does not fit here: {fault}"))
}

/// The exact name, or else the first that differs only in case. Those who have left come last.
fn person(name: &str, state: &State) -> Result<PeerKey, String> {
    let people = state.record.iter().flat_map(|record| &record.members);
    let alike = people.filter(|member| member.name.to_lowercase() == name.to_lowercase());
    let best = alike.min_by_key(|member| (member.presence == Presence::Left, member.name != name));
    best.map(|member| member.key).ok_or_else(|| format!("nobody here is called {name:?}"))
}
