use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::num::NonZeroU32;

use plafee_club::{Club, Code, SignUp};
use plafee_hub::{HubConfig, MailConfig};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::players::PASSWORD;
use super::tour::assert_refused;
use super::{Site, on_loopback};

const ANN: &str = "ann@example.org";

/// Just enough of an SMTP server. It refuses `nobody@`.
fn receive(mut stream: TcpStream, inbox: &UnboundedSender<String>) -> std::io::Result<()> {
    let mut lines = BufReader::new(stream.try_clone()?).lines().map_while(Result::ok);
    stream.write_all(b"220 ready\r\n")?;
    while let Some(command) = lines.next() {
        if command == "DATA" {
            stream.write_all(b"354 go on\r\n")?;
            let mail: Vec<_> = lines.by_ref().take_while(|line| line != ".").collect();
            inbox.send(mail.join("\n")).ok();
        }
        stream.write_all(if command.contains("nobody@") {
            b"550 no\r\n"
        } else {
            b"250 ok\r\n"
        })?;
    }
    Ok(())
}

async fn club_with_mail(name: &str) -> (Site, Club, UnboundedReceiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let smtp_url = format!("smtp://{}", listener.local_addr().unwrap());
    let (sender, inbox) = mpsc::unbounded_channel();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            receive(stream, &sender).ok();
        }
    });
    let mail = Some(MailConfig { smtp_url, from: "The club <club@example.org>".into() });
    let site =
        Site::with(name, HubConfig { mail, auth_limit: NonZeroU32::MAX, ..on_loopback() }).await;
    let club = Club::new(site.address());
    (site, club, inbox)
}

async fn next_code(inbox: &mut UnboundedReceiver<String>) -> String {
    let mail = inbox.recv().await.unwrap();
    assert!(mail.contains("To: ann@example.org"), "{mail}");
    let is_code = |line: &&str| line.len() == 6 && line.parse::<u32>().is_ok();
    mail.lines().find(is_code).expect(&mail).to_owned()
}

#[tokio::test]
async fn an_address_is_confirmed_and_a_password_recovered_by_mail() {
    let (_site, club, mut inbox) = club_with_mail("mail").await;
    assert_eq!(club.sign_up(ANN, PASSWORD).await, Ok(SignUp::MailSent));
    let code = next_code(&mut inbox).await;
    assert_refused(club.sign_in(ANN, PASSWORD).await, Code::EmailNotConfirmed);
    assert_refused(club.confirm(ANN, "").await, Code::WrongCode);
    assert_refused(club.recover(ANN, &code).await, Code::WrongCode);
    club.confirm(ANN, &code).await.unwrap();
    club.set_nickname("ann").await.unwrap();
    assert_refused(club.confirm(ANN, &code).await, Code::WrongCode);

    assert_eq!(club.sign_up(ANN, "A-Strangers-1").await, Ok(SignUp::MailSent));
    assert!(inbox.recv().await.unwrap().contains("already has an account"));
    club.sign_in(ANN, PASSWORD).await.unwrap();
    club.sign_out().await.unwrap();

    club.ask_for_recovery("stranger@example.org").await.unwrap();
    club.ask_for_recovery(ANN).await.unwrap();
    club.recover(ANN, &next_code(&mut inbox).await).await.unwrap();
    club.set_password("Another-Horse-9").await.unwrap();
    club.sign_in(ANN, "Another-Horse-9").await.unwrap();
    assert_refused(club.ask_for_recovery(ANN).await, Code::TooManyTries);
    assert_refused(club.sign_up("nobody@example.org", PASSWORD).await, Code::EmailSendFailed);
}

#[tokio::test]
async fn a_code_lapses_and_cannot_be_guessed_at_length() {
    let (site, club, mut inbox) = club_with_mail("codes").await;
    club.sign_up(ANN, "A-Strangers-1").await.unwrap();
    let code = next_code(&mut inbox).await;
    let age = "update auth.users set confirmation_sent_at = now() - interval '61 minutes'";
    site.owner.batch_execute(age).await.unwrap();
    assert_refused(club.confirm(ANN, &code).await, Code::WrongCode);

    club.ask_for_recovery(ANN).await.unwrap();
    club.recover(ANN, &next_code(&mut inbox).await).await.unwrap();
    assert_refused(club.sign_in(ANN, "A-Strangers-1").await, Code::InvalidCredentials);

    club.ask_for_recovery(ANN).await.unwrap();
    for _ in 0..8 {
        assert_refused(club.recover(ANN, "guess").await, Code::WrongCode);
    }
    assert_refused(club.recover(ANN, &next_code(&mut inbox).await).await, Code::TooManyTries);
}

#[tokio::test]
async fn a_stranger_who_signs_up_with_a_waiting_address_does_not_keep_its_password() {
    let (site, club, mut inbox) = club_with_mail("squatter").await;
    let stranger = Club::new(site.address());
    club.sign_up(ANN, PASSWORD).await.unwrap();
    next_code(&mut inbox).await;
    stranger.sign_up(ANN, "A-Strangers-1").await.unwrap();
    club.confirm(ANN, &next_code(&mut inbox).await).await.unwrap();
    assert_refused(stranger.sign_in(ANN, "A-Strangers-1").await, Code::InvalidCredentials);
    club.sign_in(ANN, PASSWORD).await.unwrap();
}
