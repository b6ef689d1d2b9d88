//! The club account that a person says is theirs.

use std::fmt;

use data_encoding::{HEXLOWER, HEXLOWER_PERMISSIVE};
use serde::{Deserialize, Serialize};

/// A UUID. A room only repeats it: the club says whether that account lists the person's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClaimedAccount([u8; 16]);

impl ClaimedAccount {
    pub fn from_uuid(uuid: &str) -> Option<Self> {
        let bytes = HEXLOWER_PERMISSIVE.decode(uuid.replace('-', "").as_bytes()).ok()?;
        bytes.try_into().ok().map(Self)
    }
}

impl fmt::Display for ClaimedAccount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let groups = [0..4, 4..6, 6..8, 8..10, 10..16].map(|group| HEXLOWER.encode(&self.0[group]));
        f.write_str(&groups.join("-"))
    }
}
