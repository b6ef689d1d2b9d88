//! The browser client in real Chromium, with a phone's screen. `cargo xtask web` builds it first.

mod alone;
mod chromium;
mod evening;
mod guest;
mod hub;
mod overlays;
mod phone;

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

use crate::support::lan::Lan;
use crate::support::peer::Peer;

/// A page's equivalent of `--autoplay normal --pace 0`.
const AUTOPLAY: &str = "globalThis.PLAFEE_AUTOPLAY = 'normal'; globalThis.PLAFEE_PACE = '0';";

/// Several browsers at once starve each other until their handshakes time out.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A desktop that hosts on the first machine, and the link that its lobby's QR code holds.
fn host(lan: &Lan, args: &str) -> (Peer, String) {
    let mut host = Peer::start_on(lan, 0, &format!("host --name Ann --grace 600 {args}"));
    let link = host.next("hosting")["web_link"].as_str().map(str::to_owned);
    (host, link.expect("there is a bundle to serve: run `cargo xtask web`"))
}

/// The people of a `room` event.
fn people(event: &Value) -> &[Value] {
    event["people"].as_array().map_or(&[], Vec::as_slice)
}

/// How long a tab stays hidden or locked, beyond what its test needs.
fn absence() -> std::time::Duration {
    let seconds = std::env::var("PLAFEE_TEST_ABSENT_SECONDS").map(|text| text.parse().unwrap());
    std::time::Duration::from_secs(seconds.unwrap_or(0))
}
