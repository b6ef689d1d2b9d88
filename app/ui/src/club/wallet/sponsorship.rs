//! Who brought this player to the club, and whom they brought.

use egui::{Align2, Color32, Ui};
use plafee_club::{Card, ClubError, Rules, Wallet};
use plafee_runtime::Destination;

use super::setting;
use crate::club::{Counter, Errand, links, parts};
use crate::cosmetics::paint_player;
use crate::look::say;
use crate::widgets::{Button, Cut, Field, Text, row};

/// A nickname, with room for the spaces that come with one that is pasted.
const MOST_TYPED: usize = 40;

#[derive(Default)]
pub(super) struct Sponsorship {
    pub typed: String,
    errand: Errand<Result<(), ClubError>>,
    refusal: Option<String>,
}

impl Sponsorship {
    /// True when the club has just answered.
    pub(super) fn settle(&mut self, counter: &mut Counter) -> bool {
        let Some(answer) = self.errand.answer() else { return false };
        self.refusal = answer.err().map(|fault| counter.look.club_error(&fault));
        if self.refusal.is_none() {
            counter.toasts.tell(say!(counter.look, "wallet-sponsor-named"));
        }
        true
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        counter: &mut Counter,
        wallet: &Wallet,
        rules: &Rules,
    ) {
        let (look, theme) = (counter.look, &counter.look.theme);
        match &wallet.sponsor {
            Some(sponsor) => {
                relative_ui(ui, counter, sponsor, say!(look, "wallet-sponsor"), theme.focus)
            }
            None => self.declare_ui(ui, counter, rules),
        }
        for recruit in &wallet.recruits {
            let (state, colour) = match (&recruit.paid_at, &recruit.qualified_at) {
                (Some(_), _) => (say!(look, "wallet-recruit-paid"), theme.gold),
                (None, Some(_)) => (say!(look, "wallet-recruit-due"), theme.text),
                (None, None) => (say!(look, "wallet-recruit-playing"), theme.dim),
            };
            relative_ui(ui, counter, &recruit.player, state, colour);
        }
        if let Some(me) = counter.standing.card.as_ref().filter(|_| wallet.recruits.is_empty()) {
            let words = say!(look, "wallet-recruits-none", name = look.nickname(me));
            Text::caption(words, theme.dim).show(ui);
        }
        if let Some(me) = counter.standing.nickname() {
            links::copy_ui(ui, counter, "link-to-referral", Destination::Referral(me.to_owned()));
        }
    }

    fn declare_ui(&mut self, ui: &mut Ui, counter: &Counter, rules: &Rules) {
        let look = counter.look;
        let help = say!(look, "wallet-sponsor-help", days = setting(rules, "referral_window_days"));
        Text::body(help, look.theme.text).show(ui);
        let field = Field::new(look, say!(look, "wallet-sponsor-field"), MOST_TYPED);
        let is_submitted = parts::field_ui(ui, look, field.hint(String::new()), &mut self.typed);
        if let Some(refusal) = &self.refusal {
            parts::fault_ui(ui, look, refusal);
        }
        let nickname = self.typed.trim().to_owned();
        let is_ready = !nickname.is_empty() && !self.errand.is_busy();
        let declare = Button::new(look, say!(look, "wallet-sponsor-declare")).enabled(is_ready);
        if declare.show(ui) || is_submitted && is_ready {
            let club = counter.club.clone();
            self.errand.start(ui.ctx(), async move { club.set_sponsor(&nickname).await });
        }
    }
}

/// A line that opens their profile.
fn relative_ui(ui: &mut Ui, counter: &mut Counter, card: &Card, state: String, colour: Color32) {
    let (look, mut rect) = (counter.look, row(ui, 48.0));
    let spoken = say!(look, "option-is", option = look.nickname(card), value = state.as_str());
    parts::player_hotspot(ui, counter, rect, card, &spoken);
    if ui.is_rect_visible(rect) {
        let (painter, state) = (ui.painter(), Text::caption(state, colour));
        state.paint(painter, rect.cut_right(state.width(painter) + 1.0), Align2::RIGHT_CENTER);
        paint_player(painter, look, rect, card, counter.portraits.of(ui.ctx(), counter.club, card));
    }
}
