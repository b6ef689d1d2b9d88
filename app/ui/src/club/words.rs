//! The club's errors, dates, numbers and catalogue, in the player's language.

use plafee_club::{Card, ClubError, MatchStatus};
use plafee_engines::tidy;
use plafee_room::GameId;
use plafee_runtime::{ClubFault, MAX_PHOTO_BYTES, MAX_PHOTO_MEGAPIXELS, PhotoError};

use crate::look::{Look, say};

impl Look {
    pub(crate) fn club_error(&self, fault: &ClubError) -> String {
        match fault {
            ClubError::BadUrl => say!(self, "club-bad-url"),
            ClubError::BadKey => say!(self, "club-bad-key"),
            ClubError::SecretKey => say!(self, "club-secret-key"),
            ClubError::NotAHub => say!(self, "club-not-a-hub"),
            ClubError::NoClub => say!(self, "club-no-club"),
            ClubError::InsecureClub => say!(self, "club-insecure"),
            ClubError::Unreachable(cause) => say!(self, "club-unreachable", cause = tidy(cause)),
            ClubError::TimedOut => say!(self, "club-timed-out"),
            ClubError::Unavailable { status } => say!(self, "club-unavailable", status = status),
            ClubError::SignedOut => say!(self, "club-sign-in-first"),
            ClubError::Refused { code, .. } => {
                let word = slug_of_name(&format!("{code:?}"));
                let known = self.try_say(&format!("refused-{word}"), None);
                known.unwrap_or_else(|| say!(self, "club-refused", cause = word))
            }
            ClubError::Unknown { message, .. } => say!(self, "club-refused", cause = tidy(message)),
            ClubError::BadReply => say!(self, "club-bad-reply"),
        }
    }

    pub(crate) fn club_fault(&self, fault: &ClubFault) -> String {
        match fault {
            ClubFault::Club(error) => self.club_error(error),
            ClubFault::BeyondLoopback => say!(self, "club-beyond-loopback"),
            ClubFault::CannotStart(cause) => say!(self, "club-cannot-start", cause = cause),
        }
    }

    pub(super) fn photo_error(&self, fault: PhotoError) -> String {
        match fault {
            PhotoError::TooLarge => {
                say!(self, "photo-too-large", megabytes = MAX_PHOTO_BYTES >> 20)
            }
            PhotoError::TooManyPixels => {
                say!(self, "photo-too-many-pixels", most = MAX_PHOTO_MEGAPIXELS)
            }
            PhotoError::NotAPicture => say!(self, "photo-not-a-picture"),
            PhotoError::Damaged => say!(self, "photo-damaged"),
        }
    }

    /// A name or description from the club's catalogue. One that an admin has written stays as it is.
    pub(crate) fn catalogue(&self, english: &str) -> String {
        let words = english.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let key = format!("catalogue-{}", words.collect::<Vec<_>>().join("-").to_lowercase());
        self.try_say(&key, None).unwrap_or_else(|| tidy(english))
    }

    /// The string `FAMILY-VALUE`, or the value itself if this version has never heard of it.
    pub(super) fn term(&self, family: &str, value: &str) -> String {
        self.try_say(&format!("{family}-{value}"), None).unwrap_or_else(|| tidy(value))
    }

    /// A day and its time, in UTC.
    pub(super) fn moment(&self, time: &str) -> String {
        format!("{} {}", self.date(time), time.get(11..16).map(tidy).unwrap_or_default())
    }

    pub(super) fn rarity(&self, rarity: &str) -> String {
        self.term("trophy-rarity", rarity)
    }

    pub(super) fn match_status(&self, status: MatchStatus) -> String {
        match status {
            MatchStatus::Reported => say!(self, "match-reported"),
            MatchStatus::Confirmed => say!(self, "match-confirmed"),
            MatchStatus::Disputed => say!(self, "match-disputed"),
        }
    }

    pub(crate) fn nickname(&self, card: &Card) -> String {
        card.nickname.as_deref().map_or_else(|| say!(self, "default-name"), tidy)
    }

    /// The club may have games that this version lacks.
    pub(super) fn game_name(&self, id: &str) -> String {
        id.parse::<GameId>().map_or_else(|_| tidy(id), |game| self.about(game, "name"))
    }

    /// "12,345".
    pub(crate) fn number(&self, number: u64) -> String {
        let digits = number.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(&say!(self, "thousands"))
    }

    /// "5 min ago", of an ISO 8601 time in UTC. What is no such time is "just now".
    pub(super) fn since(&self, time: &str) -> String {
        let now = web_time::UNIX_EPOCH.elapsed().unwrap_or_default();
        let then = unix_seconds(time).map_or(now, std::time::Duration::from_secs);
        self.ago(now.saturating_sub(then))
    }

    /// The day, in UTC, of an ISO 8601 time.
    pub(super) fn date(&self, time: &str) -> String {
        let part = |range| time.get(range).and_then(|part: &str| part.parse::<u16>().ok());
        let month = part(5..7).and_then(|month| self.try_say(&format!("month-{month}"), None));
        match (part(0..4), month, part(8..10)) {
            (Some(year), Some(month), Some(day)) => format!("{day} {month} {year}"),
            _ => tidy(time),
        }
    }
}

fn unix_seconds(time: &str) -> Option<u64> {
    let part = |range| time.get(range).and_then(|part: &str| part.parse::<u64>().ok());
    // Years begin in March here, so that a leap day comes last.
    let months = (12 * part(0..4)? + part(5..7)?).checked_sub(3)?;
    let (year, month) = (months / 12, months % 12);
    let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5;
    let days = (days + part(8..10)?).checked_sub(719_469)?;
    Some(((24 * days + part(11..13)?) * 60 + part(14..16)?) * 60 + part(17..19)?)
}

/// `NotEnoughFees` gives `not-enough-fees`.
fn slug_of_name(name: &str) -> String {
    let dashed = |c: char| c.is_uppercase().then_some('-').into_iter().chain(c.to_lowercase());
    name.chars().flat_map(dashed).skip(1).collect()
}

#[test]
fn a_time_is_counted_from_1970() {
    let times = ["1970-01-01T00:00:01+00:00", "2028-02-29T23:59:59.5+00:00", "0000-00-00", "é"];
    assert_eq!(times.map(unix_seconds), [Some(1), Some(1_835_481_599), None, None]);
}
