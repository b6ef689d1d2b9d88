use serde_json::{Value, json};

use super::*;

const OWN: &str = "player:ann";

/// A machine, its clock, and the club's side of its socket.
struct Rig {
    machine: Machine,
    now: Instant,
    sent: Vec<Value>,
    heard: Vec<Heard>,
}

impl Rig {
    fn opened() -> Self {
        let now = Instant::now();
        let mut machine = Machine::new(&AccountId("ann".into()), now);
        machine.use_token("first");
        let mut rig = Self { machine, now, sent: Vec::new(), heard: Vec::new() };
        rig.wait(0).unwrap();
        rig
    }

    fn joined(friends: &[&str], shown: Option<Presence>) -> Self {
        let mut rig = Self::opened();
        rig.watch(friends, shown);
        rig.accept_joins();
        assert_eq!(std::mem::take(&mut rig.heard), [Heard::Connected]);
        rig
    }

    fn wait(&mut self, seconds: u64) -> Result<(), Ended> {
        self.now += Duration::from_secs(seconds);
        self.machine.advance(self.now)?;
        assert!(self.machine.deadline() > self.now, "it would spin");
        for output in self.machine.take_outputs() {
            match output {
                Output::Send(frame) => self.sent.push(serde_json::from_str(&frame).unwrap()),
                Output::Tell(heard) => self.heard.push(heard),
            }
        }
        Ok(())
    }

    fn watch(&mut self, friends: &[&str], shown: Option<Presence>) {
        let friends = friends.iter().map(|&topic| topic.to_owned()).collect();
        self.machine.watch(&Watchlist { friends, shown: shown.map(|it| ("mine".into(), it)) });
        self.wait(0).unwrap();
    }

    fn say(&mut self, topic: &str, event: &str, payload: Value) -> Result<(), Ended> {
        let frame =
            json!({"topic": format!("realtime:{topic}"), "event": event, "payload": payload});
        self.machine.receive(&frame.to_string(), self.now)?;
        self.wait(0)
    }

    fn answer(&mut self, to: &Value, event: &str, payload: Value) -> Result<(), Ended> {
        let frame =
            json!({"topic": to["topic"], "event": event, "payload": payload, "ref": to["ref"]});
        self.machine.receive(&frame.to_string(), self.now)?;
        self.wait(0)
    }

    fn take(&mut self, event: &str) -> Vec<Value> {
        self.sent.extract_if(.., |frame| frame["event"] == event).collect()
    }

    fn accept_joins(&mut self) -> Vec<Value> {
        let mut all = Vec::new();
        while let joins @ [_, ..] = &self.take("phx_join")[..] {
            assert!(joins.len() <= 4);
            for join in joins {
                self.answer(join, "phx_reply", json!({"status": "ok"})).unwrap();
            }
            all.extend_from_slice(joins);
        }
        all
    }

    fn statuses(&mut self) -> Vec<Option<Presence>> {
        let status = |heard| match heard {
            Heard::Presence { status, .. } => status,
            other => panic!("{other:?}"),
        };
        self.heard.drain(..).map(status).collect()
    }
}

fn present(reference: &str, status: &str) -> Value {
    json!({reference: {"metas": [{"phx_ref": reference, "status": status}]}})
}

#[test]
fn a_silent_club_is_given_up_and_one_that_answers_is_kept() {
    let mut rig = Rig::joined(&[], None);
    assert_eq!(rig.machine.deadline(), rig.now + Duration::from_secs(25));
    rig.wait(25).unwrap();
    let heartbeat = rig.take("heartbeat").remove(0);
    assert_eq!(heartbeat["topic"], "phoenix");
    rig.answer(&heartbeat, "phx_reply", json!({"status": "ok"})).unwrap();
    assert_eq!([25, 14, 1].map(|seconds| rig.wait(seconds)), [Ok(()), Ok(()), Err(Ended::Silent)]);
    assert_eq!(Rig::opened().wait(15), Err(Ended::Silent));
}

#[test]
fn a_new_token_goes_to_every_channel_once() {
    let mut rig = Rig::joined(&["bob"], None);
    for _ in 0..2 {
        rig.machine.use_token("second");
    }
    rig.watch(&["bob", "cat"], None);
    let told: Vec<_> = rig.take("access_token").iter().map(|it| it["topic"].clone()).collect();
    assert_eq!(told, ["realtime:player:ann", "realtime:bob"]);
    assert_eq!(rig.take("phx_join")[0]["payload"]["access_token"], "second");
}

#[test]
fn losing_the_own_channel_ends_the_socket_and_says_whether_the_token_is_at_fault() {
    let mut rig = Rig::opened();
    let join = rig.take("phx_join").remove(0);
    assert_eq!(join["payload"]["config"]["private"], true);
    let refusal = json!({"status": "error", "response": {"reason": "Unauthorized"}});
    assert_eq!(rig.answer(&join, "phx_reply", refusal), Err(Ended::Refused));
    let expiry = json!({"status": "error", "message": "Token has expired 0 seconds ago"});
    assert_eq!(Rig::joined(&[], None).say(OWN, "system", expiry), Err(Ended::BadToken));
}

#[test]
fn known_broadcasts_on_the_own_channel_are_told_and_all_else_is_skipped() {
    let mut rig = Rig::joined(&["bob"], None);
    let of = |event| json!({"type": "broadcast", "event": event, "payload": {"id": "1"}});
    for (topic, event) in [(OWN, "newer"), (OWN, "typing"), ("bob", "tables"), (OWN, "groups")] {
        rig.say(topic, "broadcast", of(event)).unwrap();
    }
    for frame in ["", "[]", "7", r#"{"topic": "realtime:bob", "event": "presence_diff"}"#] {
        rig.machine.receive(frame, rig.now).unwrap();
    }
    rig.wait(0).unwrap();
    assert_eq!(rig.heard, [Heard::Broadcast(Broadcast::Groups {})]);
}

#[test]
fn a_friend_is_as_present_as_their_liveliest_app() {
    let mut rig = Rig::joined(&["bob"], None);
    rig.say("bob", "presence_state", json!({})).unwrap();
    for diff in [
        json!({"joins": present("phone", "away")}),
        json!({"joins": present("desk", "online")}),
        json!({"joins": present("desk2", "away"), "leaves": present("desk", "online")}),
        json!({"leaves": present("phone", "away")}),
        json!({"leaves": present("desk2", "away")}),
    ] {
        rig.say("bob", "presence_diff", diff).unwrap();
    }
    rig.watch(&[], None);
    use Presence::{Away, Offline, Online};
    assert_eq!(rig.statuses(), [Some(Away), Some(Online), Some(Away), Some(Offline), None]);
    assert_eq!(rig.take("phx_leave").len(), 1);
}

#[test]
fn a_sixth_change_of_status_waits_but_turning_invisible_does_not() {
    let mut rig = Rig::joined(&[], Some(Presence::Online));
    for status in [Presence::Away, Presence::Online].repeat(3).into_iter().chain([Presence::Away]) {
        rig.watch(&[], Some(status));
    }
    assert_eq!(rig.take("presence").len(), 5);
    rig.wait(30).unwrap();
    assert!(rig.take("presence").is_empty());
    assert_eq!(rig.machine.deadline(), rig.now + Duration::from_secs(3));
    rig.wait(3).unwrap();
    assert_eq!(rig.take("presence")[0]["payload"]["payload"], json!({"status": "away"}));
    rig.watch(&[], None);
    assert_eq!(rig.take("phx_leave")[0]["topic"], "realtime:mine");
}

#[test]
fn friends_beyond_a_hundred_channels_are_left_to_last_seen() {
    let topics: Vec<_> = (0..150).map(|number| number.to_string()).collect();
    let mut rig = Rig::opened();
    rig.watch(&topics.iter().map(String::as_str).collect::<Vec<_>>(), Some(Presence::Online));
    let joins = rig.accept_joins();
    assert_eq!((joins.len(), &joins[99]["topic"]), (100, &json!("realtime:97")));
    assert_eq!(rig.take("presence").len(), 1);
}

#[test]
fn a_lost_channel_is_tried_again_less_and_less_often_and_an_old_close_is_ignored() {
    let mut rig = Rig::joined(&[], None);
    rig.watch(&["bob"], None);
    let first = rig.accept_joins().remove(0);
    rig.say("bob", "presence_state", present("desk", "online")).unwrap();
    rig.answer(&first, "phx_error", json!({})).unwrap();
    rig.wait(1).unwrap();
    let second = rig.take("phx_join").remove(0);
    rig.answer(&second, "phx_reply", json!({"status": "error"})).unwrap();
    rig.wait(1).unwrap();
    assert!(rig.take("phx_join").is_empty());
    rig.wait(1).unwrap();
    assert_eq!(rig.accept_joins().len(), 1);
    rig.answer(&first, "phx_close", json!({})).unwrap();
    rig.say("bob", "presence_state", present("desk", "away")).unwrap();
    assert_eq!(rig.statuses(), [Some(Presence::Online), None, Some(Presence::Away)]);
}

#[test]
fn pauses_between_sockets_double_up_to_a_minute() {
    let seconds = |luck| [0, 1, 5, 6, u32::MAX].map(|failures| pause(failures, luck).as_secs());
    assert_eq!((seconds(0), seconds(999)), ([1, 2, 32, 60, 60], [0, 1, 16, 30, 30]));
}
