use std::os::unix::fs::PermissionsExt;

use egui::Key;
use plafee_hub::MailConfig;
use plafee_room::{Address, ClaimedAccount};
use plafee_runtime::{BuiltInTheme, DeviceConfig};

use super::inbox::Inbox;
use super::rig::{PASSWORD, TestHub, Visitor};
use crate::look::Language::{English, French};
use crate::tests::bench::{ANN, DESKTOP, PHONE};

#[test]
fn a_club_that_cannot_be_used_is_refused_with_the_cause_and_not_remembered() {
    let mut visitor = Visitor::new(None, PHONE, English);
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let typed_and_told = [
        ("two words".to_owned(), "not a web address"),
        (closed.to_string(), "cannot be reached"),
        ("hub.invalid".to_owned(), "on another machine"),
    ];
    for (typed, told) in typed_and_told {
        visitor.fill("Hub's address", &typed);
        visitor.press(Key::Enter);
        visitor.wait_for(told);
    }
    visitor.choose("Supabase");
    visitor.fill("Project URL", &closed.to_string());
    visitor.fill("Publishable key", "sb_secret_abc");
    visitor.choose("Connect");
    visitor.wait_for("That is a secret key");
    assert!(
        visitor
            .nodes()
            .iter()
            .all(|(_, node)| node.value().is_none_or(|it| !it.contains("sb_secret")))
    );
    assert!(!visitor.home.path().join("club.json").exists());
}

#[test]
fn a_newcomer_connects_signs_up_comes_back_exports_and_deletes() {
    let hub = TestHub::start();
    hub.player("Ben");
    let mut visitor = Visitor::new(None, DESKTOP, English);
    visitor.fill("Hub's address", &format!(" {} ", hub.url().trim_start_matches("http://")));
    visitor.choose("Connect");
    visitor.choose("I am new");
    visitor.fill("E-mail", " Ann@Example.org ");
    for (nickname, password, told) in [
        ("Ann", "short", "with a capital, a digit and a symbol"),
        ("BEN", PASSWORD, "Someone already has that nickname"),
        ("Zoé", PASSWORD, "with no accents"),
        ("Ann", PASSWORD, "Profile of Ann"),
    ] {
        visitor.fill("Nickname", nickname);
        visitor.fill("Password", password);
        assert!(visitor.nodes().iter().all(|(_, node)| node.value().as_deref() != Some(password)));
        visitor.choose("Create my account");
        visitor.wait_for(told);
    }
    let mut clubs = visitor.home.path().join("identities/1/clubs").read_dir().unwrap();
    let session = clubs.next().unwrap().unwrap().path().join("session.json");
    assert_eq!(session.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let Visitor { device, home, .. } = visitor;
    drop(device);
    let mut visitor = Visitor::at(home, DeviceConfig::default(), DESKTOP, English);
    assert!(visitor.shows("Signed in as Ann"));
    visitor.choose("Account");
    visitor.wait_for("This device, since");
    visitor.choose("Export my data");
    visitor.wait_for("Your data is in");
    let export = std::fs::read_to_string(visitor.home.path().join("exports/account-1.json"));
    assert!(export.unwrap().contains("ann@example.org"));

    visitor.choose("Change password");
    visitor.fill("New password", "Another-Horse-8");
    visitor.press(Key::Enter);
    visitor.wait_for("Your password is changed");
    visitor.choose("Sign out");
    visitor.wait_for("You are signed out");
    assert!(!session.exists() && visitor.arcade().home.name.is_empty());

    visitor.fill("E-mail", "ann@example.org");
    visitor.fill("Password", PASSWORD);
    visitor.choose("Sign in");
    visitor.wait_for("do not match");
    visitor.choose("Forgot my password");
    visitor.choose("Mail me a code");
    visitor.wait_for("plafee hub reset-password");
    visitor.choose("Cancel");
    visitor.fill("Password", "Another-Horse-8");
    visitor.press(Key::Enter);

    visitor.choose("Delete my account");
    assert!(!visitor.controls().contains(&"Delete for good".to_owned()));
    visitor.fill("Type Ann to confirm", "ann");
    visitor.choose("Delete for good");
    visitor.wait_for("Members' entrance");
    visitor.choose("Leave this club");
    visitor.wait_for("Find your club");
    assert_eq!(hub.sql("select string_agg(nickname, ' ') from profiles"), "Ben");
}

#[test]
fn a_player_changes_nickname_bio_and_photo() {
    let hub = TestHub::start();
    let ann = hub.player("Ann");
    let mut visitor = Visitor::signed_in(&hub, "Ann", PHONE, English);
    visitor.choose("Account");
    visitor.fill("Nickname", "Annie");
    visitor.fill("Bio", "<b>Sweeps</b> tables");
    visitor.choose("Save");
    visitor.wait_for("Your profile is saved");

    let path = visitor.home.path().join("my photo.png");
    visitor.choose("Change my photo");
    visitor.fill("Or type its path", &format!("\"{}\"", path.display()));
    visitor.press(Key::Enter);
    visitor.wait_for("my photo.png");
    std::fs::write(&path, "text").unwrap();
    visitor.press(Key::Enter);
    visitor.wait_for("no JPEG, PNG or WebP");
    let halves = |x, _| image::Rgb(if x < 60 { [255, 0, 0] } else { [0, 0, 255_u8] });
    image::RgbImage::from_fn(120, 60, halves).save(&path).unwrap();
    visitor.press(Key::Enter);
    visitor.wait_for("Move the photo");
    visitor.nodes().iter().find(|(name, _)| name == "Move the photo").unwrap().1.focus();
    visitor.settle();
    (0..12).for_each(|_| visitor.press(Key::ArrowLeft));
    visitor.choose("Use this photo");
    visitor.wait_for("Remove my photo");

    let profile = hub.run(ann.profile("annie")).unwrap();
    let avatar = image::load_from_memory(&hub.run(ann.avatar(&profile.card)).unwrap().unwrap());
    let avatar = avatar.unwrap().to_rgb8();
    assert_eq!((avatar.dimensions(), profile.bio.as_str()), ((512, 512), "<b>Sweeps</b> tables"));
    assert!(avatar[(20, 256)][2] > 200, "the crop was moved to the blue half");
    visitor.choose("Remove my photo");
    visitor.wait_until(|visitor| !visitor.shows("Remove my photo"));
    assert_eq!(hub.sql("select count(*) from storage.objects"), "0");
}

#[test]
fn a_mailed_code_confirms_then_recovers_on_another_device_which_takes_the_preferences() {
    let mut inbox = Inbox::open();
    let mail = MailConfig { smtp_url: inbox.smtp_url.clone(), from: "club@example.org".into() };
    let hub = TestHub::mailing_by(Some(mail));
    let mut first = Visitor::new(Some(&hub), PHONE, French);
    first.arcade().settings.theme = BuiltInTheme::BlackAndWhite;
    first.arcade().settings.language = Some(French);
    first.choose("Je débute");
    first.assert_fits("signing up");
    first.fill("E-mail", "ann@example.org");
    first.fill("Pseudo", "Ann");
    first.fill("Mot de passe", PASSWORD);
    first.press(Key::Enter);
    first.fill("Code reçu", "000 00");
    first.press(Key::Enter);
    first.wait_for("Ce code est faux");
    let code = hub.run(inbox.next_code("ann@example.org"));
    first.fill("Code reçu", &format!("{} {}", &code[..3], &code[3..]));
    first.press(Key::Enter);
    first.wait_for("Profil de Ann");
    first.wait_until(|_| hub.sql("select count(*) from preferences") == "1");

    let mut second = Visitor::new(Some(&hub), DESKTOP, English);
    second.fill("E-mail", "ann@example.org");
    second.choose("Forgot my password");
    second.choose("Mail me a code");
    second.fill("Code from the mail", &hub.run(inbox.next_code("ann@example.org")));
    second.fill("New password", "Another-Horse-8");
    second.press(Key::Enter);
    second.wait_for("Profil de Ann");
    assert_eq!(second.arcade().settings.theme, BuiltInTheme::BlackAndWhite);
}

#[test]
fn a_signed_in_host_offers_their_hub_to_a_player_with_no_club() {
    let mut visitor = Visitor::new(None, DESKTOP, English);
    visitor.arcade().enter(ANN, None);
    visitor.change(|record| {
        let host = &mut record.members[0];
        host.account = ClaimedAccount::from_uuid(&"7".repeat(32));
        host.addresses = vec![Address(b"https://hub.invalid".to_vec())];
    });
    assert!(visitor.shows("This room has a club"));
    visitor.arcade().visit = None;
    visitor.arcade().club.open();
    visitor.settle();
    let is_filled_in = |value: Option<String>| value.as_deref() == Some("https://hub.invalid");
    assert!(visitor.nodes().iter().any(|(_, node)| is_filled_in(node.value())));
    assert!(visitor.device.membership().standing().choice.is_none());
}

#[test]
fn a_run_at_another_club_keeps_the_usual_session_which_can_be_left_with_its_hub_down() {
    let hub = TestHub::start();
    hub.player("Ann");
    let reopen = |visitor: Visitor, url: &str| {
        let Visitor { device, home, .. } = visitor;
        drop(device);
        let config = DeviceConfig { hub: Some(url.to_owned()), ..DeviceConfig::default() };
        Visitor::at(home, config, DESKTOP, English)
    };
    let (usual, other) = (hub.url().to_owned(), hub.url().replace("127.0.0.1", "localhost"));
    let mut visitor = reopen(Visitor::signed_in(&hub, "Ann", DESKTOP, English), &other);
    visitor.fill("E-mail", "ann@example.org");
    visitor.fill("Password", PASSWORD);
    visitor.press(Key::Enter);
    visitor.wait_for("Profile of Ann");

    drop(hub);
    let mut visitor = reopen(visitor, &usual);
    assert!(visitor.shows("Signed in as Ann"));
    visitor.choose("Account");
    visitor.choose("Sign out");
    visitor.wait_for("You are signed out");
    assert!(!visitor.shows("Signed in as") && visitor.arcade().home.name.is_empty());
}
