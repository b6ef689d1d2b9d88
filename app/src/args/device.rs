//! The flags that every command takes, which say where this device's files and friends are.

use std::path::PathBuf;

use plafee_room::Transport;
use plafee_runtime::{Bootstrap, ClubChoice, Device, DeviceConfig, Reach, StorageError};

use crate::failure::Failure;

#[derive(clap::Args)]
pub(crate) struct DeviceArgs {
    /// The data folder [default: the platform's]
    #[arg(long, global = true, env = "PLAFEE_HOME", value_name = "FOLDER")]
    home: Option<PathBuf>,
    /// How far traffic may go: loopback, lan or internet
    #[arg(long, global = true, env = "PLAFEE_NETWORK", default_value = "internet")]
    network: Reach,
    /// The port for QUIC and WebSocket; WebRTC takes the next [default: free ones]
    #[arg(long, global = true, env = "PLAFEE_PORT")]
    port: Option<u16>,
    /// The port on which phones get the browser client [default: 8788, or the next free one]
    #[arg(long, global = true, env = "PLAFEE_WEB_PORT")]
    web_port: Option<u16>,
    /// The port of the league's overlays, for a club on Supabase
    #[cfg(feature = "gui")]
    #[arg(long, global = true, env = "PLAFEE_OVERLAY_PORT", default_value = "8792")]
    pub(crate) overlay_port: u16,
    /// A hub's URL
    #[arg(long, global = true, env = "PLAFEE_HUB", value_name = "URL")]
    hub: Option<String>,
    /// With no hub, where to enter the DHT: public, none, or multiaddresses between commas
    #[arg(
        long,
        global = true,
        env = "PLAFEE_BOOTSTRAP",
        value_name = "NODES",
        default_value = "public"
    )]
    bootstrap: Bootstrap,
    /// The URL of a club on Supabase
    #[arg(long, global = true, env = "PLAFEE_CLUB_URL", value_name = "URL")]
    club_url: Option<String>,
    /// That club's publishable key
    #[arg(
        long,
        global = true,
        env = "PLAFEE_CLUB_KEY",
        value_name = "KEY",
        hide_env_values = true
    )]
    club_key: Option<String>,
    /// A server that stands in for Twitch, for tests
    #[arg(long, global = true, env = "PLAFEE_TWITCH_URL", value_name = "URL")]
    pub(crate) twitch_url: Option<String>,
}

impl DeviceArgs {
    pub(crate) fn open(&self, transport: Option<Transport>) -> Result<Device, Failure> {
        Ok(Device::open(DeviceConfig { transport, ..self.config()? })?)
    }

    /// The errors do not repeat the values, which may be secret.
    pub(crate) fn config(&self) -> Result<DeviceConfig, Failure> {
        let hub = match self.hub.as_deref().map(ClubChoice::hub) {
            None => None,
            Some(Ok(ClubChoice::Hub { url })) => Some(url),
            Some(_) => {
                return Err(Failure::usage("--hub takes a URL, such as https://hub.example.org"));
            }
        };
        let club = match (&self.club_url, &self.club_key) {
            (None, None) => None,
            (Some(url), Some(key)) => Some(ClubChoice::supabase(url, key).map_err(|fault| {
                Failure::usage(format!("cannot use --club-url and --club-key: {fault}"))
            })?),
            _ => {
                return Err(Failure::usage(
                    "a club on Supabase needs both --club-url and --club-key",
                ));
            }
        };
        let (home, port) = (self.home.clone(), self.port.filter(|&port| port != 0));
        let serve_page = Some(crate::page::server(self.web_port, self.is_on_loopback()));
        let (reach, bootstrap) = (self.network, self.bootstrap.clone());
        Ok(DeviceConfig {
            home,
            reach,
            port,
            bootstrap,
            hub,
            club,
            serve_page,
            twitch_url: self.twitch_url.clone(),
            ..DeviceConfig::default()
        })
    }

    pub(crate) fn home(&self) -> Result<PathBuf, StorageError> {
        DeviceConfig { home: self.home.clone(), ..DeviceConfig::default() }.data_folder()
    }

    pub(crate) fn is_on_loopback(&self) -> bool {
        self.network == Reach::Loopback
    }
}
