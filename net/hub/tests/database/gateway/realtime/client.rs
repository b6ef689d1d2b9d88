//! `Club::listen`, against the hub.

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use plafee_club::{Broadcast, Heard, Presence, Session, Watchlist};

use super::super::stored_session;
use super::*;

/// It stops listening when dropped.
struct Ear {
    watchlists: UnboundedSender<Watchlist>,
    heard: UnboundedReceiver<Heard>,
}

impl Ear {
    async fn of(player: &Club) -> Self {
        let ((watchlists, to_watch), (hear, heard)) = (unbounded(), unbounded());
        let player = player.clone();
        tokio::spawn(
            async move { player.listen(to_watch, |it| drop(hear.unbounded_send(it))).await },
        );
        let mut ear = Self { watchlists, heard };
        ear.wait_for(Heard::Connected).await;
        ear
    }

    fn watch(&self, friends: &[&str], shown: Option<(&str, Presence)>) {
        let friends = friends.iter().map(|&topic| topic.to_owned()).collect();
        let shown = shown.map(|(topic, status)| (topic.to_owned(), status));
        self.watchlists.unbounded_send(Watchlist { friends, shown }).unwrap();
    }

    async fn wait_for(&mut self, expected: Heard) {
        soon(async { while self.heard.next().await.unwrap() != expected {} }).await;
    }
}

#[tokio::test]
async fn the_client_hears_messages_and_presence_and_comes_back_after_the_database() {
    let site = Site::open("live_client").await;
    let [ann, bob] = site.two_friends().await;
    let group = ann.create_group("Tuesdays", "", false).await.unwrap().group;
    bob.join_group(&group.code).await.unwrap();
    let topic = presence_topic(&ann).await;
    let is = |status| Heard::Presence { topic: topic.clone(), status: Some(status) };
    let (shown, mut friend) = (Ear::of(&ann).await, Ear::of(&bob).await);
    friend.watch(&[&topic], None);
    for status in [Presence::Online, Presence::Offline, Presence::Away] {
        shown.watch(&[], (status != Presence::Offline).then_some((&topic, status)));
        friend.wait_for(is(status)).await;
    }

    let cut = "select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()";
    site.owner.batch_execute(cut).await.unwrap();
    for step in [Heard::Disconnected, Heard::Connected, is(Presence::Away)] {
        friend.wait_for(step).await;
    }
    let message = ann.send_group_message(group.id, &"🂡".repeat(500)).await.unwrap().into();
    friend.wait_for(Heard::Broadcast(Broadcast::GroupMessage { message })).await;
    drop(shown);
    friend.wait_for(is(Presence::Offline)).await;
}

#[tokio::test]
async fn a_token_that_the_hub_refuses_is_renewed_whatever_this_devices_clock_says() {
    let site = Site::open("live_renewal").await;
    let ann = player(&site.address(), "ann").await;
    let mut stored = stored_session(&ann);
    let expired = site.token_lasting(&ann, 0).await;
    stored["session"]["access_token"] = json!(expired);
    let session = Session::from_bytes(stored.to_string().as_bytes()).unwrap();
    let resumed = Club::resume(site.address(), Some(session), |_| ());
    Ear::of(&resumed).await;
    assert_ne!(token(&resumed, "access_token"), expired);
}
