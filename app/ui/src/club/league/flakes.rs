//! A player's flakes: the balance, the daily gift, gift codes, luck and the ledger.

use egui::{Align2, Color32, Rect, Ui, vec2};
use fluent_bundle::FluentArgs;
use plafee_club::league::{BoosterKind, League, Line, Me, Phase, Purse};
use plafee_engines::tidy;

use super::pieces::{self, Entry, Pager};
use super::{Deed, Section, Venue, art, clock, form, rules, words};
use crate::art::Icon;
use crate::club::parts::{self, Side};
use crate::club::{Counter, Remote};
use crate::look::{Look, say};
use crate::sound::{Cue, play};
use crate::theme::Face;
use crate::widgets::{Button, Field, Text, announce, columns, panel_ui, row};

#[derive(Default)]
pub(super) struct Flakes {
    gift: Deed<Line>,
    code: String,
    redeeming: Deed<Line>,
    ledger: Remote<Vec<Line>>,
    pager: Pager,
}

/// The caller, if they can take gifts and duel now, and else the key of the reason.
pub(super) fn can_play<'a>(venue: &Venue<'a>) -> Result<&'a Me, &'static str> {
    let me = venue.player().ok_or(if venue.me.is_some() {
        "refused-streamer-never-plays"
    } else {
        "refused-not-enrolled"
    })?;
    match venue.season.phase {
        Phase::Upcoming => Err("refused-season-not-started"),
        Phase::Ended | Phase::Closed => Err("refused-season-over"),
        Phase::Running if me.is_deactivated => Err("refused-deactivated"),
        Phase::Running if me.games_left == venue.season.game_limit => Err("refused-game-needed"),
        Phase::Running => Ok(me),
    }
}

pub(super) fn figures(look: &Look, purse: Purse) -> [(&'static str, String, Color32); 3] {
    [
        ("league-flakes", words::count(look, purse.flakes), look.theme.blue),
        ("league-staked", words::count(look, purse.staked), look.theme.bright),
        ("league-luck", words::luck(look, purse.luck), look.theme.gold),
    ]
}

impl Section for Flakes {
    fn ui(&mut self, ui: &mut Ui, counter: &mut Counter, venue: &mut Venue) {
        let (look, Some(me)) = (counter.look, venue.player()) else { return };
        let redeemed = self.redeeming.done(look, &mut venue.wishes).inspect(|_| self.code.clear());
        for line in [self.gift.done(look, &mut venue.wishes), redeemed].into_iter().flatten() {
            let gain = say!(
                look,
                "league-gained",
                flakes = words::flakes(look, line.amount.unsigned_abs())
            );
            counter
                .toasts
                .tell(words::joined([Some(gain)].into_iter().chain(remarks(look, &line))));
            play(ui.ctx(), Cue::Coin);
        }
        parts::spread(ui, 0.5, |ui, side| match side {
            Side::Left => {
                panel_ui(ui, look, &say!(look, "league-balance"), |ui| {
                    balance_ui(ui, look, venue, me)
                });
                panel_ui(ui, look, &say!(look, "league-gifts"), |ui| match can_play(venue) {
                    Ok(me) => {
                        self.gift_ui(ui, look, venue, me);
                        self.code_ui(ui, look, venue);
                    }
                    Err(why) => pieces::hint_ui(ui, look, &say!(look, why)),
                });
            }
            Side::Right => {
                panel_ui(ui, look, &say!(look, "league-luck"), |ui| luck_ui(ui, look, venue, me));
                panel_ui(ui, look, &say!(look, "league-ledger"), |ui| {
                    self.ledger_ui(ui, counter, venue)
                });
            }
        });
    }
}

impl Flakes {
    fn gift_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue, me: &Me) {
        let (theme, rules, gift) = (&look.theme, venue.rules, me.gift);
        let week = rules.streak_days.max(1);
        let today = gift.day.saturating_sub(1) % week;
        for (day, place) in (0..).zip(columns(row(ui, 52.0), week as usize)) {
            let is_taken = day < today || day == today && gift.is_claimed;
            let colour = if day == today && !is_taken {
                theme.gold
            } else if is_taken {
                theme.blue
            } else {
                theme.dim
            };
            let (upper, lower) = place.shrink2(vec2(1.0, 4.0)).split_top_bottom_at_fraction(0.62);
            ui.painter().rect(
                place,
                6.0,
                theme.lit(colour, 0.12),
                (1.0, theme.lit(colour, 0.6)),
                egui::StrokeKind::Inside,
            );
            (if is_taken { Icon::Check } else { Icon::Gift }).paint(
                ui.painter(),
                upper.center(),
                20.0,
                colour,
            );
            let amount = if day + 1 == week { rules.streak_gift } else { rules.daily_gift };
            Text::new(amount.to_string(), Face::Digits, 20.0, colour).paint(
                ui.painter(),
                lower,
                Align2::CENTER_CENTER,
            );
        }
        self.gift.fault_ui(ui, look);
        if gift.is_claimed {
            return Text::body(say!(look, "league-gift-taken", day = gift.day), theme.text)
                .show(ui);
        }
        let claim = Button::new(look, say!(look, "league-gift-claim", amount = gift.amount));
        if claim.colour(theme.gold).filled().enabled(self.gift.is_idle()).show(ui) {
            let league = venue.league.clone();
            self.gift.start(ui, async move { league.claim_gift().await });
        }
    }

    fn code_ui(&mut self, ui: &mut Ui, look: &Look, venue: &Venue) {
        let field = Field::new(look, say!(look, "league-code"), 40).hint(String::new());
        let is_submitted =
            parts::field_ui(ui, look, field.secret(look.hides_codes), &mut self.code);
        self.redeeming.fault_ui(ui, look);
        let code = tidy(&self.code);
        let is_ready = self.redeeming.is_idle() && !form::folded(&code).is_empty();
        if Button::new(look, say!(look, "league-redeem")).enabled(is_ready).show(ui)
            || is_submitted && is_ready
        {
            let league = venue.league.clone();
            self.redeeming.start(ui, async move { league.redeem_code(&code).await });
        }
    }

    fn ledger_ui(&mut self, ui: &mut Ui, counter: &Counter, venue: &Venue) {
        let (look, before) = (counter.look, self.pager.before());
        let read = |league: League| async move { league.ledger(before).await };
        let Some(lines) = venue.show(&mut self.ledger, ui, counter, read) else { return };
        if lines.is_empty() {
            parts::empty_ui(ui, look, Icon::Flake, say!(look, "league-ledger-empty"));
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        for line in lines.iter() {
            let mut arguments = FluentArgs::new();
            arguments.set("reference", line.reference);
            let reason = look.try_say(&format!("league-line-{}", line.reason), Some(&arguments));
            let (sign, colour) =
                if line.amount < 0 { ('-', look.theme.ember) } else { ('+', look.theme.blue) };
            let amount = format!("{sign}{}", words::count(look, line.amount.unsigned_abs()));
            let detail = words::joined(
                [Some(clock::moment(look, &line.at))].into_iter().chain(remarks(look, line)),
            );
            let entry = Entry::new(reason.unwrap_or_else(|| tidy(&line.reason)), detail);
            Entry { figure: Some((amount, colour)), ..entry }.show(ui, look);
        }
        if self.pager.ui(ui, look, lines.iter().map(|line| line.id)) {
            self.ledger.reload();
        }
    }
}

/// Why less moved than was due.
fn remarks(look: &Look, line: &Line) -> [Option<String>; 3] {
    let owed = words::count(look, line.owed_change.unsigned_abs());
    [
        (line.lost_to_cap > 0).then(|| {
            say!(look, "league-lost-to-cap", amount = words::count(look, line.lost_to_cap))
        }),
        (line.owed_change > 0).then(|| say!(look, "league-now-owed", amount = &owed)),
        (line.owed_change < 0).then(|| say!(look, "league-withheld", amount = &owed)),
    ]
}

fn balance_ui(ui: &mut Ui, look: &Look, venue: &Venue, me: &Me) {
    let (theme, cap, Purse { flakes, staked, .. }) =
        (&look.theme, venue.rules.flakes_cap, me.purse);
    let rect = row(ui, 64.0);
    announce(ui, rect, &words::flakes(look, flakes));
    let figure = Text::new(words::count(look, flakes), Face::Digits, 64.0, theme.bright).glowing();
    let place =
        figure.paint(ui.painter(), rect.with_min_x(rect.left() + 64.0), Align2::CENTER_CENTER);
    art::paint_flake(
        ui.painter(),
        look,
        Rect::from_center_size(place.left_center() - vec2(38.0, 0.0), vec2(54.0, 54.0)),
    );
    let held = format!("{} / {}", words::count(look, flakes + staked), words::count(look, cap));
    pieces::gauge_ui(
        ui,
        look,
        (&say!(look, "league-cap"), &held),
        (flakes + staked) as f32 / cap as f32,
        theme.blue,
    );
    if staked > 0 {
        Text::caption(
            say!(look, "league-staked-help", flakes = words::flakes(look, staked)),
            theme.dim,
        )
        .show(ui);
    }
    if me.owed > 0 {
        let words = say!(look, "league-owed", flakes = words::flakes(look, me.owed));
        parts::notice_ui(ui, look, Icon::Warning, theme.ember, &words);
    }
}

fn luck_ui(ui: &mut Ui, look: &Look, venue: &Venue, me: &Me) {
    let (steps, flakes) = (&venue.rules.luck, me.purse.flakes);
    let reached = steps.iter().rfind(|(from, _)| *from <= flakes).map_or(0, |step| step.0);
    let (next, filled) = match steps.iter().find(|(from, _)| *from > flakes) {
        Some(&(from, luck)) => (
            say!(
                look,
                "league-luck-next",
                luck = words::luck(look, luck),
                flakes = words::count(look, from)
            ),
            (flakes - reached) as f32 / (from - reached) as f32,
        ),
        None => (say!(look, "league-luck-best"), 1.0),
    };
    pieces::gauge_ui(ui, look, (&words::luck(look, me.purse.luck), &next), filled, look.theme.gold);
    Text::caption(say!(look, "league-luck-help"), look.theme.dim).show(ui);
    let odds =
        [(BoosterKind::Personal, me.odds.personal), (BoosterKind::Finisher, me.odds.finisher)];
    rules::odds_ui(ui, look, venue.rules, &odds);
}
