use super::rig::{TestHub, Visitor};
use crate::look::Language::{English, French};
use crate::tests::bench::{DESKTOP, PHONE};

#[test]
fn each_kind_of_notification_has_its_sentence_and_a_warning_is_shown_once() {
    let hub = TestHub::start();
    let (ann, ben, cyril) = (hub.player("Ann"), hub.player("Ben"), hub.player("Cyril"));
    hub.befriend((&ann, "Ann"), (&ben, "Ben"));
    hub.run(cyril.send_friend_request("Ann")).unwrap();
    hub.run(ben.invite_to_game("Ann", "uno", "plafee://join#cut")).unwrap();
    let group = hub.run(ben.create_group("Owls", "", false)).unwrap().group;
    hub.run(ben.invite_to_group(group.id, "Ann")).unwrap();
    hub.run(ann.join_group(&group.code)).unwrap();
    hub.run(ben.remove_group_member(group.id, "Ann")).unwrap();
    hub.run(ann.join_group(&group.code)).unwrap();
    hub.run(ben.delete_group(group.id)).unwrap();
    hub.sql(
        "select admin_create_event('Sweep', 'wins', 1, now() - interval '1 hour', now() + interval '1 day', 300);
         select admin_grant_fees('Ann', 1500, 'Quiz night'), admin_warn('Ann', 'Be kind.')",
    );
    hub.win(&ann, "scopa", 1);

    let mut window = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    let warning = "A warning from the club's admins: Be kind.";
    window.wait_for(warning);
    let now = |window: &Visitor| window.harness.ctx.input(|input| input.time);
    let shown_at = now(&window);
    window.assert_fits_everywhere("a warning");
    window.wait_until(|window| !window.shows(warning));
    assert!((9.0..11.0).contains(&(now(&window) - shown_at)));
    assert_eq!(hub.run(ann.take_warnings()), Ok(Vec::new()));

    window.choose("Notifications: ");
    let sentences = [
        "Ben has accepted your request.",
        "Cyril wants to be your friend.",
        "Ben invites you to play UNO.",
        "Ben invites you to the group “Owls”.",
        "Ben has removed you from “Owls”.",
        "Ben has deleted the group “Owls”.",
        "+1,500 FEES: Quiz night",
        "You have completed the event “Sweep”: +300 FEES.",
        "New trophy: New Broom.",
        "New badge: Sweep.",
        warning,
    ];
    sentences.iter().for_each(|sentence| window.wait_for(sentence));
    window.assert_fits_everywhere("the bell's list");
    let mut french = Visitor::signed_in(&hub, "Ann", PHONE, French);
    french.choose("Notifications");
    french.wait_for("Cyril te demande en ami.");
    french.assert_fits_everywhere("the bell's list, in French");
    drop(french);

    let unread = hub.run(ann.notifications()).unwrap().unread;
    window.choose("Mark as read");
    window.wait_for(&format!("Notifications: {} unread", unread - 1));
    window.choose("Accept");
    window.wait_for("You and Cyril are now friends.");
    window.choose("Notifications: ");
    window.choose("+1,500 FEES");
    window.wait_for("Copy my sign-up link");
    window.choose("Notifications: ");
    window.choose("Mark all read");
    window.wait_for("Notifications: 0 unread");

    window.choose("Show them as they arrive");
    window.choose("Close");
    let stored = || hub.run(ann.my_profile()).unwrap().preferences.map(|it| it.notifications);
    window.wait_until(|_| stored() == Some(false));
    hub.sql("select admin_grant_fees('Ann', 5, 'In silence')");
    window.wait_for("Notifications: 1 unread");
    assert!(!window.shows("In silence"));
    hub.sql("select admin_warn('Ann', 'Heard all the same.')");
    window.wait_for("Heard all the same.");
}
