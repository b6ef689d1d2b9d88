//! A player's way in through Twitch, from the club's client to the hub's auth.

use plafee_club::Code;

use super::twitch::{ANN, User, browse};
use super::{PASSWORD, Site};

const BOB: User = User("202", "BobTV");

#[test]
fn twitch_alone_makes_an_account_and_finds_it_again() {
    let site = Site::open("signing_in");
    let ann = site.visitor();
    assert_eq!(site.run(ann.offers_twitch()), Ok(true));
    assert_eq!(site.go_with_twitch(&ann, None), Err(Code::TwitchDeclined.into()));
    assert_eq!(site.sql("select count(*) from auth.users"), "0");

    site.go_with_twitch(&ann, Some(ANN)).unwrap();
    assert_eq!(ann.session().unwrap().email(), "anntv@example.org");
    assert_eq!(site.run(ann.nickname_from_twitch()).unwrap().unwrap(), "AnnTV");
    site.run(site.member("rival").set_nickname("anntv")).unwrap();
    assert_eq!(site.run(ann.nickname_from_twitch()).unwrap().unwrap(), "AnnTV2");
    let identity = site.run(ann.twitch_identity()).unwrap().unwrap();
    assert_eq!(site.run(ann.unlink_twitch(&identity)), Err(Code::TwitchOnlyWayIn.into()));

    let renamed = site.visitor();
    site.go_with_twitch(&renamed, Some(User(ANN.0, "Annie"))).unwrap();
    assert_eq!(renamed.account(), ann.account());
    assert_eq!(site.run(ann.twitch_identity()).unwrap().unwrap().name, "Annie");

    // It is how a streamer who came by Twitch signs a headless bridge in.
    site.run(ann.set_password(PASSWORD)).unwrap();
    site.run(site.visitor().sign_in("anntv@example.org", PASSWORD)).unwrap();
}

#[test]
fn a_twitch_account_is_linked_to_one_account_by_its_owner() {
    let site = Site::open("linking");
    let (bob, cat, stranger) = (site.member("bobtv"), site.member("cat"), site.visitor());
    assert_eq!(site.go_with_twitch(&stranger, Some(BOB)), Err(Code::EmailTaken.into()));

    // Opening a link is not enough: whoever asked for it must get the code too.
    site.visit_twitch(&cat, Some(BOB));
    assert_eq!(site.run(cat.twitch_identity()), Ok(None));

    let account = bob.account();
    site.go_with_twitch(&bob, Some(BOB)).unwrap();
    assert_eq!(site.go_with_twitch(&cat, Some(BOB)), Err(Code::TwitchLinked.into()));
    assert_eq!(site.go_with_twitch(&bob, Some(ANN)), Err(Code::TwitchLinked.into()));
    site.go_with_twitch(&stranger, Some(BOB)).unwrap();
    assert_eq!((bob.account(), stranger.account()), (account.clone(), account));

    let identity = site.run(bob.twitch_identity()).unwrap().unwrap();
    assert!(site.run(cat.unlink_twitch(&identity)).is_err());
    site.run(bob.unlink_twitch(&identity)).unwrap();
    site.go_with_twitch(&cat, Some(BOB)).unwrap();
}

#[test]
fn a_code_works_once_and_only_with_its_verifier() {
    let mut site = Site::open("codes");
    let ann = site.visitor();
    let finish = |verifier: &str, query: &str| site.run(ann.finish_with_twitch(verifier, query));
    let (verifier, query) = site.visit_twitch(&ann, Some(ANN));
    assert_eq!(finish("another", &query), Err(Code::TwitchFailed.into()));
    assert_eq!(finish(&verifier, &query), Err(Code::TwitchExpired.into()));

    let elsewhere = site.twitch.url().replace("127.0.0.1", "localhost");
    let trip = site.run(ann.start_with_twitch(&elsewhere)).unwrap();
    assert!(browse(&trip.url).contains("on the hub's own page"));

    site.stop_hub();
    site.start_hub("wrongsecret");
    assert_eq!(site.go_with_twitch(&ann, Some(ANN)), Err(Code::TwitchFailed.into()));
    assert_eq!(ann.session(), None);
}
