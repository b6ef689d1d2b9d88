//! A hub of a test's own, and arcades that are connected to it.

use std::fs::Permissions;
use std::ops::{Deref, DerefMut};
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers, Vec2};
use plafee_club::{Club, ClubAddress, MatchHeader, Report, Seat};
use plafee_hub::{Database, DatabaseConfig, Hub, HubConfig, MailConfig};
use plafee_runtime::{Device, DeviceConfig, Reach};
use serde_json::json;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::club::Clubhouse;
use crate::look::Language;
use crate::tests::bench::Bench;

pub(super) const PASSWORD: &str = "Correct-Horse-9";
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) struct TestHub {
    hub: Hub,
    runtime: Runtime,
    database: Database,
    _folder: TempDir,
}

impl TestHub {
    pub(super) fn start() -> Self {
        Self::mailing_by(None)
    }

    pub(super) fn mailing_by(mail: Option<MailConfig>) -> Self {
        Self::with(|config| config.mail = mail)
    }

    pub(super) fn with(change: impl FnOnce(&mut HubConfig)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Under root, Postgres runs as another user.
        std::fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        let config = DatabaseConfig::private(folder.path().join("club"), None);
        let (database, runtime) = (Database::start(&config).unwrap(), Runtime::new().unwrap());
        let mut config =
            HubConfig { loopback_only: true, ..HubConfig::new(([127, 0, 0, 1], 0).into()) };
        change(&mut config);
        let hub = runtime.block_on(Hub::start(&database, config)).unwrap();
        Self { hub, runtime, database, _folder: folder }
    }

    pub(super) fn url(&self) -> &str {
        self.hub.url()
    }

    /// What `psql` prints, as the database's owner.
    pub(super) fn sql(&self, query: &str) -> String {
        let ran = self
            .database
            .psql()
            .args(["-XAtq", "-v", "ON_ERROR_STOP=1", "-c", query])
            .output()
            .unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8(ran.stdout).unwrap().trim().to_owned()
    }

    pub(super) fn run<T>(&self, call: impl Future<Output = T>) -> T {
        self.runtime.block_on(call)
    }

    /// A new account, signed in, whose address is `NICKNAME@example.org`.
    pub(super) fn player(&self, nickname: &str) -> Club {
        let club = Club::new(self.run(ClubAddress::discover(self.url())).unwrap());
        self.run(club.sign_up(&format!("{nickname}@example.org"), PASSWORD)).unwrap();
        self.run(club.set_nickname(nickname)).unwrap();
        club
    }

    /// Records a match of UNO that each of the two says they won.
    pub(super) fn dispute(&self, players: [&Club; 2]) {
        let seats = players.map(|club| self.seat(club)).to_vec();
        let header = MatchHeader { match_id: "d".repeat(64), game: "uno".to_owned(), seats };
        for (seat, club) in players.into_iter().enumerate() {
            let outcome = json!({"counts": true, "winners": [seat], "seats": [{}, {}]});
            self.run(club.record_game_result(&Report { header: header.clone(), outcome })).unwrap();
        }
    }

    /// On a key that the account lists.
    fn seat(&self, club: &Club) -> Seat {
        let account = club.account().unwrap();
        let key = account.0.replace('-', "").repeat(2);
        self.run(club.add_device_key(&key)).unwrap();
        Seat::Person { key, account: Some(account) }
    }

    /// Records that many wins against a bot.
    pub(super) fn win(&self, club: &Club, game: &str, times: usize) {
        let me = self.seat(club);
        for _ in 0..times {
            let match_id = self.sql("select md5(random()::text) || md5(random()::text)");
            let seats = vec![me.clone(), Seat::Bot { level: "easy".to_owned() }];
            let header = MatchHeader { match_id, game: game.to_owned(), seats };
            let outcome = json!({"counts": true, "winners": [0], "seats": [{}, {}]});
            self.run(club.record_game_result(&Report { header, outcome })).unwrap();
        }
    }
}

/// A bench with a device behind it.
pub(super) struct Visitor {
    pub bench: Bench,
    pub device: Device,
    pub home: TempDir,
}

impl Visitor {
    /// On the club's screen. With no hub, that is the one for choosing a club.
    pub(super) fn new(hub: Option<&TestHub>, size: Vec2, language: Language) -> Self {
        let hub = hub.map(|hub| hub.url().to_owned());
        Self::at(
            tempfile::tempdir().unwrap(),
            DeviceConfig { hub, ..DeviceConfig::default() },
            size,
            language,
        )
    }

    pub(super) fn at(home: TempDir, config: DeviceConfig, size: Vec2, language: Language) -> Self {
        let config =
            DeviceConfig { home: Some(home.path().into()), reach: Reach::Loopback, ..config };
        let (device, mut bench) = (Device::open(config).unwrap(), Bench::home(size, language));
        let mut club = Clubhouse::new(&bench.harness.ctx, device.membership().clone());
        club.open();
        bench.arcade().club = club;
        bench.settle();
        Self { bench, device, home }
    }

    /// On the profile of an account from [`TestHub::player`].
    pub(super) fn signed_in(hub: &TestHub, nickname: &str, size: Vec2, language: Language) -> Self {
        let mut visitor = Self::new(Some(hub), size, language);
        visitor.wait_until(|visitor| visitor.arcade().club.standing.club.is_some());
        let club = visitor.device.membership().standing().club.unwrap();
        hub.run(club.sign_in(&format!("{nickname}@example.org"), PASSWORD)).unwrap();
        visitor.wait_until(|visitor| visitor.arcade().club.standing.me.is_some());
        visitor
    }

    #[track_caller]
    pub(super) fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            let names = || self.nodes().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
            assert!(began.elapsed() < PATIENCE, "still at {:#?}", names());
            std::thread::sleep(Duration::from_millis(30));
            self.harness.step();
        }
    }

    #[track_caller]
    pub(super) fn wait_for(&mut self, words: &str) {
        self.wait_until(|visitor| visitor.shows(words));
    }

    /// Waits for a usable control whose name starts this way, and works it as a screen reader would,
    /// wherever it is scrolled to.
    #[track_caller]
    pub(super) fn choose(&mut self, start: &str) {
        self.reach(start, |node| node.click_accesskit());
    }

    /// Replaces what a field holds.
    #[track_caller]
    pub(super) fn fill(&mut self, field: &str, text: &str) {
        self.reach(field, |node| node.focus());
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.settle();
    }

    #[track_caller]
    fn reach(&mut self, start: &str, act: impl Fn(&egui_kittest::Node)) {
        self.wait_until(|visitor| {
            let nodes = visitor.nodes();
            let is_it = |(name, node): &&(String, _)| {
                name.starts_with(start) && crate::tests::bench::is_usable(node)
            };
            nodes.iter().rev().find(is_it).map(|(_, node)| act(node)).is_some()
        });
        self.settle();
    }
}

impl Deref for Visitor {
    type Target = Bench;

    fn deref(&self) -> &Bench {
        &self.bench
    }
}

impl DerefMut for Visitor {
    fn deref_mut(&mut self) -> &mut Bench {
        &mut self.bench
    }
}
