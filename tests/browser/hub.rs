//! A page that a hub serves.

use std::thread::sleep;

use super::chromium::Chromium;
use super::phone::Phone;
use super::{absence, people, take_turn};
use crate::support::club::hub::{Home, HubProcess};
use crate::support::lan::Lan;
use crate::support::peer::{PLAFEE, Peer, on_lan};

#[test]
fn a_browser_hosts_a_desktop_through_the_hub_and_from_a_hidden_tab() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let mut hub = Peer::start_on(&lan, 0, "hub --no-club");
    hub.next("ready");
    let browser = Chromium::start(&lan, 1);
    let page = format!("http://{}:8787/", lan.address(0));
    let phone = Phone::open_with(&browser, &page, "globalThis.PLAFEE_PACE = '50'");
    phone.tap_until("Connect Four", "Host a room");
    phone.tap_until("Host a room", "QR code: This wifi");
    phone.tap_until("QR code: ", "QR code of ");
    phone.screenshot("qr");
    let name = phone.find("QR code of ").remove(0)["name"].take();
    let link = name.as_str().unwrap().rsplit(' ').next().unwrap();
    assert!(link.starts_with(&page), "{link}");
    phone.close_dialog();
    phone.scroll_above_footer("Turn timer: next");
    phone.tap_until("Turn timer: next", "Turn timer: 10 s");

    let mut guest = Peer::start_on(&lan, 2, &format!("join {link} --autoplay normal --pace 0"));
    assert_eq!(guest.next("joined")["relayed"], true);
    phone.tap_until("Start", "Column 1");
    phone.set_hidden(true);
    // Nobody touches the phone's seat, so only the hidden tab's timer can play it.
    guest.wait_until(|event| event["seq"] == 2);
    sleep(absence());
    phone.set_hidden(false);

    while !phone.shows("Fair play") {
        let before = phone.find("Column ");
        phone.persist(
            "a move",
            || phone.tap("Column "),
            || phone.shows("Fair play") || phone.find("Column ") != before,
        );
    }
    assert_eq!(guest.next("ended")["audit"], "ok");
    assert_eq!(guest.all("host_lost").count(), 0);
    assert!(guest.all("room").flat_map(people).all(|person| person["away"] == false));
}

#[test]
fn a_phone_signs_up_at_the_club_of_its_hub_and_is_still_signed_in_after_a_reload() {
    let _turn = take_turn();
    let (lan, home) = (Lan::new(1), Home::new(PLAFEE));
    let mut plafee = on_lan(&lan, 0, home.path());
    plafee.arg("hub");
    let _hub = HubProcess::start_by(&home, plafee, "0.0.0.0:8787");
    let browser = Chromium::start(&lan, 0);
    let phone = Phone::open(&browser, "http://localhost:8787/");
    phone.tap_until("Club", "I am new");
    phone.tap_until("I am new", "Create my account");
    for (field, text) in
        [("E-mail", "zoe@example.org"), ("Nickname", "Zoe_7"), ("Password", "Tr1cky-horse")]
    {
        phone.focus(field);
        phone.insert(text);
    }
    phone.screenshot("sign-up");
    phone.tap_until("Create my account", "Profile of Zoe_7");
    phone.reload();
    phone.tap_until("Club", "Profile of Zoe_7");
    phone.screenshot("club");
}
