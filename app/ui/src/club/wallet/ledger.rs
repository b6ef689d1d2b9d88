//! Where FEES came from and went, and where more are to be had.

use egui::{Align2, Color32, Rect, Stroke, Ui, vec2};
use fluent_bundle::FluentArgs;
use plafee_club::{LedgerLine, Rules, Wallet};
use plafee_engines::tidy;

use super::setting;
use crate::cosmetics::{item_name, paint_fees};
use crate::look::{Look, say};
use crate::widgets::{Cut, Text, announce, row};

pub(super) fn ledger_ui(ui: &mut Ui, look: &Look, wallet: &Wallet, rules: &Rules) {
    let theme = &look.theme;
    if wallet.lines.is_empty() {
        Text::body(say!(look, "wallet-ledger-empty"), theme.dim).show(ui);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for line in &wallet.lines {
        let (rect, what) = (row(ui, 44.0), purpose(look, line, wallet, rules));
        let (sign, colour) =
            if line.amount < 0 { ('-', theme.ember) } else { ('+', theme.primary) };
        let amount = format!("{sign}{}", look.number(line.amount.unsigned_abs()));
        let date = look.date(&line.created_at);
        let rest = paint_amount(ui, rect, &amount, colour).shrink2(vec2(0.0, 5.0));
        let (upper, lower) = rest.split_top_bottom_at_fraction(0.54);
        Text::body(&what, theme.bright).paint(ui.painter(), upper, Align2::LEFT_CENTER);
        Text::caption(&date, theme.dim).paint(ui.painter(), lower, Align2::LEFT_CENTER);
        ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, theme.line));
        announce(
            ui,
            rect,
            &say!(look, "wallet-line-is", what = what, amount = amount, date = date),
        );
    }
}

/// The club describes a line in English, so its kind and its reference are put into words here.
fn purpose(look: &Look, line: &LedgerLine, wallet: &Wallet, rules: &Rules) -> String {
    let subject = match line.kind.as_str() {
        "purchase" => item_name(look, &line.reference),
        "win" | "referee" => rules
            .games
            .iter()
            .find(|game| game.name == line.description)
            .map(|game| look.game_name(&game.id)),
        "referral" => {
            let recruit =
                wallet.recruits.iter().find(|recruit| recruit.player.id.0 == line.reference);
            if let Some(nickname) = recruit.and_then(|recruit| recruit.player.nickname.as_deref()) {
                return say!(look, "wallet-line-referral-of", subject = nickname);
            }
            None
        }
        _ => None,
    };
    let (mut arguments, description) = (FluentArgs::new(), tidy(&line.description));
    arguments.set("subject", subject.unwrap_or_else(|| description.clone()));
    let said = look.try_say(&format!("wallet-line-{}", line.kind), Some(&arguments));
    said.or((!description.is_empty()).then_some(description))
        .unwrap_or_else(|| say!(look, "wallet-line-other"))
}

pub(super) fn earning_ui(ui: &mut Ui, look: &Look, rules: &Rules) {
    let rule = |name| setting(rules, name);
    let mut games: Vec<_> = rules.games.iter().filter(|game| game.win_fees > 0).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.win_fees));
    ui.spacing_mut().item_spacing.y = 4.0;
    for game in games {
        let win = say!(look, "wallet-line-win", subject = look.game_name(&game.id));
        way_ui(ui, look, win, game.win_fees.into(), None);
    }
    let terms = say!(look, "wallet-earn-wins-terms", cap = rule("paid_wins_per_day"));
    Text::caption(terms, look.theme.dim).show(ui);
    let streak = say!(look, "wallet-earn-streak", days = rule("daily_streak_days"));
    way_ui(ui, look, streak, rule("daily_streak_fees"), None);
    for game in rules.games.iter().filter(|game| game.has_referee) {
        let terms = say!(
            look,
            "wallet-earn-referee-terms",
            rounds = rule("referee_min_rounds"),
            others = rule("referee_min_others"),
            cap = rule("paid_referees_per_day")
        );
        let way = say!(look, "wallet-line-referee", subject = look.game_name(&game.id));
        way_ui(ui, look, way, rule("referee_fees"), Some(terms));
    }
    let terms = say!(
        look,
        "wallet-earn-referral-terms",
        days = rule("referral_play_days"),
        cap = rule("paid_referrals_per_month")
    );
    way_ui(ui, look, say!(look, "wallet-earn-referral"), rule("referral_fees"), Some(terms));
}

/// A way to earn, unless this club pays nothing for it.
fn way_ui(ui: &mut Ui, look: &Look, name: String, fees: u64, terms: Option<String>) {
    if fees == 0 {
        return;
    }
    let (theme, rect, fees) = (&look.theme, row(ui, 26.0), look.number(fees));
    let rest = paint_amount(ui, rect, &fees, theme.gold);
    Text::body(&name, theme.bright).paint(ui.painter(), rest, Align2::LEFT_CENTER);
    announce(ui, rect, &say!(look, "wallet-figure-is", name = name, fees = fees));
    if let Some(terms) = terms {
        Text::caption(terms, theme.dim).show(ui);
    }
}

/// At the right of `rect`. Returns the room that is left.
fn paint_amount(ui: &Ui, mut rect: Rect, amount: &str, colour: Color32) -> Rect {
    let line = Rect::from_center_size(rect.center(), vec2(rect.width(), 24.0));
    rect.cut_right(paint_fees(ui.painter(), line, Align2::RIGHT_CENTER, amount, colour).width());
    rect
}
