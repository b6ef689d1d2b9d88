//! Clients that ask too much, or read too little.

use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::super::on_loopback;
use super::*;

#[tokio::test]
async fn a_socket_needs_the_key_a_known_version_and_a_free_place() {
    let config = plafee_hub::HubConfig { behind_proxy: true, ..on_loopback() };
    let site = Site::with("live_door", config).await;
    let key = format!("apikey={}", site.hub.key());
    let open = async |query: &str, from: &str| {
        let mut request = site.socket_url(query).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", from.parse().unwrap());
        connect_async(request).await.map_err(|error| match error {
            Error::Http(refusal) => refusal.status().as_u16(),
            other => panic!("{other}"),
        })
    };
    assert_eq!(open("apikey=other", "192.0.2.1").await.err(), Some(401));
    assert_eq!(open(&format!("{key}&vsn=3.0.0"), "192.0.2.1").await.err(), Some(400));
    let mut crowd = Vec::new();
    for _ in 0..128 {
        crowd.push(open(&key, "192.0.2.1").await.unwrap());
    }
    assert_eq!(open(&key, "192.0.2.1").await.err(), Some(429));
    assert!(open(&key, "192.0.2.2").await.is_ok());
    crowd.pop();
    soon(async { while open(&key, "192.0.2.1").await.is_err() {} }).await;

    site.hub.stop().await;
    assert!(!matches!(soon(crowd[0].0.next()).await, Some(Ok(_))));
}

#[tokio::test]
async fn too_many_channels_or_presence_calls_are_refused_and_bad_frames_close_the_socket() {
    let site = Site::open("live_limits").await;
    site.open_some_channels().await;
    let ann = player(&site.address(), "ann").await;
    let mut wire = Wire::open(&site, &ann, "1.0.0").await;
    for number in 0..100 {
        assert_eq!(wire.join(&format!("open{number}")).await, "ok");
    }
    assert!(wire.join("open100").await.starts_with("ChannelRateLimitReached"));
    assert!(wire.ask("open0", "presence", tracking(&"x".repeat(1024))).await.contains("1,024"));
    for _ in 0..10 {
        wire.push("open0", "presence", json!({"event": "untrack"})).await;
    }
    let mut allowed = 1;
    while wire.next().await["event"] == "phx_reply" {
        allowed += 1;
    }
    // One call comes back every six seconds.
    assert!((5..10).contains(&allowed), "{allowed}");
    wire.expect("phx_close").await;

    let heartbeat = |payload: &str| {
        Message::text(
            json!({"topic": "phoenix", "event": "heartbeat", "payload": payload}).to_string(),
        )
    };
    let long_topic = json!({"topic": "x".repeat(256), "event": "phx_join", "payload": {}});
    let huge = heartbeat(&"x".repeat(65_536));
    for bad in ["{".into(), long_topic.to_string().into(), Message::binary(&b"\x03\xff"[..]), huge]
    {
        let mut wire = Wire::open(&site, &ann, "1.0.0").await;
        wire.socket.send(bad).await.ok();
        assert_eq!(wire.next().await, Value::Null);
    }

    let mut flooder = Wire::open(&site, &ann, "1.0.0").await;
    for _ in 0..2000 {
        flooder.socket.feed(heartbeat("")).await.ok();
    }
    flooder.socket.flush().await.ok();
    let mut answered = 0;
    while !flooder.next().await.is_null() {
        answered += 1;
    }
    assert!(answered < 2000);
}

#[tokio::test]
async fn a_socket_that_does_not_read_is_dropped_and_holds_up_no_other() {
    let site = Site::open("live_slow").await;
    site.open_some_channels().await;
    let ann = player(&site.address(), "ann").await;
    let mut slow = Wire::open(&site, &ann, "1.0.0").await;
    let mut brisk = Wire::open(&site, &ann, "1.0.0").await;
    slow.watch("open", "slow").await;
    slow.show("open", "online").await;
    brisk.watch("open", "").await;

    let send = "select realtime.send(jsonb_build_object('text', repeat('x', 7000)), 'bulk', 'open')
        from generate_series(1, 10)";
    // The system's own buffers take the first few megabytes.
    for _ in 0..1000 {
        site.owner.batch_execute(send).await.unwrap();
        for _ in 0..10 {
            let frame = brisk.next().await;
            if frame["event"] != "broadcast" {
                return assert!(frame["payload"]["leaves"]["slow"].is_object(), "{frame}");
            }
        }
    }
    panic!("70 MB wait for a socket that reads nothing");
}
