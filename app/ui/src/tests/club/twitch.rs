//! Twitch's buttons and the bridge's set-up, with a stand-in for Twitch and for the system's browser.

#[path = "../../../../../tests/support/twitch/mod.rs"]
#[allow(dead_code, unreachable_pub, reason = "other crates' tests share it")]
mod stand_in;

use plafee_hub::TwitchConfig;
use plafee_runtime::DeviceConfig;

use self::stand_in::notices::sub;
use self::stand_in::{ANN, BRIDGE_CLIENT, HUB_CLIENT, STREAMER, Twitch, User, browse};
use super::rig::{PASSWORD, TestHub, Visitor};
use crate::look::Language::{English, French};
use crate::tests::bench::{DESKTOP, PHONE};

fn hub_with(twitch: &Twitch) -> TestHub {
    TestHub::with(|config| {
        let (client_id, client_secret) = (HUB_CLIENT.0.into(), HUB_CLIENT.1.into());
        let stand_in = Some(twitch.url());
        config.twitch =
            Some(TwitchConfig { client_id, client_secret, pages: Vec::new(), stand_in });
    })
}

impl Visitor {
    /// Presses `button`, and follows its link as `user`. Returns the page that the browser ends on.
    fn go_to_twitch(&mut self, button: &str, twitch: &Twitch, user: Option<User>) -> String {
        self.choose(button);
        self.wait_until(|visitor| visitor.device.membership().twitch_page().is_some());
        twitch.state().browser = user;
        browse(&self.device.membership().twitch_page().unwrap())
    }
}

#[test]
fn twitch_signs_a_newcomer_in_with_a_nickname_and_links_a_member() {
    let twitch = Twitch::start();
    let hub = hub_with(&twitch);
    let mut ann = Visitor::new(Some(&hub), PHONE, French);
    ann.go_to_twitch("Continuer avec Twitch", &twitch, None);
    ann.wait_for("Tu as refusé sur Twitch");
    ann.assert_fits("a sign-in that was declined");
    assert!(
        ann.go_to_twitch("Continuer avec Twitch", &twitch, Some(ANN)).contains("fermer cet onglet")
    );
    ann.wait_until(|ann| {
        ann.nodes().iter().any(|(_, node)| node.value().is_some_and(|it| it == ANN.1))
    });
    ann.choose("C’est moi");
    ann.wait_until(|ann| ann.arcade().club.standing.nickname() == Some(ANN.1));

    hub.player("Bob");
    let mut bob = Visitor::signed_in(&hub, "Bob", DESKTOP, English);
    bob.choose("Account");
    bob.go_to_twitch("Link my Twitch", &twitch, Some(ANN));
    bob.wait_for("linked to another account");
    bob.go_to_twitch("Link my Twitch", &twitch, Some(User("202", "BobTV")));
    bob.wait_for("On Twitch, you are BobTV");
    bob.assert_fits("a linked account");
    bob.choose("Unlink Twitch");
    bob.choose("Yes, unlink it");
    bob.choose("Link my Twitch");
    bob.choose("Cancel");
    assert!(!bob.device.membership().is_at_twitch());
}

#[test]
fn a_streamer_sets_the_bridge_up_and_players_then_need_twitch() {
    let twitch = Twitch::start();
    let hub = hub_with(&twitch);
    hub.player("Sam");
    hub.sql("select admin_create_league_season('Winter', 'Sam', '2020-01-01', '2200-01-01')");
    hub.run(hub.player("Bob").league(1).join("Bob")).unwrap();
    let config = DeviceConfig {
        hub: Some(hub.url().to_owned()),
        twitch_url: Some(twitch.url()),
        ..DeviceConfig::default()
    };
    let mut sam = Visitor::at(tempfile::tempdir().unwrap(), config.clone(), DESKTOP, English);
    sam.fill("E-mail", "sam@example.org");
    sam.fill("Password", PASSWORD);
    sam.choose("Sign in");
    sam.wait_until(|sam| sam.arcade().club.standing.me.is_some());
    ["League", "Desk", "Twitch"].into_iter().for_each(|name| sam.choose(name));
    sam.fill("Your channel", "twitch.tv/SamTV");
    sam.fill("Client id", "unknown");
    sam.choose("Start the bridge");
    sam.wait_for("Twitch knows no such client id");
    sam.assert_fits_everywhere("the bridge's form");
    sam.fill("Client id", BRIDGE_CLIENT);
    sam.choose("Start the bridge");
    sam.wait_for("SNOWBALL");
    sam.assert_fits_everywhere("the bridge's code");
    twitch.state().code_entered_by = Some(STREAMER);
    sam.wait_for("Moderators: working");
    twitch.state().notify(&sub(ANN, 1, false));
    sam.wait_for("Subs counted since it started: 1");
    sam.wait_for("twitch.tv/samtv");
    sam.assert_fits_everywhere("a bridge that runs");

    hub.player("Cat");
    let mut cat = Visitor::signed_in(&hub, "Cat", DESKTOP, English);
    cat.choose("League");
    cat.wait_for("Link my Twitch");
    cat.assert_fits_everywhere("enrolment without Twitch");
    cat.go_to_twitch("Link my Twitch", &twitch, Some(User("203", "CatTV")));
    cat.fill("In-game name", "Cat#1");
    cat.choose("Join the season");
    let mut bob = Visitor::signed_in(&hub, "Bob", DESKTOP, English);
    bob.choose("League");
    bob.go_to_twitch("Link my Twitch", &twitch, Some(User("202", "BobTV")));
    bob.choose("Use it in this season");
    let names = "select string_agg(twitch_name, ' ' order by id) from league_members";
    bob.wait_until(|_| hub.sql(names) == "BobTV CatTV");

    let Visitor { bench, device, home } = sam;
    drop((bench, device));
    let mut sam = Visitor::at(home, config, DESKTOP, English);
    sam.wait_until(|_| twitch.state().is_heard_on_socket(2));
    let club = sam.device.membership().standing().club.unwrap();
    hub.run(club.sign_in("bob@example.org", PASSWORD)).unwrap();
    sam.wait_until(|sam| sam.arcade().club.standing.nickname() == Some("Bob"));
    assert_eq!(sam.device.membership().bridge(), None);
    hub.run(club.sign_in("sam@example.org", PASSWORD)).unwrap();
    sam.wait_until(|_| twitch.state().is_heard_on_socket(3));
    for name in ["League", "Desk", "Twitch", "Unlink the channel", "Yes, do it"] {
        sam.choose(name);
    }
    sam.wait_for("This season has no Twitch channel");
    assert_eq!(sam.device.membership().bridged_season(), None);
}
