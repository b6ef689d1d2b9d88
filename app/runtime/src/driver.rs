//! The loop that connects a room's machines to the network, the clock, the disk and the bots.

use std::path::PathBuf;
use std::time::Duration;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::{FutureExt, StreamExt, select};
use futures_timer::Delay;
use plafee_engines::{Millis, Seed};
use plafee_p2p::{Config, Network};
use plafee_room::{BotOrder, Bots, Effect, NetEvent, Notice, Peer, Profile, Start, Stimulus};
use web_time::Instant;

use crate::club::Listing;
use crate::journal::JournalFile;
use crate::replays::Shelf;
use crate::signal::Signals;
use crate::{Event, Membership, Session, StorageError, platform};

/// How long to sleep when the machines ask for nothing.
const IDLE: Millis = 3_600_000;

#[derive(Clone)]
pub(crate) struct Files {
    pub(crate) journal: PathBuf,
    pub(crate) replays: PathBuf,
    pub(crate) public_room: PathBuf,
}

/// A room that is being driven, away from any screen.
pub(crate) struct Running {
    stimuli: UnboundedSender<Stimulus>,
    task: platform::Task,
}

impl Running {
    /// The `previous` room is finished first: both would use one key, one journal and perhaps one port.
    pub(crate) fn start(
        config: Config,
        files: Files,
        membership: Membership,
        (start, opens_public): (Start, bool),
        profile: Profile,
        previous: Option<Self>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> (Session, Self) {
        let (stimuli, inbox) = unbounded();
        let (outbox, events) = unbounded();
        let (bot_orders, orders) = unbounded();
        let moves = stimuli.clone();
        platform::spawn_thinking(think(orders, moves));
        let task = platform::spawn_room(move || async move {
            previous.into_iter().for_each(Self::finish);
            let mut signals = Signals::default();
            let mut tell = move |event| {
                let is_urgent = signals.is_urgent(&event);
                if outbox.unbounded_send(event).is_ok() && is_urgent {
                    wake();
                }
            };
            match Network::start(config.clone()).await {
                Err(cause) => tell(Event::Failed(cause)),
                Ok(network) => {
                    let driver = Driver {
                        network,
                        journal: JournalFile::new(files.journal),
                        shelf: Shelf::new(files.replays),
                        listing: Listing::new(
                            membership.clone(),
                            profile.account,
                            files.public_room,
                            opens_public,
                        ),
                        membership,
                        bot_orders,
                        tell,
                    };
                    driver.run(&config, start, profile, inbox).await;
                }
            }
        });
        (Session { stimuli: stimuli.clone(), events }, Self { stimuli, task })
    }

    pub(crate) fn finish(self) {
        // The room may be over already.
        self.stimuli.unbounded_send(Stimulus::Quit).ok();
        self.task.wait();
    }
}

async fn think(mut orders: UnboundedReceiver<BotOrder>, moves: UnboundedSender<Stimulus>) {
    let mut bots = Bots::default();
    while let Some(order) = orders.next().await {
        bots.take(order);
        while bots.is_busy() {
            std::iter::from_fn(|| orders.try_recv().ok()).for_each(|order| bots.take(order));
            if bots
                .think()
                .is_some_and(|chosen| moves.unbounded_send(Stimulus::Bot(chosen)).is_err())
            {
                return;
            }
            platform::breathe().await;
        }
    }
}

struct Driver<Tell> {
    network: Network,
    journal: JournalFile,
    shelf: Shelf,
    membership: Membership,
    listing: Listing,
    bot_orders: UnboundedSender<BotOrder>,
    tell: Tell,
}

impl<Tell: FnMut(Event)> Driver<Tell> {
    async fn run(
        mut self,
        config: &Config,
        start: Start,
        profile: Profile,
        mut inbox: UnboundedReceiver<Stimulus>,
    ) {
        let NetEvent::Listening { addresses } = self.network.next().await else {
            unreachable!("a network's first event is `Listening`");
        };
        let mut seed = Seed::default();
        getrandom::fill(&mut seed)
            .expect("the system has a source of randomness, which the transports also need");
        let (account, origin) = (profile.account, Instant::now());
        let now = || origin.elapsed().as_millis() as Millis;
        let mut peer = Peer::new(config.identity.key(), addresses, seed, profile, start, now());
        let (mut alarm, mut alarm_at) = (Delay::new(Duration::ZERO), Some(0));

        loop {
            let effects = peer.take_effects();
            // Before the journal says that the match is over, so that no crash comes between the two.
            for effect in &effects {
                if let (Effect::Notice(Notice::Ended(result)), Some(account)) = (effect, account) {
                    self.membership.report(result, account);
                }
            }
            self.carry_out(effects).await;
            if peer.is_finished() {
                futures::future::join(self.network.shutdown(), self.listing.end()).await;
                return;
            }
            // An alarm that rings early costs one idle tick, which is less than setting it for every move.
            let deadline = peer.deadline().unwrap_or(now() + IDLE);
            if alarm_at.is_none_or(|at| deadline < at) {
                alarm.reset(Duration::from_millis(deadline).saturating_sub(origin.elapsed()));
                alarm_at = Some(deadline);
            }
            let stimulus = select! {
                event = self.network.next().fuse() => Stimulus::Net(event),
                stimulus = inbox.select_next_some() => stimulus,
                () = (&mut alarm).fuse() => {
                    alarm_at = None;
                    Stimulus::Tick
                }
            };
            peer.handle(stimulus, now());
            platform::share_thread().await;
        }
    }

    /// The journal is written before anyone is told. A snapshot is synced first, and an append
    /// once the frames have left.
    async fn carry_out(&mut self, effects: Vec<Effect>) {
        let (at_once, others): (Vec<_>, Vec<_>) = (effects.into_iter())
            .partition(|effect| matches!(effect, Effect::Journal(_) | Effect::Net(_)));
        for effect in at_once.into_iter().chain(others) {
            match effect {
                Effect::Journal(write) => {
                    let written = self.journal.write(write);
                    self.warn_of(written);
                }
                Effect::Net(command) => self.network.command(command),
                Effect::Notice(notice) => {
                    if let Notice::Room(record) = &notice {
                        self.listing.follow(record);
                    }
                    (self.tell)(Event::Notice(notice));
                }
                Effect::Bot(order) => self
                    .bot_orders
                    .unbounded_send(order)
                    .expect("bots think for as long as their room runs"),
                Effect::SaveReplay(replay) => {
                    platform::let_frames_leave().await;
                    let saved = self.shelf.save(&replay);
                    (self.tell)(saved.map_or_else(Event::Warning, Event::ReplaySaved));
                }
            }
        }
        if self.journal.owes_sync() {
            platform::let_frames_leave().await;
            let synced = self.journal.sync();
            self.warn_of(synced);
        }
    }

    fn warn_of(&mut self, outcome: Result<(), StorageError>) {
        if let Err(fault) = outcome {
            (self.tell)(Event::Warning(fault));
        }
    }
}
