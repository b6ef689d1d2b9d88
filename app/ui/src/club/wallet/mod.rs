//! The wallet: FEES, where they came from, and how to earn more.

mod ledger;
mod sponsorship;
mod today;

use egui::Ui;
use plafee_club::{Club, Rules, Wallet};
use plafee_runtime::Destination;

use self::sponsorship::Sponsorship;
use super::parts::{self, Side};
use super::{Counter, Page, Remote};
use crate::look::say;
use crate::widgets::panel_ui;

#[derive(Default)]
pub(super) struct WalletPage {
    books: Remote<(Wallet, Rules)>,
    sponsorship: Sponsorship,
}

impl Page for WalletPage {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter) {
        if self.sponsorship.settle(counter) {
            self.books.reload();
        }
        let read = |club: Club| async move { Ok((club.my_wallet().await?, club.rules().await?)) };
        let Some(books) = self.books.show(ui, counter, read) else { return };
        let (look, (wallet, rules)) = (counter.look, &*books);
        today::figures_ui(ui, look, wallet);
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &say!(look, "wallet-today"), |ui| {
                    today::today_ui(ui, look, wallet, rules)
                });
                panel_ui(ui, look, &say!(look, "wallet-ledger"), |ui| {
                    ledger::ledger_ui(ui, look, wallet, rules)
                });
            }
            Side::Right => {
                panel_ui(ui, look, &say!(look, "wallet-earning"), |ui| {
                    ledger::earning_ui(ui, look, rules)
                });
                panel_ui(ui, look, &say!(look, "wallet-sponsorship"), |ui| {
                    self.sponsorship.ui(ui, counter, wallet, rules)
                });
            }
        });
    }

    fn go_to(&mut self, destination: Destination) {
        if let Destination::Referral(sponsor) = destination {
            self.sponsorship.typed = sponsor;
        }
    }
}

/// A column of `club_settings`, or 0 in a club that lacks it.
fn setting(rules: &Rules, name: &str) -> u64 {
    rules.settings.get(name).and_then(|value| value.as_u64()).unwrap_or(0)
}
