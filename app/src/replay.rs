//! `plafee replay`.

use plafee_engines::{Names, Viewer};
use plafee_room::{Moment, Replay};
use plafee_runtime::SavedReplay;
use serde_json::json;

use crate::args::ReplayArgs;
use crate::client::{json, say, say_plainly, text};
use crate::failure::Failure;

pub(crate) fn run(args: &ReplayArgs) -> Result<(), Failure> {
    let refuse =
        |cause| Failure::new("bad_replay", format!("{} is refused: {cause}", args.file.display()));
    let replay = SavedReplay::read(&args.file)?.map_err(refuse)?;
    let names: Vec<String> = replay.players().iter().map(|player| player.name.clone()).collect();
    if args.seat.is_some_and(|seat| usize::from(seat) >= names.len()) {
        return Err(Failure::usage(format!("this match has seats 0 to {}", names.len() - 1)));
    }
    replay.play(|moment| show(args, &replay, &moment, Names(&names))).map_err(refuse)?;

    let outcome = replay.outcome();
    if args.json {
        let id = replay.id().to_string();
        say(
            json!({"event": "ended", "match": id, "winners": outcome.winners, "audit": "ok", "replay": args.file.to_string_lossy()}),
        );
    } else {
        say_plainly(&text::outcome(outcome, Names(&names)));
        say(format_args!("ok: match {} replays to its recorded outcome", replay.id()));
    }
    Ok(())
}

fn show(args: &ReplayArgs, replay: &Replay, moment: &Moment, names: Names) {
    if args.verify {
        return;
    }
    let viewer = Viewer::from(args.seat);
    let (view, events) = (moment.game.view(viewer), moment.game.events(viewer));
    if args.json {
        say(json::view(replay.game(), args.seat, moment.step, &view, &events, names));
    } else {
        say_plainly(&text::table(replay.game(), &view, &events, names));
    }
}
