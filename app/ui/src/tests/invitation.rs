use egui::OutputCommand;
use egui_kittest::kittest::Queryable;
use plafee_room::Audience;
use plafee_runtime::{WebLink, WebLinkError};

use super::bench::{Bench, DESKTOP};
use crate::look::Language;
use crate::screens::Invitation;

const ON_THE_HUB: &str = "https://hub.example.org/#K7QF-M2XD.abc";
const ON_THE_WIFI: &str = "http://192.168.1.20:8788/#K7QF-M2XD.abc";

fn lobby(language: Language, fault: Option<WebLinkError>) -> Bench {
    let mut bench = Bench::home(DESKTOP, language).enter("scopa", 2, &[]);
    let links = [(ON_THE_HUB, Audience::Anywhere), (ON_THE_WIFI, Audience::ThisNetwork)]
        .map(|(url, audience)| WebLink { url: url.to_owned(), audience });
    let invitation = Invitation::new(
        (bench.record.invite(), Default::default()),
        fault.map_or(Ok(links.into()), Err),
    );
    bench.arcade().visit.as_mut().unwrap().desk.invitation = Some(invitation);
    bench.settle();
    bench
}

#[test]
fn the_lobby_says_who_can_reach_it_and_copies_the_link_that_is_shown() {
    let mut bench = lobby(Language::English, None);
    bench.click("QR code: Anywhere");
    assert!(bench.shows(ON_THE_HUB));
    bench.click("For friends: next");
    assert!(bench.shows(ON_THE_WIFI) && bench.shows("on this wifi only"));
    bench.press(egui::Key::Escape);
    bench.harness.get_by_label("Copy link").click_accesskit();
    bench.harness.step();
    let commands = &bench.harness.output().platform_output.commands;
    assert_eq!(commands[..], [OutputCommand::CopyText(ON_THE_WIFI.to_owned())]);
}

#[test]
fn it_fits_every_screen_in_both_languages() {
    for (language, control) in [(Language::English, "QR code"), (Language::French, "Code QR")] {
        let mut bench = lobby(language, None);
        bench.assert_fits_everywhere("a lobby with a QR code");
        bench.click(control);
        bench.assert_fits_everywhere("the QR code");
    }
}

#[test]
fn streamer_mode_draws_no_code() {
    let mut bench = lobby(Language::English, None);
    bench.arcade().settings.streamer_mode = true;
    bench.settle();
    bench.click("QR code: Anywhere");
    assert!(bench.shows("Streamer mode hides") && !bench.shows("K7QF"));
}

#[test]
fn a_copy_with_no_bundle_says_how_to_get_it() {
    let mut bench = lobby(Language::English, Some(WebLinkError::NoBundle));
    bench.click("QR code: No phones yet");
    assert!(bench.shows("cargo xtask web"));
}
