//! A tab with a phone's screen, read through `PLAFEE_UI_MAP` and worked by touch.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use data_encoding::BASE64;
use serde_json::{Value, json};

use super::chromium::{Chromium, PATIENCE};

const TAP_AGAIN_AFTER: Duration = Duration::from_secs(6);
const POLL: Duration = Duration::from_millis(150);
/// Software GL would starve the page. The app runs every frame, but paints only for a screenshot.
const PAINT_SELDOM: &str = "{
    const gl = WebGL2RenderingContext.prototype, { clear, drawElements } = gl;
    let paints = false;
    gl.clear = function (mask) {
        paints = !!globalThis.onPaint;
        if (paints) { clear.call(this, mask); onPaint(); onPaint = null; }
    };
    gl.drawElements = function (...what) { if (paints) drawElements.apply(this, what); };
}";
const PAINT_NOW: &str = "new Promise((done) => {
    globalThis.onPaint = done;
    document.querySelector('canvas').dispatchEvent(new MouseEvent('mouseleave'));
    setTimeout(done, 5000);
})";

pub(super) struct Phone<'a> {
    browser: &'a Chromium,
    target: Value,
    session: String,
}

impl<'a> Phone<'a> {
    pub(super) fn open(browser: &'a Chromium, url: &str) -> Self {
        Self::open_with(browser, url, "")
    }

    /// `script` runs before the page's own, at each load.
    pub(super) fn open_with(browser: &'a Chromium, url: &str, script: &str) -> Self {
        let blank = json!({"url": "about:blank", "newWindow": true});
        let target = browser.call(None, "Target.createTarget", blank)["targetId"].take();
        let attach = json!({"targetId": target, "flatten": true});
        let session = browser.call(None, "Target.attachToTarget", attach)["sessionId"].take();
        let phone = Self { browser, target, session: session.as_str().unwrap().to_owned() };
        let screen = json!({"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": true});
        let source = format!("globalThis.PLAFEE_UI_MAP = ''; {PAINT_SELDOM} {script}");
        phone.call("Emulation.setDeviceMetricsOverride", screen);
        phone.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true}));
        let still = json!([{"name": "prefers-reduced-motion", "value": "reduce"}]);
        phone.call("Emulation.setEmulatedMedia", json!({"features": still}));
        phone.call("Page.enable", json!({}));
        phone.call("Runtime.enable", json!({}));
        phone.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": source}));
        phone.go_to(url);
        phone
    }

    #[track_caller]
    pub(super) fn call(&self, method: &str, params: Value) -> Value {
        self.browser.call(Some(&self.session), method, params)
    }

    /// Null while the tab is between two pages.
    pub(super) fn evaluate(&self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut answer = self.browser.ask(Some(&self.session), "Runtime.evaluate", params);
        answer["result"]["result"]["value"].take()
    }

    pub(super) fn go_to(&self, url: &str) {
        self.leave_page("Page.navigate", json!({"url": url}));
    }

    pub(super) fn reload(&self) {
        self.leave_page("Page.reload", json!({}));
    }

    fn leave_page(&self, method: &str, params: Value) {
        self.evaluate("globalThis.isOldPage = true");
        self.call(method, params);
        self.wait_until("typeof isOldPage == 'undefined'");
    }

    /// By minimising its window.
    pub(super) fn set_hidden(&self, is_hidden: bool) {
        let window =
            self.browser.call(None, "Browser.getWindowForTarget", json!({"targetId": self.target}));
        let bounds = json!({"windowState": if is_hidden { "minimized" } else { "normal" }});
        let params = json!({"windowId": window["windowId"], "bounds": bounds});
        self.browser.call(None, "Browser.setWindowBounds", params);
        self.wait_until(&format!("document.hidden == {is_hidden}"));
    }

    /// As a phone does with its screen off: no code of the page runs.
    pub(super) fn set_locked(&self, is_locked: bool) {
        if is_locked {
            self.set_hidden(true);
            self.call("Page.setWebLifecycleState", json!({"state": "frozen"}));
        } else {
            self.call("Page.setWebLifecycleState", json!({"state": "active"}));
            self.set_hidden(false);
        }
    }

    fn items(&self) -> Vec<Value> {
        let map = self.evaluate("globalThis.PLAFEE_UI_MAP");
        map.as_str().unwrap_or_default().lines().map(|line| line.parse().unwrap()).collect()
    }

    /// All that is on screen with a name that starts this way.
    pub(super) fn find(&self, start: &str) -> Vec<Value> {
        let mut items = self.items();
        items.retain(|item| item["name"].as_str().is_some_and(|name| name.starts_with(start)));
        items
    }

    pub(super) fn shows(&self, start: &str) -> bool {
        !self.find(start).is_empty()
    }

    /// Taps a usable control whose name starts this way, if there is one.
    pub(super) fn tap(&self, start: &str) -> bool {
        let Some(control) = self.find(start).into_iter().find(|it| it["enabled"] == true) else {
            return false;
        };
        let middle = |axis: usize| {
            (control["rect"][axis].as_f64().unwrap() + control["rect"][axis + 2].as_f64().unwrap())
                / 2.0
        };
        let (x, y) = (middle(0), middle(1));
        let hidden_by = y - y.clamp(20.0, 630.0);
        if hidden_by != 0.0 {
            self.swipe((-hidden_by - 120f64.copysign(hidden_by)).clamp(-250.0, 250.0));
            return false;
        }
        for (kind, points) in [("touchStart", json!([{"x": x, "y": y}])), ("touchEnd", json!([]))] {
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}));
        }
        true
    }

    fn swipe(&self, down: f64) {
        let swipe = json!({"x": 180, "y": 320, "yDistance": down, "gestureSourceType": "touch"});
        self.call("Input.synthesizeScrollGesture", swipe);
    }

    /// A lobby scrolls behind its Start button, which would take a tap meant for what it covers.
    #[track_caller]
    pub(super) fn scroll_above_footer(&self, control: &str) {
        let is_clear = |it: &Value| it["rect"][3].as_f64().is_some_and(|bottom| bottom < 540.0);
        let scroll = || {
            self.swipe(-150.0);
            false
        };
        self.persist(control, scroll, || self.find(control).iter().any(is_clear));
    }

    /// Tries `attempt` until `is_done`. After one that could be made, it waits a while.
    #[track_caller]
    pub(super) fn persist(
        &self,
        goal: &str,
        attempt: impl Fn() -> bool,
        is_done: impl Fn() -> bool,
    ) {
        let (deadline, mut next_attempt) = (Instant::now() + PATIENCE, Instant::now());
        while !is_done() {
            if Instant::now() > deadline {
                self.screenshot("failure");
                let curtain = self.evaluate("document.body.innerText");
                panic!("no {goal:?}, but {curtain} and {}", Value::from(self.items()));
            }
            if Instant::now() >= next_attempt && attempt() {
                next_attempt = Instant::now() + TAP_AGAIN_AFTER;
            }
            sleep(POLL);
        }
    }

    #[track_caller]
    pub(super) fn wait_until(&self, expression: &str) {
        self.persist(expression, || false, || self.evaluate(expression) == true);
    }

    #[track_caller]
    pub(super) fn wait_for(&self, start: &str) {
        self.persist(start, || false, || self.shows(start));
    }

    #[track_caller]
    pub(super) fn tap_until(&self, control: &str, expected: &str) {
        self.persist(expected, || self.tap(control), || self.shows(expected));
    }

    #[track_caller]
    pub(super) fn seated(self) -> Self {
        self.wait_for_room();
        self
    }

    /// A starved machine may give up on its way in, and is then reloaded.
    #[track_caller]
    pub(super) fn wait_for_room(&self) {
        let reload = || {
            eprintln!("reloading after {}", Value::from(self.items()));
            self.reload();
        };
        let retry = || self.shows("No way in").then(reload).is_some();
        self.persist("a room", retry, || self.shows("Room menu"));
    }

    pub(super) fn close_dialog(&self) {
        self.persist("no dialog", || self.tap("Close"), || !self.shows("Close"));
    }

    /// Taps until the field has the keyboard: a phone shows one for an input that has the focus.
    pub(super) fn focus(&self, field: &str) {
        let has_keyboard = || {
            self.find(field).iter().any(|item| item["focused"] == true)
                && self.evaluate("document.activeElement.tagName") == "INPUT"
        };
        self.persist(field, || self.tap(field), has_keyboard);
    }

    pub(super) fn insert(&self, text: &str) {
        self.call("Input.insertText", json!({"text": text}));
    }

    #[track_caller]
    pub(super) fn wait_for_value(&self, field: &str, text: &str) {
        self.persist(text, || false, || self.find(field).iter().any(|item| item["value"] == text));
    }

    /// Into `PLAFEE_TEST_SHOTS`, if that names a folder.
    pub(super) fn screenshot(&self, name: &str) {
        if let Some(folder) = std::env::var_os("PLAFEE_TEST_SHOTS") {
            self.evaluate(PAINT_NOW);
            let picture = self.call("Page.captureScreenshot", json!({}));
            let bytes = BASE64.decode(picture["data"].as_str().unwrap().as_bytes()).unwrap();
            std::fs::write(Path::new(&folder).join(format!("{name}.png")), bytes).unwrap();
        }
    }
}
