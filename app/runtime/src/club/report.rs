//! A room's people and results, in the club's words, and their way into the outbox.

use plafee_club::{AccountId, MatchHeader, OutboxError, Report, Seat};
use plafee_room::{Audit, ClaimedAccount, MatchResult, PeerKey, Player, PlayerKind, Profile};
use serde_json::json;

use super::{ClubNews, Membership, Standing};

impl Membership {
    /// A signed-in player always plays under their nickname. A seat that a bot plays earns nothing.
    pub(crate) fn sign(&self, profile: Profile) -> Profile {
        let standing = self.standing();
        let Some(session) = standing.session().filter(|_| profile.autoplay.is_none()) else {
            return profile;
        };
        let name = standing.nickname().map_or(profile.name.clone(), str::to_owned);
        Profile { name, account: ClaimedAccount::from_uuid(&session.account().0), ..profile }
    }

    /// Puts a finished match in the outbox, if it counts. The account is the one that entered the
    /// room: its session may have ended since, and the result then waits for its next one.
    pub(crate) fn report(&self, result: &MatchResult, account: ClaimedAccount) {
        let account = AccountId(account.to_string());
        let Some(report) = of(result, self.0.key, &account) else { return };
        let match_id = report.header.match_id.clone();
        match self.0.outbox.add(&account, report) {
            Err(OutboxError::Full) => return self.0.post.send(ClubNews::OutboxFull),
            Err(OutboxError::Unsaved(cause)) => {
                self.0.post.send(ClubNews::Warning(self.0.files.outbox_unsaved(cause)));
            }
            Ok(()) => {}
        }
        self.count_waiting();
        self.0.post.send(ClubNews::Queued { match_id });
        self.refresh();
    }

    pub(super) fn count_waiting(&self) {
        self.update(|state| state.standing.waiting = self.waiting_for(&state.standing));
    }

    pub(super) fn waiting_for(&self, standing: &Standing) -> usize {
        standing.session().map_or(0, |session| self.0.outbox.waiting(session.account()))
    }
}

pub fn seat_of_person(key: PeerKey, account: Option<ClaimedAccount>) -> Seat {
    let account = account.map(|account| AccountId(account.to_string()));
    Seat::Person { key: key.to_string(), account }
}

/// `None` for a match that does not count, that the audit could not vouch for, or that `account` did
/// not play from this device.
fn of(result: &MatchResult, key: PeerKey, account: &AccountId) -> Option<Report> {
    let seat = |player: &Player| match player.kind {
        PlayerKind::Person(key) => seat_of_person(key, player.account),
        PlayerKind::Bot(level) => Seat::Bot { level: level.id().to_owned() },
    };
    let seats: Vec<Seat> = result.players.iter().map(seat).collect();
    let mine = Seat::Person { key: key.to_string(), account: Some(account.clone()) };
    let is_vouched_for = matches!(result.audit, Audit::Ok | Audit::Skipped);
    if !(is_vouched_for && result.outcome.counts && seats.len() > 1 && seats.contains(&mine)) {
        return None;
    }
    let forfeited = (0..=u8::MAX).take(seats.len()).filter(|&it| result.forfeited.contains(it));
    let mut outcome = json!(result.outcome);
    outcome["forfeited"] = forfeited.collect();
    let (match_id, game) = (result.id.to_string(), result.game.id().to_owned());
    Some(Report { header: MatchHeader { match_id, game, seats }, outcome })
}

#[cfg(test)]
mod tests {
    use plafee_engines::{Level, Outcome, SeatOutcome, decode};

    use super::*;

    const ANN: PeerKey = PeerKey([1; 32]);
    const UUID: &str = "7e0d7f8a-5d96-424f-bcc8-40f31bce72b2";

    fn forfeited_duel() -> MatchResult {
        let player = |kind, account| Player { name: "Name".to_owned(), kind, account };
        MatchResult {
            id: decode(&[9; 32]).unwrap(),
            game: "scopa".parse().unwrap(),
            players: vec![
                player(PlayerKind::Bot(Level::Hard), None),
                player(PlayerKind::Person(ANN), ClaimedAccount::from_uuid(UUID)),
            ],
            outcome: Outcome {
                winners: vec![1],
                seats: vec![SeatOutcome::default(); 2],
                counts: true,
            },
            forfeited: [1].into_iter().collect(),
            audit: Audit::Ok,
            moves_made_for_me: Vec::new(),
        }
    }

    #[test]
    fn a_report_names_keys_claims_and_forfeits() {
        let report = json!(of(&forfeited_duel(), ANN, &AccountId(UUID.into())).unwrap());
        let seats = json!([{"bot": "hard"}, {"key": "01".repeat(32), "account": UUID}]);
        assert_eq!(
            report["header"],
            json!({"match": "09".repeat(32), "game": "scopa", "seats": seats})
        );
        assert_eq!(report["outcome"]["forfeited"], json!([1]));
    }

    #[test]
    fn only_an_audited_match_of_ones_own_that_counts_is_reported() {
        let ann = AccountId(UUID.into());
        let is_reported = |change: fn(&mut MatchResult)| {
            let mut result = forfeited_duel();
            change(&mut result);
            of(&result, ANN, &ann).is_some()
        };
        assert!(is_reported(|result| result.audit = Audit::Skipped));
        assert!(!is_reported(|result| result.audit = Audit::Incomplete));
        assert!(!is_reported(|result| result.audit = Audit::Failed { step: 3 }));
        assert!(!is_reported(|result| result.outcome.counts = false));
        assert!(!is_reported(|result| result.players[1].account = None));
        assert!(of(&forfeited_duel(), PeerKey([2; 32]), &ann).is_none());
    }
}
