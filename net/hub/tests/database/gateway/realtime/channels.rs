//! Who hears what.

use plafee_club::PublicRoom;

use super::*;

#[tokio::test]
async fn a_private_channel_opens_only_to_those_whom_its_policies_name() {
    let site = Site::open("live_policies").await;
    let ann = player(&site.address(), "ann").await;
    let cat = player(&site.address(), "cat").await;
    let (topic, presence) = (own_topic(&ann), presence_topic(&ann).await);
    for version in ["1.0.0", "2.0.0"] {
        let mut stranger = Wire::open(&site, &cat, version).await;
        for topic in [&topic, &presence, "lobby"] {
            assert!(stranger.join(topic).await.starts_with("Unauthorized"));
        }
        assert!(stranger.join_with(&topic, json!({})).await.starts_with("PrivateOnly"));
        stranger.token = site.hub.key().to_owned();
        assert!(stranger.join(&topic).await.starts_with("Unauthorized"));
        stranger.token = token(&ann, "access_token") + "A";
        assert_eq!(stranger.join(&topic).await, "The token is not valid");

        let mut own = Wire::open(&site, &ann, version).await;
        assert_eq!(own.join(&topic).await, "ok");
        let forged = json!({"type": "broadcast", "event": "profile", "payload": {}});
        assert!(own.ask(&topic, "broadcast", forged).await.starts_with("Unauthorized"));
        ann.mark_notifications_read(None).await.unwrap();
        assert_eq!(own.expect("broadcast").await["event"], "notifications_read");
        stranger.assert_quiet().await;

        // Another player's token takes the channel's rights with it.
        own.push(&topic, "access_token", json!({"access_token": token(&cat, "access_token")}))
            .await;
        assert_eq!(own.expect("system").await["status"], "error");
        own.expect("phx_close").await;
    }
    assert_eq!(
        crate::support::text(&site.owner, "select count(*) from realtime.messages").await,
        "0"
    );
}

#[tokio::test]
async fn friends_see_presence_until_the_moment_that_they_are_removed_or_blocked() {
    let site = Site::open("live_presence").await;
    let [ann, bob] = site.two_friends().await;
    for is_blocked in [false, true] {
        let topic = presence_topic(&ann).await;
        let mut shown = Wire::open(&site, &ann, "1.0.0").await;
        let mut friend = Wire::open(&site, &bob, "2.0.0").await;
        assert_eq!(shown.watch(&topic, "desk").await, json!({}));
        shown.show(&topic, "online").await;
        let first = friend.watch(&topic, "").await;
        assert_eq!(first["desk"]["metas"][0]["status"], "online");
        assert!(friend.ask(&topic, "presence", tracking("away")).await.starts_with("Unauthorized"));
        shown.show(&topic, "away").await;
        let diff = friend.expect("presence_diff").await;
        assert_eq!(diff["joins"]["desk"]["metas"][0]["status"], "away");
        assert_eq!(diff["leaves"], first);

        let parted =
            if is_blocked { ann.block_player("bob").await } else { ann.remove_friend("bob").await };
        parted.unwrap();
        for wire in [&mut shown, &mut friend] {
            wire.expect("phx_error").await;
        }
        assert_eq!(shown.ask(&topic, "presence", tracking("online")).await, "unmatched topic");
        for topic in [topic, presence_topic(&ann).await] {
            assert!(friend.join(&topic).await.starts_with("Unauthorized"));
        }
        if !is_blocked {
            ann.send_friend_request("bob").await.unwrap();
            bob.answer_friend_request("ann", true).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_removed_member_hears_nothing_more_on_an_open_socket() {
    let site = Site::open("live_removal").await;
    let [ann, bob] = site.two_friends().await;
    let group = ann.create_group("Tuesdays", "", false).await.unwrap().group;
    bob.join_group(&group.code).await.unwrap();
    let mut member = Wire::open(&site, &bob, "1.0.0").await;
    member.join(&own_topic(&bob)).await;

    ann.send_group_message(group.id, "before").await.unwrap();
    ann.remove_group_member(group.id, "bob").await.unwrap();
    ann.send_typing(group.id).await.unwrap();
    ann.send_group_message(group.id, "after").await.unwrap();
    let heard = member.broadcasts_so_far(&site, &bob).await;
    assert!(heard.contains("before") && heard.contains("group_removed"), "{heard}");
    assert!(!heard.contains("after") && !heard.contains("typing"), "{heard}");
}

#[tokio::test]
async fn a_blocked_player_hears_no_more_of_status_tables_or_typing_on_an_open_socket() {
    let site = Site::open("live_block").await;
    let [ann, bob] = site.two_friends().await;
    let group = ann.create_group("Tuesdays", "", false).await.unwrap().group;
    bob.join_group(&group.code).await.unwrap();
    let mut wire = Wire::open(&site, &bob, "1.0.0").await;
    wire.join(&own_topic(&bob)).await;

    for (is_heard, activity, seats_taken) in
        [(true, Activity::Active, 1), (false, Activity::Idle, 2)]
    {
        let (link, game) = ("plafee://join#A".into(), "uno".into());
        let room = PublicRoom { link, game, seats: 4, seats_taken, ..Default::default() };
        site.owner.batch_execute("delete from rate_counts").await.unwrap();
        ann.mark_seen(activity).await.unwrap();
        ann.publish_room(&room).await.unwrap();
        ann.send_typing(group.id).await.unwrap();
        let heard = wire.broadcasts_so_far(&site, &bob).await;
        for event in ["status", "tables", "typing"] {
            assert_eq!(heard.contains(&format!(r#""event":"{event}""#)), is_heard, "{heard}");
        }
        ann.block_player("bob").await.unwrap();
    }
}

#[tokio::test]
async fn where_a_policy_allows_it_clients_broadcast_to_each_other_in_text_or_binary() {
    let site = Site::open("live_pushes").await;
    site.open_some_channels().await;
    let ann = player(&site.address(), "ann").await;
    let mut new = Wire::open(&site, &ann, "2.0.0").await;
    let mut old = Wire::open(&site, &ann, "1.0.0").await;
    new.join("open").await;
    old.join_with("open", json!({"private": true, "broadcast": {"self": true}})).await;

    let push = b"\x03\x01\x01\x0d\x02\x00\x0112realtime:openhi{\"a\":1}";
    new.socket.send(Message::binary(&push[..])).await.unwrap();
    assert_eq!(new.expect("phx_reply").await["status"], "ok");
    let message = json!({"type": "broadcast", "event": "hi", "payload": {"a": 1}});
    assert_eq!(old.expect("broadcast").await, message);

    old.push("open", "broadcast", message.clone()).await;
    for wire in [&mut new, &mut old] {
        assert_eq!(wire.expect("broadcast").await, message);
    }
    assert_eq!(new.ask("open", "phx_leave", json!({})).await, "ok");
    new.expect("phx_close").await;
    site.broadcast("open", "late").await;
    old.expect("broadcast").await;
    new.assert_quiet().await;
}

#[tokio::test]
async fn a_channel_ends_with_its_token_unless_it_is_given_another() {
    let site = Site::open("live_expiry").await;
    let ann = player(&site.address(), "ann").await;
    let (own, presence) = (own_topic(&ann), presence_topic(&ann).await);
    let mut wire = Wire::open(&site, &ann, "1.0.0").await;
    let lasting = wire.token.clone();
    for topic in [&own, &presence] {
        assert_eq!(wire.join(topic).await, "ok");
    }
    wire.token = site.token_lasting(&ann, 8).await;
    for (topic, token) in
        [(&own, wire.token.clone()), (&presence, wire.token.clone()), (&own, lasting)]
    {
        wire.push(topic, "access_token", json!({"access_token": token})).await;
    }
    let said = wire.expect("system").await;
    assert_eq!(
        (&said["channel"], &said["message"]),
        (&json!(presence), &json!("Token has expired"))
    );
    wire.expect("phx_close").await;
    assert_eq!(wire.join(&presence).await, "Token has expired");
    site.broadcast(&own, "still here").await;
    assert_eq!(wire.expect("broadcast").await["event"], "still here");
}
