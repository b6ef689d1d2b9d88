//! The code that someone says aloud.

use std::fmt;
use std::str::FromStr;

use plafee_engines::Rng;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// No 0, O, 1 or I, which are mistaken for each other.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const LENGTH: usize = 8;

/// The public half of a code, by which a room is looked up.
pub type LookupName = [u8; 4];

/// Eight characters, shown as `K7QF-M2XD`: a public look-up name, then a secret.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

impl Code {
    pub(crate) fn draw(rng: &mut Rng) -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rng.index(ALPHABET.len())]))
    }

    pub(crate) fn lookup_name(&self) -> LookupName {
        std::array::from_fn(|at| self.0[at])
    }

    pub(crate) fn password(&self) -> &[u8] {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CodeError {
    /// `position` counts from 1, without spaces and dashes.
    #[error(
        "character {position} of the code, {found:?}, is wrong: codes are letters and digits, never 0, O, 1 or I"
    )]
    Character { position: usize, found: char },
    #[error("a code has 8 characters, like K7QF-M2XD, and this one has {0}")]
    Length(usize),
}

impl FromStr for Code {
    type Err = CodeError;

    /// Case, spaces and dashes are ignored.
    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let is_dash = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}');
        let characters = plafee_engines::tidy(typed);
        let symbols = characters.chars().filter(|&c| c != ' ' && !is_dash(c)).zip(1..).map(
            |(found, position)| {
                let symbol = u8::try_from(found.to_ascii_uppercase())
                    .ok()
                    .filter(|symbol| ALPHABET.contains(symbol));
                symbol.ok_or(CodeError::Character { position, found })
            },
        );
        let symbols: Vec<u8> = symbols.collect::<Result<_, _>>()?;
        symbols.as_slice().try_into().map(Self).map_err(|_| CodeError::Length(symbols.len()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.0[..4].escape_ascii(), self.0[4..].escape_ascii())
    }
}

/// Keeps the secret half out of logs.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-????", self.0[..4].escape_ascii())
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_heard_over_a_call_is_read_in_any_case_and_spacing() {
        for typed in [
            "K7QF-M2XD",
            "k7qfm2xd",
            " k7 qf m2 xd\r\n",
            "K7QF\u{2013}M2XD",
            "\u{FEFF}K7QF\u{A0}M2XD",
        ] {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "K7QF-M2XD", "{typed:?}");
        }
    }

    #[test]
    fn a_mistyped_code_names_its_fault() {
        assert_eq!(
            "K7QF-M0XD".parse::<Code>(),
            Err(CodeError::Character { position: 6, found: '0' })
        );
        assert_eq!("o7".parse::<Code>(), Err(CodeError::Character { position: 1, found: 'o' }));
        assert_eq!(
            "K7QF-M2Xé".parse::<Code>(),
            Err(CodeError::Character { position: 8, found: 'é' })
        );
        assert_eq!("K7QF-M2X".parse::<Code>(), Err(CodeError::Length(7)));
        assert_eq!("K7QF-M2XDD".parse::<Code>(), Err(CodeError::Length(9)));
    }

    #[test]
    fn drawn_codes_read_back() {
        let mut rng = Rng::numbered(1, 1);
        for code in std::iter::repeat_with(|| Code::draw(&mut rng)).take(200) {
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}
