//! The JSON table protocol.

use plafee_engines::{Bytes, Names, Seat};
use plafee_room::{
    Audience, Audit, GameId, HubTrouble, Intent, MatchResult, Notice, Occupant, Presence, Record,
    Route, Stage, TableView,
};
use plafee_runtime::StorageError;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::state::{Latest, Links, State};
use super::{Voice, commands, say, warn};

#[derive(Default)]
pub(super) struct Json {
    links: Latest<Links>,
    room: Latest<Value>,
    age_check: Latest<()>,
    audience: Latest<Audience>,
    trouble: Latest<HubTrouble>,
    route: Option<Route>,
}

#[derive(Deserialize)]
struct Line {
    act: Option<Value>,
    /// The view that `act` answers; by default the latest.
    seq: Option<u32>,
    chat: Option<String>,
    command: Option<String>,
    #[serde(default)]
    adult: bool,
    #[serde(default)]
    leave: bool,
}

impl Voice for Json {
    fn tell(&mut self, notice: &Notice, state: &State) {
        match notice {
            Notice::Room(record) => self.tell_room(record, state),
            Notice::Coverage(_) => self.tell_coverage(state),
            Notice::Joined { seat, route } => {
                self.route = *route;
                let (transport, relayed) =
                    route.map_or(("local", false), |route| (route.transport.id(), route.relayed));
                say(
                    json!({"event": "joined", "seat": seat, "transport": transport, "relayed": relayed}),
                );
            }
            Notice::Table(table) => {
                let TableView { game, seat, step, .. } = **table;
                let mut event =
                    view(game, seat, step, &table.view, &table.events, Names(&table.names()));
                event["your_turn"] = table.prompt.is_some().into();
                say(event);
            }
            Notice::Refused(refusal) => self.refuse(&refusal.to_string()),
            Notice::Chat(line) if state.muted.contains(&line.from) => {}
            Notice::Chat(line) => {
                say(json!({"event": "chat", "name": line.name, "text": line.text}))
            }
            Notice::HostChanged { seat, epoch, undone, .. } => {
                say(json!({"event": "host", "seat": seat, "epoch": epoch, "undone": undone}))
            }
            Notice::Ended(result) => say(ended(result, state)),
            Notice::Queued => say(json!({"event": "queued"})),
            Notice::SlowToReach => {
                say(json!({"event": "searching", "message": super::text::SLOW_TO_REACH}))
            }
            Notice::HostLost => {
                self.route = None;
                say(json!({"event": "host_lost"}));
            }
            Notice::WaitingForHost => {
                say(json!({"event": "waiting", "message": super::text::WAITING_FOR_HOST}))
            }
            Notice::DealRestarted => say(json!({"event": "deal_restarted"})),
            Notice::Abandoned => say(json!({"event": "abandoned"})),
            Notice::Delays(_) | Notice::TableRestated(_) | Notice::Closed(_) => {}
        }
    }

    fn refuse(&mut self, reason: &str) {
        say(json!({"event": "refused", "reason": reason}));
    }

    fn warn(&mut self, warning: &StorageError) {
        warn(warning);
        say(json!({"event": "warning", "message": warning.to_string()}));
    }

    fn understand(&mut self, line: &str, state: &mut State) -> Result<Option<Intent>, String> {
        let fields: Map<String, Value> = serde_json::from_str(line)
            .map_err(|fault| format!("that is no JSON object: {fault}"))?;
        let Line { act, seq, chat, command, adult, leave } =
            Line::deserialize(fields).map_err(|fault| fault.to_string())?;
        match (act, chat, command, adult, leave) {
            (Some(action), None, None, false, false) => {
                let table = state.table(seq).map_err(|refusal| refusal.to_string())?;
                let action = table
                    .game
                    .action_from_json(&action)
                    .map_err(|fault| format!("that is no action of this game: {fault}"))?;
                Ok(Some(table.act(action)))
            }
            (None, Some(text), None, false, false) => Ok(Some(Intent::Chat(text))),
            (None, None, Some(command), false, false) => commands::understand(&command, state),
            (None, None, None, true, false) => Ok(Some(Intent::ConfirmAdult)),
            (None, None, None, false, true) => Ok(Some(Intent::Leave)),
            _ => Err("a line has exactly one of act, chat, command, adult and leave".to_owned()),
        }
    }
}

impl Json {
    fn tell_room(&mut self, record: &Record, state: &State) {
        self.tell_links(state);
        self.room.if_new(Some(room(record, state))).inspect(|room| say(room));
        if self.age_check.if_new(state.must_confirm_age().then_some(())).is_some() {
            say(json!({"event": "confirm_adult"}));
        }
        self.tell_coverage(state);
        // A link can only move off a relay. Any other change comes with `joined`.
        let route = record.member(state.me).and_then(|me| me.route).filter(|route| !route.relayed);
        if let Some(route) = route.filter(|_| self.route.take_if(|route| route.relayed).is_some()) {
            say(json!({"event": "route", "transport": route.transport.id(), "relayed": false}));
        }
    }

    fn tell_links(&mut self, state: &State) {
        if let Some((invite, web)) = self.links.if_new(state.own_links()) {
            say(json!({
                "event": "hosting",
                "code": invite.code.to_string(),
                "link": invite.to_string(),
                "web_link": web.as_ref().ok(),
                "web_error": web.as_ref().err(),
            }));
        }
    }

    fn tell_coverage(&mut self, state: &State) {
        self.tell_links(state);
        if let Some(trouble) = self.trouble.if_new(state.hub_trouble()) {
            eprintln!("warning: {trouble}");
            say(json!({"event": "warning", "hub": trouble.url, "message": trouble.to_string()}));
        }
        if let Some(audience) = self.audience.if_new(state.own_audience()) {
            say(json!({"event": "reach", "who": audience.id()}));
        }
    }
}

pub(crate) fn view(
    game: GameId,
    seat: Option<Seat>,
    seq: u32,
    view: &[u8],
    events: &[Bytes],
    names: Names,
) -> Value {
    let legal: Vec<Value> =
        game.legal(view, names).into_iter().flatten().map(|choice| choice.json).collect();
    let events: Vec<Value> =
        events.iter().filter_map(|event| game.event_json(event).ok()).collect();
    let view = game.view_json(view).ok();
    json!({"event": "view", "game": game.id(), "seat": seat, "seq": seq, "view": view, "legal": legal, "events": events})
}

fn room(record: &Record, state: &State) -> Value {
    let seat = |occupant: &Occupant| match *occupant {
        Occupant::Empty => Value::Null,
        Occupant::Person(key) => json!({"name": state.name_of(key)}),
        Occupant::Bot(level) => json!({"bot": level.id()}),
    };
    let people = record.people().map(|member| json!({"name": member.name, "wins": member.wins, "away": member.presence == Presence::Away}));
    json!({
        "event": "room",
        "code": record.code.to_string(),
        "game": record.plan.game.id(),
        "options": record.plan.settings,
        "stage": match record.stage {
            Stage::Lobby => "lobby",
            Stage::Dealing => "dealing",
            Stage::Playing => "playing",
            Stage::Paused => "paused",
        },
        "owner": state.name_of(record.acting_owner()),
        "locked": record.locked,
        "seats": record.plan.seats.iter().map(seat).collect::<Vec<_>>(),
        "people": people.collect::<Vec<_>>(),
        "queue": record.queue.iter().map(|&key| state.name_of(key)).collect::<Vec<_>>(),
    })
}

fn ended(result: &MatchResult, state: &State) -> Value {
    let seats = 0..result.players.len() as Seat;
    json!({
        "event": "ended",
        "match": result.id.to_string(),
        "winners": result.outcome.winners,
        "audit": result.audit.id(),
        "replay": state.saved_replay.as_ref().map(|path| path.to_string_lossy()),
        "scores": result.outcome.seats.iter().map(|seat| seat.score).collect::<Vec<_>>(),
        "counters": result.outcome.seats.iter().map(|seat| &seat.counters).collect::<Vec<_>>(),
        "forfeited": seats.filter(|&seat| result.forfeited.contains(seat)).collect::<Vec<_>>(),
        "made_for_you": result.moves_made_for_me,
        "failed_at": if let Audit::Failed { step } = result.audit { Some(step) } else { None },
    })
}
