#[path = "../../../../../tests/support/club/inbox.rs"]
mod inbox;

use std::num::NonZeroU32;

use plafee_club::{Club, Code, SignUp};
use plafee_hub::{HubConfig, MailConfig};

use self::inbox::Inbox;
use super::players::PASSWORD;
use super::tour::assert_refused;
use super::{Site, on_loopback};

const ANN: &str = "ann@example.org";

async fn club_with_mail(name: &str) -> (Site, Club, Inbox) {
    let inbox = Inbox::open();
    let smtp_url = inbox.smtp_url.clone();
    let mail = Some(MailConfig { smtp_url, from: "The club <club@example.org>".into() });
    let site =
        Site::with(name, HubConfig { mail, auth_limit: NonZeroU32::MAX, ..on_loopback() }).await;
    let club = Club::new(site.address());
    (site, club, inbox)
}

#[tokio::test]
async fn an_address_is_confirmed_and_a_password_recovered_by_mail() {
    let (_site, club, mut inbox) = club_with_mail("mail").await;
    assert_eq!(club.sign_up(ANN, PASSWORD).await, Ok(SignUp::MailSent));
    let code = inbox.next_code(ANN).await;
    assert_refused(club.sign_in(ANN, PASSWORD).await, Code::EmailNotConfirmed);
    assert_refused(club.confirm(ANN, "").await, Code::WrongCode);
    assert_refused(club.recover(ANN, &code).await, Code::WrongCode);
    club.confirm(ANN, &code).await.unwrap();
    club.set_nickname("ann").await.unwrap();
    assert_refused(club.confirm(ANN, &code).await, Code::WrongCode);

    assert_eq!(club.sign_up(ANN, "A-Strangers-1").await, Ok(SignUp::MailSent));
    assert!(inbox.mails.recv().await.unwrap().contains("already has an account"));
    club.sign_in(ANN, PASSWORD).await.unwrap();
    club.sign_out().await.unwrap();

    club.ask_for_recovery("stranger@example.org").await.unwrap();
    club.ask_for_recovery(ANN).await.unwrap();
    club.recover(ANN, &inbox.next_code(ANN).await).await.unwrap();
    club.set_password("Another-Horse-9").await.unwrap();
    club.sign_in(ANN, "Another-Horse-9").await.unwrap();
    assert_refused(club.ask_for_recovery(ANN).await, Code::TooManyTries);
    assert_refused(club.sign_up("nobody@example.org", PASSWORD).await, Code::EmailSendFailed);
}

#[tokio::test]
async fn a_code_lapses_and_cannot_be_guessed_at_length() {
    let (site, club, mut inbox) = club_with_mail("codes").await;
    club.sign_up(ANN, "A-Strangers-1").await.unwrap();
    let code = inbox.next_code(ANN).await;
    let age = "update auth.users set confirmation_sent_at = now() - interval '61 minutes'";
    site.owner.batch_execute(age).await.unwrap();
    assert_refused(club.confirm(ANN, &code).await, Code::WrongCode);

    club.ask_for_recovery(ANN).await.unwrap();
    club.recover(ANN, &inbox.next_code(ANN).await).await.unwrap();
    assert_refused(club.sign_in(ANN, "A-Strangers-1").await, Code::InvalidCredentials);

    club.ask_for_recovery(ANN).await.unwrap();
    for _ in 0..8 {
        assert_refused(club.recover(ANN, "guess").await, Code::WrongCode);
    }
    assert_refused(club.recover(ANN, &inbox.next_code(ANN).await).await, Code::TooManyTries);
}

#[tokio::test]
async fn a_stranger_who_signs_up_with_a_waiting_address_does_not_keep_its_password() {
    let (site, club, mut inbox) = club_with_mail("squatter").await;
    let stranger = Club::new(site.address());
    club.sign_up(ANN, PASSWORD).await.unwrap();
    inbox.next_code(ANN).await;
    stranger.sign_up(ANN, "A-Strangers-1").await.unwrap();
    club.confirm(ANN, &inbox.next_code(ANN).await).await.unwrap();
    assert_refused(stranger.sign_in(ANN, "A-Strangers-1").await, Code::InvalidCredentials);
    club.sign_in(ANN, PASSWORD).await.unwrap();
}

#[tokio::test]
async fn a_contested_password_is_dropped_even_if_the_owner_confirms_on_another_day() {
    let (site, club, mut inbox) = club_with_mail("contested").await;
    for (email, passwords, outcome) in [
        (ANN, [PASSWORD, "A-Strangers-1", "A-Strangers-1"], Some(Code::InvalidCredentials)),
        ("bob@example.org", [PASSWORD; 3], None),
    ] {
        let mut code = String::new();
        for password in passwords {
            Club::new(site.address()).sign_up(email, password).await.unwrap();
            code = inbox.next_code(email).await;
        }
        club.confirm(email, &code).await.unwrap();
        assert_refused(club.sign_in(email, "A-Strangers-1").await, Code::InvalidCredentials);
        assert_eq!(club.sign_in(email, PASSWORD).await.err(), outcome.map(Into::into));
        club.set_password(PASSWORD).await.unwrap();
        club.sign_in(email, PASSWORD).await.unwrap();
    }
}
