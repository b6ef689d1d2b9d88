//! `plafee hub` and the operator's commands, on a private Postgres.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::Ordering;

use plafee_club::{Club, ClubAddress, Code, ImageFormat};

use crate::support::club::crash;
use crate::support::club::hub::{Home, HubProcess};
use crate::support::club::players::{PASSWORD, bot, duel, email, player, seat};
use crate::support::club::tour::assert_refused;
use crate::support::peer::PLAFEE;
use crate::support::run::Run;

fn new_home() -> Home {
    Home::new(PLAFEE)
}

fn run(home: &Home, arguments: &str) -> Run {
    Run::of_command(home.command().args(arguments.split(' ')), b"")
}

#[tokio::test]
async fn an_operator_runs_a_club_and_moves_it_to_another_folder() {
    let (home, other) = (new_home(), new_home());
    let mut hub = HubProcess::start(&home);
    assert!(hub.address().url().starts_with("http://127.0.0.1:"), "{}", hub.ready);
    assert!(hub.ready["database_url"].as_str().unwrap().starts_with("postgresql://"));
    assert_eq!(ClubAddress::discover(hub.address().url()).await, Ok(hub.address()));
    run(&home, "--json").assert_fails(1, "another hub is using");

    let ann = player(&hub.address(), "ann").await;
    ann.record_game_result(&duel(1, [seat(&ann), bot()])).await.unwrap();
    ann.set_avatar(ImageFormat::Png, b"\0picture").await.unwrap();
    let (profile, session) = (ann.my_profile().await.unwrap(), ann.session().unwrap());
    run(&home, "reset-password nobody").assert_fails(1, "no account");
    let password = run(&home, "reset-password ANN").stdout.trim().to_owned();
    assert_refused(ann.sign_in(&email("ann"), PASSWORD).await, Code::InvalidCredentials);

    let file = home.path().join("club.sql");
    assert_eq!(run(&home, &format!("backup {}", file.display())).status, Some(0));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(hub.terminate().success());
    assert!(!home.path().join("club/postgres/data/postmaster.pid").exists());
    let tokens: serde_json::Value = serde_json::from_slice(&session.to_bytes()).unwrap();
    let tokens =
        ["access_token", "refresh_token"].map(|name| tokens["session"][name].as_str().unwrap());
    let written = home.logs() + &fs::read_to_string(&file).unwrap();
    assert!(
        ![PASSWORD, &password, tokens[0], tokens[1]].iter().any(|secret| written.contains(secret))
    );

    let restored = run(&other, &format!("restore {}", file.display()));
    assert_eq!(restored.status, Some(0), "{}", restored.stderr);
    let moved = HubProcess::start(&other);
    assert_eq!(moved.address().key(), hub.address().key());
    let ann = Club::new(moved.address());
    ann.sign_in(&email("ann"), &password).await.unwrap();
    assert_eq!(ann.my_profile().await.unwrap(), profile);
    assert_eq!(ann.avatar(&profile.profile.card).await.unwrap().unwrap(), b"\0picture");
    assert_eq!(
        ann.record_game_result(&duel(2, [seat(&ann), bot()])).await.unwrap().fees_balance,
        120
    );
}

#[test]
fn no_acknowledged_write_is_lost_when_the_hub_and_postgres_are_killed() {
    let tally = crash::survive(&new_home(), 6, 1);
    assert!(
        tally.retries.load(Ordering::SeqCst) > 0 && tally.purchases.load(Ordering::SeqCst) >= 6
    );
}

#[test]
fn wrong_settings_are_named_before_anything_is_made() {
    let home = new_home();
    let mail = "--mail-from club@example.org --smtp-url";
    for (arguments, status, cause) in [
        ("--public-url club.example", 2, "https://"),
        ("--database-url mysql:ann:hunter2", 2, "postgresql://USER"),
        (&format!("{mail} ann:hunter2"), 2, "smtps://USER"),
        ("backup club.sql", 1, "there is no club"),
        ("sql", 1, "there is no club"),
    ] {
        let failed = run(&home, arguments);
        failed.assert_fails(status, cause);
        assert!(!failed.stderr.contains("hunter2"));
    }
    assert!(!home.path().join("club").exists());
    let failed = run(&home, &format!("--json --postgres-bin {}", home.path().display()));
    failed.assert_fails(1, "does not hold the `postgres`");
    assert_eq!(failed.last_json()["kind"], "database");
}

#[test]
fn the_schema_is_printed_as_one_script() {
    let printed = Run::of("schema");
    assert_eq!((printed.status, printed.stdout), (Some(0), plafee_schema::script()));
}
