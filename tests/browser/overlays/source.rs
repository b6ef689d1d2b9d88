//! An overlay as OBS shows it: a wide page over nothing.

use serde_json::{Value, json};

use crate::browser::chromium::Chromium;
use crate::browser::phone::Phone;

/// Notes what the policy blocks, and holds the page's timers while something matches `holdAt`, so
/// that no show is over before a starved test has looked at it.
const WATCH: &str = "{
    globalThis.faults = [];
    addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective));
    addEventListener('error', (event) => faults.push(event.message ?? event.target.src), true);
    const later = setTimeout;
    globalThis.setTimeout = (run, wait) => later(function due() {
        globalThis.holdAt && document.querySelector(holdAt) ? later(due, 50) : run();
    }, wait);
}";
const AT_REST: &str = "document.getAnimations().every((it) =>
    it.playState == 'finished' || it.effect.getTiming().iterations == Infinity)";
/// The shares of a PNG's pixels that are wholly clear, and nearly opaque.
const COVERAGE: &str = "async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const alphas = pen.getImageData(0, 0, picture.width, picture.height).data.filter((_, at) => at % 4 == 3);
    return [alphas.filter((it) => it == 0), alphas.filter((it) => it > 230)].map((it) => it.length / alphas.length);
}";

pub(super) struct Source<'a>(pub(super) Phone<'a>);

impl<'a> Source<'a> {
    pub(super) fn open(browser: &'a Chromium, url: &str, state: &str) -> Self {
        let tab = Phone::open_with(browser, "about:blank", WATCH);
        let screen = json!({"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": false});
        let clear = json!({"color": {"r": 0, "g": 0, "b": 0, "a": 0}});
        tab.call("Emulation.setDeviceMetricsOverride", screen);
        tab.go_to(url);
        tab.call("Emulation.setDefaultBackgroundColorOverride", clear);
        let source = Self(tab);
        source.wait_for_state(state);
        source
    }

    #[track_caller]
    pub(super) fn wait_for_state(&self, state: &str) {
        self.0.wait_until(&format!("document.body?.dataset.state == '{state}'"));
    }

    /// Does `act`, and stops the show at the first thing that matches `selector`.
    #[track_caller]
    pub(super) fn play_up_to<T>(&self, selector: &str, act: impl FnOnce() -> T) -> T {
        self.0.evaluate(&format!("globalThis.holdAt = {}", json!(selector)));
        let done = act();
        self.0.wait_until("!!document.querySelector(holdAt)");
        done
    }

    pub(super) fn go_on(&self) {
        self.0.evaluate("globalThis.holdAt = null");
    }

    pub(super) fn texts(&self, selector: &str) -> Value {
        let all = format!("[...document.querySelectorAll({})]", json!(selector));
        self.0.evaluate(&format!("{all}.map((it) => it.textContent)"))
    }

    /// The addresses that it has asked for.
    pub(super) fn requests(&self) -> String {
        self.0.evaluate("performance.getEntriesByType('resource').map((it) => it.name)").to_string()
    }

    fn coverage(&self) -> [f64; 2] {
        self.0.wait_until(AT_REST);
        let picture = self.0.call("Page.captureScreenshot", json!({}));
        let shares = self.0.evaluate(&format!("({COVERAGE})({})", picture["data"]));
        serde_json::from_value(shares).unwrap()
    }

    #[track_caller]
    pub(super) fn assert_empty(&self) {
        assert_eq!(self.coverage(), [1.0, 0.0]);
    }

    /// Something shows, the game shows around it, and no name has become markup.
    #[track_caller]
    pub(super) fn assert_drawn_over_nothing(&self, name: &str) {
        let [clear, opaque] = self.coverage();
        assert!(clear > 0.1 && opaque > 0.02, "{name}: {clear} clear, {opaque} opaque");
        assert_eq!(self.texts("b, img[onerror]"), json!([]));
        assert_eq!(self.0.evaluate("faults"), json!([]));
        self.0.screenshot(name);
    }
}

impl Drop for Source<'_> {
    /// Its animations would go on taking a core.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.0.call("Page.close", json!({}));
        }
    }
}
