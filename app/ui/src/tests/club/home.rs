use plafee_runtime::BuiltInTheme;

use super::rig::{TestHub, Visitor};
use crate::look::Language::English;
use crate::tests::bench::DESKTOP;

#[test]
fn home_shows_the_member_the_clubs_trend_and_the_theme_that_is_worn() {
    let hub = TestHub::start();
    let ann = hub.player("Ann");
    hub.win(&ann, "uno", 8);
    let mut visitor = Visitor::signed_in(&hub, "Ann", DESKTOP, English);
    visitor.choose("Back to the arcade");
    visitor.wait_for("PRESS START: UNO");
    assert!(visitor.shows("Ann, Level ") && !visitor.shows("Your name"));
    visitor.assert_fits_everywhere("a member's home");

    visitor.arcade().settings.theme = BuiltInTheme::Rgb;
    hub.run(ann.buy_item("amber_screen", 350, None)).unwrap();
    hub.run(ann.equip_item("amber_screen")).unwrap();
    visitor.choose("Ann, Level ");
    visitor.wait_until(|visitor| visitor.arcade().look.theme.id == "amber_screen");

    hub.run(visitor.device.membership().standing().club.unwrap().sign_out()).unwrap();
    visitor.wait_until(|visitor| visitor.arcade().look.theme.id == "house_green");
}
