//! An honest player, on a bad link and a device that sleeps, crashes and keeps poor time.

use std::collections::BTreeMap;

use plafee_engines::clickerz::{Backlog, Cabinet, Notice, Reply, Request, Status, Verdict};
use plafee_engines::{Millis, Rng};

use super::{Club, START, any_command, fiddle, periods};
use crate::support::{Server, text};

const TIMEOUT: Millis = 15_000;

/// Where the cabinet's request is.
enum Flight {
    Out(Request),
    Back(Box<Reply>),
    Lost,
}

struct World {
    club: Club,
    rng: Rng,
    now: Millis,
    cabinet: Cabinet,
    device_time: Millis,
    /// The device's milliseconds in 1,000 of the club's.
    pace: u64,
    disk: Option<String>,
    /// With the time of its next step.
    flight: Option<(Millis, Flight)>,
    unreachable_until: Millis,
    is_calm: bool,
    tally: BTreeMap<&'static str, usize>,
}

impl World {
    fn happens(&mut self, what: &'static str, one_in: u32) -> bool {
        let happens = !self.is_calm && self.rng.below(one_in) == 0;
        *self.tally.entry(what).or_default() += usize::from(happens);
        happens
    }

    fn up_to(&mut self, millis: u32) -> Millis {
        self.rng.below(millis).into()
    }

    fn after_lag(&mut self) -> Millis {
        let longest = if self.happens("long lags", 10) { 14_000 } else { 400 };
        self.now + self.up_to(longest)
    }

    fn restart(&mut self) {
        let backlog = self.disk.as_ref().map(|json| Backlog::from_json(json).unwrap());
        self.cabinet = Cabinet::new(self.up_to(u32::MAX) << 32, backlog, self.device_time);
        self.pace = 995 + self.up_to(30);
        self.flight = None;
    }

    async fn step(&mut self) {
        let millis = 1 + self.up_to(1500);
        self.now += millis;
        self.device_time += millis * self.pace / 1000;
        if self.happens("sleeps", 1000) {
            let sleep = self.up_to(3000).pow(2);
            self.now += sleep;
            self.device_time += if self.rng.chance(50) { sleep } else { 0 };
        }
        if self.happens("outages", 1500) {
            self.unreachable_until = self.now + self.up_to(900_000);
        }
        if self.happens("crashes", 1500) {
            self.restart();
        }
        self.cabinet.tick(self.device_time);
        if !self.is_calm {
            fiddle(&mut self.cabinet, &mut self.rng);
        }
        if self.happens("commands tried", 40) {
            self.cabinet.command(any_command(&mut self.rng)).ok();
        }
        self.carry().await;

        assert_ne!(self.cabinet.status(), Status::Elsewhere);
        for notice in self.cabinet.take_notices() {
            assert!(!matches!(notice, Notice::Reloaded(_)), "{notice:?}");
        }
    }

    async fn carry(&mut self) {
        while let Some((_, flight)) = self.flight.take_if(|(due, _)| *due <= self.now) {
            match flight {
                Flight::Out(request) => self.flight = Some(self.deliver(&request).await),
                Flight::Back(reply) => self.cabinet.answered(*reply),
                Flight::Lost => self.cabinet.failed(),
            }
        }
        if let Some(backlog) = self.cabinet.take_backlog() {
            self.disk = Some(backlog.to_json());
        }
        if let Some(request) = self.cabinet.request() {
            self.flight = Some((self.after_lag(), Flight::Out(request)));
        }
    }

    async fn deliver(&mut self, request: &Request) -> (Millis, Flight) {
        if self.now < self.unreachable_until || self.happens("lost requests", 20) {
            return (self.now + self.up_to(TIMEOUT as u32), Flight::Lost);
        }
        let revision = self.club.save.revision;
        let reply = self.club.answer(request, self.now).await;
        assert!(
            matches!(reply.verdict, Verdict::Accepted | Verdict::Early),
            "{request:?} {reply:?}"
        );
        assert!(reply.save.saved_at <= self.now);
        if reply.save.revision > revision {
            let is_period = matches!(request, Request::Save { .. });
            *self.tally.entry(if is_period { "periods" } else { "commands" }).or_default() += 1;
        }
        if self.happens("lost replies", 10) {
            return (self.now + TIMEOUT, Flight::Lost);
        }
        (self.after_lag(), Flight::Back(Box::new(reply)))
    }

    /// Ends the troubles: all that the player sees must then reach the club.
    async fn settle(&mut self) {
        self.is_calm = true;
        for _ in 0..10_000 {
            self.step().await;
            let is_quiet = self.flight.is_none() && self.cabinet.status() == Status::Playing;
            if is_quiet && self.cabinet.unsaved() < 30_000 {
                let (seen, kept) = (self.cabinet.marsh().unwrap().save(), &self.club.save);
                if seen.revision == kept.revision && seen.all_clicks == kept.all_clicks {
                    assert_eq!(
                        (seen.owned, seen.dna, seen.build),
                        (kept.owned, kept.dna, kept.build)
                    );
                    self.is_calm = false;
                    return;
                }
            }
        }
        panic!("the cabinet never caught up: {:?}", self.cabinet);
    }
}

#[tokio::test]
async fn an_honest_player_is_never_refused() {
    let server = Server::shared();
    let mut world = World {
        club: Club::new(server.club("clickerz_honest").await.1).await,
        rng: Rng::numbered(9, 1),
        now: START,
        cabinet: Cabinet::new(0, None, 0),
        device_time: 0,
        pace: 1000,
        disk: None,
        flight: None,
        unreachable_until: 0,
        is_calm: false,
        tally: BTreeMap::from([("periods", 0)]),
    };
    while world.tally["periods"] < periods() {
        world.club.start_anew(&mut world.rng, world.now).await;
        world.disk = None;
        world.restart();
        let goal = world.tally["periods"] + 60;
        while world.tally["periods"] < goal {
            world.step().await;
        }
        world.settle().await;
    }
    println!("{:?}", world.tally);
    assert!(world.tally.values().all(|&times| times > 0), "{:?}", world.tally);
    assert_eq!(text(&world.club.client, "select count(*) from clickerz_refusals").await, "0");
}
