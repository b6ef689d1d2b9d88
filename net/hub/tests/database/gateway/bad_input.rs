use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use plafee_club::{Club, ClubAddress, ClubError, ImageFormat, MAX_AVATAR_BYTES};
use reqwest::Method;
use serde_json::json;

use super::players::player;
use super::{Site, answer, token};
use crate::support::text;

/// The first line of the answer to a request that never ends.
async fn status_line(site: &Site, path: &str, rest: String) -> String {
    let request =
        format!("POST /{path} HTTP/1.1\r\nhost: hub\r\napikey: {}\r\n{rest}", site.hub.key());
    let mut stream = TcpStream::connect(site.hub.address()).unwrap();
    let exchange = move || {
        stream.write_all(request.as_bytes()).unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()
    };
    tokio::task::spawn_blocking(exchange).await.unwrap()
}

#[tokio::test]
async fn a_call_reaches_only_a_public_function_with_the_callers_rights() {
    let site = Site::open("bad_calls").await;
    let who = "create function public.who() returns setof text language sql as $$
            values (session_user::text), (current_user), (current_setting('statement_timeout'))
        $$; grant execute on function public.who to anon, authenticated";
    site.owner.batch_execute(who).await.unwrap();
    let ann = token(&player(&site.address(), "ann").await, "access_token");
    let call = |name: &str, body: &str| site.post(&format!("rest/v1/rpc/{name}"), body);
    assert_eq!(
        answer(call("who", "").bearer_auth(&ann)).await.1,
        json!(["authenticator", "authenticated", "8s"])
    );
    assert_eq!(answer(call("who", "{}")).await.1, json!(["authenticator", "anon", "3s"]));

    for (request, status, code) in [
        (call("get_my_wallet", "{}"), 401, "42501"),
        (call("get_my_wallet", "{}").bearer_auth(format!("{ann}A")), 401, "PGRST301"),
        (call("private.uid", "{}"), 404, "PGRST202"),
        (call("pg_sleep", "{}"), 404, "PGRST202"),
        (call("uid", "{}").header("content-profile", "private"), 406, "PGRST106"),
        (call("get_profile", "{}"), 404, "PGRST202"),
        (call("get_profile", r#"{"nickname": "ann", "\") --": 1}"#), 404, "PGRST202"),
        (call("get_profile", r#"{"nickname": "'; --"}"#), 404, "PT404"),
        (call("get_profile", r#"{"nickname": "\u0000"}"#), 400, "22P05"),
        (call("get_leaderboard", r#"{"max_rows": "many"}"#), 400, "22P02"),
        (call("get_rules", "[]"), 400, "PGRST102"),
        (call("get_rules", "{"), 400, "PGRST102"),
    ] {
        let (got, body) = answer(request).await;
        assert_eq!((got, body["code"].as_str()), (status, Some(code)), "{body}");
    }
    assert_eq!(answer(site.post("rest/v1/profiles", "{}").bearer_auth(&ann)).await.0, 404);

    for path in ["rest/v1/rpc/get_rules", "auth/v1/signup"] {
        let announced = "content-length: 65537\r\n\r\n".to_owned();
        let chunked = format!("transfer-encoding: chunked\r\n\r\n10001\r\n{}", "[".repeat(65537));
        for rest in [announced, chunked] {
            assert!(status_line(&site, path, rest).await.contains(" 413 "));
        }
    }

    let preflight = site.request(Method::OPTIONS, "rest/v1/rpc/get_rules");
    let preflight = preflight.header("access-control-request-headers", "apikey, authorization");
    let allowed = preflight.send().await.unwrap();
    assert_eq!(allowed.status(), 204);
    assert_eq!(allowed.headers()["access-control-allow-headers"], "apikey, authorization");
    assert_eq!(
        call("nothing", "").send().await.unwrap().headers()["access-control-allow-origin"],
        "*"
    );
}

#[tokio::test]
async fn the_bucket_takes_only_its_owners_small_image() {
    let site = Site::open("bad_files").await;
    let (ann, bob) = (player(&site.address(), "ann").await, player(&site.address(), "bob").await);
    ann.set_avatar(ImageFormat::Png, &vec![7; MAX_AVATAR_BYTES]).await.unwrap();
    let name = format!("{}/avatar.png", ann.account().unwrap().0);
    let (ann, bob) = (token(&ann, "access_token"), token(&bob, "access_token"));
    let path = format!("storage/v1/object/avatars/{name}");
    let upload = |path: &str, kind| site.post(path, "bytes").header("content-type", kind);
    let replace = |kind| upload(&path, kind).header("x-upsert", "true");

    for (request, status) in [
        (replace("image/png"), "403"),
        (replace("image/png").bearer_auth(&bob), "403"),
        (replace("text/html").bearer_auth(&ann), "415"),
        (upload(&path, "image/png").bearer_auth(&ann), "409"),
        (upload(&path.replace(".png", ".svg"), "image/png").bearer_auth(&ann), "403"),
        (upload("storage/v1/object/other/file", "image/png").bearer_auth(&ann), "404"),
    ] {
        let (got, body) = answer(request).await;
        assert_eq!((got, body["statusCode"].as_str()), (400, Some(status)), "{body}");
    }
    let too_large = format!(
        "authorization: Bearer {ann}\r\nx-upsert: true\r\ncontent-type: image/png\r\ncontent-length: {}\r\n\r\n",
        MAX_AVATAR_BYTES + 1
    );
    assert!(status_line(&site, &path, too_large).await.contains(" 400 "));
    let remove = site.request(Method::DELETE, "storage/v1/object/avatars").bearer_auth(&bob);
    assert_eq!(
        answer(remove.body(json!({"prefixes": [name]}).to_string())).await,
        (200, json!([]))
    );
    let kept = text(&site.owner, "select length(bytes) from hub.files").await;
    assert_eq!(kept, MAX_AVATAR_BYTES.to_string());

    let elsewhere = format!("{}/elsewhere", site.hub.url());
    assert_eq!(ClubAddress::discover(&elsewhere).await, Err(ClubError::NotAHub));
}

#[tokio::test]
async fn a_club_that_never_answers_times_out() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address =
        ClubAddress::new(&format!("http://{}", silent.local_addr().unwrap()), "key").unwrap();
    let club = Club::new(address).with_timeout(Duration::from_millis(100));
    assert_eq!(club.rules().await, Err(ClubError::TimedOut));
}
