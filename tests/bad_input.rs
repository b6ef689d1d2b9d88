//! What the command line says when it cannot do as asked.

use std::net::UdpSocket;

use serde_json::json;

use crate::support::peer::{Peer, new_home, on_loopback};
use crate::support::run::Run;

#[test]
fn an_impossible_table_is_wrong_usage_and_names_the_cause() {
    for (args, cause) in [
        ("host", "--game"),
        ("host --game chess", "scopa"),
        ("host --game scopa --seats 9", "seats"),
        ("host --game scopa --set target=12", "11, 16"),
        ("host --game scopa --set colour=red", "target"),
        ("host --game scopa --set target", "KEY=VALUE"),
        ("host --game scopa --seats 3 --set teams=on", "4 seats"),
        ("host --game scopa --seats 2 --bot easy --bot easy", "cannot hold"),
        ("host --game scopa --bot genius", "normal"),
        ("host --game uno --set stacking=on --set challenge=on", "stacking"),
        ("host --game truth --bot easy", "has no bots"),
        ("host --game truth --set theme=hard", "--adult"),
        ("host --game scopa --grace -1", "-1"),
        ("host --resume --game scopa", "--resume"),
        ("host --game scopa --network moon", "loopback"),
        ("arena --game scopa --bot easy", "two bots"),
    ] {
        let run = Run::of(args);
        run.assert_fails(2, cause);
        assert_eq!(run.stdout, "", "{args}");
    }
}

#[test]
fn a_mistyped_code_names_its_fault() {
    for (code, fault) in [("K7QF-M2X0", "'0'"), ("k7of m2xd", "'o'"), ("K7QF-M2X", "7")] {
        let run = Run::of(&format!("join {code} --json"));
        run.assert_fails(1, fault);
        assert_eq!(run.last_json()["kind"], "bad_code");
    }
    Run::of("join plafee://join#K7QF-M2XD.aeaq").assert_fails(1, "cut short");
}

#[test]
fn a_code_on_loopback_points_to_the_link() {
    Run::of("join K7QF-M2XD").assert_fails(1, "join by its link");
}

#[test]
fn the_link_of_a_closed_room_is_unreachable() {
    let (_, link) = Peer::start("host --game scopa").hosting();
    let run = Run::of(&format!("join {link} --json"));
    run.assert_fails(1, "its room is open");
    assert_eq!(run.last_json()["kind"], "unreachable");
}

#[test]
fn the_seventeenth_person_is_told_that_the_room_is_full() {
    let mut host = Peer::start("host --game scopa");
    let join = format!("join {} --watch", host.hosting().1);
    let mut watchers: Vec<Peer> = (1..16).map(|_| Peer::start(&join)).collect();
    watchers.iter_mut().for_each(|watcher| drop(watcher.next("joined")));
    let mut late = Peer::start(&join);
    assert_eq!(late.next("error")["kind"], "room_full");
    assert_eq!(late.finish(), Some(1));
}

#[test]
fn a_taken_port_is_named() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    Run::of(&format!("host --game scopa --port {port}")).assert_fails(1, &port);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let home = file.path().join("home");
    let run = Run::of_command(on_loopback(&home).args(["host", "--game", "scopa"]), b"");
    run.assert_fails(1, home.to_str().unwrap());
}

#[test]
fn an_empty_variable_counts_as_unset_but_never_widens_the_network() {
    let home = new_home();
    let solve =
        |name| Run::of_command(on_loopback(home.path()).env(name, "").arg("solve"), b"4455");
    assert_eq!(solve("PLAFEE_PORT").stdout, "4455 18\n");
    solve("PLAFEE_NETWORK").assert_fails(2, "loopback");
}

#[test]
fn there_is_nothing_to_resume_in_a_new_data_folder() {
    Run::of("host --resume").assert_fails(1, "no room to resume");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_points_to_the_terminal_client() {
    let home = new_home();
    let mut window = on_loopback(home.path());
    window.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    Run::of_command(&mut window, b"").assert_fails(1, "plafee host");
}

#[test]
fn a_line_that_cannot_be_understood_is_refused_and_changes_nothing() {
    let mut host = Peer::start("host --game connect4 --bot easy --pace 0");
    host.next("view");
    let long = format!("{{\"chat\": \"{}\"}}", "a".repeat(100_000));
    let lines: [&[u8]; 9] = [
        b"drop 4",
        b"[4]",
        b"{}",
        br#"{"act": {"drop": "four"}}"#,
        br#"{"act": {"drop": 8}}"#,
        br#"{"act": {"drop": 4}, "leave": true}"#,
        br#"{"act": {"drop": 4}, "seq": 7}"#,
        b"\xFF\xFE",
        long.as_bytes(),
    ];
    for line in lines {
        host.send_bytes(&[line, b"\n"].concat());
        assert_ne!(host.next("refused")["reason"], "");
    }
    host.send_bytes(b"{\"act\": {\"drop\": 4}, \"note\": \"unknown fields are fine\"}\r\n");
    let view = host.next("view");
    assert_eq!((&view["seq"], &view["view"]["columns"][3]), (&json!(1), &json!([0])));
}

#[test]
fn a_watcher_cannot_act_and_a_guest_cannot_give_orders() {
    let mut host = Peer::start("host --game connect4 --name Ann");
    let (_, link) = host.hosting();
    let mut guest = Peer::start(&format!("join {link}"));
    let mut watcher = Peer::start(&format!("join {link} --watch"));
    for (peer, line, cause) in [
        (&mut watcher, json!({"act": {"drop": 1}}), "watch"),
        (&mut guest, json!({"command": "kick Ann"}), "owner"),
    ] {
        peer.next("view");
        peer.send(line);
        let refused = peer.next("refused");
        assert!(refused["reason"].as_str().unwrap().contains(cause), "{refused}");
    }
    host.next("view");
    host.send(json!({"act": {"drop": 2}}));
    assert_eq!(watcher.next("view")["view"]["columns"], json!([[], [0], [], [], [], [], []]));
}
