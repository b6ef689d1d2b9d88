//! A saved match being watched: where it stands, and through whose eyes.

use std::collections::{BTreeSet, VecDeque};
use std::path::Path;

use egui::Context;
use plafee_engines::{Seat, Viewer};
use plafee_room::{
    Author, Member, Moment, PeerKey, Plan, Presence, Record, Replay, ReplayError, Stage,
    TableStatus, TableView,
};
use plafee_runtime::SavedReplay;

use crate::look::{Look, say};
use crate::tables::{AnyTable, Cabinet};

/// How many steps back the list of last moves reaches.
const STEPS_RECALLED: u32 = 30;
/// How long autoplay shows a step, in seconds: a move, and at most a pause between two rounds.
const SHORTEST_LOOK: f64 = 1.3;
const LONGEST_LOOK: f64 = 4.0;
/// A table that was shown its view this many seconds ago has stopped moving.
const LONG_AGO: f64 = 60.0;

pub(crate) struct Playback {
    pub replay: Replay,
    /// What `plafee replay --verify` says of it.
    pub check: Result<(), ReplayError>,
    /// The last step that can be played.
    pub last: u32,
    /// The steps that a stand-in or the timer made, and for which seat.
    pub made_for: Vec<(u32, Seat)>,
    pub record: Record,
    pub sight: Sight,
    /// `None` for a game that has no table.
    pub table: Option<Box<dyn AnyTable>>,
    /// Newest last.
    pub moves: VecDeque<String>,
    pub is_playing: bool,
    /// A step forwards has been taken, and not yet sounded.
    pub owes_sound: bool,
    pub speed: u8,
    shown_at: f64,
}

/// One step, as one seat or a watcher saw it.
pub(crate) struct Sight {
    pub view: TableView,
    /// Says so if a bot made this move for a person.
    pub remark: Option<String>,
    seconds: f64,
}

/// The error says why this file cannot be used.
pub(crate) fn read_replay(look: &Look, path: &Path) -> Result<Replay, String> {
    let read = SavedReplay::read(path).map_err(|fault| look.storage_error(&fault))?;
    read.map_err(|fault| look.replay_error(&fault))
}

impl Playback {
    /// From `me`'s seat, or as a watcher if they had none. A replay that fails its check can be
    /// watched as far as it holds.
    pub(crate) fn open(look: &Look, path: &Path, me: PeerKey, now: f64) -> Result<Self, String> {
        let replay = read_replay(look, path)?;
        let (mut last, mut made_for) = (0, Vec::new());
        let check = replay.play(|moment| {
            last = moment.step;
            if let Some((seat, Author::StandIn | Author::Timer)) = moment.mover() {
                made_for.push((last, seat));
            }
        });
        let mine = (0..).zip(replay.players()).find(|(_, player)| player.key() == Some(me));
        let Some(sight) = sights(look, &replay, mine.map(|(seat, _)| seat), 0).pop() else {
            return Err(look.replay_error(&check.expect_err("a sound replay has a start")));
        };
        let mut playback = Self {
            record: room_of(&replay, me),
            replay,
            check,
            last,
            made_for,
            sight,
            table: None,
            moves: VecDeque::new(),
            is_playing: false,
            owes_sound: false,
            speed: 1,
            shown_at: now,
        };
        playback.lay_table(look, now);
        Ok(playback)
    }

    pub(crate) fn step(&self) -> u32 {
        self.sight.view.step
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        self.sight.view.seat
    }

    /// Stops autoplay.
    pub(crate) fn go_to(&mut self, look: &Look, step: u32, now: f64) {
        self.is_playing = false;
        self.show(look, self.seat(), step.min(self.last), now);
    }

    pub(crate) fn look_from(&mut self, look: &Look, seat: Option<Seat>, now: f64) {
        self.show(look, seat, self.step(), now);
    }

    /// Starts or stops autoplay, which begins again from the start once at the end.
    pub(crate) fn toggle(&mut self, look: &Look, now: f64) {
        self.is_playing = !self.is_playing;
        if self.is_playing {
            let next = if self.step() < self.last { self.step() + 1 } else { 0 };
            self.show(look, self.seat(), next, now);
        }
    }

    /// Makes autoplay's next step if it is due, and wakes the window for the one after.
    pub(crate) fn advance(&mut self, ctx: &Context, look: &Look, now: f64) {
        self.is_playing &= self.step() < self.last;
        if !self.is_playing {
            return;
        }
        let left = self.shown_at + self.sight.seconds / f64::from(self.speed) - now;
        if left <= 0.0 {
            self.show(look, self.seat(), self.step() + 1, now);
        }
        ctx.request_repaint_after_secs(left.max(0.0) as f32);
    }

    /// Only a step forwards is animated: after any other, the table is simply there.
    fn show(&mut self, look: &Look, seat: Option<Seat>, step: u32, now: f64) {
        if (seat, step) == (self.seat(), self.step()) {
            return;
        }
        let follows = (seat, step) == (self.seat(), self.step() + 1);
        let mut sights = sights(look, &self.replay, seat, step);
        self.moves = self.sentences(look, &sights);
        self.sight = sights.pop().expect("every step up to the last has been played before");
        (self.shown_at, self.owes_sound) = (now, follows);
        match &mut self.table {
            Some(table) if follows => drop(table.observe(look, &self.sight.view, now)),
            _ => self.lay_table(look, now - LONG_AGO),
        }
    }

    fn new_table(&self) -> Option<Box<dyn AnyTable>> {
        Cabinet::of(self.replay.game()).map(|cabinet| (cabinet.open)())
    }

    fn lay_table(&mut self, look: &Look, when: f64) {
        self.table = self.new_table();
        if let Some(table) = &mut self.table {
            table.observe(look, &TableView { events: Vec::new(), ..self.sight.view.clone() }, when);
        }
    }

    fn sentences(&self, look: &Look, sights: &[Sight]) -> VecDeque<String> {
        let Some(mut table) = self.new_table() else { return VecDeque::new() };
        let said = |sight: &Sight| {
            sight.remark.clone().into_iter().chain(table.observe(look, &sight.view, 0.0))
        };
        sights.iter().flat_map(said).collect()
    }
}

/// The latest steps up to `until`. Engines cannot run backwards, so each call plays from the seed.
fn sights(look: &Look, replay: &Replay, seat: Option<Seat>, until: u32) -> Vec<Sight> {
    let (mut sights, mut stand_ins) = (Vec::new(), BTreeSet::new());
    let visit = |moment: Moment| {
        if let Some((mover, author)) = moment.mover() {
            stand_ins.remove(&mover);
            stand_ins.extend((author == Author::StandIn).then_some(mover));
        }
        if (until.saturating_sub(STEPS_RECALLED)..=until).contains(&moment.step) {
            let mut sight = Sight::of(look, replay, &moment, seat);
            sight.view.status.stand_ins = stand_ins.iter().copied().collect();
            sights.push(sight);
        }
    };
    // `Playback::check` holds the verdict.
    replay.play(visit).ok();
    sights
}

impl Sight {
    fn of(look: &Look, replay: &Replay, moment: &Moment, seat: Option<Seat>) -> Self {
        let (game, players, viewer) = (moment.game, replay.players(), Viewer::from(seat));
        let awaited = (0..players.len() as Seat).filter(|&seat| game.prompt(seat).is_some());
        let view = TableView {
            id: replay.id(),
            game: replay.game(),
            settings: replay.settings().clone(),
            players: players.to_vec(),
            seat,
            step: moment.step,
            view: game.view(viewer),
            events: game.events(viewer),
            prompt: None,
            status: TableStatus { waiting_on: awaited.collect(), ..TableStatus::default() },
        };
        let remark = moment.mover().and_then(|(mover, author)| {
            let name = &players.get(usize::from(mover))?.name;
            match author {
                Author::StandIn => Some(say!(look, "replay-by-stand-in", name = name)),
                Author::Timer => Some(say!(look, "replay-by-timer", name = name)),
                _ => None,
            }
        });
        let pause = game.deadline().map_or(0, |due| due.saturating_sub(moment.time()));
        Self { view, remark, seconds: (pause as f64 / 1000.0).clamp(SHORTEST_LOOK, LONGEST_LOOK) }
    }
}

/// Tables ask the room who is present. A replay's room is gone, so this one has every player in it.
fn room_of(replay: &Replay, me: PeerKey) -> Record {
    let members = replay.players().iter().filter_map(|player| {
        Some(Member {
            key: player.key()?,
            name: player.name.clone(),
            account: player.account,
            presence: Presence::Here,
            route: None,
            addresses: Vec::new(),
            adult: false,
            wins: 0,
            run: 0,
        })
    });
    Record {
        id: Default::default(),
        code: "2222-2222".parse().expect("codes may hold a 2"),
        token: Default::default(),
        locked: true,
        owner: me,
        host: me,
        epoch: 0,
        revision: 0,
        deals: 0,
        members: members.collect(),
        kicked: Vec::new(),
        queue: Vec::new(),
        plan: Plan { settings: replay.settings().clone(), ..Plan::new(replay.game()) },
        stage: Stage::Playing,
        latecomers: Vec::new(),
        matches_played: 0,
        matches_left: None,
        grace: 0,
    }
}
