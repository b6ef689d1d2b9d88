use egui::OutputCommand;
use egui_kittest::kittest::Queryable;
use plafee_room::{Invite, OfferedClub, Target};
use plafee_runtime::ClubChoice;

use super::rig::{PASSWORD, TestHub, Visitor};
use crate::arcade::Request;
use crate::look::Language::English;
use crate::tests::bench::{ANN, DESKTOP};

impl Visitor {
    /// Pastes it at home, and grants what that asks for.
    fn open_link(&mut self, link: &str) {
        self.arcade().club.step_aside(true);
        self.fill("Room code", link);
        self.press(egui::Key::Enter);
        let Some(Request::Follow(link)) = self.requests().pop() else { panic!("not followed") };
        self.arcade().follow(link);
        self.settle();
    }

    fn copy(&mut self, button: &str) -> String {
        self.wait_for(button);
        self.harness.get_by_label(button).click_accesskit();
        self.harness.step();
        match &self.harness.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("nothing is copied: {other:?}"),
        }
    }
}

#[test]
fn links_offer_their_club_and_lead_to_a_sponsor_a_player_a_board_and_a_group() {
    let hub = TestHub::start();
    let ann = hub.player("Ann");
    hub.win(&ann, "uno", 1);
    let code = hub.run(ann.create_group("Owls", "", false)).unwrap().group.code;
    let mut visitor = Visitor::new(None, DESKTOP, English);

    visitor.open_link(&format!("{}/#sponsor=Ann", hub.url()));
    visitor.wait_for("This link leads to the club below.");
    visitor.assert_fits_everywhere("a link's offer");
    assert_eq!(visitor.device.membership().standing().choice, None);
    visitor.choose("Connect");
    visitor.wait_for("Ann invites you to the club");
    for (field, text) in
        [("E-mail", "ben@example.org"), ("Nickname", "Ben"), ("Password", PASSWORD)]
    {
        visitor.fill(field, text);
    }
    visitor.choose("Create my account");
    visitor.wait_for("Ann: Your sponsor");
    assert_eq!(visitor.copy("Copy my sign-up link"), format!("{}/#sponsor=Ben", hub.url()));

    let player = format!("{}/#player=Ann", hub.url());
    visitor.open_link(&player);
    visitor.wait_for("Profile of Ann");
    assert_eq!(visitor.copy("Copy the profile's link"), player);
    let board = format!("{}/#board=month&game=uno", hub.url());
    visitor.open_link(&board);
    visitor.wait_for("Game: UNO");
    assert_eq!(visitor.copy("Copy this board's link"), board);

    visitor.open_link(&format!("{}/#group={code}", hub.url()));
    visitor.wait_for("You are in no group yet.");
    assert_eq!(hub.sql("select count(*) from group_members"), "1");
    visitor.choose("Join this group");
    visitor.wait_for("Ben joined");

    visitor.open_link("https://other.example/#player=Ann");
    visitor.wait_for("This link is for another club than yours.");
    visitor.choose("Open it in my own club");
    visitor.wait_for("Profile of Ann");
    assert_eq!(visitor.device.membership().standing().choice, ClubChoice::hub(hub.url()).ok());
}

#[test]
fn a_rooms_link_fills_in_its_supabase_club_and_never_a_secret_key() {
    for (key, is_offered) in [("sb_publishable_Abc", true), ("sb_secret_Abc", false)] {
        let mut visitor = Visitor::new(None, DESKTOP, English);
        let club = Some(OfferedClub { url: "https://a.supabase.co".into(), key: key.into() });
        let target = Target::Link(Invite { club, ..visitor.record.invite() });
        visitor.arcade().enter(ANN, Some(target.code()));
        visitor.arcade().club.note_offer(&target);
        visitor.change(|_| ());
        assert_eq!(visitor.shows("This room has a club."), is_offered);
        visitor.arcade().club.open();
        visitor.settle();
        let holds =
            |text| visitor.nodes().iter().any(|(_, it)| it.value().as_deref() == Some(text));
        assert_eq!([holds("https://a.supabase.co"), holds(key)], [is_offered; 2]);
        assert_eq!(visitor.device.membership().standing().choice, None);
    }
}
