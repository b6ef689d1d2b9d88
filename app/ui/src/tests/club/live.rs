//! What a running app learns from its club without being asked to look.

use plafee_club::{Activity, Club, Presence, PresenceChoice};
use plafee_runtime::{Live, Topic};

use super::rig::{PASSWORD, TestHub, Visitor};
use crate::look::Language;
use crate::tests::bench::DESKTOP;

fn app(hub: &TestHub, nickname: &str) -> (Visitor, Live) {
    let visitor = Visitor::signed_in(hub, nickname, DESKTOP, Language::English);
    let live = visitor.device.membership().live();
    (visitor, live)
}

/// No frame is drawn, so no window grows idle.
#[track_caller]
fn wait(mut is_done: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while !is_done() {
        assert!(began.elapsed().as_secs() < 120, "it never came");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

/// Bob asks to be Ann's friend. Her app hears of it, and she accepts.
fn befriend(hub: &TestHub, ann: &Club, bob: &Club, live: &Live) {
    let topics = [Topic::Notifications, Topic::Friends];
    let before = topics.map(|topic| live.version(topic));
    hub.run(bob.send_friend_request("ann")).unwrap();
    wait(|| topics.iter().zip(before).all(|(&topic, before)| live.version(topic) > before));
    hub.run(ann.answer_friend_request("bob", true)).unwrap();
}

#[test]
fn two_apps_see_each_other_come_idle_hide_and_go() {
    let hub = TestHub::start();
    let (ann, bob) = (hub.player("ann"), hub.player("bob"));
    let ((_window, live), (mut bobs_window, bobs)) = (app(&hub, "ann"), app(&hub, "bob"));
    wait(|| live.is_connected() && bobs.is_connected());
    befriend(&hub, &ann, &bob, &live);
    let bob_is = |status| {
        wait(|| live.presence(&bob.account().unwrap()) == Some(status));
        wait(|| hub.run(ann.friends()).unwrap().friends[0].status == status);
    };
    bob_is(Presence::Online);

    bobs_window.harness.hover_at(egui::pos2(9.0, 9.0));
    bobs_window.harness.step();
    let touched_at = bobs_window.harness.ctx.input(|input| input.time);
    for (seconds, status) in [(299.0, Presence::Online), (301.0, Presence::Away)] {
        bobs_window.harness.input_mut().time = Some(touched_at + seconds);
        bobs_window.harness.step();
        // Long enough for a wrong change to be told.
        std::thread::sleep(std::time::Duration::from_millis(500));
        bob_is(status);
    }
    bobs_window.harness.hover_at(egui::pos2(5.0, 5.0));
    bobs_window.harness.step();
    bob_is(Presence::Online);

    hub.run(bob.set_presence(PresenceChoice::Invisible)).unwrap();
    bob_is(Presence::Offline);
    hub.run(bob.set_presence(PresenceChoice::Online)).unwrap();
    bob_is(Presence::Online);
    // The client that chose for him counts as a device too.
    hub.run(bob.mark_seen(Activity::Gone)).unwrap();
    drop(bobs_window);
    bob_is(Presence::Offline);
}

#[test]
fn a_device_that_idles_or_closes_leaves_its_player_online_while_another_is_active() {
    let hub = TestHub::start();
    let phone = hub.player("bob");
    let desktop = Club::new(phone.address().clone());
    hub.run(desktop.sign_in("bob@example.org", PASSWORD)).unwrap();
    let after = |device: &Club, activity| hub.run(device.mark_seen(activity)).unwrap().status;
    assert_eq!(after(&phone, Activity::Active), Presence::Online);
    for activity in [Activity::Idle, Activity::Idle, Activity::Gone] {
        assert_eq!(after(&desktop, activity), Presence::Online);
    }
    assert_eq!(after(&phone, Activity::Idle), Presence::Away);
    assert_eq!(after(&desktop, Activity::Idle), Presence::Away);

    assert_eq!(after(&phone, Activity::Active), Presence::Online);
    assert_eq!(after(&desktop, Activity::Active), Presence::Online);
    assert_eq!(after(&desktop, Activity::Gone), Presence::Online);

    // The phone falls silent.
    hub.sql(
        "update presence_choices set active_devices = (
           select jsonb_object_agg(key, now() - interval '90 seconds') from jsonb_each(active_devices))",
    );
    assert_eq!(after(&desktop, Activity::Idle), Presence::Away);
}

#[test]
fn without_realtime_an_app_polls_and_goes_by_last_seen() {
    let hub = TestHub::start();
    hub.sql("drop schema realtime cascade");
    let (ann, bob) = (hub.player("ann"), hub.player("bob"));
    let group = hub.run(ann.create_group("Tuesdays", "", false)).unwrap().group;
    hub.run(bob.join_group(&group.code)).unwrap();
    let (window, live) = app(&hub, "ann");
    // The first poll finds everything new, and the chats come last.
    wait(|| live.version(Topic::Groups) >= 2);
    befriend(&hub, &ann, &bob, &live);
    assert_eq!(hub.run(bob.friends()).unwrap().friends[0].status, Presence::Online);

    let before = live.version(Topic::Groups);
    hub.run(bob.send_group_message(group.id, "Hello")).unwrap();
    hub.sql("select admin_ban('ann')");
    wait(|| live.version(Topic::Groups) > before);
    wait(|| window.device.membership().standing().me.is_some_and(|me| me.banned));
    wait(|| live.version(Topic::Tables) > 0 && live.version(Topic::League) > 0);
    assert_eq!((live.is_connected(), live.presence(&bob.account().unwrap())), (false, None));
}
