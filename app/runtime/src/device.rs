//! This device: its identity, its files, and the one room that it is in at a time.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use plafee_p2p::{Bootstrap, Config, Identity, Reach};
use plafee_room::{
    Hosting, MAX_JOURNAL_SIZE, MatchResult, Memory, PeerKey, Profile, Start, Target, Transport,
};

use crate::club::{ClubChoice, ClubFiles, Membership, StartOwnClub};
use crate::driver::{Files, Running};
use crate::settings::SettingsFile;
use crate::storage::{MAX_SMALL_FILE, load, tolerate};
use crate::{
    Checkup, MaybeSend, SavedReplay, Session, Settings, Statistics, StorageError, checkup,
    platform, replays,
};

#[derive(Clone, Default)]
pub struct DeviceConfig {
    /// The data folder; by default the platform's.
    pub home: Option<PathBuf>,
    pub reach: Reach,
    /// The only transport to use.
    pub transport: Option<Transport>,
    pub port: Option<u16>,
    /// Where the DHT is entered, when there is no hub.
    pub bootstrap: Bootstrap,
    /// A hub's URL, in place of any that was chosen in the window. It also names the club.
    pub hub: Option<String>,
    /// A club, in place of that hub's or of any that was chosen in the window.
    pub club: Option<ClubChoice>,
    /// `None` where the program cannot run a club.
    pub start_own_club: Option<StartOwnClub>,
    pub serve_page: Option<crate::ServePage>,
    /// `None` where the program cannot serve the league's overlays.
    pub serve_overlays: Option<crate::ServeOverlays>,
    /// A server that stands in for Twitch, for tests.
    pub twitch_url: Option<String>,
}

impl DeviceConfig {
    pub fn data_folder(&self) -> Result<PathBuf, StorageError> {
        self.home.clone().or_else(platform::default_home).ok_or(StorageError::NoHome)
    }
}

/// Dropping it waits until its room has been handed over or told.
pub struct Device {
    network: Config,
    files: Files,
    settings: SettingsFile,
    statistics_path: PathBuf,
    imposed_hub: Option<String>,
    pub(crate) serve_page: Option<crate::ServePage>,
    membership: Membership,
    warnings: RefCell<Vec<StorageError>>,
    running: RefCell<Option<Running>>,
    _claim: platform::Claim,
}

impl Device {
    /// Takes the first identity in the data folder that no other copy of the app is using.
    pub fn open(config: DeviceConfig) -> Result<Self, StorageError> {
        let home = config.data_folder()?;
        let (folder, claim) = platform::claim_identity(&home)
            .map_err(|cause| StorageError::Home { path: home.clone(), cause })?;
        let mut warnings = Vec::new();
        let identity = identity(&folder.join("identity"), &mut warnings)?;
        let settings = SettingsFile::open(home.join("settings.toml"), &mut warnings);
        let membership = Membership::open(
            (identity.key(), config.reach),
            ClubFiles::new(&home, &folder),
            config.club.or_else(|| Some(ClubChoice::Hub { url: config.hub.clone()? })),
            config.start_own_club,
            &mut warnings,
        )?;
        config.serve_overlays.into_iter().for_each(|serve| membership.serve_overlays_with(serve));
        #[cfg(not(target_arch = "wasm32"))]
        membership.use_twitch_stand_in(config.twitch_url);
        Ok(Self {
            imposed_hub: config.hub,
            serve_page: config.serve_page,
            membership,
            network: Config {
                transport: config.transport,
                port: config.port,
                bootstrap: config.bootstrap,
                ..Config::new(identity, config.reach)
            },
            files: Files {
                journal: folder.join("journal"),
                replays: home.join("replays"),
                public_room: folder.join("public-room"),
            },
            settings,
            statistics_path: home.join("statistics.json"),
            warnings: RefCell::new(warnings),
            running: RefCell::new(None),
            _claim: claim,
        })
    }

    pub fn key(&self) -> PeerKey {
        self.network.identity.key()
    }

    pub fn reach(&self) -> Reach {
        self.network.reach
    }

    pub fn membership(&self) -> &Membership {
        &self.membership
    }

    /// The URL of the hub that was given, else of the one chosen as the club, else of the build's.
    pub fn hub(&self) -> Option<String> {
        let standing = self.membership.standing();
        let chosen = match standing.choice {
            Some(ClubChoice::Hub { url }) => Some(url),
            Some(ClubChoice::ThisComputer) => standing.shared_at,
            Some(ClubChoice::Supabase { .. }) | None => None,
        };
        let baked_in =
            || ClubChoice::hub(option_env!("PLAFEE_HUB")?).ok()?.url().map(str::to_owned);
        self.imposed_hub.clone().or(chosen).or_else(baked_in)
    }

    /// Takes up to ten seconds. A screen runs it as a [`crate::Pending`].
    pub fn check_up(&self) -> impl Future<Output = Checkup> + MaybeSend + use<> {
        // A room of ours may have the chosen port.
        let port = self.network.port.filter(|_| self.running.borrow().is_none());
        checkup::run(
            Config { port, hub: self.hub(), ..self.network.clone() },
            self.membership.clone(),
        )
    }

    /// Runs Clickerz until the keeper is dropped. `wake` is called, from any thread, on news.
    pub fn keep_marsh(&self, wake: impl Fn() + Send + Sync + 'static) -> crate::MarshKeeper {
        let practice = self.statistics_path.with_file_name("marsh.json");
        crate::MarshKeeper::start(self.membership.clone(), practice, wake)
    }

    /// Files that could not be used since this was last called.
    pub fn take_warnings(&self) -> Vec<StorageError> {
        self.warnings.take()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.settings
    }

    /// They hold for this run even if they cannot be saved.
    pub fn save_settings(&mut self, settings: Settings) -> Result<(), StorageError> {
        self.settings.save(settings)
    }

    pub fn statistics(&self) -> Statistics {
        let loaded = Statistics::load(&self.statistics_path);
        loaded
            .map_err(|fault| self.warnings.borrow_mut().push(fault))
            .ok()
            .flatten()
            .unwrap_or_default()
    }

    /// Adds a finished match to the statistics, and returns them.
    pub fn count_match(&self, result: &MatchResult) -> Result<Statistics, StorageError> {
        Statistics::update(&self.statistics_path, |statistics| statistics.count(result, self.key()))
    }

    /// The log of a crash that nobody has been told of yet. It is returned once.
    pub fn take_crash(&self) -> Option<PathBuf> {
        platform::take_crash(self.files.replays.parent()?)
    }

    /// Newest first.
    pub fn replays(&self) -> Vec<SavedReplay> {
        replays::list(&self.files.replays)
    }

    /// The room that this device was in when the app closed or crashed, unless it has left it.
    pub fn last_room(&self) -> Option<Memory> {
        let memory = load(&self.files.journal, MAX_JOURNAL_SIZE, |bytes| {
            Memory::from_journal(bytes, self.key())
        });
        memory.unwrap_or_else(|warning| {
            self.warnings.borrow_mut().push(warning);
            None
        })
    }

    pub fn forget_last_room(&self) -> Result<(), StorageError> {
        platform::remove(&self.files.journal).map_err(StorageError::writing(&self.files.journal))
    }

    /// `wake` is called, from any thread, whenever the session has an event worth a frame.
    pub fn host(
        &self,
        hosting: Hosting,
        profile: Profile,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Session {
        // An unreadable journal is set aside here, before the new room's replaces it.
        self.last_room();
        self.enter((Start::Host(hosting), false), profile, wake)
    }

    /// Like [`Self::host`], and a signed-in player's table is listed to friends at their club.
    pub fn host_in_public(
        &self,
        hosting: Hosting,
        profile: Profile,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Session {
        self.last_room();
        self.enter((Start::Host(hosting), true), profile, wake)
    }

    pub fn join(
        &self,
        target: Target,
        profile: Profile,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Session {
        self.enter((Start::Join(target, self.last_room()), false), profile, wake)
    }

    /// Returns to [`Self::last_room`].
    pub fn resume(
        &self,
        room: Memory,
        profile: Profile,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Session {
        self.enter((Start::Resume(room), false), profile, wake)
    }

    fn enter(
        &self,
        (start, opens_public): (Start, bool),
        profile: Profile,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Session {
        let previous = self.running.take();
        // Links that were given out, and members who cannot be dialled, know only those addresses.
        let former = match &start {
            Start::Resume(room) | Start::Join(_, Some(room)) => room.record().member(self.key()),
            Start::Host(_) | Start::Join(_, None) => None,
        };
        let former_addresses = former.map(|me| me.addresses.clone()).unwrap_or_default();
        let (session, running) = Running::start(
            Config { former_addresses, hub: self.hub(), ..self.network.clone() },
            self.files.clone(),
            self.membership.clone(),
            (start, opens_public),
            self.membership.sign(profile),
            previous,
            wake,
        );
        self.running.replace(Some(running));
        session
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.running.take().into_iter().for_each(Running::finish);
        self.membership.close();
    }
}

fn identity(path: &Path, warnings: &mut Vec<StorageError>) -> Result<Identity, StorageError> {
    if let Some(identity) = tolerate(load(path, MAX_SMALL_FILE, Identity::from_bytes), warnings)? {
        return Ok(identity);
    }
    let identity = Identity::generate();
    platform::replace(path, &identity.to_bytes()).map_err(StorageError::writing(path))?;
    Ok(identity)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn open(home: &Path) -> Result<Device, StorageError> {
        Device::open(DeviceConfig {
            home: Some(home.to_owned()),
            reach: Reach::Loopback,
            ..DeviceConfig::default()
        })
    }

    #[test]
    fn a_second_copy_takes_the_next_identity_and_each_finds_its_own_again() {
        let home = tempfile::tempdir().unwrap();
        let (first, second) = (open(home.path()).unwrap(), open(home.path()).unwrap());
        let keys = (first.key(), second.key());
        assert_ne!(keys.0, keys.1);
        drop(second);
        assert_eq!(open(home.path()).unwrap().key(), keys.1);
        drop(first);
        assert_eq!(open(home.path()).unwrap().key(), keys.0);
    }

    #[test]
    fn settings_outlive_the_app() {
        let home = tempfile::tempdir().unwrap();
        let settings = Settings { name: "Zoé".to_owned(), adult: true, ..Settings::default() };
        open(home.path()).unwrap().save_settings(settings.clone()).unwrap();
        assert_eq!(open(home.path()).unwrap().settings(), &settings);
    }

    #[test]
    fn unreadable_files_are_set_aside_and_named() {
        let home = tempfile::tempdir().unwrap();
        drop(open(home.path()).unwrap());
        let files = ["identities/1/identity", "identities/1/journal", "statistics.json"];
        files.iter().for_each(|file| fs::write(home.path().join(file), "scribble").unwrap());

        let device = open(home.path()).unwrap();
        assert!(device.last_room().is_none());
        assert_eq!(device.statistics(), Statistics::default());
        let warnings = device.take_warnings();
        assert_eq!(warnings.len(), files.len());
        for (file, warning) in files.iter().zip(warnings) {
            let kept_as = home.path().join(format!("{file}.unreadable-1"));
            assert_eq!(fs::read_to_string(&kept_as).unwrap(), "scribble");
            assert!(warning.to_string().ends_with(kept_as.to_str().unwrap()), "{warning}");
        }
    }

    #[test]
    fn a_data_folder_that_cannot_be_made_is_named_with_the_cure() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let message = open(&file.path().join("home")).err().unwrap().to_string();
        assert!(
            message.contains(file.path().to_str().unwrap()) && message.contains("PLAFEE_HOME"),
            "{message}"
        );
    }
}
