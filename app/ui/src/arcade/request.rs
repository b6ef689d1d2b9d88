//! What the screens ask of the program around them.

use std::path::PathBuf;

use plafee_room::{Intent, Plan, Target};
use plafee_runtime::{ClubLink, Opening};

use crate::club::Drawer;

#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    /// With `at_once`, the match starts without waiting in the lobby.
    Host {
        plan: Plan,
        at_once: bool,
    },
    /// A table that is listed to friends.
    HostInPublic(Plan),
    Join(Target),
    /// Return to the room that the last run was in.
    Rejoin,
    ForgetLastRoom,
    Send(Intent),
    /// Leave the room, if still in it, and go home.
    Leave,
    /// Stop trying to get in. A seat that is being kept there stays kept.
    GoHome,
    RememberName,
    OpenClickerz,
    Open(Page),
    ListReplays,
    OpenClub,
    OpenDrawer(Drawer),
    Follow(ClubLink),
    /// Open a replay at this step.
    Watch {
        path: PathBuf,
        step: u32,
    },
}

impl From<Opening> for Request {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Room(target) => Self::Join(target),
            Opening::Club(link) => Self::Follow(link),
        }
    }
}

/// A screen that comes over all others. A room goes on behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Settings,
    Statistics,
}
