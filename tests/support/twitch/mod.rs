//! A stand-in for Twitch on 127.0.0.1: its OAuth service, its API and EventSub. It is as strict as
//! Twitch's reference says, and its payloads are written from the fields listed there.

mod api;
mod eventsub;
pub mod notices;

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use url::Url;

/// The confidential application, for a hub.
pub const HUB_CLIENT: (&str, &str) = ("hubapp", "hubsecret");
/// The public one, for a bridge.
pub const BRIDGE_CLIENT: &str = "bridgeapp";

/// An id, and a display name whose lower case is the login.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct User(pub &'static str, pub &'static str);

pub const STREAMER: User = User("100", "SamTV");
pub const ANN: User = User("201", "AnnTV");

impl User {
    fn login(self) -> String {
        self.1.to_lowercase()
    }
}

#[derive(Default)]
pub struct State {
    /// Who is signed in to Twitch in the browser, and agrees. With nobody, consent is declined.
    pub browser: Option<User>,
    /// Who has entered the device code.
    pub code_entered_by: Option<User>,
    /// `None` makes the look-up fail.
    pub moderators: Option<Vec<String>>,
    /// What the next welcome announces. The stand-in sends no keepalive.
    pub next_keepalive: Option<u64>,
    pub chat: Vec<String>,
    /// The path of each request, and the grant type of those for a token.
    pub requests: Vec<String>,
    url: String,
    serial: u64,
    codes: HashMap<String, (User, String)>,
    access_tokens: HashMap<String, api::Grant>,
    refresh_tokens: HashMap<String, api::Grant>,
    sessions: Vec<eventsub::Session>,
    is_closed: bool,
}

impl State {
    fn fresh(&mut self, prefix: &str) -> String {
        self.serial += 1;
        format!("{prefix}-{}", self.serial)
    }

    pub fn count(&self, request: &str) -> usize {
        self.requests.iter().filter(|made| *made == request).count()
    }

    pub fn expire_access_tokens(&mut self) {
        self.access_tokens.clear();
    }
}

pub struct Twitch(Arc<Mutex<State>>);

impl Twitch {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = State { url, moderators: Some(Vec::new()), ..State::default() };
        let state = Arc::new(Mutex::new(state));
        let shared = state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !shared.lock().unwrap().is_closed) {
                let state = shared.clone();
                std::thread::spawn(move || serve(stream.ok()?, &state));
            }
        });
        Self(state)
    }

    pub fn url(&self) -> String {
        self.state().url.clone()
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    #[track_caller]
    pub fn wait_until(&self, is_done: impl Fn(&State) -> bool) {
        wait_until(|| is_done(&self.state()));
    }
}

impl Drop for Twitch {
    fn drop(&mut self) {
        let Ok(mut state) = self.0.lock() else { return };
        state.is_closed = true;
        state.sessions.clear();
        // It wakes the listener.
        TcpStream::connect(state.url.trim_start_matches("http://")).ok();
    }
}

#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(40));
    }
}

/// A request or a response.
struct Message {
    /// A request's target, or a response's status.
    subject: String,
    headers: HashMap<String, String>,
    body: String,
}

impl Message {
    fn read(stream: &TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(stream);
        let mut lines = reader.by_ref().lines().map_while(Result::ok);
        let subject = lines.next()?.split(' ').nth(1)?.to_owned();
        let headers: HashMap<_, _> = lines
            .map_while(|line| line.split_once(": ").map(|(k, v)| (k.to_lowercase(), v.to_owned())))
            .collect();
        let length = headers.get("content-length").map_or(Some(0), |it| it.parse().ok())?;
        let body = std::io::read_to_string(reader.take(length)).ok()?;
        Some(Self { subject, headers, body })
    }

    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    fn path(&self) -> &str {
        self.subject.split('?').next().unwrap_or_default()
    }

    /// From the query or the form.
    fn field(&self, name: &str) -> String {
        let query = self.subject.split_once('?').map_or(&*self.body, |(_, query)| query);
        let mut pairs = url::form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into()).unwrap_or_default()
    }
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) -> Option<()> {
    let request = Message::read(&stream)?;
    let mut state = state.lock().unwrap();
    state
        .requests
        .push(format!("{} {}", request.path(), request.field("grant_type")).trim().into());
    let (status, header, body) = match request.path() {
        "/ws" => return state.welcome(&request, stream),
        "/oauth2/authorize" => {
            (302, format!("location: {}", state.consent(&request)), String::new())
        }
        _ => {
            let (status, body) = state.answer(&request);
            (status, "content-type: application/json".to_owned(), body.to_string())
        }
    };
    let head = format!("HTTP/1.1 {status} \r\n{header}\r\ncontent-length: {}", body.len());
    stream.write_all(format!("{head}\r\nconnection: close\r\n\r\n{body}").as_bytes()).ok()
}

/// Follows redirects as a browser would, and returns the last page's body.
pub fn browse(url: &str) -> String {
    let url = Url::parse(url).unwrap();
    assert_eq!(url.host_str(), Some("127.0.0.1"), "a test never leaves this machine");
    let mut stream = TcpStream::connect(url.authority()).unwrap();
    let target = &url[url::Position::BeforePath..url::Position::AfterQuery];
    let request = format!("GET {target} HTTP/1.1\r\nhost: {}\r\n\r\n", url.authority());
    stream.write_all(request.as_bytes()).unwrap();
    let response = Message::read(&stream).unwrap();
    if response.subject == "302" { browse(response.header("location")) } else { response.body }
}
