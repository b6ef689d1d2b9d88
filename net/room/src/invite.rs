//! Links, which name a room well enough to need no discovery.

use std::fmt;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use plafee_engines::{decode, encode};
use thiserror::Error;

use crate::{Address, Code, CodeError, PeerKey};

const LINK_VERSION: u8 = 1;
const MAX_LINK_LENGTH: usize = 8_192;

/// Admits its holder without the PAKE and its limit on tries.
pub type Token = [u8; 16];

/// What a link holds. All of it is in the fragment, which a browser sends to no server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub code: Code,
    pub host: PeerKey,
    pub token: Token,
    pub addresses: Vec<Address>,
    pub club: Option<OfferedClub>,
}

/// A club that the link's hub does not name. Both fields are a stranger's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OfferedClub {
    pub url: String,
    pub key: String,
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let body = encode(&(LINK_VERSION, self.host, self.token, &self.addresses));
        let club = self.club.as_ref().map(|club| encode(&(&club.url, &club.key)));
        write!(f, "plafee://join#{}", self.code)?;
        let mut parts = [body].into_iter().chain(club);
        parts.try_for_each(|part| write!(f, ".{}", BASE32_NOPAD.encode(&part).to_lowercase()))
    }
}

/// What someone typed or pasted to join a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Code(Code),
    Link(Invite),
}

impl Target {
    pub fn code(&self) -> Code {
        match self {
            Self::Code(code) => *code,
            Self::Link(invite) => invite.code,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TargetError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("this link is cut short or damaged: copy all of it again")]
    DamagedLink,
    #[error("this link comes from a newer PLAFEE: update yours")]
    NewerLink,
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(typed: &str) -> Result<Self, TargetError> {
        // Chat programs wrap links in brackets, end them with a full stop and break them over lines.
        let typed = typed.trim().trim_matches(['<', '>', '"', '\'', '.']);
        match typed.split_once("://") {
            None => Ok(Self::Code(typed.parse()?)),
            Some(_) if typed.len() > MAX_LINK_LENGTH => Err(TargetError::DamagedLink),
            Some((_, rest)) => {
                read_link(&rest.split_whitespace().collect::<String>()).map(Self::Link)
            }
        }
    }
}

fn read_link(link: &str) -> Result<Invite, TargetError> {
    let damaged = || TargetError::DamagedLink;
    let (code, body) = link
        .split_once('#')
        .and_then(|(_, fragment)| fragment.split_once('.'))
        .ok_or_else(damaged)?;
    let bytes = |part: &str| BASE32_NOPAD.decode(part.to_uppercase().as_bytes()).ok();
    let (body, club) = body.split_once('.').map_or((body, None), |(body, club)| (body, Some(club)));
    let body = bytes(body).ok_or_else(damaged)?;
    if body.first().is_some_and(|&version| version > LINK_VERSION) {
        return Err(TargetError::NewerLink);
    }
    let (_, host, token, mut addresses): (u8, _, _, _) = decode(&body).map_err(|_| damaged())?;
    Address::bound(&mut addresses);
    let club = club.map(|club| bytes(club).and_then(|it| decode(&it).ok()).ok_or_else(damaged));
    let club = club.transpose()?.map(|(url, key)| OfferedClub { url, key });
    Ok(Invite { code: code.parse()?, host, token, addresses, club })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "plafee://join#K7QF-M2XD.aeaqcaibaeaqcaibaeaqcaibaeaqcaibaeaqcaibaeaqcaibaeaqcaqcaibaeaqcaibaeaqcaibaeaqbauch6aaaae";

    fn invite() -> Invite {
        let addresses = vec![Address(vec![4, 127, 0, 0, 1])];
        Invite {
            code: "K7QF-M2XD".parse().unwrap(),
            host: PeerKey([1; 32]),
            token: [2; 16],
            addresses,
            club: None,
        }
    }

    #[test]
    fn the_link_format_is_pinned() {
        assert_eq!(invite().to_string(), LINK);
    }

    #[test]
    fn a_link_survives_what_chat_programs_do_to_it() {
        let wrapped = format!("{}\r\n  {}", &LINK[..40], &LINK[40..]);
        let on_the_web = LINK.replace("plafee://join", "https://example.org/play/");
        for typed in
            [LINK.to_owned(), format!(" <{LINK}>.\n"), LINK.to_uppercase(), wrapped, on_the_web]
        {
            assert_eq!(typed.parse(), Ok(Target::Link(invite())), "{typed:?}");
        }
    }

    #[test]
    fn a_link_cut_anywhere_is_refused() {
        for end in "plafee://".len()..LINK.len() {
            assert_eq!(LINK[..end].parse::<Target>(), Err(TargetError::DamagedLink), "{end}");
        }
        assert_eq!(
            format!("{LINK}{}", "a".repeat(9_000)).parse::<Target>(),
            Err(TargetError::DamagedLink)
        );
    }

    #[test]
    fn a_club_rides_at_the_end_and_keeps_its_case() {
        let club = Some(OfferedClub { url: "u".to_owned(), key: "Kk".to_owned() });
        let (invite, link) = (Invite { club, ..invite() }, format!("{LINK}.af2qes3l"));
        assert_eq!(invite.to_string(), link);
        assert_eq!(link.to_uppercase().parse(), Ok(Target::Link(invite)));
        assert_eq!(link[..link.len() - 3].parse::<Target>(), Err(TargetError::DamagedLink));
    }

    #[test]
    fn a_later_format_asks_for_an_update() {
        assert_eq!("plafee://join#K7QF-M2XD.ai".parse::<Target>(), Err(TargetError::NewerLink));
    }
}
