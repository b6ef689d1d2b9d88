//! Twitch's API, as the streamer, and the one place where their tokens are renewed.

use reqwest::RequestBuilder;
use serde_json::{Value, json};
use tokio::sync::Mutex;
use twitch_api::eventsub::{EventSubscription, Transport};

use crate::login::{Holder, Oauth, brief, read, send};
use crate::memory::{Login, Tokens};
use crate::status::Board;
use crate::{BridgeError, Memory, Step};

/// As many as the club takes.
const MAX_MODERATORS: usize = 1_000;
const PAGE: usize = 100;

pub(crate) struct Helix<'a> {
    pub(crate) oauth: &'a Oauth,
    pub(crate) channel_id: String,
    tokens: Mutex<Tokens>,
    memory: &'a Memory,
    board: &'a Board,
}

impl<'a> Helix<'a> {
    pub(crate) fn new(
        oauth: &'a Oauth,
        login: Login,
        memory: &'a Memory,
        board: &'a Board,
    ) -> Self {
        let (channel_id, tokens) = (login.channel.channel_id, Mutex::new(login.tokens));
        Self { oauth, channel_id, tokens, memory, board }
    }

    pub(crate) async fn validate(&self) -> Result<Holder, BridgeError> {
        read(self.send(|token| self.oauth.validation(token)).await?)
    }

    pub(crate) async fn subscribe<E: EventSubscription>(
        &self,
        session: &str,
        condition: E,
    ) -> Result<(), BridgeError> {
        let body = json!({
            "type": E::EVENT_TYPE, "version": E::VERSION, "condition": condition,
            "transport": Transport::websocket(session),
        });
        match self.post("eventsub/subscriptions", body).await {
            Ok(_) | Err(BridgeError::Refused { status: 409, .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }

    pub(crate) async fn moderators(&self) -> Result<Vec<String>, BridgeError> {
        let (mut ids, mut after) = (Vec::new(), None);
        for _ in 0..MAX_MODERATORS / PAGE {
            let request = |token: &str| {
                let request = self.oauth.http.get(self.url("moderation/moderators"));
                let request = request.query(&[("broadcaster_id", &self.channel_id)]);
                self.signed(request.query(&[("first", PAGE)]).query(&[("after", &after)]), token)
            };
            let page = self.send(request).await?;
            for moderator in page["data"].as_array().ok_or(BridgeError::BadReply)? {
                ids.push(moderator["user_id"].as_str().ok_or(BridgeError::BadReply)?.to_owned());
            }
            after = page["pagination"]["cursor"].as_str().map(str::to_owned);
            if after.as_deref().is_none_or(str::is_empty) {
                break;
            }
        }
        Ok(ids)
    }

    pub(crate) async fn say(&self, message: &str) -> Result<(), BridgeError> {
        let id = &self.channel_id;
        let body = json!({"broadcaster_id": id, "sender_id": id, "message": message});
        let verdict = &self.post("chat/messages", body).await?["data"][0];
        let dropped = || BridgeError::Dropped(brief(&verdict["drop_reason"]["message"]));
        (verdict["is_sent"] == true).then_some(()).ok_or_else(dropped)
    }

    async fn post(&self, path: &str, body: Value) -> Result<Value, BridgeError> {
        let request = |token: &str| {
            let request = self.oauth.http.post(self.url(path)).body(body.to_string());
            self.signed(request.header("content-type", "application/json"), token)
        };
        self.send(request).await
    }

    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.oauth.endpoints.helix)
    }

    fn signed(&self, request: RequestBuilder, token: &str) -> RequestBuilder {
        request.bearer_auth(token).header("client-id", &self.oauth.client_id)
    }

    /// Twitch advises renewing a token when it is refused, and not ahead of time.
    async fn send(&self, request: impl Fn(&str) -> RequestBuilder) -> Result<Value, BridgeError> {
        let token = self.tokens.lock().await.access_token.clone();
        match send(request(&token)).await {
            Err(BridgeError::Refused { status: 401, .. }) => {
                let token = self.renew(&token).await?;
                send(request(&token)).await
            }
            answer => answer,
        }
    }

    /// A refresh token works once: callers take turns, and the new one is stored before any use.
    async fn renew(&self, refused: &str) -> Result<String, BridgeError> {
        let mut tokens = self.tokens.lock().await;
        if tokens.access_token == refused {
            *tokens = self.oauth.refresh(&tokens.refresh_token).await?;
            let stored = self.memory.change(|kept| {
                kept.login.iter_mut().for_each(|login| login.tokens = tokens.clone());
            });
            self.board.note(Step::Storage, stored)?;
        }
        Ok(tokens.access_token.clone())
    }
}
