//! The stand-in's OAuth service and API.

use serde_json::{Value, json};

use super::{BRIDGE_CLIENT, HUB_CLIENT, Message, State, User};

/// Fewer than are asked for, which Twitch may do, so that every test turns pages.
const PAGE: usize = 2;

type Answer = (u16, Value);

#[derive(Clone)]
pub(super) struct Grant {
    user: User,
    client_id: String,
    scopes: Vec<String>,
}

fn refusal(status: u16, message: &str) -> Answer {
    (status, json!({"status": status, "message": message}))
}

impl State {
    /// Where Twitch's page sends the browser.
    pub(super) fn consent(&mut self, request: &Message) -> String {
        assert_eq!(request.field("client_id"), HUB_CLIENT.0);
        assert_eq!(request.field("response_type"), "code");
        let (back, state) = (request.field("redirect_uri"), request.field("state"));
        let Some(user) = self.browser else {
            return format!("{back}?error=access_denied&error_description=Denied&state={state}");
        };
        let code = self.fresh("code");
        self.codes.insert(code.clone(), (user, back.clone()));
        format!("{back}?code={code}&scope=user%3Aread%3Aemail&state={state}")
    }

    pub(super) fn answer(&mut self, request: &Message) -> Answer {
        let (scheme, token) = request.header("authorization").split_once(' ').unwrap_or_default();
        match (request.path(), self.access_tokens.get(token).cloned()) {
            // A page for a browser to end at, which shows the query that it was given.
            ("/landing", _) => (200, request.subject.split('?').nth(1).into()),
            ("/oauth2/device", _) if request.field("client_id") != BRIDGE_CLIENT => {
                refusal(400, "invalid client")
            }
            ("/oauth2/device", _) => {
                let page = format!("{}/activate?public=true&device-code=SNOWBALL", self.url);
                let offer = json!({
                    "device_code": "device", "expires_in": 1800, "interval": 1,
                    "user_code": "SNOWBALL", "verification_uri": page,
                });
                (200, offer)
            }
            ("/oauth2/token", _) => self.grant(request),
            (_, None) => refusal(401, "invalid access token"),
            ("/oauth2/validate", Some(Grant { user, client_id, scopes })) => {
                let holder = json!({
                    "client_id": client_id, "login": user.login(), "scopes": scopes,
                    "user_id": user.0, "expires_in": 14_000,
                });
                (200, holder)
            }
            (_, Some(grant))
                if scheme != "Bearer" || request.header("client-id") != grant.client_id =>
            {
                refusal(401, "Client ID and OAuth token do not match")
            }
            (_, Some(grant)) => self.helix(request, &grant),
        }
    }

    fn grant(&mut self, request: &Message) -> Answer {
        let client_id = request.field("client_id");
        let of = |user, scopes: &str| {
            let scopes = scopes.split(' ').map(str::to_owned).collect();
            Grant { user, client_id: client_id.clone(), scopes }
        };
        let grant = match &*request.field("grant_type") {
            "authorization_code" if request.field("client_secret") != HUB_CLIENT.1 => {
                return refusal(403, "invalid client secret");
            }
            "authorization_code" => match self.codes.remove(&request.field("code")) {
                Some((user, back)) if back == request.field("redirect_uri") => {
                    of(user, "user:read:email")
                }
                _ => return refusal(400, "Invalid authorization code"),
            },
            "urn:ietf:params:oauth:grant-type:device_code" => match self.code_entered_by.take() {
                _ if request.field("device_code") != "device" => {
                    return refusal(400, "invalid device code");
                }
                Some(user) => of(user, &request.field("scopes")),
                None => return refusal(400, "authorization_pending"),
            },
            _ => match self.refresh_tokens.remove(&request.field("refresh_token")) {
                Some(grant) if grant.client_id == client_id => grant,
                _ => return refusal(400, "Invalid refresh token"),
            },
        };
        // Twitch's refresh tokens hold characters that a form must escape.
        let (access, refresh) = (self.fresh("access"), self.fresh("refresh%6+&"));
        let tokens = json!({
            "access_token": access, "refresh_token": refresh, "expires_in": 14_000,
            "scope": grant.scopes, "token_type": "bearer",
        });
        self.access_tokens.insert(access, grant.clone());
        self.refresh_tokens.insert(refresh, grant);
        (200, tokens)
    }

    fn helix(&mut self, request: &Message, Grant { user, scopes, .. }: &Grant) -> Answer {
        let body: Value = serde_json::from_str(&request.body).unwrap_or_default();
        let may =
            |scope: &str, channel: &Value| channel == user.0 && scopes.contains(&scope.into());
        match request.path() {
            "/helix/users" => {
                let user = json!({
                    "id": user.0, "login": user.login(), "display_name": user.1, "type": "",
                    "broadcaster_type": "", "description": "", "profile_image_url": "",
                    "offline_image_url": "", "view_count": 0, "created_at": "2020-01-01T00:00:00Z",
                    "email": format!("{}@example.org", user.1),
                });
                (200, json!({"data": [user]}))
            }
            "/helix/moderation/moderators"
                if may("moderation:read", &request.field("broadcaster_id").into()) =>
            {
                self.moderators_after(request.field("after").parse().unwrap_or(0))
            }
            "/helix/chat/messages" if may("user:write:chat", &body["sender_id"]) => {
                self.chat.extend(body["message"].as_str().map(str::to_owned));
                let sent =
                    json!({"message_id": self.fresh("chat"), "is_sent": true, "drop_reason": null});
                (200, json!({"data": [sent]}))
            }
            "/helix/eventsub/subscriptions" => {
                let (scope, reader) = match body["type"] == "channel.chat.notification" {
                    true => ("user:read:chat", "user_id"),
                    false => ("moderation:read", "broadcaster_user_id"),
                };
                if !may(scope, &body["condition"][reader]) {
                    return refusal(403, "subscription missing proper authorization");
                }
                match self.subscribe(body) {
                    Some(made) => (202, json!({"data": [made], "total": 1, "total_cost": 0})),
                    None => refusal(400, "websocket transport session does not exist"),
                }
            }
            _ => refusal(401, "Missing scope"),
        }
    }

    fn moderators_after(&self, seen: usize) -> Answer {
        let Some(all) = &self.moderators else { return refusal(500, "") };
        let entry =
            |id| json!({"user_id": id, "user_login": "moderator", "user_name": "Moderator"});
        let data: Vec<_> = all.iter().skip(seen).take(PAGE).map(entry).collect();
        let next = json!({"cursor": (seen + PAGE).to_string()});
        let pagination = if seen + PAGE < all.len() { next } else { json!({}) };
        (200, json!({"data": data, "pagination": pagination}))
    }
}
