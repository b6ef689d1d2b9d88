//! Players of a club, and matches for them to report.

use plafee_club::{Club, ClubAddress, MatchHeader, Report, Seat, SignUp};
use serde_json::json;

pub const PASSWORD: &str = "Correct-Horse-9";

pub fn email(nickname: &str) -> String {
    format!("{nickname}@example.org")
}

/// Signed in, with a nickname and a device key.
pub async fn player(address: &ClubAddress, nickname: &str) -> Club {
    let club = Club::new(address.clone()).with_timeout(std::time::Duration::from_secs(120));
    assert_eq!(club.sign_up(&email(nickname), PASSWORD).await, Ok(SignUp::SignedIn));
    assert_eq!(club.set_nickname(nickname).await, Ok(()));
    assert_eq!(club.add_device_key(&key(&club)).await, Ok(()));
    club
}

pub fn key(player: &Club) -> String {
    player.account().expect("the player is signed in").0.replace('-', "").repeat(2)
}

pub fn seat(player: &Club) -> Seat {
    Seat::Person { key: key(player), account: player.account().ok() }
}

pub fn bot() -> Seat {
    Seat::Bot { level: "hard".into() }
}

/// A Connect Four match, worth 110 points and 60 FEES, that the first seat wins.
pub fn duel(number: u64, seats: [Seat; 2]) -> Report {
    let (match_id, game) = (format!("{number:064x}"), "connect4".into());
    let outcome = json!({"counts": true, "winners": [0], "forfeited": [], "seats": [{}, {}]});
    Report { header: MatchHeader { match_id, game, seats: seats.into() }, outcome }
}
