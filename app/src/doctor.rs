//! `plafee doctor`: what this machine can reach, and what to do about the rest.

use plafee_club::ClubError;
use plafee_hub::Bundle;
use plafee_room::{Audience, Coverage, Transport};
use plafee_runtime::{Checkup, ClubFault, Reach, WebLinkError};
use serde_json::json;

use crate::args::DeviceArgs;
use crate::client::{say, text, warn_of};
use crate::failure::Failure;

const GET_A_HUB: &str =
    "For friends anywhere, and browsers, run `plafee hub` on a server and give its URL to --hub.";

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Ok,
    /// Play works, though less far or less well than it could.
    Note,
    Fault,
}

type Finding = (&'static str, Verdict, String);

pub(crate) fn run(device: &DeviceArgs, as_json: bool) -> Result<(), Failure> {
    let device = device.open(None)?;
    warn_of(&device);
    let runtime = crate::tokio_runtime()?;
    let Checkup { network, club } = runtime.block_on(device.check_up());
    let mut findings = match &network {
        Ok(coverage) => of_network(coverage, device.reach()),
        Err(cause) => vec![("network", Verdict::Fault, cause.to_string())],
    };
    findings.push(match Bundle::installed().is_there() {
        true => ("browser", Verdict::Ok, "A room here can serve the browser client.".to_owned()),
        false => ("browser", Verdict::Note, WebLinkError::NoBundle.to_string()),
    });
    findings.extend(club.map(|club| match club {
        Ok(url) => ("club", Verdict::Ok, format!("{url} answers.")),
        Err(ClubFault::Club(lack @ ClubError::NoClub)) => ("club", Verdict::Note, lack.to_string()),
        Err(fault) => ("club", Verdict::Fault, fault.to_string()),
    }));
    for (topic, verdict, message) in &findings {
        let verdict = match verdict {
            Verdict::Ok => "ok",
            Verdict::Note => "note",
            Verdict::Fault => "fault",
        };
        if as_json {
            say(json!({"event": "check", "topic": topic, "verdict": verdict, "message": message}));
        } else {
            say(format!("{topic:8}{verdict:7}{message}"));
        }
    }
    match findings.iter().any(|(_, verdict, _)| *verdict == Verdict::Fault) {
        true => Err(Failure::new("network", "something that is set up does not work")),
        false => Ok(()),
    }
}

fn of_network(coverage: &Coverage, reach: Reach) -> Vec<Finding> {
    let is_everywhere = coverage.audience == Audience::Anywhere;
    let verdict = if is_everywhere { Verdict::Ok } else { Verdict::Note };
    let mut findings = vec![("reach", verdict, text::audience(coverage.audience).to_owned())];
    let (verdict, message) = match (&coverage.trouble, &coverage.hub, coverage.hub_transport) {
        (Some(trouble), ..) => (Verdict::Fault, trouble.to_string()),
        (None, None, _) => (Verdict::Note, format!("None is set. {GET_A_HUB}")),
        (None, Some(url), Some(Transport::Quic)) => (Verdict::Ok, format!("{url} relays.")),
        (None, Some(url), Some(_)) => (
            Verdict::Note,
            format!(
                "{url} relays, over WebSocket. With UDP open between you and it, more tables would go direct."
            ),
        ),
        (None, Some(url), None) => {
            (Verdict::Fault, format!("{url} gives us no place at its relay."))
        }
    };
    findings.push(("hub", verdict, message));
    if reach == Reach::Internet && coverage.hub.is_none() {
        findings.push(match coverage.is_on_dht {
            true => ("dht", Verdict::Ok, "A node has answered.".to_owned()),
            false => ("dht", Verdict::Note, "No node has answered: see --bootstrap.".to_owned()),
        });
    }
    findings
}
