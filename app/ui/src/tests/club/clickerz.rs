//! The idle cabinet, with a real device behind it: in practice, and on a hub.

use egui::{Key, Vec2};
use plafee_engines::clickerz::{BALANCE, Save};
use plafee_runtime::{BuiltInTheme, DeviceConfig};
use plafee_sound::{Cue, Order};
use serde_json::{Value, json};

use super::rig::{PASSWORD, TestHub, Visitor};
use crate::club::Clubhouse;
use crate::look::{Animations, Language};
use crate::screens::Clickerz;
use crate::tests::bench::{DESKTOP, PHONE};

impl Visitor {
    fn enter_marsh(mut self) -> Self {
        let ctx = self.harness.ctx.clone();
        let club = Clubhouse::new(&ctx, self.device.membership().clone());
        let clickerz = Clickerz::new(&ctx, &self.device);
        (self.arcade().club, self.arcade().clickerz) = (club, clickerz);
        self.choose("Clickerz");
        self.wait_to_play();
        self
    }

    fn wait_to_play(&mut self) {
        let is_pond = |name: &String| name == "Spawn" || name == "Ponte";
        self.wait_until(|visitor| visitor.controls().iter().any(is_pond));
    }

    /// Until the counter shows that many, from none.
    fn spawn(&mut self, count: u32) {
        for spawned in 1..=count {
            self.strike(Key::S);
            self.wait_for(&format!("{spawned} tadpoles"));
            // Faster clicks are ignored.
            std::thread::sleep(std::time::Duration::from_millis(70));
        }
    }
}

/// In a practice marsh that was left `minutes` ago with these fields.
fn practising(size: Vec2, language: Language, minutes: u64, fields: Value) -> Visitor {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let mut save: Value =
        serde_json::from_str(&Save::new(now - 60_000 * minutes).to_json()).unwrap();
    save["started_at"] = json!(now - 60_000 * (minutes + 70));
    save.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("marsh.json"), save.to_string()).unwrap();
    Visitor::at(home, DeviceConfig::default(), size, language).enter_marsh()
}

#[test]
fn a_finger_or_a_key_spawns_and_tadpoles_buy_one_ten_or_the_most() {
    let mut visitor = practising(PHONE, Language::English, 0, json!({}));
    assert!(visitor.shows("Practice marsh") && visitor.shows("Pond: Needs 10 × Nest"));
    visitor.spawn(2);
    visitor.heard();
    let pond = visitor.nodes().iter().find(|(name, _)| name == "Spawn").unwrap().1.rect();
    visitor.touch(&[pond.center()]);
    visitor.wait_for("3 tadpoles");
    assert_eq!(visitor.heard(), [Order::Play(Cue::DropTop, 0.0)]);
    visitor.strike(Key::Num1);
    assert!(visitor.shows("Not enough tadpoles"));

    let mut visitor = practising(DESKTOP, Language::English, 0, json!({"tadpoles": 1000}));
    visitor.click("Buy 10");
    visitor.click("Nest: buy 10 for 204");
    visitor.click("Upgrade Nest: 200");
    visitor.strike(Key::B);
    visitor.click("Pond: buy 4 for 500");
    assert!(visitor.shows("tadpoles · 4/s") && visitor.shows("Upgrade Nest: own 25"));
}

#[test]
fn a_return_is_summed_up_and_a_new_generation_grows_the_tree() {
    let fields = json!({"owned": [0, 0, 0, 50, 0], "run_total": 1.2e6, "all_tadpoles": 1.2e6});
    let mut visitor = practising(DESKTOP, Language::English, 180, fields);
    visitor.wait_for("+900,000 tadpoles");
    assert!(visitor.shows("Time away: 3 h") && visitor.shows("Average efficiency: 33.3%"));
    visitor.choose("Dive in");
    visitor.wait_for("Welcome Back");
    visitor.choose("New Generation: +16 DNA");
    assert!(visitor.shows("One more DNA at a total of 2.19M") && visitor.shows("+66 DNA"));
    visitor.choose("Begin");
    visitor.choose("Wear it");
    visitor.wait_until(|visitor| !visitor.shows("Wear it"));
    assert!(visitor.shows("+16 DNA") && visitor.shows("Mutation! Eggshell, Bubbles"));
    visitor.choose("To the tree");
    for next in ["Better Spawning: Evolved", "Twin Eggs: Evolved"] {
        visitor.choose("Evolve");
        visitor.wait_for(next);
    }
    assert!(visitor.shows("Ancestral DNA: 10") && !visitor.controls().contains(&"Evolve".into()));

    visitor.choose("Builds");
    assert!(visitor.shows("CZ1-S2.0-M0.0-A0.0-C0"));
    visitor.fill("Paste a build", "CZ1-S3.1-M0.0-A0.0-C0");
    assert!(visitor.shows("Branch S has a rank but not its capstone"));
    visitor.fill("Paste a build", " cz1-s3.0-m1.0-a0.0-c0 ");
    assert!(visitor.shows("It costs 24 DNA, and you have 16"));
    visitor.press(Key::Escape);
    visitor.choose("Reset the tree");
    assert!(visitor.shows("Fee: 0 DNA"));
    visitor.choose("Clear and refund");
    visitor.wait_for("Ancestral DNA: 16");
}

#[test]
fn with_animations_off_an_empty_marsh_asks_for_no_frame() {
    let mut visitor = practising(DESKTOP, Language::English, 0, json!({}));
    assert!(visitor.harness.ctx.has_requested_repaint());
    visitor.arcade().settings.animations = Some(Animations::Off);
    visitor.wait_until(|visitor| !visitor.harness.ctx.has_requested_repaint());
}

#[test]
fn a_late_marsh_fits_on_every_screen() {
    let run = json!({"millis": 86_000_000, "total": 8.88e20, "clicks": 888_888});
    let late = json!({
        "owned": [320, 300, 288, 270, 255], "upgrades": [5, 5, 5, 4, 3], "tadpoles": 8.88e17,
        "run_total": 8.88e19, "dna": 88_888, "levels": [12, 7, 3], "convergence": 2,
        "generations": 99, "previous_run": run, "best_run": run,
        "achievements": BALANCE.achievements.iter().map(|it| it.id).collect::<Vec<_>>(),
    });
    let english =
        ["Dive in", "Look", "Awards", "Run", "Tree", "Marsh", "New Gen", "Begin", "To the"];
    let french =
        ["Plonger", "Style", "Succès", "Partie", "Arbre", "Marais", "Nouvelle", "Renaître", "Vers"];
    for (language, theme, steps) in [
        (Language::English, BuiltInTheme::BlackAndWhite, english),
        (Language::French, BuiltInTheme::Modern, french),
    ] {
        let mut visitor = practising(PHONE, language, 61, late.clone());
        visitor.arcade().settings.theme = theme;
        visitor.arcade().settings.animations = Some(Animations::Off);
        for step in steps {
            visitor.wait_until(|it| it.controls().iter().any(|name| name.starts_with(step)));
            visitor.assert_fits_everywhere(step);
            visitor.choose(step);
        }
    }
}

#[test]
fn an_accounts_marsh_is_the_clubs_through_an_outage_a_restart_and_a_second_device() {
    let hub = TestHub::start();
    hub.player("ann");
    let clicks = || hub.sql("select run_clicks from clickerz_saves");
    let mut desk = Visitor::new(Some(&hub), DESKTOP, Language::English).enter_marsh();
    desk.spawn(1);
    desk.wait_until(|visitor| visitor.arcade().club.standing.club.is_some());
    let club = desk.device.membership().standing().club.unwrap();
    hub.run(club.sign_in("ann@example.org", PASSWORD)).unwrap();
    desk.wait_for("Your practice marsh stays on this device");
    desk.wait_for("Saved in the club");
    desk.wait_to_play();
    desk.wait_for("0 tadpoles");

    hub.sql("revoke execute on function save_clickerz from authenticated");
    desk.spawn(3);
    // Leaving the cabinet saves the marsh.
    desk.choose("Back");
    desk.choose("Clickerz");
    desk.wait_for("of play unsaved");
    let Visitor { bench, device, home } = desk;
    drop((bench, device));
    let config = DeviceConfig { hub: Some(hub.url().to_owned()), ..DeviceConfig::default() };
    let mut desk = Visitor::at(home, config, DESKTOP, Language::English).enter_marsh();
    desk.wait_for("3 tadpoles");
    assert_eq!(clicks(), "0");
    hub.sql("grant execute on function save_clickerz to authenticated");
    desk.wait_until(|visitor| clicks() == "3" && visitor.shows("Saved in the club"));

    let mut phone = Visitor::signed_in(&hub, "ann", PHONE, Language::English).enter_marsh();
    phone.wait_for("3 tadpoles");
    // Turning away from a window saves its marsh too.
    desk.harness.input_mut().focused = false;
    desk.wait_for("open on another device");
    desk.choose("Play here");
    desk.wait_to_play();
    desk.wait_for("3 tadpoles");
    assert_eq!(hub.sql("select count(*) from clickerz_refusals"), "0");

    hub.run(desk.device.membership().standing().club.unwrap().sign_out()).unwrap();
    desk.wait_for("Practice marsh");
    desk.wait_for("1 tadpoles");
}
