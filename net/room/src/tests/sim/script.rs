//! What tests have people do.

use plafee_engines::Level;
use serde_json::Value;

use super::{Id, Sim};
use crate::{Hosting, Intent, Occupant, Order, Plan, Profile, Start, Stimulus, Target};

pub(crate) fn person(name: &str) -> Profile {
    Profile { name: name.to_owned(), ..Profile::default() }
}

pub(crate) fn autoplayer(name: &str) -> Profile {
    Profile { autoplay: Some(Level::Normal), pace: Some(200), ..person(name) }
}

pub(crate) fn plan(game: &str, seats: usize, options: &[(&str, &str)]) -> Plan {
    let mut plan = Plan { seats: vec![Occupant::Empty; seats], ..Plan::new(game.parse().unwrap()) };
    options
        .iter()
        .for_each(|(key, value)| plan.settings.set(plan.game.info(), key, value).unwrap());
    plan
}

impl Sim {
    /// A room whose owner starts each match.
    pub(crate) fn host(&mut self, profile: Profile, plan: Plan) -> Id {
        self.add(profile, Start::Host(Hosting::new(plan)))
    }

    pub(crate) fn link_to(&self, room: Id) -> Start {
        Start::Join(Target::Link(self[room].record().invite()), None)
    }

    pub(crate) fn code_of(&self, room: Id) -> Start {
        Start::Join(Target::Code(self[room].record().code), None)
    }

    /// Joins by link, and waits until everyone knows.
    pub(crate) fn join(&mut self, room: Id, profile: Profile) -> Id {
        let id = self.add(profile, self.link_to(room));
        self.within(1_000, |sim| sim[id].is_in());
        self.run(50);
        id
    }

    /// Peers 0 and up, named A, B, C..., in those seats, at a match that has begun.
    pub(crate) fn playing(mut self, plan: Plan, profile: fn(&str) -> Profile) -> Self {
        let people = plan.seats.iter().filter(|seat| **seat == Occupant::Empty).count();
        self.host(profile("A"), plan);
        for name in ('B'..).take(people - 1) {
            self.join(0, profile(&name.to_string()));
        }
        self.order(0, Order::Start);
        self.within(1_000, |sim| sim.nodes.iter().all(|node| node.try_table().is_some()));
        self
    }

    pub(crate) fn intend(&mut self, id: Id, intent: Intent) {
        self.stimulate(id, Stimulus::Intent(intent));
    }

    /// Sends an intent, and waits for whatever it brings about.
    pub(crate) fn ask(&mut self, id: Id, intent: Intent) {
        self.intend(id, intent);
        self.run(4 * self.nodes.iter().map(|node| node.delay).max().unwrap_or(0) + 1);
    }

    pub(crate) fn order(&mut self, id: Id, order: Order) {
        self.ask(id, Intent::Owner(order));
    }

    pub(crate) fn act(&self, id: Id, action: Value) -> Intent {
        let table = self[id].table();
        table.act(table.game.action_from_json(&action).unwrap())
    }

    pub(crate) fn play(&mut self, id: Id, action: Value) {
        self.ask(id, self.act(id, action));
    }

    /// Waits for someone to be prompted, and has them make their first legal move.
    pub(crate) fn play_any(&mut self) {
        self.within(30_000, |sim| sim.nodes.iter().any(|node| node.is_prompted()));
        let id = self.nodes.iter().position(|node| node.is_prompted()).unwrap();
        let choice = self[id].legal().into_iter().find(|choice| choice.answers_prompt).unwrap();
        let table = self[id].table();
        self.ask(
            id,
            table.act(table.game.with_text(&choice.action, "Some words").unwrap_or(choice.action)),
        );
    }

    /// Waits until each of these peers has seen this many matches end.
    #[track_caller]
    pub(crate) fn finish(&mut self, ids: &[Id], matches: usize) {
        for _ in 0..3_600 {
            if ids.iter().all(|&id| self[id].results().len() >= matches) {
                return;
            }
            self.run(1_000);
        }
        panic!("the match does not end:{}", self.describe());
    }
}
