//! The league's overlays, on a real hub. They need no bundle.

mod source;

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use self::source::Source;
use super::chromium::{Chromium, PATIENCE};
use super::take_turn;
use crate::support::club::hub::{Home, HubProcess};
use crate::support::lan::Lan;
use crate::support::peer::{PLAFEE, new_home, on_lan};
use crate::support::screen::{Process, Screen, wait_up_to};

const HUB: &str = "http://127.0.0.1:8787";
const MARKUP: &str = "<img src=x onerror=alert(1)><b>Ann</b>";
const HELPERS: &str = concat!(
    include_str!("../../../schema/tests/support/helpers.sql"),
    include_str!("../../../schema/tests/support/league.sql"),
);

/// A season that Sam streams, in which Ann and Bob have flakes.
struct Stream {
    lan: Lan,
    home: Home,
}

impl Stream {
    fn new() -> Self {
        Self { lan: Lan::new(1), home: Home::new(PLAFEE) }
    }

    fn start_hub(&self) -> HubProcess<'_> {
        let mut plafee = on_lan(&self.lan, 0, self.home.path());
        plafee.arg("hub");
        HubProcess::start_by(&self.home, plafee, "127.0.0.1:8787")
    }

    /// Returns the overlays' key.
    fn begin(&self) -> String {
        self.home.sql(HELPERS);
        self.home.sql(
            "select test.league_start('sam', '{ann,bob}');
            select test.game(who, 60, 1) from unnest('{ann,bob}'::text[]) who",
        );
        self.call("sam", &format!("rename_player(@ann, '{MARKUP}')"));
        self.call("sam", "get_overlay_key()").as_str().unwrap().to_owned()
    }

    fn call(&self, who: &str, call: &str) -> Value {
        let answer = self.home.sql(&format!("select test.league('{who}', $${call}$$)"));
        serde_json::from_str(&answer).unwrap()
    }
}

#[test]
fn each_overlay_plays_what_happens_after_it_loads_until_its_key_is_revoked() {
    let (_turn, stream) = (take_turn(), Stream::new());
    let mut hub = stream.start_hub();
    let key = stream.begin();
    let browser = Chromium::start(&stream.lan, 0);
    let open = |overlay: &str, language: &str| {
        let url = format!("{HUB}/overlays/{overlay}#key={key}&lang={language}");
        Source::open(&browser, &url, "live")
    };
    stream.call("sam", "add_subs(2, :key, @ann, 3)");
    stream.call("sam", "open_booster('personal', :key)");
    stream.call("bob", "open_duel(100, :key)");

    let booster = open("booster", "en");
    booster.assert_empty();
    let opening =
        booster.play_up_to(".recipient", || stream.call("sam", "open_booster('personal', :key)"));
    assert_eq!(booster.texts(".owner, .recipient"), json!([MARKUP, MARKUP]));
    assert_eq!(booster.texts(".card-name"), json!([opening["card"]["name"]]));
    booster.assert_drawn_over_nothing("overlay-booster");
    assert!(!booster.requests().contains(&key));
    drop(booster);

    let duel = open("duel", "fr");
    duel.assert_empty();
    let challenge = duel.play_up_to(".challenge", || stream.call("ann", "open_duel(750, :key)"));
    assert_eq!(duel.texts(".heading, .name, .stake"), json!(["Nouveau défi", MARKUP, "750"]));
    duel.assert_drawn_over_nothing("overlay-challenge");
    let accept = format!("accept_duel({})", challenge["id"]);
    let settled = duel.play_up_to(".winner", || stream.call("bob", &accept));
    let winner = if settled["host_won"] == true { "host" } else { "guest" };
    assert_eq!(duel.texts(".pot, .winner"), json!(["1\u{a0}500", settled[winner]["name"]]));
    duel.assert_drawn_over_nothing("overlay-duel");
    for side in ["host", "guest"] {
        let reached = format!(
            "Math.round(1000 * new DOMMatrix(getComputedStyle(document.querySelector('.{side} .trail')).transform).a)"
        );
        assert_eq!(duel.0.evaluate(&reached), settled["race"][side]["path"][40]);
    }
    drop(duel);

    let subs = open("subs", "en");
    assert_eq!(subs.texts(".total, .to-go, .added"), json!(["2", "48 to go", "98 to go"]));
    hub.terminate();
    subs.wait_for_state("away");
    assert_eq!(subs.texts(".total"), json!(["2"]));
    let _hub = stream.start_hub();
    subs.play_up_to(".added", || stream.call("sam", "add_subs(585, :key)"));
    assert_eq!(subs.texts(".total, .added"), json!(["587", "+585"]));
    assert_eq!(subs.texts(".goal .what"), json!(["Community + Frenzy booster", "Avalanche"]));
    assert_eq!(subs.texts(".does"), json!(["Flakes ×2", "A booster every 20 subs"]));
    subs.assert_drawn_over_nothing("overlay-subs");

    subs.go_on();
    subs.play_up_to(".notice", || stream.call("sam", "renew_overlay_key()"));
    subs.wait_for_state("refused");
    assert_eq!(subs.texts(".total"), json!([]));
}

#[test]
fn a_demo_reads_nothing_and_the_app_serves_the_overlays_of_another_club_at_launch() {
    let (_turn, stream) = (take_turn(), Stream::new());
    let hub = stream.start_hub();
    let key = stream.begin();

    // The hub stands in for Supabase, and an earlier launch has given out links.
    let (screen, home) = (Screen::open(), new_home());
    let choice = json!({"supabase": {"url": HUB, "key": hub.ready["key"]}});
    let club = json!({"version": 1, "choice": choice, "last_addresses": [], "overlays_of": HUB});
    fs::write(home.path().join("club.json"), club.to_string()).unwrap();
    fs::write(home.path().join("settings.toml"), "intro_seen = true\n").unwrap();
    let (mut plafee, map) = (on_lan(&stream.lan, 0, home.path()), home.path().join("map"));
    screen.receive(&mut plafee).env("PLAFEE_UI_MAP", &map).env("PLAFEE_PACE", "0");
    let _app = Process(plafee.env_remove("PLAFEE_OVERLAY_PORT").spawn().unwrap());
    assert!(wait_up_to(PATIENCE, || map.exists()));

    let browser = Chromium::start(&stream.lan, 0);
    let pages = "http://127.0.0.1:8792/overlays";
    let subs = Source::open(&browser, &format!("{pages}/subs#key={key}&lang=fr"), "live");
    subs.play_up_to(".added", || stream.call("sam", "add_subs(7, :key)"));
    assert_eq!(subs.texts(".total, .to-go"), json!(["7", "encore 43", "encore 93"]));
    subs.assert_drawn_over_nothing("overlay-from-the-app");
    drop(subs);

    for (overlay, shown) in [("booster", ".pack"), ("duel", ".challenge"), ("subs", ".total")] {
        let demo = Source::open(&browser, &format!("{pages}/{overlay}#demo&key={key}"), "demo");
        demo.play_up_to(shown, || ());
        let requests = demo.requests();
        assert!(requests.contains("demo.js"), "{requests}");
        assert!(!requests.contains("club.json") && !requests.contains(HUB), "{requests}");
    }
}

#[test]
#[ignore = "it is timed: `cargo xtask bench overlays` runs it"]
fn an_event_is_on_screen_within_a_second() {
    const RUNS: usize = 8;
    const TARGET: Duration = Duration::from_secs(1);
    /// The second frame after a change comes once the first has been drawn.
    const TIME_THE_NEXT: &str = "(selector) => {
        globalThis.shownAt = null;
        const watch = new MutationObserver((changes) => {
            if (!changes.some((it) => [...it.addedNodes].some((node) => node.matches?.(selector)))) return;
            watch.disconnect();
            requestAnimationFrame(() => requestAnimationFrame(() => (shownAt = Date.now())));
        });
        watch.observe(document.body, { childList: true, subtree: true });
    }";
    let (_turn, stream) = (take_turn(), Stream::new());
    let _hub = stream.start_hub();
    let key = stream.begin();
    stream.call("sam", &format!("add_subs({RUNS}, :key, @ann, 3)"));
    let browser = Chromium::start(&stream.lan, 0);
    let accept = "format('accept_duel(%s)', test.league('ann', 'open_duel(100, :key)') -> 'id')";
    let events = [
        ("booster", ".opening", "sam", "$$open_booster('personal', :key)$$"),
        ("duel", ".challenge", "ann", "'open_duel(100, :key)'"),
        ("duel", ".race", "bob", accept),
        ("subs", ".added", "sam", "'add_subs(1, :key)'"),
    ];
    let mut slowest = Duration::ZERO;
    for (overlay, shown, who, call) in events {
        let source = Source::open(&browser, &format!("{HUB}/overlays/{overlay}#key={key}"), "live");
        let time = |run| {
            // A show takes many seconds, and a new page has none to finish.
            source.0.reload();
            source.wait_for_state("live");
            stream.home.sql(
                "update private.league_duels set status = 'cancelled', guest_id = null;
                select test.set_flakes('ann', 1000), test.set_flakes('bob', 1000)",
            );
            source.0.evaluate(&format!("({TIME_THE_NEXT})('{shown}')"));
            // Each run meets the page's polling at another point.
            std::thread::sleep(TARGET * run as u32 / RUNS as u32);
            let began = "(1000 * extract(epoch from now()))::bigint";
            let began =
                stream.home.sql(&format!("select {began} from test.league('{who}', {call})"));
            source.0.wait_until("!!shownAt");
            let shown_at = source.0.evaluate("shownAt").as_u64().unwrap();
            Duration::from_millis(shown_at - began.parse::<u64>().unwrap())
        };
        let mut times: Vec<_> = (0..RUNS).map(time).collect();
        times.sort();
        println!("{overlay} {shown}: median {:?}, worst {:?}", times[RUNS / 2], times[RUNS - 1]);
        slowest = slowest.max(times[RUNS - 1]);
    }
    assert!(slowest < TARGET, "{slowest:?} misses the target of {TARGET:?}");
}
