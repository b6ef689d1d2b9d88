use egui::Key;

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
