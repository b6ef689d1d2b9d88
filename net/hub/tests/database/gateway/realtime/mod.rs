//! The hub's live socket, frame by frame and with the client.

mod channels;
mod client;
mod limits;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use data_encoding::BASE64URL_NOPAD as BASE64;
use futures::{SinkExt, StreamExt};
use hmac::{Hmac, KeyInit, Mac};
use plafee_club::{Activity, Club};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::players::player;
use super::{Site, token};

async fn soon<T>(wait: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(120), wait).await.expect("it never came")
}

fn own_topic(player: &Club) -> String {
    format!("player:{}", player.account().unwrap().0)
}

async fn presence_topic(player: &Club) -> String {
    player.mark_seen(Activity::Active).await.unwrap().topic
}

impl Site {
    fn socket_url(&self, query: &str) -> String {
        format!("ws://{}/realtime/v1/websocket?{query}", self.hub.address())
    }

    /// Ann and Bob.
    async fn two_friends(&self) -> [Club; 2] {
        let (ann, bob) =
            (player(&self.address(), "ann").await, player(&self.address(), "bob").await);
        ann.send_friend_request("bob").await.unwrap();
        bob.answer_friend_request("ann", true).await.unwrap();
        [ann, bob]
    }

    /// Topics that start with `open` get policies that allow every player everything.
    async fn open_some_channels(&self) {
        let policy = "create policy open on realtime.messages to authenticated
            using (realtime.topic() like 'open%')";
        self.owner.batch_execute(policy).await.unwrap();
    }

    async fn broadcast(&self, topic: &str, event: &str) {
        self.owner.execute("select realtime.send('{}', $1, $2)", &[&event, &topic]).await.unwrap();
    }

    async fn token_lasting(&self, player: &Club, seconds: u64) -> String {
        let secret = self.owner.query_one("select secret from hub.keys", &[]).await.unwrap();
        let exp = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() + seconds;
        let claims = json!({"sub": player.account().unwrap(), "session_id": "", "exp": exp});
        let parts = [r#"{"alg":"HS256","typ":"JWT"}"#, &claims.to_string()];
        let signed = parts.map(|part| BASE64.encode(part.as_bytes())).join(".");
        let mac =
            Hmac::<sha2::Sha256>::new_from_slice(secret.get(0)).unwrap().chain_update(&signed);
        format!("{signed}.{}", BASE64.encode(&mac.finalize().into_bytes()))
    }
}

/// A socket that is worked by hand. Whatever its version, it gives frames as objects.
struct Wire {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    has_arrays: bool,
    token: String,
}

impl Wire {
    async fn open(site: &Site, player: &Club, version: &str) -> Self {
        let url = site.socket_url(&format!("apikey={}&vsn={version}", site.hub.key()));
        let (socket, _) = connect_async(url).await.unwrap();
        Self { socket, has_arrays: version == "2.0.0", token: token(player, "access_token") }
    }

    async fn push(&mut self, topic: &str, event: &str, payload: Value) {
        let topic = if event == "heartbeat" { topic.into() } else { format!("realtime:{topic}") };
        let frame = if self.has_arrays {
            json!(["1", "1", topic, event, payload])
        } else {
            json!({"topic": topic, "event": event, "payload": payload, "ref": "1"})
        };
        // If the hub has closed the socket, `next` says so.
        self.socket.send(Message::text(frame.to_string())).await.ok();
    }

    /// Null once the socket has closed.
    async fn next(&mut self) -> Value {
        let Some(Ok(Message::Text(text))) = soon(self.socket.next()).await else {
            return Value::Null;
        };
        let frame: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(frame.is_array(), self.has_arrays);
        if self.has_arrays {
            json!({"ref": frame[1], "topic": frame[2], "event": frame[3], "payload": frame[4]})
        } else {
            frame
        }
    }

    /// The payload of the next frame, which must be of this event.
    async fn expect(&mut self, event: &str) -> Value {
        let mut frame = self.next().await;
        assert_eq!(frame["event"], event, "{frame}");
        frame["payload"].take()
    }

    /// `ok`, or the reason for the refusal.
    async fn ask(&mut self, topic: &str, event: &str, payload: Value) -> String {
        self.push(topic, event, payload).await;
        let reply = self.expect("phx_reply").await;
        reply["response"]["reason"].as_str().or(reply["status"].as_str()).unwrap().to_owned()
    }

    async fn join_with(&mut self, topic: &str, config: Value) -> String {
        self.ask(topic, "phx_join", json!({"config": config, "access_token": self.token})).await
    }

    async fn join(&mut self, topic: &str) -> String {
        self.join_with(topic, json!({"private": true, "broadcast": {"ack": true}})).await
    }

    /// Joins, and gives who is present.
    async fn watch(&mut self, topic: &str, key: &str) -> Value {
        let config = json!({"private": true, "presence": {"enabled": true, "key": key}});
        assert_eq!(self.join_with(topic, config).await, "ok");
        self.expect("presence_state").await
    }

    /// For a caller who may track, and so hears their own change first.
    async fn show(&mut self, topic: &str, status: &str) {
        self.push(topic, "presence", tracking(status)).await;
        self.expect("presence_diff").await;
        assert_eq!(self.expect("phx_reply").await["status"], "ok");
    }

    /// All that the database has sent on this player's own channel, as text.
    async fn broadcasts_so_far(&mut self, site: &Site, player: &Club) -> String {
        site.broadcast(&own_topic(player), "the end").await;
        let mut heard = String::new();
        while !heard.contains("the end") {
            heard += &self.expect("broadcast").await.to_string();
        }
        heard
    }

    /// Nothing is on its way that was posted before now.
    async fn assert_quiet(&mut self) {
        assert_eq!(self.ask("phoenix", "heartbeat", json!({})).await, "ok");
    }
}

fn tracking(status: &str) -> Value {
    json!({"type": "presence", "event": "track", "payload": {"status": status}})
}
