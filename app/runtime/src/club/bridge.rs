//! The league's bridge to Twitch, run by the streamer's app. Only a desktop has one.

use futures::FutureExt;
use futures::future::{AbortHandle, abortable};
use plafee_club::league::GiftCode;
use plafee_club::{AccountId, Club, ClubAddress, ClubError};
use plafee_p2p::Reach;
use plafee_twitch::{Bridge, BridgeError, Endpoints, Memory, Setup, Status};

use super::{ClubFault, ClubNews, Membership, lock};
use crate::storage::{load, tolerate};
use crate::{Language, StorageError, platform};

/// The most notices that can wait take a quarter of this.
const MAX_FILE: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct BridgeState {
    pub season: u32,
    pub status: Status,
    /// It went on from an earlier run, and nobody asked for it just now.
    pub is_resumed: bool,
    /// Why it has stopped.
    pub end: Option<BridgeError>,
}

#[derive(Default)]
pub(super) struct Bridging {
    stand_in: Option<String>,
    /// One for all of a club's runs, so that none writes over another's tokens.
    memory: Option<(ClubAddress, Memory)>,
    /// Whom the bridge was last resumed for.
    player: Option<(ClubAddress, AccountId)>,
    stop: Option<AbortHandle>,
    state: Option<BridgeState>,
}

impl Membership {
    pub(crate) fn use_twitch_stand_in(&self, url: Option<String>) {
        lock(&self.0.twitch.bridging).stand_in = url;
    }

    pub fn twitch_endpoints(&self) -> Result<Endpoints, BridgeError> {
        Endpoints::new(
            lock(&self.0.twitch.bridging).stand_in.as_deref(),
            self.0.reach == Reach::Loopback,
        )
    }

    /// For a command: the club once its hub has named it, or as it was last known.
    pub async fn find_club(&self) -> Result<Option<Club>, ClubFault> {
        let located = self.locate_once().await;
        let club = self.standing().club;
        if club.is_none() { located.map(|()| None) } else { Ok(club) }
    }

    /// The season that this device's bridge fed last as the account that is signed in, unless it was turned off.
    pub fn bridged_season(&self) -> Option<u32> {
        let account = self.standing().club?.account().ok()?;
        self.bridge_memory().ok()?.season_of(&account)
    }

    /// A bridge for the caller to run.
    pub fn new_bridge(
        &self,
        season: u32,
        setup: Option<Setup>,
        language: Language,
    ) -> Result<Bridge, BridgeError> {
        Ok(Bridge {
            club: self.standing().club.ok_or(ClubError::SignedOut)?,
            season,
            setup,
            endpoints: self.twitch_endpoints()?,
            memory: self.bridge_memory()?,
            wording: if language == Language::French { in_french } else { in_english },
        })
    }

    /// Runs one in the background, in place of any other. See [`Self::bridge`].
    pub fn start_bridge(&self, season: u32, setup: Option<Setup>, language: Language) {
        self.halt_bridge();
        let is_resumed = setup.is_none();
        let bridge = self.new_bridge(season, setup, language);
        let end = bridge.as_ref().err().cloned();
        lock(&self.0.twitch.bridging).state =
            Some(BridgeState { season, status: Status::default(), is_resumed, end });
        let Ok(bridge) = bridge else { return self.0.post.wake() };
        let (reported, ended) = (self.clone(), self.clone());
        let (running, stop) = abortable(
            bridge.run(move |status| reported.show_bridge(|state| state.status = status.clone())),
        );
        lock(&self.0.twitch.bridging).stop = Some(stop);
        platform::spawn_errand(running.map(move |end| {
            end.into_iter().for_each(|end| ended.show_bridge(|state| state.end = Some(end)));
        }));
    }

    pub fn bridge(&self) -> Option<BridgeState> {
        lock(&self.0.twitch.bridging).state.clone()
    }

    /// It stays off at the next start.
    pub fn stop_bridge(&self) -> Result<(), BridgeError> {
        self.halt_bridge();
        self.bridge_memory()?.turn_off()
    }

    /// Also forgets the streamer's Twitch tokens.
    pub fn sign_bridge_out(&self) -> Result<(), BridgeError> {
        self.halt_bridge();
        self.bridge_memory()?.sign_out()
    }

    /// For a window, at each frame: the bridge that was on goes on once its streamer is signed in,
    /// and stops when they leave.
    pub fn resume_bridge(&self, language: Language) {
        let club = lock(&self.0.state).standing.club.clone();
        let player = club.and_then(|club| Some((club.address().clone(), club.account().ok()?)));
        if std::mem::replace(&mut lock(&self.0.twitch.bridging).player, player.clone()) == player {
            return;
        }
        self.halt_bridge();
        if let Some(season) = self.bridged_season() {
            self.start_bridge(season, None, language);
        }
    }

    pub(super) fn halt_bridge(&self) {
        let mut bridging = lock(&self.0.twitch.bridging);
        bridging.stop.take().inspect(AbortHandle::abort);
        bridging.state = None;
    }

    fn show_bridge(&self, change: impl FnOnce(&mut BridgeState)) {
        lock(&self.0.twitch.bridging).state.as_mut().map(change);
        self.0.post.wake();
    }

    fn bridge_memory(&self) -> Result<Memory, BridgeError> {
        let address = self.standing().club.ok_or(ClubError::SignedOut)?.address().clone();
        let known = lock(&self.0.twitch.bridging).memory.clone().filter(|known| known.0 == address);
        if let Some((_, memory)) = known {
            return Ok(memory);
        }
        let path = self.0.files.at(&address).bridge();
        let open = |stored: Option<&[u8]>| {
            let path = path.clone();
            Memory::open(stored, move |bytes| {
                let saved = platform::replace(&path, bytes).map_err(StorageError::writing(&path));
                saved.map_err(|fault| fault.to_string())
            })
        };
        let mut warnings = Vec::new();
        let loaded = tolerate(load(&path, MAX_FILE, |bytes| open(Some(bytes))), &mut warnings);
        warnings.into_iter().for_each(|warning| self.0.post.send(ClubNews::Warning(warning)));
        let memory = loaded.map_err(|fault| BridgeError::Storage(fault.to_string()))?;
        let memory = memory.unwrap_or_else(|| open(None).expect("nothing is there to misread"));
        lock(&self.0.twitch.bridging).memory = Some((address, memory.clone()));
        Ok(memory)
    }
}

fn in_english(GiftCode { code, amount, uses, used, .. }: &GiftCode) -> String {
    format!(
        "❄ Gift code {code} ❄ Flakes: {amount}. Uses left: {}. Enter it in PLAFEE!",
        uses - used
    )
}

fn in_french(GiftCode { code, amount, uses, used, .. }: &GiftCode) -> String {
    let left = uses - used;
    format!(
        "❄ Code cadeau {code} ❄ Flocons : {amount}. Utilisations : {left}. Tape-le dans PLAFEE !"
    )
}
