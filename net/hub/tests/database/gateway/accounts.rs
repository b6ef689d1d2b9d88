use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use futures::future::join_all;
use plafee_club::{Club, ClubAddress, ClubError, Code, Session};
use plafee_hub::HubConfig;
use serde_json::{Value, json};

use super::players::{PASSWORD, email, player};
use super::tour::assert_refused;
use super::{Site, answer, on_loopback, stored_session, token};
use crate::support::text;

async fn refresh(site: &Site, token: &Value) -> Value {
    let body = json!({"refresh_token": token});
    answer(site.post("auth/v1/token?grant_type=refresh_token", body)).await.1
}

fn session_with(player: &Club, field: &str, value: Value) -> Option<Session> {
    let mut stored = stored_session(player);
    stored["session"][field] = value;
    Session::from_bytes(stored.to_string().as_bytes()).ok()
}

#[tokio::test]
async fn a_refresh_token_rotates_and_its_late_reuse_ends_the_session() {
    let site = Site::open("rotation").await;
    let first = json!(token(&player(&site.address(), "ann").await, "refresh_token"));
    let used = async |when| {
        let update = format!("update auth.refresh_tokens set updated_at = now() + '{when}'");
        site.owner.batch_execute(&update).await.unwrap();
    };
    let second = refresh(&site, &first).await["refresh_token"].clone();
    used("-1 day").await;
    assert_eq!(refresh(&site, &first).await["refresh_token"], second, "its answer was lost");
    let third = refresh(&site, &second).await["refresh_token"].clone();
    assert!(third.is_string() && third != second && second != first);
    used("1 day").await;
    assert_eq!(refresh(&site, &first).await["refresh_token"], third, "it was used just now");
    used("-1 day").await;
    assert_eq!(refresh(&site, &first).await["error_code"], "refresh_token_already_used");
    assert_eq!(refresh(&site, &third).await["error_code"], "refresh_token_not_found");
}

#[tokio::test]
async fn many_calls_share_one_refresh_until_the_session_is_ended() {
    let site = Site::open("refreshing").await;
    let mut ann = player(&site.address(), "ann").await;
    let saved = Arc::new(Mutex::new(Vec::new()));
    let resume = |session| {
        let saved = saved.clone();
        Club::resume(site.address(), session, move |it| saved.lock().unwrap().push(it.cloned()))
    };
    for (field, value) in [("expires_at", json!(0)), ("access_token", json!("not.a.token"))] {
        ann = resume(session_with(&ann, field, value));
        assert!(join_all((0..8).map(|_| ann.my_wallet())).await.iter().all(Result::is_ok));
        assert_eq!(std::mem::take(&mut *saved.lock().unwrap()), [ann.session()]);
    }
    assert_eq!(text(&site.owner, "select count(*) from auth.refresh_tokens").await, "3");
    assert_eq!(resume(session_with(&ann, "club", json!("https://other.example"))).session(), None);

    let phone = Club::new(site.address());
    phone.sign_in(" ANN@example.org", PASSWORD).await.unwrap();
    phone.set_password("Another-Horse-9").await.unwrap();
    let ann = resume(session_with(&ann, "expires_at", json!(0)));
    assert_eq!(ann.my_wallet().await, Err(ClubError::SignedOut));
    assert_eq!(*saved.lock().unwrap(), [None]);
    assert!(ann.profile("ann").await.is_ok());
    resume(session_with(&phone, "expires_at", json!(0))).sign_out().await.unwrap();
    assert_eq!(text(&site.owner, "select count(*) from auth.sessions").await, "0");
}

#[tokio::test]
async fn bad_accounts_are_refused_and_tries_are_counted_by_address() {
    let auth_limit = NonZeroU32::MIN;
    let site =
        Site::with("limits", HubConfig { auth_limit, behind_proxy: true, ..on_loopback() }).await;
    let sign_up = async |from: &str, email: &str, password: &str| {
        let request = site.post("auth/v1/signup", json!({"email": email, "password": password}));
        answer(request.header("x-forwarded-for", from)).await.1["error_code"].clone()
    };
    let long = format!("A1-{}", "x".repeat(70));
    for (number, weak) in
        ["Sh0rt-!", "no-capital-1", "No-Digit-Here", "NoSymbol123", &long].iter().enumerate()
    {
        assert_eq!(
            sign_up(&format!("192.0.2.{number}"), "a@example.org", weak).await,
            "weak_password"
        );
    }
    assert_eq!(
        sign_up("192.0.2.9", "a@example.org\r\nBcc: b", PASSWORD).await,
        "email_address_invalid"
    );
    let again = sign_up("192.0.2.77, 192.0.2.9", "a@example.org", PASSWORD).await;
    assert_eq!(again, "over_request_rate_limit");

    let ann = player(&site.address(), "ann").await;
    assert!(
        text(&site.owner, "select encrypted_password from auth.users")
            .await
            .starts_with("$argon2id$")
    );
    let guesses = join_all(["one", "two"].map(|guess| ann.sign_in("ann@example.org", guess))).await;
    assert!(guesses.contains(&Err(Code::InvalidCredentials.into())));
    assert!(guesses.contains(&Err(Code::TooManyTries.into())));
    let recovery = site.post("auth/v1/recover", json!({"email": email("ann")}));
    assert_eq!(
        answer(recovery.header("x-forwarded-for", "192.0.2.10")).await.1["error_code"],
        "no_mail"
    );
    let stranger = Club::new(ClubAddress::new(site.hub.url(), "sb_publishable_other").unwrap());
    assert_refused(stranger.rules().await, Code::BadApiKey);
}
