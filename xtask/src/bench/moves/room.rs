//! The room whose moves are timed. Its host only watches, so that every move crosses two links.

use std::net::{Ipv4Addr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use plafee_engines::{Choice, Names, Rng};
use plafee_room::{
    Hosting, Intent, Invite, Notice, Occupant, Order, Plan, Profile, TableView, Target, Transport,
};
use plafee_runtime::{Device, DeviceConfig, Event, Reach, Session};
use tempfile::TempDir;

use crate::tap;

pub(crate) const GUESTS: usize = 4;
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wire {
    Direct,
    /// Through a forwarder that counts what the host sends.
    Tapped,
}

struct Person {
    session: Session,
    invite: Option<Invite>,
    table: Option<Arc<TableView>>,
    has_ended: bool,
    _device: Device,
    _home: TempDir,
}

impl Person {
    fn enter(port: Option<u16>, start: impl FnOnce(&Device) -> Session) -> Result<Self> {
        let home = tempfile::tempdir()?;
        let device = Device::open(DeviceConfig {
            home: Some(home.path().into()),
            reach: Reach::Loopback,
            transport: Some(Transport::Quic),
            port,
            ..DeviceConfig::default()
        })?;
        let (session, invite, table) = (start(&device), None, None);
        Ok(Self { session, invite, table, has_ended: false, _device: device, _home: home })
    }

    fn listen(&mut self) -> Result<()> {
        while let Some(event) = self.session.try_next() {
            match event {
                Event::Notice(Notice::Room(record)) if self.invite.is_none() => {
                    self.invite = Some(record.invite());
                }
                Event::Notice(Notice::Table(table)) => self.table = Some(table),
                Event::Notice(Notice::Ended(_)) => self.has_ended = true,
                Event::Notice(
                    mishap @ (Notice::HostLost | Notice::Refused(_) | Notice::Closed(_)),
                ) => bail!("play has stopped: {mishap:?}"),
                Event::Warning(cause) => bail!(cause),
                Event::Failed(cause) => bail!(cause),
                _ => {}
            }
        }
        Ok(())
    }

    fn is_at(&self, step: u32) -> bool {
        self.table.as_ref().is_some_and(|table| table.step == step)
    }
}

#[derive(Default)]
pub(crate) struct Played {
    /// From each move until the last guest has been given its view.
    pub(crate) times: Vec<Duration>,
    /// What the host sent from each match's first move until everyone had its result.
    pub(crate) bytes: usize,
}

pub(crate) struct Room {
    /// The host comes last, so that it is dropped with nobody left to hand over to.
    people: Vec<Person>,
    woken: Receiver<()>,
    bytes: Arc<AtomicUsize>,
    rng: Rng,
}

impl Room {
    pub(crate) fn open(game: &str, wire: Wire) -> Result<Self> {
        let (wake, woken) = mpsc::channel();
        let waker = |wake: Sender<()>| move || wake.send(()).unwrap_or_default();
        let profile = |watch| Profile { watch, ..Profile::default() };
        let mut room =
            Self { people: Vec::new(), woken, bytes: Arc::default(), rng: Rng::numbered(1, 1) };

        let port = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let plan = Plan { seats: vec![Occupant::Empty; 2], ..Plan::new(game.parse()?) };
        // The host's own screen is not waited for, so its news is read along with the guests'.
        let host = |device: &Device| device.host(Hosting::new(plan), profile(true), || ());
        let mut host = Person::enter(Some(port), host)?;
        let began = Instant::now();
        while host.invite.is_none() {
            ensure!(began.elapsed() < PATIENCE, "the room does not open");
            std::thread::sleep(Duration::from_millis(5));
            host.listen()?;
        }
        let invite = host.invite.clone().context("the room has no link")?;
        room.people.push(host);

        for watch in [true, true, false, false] {
            let mut invite = invite.clone();
            if wire == Wire::Tapped {
                redirect(&mut invite, port, tap::start(port, room.bytes.clone())?)?;
            }
            let wake = waker(wake.clone());
            let join = |device: &Device| device.join(Target::Link(invite), profile(watch), wake);
            room.people.insert(0, Person::enter(None, join)?);
            room.wait_until(|guests| guests[0].invite.is_some())?;
        }
        Ok(room)
    }

    pub(crate) fn bytes_sent(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub(crate) fn play_matches(&mut self, matches: usize) -> Result<Played> {
        let mut played = Played::default();
        for _ in 0..matches {
            self.deal()?;
            let before = self.bytes_sent();
            while let Some(time) = self.play(|_, _| true)? {
                played.times.push(time);
            }
            self.wait_until(|guests| guests.iter().all(|guest| guest.has_ended))?;
            played.bytes += self.bytes_sent() - before;
        }
        Ok(played)
    }

    pub(crate) fn deal(&mut self) -> Result<()> {
        self.people.iter_mut().for_each(|person| person.has_ended = false);
        self.people[GUESTS].session.send(Intent::Owner(Order::Start));
        self.wait_until(|guests| guests.iter().all(|guest| guest.is_at(0)))
    }

    /// Times a random one of the moves that `is_wanted`. `None` once the match is over.
    pub(crate) fn play(
        &mut self,
        is_wanted: impl Fn(&TableView, &Choice) -> bool,
    ) -> Result<Option<Duration>> {
        let mut tables = self.people.iter().filter_map(|it| Some((it, it.table.clone()?)));
        let Some((mover, table)) = tables.find(|(_, table)| table.prompt.is_some()) else {
            return Ok(None);
        };
        let mut choices = table.game.legal(&table.view, Names(&[]))?;
        choices.retain(|choice| choice.answers_prompt && is_wanted(&table, choice));
        let intent = table.act(self.rng.pick(&choices).context("no move is open")?.action.clone());

        let began = Instant::now();
        mover.session.send(intent);
        self.wait_until(|guests| guests.iter().all(|guest| guest.is_at(table.step + 1)))?;
        Ok(Some(began.elapsed()))
    }

    fn wait_until(&mut self, is_done: impl Fn(&[Person]) -> bool) -> Result<()> {
        loop {
            self.people.iter_mut().try_for_each(Person::listen)?;
            if is_done(&self.people[..self.people.len() - 1]) {
                return Ok(());
            }
            if self.woken.recv_timeout(PATIENCE).is_err() {
                // The host wakes nobody, and may know why.
                self.people.iter_mut().try_for_each(Person::listen)?;
                bail!("the room has fallen silent");
            }
        }
    }
}

/// An address holds its port as two big-endian bytes, before the two that name QUIC.
fn redirect(invite: &mut Invite, from: u16, to: u16) -> Result<()> {
    let [address] = &mut invite.addresses[..] else { bail!("the host has several addresses") };
    let port = address.0.len() - 4..address.0.len() - 2;
    ensure!(address.0[port.clone()] == from.to_be_bytes(), "the host is on another port");
    address.0[port].copy_from_slice(&to.to_be_bytes());
    Ok(())
}
