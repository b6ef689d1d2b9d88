use egui_kittest::kittest::Queryable;
use plafee_club::{Club, PresenceChoice, Relation};
use plafee_room::{Address, Hosting, Notice, Order, Plan, Profile, Target};

use super::rig::{TestHub, Visitor};
use crate::arcade::Request;
use crate::look::Language::{English, French};
use crate::tests::bench::{ANN, DESKTOP, PHONE};

impl TestHub {
    /// Friends of `player`, who have never been seen.
    fn add_friends(&self, player: &str, nicknames: &str) {
        self.sql(&format!(
            "do $$ declare name text; made uuid; me uuid := private.player_named('{player}'); begin
               foreach name in array '{{{nicknames}}}'::text[] loop
                 insert into auth.users (id, email) values (gen_random_uuid(), lower(name) || '@example.org')
                   returning id into made;
                 update profiles set nickname = name where id = made;
                 insert into friendships (player_id, friend_id) values (me, made), (made, me);
               end loop;
               perform private.signal(me, 'friends');
             end $$"
        ));
    }

    pub(super) fn befriend(&self, (ann, her_name): (&Club, &str), (ben, his_name): (&Club, &str)) {
        self.run(ann.send_friend_request(his_name)).unwrap();
        self.run(ben.answer_friend_request(her_name, true)).unwrap();
    }
}

#[test]
fn friends_are_found_answered_ordered_filtered_and_blocked() {
    let hub = TestHub::start();
    let (_, zoe, cyril) = (hub.player("Ann"), hub.player("Zoe"), hub.player("Cyril"));
    let mut ann = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    ann.choose("Friends");
    ann.fill("Add by nickname", " ann ");
    ann.choose("Send to this nickname");
    let refusal = ann.arcade().look.club_error(&plafee_club::Code::PlayerIsYou.into());
    ann.wait_for(&refusal);
    ann.fill("Add by nickname", "zO");
    ann.choose("Add Zoe as a friend");
    ann.wait_for("Zoe: Request sent");
    hub.run(zoe.answer_friend_request("Ann", true)).unwrap();
    ann.wait_for("Zoe has accepted your request.");
    ann.choose("Dismiss");

    hub.add_friends("Ann", "Basile,Dora,Emile,Fanny,Gus");
    hub.run(zoe.set_presence(PresenceChoice::Away)).unwrap();
    hub.run(cyril.send_friend_request("Ann")).unwrap();
    for words in ["Zoe: Away", "Gus: Offline", "Friends: 1 waiting", "Cyril wants to be"] {
        ann.wait_for(words);
    }
    assert!(ann.place_of("Zoe: ").top() < ann.place_of("Basile: ").top());
    assert!(!ann.shows("Filter friends"));
    ann.assert_fits_everywhere("the page of friends");
    ann.choose("Accept Cyril");
    ann.fill("Filter friends", "OR ");
    assert!(ann.shows("Dora: ") && !ann.shows("Gus: "));
    ann.fill("Filter friends", "cy");
    ann.choose("Invisible");
    ann.wait_until(|_| {
        hub.sql("select count(*) from presence_choices where choice = 'invisible'") == "1"
    });

    ann.choose("Cyril: ");
    ann.wait_for("Unfriend Cyril");
    ann.assert_fits_everywhere("a friend's profile");
    ann.choose("Block Cyril");
    ann.assert_fits_everywhere("the question before a block");
    assert_eq!(hub.run(cyril.relation("Ann")).unwrap().relation, Relation::Friend);
    ann.choose("Yes, do it");
    ann.wait_for("Unblock Cyril");
    assert_eq!(hub.run(cyril.relation("Ann")).unwrap().relation, Relation::None);
    ann.choose("Back");
    ann.choose("Unblock Cyril");
    ann.wait_until(|ann| !ann.shows("Blocked"));

    let mut french = Visitor::signed_in(&hub, "Ann", PHONE, French);
    french.choose("Pages");
    french.assert_fits_everywhere("every tab");
    french.choose("Amis");
    french.wait_for("Inviter Zoe");
    french.assert_fits_everywhere("the page of friends, in French");
    french.arcade().club.step_aside(true);
    french.wait_for("Aucun ami n’est à une table");
    french.assert_fits_everywhere("home, in French");
    french.choose("Amis · 1 en ligne");
    french.wait_for("Inviter Zoe");
    french.assert_fits_everywhere("the drawer");
    french.choose("Inviter Zoe");
    french.assert_fits_everywhere("a challenge");
}

#[test]
fn a_public_table_is_listed_while_it_lasts_and_a_private_one_only_travels_in_an_invitation() {
    let hub = TestHub::start();
    hub.befriend((&hub.player("Ann"), "Ann"), (&hub.player("Ben"), "Ben"));
    let [mut ann, mut ben] =
        ["Ann", "Ben"].map(|name| Visitor::signed_in(&hub, name, DESKTOP, English));
    [&mut ann, &mut ben].into_iter().for_each(|it| it.choose("Back to the arcade"));
    let mentions = |text: &str| {
        hub.sql(&format!(
            "select string_agg(tablename, ' ') from pg_tables where schemaname in ('public', 'private')
               and query_to_xml(format('select * from %I.%I', schemaname, tablename), false, false, '')
                 ::text like '%{text}%'"
        ))
    };

    // What is in his first list would not pop up.
    ben.choose("Notifications");
    ben.wait_for("Ann wants to be your friend.");
    ben.choose("Close");
    ann.choose("Invite Ben");
    ann.choose("Challenge at Scopa");
    let plan = Plan::new("scopa".parse().unwrap());
    assert_eq!(ann.requests(), [Request::Host { plan: plan.clone(), at_once: false }]);
    let session = ann.device.host(Hosting::new(plan.clone()), Profile::default(), || ());
    let (session, record) = ann.attend(session);
    ben.wait_for("Ann invites you to play Scopa.");
    ben.assert_fits_everywhere("an invitation");
    ben.choose("Let's play");
    assert_eq!(ben.requests(), [Request::Join(Target::Link(record.invite()))]);
    assert_eq!(mentions(&record.code.to_string()), "notifications");
    ann.assert_fits_everywhere("a member's lobby");
    drop(session);
    ann.arcade().visit = None;
    ann.settle();

    ann.choose("Scopa");
    ann.choose("Public table");
    ann.assert_fits_everywhere("a cabinet's dialog");
    ann.choose("Host a room");
    assert_eq!(ann.requests(), [Request::HostInPublic(plan.clone())]);
    let session = ann.device.host_in_public(Hosting::new(plan), Profile::default(), || ());
    let (session, record) = ann.attend(session);
    ann.wait_for("Public: friends can see");
    ben.wait_for("Scopa, Waiting · 1/2, Ann");
    ben.harness.get_by_label("Recent results").scroll_to_me();
    ben.settle();
    ben.assert_fits_everywhere("the dashboard");
    ben.choose("Join Ann");
    assert_eq!(ben.requests(), [Request::Join(Target::Link(record.invite()))]);

    ben.arcade().enter(ANN, None);
    ben.hear(Notice::Room(record.clone().into()));
    ben.wait_for("Public: friends can see");
    ben.arcade().visit = None;

    let heard_at = || hub.sql("select heard_at from public_rooms");
    let first = heard_at();
    while heard_at() == first {
        std::thread::sleep(std::time::Duration::from_secs(2));
    }
    assert_ne!(heard_at(), "", "a heartbeat, and no delisting");
    let gap = format!("select heard_at - '{first}' < interval '1 minute' from public_rooms");
    assert_eq!(hub.sql(&gap), "t");

    session.quit();
    ben.wait_for("No friend is at a public table");
    let room = ann.device.last_room().unwrap();
    let session = ann.device.resume(room, Profile::default(), || ());
    ben.wait_for("Join the table of Ann");
    session.send(plafee_room::Intent::Owner(Order::Lock(true)));
    ben.wait_for("No friend is at a public table");

    // From one room to another, and never to what is no room.
    ben.arcade().enter(ANN, None);
    ben.change(|record| record.members[0].addresses = vec![Address(vec![4, 127, 0, 0, 1])]);
    let club = ann.device.membership().standing().club.unwrap();
    hub.run(club.invite_to_game("Ben", "uno", "https://evil.example/#player=Ann")).unwrap();
    ben.choose("Let's play");
    assert_eq!(ben.requests(), []);
    hub.run(club.invite_to_game("Ben", "uno", &record.invite().to_string())).unwrap();
    ben.choose("Let's play");
    assert_eq!(ben.requests(), [Request::Leave, Request::Join(Target::Link(record.invite()))]);
}

impl Visitor {
    /// Shows the lobby of a real room.
    pub(super) fn attend(
        &mut self,
        mut session: plafee_runtime::Session,
    ) -> (plafee_runtime::Session, plafee_room::Record) {
        let key = self.device.key();
        self.arcade().enter(key, None);
        self.wait_until(|visitor| {
            while let Some(event) = session.try_next() {
                if let plafee_runtime::Event::Notice(notice) = event {
                    visitor.hear(notice);
                }
            }
            visitor.shows("Copy code")
        });
        let record = self.arcade().visit.as_ref().and_then(|visit| visit.record.clone());
        (session, (*record.unwrap()).clone())
    }
}

#[test]
fn a_public_table_is_listed_for_the_friends_of_those_who_sit_or_watch() {
    let hub = TestHub::start();
    let [_, ben, cyril, dora] = ["Ann", "Ben", "Cyril", "Dora"].map(|name| hub.player(name));
    hub.befriend((&dora, "Dora"), (&ben, "Ben"));
    hub.befriend((&dora, "Dora"), (&cyril, "Cyril"));
    let [mut ann, ben, cyril] =
        ["Ann", "Ben", "Cyril"].map(|name| Visitor::signed_in(&hub, name, DESKTOP, English));
    ann.choose("Back to the arcade");
    let plan = Plan::new("scopa".parse().unwrap());
    let session = ann.device.host_in_public(Hosting::new(plan), Profile::default(), || ());
    let (_session, record) = ann.attend(session);
    let _guests = [&ben, &cyril]
        .map(|it| it.device.join(Target::Link(record.invite()), Profile::default(), || ()));
    ann.wait_until(|_| {
        let tables = hub.run(dora.open_tables()).unwrap();
        tables.iter().any(|it| it.watchers == 1 && it.friends.len() == 2)
    });
}
