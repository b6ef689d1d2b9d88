//! `plafee host` and `plafee join`: from their arguments to a session.

use plafee_engines::{Millis, SetupError};
use plafee_room::{GameId, Hosting, Occupant, Plan, Profile, Target, TargetError};
use plafee_runtime::{Device, Reach};

use crate::args::{DeviceArgs, HostArgs, JoinArgs, PeerArgs};
use crate::client;
use crate::failure::Failure;

/// A headless peer has nobody to tell it to stop waiting for a host.
const PATIENCE: Millis = 120_000;

pub(crate) fn host(device: &DeviceArgs, args: HostArgs) -> Result<(), Failure> {
    let hosting = args.game.map(|game| hosting(game, &args)).transpose()?;
    let device = device.open(args.peer.transport)?;
    let profile = profile(&device, &args.peer, false);
    let Some(hosting) = hosting else {
        let room = device.last_room();
        client::warn_of(&device);
        let room = room
            .ok_or_else(|| Failure::new("not_found", "this data folder holds no room to resume"))?;
        return client::run(&device, args.peer.json, |wake| device.resume(room, profile, wake));
    };
    if hosting.plan.adults_only() && !profile.adult {
        return Err(Failure::usage(
            "this table is for adults: add --adult to confirm that you are 18 or over",
        ));
    }
    client::run(&device, args.peer.json, |wake| device.host(hosting, profile, wake))
}

fn hosting(game: GameId, args: &HostArgs) -> Result<Hosting, Failure> {
    let (info, bots) = (game.info(), &args.table.bots);
    if !info.has_bots && !bots.is_empty() {
        return Err(Failure::usage(format!("{} has no bots", info.name)));
    }
    let mut plan = Plan { turn_timer: args.turn_timer, ..Plan::new(game) };
    for (key, value) in args.table.options() {
        plan.settings.set(info, key, value).map_err(Failure::usage)?;
    }
    let seats = args.seats.map_or(usize::from(info.default_seats).max(bots.len() + 1), usize::from);
    plan.seats = vec![Occupant::Empty; seats];
    if let (None, Err(SetupError::NeedsSeats { needed, .. })) = (args.seats, plan.check()) {
        plan.seats = vec![Occupant::Empty; needed.into()];
    }
    plan.check().map_err(Failure::usage)?;

    let seats = plan.seats.len();
    let people = seats.checked_sub(bots.len()).filter(|&people| people > 0);
    let too_many =
        || Failure::usage(format!("{seats} seats cannot hold the host and {} bots", bots.len()));
    plan.seats.splice(people.ok_or_else(too_many)?.., bots.iter().copied().map(Occupant::Bot));
    Ok(Hosting { plan, matches: Some(args.matches), grace: args.grace() })
}

pub(crate) fn join(device: &DeviceArgs, args: JoinArgs) -> Result<(), Failure> {
    // A code typed with spaces and no quotes arrives as several words.
    let target: Target = args.room.join(" ").parse().map_err(|fault| match fault {
        TargetError::NewerLink => Failure::new("version", fault),
        TargetError::Code(_) | TargetError::DamagedLink => Failure::new("bad_code", fault),
    })?;
    let device = device.open(args.peer.transport)?;
    if let (Target::Code(code), Reach::Loopback) = (&target, device.reach())
        && device.hub().is_none()
        && device.last_room().is_none_or(|room| !room.answers_to(*code))
    {
        let advice = "the loopback network has no discovery, so no code finds a room: join by its link, or use --network lan";
        return Err(Failure::new("not_found", advice));
    }
    let profile = profile(&device, &args.peer, args.watch);
    client::run(&device, args.peer.json, |wake| device.join(target, profile, wake))
}

fn profile(device: &Device, args: &PeerArgs, watch: bool) -> Profile {
    Profile {
        name: args.name.clone().unwrap_or_else(|| device.settings().name.clone()),
        account: None,
        watch,
        adult: args.adult || device.settings().adult,
        autoplay: args.autoplay,
        pace: args.pace,
        patience: Some(PATIENCE),
    }
}
