//! Twitch's OAuth service: the device login, and checking and renewing its tokens.

use std::error::Error;
use std::time::Duration;

use reqwest::{Client, RequestBuilder};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep};

use crate::memory::Tokens;
use crate::status::Board;
use crate::{BridgeError, DeviceCode, Endpoints};

/// To hear of subs, to list the moderators, and to post codes.
pub const SCOPES: [&str; 3] = ["user:read:chat", "moderation:read", "user:write:chat"];

/// Within the ten seconds that a new socket is given to subscribe.
const TIMEOUT: Duration = Duration::from_secs(9);
const DEVICE_GRANT: &str = "urn:ietf:params:oauth:grant-type:device_code";

/// Whose a token is.
#[derive(Deserialize)]
pub(crate) struct Holder {
    pub(crate) user_id: String,
    pub(crate) login: String,
    pub(crate) scopes: Vec<String>,
}

pub(crate) struct Oauth {
    pub(crate) http: Client,
    pub(crate) endpoints: Endpoints,
    pub(crate) client_id: String,
}

impl Oauth {
    pub(crate) fn new(endpoints: Endpoints, client_id: String) -> Self {
        let http = Client::builder().redirect(reqwest::redirect::Policy::none()).timeout(TIMEOUT);
        let http = if endpoints.is_stand_in { http.no_proxy() } else { http };
        Self { http: http.build().expect("the TLS roots are built in"), endpoints, client_id }
    }

    /// Shows a code, and waits until the streamer has entered it on Twitch.
    pub(crate) async fn sign_in(&self, board: &Board) -> Result<Tokens, BridgeError> {
        #[derive(Deserialize)]
        struct Offer {
            device_code: String,
            user_code: String,
            verification_uri: String,
            expires_in: u32,
            interval: u16,
        }
        let scopes = SCOPES.join(" ");
        let offer: Offer = match self.post("device", &[("scopes", &scopes)]).await {
            Err(error) if is_turned_down(&error) => return Err(BridgeError::BadClientId),
            offer => offer?,
        };
        let url = self.endpoints.admit(&offer.verification_uri)?.into();
        board.update(|status| status.device_code = Some(DeviceCode { code: offer.user_code, url }));

        let form = [
            ("scopes", &*scopes),
            ("device_code", &offer.device_code),
            ("grant_type", DEVICE_GRANT),
        ];
        let expiry = Instant::now() + Duration::from_secs(offer.expires_in.into());
        let mut interval = Duration::from_secs(offer.interval.max(1).into());
        let tokens = loop {
            sleep(interval).await;
            match self.post("token", &form).await {
                Ok(tokens) => break Ok(tokens),
                Err(_) if Instant::now() > expiry => break Err(BridgeError::CodeUnused),
                Err(BridgeError::Refused { message, .. }) if message == "authorization_pending" => {
                }
                Err(BridgeError::Refused { message, .. }) if message == "slow_down" => {
                    interval += Duration::from_secs(5);
                }
                Err(error) if is_turned_down(&error) => break Err(BridgeError::CodeUnused),
                Err(_) => {}
            }
        };
        board.update(|status| status.device_code = None);
        tokens
    }

    pub(crate) fn validation(&self, access_token: &str) -> RequestBuilder {
        let request = self.http.get(format!("{}validate", self.endpoints.oauth));
        request.header("authorization", format!("OAuth {access_token}"))
    }

    pub(crate) async fn refresh(&self, refresh_token: &str) -> Result<Tokens, BridgeError> {
        let form = [("grant_type", "refresh_token"), ("refresh_token", refresh_token)];
        let renewed = self.post("token", &form).await;
        renewed.map_err(|error| if is_turned_down(&error) { BridgeError::Revoked } else { error })
    }

    async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        form: &[(&str, &str)],
    ) -> Result<T, BridgeError> {
        let form = [form, &[("client_id", &self.client_id)]].concat();
        read(send(self.http.post(format!("{}{path}", self.endpoints.oauth)).form(&form)).await?)
    }
}

fn is_turned_down(error: &BridgeError) -> bool {
    matches!(error, BridgeError::Refused { status: 400 | 401 | 403, .. })
}

pub(crate) async fn send(request: RequestBuilder) -> Result<Value, BridgeError> {
    let unreachable = |error: reqwest::Error| {
        let causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        BridgeError::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
    };
    let response = request.send().await.map_err(unreachable)?;
    let status = response.status();
    let body = response.bytes().await.map_err(unreachable)?;
    let body: Value = serde_json::from_slice(&body).unwrap_or_default();
    if status.is_success() {
        return Ok(body);
    }
    Err(BridgeError::Refused { status: status.as_u16(), message: brief(&body["message"]) })
}

pub(crate) fn read<T: DeserializeOwned>(value: Value) -> Result<T, BridgeError> {
    T::deserialize(value).map_err(|_| BridgeError::BadReply)
}

pub(crate) fn brief(text: &Value) -> String {
    text.as_str().unwrap_or_default().chars().filter(|c| !c.is_control()).take(200).collect()
}
