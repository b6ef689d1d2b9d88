//! One hub relays rooms of four, whose bots play Scopa at a person's pace.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use plafee_engines::Level;
use plafee_room::{Code, Hosting, Notice, Occupant, Plan, Profile, Target, Transport};
use plafee_runtime::{Device, DeviceConfig, Event, Reach, Session};
use serde_json::Value;

use crate::resident::peak_megabytes;
use crate::targets::Targets;

const TARGET_MEGABYTES: f64 = 300.0;
const PACE: u64 = 1_500;
const PATIENCE: Duration = Duration::from_secs(60);

/// Killed when dropped.
struct Hub(Child);

impl Drop for Hub {
    fn drop(&mut self) {
        // It may have died, which the drops have told.
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[derive(Default)]
struct Player {
    code: Option<Code>,
    /// `Some(true)` once it has joined through the relay.
    is_relayed: Option<bool>,
    drops: usize,
    views: usize,
}

impl Player {
    fn listen(&mut self, session: &mut Session) -> Result<()> {
        while let Some(event) = session.try_next() {
            match event {
                Event::Notice(Notice::Room(record)) => self.code = Some(record.code),
                Event::Notice(Notice::Joined { route, .. }) => {
                    self.is_relayed = Some(route.is_some_and(|route| route.relayed));
                }
                Event::Notice(Notice::HostLost) => {
                    eprintln!("a guest has lost its host after {} views", self.views);
                    self.drops += 1;
                }
                Event::Notice(Notice::Table(_)) => self.views += 1,
                Event::Notice(Notice::Closed(end)) => bail!("a room has closed: {end:?}"),
                Event::Failed(cause) => bail!(cause),
                _ => {}
            }
        }
        Ok(())
    }

    fn entering(session: &mut Session) -> Result<Self> {
        let (mut player, began) = (Self::default(), Instant::now());
        while player.is_relayed.is_none() {
            ensure!(began.elapsed() < PATIENCE, "a player cannot get in");
            sleep(Duration::from_millis(10));
            player.listen(session)?;
        }
        Ok(player)
    }
}

fn start_hub(plafee: &str, home: &Path) -> Result<(Hub, String)> {
    let mut command = Command::new(plafee);
    command.args("hub --no-club --json --network loopback --listen 127.0.0.1:0 --home".split(' '));
    let mut hub = Hub(command.arg(home).stdout(Stdio::piped()).spawn()?);
    let line = BufReader::new(hub.0.stdout.as_mut().context("no output")?).lines().next();
    let ready: Value = serde_json::from_str(&line.context("the hub has ended")??)?;
    Ok((hub, ready["url"].as_str().context("the hub has no URL")?.to_owned()))
}

pub(crate) fn run(plafee: &str, rooms: usize, seconds: usize, targets: &mut Targets) -> Result<()> {
    // Real peers have a disk each. On one disk, their journals would wait for each other.
    let folder = tempfile::tempdir_in("/dev/shm")?;
    let (hub, url) = start_hub(plafee, folder.path())?;
    let profile = Profile { autoplay: Some(Level::Easy), pace: Some(PACE), ..Profile::default() };
    let plan = Plan { seats: vec![Occupant::Empty; 4], ..Plan::new("scopa".parse()?) };
    let mut players = Vec::new();
    for room in 0..rooms {
        let mut code = None;
        for seat in 0..4 {
            // A host and its guests share no transport, so no link can leave the relay.
            let is_on_quic = (room % 2 == 0) == (seat == 0);
            let device = Device::open(DeviceConfig {
                home: Some(folder.path().join(format!("{room}-{seat}"))),
                reach: Reach::Loopback,
                transport: Some(if is_on_quic { Transport::Quic } else { Transport::WebSocket }),
                hub: Some(url.clone()),
                ..DeviceConfig::default()
            })?;
            let hosting = Hosting { matches: Some(1_000), ..Hosting::new(plan.clone()) };
            let mut session = match code {
                None => device.host(hosting, profile.clone(), || ()),
                Some(code) => device.join(Target::Code(code), profile.clone(), || ()),
            };
            let player = Player::entering(&mut session)?;
            ensure!(player.is_relayed == Some(seat > 0), "a guest is not relayed");
            code = player.code;
            players.push((player, session, device));
        }
    }
    for _ in 0..seconds {
        sleep(Duration::from_secs(1));
        players.iter_mut().try_for_each(|(player, session, _)| player.listen(session))?;
    }

    let drops: usize = players.iter().map(|(player, ..)| player.drops).sum();
    let fewest = players.iter().map(|(player, ..)| player.views).min().unwrap_or(0);
    let figure = format!(
        "{rooms} rooms of four for {seconds} s, {fewest} views each or more: {drops} drops"
    );
    // Pauses between rounds and matches take some of the time.
    let have_all_played = fewest as u64 * PACE > seconds as u64 * 1_000 / 2;
    targets.report(&figure, "none", drops == 0 && have_all_played);
    let peak = peak_megabytes(hub.0.id())?;
    let target = format!("under {TARGET_MEGABYTES} MB");
    targets.report(&format!("the hub's peak: {peak:.1} MB"), &target, peak < TARGET_MEGABYTES);
    // All at once, where dropping each device would wait for it in turn.
    players.iter().for_each(|(_, session, _)| session.quit());
    Ok(())
}
