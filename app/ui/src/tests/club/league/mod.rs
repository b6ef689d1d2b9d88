//! The Winter League.

mod fit;
mod season;

use plafee_club::league::{GameResult, League, RetryKey};

use super::rig::{TestHub, Visitor};
use crate::tests::bench::is_usable;

/// A running season with no Twitch, and its streamer Sam, who is also the club's admin.
struct Winter {
    hub: TestHub,
    desk: League,
}

impl Winter {
    fn start() -> Self {
        let hub = TestHub::start();
        let sam = hub.player("Sam");
        hub.sql(
            "select admin_set_role('Sam', 'admin'), admin_create_league_season(
                'Winter of the Long Night', 'Sam', now() - interval '20 days', now() + interval '40 days')",
        );
        Self { desk: sam.league(1), hub }
    }

    /// A new account that has joined, and its member.
    fn enrol(&self, nickname: &str, game_name: &str) -> (League, i64) {
        let league = self.hub.player(nickname).league(1);
        let member = self.hub.run(league.join(game_name)).unwrap().member;
        (league, member)
    }

    fn enter(&self, member: i64, kills: u32, placement: Option<u32>) {
        let (result, key) = (GameResult { kills, placement }, RetryKey::fresh());
        self.hub.run(self.desk.enter_game(member, result, "", &key)).unwrap();
    }
}

impl Visitor {
    /// Into whatever has the keyboard, and then Enter.
    fn type_line(&mut self, text: &str) {
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.settle();
        self.strike(egui::Key::Enter);
    }

    /// Presses a button, and returns what it put on the clipboard.
    fn copied_by(&mut self, button: &str) -> String {
        self.wait_until(|it| it.controls().iter().any(|name| name.starts_with(button)));
        let is_it = |(name, node): &(String, _)| name.starts_with(button) && is_usable(node);
        self.nodes().into_iter().find(is_it).unwrap().1.click_accesskit();
        self.harness.step();
        match &self.harness.output().platform_output.commands[..] {
            [egui::OutputCommand::CopyText(text)] => text.clone(),
            others => panic!("{button} gave {others:?}"),
        }
    }
}
