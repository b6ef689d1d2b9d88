//! `plafee league bridge`, between `plafee hub` and a stand-in for Twitch.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::club::hub::{Home, HubProcess, signal};
use crate::support::club::players::{PASSWORD, player};
use crate::support::peer::{PLAFEE, new_home, on_loopback};
use crate::support::run::Run;
use crate::support::twitch::notices::mass_gift;
use crate::support::twitch::{ANN, BRIDGE_CLIENT, HUB_CLIENT, STREAMER, Twitch};

/// Killed when dropped.
struct Bridge(Child, mpsc::Receiver<Value>);

impl Bridge {
    fn start(mut command: std::process::Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let (lines, (send, events)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| send.send(serde_json::from_str(&line).unwrap()))
        });
        Self(child, events)
    }

    /// The next event that has this field.
    fn expect(&self, field: &str, value: Value) -> Value {
        let events = std::iter::repeat_with(|| self.1.recv_timeout(Duration::from_secs(120)));
        events.map(Result::unwrap).find(|event| event[field] == value).unwrap()
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[tokio::test]
async fn the_command_signs_in_once_and_feeds_the_season() {
    let (twitch, club_home, home) = (Twitch::start(), Home::new(PLAFEE), new_home());
    let mut serve = club_home.command();
    serve.args(["--twitch-client-id", HUB_CLIENT.0]).env("PLAFEE_TWITCH_SECRET", HUB_CLIENT.1);
    serve.env("PLAFEE_TWITCH_URL", twitch.url());
    let hub = HubProcess::start_by(&club_home, serve, "127.0.0.1:0");
    let sam = player(&hub.address(), "sam").await;
    assert_eq!(sam.offers_twitch().await, Ok(true));
    club_home.sql("select admin_create_league_season('Winter', 'sam', '2020-01-01', '2200-01-01')");

    let command = |args: &str| {
        let mut command = on_loopback(home.path());
        command.env("PLAFEE_TWITCH_URL", twitch.url()).env("PLAFEE_PASSWORD", PASSWORD);
        command.args(["league", "bridge", "--json", "--hub", hub.address().url()]);
        command.args(args.split_whitespace());
        command
    };
    let run = |args: &str| Run::of_command(&mut command(args), b"");
    let by_name = twitch.url().replace("127.0.0.1", "localhost");
    run(&format!("--twitch-url {by_name}")).assert_fails(2, "PLAFEE_NETWORK=loopback");
    run("--channel sam! --client-id app").assert_fails(2, "a channel is a Twitch login");
    run("").assert_fails(2, "give --email");
    run("--email nobody@example.org").assert_fails(1, "no such address and password");
    run("--email Sam@example.org").assert_fails(1, "the season has no channel");
    assert_eq!(twitch.state().requests, [""; 0]);

    let mut bridge =
        Bridge::start(command(&format!("--channel SamTV --client-id {BRIDGE_CLIENT}")));
    assert_eq!(bridge.expect("event", json!("code"))["code"], "SNOWBALL");
    twitch.state().code_entered_by = Some(STREAMER);
    assert_eq!(bridge.expect("step", json!("subs"))["ok"], true);
    mass_gift(Some(ANN), 1, 5).iter().for_each(|notice| twitch.state().notify(notice));
    bridge.expect("counted", json!(5));
    assert_eq!(sam.league(1).season().await.unwrap().subs.total, 5);
    signal("TERM", &[bridge.0.id().to_string()]);
    assert_eq!(bridge.0.wait().unwrap().code(), Some(0));

    let club = std::fs::read_dir(home.path().join("identities/1/clubs")).unwrap().next().unwrap();
    let file = club.unwrap().path().join("bridge.json");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);

    let mut bridge = Bridge::start(command(""));
    bridge.expect("step", json!("subs"));
    assert_eq!(twitch.state().count("/oauth2/device"), 1);
    twitch.state().revoke();
    assert_eq!(bridge.expect("event", json!("error"))["kind"], "twitch");
    assert_eq!(bridge.0.wait().unwrap().code(), Some(1));
}
