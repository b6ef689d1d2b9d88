//! The client's calls for what players do together, and the broadcasts that they cause.

use futures::StreamExt;
use plafee_club::{
    Activity, Club, ClubError, Code, GroupRole, Presence, PresenceChoice, PublicRoom, Relation,
};
use serde_json::Value;
use tokio_postgres::{AsyncMessage, NoTls};

use super::Site;
use super::players::{player, seat};
use super::tour::assert_refused;

const LINK: &str = "plafee://join#K7QF-M2XD";

#[tokio::test]
async fn two_players_become_friends_invite_each_other_and_chat() -> Result<(), ClubError> {
    let site = Site::open("social").await;
    let (ann, bob) = (player(&site.address(), "ann").await, player(&site.address(), "bob").await);
    friends(&ann, &bob).await?;
    let group = groups(&ann, &bob).await?;

    let config: tokio_postgres::Config = site.database.url().parse().unwrap();
    let (listener, mut connection) = config.connect(NoTls).await.unwrap();
    let (heard, mut broadcasts) = tokio::sync::mpsc::unbounded_channel();
    tokio::spawn(async move {
        let mut messages = futures::stream::poll_fn(|context| connection.poll_message(context));
        while let Some(Ok(AsyncMessage::Notification(sent))) = messages.next().await {
            heard.send(serde_json::from_str::<Value>(sent.payload()).unwrap()).ok();
        }
    });
    listener.batch_execute("listen realtime").await.unwrap();
    let longest = "🂡".repeat(500);
    ann.send_group_message(group, &longest).await?;
    let broadcast = broadcasts.recv().await.unwrap();
    assert_eq!(broadcast["topic"], format!("player:{}", ann.account()?.0));
    assert_eq!(broadcast["payload"]["message"]["text"], longest);

    ann.delete_group(group).await?;
    ann.remove_friend("bob").await?;
    ann.block_player("bob").await?;
    assert_refused(bob.send_friend_request("ann").await, Code::PlayerUnavailable);
    ann.unblock_player("bob").await?;
    assert_eq!(ann.relation("bob").await?.relation, Relation::None);
    Ok(())
}

async fn friends(ann: &Club, bob: &Club) -> Result<(), ClubError> {
    assert_eq!(ann.find_players("BO").await?[0].id, bob.account()?);
    assert_eq!(ann.send_friend_request("bob").await?, Relation::Sent);
    assert!(bob.signals().await?.contains_key("friends"));
    bob.answer_friend_request("ann", true).await?;
    bob.set_presence(PresenceChoice::Away).await?;
    let topic = bob.mark_seen(Activity::Active).await?.topic;
    let friend = ann.friends().await?.friends.remove(0);
    assert_eq!((friend.status, friend.topic), (Presence::Away, Some(topic)));

    let (link, game, people) = (LINK.into(), "uno".into(), vec![seat(ann)]);
    let room = PublicRoom { link, game, people, seats: 4, seats_taken: 1, ..Default::default() };
    ann.publish_room(&room).await?;
    assert_eq!(bob.open_tables().await?[0].link, LINK);
    ann.unpublish_room().await?;
    assert!(ann.invite_to_game("bob", "uno", LINK).await?);
    assert_eq!(bob.notifications().await?.notifications[0].data["link"], LINK);
    bob.mark_notifications_read(None).await?;
    assert_eq!(bob.notifications().await?.unread, 0);
    Ok(())
}

/// Leaves Ann alone in the group that it returns.
async fn groups(ann: &Club, bob: &Club) -> Result<i64, ClubError> {
    let id = ann.create_group("Tuesdays", "", true).await?.group.id;
    ann.invite_to_group(id, "bob").await?;
    assert_eq!(bob.my_groups().await?.invitations[0].name, "Tuesdays");
    bob.answer_group_invitation(id, true).await?;
    ann.set_group_admin(id, "bob", true).await?;
    assert_eq!(bob.edit_group(id, None, None, Some(false)).await?.group.role, GroupRole::Admin);
    bob.send_typing(id).await?;
    let message = bob.send_group_message(id, "Hello").await?;
    assert_eq!(ann.my_groups().await?.groups[0].last_message.as_ref(), Some(&message));
    ann.delete_group_message(message.id).await?;
    assert!(bob.group_messages(id, None).await?[0].deleted);
    bob.leave_group(id).await?;
    assert_eq!(bob.join_group(&ann.renew_group_code(id).await?).await?.members.len(), 2);
    ann.remove_group_member(id, "bob").await?;
    assert_refused(bob.group(id).await, Code::UnknownGroup);
    Ok(id)
}
