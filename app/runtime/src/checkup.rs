//! What this device can reach: `plafee doctor`, and the same check for a screen.

use std::pin::pin;
use std::time::Duration;

use futures::future::{join, select};
use futures_timer::Delay;
use plafee_club::Club;
use plafee_p2p::{Config, Identity, Network, StartError};
use plafee_room::{Audience, Coverage, Lookup, NetCommand, NetEvent};

use crate::{ClubChoice, ClubFault, Membership, Reach, platform};

/// A hub is found or blamed sooner than this. The DHT and the router get all of it.
const PATIENCE: Duration = Duration::from_secs(10);
/// No code starts like this, so no guest is misled.
const NO_ROOM: Lookup = Lookup { offered: Some(*b"0000"), sought: None };

#[derive(Debug)]
pub struct Checkup {
    /// What a room that was opened now would have.
    pub network: Result<Coverage, StartError>,
    /// The URL of a club that has answered a call. `None` if there is none to ask.
    pub club: Option<Result<String, ClubFault>>,
}

pub(crate) async fn run(config: Config, membership: Membership) -> Checkup {
    // With this device's own key, a hub would drop the connection of a room that is open.
    let config = Config { identity: Identity::generate(), ..config };
    let (network, club) = join(try_network(config), try_club(membership)).await;
    Checkup { network, club }
}

async fn try_network(config: Config) -> Result<Coverage, StartError> {
    let is_abroad = config.reach == Reach::Internet && platform::HAS_DHT;
    let mut network = Network::start(config).await?;
    network.command(NetCommand::Lookup(NO_ROOM));
    let is_settled = |coverage: &Coverage| match coverage.hub {
        _ if coverage.trouble.is_some() => true,
        Some(_) => coverage.hub_transport.is_some(),
        None => !is_abroad || coverage.audience == Audience::Desktops,
    };
    let mut latest = None;
    let listening = async {
        while !latest.as_ref().is_some_and(is_settled) {
            if let NetEvent::Coverage(coverage) = network.next().await {
                latest = Some(coverage);
            }
        }
    };
    select(pin!(listening), Delay::new(PATIENCE)).await;
    network.shutdown().await;
    Ok(latest.unwrap_or_default())
}

async fn try_club(membership: Membership) -> Option<Result<String, ClubFault>> {
    let standing = membership.standing();
    let address = match standing.choice? {
        // A check must not start a server.
        ClubChoice::ThisComputer => Ok(standing.club?.address().clone()),
        choice => membership.locate(&choice).await.map(|(address, _)| address),
    };
    let call = async {
        let address = address?;
        Club::new(address.clone()).rules().await?;
        Ok(address.url().to_owned())
    };
    Some(call.await)
}
