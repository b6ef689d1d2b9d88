//! Links to a page of a club, such as `https://hub.example.org/#player=Ann`.
//!
//! To add a kind: a variant of [`Destination`], with its arms in `read` and `fields`.

use std::fmt;
use std::str::FromStr;

use plafee_club::{Board, Period};
use plafee_room::{Code, GameId, OfferedClub, Target, TargetError};
use url::form_urlencoded::{Serializer, parse};

use super::{ClubChoice, Membership, Standing};

const MAX_LENGTH: usize = 4_096;
/// Stands for a page where there is none that serves the browser client.
const NO_PAGE: &str = "plafee://club";
const PERIODS: [(Period, &str); 4] =
    [(Period::Day, "day"), (Period::Week, "week"), (Period::Month, "month"), (Period::All, "all")];

/// Where in a club a link leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Player(String),
    Group(Code),
    Board(Board),
    /// Signing up, with this player as sponsor.
    Referral(String),
    /// A league's season, by its id.
    Season(u32),
}

/// The names and values of a fragment.
struct Fields(Vec<(String, String)>);

impl Fields {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

impl Destination {
    /// The first field names the kind.
    fn read(fields: &Fields) -> Result<Self, TargetError> {
        let (kind, value) = fields.0.first().ok_or(TargetError::DamagedLink)?;
        let destination = match kind.as_str() {
            "player" => nickname(value).map(Self::Player),
            "group" => value.parse().ok().map(Self::Group),
            "board" => board(value, fields).map(Self::Board),
            "sponsor" => nickname(value).map(Self::Referral),
            "season" => value.parse().ok().map(Self::Season),
            _ if kind.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                return Err(TargetError::NewerLink);
            }
            _ => None,
        };
        destination.ok_or(TargetError::DamagedLink)
    }

    fn fields(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Player(nickname) => vec![("player", nickname.clone())],
            Self::Group(code) => vec![("group", code.to_string())],
            Self::Board(board) => {
                let period = PERIODS.iter().filter(|(period, _)| *period == board.period);
                (period.map(|(_, name)| ("board", (*name).to_owned())))
                    .chain(board.game.clone().map(|game| ("game", game)))
                    .chain(board.confirmed_only.then(|| ("confirmed", "yes".to_owned())))
                    .collect()
            }
            Self::Referral(nickname) => vec![("sponsor", nickname.clone())],
            Self::Season(id) => vec![("season", id.to_string())],
        }
    }
}

fn nickname(value: &str) -> Option<String> {
    let is_plain = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    (is_plain && (3..=20).contains(&value.len())).then(|| value.to_owned())
}

fn board(period: &str, fields: &Fields) -> Option<Board> {
    let (period, _) = *PERIODS.iter().find(|(_, name)| name.eq_ignore_ascii_case(period))?;
    let game = fields.get("game").map(str::parse::<GameId>).transpose().ok()?;
    let confirmed_only = fields.get("confirmed").is_some();
    Some(Board { period, game: game.map(String::from), confirmed_only })
}

/// All of it is in the fragment, which a browser sends to no server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubLink {
    /// Only an offer: nothing is sent there until the player agrees. `None` means the player's own.
    pub club: Option<ClubChoice>,
    pub to: Destination,
}

impl ClubLink {
    /// On a web page and with no other club named, the club is that of the hub that serves the page.
    fn read(page: &str, fragment: &str) -> Result<Self, TargetError> {
        let field = |(name, value): (std::borrow::Cow<str>, std::borrow::Cow<str>)| {
            (name.to_lowercase(), value.into_owned())
        };
        let fields = Fields(parse(fragment.as_bytes()).map(field).collect());
        let club = match (fields.get("club"), fields.get("key")) {
            (None, None) if page.to_lowercase().starts_with("plafee://") => None,
            (None, None) => Some(ClubChoice::hub(page)),
            (url, key) => Some(ClubChoice::supabase(url.unwrap_or(""), key.unwrap_or(""))),
        };
        let club = club.transpose().map_err(|_| TargetError::DamagedLink)?;
        Ok(Self { club, to: Destination::read(&fields)? })
    }
}

impl fmt::Display for ClubLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fragment = Serializer::new(String::new());
        fragment.extend_pairs(self.to.fields());
        if let Some(ClubChoice::Supabase { url, key }) = &self.club {
            fragment.append_pair("club", url).append_pair("key", key);
        }
        match (&self.club, crate::platform::own_page()) {
            (Some(ClubChoice::Hub { url }), _) => write!(f, "{url}/")?,
            (Some(ClubChoice::Supabase { .. }), Some(page)) => write!(f, "{page}/")?,
            _ => f.write_str(NO_PAGE)?,
        }
        write!(f, "#{}", fragment.finish())
    }
}

/// Whatever the command line, the field at home or a page's address may hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Room(Target),
    Club(ClubLink),
}

impl FromStr for Opening {
    type Err = TargetError;

    fn from_str(typed: &str) -> Result<Self, TargetError> {
        let link = typed.trim().trim_matches(['<', '>', '"', '\'', '.', '(', ')']);
        // A room's fragment has no named field.
        match link.split_once('#').filter(|(page, rest)| page.contains("://") && rest.contains('='))
        {
            None => typed.parse().map(Self::Room),
            Some(_) if link.len() > MAX_LENGTH => Err(TargetError::DamagedLink),
            Some((page, fragment)) => {
                let fragment: String = fragment.split_whitespace().collect();
                ClubLink::read(page, &fragment).map(Self::Club)
            }
        }
    }
}

impl Standing {
    /// A link to this club's page.
    pub fn link_to(&self, to: Destination) -> ClubLink {
        let club = match (&self.choice, &self.club) {
            (Some(ClubChoice::ThisComputer), club) => (self.shared_at.clone())
                .or_else(|| Some(club.as_ref()?.address().url().to_owned()))
                .map(|url| ClubChoice::Hub { url }),
            (choice, _) => choice.clone(),
        };
        ClubLink { club, to }
    }

    /// Whether `offered` is the club in use, under any of the addresses that it is known by.
    pub fn is_at(&self, offered: &ClubChoice) -> bool {
        let Some(url) = offered.url() else { return self.choice.as_ref() == Some(offered) };
        let chosen = self.choice.as_ref().and_then(ClubChoice::url);
        let named = self.club.as_ref().map(|club| club.address().url());
        [chosen, named, self.shared_at.as_deref()].contains(&Some(url))
    }
}

impl Membership {
    /// What a room's link offers beside its hub: a club that no hub names.
    pub fn offered_club(&self) -> Option<OfferedClub> {
        let ClubChoice::Supabase { url, key } = self.standing().choice? else { return None };
        Some(OfferedClub { url, key })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUB: &str = "https://hub.example.org";

    fn link(club: Option<ClubChoice>, to: Destination) -> ClubLink {
        ClubLink { club, to }
    }

    #[test]
    fn each_kind_of_link_is_pinned_and_read_back() {
        let board = Board { period: Period::Month, game: Some("uno".into()), confirmed_only: true };
        let kinds = [
            (Destination::Player("Ann_7".into()), "player=Ann_7"),
            (Destination::Group("K7QF-M2XD".parse().unwrap()), "group=K7QF-M2XD"),
            (Destination::Board(Board::default()), "board=week"),
            (Destination::Board(board), "board=month&game=uno&confirmed=yes"),
            (Destination::Referral("Ann".into()), "sponsor=Ann"),
            (Destination::Season(3), "season=3"),
        ];
        let supabase = ClubChoice::supabase("https://a.supabase.co", "sb_publishable_X").ok();
        let named = "&club=https%3A%2F%2Fa.supabase.co&key=sb_publishable_X";
        for (to, fields) in kinds {
            let clubs = [
                (ClubChoice::hub(HUB).ok(), format!("{HUB}/#{fields}")),
                (supabase.clone(), format!("plafee://club#{fields}{named}")),
                (None, format!("plafee://club#{fields}")),
            ];
            for (club, text) in clubs {
                let link = link(club, to.clone());
                assert_eq!(link.to_string(), text);
                assert_eq!(text.parse(), Ok(Opening::Club(link)));
            }
        }
    }

    #[test]
    fn a_link_survives_what_chat_programs_do_to_it() {
        let group = Destination::Group("K7QF-M2XD".parse().unwrap());
        let meant = Ok(Opening::Club(link(ClubChoice::hub(HUB).ok(), group)));
        let typed = [
            " <https://hub.example.org/#group=k7qf\r\n m2xd>.\n",
            "(HTTPS://HUB.EXAMPLE.ORG#GROUP=K7QFM2XD)",
        ];
        typed.iter().for_each(|typed| assert_eq!(typed.parse(), meant, "{typed}"));
        assert!(matches!("k7qf m2xd".parse(), Ok(Opening::Room(Target::Code(_)))));
    }

    #[test]
    fn a_hostile_link_is_refused() {
        let hostile = [
            format!("{HUB}/#player=%3Cscript%3E"),
            format!("{HUB}/#player=Ann%E2%80%AE"),
            format!("{HUB}/#sponsor="),
            format!("{HUB}/#group=K7QF"),
            format!("{HUB}/#board=week&game=../../etc"),
            format!("{HUB}/#season=-1"),
            format!("{HUB}/#K7QF-M2XD.<img/src=x>"),
            format!("{HUB}/#player=Ann&club={HUB}"),
            format!("{HUB}/#player=Ann&club={HUB}&key=sb_secret_abc"),
            format!("{HUB}/#player=Ann&club=file:///etc/passwd&key=k"),
            format!("{HUB}/#player=Ann&pad={}", "a".repeat(MAX_LENGTH)),
            "javascript://x#player=Ann".to_owned(),
            "https://hub.example.org@evil.example/#player=Ann".to_owned(),
        ];
        for typed in hostile {
            assert_eq!(typed.parse::<Opening>(), Err(TargetError::DamagedLink), "{typed}");
        }
        assert_eq!(format!("{HUB}/#casino=1").parse::<Opening>(), Err(TargetError::NewerLink));
    }
}
