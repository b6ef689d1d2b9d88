use egui::Key;

use super::rig::{TestHub, Visitor};
use crate::look::Language::{self, English, French};
use crate::tests::bench::{DESKTOP, PHONE};

/// Boss is its super admin. Ann has won twice, and she and Ben both claim one match.
fn club() -> TestHub {
    let hub = TestHub::start();
    let (ann, ben, _) = (hub.player("Ann"), hub.player("Ben"), hub.player("Boss"));
    hub.win(&ann, "scopa", 2);
    hub.dispute([&ann, &ben]);
    hub.run(ann.report_player("Ben", plafee_club::ReportReason::Cheating, "He says he won"))
        .unwrap();
    let question = hub.run(ben.submit_question("clean", "Buy my coins?", false)).unwrap();
    hub.run(ann.report_question(question.id, &question.text)).unwrap();
    hub.sql("select admin_set_role('Boss', 'super_admin')");
    hub
}

fn boss(hub: &TestHub, size: egui::Vec2, language: Language) -> Visitor {
    let mut boss = Visitor::signed_in(hub, "Boss", size, language);
    boss.choose("Admin");
    boss
}

impl Visitor {
    /// Sends the open form, and waits until the club has taken it.
    #[track_caller]
    fn submit(&mut self, verb: &str) {
        self.choose(verb);
        self.wait_until(|it| !it.controls().iter().any(|name| name == "Close"));
    }

    /// Opens a row, and then one of its deeds.
    #[track_caller]
    fn begin(&mut self, row: &str, deed: &str) {
        self.choose(row);
        self.choose(deed);
    }
}

#[test]
fn an_admin_moderates_players_reports_questions_and_disputes() {
    let hub = club();
    let mut ben = Visitor::signed_in(&hub, "Ben", DESKTOP, English);
    assert!(!ben.controls().contains(&"Admin".to_owned()));
    let mut boss = boss(&hub, DESKTOP, English);
    for words in ["Accounts: 3", "Pending reports: 1", "Scopa: 2 matches", "Visits in 30 days: 2"] {
        boss.wait_for(words);
    }

    boss.choose("Players");
    boss.fill("Nickname, e-mail or id", " BEN@ ");
    boss.choose("Search");
    boss.wait_until(|boss| boss.shows("ben@example.org") && !boss.shows("ann@example.org"));
    boss.begin("Ben, ", "Grant FEES");
    boss.fill("Amount", "10000001");
    boss.choose("Grant FEES");
    boss.wait_for("A whole number from 1 to 10,000,000.");
    assert!(boss.shows("From 1 to 200 characters."));
    boss.fill("Amount", "1,000");
    boss.fill("Reason", "<b>Prize</b>");
    boss.submit("Grant FEES");
    boss.begin("Ben, 1,055 FEES", "Their ledger");
    boss.wait_for("<b>Prize</b>");

    boss.choose("Reports");
    boss.begin("Ben · Cheating, Pending", "Ban");
    boss.fill("Reason", "Invented wins");
    boss.submit("Ban");
    ben.device.membership().refresh();
    ben.wait_for("Banned: you can look, and change nothing. Reason: Invented wins");
    ben.choose("Back to the arcade");
    assert!(ben.shows("Banned: ") && ben.shows("PRESS START"));
    ben.assert_fits_everywhere("a banned player's home");
    boss.begin("Ben · Cheating, Pending", "Resolve");
    boss.fill("Note", "Banned");
    boss.submit("Resolve");
    boss.wait_for("There is nothing here.");
    boss.choose("State: next");
    boss.wait_for("note: Banned");
    boss.choose("Bans");
    boss.begin("Ben, Banned", "Lift the ban");
    boss.submit("Lift the ban");
    ben.device.membership().refresh();
    ben.wait_until(|ben| !ben.shows("Banned: "));

    boss.choose("Questions");
    boss.begin("Buy my coins?", "Hide the question");
    boss.submit("Hide the question");
    boss.wait_for("Buy my coins?, Hidden");
    boss.choose("Disputes");
    boss.begin("Match 3, says Ann, Win", "Believe this report");
    boss.press(Key::Home);
    assert_eq!(boss.focused().as_deref(), Some("Cancel"), "a stray Enter settles nothing");
    boss.submit("Believe this report");
    assert_eq!(
        hub.sql(
            "select string_agg(verdict, ' ' order by seat) from game_results where game_id = 'uno'"
        ),
        "win loss"
    );

    hub.sql("select admin_warn('Ann', 'Number ' || n) from generate_series(1, 50) n");
    boss.choose("Audit log");
    boss.wait_for("text: Number 50");
    boss.choose("Next");
    boss.wait_for("Ban · Ben, Boss, ");

    hub.sql("select admin_set_role('Boss', 'player')");
    boss.choose("Previous");
    boss.wait_until(|boss| !boss.shows("Ban · Ben") && !boss.shows("Number 50"));
    boss.device.membership().refresh();
    boss.wait_for("Profile of Boss");
}

#[test]
fn an_admin_stocks_the_catalogue_and_sets_the_gains() {
    let hub = club();
    let mut boss = boss(&hub, DESKTOP, English);
    boss.choose("Images");
    let (picture, drawing) =
        (boss.home.path().join("Ruby Star.JPG"), boss.home.path().join("a.png"));
    let ruby = image::RgbaImage::from_pixel(9, 9, image::Rgba([200, 20, 60, 255]));
    ruby.save_with_format(&picture, image::ImageFormat::Png).unwrap();
    std::fs::write(&drawing, "<svg/>").unwrap();
    let uploads = [
        (&drawing, "no PNG, JPEG, WebP or GIF"),
        (&picture, "ruby-star.png"),
        (&picture, "ruby-star-2.png"),
    ];
    for (file, sign) in uploads {
        boss.fill("Or type its path", &file.display().to_string());
        boss.press(Key::Enter);
        boss.wait_for(sign);
    }

    boss.choose("Events");
    boss.choose("New event");
    for (field, text) in [("Name", "Snow week"), ("Target", "2"), ("End, in UTC", "2001-01-01")] {
        boss.fill(field, text);
    }
    boss.choose("Image: next");
    boss.choose("Save");
    boss.wait_for("An event ends after it starts.");
    boss.fill("End, in UTC", "2999-01-01 18:30");
    boss.submit("Save");
    boss.begin("Snow week, Live, Win 2 matches · All games", "Edit the event");
    boss.fill("Reward in FEES", "40");
    boss.submit("Save");
    assert_eq!(
        hub.sql("select details from admin_audit_log(1)"),
        r#"{"fees": {"after": 40, "before": 0}}"#
    );
    boss.begin("Snow week, Live", "End it now");
    boss.submit("End it now");
    boss.wait_for("Snow week, Over");

    boss.choose("Badges");
    boss.choose("New badge");
    boss.fill("Name", "Founder");
    boss.fill("Colour", "f80");
    boss.submit("Save");
    boss.begin("Founder, Title", "Award the badge");
    boss.fill("Nickname", "nobody");
    boss.choose("Award the badge");
    boss.wait_for("No player has that nickname.");
    boss.fill("Nickname", "ann");
    boss.submit("Award the badge");
    assert_eq!(hub.sql("select get_profile('Ann') #>> '{title,colour}'"), "#FF8800");

    boss.choose("Trophies");
    boss.choose("New trophy");
    boss.fill("Name", "Regular");
    boss.choose("Earned by: next");
    boss.choose("Game: next");
    boss.submit("Save");
    boss.begin("Regular, Gold", "Edit the trophy");
    boss.choose("Earned by: next");
    boss.submit("Save");
    assert_eq!(hub.sql("select metric from trophies where name = 'Regular'"), "played.flip7");

    boss.choose("Items");
    boss.choose("New item");
    for (field, text) in [("Id", "Ember ring"), ("Name", "Ember Ring"), ("Price", "0")] {
        boss.fill(field, text);
    }
    boss.choose("Drawn as: previous");
    boss.submit("Save");
    assert_eq!(hub.sql("select effect from shop_items where id = 'ember_ring'"), "spectrum");

    boss.begin("Gilded, ", "Edit the item");
    boss.fill("Name", "Gold Leaf");
    boss.submit("Save");
    boss.wait_for("Gold Leaf, 500 FEES");

    boss.choose("Gains");
    boss.begin("Wins and caps", "Edit the gains");
    boss.choose("Save");
    boss.wait_for("Nothing has changed.");
    boss.fill("Paid wins a day", "3");
    boss.submit("Save");
    boss.begin("Scopa, ", "Edit a game's gains");
    boss.fill("FEES for a win", "7");
    boss.submit("Save");
    boss.wait_for("Scopa, FEES for a win: 7");
    assert!(boss.shows("Paid wins a day: 3"));
}

#[test]
fn god_mode_sums_a_draft_up_and_saves_all_of_it_or_nothing() {
    let hub = club();
    hub.sql("update profiles set avatar_path = id || '/avatar.png' where nickname = 'Ann'");
    let mut boss = boss(&hub, DESKTOP, English);
    boss.choose("Players");
    boss.begin("Ann, ", "God mode");
    boss.fill("Nickname", "Ben");
    boss.fill("Losses at Scopa", "8");
    boss.fill("Rate in %", "50 %");
    boss.choose("Share out");
    boss.wait_for("Review (3)");
    boss.choose("Border: next");
    boss.choose("Photo: next");
    boss.choose("Old Hand");
    boss.choose("Review");
    boss.wait_for("Someone already has that nickname.");
    boss.fill("Nickname", "Anna");
    boss.fill("Bio", "Theirs");
    boss.choose("Review");
    for words in [
        "Wins at Scopa: 2 → 5",
        "Nickname: Ann → Anna",
        "Photo: Their own → None",
        "+ Trophy: Old Hand",
        "+ Item: Silver Ring",
    ] {
        boss.wait_for(words);
    }
    boss.assert_fits_everywhere("god mode's summary");

    hub.sql("update profiles set bio = 'Mine' where nickname = 'Ann'");
    boss.choose("Save it all");
    boss.wait_for("has changed since the draft was loaded");
    assert_eq!(hub.sql("select get_profile('Ann') -> 'wins'"), "3");
    hub.sql("update profiles set bio = '' where nickname = 'Ann'");
    boss.submit("Save it all");
    boss.wait_for("Review (0)");
    let saved = "select p -> 'wins', p #>> '{cosmetics,border,item}' from get_profile('Anna') p";
    assert_eq!(hub.sql(saved), "6|silver_ring");
    assert_eq!(hub.sql("select count(avatar_path) from profiles"), "0");
}

#[test]
fn every_section_and_the_longest_forms_fit_in_french() {
    let hub = club();
    hub.sql("select admin_create_event('Semaine de neige', 'common', 500, null, '2999-01-01', 40, 'uno')");
    hub.sql("select admin_ban('Ben', 'Victoires inventées')");
    hub.sql("insert into private.visit_days select private.today() - n, 30 + n * n % 23 from generate_series(1, 29) n");
    let mut boss = boss(&hub, PHONE, French);
    let tour: [(&str, &str, &[&str]); 15] = [
        ("Joueurs", "ann@example.org", &["Ann, ", "Mode dieu"]),
        ("Chiffres", "Visites en 30 jours", &[]),
        ("Plaintes", "He says he won", &["Ben · ", "Traiter"]),
        ("Questions", "Buy my coins?", &["Buy my coins?"]),
        ("Litiges", "selon Ann", &["Partie 3, selon Ann"]),
        ("Bannis", "Victoires inventées", &[]),
        ("Rôles", "Super admin", &["Boss, ", "Changer le rôle"]),
        ("Défis", "Semaine de neige", &["Nouveau défi"]),
        ("Trophées", "D’origine", &["Nouveau trophée"]),
        ("Badges", "Du parrainage", &["Recrue, ", "Modifier le badge"]),
        ("Articles", "FEES, Bordure", &["Nouvel article"]),
        ("Gains", "Paie du chef", &["Parrainage, ", "Modifier les gains"]),
        ("Mouvements", "+50 FEES", &[]),
        ("Images", "Il n’y a rien ici.", &[]),
        ("Journal", "Bannir · Ben", &[]),
    ];
    for (section, sign, path) in tour {
        boss.choose("Rubrique : ");
        boss.assert_fits("the sections");
        boss.choose(section);
        boss.wait_for(sign);
        boss.assert_fits_everywhere(section);
        for step in path {
            boss.choose(step);
            boss.wait_until(|boss| boss.shows("Fermer") || boss.shows("Relire"));
            boss.assert_fits_everywhere(step);
        }
        while boss.shows("Fermer") {
            boss.choose("Fermer");
        }
    }
}
