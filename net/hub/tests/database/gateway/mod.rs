//! The gateway and the client together, over real sockets.

mod accounts;
mod admin;
mod backup;
mod bad_input;
mod downloads;
mod league;
mod mail;
mod outbox;
#[path = "../../../../../tests/support/club/players.rs"]
pub mod players;
mod realtime;
mod social;
#[path = "../../../../../tests/support/club/tour.rs"]
pub mod tour;

use std::sync::Arc;

use plafee_club::{Club, ClubAddress};
use plafee_hub::{Database, Hub, HubConfig};
use reqwest::{Method, RequestBuilder};
use serde_json::Value;
use tokio_postgres::Client;

use crate::support::Server;

/// A hub on a database of its own.
struct Site {
    hub: Hub,
    database: Database,
    owner: Client,
    server: Arc<Server>,
}

fn on_loopback() -> HubConfig {
    HubConfig { loopback_only: true, ..HubConfig::new(([127, 0, 0, 1], 0).into()) }
}

impl Site {
    async fn open(name: &str) -> Self {
        Self::with(name, on_loopback()).await
    }

    async fn with(name: &str, config: HubConfig) -> Self {
        let server = Server::shared();
        let (_, owner) = server.database(name).await;
        let database = server.by_url(name);
        Self { hub: Hub::start(&database, config).await.unwrap(), database, owner, server }
    }

    fn address(&self) -> ClubAddress {
        address_of(&self.hub)
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client
            .request(method, format!("{}/{path}", self.hub.url()))
            .header("apikey", self.hub.key())
    }

    fn post(&self, path: &str, body: impl ToString) -> RequestBuilder {
        self.request(Method::POST, path).body(body.to_string())
    }
}

fn address_of(hub: &Hub) -> ClubAddress {
    ClubAddress::new(hub.url(), hub.key()).unwrap()
}

async fn answer(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    (status, serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default())
}

fn stored_session(player: &Club) -> Value {
    serde_json::from_slice(&player.session().unwrap().to_bytes()).unwrap()
}

fn token(player: &Club, name: &str) -> String {
    stored_session(player)["session"][name].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn every_call_of_the_client_works_on_a_hub() {
    let site = Site::open("tour").await;
    let address = ClubAddress::discover(site.hub.url()).await.unwrap();
    tour::tour(&address).await.unwrap();
    assert_eq!(crate::support::text(&site.owner, "select count(*) from hub.files").await, "0");

    let callable = "select proname::text from pg_proc where pronamespace = 'public'::regnamespace
        and has_function_privilege('authenticated', oid, 'execute')";
    let client: String = (["src", "src/calls", "src/league"].iter())
        .flat_map(|folder| {
            std::fs::read_dir(format!("{}/../club/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        })
        .filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok())
        .collect();
    for function in site.owner.query(callable, &[]).await.unwrap() {
        let name: &str = function.get(0);
        assert!(client.contains(&format!("\"{name}\"")), "the client lacks {name}");
    }
}
