//! A real hub, and a stand-in for Twitch.

mod bridge;
mod sign_in;
#[path = "../../../../tests/support/twitch/mod.rs"]
#[allow(unreachable_pub, reason = "the program's tests share it")]
mod twitch;

use std::fs::Permissions;
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use plafee_club::{Club, ClubAddress, ClubError};
use plafee_hub::{Database, DatabaseConfig, Hub, HubConfig, TwitchConfig};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use self::twitch::{HUB_CLIENT, Twitch, User, browse};

const PASSWORD: &str = "Correct-Horse-9";

/// One Postgres for the tests that run at the same time.
struct Server(Database, #[expect(dead_code, reason = "it is removed when dropped")] TempDir);

impl Server {
    fn shared() -> Arc<Self> {
        static SHARED: Mutex<Weak<Server>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let server = shared.upgrade().unwrap_or_else(|| {
            let folder = tempfile::tempdir().unwrap();
            // Under root, Postgres runs as another user.
            std::fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
            let config = DatabaseConfig::private(folder.path().join("club"), None);
            Arc::new(Self(Database::start(&config).unwrap(), folder))
        });
        *shared = Arc::downgrade(&server);
        server
    }
}

fn sql(database: &Database, query: &str) -> String {
    let ran = database.psql().args(["-XAtqc", query]).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8_lossy(&ran.stdout).trim().to_owned()
}

struct Site {
    twitch: Twitch,
    hub: Option<Hub>,
    listen: SocketAddr,
    runtime: Runtime,
    database: Database,
    _server: Arc<Server>,
}

impl Site {
    fn open(name: &str) -> Self {
        let server = Server::shared();
        sql(&server.0, &format!("create database {name}"));
        let url = Some(server.0.url().replace("///postgres", &format!("///{name}")));
        let config =
            DatabaseConfig { url, loopback_only: true, ..DatabaseConfig::private("", None) };
        let mut site = Self {
            twitch: Twitch::start(),
            hub: None,
            listen: ([127, 0, 0, 1], 0).into(),
            runtime: Runtime::new().unwrap(),
            database: Database::start(&config).unwrap(),
            _server: server,
        };
        site.start_hub(HUB_CLIENT.1);
        site
    }

    /// On the port that it had before.
    fn start_hub(&mut self, secret: &str) {
        let twitch = Some(TwitchConfig {
            client_id: HUB_CLIENT.0.into(),
            client_secret: secret.into(),
            pages: Vec::new(),
            stand_in: Some(self.twitch.url()),
        });
        let quic_listen = Some(([127, 0, 0, 1], 0).into());
        let config =
            HubConfig { twitch, quic_listen, loopback_only: true, ..HubConfig::new(self.listen) };
        let hub = self.run(Hub::start(&self.database, config)).unwrap();
        (self.listen, self.hub) = (hub.address(), Some(hub));
    }

    fn stop_hub(&mut self) {
        self.runtime.block_on(self.hub.take().unwrap().stop());
    }

    fn run<T>(&self, call: impl Future<Output = T>) -> T {
        self.runtime.block_on(call)
    }

    fn sql(&self, query: &str) -> String {
        sql(&self.database, query)
    }

    fn visitor(&self) -> Club {
        let hub = self.hub.as_ref().unwrap();
        Club::new(ClubAddress::new(hub.url(), hub.key()).unwrap())
            .with_timeout(Duration::from_secs(60))
    }

    /// With a password, and the address `NICKNAME@example.org`.
    fn member(&self, nickname: &str) -> Club {
        let club = self.visitor();
        self.run(club.sign_up(&format!("{nickname}@example.org"), PASSWORD)).unwrap();
        self.run(club.set_nickname(nickname)).unwrap();
        club
    }

    /// Goes as far as the way back. Returns the verifier, and the query that the browser brings.
    fn visit_twitch(&self, club: &Club, user: Option<User>) -> (String, String) {
        self.twitch.state().browser = user;
        let trip =
            self.run(club.start_with_twitch(&format!("{}/landing", self.twitch.url()))).unwrap();
        (trip.verifier, serde_json::from_str(&browse(&trip.url)).unwrap())
    }

    fn go_with_twitch(&self, club: &Club, user: Option<User>) -> Result<(), ClubError> {
        let (verifier, query) = self.visit_twitch(club, user);
        self.run(club.finish_with_twitch(&verifier, &query))
    }
}
