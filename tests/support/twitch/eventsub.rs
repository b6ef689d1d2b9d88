//! The stand-in's EventSub sockets. An event goes only where it was subscribed to, and is not replayed.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;
use tungstenite::protocol::Role;

use super::{Message, STREAMER, State, User};

const NOW: &str = "2021-12-24T20:00:00.123456789Z";
const CHAT: &str = "channel.chat.notification";

pub(super) struct Session {
    id: String,
    socket: WebSocket<TcpStream>,
    subscriptions: Vec<Value>,
}

impl Session {
    fn send(&mut self, id: &str, kind: &str, payload: Value) {
        let mut metadata =
            json!({"message_id": id, "message_type": kind, "message_timestamp": NOW});
        if let Some(subscription) = payload.get("subscription") {
            metadata["subscription_type"] = subscription["type"].clone();
            metadata["subscription_version"] = subscription["version"].clone();
        }
        let frame = json!({"metadata": metadata, "payload": payload});
        // The bridge may have gone.
        self.socket.send(frame.to_string().into()).ok();
    }

    fn describe(&self, status: &str, keepalive: Option<u64>, url: Option<String>) -> Value {
        json!({"session": {
            "id": self.id, "status": status, "connected_at": NOW,
            "keepalive_timeout_seconds": keepalive, "reconnect_url": url,
        }})
    }
}

impl State {
    pub(super) fn welcome(&mut self, request: &Message, mut stream: TcpStream) -> Option<()> {
        let key = request.header("sec-websocket-key").as_bytes();
        let head = "HTTP/1.1 101 \r\nupgrade: websocket\r\nconnection: upgrade";
        let proof = tungstenite::handshake::derive_accept_key(key);
        stream
            .write_all(format!("{head}\r\nsec-websocket-accept: {proof}\r\n\r\n").as_bytes())
            .ok()?;

        let moved = self.sessions.iter().position(|old| old.id == request.field("from"));
        let subscriptions = moved.map(|at| self.sessions.remove(at).subscriptions);
        let socket = WebSocket::from_raw_socket(stream, Role::Server, None);
        let (id, subscriptions) = (self.fresh("session"), subscriptions.unwrap_or_default());
        let mut session = Session { id, socket, subscriptions };
        let welcome = session.describe("connected", self.next_keepalive.take().or(Some(600)), None);
        session.send(&self.fresh("frame"), "session_welcome", welcome);
        self.sessions.push(session);
        Some(())
    }

    pub(super) fn subscribe(&mut self, mut asked: Value) -> Option<Value> {
        let id = self.fresh("subscription");
        let transport =
            |session: &Session| json!({"method": "websocket", "session_id": session.id});
        let session = self.sessions.iter_mut().find(|it| asked["transport"] == transport(it))?;
        (asked["id"], asked["status"]) = (id.into(), "enabled".into());
        (asked["cost"], asked["created_at"]) = (0.into(), NOW.into());
        session.subscriptions.push(asked.clone());
        (asked["version"] == "1").then_some(asked)
    }

    /// Whether that many sockets have been opened, and the last has all three subscriptions.
    pub fn is_heard_on_socket(&self, number: usize) -> bool {
        self.count("/ws") == number
            && self.sessions.last().is_some_and(|it| it.subscriptions.len() == 3)
    }

    pub fn notify(&mut self, notice: &Value) {
        let frame = self.fresh("frame");
        self.notify_as(&frame, notice);
    }

    /// With the id of its frame.
    pub fn notify_as(&mut self, frame: &str, notice: &Value) {
        self.publish(frame, CHAT, notice);
    }

    pub fn add_moderator(&mut self, user: User) {
        self.moderators.get_or_insert_default().push(user.0.to_owned());
        let event = json!({
            "user_id": user.0, "user_login": user.login(), "user_name": user.1,
            "broadcaster_user_id": STREAMER.0, "broadcaster_user_login": STREAMER.login(),
            "broadcaster_user_name": STREAMER.1,
        });
        let frame = self.fresh("frame");
        self.publish(&frame, "channel.moderator.add", &event);
    }

    fn publish(&mut self, frame: &str, kind: &str, event: &Value) {
        for session in &mut self.sessions {
            if let Some(subscription) = session.subscriptions.iter().find(|it| it["type"] == kind) {
                let payload = json!({"subscription": subscription, "event": event});
                session.send(frame, "notification", payload);
            }
        }
    }

    pub fn ask_to_reconnect(&mut self) {
        let (frame, address) = (self.fresh("frame"), self.url.replace("http", "ws"));
        let session = self.sessions.last_mut().unwrap();
        let url = format!("{address}/ws?from={}", session.id);
        session.send(
            &frame,
            "session_reconnect",
            session.describe("reconnecting", None, Some(url)),
        );
    }

    /// As when the streamer disconnects the application in their settings.
    pub fn revoke(&mut self) {
        self.access_tokens.clear();
        self.refresh_tokens.clear();
        let (frame, session) = (self.fresh("frame"), self.sessions.last_mut().unwrap());
        for mut subscription in std::mem::take(&mut session.subscriptions) {
            subscription["status"] = "authorization_revoked".into();
            session.send(&frame, "revocation", json!({"subscription": subscription}));
        }
    }

    pub fn drop_sockets(&mut self) {
        self.sessions.clear();
    }
}
