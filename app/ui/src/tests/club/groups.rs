use egui::Key;
use plafee_club::Club;

use super::rig::{TestHub, Visitor};
use crate::look::Language::{English, French};
use crate::tests::bench::{DESKTOP, PHONE};

#[test]
fn a_group_is_created_chatted_in_paged_run_and_deleted() {
    let hub = TestHub::start();
    let (_, _, cyril) = (hub.player("Ann"), hub.player("Ben"), hub.player("Cyril"));
    let mut ann = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    let mut ben = Visitor::signed_in(&hub, "Ben", PHONE, French);
    ann.choose("Groups");
    ann.wait_for("A group is a chat");
    ann.choose("New group");
    ann.fill("Name", "Night Owls");
    ann.fill("Description", "Scopa after dark, and no mercy.");
    ann.assert_fits_everywhere("a new group");
    ann.choose("Create");
    ann.wait_for("Ann created the group");
    let code = hub.sql("select code from groups");
    let group = hub.run(cyril.join_group(&code)).unwrap().group.id;

    ben.choose("Groupes");
    ben.fill("Code du groupe", "AAAA-AAAA");
    ben.choose("Rejoindre ce groupe");
    let refusal = ben.arcade().look.club_error(&plafee_club::Code::UnknownGroup.into());
    ben.wait_for(&refusal);
    ann.choose("Members");
    ann.fill("Invite by nickname", "be");
    ann.choose("Invite Ben");
    ann.wait_for("Ben: Invited");
    ann.choose("Make Cyril an admin");
    ann.wait_for("Cyril: Admin");
    ann.assert_fits_everywhere("a group's members");
    ann.choose("Close");
    ben.wait_for("Accepter le groupe de Ann");
    ben.assert_fits("an invitation to a group");
    ben.choose("Accepter le groupe de Ann");
    ben.choose("Night Owls, 3 membres");

    let hostile = "<b>Salut</b> [tous](https://evil.example) { $name }";
    ben.fill("Message", &format!("  {hostile} "));
    ben.press(Key::Enter);
    ann.wait_for(hostile);
    hub.run(cyril.send_group_message(group, "Who is up for one more round tonight?")).unwrap();
    ann.fill("Message", "Count me in");
    ann.choose("Send");
    ben.wait_for("Count me in");
    assert!(ben.shows("Ben a rejoint le groupe") && !ben.shows("Count me in »"));
    ann.wait_for("Who is up");
    ann.assert_fits_everywhere("a chat");
    ben.assert_fits("a chat, in French");
    ann.choose("Delete “<b>Salut");
    ann.choose("Yes, do it");
    ben.wait_for("Message supprimé");
    assert!(!ben.shows("Salut"));

    // Fifty more than a page, which no broadcast announces.
    hub.sql(
        "insert into group_messages (group_id, player_id, kind, text)
           select g.id, private.player_named('Cyril'), 'text', 'Line ' || n || '.'
           from groups g, generate_series(1, 60) n order by n;
         select private.signal_members(id) from groups",
    );
    ann.wait_for("Line 60.");
    assert!(ann.shows("Line 11.") && !ann.shows("Line 10.") && !ann.shows("Count me in"));
    ann.choose("Older messages");
    ann.wait_for("Ann created the group");
    assert!(ann.shows("Line 10.") && !ann.shows("Older messages"));

    ben.choose("Membres");
    ben.assert_fits("a group's members, in French");
    assert!(ben.shows("Quitter le groupe") && !ben.shows("Retirer") && !ben.shows("Modifier"));
    ann.choose("Members");
    ann.choose("Edit the group");
    ann.fill("Name", "Early Birds");
    ann.choose("Private");
    ann.choose("Save");
    ben.wait_for("Ann l’a renommé « Early Birds »");
    ann.wait_for("Ann made it private");
    ann.choose("Members");
    ann.choose("Renew the code");
    ann.choose("Yes, do it");
    ann.wait_until(|_| hub.sql("select code from groups") != code);
    ann.choose("Remove Ben");
    ann.choose("Yes, do it");
    ben.wait_for("Tu n’es encore dans aucun groupe");
    ann.wait_for("Ann removed Ben");
    ann.choose("Delete the group");
    ann.choose("Yes, do it");
    ann.wait_for("A group is a chat");
}

/// Ann's window, open on Owls. She is also in Larks, and Ben and Cyril are in both.
fn two_groups(hub: &TestHub) -> (Visitor, [Club; 3], i64) {
    let players @ [ann, others @ ..] = &["Ann", "Ben", "Cyril"].map(|name| hub.player(name));
    let [_, owls] = ["Larks", "Owls"].map(|name| {
        let group = hub.run(ann.create_group(name, "", false)).unwrap().group;
        others.iter().for_each(|other| drop(hub.run(other.join_group(&group.code)).unwrap()));
        group.id
    });
    let mut window = Visitor::signed_in(hub, "Ann", DESKTOP, English);
    window.choose("Groups");
    window.choose("Owls, ");
    window.wait_for("Cyril joined");
    window.wait_until(|window| window.device.membership().live().is_connected());
    (window, players.clone(), owls)
}

#[test]
fn what_waits_to_be_sent_and_a_draft_outlive_a_change_of_group_and_of_page() {
    let hub = TestHub::start();
    let (mut ann, ..) = two_groups(&hub);
    // No message gets in until the gate opens.
    hub.sql(
        "create table gate ();
         create function wait_at_gate() returns trigger language plpgsql as $$ begin
           while not exists (select from public.gate) loop perform pg_sleep(0.05); end loop;
           return new;
         end $$;
         create trigger wait before insert on group_messages for each row execute function wait_at_gate()",
    );
    ann.fill("Message", "One");
    for text in ["Two", "Unfinished"] {
        ann.press(Key::Enter);
        ann.fill("Message", text);
    }
    ann.choose("Larks, ");
    ann.choose("Events");
    hub.sql("insert into gate default values");
    let sent = "select string_agg(text, ' ' order by id) from group_messages where kind = 'text'";
    ann.wait_until(|_| hub.sql(sent) == "One Two");
    ann.choose("Groups");
    ann.choose("Owls, ");
    ann.choose("Send");
    ann.wait_until(|_| hub.sql(sent) == "One Two Unfinished");
}

#[test]
fn a_blocked_member_is_not_heard_until_they_are_unblocked() {
    let hub = TestHub::start();
    let (mut window, [ann, ben, cyril], owls) = two_groups(&hub);
    hub.run(ben.send_group_message(owls, "Rude")).unwrap();
    window.wait_for("Rude");
    hub.run(ann.block_player("Ben")).unwrap();
    hub.run(ben.send_group_message(owls, "Ruder")).unwrap();
    window.wait_for("2 messages from someone you blocked");
    assert!(!window.shows("Rude"));
    [&ben, &cyril].into_iter().for_each(|it| hub.run(it.send_typing(owls)).unwrap());
    window.wait_until(|window| {
        assert!(!window.shows("Ben is typing") && !window.shows("are typing"));
        window.shows("Cyril is typing")
    });

    window.choose("Larks, ");
    hub.run(ben.send_group_message(owls, "Rudest")).unwrap();
    let larks = hub.sql("select id from groups where name = 'Larks'").parse().unwrap();
    hub.run(cyril.send_group_message(larks, "After him")).unwrap();
    window.wait_for("After him");
    window.settle();
    assert!(!window.shows("with new messages") && !window.paints("Ben: Rudest"));
    hub.run(ann.unblock_player("Ben")).unwrap();
    window.wait_until(|window| window.paints("Ben: Rudest"));
}

#[test]
fn the_typing_sign_goes_after_four_seconds() {
    let hub = TestHub::start();
    let (mut window, [_, ben, _], owls) = two_groups(&hub);
    let now = |window: &Visitor| window.harness.ctx.input(|input| input.time);
    hub.run(ben.send_typing(owls)).unwrap();
    window.wait_until(|window| window.shows("Ben is typing"));
    let shown_at = now(&window);
    for (seconds, is_shown) in [(3.0, true), (4.5, false)] {
        window.harness.input_mut().time = Some(shown_at + seconds);
        window.harness.step();
        assert_eq!(window.shows("Ben is typing"), is_shown, "after {seconds} s");
    }
}
