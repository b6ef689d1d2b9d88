//! The bridge, between the stand-in and a season that is running.

use std::sync::{Arc, Mutex};

use plafee_club::league::{League, RetryKey, Role};
use plafee_club::{Club, ClubError, Code};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::JoinHandle;
use twitch_api::eventsub::channel::ChannelChatNotificationV1Payload;

use super::Site;
use super::twitch::notices::{mass_gift, notice, resub, shared_sub, sub};
use super::twitch::{ANN, BRIDGE_CLIENT, STREAMER, User, wait_until};
use crate::{Bridge, BridgeError, Check, Endpoints, Memory, Setup, Status, Step};

const VIEWER: User = User("300", "Viewer");

struct Stream {
    site: Site,
    sam: Club,
    /// The bridge's file.
    stored: Arc<Mutex<Option<Vec<u8>>>>,
    status: Arc<Mutex<Status>>,
    running: Option<JoinHandle<BridgeError>>,
}

impl Stream {
    fn new(name: &str) -> Self {
        let site = Site::open(name);
        let sam = site.member("sam");
        site.sql("select admin_create_league_season('Winter', 'sam', '2020-01-01', '2200-01-01')");
        let (stored, status, running) = Default::default();
        Self { site, sam, stored, status, running }
    }

    /// With the bridge set up, and listening.
    fn live(name: &str) -> Self {
        let mut stream = Self::new(name);
        stream.set_up(STREAMER, BRIDGE_CLIENT);
        stream.wait_for(Step::Moderators, |check| *check == Check::Works);
        stream
    }

    fn set_up(&mut self, code_entered_by: User, client_id: &str) {
        self.site.twitch.state().code_entered_by = Some(code_entered_by);
        self.start(self.sam.clone(), Some(Setup::new(STREAMER.1, client_id).unwrap()));
    }

    /// From its file, as after a restart of the program.
    fn start(&mut self, club: Club, setup: Option<Setup>) {
        if let Some(earlier) = self.running.take() {
            earlier.abort();
            self.site.run(earlier).unwrap_err();
        }
        self.status = Arc::default();
        let (file, status) = (self.stored.clone(), self.status.clone());
        let save = move |bytes: &[u8]| {
            *file.lock().unwrap() = Some(bytes.to_vec());
            Ok(())
        };
        let bridge = Bridge {
            club,
            season: 1,
            setup,
            endpoints: Endpoints::new(Some(&self.site.twitch.url()), true).unwrap(),
            memory: Memory::open(self.stored.lock().unwrap().as_deref(), save).unwrap(),
            wording: |code| format!("Code {}", code.code),
        };
        let report = move |now: &Status| *status.lock().unwrap() = now.clone();
        self.running = Some(self.site.runtime.spawn(bridge.run(report)));
    }

    fn end(&mut self) -> BridgeError {
        let running = self.running.take().unwrap();
        wait_until(|| running.is_finished());
        self.site.run(running).unwrap()
    }

    fn file(&self) -> Value {
        serde_json::from_slice(self.stored.lock().unwrap().as_deref().unwrap()).unwrap()
    }

    #[track_caller]
    fn wait_for(&self, step: Step, is_awaited: impl Fn(&Check) -> bool) {
        wait_until(|| is_awaited(self.status.lock().unwrap().check(step)));
    }

    fn notify(&self, notices: &[Value]) {
        notices.iter().for_each(|notice| self.site.twitch.state().notify(notice));
    }

    /// Sends one more sub. Notices go in order, so once it is in, those before it have been judged.
    #[track_caller]
    fn assert_counted(&self, subs: u32) {
        let last = sub(VIEWER, 1, false);
        self.notify(std::slice::from_ref(&last));
        let id = last["message_id"].as_str().unwrap();
        let is_in = format!("select count(*) from private.league_messages where id = 'chat:{id}'");
        wait_until(|| self.site.sql(&is_in) == "1");
        assert_eq!(self.site.run(self.sam.league(1).season()).unwrap().subs.total, subs + 1);
    }

    fn enrol_ann(&self) -> League {
        let ann = self.site.visitor();
        self.site.go_with_twitch(&ann, Some(ANN)).unwrap();
        self.site.run(ann.set_nickname("ann")).unwrap();
        assert_eq!(self.site.run(ann.league(1).join("Ann#1")).unwrap().name, ANN.1);
        ann.league(1)
    }
}

#[test]
fn the_stand_ins_notices_are_ones_that_twitch_api_reads() {
    let singles = [sub(ANN, 1, true), resub(ANN, true), resub(ANN, false), shared_sub(ANN)];
    for notice in [mass_gift(None, 1, 1), mass_gift(Some(ANN), 3, 1), singles.into()].concat() {
        ChannelChatNotificationV1Payload::deserialize(&notice).unwrap();
    }
}

#[test]
fn nine_gifts_and_a_prime_sub_count_nine_and_earn_three_boosters() {
    let stream = Stream::live("example");
    stream.enrol_ann();
    for (tier, total) in [(1, 3), (2, 4), (3, 2)] {
        stream.notify(&mass_gift(Some(ANN), tier, total));
    }
    stream.notify(&[sub(ANN, 1, true)]);
    stream.assert_counted(9);
    let earned = "select count(*), (select gifts % 5 from private.league_payers)
        from private.league_boosters where kind = 'personal' and owner_id is not null";
    assert_eq!(stream.site.sql(earned), "3|2");

    let newer = notice(Some(ANN), "not_invented_yet", json!({}));
    let malformed = notice(Some(ANN), "sub", json!({"sub_tier": "9"}));
    stream.notify(&[resub(ANN, true), shared_sub(ANN), newer, malformed, resub(ANN, false)]);
    stream.notify(&mass_gift(None, 3, 2));
    stream.assert_counted(10 + 3);
    assert_eq!(stream.site.sql(earned), "3|2");

    let twice = sub(VIEWER, 1, false);
    for frame in ["first", "first", "second"] {
        stream.site.twitch.state().notify_as(frame, &twice);
    }
    stream.assert_counted(14 + 1);
}

#[test]
fn it_outlasts_a_move_a_lost_socket_silence_and_an_expired_token() {
    let mut stream = Stream::live("outlasting");
    let twitch = &stream.site.twitch;
    {
        let mut twitch = twitch.state();
        twitch.ask_to_reconnect();
        twitch.notify(&sub(ANN, 1, false));
    }
    twitch.wait_until(|twitch| twitch.is_heard_on_socket(2));
    stream.assert_counted(1);
    assert_eq!(twitch.state().count("/helix/eventsub/subscriptions"), 3);
    let missed = "select count(*) from private.league_outages where not were_subs_kept";
    assert_eq!(stream.site.sql(missed), "0");

    twitch.state().next_keepalive = Some(1);
    twitch.state().expire_access_tokens();
    twitch.state().drop_sockets();
    twitch.wait_until(|twitch| twitch.is_heard_on_socket(4));
    stream.assert_counted(2);
    assert_eq!(twitch.state().count("/oauth2/token refresh_token"), 1);
    wait_until(|| stream.site.sql(missed) != "0");

    // The first refresh token is spent, so this takes the one that was stored since.
    twitch.state().expire_access_tokens();
    stream.start(stream.sam.clone(), None);
    stream.site.twitch.wait_until(|twitch| twitch.is_heard_on_socket(5));
    stream.assert_counted(3);
    assert_eq!(stream.site.twitch.state().count("/oauth2/device"), 1);
}

#[test]
fn subs_wait_for_a_club_that_is_away_even_through_a_restart() {
    let mut stream = Stream::live("waiting");
    stream.site.stop_hub();
    stream.notify(&mass_gift(Some(ANN), 1, 2));
    wait_until(|| stream.file()["waiting"].as_array().unwrap().len() == 3);
    assert!(!stream.file().to_string().contains("my own words"));

    stream.start(stream.sam.clone(), None);
    stream.site.twitch.wait_until(|twitch| twitch.is_heard_on_socket(2));
    stream.notify(&[sub(ANN, 1, false)]);
    wait_until(|| stream.status.lock().unwrap().waiting == 4);
    stream.site.start_hub("unused");
    stream.assert_counted(3);
    wait_until(|| stream.file()["waiting"] == json!([]));
}

#[test]
fn a_sub_from_before_the_end_counts_when_it_reaches_the_club_after_it() {
    let mut stream = Stream::live("late");
    stream.site.stop_hub();
    stream.notify(&[sub(ANN, 1, false)]);
    wait_until(|| stream.status.lock().unwrap().waiting == 1);
    // The stand-in's frames are of 2021.
    stream.site.sql("update private.league_seasons set ends_at = '2022-01-01'");
    stream.site.start_hub("unused");
    stream.assert_counted(1);
}

#[test]
fn another_account_is_refused_and_leaves_the_streamers_bridge_on() {
    let mut stream = Stream::live("sharing");
    stream.start(stream.site.member("ann"), None);
    assert_eq!(stream.end(), BridgeError::Club(Code::NotStreamer.into()));
    assert_eq!(stream.file()["duty"]["season"], 1);

    stream.site.sql("select admin_set_league_streamer(1, 'ann')");
    stream.start(stream.sam.clone(), None);
    assert_eq!(stream.end(), BridgeError::Club(Code::NotStreamer.into()));
    assert_eq!(stream.file()["duty"], Value::Null);
}

#[test]
fn moderators_follow_the_channel_and_codes_are_posted_once() {
    let mut stream = Stream::live("moderating");
    let (ann, desk, site) = (stream.enrol_ann(), stream.sam.league(1), &stream.site);
    let wait_for_role =
        |role| wait_until(|| site.run(ann.season()).unwrap().me.unwrap().role == role);
    site.twitch.state().moderators = Some(["1", "2", "3", "4"].map(str::to_owned).into());
    site.twitch.state().add_moderator(ANN);
    wait_for_role(Role::Moderator);

    let code = site.run(ann.create_code(500, 3, &RetryKey::fresh())).unwrap().code;
    wait_until(|| site.run(desk.desk()).unwrap().codes[0].announced_at.is_some());
    assert_eq!(site.twitch.state().chat, [format!("Code {code}")]);
    assert!(site.run(ann.desk()).unwrap().twitch.unwrap().is_up);

    {
        let mut twitch = site.twitch.state();
        twitch.add_moderator(VIEWER);
        twitch.moderators = None;
    }
    wait_for_role(Role::Player);
    site.twitch.state().moderators = Some(vec![ANN.0.to_owned()]);
    wait_for_role(Role::Moderator);

    site.twitch.state().revoke();
    assert_eq!(stream.end(), BridgeError::Revoked);
    assert_eq!(stream.file()["login"], Value::Null);
    assert_eq!(stream.site.run(ann.desk()), Err(Code::NotModerator.into()));
}

#[test]
fn a_set_up_that_cannot_work_says_why_and_links_nothing() {
    let mut stream = Stream::new("refusing");
    let refusal = |code| BridgeError::Club(ClubError::from(code));
    stream.start(stream.site.member("ann"), None);
    assert_eq!(stream.end(), refusal(Code::NotStreamer));
    stream.start(stream.sam.clone(), None);
    assert_eq!(stream.end(), refusal(Code::NoChannel));
    stream.set_up(STREAMER, "unknown");
    assert_eq!(stream.end(), BridgeError::BadClientId);
    stream.set_up(ANN, BRIDGE_CLIENT);
    let (signed_in, channel) = ("anntv".to_owned(), "samtv".to_owned());
    assert_eq!(stream.end(), BridgeError::WrongAccount { signed_in, channel });
    assert_eq!(stream.site.run(stream.sam.league(1).desk()).unwrap().twitch, None);
    assert_eq!(*stream.stored.lock().unwrap(), None);
}
