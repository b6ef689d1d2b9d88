//! An arcade on a test bench, with a real engine behind it and no network.

use std::sync::Arc;
use std::time::Duration;

use egui::{Vec2, ViewportId, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use plafee_engines::{
    AnyMatch, Bytes, Input, Level, Names, RoomAction, Seat, Setup, Viewer, decode, encode,
};
use plafee_room::{
    Audit, Intent, MatchResult, Member, Notice, Occupant, PeerKey, Plan, Player, PlayerKind,
    Presence, Record, Route, Seats, Stage, TableStatus, TableView, Transport,
};
use plafee_runtime::Settings;

use crate::arcade::{Arcade, Request};
use crate::dresser::System;
use crate::look::{Animations, Language};

pub(super) const DESKTOP: Vec2 = vec2(1280.0, 800.0);
pub(super) const PHONE: Vec2 = vec2(360.0, 640.0);
pub(super) const CODE: &str = "K7QF-M2XD";
/// The person at the bench, who owns and hosts the room and sits in seat 0.
pub(super) const ANN: PeerKey = PeerKey([1; 32]);
/// A guest, in seat 1.
pub(super) const BEN: PeerKey = PeerKey([2; 32]);

#[derive(Default)]
pub(super) struct Screens {
    arcade: Option<Arcade>,
    requests: Vec<Request>,
    heard: Vec<plafee_sound::Order>,
}

pub(super) struct Bench {
    pub harness: Harness<'static, Screens>,
    pub record: Record,
    game: Option<(Box<dyn AnyMatch>, TableView)>,
}

pub(super) fn member(key: PeerKey, name: &str) -> Member {
    Member {
        key,
        name: name.to_owned(),
        account: None,
        presence: Presence::Here,
        route: (key != ANN).then_some(Route { transport: Transport::Quic, relayed: false }),
        addresses: Vec::new(),
        adult: false,
        wins: 0,
        run: 0,
    }
}

impl Bench {
    pub(super) fn home(size: Vec2, language: Language) -> Self {
        let draw = move |ui: &mut egui::Ui, screens: &mut Screens| match &mut screens.arcade {
            // Fonts take hold from the frame after they are installed.
            None => {
                let ann =
                    Settings { name: "Ann".to_owned(), intro_seen: true, ..Settings::default() };
                let system = System { language, animations: Animations::Full };
                screens.arcade = Some(Arcade::new(ui.ctx(), ann, system));
            }
            Some(arcade) => {
                ui.ctx().add_plugin(super::greyscale::Textures::default());
                let window = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
                let ui = &mut egui::Ui::new(ui.ctx().clone(), "window".into(), window);
                arcade.listen_to_club(ui.ctx());
                arcade.call_to_turn(ui.ctx());
                screens.requests.extend(arcade.ui(ui));
                screens.heard.extend(arcade.take_sounds(ui.ctx()));
            }
        };
        let harness = Harness::builder().with_size(size).build_ui_state(draw, Screens::default());
        let record = Record {
            code: CODE.parse().unwrap(),
            id: [3; 16],
            epoch: 0,
            revision: 0,
            deals: 0,
            latecomers: Vec::new(),
            token: [7; 16],
            locked: false,
            owner: ANN,
            host: ANN,
            members: vec![member(ANN, "Ann"), member(BEN, "Ben")],
            kicked: Vec::new(),
            queue: Vec::new(),
            plan: Plan::new("scopa".parse().unwrap()),
            stage: Stage::Lobby,
            matches_played: 0,
            matches_left: None,
            grace: 30_000,
        };
        let mut bench = Self { harness, record, game: None };
        bench.settle();
        bench
    }

    /// Goes into the lobby. Ann and Ben have the first seats, and bots the rest.
    pub(super) fn enter(mut self, game: &str, seats: usize, options: &[(&str, &str)]) -> Self {
        let mut plan = Plan::new(game.parse().unwrap());
        plan.seats = vec![Occupant::Person(ANN), Occupant::Person(BEN)];
        plan.seats.resize(seats, Occupant::Bot(Level::Normal));
        for (key, value) in options {
            plan.settings.set(plan.game.info(), key, value).unwrap();
        }
        self.arcade().enter(ANN, None);
        self.change(|record| record.plan = plan);
        self
    }

    pub(super) fn lobby(game: &str, seats: usize, options: &[(&str, &str)]) -> Self {
        Self::home(DESKTOP, Language::English).enter(game, seats, options)
    }

    /// Starts the planned match from a seed.
    pub(super) fn start(mut self, seed: u8) -> Self {
        self.change(|record| record.stage = Stage::Playing);
        let plan = &self.record.plan;
        let setup = Setup::new(plan.game.info(), plan.seats.len() as u8, &plan.settings).unwrap();
        let player = |(seat, occupant): (usize, &Occupant)| match *occupant {
            Occupant::Person(key) => Player {
                name: self.record.member(key).unwrap().name.clone(),
                kind: PlayerKind::Person(key),
                account: self.record.member(key).unwrap().account,
            },
            _ => Player {
                name: format!("Bot {seat}"),
                kind: PlayerKind::Bot(Level::Normal),
                account: None,
            },
        };
        let view = TableView {
            id: decode(&[seed; 32]).unwrap(),
            game: plan.game,
            settings: plan.settings.clone(),
            players: plan.seats.iter().enumerate().map(player).collect(),
            seat: plan.seat_of(ANN),
            step: 0,
            view: Bytes::new(),
            events: Vec::new(),
            prompt: None,
            status: TableStatus::default(),
        };
        self.game = Some((plan.game.start(&setup, [seed; 32]).unwrap(), view));
        self.show_step();
        self
    }

    pub(super) fn arcade(&mut self) -> &mut Arcade {
        self.harness.state_mut().arcade.as_mut().unwrap()
    }

    /// Half a second of frames.
    pub(super) fn settle(&mut self) {
        self.harness.run_steps(2);
    }

    pub(super) fn hear(&mut self, notice: Notice) {
        let now = self.harness.ctx.input(|input| input.time);
        self.arcade().hear(notice, now);
        self.settle();
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Record)) {
        change(&mut self.record);
        self.hear(Notice::Room(Arc::new(self.record.clone())));
    }

    pub(super) fn view(&self) -> &TableView {
        &self.game.as_ref().unwrap().1
    }

    pub(super) fn view_of(&self, seat: Seat) -> Bytes {
        self.game.as_ref().unwrap().0.view(Viewer::Seat(seat))
    }

    /// Shows the same step again, changed: for a position that is hard to reach by playing.
    pub(super) fn restate(&mut self, change: impl FnOnce(&mut TableView)) {
        change(&mut self.game.as_mut().unwrap().1);
        self.hear(Notice::TableRestated(Arc::new(self.view().clone())));
    }

    pub(super) fn apply(&mut self, input: &Input<Bytes>) {
        self.take(input);
        self.show_step();
    }

    fn take(&mut self, input: &Input<Bytes>) {
        let (game, view) = self.game.as_mut().unwrap();
        let now = game.deadline().filter(|_| *input == Input::Room(RoomAction::Time));
        game.apply(input, now.unwrap_or(0)).unwrap();
        view.step += 1;
    }

    fn show_step(&mut self) {
        let (game, view) = self.game.as_mut().unwrap();
        let viewer = Viewer::from(view.seat);
        (view.view, view.events) = (game.view(viewer), game.events(viewer));
        view.prompt = view.seat.and_then(|seat| game.prompt(seat));
        let seats = 0..view.players.len() as Seat;
        view.status.waiting_on = seats.filter(|&seat| game.prompt(seat).is_some()).collect();
        view.status.pause_left = game.deadline().map(|_| 5_000);
        let (view, outcome) = (Arc::new(view.clone()), game.outcome());
        self.hear(Notice::Table(view.clone()));
        if let Some(outcome) = outcome {
            self.hear(Notice::Ended(Arc::new(MatchResult {
                id: view.id,
                game: view.game,
                players: view.players.clone(),
                outcome,
                forfeited: Seats::default(),
                audit: Audit::Ok,
                moves_made_for_me: Vec::new(),
            })));
            self.change(|record| record.stage = Stage::Lobby);
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.as_ref().unwrap().0.outcome().is_some()
    }

    /// Makes some legal move for whoever is awaited, or else ends the pause.
    pub(super) fn advance(&mut self) {
        self.apply(&self.next_input(false));
    }

    /// Plays the match out, drawing none of it, and waits for its result to come up.
    pub(super) fn skip_to_the_result(&mut self) {
        while !self.is_over() {
            assert!(self.view().step < 20_000, "the match never ends");
            // Nobody wins at UNO without a call, which comes first once it is due.
            self.take(&self.next_input(self.view().game.id() == "uno"));
        }
        self.show_step();
        let now = self.harness.ctx.input(|input| input.time);
        self.harness.input_mut().time = Some(now + 10.0);
        self.settle();
        self.harness.input_mut().time = None;
    }

    fn next_input(&self, takes_first: bool) -> Input<Bytes> {
        let (game, view) = self.game.as_ref().unwrap();
        let awaited = (0..view.players.len() as Seat).find(|&seat| game.prompt(seat).is_some());
        awaited.map_or(Input::Room(RoomAction::Time), |seat| {
            let mut legal = view.game.legal(&game.view(Viewer::Seat(seat)), Names(&[])).unwrap();
            match takes_first {
                true => legal.truncate(1),
                false => legal.retain(|choice| choice.answers_prompt),
            }
            let choice = legal.swap_remove(view.step as usize % legal.len());
            let worded = view.game.with_text(&choice.action, "Yes");
            Input::Seat(seat, worded.unwrap_or(choice.action))
        })
    }

    /// The action that the table has sent since the last look, if any.
    pub(super) fn sent_action(&mut self) -> Option<Bytes> {
        match &self.requests()[..] {
            [] => None,
            [Request::Send(Intent::Act(act))] => {
                let (_, prompt, action): ([u8; 2], _, Bytes) = decode(&encode(act)).unwrap();
                assert_eq!(self.view().prompt, prompt);
                Some(action)
            }
            others => panic!("expected one action, not {others:?}"),
        }
    }

    /// Takes what the screens have asked for so far.
    pub(super) fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.harness.state_mut().requests)
    }

    /// Takes what the speakers would have been told so far.
    pub(super) fn heard(&mut self) -> Vec<plafee_sound::Order> {
        std::mem::take(&mut self.harness.state_mut().heard)
    }

    /// Every named thing on screen.
    pub(super) fn nodes(&self) -> Vec<(String, Node<'_>)> {
        let name = |node: &Node| node.accesskit_node().label().or_else(|| node.value());
        self.harness.query_all_by(|_| true).filter_map(|node| Some((name(&node)?, node))).collect()
    }

    /// Whether the last frame asked for no other.
    pub(super) fn is_at_rest(&self) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
    }

    pub(super) fn shows(&self, words: &str) -> bool {
        self.nodes().iter().any(|(name, _)| name.contains(words))
    }

    /// The names of the controls that can be used now.
    pub(super) fn controls(&self) -> Vec<String> {
        self.nodes().into_iter().filter(|(_, node)| is_usable(node)).map(|(name, _)| name).collect()
    }
}

pub(super) fn is_usable(node: &Node) -> bool {
    let data = node.accesskit_node();
    data.data().supports_action(egui::accesskit::Action::Click) && !data.is_disabled()
}
