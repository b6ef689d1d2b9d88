//! The wallet's figures, and how far today has come.

use egui::{Align2, Rect, Stroke, Ui, vec2};
use plafee_club::{Rules, Wallet};

use super::setting;
use crate::art::{Icon, glow};
use crate::club::parts;
use crate::cosmetics::{paint_coin, paint_fees};
use crate::look::{Look, say};
use crate::theme::Face;
use crate::widgets::{Cut, Text, announce, columns, paint_panel, row};

/// A longer streak is drawn as a bar.
const MOST_DAYS_DRAWN: u64 = 10;

pub(super) fn figures_ui(ui: &mut Ui, look: &Look, wallet: &Wallet) {
    let (theme, is_narrow) = (&look.theme, ui.available_width() < 620.0);
    let mut rect = row(ui, if is_narrow { 168.0 } else { 104.0 });
    let main = if is_narrow { rect.cut_top(96.0) } else { rect.cut_left(rect.width() / 2.0 - 4.0) };
    let halves = columns(rect, 2);
    for (rect, key, fees, colour) in [
        (main, "wallet-balance", wallet.fees_balance, theme.gold),
        (halves[0], "wallet-earned", wallet.earned, theme.primary),
        (halves[1], "wallet-spent", wallet.spent, theme.ember),
    ] {
        let (painter, name, fees) = (ui.painter(), say!(look, key), look.number(fees));
        paint_panel(painter, look, rect, colour);
        let mut inside = rect.shrink2(vec2(14.0, 10.0));
        Text::heading(&name, colour).paint(painter, inside.cut_top(12.0), Align2::CENTER_CENTER);
        if rect == main {
            glow(painter, rect, colour.gamma_multiply(0.16));
        } else {
            inside = Rect::from_center_size(
                inside.center(),
                vec2(inside.width(), inside.height().min(36.0)),
            );
        }
        paint_fees(painter, inside, Align2::CENTER_CENTER, &fees, colour);
        announce(ui, rect, &say!(look, "wallet-figure-is", name = name, fees = fees));
    }
}

pub(super) fn today_ui(ui: &mut Ui, look: &Look, wallet: &Wallet, rules: &Rules) {
    let (theme, paid) = (&look.theme, u64::from(wallet.paid_wins_today));
    let (cap, days) = (setting(rules, "paid_wins_per_day"), setting(rules, "daily_streak_days"));
    Text::body(say!(look, "wallet-paid-wins", count = paid, cap = cap), theme.bright).show(ui);
    bar_ui(ui, look, paid, cap);
    if paid >= cap {
        Text::caption(say!(look, "wallet-cap-reached"), theme.ember).show(ui);
    }

    // The club counts from 0 again as soon as it has paid.
    let is_complete = wallet.won_today && wallet.daily_streak == 0;
    let done = if is_complete { days } else { wallet.daily_streak.into() };
    ui.add_space(4.0);
    Text::body(say!(look, "wallet-streak", count = done, days = days), theme.bright).show(ui);
    match days {
        1..=MOST_DAYS_DRAWN => days_ui(ui, look, done, days),
        _ => bar_ui(ui, look, done, days),
    }
    let advice = match wallet.won_today {
        _ if is_complete => say!(look, "wallet-streak-paid"),
        true => say!(look, "wallet-streak-kept"),
        false => say!(look, "wallet-streak-due"),
    };
    let best = say!(look, "wallet-streak-best", count = wallet.best_daily_streak);
    Text::caption(format!("{advice} {best}"), theme.dim).show(ui);
}

fn bar_ui(ui: &mut Ui, look: &Look, done: u64, whole: u64) {
    let (rect, filled) = (row(ui, 12.0), done as f32 / whole.max(1) as f32);
    parts::paint_meter(ui.painter(), look, rect, filled, look.theme.primary);
}

/// A light for each day, and the coin at the end.
fn days_ui(ui: &mut Ui, look: &Look, done: u64, days: u64) {
    let places = columns(row(ui, 42.0), days as usize);
    let (theme, painter) = (&look.theme, ui.painter());
    let radius = (places[0].width() / 2.0).min(19.0);
    for (day, pair) in (2..).zip(places.windows(2)) {
        let colour = if day <= done { theme.primary } else { theme.line };
        painter.line_segment([pair[0].center(), pair[1].center()], Stroke::new(3.0, colour));
    }
    for (day, place) in (1..).zip(places) {
        let centre = place.center();
        if day <= done {
            painter.circle_filled(centre, radius, theme.primary);
            Icon::Check.paint(painter, centre, radius * 1.2, theme.background);
        } else if day == days {
            paint_coin(painter, centre, radius);
        } else {
            painter.circle(centre, radius - 1.0, theme.background, Stroke::new(2.0, theme.line));
            Text::new(day.to_string(), Face::Digits, 24.0, theme.dim).paint(
                painter,
                place,
                Align2::CENTER_CENTER,
            );
        }
    }
}
